package lpcfg

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// Method is a way to estimate a grammar.
type Method string

// The estimators.
const (
	// Moments averages projected features (Cohen et al. 2013). Its parameters
	// can be negative, so its grammars parse but cannot be sampled.
	Moments Method = "moments"
	// Cluster groups the projected nodes into states and counts rules (Narayan
	// and Cohen 2015).
	Cluster Method = "cluster"
	// EM is expectation-maximization from random states (Matsuzaki et al. 2005).
	EM Method = "em"
	// SpectralEM is EM that starts from the states of Cluster.
	SpectralEM Method = "spectral-em"
)

// Methods lists the estimators.
func Methods() []Method { return []Method{Moments, Cluster, EM, SpectralEM} }

// The limits of [Options]. A dense rule grows with the cube of the states.
const (
	MaxStates   = 128
	MaxGrammars = 64
)

// Options are the settings of [Train]. The zero value is the most accurate for
// its cost.
type Options struct {
	// Method is the estimator. The default is [SpectralEM].
	Method Method `json:"method"`
	// States is the most states of a label. Its nodes and its singular values
	// may allow fewer. The default is 48, and 16 for Moments and Cluster,
	// whose dense rules overfit with more.
	States int `json:"states"`
	// Grammars is the size of the ensemble. The default is 3 with EM and
	// SpectralEM, and 1 with the methods whose grammars are large.
	Grammars int `json:"grammars"`
	// Iterations is the number of EM steps. The default is 10 for SpectralEM and
	// 40 for EM.
	Iterations int `json:"iterations"`
	// Epochs is the number of passes that train the network. The default is 6,
	// and up to 40 for a small treebank.
	Epochs int `json:"epochs"`
	// NoNetwork gives the papers' parser, as a comparison of estimators needs:
	// grammars alone, from the given trees alone. It trains faster, but parses
	// more slowly and less well.
	NoNetwork bool `json:"no_network"`
	// Features describe the nodes. The default is [SyntacticFeatures].
	Features Features `json:"-"`
	// Tagger, if set, is used in place of one trained on the trees.
	Tagger *tagger.Model `json:"-"`

	Seed     uint64        `json:"seed"`
	Threads  int           `json:"-"` // 0 means every core
	Progress progress.Func `json:"-"`
}

// Check returns an error for settings that cannot be trained with.
func (o Options) Check() error {
	switch {
	case o.Method != "" && !slices.Contains(Methods(), o.Method):
		return fmt.Errorf("there is no method %q; choose from %v", o.Method, Methods())
	case o.States < 0 || o.States > MaxStates:
		return fmt.Errorf("the number of states must be from 1 to %d, not %d", MaxStates, o.States)
	case o.Grammars < 0 || o.Grammars > MaxGrammars:
		return fmt.Errorf("the number of grammars must be from 1 to %d, not %d", MaxGrammars, o.Grammars)
	case min(o.Iterations, o.Epochs) < 0:
		return fmt.Errorf("the number of iterations or epochs cannot be %d", min(o.Iterations, o.Epochs))
	}
	return nil
}

func (o Options) withDefaults() Options {
	defaults := Options{States: 16, Grammars: 1}
	switch o.Method = cmp.Or(o.Method, SpectralEM); o.Method {
	case SpectralEM:
		defaults = Options{States: 48, Grammars: 3, Iterations: cmp.Or(o.Iterations, 10)}
	case EM:
		defaults = Options{States: 48, Grammars: 3, Iterations: cmp.Or(o.Iterations, 40)}
	case Moments, Cluster:
	}
	o.States, o.Grammars, o.Iterations = cmp.Or(o.States, defaults.States), cmp.Or(o.Grammars, defaults.Grammars), defaults.Iterations
	if o.Features == nil {
		o.Features = SyntacticFeatures{}
	}
	o.Threads = parallel.Threads(o.Threads)
	return o
}

