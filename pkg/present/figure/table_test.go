package figure

import (
	"encoding/csv"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/parasem/parasem/pkg/algorithm/stats"
)

func results() Table {
	return Table{
		Caption: "F_1 & more", Note: "Made-up data.",
		Columns: []Column{{Name: "System"}, {"F", Highest}, {"Seconds", Lowest}},
		Rows: [][]Cell{
			{Text("base"), Interval(stats.Interval{Score: 88.04, Low: 85, High: 90.26}, 1), Int(12345)},
			{Text("+ EM"), Interval(stats.Interval{Score: 88.01, Low: 84.5, High: 91}, 1).Marked("†"), Number(-0.001, 2)},
			{},
			{Text("paper"), Number(90.2, 1).Unranked(), Number(math.NaN(), 1)},
			{Text("=1+1")},
		},
	}
}

func written(t *testing.T, table Table, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := table.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTableFormats(t *testing.T) {
	for format, want := range map[Format]string{
		LaTeX: `\begin{table}
\centering\small
\begin{tabular}{llr}
\toprule
System & F & Seconds \\
\midrule
base & \textbf{88.0} {\scriptsize[85.0, 90.3]} & 12,345 \\
+ EM & \textbf{88.0}\dag{} {\scriptsize[84.5, 91.0]} & \textbf{0.00} \\
\midrule
paper & 90.2 & --{} \\
=1+1 &  &  \\
\bottomrule
\end{tabular}
\par\smallskip{\footnotesize Made-up data.\par}
\caption{F\_1 \& more}
\end{table}
`,
		Markdown: `**F\_1 \& more**

| System | F | Seconds |
| :-- | :-- | --: |
| base | **88.0** [85.0, 90.3] | 12,345 |
| \+ EM | **88.0**† [84.5, 91.0] | **0.00** |
|  |  |  |
| paper | 90.2 | – |
| =1+1 |  |  |

*Made-up data.*
`,
		CSV: `System,F,F low,F high,F mark,Seconds
base,88.0,85.0,90.3,,12345
'+ EM,88.0,84.5,91.0,†,0.00
paper,90.2,,,,
'=1+1,,,,,
`,
	} {
		if diff := cmp.Diff(want, written(t, results(), format)); diff != "" {
			t.Errorf("%s:\n%s", format, diff)
		}
	}
}

func column(texts ...string) Table {
	return Table{Columns: Columns("text"), Rows: convert(texts, func(s string) []Cell { return []Cell{Text(s)} })}
}

func TestTextStaysText(t *testing.T) {
	for _, c := range []struct {
		format     Format
		text, want string
	}{
		{HTML, "<b>&$x$", "&lt;b&gt;&amp;<span>$</span>x<span>$</span>"},
		{Markdown, "a|b\n*c* <e>", `a\|b \*c\* &lt;e\>`},
		{Markdown, "1. no list", `1\. no list`},
		{Markdown, "-3.5", "| -3.5 |"},
		{LaTeX, awkward, `\ensuremath{\lambda} é \ensuremath{\pm} S\textbackslash{}NP 50\% \textless{}e\textgreater{}`},
		{LaTeX, "[x] --y", "{[}x{]} -{}-y"},
		{LaTeX, "ποια", "ποια"},
	} {
		if got := written(t, column(c.text), c.format); !strings.Contains(got, c.want) {
			t.Errorf("%q as %s is\n%s\nwithout %s", c.text, c.format, got, c.want)
		}
	}
	got, err := csv.NewReader(strings.NewReader(written(t, column("@SUM(A1)", "\t=1", "-2+3", "a,\"b\"\nc", "", "end"), CSV))).ReadAll()
	want := [][]string{{"text"}, {"'@SUM(A1)"}, {"' =1"}, {"'-2+3"}, {"a,\"b\"\nc"}, {""}, {"end"}}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestLaTeXCompiles(t *testing.T) {
	if exec.Command("kpsewhich", "booktabs.sty").Run() != nil {
		t.Skip("LaTeX with booktabs is not installed")
	}
	texts := []string{awkward, "[first]", "*star", "(round)", "!`?`''<<>>", "größte"}
	for _, spellings := range []map[rune]string{latexText, latexMath} {
		texts = append(texts, strings.Join(convert(slices.Sorted(maps.Keys(spellings)), func(r rune) string { return string(r) }), " "))
	}
	hard := column(texts...)
	hard.Caption, hard.Note = strings.Join(texts, " "), awkward
	folder := t.TempDir()
	document := `\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}` + written(t, results(), LaTeX) + written(t, hard, LaTeX) + `\end{document}`
	if err := os.WriteFile(filepath.Join(folder, "paper.tex"), []byte(document), 0o600); err != nil {
		t.Fatal(err)
	}
	run := exec.Command("pdflatex", "-halt-on-error", "-no-shell-escape", "-draftmode", "paper.tex")
	run.Dir = folder
	if log, err := run.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, log)
	}
}

func TestTableFaults(t *testing.T) {
	folder := t.TempDir()
	for want, err := range map[string]error{
		"no columns":                      Table{}.SaveAll(filepath.Join(folder, "t")),
		"row 1 has 2 cells for 1 columns": Table{Columns: Columns("a"), Rows: [][]Cell{{Int(1), Int(2)}}}.SaveAll(filepath.Join(folder, "t")),
		`not "pdf"`:                       results().Save(filepath.Join(folder, "t.pdf")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if files, _ := os.ReadDir(folder); len(files) > 0 {
		t.Errorf("failures left %v", files)
	}
}
