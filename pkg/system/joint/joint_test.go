package joint_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/data/starter/dependencies"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/dataset/datasettest"
	"github.com/parasem/parasem/pkg/system/depparse"
	"github.com/parasem/parasem/pkg/system/joint"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	model   = sync.OnceValue(func() *depparse.Model { return must(dependencies.Load()) })
	starter = sync.OnceValue(func() joint.Parser { return joint.Parser{Arcs: model(), Lists: model(), Aligner: must(aligner.Load())} })
	methods = []joint.Method{joint.Soft, joint.Hard, joint.Pairs, joint.SoftPairs}
)

func Example() {
	parser := joint.Parser{Arcs: must(dependencies.Load()), Aligner: must(aligner.Load())}
	result := must(parser.Parse(conllu.FromText("She ate the pasta with a fork."), conllu.FromText("With a fork, she ate the pasta.")))
	fmt.Println(result.Explain()[1])
	fmt.Println("optimal:", result.Optimal())
	// Output:
	// fork-7: nmod of pasta-4 becomes obl of ate-2, as in paraphrase 1
	// optimal: true
}

func TestThePosterGrid(t *testing.T) {
	// Scores like the poster's. Trees of one shape agree, so the least cost is met by
	// ranks (1, 2), (3, 1) and (3, 4), of which the first has the highest sum.
	shapes := [][]int{{0, 1, 1, 1}, {0, 1, 2, 3}, {2, 0, 2, 2}, {3, 3, 0, 3}, {4, 4, 4, 0}, {2, 3, 4, 0}}
	list := func(scores []float64, shape ...int) depparse.List {
		l := depparse.List{Sentence: conllu.New("a", "b", "c", "d")}
		for i, score := range scores {
			l.Trees = append(l.Trees, depparse.Tree{Heads: shapes[shape[i]], Labels: make([]string, 4), Score: score})
		}
		return l
	}
	pairing := must(joint.FindPairs(list([]float64{1.7, 1.4, 1.3, 0.9, 0.5}, 0, 1, 2, 3, 0), []joint.Partner[depparse.List]{{
		Analysis: list([]float64{2.3, 2.15, 1.7, 1.2, 0.9}, 4, 3, 1, 5, 3),
		Links:    must(bitext.ParseLinks("0-0 1-1 2-2 3-3")), Terms: joint.Uniform(joint.Forbidding),
	}}))
	if costs := pairing.Costs[0]; !slices.Equal(pairing.Ranks, []int{1, 2}) || costs[3][1] != 0 || costs[0][0] != 6 {
		t.Errorf("got %+v", pairing)
	}
}

func TestUselessParaphrasesChangeNothing(t *testing.T) {
	groups := must(dataset.AtisGroups(t.Context(), dataset.Source{}))
	tooLongToList := conllu.FromText(strings.Repeat("Cats sleep. ", 100))
	for _, method := range methods {
		for _, gold := range slices.Concat(groups.Dev[:5]...) {
			sentence, parser := conllu.New(gold.Forms()...), starter()
			parser.Method = method
			want := must(model().Parse(sentence))
			useless := must(parser.Parse(sentence, conllu.Sentence{}, conllu.FromText(strings.ToUpper(gold.Text())), conllu.FromText("The cat slept on the sofa."), tooLongToList))
			parser.KeepAll = true
			itself := must(parser.Parse(sentence, sentence))
			if len(useless.Paraphrases) != 0 || len(itself.Paraphrases) != 1 || !cmp.Equal(want, useless.Sentence) || !cmp.Equal(want, itself.Sentence) {
				t.Errorf("%s changes the parse of %q", method, gold.Text())
			}
		}
	}
}

func TestLongTextsGetFewerIterations(t *testing.T) {
	parser := starter()
	parser.Method, parser.KeepAll = joint.Hard, true
	result := must(parser.Parse(conllu.FromText(strings.Repeat("She ate the pasta with a fork. ", 50)), conllu.FromText(strings.Repeat("With a fork, she ate the pasta. ", 50))))
	if steps := len(result.Solution.Steps); len(result.Paraphrases) != 1 || steps > 8 || !result.Sentence.Parsed() {
		t.Errorf("%d paraphrases took %d iterations", len(result.Paraphrases), steps)
	}
}

