package parasempre_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/algorithm/phrase"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/kb/kbtest"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/qa"
)

func get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// films returns the sample, without its entity links.
func films() (data parasempre.Data, test []kb.Question) {
	train, test, err := dataset.WebQuestions(context.Background(), dataset.Source{})
	for _, questions := range get([][]kb.Question{train, test}, err) {
		for i := range questions {
			questions[i].Mentions = nil
		}
	}
	return parasempre.Data{Store: get(dataset.FB15k(context.Background(), dataset.Source{})), Questions: train}, test
}

var templates = parasempre.Options{Candidates: canonical.Options{Search: canonical.Templates}}

func Example() {
	ctx := context.Background()
	data, _ := films()
	model := get(parasempre.Train(ctx, data, templates))
	answerer := get(model.On(ctx, data.Store))
	why := get(answerer.Explain(ctx, kb.Question{Text: "Where is the government of Varnia?"}, 1))
	fmt.Println(why.Answer, why.Readings[0].Utterance, why.Readings[0].DCS)
	// Output: [Aldport] what city is the capital of Varnia (!location.country.capital country_1)
}

func TestLearnsUnderEitherSearch(t *testing.T) {
	data, test := films()
	for _, options := range []parasempre.Options{templates, {Epochs: 3}} {
		e := get(qa.Evaluate(t.Context(), get(get(parasempre.Train(t.Context(), data, options)).On(t.Context(), data.Store)), test, 0))
		if e.F1 < 80 || e.Oracle < 97 {
			t.Errorf("%q search: F1 %.1f, oracle %.1f", options.Candidates.Search, e.F1, e.Oracle)
		}
	}
}

func TestSavedModelExplainsAlikeOnAnyThreads(t *testing.T) {
	ctx := t.Context()
	data, _ := films()
	data.Questions = data.Questions[:80]
	options := parasempre.Options{Epochs: 2}
	options.Vectors = get(dataset.GloVe(ctx, dataset.Source{}))
	options.Tagger = get(tagger.Train(ctx, []tagger.Sentence{{Words: []string{"who", "made", "it"}, Tags: []string{"WP", "VBD", "PRP"}}}, tagger.Options{}))
	pair := phrase.Example{Pair: bitext.Pair{Source: []string{"currency"}, Target: []string{"cash"}}, Links: bitext.Links{{}}}
	options.Phrases = get(phrase.Train(ctx, []phrase.Example{pair, pair}, phrase.Options{}))
	var files [2]bytes.Buffer
	var m *parasempre.Model
	for i := range files {
		options.Threads = 1 + 3*i
		if m = get(parasempre.Train(ctx, data, options)); m.Save(&files[i]) != nil {
			t.Fatal("cannot save")
		}
	}
	if !bytes.Equal(files[0].Bytes(), files[1].Bytes()) {
		t.Error("the model depends on the threads")
	}
	question := kb.Question{Text: "what cash is used in kestria?"}
	want := get(get(m.On(ctx, data.Store)).Explain(ctx, question, 30))
	if got := get(get(get(parasempre.Load(&files[0])).On(ctx, data.Store)).Explain(ctx, question, 30)); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("after loading, %v became %v", want, got)
	}
	if !slices.ContainsFunc(want.Readings, func(r qa.Reading) bool {
		return slices.Contains(r.Associations, bitext.Link{Source: 1, Target: slices.Index(r.Words, "currency")})
	}) {
		t.Error("the phrase table does not associate cash with currency")
	}
	for _, r := range want.Readings {
		sum := 0.0
		for _, f := range r.Features {
			if sum += f.Score; strings.Contains(f.Name, "%!") || strings.Contains(f.Name, "“”") {
				t.Errorf("a feature is called %s", f.Name)
			}
		}
		if math.Abs(sum-r.Score) > 1e-4 {
			t.Errorf("the features of %q sum to %g, and its score is %g", r.Utterance, sum, r.Score)
		}
	}
}

func TestThreeOutcomesAndAHub(t *testing.T) {
	ctx := t.Context()
	var b kb.Builder
	var train []kb.Question
	states := strings.Fields("ohio utah iowa texas maine idaho hawaii")
	for i, state := range states {
		b.Add(state, "type", "state")
		if b.Add(state, "capital", state+"ville"); i < 5 {
			b.Add(state, "borders", states[i+1])
			train = append(train,
				kb.Question{Text: "what is the capital of " + state, Answer: kb.Answer{{Name: state + "ville"}}},
				kb.Question{Text: "what states does " + state + " border", Answer: kb.Answer{{Name: states[i+1]}}})
		}
	}
	for i := range 50 * kb.MaxNodes {
		b.Add(fmt.Sprint("p", i), "lives in", "idaho")
	}
	base := get(b.Build())
	m := get(parasempre.Train(ctx, parasempre.Data{Store: base, Questions: train}, parasempre.Options{}))
	answerer := get(m.On(ctx, base))
	for text, want := range map[string]string{
		"What is the capital of Idaho?": "answered 1", "what is the capital of idahoo": "answered 1", "who lives in idaho": "answered 50000",
		"what is the capital of zorbia": "unknown entity 0", "what states does hawaii border": "empty answer 0",
	} {
		if r := get(answerer.Answer(ctx, kb.Question{Text: text})); fmt.Sprint(r.Outcome, " ", len(r.Answer)) != want {
			t.Errorf("%s: %s with %d answers, by %v; want %s", text, r.Outcome, len(r.Answer), r.Form, want)
		}
	}
	if _, err := m.On(ctx, get(new(kb.Builder).Build())); !errors.Is(err, kb.ErrEmptyBase) {
		t.Errorf("an empty base gives %v", err)
	}
	hopeless := parasempre.Data{Store: base, Questions: []kb.Question{{Text: "why ohio", Answer: kb.Answer{{Name: "because"}}}}}
	if _, err := parasempre.Train(ctx, hopeless, parasempre.Options{}); !errors.Is(err, qa.ErrNothingToLearn) {
		t.Errorf("unreachable answers give %v", err)
	}
}

