package parasempre

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/phrase"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// Matrix is the shape of W in the vector-space model.
type Matrix string

// The shapes. The zero value is Full.
const (
	Full     Matrix = "full"
	Diagonal Matrix = "diagonal"
	Identity Matrix = "identity" // times one weight
	NoMatrix Matrix = "none"
)

// Similarity is how a question is compared with an utterance, apart from vectors.
type Similarity string

// The models of paraphrase. The zero value is Learned.
const (
	Learned      Similarity = "learned"     // Associations, with co-occurrence, roles and word order
	Associations Similarity = "association" // the paper's
	Jaccard      Similarity = "jaccard"     // of the two sets of words
	Edit         Similarity = "edit"        // distance in words
	WDDC06       Similarity = "wddc06"      // the features of Wan et al. (2006) that need no parser
	NoSimilarity Similarity = "none"
)

// Resources are what is known of words beforehand. Each may be nil. A model keeps
// what it needs of them.
type Resources struct {
	Vectors *lexicon.Vectors // without them there is no vector-space model
	WordNet *lexicon.WordNet // for synonyms and derivations
	Phrases *phrase.Table    // of paraphrases, in lower case
	Tagger  *tagger.Model    // without one, a word's tag is told from its spelling
}

// Options are the settings of [Train] and [TrainRanker].
type Options struct {
	Candidates canonical.Options
	Similarity Similarity
	Matrix     Matrix
	Resources  `json:"-"`

	Epochs int     // the default is 4, or up to 20 for few examples
	L1     float64 // the default is 0.01, and a negative one is none
	// Noise is the share of a right candidate's credit that a wrong one gets, so that
	// an answer reached by chance is not fitted at any cost. The default is
	// [WeakNoise] under template search, and otherwise 0. A negative one is none.
	Noise float64

	Seed     uint64
	Threads  int           `json:"-"` // 0 means every core; the result is the same
	Progress progress.Func `json:"-"`
	// AfterEpoch, if set, may try the model, which later epochs go on to change.
	AfterEpoch func(epoch int, m *Model) error `json:"-"`
}

// WeakNoise is the [Options.Noise] that suits rewards found from answers.
const WeakNoise = 0.02

// maxFullDimensions keeps a full matrix under 100,000 weights.
const maxFullDimensions = 300

// Check returns an error for settings that training would refuse.
func (o Options) Check() error {
	similarities, matrices := []Similarity{Learned, Associations, Jaccard, Edit, WDDC06, NoSimilarity}, []Matrix{Full, Diagonal, Identity, NoMatrix}
	switch {
	case o.Similarity != "" && !slices.Contains(similarities, o.Similarity):
		return fmt.Errorf("the similarity must be one of %v, not %q", similarities, o.Similarity)
	case o.Matrix != "" && !slices.Contains(matrices, o.Matrix):
		return fmt.Errorf("the matrix must be one of %v, not %q", matrices, o.Matrix)
	case o.Matrix != "" && o.Matrix != NoMatrix && o.Vectors == nil:
		return fmt.Errorf("a %s matrix needs word vectors", o.Matrix)
	case cmp.Or(o.Matrix, Full) == Full && o.Vectors != nil && o.Vectors.Dimensions() > maxFullDimensions:
		return fmt.Errorf("a full matrix takes vectors of up to %d dimensions; choose a diagonal one", maxFullDimensions)
	case o.Epochs < 0 || math.IsNaN(o.L1) || math.IsInf(o.L1, 0):
		return errors.New("the epochs must be positive, and the penalty finite")
	case o.Noise >= 0.25 || math.IsNaN(o.Noise) || math.IsInf(o.Noise, 0):
		return errors.New("the noise must be under 0.25")
	}
	return o.Candidates.Check()
}

func (o Options) withDefaults(examples int) Options {
	if o.Vectors == nil {
		o.Matrix = NoMatrix
	}
	o.Similarity, o.Matrix = cmp.Or(o.Similarity, Learned), cmp.Or(o.Matrix, Full)
	const leastSteps = 100
	epochs := min(20, max(4, leastSteps*batchSize/max(1, examples)))
	o.Epochs, o.L1 = cmp.Or(o.Epochs, epochs), cmp.Or(o.L1, 0.01)
	return o
}

func (o Options) associates() bool { return o.Similarity == Learned || o.Similarity == Associations }
