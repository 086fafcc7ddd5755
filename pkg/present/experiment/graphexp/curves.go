package graphexp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/parasem/parasem/internal/cputime"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// Curves follows F1 on the answerable development questions.
var Curves = experiment.Experiment[CurveSet]{
	Name: "graph-curves", Title: "F1 against epochs, paraphrases and training size", Measure: measureCurves, Figure: drawCurves,
}

// CurveSet is a curve for each of some settings, in each panel.
type CurveSet struct {
	Epochs      []Curve `json:"epochs"`
	Paraphrases []Curve `json:"paraphrases"`
	Size        []Curve `json:"size"`
}

// Curve is F1, out of 100, at some points.
type Curve struct {
	Name string    `json:"name"`
	X    []float64 `json:"x"`
	F1   []float64 `json:"f1"`
}

func (c *Curve) add(x int, outcomes []outcome) {
	c.X, c.F1 = append(c.X, float64(x)), append(c.F1, percent(column(outcomes, f1Of)))
}

func measureCurves(ctx context.Context, run *experiment.Run) (set CurveSet, err error) {
	s, err := Freebase(ctx, run)
	if err != nil {
		return set, err
	}
	learned, tested := s.Split(true)
	marks, err := s.Answerable(ctx, tested)
	if err != nil {
		return set, err
	}
	tested = Where(tested, marks)
	counts, divisors := []int{1, 3}, []int{8, 4, 2}
	if !run.Data.Full {
		counts, divisors = counts[:1], divisors[2:]
	}
	for _, setting := range []Setting{{Strict: true}, {true, paraphrase.PPDB}, {}} {
		options, err := s.Options(ctx, setting.Method)
		if err != nil {
			return set, err
		}
		options.Strict = setting.Strict
		epochs, paraphrases, size := Curve{Name: setting.String()}, Curve{Name: setting.String()}, Curve{Name: setting.String()}
		point := func(c *Curve, x int, questions []kb.Question, options graphparser.Options) error {
			outcomes, err := try(ctx, trial{s.training(questions), options, tested})
			c.add(x, outcomes)
			return err
		}
		watched := options
		watched.AfterEpoch = func(epoch int, m *graphparser.Model) error {
			outcomes, err := analyze(ctx, trial{Training: s.training(learned), Options: options}.on(m), tested, run.Threads)
			epochs.add(epoch, outcomes)
			return err
		}
		_, err = train(ctx, s.training(learned), watched)
		for _, divisor := range append(divisors, 1) {
			err = cmp.Or(err, point(&size, len(learned)/divisor, learned[:len(learned)/divisor], options))
		}
		for _, n := range append(counts, cmp.Or(options.Paraphrases, listLength)) {
			fewer := options
			if setting.Method != "" && n < listLength {
				fewer.Paraphrases = n
			}
			err = cmp.Or(err, point(&paraphrases, n, learned, fewer))
		}
		if err != nil {
			return set, err
		}
		set.Epochs, set.Paraphrases, set.Size = append(set.Epochs, epochs), append(set.Paraphrases, paraphrases), append(set.Size, size)
	}
	return set, nil
}

func drawCurves(r experiment.Result[CurveSet]) figure.Figure {
	panel := func(label string, log bool, curves []Curve) figure.Figure {
		line := figure.Line{X: figure.Axis{Label: label, Log: log}, Y: figure.Axis{Label: "F₁ (%)"}}
		for _, c := range curves {
			line.Series = append(line.Series, figure.Series{Name: c.Name, X: c.X, Y: c.F1})
		}
		for _, x := range curves[0].X {
			line.X.Ticks = append(line.X.Ticks, figure.Tick{Value: x})
		}
		return line
	}
	return figure.Panels{Note: "Answerable development questions, one seed.", Figures: []figure.Figure{
		panel("Epochs", false, r.Numbers.Epochs), panel("Paraphrases", false, r.Numbers.Paraphrases), panel("Training questions", true, r.Numbers.Size),
	}}
}

// Coverage counts the questions that get an ungrounded graph, and times answering.
var Coverage = experiment.Experiment[CoverageNumbers]{
	Name: "graph-coverage", Title: "Coverage and speed of graph matching", Measure: measureCoverage, Table: tabulateCoverage,
}

