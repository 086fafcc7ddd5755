package graphparser_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/parasem/parasem/data/starter/grammar"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/semgraph"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/qa"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var english = sync.OnceValues(grammar.Load)

func matcherOf(base *kb.Base) *graphparser.Matcher {
	return must(graphparser.NewMatcher(context.Background(), base, must(english()).Parser))
}

func ask(text string, answers ...string) kb.Question {
	q := kb.Question{Text: text}
	for _, name := range answers {
		q.Answer = append(q.Answer, kb.Value{Name: name})
	}
	return q
}

const countries = `Czech Republic	language	Czech
Czech Republic	capital	Prague
Peru	language	Spanish
Peru	capital	Lima
Kenya	language	Swahili
Kenya	capital	Nairobi
`

var lessons = []kb.Question{
	ask("What is Peru's language?", "Spanish"), ask("What is Peru's capital?", "Lima"),
	ask("What language do people speak in Kenya?", "Swahili"), ask("What is the capital of Kenya?", "Nairobi"),
}

const czech = "What language do people in Czech Republic speak?"

func Example() {
	ctx := context.Background()
	base := must(kb.Read(strings.NewReader(countries)))
	matcher := must(graphparser.NewMatcher(ctx, base, must(english()).Parser))
	model := must(graphparser.Train(ctx, graphparser.Data{Matcher: matcher, Questions: lessons}, graphparser.Options{}))
	fmt.Println(must(model.On(matcher, nil).Answer(ctx, kb.Question{Text: czech})).Answer)
	// Output: [Czech]
}

type rewordings map[string]string

func (r rewordings) Paraphrase(sentence string, _ int) ([]paraphrase.Paraphrase, error) {
	if r[sentence] == "" {
		return nil, nil
	}
	return []paraphrase.Paraphrase{{Text: r[sentence], Confidence: 1}}, nil
}

func TestAParaphraseMendsAMismatch(t *testing.T) {
	matcher := matcherOf(must(kb.Read(strings.NewReader(countries))))
	m := must(graphparser.Train(t.Context(), graphparser.Data{Matcher: matcher, Questions: lessons}, graphparser.Options{Strict: true}))
	if alone := must(m.On(matcher, nil).Analyze(t.Context(), ask(czech, "Czech"))); alone.Oracle == 1 {
		t.Errorf("the paper's example has a strict oracle graph: %s", alone.BestOracle.DCS)
	}
	helped := must(m.On(matcher, rewordings{czech: "What is Czech Republic's language?"}).Analyze(t.Context(), ask(czech, "Czech")))
	if helped.Answer.String() != "[Czech]" || helped.Best.Original || helped.Oracle != 1 {
		t.Errorf("with a paraphrase: %+v", helped)
	}
	if got := outline(helped.Best.Grounded); !strings.Contains(got, "!language:Czech Republic") {
		t.Errorf("the grounded graph is %s", got)
	}
}

// outline prints a graph without its features.
func outline(g *semgraph.Graph) string {
	for i := range g.Nodes {
		g.Nodes[i].Features = nil
	}
	return g.String()
}

func TestUngroundedGraphs(t *testing.T) {
	matcher := matcherOf(must(kb.Read(strings.NewReader(countries))))
	for _, c := range []struct{ sentence, mention, want string }{
		{czech, "Czech Republic", "x(:TARGET :language :what arg1:speak(arg0:x(:person head:(in:czech republic))))"},
		{"what language do people speak in peru", "peru", "x(:TARGET :language :what arg1:speak(arg0:x(:person) in:peru))"},
		{"What is Peru's language?", "Peru", "x(:TARGET :language :what head:(genown:peru))"},
		{"How many rivers run through Peru?", "Peru", "x(:COUNT :TARGET :how :many :river arg0:run(through:peru))"},
		{"Which states do not border Peru?", "Peru", "x(:TARGET :state :which arg0:border(:NOT arg1:peru))"},
		{"What is the longest river in Peru?", "Peru", "x(:SUPERLATIVE :TARGET :river :what head:(in:peru))"},
	} {
		g := must(matcher.Ungrounded(c.sentence, c.mention))
		if err := g.Check(); err != nil || outline(g) != c.want {
			t.Errorf("%s: got %s, %v; want %s", c.sentence, g, err, c.want)
		}
	}
	if _, err := matcher.Ungrounded(czech, "Peru"); err == nil {
		t.Error("a mention that is not there was accepted")
	}
}

