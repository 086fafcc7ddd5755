package main

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/joint"
)

// jointInput is the flags of the commands that parse jointly.
type jointInput struct {
	depInput
	paraphrases, method, nbest, aligner string
	options                             joint.Options
}

func (in *jointInput) addFlags(a *app, command *cobra.Command) {
	in.depInput.addFlags(command)
	flags := command.Flags()
	flags.StringVar(&in.paraphrases, "paraphrases", "", "a `file` with a line for each sentence: its paraphrases, separated by tabs")
	flags.BoolVar(&a.tokenized, "tokenized", false, "split paraphrases on spaces only")
	flags.StringVar(&in.method, "method", "", "soft or hard dual decomposition, or pairs or soft-pairs over n-best lists (default soft; soft-pairs with --nbest-file)")
	flags.StringVar(&in.nbest, "nbest-file", "", "take the parses of sentences and paraphrases from this n-best `file`, in place of a model")
	flags.StringVar(&in.aligner, "aligner", "", "the monolingual aligner's `file` (default the starter model)")
	flags.IntVar(&in.options.ListSize, "list-size", 0, "the `N` parses of each sentence that pair-finding weighs (default 50)")
	flags.IntVar(&in.options.Iterations, "iterations", 0, "the most steps of dual decomposition (default 100, and fewer past 200 words)")
	flags.Float64Var(&in.options.Penalty, "penalty", 0, "one price for every arc that differs, in place of the soft methods' learned prices")
	flags.Float64Var(&in.options.Margin, "margin", 0, "how far below the best a parse may score and still take part in the method pairs (default 0.5)")
	require(command, "conllu", "paraphrases")
}

func (in *jointInput) check() (err error) {
	if in.method == "" {
		in.method = string(map[bool]joint.Method{false: joint.Soft, true: joint.SoftPairs}[in.nbest != ""])
	}
	in.options.Method, err = joint.ParseMethod(in.method)
	switch {
	case err != nil:
		return err
	case in.nbest != "" && (in.model != "" || !in.options.Method.UsesLists()):
		return errors.New("--nbest-file takes the place of --model, and needs the method pairs or soft-pairs")
	}
	return in.options.Check()
}

// jointTask is a sentence with its paraphrases.
type jointTask struct {
	sentence    conllu.Sentence
	paraphrases []conllu.Sentence
}

func (in *jointInput) load(a *app, read func(io.Reader) ([]conllu.Sentence, error)) (parser joint.Parser, tasks []jointTask, err error) {
	if err := in.check(); err != nil {
		return parser, nil, usageError{err}
	}
	sentences, err := readInput(a, in.conllu, read)
	if err != nil {
		return parser, nil, err
	}
	paraphrases, err := readInput(a, in.paraphrases, func(r io.Reader) ([][]conllu.Sentence, error) {
		return joint.ReadParaphrases(r, len(sentences), a.sentenceOf)
	})
	if err != nil {
		return parser, nil, err
	}
	for i, sentence := range sentences {
		tasks = append(tasks, jointTask{sentence, paraphrases[i]})
	}
	parser, err = in.jointParser(a)
	return parser, tasks, err
}

func (in *jointInput) jointParser(a *app) (parser joint.Parser, err error) {
	parser.Options = in.options
	if in.aligner == "" {
		parser.Aligner, err = aligner.Load()
	} else {
		parser.Aligner, err = text.ReadFile(in.aligner, align.LoadMonolingual)
	}
	if err != nil {
		return parser, err
	}
	if in.nbest != "" {
		parser.Lists, err = readInput(a, in.nbest, joint.ReadLists)
		return parser, err
	}
	model, err := in.parser()
	parser.Arcs, parser.Lists = model, model
	return parser, err
}

func (a *app) depJointCommand() *cobra.Command {
	var in jointInput
	var classifier string
	var explain bool
	command := &cobra.Command{
		Use: "joint --conllu FILE --paraphrases FILE", Short: "Parse sentences together with their paraphrases, and print CoNLL-U",
		Long: `Parse each sentence together with its paraphrases, so that their trees agree where their words
are aligned. An empty, repeated or unrelated paraphrase leaves the parse as dep parse gives it.`,
		Example: "  parasem dep joint --conllu test.conllu --paraphrases paraphrases.tsv --explain", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			parser, tasks, err := in.load(a, conllu.Read)
			if err == nil && classifier != "" {
				parser.Classifier, err = text.ReadFile(classifier, joint.LoadClassifier)
			}
			if err != nil {
				return err
			}
			return batch[jointTask]{
				unit: "sentence", empty: func(t jointTask) reply { return a.unparsedReply(t.sentence) },
				answer: func(t jointTask) (reply, error) {
					result, err := parser.Parse(in.prepare(t.sentence), t.paraphrases...)
					return a.jointReply(result, explain), err
				},
			}.run(command.Context(), a, func(yield func(jointTask, error) bool) {
				for _, task := range tasks {
					if !yield(task, nil) {
						return
					}
				}
			})
		},
	}
	in.addFlags(a, command)
	command.Flags().StringVar(&classifier, "classifier", "", "let the classifier in this `file` keep a sentence's own parse")
	command.Flags().BoolVar(&explain, "explain", false, "add comments on the links, the arcs that changed and why")
	return command
}

func (a *app) jointReply(result joint.Result, explain bool) reply {
	if a.json {
		return reply{fields: struct {
			treeFields
			Alone       treeFields `json:"alone"`
			Paraphrases int        `json:"paraphrases_used"`
			Optimal     bool       `json:"optimal"`
			Explanation []string   `json:"explanation"`
		}{fieldsOf(result.Sentence), fieldsOf(result.Alone), len(result.Paraphrases), result.Optimal(), result.Explain()}}
	}
	if explain {
		for _, line := range result.Explain() {
			result.Sentence.Comments = append(result.Sentence.Comments, "# joint: "+strings.TrimSpace(line))
		}
	}
	return a.treeReply(result.Sentence)
}

func (a *app) depClassifierCommand() *cobra.Command {
	var in jointInput
	command := &cobra.Command{
		Use: "classifier --conllu FILE --paraphrases FILE --out MODEL", Short: "Learn when to prefer a joint parse to a sentence's own",
		Long: `Learn when to prefer a joint parse to a sentence's own, for dep joint --classifier. It needs gold
trees that the parser was not trained on, and the flags that dep joint will get.`,
		Example: "  parasem dep classifier --conllu dev.conllu --paraphrases dev.tsv --out classifier.model", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			parser, tasks, err := in.load(a, readGoldTrees)
			if err != nil {
				return err
			}
			examples := make([]joint.Example, len(tasks))
			err = parallel.For(command.Context(), a.threads, len(tasks), func(_, i int) (err error) {
				examples[i].Gold = tasks[i].sentence
				examples[i].Result, err = parser.Parse(in.prepare(tasks[i].sentence), tasks[i].paraphrases...)
				return err
			})
			if err != nil {
				return inInput(in.conllu, err)
			}
			classifier, err := joint.TrainClassifier(command.Context(), examples, joint.ClassifierOptions{Seed: a.seed})
			if err != nil {
				return err
			}
			return text.WriteFile(a.out, classifier.Save)
		},
	}
	in.addFlags(a, command)
	require(command, "out")
	return command
}
