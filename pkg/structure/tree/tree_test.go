package tree_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/parasem/parasem/pkg/structure/tree"
)

func parse(t *testing.T, bracketed string) *tree.Tree {
	t.Helper()
	parsed, err := tree.Parse(bracketed)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestTreebanksAsTheyCome(t *testing.T) {
	const want = "(ROOT (S (NP (NNS dogs)) (VP (VBP bark))))"
	for _, input := range []string{
		want,
		"(S (NP (NNS dogs)) (VP (VBP bark)))",
		"(TOP(S(NP(NNS dogs))(VP(VBP bark))))",
		"\ufeff# a comment\r\n( (S\r\n\t(NP-SBJ=2 (NNS dogs) )\r\n\r\n\t(VP (VBP bark) (NP-1 (-NONE- *T*-1)))) )\r\n",
		"*x* a notice *x*\n((S (NP (NNS dogs))\n\u00a0\u00a0(VP\u00a0(VBP bark))))",
	} {
		if got := parse(t, input).Clean().String(); got != want {
			t.Errorf("%q gave %s", input, got)
		}
	}
	for input, want := range map[string]string{
		"(UH Hi)":                         "(ROOT (UH Hi))",
		"( (-LRB- -LRB-) (NN a\u200ab) )": "(ROOT (-LRB- -LRB-) (NN a\u200ab))",
	} {
		if got := parse(t, input).Clean().String(); got != want {
			t.Errorf("%q gave %s", input, got)
		}
	}
}

func TestBrokenTreesNameTheirLine(t *testing.T) {
	for input, want := range map[string]string{
		"(A a)\n(S (A a)\n(B b)":       "line 2: the tree that starts here is never closed",
		"(A a)\n(A a))":                "line 2: a ) closes nothing",
		"\ndogs bark":                  `line 2: "dogs" is outside any tree`,
		"(NP (N salt) and (N oil))":    `line 1: the word "and" in the node NP`,
		"(NP (NNP new york))":          `the word "new" in the node NNP`,
		"(S\n(NN))":                    "line 2: (NN) needs both a tag and a word",
		"(S () (A a))":                 "empty pair of brackets",
		"(())":                         "no words",
		"( (S (A a)\n( (S (A a)))":     "line 2: a bracket inside a tree has no label",
		strings.Repeat("(A ", 100_000): "nested more than 2000",
	} {
		if _, err := tree.Read(strings.NewReader(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %s", input, err, want)
		}
	}
}

func drawTree(t *rapid.T, depth int) *tree.Tree {
	label := rapid.SampledFrom([]string{"S", "NP", "@NP", "A|B", `S\NP`, `\p`, "-LRB-"}).Draw(t, "label")
	width := rapid.IntRange(0, min(depth, 4)).Draw(t, "children")
	if width == 0 {
		return tree.Tagged(label, rapid.SampledFrom([]string{"a", ":)", "river(s)", "(", "@", "#", "é|"}).Draw(t, "word"))
	}
	node := tree.New(label)
	for range width {
		node.Children = append(node.Children, drawTree(t, depth-1))
	}
	return node
}

func TestPrintingAndBinarizingLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := drawTree(t, 4)
		for _, printed := range []string{original.String(), strings.ReplaceAll(original.String(), " (", "\n  (")} {
			read, err := tree.Parse(printed)
			if err != nil || read.String() != original.String() || !slices.Equal(read.Words(), original.Words()) {
				t.Fatalf("%s was read as %v; %v", printed, read, err)
			}
		}
		binary, err := original.Binarize()
		if err != nil || binary.Unbinarize().String() != original.String() {
			t.Fatalf("%v became %v; %v", original, binary, err)
		}
		for node := range binary.Nodes() {
			if !node.IsTag() && len(node.Children) != 2 {
				t.Fatalf("%v is not binary", binary)
			}
		}
	})
}

func TestWriteRefusesWhatCannotBeRead(t *testing.T) {
	for _, word := range []string{"new york", " ", "", "\u00a0a"} {
		var out strings.Builder
		if err := tree.Write(&out, []*tree.Tree{tree.Tagged("A", "a"), tree.Tagged("NN", word)}); err == nil || out.Len() > 0 {
			t.Errorf("%q wrote %q; %v", word, out.String(), err)
		}
	}
	if _, err := (*tree.Tree)(nil).Binarize(); !errors.Is(err, tree.ErrEmpty) {
		t.Errorf("no tree gave %v", err)
	}
}

func TestCollinsHeads(t *testing.T) {
	sentence := parse(t, `(S (NP-SBJ (NP (NNP Ana) (POS 's)) (JJ old) (NN dog))
		(VP (MD can) (VP (VB sleep) (PP (IN in) (NP (DT the) (NN sun))))) (. .))`)
	if got, want := tree.CollinsHeads().Dependencies(sentence), []int{2, 4, 4, 5, 0, 5, 6, 9, 7, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("( (S (NP-SBJ (-NONE- *)) (VP (VB go) (-LRB- -LRB-))))\n(A a)")
	f.Fuzz(func(t *testing.T, input string) {
		trees, _ := tree.Read(strings.NewReader(input))
		for _, read := range trees {
			if again := parse(t, read.String()); again.String() != read.String() {
				t.Errorf("%v was read again as %v", read, again)
			}
			if _, err := tree.Compare([]*tree.Tree{read}, []*tree.Tree{read}); err != nil {
				t.Error(err)
			}
		}
	})
}

func ExampleTree_Binarize() {
	t, _ := tree.Parse("(S (NP-SBJ (-NONE- *)) (VP (VB give) (NP (PRP me)) (NP (DT a) (NN map))))")
	binary, _ := t.Clean().Binarize()
	fmt.Println(binary)
	// Output: (ROOT|S|VP (@VP (VB give) (NP|PRP me)) (NP (DT a) (NN map)))
}
