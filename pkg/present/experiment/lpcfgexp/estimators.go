package lpcfgexp

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/parasem/parasem/internal/cputime"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

// comparedStates is the number of states wherever that is held fixed.
const comparedStates = 16

// Trial is one grammar, or ensemble, scored on the development split.
type Trial struct {
	Method     lpcfg.Method `json:"method"`
	States     int          `json:"states"`
	Grammars   int          `json:"grammars"`
	Iterations int          `json:"iterations"`
	Seed       uint64       `json:"seed"`
	F1         float64      `json:"f1"`
	Seconds    float64      `json:"seconds"` // of processor time on one thread, to train it without its tagger
}

// runTrials trains on GUM with each of the settings and one shared tagger, and no network.
func runTrials(ctx context.Context, run *experiment.Run, settings []lpcfg.Options) ([]Trial, error) {
	bank, err := dataset.GUMTrees(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	tags, err := cache.Train(ctx, lpcfg.TrainTagger, tagger.Load, bank.Train, tagger.Options{Seed: run.Seed})
	if err != nil {
		return nil, err
	}
	trials := make([]Trial, len(settings))
	for i, o := range settings {
		o.Seed, o.Tagger, o.NoNetwork, o.Threads = run.Seed+o.Seed, tags, true, run.Threads
		if trials[i], err = cache.Value(ctx, runTrial, trialInput{bank.Train, bank.Dev, o}); err != nil {
			return nil, err
		}
		run.Progress.Report("trying estimators", i+1, len(settings))
	}
	return trials, nil
}

type trialInput struct {
	Train, Dev []*tree.Tree
	Options    lpcfg.Options
}

func runTrial(ctx context.Context, in trialInput) (Trial, error) {
	var parser *lpcfg.Model
	took, err := cputime.Of(func() (err error) {
		alone := in.Options
		alone.Threads = 1
		parser, err = lpcfg.Train(ctx, in.Train, alone)
		return err
	})
	if err != nil {
		return Trial{}, err
	}
	scores, err := parser.Evaluate(ctx, in.Dev, in.Options.Threads)
	o := parser.Options()
	return Trial{o.Method, o.States, o.Grammars, o.Iterations, o.Seed, tree.Total(scores).F1(), took.Seconds()}, err
}

// byMethod returns a curve of F1 for each estimator.
func byMethod(trials []Trial, x func(Trial) float64) (curves []figure.Series) {
	for _, method := range lpcfg.Methods() {
		curve := figure.Series{Name: string(method)}
		for _, t := range trials {
			if t.Method == method {
				curve.X, curve.Y = append(curve.X, x(t)), append(curve.Y, t.F1)
			}
		}
		curves = append(curves, curve)
	}
	return curves
}

func f1Axis() figure.Axis { return figure.Axis{Label: "Development F1"} }

// States shows F1 against the number of states, for one grammar of each estimator.
var States = experiment.Experiment[[]Trial]{
	Name: "lpcfg-states", Title: "F1 against the number of states", Measure: measureStates, Figure: drawStates,
}

func measureStates(ctx context.Context, run *experiment.Run) ([]Trial, error) {
	var settings []lpcfg.Options
	for _, method := range lpcfg.Methods() {
		for states := 1; states <= 32; states *= 2 {
			settings = append(settings, lpcfg.Options{Method: method, States: states, Grammars: 1})
		}
	}
	return runTrials(ctx, run, settings)
}

func drawStates(r experiment.Result[[]Trial]) figure.Figure {
	curves := byMethod(r.Numbers, func(t Trial) float64 { return float64(t.States) })
	x := figure.Axis{Label: "Most states of a label", Log: true}
	for _, states := range curves[0].X {
		x.Ticks = append(x.Ticks, figure.Tick{Value: states})
	}
	return figure.Line{Note: "One grammar, and no network." + gumNote(r.Record), X: x, Y: f1Axis(), Series: curves}
}

// Time shows F1 against training time. EM spends more on iterations, and the
// spectral estimators on ensembles.
var Time = experiment.Experiment[[]Trial]{
	Name: "lpcfg-time", Title: "F1 against training time", Measure: measureTime, Figure: drawTime,
}

func measureTime(ctx context.Context, run *experiment.Run) ([]Trial, error) {
	var settings []lpcfg.Options
	for _, method := range []lpcfg.Method{lpcfg.Moments, lpcfg.Cluster} {
		for _, grammars := range []int{1, 2, 5} {
			settings = append(settings, lpcfg.Options{Method: method, States: comparedStates, Grammars: grammars})
		}
	}
	for _, iterations := range []int{5, 10, 20, 40, 100} {
		settings = append(settings, lpcfg.Options{Method: lpcfg.EM, States: comparedStates, Grammars: 1, Iterations: iterations})
	}
	for _, iterations := range []int{1, 10, 40, 100} {
		settings = append(settings, lpcfg.Options{Method: lpcfg.SpectralEM, States: comparedStates, Grammars: 1, Iterations: iterations})
	}
	return runTrials(ctx, run, settings)
}

func drawTime(r experiment.Result[[]Trial]) figure.Figure {
	return figure.Line{
		Note: fmt.Sprintf("%d states, with no network, and without the tagger's time. EM is one grammar after more and more iterations; moments and cluster are ever larger ensembles.%s",
			comparedStates, gumNote(r.Record)),
		X: figure.Axis{Label: "Training time (CPU seconds)"}, Y: f1Axis(),
		Series: byMethod(r.Numbers, func(t Trial) float64 { return t.Seconds }),
	}
}

// Seeds shows how much each estimator's F1 depends on its random choices.
var Seeds = experiment.Experiment[[]Trial]{
	Name: "lpcfg-seeds", Title: "The spread of F1 over seeds", Measure: measureSeeds, Figure: drawSeeds, Table: seedsTable,
}

func measureSeeds(ctx context.Context, run *experiment.Run) ([]Trial, error) {
	var settings []lpcfg.Options
	for _, method := range lpcfg.Methods() {
		for seed := range uint64(6) {
			settings = append(settings, lpcfg.Options{Method: method, States: comparedStates, Grammars: 1, Seed: seed})
		}
	}
	return runTrials(ctx, run, settings)
}

func seedsNote(r experiment.Record) string {
	return fmt.Sprintf("One grammar of %d states for each seed, and no network.%s", comparedStates, gumNote(r))
}

func drawSeeds(r experiment.Result[[]Trial]) figure.Figure {
	plot := figure.Scatter{Note: seedsNote(r.Record), Y: f1Axis()}
	for i, curve := range byMethod(r.Numbers, func(t Trial) float64 { return t.Seconds }) {
		plot.X.Ticks = append(plot.X.Ticks, figure.Tick{Value: float64(i), Label: curve.Name})
		plot.X.Min, plot.X.Max = -0.5, float64(i)+0.5
		for j, f1 := range curve.Y {
			plot.Points = append(plot.Points, figure.Point{X: float64(i) + 0.06*(float64(j)-float64(len(curve.Y)-1)/2), Y: f1})
		}
	}
	return plot
}

func seedsTable(r experiment.Result[[]Trial]) figure.Table {
	table := figure.Table{Note: seedsNote(r.Record), Columns: figure.Columns("Estimator", "Mean dev F1", "Standard deviation", "Worst", "Best", "CPU seconds")}
	for _, curve := range byMethod(r.Numbers, func(t Trial) float64 { return t.Seconds }) {
		mean, deviation := stat.MeanStdDev(curve.Y, nil)
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(curve.Name), figure.Number(mean, 2), figure.Number(deviation, 2),
			figure.Number(slices.Min(curve.Y), 2), figure.Number(slices.Max(curve.Y), 2), figure.Number(stat.Mean(curve.X, nil), 2),
		})
	}
	return table
}
