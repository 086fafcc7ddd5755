package scfg

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/parasem/parasem/pkg/algorithm/forest"
	"github.com/parasem/parasem/pkg/algorithm/linear"
)

const (
	batchSize = 8
	// averagedEpochs is how many of the last epochs' weights are averaged.
	averagedEpochs = 2
	// settledLikelihood is that above which an example is parsed ever less often.
	settledLikelihood = 0.99
	// These scale the gradient of a sentence that should get no form, since most
	// of its rules are right all the same.
	underivableWeight, spoiledWeight = 0.2, 0.25
	// negligible is the expected count below which an edge adds nothing to a gradient.
	negligible = 3e-3
)

// initialWeights are roughly those of a generative model with type checks, which
// is all that a small corpus can afford.
func initialWeights() *linear.Weights {
	var w linear.Weights
	for t, weight := range [denseTemplates]float64{
		meaningGivenWords: 0.5, wordsGivenMeaning: 0.3, lexicalSymbols: 0.3, ruleFrequency: 0.1, languageModel: 0.1, ruleUsed: 0.5,
		unseenPair: -1, pairShortfall: 0.5, namePairShortfall: 0.5, namePairExcess: 0.3,
		symbolVeto: 0.3, symbolDemand: 0.3, symbolEvidence: 0.1, skipOdds: 1,
		guessedName: -1, unlistedName: -6, wholeSentence: 5,
		otherWord: -0.9, unlikeness: -1, otherBeginning: -1, synonym: 0.3, lookalike: 0.4, familiarWord: -0.3,
	} {
		w.Set(template(t).key(), weight/denseScale)
	}
	w.Set(abstention.keyOf(0, abstainAlways), -4)
	w.Set(abstention.keyOf(0, abstainByLength), -2)
	w.Set(abstention.keyOf(0, abstainByUnknownWords), 0.7)
	return &w
}

// tuneByGradient maximizes the likelihood of each example's form, summed over
// its derivations, by AdaGrad. Where the other examples' rules cannot derive the
// form, the right output is none, and so the model learns when to abstain.
func (t *trainer) tuneByGradient(ctx context.Context) error {
	optimizer := linear.NewAdaGrad(initialWeights(), linear.AdaGradOptions{Rate: 0.2, Damping: 0.3})
	if t.options.Epochs == NoEpochs {
		t.model.weights = initialWeights()
		return nil
	}
	var mean linear.Weights
	random := rand.New(rand.NewPCG(t.options.Seed, math.MaxUint64))
	for epoch := range t.options.Epochs {
		order := slices.DeleteFunc(slices.Clone(t.examples), func(e *example) bool { return e.restsUntil > epoch || e.isParaphrase() })
		random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		done := (epoch+1)*len(t.examples) - len(order)
		for batch := range slices.Chunk(order, batchSize) {
			err := optimizer.Batch(ctx, t.options.Threads, len(batch), func(worker, i int, gradient *linear.Vector) error {
				d := t.decoders[worker]
				d.use(optimizer.Weights(), true)
				d.learn(batch[i], epoch, gradient)
				return nil
			})
			if err != nil {
				return err
			}
			done += len(batch)
			t.options.Progress.Report("tuning weights", done, t.options.Epochs*len(t.examples))
		}
		if epoch >= t.options.Epochs-averagedEpochs {
			for key, w := range optimizer.Weights().All() {
				mean.Add(key, w/float64(min(averagedEpochs, t.options.Epochs)))
			}
		}
	}
	t.model.weights = mean.Compact(linear.Compaction{MinWeight: 1e-3})
	return nil
}

// learn appends the gradient of one epoch's look at an example. Two times in three
// its whole family is held out, and one time in four it is spoiled.
func (d *decoder) learn(e *example, epoch int, gradient *linear.Vector) {
	random := rand.New(rand.NewPCG(d.model.options.Seed+uint64(epoch+1)<<32, uint64(e.index)))
	words, withFamily := e.written, random.IntN(3) > 0
	if random.IntN(4) == 0 {
		if spoiled, meaningless := d.spoil(e, random); meaningless {
			d.holdAs(e, withFamily, spoiled)
			d.gradient(nil, spoiledWeight, gradient)
		} else {
			words = spoiled
		}
	}
	d.holdAs(e, withFamily, words)
	if d.gradient(e.gold, underivableWeight, gradient) > settledLikelihood {
		e.restsUntil = 2*epoch + 3
	}
}

// gradient appends that of the gold form's negative log likelihood, and returns the
// likelihood. If the form is nil or cannot be derived, it appends that of giving
// no form instead, times the weight.
func (d *decoder) gradient(gold *goldForm, weight float64, gradient *linear.Vector) (likelihood float64) {
	isGold := func(k candidate) bool { return gold != nil && k.is(gold) }
	d.free.parse(nil)
	list := d.free.candidates()
	var right []candidate
	if gold != nil {
		d.forced.parse(gold)
		if right = d.forced.candidates(); len(right) > 0 {
			list = slices.DeleteFunc(list, isGold)
		}
	}
	free := len(list)
	list = append(list, right...)
	scales := d.probabilities(list) // the last is for giving no form
	if at := slices.IndexFunc(list, isGold); at >= 0 {
		likelihood = scales[at]
		scales[at]--
	} else {
		scales[len(list)]--
		floats.Scale(weight, scales)
	}

	scale := scales[len(list)]
	d.visit = func(_ template, key linear.Key, value float64) { gradient.Add(key, scale*value) }
	defer func() { d.visit = nil }()
	d.abstentionFeatures()
	for i, k := range list {
		if scale = scales[i]; math.Abs(scale) >= negligible {
			d.formFeatures(k.symbols)
		}
	}
	for _, part := range [][2]int{{0, free}, {free, len(list)}} {
		if part[0] == part[1] {
			continue
		}
		c := list[part[0]].chart
		for edge, count := range c.expectedCounts(list[part[0]:part[1]], scales[part[0]:]) {
			if scale = count; math.Abs(scale) >= negligible {
				c.edgeFeatures(forest.Edge(edge))
			}
		}
	}
	return likelihood
}

// expectedCounts sums, by edge, its expected count in each candidate's
// derivations times that candidate's scale.
func (c *chart) expectedCounts(list []candidate, scales []float64) []float64 {
	c.counts = append(c.counts[:0], make([]float64, len(c.edges))...)
	for i, k := range list {
		if math.Abs(scales[i]) >= negligible {
			for edge, p := range c.forest.Posteriors(k.root) {
				c.counts[edge] += scales[i] * p
			}
		}
	}
	return c.counts
}
