package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/data/starter/dependencies"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/depparse"
	"github.com/parasem/parasem/pkg/system/joint"
)

func (a *app) depCommand() *cobra.Command {
	return group("dep", "Parse dependencies, alone or jointly with paraphrases", `  parasem dep parse "The pilot sold her old maps."`,
		a.depTrainCommand(), a.depParseCommand(), a.depJointCommand(), a.depClassifierCommand())
}

// decodingFlag is --decoder.
type decodingFlag struct{ *depparse.Decoding }

func (f decodingFlag) String() string { return string(*f.Decoding) }
func (decodingFlag) Type() string     { return "name" }

func (f decodingFlag) Set(name string) error {
	*f.Decoding = depparse.Decoding(strings.ToLower(name))
	return depparse.Options{Decoding: *f.Decoding}.Check()
}

func (a *app) depTrainCommand() *cobra.Command {
	var options depparse.Options
	var trainPath, devPath string
	var public string
	command := &cobra.Command{
		Use: "train --conllu FILE --out MODEL", Short: "Train a tagger and a dependency parser on a treebank",
		Example: "  parasem dep train --conllu train.conllu --dev dev.conllu --out parser.model", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if (public == "") == (trainPath == "") || public != "" && public != "gum" {
				return usagef("give either --conllu or --treebank gum")
			}
			if err := options.Check(); err != nil {
				return usageError{err}
			}
			bank, err := a.depTreebank(command.Context(), trainPath, devPath)
			if err != nil {
				return err
			}
			options.Seed, options.Threads, options.Progress = a.seed, a.threads, a.progress()
			bank = splitFold(a.fold, bank)
			parser, err := depparse.Train(command.Context(), bank.Train, options)
			if err != nil {
				return inInput(trainPath, err)
			}
			if err := text.WriteFile(a.out, parser.Save); err != nil {
				return err
			}
			return a.reportDev(command.Context(), parser, bank.Dev)
		},
	}
	flags := command.Flags()
	flags.StringVar(&trainPath, "conllu", "", "the training `file`, in CoNLL-U")
	flags.StringVar(&public, "treebank", "", "train on a public treebank, downloading it if need be: gum")
	flags.StringVar(&devPath, "dev", "", "report scores on this held-out `file`")
	flags.IntVar(&options.Epochs, "epochs", 0, "passes over the treebank (default 8, and up to 30 for a small one)")
	flags.IntVar(&options.Layers, "layers", 0, "LSTM layers (default 3, or 2 under 50,000 words)")
	flags.IntVar(&options.Units, "units", 0, "LSTM units in each direction (default 64)")
	flags.Var(decodingFlag{&options.Decoding}, "decoder", "eisner or edmonds (default eisner, unless 2% of the treebank's arcs cross)")
	require(command, "out")
	return command
}

// inInput names the file, if there is one, whose content caused an error.
func inInput(path string, err error) error {
	if path == "" || errors.Is(err, context.Canceled) {
		return err
	}
	return text.InFile(path, err)
}

// depTreebank reads the named files; without a training file it loads GUM.
func (a *app) depTreebank(ctx context.Context, trainPath, devPath string) (bank dataset.Treebank[conllu.Sentence], err error) {
	if trainPath == "" {
		bank, err = dataset.GUMDependencies(ctx, dataset.Source{Full: true, Store: dataset.Store{Progress: a.progress()}})
	} else {
		bank.Train, err = readInput(a, trainPath, conllu.Read)
	}
	if err == nil && devPath != "" {
		bank.Dev, err = readInput(a, devPath, readGoldTrees)
	}
	return bank, err
}

func readGoldTrees(r io.Reader) ([]conllu.Sentence, error) {
	sentences, err := conllu.Read(r)
	if err != nil {
		return nil, err
	}
	return sentences, conllu.CheckTrees(sentences)
}

