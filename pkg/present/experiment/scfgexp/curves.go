package scfgexp

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// Curve is F against some setting.
type Curve struct {
	Name string           `json:"name"`
	X    []int            `json:"x"`
	F    []stats.Interval `json:"f"`
}

// TrainingSize is F against the number of training questions.
var TrainingSize = experiment.Experiment[[]Curve]{
	Name: "scfg-training-size", Title: "F against the number of training questions",
	Measure: measureTrainingSize, Figure: drawTrainingSize,
}

// RuleSize is F against the most minimal rules in a composed one.
var RuleSize = experiment.Experiment[[]Curve]{
	Name: "scfg-rule-size", Title: "F against the size of composed rules",
	Measure: measureRuleSize, Figure: drawRuleSize,
}

// Rounds is F against the rounds of MERT, and of the default's tuning.
var Rounds = experiment.Experiment[[]Curve]{
	Name: "scfg-rounds", Title: "F against the rounds of tuning",
	Measure: measureRounds, Figure: drawRounds,
}

// sweep scores the paper's setting at each of one list of values, and the default
// at each of another.
func sweep(ctx context.Context, run *experiment.Run, task Task, paper, best []int, set func(*Task, int)) ([]Curve, error) {
	curves := []Curve{{Name: paperName, X: paper}, {Name: defaultName, X: best}}
	for i, preset := range []Task{task.With(task.Options.AsInPaper()), task} {
		run.Settings(curves[i].Name, preset.Options)
		for _, x := range curves[i].X {
			point := preset
			set(&point, x)
			row, _, err := scoreQuietly(ctx, run, fmt.Sprint(curves[i].Name, " at ", x), point)
			if err != nil {
				return nil, err
			}
			curves[i].F = append(curves[i].F, row.F)
		}
	}
	return curves, nil
}

func measureTrainingSize(ctx context.Context, run *experiment.Run) ([]Curve, error) {
	task, err := Geography(ctx, run.Options, TenFolds)
	if err != nil {
		return nil, err
	}
	var sizes []int
	all := len(task.Splits[0].Train)
	for size := 10; size < all*3/4; size *= 2 {
		sizes = append(sizes, size)
	}
	sizes = append(sizes, all)
	return sweep(ctx, run, task, sizes, sizes, func(t *Task, size int) {
		t.Splits = slices.Clone(t.Splits)
		for i, split := range t.Splits {
			t.Splits[i].Train = split.Train[:min(size, len(split.Train))]
		}
	})
}

func measureRuleSize(ctx context.Context, run *experiment.Run) ([]Curve, error) {
	task, err := Geography(ctx, run.Options, Development)
	if err != nil {
		return nil, err
	}
	return sweep(ctx, run, task, []int{1, 2, 3, 4, 6}, []int{1, 2, 3, 4}, func(t *Task, size int) { t.Options.RuleSize = size })
}

func measureRounds(ctx context.Context, run *experiment.Run) ([]Curve, error) {
	task, err := Geography(ctx, run.Options, Development)
	if err != nil {
		return nil, err
	}
	return sweep(ctx, run, task, []int{0, 1, 2, 3, 4, 6}, []int{0, 1, 2, 3, 6}, func(t *Task, rounds int) { t.Options.Epochs = cmp.Or(rounds, scfg.NoEpochs) })
}

func drawCurves(curves []Curve, x figure.Axis, note string) figure.Line {
	chart := figure.Line{X: x, Y: figure.Axis{Label: "F"}, Note: note + " Bands are 95% bootstrap intervals."}
	for _, at := range curves[0].X {
		chart.X.Ticks = append(chart.X.Ticks, figure.Tick{Value: float64(at)})
	}
	for _, curve := range slices.Backward(curves) {
		s := figure.Series{Name: curve.Name}
		for i, f := range curve.F {
			s.X, s.Y, s.Low, s.High = append(s.X, float64(curve.X[i])), append(s.Y, f.Score), append(s.Low, f.Low), append(s.High, f.High)
		}
		chart.Series = append(chart.Series, s)
	}
	return chart
}

func drawTrainingSize(r experiment.Result[[]Curve]) figure.Figure {
	chart := drawCurves(r.Numbers, figure.Axis{Label: "Training questions", Log: true}, "Prolog forms, on "+folds(r.Record)+" of all the questions.")
	if r.Full {
		chart.References = []figure.Reference{{Name: "Li et al., 792 questions", Value: paperF}}
	}
	return chart
}

func developmentNote(r experiment.Record) string {
	return "Prolog forms, on " + folds(r) + " of the training questions."
}

func drawRuleSize(r experiment.Result[[]Curve]) figure.Figure {
	return drawCurves(r.Numbers, figure.Axis{Label: "Minimal rules in a composed rule, at most"}, developmentNote(r.Record))
}

func drawRounds(r experiment.Result[[]Curve]) figure.Figure {
	return drawCurves(r.Numbers, figure.Axis{Label: "Rounds of MERT, or of AdaGrad for the default"}, developmentNote(r.Record))
}
