package alignexp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/spectral"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/text"
)

// English scores the monolingual aligner with and without each kind of
// evidence, and draws one test pair.
var English = experiment.Experiment[englishNumbers]{
	Name: "align-english", Title: "Aligning English paraphrases",
	Measure: measureEnglish, Table: tabulateEnglish, Figure: drawEnglish,
}

type englishNumbers struct {
	Pairs     int            `json:"pairs"`
	WordNet   bool           `json:"wordnet"` // whether it was there for its one row
	Rows      []englishRow   `json:"rows"`    // the default first
	Example   bitext.Example `json:"example"`
	Posterior align.Matrix   `json:"posterior"`
}

type englishRow struct {
	Name   string         `json:"name"`
	Scores align.Scores   `json:"scores"`
	F1     stats.Interval `json:"f1"`
	P      float64        `json:"p"` // of the difference from the default
}

// Monolingual returns the default aligner, trained as the starter model is but
// on the data that the options choose. It comes from the cache after the first call.
func Monolingual(ctx context.Context, options experiment.Options) (*align.Monolingual, error) {
	corpus, settings, err := loadEnglish(ctx, options)
	if err != nil {
		return nil, err
	}
	return cache.Train(ctx, align.TrainMonolingual, align.LoadMonolingual, corpus.Train, settings)
}

func loadEnglish(ctx context.Context, options experiment.Options) (dataset.Aligned, align.MonolingualOptions, error) {
	corpus, corpusErr := dataset.Edinburgh(ctx, options.Data)
	paraphrases, paraphrasesErr := dataset.PPDBWords(ctx, options.Data)
	vectors, vectorsErr := dataset.GloVe(ctx, options.Data)
	return corpus, align.MonolingualOptions{
		Resources: align.Resources{Paraphrases: paraphrases, Vectors: vectors},
		Seed:      options.Seed, Threads: options.Threads, Progress: options.Progress,
	}, cmp.Or(corpusErr, paraphrasesErr, vectorsErr)
}

type variant struct {
	name   string
	change func(*align.MonolingualOptions)
}

// variants adds a row for WordNet if it is installed and the data is full; to
// read it takes longer than all else on the samples.
func variants(ctx context.Context, run *experiment.Run, train []bitext.Example) ([]variant, error) {
	pairs, err := dataset.Quora(ctx, run.Data, "train")
	if err != nil {
		return nil, err
	}
	var sentences [][]string
	for _, pair := range append(pairs, bitext.Pairs(train)...) {
		sentences = append(sentences, text.FoldAll(pair.Source), text.FoldAll(pair.Target))
	}
	learned, err := spectral.WordVectors(ctx, sentences, spectral.WordOptions{Seed: run.Seed})
	if err != nil {
		return nil, err
	}
	list := []variant{
		{"Default", func(*align.MonolingualOptions) {}},
		{"one round", func(o *align.MonolingualOptions) { o.Rounds = 1 }},
		{"no PPDB", func(o *align.MonolingualOptions) { o.Paraphrases = nil }},
		{"no vectors", func(o *align.MonolingualOptions) { o.Vectors = nil }},
		{"vectors learned by SVD", func(o *align.MonolingualOptions) { o.Vectors = learned }},
		{"no PPDB or vectors", func(o *align.MonolingualOptions) { o.Resources = align.Resources{} }},
		{"no PPDB, vectors or stems", func(o *align.MonolingualOptions) { o.Resources, o.IgnoreStems = align.Resources{}, true }},
		{"no context", func(o *align.MonolingualOptions) { o.IgnoreContext = true }},
	}
	if !run.Data.Full {
		return list, nil
	}
	wordNet, err := lexicon.ReadWordNet(os.DirFS(lexicon.WordNetDir()))
	if errors.Is(err, fs.ErrNotExist) {
		return list, nil
	}
	return slices.Insert(list, 1, variant{"with WordNet", func(o *align.MonolingualOptions) { o.WordNet = wordNet }}), text.InFile(lexicon.WordNetDir(), err)
}

// englishScorer adds rows to the numbers, each compared with the first.
type englishScorer struct {
	englishNumbers
	run   *experiment.Run
	first [][]float64
}

