package ccg_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/ccg"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Example() {
	t, _ := tree.Parse("(S (NP-SBJ (NNP Ann)) (VP (VBZ wants) (S (VP (TO to) (VP (VB sing))))))")
	d, _ := ccg.Convert(t)
	fmt.Println(d.Supertags())
	fmt.Println(d.Graph())
	// Output:
	// [N (S[dcl]\NP)/(S[to]\NP) (S[to]\NP)/(S[b]\NP) S[b]\NP]
	// want[cap=yes class=VB tense=pres](Arg0:Ann[class=NNP] Arg1:sing[aux=to class=VB form=VB](Arg0:^Ann))
}

func TestCombine(t *testing.T) {
	for pair, want := range map[string]string{
		`NP[nb]/N N`:                   `> NP`,
		`NP S[dcl]\NP`:                 `< S[dcl]`,
		`S[b]\NP (S\NP)\(S\NP)`:        `< S[b]\NP`,
		`S/(S\NP) (S[dcl]\NP)/NP`:      `>B S[dcl]/NP`,
		`(S[dcl]\NP)/NP (S\NP)\(S\NP)`: `<Bx (S[dcl]\NP)/NP`,
		`PP\NP S[dcl]\PP`:              `<B S[dcl]\NP`,
		`conj NP`:                      `conj NP[conj]`,
		`NP NP[conj]`:                  `& NP`,
		`S[dcl] .`:                     `rp S[dcl]`,
		`S[em]/S[dcl] S[q]`:            ``,
		`NP NP`:                        ``,
	} {
		left, right, _ := strings.Cut(pair, " ")
		var got []string
		for _, c := range ccg.Combine(must(ccg.ParseCategory(left)), must(ccg.ParseCategory(right))) {
			got = append(got, fmt.Sprint(c.Rule, " ", c.Category))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %q", pair, got, want)
		}
	}
}

// The categories are those of the CCGbank manual's analyses of these constructions.
func TestConvert(t *testing.T) {
	for _, c := range []struct{ tree, supertags, graph string }{
		{
			"(NP (NP (DT the) (NN book)) (SBAR (WHNP (WDT that)) (S (NP-SBJ (PRP she)) (VP (VBD read)))))",
			`NP[nb]/N N (NP\NP)/(S[dcl]/NP) NP (S[dcl]\NP)/NP`, "rel=that tense=past](Arg0:she[class=PRP] Arg1:^book)",
		},
		{
			"(SBARQ (WHNP (WP what)) (SQ (VBD did) (NP (PRP he)) (VP (VB eat))) (. ?))",
			`S[wq]/(S[q]/NP) (S[q]/(S[b]\NP))/NP NP (S[b]\NP)/NP .`, "mood=q tense=past](Arg0:he[class=PRP] Arg1:^what)",
		},
		{
			"(S (NP-SBJ (NP (NNP Ann) (POS 's)) (NN car)) (VP (VBZ has) (VP (VBN been) (VP (VBN sold)))))",
			`N (NP[nb]/N)\NP N (S[dcl]\NP)/(S[pt]\NP) (S[pt]\NP)/(S[pss]\NP) S[pss]\NP`, "voice=passive](Arg1:car[class=NN](GenOwn:Ann[class=NNP poss='s]))",
		},
		{
			"(S (NP-SBJ (PRP we)) (VP (VP (VBD ate)) (CC and) (VP (VBD left))))",
			`NP S[dcl]\NP conj S[dcl]\NP`, "Next:leave[class=VB conj=and tense=past](Arg0:^we)",
		},
		{
			"(S (NP-SBJ (NP (NNP Lee)) (, ,) (NP (CD 33)) (, ,)) (VP (VBD slept) (NP (-NONE- *))))",
			`N , N , S[dcl]\NP`, "Appos:33[class=CD setoff=,]",
		},
	} {
		d := must(ccg.Convert(must(tree.Parse(c.tree))))
		if got := strings.Join(d.Supertags(), " "); got != c.supertags || !strings.Contains(d.Graph().String(), c.graph) {
			t.Errorf("%s:\n%s\n%v", c.tree, got, d.Graph())
		}
	}
}

