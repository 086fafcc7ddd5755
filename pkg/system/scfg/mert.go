package scfg

import (
	"context"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/stats"
)

// forbidden is the weight of a feature that no parse may have.
const forbidden = -1e6

// tuneByMERT parses each example with the rules of the others, pools the best
// derivation of each form over the rounds, and sets the weights that give the
// pool its highest F by exact match.
func (t *trainer) tuneByMERT(ctx context.Context) error {
	tuned := []template{meaningGivenWords, lexicalWords, lexicalSymbols, languageModel, ruleUsed}
	point := []float64{1, 0.5, 0.5, 0.5, -0.5}
	if !t.options.NoTypeChecks {
		tuned, point = append(tuned, unseenPair), append(point, -2)
	}
	// These stand for what the paper's decoder would never or always do.
	weights := new(linear.Weights)
	weights.Set(guessedName.key(), -1)
	weights.Set(unlistedName.key(), -100)
	weights.Set(contentSkipped.key(), forbidden)
	weights.Set(wholeSentence.key(), 5)
	set := func() {
		for i, feature := range tuned {
			weights.Set(feature.key(), point[i])
		}
	}
	pools := make([][]linear.Candidate, len(t.examples))
	for round := range t.options.Epochs {
		set()
		err := parallel.For(ctx, t.options.Threads, len(t.examples), func(worker, i int) error {
			d := t.decoders[worker]
			d.use(weights, false)
			d.hold(t.examples[i], false)
			pools[i] = d.pool(pools[i], tuned)
			return nil
		})
		if err != nil {
			return err
		}
		options := linear.MERTOptions{Restarts: -1, Seed: t.options.Seed + uint64(round), Threads: t.options.Threads}
		if point, _, err = linear.MERT(ctx, pools, point, stats.F1, options); err != nil {
			return err
		}
		t.options.Progress.Report("tuning weights", round+1, t.options.Epochs)
	}
	set()
	t.model.weights = weights
	return nil
}

// pool adds the held example's candidates that are new to its pool.
func (d *decoder) pool(pool []linear.Candidate, tuned []template) []linear.Candidate {
	d.free.parse(nil)
	list := d.free.candidates()
	if len(list) == 0 && len(pool) == 0 {
		return []linear.Candidate{{Features: make([]float64, len(tuned)), Statistics: []float64{0, 0, 1}}}
	}
	if len(list) > 0 && len(pool) == 1 && pool[0].Statistics[1] == 0 {
		pool = nil
	}
	defer func() { d.visit = nil }()
	for _, k := range list {
		entry := linear.Candidate{Features: make([]float64, len(tuned)), Statistics: []float64{0, 1, 1}}
		if k.is(d.example.gold) {
			entry.Statistics[0] = 1
		}
		d.visit = func(feature template, _ linear.Key, value float64) {
			if at := slices.Index(tuned, feature); at >= 0 {
				entry.Features[at] += value
			}
		}
		d.formFeatures(k.symbols)
		for _, edge := range k.chart.forest.Best(k.root).AppendEdges(nil) {
			k.chart.edgeFeatures(edge)
		}
		if !slices.ContainsFunc(pool, func(old linear.Candidate) bool { return slices.Equal(old.Features, entry.Features) }) {
			pool = append(pool, entry)
		}
	}
	return pool
}
