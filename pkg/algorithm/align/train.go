package align

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/parasem/parasem/internal/parallel"
)

const (
	// batchCells is about how many links a thread takes at a time.
	batchCells = 1 << 15
	// keptCells bounds the cell numbers that are kept between passes, to 256 MB.
	// Later pairs look theirs up again, so memory does not grow with their links.
	keptCells = 64 << 20
	// privateCells is how many of the first cells, which hold the frequent
	// words, each thread counts by itself so as not to contend for them.
	privateCells = 1 << 16
)

// Train learns to align from the pairs alone. A pair with an empty side
// teaches nothing and does no harm.
func Train(ctx context.Context, pairs []Pair, options Options) (*Model, error) {
	var corpus Corpus
	for i, pair := range pairs {
		if err := corpus.Add(pair); err != nil {
			return nil, fmt.Errorf("pair %d: %w", i+1, err)
		}
	}
	return TrainCorpus(ctx, &corpus, options)
}

// TrainCorpus is [Train] for large data. The model shares the corpus's
// vocabulary, so add nothing to the corpus while the model is in use.
func TrainCorpus(ctx context.Context, corpus *Corpus, options Options) (*Model, error) {
	t, err := train(ctx, corpus, options, keptCells)
	if err != nil {
		return nil, err
	}
	return t.Model, nil
}

// TrainAndAlign is [TrainCorpus] and then [Model.Align] for each pair. It is
// faster, since training has looked up the pairs' words already.
func TrainAndAlign(ctx context.Context, corpus *Corpus, options Options) (*Model, []Links, error) {
	t, err := train(ctx, corpus, options, keptCells)
	if err != nil {
		return nil, nil, err
	}
	for i := range t.workers {
		t.workers[i].found = [2]*evidence{}
	}
	links := make([]Links, corpus.Len())
	err = t.inferAll(ctx, t.options.Method, func(w *worker, i int, _ []uint32) { links[i] = t.decode(&w.workspace) })
	if err != nil {
		return nil, nil, err
	}
	return t.Model, links, nil
}

func train(ctx context.Context, corpus *Corpus, options Options, keptCells int) (*trainer, error) {
	options, err := options.resolved()
	if err != nil {
		return nil, err
	}
	model := &Model{
		options: options, checksum: corpus.checksum(), vocabulary: corpus.vocabulary, table: newTable(),
		positions: [2]positions{newPositions(), newPositions()},
	}
	t := &trainer{Model: model, corpus: corpus, batches: corpus.batches(), keptCells: keptCells}
	t.workers = make([]worker, max(min(parallel.Threads(options.Threads), len(t.batches)), 1))
	for i := range t.workers {
		t.workers[i].found = [2]*evidence{{}, {}}
	}
	if err := t.index(ctx); err != nil {
		return nil, err
	}
	if len(model.table.cells) == 1 {
		return nil, errors.New("there is no pair with words on both sides to learn from")
	}
	if !options.IgnoreSpelling {
		t.alike = model.spelledAlike()
		t.favourAlike()
	}
	schedule := options.schedule()
	for pass, method := range schedule {
		options.Progress.Report("aligning", pass, len(schedule))
		if err := t.expect(ctx, method); err != nil {
			return nil, err
		}
		if err := t.maximize(ctx, method); err != nil {
			return nil, err
		}
	}
	options.Progress.Report("aligning", len(schedule), len(schedule))
	return t, nil
}

// schedule lists the method of each pass. Model 1 has no poor local optima, so
// it starts the HMM; the diagonal needs no such help.
func (o Options) schedule() []Method {
	var passes []Method
	if o.Method == HMM {
		passes = []Method{IBM1, IBM1, IBM1}
	}
	for range o.Iterations {
		passes = append(passes, o.Method)
	}
	return passes
}

type trainer struct {
	*Model
	corpus    *Corpus
	batches   []batch
	keptCells int
	kept      [][]uint32 // the grids of the first batches, end to end
	alike     []uint32   // the cells of words that are spelled alike
	workers   []worker
}

type worker struct {
	workspace
	private [][2]uint64
}

// batch is a run of pairs.
type batch struct {
	first, end int
	cells      int // in their grids
}

func (c *Corpus) batches() []batch {
	var batches []batch
	for i := range c.Len() {
		if len(batches) == 0 || batches[len(batches)-1].cells >= batchCells {
			batches = append(batches, batch{first: i})
		}
		last := &batches[len(batches)-1]
		last.end, last.cells = i+1, last.cells+gridSize(c.numbers(i))
	}
	return batches
}

// eachPair visits the pairs of a batch that have words on both sides.
func (t *trainer) eachPair(batch int, visit func(i int, source, target []int32)) {
	for i := t.batches[batch].first; i < t.batches[batch].end; i++ {
		if source, target := t.corpus.numbers(i); len(source) > 0 && len(target) > 0 {
			visit(i, source, target)
		}
	}
}

