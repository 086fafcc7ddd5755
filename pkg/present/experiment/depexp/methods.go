package depexp

import (
	"context"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/joint"
)

// Methods compares the ways to make the dependency parser's trees agree, and
// runs the controls.
var Methods = experiment.Experiment[[]MethodGains]{
	Name: "joint-methods", Title: "Methods and controls, with all paraphrases of a group", Measure: measureMethods, Table: methodsTable,
}

// MethodGains is one method or control. Its shares are percentages of the sentences.
type MethodGains struct {
	Name    string  `json:"name"`
	Control bool    `json:"control"`
	Gains   Gains   `json:"gains"`
	Changed float64 `json:"changed"`
	Optimal float64 `json:"optimal"`
}

// posterPenalty is the single price that did best on the development halves.
const posterPenalty = 0.5

func measureMethods(ctx context.Context, run *experiment.Run) (rows []MethodGains, err error) {
	s, err := newStudy(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	trials := trialsOf(s.test, allPartners)
	strangers := withStrangers(trials, s.test, s.Seed)
	for _, way := range []struct {
		name    string
		options joint.Options
		control []trial
	}{
		{"Hard dual decomposition", joint.Options{Method: joint.Hard}, nil},
		{"Soft, one penalty", joint.Options{Penalty: posterPenalty}, nil},
		{"Soft, learned prices (default)", joint.Options{}, nil},
		{"Pair-finding, least cost", joint.Options{Method: joint.Pairs}, nil},
		{"Pair-finding, learned prices", joint.Options{Method: joint.SoftPairs}, nil},
		{"Control: the sentence itself", joint.Options{KeepAll: true}, withItself(trials)},
		{"Control: random partners", joint.Options{}, strangers},
		{"Control: random, unrelated ones too", joint.Options{KeepAll: true}, strangers},
	} {
		row, chosen := MethodGains{Name: way.name}, trials
		if way.control != nil {
			row.Control, chosen = true, way.control
		}
		run.Settings(way.name, way.options)
		outcomes, err := s.run(ctx, s.with(way.options), chosen)
		if err != nil {
			return nil, err
		}
		if row.Gains, err = s.gains(outcomes); err != nil {
			return nil, err
		}
		row.Changed, row.Optimal = percent(outcomes, func(o outcome) bool { return len(o.Changed()) > 0 }), percent(outcomes, outcome.Optimal)
		run.Examples(way.name+": right arcs gained in each group", gainedArcs(outcomes))
		rows = append(rows, row)
	}
	return rows, nil
}

func methodsTable(r experiment.Result[[]MethodGains]) figure.Table {
	names := setNames(r.Full)
	table := figure.Table{
		Note:    "Gains of the dependency parser. " + significanceNote + " The controls use the default method.",
		Columns: figure.Columns("Method", "Mean gain", names[flights], names[questions], "Changed, %", "Proven optimal, %"),
	}
	for i, row := range r.Numbers {
		if row.Control && !r.Numbers[i-1].Control {
			table.Rows = append(table.Rows, nil)
		}
		g := row.Gains
		gain := func(set int) figure.Cell { return marked(figure.Number(g.Sets[set].Difference.Score, 2), g.Sets[set]) }
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Name), marked(figure.Interval(g.Mean.Difference, 2), g.Mean), gain(flights), gain(questions),
			figure.Number(row.Changed, 0), figure.Number(row.Optimal, 1),
		})
	}
	return table
}