func TestListsFromAFileGiveTheModelsParse(t *testing.T) {
	sentence, paraphrase := conllu.FromText("They sold the house with a garden."), conllu.FromText("The house with a garden wasn't sold by them.")
	blocks := slices.Concat(joint.ListBlocks(must(model().KBest(sentence, 50))), joint.ListBlocks(must(model().KBest(paraphrase, 50))))
	slices.Reverse(blocks)
	var file bytes.Buffer
	if err := conllu.Write(&file, blocks...); err != nil {
		t.Fatal(err)
	}
	parser := starter()
	parser.Method = joint.SoftPairs
	want := must(parser.Parse(sentence, paraphrase))
	parser.Lists = must(joint.ReadLists(&file))
	got := must(parser.Parse(sentence, conllu.FromTokens(paraphrase.Comment("text")))) // other tokens than the file's
	if diff := cmp.Diff(want.Sentence, got.Sentence); diff != "" || len(got.Changed()) != 1 {
		t.Errorf("%v %s", got.Explain(), diff)
	}
	if _, err := parser.Parse(sentence, conllu.FromText("They sold a house")); err == nil || !strings.Contains(err.Error(), `no parse of "They sold a house"`) {
		t.Errorf("got %v", err)
	}
}

func TestFaultsInFilesNameTheirLine(t *testing.T) {
	const word = "1\tup\t_\t_\t_\t_\t0\troot\t_\t_\n"
	for file, want := range map[string]string{
		"# score = 1\n" + word + "\n" + word: "line 4: each parse needs a comment",
		"":                                   "has no parse",
		"# score = NaN\n" + word:             "line 1: each parse needs a comment",
		"# score = 1\n" + strings.Replace(word, "0", "_", 1): "line 1: a word of",
	} {
		if _, err := joint.ReadLists(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for file, want := range map[string]string{"a\n": "line 2: the paraphrases end here", "a\n\n\nb\n": "line 4: there are more lines"} {
		if _, err := joint.ReadParaphrases(strings.NewReader(file), 2, conllu.FromText); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	got := must(joint.ReadParaphrases(strings.NewReader("\ufeff\r\na b\t\t\"c, d\"\t\r\n\r\n"), 2, conllu.FromText))
	if len(got) != 2 || len(got[0]) != 0 || len(got[1]) != 2 || got[1][1].Text() != "c , d" {
		t.Errorf("got %v", got)
	}
}

func FuzzReadLists(f *testing.F) {
	f.Add("# score = 1\n1\ta\t_\t_\t_\t_\t0\tx\t_\t_\n2\tb\t_\t_\t_\t_\t1\tx\t_\t_\n\n# score = 1\n1\tbc\t_\t_\t_\t_\t0\tx\t_\t_\n")
	f.Fuzz(func(t *testing.T, file string) {
		parser := starter()
		lists, err := joint.ReadLists(strings.NewReader(file))
		if err != nil {
			return
		}
		parser.Lists, parser.Method, parser.KeepAll = lists, joint.SoftPairs, true
		if result, err := parser.Parse(conllu.New("a", "b"), conllu.New("b", "c")); err == nil && !result.Sentence.Parsed() {
			t.Error("a word has no head")
		}
	})
}

// A classifier that is told that every change to obl is right, and every other
// wrong, learns just that.
func TestClassifierLearnsWhichChangesHelp(t *testing.T) {
	example := func(noun, label string) joint.Example {
		alone := conllu.New("saw", noun).WithTree([]int{0, 1}, []string{"root", "dep"})
		e := joint.Example{Gold: alone, Result: joint.Result{Parses: joint.Parses{Alone: alone, Joint: alone.WithTree([]int{0, 1}, []string{"root", label})}}}
		if label == "obl" {
			e.Gold = e.Result.Joint
		}
		return e
	}
	var file bytes.Buffer
	examples := slices.Repeat([]joint.Example{example("men", "obl"), example("men", "nmod")}, 10)
	if err := must(joint.TrainClassifier(t.Context(), examples, joint.ClassifierOptions{})).Save(&file); err != nil {
		t.Fatal(err)
	}
	classifier := must(joint.LoadClassifier(&file))
	for _, e := range []joint.Example{example("stars", "obl"), example("stars", "nmod")} {
		if got := classifier.Choose(e.Result); !cmp.Equal(got, e.Gold) {
			t.Errorf("chose %v", got.Labels())
		}
	}
}

// BenchmarkParse compares joint parsing with parsing both sentences alone.
func BenchmarkParse(b *testing.B) {
	var pairs [][2]conllu.Sentence
	for _, group := range must(dataset.AtisGroups(b.Context(), datasettest.Full(b, "ud-atis", "atis-logical-forms"))).Test {
		pairs = append(pairs, [2]conllu.Sentence{group[0].Untagged(), group[1].Untagged()})
	}
	parser := starter()
	b.Run("alone", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			must(model().ParseAll(b.Context(), pairs[i%len(pairs)][:], 1))
		}
	})
	for _, parser.Method = range methods {
		b.Run(string(parser.Method), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				must(parser.Parse(pairs[i%len(pairs)][0], pairs[i%len(pairs)][1]))
			}
		})
	}
}
