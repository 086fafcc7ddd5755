package paraphraser_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/parasem/parasem/data/starter/paraphraser"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

var starter = sync.OnceValue(func() *paraphrase.Model { return must(paraphraser.Load()) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generator(method paraphrase.Method) paraphrase.Generator {
	return must(starter().Generator(paraphrase.GeneratorOptions{Method: method, MinConfidence: -1}))
}

func Example() {
	model := must(paraphraser.Load())
	generator := must(model.Generator(paraphrase.GeneratorOptions{}))
	fmt.Println(must(generator.Paraphrase("Who wrote Middlemarch?", 1))[0].Text)
	// Output: Who is the author of Middlemarch?
}

func TestEveryMethodKeepsWhatMustStay(t *testing.T) {
	for question, kept := range map[string][]string{
		"What language do people in Czech Republic speak?":          {"Czech Republic"},
		"How can I buy a cheap iPhone 7 for $1,200.50 in the U.S.?": {"iPhone", "7", "$1,200.50", "U.S."},
		"Why can't I learn C++ quickly?":                            {"can't", "C++"},
		"How do I get rid of a zorkle without help?":                {"zorkle", "without"},
		`What is the best way to say "the best movie" (in French)?`: {`"the best movie"`, "(in French)"},
		"Who is the biggest star in The Lord of the Rings?":         {"The Lord of the Rings"},
		"How do I buy São Tomé’s famous coffee?":                    {"São Tomé"},
		"Which states border Texas?":                                {"Texas"},
		"How can I buy two big houses?":                             {"two"},
	} {
		found := 0
		for _, method := range paraphrase.Methods() {
			for _, p := range must(generator(method).Paraphrase(question, 50)) {
				found++
				for _, piece := range kept {
					if !strings.Contains(strings.ToLower(p.Text[:1])+p.Text[1:], piece) && !strings.Contains(p.Text, piece) {
						t.Errorf("%s: %q lost %q", method, p.Text, piece)
					}
				}
			}
		}
		if found < 3 {
			t.Errorf("%q has only %d paraphrases", question, found)
		}
	}
}

// The tagger takes "blue" for a noun, and a doubtful rule fits that reading too.
func TestDoubtfulRuleDoesNotStopRetagging(t *testing.T) {
	got := must(generator(paraphrase.Rules).Paraphrase("Why is the sky blue?", 5))
	if !slices.ContainsFunc(got, func(p paraphrase.Paraphrase) bool { return p.Text == "How come the sky is blue?" }) {
		t.Errorf("got %v", got)
	}
}

func TestBadInputGivesNothingOrARefusal(t *testing.T) {
	for _, method := range paraphrase.Methods() {
		for _, line := range []string{"", "  ", "?", "Why?", "movie", "Где находится Прага?", "布拉格在哪里？", "\x00"} {
			if got, err := generator(method).Paraphrase(line, 5); len(got) > 0 || err != nil {
				t.Errorf("%s: %q gives %v, %v", method, line, got, err)
			}
		}
		if _, err := generator(method).Paraphrase(strings.Repeat("why not ", 150), 5); !errors.Is(err, paraphrase.ErrTooLong) {
			t.Errorf("%s: 300 words give %v", method, err)
		}
	}
}

func TestTypingDoesNotChangeTheParaphrases(t *testing.T) {
	want := must(generator(paraphrase.Pooled).Paraphrase("How do I buy a cheap house?", 5))
	for _, typed := range []string{"how do i buy a cheap house", "HOW DO I BUY A CHEAP HOUSE?", "  How Do I Buy a Cheap  House ?", "\u00ad How do I buy a \u200b cheap house?"} {
		if got := must(generator(paraphrase.Pooled).Paraphrase(typed, 5)); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", typed, got, want)
		}
	}
}

func TestRankerRejectsSaladAndChangedMeaning(t *testing.T) {
	for output, good := range map[string]bool{
		"What is the best way to sell an old piano?": true,
		"How piano I sell do an old?":                false,
		"How do I buy an old piano?":                 false,
		"How do I sell?":                             false,
	} {
		if got := must(starter().Confidence("How do I sell an old piano?", output)); got > 0.5 != good {
			t.Errorf("%q has confidence %.2f", output, got)
		}
	}
}

func TestListsOfAnyWordsAreDistinctAndOrdered(t *testing.T) {
	words := strings.Fields(`what is the how do i a an 's n't ca " ( ) ' , ? . : of and best way Paris 5 buy movie why people in É ’ -`)
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 14).Draw(t, "words"), " ")
		list := must(generator(rapid.SampledFrom(paraphrase.Methods()).Draw(t, "method")).Paraphrase(line, 10))
		seen := map[string]bool{line: true}
		for i, p := range list {
			if seen[p.Text] || !(p.Score >= 0 && p.Score <= 1) || i > 0 && p.Score > list[i-1].Score {
				t.Fatalf("%q gives %v", line, list)
			}
			seen[p.Text] = true
		}
	})
}

