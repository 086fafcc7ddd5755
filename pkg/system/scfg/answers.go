package scfg

import (
	"cmp"
	"slices"

	"github.com/parasem/parasem/pkg/structure/kb"
)

const (
	// emptyOdds is how much less likely a form is for having no answer, as fitted
	// to the lists of GeoQuery's development questions.
	emptyOdds = 0.2
	// leastRun is the share of the best form's probability below which a form is
	// not worth running, and is taken to have no answer.
	leastRun = 0.02
)

// On returns the model with a base, in which it runs the likely forms of a sentence:
// people mostly ask what has an answer. The base is not saved, and a model tuned by
// MERT makes no use of it.
func (m *Model) On(base *kb.Base) *Model {
	on := *m
	on.base = base
	return &on
}

// preferAnswers moves probability from forms with no answer to the others. Their
// sum stays, so that a sure form whose answer is empty is still given.
func preferAnswers(list []candidate, base *kb.Base) {
	if len(list) < 2 || list[1].probability <= leastRun*list[0].probability {
		return
	}
	least, before, after := leastRun*list[0].probability, 0.0, 0.0
	for i, k := range list {
		var answer kb.Answer
		if k.probability > least {
			answer, _ = base.Execute(k.form) // one that fails has none
		}
		if len(answer) == 0 {
			list[i].probability *= emptyOdds
		}
		before, after = before+k.probability, after+list[i].probability
	}
	for i := range list {
		list[i].probability *= before / after
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(b.probability, a.probability) })
}
