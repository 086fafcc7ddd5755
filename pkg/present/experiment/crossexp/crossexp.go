// Package crossexp measures what no one paper did: each system with the help of
// another. Every result is reported, whether or not it is a gain.
package crossexp

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/experiment/alignexp"
	"github.com/parasem/parasem/pkg/present/experiment/depexp"
	"github.com/parasem/parasem/pkg/present/experiment/dlfexp"
	"github.com/parasem/parasem/pkg/present/experiment/graphexp"
	"github.com/parasem/parasem/pkg/present/experiment/scfgexp"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/qa"
	"github.com/parasem/parasem/pkg/system/reword"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// All returns the package's experiments.
func All() []experiment.Any { return []experiment.Any{Ensemble, Robustness, Augmentation, Joint} }

// pooled returns the default generator, which has seen none of the tests' questions.
func pooled(ctx context.Context, run *experiment.Run) (paraphrase.Generator, error) {
	m, err := graphexp.Paraphraser(ctx, run)
	if err != nil {
		return nil, err
	}
	return m.Generator(paraphrase.GeneratorOptions{Seed: run.Seed})
}

// Augmentation gives the λ-SCFG parser paraphrases: of its training questions, of
// single words, or of a question that it does not answer.
var Augmentation = experiment.Experiment[[]Size]{
	Name: "cross-scfg", Title: "The λ-SCFG parser with generated paraphrases", Measure: measureAugmentation, Table: tabulateAugmentation,
}

// Size is the results with some number of training questions.
type Size struct {
	Questions   int    `json:"questions"`
	Development *Helps `json:"development,omitempty"` // on the other training questions, if there are any
	Test        Helps  `json:"test"`
}

// Helps is the parser's F, and what each use of paraphrases adds to it.
type Helps struct {
	Alone      stats.Interval   `json:"alone"`
	Training   stats.Comparison `json:"training"`
	Synonyms   stats.Comparison `json:"synonyms"`
	Both       stats.Comparison `json:"both"` // training and synonyms
	Retrying   stats.Comparison `json:"retrying"`
	Unanswered float64          `json:"unanswered"` // percent of the questions, alone
}

// tallies holds each question's counts, summed over draws: alone, with paraphrases in
// training, with synonyms, with both, and retrying.
type tallies [ways][][]float64

const ways = 5

func (t *tallies) add(way int, outcomes []scfg.Outcome, place func(i int) int, size int) {
	if t[way] == nil {
		for range size {
			t[way] = append(t[way], make([]float64, 3))
		}
	}
	for i, o := range outcomes {
		for j, count := range o.Row() {
			t[way][place(i)][j] += count
		}
	}
}

func (t *tallies) helps(seed uint64) (h Helps, err error) {
	options, all := stats.Options{Seed: seed}, 0.0
	for _, row := range t[0] {
		h.Unanswered, all = h.Unanswered+100*(row[2]-row[1]), all+row[2]
	}
	h.Unanswered /= all
	h.Alone, err = stats.Bootstrap(t[0], stats.F1, options)
	for i, gain := range []*stats.Comparison{&h.Training, &h.Synonyms, &h.Both, &h.Retrying} {
		if err == nil {
			*gain, err = stats.Compare(t[i+1], t[0], stats.F1, options)
		}
	}
	return h, err
}

// retries is how many paraphrases of an unanswered question are tried.
const retries = 5

// retry replaces each unanswered outcome by that of its first paraphrase that is answered.
func retry(ctx context.Context, m *scfg.Model, task scfgexp.Task, generator paraphrase.Generator, outcomes []scfg.Outcome) ([]scfg.Outcome, error) {
	outcomes = slices.Clone(outcomes)
	for i, o := range outcomes {
		if o.Answered {
			continue
		}
		wordings, err := qa.Augment(ctx, generator, retries, []logic.Example{o.Example}, sentenceOf, 1)
		if err != nil {
			return nil, err
		}
		tried, err := m.Evaluate(ctx, wordings, task.Base, 1)
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(tried, func(o scfg.Outcome) bool { return o.Answered }); at >= 0 {
			outcomes[i] = tried[at]
		}
	}
	return outcomes, nil
}

func sentenceOf(e *logic.Example) *string { return &e.Sentence }

// eachWay returns the outcomes of the tested examples in the order of [tallies].
func eachWay(ctx context.Context, task scfgexp.Task, generator paraphrase.Generator, aligner *align.Monolingual, learned, tested []logic.Example) (outcomes [ways][]scfg.Outcome, err error) {
	augmented, err := qa.Augment(ctx, generator, qa.TrainingParaphrases, learned, sentenceOf, task.Options.Threads)
	if err != nil {
		return outcomes, err
	}
	for way, examples := range [][]logic.Example{learned, augmented, learned, augmented} {
		options := task.Options
		if options.Synonyms = nil; way >= 2 {
			options.Synonyms = scfg.SynonymsIn(aligner, examples)
		}
		m, err := scfg.Train(ctx, examples, options)
		if err != nil {
			return outcomes, err
		}
		m = m.On(task.Base)
		if outcomes[way], err = m.Evaluate(ctx, tested, task.Base, options.Threads); err == nil && way == 0 {
			outcomes[ways-1], err = retry(ctx, m, task, generator, outcomes[0])
		}
		if err != nil {
			return outcomes, err
		}
	}
	return outcomes, nil
}

