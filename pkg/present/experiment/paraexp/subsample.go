package paraexp

import (
	"context"
	"fmt"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// Subsample shows what is lost when the states and the aligner learn from only
// as large a share of the corpus as they would of Paralex.
var Subsample = experiment.Experiment[SubsampleNumbers]{
	Name: "paraphrase-subsample", Title: "Learning the states and the aligner from a sixteenth of the corpus",
	Measure: measureSubsample, Table: subsampleTable,
}

// SubsampleNumbers has the same methods for both models.
type SubsampleNumbers struct {
	Questions int        `json:"questions"`
	Whole     []QuoraRow `json:"whole"`
	Sixteenth []QuoraRow `json:"sixteenth"`
}

func measureSubsample(ctx context.Context, run *experiment.Run) (numbers SubsampleNumbers, err error) {
	corpora, err := dataset.Questions(ctx, run.Data)
	if err != nil {
		return numbers, err
	}
	whole, err := Model(ctx, run.Options)
	if err != nil {
		return numbers, err
	}
	sixteenth, err := subsampledModel(ctx, run)
	if err != nil {
		return numbers, err
	}
	methods := []paraphrase.Method{paraphrase.Pooled, paraphrase.Naive, paraphrase.PPDB, paraphrase.Bilayered, paraphrase.MT}
	questions, references := firstQuestions(corpora[0].Dev)
	numbers.Questions = len(questions)
	if numbers.Whole, err = scoreMethods(ctx, run, whole, methods, questions, references); err != nil {
		return numbers, err
	}
	numbers.Sixteenth, err = scoreMethods(ctx, run, sixteenth, methods, questions, references)
	return numbers, err
}

func subsampledModel(ctx context.Context, run *experiment.Run) (*paraphrase.Model, error) {
	data, err := TrainingData(ctx, run.Data)
	if err == nil {
		data.Parser, err = Parser(ctx, run.Options)
	}
	if err != nil {
		return nil, err
	}
	paired := map[string]bool{}
	for _, pair := range data.Pairs {
		paired[pair.Source], paired[pair.Target] = true, true
	}
	options := paraphrase.Options{
		StateSample: (len(paired) + len(data.Unpaired)) / 16, AlignerSample: len(data.Pairs) / 16,
		Seed: run.Seed, Threads: run.Threads, Progress: run.Progress,
	}
	run.Settings("sixteenth", options)
	return cache.Train(ctx, paraphrase.Train, paraphrase.Load, data, options)
}

func subsampleTable(r experiment.Result[SubsampleNumbers]) figure.Table {
	table := figure.Table{
		Note: fmt.Sprintf("%d development questions of Quora; 95%% bootstrap intervals. "+
			"The last columns are the percentage of questions with five or more paraphrases.", r.Numbers.Questions),
		Columns: figure.Columns("Method", "iBLEU, whole", "iBLEU, a sixteenth", "Five, whole", "Five, a sixteenth"),
	}
	for i, whole := range r.Numbers.Whole {
		part := r.Numbers.Sixteenth[i]
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(whole.Method), figure.Interval(whole.IBLEU, 1), figure.Interval(part.IBLEU, 1), figure.Number(whole.Five, 1), figure.Number(part.Five, 1),
		})
	}
	return table
}