const bookFacts = `Dune|author|Frank Herbert;Dune|pages|412;Emma|author|Jane Austen;Emma|pages|474;Persuasion|author|Jane Austen;Persuasion|pages|249;` +
	`It|author|Stephen King;It|pages|1138;Carrie|author|Stephen King;Carrie|pages|199;1984|author|George Orwell;1984|pages|328;` +
	`The "Genius" {1}|author|McCoy;Animal Farm|author|George Orwell;Animal Farm|pages|112;Frank Herbert|birthplace|Tacoma;Jane Austen|birthplace|Steventon;Stephen King|birthplace|Portland`

func TestABaseWithoutTypes(t *testing.T) {
	base := get(kb.Read(strings.NewReader(strings.NewReplacer("|", "\t", ";", "\n").Replace(bookFacts))))
	train := get(kb.ReadQuestions(strings.NewReader(`
		{"question": "Who wrote Dune?", "answers": ["Frank Herbert"]} {"question": "Who wrote Emma?", "answers": ["Jane Austen"]}
		{"question": "Where was Jane Austen born?", "answers": ["Steventon"]} {"question": "Where was Stephen King born?", "answers": ["Portland"]}
		{"question": "How many books did Jane Austen write?", "answers": [2]} {"question": "How many books did Frank Herbert write?", "answers": [1]}
		{"question": "Which book has the most pages?", "answers": ["It"]} {"question": "Which book has the fewest pages?", "answers": ["Animal Farm"]}
		{"question": "Which books have more than 400 pages?", "answers": ["Dune", "Emma", "It"]}
		{"question": "Which books have more than 450 pages?", "answers": ["Emma", "It"]}`)))
	m := get(parasempre.Train(t.Context(), parasempre.Data{Store: base, Questions: train}, parasempre.Options{}))
	check := func(t *testing.T, store kb.Store, cases map[string]string) {
		for text, want := range cases {
			if r := get(get(m.On(t.Context(), store)).Answer(t.Context(), kb.Question{Text: text})); fmt.Sprint(r.Outcome, " ", r.Answer) != want {
				t.Errorf("%s: %s %v, by %v; want %s", text, r.Outcome, r.Answer, r.Form, want)
			}
		}
	}
	cases := map[string]string{
		`Who wrote The "Genius" {1}?`: "answered [McCoy]",
		"Who wrote It?":               "answered [Stephen King]", "Who wrote Middlemarch?": "unknown entity []", "Where was George Orwell born?": "empty answer []",
		"How many books did George Orwell write?": "answered [2]", "Which book has the most pages?": "answered [It]",
		"Which books have more than 500 pages?": "answered [It]", "Which books have under 200 pages?": "answered [Animal Farm, Carrie]", "???": "no form []",
	}
	check(t, base, cases)
	if r := get(get(m.On(t.Context(), base)).Answer(t.Context(), kb.Question{Text: "who wrote Carrie"})); r.Form.String() != "λx.author(Carrie, x)" {
		t.Errorf("the form takes a detour: %v", r.Form)
	}
	t.Run("server", func(t *testing.T) { check(t, kbtest.Serve(t, base), cases) })
}

func TestServerGivesTheSameAnswers(t *testing.T) {
	data, test := films()
	server := kbtest.Serve(t, data.Store.(*kb.Base))
	for _, options := range []parasempre.Options{templates, {Epochs: 1}} {
		m := get(parasempre.Train(t.Context(), data, options))
		local, remote := get(m.On(t.Context(), data.Store)), get(m.On(t.Context(), server))
		for _, q := range test[:8] {
			want, got := get(local.Answer(t.Context(), q)), get(remote.Answer(t.Context(), q))
			executed := get(kb.Named(t.Context(), server, get(server.Query(t.Context(), want.Form))))
			if !got.Answer.Equal(want.Answer) || !executed.Equal(want.Answer) {
				t.Errorf("%s: %v from the base, %v from the server, and %v by SPARQL", q.Text, want.Answer, got.Answer, executed)
			}
		}
	}
}
