package kb_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

func dump(base *kb.Base) string {
	var all strings.Builder
	for _, table := range base.Tables() {
		for row := range table.Rows() {
			fmt.Fprint(&all, table.Name, row)
		}
	}
	return all.String()
}

func TestFilesAsUsersSaveThem(t *testing.T) {
	for _, file := range []string{
		"paris (tx)\tsize\t7\n",
		"\ufeffparis (tx)\tsize\t7.0\r\n\r\n",
		"\t\t\nSUBJECT\tPredicate\tObject\n\"paris (tx)\" \t size\t7\t\t\nparis (tx)\tsize\t7",
		"head\ttail\trelation\nparis (tx)\t7\tsize\nparis (tx)\t7\tSize",
		"size('paris (tx)', 7).",
		"size('paris (tx)',\t7\t).\r\n",
		"% sizes\tof\ttowns\nsize(\"paris (tx)\", 0.7e1).",
		":- dynamic size/2.\nsize(\n'paris (tx)', 7).",
	} {
		if got := dump(mustRead(t, file)); got != "size['paris (tx)' 7]" {
			t.Errorf("%q holds %s", file, got)
		}
	}
}

func TestBadFilesNameTheirFault(t *testing.T) {
	for file, want := range map[string]string{
		"ohio,capital,columbus":                    ":1: expected a subject, a relation and an object between tabs, but the line has one column",
		"a\tb\tc\na\tb\n":                          ":2: expected a subject, a relation and an object between tabs, but found 2 columns",
		"a\t\tc\n":                                 "column 2 is empty",
		"a\tsize\t1,234\n":                         ":1: the comma in 1,234 is ambiguous",
		"f(a).\nf(b\n":                             ":2: column 2",
		"f(a).\ncapital(Ohio, columbus).":          ":2: a fact holds only names, numbers and lists, not Ohio",
		"f(a).\nsuperlative(widest, most, width).": ":2: a superlative is declared",
		"f(a).\ng(X) :- h(X).":                     ":2: in the rule for g/1: unknown predicate h/1",
		"f(a).\ng(X, Y) :- f(X).":                  ":2: in the rule for g/2: nothing in the body gives Y a value",
		"f(a).\ng(X) :- f(X), \\+ g(X).":           ":2: in the rule for g/1: it depends on itself through a negation",
		"f(0).\nf(X) :- f(Y), X is Y + 1.":         ":2: in the rule for f/1: the work limit",
		"f(a).\ng(X) :- f(X), !.":                  ":2: in the rule for g/1: the form cannot be executed: ! stands",
	} {
		path := filepath.Join(t.TempDir(), "facts")
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := kb.Open(path); err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestOwnRulesReplaceBundledOnes(t *testing.T) {
	base := mustRead(t, tinyGeobase, "major(C) :- city(C), population(C, P), P > 75.\nsuperlative(largest, max, population).")
	answers{{"[ely, fen, mill]", `answer(major(all))`}, {"[ash]", `answer(largest(state(all)))`}}.check(t, base)
	if same := mustRead(t, tinyGeobase); same.Checksum() == base.Checksum() || same.Checksum() != mustRead(t, tinyGeobase).Checksum() {
		t.Error("the checksum does not follow the content")
	}
}

func TestNames(t *testing.T) {
	names := mustRead(t, tinyGeobase).Names()
	for _, want := range []logic.Name{
		{Phrase: "ash", Constant: "ash", Kind: "stateid"},
		{Phrase: "ash", Constant: "ash", Kind: "riverid"},
		{Phrase: "nb", Constant: "nb", Kind: "cityid", Argument: 1},
	} {
		if !slices.Contains(names, want) {
			t.Errorf("%v is missing from %v", want, names)
		}
	}
}

func TestScores(t *testing.T) {
	read := func(file string) []kb.Answer {
		answers, err := kb.ReadAnswers(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		return answers
	}
	gold := read("[\"a\", \"b\"]\n[3894.0e+3]\n{\"answers\": [\"1998\"]}\n[]\n[\"A\"]\n[0.3]\n[\"a\"]\n\n")
	predicted := read("[\"a\", \"a\", \"a\", \"c\"]\n{\"answer\": [3894000]}\n[1998]\n[]\n[\"a\"]\n[0.30000000000000004]\nunknown entity zorbia\n")
	scores, err := kb.ScoreAll(gold, predicted)
	if want := []float64{0.6, 1, 1, 1, 0, 1, 0}; err != nil || !slices.Equal(scores.Each, want) || scores.Precision != 575.0/7 || scores.Exact != 400.0/7 {
		t.Errorf("got %+v, %v", scores, err)
	}
	if _, err := kb.ScoreAll(gold, predicted[:3]); err == nil {
		t.Error("files of different lengths were scored")
	}
	for _, bad := range []string{`austin`, `no formula`, `[null]`, `[["a"]]`, `{"lf": []}`, `["a"] x`} {
		if _, err := kb.ReadAnswers(strings.NewReader("[]\n" + bad)); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(triples)
	f.Add("e(a,b). e(b,[c,1]). p(X,Y) :- e(X,Y) ; e(X,Z), p(Z,Y). q(f(X),N) :- count(Y,p(X,Y),N), \\+ e(X,X). g(X,Y) :- q(X,A), q(Y,B), A > B.")
	f.Add(`["a", 1.5]` + "\n" + `{"answer": []}`)
	f.Fuzz(func(t *testing.T, file string) {
		answers, _ := kb.ReadAnswers(strings.NewReader(file))
		base, err := kb.Read(strings.NewReader(file))
		if err == nil {
			dump(base)
			base.Names()
			answer, _ := base.Execute(logic.MustParse(`answer(A,(p(A,B);g(A,B)))`))
			answers = append(answers, answer)
		}
		if _, err := json.Marshal(answers); err != nil {
			t.Fatal(err)
		}
	})
}
