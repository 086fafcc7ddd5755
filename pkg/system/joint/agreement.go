package joint

import (
	_ "embed"
	"encoding/json"
	"math"
	"strings"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
)

// Agreement prices each arc by its surroundings in both sentences. One price for
// all arcs gains little, since paraphrases often differ with good reason: "Rome"
// depends on "flights" in "flights to Rome", but not in "flights that go to
// Rome". The fields are weights of features.
type Agreement struct {
	Penalty Likeness `json:"penalty"` // through softplus, the log odds of agreement
	Gain    Contrast `json:"gain"`
	// Scale turns the parser's scores into log odds. It is below 1 for a parser
	// that is too sure of itself.
	Scale float64 `json:"scale"`
}

// Likeness holds the features of an arc and its counterpart that set the
// penalty. The arc of the root has only the first.
type Likeness [9]float64

// Contrast holds the features that set one sentence's gain from an arc. All are
// 0 if the sentences are the same, so a copy changes nothing.
type Contrast [16]float64

// Names describes the features.
func (Likeness) Names() [len(Likeness{})]string {
	return [...]string{
		"the root's arc", "any other arc", "length of the longer", "words between that move outside",
		"same tag on the word", "same tag on the head", "same preposition", "another preposition", "the head is a function word",
	}
}

// Names describes the features, as seen from the sentence that gains.
func (Contrast) Names() [len(Contrast{})]string {
	return [...]string{
		"the head is reworded", "the word is reworded", "the arc turns round", "lengths differ", "longer here than there",
		"unlinked words between", "unlinked verb between here", "unlinked verb between there", "unlinked verb elsewhere", "another preposition",
		"unlinked head here", "unlinked head here, under this head", "unlinked head here, over this head",
		"unlinked head there", "unlinked head there, under this head", "unlinked head there, over this head",
	}
}

//go:generate go run ../../present/experiment/depexp/internal/agreement agreement.json

//go:embed agreement.json
var agreementFile []byte

var readAgreement = sync.OnceValue(func() (a Agreement) {
	if err := json.Unmarshal(agreementFile, &a); err != nil {
		panic(err) // the file is part of the program, and tested
	}
	return a
})

// DefaultAgreement returns the weights that were learned from the development
// halves of the Atis and QuestionBank groups, for a parser trained on GUM.
func DefaultAgreement() *Agreement { return new(readAgreement()) }

// labelShare is the part of a penalty that is due when only the labels differ.
const labelShare = 0.3

// gainBoost raises the gains, which are fitted to each word's head alone, to what
// did best on whole trees in cross-validation.
const gainBoost = 1.4

// Terms returns the terms for a sentence and one of so many paraphrases, given
// the tags and the best tree of each alone.
func (a *Agreement) Terms(sentence, paraphrase conllu.Sentence, links bitext.Links, paraphrases int) (func(word, head int) Terms, error) {
	c, err := newComparison(sentence, paraphrase, links)
	if err != nil {
		return nil, err
	}
	// Paraphrases tend to err alike, so each further one counts for less.
	scale := 1 / (a.Scale * math.Sqrt(float64(paraphrases)))
	return func(word, head int) Terms {
		f := c.features(word+1, head)
		penalty := scale * softplus(floats.Dot(a.Penalty[:], f.likeness[:])) / 2
		return Terms{
			Arc: (1 - labelShare) * penalty, Label: labelShare * penalty,
			Own: gainBoost * scale * floats.Dot(a.Gain[:], f.own[:]), Other: gainBoost * scale * floats.Dot(a.Gain[:], f.other[:]),
		}
	}, nil
}

func softplus(x float64) float64 { return max(x, 0) + math.Log1p(math.Exp(-math.Abs(x))) }

// view is one sentence of a pair. Its slices go by word number.
type view struct {
	words        []conllu.Word
	forms        []string // folded
	partner      []int
	prepositions []string // of the noun phrase that a word is in, if it has one
	loose, verbs []int    // how many words up to here are unlinked, and unlinked verbs
}

