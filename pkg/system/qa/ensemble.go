package qa

import (
	"context"
	"errors"

	"github.com/parasem/parasem/pkg/structure/kb"
)

// ballot is weighted results, which need not agree wholly to support each other.
type ballot struct {
	results []Result // whose probabilities are weighted
	weight  float64
}

func (b *ballot) cast(result Result, weight float64) {
	b.weight += weight
	b.add(result, weight)
}

func (b *ballot) add(result Result, weight float64) {
	if result.Outcome == Answered || result.Outcome == EmptyAnswer {
		result.Probability *= weight
		b.results = append(b.results, result)
	}
}

// winner returns the result with the highest expected F1 against all, the first of
// equals, with that F1 as its probability. With no votes it returns the fallback.
func (b *ballot) winner(fallback Result) Result {
	best := -1.0
	for _, r := range b.results {
		support := 0.0
		for _, other := range b.results {
			_, _, f1 := kb.Score(other.Answer, r.Answer)
			support += other.Probability * f1
		}
		if support > best {
			best, fallback = support, r
			fallback.Probability = support / b.weight
		}
	}
	return fallback
}

// Ensemble is systems on one store that answer together, with equal weights. A
// system that is an [Explainer] votes with its several best readings.
type Ensemble []Answerer

// ensembleReadings is how many readings of each system vote.
const ensembleReadings = 6

// Answer implements [Answerer]. If no system has a form, the outcome is the first one's.
func (e Ensemble) Answer(ctx context.Context, question kb.Question) (Result, error) {
	if len(e) == 0 {
		return Result{}, errors.New("the ensemble has no systems")
	}
	var votes ballot
	var first Result
	for i, system := range e {
		var own Explanation
		var err error
		if explainer, can := system.(Explainer); can {
			own, err = explainer.Explain(ctx, question, ensembleReadings)
		} else {
			own.Result, err = system.Answer(ctx, question)
		}
		if err != nil {
			return first, err
		}
		if votes.cast(own.Result, 1); i == 0 {
			first = own.Result
		}
		for _, r := range own.Readings[min(1, len(own.Readings)):] {
			if form, err := kb.ParseDCS(r.DCS); err == nil && len(r.Answer) > 0 && own.Outcome != Declined {
				votes.add(Result{Outcome: Answered, Answer: r.Answer, Form: form, Probability: r.Probability, Unexplained: own.Unexplained}, 1)
			}
		}
	}
	return votes.winner(first), nil
}

// Oracle implements [Answerer].
func (e Ensemble) Oracle(ctx context.Context, question kb.Question) (best float64, err error) {
	for i := 0; i < len(e) && best < 1 && err == nil; i++ {
		var own float64
		own, err = e[i].Oracle(ctx, question)
		best = max(best, own)
	}
	return best, err
}
