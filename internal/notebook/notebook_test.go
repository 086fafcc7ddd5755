package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/parasem/parasem/pkg/structure/text"
)

func parseAll(t *testing.T, sources ...string) []*step {
	t.Helper()
	var steps []*step
	for i, source := range sources {
		s, err := parseCell(&Cell{Number: i + 1, Source: source})
		if err != nil {
			t.Fatal(err)
		}
		steps = append(steps, s)
	}
	return steps
}

func TestCellsShareAProgramOnlyIfTheyCannotTell(t *testing.T) {
	const first = "import \"fmt\"\ntype T int\nfunc f() {}\n%%\nfmt.Println(later, `quoted`, x.selected, []int{}...) // remark"
	for second, shared := range map[string]bool{
		"%%\nf()": true, "func g() {}": true, "import \"fmt\"": true, "import \"math/rand/v2\"": true, "const c = 1\ntype U int": true,
		"func quoted() {}\nfunc remark() {}\nfunc selected() {}": true, "%env A B\n%%\nf()": true,
		"func f() {}": false, "func later() {}": false, "import \"a/later/v2\"": false, "import \"a/fmt\"": false, "func int() {}": false,
		"var v = 1": false, "func init_a() {}": false, "func (T) String() string": false, "import _ \"embed\"": false,
		"%rm f\n%%\nprintln()": false, "%reset\n%%\nprintln()": false,
	} {
		if programs := plan(nil, parseAll(t, first, second)); (len(programs) == 1) != shared {
			t.Errorf("%q: %d programs", second, len(programs))
		}
	}
}

func TestWhatCarriesOver(t *testing.T) {
	for want, sources := range map[string][]string{
		"var a = 1;var b = 3":                 {"var a, b = 1, 2", "var b = 3"},
		"var b = 3":                           {"var a, b = f()", "var b = 3"},
		"var _ = f();var _ = g()":             {"var _ = f()", "var _ = g()"},
		"func init() {};func init() { g() }":  {"func init_b() { g() }\nfunc main() {}", "func init_a() {}"},
		"func (a A) f() {};func (b B) f() {}": {"func (a *A) f() {}\nfunc (b B) f() {}", "func (a A) f() {}"},
		"const (a = iota; b)":                 {"const a = 7", "const (a = iota; b)"},
		"import \"b/x\";type y int":           {"import \"a/x\"\r\ntype (y int; z int)", "package main\n//gonb:%rm z\nimport \"b/x\""},
	} {
		var m memory
		for _, s := range parseAll(t, sources...) {
			m = m.forget(s).learn(s)
		}
		var got []string
		for _, d := range m {
			got = append(got, withoutPlaces(d.code))
		}
		if strings.Join(got, ";") != want {
			t.Errorf("%q leaves %q, want %q", sources, got, want)
		}
	}
}

