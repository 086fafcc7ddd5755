package qaexp

import (
	"context"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/parasempre"
)

// study is WebQuestions' training set, split for development, and cut down to the
// questions that some candidate answers at least half well.
type study struct {
	Task
	options parasempre.Options
}

func newStudy(ctx context.Context, run *experiment.Run) (s study, err error) {
	if s.Task, s.options, err = freebaseSettings(ctx, run.Options); err != nil {
		return s, err
	}
	generator, err := canonical.NewGenerator(ctx, s.Base, s.options.Candidates)
	unanswerable := func(q kb.Question) bool {
		var linked link.Question
		var candidates []*canonical.Candidate
		if err == nil {
			linked, err = link.Find(ctx, s.Base, q)
		}
		if err == nil {
			candidates, err = generator.Generate(ctx, linked, nil)
		}
		gold := canonical.KeyOf(q.Answer)
		return !slices.ContainsFunc(candidates, func(c *canonical.Candidate) bool { return c.Denotation().F1(gold) >= 0.5 })
	}
	train, dev := Development(s.Train)
	s.Train, s.Test = slices.DeleteFunc(train, unanswerable), slices.DeleteFunc(dev, unanswerable)
	return s, err
}

const studyNote = "The answerable part of a 30% development split, with no question declined."

// variant is a row of the paper's ablation table.
type variant struct {
	name       string
	similarity parasempre.Similarity
	matrix     parasempre.Matrix
	simple     bool
	published  string
}

var variants = []variant{
	{"all features (default)", parasempre.Learned, parasempre.Full, false, ""},
	{"the paper's features", parasempre.Associations, parasempre.Full, false, ""},
	{"−VSM", parasempre.Associations, parasempre.NoMatrix, false, "40.5"},
	{"−Paraphrase", parasempre.NoSimilarity, parasempre.NoMatrix, false, "21.3"},
	{"SimpleGen", parasempre.Associations, parasempre.Full, true, "40.4"},
	{"−Association: full matrix", parasempre.NoSimilarity, parasempre.Full, false, "35.3"},
	{"−Association: diagonal", parasempre.NoSimilarity, parasempre.Diagonal, false, "30.6"},
	{"−Association: identity", parasempre.NoSimilarity, parasempre.Identity, false, "30.4"},
	{"Jaccard", parasempre.Jaccard, parasempre.NoMatrix, false, "31.3"},
	{"Edit", parasempre.Edit, parasempre.NoMatrix, false, "24.8"},
	{"WDDC06", parasempre.WDDC06, parasempre.NoMatrix, false, "29.8"},
}

func (s study) train(ctx context.Context, v variant) (*parasempre.Model, error) {
	options := s.options
	options.Similarity, options.Matrix, options.Candidates.Simple = v.similarity, v.matrix, v.simple
	return cache.Train(ctx, parasempre.Train, parasempre.Load, parasempre.Data{Store: s.Base, Questions: s.Train}, options)
}

// Ablation repeats the paper's ablation table.
var Ablation = experiment.Experiment[[]Score]{
	Name: "qa-ablation", Title: "What each part of the paraphrase model is worth",
	Measure: measureAblation,
	Table: func(result experiment.Result[[]Score]) figure.Table {
		table := tabulate(result.Numbers, "Average F1", studyNote+" The paper's column is on all its development questions over the whole of Freebase, so only its order compares.")
		table.Columns[2].Best, table.Columns[4].Name = figure.Highest, "Paper"
		return table
	},
}

func measureAblation(ctx context.Context, run *experiment.Run) (scores []Score, err error) {
	s, err := newStudy(ctx, run)
	if err != nil {
		return nil, err
	}
	for _, v := range variants {
		m, err := s.train(ctx, v)
		if err != nil {
			return nil, err
		}
		e, err := evaluate(ctx, m, s.Base, s.Test, true, run.Threads)
		if err != nil {
			return nil, err
		}
		score, err := newScore(run, v.name, e.Each, e.Oracle)
		if err != nil {
			return nil, err
		}
		score.Anchor = v.published
		scores = append(scores, score)
	}
	return scores, nil
}

// Curves draws F1 against epochs and training size.
var Curves = experiment.Experiment[Learning]{
	Name: "qa-curves", Title: "F1 against epochs and training questions", Measure: measureCurves, Figure: drawCurves,
}

// Learning is development F1 as training goes on, and as its data grows.
type Learning struct {
	Epochs, Sizes []Point
	Oracle        float64
}

