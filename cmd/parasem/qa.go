package main

import (
	"bytes"
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/qa"
)

func (a *app) qaCommand() *cobra.Command {
	return group("qa", "Answer questions from a knowledge base, after learning from answers alone",
		`  parasem qa train --kb data/sample/films/facts.tsv --examples data/sample/films/train.jsonl --out films.model
  parasem qa answer --model films.model --kb data/sample/films/facts.tsv "who directed the salt road?"`,
		a.qaTrainCommand(), a.qaAnswerCommand(), a.qaEvaluateCommand())
}

// qaFiles are the flags that the qa commands share.
type qaFiles struct {
	storeFlags
	examples, links string
	models          []string
	paraphrases     paraphraseFlags
	guess           bool
}

func (f *qaFiles) add(command *cobra.Command) {
	f.storeFlags.add(command)
	command.Flags().StringVar(&f.links, "links", "", "a `file` of the questions' entities (default: found by their names)")
}

func (f *qaFiles) addExamples(command *cobra.Command) {
	command.Flags().StringVar(&f.examples, "examples", "", "a `file` of {\"question\": …, \"answers\": […]} lines, or of WebQuestions or Free917")
	require(command, "examples")
}

func (f *qaFiles) addModel(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.models, "model", nil, "a `file` from \"qa train\"; repeat it for an ensemble")
	f.paraphrases.add(command, "also answer paraphrases (default: as a graph model was trained)")
	command.Flags().BoolVar(&f.guess, "guess", false, "answer even if nothing in the question supports the best form")
	require(command, "model")
}

func (a *app) readQuestions(ctx context.Context, store kb.Store, f *qaFiles) ([]kb.Question, error) {
	questions, err := readInput(a, f.examples, kb.ReadQuestions)
	if err != nil {
		return nil, err
	}
	if f.links != "" {
		links, err := readInput(a, f.links, kb.ReadLinks)
		if err == nil {
			err = text.InFile(f.links, links.Attach(questions))
		}
		if err != nil {
			return nil, err
		}
	}
	questions, leftOut, err := qa.FillAnswers(ctx, store, inFold(a.fold, questions))
	if leftOut > 0 {
		a.warnf("%d questions of %s are left out: they have no answer, and their forms name what the base lacks", leftOut, f.examples)
	}
	return questions, text.InFile(f.examples, err)
}

// resourceFiles name what is known of words beforehand.
type resourceFiles struct{ vectors, wordNet, pairs string }

func (a *app) readResources(ctx context.Context, f resourceFiles) (r parasempre.Resources, err error) {
	if f.vectors != "" {
		r.Vectors, err = readInput(a, f.vectors, lexicon.ReadVectors)
	}
	if f.wordNet != "" && err == nil {
		r.WordNet, err = lexicon.ReadWordNet(os.DirFS(f.wordNet))
	}
	if f.pairs == "" || err != nil {
		return r, err
	}
	pairs, err := readInput(a, f.pairs, bitext.ReadPairs)
	if err != nil {
		return r, err
	}
	english, err := aligner.Load()
	if err == nil {
		r.Phrases, err = parasempre.PhraseTable(ctx, english, pairs, a.threads)
	}
	return r, err
}

