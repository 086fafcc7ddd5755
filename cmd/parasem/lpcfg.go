package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/data/starter/constituency"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

func (a *app) lpcfgCommand() *cobra.Command {
	return group("lpcfg", "Parse phrase structure with latent-variable grammars", `  parasem lpcfg parse "What language do people in Peru speak?"`,
		a.lpcfgTrainCommand(), a.lpcfgParseCommand(), a.lpcfgSampleCommand(), a.lpcfgStatesCommand())
}

func (a *app) lpcfgTrainCommand() *cobra.Command {
	var options lpcfg.Options
	var paths, public []string
	var devPath, method string
	command := &cobra.Command{
		Use: "train --trees FILE --out MODEL", Short: "Train a tagger and a parser on Penn-style trees",
		Example: "  parasem lpcfg train --trees train.trees --dev dev.trees --out parser.model", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			options.Method, options.Seed, options.Threads, options.Progress = lpcfg.Method(strings.ToLower(method)), a.seed, a.threads, a.progress()
			if len(paths)+len(public) == 0 {
				return usagef("--trees or --treebank is required")
			}
			if err := options.Check(); err != nil {
				return usageError{err}
			}
			bank, err := a.readTreebanks(command.Context(), paths, public, devPath)
			if err != nil {
				return err
			}
			bank = splitFold(a.fold, bank)
			parser, err := lpcfg.Train(command.Context(), bank.Train, options)
			if err != nil {
				return inInput(strings.Join(paths, ", "), err)
			}
			if err := text.WriteFile(a.out, parser.Save); err != nil || len(bank.Dev) == 0 {
				return err
			}
			scores, err := parser.Evaluate(command.Context(), bank.Dev, a.threads)
			if err != nil {
				return inInput(devPath, err)
			}
			r, err := a.bracketsReply(scores)
			if err != nil {
				return err
			}
			return a.report(reply{"dev: " + r.text, r.fields})
		},
	}
	flags := command.Flags()
	flags.StringArrayVar(&paths, "trees", nil, "a `file` of training trees, or the folder of a Penn Treebank; may be repeated")
	flags.StringSliceVar(&public, "treebank", nil, "train on public treebanks, downloading them if need be: gum, questionbank or craft")
	flags.StringVar(&devPath, "dev", "", "report scores on this held-out `file`")
	flags.StringVar(&method, "method", string(lpcfg.SpectralEM), "moments, cluster, em or spectral-em")
	flags.IntVar(&options.States, "states", 0, "the most states of a label (default 48; 16 for moments and cluster)")
	flags.IntVar(&options.Grammars, "grammars", 0, "the size of the ensemble (default 3; 1 for moments and cluster)")
	flags.IntVar(&options.Iterations, "iterations", 0, "steps of EM (default 10; 40 for em)")
	flags.IntVar(&options.Epochs, "epochs", 0, "passes that train the network (default 6, and up to 40 for a small treebank)")
	flags.BoolVar(&options.NoNetwork, "no-network", false, "parse with the grammars alone, as when comparing estimators")
	command.MarkFlagsMutuallyExclusive("epochs", "no-network")
	require(command, "out")
	return command
}

// readTreebanks joins the training trees of files and of public treebanks.
// Without a file of its own, Dev is that of those that have one.
func (a *app) readTreebanks(ctx context.Context, paths, public []string, devPath string) (all dataset.Treebank[*tree.Tree], err error) {
	add := func(bank dataset.Treebank[*tree.Tree], err error) error {
		all.Train, all.Dev = append(all.Train, bank.Train...), append(all.Dev, bank.Dev...)
		return err
	}
	for _, name := range public {
		load := map[string]func(context.Context, dataset.Source) (dataset.Treebank[*tree.Tree], error){
			"gum": dataset.GUMTrees, "questionbank": dataset.QuestionBank, "craft": dataset.CRAFT,
		}[strings.ToLower(name)]
		if load == nil {
			return all, usagef("there is no treebank %q; choose from gum, questionbank and craft", name)
		}
		if err := add(load(ctx, dataset.Source{Full: true, Store: dataset.Store{Progress: a.progress()}})); err != nil {
			return all, err
		}
	}
	for _, path := range paths {
		if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
			if err := add(dataset.ReadPennTreebank(os.DirFS(path))); err != nil {
				return all, fmt.Errorf("%s: %w", path, err)
			}
			continue
		}
		trees, err := readInput(a, path, tree.Read)
		if err := add(dataset.Treebank[*tree.Tree]{Train: trees}, err); err != nil {
			return all, err
		}
	}
	if devPath != "" {
		all.Dev, err = readInput(a, devPath, tree.Read)
	}
	return all, err
}

// lpcfgSource is the flags that choose a grammar.
type lpcfgSource struct{ model, grammar string }

func (s *lpcfgSource) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&s.model, "model", "", "the parser's `file` (default the starter model)")
	command.Flags().StringVar(&s.grammar, "grammar", "", "use the rules in this `file`, such as S -> NP VP 0.6, in place of a model")
	command.MarkFlagsMutuallyExclusive("model", "grammar")
}

func (s *lpcfgSource) load() (*lpcfg.Model, error) {
	switch {
	case s.grammar != "":
		return text.ReadFile(s.grammar, func(r io.Reader) (*lpcfg.Model, error) {
			grammar, err := lpcfg.ReadGrammar(r)
			if err != nil {
				return nil, err
			}
			return lpcfg.NewModel(grammar)
		})
	case s.model != "":
		return text.ReadFile(s.model, lpcfg.Load)
	}
	return constituency.Load()
}