type films struct {
	base        *kb.Base
	matcher     *graphparser.Matcher
	model       *graphparser.Model
	train, test []kb.Question
}

var trained = sync.OnceValue(func() (f films) {
	ctx := context.Background()
	f.base = must(dataset.FB15k(ctx, dataset.Source{}))
	f.train, f.test, _ = dataset.WebQuestions(ctx, dataset.Source{})
	f.matcher = matcherOf(f.base)
	f.model = must(graphparser.Train(ctx, graphparser.Data{Matcher: f.matcher, Questions: f.train}, graphparser.Options{}))
	return f
})

func TestAnswersAreThoseOfTheirFormsAndFeaturesSumToScores(t *testing.T) {
	f := trained()
	answerer := f.model.On(f.matcher, nil)
	if e := must(qa.Evaluate(t.Context(), answerer, f.test, 0)); e.F1 < 85 || e.Oracle < 95 {
		t.Errorf("F1 %.1f with the oracle at %.1f", e.F1, e.Oracle)
	}
	for _, q := range f.test {
		for _, r := range must(answerer.Explain(t.Context(), q, 5)).Readings {
			executed := must(kb.Named(t.Context(), f.base, must(f.base.Execute(must(kb.ParseDCS(r.DCS))))))
			sum := 0.0
			for _, feature := range r.Features {
				sum += feature.Score
			}
			if !executed.Equal(r.Answer) || math.Abs(sum-r.Score) > 1e-4 {
				t.Fatalf("%s: %s gives %v and %g, but the search found %v and %g", q.Text, r.DCS, executed, sum, r.Answer, r.Score)
			}
		}
	}
}

// padded adds relations until the schema is too large for nested search.
func padded(facts string) *kb.Base {
	for i := range 50 {
		facts += fmt.Sprintf("pad\tname\tpad\npad\tpadding%d\t%d\n", i, i)
	}
	return must(kb.Read(strings.NewReader(facts)))
}

func TestLargeSchemasHaveMediatorsAndTwoRelations(t *testing.T) {
	var facts strings.Builder
	var questions []kb.Question
	for i, actor := range []string{"Abel", "Bela", "Cato", "Dina", "Emil"} {
		town, land := actor+"ton", actor+"land"
		fmt.Fprintf(&facts, "%[1]s\tname\t%[1]s\n%[2]s\tname\t%[2]s\n%[3]s\tname\t%[3]s\n%[1]s\tbirthplace\t%[2]s\n%[2]s\tcountry\t%[3]s\n", actor, town, land)
		for j, film := range []string{"Troy", "Heat"} {
			role := fmt.Sprint("Role", i, j)
			fmt.Fprintf(&facts, "%[1]s\tname\t%[1]s\n%[2]s\tname\t%[2]s\n_:%[2]s\tactor\t%[3]s\n_:%[2]s\tfilm\t%[1]s\n_:%[2]s\tcharacter\t%[2]s\n", film, role, actor)
			questions = append(questions, ask(fmt.Sprintf("what character did %s play in %s?", actor, film), role))
		}
		questions = append(questions, ask(fmt.Sprintf("what is the country of the birthplace of %s?", actor), land))
	}
	matcher := matcherOf(padded(facts.String()))
	m := must(graphparser.Train(t.Context(), graphparser.Data{Matcher: matcher, Questions: questions[:12]}, graphparser.Options{}))
	if e := must(qa.Evaluate(t.Context(), m.On(matcher, nil), questions[12:], 1)); e.F1 != 100 {
		t.Errorf("F1 %.1f: %+v", e.F1, e.Results)
	}
}

func TestAnEntityIsNotItsOwnSibling(t *testing.T) {
	matcher := matcherOf(padded("a\tname\tAbel\nb\tname\tBela\nc\tname\tCato\na\tsibling\ta\na\tsibling\tb\na\tsibling\tc\n"))
	question := ask("who are the siblings of Abel?", "Bela", "Cato")
	m := must(graphparser.Train(t.Context(), graphparser.Data{Matcher: matcher, Questions: []kb.Question{question}}, graphparser.Options{}))
	if r := must(m.On(matcher, nil).Answer(t.Context(), question)); !r.Answer.Equal(question.Answer) {
		t.Errorf("got %v", r.Answer)
	}
}