func (a *app) qaTrainCommand() *cobra.Command {
	var files qaFiles
	var resources resourceFiles
	var options parasempre.Options
	var system string
	var strict bool
	command := &cobra.Command{
		Use: "train --kb FILE --examples FILE --out MODEL", Short: "Learn from questions and their answers", Args: cobra.NoArgs,
		Example: `  parasem qa train --kb facts.tsv --examples questions.jsonl --out qa.model
  parasem qa train --system graph --paraphrases pooled --kb facts.tsv --examples questions.jsonl --out qa.model
  parasem qa train --kb http://localhost:8890/sparql --examples webquestions.examples.train.json --vectors glove.6B.50d.txt --out qa.model`,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			ctx := command.Context()
			graph := graphparser.Options{
				Method: files.paraphrases.method, Strict: strict, Beam: options.Candidates.Beam, Epochs: options.Epochs,
				Seed: a.seed, Threads: a.threads, Progress: a.progress(),
			}
			if err := checkSystem(command, system); err != nil {
				return err
			}
			if err := graph.Check(); err != nil && system == graphparser.Kind {
				return usageError{err}
			}
			if graph.Paraphraser, err = files.paraphrases.generator(a.seed); err != nil {
				return err
			}
			if options.Resources, err = a.readResources(ctx, resources); err != nil {
				return err
			}
			options.Seed, options.Threads, options.Progress = a.seed, a.threads, graph.Progress
			if err := options.Check(); err != nil {
				return usageError{err}
			}
			store, err := files.open()
			if err != nil {
				return err
			}
			defer store.Close()
			questions, err := a.readQuestions(ctx, store, &files)
			if err != nil {
				return err
			}
			if system == graphparser.Kind {
				return a.trainGraphParser(ctx, store, questions, graph)
			}
			if graph.Paraphraser != nil {
				if questions, err = qa.Augment(ctx, graph.Paraphraser, qa.TrainingParaphrases, questions, func(q *kb.Question) *string { return &q.Text }, a.threads); err != nil {
					return err
				}
			}
			m, err := parasempre.Train(ctx, parasempre.Data{Store: store, Questions: questions}, options)
			if err != nil {
				return err
			}
			return a.saveAnswerer(m, string(m.Options().Candidates.Search))
		},
	}
	files.add(command)
	files.addExamples(command)
	flags := command.Flags()
	flags.StringVar(&system, "system", parasempre.Kind, "the `system` to train: parasempre or graph")
	files.paraphrases.add(command, "also learn from paraphrases")
	flags.BoolVar(&strict, "strict", false, "for graph: match only graphs of one shape, as the paper does")
	flags.StringVar((*string)(&options.Candidates.Search), "search", "", "templates or compositional (default: compositional for up to 40 relations)")
	flags.IntVar(&options.Candidates.Beam, "beam", 0, "forms of each depth that compositional search extends (default 12), or groundings that graph keeps (100)")
	flags.IntVar(&options.Candidates.Depth, "depth", 0, "of compositional search (default 5)")
	flags.BoolVar(&options.Candidates.Simple, "simple", false, "make utterances of descriptions alone (SimpleGen)")
	flags.StringVar((*string)(&options.Similarity), "similarity", "", "learned, association, jaccard, edit, wddc06 or none (default learned)")
	flags.StringVar((*string)(&options.Matrix), "matrix", "", "full, diagonal, identity or none (default full, with --vectors)")
	flags.StringVar(&resources.vectors, "vectors", "", "a `file` of word vectors")
	flags.StringVar(&resources.wordNet, "wordnet", "", "WordNet's `folder`, for synonyms and derivations")
	flags.StringVar(&resources.pairs, "phrase-pairs", "", "a `file` of \"question ||| paraphrase\" lines, for a phrase table")
	flags.IntVar(&options.Epochs, "epochs", 0, "passes over the examples (default 4, or up to 20 for few examples; 6 or 10 for graph)")
	flags.Float64Var(&options.L1, "l1", 0, "the L1 `penalty`; negative for none (default 0.01)")
	require(command, "out")
	return command
}

func (a *app) qaEvaluateCommand() *cobra.Command {
	var files qaFiles
	command := &cobra.Command{
		Use: "evaluate --model MODEL --kb FILE --examples FILE", Short: "Score a model, beside its oracle", Args: cobra.NoArgs,
		Example: "  parasem qa evaluate --model qa.model --kb facts.tsv --examples test.jsonl",
		RunE: func(command *cobra.Command, _ []string) error {
			ctx := command.Context()
			store, err := files.open()
			if err != nil {
				return err
			}
			defer store.Close()
			answerer, err := a.loadAnswerer(ctx, &files, store)
			if err != nil {
				return err
			}
			questions, err := a.readQuestions(ctx, store, &files)
			if err != nil {
				return err
			}
			e, err := qa.Evaluate(ctx, answerer, questions, a.threads)
			if err != nil {
				return text.InFile(files.examples, err)
			}
			r, fields, err := a.answerScores(e.Scores)
			if err != nil {
				return err
			}
			fields["oracle"] = e.Oracle
			return a.print(reply{fmt.Sprintf("%s; oracle F1 %.1f", r, e.Oracle), fields})
		},
	}
	files.add(command)
	files.addExamples(command)
	files.addModel(command)
	return command
}

// answerScores returns scores as text and as fields.
func (a *app) answerScores(scores kb.Scores) (string, map[string]any, error) {
	f1, err := stats.Bootstrap(stats.Values(scores.Each), stats.Percent, stats.Options{Seed: a.seed})
	return fmt.Sprintf("average F1 %v, precision %.1f, recall %.1f, exact %.1f, on %d questions",
			f1, scores.Precision, scores.Recall, scores.Exact, len(scores.Each)),
		map[string]any{
			"metric": "average F1", "score": f1.Score, "low": f1.Low, "high": f1.High,
			"precision": scores.Precision, "recall": scores.Recall, "exact": scores.Exact, "questions": len(scores.Each),
		}, err
}

func answerText(answer kb.Answer) string {
	list, _ := jsonLine(append(kb.Answer{}, answer...)) // its numbers are finite
	return string(bytes.TrimSpace(list))
}
