package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/dlf"
	"github.com/parasem/parasem/pkg/system/realize"
	"github.com/parasem/parasem/pkg/system/reword"
)

func (a *app) dlfCommand() *cobra.Command {
	return group("dlf", "Mix two paraphrases through a disjunctive logical form", "  parasem dlf generate pairs.txt",
		a.dlfGenerateCommand(), a.dlfMergeCommand(), a.dlfExpandCommand(), a.dlfRealizeCommand())
}

func (a *app) paraphraseByGrammar(command *cobra.Command, args []string, path string, n int) error {
	if command.Flag("samples").Changed || command.Flag("min-confidence").Changed {
		return usagef("--samples and --min-confidence do not go with --method grammar")
	}
	model, err := loadGrammar(path)
	if err != nil {
		return err
	}
	return a.paraphraseLines(command.Context(), args, reword.Generator{Model: model, Tokenized: a.tokenized}, n)
}

// readPair reads "source ||| target", which the aligner links, or the same with
// "||| links", which count space-separated words.
func (a *app) readPair(line string, automatic *align.Monolingual) (bitext.Pair, bitext.Links, error) {
	if fields := strings.Split(strings.TrimSpace(line), "|||"); len(fields) == 3 {
		gold, err := bitext.ParseGold(fields[2])
		return bitext.Pair{Source: strings.Fields(fields[0]), Target: strings.Fields(fields[1])}, gold.All(), err
	}
	source, target, err := bitext.Sides(line)
	pair := bitext.Pair{Source: a.grammarWords(source), Target: a.grammarWords(target)}
	if err = errors.Join(err, pair.Check()); err != nil || len(pair.Source) == 0 || len(pair.Target) == 0 {
		return pair, nil, err
	}
	match := automatic.Match(pair)
	if !match.Related() {
		return pair, nil, errors.New("the sentences share too little to be paraphrases; to mix them anyway, give their links")
	}
	return pair, match.Links, nil
}

// overPairs makes the command answer each line of a file of pairs.
func (a *app) overPairs(command *cobra.Command, empty reply, answer func(*reword.Model, bitext.Pair, bitext.Links) (reply, error)) {
	path := grammarFlag(command)
	command.Args = cobra.MaximumNArgs(1)
	command.Flags().BoolVar(&a.tokenized, "tokenized", false, "split sentences on spaces only")
	command.RunE = func(command *cobra.Command, args []string) error {
		model, err := loadGrammar(*path)
		if err != nil {
			return err
		}
		automatic, err := aligner.Load()
		if err != nil {
			return err
		}
		return a.eachLine(command.Context(), a.fileLines(append(args, standardInput)[0]), func(string) reply { return empty }, func(line string) (reply, error) {
			pair, links, err := a.readPair(line, automatic)
			if err != nil {
				return reply{}, err
			}
			return answer(model, pair, links)
		})
	}
}

func numberFlag(command *cobra.Command, n *int, usual, most int, usage string) {
	command.Flags().IntVarP(n, "number", "n", usual, usage)
	command.PreRunE = func(*cobra.Command, []string) error {
		if *n < 1 || *n > most {
			return usagef("-n must be from 1 to %d", most)
		}
		return nil
	}
}

func (a *app) dlfGenerateCommand() *cobra.Command {
	var options reword.Options
	command := &cobra.Command{
		Use: "generate [PAIRS]", Short: "Make new sentences from two that mean the same",
		Long: `Reads "sentence ||| paraphrase" lines, and prints a line of tab-separated paraphrases for each, best first.

A line may end in "||| 0-0 1-2", with your own links between its space-separated words.`,
		Example: `  echo 'Police arrested two men on Friday. ||| Officers detained two suspects.' | parasem dlf generate
  parasem dlf generate pairs.txt -n 5 --json`,
	}
	describe := func(list []reword.Paraphrase) reply {
		texts := make([]string, len(list))
		for i, p := range list {
			texts[i] = p.Text
		}
		return reply{strings.Join(texts, "\t"), map[string]any{"paraphrases": list}}
	}
	a.overPairs(command, describe([]reword.Paraphrase{}), func(model *reword.Model, pair bitext.Pair, links bitext.Links) (reply, error) {
		list, err := model.Mix(pair, links, options)
		return describe(list), err
	})
	numberFlag(command, &options.N, 12, reword.MaxList, "most paraphrases of each pair")
	flags := command.Flags()
	flags.BoolVar(&options.NoBias, "no-bias", false, "do not favour the inputs' n-grams and order")
	flags.BoolVar(&options.NoDiversity, "no-diversity", false, "do not favour new choices of words")
	flags.BoolVar(&options.NoAlternations, "no-alternations", false, "do not offer passives, datives and other frames")
	flags.BoolVar(&options.NoFilter, "no-filter", false, "keep mixtures that join words as neither sentence does")
	flags.IntVar(&options.Budget, "budget", 0, "phrases to join before the search turns greedy (default 300000)")
	return command
}