func sample(t *testing.T, test bool) (derivations []*ccg.Derivation) {
	bank := must(dataset.GUMTrees(t.Context(), dataset.Source{}))
	if test {
		bank.Train = bank.Test
	}
	for _, sentence := range bank.Train {
		derivations = append(derivations, must(ccg.Convert(sentence)))
	}
	return derivations
}

func TestAUTORoundTrip(t *testing.T) {
	derivations := sample(t, false)
	var file bytes.Buffer
	for i, d := range derivations {
		fmt.Fprintf(&file, "ID=%d\n%v\n", i+1, d)
	}
	read := must(ccg.ReadAUTO(strings.NewReader("\ufeff" + strings.ReplaceAll(file.String(), "\n", "\r\n"))))
	if !slices.EqualFunc(read, derivations, func(a, b *ccg.Derivation) bool {
		return a.String() == b.String() && a.Graph().String() == b.Graph().String()
	}) {
		t.Error("the derivations changed")
	}
	for _, bad := range []string{"(<T NP 0 1> (<L N NN NN x N>)", "(<L S/ X X x S>)", "(<T NP 0 3> (<L N NN NN x N>) )", "(<L N NN NN x N>) )"} {
		if _, err := ccg.ReadAUTO(strings.NewReader("ID=1\n" + bad)); err == nil || !strings.Contains(err.Error(), "2") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func TestParsers(t *testing.T) {
	train, test := sample(t, false), sample(t, true)
	var file bytes.Buffer
	if err := must(ccg.Train(t.Context(), train, ccg.Options{Epochs: 12})).Save(&file); err != nil {
		t.Fatal(err)
	}
	saved := file.String()
	parser := must(ccg.Load(&file))
	for name, parse := range map[string]func([]string) (*ccg.Derivation, error){"default": parser.Parse, "generative": ccg.NewGenerative(parser, train).Parse} {
		right := 0
		for _, gold := range test {
			d, err := parse(gold.Words())
			if err != nil {
				continue
			}
			if err := errors.Join(d.Check(), d.Graph().Check()); err != nil || !slices.Equal(d.Words(), gold.Words()) {
				t.Errorf("%s: %v: %v", name, d, err)
			}
			if slices.Equal(d.Supertags(), gold.Supertags()) {
				right++
			}
		}
		if 2*right < len(test) {
			t.Errorf("%s: only %d of %d sentences have all their supertags", name, right, len(test))
		}
	}
	words := strings.Fields("every dog barks")
	first := must(parser.Parse(words))
	first.Graph()
	if err := parser.Save(&file); err != nil || first.String() != must(parser.Parse(words)).String() || file.String() != saved {
		t.Errorf("parsing changed the parser: %v", err)
	}
	for want, words := range map[error][]string{ccg.ErrEmpty: nil, ccg.ErrTooLong: slices.Repeat(words, ccg.MaxWords)} {
		if _, err := parser.Parse(words); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func FuzzAUTO(f *testing.F) {
	f.Add(`(<T S[dcl] 1 2> (<T NP 0 1> (<L N NN NN x N>) ) (<T S[dcl]\NP 0 2> (<L S[dcl]\NP VBZ VBZ is S>) (<L , , , , ,>) ) )`)
	f.Add(`(<T NP 0 2> (<L NP DT DT a NP>) (<T NP[conj] 1 2> (<L conj CC CC , conj>) (<L NP POS POS " NP>) ) )`)
	f.Fuzz(func(t *testing.T, line string) {
		derivations, _ := ccg.ReadAUTO(strings.NewReader(line))
		for _, d := range derivations {
			if again, err := ccg.ReadAUTO(strings.NewReader(d.String())); err != nil || again[0].String() != d.String() {
				t.Fatalf("%v: %v", d, err)
			}
			if err := d.Graph().Check(); err != nil {
				t.Fatal(err)
			}
		}
	})
}