func TestCommands(t *testing.T) {
	s := parseAll(t, "!echo a\\\nb\n!*ls\n%env A=b=c\n%% -n  \"two \\\"words\\\"\" \"\" a\"b c\"")[0]
	want := []command{{line: 1, shell: "echo a b"}, {line: 3, shell: "ls", inWorkspace: true}, {line: 4, setting: "A=b=c"}}
	if !slices.Equal(s.commands, want) || !slices.Equal(s.args, []string{"-n", `two "words"`, "", "ab c"}) || s.hasCode {
		t.Errorf("got %+v", s)
	}
	for _, source := range []string{"\n%test", "\n%%bash\nls", "\n%env A", "\n%exec"} {
		_, err := parseCell(&Cell{Number: 3, Source: source})
		if err == nil || !strings.HasPrefix(err.Error(), "cell 3, line 2: %") {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestReadKeepsWhatItDoesNotKnow(t *testing.T) {
	const file = `{
 "cells": [
  {
   "attachments": {},
   "cell_type": "markdown",
   "metadata": {
    "big": 12345678901234567890,
    "one": 1.0
   },
   "source": "λ <b> & é"
  }
 ],
 "metadata": {},
 "nbformat": 4,
 "nbformat_minor": 4
}
`
	for _, variant := range []string{file, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")} {
		n, err := Read(strings.NewReader(variant))
		if err != nil {
			t.Fatal(err)
		}
		var saved strings.Builder
		if err := n.Save(&saved); err != nil || saved.String() != file {
			t.Error(err, cmp.Diff(file, saved.String()))
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for file, want := range map[string]string{
		"": "not a Jupyter notebook", "{\n<<<<<<< HEAD": "line 2", "[]": "not a Jupyter notebook", "null": "nbformat 4", `{"nbformat": 3}`: "nbformat 4",
		`{"nbformat": 4, "metadata": {"kernelspec": {"language": "python"}}}`: "in python", `{"nbformat": 4, "cells": [null]}`: "position 1",
		`{"nbformat": 4, "cells": [{"cell_type": "Code", "source": ""}]}`:       `cell_type is "Code"`,
		`{"nbformat": 4, "cells": [` + strings.Repeat("{},", maxCells) + "{}]}": "more than 10000 cells",
	} {
		if _, err := Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", file, err, want)
		}
	}
}

func TestProjectNotebooksStartWithTheSetUpCell(t *testing.T) {
	top, _ := filepath.Glob("../../notebooks/*.ipynb")
	below, _ := filepath.Glob("../../notebooks/*/*.ipynb")
	for _, path := range append(top, below...) {
		n, err := text.ReadFile(path, Read)
		if err != nil {
			t.Error(err)
		} else if len(n.Code) == 0 || n.Code[0].Source != Setup() || !slices.Contains(n.Code[0].Tags, SetupTag) {
			t.Errorf("%s does not start with setup.txt, tagged %s", path, SetupTag)
		}
	}
}

func FuzzCell(f *testing.F) {
	for _, seed := range []string{Setup(), "var a, b int = 1, 2\n%exec f x", "!a\\\n", "func (t *T[A]) f() {}\nconst (a = iota\nb)", "% \"\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s, err := parseCell(&Cell{Number: 1, Source: source})
		if err == nil {
			err = s.fault
		}
		if located, ok := errors.AsType[*CellError](err); err != nil && (!ok || located.Line > 1+strings.Count(source, "\n")) {
			t.Fatalf("the error is not in the cell: %v", err)
		}
		if err != nil {
			return
		}
		for _, p := range plan(nil, []*step{s}) {
			if _, err := parser.ParseFile(token.NewFileSet(), "", "package main\n"+p.body(), 0); err != nil {
				t.Fatalf("%v in\n%s", err, p.body())
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	var seed bytes.Buffer
	if err := New("title", "%%").Save(&seed); err != nil {
		f.Fatal(err)
	}
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		n, err := Read(bytes.NewReader(file))
		if err != nil {
			return
		}
		n.ClearOutputs()
		var saved bytes.Buffer
		if err := n.Save(&saved); err != nil || !json.Valid(saved.Bytes()) {
			t.Fatalf("%v in %s", err, &saved)
		}
	})
}

// A cell that assigns to an earlier cell's variable runs without complaint, and
// the next cell then sees the old value.
func TestProjectNotebooksKeepNoValuesBetweenCellsAndSayWhy(t *testing.T) {
	lessons, _ := filepath.Glob("../../notebooks/*.ipynb")
	assignments, _ := filepath.Glob("../../notebooks/assignments/source/*/*.ipynb")
	declared, assigned := regexp.MustCompile(`(?m)^var (\w+)`), regexp.MustCompile(`(?m)^(\w+)(\[.*\])? [-+*]?= `)
	for _, path := range append(lessons, assignments...) {
		n, err := text.ReadFile(path, Read)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(n.Cells[:4], func(c *Cell) bool {
			return strings.Contains(strings.ReplaceAll(c.Source, "\n", " "), "new program")
		}) {
			t.Errorf("%s does not say at the top that each cell is a new program", path)
		}
		variables := map[string]bool{}
		for _, cell := range n.Code {
			declarations, statements, _ := strings.Cut(cell.Source, "%%")
			for _, match := range declared.FindAllStringSubmatch(declarations, -1) {
				variables[match[1]] = true
			}
			for _, match := range assigned.FindAllStringSubmatch(statements, -1) {
				if variables[match[1]] {
					t.Errorf("%s: cell %d assigns to %s, which later cells will not see", path, cell.Number, match[1])
				}
			}
		}
	}
}