func (a *app) reportDev(ctx context.Context, parser *depparse.Model, dev []conllu.Sentence) error {
	if len(dev) == 0 {
		return nil
	}
	var replies []reply
	for _, keepTags := range []bool{true, false} {
		scores, err := parser.Evaluate(ctx, dev, keepTags, a.threads)
		if err != nil {
			return err
		}
		tags := map[bool]string{true: "given", false: "predicted"}[keepTags]
		line, fields := describeAttachment(conllu.Total(scores), false)
		fields["tags"] = tags
		replies = append(replies, reply{fmt.Sprintf("%-20s %s", "dev, "+tags+" tags:", line), fields})
	}
	return a.report(replies...)
}

// depInput is the flags of the commands that parse.
type depInput struct {
	model, conllu string
	keepTags      bool
	decoding      depparse.Decoding
}

func (in *depInput) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&in.model, "model", "", "the parser's `file` (default the starter model)")
	flags.StringVar(&in.conllu, "conllu", "", "take the sentences from this CoNLL-U `file`; - is standard input")
	flags.BoolVar(&in.keepTags, "keep-tags", false, "use the tags of --conllu, and predict only those of words that have none")
	flags.Var(decodingFlag{&in.decoding}, "decoder", "eisner, or edmonds to let arcs cross (default the model's)")
}

func (in *depInput) parser() (parser *depparse.Model, err error) {
	if in.model == "" {
		parser, err = dependencies.Load()
	} else {
		parser, err = text.ReadFile(in.model, depparse.Load)
	}
	if err != nil {
		return nil, err
	}
	return parser.WithDecoding(in.decoding), nil
}

func (in *depInput) prepare(sentence conllu.Sentence) conllu.Sentence {
	if in.keepTags {
		return sentence
	}
	return sentence.Untagged()
}

func (a *app) sentenceOf(line string) conllu.Sentence {
	if a.tokenized {
		return conllu.FromTokens(line)
	}
	return conllu.FromText(line)
}

func (a *app) depParseCommand() *cobra.Command {
	var in depInput
	var k int
	command := &cobra.Command{
		Use: "parse [SENTENCE...]", Short: "Tag and parse sentences, and print CoNLL-U",
		Long: `Tag and parse sentences, one a line, and print CoNLL-U. With --conllu the words come from that
file, and all but their tags, heads and labels is kept.`,
		Example: `  parasem dep parse "The pilot sold her old maps."
  parasem dep parse --conllu test.conllu --keep-tags --out parsed.conllu`,
		RunE: func(command *cobra.Command, args []string) error {
			switch {
			case in.conllu != "" && (len(args) > 0 || a.input != ""):
				return usagef("give either --conllu or plain sentences, not both")
			case k < 0 || k > joint.MaxListSize:
				return usagef("-n must be from 1 to %d", joint.MaxListSize)
			}
			parser, err := in.parser()
			if err != nil {
				return err
			}
			together := 1 // standard input is answered line by line
			if path := cmp.Or(in.conllu, a.input); k == 0 && path != "" && path != standardInput {
				together = 1000
			}
			return batch[depTask]{
				unit: "sentence",
				empty: func(t depTask) reply {
					if k > 0 && a.json {
						return listReply(depparse.List{Sentence: t.Sentence, Trees: []depparse.Tree{}})
					}
					return a.unparsedReply(t.Sentence)
				},
				blank:  func(t depTask) bool { return len(t.Words) == 0 },
				answer: func(t depTask) (reply, error) { return a.depAnswer(parser, t, k) },
			}.run(command.Context(), a, in.tasks(command.Context(), a, parser, args, together))
		},
	}
	in.addFlags(command)
	a.sentenceFlags(command)
	command.Flags().IntVarP(&k, "number", "n", 0, "print the `N` best parses of each sentence, with their scores")
	return command
}

// depTask is a sentence, which may have been parsed already.
type depTask struct {
	conllu.Sentence
	done bool
}

func (a *app) depAnswer(parser *depparse.Model, t depTask, k int) (_ reply, err error) {
	if k > 0 {
		list, err := parser.KBest(t.Sentence, k)
		return listReply(list), err
	}
	if !t.done {
		t.Sentence, err = parser.Parse(t.Sentence)
	}
	return a.treeReply(t.Sentence), err
}