// Point is a score after X epochs, or from X questions.
type Point struct {
	X  int
	F1 stats.Interval
}

func measureCurves(ctx context.Context, run *experiment.Run) (l Learning, err error) {
	s, err := newStudy(ctx, run)
	if err != nil {
		return l, err
	}
	record := func(points *[]Point, x int, m *parasempre.Model) error {
		e, err := evaluate(ctx, m, s.Base, s.Test, true, run.Threads)
		if err != nil {
			return err
		}
		f1, err := stats.Bootstrap(stats.Values(e.Each), stats.Percent, stats.Options{Seed: run.Seed})
		*points, l.Oracle = append(*points, Point{x, f1}), e.Oracle
		return err
	}
	for _, share := range []int{16, 8, 4, 2, 1} {
		options, size := s.options, len(s.Train)/share
		if share == 1 {
			options.AfterEpoch = func(epoch int, m *parasempre.Model) error { return record(&l.Epochs, epoch, m) }
		}
		m, err := parasempre.Train(ctx, parasempre.Data{Store: s.Base, Questions: s.Train[:size]}, options)
		if err == nil {
			err = record(&l.Sizes, size, m)
		}
		if err != nil {
			return l, err
		}
	}
	return l, nil
}

func drawCurves(result experiment.Result[Learning]) figure.Figure {
	line := func(x figure.Axis, points []Point) figure.Line {
		s := figure.Series{Name: "ParaSempre"}
		for _, p := range points {
			s.X, s.Y, s.Low, s.High = append(s.X, float64(p.X)), append(s.Y, p.F1.Score), append(s.Low, p.F1.Low), append(s.High, p.F1.High)
		}
		return figure.Line{
			X: x, Y: figure.Axis{Label: "Average F₁ (%)", Min: 20, Max: 102}, Series: []figure.Series{s},
			References: []figure.Reference{{Name: "oracle", Value: result.Numbers.Oracle}},
		}
	}
	return figure.Panels{Note: studyNote + " Bands are 95% intervals.", Figures: []figure.Figure{
		line(figure.Axis{Label: "Epochs"}, result.Numbers.Epochs),
		line(figure.Axis{Label: "Answerable training questions", Log: true}, result.Numbers.Sizes),
	}}
}

// Matrices draws the score of each pair of words under the three matrices.
var Matrices = experiment.Experiment[[]WordPairs]{
	Name: "qa-matrices", Title: "Word pairs under a full, a diagonal and an identity matrix", Measure: measureMatrices, Figure: drawMatrices,
}

// WordPairs is vₓᵀ W v꜀ for the words of an utterance (the rows) and of a question.
type WordPairs struct {
	Matrix              parasempre.Matrix
	Utterance, Question []string
	Scores              []experiment.Scores
}

func measureMatrices(ctx context.Context, run *experiment.Run) (all []WordPairs, err error) {
	s, err := newStudy(ctx, run)
	if err != nil {
		return nil, err
	}
	known := func(words ...string) []string {
		return slices.DeleteFunc(words, func(w string) bool { return s.options.Vectors.Vector(w) == nil })
	}
	utterance, question := known("official", "language", "currency", "capital", "birth", "city", "state"), known("people", "speak", "money", "born", "where", "largest", "river")
	for _, v := range variants {
		if v.similarity != parasempre.NoSimilarity || v.matrix == parasempre.NoMatrix {
			continue
		}
		m, err := s.train(ctx, v)
		if err != nil {
			return nil, err
		}
		pairs := WordPairs{Matrix: v.matrix, Utterance: utterance[:min(5, len(utterance))], Question: question[:min(5, len(question))]}
		for _, row := range m.WordScores(pairs.Utterance, pairs.Question) {
			for i, x := range row {
				row[i] = math.Round(10*x) / 10
			}
			pairs.Scores = append(pairs.Scores, row)
		}
		all = append(all, pairs)
	}
	return all, nil
}

func drawMatrices(result experiment.Result[[]WordPairs]) figure.Figure {
	panels := figure.Panels{Note: "Each is trained with no association model. Rows are words of an utterance, and columns of a question."}
	for _, pairs := range result.Numbers {
		heat := figure.HeatMap{Title: string(pairs.Matrix), Rows: pairs.Utterance, Columns: pairs.Question}
		for _, row := range pairs.Scores {
			heat.Values = append(heat.Values, row)
		}
		panels.Figures = append(panels.Figures, heat)
	}
	return panels
}
