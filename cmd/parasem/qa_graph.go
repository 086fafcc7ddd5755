package main

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/data/starter/paraphraser"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/qa"
	"github.com/parasem/parasem/pkg/system/reword"
)

// paraphraseFlags choose the paraphrases that help another system.
type paraphraseFlags struct {
	method paraphrase.Method
	path   string
}

// noParaphrases is the method that has none.
const noParaphrases paraphrase.Method = "none"

func (f *paraphraseFlags) add(command *cobra.Command, use string) {
	flags := command.Flags()
	flags.StringVar((*string)(&f.method), "paraphrases", "", use+": a `method` of \"parasem paraphrase\", or none")
	flags.StringVar(&f.path, "paraphraser", "", "a `file` from \"paraphrase train\", or \"ccg train\" for the grammar method (default the starter model)")
}

// generator returns nil if there are to be no paraphrases.
func (f paraphraseFlags) generator(seed uint64) (paraphrase.Generator, error) {
	switch methods := append(paraphrase.Methods(), paraphrase.Grammar, noParaphrases); {
	case f.method != "" && !slices.Contains(methods, f.method):
		return nil, usagef("--paraphrases must be one of %v, not %q", methods, f.method)
	case f.method == "" && f.path != "":
		return nil, usagef("--paraphraser needs --paraphrases")
	case f.method == "" || f.method == noParaphrases:
		return nil, nil
	case f.method == paraphrase.Grammar:
		grammar, err := loadGrammar(f.path)
		return reword.Generator{Model: grammar}, err
	}
	m, err := loadParaphraser(f.path)
	if err != nil {
		return nil, err
	}
	return m.Generator(paraphrase.GeneratorOptions{Method: f.method, Seed: seed})
}

func loadParaphraser(path string) (*paraphrase.Model, error) {
	if path == "" {
		return paraphraser.Load()
	}
	return text.ReadFile(path, paraphrase.Load)
}

func newMatcher(ctx context.Context, store kb.Store) (*graphparser.Matcher, error) {
	grammar, err := loadGrammar("")
	if err != nil {
		return nil, err
	}
	return graphparser.NewMatcher(ctx, store, grammar.Parser)
}

// loadAnswerer joins the models to a store, as an ensemble if there are several.
func (a *app) loadAnswerer(ctx context.Context, f *qaFiles, store kb.Store) (qa.Answerer, error) {
	var systems qa.Ensemble
	for _, path := range f.models {
		header, err := text.ReadFile(path, model.ReadHeader)
		if err != nil {
			return nil, err
		}
		load := a.loadParaSempre
		if header.Kind == graphparser.Kind {
			load = a.loadGraphParser
		}
		system, err := load(ctx, path, *f, store)
		if err != nil {
			return nil, err
		}
		systems = append(systems, system)
	}
	if len(systems) == 1 {
		return systems[0], nil
	}
	return systems, nil
}

func (a *app) loadParaSempre(ctx context.Context, path string, f qaFiles, store kb.Store) (qa.Answerer, error) {
	m, err := text.ReadFile(path, parasempre.Load)
	if err != nil {
		return nil, err
	}
	answerer, err := m.On(ctx, store)
	if err != nil {
		return nil, err
	}
	answerer.Guess = f.guess
	generator, err := f.paraphrases.generator(a.seed)
	if generator == nil {
		return answerer, err
	}
	return qa.Paraphrasing{Answerer: answerer, Paraphraser: generator}, err
}

func (a *app) loadGraphParser(ctx context.Context, path string, f qaFiles, store kb.Store) (qa.Answerer, error) {
	m, err := text.ReadFile(path, graphparser.Load)
	if err != nil {
		return nil, err
	}
	if f.paraphrases.method == "" {
		f.paraphrases.method = m.Options().Method
	}
	generator, err := f.paraphrases.generator(m.Options().Seed)
	if err != nil {
		return nil, err
	}
	matcher, err := newMatcher(ctx, store)
	answerer := m.On(matcher, generator)
	answerer.Guess = f.guess
	return answerer, err
}

// checkSystem refuses a system that does not exist, and the flags of the other one.
func checkSystem(command *cobra.Command, system string) error {
	foreign, known := map[string][]string{
		parasempre.Kind:  {"strict"},
		graphparser.Kind: {"search", "depth", "simple", "similarity", "matrix", "vectors", "wordnet", "phrase-pairs", "l1"},
	}[system]
	if !known {
		return usagef("--system must be %s or %s, not %q", parasempre.Kind, graphparser.Kind, system)
	}
	if at := slices.IndexFunc(foreign, command.Flags().Changed); at >= 0 {
		return usagef("--%s does not go with --system %s", foreign[at], system)
	}
	return nil
}

func (a *app) trainGraphParser(ctx context.Context, store kb.Store, questions []kb.Question, options graphparser.Options) error {
	matcher, err := newMatcher(ctx, store)
	if err != nil {
		return err
	}
	m, err := graphparser.Train(ctx, graphparser.Data{Matcher: matcher, Questions: questions}, options)
	if err != nil {
		return err
	}
	return a.saveAnswerer(m, graphparser.Kind)
}

// qaModel is a model of either system.
type qaModel interface {
	Save(io.Writer) error
	Report() qa.Report
	Features() int
}

func (a *app) saveAnswerer(m qaModel, search string) error {
	if err := text.WriteFile(a.out, m.Save); err != nil {
		return err
	}
	r := m.Report()
	return a.report(reply{
		fmt.Sprintf("learned %d features from the %d of %d questions whose answers a form reaches (oracle F1 %.1f, %s search)", m.Features(), r.Usable, r.Questions, r.Oracle, search),
		map[string]any{"questions": r.Questions, "usable": r.Usable, "oracle": r.Oracle, "features": m.Features(), "search": search},
	})
}

// augment adds the paraphrases that the flags ask for, if any, to training examples.
func augment[Example any](ctx context.Context, a *app, flags paraphraseFlags, examples []Example, sentence func(*Example) *string) ([]Example, error) {
	generator, err := flags.generator(a.seed)
	if generator == nil || err != nil {
		return examples, err
	}
	return qa.Augment(ctx, generator, qa.TrainingParaphrases, examples, sentence, a.threads)
}