// CoverageNumbers are over all training and test questions, with the top link as a mention.
type CoverageNumbers struct {
	Questions int     `json:"questions"`
	Parsed    float64 `json:"parsed"`    // percent with a graph from a derivation
	Connected float64 `json:"connected"` // percent in which that joins the mention to the target
	Speeds    []Speed `json:"speed"`
}

// Speed is the CPU time to link, paraphrase, parse and ground a question, with nothing remembered.
type Speed struct {
	Setting
	Paraphrases  float64 `json:"paraphrases"` // of a question, on average
	Milliseconds float64 `json:"milliseconds"`
}

func measureCoverage(ctx context.Context, run *experiment.Run) (n CoverageNumbers, err error) {
	s, err := Freebase(ctx, run)
	if err != nil {
		return n, err
	}
	questions := slices.Concat(s.Train, s.Test)
	n.Questions = len(questions)
	for _, q := range questions {
		g, err := s.Matcher.Ungrounded(q.Text, topMention(q)...)
		if errors.Is(err, ccg.ErrNoParse) {
			continue
		} else if err != nil {
			return n, err
		}
		if n.Parsed += 100 / float64(n.Questions); !slices.ContainsFunc(g.Nodes, graphparser.IsRepair) {
			n.Connected += 100 / float64(n.Questions)
		}
	}
	marks, err := s.Answerable(ctx, s.Test)
	for _, method := range []paraphrase.Method{"", paraphrase.PPDB} {
		var speed Speed
		if err == nil {
			speed, err = s.speed(ctx, method, Where(s.Test, marks))
		}
		n.Speeds = append(n.Speeds, speed)
	}
	return n, err
}

// topMention returns the best of a question's mentions that stand in its words, if any does.
func topMention(q kb.Question) (top []string) {
	words, _ := link.Words(q.Text) // Ungrounded reports the error
	best := 0.0
	for _, m := range q.Mentions {
		if start, end := link.Locate(words, m.Text); start < end && (top == nil || m.Score > best) {
			top, best = []string{m.Text}, m.Score
		}
	}
	return top
}

func (s *Study) speed(ctx context.Context, method paraphrase.Method, questions []kb.Question) (speed Speed, err error) {
	options, err := s.Options(ctx, method)
	if err != nil {
		return speed, err
	}
	m, err := trial{Training: s.training(s.Train), Options: options}.model(ctx)
	if err != nil {
		return speed, err
	}
	var generator paraphrase.Generator
	if speed.Method = method; method != "" {
		l, err := s.listing(ctx, method)
		if err == nil {
			generator, err = l.generator()
		}
		if err != nil {
			return speed, err
		}
	}
	matcher, err := graphparser.NewMatcher(ctx, s.Base, s.grammar.Parser)
	if err != nil {
		return speed, err
	}
	answerer := m.On(matcher, generator)
	took, err := cputime.Of(func() error {
		for _, q := range questions {
			speed.Paraphrases += float64(min(m.Options().Paraphrases, len(s.lists[method][q.Text]))) / float64(len(questions))
			if _, err := answerer.Answer(ctx, q); err != nil {
				return err
			}
		}
		return nil
	})
	speed.Milliseconds = 1000 * took.Seconds() / float64(max(1, len(questions)))
	return speed, err
}

func tabulateCoverage(r experiment.Result[CoverageNumbers]) figure.Table {
	row := func(name string, value float64) []figure.Cell {
		return []figure.Cell{figure.Text(name), figure.Number(value, 1)}
	}
	table := figure.Table{
		Columns: figure.Columns("Measure", "Value"),
		Rows:    [][]figure.Cell{row("Questions with an ungrounded graph, %", r.Numbers.Parsed), row("In which the parse joins the entity to the target, %", r.Numbers.Connected)},
		Note: fmt.Sprintf("Coverage is over %d training and test questions, by CCG parses alone. Times are for the answerable test questions, on one core of %s, and include paraphrasing and parsing.",
			r.Numbers.Questions, r.Hardware.CPU),
	}
	for _, s := range r.Numbers.Speeds {
		table.Rows = append(table.Rows, row(fmt.Sprintf("CPU ms a question, %s (%.1f paraphrases)", s.Name(), s.Paraphrases), s.Milliseconds))
	}
	return table
}
