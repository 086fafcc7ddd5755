package scfg

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
)

const (
	languageOrder = 4
	// maxFamily is the largest family that is held out, which takes time in its size.
	maxFamily = 200
	// maxWordings bounds an example and its paraphrases, for the same reason.
	maxWordings = 20
	// hiddenWord is made of letters, but has a space, so that no corpus has it.
	hiddenWord = "ꙮ ꙮ"
)

// family is the examples whose forms differ only in their names. Tuning often
// leaves out an example's whole family, or it would learn to trust that every
// form has been seen before.
type family struct {
	share          share
	languageModel  *ngram.Model // that has not seen the family
	index, members int
}

// findFamilies groups the examples, and trains the language models: one of all
// the forms, and for tuning one without each example and one without its family.
func (t *trainer) findFamilies(ctx context.Context) (err error) {
	forms, families := make([][]string, len(t.examples)), map[string]*family{}
	var all [][]string
	for i, e := range t.examples {
		var names []string
		for _, m := range e.mentions {
			names = append(names, m.constant.Name)
		}
		if forms[i] = t.model.symbolsOf(e.original, names); !e.isParaphrase() {
			all = append(all, forms[i])
		}
		key := strings.Join(forms[i], "")
		if families[key] == nil {
			families[key] = &family{index: len(families)}
		}
		e.family = families[key]
		if e.family.members++; e.family.members <= maxFamily {
			e.family.share.join(e.share)
		}
	}
	options := ngram.Options{Order: languageOrder}
	if t.model.language, err = ngram.Train(ctx, all, options); err != nil {
		return err
	}
	const folds = 10
	for _, by := range []func(*example) (int, **ngram.Model){
		func(e *example) (int, **ngram.Model) { return e.wordings[0].index, &e.languageModel },
		func(e *example) (int, **ngram.Model) { return e.family.index, &e.family.languageModel },
	} {
		for fold := range folds {
			var others [][]string
			var users []**ngram.Model
			for i, e := range t.examples {
				if index, user := by(e); index%folds == fold {
					users = append(users, user)
				} else if !e.isParaphrase() {
					others = append(others, forms[i])
				}
			}
			heldOut := t.model.language
			if len(others) > 0 && len(users) > 0 {
				if heldOut, err = ngram.Train(ctx, others, options); err != nil {
					return err
				}
			}
			for _, user := range users {
				*user = heldOut
			}
		}
	}
	return nil
}

// heldShare is the share of an example and of its other wordings, which would give
// its form away.
func (e *example) heldShare() (s share) {
	if len(e.wordings) == 1 {
		return e.share
	}
	for _, wording := range e.wordings {
		s.rules, s.words, s.events = append(s.rules, wording.share.rules...), append(s.words, wording.share.words...), append(s.events, wording.share.events...)
	}
	return s
}

// hold makes the decoder see the grammar as if the example, or its whole family,
// were not in the corpus.
func (d *decoder) hold(e *example, withFamily bool) { d.holdAs(e, withFamily, e.written) }

// spoil replaces one word of an example, at random, by an unknown one or by the
// emptiest that is known. It reports whether the word carried meaning, so that no
// form is right any more. Without such sentences the model would never have seen
// a question that it ought not to answer, and would guess boldly at "the gdp of
// ohio".
func (d *decoder) spoil(e *example, random *rand.Rand) (words []string, meaningless bool) {
	if len(e.share.words) == 0 {
		return e.written, false
	}
	counts, w := d.model.counts, e.share.words[random.IntN(len(e.share.words))]
	usually := counts.skipped[w.word] / counts.words[w.word]
	if meaningless = w.skipped < 0.2 && usually < 0.3; !meaningless && usually < 0.6 {
		return e.written, false
	}
	words = slices.Clone(e.written)
	if words[w.position] = hiddenWord; meaningless && random.IntN(3) == 0 {
		words[w.position] = d.model.grammar.words.Word(int32(linear.ArgMax(counts.skipped)))
	}
	return words, meaningless
}

func (d *decoder) holdAs(e *example, withFamily bool, words []string) {
	withFamily = withFamily && e.family.members <= maxFamily
	d.own.forget(d.held)
	d.example, d.held, d.language = e, e.heldShare(), e.languageModel
	if withFamily {
		d.held, d.language = e.family.share, e.family.languageModel
	}
	d.own.add(d.held)
	d.read(words)
}