func (a *app) dlfMergeCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "merge [PAIRS]", Short: "Print the two disjunctive forms of each pair, in OpenCCG's XML",
		Example: "  parasem dlf merge pairs.txt --out forms.xml\n  parasem dlf merge pairs.txt --json",
	}
	a.overPairs(command, reply{}, func(model *reword.Model, pair bitext.Pair, links bitext.Links) (reply, error) {
		forms, err := model.Forms(pair, links)
		if err != nil {
			return reply{}, err
		}
		both, described := "", []map[string]any{}
		for _, form := range forms {
			line, err := xmlLine(form)
			if err != nil {
				return reply{}, err
			}
			both, described = both+line, append(described, map[string]any{"xml": line, "expansions": form.Count(), "edits": form.Edits})
		}
		return reply{"<dlfs>" + both + "</dlfs>", map[string]any{"forms": described}}, nil
	})
	return command
}

// eachForm prints a line of tab-separated answers for each form of an XML file.
func (a *app) eachForm(command *cobra.Command, args []string, name string, answer func(*dlf.Form) ([]string, error)) error {
	entries, err := readInput(a, append(args, standardInput)[0], dlf.ReadXML)
	if err != nil {
		return err
	}
	return batch[dlf.Entry]{
		unit: "form", empty: func(dlf.Entry) reply { return reply{fields: map[string]any{name: []string{}}} },
		answer: func(entry dlf.Entry) (reply, error) {
			if entry.Err != nil {
				return reply{}, entry.Err
			}
			answers, err := answer(entry.Form)
			return reply{strings.Join(answers, "\t"), map[string]any{name: answers, "expansions": entry.Form.Count()}}, err
		},
	}.run(command.Context(), a, withoutErrors(entries))
}

func (a *app) dlfExpandCommand() *cobra.Command {
	var n int
	command := &cobra.Command{
		Use: "expand [XML]", Short: "List the graphs that each form packs",
		Example: "  parasem dlf expand forms.xml -n 100", Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			return a.eachForm(command, args, "graphs", func(form *dlf.Form) (graphs []string, _ error) {
				for g := range form.Expansions() {
					if graphs = append(graphs, g.String()); len(graphs) == n {
						break
					}
				}
				return graphs, nil
			})
		},
	}
	numberFlag(command, &n, 20, 1_000_000, "most graphs of each form; --json also counts them all")
	return command
}

func (a *app) dlfRealizeCommand() *cobra.Command {
	var search realize.SearchOptions
	command := &cobra.Command{
		Use: "realize [XML]", Short: "Turn each form into English sentences",
		Example: `  parasem ccg parse --format xml "Ann wants to sing." | parasem dlf realize`, Args: cobra.MaximumNArgs(1),
	}
	path := grammarFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		model, err := loadGrammar(*path)
		if err != nil {
			return err
		}
		return a.eachForm(command, args, "sentences", func(form *dlf.Form) (sentences []string, err error) {
			list, err := model.Realizer.Realize(form, search)
			for _, r := range list {
				sentences = append(sentences, text.Join(r.Words))
			}
			return sentences, err
		})
	}
	numberFlag(command, &search.N, 1, realize.MaxList, "most sentences for each form")
	return command
}
