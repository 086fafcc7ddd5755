package depexp

import (
	"context"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/system/joint"
)

// OneParaphrase is the poster's table: each sentence has one paraphrase.
var OneParaphrase = experiment.Experiment[[]ParserGains]{
	Name: "joint-one-paraphrase", Title: "Joint parsing with one paraphrase", Measure: measureOne, Table: nineRows,
}

// AllParaphrases is that table when each sentence has the rest of its group.
var AllParaphrases = experiment.Experiment[[]ParserGains]{
	Name: "joint-all-paraphrases", Title: "Joint parsing with all paraphrases of a group", Measure: measureAll, Table: nineRows,
}

// ParserGains is three rows of the table.
type ParserGains struct {
	Parser     string `json:"parser"`
	Method     string `json:"method"`
	Joint      Gains  `json:"joint"`
	Classifier Gains  `json:"classifier"`
}

func measureOne(ctx context.Context, run *experiment.Run) ([]ParserGains, error) {
	return measureParsers(ctx, run, eachPartner)
}

func measureAll(ctx context.Context, run *experiment.Run) ([]ParserGains, error) {
	return measureParsers(ctx, run, allPartners)
}

func measureParsers(ctx context.Context, run *experiment.Run, pair pairing) ([]ParserGains, error) {
	s, err := newStudy(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	phraseParsers, err := s.phraseParsers(ctx)
	if err != nil {
		return nil, err
	}
	rows := []ParserGains{
		{Parser: "Dependency parser", Method: "soft dual decomposition"},
		{Parser: "L-PCFG", Method: "soft pair-finding"},
		{Parser: "L-PCFG, self-trained", Method: "soft pair-finding"},
	}
	for i, parser := range append([]joint.Parser{s.parser}, phraseParsers...) {
		run.Settings(rows[i].Parser, parser.Options)
		outcomes, err := s.run(ctx, parser, trialsOf(s.test, pair))
		if err != nil {
			return nil, err
		}
		if rows[i].Joint, err = s.gains(outcomes); err != nil {
			return nil, err
		}
		run.Examples(rows[i].Parser+": right arcs gained in each group", gainedArcs(outcomes))
		if err := s.classify(ctx, parser, trialsOf(s.dev, pair), outcomes); err != nil {
			return nil, err
		}
		if rows[i].Classifier, err = s.gains(outcomes); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func gainedArcs(outcomes []outcome) []float64 {
	alone, together := counts(outcomes)
	gained := make([]float64, len(alone))
	for g := range gained {
		for set := range sets {
			gained[g] += together[g][2*set] - alone[g][2*set]
		}
	}
	return gained
}

// classify trains a classifier for each set on the development trials, and lets
// it choose the parse of each outcome.
func (s *study) classify(ctx context.Context, parser joint.Parser, dev []trial, outcomes []outcome) error {
	learned, err := s.run(ctx, parser, dev)
	if err != nil {
		return err
	}
	var examples [sets][]joint.Example
	for _, o := range learned {
		examples[o.set] = append(examples[o.set], joint.Example{Result: o.Result, Gold: o.gold})
	}
	var classifiers [sets]*joint.Classifier
	for set := range classifiers {
		if classifiers[set], err = joint.TrainClassifier(ctx, examples[set], joint.ClassifierOptions{Seed: s.Seed}); err != nil {
			return err
		}
	}
	for i, o := range outcomes {
		outcomes[i].Sentence = classifiers[o.set].Choose(o.Result)
	}
	return nil
}

const significanceNote = "LAS as in CoNLL 2018, on the test halves, with predicted tags. Intervals are 95% bootstrap intervals over groups; † marks p < 0.01 against parsing alone."

func marked(cell figure.Cell, g Gain) figure.Cell {
	if g.P < 0.01 {
		return cell.Marked("†")
	}
	return cell
}

// Poster returns the poster's means for RBGParser, BLLIP and self-trained BLLIP:
// alone, jointly, and with the classifier.
func Poster() [][3]float64 {
	return [][3]float64{{81.3, 81.7, 81.6}, {86.1, 86.5, 86.8}, {87.0, 87.1, 87.6}}
}

func nineRows(r experiment.Result[[]ParserGains]) figure.Table {
	poster := Poster()
	names := setNames(r.Full)
	table := figure.Table{
		Note:    significanceNote + " The poster's numbers are for other parsers and data, and one paraphrase. The L-PCFG shares its conversion with the silver trees, which favours it there.",
		Columns: figure.Columns("Parser", "Mean", "Gain", "p", names[flights], names[questions], "Poster's mean"),
	}
	for i, row := range r.Numbers {
		if i > 0 {
			table.Rows = append(table.Rows, nil)
		}
		alone := row.Joint
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Parser), figure.Interval(alone.Mean.Alone, 1), {}, {},
			figure.Number(alone.Sets[flights].Alone.Score, 1), figure.Number(alone.Sets[questions].Alone.Score, 1), figure.Number(poster[i][0], 1),
		})
		for j, g := range []Gains{row.Joint, row.Classifier} {
			score := func(set int) figure.Cell { return marked(figure.Number(g.Sets[set].Joint.Score, 1), g.Sets[set]) }
			table.Rows = append(table.Rows, []figure.Cell{
				figure.Text("+ " + []string{row.Method, "classifier"}[j]), figure.Interval(g.Mean.Joint, 1), marked(figure.Interval(g.Mean.Difference, 2), g.Mean),
				figure.PValue(g.Mean.P), score(flights), score(questions), figure.Number(poster[i][j+1], 1),
			})
		}
	}
	return table
}