func (s *lpcfgSource) rules() (lpcfg.Grammar, error) {
	if s.grammar != "" {
		return text.ReadFile(s.grammar, lpcfg.ReadGrammar)
	}
	parser, err := s.load()
	if err != nil {
		return nil, err
	}
	return parser.Grammar()
}

// maxListed bounds -n, whose trees are all held in memory.
const maxListed = 10_000

// longestChart bounds --max-words, as a chart's memory grows with its square.
const longestChart = 2000

func (a *app) lpcfgParseCommand() *cobra.Command {
	var source lpcfgSource
	var options lpcfg.ParseOptions
	var k int
	command := &cobra.Command{
		Use: "parse [SENTENCE…]", Short: "Print a bracketed tree for each sentence",
		Long:    "A blank or refused line gives (). With -n, a sentence's trees are separated by tabs.",
		Example: "  parasem lpcfg parse \"Can birds fly?\"\n  parasem lpcfg parse --model parser.model --tokenized < sentences.txt",
		RunE: func(command *cobra.Command, args []string) error {
			if k < 1 || k > maxListed || options.MaxWords < 1 || options.MaxWords > longestChart {
				return usagef("-n must be from 1 to %d, and --max-words from 1 to %d", maxListed, longestChart)
			}
			parser, err := source.load()
			if err != nil {
				return err
			}
			parser, split := parser.With(options), parser.Tokenizer().Words
			if a.tokenized {
				split = tree.Fields
			}
			return a.eachLine(command.Context(), a.lines(args), func(string) reply { return parsesReply(nil) }, func(line string) (reply, error) {
				parses, err := parser.KBest(split(line), k)
				return parsesReply(parses), err
			})
		},
	}
	source.addFlags(command)
	a.sentenceFlags(command)
	command.Flags().IntVarP(&k, "number", "n", 1, "list up to this many trees")
	command.Flags().IntVar(&options.MaxWords, "max-words", lpcfg.DefaultMaxWords, "refuse longer sentences")
	return command
}

func parsesReply(parses []lpcfg.Parse) reply {
	type listed struct {
		Tree           string  `json:"tree"`
		LogProbability float64 `json:"log_probability"`
	}
	fields := struct {
		Tree   *string  `json:"tree"`
		Flat   bool     `json:"flat"`
		Parses []listed `json:"parses"`
	}{Parses: []listed{}}
	if len(parses) == 0 {
		return reply{"()", fields}
	}
	trees := make([]string, len(parses))
	for i, parse := range parses {
		trees[i] = parse.Tree.String()
		fields.Parses = append(fields.Parses, listed{trees[i], parse.LogProbability})
	}
	fields.Tree, fields.Flat = &trees[0], parses[0].Flat
	return reply{strings.Join(trees, "\t"), fields}
}

func (a *app) lpcfgSampleCommand() *cobra.Command {
	var source lpcfgSource
	var count, maxWords int
	var asTrees bool
	command := &cobra.Command{
		Use: "sample", Short: "Draw sentences from a grammar", Args: cobra.NoArgs,
		Example: "  parasem lpcfg sample -n 5 --max-words 12",
		RunE: func(command *cobra.Command, _ []string) error {
			if count < 1 || maxWords < 1 {
				return usagef("-n and --max-words must be at least 1")
			}
			grammar, err := source.rules()
			if err != nil {
				return err
			}
			sampler, err := lpcfg.NewSampler(grammar)
			if err != nil {
				return err
			}
			random := rand.New(rand.NewPCG(a.seed, 0))
			return a.output(func(w io.Writer) error {
				for i := 0; i < count && command.Context().Err() == nil; i++ {
					drawn, err := sampler.Sample(random, maxWords)
					if err == nil {
						err = a.printTo(w, sampleReply(drawn, asTrees))
					}
					if err != nil {
						return err
					}
				}
				return command.Context().Err()
			})
		},
	}
	source.addFlags(command)
	command.Flags().IntVarP(&count, "number", "n", 10, "how many to draw")
	command.Flags().IntVar(&maxWords, "max-words", 40, "draw again if a sentence is longer")
	command.Flags().BoolVar(&asTrees, "trees", false, "print trees, not sentences")
	return command
}

func sampleReply(drawn *tree.Tree, asTree bool) reply {
	sentence, plain := strings.Join(drawn.Words(), " "), lpcfg.WithoutStates(drawn).String()
	r := reply{sentence, map[string]string{"text": sentence, "tree": plain, "derivation": drawn.String()}}
	if asTree {
		r.text = plain
	}
	return r
}

func (a *app) lpcfgStatesCommand() *cobra.Command {
	var source lpcfgSource
	var top int
	command := &cobra.Command{
		Use: "states [LABEL…]", Short: "Show the words or rules of each state of a label, or list the labels",
		Example: "  parasem lpcfg states IN NP",
		RunE: func(_ *cobra.Command, labels []string) error {
			parser, err := source.load()
			if err != nil {
				return err
			}
			var replies []reply
			if len(labels) == 0 {
				for _, label := range parser.Labels() {
					replies = append(replies, reply{label, map[string]string{"label": label}})
				}
			}
			for _, label := range labels {
				states, err := parser.States(label, top)
				if err != nil {
					return err
				}
				for _, s := range states {
					replies = append(replies, reply{s.String(), s})
				}
			}
			return a.print(replies...)
		},
	}
	source.addFlags(command)
	command.Flags().IntVar(&top, "top", 6, "how many words or rules to show for a state")
	return command
}