func newView(s conllu.Sentence, partner []int) *view {
	n := len(partner)
	v := &view{
		words: append([]conllu.Word{{}}, s.Words...), partner: partner,
		forms: make([]string, n), prepositions: make([]string, n), loose: make([]int, n), verbs: make([]int, n),
	}
	for i := 1; i < n; i++ {
		v.forms[i] = strings.ToLower(v.words[i].Form)
		v.loose[i] = v.loose[i-1] + num.One[int](partner[i] == unlinked)
		v.verbs[i] = v.verbs[i-1] + num.One[int](partner[i] == unlinked && v.words[i].UPOS == "VERB")
		switch v.words[i-1].UPOS {
		case "ADP":
			v.prepositions[i] = v.forms[i-1]
		case "DET", "ADJ", "NUM", "NOUN", "PROPN":
			v.prepositions[i] = v.prepositions[i-1]
		}
	}
	return v
}

// span describes an arc in one sentence.
type span struct {
	length        float64 // the logarithm of the distance
	loose, moved  int     // words under it that are unlinked, or whose partners are not under its counterpart
	verb          bool    // an unlinked verb is under it
	away          bool    // alone, the word has an unlinked head
	under, beside bool    // that one descends from this arc's head, or is this head's head too
}

func (v *view) span(word, head int) span {
	low, high := min(word, head), max(word, head)
	s := span{length: math.Log(float64(high - low)), loose: v.loose[high-1] - v.loose[low], verb: v.verbs[high-1] > v.verbs[low]}
	const reach = 30 // keeps long sentences quadratic
	first, last := min(v.partner[word], v.partner[head]), max(v.partner[word], v.partner[head])
	for _, partner := range v.partner[low+1 : min(high, low+reach)] {
		s.moved += num.One[int](partner != unlinked && (partner < first || partner > last))
	}
	own := v.words[word].Head
	above := own
	for steps := 0; v.partner[above] == unlinked && steps < reach; steps++ {
		above = v.words[above].Head
	}
	s.away = above != own
	s.under, s.beside = s.away && above == head, s.away && v.words[head].Head == own
	return s
}

// comparison is the sentence and a paraphrase.
type comparison struct{ own, other *view }

func newComparison(sentence, paraphrase conllu.Sentence, links bitext.Links) (comparison, error) {
	forward, back, err := partners(links, len(sentence.Words), len(paraphrase.Words))
	if err == nil {
		err = conllu.CheckTrees([]conllu.Sentence{sentence, paraphrase})
	}
	if err != nil {
		return comparison{}, err
	}
	return comparison{newView(sentence, forward), newView(paraphrase, back)}, nil
}

type arcFeatures struct {
	likeness   Likeness
	own, other Contrast
}

// features takes the numbers of two linked words of the sentence.
func (c comparison) features(word, head int) arcFeatures {
	if head == 0 {
		return arcFeatures{likeness: Likeness{1}}
	}
	a, b := c.own, c.other
	otherWord, otherHead := a.partner[word], a.partner[head]
	own, other := a.span(word, head), b.span(otherWord, otherHead)
	preposition, reworded := a.prepositions[word], a.prepositions[word] != b.prepositions[otherWord]
	elsewhere := a.verbs[len(a.verbs)-1]+b.verbs[len(b.verbs)-1] > 0 && !own.verb && !other.verb
	loose := math.Log1p(float64(own.loose + other.loose))
	contrast := func(here, there span) Contrast {
		return Contrast{
			num.One[float64](a.forms[head] != b.forms[otherHead]), num.One[float64](a.forms[word] != b.forms[otherWord]), num.One[float64](word < head != (otherWord < otherHead)),
			math.Abs(here.length - there.length), here.length - there.length,
			loose, num.One[float64](here.verb), num.One[float64](there.verb), num.One[float64](elsewhere), num.One[float64](reworded),
			num.One[float64](here.away), num.One[float64](here.under), num.One[float64](here.beside), num.One[float64](there.away), num.One[float64](there.under), num.One[float64](there.beside),
		}
	}
	return arcFeatures{Likeness{
		0, 1, max(own.length, other.length), math.Log1p(float64(own.moved + other.moved)),
		num.One[float64](a.words[word].UPOS == b.words[otherWord].UPOS), num.One[float64](a.words[head].UPOS == b.words[otherHead].UPOS),
		num.One[float64](!reworded && preposition != ""), num.One[float64](reworded), num.One[float64](isFunctionTag(a.words[head].UPOS)),
	}, contrast(own, other), contrast(other, own)}
}

func isFunctionTag(upos string) bool {
	switch upos {
	case "ADP", "DET", "AUX", "PUNCT", "CCONJ", "SCONJ", "PART":
		return true
	}
	return false
}
