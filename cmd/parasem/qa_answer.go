package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/qa"
)

// qaResult is a line of "parasem qa answer --json".
type qaResult struct {
	Answer      kb.Answer    `json:"answer"`
	LF          *string      `json:"lf"`                // as "parasem query" takes it
	Outcome     qa.Outcome   `json:"outcome,omitempty"` // absent for a blank or failed line
	Probability float64      `json:"probability,omitempty"`
	Confidence  float64      `json:"confidence,omitempty"`
	Unknown     string       `json:"unknown,omitempty"`
	Candidates  []qa.Reading `json:"candidates,omitempty"`
}

// What an explanation shows.
const shownCandidates, shownFeatures, shownAnswers = 4, 6, 5

func (a *app) qaAnswerCommand() *cobra.Command {
	var files qaFiles
	var explain, interactive bool
	command := &cobra.Command{
		Use: "answer --model MODEL --kb FILE [QUESTION...]", Short: "Answer questions, and show why",
		Long: `Answer questions, one a line. Each answer is a JSON list, or "unknown entity" or "no form",
or "declined" if nothing in the question supports a likely form.
With no questions and a terminal to read from, it prompts for them and explains each answer.`,
		Example: `  parasem qa answer --model qa.model --kb facts.tsv --explain "who directed the salt road?"
  parasem qa answer --model qa.model --kb facts.tsv --input questions.txt --json`,
		RunE: func(command *cobra.Command, args []string) error {
			ctx := command.Context()
			if interactive && (len(args) > 0 || a.input != "" || a.out != "" || files.links != "") {
				return usagef("--interactive takes no questions, --input, --out or --links")
			}
			store, err := files.open()
			if err != nil {
				return err
			}
			defer store.Close()
			answerer, err := a.loadAnswerer(ctx, &files, store)
			if err != nil {
				return err
			}
			if _, can := answerer.(qa.Explainer); explain && !can {
				a.warnf("a vote of several models or of paraphrases has no explanation; --json gives the form that won")
			}
			if in, isFile := a.stdin.(*os.File); interactive || isFile && isTerminal(in) && len(args) == 0 && a.input+a.out+files.links == "" {
				return a.prompt(ctx, answerer)
			}
			var links kb.Links
			if files.links != "" {
				if links, err = readInput(a, files.links, kb.ReadLinks); err != nil {
					return err
				}
			}
			return batch[text.Line]{
				unit:  "line",
				blank: func(line text.Line) bool { return strings.TrimSpace(line.Text) == "" },
				empty: func(text.Line) reply { return reply{fields: qaResult{Answer: kb.Answer{}}} },
				answer: func(line text.Line) (reply, error) {
					question := kb.Question{Text: line.Text}
					if links != nil {
						question.Mentions = links.Of(line.Number - 1)
					}
					return answerReply(ctx, answerer, question, explain)
				},
			}.run(ctx, a, a.lines(args))
		},
	}
	files.add(command)
	files.addModel(command)
	a.inputFlag(command)
	command.Flags().BoolVar(&explain, "explain", false, "add the form, its utterance, the strongest features and the next best candidates")
	command.Flags().BoolVar(&interactive, "interactive", false, "prompt for questions, even with no terminal")
	return command
}

// prompt answers and explains questions until the input ends.
func (a *app) prompt(ctx context.Context, answerer qa.Answerer) error {
	_, _ = fmt.Fprint(a.stderr, "Ask a question, or type quit.\n? ")
	for line, err := range a.fileLines(standardInput) {
		var r reply
		question := strings.TrimSpace(line.Text)
		switch {
		case err != nil && !errors.Is(err, text.ErrNotUTF8):
			return err
		case strings.EqualFold(question, "quit"), strings.EqualFold(question, "exit"):
			return nil
		case err == nil && question != "":
			r, err = answerReply(ctx, answerer, kb.Question{Text: question}, true)
		}
		if err != nil {
			a.warnf("%v", err)
		} else if question != "" {
			if err := a.report(r); err != nil {
				return err
			}
		}
		_, _ = fmt.Fprint(a.stderr, "? ")
	}
	return nil
}

func answerReply(ctx context.Context, answerer qa.Answerer, question kb.Question, explain bool) (reply, error) {
	var e qa.Explanation
	var err error
	if explainer, can := answerer.(qa.Explainer); can && explain {
		e, err = explainer.Explain(ctx, question, shownCandidates)
	} else {
		e.Result, err = answerer.Answer(ctx, question)
	}
	if err != nil {
		return reply{}, err
	}
	fields := qaResult{Answer: e.Answer, Outcome: e.Outcome, Probability: e.Probability, Confidence: e.Confidence(), Unknown: e.Unknown, Candidates: e.Readings}
	if e.Form == nil {
		return reply{strings.TrimSpace(string(e.Outcome) + " " + e.Unknown), fields}, nil
	}
	fields.LF = new(e.Form.String())
	lines := []string{answerText(e.Answer)}
	if e.Outcome == qa.Declined {
		lines[0] = string(e.Outcome)
	}
	for i := range e.Readings {
		r := &e.Readings[i]
		if r.Features = r.Features[:min(len(r.Features), shownFeatures)]; i > 0 {
			lines = append(lines, fmt.Sprintf("  or   %3.0f%%  %s? %s", 100*r.Probability, r.Utterance, answerText(r.Answer[:min(len(r.Answer), shownAnswers)])))
			continue
		}
		lines = append(lines, fmt.Sprintf("  read as    %s? (%.0f%% of %d candidates; confidence %.2f)", r.Utterance, 100*r.Probability, e.Considered, e.Confidence()))
		if r.DCS != "" {
			lines = append(lines, "  λ-DCS      "+r.DCS)
		}
		lines = append(lines, "  form       "+*fields.LF)
		for _, f := range r.Features {
			lines = append(lines, fmt.Sprintf("    %+7.2f  %s", f.Score, f.Name))
		}
	}
	return reply{strings.Join(lines, "\n"), fields}, nil
}