// trainer estimates one member of an ensemble.
type trainer struct {
	*treebank
	Options
	views  []views // by label
	member int
	step   func() // reports progress
}

// random returns the member's own stream of the given number.
func (t trainer) random(stream int) *rand.Rand {
	return rand.New(rand.NewPCG(t.Seed, uint64(t.member)<<32|uint64(stream)))
}

// dropout is the noise in the member's features (Narayan and Cohen 2015). Clusters
// gain from much of it, but the method of moments keeps it in its parameters.
func (t trainer) dropout() float64 {
	switch {
	case t.member == 0:
		return 0
	case t.Method == Moments:
		return 0.1
	}
	return 0.5
}

func (t trainer) estimate(ctx context.Context) (*latent, error) {
	defer t.step()
	switch t.Method {
	case Moments:
		return t.byMoments(ctx)
	case Cluster:
		return t.byClusters(ctx)
	case EM:
		return t.byEM(ctx, t.randomStates())
	}
	start, err := t.cluster(ctx)
	if err != nil {
		return nil, err
	}
	return t.byEM(ctx, start)
}

// Train estimates a parser from trees as [tree.Read] gives them: it removes
// traces and function tags itself.
func Train(ctx context.Context, trees []*tree.Tree, options Options) (*Model, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	o := options.withDefaults()
	var clauses []*tree.Tree
	if !o.NoNetwork {
		clauses = allShortClauses(trees)
	}
	bank, err := newTreebank(withRulesOf(clauses, trees))
	if err != nil {
		return nil, err
	}
	words := (len(bank.nodes) + len(bank.tops)) / 2
	if o.Epochs = cmp.Or(o.Epochs, min(max(6, 1_000_000/words), 40)); o.NoNetwork {
		o.Epochs = 0
	}
	var described []views
	if o.Method != EM {
		if described, err = bank.describe(ctx, o); err != nil {
			return nil, err
		}
	}
	step := stepper(o.Progress, o.Grammars*(o.Iterations+1)+1+o.Epochs)
	members, tags := make([]*latent, o.Grammars), o.Tagger
	var network *spanNetwork
	err = parallel.For(ctx, o.Threads, 1+o.Grammars, func(_, job int) (err error) {
		if job > 0 {
			// A member spreads its own work too, so that no core idles at the end.
			members[job-1], err = trainer{bank, o, described, job - 1, step}.estimate(ctx)
			return err
		}
		defer step()
		if tags == nil {
			tags, err = TrainTagger(ctx, trees, tagger.Options{Seed: o.Seed})
		}
		if err == nil && o.Epochs > 0 {
			network, err = bank.trainNetwork(ctx, clauses, o, tags, step)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	m := newModel(bank.backbone, members, tags, Options{Method: o.Method, States: o.States, Grammars: o.Grammars, Iterations: o.Iterations, Epochs: o.Epochs, NoNetwork: o.NoNetwork, Seed: o.Seed})
	m.network = network
	m.data = map[string]string{"trees": model.Checksum(func(w io.Writer) { _ = tree.Write(w, trees) })} // they passed Check
	return m, nil
}

// TrainTagger trains a tagger on the words and tags of trees, for [Options.Tagger].
func TrainTagger(ctx context.Context, trees []*tree.Tree, options tagger.Options) (*tagger.Model, error) {
	sentences := make([]tagger.Sentence, 0, len(trees))
	for _, t := range trees {
		if clean := t.Clean(); clean != nil {
			for _, t := range slices.Insert(shortClauses(clean), 0, clean) {
				sentences = append(sentences, tagger.Sentence{Words: t.Words(), Tags: t.Tags()})
			}
		}
	}
	return tagger.Train(ctx, sentences, options)
}

// stepper returns a function that any goroutine may call to report one more step.
func stepper(report progress.Func, total int) func() {
	var lock sync.Mutex
	done := 0
	return func() {
		lock.Lock()
		defer lock.Unlock()
		done++
		report.Report("training the parser", done, total)
	}
}
