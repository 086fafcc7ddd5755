package kb

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// Score compares a predicted answer with the gold one as the WebQuestions script
// of Berant and Liang does, out of 1. Letter case counts, and so does each repeat.
// An empty prediction has precision 1. An empty gold answer, which that script
// refuses, has recall 1, so two empty answers score 1.
func Score(gold, predicted Answer) (precision, recall, f1 float64) {
	share := func(a, b Answer) float64 {
		if len(a) == 0 {
			return 1
		}
		return float64(a.foundIn(b)) / float64(len(a))
	}
	if precision, recall = share(predicted, gold), share(gold, predicted); precision+recall > 0 {
		f1 = 2 * precision * recall / (precision + recall)
	}
	return precision, recall, f1
}

// Scores are averages over questions, out of 100.
type Scores struct {
	Precision, Recall, F1 float64
	Exact                 float64   // the share of answers that are wholly right
	Each                  []float64 // each question's F1, out of 1
}

// ScoreAll averages [Score] over questions. Either list may be the longer by
// nil answers, which is how [ReadAnswers] gives blank lines at a file's end.
func ScoreAll(gold, predicted []Answer) (Scores, error) {
	gold = trimBlank(gold, 0)
	if predicted = trimBlank(predicted, len(gold)); len(gold) != len(predicted) || len(gold) == 0 {
		return Scores{}, fmt.Errorf("there are %d gold answers and %d predicted ones; each question needs one of each", len(gold), len(predicted))
	}
	var scores Scores
	for i := range gold {
		precision, recall, f1 := Score(gold[i], predicted[i])
		scores.Precision += precision
		scores.Recall += recall
		scores.F1 += f1
		scores.Exact += math.Floor(f1)
		scores.Each = append(scores.Each, f1)
	}
	for _, total := range []*float64{&scores.Precision, &scores.Recall, &scores.F1, &scores.Exact} {
		*total = 100 * *total / float64(len(gold))
	}
	return scores, nil
}

func trimBlank(answers []Answer, least int) []Answer {
	for len(answers) > least && answers[len(answers)-1] == nil {
		answers = answers[:len(answers)-1]
	}
	return answers
}

// ReadAnswers reads one answer a line: a JSON list, or an object whose "answer"
// or "answers" is one. A blank line, as a failed query leaves, is a nil answer.
// A line that says why there is none, such as "unknown entity", is an empty one.
func ReadAnswers(r io.Reader) ([]Answer, error) {
	var answers []Answer
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		var answer Answer
		if data := []byte(strings.TrimSpace(line.Text)); len(data) > 0 {
			if answer, err = parseAnswer(data); err != nil {
				return nil, line.Errorf(`expected a JSON list such as ["austin", 3]: %w`, err)
			}
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

// noAnswer is what "parasem query" and "parasem qa answer" print in place of a list.
var noAnswer = regexp.MustCompile(`^(unknown entity( .*)?|no form|declined)$`)

func parseAnswer(data []byte) (answer Answer, err error) {
	if noAnswer.Match(data) {
		return Answer{}, nil
	}
	if data[0] == '{' {
		var fields struct{ Answer, Answers json.RawMessage }
		if err := json.Unmarshal(data, &fields); err != nil {
			return nil, err
		}
		if data = fields.Answer; data == nil {
			data = fields.Answers
		}
		if data == nil {
			return nil, errors.New(`the object has no "answer"`)
		}
	}
	err = json.Unmarshal(data, &answer)
	return answer, err
}
