// Package dlfexp measures grammar-based paraphrasing: the conversion of
// treebanks to CCG, parsing, realization, disjunctive forms, and the use of
// generated references in scoring translations. It also draws graphs and forms.
//
// The experiments train their own models, by the starter models' recipes.
package dlfexp

import (
	"context"
	"slices"

	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/reword"
)

// All returns the package's experiments.
func All() []experiment.Any {
	return []experiment.Any{Conversion, Parsing, Regeneration, OpenCCG, Paraphrases, Tweaks, Metrics}
}

// starterEpochs is the one setting in which the starter model is not the default.
const starterEpochs = 16

// trained is a model with the data around it.
type trained struct {
	*reword.Model
	derivations []*ccg.Derivation
	test        []*ccg.Derivation // GUM's
}

func trainOnTrees(ctx context.Context, trees []*tree.Tree, options ccg.Options) (*reword.Model, error) {
	derivations, _ := reword.Derivations(trees) // Conversion counts the failures
	return reword.Train(ctx, derivations, options)
}

func grammarOptions(o experiment.Options) ccg.Options {
	return ccg.Options{Epochs: starterEpochs, Seed: o.Seed, Threads: o.Threads, Progress: o.Progress}
}

// trainGrammar learns from GUM and QuestionBank, as the starter model did. It
// also returns the trees that it learned from, with GUM's test trees.
func trainGrammar(ctx context.Context, o experiment.Options) (*reword.Model, dataset.Treebank[*tree.Tree], error) {
	bank, err := dataset.GUMTrees(ctx, o.Data)
	if err != nil {
		return nil, bank, err
	}
	questions, err := dataset.QuestionBank(ctx, o.Data)
	if err != nil {
		return nil, bank, err
	}
	bank.Train = slices.Concat(bank.Train, questions.Train)
	model, err := cache.Train(ctx, trainOnTrees, reword.Load, bank.Train, grammarOptions(o))
	return model, bank, err
}

// Grammar returns the parser and realizer, by the starter model's recipe.
func Grammar(ctx context.Context, o experiment.Options) (*reword.Model, error) {
	model, _, err := trainGrammar(ctx, o)
	return model, err
}

func train(ctx context.Context, run *experiment.Run) (trained, error) {
	run.Settings("model", grammarOptions(run.Options))
	model, bank, err := trainGrammar(ctx, run.Options)
	derivations, _ := reword.Derivations(bank.Train)
	return trained{model, derivations, convertAll(bank.Test)}, err
}

// convertAll returns the valid derivations of the trees.
func convertAll(trees []*tree.Tree) (derivations []*ccg.Derivation) {
	for _, t := range trees {
		if d, err := ccg.Convert(t); err == nil {
			derivations = append(derivations, d)
		}
	}
	return derivations
}
