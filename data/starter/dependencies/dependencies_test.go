package dependencies_test

import (
	"slices"
	"testing"

	"github.com/parasem/parasem/data/starter/dependencies"
	"github.com/parasem/parasem/pkg/structure/conllu"
)

func TestShortSentencesAndTypography(t *testing.T) {
	parser, err := dependencies.Load()
	if err != nil {
		t.Fatal(err)
	}
	for sentence, want := range map[string][]string{
		"Dogs bark.":       {"nsubj", "root", "punct"},
		"The phone rings.": {"det", "nsubj", "root", "punct"},
		"Dog food":         {"compound", "root"},
	} {
		if list, err := parser.KBest(conllu.FromText(sentence), 1); err != nil || !slices.Equal(list.Trees[0].Labels, want) {
			t.Errorf("%s gave %v, %v", sentence, list.Trees, err)
		}
	}
	curly, _ := parser.Arcs(conllu.FromText("She’s sure that the boys’ “dog” isn’t John’s."))
	straight, err := parser.Arcs(conllu.FromText(`She's sure that the boys' "dog" isn't John's.`))
	if err != nil || !slices.EqualFunc(curly.Scores, straight.Scores, slices.Equal) {
		t.Errorf("curly quotes change the scores of arcs: %v", err)
	}
}
