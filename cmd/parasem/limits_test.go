package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// numbered fills in a format with each number from 1 to n.
func numbered(format string, n int) string {
	var all strings.Builder
	for i := range n {
		fmt.Fprintf(&all, format, i+1)
	}
	return all.String()
}

// withCommas writes 10000 as 10,000.
func withCommas(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}

func TestLimitsAreAsTheManualSays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	repeat := func(start, middle, end string) func(int) string {
		return func(n int) string { return start + strings.Repeat(middle, n) + end }
	}
	each := func(start, format, end string) func(int) string {
		return func(n int) string { return start + numbered(format, n) + end }
	}
	d := newDesk(t)
	for _, c := range []struct {
		row     string
		limit   int
		command string
		input   func(n int) string // or nil, if the number ends the command
	}{
		{"Words, in `lpcfg parse`", 500, "lpcfg parse --model @lpcfg -i IN", someWords},
		{"Words, in `dep`", 1000, "dep parse --model @depparse -i IN", someWords},
		{"Words, in an n-best list", 250, "dep parse --model @depparse -n 2 -i IN", someWords},
		{"Words, in `ccg parse`", 150, "ccg parse --model @grammar -i IN", someWords},
		{"Words, in `paraphrase`", 100, "paraphrase --model @paraphraser -i IN", someWords},
		{"Words, in `scfg`", 100, "scfg parse --model @scfg -i IN", someWords},
		{"Words, in `qa`", 64, "qa answer --model @parasempre --kb facts.tsv -i IN", someWords},
		{"Words, in `qa`", 64, "qa answer --model @graph --kb facts.tsv -i IN", someWords},
		{"Words of one side", 1000, "align --model @bilingual-aligner IN", repeat("a |||", " a", "")},
		{"Paraphrases of one sentence", 1000, "dep joint --conllu one.conllu --paraphrases IN", repeat("", "a\t", "")},
		{"Nesting of a tree", 2000, "ccg convert IN", repeat("", "(S ", "")},
		{"Nesting of a tree", 2000, "dlf expand IN", repeat("", "<a>", "")},
		{"Nesting of a tree", 2000, "ccg train -o m --auto IN", repeat("", "(<T N 0 1> ", "(<L N N N a N>)")},
		{"Words of a tree", 5000, "lpcfg train -o m --trees IN", repeat("(S", " (N a)", ")")},
		{"Labels of a treebank", 10_000, "lpcfg train -o m --trees IN", each("", "(S%d (N a) (N b))\n", "")},
		{"Children of a written rule", 128, "lpcfg parse a --grammar IN", repeat("S ->", " A", " 1")},
		{"Dependency labels", 256, "dep train -o m --conllu IN", each("", "1\ta\t_\t_\t_\t_\t0\tl%d\t_\t_\n\n", "")},
		{"Characters of a CCG category", 1000, "ccg train -o m --auto IN", repeat("(<L ", "N", " N N a N>)")},
		{"Nesting of a logical form", 1000, "kb sparql -i IN", repeat("", "f(", "")},
		{"Terms of a logical form", 100_000, "kb sparql -i IN", repeat("f(", "a,", "a)")},
		{"Free variables", 100, "kb sparql -i IN", each("f(", "A%d,", "a)")},
		{"Variables of a form", 64, "scfg train -o m --examples IN", each("go\tf(", "A%d,", "a)")},
		{"Predicates and constants", 250, "scfg train -o m --examples IN", each("go\tanswer(A,(", "p%d(A),", "q(A)))")},
		{"Dependents of one node", 64, "dlf realize --model @grammar IN", each(`<lf><node id="a" pred="see" class="VB">`, `<rel name="Mod"><node id="n%d" pred="cat" class="NN"/></rel>`, "</node></lf>")},
		{"Dimensions of vectors that are read", 10_000, "qa train -o m --kb facts.tsv --examples IN --vectors IN", repeat("a", " 1", "")},
		{"`lpcfg parse --max-words`", 2000, "lpcfg parse a --max-words", nil},
		{"`lpcfg parse -n`", 10_000, "lpcfg parse a -n", nil},
		{"`lpcfg train --states`", 128, "lpcfg train -o m --trees IN --states", nil},
		{"`lpcfg train --grammars`", 64, "lpcfg train -o m --trees IN --grammars", nil},
		{"`dep parse -n`", 5000, "dep parse a -n", nil},
		{"`dep train --layers`", 8, "dep train -o m --conllu IN --layers", nil},
		{"`dep train --units`", 1024, "dep train -o m --conllu IN --units", nil},
		{"`align --iterations`", 1000, "align IN --method hmm --iterations", nil},
		{"`scfg train --rule-size`", 8, "scfg train -o m --examples IN --rule-size", nil},
		{"`scfg train --beam`", 1000, "scfg train -o m --examples IN --beam", nil},
		{"`paraphrase --samples`", 100_000, "paraphrase a --samples", nil},
		{"`dlf generate -n`", 200, "dlf generate IN -n", nil},
		{"`dlf realize -n`", 1000, "dlf realize IN -n", nil},
		{"Trials of a `sweep`", 100_000, "sweep scfg train --folds", nil},
		{"Bars", 2000, "figure IN -o m.pdf", each("x,y\n", "r%d,1\n", "")},
		{"Names in a legend", 2000, "figure IN --group g -o m.pdf", each("x,y,g\n", "1,1,g%d\n", "")},
		{"`vectors train --dimensions`", 1000, "vectors train -o m -i IN --dimensions", nil},
		{"`--threads`", 4096, "lpcfg parse a --threads", nil},
	} {
		command, content := fmt.Sprint(c.command, " ", c.limit+1), ""
		if c.input != nil {
			command, content = c.command, c.input(c.limit+1)
		}
		if _, stderr, status := d.run(command, content); status == statusOK || !strings.Contains(stderr, fmt.Sprint(" ", c.limit)) {
			t.Errorf("%s: status %d, and %.200q does not name the limit of %d", command, status, stderr, c.limit)
		}
		_, row, _ := strings.Cut(string(manual), "\n| "+c.row)
		if cells := strings.SplitN(row, "|", 3); len(cells) < 3 || strings.TrimSpace(cells[1]) != withCommas(c.limit) {
			t.Errorf("docs/limits.md does not give %d for %s", c.limit, c.row)
		}
	}
}
