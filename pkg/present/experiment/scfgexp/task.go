// Package scfgexp measures the λ-SCFG semantic parser on GeoQuery and Jobs640,
// beside the figures on the slides of Li, Liu and Sun (2013).
package scfgexp

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/experiment/alignexp"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// All returns the package's experiments.
func All() []experiment.Any {
	return []experiment.Any{GeoQuery, Languages, Compositional, OtherCorpora, Ablation, TrainingSize, RuleSize, Rounds, PrecisionRecall, Speed}
}

// Task is a corpus with the settings that it needs, and the ways to split it.
type Task struct {
	Examples []logic.Example
	Base     *kb.Base // nil if only exact forms count
	// Blind keeps the base from the parser, so that it serves only to score.
	Blind   bool
	Options scfg.Options
	Splits  []dataset.Split
}

// Splitter gives the splits of a [Task].
type Splitter func(context.Context, dataset.Source) ([]dataset.Split, error)

// Standard is the split into 600 training and 280 test questions.
func Standard(ctx context.Context, source dataset.Source) ([]dataset.Split, error) {
	split, err := dataset.GeoSplit(ctx, source, "standard")
	return []dataset.Split{split}, err
}

// sampleFolds is how many folds of the sample are run, to keep that run short.
const sampleFolds = 2

func fewerOnSamples(source dataset.Source, folds []dataset.Split, err error) ([]dataset.Split, error) {
	if !source.Full {
		folds = folds[:min(len(folds), sampleFolds)]
	}
	return folds, err
}

// TenFolds is WASP's ten folds of all the questions.
func TenFolds(ctx context.Context, source dataset.Source) ([]dataset.Split, error) {
	folds, err := dataset.GeoFolds(ctx, source)
	return fewerOnSamples(source, folds, err)
}

// Development is ten folds of the training questions, for tuning and for reading
// errors.
func Development(ctx context.Context, source dataset.Source) ([]dataset.Split, error) {
	folds, err := dataset.GeoDevFolds(ctx, source)
	return fewerOnSamples(source, folds, err)
}

// Geography is the English questions with their Prolog forms, the names in the
// knowledge base, and synonyms.
func Geography(ctx context.Context, env experiment.Options, splitter Splitter) (task Task, err error) {
	if task, err = geography(ctx, env, "en", logic.Prolog, splitter); err == nil {
		task.Options.Names = scfg.NamesIn(task.Base)
	}
	return task, err
}

func geography(ctx context.Context, env experiment.Options, language string, notation logic.Notation, splitter Splitter) (task Task, err error) {
	task.Options = scfg.Options{Notation: notation, Tokenized: language != "en", Seed: env.Seed, Threads: env.Threads, Progress: env.Progress}
	if task.Examples, err = dataset.Geo(ctx, env.Data, language, notation); err != nil {
		return task, err
	}
	if task.Base, err = dataset.GeoBase(ctx, env.Data); err != nil {
		return task, err
	}
	if task.Splits, err = splitter(ctx, env.Data); err == nil && language == "en" {
		err = task.addSynonyms(ctx, env)
	}
	return task, err
}

// addSynonyms gives the task those that the command gives an English corpus. A
// model keeps only those of its own training words.
func (t *Task) addSynonyms(ctx context.Context, env experiment.Options) error {
	aligner, err := alignexp.Monolingual(ctx, env)
	if err == nil {
		t.Options.Synonyms = scfg.SynonymsIn(aligner, t.Examples)
	}
	return err
}

// With returns the task under other options.
func (t Task) With(options scfg.Options) Task {
	t.Options = options
	return t
}

// Parser returns the model of one split, from the cache if it is there.
func (t Task) Parser(ctx context.Context, split int) (*scfg.Model, error) {
	return t.parser(ctx, split, cachedTraining)
}

type training func(context.Context, []logic.Example, scfg.Options) (*scfg.Model, error)

func cachedTraining(ctx context.Context, examples []logic.Example, options scfg.Options) (*scfg.Model, error) {
	return cache.Train(ctx, scfg.Train, scfg.Load, examples, options)
}

func (t Task) parser(ctx context.Context, split int, train training) (*scfg.Model, error) {
	examples, err := dataset.Select(t.Examples, t.Splits[split].Train)
	if err != nil {
		return nil, err
	}
	model, err := train(ctx, examples, t.Options)
	if err != nil || t.Blind {
		return model, err
	}
	return model.On(t.Base), nil
}

