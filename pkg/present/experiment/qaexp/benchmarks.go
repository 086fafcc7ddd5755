package qaexp

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/parasem/parasem/internal/cputime"
	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/qa"
)

// WebQuestions answers the test questions from FB15k, with two entity linkers.
var WebQuestions = experiment.Experiment[Timed]{
	Name: "qa-webquestions", Title: "Answering questions from a part of Freebase",
	Measure: measureWebQuestions,
	Table: func(result experiment.Result[Timed]) figure.Table {
		return tabulate(result.Numbers.Scores, "Average F1", fmt.Sprintf(
			"Test questions. The oracle takes the best candidate for each. With the given links, training takes %.1f s of CPU, and answering %.0f questions takes one; "+
				"%.1f%% are declined, and guessing at those gives F1 %.1f.",
			result.Numbers.TrainingSeconds, result.Numbers.PerSecond, result.Numbers.Declined, result.Numbers.Guessing))
	},
}

// Timed is scores with more about the first system.
type Timed struct {
	Scores          []Score `json:"scores"`
	TrainingSeconds float64 `json:"training_seconds"`
	PerSecond       float64 `json:"questions_per_second"`
	Declined        float64 `json:"declined"` // percent of the questions
	Guessing        float64 `json:"guessing"` // F1 if none is declined
}

func measureWebQuestions(ctx context.Context, run *experiment.Run) (result Timed, err error) {
	task, options, err := freebaseSettings(ctx, run.Options)
	if err != nil {
		return result, err
	}
	run.Settings("wordnet", options.WordNet != nil)
	for i, name := range []string{"given entity links", "links found by name"} {
		var m *parasempre.Model
		took, err := cputime.Of(func() (err error) {
			m, err = parasempre.Train(ctx, parasempre.Data{Store: task.Base, Questions: task.Train}, options)
			return err
		})
		if err != nil {
			return result, err
		}
		e, err := evaluate(ctx, m, task.Base, task.Test, false, run.Threads)
		if err != nil {
			return result, err
		}
		score, err := newScore(run, name, e.Each, e.Oracle)
		if i == 0 && err == nil {
			run.Settings("parasempre", m.Options())
			score.Anchor, result.TrainingSeconds = anchor(run, "plain perceptron 13.6"), took.Seconds()
			err = result.describe(ctx, m, task, run.Threads)
		}
		if result.Scores = append(result.Scores, score); err != nil {
			return result, err
		}
		task.Train, task.Test = withoutMentions(task.Train), withoutMentions(task.Test)
	}
	return result, nil
}

func withoutMentions(questions []kb.Question) []kb.Question {
	questions = slices.Clone(questions)
	for i := range questions {
		questions[i].Mentions = nil
	}
	return questions
}

// describe times an answerer that has seen no question yet, and finds what declining costs.
func (t *Timed) describe(ctx context.Context, m *parasempre.Model, task Task, threads int) error {
	answerer, err := m.On(ctx, task.Base)
	if err != nil {
		return err
	}
	declined := 0
	took, err := cputime.Of(func() error {
		for _, q := range task.Test {
			result, err := answerer.Answer(ctx, q)
			if err != nil {
				return err
			}
			declined += num.One[int](result.Outcome == qa.Declined)
		}
		return nil
	})
	if err != nil {
		return err
	}
	guessed, err := evaluate(ctx, m, task.Base, task.Test, true, threads)
	t.PerSecond, t.Declined, t.Guessing = float64(len(task.Test))/max(1e-6, took.Seconds()), num.Percent(declined, len(task.Test)), guessed.F1
	return err
}

func tabulateAccuracy(note string) func(experiment.Result[[]Score]) figure.Table {
	return func(result experiment.Result[[]Score]) figure.Table {
		return tabulate(result.Numbers, "Accuracy", note)
	}
}

// GeoQuery learns the geography questions from their answers.
var GeoQuery = experiment.Experiment[[]Score]{
	Name: "qa-geoquery", Title: "Geography questions, learned from answers alone",
	Measure: measureGeoQuery, Table: tabulateAccuracy("Test questions of the standard split. An answer is right if it is exactly the gold form's."),
}

