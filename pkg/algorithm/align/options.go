package align

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/progress"
)

// Method is a model of where a word's partner stands.
type Method string

// The methods, simplest first.
const (
	IBM1 Method = "ibm1"
	IBM2 Method = "ibm2"
	HMM  Method = "hmm"
)

// Training says which directions are learned, and whether together.
type Training string

// The kinds of training.
const (
	Agreement   Training = "agreement"   // both; a link counts as far as both believe in it
	Independent Training = "independent" // both, each on its own
	ForwardOnly Training = "forward"     // each target word comes from at most one source word
	ReverseOnly Training = "reverse"     // each source word comes from at most one target word
)

// flow says which side generates the other.
type flow int

// The two directions. Either way, a [Link] has the source first.
const (
	forwards flow = iota
	backwards
)

// Options configures [Train]. The zero value is an HMM trained by agreement.
// Training draws no random numbers, so there is no seed.
type Options struct {
	Method     Method
	Training   Training
	Iterations int // of the method itself, after model 1 has started it; 0 means 5
	// NullProb is the chance that a word has no partner; 0 means 0.2.
	NullProb float64
	// Sparsity, if positive, is the α of a Dirichlet prior on each word's
	// translations, which are then estimated by variational Bayes.
	Sparsity       float64
	IgnoreSpelling bool // give words that are spelled alike no head start
	// Heuristic makes [Model.Align] merge each direction's best links. If it is
	// empty, Align keeps the links whose posterior reaches Threshold.
	Heuristic Heuristic
	Threshold float64 // 0 means 0.5

	Threads  int           `json:"-"` // 0 means every core; the result is the same
	Progress progress.Func `json:"-"`
}

func (o Options) resolved() (Options, error) {
	o.Method = cmp.Or(Method(strings.ToLower(string(o.Method))), HMM)
	o.Training = cmp.Or(o.Training, Agreement)
	o.Iterations = cmp.Or(o.Iterations, 5)
	o.NullProb = cmp.Or(o.NullProb, 0.2)
	o.Threshold = cmp.Or(o.Threshold, 0.5)
	switch {
	case o.Iterations < 0:
		return o, fmt.Errorf("the number of iterations is %d, and must be positive", o.Iterations)
	case !(o.NullProb > 0 && o.NullProb < 1):
		return o, fmt.Errorf("the null probability is %v, and must lie between 0 and 1", o.NullProb)
	case !(o.Sparsity >= 0 && o.Sparsity <= 1):
		return o, fmt.Errorf("the sparsity is %v, and must lie between 0 and 1", o.Sparsity)
	case o.Heuristic != "" && len(o.Training.directions()) == 1:
		return o, errors.New("a heuristic merges two directions, and only one is trained")
	}
	return o, cmp.Or(
		checkThreshold(o.Threshold),
		oneOf("method", o.Method, IBM1, IBM2, HMM),
		oneOf("training", o.Training, Agreement, Independent, ForwardOnly, ReverseOnly),
		cmp.Or(o.Heuristic, Intersect).check(),
	)
}

func checkThreshold(threshold float64) error {
	if threshold > 0 && threshold <= 1 {
		return nil
	}
	return fmt.Errorf("the threshold is %v, and must lie between 0 and 1", threshold)
}

// Check reports a setting that [Train] would refuse.
func (o Options) Check() error {
	_, err := o.resolved()
	return err
}

func (t Training) directions() []flow {
	switch t {
	case ForwardOnly:
		return []flow{forwards}
	case ReverseOnly:
		return []flow{backwards}
	}
	return []flow{forwards, backwards}
}

func oneOf[T ~string](what string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", what, value, strings.Join(names, ", "))
}
