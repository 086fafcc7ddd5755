package qa_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parasem/parasem/data/starter/grammar"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/qa"
)

func get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBothSystemsDeclineAKindOfQuestionThatTheyNeverSaw(t *testing.T) {
	ctx := t.Context()
	var b kb.Builder
	var lessons []kb.Question
	for i, book := range strings.Fields("Dune Emma Carrie Ulysses Beloved Rebecca Lolita") {
		author, year := fmt.Sprint("Author", i), fmt.Sprint(1900+i)
		b.Add(book, "author", author)
		b.Add(book, "year", year)
		lessons = append(lessons, kb.Question{Text: "Who wrote " + book + "?", Answer: names(author)}, kb.Question{Text: "When did " + book + " appear?", Answer: names(year)})
	}
	base, lessons := get(b.Build()), lessons[:12]
	matcher := get(graphparser.NewMatcher(ctx, base, get(grammar.Load()).Parser))
	ranker := get(get(parasempre.Train(ctx, parasempre.Data{Store: base, Questions: lessons}, parasempre.Options{})).On(ctx, base))
	graphs := get(graphparser.Train(ctx, graphparser.Data{Matcher: matcher, Questions: lessons}, graphparser.Options{})).On(matcher, nil)
	for _, system := range []qa.Answerer{ranker, graphs, qa.Ensemble{ranker, graphs}} {
		for question, want := range map[string]string{
			"Who wrote Lolita?": "answered [Author6]", "Who is the author of Lolita?": "answered [Author6]", "When was Lolita?": "answered [1906]",
			"Who published Lolita?": "declined []", "What is the price of Lolita?": "declined []", "Where is Lolita?": "declined []", "Lolita": "declined []",
		} {
			if r := get(system.Answer(ctx, kb.Question{Text: question})); fmt.Sprint(r.Outcome, " ", r.Answer) != want {
				t.Errorf("%T, %s: %s %v by %v; want %s", system, question, r.Outcome, r.Answer, r.Form, want)
			}
		}
	}
	ranker.Guess, graphs.Guess = true, true
	for _, system := range []qa.Answerer{ranker, graphs} {
		known, guessed := get(system.Answer(ctx, kb.Question{Text: "Who wrote Lolita?"})), get(system.Answer(ctx, kb.Question{Text: "Who published Lolita?"}))
		if guessed.Outcome != qa.Answered || guessed.Confidence() > 0.25 || known.Confidence() < 0.5 {
			t.Errorf("%T guesses %+v, and knows %+v", system, guessed, known)
		}
	}
}