func measureAugmentation(ctx context.Context, run *experiment.Run) (sizes []Size, err error) {
	task, err := scfgexp.Geography(ctx, run.Options, scfgexp.Standard)
	if err != nil {
		return nil, err
	}
	generator, err := pooled(ctx, run)
	if err != nil {
		return nil, err
	}
	aligner, err := alignexp.Monolingual(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	train, err := dataset.Select(task.Examples, task.Splits[0].Train)
	if err != nil {
		return nil, err
	}
	test, err := dataset.Select(task.Examples, task.Splits[0].Test)
	if err != nil {
		return nil, err
	}
	plan := [][2]int{{40, 5}, {80, 5}, {160, 5}, {320, 2}, {len(train), 1}} // questions, and draws of them
	if !run.Data.Full {
		plan, train, test = [][2]int{{20, 1}}, train[:50], test[:30]
	}
	run.Settings("questions and draws", plan)
	for _, step := range plan {
		n, size := step[0], Size{Questions: step[0]}
		var onTest, onRest tallies
		for draw := range step[1] {
			order := rand.New(rand.NewPCG(run.Seed, uint64(draw))).Perm(len(train))
			shuffled := make([]logic.Example, len(train))
			for i, from := range order {
				shuffled[i] = train[from]
			}
			all, err := eachWay(ctx, task, generator, aligner, shuffled[:n], slices.Concat(test, shuffled[n:]))
			if err != nil {
				return nil, err
			}
			for way, outcomes := range all {
				onTest.add(way, outcomes[:len(test)], func(i int) int { return i }, len(test))
				onRest.add(way, outcomes[len(test):], func(i int) int { return order[n+i] }, len(train))
			}
		}
		if size.Test, err = onTest.helps(run.Seed); err == nil && n < len(train) {
			size.Development = new(Helps)
			*size.Development, err = onRest.helps(run.Seed)
		}
		if sizes = append(sizes, size); err != nil {
			return nil, err
		}
	}
	return sizes, nil
}

func tabulateAugmentation(r experiment.Result[[]Size]) figure.Table {
	table := figure.Table{
		Columns: figure.Columns("Training questions", "F alone", "Gain by training", "p", "By synonyms", "By both", "p", "By both, on development", "Unanswered, %", "By retrying"),
		Note: fmt.Sprintf("Test questions of the standard split, with counts summed over random draws of the training questions; development is the training questions that were not drawn. "+
			"Training adds up to %d pooled paraphrases of each question. Synonyms are PPDB's paraphrases of single words. "+
			"Retrying parses up to %d paraphrases of a question that has no answer. Intervals are 95%%.", qa.TrainingParaphrases, retries),
	}
	gain := func(c stats.Comparison) figure.Cell { return figure.Interval(c.Difference, 1) }
	for _, size := range r.Numbers {
		h, development := size.Test, figure.Cell{}
		if size.Development != nil {
			development = gain(size.Development.Both)
		}
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Int(size.Questions), figure.Interval(h.Alone, 1), gain(h.Training), figure.PValue(h.Training.P), gain(h.Synonyms),
			gain(h.Both), figure.PValue(h.Both.P), development, figure.Number(h.Unanswered, 1), gain(h.Retrying),
		})
	}
	return table
}

// Joint parses with generated paraphrases in place of people's.
var Joint = experiment.Experiment[[]Source]{
	Name: "cross-joint", Title: "Joint dependency parsing with generated paraphrases", Measure: measureJoint, Table: tabulateJoint,
}

// Source is the gains from one source of paraphrases.
type Source struct {
	Name string `json:"name"`
	depexp.SourceGains
}

const jointParaphrases = 3

func measureJoint(ctx context.Context, run *experiment.Run) (sources []Source, err error) {
	generator, err := pooled(ctx, run)
	if err != nil {
		return nil, err
	}
	grammar, err := dlfexp.Grammar(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	gains, err := depexp.CompareSources(ctx, run.Options, []paraphrase.Generator{nil, generator, reword.Generator{Model: grammar, Tokenized: true}}, jointParaphrases)
	for i, g := range gains {
		sources = append(sources, Source{[]string{"People", "POOLED", "DLF"}[i], g})
	}
	return sources, err
}

func tabulateJoint(r experiment.Result[[]Source]) figure.Table {
	names := depexp.SetNames(r.Full)
	table := figure.Table{
		Columns: figure.Columns("Paraphrases", "Sentences with one, %", "Mean gain", "p", names[0], names[1], "Mean gain on development"),
		Note: fmt.Sprintf("Gains in LAS of the dependency parser, by soft dual decomposition with up to %d paraphrases, on the test halves. "+
			"Its prices were learned from people's paraphrases in the development halves. Intervals are 95%%, over groups.", jointParaphrases),
	}
	for _, s := range r.Numbers {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(s.Name), figure.Number(s.Covered, 0), figure.Interval(s.Test.Mean.Difference, 2), figure.PValue(s.Test.Mean.P),
			figure.Number(s.Test.Sets[0].Difference.Score, 2), figure.Number(s.Test.Sets[1].Difference.Score, 2), figure.Interval(s.Development.Mean.Difference, 2),
		})
	}
	return table
}