// Outcomes trains on each split, and joins the outcomes on their test parts.
func (t Task) Outcomes(ctx context.Context) ([]scfg.Outcome, error) {
	return t.outcomes(ctx, cachedTraining)
}

func (t Task) outcomes(ctx context.Context, train training) ([]scfg.Outcome, error) {
	threads, report := t.Options.Threads, t.Options.Progress
	if t.Options.Progress = nil; len(t.Splits) >= parallel.Threads(threads) {
		t.Options.Threads = 1 // whole folds share the cores better than batches do
	}
	parts := make([][]scfg.Outcome, len(t.Splits))
	var lock sync.Mutex
	done := 0
	err := parallel.For(ctx, threads, len(t.Splits), func(_, split int) error {
		model, err := t.parser(ctx, split, train)
		if err != nil {
			return err
		}
		test, err := dataset.Select(t.Examples, t.Splits[split].Test)
		if err != nil {
			return err
		}
		parts[split], err = model.Evaluate(ctx, test, t.Base, t.Options.Threads)
		lock.Lock()
		defer lock.Unlock()
		done++
		report.Report("training parsers", done, len(t.Splits))
		return err
	})
	return slices.Concat(parts...), err
}

// Row is the scores of one setting.
type Row struct {
	Name string `json:"name"`
	scfg.Scores
}

// score measures a task, and records its settings and each example's outcome: 1
// for right, 0 for wrong and NaN for no answer.
func score(ctx context.Context, run *experiment.Run, name string, task Task) (Row, []scfg.Outcome, error) {
	row, outcomes, err := scoreQuietly(ctx, run, name, task)
	marks := make([]float64, len(outcomes))
	for i, o := range outcomes {
		if marks[i] = o.Row()[0]; !o.Answered {
			marks[i] = math.NaN()
		}
	}
	run.Settings(name, task.Options)
	run.Examples(name, marks)
	return row, outcomes, err
}

// scoreQuietly is score for a point on a curve, which keeps the result small.
func scoreQuietly(ctx context.Context, run *experiment.Run, name string, task Task) (Row, []scfg.Outcome, error) {
	outcomes, err := task.Outcomes(ctx)
	if err != nil {
		return Row{}, nil, fmt.Errorf("%s: %w", name, err)
	}
	scores, err := scfg.Score(outcomes, run.Seed)
	return Row{name, scores}, outcomes, err
}

// The two presets.
const (
	paperName   = "parasem, paper's setting"
	defaultName = "parasem, default"
)

// Pair is the scores of both presets on one task.
type Pair struct {
	Name    string      `json:"name"`
	Paper   scfg.Scores `json:"paper"`
	Default scfg.Scores `json:"default"`
}

func scorePair(ctx context.Context, run *experiment.Run, name string, task Task) (Pair, error) {
	paper, _, err := score(ctx, run, name+": "+paperName, task.With(task.Options.AsInPaper()))
	if err != nil {
		return Pair{}, err
	}
	best, _, err := score(ctx, run, name+": "+defaultName, task)
	return Pair{name, paper.Scores, best.Scores}, err
}

const intervalNote = "Brackets are 95% bootstrap intervals over questions."

func published(score float64) figure.Cell { return figure.Number(score, 1).Unranked() }

func scoreColumns(first string) []figure.Column {
	return []figure.Column{{Name: first}, {Name: "Precision"}, {Name: "Recall"}, {Name: "F", Best: figure.Highest}, {Name: "Exact match"}}
}

func scoreCells(name string, s scfg.Scores) []figure.Cell {
	return []figure.Cell{figure.Text(name), figure.Interval(s.Precision, 1), figure.Interval(s.Recall, 1), figure.Interval(s.F, 1), figure.Interval(s.Exact, 1)}
}

// folds says how many folds a result has.
func folds(r experiment.Record) string {
	if r.Full {
		return "ten folds"
	}
	return fmt.Sprint(sampleFolds, " of ten folds")
}

// onOtherData warns that published figures are not of the sample.
func onOtherData(r experiment.Record) string {
	if r.Full {
		return ""
	}
	return " The published figures are on the real GeoQuery, and cannot be compared with ours on the sample."
}
