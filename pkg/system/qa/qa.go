// Package qa holds what all question-answering systems share: the form of a
// result, the decision to answer or decline, the order of training, and evaluation by
// the average F1 of Berant et al. (2013), always with the oracle beside it.
// Entity linking is in package link, and execution in kb.
package qa

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// Outcome says what became of a question. An empty base is [kb.ErrEmptyBase].
type Outcome string

// The outcomes.
const (
	Answered      Outcome = "answered"
	EmptyAnswer   Outcome = "empty answer"   // the question was understood, and nothing fits
	UnknownEntity Outcome = "unknown entity" // it names nothing that the base has
	NoForm        Outcome = "no form"        // no logical form could be built around its entities
	Declined      Outcome = "declined"       // nothing in it supports any likely form; see [Precedents]
)

// Result is a system's answer to a question.
type Result struct {
	Outcome     Outcome
	Answer      kb.Answer   // names, not identifiers
	Form        *logic.Term // for [kb.Store.Query]; if declined, the best guess; nil if there is none
	Probability float64     // of the form, among those considered
	Unexplained float64     // about the share of the content words that do not support the form
	Unknown     string      // the words that name an unknown entity, if they can be told
}

// Confidence ranks answers from 0 to 1, for those who want only the surer ones. It is no calibrated probability.
func (r Result) Confidence() float64 { return r.Probability * (1 - r.Unexplained) }

// Answerer is a trained system joined to a store. It is safe for concurrent use.
type Answerer interface {
	Answer(ctx context.Context, question kb.Question) (Result, error)
	// Oracle returns the best F1, out of 1, of any form that Answer chooses among.
	Oracle(ctx context.Context, question kb.Question) (float64, error)
}

// Evaluation is a system's scores on some questions.
type Evaluation struct {
	kb.Scores
	Oracle     float64   // average F1 with the best form for each question, out of 100
	OracleEach []float64 // out of 1
	Results    []Result
}

// Evaluate answers each question and scores the answers.
func Evaluate(ctx context.Context, system Answerer, questions []kb.Question, threads int) (Evaluation, error) {
	n := len(questions)
	e := Evaluation{OracleEach: make([]float64, n), Results: make([]Result, n)}
	gold, predicted := make([]kb.Answer, n), make([]kb.Answer, n)
	err := parallel.For(ctx, threads, n, func(_, i int) (err error) {
		if e.Results[i], err = system.Answer(ctx, questions[i]); err == nil {
			e.OracleEach[i], err = system.Oracle(ctx, questions[i])
		}
		gold[i], predicted[i] = append(kb.Answer{}, questions[i].Answer...), append(kb.Answer{}, e.Results[i].Answer...)
		return InQuestion(i, err)
	})
	if err != nil {
		return e, err
	}
	e.Scores, err = kb.ScoreAll(gold, predicted)
	for i := range e.Each {
		e.OracleEach[i] = max(e.OracleEach[i], e.Each[i]) // no form at all is right for an empty answer
		e.Oracle += 100 * e.OracleEach[i] / float64(n)
	}
	return e, err
}

// InQuestion adds the position of a question, from 0, to an error that is not nil.
func InQuestion(position int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("question %d: %w", position+1, err)
}

// FillAnswers returns the questions, with those that have only a form answered by
// the store. A form that names what the store lacks leaves its question out, and
// is counted.
func FillAnswers(ctx context.Context, store kb.Store, questions []kb.Question) (filled []kb.Question, leftOut int, err error) {
	for i, q := range questions {
		if q.Answer == nil && q.Form != nil {
			answer, err := store.Query(ctx, q.Form)
			if slices.ContainsFunc([]error{kb.ErrUnknownEntity, kb.ErrUnknownPredicate}, func(cause error) bool { return errors.Is(err, cause) }) {
				leftOut++
				continue
			}
			if err == nil {
				q.Answer, err = kb.Named(ctx, store, answer)
			}
			if err != nil {
				return nil, 0, InQuestion(i, err)
			}
		}
		filled = append(filled, q)
	}
	return filled, leftOut, nil
}