func (s *englishScorer) add(name string, counts []align.Counts) error {
	rows, options := rowsOf(counts), stats.Options{Seed: s.run.Seed}
	if s.first == nil {
		s.first = rows
	}
	f1, intervalErr := stats.Bootstrap(rows, align.MacroF1, options)
	comparison, testErr := stats.Compare(rows, s.first, align.MacroF1, options)
	s.Rows = append(s.Rows, englishRow{name, align.Summarize(counts), f1, comparison.P})
	record(s.run, name, counts)
	return cmp.Or(intervalErr, testErr)
}

func measureEnglish(ctx context.Context, run *experiment.Run) (englishNumbers, error) {
	corpus, defaults, err := loadEnglish(ctx, run.Options)
	if err != nil {
		return englishNumbers{}, err
	}
	list, err := variants(ctx, run, corpus.Train)
	if err != nil {
		return englishNumbers{}, err
	}
	s := englishScorer{englishNumbers: englishNumbers{Pairs: len(corpus.Test)}, run: run}
	for i, variant := range list {
		options := defaults
		variant.change(&options)
		run.Settings(variant.name, options)
		model, err := cache.Train(ctx, align.TrainMonolingual, align.LoadMonolingual, corpus.Train, options)
		if err != nil {
			return englishNumbers{}, err
		}
		if s.WordNet = s.WordNet || options.WordNet != nil; i == 0 {
			example := illustration(corpus.Test)
			s.Example, s.Posterior = example, model.Posterior(example.Pair)
		}
		if err := s.add(variant.name, evaluate(model, corpus.Test)); err != nil {
			return englishNumbers{}, err
		}
	}
	err = s.addBaselines(ctx, corpus)
	return s.englishNumbers, err
}

func (s *englishScorer) addBaselines(ctx context.Context, corpus dataset.Aligned) error {
	model, err := align.Train(ctx, bitext.Pairs(slices.Concat(corpus.Train, corpus.Test)), align.Options{Threads: s.run.Threads})
	if err != nil {
		return err
	}
	if err := s.add("HMM, no gold links", evaluate(model, corpus.Test)); err != nil || !s.run.Data.Full {
		return err
	}
	for _, system := range []string{"GIZA++", "Meteor"} {
		output, err := dataset.EdinburghBaseline(ctx, s.run.Data, system)
		if err != nil {
			return err
		}
		if err := s.add(system, compare(corpus.Test, func(i int) align.Links { return output[i] })); err != nil {
			return err
		}
	}
	return nil
}

// illustration picks the pair with most links between different words, of those that fit a column.
func illustration(examples []bitext.Example) bitext.Example {
	const maxWords = 14
	interest := func(e bitext.Example) (different int) {
		for _, link := range e.Gold.Sure {
			if max(len(e.Source), len(e.Target)) <= maxWords && len(e.Gold.Sure) <= len(e.Source) && e.Source[link.Source] != e.Target[link.Target] {
				different++
			}
		}
		return different
	}
	return slices.MaxFunc(examples, func(a, b bitext.Example) int { return interest(a) - interest(b) })
}

func tabulateEnglish(r experiment.Result[englishNumbers]) figure.Table {
	table := figure.Table{
		Note: fmt.Sprintf("Sure links of %d test pairs. Precision and recall are averaged over pairs, and F1 is taken from the averages, "+
			"with a 95%% bootstrap interval; p is for the difference from the default. ", r.Numbers.Pairs),
		Columns: []figure.Column{{Name: "Aligner"}, {Name: "Precision"}, {Name: "Recall"}, {Name: "F1", Best: figure.Highest}, {Name: "Exact"}, {Name: "p"}},
	}
	if r.Numbers.WordNet {
		table.Note += "Only the row that says so used WordNet."
	} else {
		table.Note += "WordNet was not used."
	}
	for i, row := range r.Numbers.Rows {
		cells := []figure.Cell{
			figure.Text(row.Name), figure.Number(row.Scores.MacroPrecision, 1), figure.Number(row.Scores.MacroRecall, 1),
			figure.Interval(row.F1, 1), figure.Number(row.Scores.Exact, 1),
		}
		if i > 0 {
			cells = append(cells, figure.PValue(row.P))
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

func drawEnglish(r experiment.Result[englishNumbers]) figure.Figure {
	example := r.Numbers.Example
	return figure.Alignment{
		Note:   "Shaded cells are gold links, darker if sure. A square's area is the aligner's confidence.",
		Source: example.Source, Target: example.Target, Sure: example.Gold.Sure, Possible: example.Gold.Possible, Weights: r.Numbers.Posterior,
	}
}