// index makes a cell for every two words that occur together. Most are there
// already, so the threads look up a wave of batches, and one adds what is missing.
func (t *trainer) index(ctx context.Context) error {
	wave, total := make([][]uint32, min(4*len(t.workers), 32)), 0
	for first := 0; first < len(t.batches); first += len(wave) {
		grids := wave[:min(len(wave), len(t.batches)-first)]
		err := parallel.For(ctx, len(t.workers), len(grids), func(_, k int) error {
			ids := make([]uint32, 0, t.batches[first+k].cells)
			t.eachPair(first+k, func(_ int, source, target []int32) { ids = t.table.grid(ids, source, target) })
			grids[k] = ids
			return nil
		})
		if err != nil {
			return err
		}
		for k, ids := range grids {
			if len(t.table.cells)+len(ids) > math.MaxInt32 {
				return errors.New("the corpus has over two billion different pairs of words; align it in parts")
			}
			if total += len(ids); total <= t.keptCells {
				t.kept = append(t.kept, ids)
			}
			t.eachPair(first+k, func(_ int, source, target []int32) {
				t.table.complete(ids, source, target)
				ids = ids[gridSize(source, target):]
			})
		}
	}
	return nil
}

// inferAll lends use the posteriors and the grid of each pair.
func (t *trainer) inferAll(ctx context.Context, method Method, use func(w *worker, i int, ids []uint32)) error {
	return parallel.For(ctx, len(t.workers), len(t.batches), func(id, batch int) error {
		w, offset := &t.workers[id], 0
		t.eachPair(batch, func(i int, source, target []int32) {
			var ids []uint32
			if batch < len(t.kept) {
				ids = t.kept[batch][offset:][:gridSize(source, target)]
				offset += len(ids)
			} else {
				w.ids = t.table.grid(w.ids[:0], source, target)
				ids = w.ids
			}
			t.infer(&w.workspace, method, ids, len(source), len(target))
			use(w, i, ids)
		})
		return nil
	})
}

// expect adds every pair's posteriors to the counts of its cells.
func (t *trainer) expect(ctx context.Context, method Method) error {
	return t.inferAll(ctx, method, func(w *worker, _ int, ids []uint32) {
		if len(t.workers) > 1 && w.private == nil {
			w.private = make([][2]uint64, min(privateCells, len(t.table.cells)))
		}
		if t.options.Training == Agreement {
			w.agree()
		}
		t.count(w, ids)
	})
}

// agree replaces each link's two posteriors by their product.
func (w *workspace) agree() {
	forward, reverse := &w.sheets[forwards], &w.sheets[backwards]
	for i := range reverse.rows {
		row := reverse.row(i)[1:]
		for j := range row {
			other := &forward.values[j*(forward.givers+1)+i+1]
			row[j] *= *other
			*other = row[j]
		}
	}
}

func (t *trainer) count(w *worker, ids []uint32) {
	cells := t.table.cells
	for _, direction := range t.directions() {
		s := &w.sheets[direction]
		rowStep, giverStep := s.steps(direction)
		for j := range s.rows {
			at := (j + 1) * rowStep
			for i, posterior := range s.row(j) {
				switch id, amount := ids[at+i*giverStep], fixed(posterior); {
				case w.private == nil:
					cells[id].count[direction&1] += amount
				case int(id) < len(w.private):
					w.private[id][direction&1] += amount
				case amount > 0:
					atomic.AddUint64(&cells[id].count[direction&1], amount)
				}
			}
		}
	}
}

// maximize turns the counts into parameters, and clears them.
func (t *trainer) maximize(ctx context.Context, method Method) error {
	cells := t.table.cells
	for _, direction := range t.directions() {
		var found evidence
		for i := range t.workers {
			w := &t.workers[i]
			found.add(w.found[direction])
			*w.found[direction] = evidence{}
			for id := range w.private {
				cells[id].count[direction] += w.private[id][direction]
				w.private[id][direction] = 0
			}
		}
		t.positions[direction].update(method, &found)
		for _, id := range t.alike {
			cells[id].count[direction] += fixed(alikeCount)
		}
		if err := t.normalize(ctx, direction); err != nil {
			return err
		}
	}
	return nil
}

func (t *trainer) normalize(ctx context.Context, direction flow) error {
	const chunk = 1 << 16
	cells, sparsity := t.table.cells[1:], t.options.Sparsity
	weigh := func(count float64) float64 {
		if sparsity > 0 {
			return expDigamma(count)
		}
		return count
	}
	totals := make([]float64, t.vocabulary[direction].Len())
	for i := range cells {
		if c := &cells[i]; c.words[1-direction] != 0 {
			totals[c.words[direction]] += float64(int64(c.count[direction]))/fixedOne + sparsity
		}
	}
	for word, total := range totals {
		totals[word] = 1 / max(weigh(total), minProb)
	}
	return parallel.For(ctx, len(t.workers), (len(cells)+chunk-1)/chunk, func(_, part int) error {
		for i := part * chunk; i < min((part+1)*chunk, len(cells)); i++ {
			c := &cells[i]
			prob := weigh(float64(int64(c.count[direction]))/fixedOne+sparsity) * totals[c.words[direction]]
			c.prob[direction], c.count[direction] = float32(min(max(prob, minProb), 1)), 0
		}
		return nil
	})
}

// expDigamma returns exp(ψ(x)) to six digits, with at most one exponential:
// ψ(x) = ψ(x+3) - 1/x - 1/(x+1) - 1/(x+2), and a series serves from 3 up.
func expDigamma(x float64) float64 {
	factor := 1.0
	switch {
	case x < 0.02: // the result is below 1e-21
		return 0
	case x < 3:
		factor = math.Exp(-(3*x*x + 6*x + 2) / (x * (x + 1) * (x + 2)))
		x += 3
	}
	inverse := 1 / (x - 0.5)
	square := inverse * inverse
	return factor * (x - 0.5 + inverse*(1.0/24-square*(37.0/5760-square*10313.0/2903040)))
}
