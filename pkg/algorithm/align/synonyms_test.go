package align

import (
	"slices"
	"testing"

	"github.com/parasem/parasem/pkg/structure/lexicon"
)

func TestSynonymsAreStemsAsOftenAsListed(t *testing.T) {
	m := Monolingual{dictionary: newDictionary(Resources{Paraphrases: []lexicon.Paraphrase{
		{Phrase: "city", Paraphrase: "towns"}, {Phrase: "town", Paraphrase: "cities"}, {Phrase: "big", Paraphrase: "large"},
	}}, false)}
	want := slices.Repeat([]lexicon.Paraphrase{{Phrase: "Cities", Paraphrase: "town"}}, 2)
	if got := m.Synonyms([]string{"Cities", "river"}); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