func FuzzParaphrase(f *testing.F) {
	f.Add(`Why can't "I" buy (a) C++ book's title? ¨ what is it`)
	pooled := generator(paraphrase.Pooled)
	f.Fuzz(func(t *testing.T, line string) {
		list, _ := pooled.Paraphrase(line, 3)
		for _, p := range list {
			if strings.ContainsAny(p.Text, "\t\r\n") {
				t.Errorf("%q would break a line of output", p.Text)
			}
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		must(paraphraser.Load())
	}
}

func BenchmarkParaphrase(b *testing.B) {
	for _, method := range paraphrase.Methods() {
		g := generator(method)
		b.Run(string(method), func(b *testing.B) {
			for b.Loop() {
				must(g.Paraphrase("What language do people in Czech Republic speak?", 5))
			}
		})
	}
}

func TestRequestsFragmentsAndJoinedQuestions(t *testing.T) {
	for question, want := range map[string]string{
		"What is the longest river in Peru?":           "Name the longest river in Peru.",
		"Define entropy.":                              "What does entropy mean?",
		"capital city of Latvia":                       "Can you tell me the capital city of Latvia?",
		"What is inflation and how can I avoid it?":    "What is inflation and what is the best way to avoid it?",
		"Barcelona is located in which country?":       "In which country is Barcelona located?",
		"Should cow slaughter be banned in India?":     "Do you think cow slaughter should be banned in India?",
		"What is the best way to stop myself snoring?": "What is the best method to stop myself snoring?",
	} {
		var texts []string
		for _, p := range must(generator(paraphrase.Rules).Paraphrase(question, 50)) {
			if texts = append(texts, p.Text); strings.Contains(p.Text, " one ") && strings.Contains(p.Text, "myself") {
				t.Errorf("%q mixes persons", p.Text)
			}
		}
		if !slices.Contains(texts, want) {
			t.Errorf("%q gives %q, and not %q", question, texts, want)
		}
	}
}

func TestSlipsAreMendedAndCompoundsKept(t *testing.T) {
	for _, c := range []struct{ question, wanted, unwanted string }{
		{"Wich is the best pencil?", "Which pencil is the best?", "Wich"}, //nolint:misspell // as it was typed
		{"Were did jazz originate?", "Where did jazz come from?", "Were"},
		{"How I can open a jar?", "What is the best way to open a jar?", "How I can"},
		{"What is longest river in Peru?", "Name the longest river in Peru.", "what longest"},
		{"Who won the movie contest?", "Who was the winner of the movie contest?", "film"},
		{"What are atoms and what are some examples?", "What is meant by atoms and what are some examples?", "and can you"},
		{"What are the gases needed to breathe?", "Can you tell me the gases needed to breathe?", "had to"},
	} {
		var texts []string
		for _, p := range must(generator(paraphrase.Rules).Paraphrase(c.question, 50)) {
			texts = append(texts, p.Text)
		}
		if !slices.Contains(texts, c.wanted) || strings.Contains(strings.Join(texts, "\n"), c.unwanted) {
			t.Errorf("%q gives %q; want %q and no %q", c.question, texts, c.wanted, c.unwanted)
		}
	}
}

func TestCommandsDoNotBecomeQuestions(t *testing.T) {
	for _, command := range []string{"turn on the fan in the kitchen", "Turn off lights in the hall.", "switch on the radio", "play music in the garden", "set alarm for seven"} {
		for _, p := range must(generator(paraphrase.Rules).Paraphrase(command, 50)) {
			if strings.Contains(strings.ToLower(p.Text), "tell me") {
				t.Errorf("%q gives %q", command, p.Text)
			}
		}
	}
}
