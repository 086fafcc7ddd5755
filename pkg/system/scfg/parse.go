package scfg

import (
	"errors"
	"fmt"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// The reasons for which a sentence gets no form.
var (
	ErrEmpty   = errors.New("the sentence has no words")
	ErrTooLong = fmt.Errorf("the sentence has more than %d words", MaxWords)
	ErrNoParse = errors.New("the grammar has no parse of the sentence")
	ErrUnsure  = errors.New("no parse of the sentence is likely enough")
)

func checkLength(words []string) error {
	switch {
	case len(words) == 0:
		return ErrEmpty
	case len(words) > MaxWords:
		return ErrTooLong
	}
	return nil
}

// Parse is one reading of a sentence.
type Parse struct {
	Form *logic.Term
	// Text is the form in the notation of the training examples.
	Text string
	// Probability is the model's belief that the form is the right one. Those of
	// a sentence fall short of 1 by the belief that none of them is.
	Probability float64
}

// Words splits a sentence as training did.
func (m *Model) Words(sentence string) []string { return m.options.split(sentence) }

// Threshold is the probability below which [Model.Parse] abstains. A model tuned
// by MERT has none, as its scores are not on a scale of probability.
func (m *Model) Threshold() float64 {
	if m.options.MERT {
		return 0
	}
	// An answer raises F if it is right with a chance above F/2. The form's own
	// probability understates that chance, since other forms have its answer.
	return 0.2
}

// Parse returns the likeliest form of a sentence. If that is below
// [Model.Threshold], it comes with [ErrUnsure].
func (m *Model) Parse(words []string) (Parse, error) {
	parses, err := m.KBest(words, 1)
	if err != nil {
		return Parse{}, err
	}
	if parses[0].Probability < m.Threshold() {
		return parses[0], ErrUnsure
	}
	return parses[0], nil
}

// KBest returns up to k distinct forms of a sentence, likeliest first, however
// unlikely. The chart holds twice Options.Beam of them.
func (m *Model) KBest(words []string, k int) ([]Parse, error) {
	return decode(m, words, k, func(_ candidate, p Parse) Parse { return p })
}

func decode[T any](m *Model, words []string, k int, result func(candidate, Parse) T) ([]T, error) {
	words = withoutMarks(words)
	if err := checkLength(words); err != nil {
		return nil, err
	}
	d, _ := m.decoders.Get().(*decoder)
	if d == nil {
		d = newDecoder(m)
	}
	d.read(words)
	d.free.parse(nil)
	list := d.free.candidates()
	for i, p := range d.probabilities(list)[:len(list)] {
		list[i].probability = p
	}
	if m.base != nil && !m.options.MERT {
		preferAnswers(list, m.base)
	}
	var results []T
	for _, c := range list {
		if len(results) >= max(k, 1) {
			break
		}
		if !c.passesOverName() {
			results = append(results, result(c, Parse{c.form, logic.Format(c.form, m.options.Notation), c.probability}))
		}
	}
	m.decoders.Put(d)
	if len(results) == 0 {
		return nil, ErrNoParse
	}
	return results[:min(max(k, 0), len(results))], nil
}
