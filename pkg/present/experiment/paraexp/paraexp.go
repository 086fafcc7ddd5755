// Package paraexp holds the experiments on paraphrase generation (Narayan, Reddy
// and Cohen 2016).
//
// The paper learns from Paralex and measures only what paraphrases buy a semantic
// parser. Quora, WikiAnswers and ComQA stand in for Paralex here, and the
// paraphrases themselves are measured.
package paraexp

import (
	"context"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/system/lpcfg"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/reword"
)

// All returns the experiments.
func All() []experiment.Any {
	return []experiment.Any{Quora, Judged, Filter, MRPC, Samples, Similarity, Subsample}
}

// TrainingData returns the training splits of the question corpora, with PPDB's
// rules but no parser.
func TrainingData(ctx context.Context, source dataset.Source) (data paraphrase.Data, err error) {
	corpora, err := dataset.Questions(ctx, source)
	if err != nil {
		return data, err
	}
	for _, corpus := range corpora {
		data.Pairs, data.Unpaired = append(data.Pairs, corpus.Train...), append(data.Unpaired, corpus.Unpaired...)
	}
	data.PPDB, err = dataset.PPDBRules(ctx, source)
	return data, err
}

// Parser returns a parser that is trained as the starter parser was.
func Parser(ctx context.Context, o experiment.Options) (*lpcfg.Model, error) {
	prose, err := dataset.GUMTrees(ctx, o.Data)
	if err != nil {
		return nil, err
	}
	questions, err := dataset.QuestionBank(ctx, o.Data)
	if err != nil {
		return nil, err
	}
	options := lpcfg.Options{States: 40, Seed: o.Seed, Threads: o.Threads, Progress: o.Progress}
	options.NoNetwork = !o.Data.Full // the sample does without
	return cache.Train(ctx, lpcfg.Train, lpcfg.Load, slices.Concat(prose.Train, questions.Train), options)
}

// Model returns the paraphraser that the default settings learn from [TrainingData].
// On the public data that is the recipe of the starter model.
func Model(ctx context.Context, o experiment.Options) (*paraphrase.Model, error) {
	m, _, err := ModelWithout(ctx, o, nil)
	return m, err
}

// ModelWithout is [Model] for a test on other questions. It leaves them out of
// training, whatever their case and punctuation, and counts the pairs and
// sentences that it dropped.
func ModelWithout(ctx context.Context, o experiment.Options, questions []string) (m *paraphrase.Model, dropped int, err error) {
	data, err := TrainingData(ctx, o.Data)
	if err == nil {
		data.Parser, err = Parser(ctx, o)
	}
	if err != nil {
		return nil, 0, err
	}
	held := map[string]bool{}
	for _, question := range questions {
		held[reword.Letters([]string{question})] = true
	}
	isHeld := func(sentence string) bool { return len(held) > 0 && held[reword.Letters([]string{sentence})] }
	dropped = len(data.Pairs) + len(data.Unpaired)
	data.Pairs = slices.DeleteFunc(data.Pairs, func(p bitext.Texts) bool { return isHeld(p.Source) || isHeld(p.Target) })
	data.Unpaired = slices.DeleteFunc(data.Unpaired, isHeld)
	m, err = cache.Train(ctx, paraphrase.Train, paraphrase.Load, data, paraphrase.Options{Seed: o.Seed, Threads: o.Threads, Progress: o.Progress})
	return m, dropped - len(data.Pairs) - len(data.Unpaired), err
}

// testQuestions returns the first 100 test questions of Quora and 50 each of
// WikiAnswers and ComQA, no two of which are paraphrases of each other.
func testQuestions(ctx context.Context, source dataset.Source) ([]string, error) {
	corpora, err := dataset.Questions(ctx, source)
	var questions []string
	for c, corpus := range corpora {
		var seen []string
		for i, component := range bitext.Components(corpus.Test) {
			if len(seen) < []int{100, 50, 50}[c] && !slices.Contains(seen, component) {
				seen, questions = append(seen, component), append(questions, corpus.Test[i].Source)
			}
		}
	}
	return questions, err
}

// generate returns up to n paraphrases of each question by one method.
func generate(ctx context.Context, run *experiment.Run, model *paraphrase.Model, method paraphrase.Method, questions []string, n int) ([][]paraphrase.Paraphrase, error) {
	options := paraphrase.GeneratorOptions{Method: method, Seed: run.Seed}
	generator, err := model.Generator(options)
	if err != nil {
		return nil, err
	}
	run.Settings(string(method), options)
	lists := make([][]paraphrase.Paraphrase, len(questions))
	return lists, parallel.For(ctx, run.Threads, len(questions), func(_, i int) (err error) {
		lists[i], err = generator.Paraphrase(questions[i], n)
		return err
	})
}
