package main

import (
	"os"
	"strings"
	"testing"
)

// FuzzCommands follows a file past its reader, into whatever the command does with it.
func FuzzCommands(f *testing.F) {
	const (
		trees  = "( (S (NP-SBJ (DT the) (NN cat)) (VP (VBZ sees) (NP (-NONE- *T*-1)) (PP (IN in) (NP (NN a) (CC and) (NN b)))) (. .)))\n"
		conllu = "# score = 1\n1-2\tab\t_\t_\t_\t_\t_\t_\t_\t_\n1\ta\t_\tD\tDT\t_\t2\tdet\t_\t_\n2\tb\t_\tN\tNN\t_\t0\troot\t_\t_\n"
		form   = `<dlf><node id="s" pred="see" class="VB"><one-of><rel name="Arg0"><node id="a" pred="cat" class="NN"/></rel>` +
			`<rel name="Arg0"><node idref="a" shared="true"/></rel></one-of><opt><rel name="Mod"><node id="n" pred="now" class="RB"/></rel></opt></node></dlf>`
		sheet = "n,ours,theirs\n1,2.5,3\n10,4,NA\n"
	)
	result, err := os.ReadFile("../../figures/results/dlf-openccg.json")
	if err != nil {
		f.Fatal(err)
	}
	cases := [][2]string{
		{"align --method hmm --json IN", "a b ||| c d\na |||\n"},
		{"aligner train -o m --rounds 1 --epochs 1 --examples IN", "a b ||| c d ||| 0-0 1?1\n"},
		{"vectors train -o m --min-count 1 --dimensions 2 -i IN", "a b c\nb c a\n"},
		{"scfg train -o m --epochs 1 --examples IN", "a b\tanswer(A,(f(A),const(A,id(b))))\n"},
		{"scfg train -o m --epochs 1 --examples IN", "a b\t(lambda $0:e (and:<t*,t> (f:<e,t> $0) (g $0 b:e)))\n"},
		{"scfg train -o m --epochs 1 --examples forms.tsv --names IN", "a\tid('a')\nb c\tb\tid\n"},
		{"scfg parse --model @scfg --explain -n 2 -i IN", "The cat sees 3 Zorks?\n"},
		{"lpcfg train -o m --grammars 1 --epochs 1 --states 2 --trees IN", trees},
		{"lpcfg parse --model @lpcfg -n 2 -i IN", "the cat (sees) a bird\n"},
		{"lpcfg sample -n 1 --grammar IN", "S -> A[1] S A[1] .3\nS -> A[1] .7\nA[1] -> 'a' 1\n"},
		{"dep parse --model @depparse -n 2 --keep-tags --conllu IN", conllu},
		{"dep joint --model @depparse --aligner @monolingual-aligner --conllu one.conllu --explain --paraphrases IN", "cats sleep\tthe cats\n"},
		{"ccg convert IN", trees},
		{"ccg parse --model @grammar --format xml -i IN", "The cat sees a bird\n"},
		{"dlf expand IN", form},
		{"dlf realize --model @grammar IN", form},
		{"paraphrase --model @paraphraser --samples 5 -i IN", "What does the cat see?\n"},
		{"qa train -o m --kb facts.tsv --depth 2 --epochs 1 --examples IN", `{"question": "whom does rex chase", "answers": ["tom"], "links": [{"mention": "rex", "entity": "rex"}]}`},
		{"qa answer --model @parasempre --kb IN rex", "rex\tchases\ttom\nrex\tage\t3\nrex\ttype\tdog\n"},
		{"kb export IN", "f(a, 1).\ng(A) :- f(A, _).\n"},
		{"score brackets IN IN", trees},
		{"score attachment IN IN", conllu},
		{"score answers IN IN", `["a", 1.5]`},
		{"compare IN IN", "1\n0.5\n"},
		{"figure IN --format svg", sheet},
		{"figure IN.trees --format svg", trees},
		{"figure IN.conllu --format tex", conllu},
		{"table IN --format tex", sheet},
		{"table IN.json --format md", string(result)},
	}
	for i, c := range cases {
		f.Add(uint8(i), c[1])
	}
	f.Fuzz(func(t *testing.T, which uint8, file string) {
		c := cases[int(which)%len(cases)]
		if len(file) > len(c[1])+300 {
			return // large files are slow, not more telling
		}
		d := newDesk(t)
		d.write("forms.tsv", "go to a\tgo(id(a))\n")
		_, stderr, status := d.run(c[0]+" --threads 1", file)
		if strings.Contains(stderr, "a bug in parasem") || strings.Contains(stderr, "%!") && !strings.Contains(file, "%") || file == c[1] && status != statusOK {
			t.Errorf("%s on %q: %s", c[0], file, stderr)
		}
	})
}
