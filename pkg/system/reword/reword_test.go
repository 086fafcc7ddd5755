package reword_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/data/starter/grammar"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/system/dlf"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/reword"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var model, automatic = sync.OnceValue(func() *reword.Model { return must(grammar.Load()) }), sync.OnceValues(aligner.Load)

func linked(source, target string) (bitext.Pair, bitext.Links) {
	pair := bitext.Pair{Source: reword.Words(source), Target: reword.Words(target)}
	return pair, must(automatic()).Align(pair)
}

func mix(source, target string) (texts []string) {
	pair, links := linked(source, target)
	for _, p := range must(model().Mix(pair, links, reword.Options{N: 50, NoFilter: true})) {
		texts = append(texts, p.Text)
	}
	return texts
}

func Example() {
	model, _ := grammar.Load()
	list, _ := model.Reword(reword.Words("The committee approved the plan on Monday."), reword.Options{N: 2})
	for _, p := range list {
		fmt.Println(p.Text)
	}
	// Output:
	// On Monday, the committee approved the plan.
	// The plan was approved by the committee on Monday.
}

const (
	justices = "Justices said that the constitution allows the government to administer drugs only in limited circumstances."
	ruling   = "In a 6-3 ruling, the justices said such anti-psychotic drugs can be used only in limited circumstances."
	belief   = "believe the long-term prospects for the energy sector in the UK remain attractive"
)

func TestThePapersExamples(t *testing.T) {
	for _, c := range []struct {
		source, target, want string
		edits                []dlf.Edit
	}{
		{
			justices, ruling, "In a 6-3 ruling, the j" + justices[1:],
			[]dlf.Edit{{Kind: dlf.Insert, Target: "in 6-3 ruling"}, {Kind: dlf.Insert, Target: "det=the"}},
		},
		{
			"The US investment bank said: we " + belief + ".", "We " + belief + ", Goldman said.", "Goldman said: we " + belief + ".",
			[]dlf.Edit{{Kind: dlf.Substitute, Source: "US investment bank", Target: "Goldman"}},
		},
	} {
		form := must(model().Forms(linked(c.source, c.target)))[0]
		for _, edit := range c.edits {
			if !slices.Contains(form.Edits, edit) {
				t.Errorf("%v lacks %v", form.Edits, edit)
			}
		}
		if got := mix(c.source, c.target); !slices.Contains(got, c.want) || slices.Contains(got, c.source) {
			t.Errorf("got %q", got)
		}
	}
}

func TestWhatMustNotChange(t *testing.T) {
	for _, c := range [][3]string{
		{"Charles O. Prince was named chief executive on Wednesday.", "The bank appointed Charles O. Prince as its new chief.", "Charles O. Prince"},
		{"The firm did not sell the old plant.", "The company kept the old factory.", "not sell|kept|not sold"},
		{"The index gained 25 points on Monday.", "The market lost 3 points.", "gained 25 points|lost 3 points|25 points were|3 points were"},
	} {
		list := mix(c[0], c[1])
		for _, got := range list {
			if !slices.ContainsFunc(strings.Split(c[2], "|"), func(part string) bool { return strings.Contains(got, part) }) {
				t.Errorf("%q lacks %q", got, c[2])
			}
		}
		if len(list) == 0 {
			t.Errorf("%q has no paraphrase", c[0])
		}
	}
}

func TestMixturesStayEnglish(t *testing.T) {
	for _, c := range []struct{ source, target, want, never string }{
		{"It's raining, so we can't play football.", "We cannot play soccer because of the rain.", "We cannot play football because of the rain.", "cann't|ca not|raining we"},
		{"The meeting has been postponed.", "The meeting was put off.", "The meeting was postponed.", "postponed off|put."},
		{`"We won," said the director.`, `He said: "We won."`, `"We won," he said.`, "said he"},
		{"Firefighters rescued a child.", "A boy was saved by fire crews.", "Firefighters rescued a boy.", "rescued a boy by|rescued a child by"},
		{"My brother works for a big bank.", "My brother is employed by a large bank.", "My brother works for a large bank.", "works by|employed for"},
		{"The firm will close next year.", "The company will close in the coming year.", "The company will close next year.", "in next|close coming|in coming"},
		{"She left because the pay was too low.", "She quit since the salary was not high enough.", "She quit because the pay was too low.", "was high|not too|not low"},
		{"The shop opens on Monday at 9 a.m.", "The store opens on Monday at 9 a.m.", "The store opens at 9 a.m. on Monday.", "m.."},
		{"The court on Monday reversed it.", "The judges today reversed it.", "The court today reversed it.", "on today"},
		{"Apple's profits rose, the company said.", "The maker said its earnings rose.", "The maker said Apple's profits rose.", "apple"},
		{"Seven of the candidates were scheduled to speak.", "Seven of the hopefuls said they would speak.", "Seven of the hopefuls were scheduled to speak.", " was "},
	} {
		list := mix(c.source, c.target)
		for never := range strings.SplitSeq(c.never, "|") {
			if !slices.Contains(list, c.want) || strings.Contains(strings.Join(list, "\n"), never) {
				t.Errorf("want %q and no %q in %q", c.want, never, list)
			}
		}
	}
}