func TestCountsSuperlativesComparisonsAndNegation(t *testing.T) {
	var facts strings.Builder
	for i, river := range []string{"Aar", "Bug", "Cam", "Dee", "Ebro", "Fal"} {
		land := []string{"Peru", "Kenya", "Peru", "Chad", "Kenya", "Kenya"}[i]
		fmt.Fprintf(&facts, "%[1]s\ttype\triver\n%[1]s\tlength\t%[2]d\n%[1]s\tcrosses\t%[3]s\n%[3]s\ttype\tcountry\n", river, 100*(i+1), land)
	}
	matcher := matcherOf(must(kb.Read(strings.NewReader(facts.String()))))
	pairs := [][2]kb.Question{
		{ask("how many rivers cross Peru?", "2"), ask("how many rivers cross Kenya?", "3")},
		{ask("what is the longest river in Kenya?", "Fal"), ask("what is the longest river in Peru?", "Cam")},
		{ask("which rivers are longer than 450?", "Ebro", "Fal"), ask("which rivers are longer than 350?", "Dee", "Ebro", "Fal")},
		{ask("which rivers do not cross Kenya?", "Aar", "Cam", "Dee"), ask("which rivers do not cross Peru?", "Bug", "Dee", "Ebro", "Fal")},
	}
	data := graphparser.Data{Matcher: matcher}
	for _, pair := range pairs {
		data.Questions = append(data.Questions, pair[0])
	}
	answerer := must(graphparser.Train(t.Context(), data, graphparser.Options{})).On(matcher, nil)
	for _, pair := range pairs {
		if a := must(answerer.Analyze(t.Context(), pair[1])); !a.Answer.Equal(pair[1].Answer) {
			t.Errorf("%s: %s gives %v; the oracle is %s", pair[1].Text, a.Best.DCS, a.Answer, a.BestOracle.DCS)
		}
	}
}

func TestThreadsAndSavingChangeNothing(t *testing.T) {
	f := trained()
	saved := func(m *graphparser.Model) []byte {
		var file bytes.Buffer
		if err := m.Save(&file); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	var files [2][]byte
	for i := range files {
		data := graphparser.Data{Matcher: matcherOf(f.base), Questions: f.train[:40]}
		files[i] = saved(must(graphparser.Train(t.Context(), data, graphparser.Options{Threads: 1 + 3*i, Epochs: 3})))
	}
	if !bytes.Equal(files[0], files[1]) || !bytes.Equal(files[0], saved(must(graphparser.Load(bytes.NewReader(files[0]))))) {
		t.Error("the models differ")
	}
	if _, err := graphparser.Load(bytes.NewReader(files[0][:len(files[0])/2])); err == nil {
		t.Error("half a model was loaded")
	}
}

func TestOutcomesAndRefusals(t *testing.T) {
	f := trained()
	if r := must(f.model.On(f.matcher, nil).Answer(t.Context(), ask("what is the capital of zorbia?"))); r.Outcome != qa.UnknownEntity || r.Unknown != "zorbia" {
		t.Errorf("%+v", r)
	}
	if _, err := f.model.On(f.matcher, nil).Answer(t.Context(), ask(strings.Repeat("who ", 100))); err == nil {
		t.Error("a question of 100 words was accepted")
	}
	if _, err := graphparser.NewMatcher(t.Context(), must(new(kb.Builder).Build()), must(english()).Parser); !errors.Is(err, kb.ErrEmptyBase) {
		t.Errorf("an empty base gives %v", err)
	}
	data := graphparser.Data{Matcher: f.matcher, Questions: []kb.Question{ask("what is the capital of varnia?", "nowhere")}}
	if _, err := graphparser.Train(t.Context(), data, graphparser.Options{}); !errors.Is(err, qa.ErrNothingToLearn) {
		t.Errorf("an unreachable answer gives %v", err)
	}
}

func FuzzAnswer(f *testing.F) {
	for _, seed := range []string{
		"", "?", "the", "varnia", "Jordan Jordan", "( varnia ) , 's not most", "of of of varnia and aldport and merrovia", "首都 varnia",
		strings.Repeat("the largest film of varnia ", 12), "who is who", "how many", "not the most",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		films := trained()
		for _, mentions := range [][]kb.Mention{nil, {{Text: "elsewhere", Entity: "country_1"}}} {
			a, err := films.model.On(films.matcher, rewordings{text: text + " then"}).Analyze(t.Context(), kb.Question{Text: text, Mentions: mentions})
			if err != nil || a.Form == nil {
				continue
			}
			if err := errors.Join(a.Best.Ungrounded.Check(), a.Best.Grounded.Check()); err != nil {
				t.Error(err)
			}
		}
	})
}
