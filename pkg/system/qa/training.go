package qa

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/pkg/structure/progress"
)

// ErrNothingToLearn means that a system found no right form for any question.
var ErrNothingToLearn = errors.New("no logical form reaches the answer to any question; check that the questions name entities of the base, and that answers are spelled as its names are")

// Report says how training went.
type Report struct {
	Questions int     `json:"questions"` // that it was given
	Usable    int     `json:"usable"`    // with a form that is right enough to learn from
	Oracle    float64 `json:"oracle"`    // the average F1 of those forms over all questions, out of 100
}

// NewReport takes the F1 of the best form of each of n questions, out of 1.
func NewReport(n int, best func(question int) float64) Report {
	r := Report{Questions: n}
	for i := range n {
		if f1 := best(i); f1 > 0 {
			r.Usable++
			r.Oracle += 100 * f1 / float64(n)
		}
	}
	return r
}

// Schedule is the order in which a trainer sees its questions.
type Schedule struct {
	Questions, Epochs, Batch int
	Seed                     uint64
	Progress                 progress.Func
}

// Run calls step on shuffled batches of positions, and finish after each epoch.
// Epochs count from 0.
func (s Schedule) Run(ctx context.Context, step func(epoch int, batch []int) error, finish func(epoch int) error) error {
	if s.Questions == 0 {
		return errors.New("there are no questions to learn from")
	}
	random := rand.New(rand.NewPCG(s.Seed, 0))
	for epoch := range s.Epochs {
		stage, done := fmt.Sprintf("epoch %d of %d", epoch+1, s.Epochs), 0
		for batch := range slices.Chunk(random.Perm(s.Questions), s.Batch) {
			if err := cmp.Or(step(epoch, batch), ctx.Err()); err != nil {
				return err
			}
			done += len(batch)
			s.Progress.Report(stage, done, s.Questions)
		}
		if err := finish(epoch); err != nil {
			return err
		}
	}
	return nil
}