func measureGeoQuery(ctx context.Context, run *experiment.Run) ([]Score, error) {
	task, err := Geography(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	options, err := Settings(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	m, err := parasempre.Train(ctx, parasempre.Data{Store: task.Base, Questions: task.Train}, options)
	if err != nil {
		return nil, err
	}
	run.Settings("parasempre", m.Options())
	e, err := evaluate(ctx, m, task.Base, task.Test, false, run.Threads)
	if err != nil {
		return nil, err
	}
	oracle := 0.0
	for i := range e.Each {
		e.Each[i], oracle = math.Floor(e.Each[i]), oracle+100*math.Floor(e.OracleEach[i])/float64(len(e.Each))
	}
	score, err := newScore(run, "compositional search", e.Each, oracle)
	return []Score{score}, err
}

// Paths ranks the paths around each question's topic in all of Freebase.
var Paths = experiment.Experiment[[]Score]{
	Name: "qa-paths", Title: "Choosing among the paths around a question's topic",
	Measure: measurePaths, Table: tabulateAccuracy("Test questions. Every pool holds a gold path; linking and execution are not tested. Weak labels are the paths that reach some of the answers."),
}

func measurePaths(ctx context.Context, run *experiment.Run) (scores []Score, err error) {
	train, test, err := dataset.WebQSPPaths(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	schema, err := dataset.FreebaseSchema(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	options, err := Settings(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	testChoices := pathChoices(test, schema, goldLabel)
	for _, row := range []struct {
		name, anchor string
		label        func(dataset.PathQuestion, string) float64
		noise        float64
	}{
		{"from gold paths", "HR-BiLSTM 82.5; plain perceptron 82.7", goldLabel, 0},
		{"from weak labels", "plain perceptron 73.9", weakLabel, parasempre.WeakNoise},
	} {
		options.Noise = row.noise
		probabilities, err := rank(ctx, pathChoices(train, schema, row.label), testChoices, options)
		if err != nil {
			return nil, err
		}
		each := make([]float64, len(test))
		for i, p := range probabilities {
			each[i] = testChoices[i].Rewards[floats.MaxIdx(p)]
		}
		score, err := newScore(run, row.name, each, 100)
		if err != nil {
			return nil, err
		}
		score.Anchor = anchor(run, row.anchor)
		scores = append(scores, score)
	}
	return scores, nil
}

// Overnight ranks each domain's canonical utterances.
var Overnight = experiment.Experiment[[]Domain]{
	Name: "qa-overnight", Title: "Choosing the canonical utterance of a paraphrase",
	Measure: measureOvernight, Table: tabulateOvernight,
}

// Domain is the accuracies in one domain, out of 100.
type Domain struct {
	Name      string         `json:"name"`
	Questions int            `json:"questions"`
	Standard  stats.Interval `json:"standard"`
	HeldOut   stats.Interval `json:"held_out"`
}

// heldOutFolds is how many models it takes to test each utterance on one that never saw it.
const heldOutFolds = 3

func measureOvernight(ctx context.Context, run *experiment.Run) (results []Domain, err error) {
	domains, err := dataset.Overnight(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	options, err := Settings(ctx, run.Options)
	if err != nil {
		return nil, err
	}
	all := func(int) bool { return true }
	standardEach, heldOutEach := make([][]float64, len(domains)), make([][]float64, len(domains))
	err = newOvernightTask(domains, all, all).accuracies(ctx, domains, options, standardEach)
	for fold := 0; fold < heldOutFolds && err == nil; fold++ {
		task := newOvernightTask(domains, func(u int) bool { return u%heldOutFolds != fold }, func(u int) bool { return u%heldOutFolds == fold })
		err = task.accuracies(ctx, domains, options, heldOutEach)
	}
	if err != nil {
		return nil, err
	}
	for i, d := range domains {
		standard, err := newScore(run, d.Name, standardEach[i], 100)
		if err != nil {
			return nil, err
		}
		heldOut, err := newScore(run, d.Name+", held out", heldOutEach[i], 100)
		if err != nil {
			return nil, err
		}
		results = append(results, Domain{d.Name, len(d.Test), standard.Value, heldOut.Value})
	}
	return results, nil
}

func tabulateOvernight(result experiment.Result[[]Domain]) figure.Table {
	table := figure.Table{
		Note: "Accuracy of denotations on test paraphrases, with 95% intervals; the oracle is 100. One model learns all domains, from each paraphrase's utterance. " +
			"Held out: a third of the utterances at a time are left out of training, with their paraphrases, and tested.",
		Columns: figure.Columns("Domain", "Questions", "Standard", "Utterance held out"),
	}
	var standard, heldOut float64
	questions, n := 0, float64(len(result.Numbers))
	for _, d := range result.Numbers {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(d.Name), figure.Int(d.Questions),
			figure.Interval(d.Standard, 1), figure.Interval(d.HeldOut, 1),
		})
		questions, standard, heldOut = questions+d.Questions, standard+d.Standard.Score/n, heldOut+d.HeldOut.Score/n
	}
	table.Rows = append(table.Rows, nil, []figure.Cell{figure.Text("mean"), figure.Int(questions), figure.Number(standard, 1), figure.Number(heldOut, 1)})
	return table
}
