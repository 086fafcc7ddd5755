package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/pkg/structure/kb"
)

// queryResult is a line of "parasem query --json".
type queryResult struct {
	Answer  kb.Answer `json:"answer"`
	Outcome string    `json:"outcome,omitempty"` // absent for a blank or failed line
	Error   string    `json:"error,omitempty"`
}

func (a *app) queryCommand() *cobra.Command {
	var files storeFlags
	var work int
	command := &cobra.Command{
		Use: "query --kb FILE [FORM...]", Short: "Answer logical forms from a knowledge base",
		Long: `Answer logical forms, one a line, in Prolog, FunQL, s-expression or Unicode notation.
The base is a file of Prolog facts, of N-Triples, or of subject, relation and object
between tabs; an index of such files; or the URL of a SPARQL endpoint.
Give --kb again for more facts, or for rules. Each answer is a JSON list; a form that
names something the base lacks gets "unknown entity" in place of one.`,
		Example: `  parasem query --kb data/sample/geo/geobase "answer(river(loc_2(stateid('estany'))))"
  parasem query --kb facts.tsv --kb rules.pl --input forms.txt --json`,
	}
	files.add(command)
	parser := notationFlag(command)
	command.Flags().IntVar(&work, "max-work", 0, "the most `steps` for one form (default 2 million, and 50 more for each fact)")
	a.inputFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		parse, err := parser()
		if err != nil {
			return err
		}
		store, err := files.open()
		if err != nil {
			return err
		}
		defer store.Close()
		empty := func(string) reply { return reply{fields: queryResult{Answer: kb.Answer{}}} }
		return a.eachLine(command.Context(), a.lines(args), empty, func(line string) (reply, error) {
			form, err := parse(line)
			if err != nil {
				return reply{}, err
			}
			if base, local := store.(*kb.Base); local {
				return queryReply(base.ExecuteWithin(form, work))
			}
			return queryReply(store.Query(command.Context(), form))
		})
	}
	return command
}

func queryReply(answer kb.Answer, err error) (reply, error) {
	switch {
	case errors.Is(err, kb.ErrUnknownEntity): // this is what the base has to say, and no failure
		return reply{err.Error(), queryResult{kb.Answer{}, "unknown entity", err.Error()}}, nil
	case errors.Is(err, kb.ErrWorkLimit):
		return reply{}, fmt.Errorf("%w; raise it with --max-work", err)
	case err != nil:
		return reply{}, err
	}
	result := queryResult{Answer: answer, Outcome: "answered"}
	if len(answer) == 0 {
		result.Outcome = "empty answer"
	}
	return reply{answerText(answer), result}, nil
}

func (a *app) scoreAnswersCommand() *cobra.Command {
	return &cobra.Command{
		Use: "answers GOLD SYSTEM", Short: "Average F1 of answers, as for WebQuestions",
		Long: `Average the F1 of each line's answer, as the WebQuestions script does. A line is a JSON
list of names and numbers, or an object with an "answer", as "parasem query --json" prints.
The plain output of "parasem query" and "parasem qa answer" is read too.`,
		Example: "  parasem score answers gold.jsonl predicted.jsonl --json", Args: cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, paths []string) error {
			gold, err := readInput(a, paths[0], kb.ReadAnswers)
			if err != nil {
				return err
			}
			predicted, err := readInput(a, paths[1], kb.ReadAnswers)
			if err != nil {
				return err
			}
			scores, err := kb.ScoreAll(gold, predicted)
			if err != nil {
				return fmt.Errorf("%s against %s: %w", paths[1], paths[0], err)
			}
			line, fields, err := a.answerScores(scores)
			if err != nil {
				return err
			}
			return a.print(reply{line, fields})
		},
	}
}