// tasks yields the input's sentences. It parses runs of up to so many together,
// which is faster, and leaves a run of one, or one with a fault, to the batch.
func (in *depInput) tasks(ctx context.Context, a *app, parser *depparse.Model, args []string, together int) iter.Seq2[depTask, error] {
	return func(yield func(depTask, error) bool) {
		var run []depTask
		read := 0
		flush := func() bool {
			tasks := run
			run = nil
			var own []conllu.Sentence
			for _, t := range tasks {
				if !t.done {
					own = append(own, t.Sentence)
				}
			}
			if len(own) > 1 {
				if parsed, err := parser.ParseAll(ctx, own, a.threads); err == nil {
					for i := range tasks {
						if !tasks[i].done {
							tasks[i], parsed = depTask{parsed[0], true}, parsed[1:]
						}
					}
				}
			}
			return !slices.ContainsFunc(tasks, func(t depTask) bool { return !yield(t, nil) })
		}
		for sentence, err := range a.depSentences(in.conllu, args) {
			if read++; err == nil {
				run = append(run, depTask{in.prepare(sentence), !a.shard.Has(read - 1)}) // another shard's needs no work
			}
			if (err != nil || len(run) == together) && !flush() || err != nil && !yield(depTask{Sentence: sentence}, err) {
				return
			}
		}
		flush()
	}
}

// depSentences yields the sentences of a CoNLL-U file or, without one, of [app.lines].
func (a *app) depSentences(path string, args []string) iter.Seq2[conllu.Sentence, error] {
	return func(yield func(conllu.Sentence, error) bool) {
		if path == "" {
			for line, err := range a.lines(args) {
				if err != nil {
					line.Text = ""
				} else if isCoNLLU(line.Text) {
					err = usagef("line %d is CoNLL-U, not a sentence; give the file with --conllu", line.Number)
				}
				if !yield(a.sentenceOf(line.Text), err) {
					return
				}
			}
			return
		}
		_, err := readInput(a, path, func(r io.Reader) (struct{}, error) {
			for sentence, err := range conllu.Sentences(r) {
				if err != nil || !yield(sentence, nil) {
					return struct{}{}, err
				}
			}
			return struct{}{}, nil
		})
		if err != nil {
			yield(conllu.Sentence{}, errors.New(err.Error())) // no cause lets a CoNLL-U batch go on
		}
	}
}

// isCoNLLU knows the lines that CoNLL-U starts with: a standard comment, or a first word.
var isCoNLLU = regexp.MustCompile(`^(# (text|sent_id|newdoc id) =|1(-\d)?(\t[^\t]*){9}$)`).MatchString

// treeFields is a parse in JSON.
type treeFields struct {
	Words  []string `json:"words"`
	UPOS   []string `json:"upos"`
	XPOS   []string `json:"xpos"`
	Heads  []int    `json:"heads"`
	Labels []string `json:"labels"`
}

func fieldsOf(s conllu.Sentence) treeFields {
	return treeFields{s.Forms(), s.UPOS(), s.XPOS(), s.Heads(), s.Labels()}
}

func (a *app) treeReply(s conllu.Sentence) reply {
	if a.json {
		return reply{fields: fieldsOf(s)}
	}
	return reply{text: strings.TrimSuffix(s.String(), "\n")}
}

func (a *app) unparsedReply(s conllu.Sentence) reply {
	return a.treeReply(s.WithTree(slices.Repeat([]int{conllu.NoHead}, len(s.Words)), make([]string, len(s.Words))))
}

func listReply(list depparse.List) reply {
	var blocks strings.Builder
	for _, block := range joint.ListBlocks(list) {
		blocks.WriteString(block.String())
	}
	return reply{strings.TrimSuffix(blocks.String(), "\n"), map[string]any{"words": list.Sentence.Forms(), "parses": list.Trees}}
}
