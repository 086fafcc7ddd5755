package pointer

import (
	"math"
	"slices"
	"strings"
)

// How often training hides or distorts its input, so that the parser copes with
// unknown words, doubtful tags, and text that is typed or transcribed.
const (
	hiddenForm   = 0.2  // words; half of them lose their suffix too
	hiddenTag    = 0.05 // shapes and tags
	hiddenColumn = 0.05 // sentences without their tags' first part, and as many without the second
	casual       = 0.15 // sentences in lower case, and as many without their last mark
	doubtful     = 0.7  // sentences whose tags are mixed with their rivals
)

// corrupt returns a noisy copy of an example.
func (t *trainer) corrupt(e example) example {
	chance := func(p float64) bool { return t.random.Float64() < p }
	last := len(e.tokens) - 1
	if chance(casual) && e.tokens[last].rows[shapeInput] == t.vocabularies.row(shapeInput, shape(".")) && !slices.Contains(e.Heads, int32(last)) {
		e.tokens, e.Heads, e.Labels = e.tokens[:last], e.Heads[:last], e.Labels[:last]
	}
	e.tokens = slices.Clone(e.tokens)
	lower, doubt, noFirst := chance(casual), chance(doubtful), chance(hiddenColumn)
	noSecond := !noFirst && chance(hiddenColumn)
	for i := range e.tokens {
		token := &e.tokens[i]
		hide := func(input int, hidden bool) {
			if hidden {
				token.rows[input] = unknown
				if input >= firstTagInput {
					token.rival[input-firstTagInput] = unknown
				}
			}
		}
		if form := e.Words[i]; lower {
			token.rows[shapeInput] = t.vocabularies.row(shapeInput, shape(strings.ToLower(form)))
		}
		if doubt && chance(float64(token.doubt)) {
			// So drawn, a tag of weight w is the gold one with probability w.
			token.doubt = float32(1 - math.Sqrt(t.random.Float64()))
		} else {
			token.doubt = 0
		}
		form := t.random.Float64()
		hide(formInput, form < hiddenForm)
		hide(suffixInput, form < hiddenForm/2)
		hide(shapeInput, chance(hiddenTag))
		hide(firstTagInput, noFirst || chance(hiddenTag))
		hide(secondTagInput, noSecond || chance(hiddenTag))
	}
	return e
}
