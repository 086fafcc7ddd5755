package scfg

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

const menu = `quick soups => find(quick(soup(all)))
quick stews => find(quick(stew(all)))
cheap soups => find(cheap(soup(all)))
cheap salads => find(cheap(salad(all)))
count the soups => find(count(soup(all)))
count the stews => find(count(stew(all)))
count the quick salads => find(count(quick(salad(all))))`

func TestAWordIsReadAsItsSynonym(t *testing.T) {
	trained := trainOn(t, menu, Options{Synonyms: []lexicon.Paraphrase{
		{Phrase: "Cheap", Paraphrase: "inexpensive"}, {Phrase: "stews", Paraphrase: "casserole"}, {Phrase: "absent", Paraphrase: "soups"},
	}})
	for _, m := range []*Model{trained, must(Load(bytes.NewReader(saved(trained))))} {
		wantParse(t, m, "inexpensive soups", "find(cheap(soup(all)))")
		wantParse(t, m, "count the casseroles", "find(count(stew(all)))")
		wantParse(t, m, "cheap stews", "find(cheap(stew(all)))")
	}
}

func TestAThesaurusRanksOwnFormsAndThenListings(t *testing.T) {
	words := text.NewVocabulary(unknownWord, "near", "next", "borders")
	got := newThesaurus(words, []lexicon.Paraphrase{
		{Phrase: "near", Paraphrase: "border"}, {Phrase: "next", Paraphrase: "bordering"}, {Phrase: "next", Paraphrase: "bordered"},
	})
	if !slices.Equal(got["border"], []int32{3, 2, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestARhymeIsAWorseLookalikeThanAnInflection(t *testing.T) {
	found := newSpeller([]string{unknownWord, "smallest", "taller", "tallest", "river"}).lookalikes("tallest")
	if len(found) != 2 || found[0].word != 2 || found[0].otherStart != 0 || found[1].word != 1 || found[1].otherStart != 1 {
		t.Errorf("got %+v", found)
	}
}

func TestParaphrasesAreHeldOutWithTheirSentence(t *testing.T) {
	first, second := logic.MustParse("find(soup(all))"), logic.MustParse("find(stew(all))")
	tr := extractedTrainer(t, []logic.Example{{Sentence: "soups", Form: first}, {Sentence: "broths", Form: first}, {Sentence: "stews", Form: second}}, Options{})
	d := tr.decoders[0]
	d.hold(tr.examples[0], false)
	for word, unknown := range map[string]bool{"soups": true, "broths": true, "stews": false} {
		if d.token(word).unknown != unknown {
			t.Errorf("%q is unknown: %v", word, !unknown)
		}
	}
}

func TestABaseFavoursFormsWithAnAnswer(t *testing.T) {
	base := sample().base
	empty, full := logic.MustParse("answer(A,(state(A),river(A)))"), logic.MustParse("answer(A,state(A))")
	list := []candidate{{form: empty, probability: 0.5}, {form: full, probability: 0.3}}
	if preferAnswers(list, base); list[0].form != full || math.Abs(list[0].probability-0.6) > 1e-9 || math.Abs(list[1].probability-0.2) > 1e-9 {
		t.Errorf("got %+v", list)
	}
	list = []candidate{{form: empty, probability: 0.9}, {form: full, probability: 0.05}}
	if preferAnswers(list, base); list[0].form != empty {
		t.Error("a sure form loses for having no answer")
	}
}