func TestMixturesThatThePairDoesNotSupportAreDropped(t *testing.T) {
	for _, c := range []struct{ source, target, want, never string }{
		{"The lab tested water and soil samples.", "Water samples were tested by the state lab.", "The state lab tested water and soil samples.", "and samples|water soil"},
		{"Mr. Hale has told his officers to stay.", "Sir Peter has told his men to stay.", "Mr. Hale has told his men to stay.", "Mr. Peter|Sir Hale"},
		{"The chief pleaded guilty on June 5.", "Last week, the director pleaded guilty.", "The director pleaded guilty on June 5.", "week, the director pleaded guilty on"},
		{"The pupils still have enough money to travel.", "The students spend money on travel.", "The students still have enough money to travel.", "spend enough"},
	} {
		pair, links := linked(c.source, c.target)
		var list []string
		for _, p := range must(model().Mix(pair, links, reword.Options{})) {
			list = append(list, p.Text)
		}
		for never := range strings.SplitSeq(c.never, "|") {
			if !slices.Contains(list, c.want) || strings.Contains(strings.Join(list, "\n"), never) {
				t.Errorf("want %q and no %q in %q", c.want, never, list)
			}
		}
	}
}

func TestAQuestionAsItIsTyped(t *testing.T) {
	g := must(model().Parse(strings.Fields("what college did magic johnson attend"))).Graph().String()
	if !strings.Contains(g, "Body:attend[aux=do") || !strings.Contains(g, "Arg0:johnson") {
		t.Errorf("got %s", g)
	}
}

func TestAlternations(t *testing.T) {
	for sentence, want := range map[string]string{
		"Ann gave the teacher a book.":              "Ann gave a book to the teacher.",
		"Ann gave a book to the teacher.":           "Ann gave the teacher a book.",
		"French police arrested two men on Monday.": "On Monday, French police arrested two men.",
		"Kenyan troops entered the city.":           "The city was entered by Kenyan troops.",
		"Heavy rain flooded the city.":              "The city was flooded by heavy rain.",
		"The storm has destroyed the houses.":       "The houses have been destroyed by the storm.",
		"The houses were destroyed by the storm.":   "The storm destroyed the houses.",
		"The ship's owner left.":                    "The owner of the ship left.",
		"The owner of the ship left.":               "The ship's owner left.",
		"The mayor said the bridge was safe.":       "The bridge was safe, said the mayor.",
		"On Friday, the court rejected the appeal.": "The court rejected the appeal on Friday.",
	} {
		list := must(reword.Generator{Model: model()}.Paraphrase(sentence, 12))
		if !slices.ContainsFunc(list, func(p paraphrase.Paraphrase) bool { return p.Text == want }) {
			t.Errorf("%s: got %v", sentence, list)
		}
	}
}

func TestAnyWordsGiveAListOrAnError(t *testing.T) {
	words := rapid.SliceOfN(rapid.SampledFrom(strings.Fields(`the a dog Ann 's said that was seen by , . " ( ) - and not to of who 3 é <s> is on Monday`)), 1, 12)
	rapid.Check(t, func(t *rapid.T) {
		pair := bitext.Pair{Source: words.Draw(t, "source"), Target: words.Draw(t, "target")}
		list, _ := model().Mix(pair, must(automatic()).Align(pair), reword.Options{})
		seen := map[string]bool{reword.Letters(pair.Source): true, reword.Letters(pair.Target): true}
		for _, p := range list {
			if seen[reword.Letters(p.Words)] || !(p.Score > 0 && p.Score <= 1) {
				t.Fatalf("got %v", list)
			}
			seen[reword.Letters(p.Words)] = true
		}
	})
}

func BenchmarkMix(b *testing.B) {
	pair, links := linked(justices, ruling)
	for b.Loop() {
		must(model().Mix(pair, links, reword.Options{}))
	}
}
