package kb_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

const filmFacts = "../../../data/sample/films/facts.tsv"

func get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const family = `# Ann's family
<http://a.org/ann> <http://www.w3.org/2000/01/rdf-schema#label> "Ann \"Nan\" O'Neill"@en .
<http://a.org/ann> <http://www.w3.org/2000/01/rdf-schema#label> "Anna"@de .
<http://a.org/bo> <http://www.w3.org/2000/01/rdf-schema#label> "Bj\u00F6rn Lee" .
<http://a.org/ann> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <http://a.org/Person> .
<http://a.org/bo> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <http://a.org/Person> .
<http://a.org/ann> <http://rdf.freebase.com/ns/born> "1961-08-04"^^<http://www.w3.org/2001/XMLSchema#date> .
<http://a.org/bo> <http://rdf.freebase.com/ns/born> "1958-11-30T00:00:00Z"^^<http://www.w3.org/2001/XMLSchema#dateTime> .
<http://a.org/bo> <http://rdf.freebase.com/ns/height> "1.80"^^<http://www.w3.org/2001/XMLSchema#decimal> .
_:m <http://rdf.freebase.com/ns/spouse> <http://a.org/ann> .
_:m <http://rdf.freebase.com/ns/spouse> <http://a.org/bo> <http://a.org/graph> .
`

// reopened returns the base by way of an index file.
func reopened(t testing.TB, base *kb.Base) *kb.Base {
	path := filepath.Join(t.TempDir(), "index")
	if err := text.ReplaceFile(path, base.WriteIndex); err != nil {
		t.Fatal(err)
	}
	mapped := get(kb.Open(path))
	t.Cleanup(func() { _ = mapped.Close() })
	return mapped
}

func TestDCSOverNTriples(t *testing.T) {
	base := get(kb.Read(strings.NewReader("\ufeff" + strings.ReplaceAll(family, "\n", "\r\n"))))
	const people, ann = `(class "http://a.org/Person")`, `"http://a.org/ann"`
	for form, want := range map[string]string{
		"(!fb:born " + ann + ")":                                       "[1961-08-04]",
		"(fb:born (date 1958 11 30))":                                  "[Björn Lee]",
		"(fb:born (> (date 1960 1 -1)))":                               `[Ann "Nan" O'Neill]`,
		"(fb:born (> 3))":                                              "[]",
		"(fb:height (number 1.8 fb:en.meter))":                         "[Björn Lee]",
		"(argmin 1 1 " + people + " fb:born)":                          "[Björn Lee]",
		"(count " + people + ")":                                       "[2]",
		"(and (!fb:spouse (fb:spouse " + ann + ")) (not " + ann + "))": "[Björn Lee]",
		"((lambda x (!fb:born (var x))) " + ann + ")":                  "[1961-08-04]",
	} {
		for _, store := range []kb.Store{base, reopened(t, base)} {
			answer, err := store.Query(t.Context(), get(kb.ParseDCS(form)))
			if got := get(kb.Named(t.Context(), store, answer)); err != nil || got.String() != want {
				t.Errorf("%s gives %v, %v; want %s", form, got, err, want)
			}
		}
	}
}

func TestBadNTriplesNameTheLine(t *testing.T) {
	_, err := kb.Read(strings.NewReader(family + "<http://a.org/a> <http://a.org/b> \"open .\n"))
	if located, ok := errors.AsType[*text.Error](err); !ok || located.Line != 12 {
		t.Errorf("got %v, want an error in line 12", err)
	}
}

func TestLookupFits(t *testing.T) {
	base := get(kb.Read(strings.NewReader(family)))
	for phrase, want := range map[string]string{
		"BJORN LEE": "http://a.org/bo 0", "anna": "http://a.org/ann 0", "o'neill": "http://a.org/ann 1", "bjron lee": "http://a.org/bo 2", "m": "", "?": "",
	} {
		for _, store := range []kb.Store{base, reopened(t, base)} {
			var got strings.Builder
			for _, m := range get(store.Lookup(t.Context(), []string{phrase}, kb.Misspelt))[0] {
				fmt.Fprint(&got, get(store.Term(m.Node)).Name, " ", m.Fit)
			}
			if got.String() != want {
				t.Errorf("%q matches %q, want %q", phrase, got.String(), want)
			}
		}
	}
}

// neighbourhood describes all that a store says of one node.
func neighbourhood(t *testing.T, store kb.Store, id string) (lines []string) {
	ctx := t.Context()
	node := []kb.Node{get(store.Node(ctx, id))}
	for _, step := range get(store.Steps(ctx, node)) {
		descriptions := get(store.Describe(ctx, step.Nodes))
		lines = append(lines, fmt.Sprint(step.Relation, step.Backward, kb.NamesOf(descriptions), len(descriptions) > 0 && descriptions[0].Mediator))
	}
	for _, class := range get(store.Classes(ctx, node)) {
		lines = append(lines, class.Name)
	}
	return lines
}

func TestIndexAndExportKeepEveryFact(t *testing.T) {
	base := get(kb.Open(filmFacts))
	var triples bytes.Buffer
	if err := base.WriteNTriples(&triples); err != nil {
		t.Fatal(err)
	}
	for _, other := range []*kb.Base{reopened(t, base), get(kb.Read(&triples))} {
		if other.Len() != base.Len() {
			t.Errorf("%d facts became %d", base.Len(), other.Len())
		}
		for _, id := range []string{"film_20", "person_3", "marriage_1", "city_2"} {
			if diff := cmp.Diff(neighbourhood(t, base, id), neighbourhood(t, other, id)); diff != "" {
				t.Error(id, diff)
			}
		}
		if got := get(other.Execute(logic.MustParse("name('FILM 1')"))); got.String() != "[The Salt Road]" {
			t.Errorf("a name in another case gives %v", got)
		}
	}
}

func TestDamagedIndexIsRefused(t *testing.T) {
	var whole bytes.Buffer
	if err := get(kb.Open(filmFacts)).WriteIndex(&whole); err != nil {
		t.Fatal(err)
	}
	for _, content := range [][]byte{whole.Bytes()[:20], whole.Bytes()[:whole.Len()-9], bytes.Replace(whole.Bytes(), []byte("Facts"), []byte("Fects"), 1)} {
		path := filepath.Join(t.TempDir(), "index")
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := kb.Open(path); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%d bytes give %v", len(content), err)
		}
	}
}

// readAll says what every entry point gives for a few nodes.
func readAll(t *testing.T, base *kb.Base) (results []string, faults []error) {
	ctx := t.Context()
	note := func(result any, err error) {
		results, faults = append(results, fmt.Sprint(result)), append(faults, err)
	}
	for _, form := range []string{"(count (class film))", "(!name (!film.film.directed_by 'FILM 1'))", "(argmax (class film) film.film.runtime)", "(!name _)"} {
		note(base.Execute(get(kb.ParseDCS(strings.ReplaceAll(form, "'", `"`)))))
	}
	for _, id := range []string{"film_20", "person_3", "marriage_1"} {
		node, err := base.Node(ctx, id)
		if note(node, err); err != nil {
			return results, faults
		}
		note(base.Term(node))
		note(base.Steps(ctx, []kb.Node{node}))
		note(base.Describe(ctx, []kb.Node{node}))
		note(base.Classes(ctx, []kb.Node{node}))
	}
	note(base.Lookup(ctx, []string{"varnia", "quill", "aldprot"}, kb.Misspelt))
	note(base.Property(ctx, "film.film.genre"))
	note(base.Ends(ctx, "people.person.profession", true))
	note(base.AllClasses(ctx))
	return results, faults
}

func TestDamageAnywhereGivesAnErrorOrTheRightResult(t *testing.T) {
	var whole bytes.Buffer
	if err := get(kb.Open(filmFacts)).WriteIndex(&whole); err != nil {
		t.Fatal(err)
	}
	want, _ := readAll(t, reopened(t, get(kb.Open(filmFacts))))
	path, opened := filepath.Join(t.TempDir(), "index"), 0
	for start := 16; start < whole.Len(); start += 256 {
		content := slices.Clone(whole.Bytes())
		for i := start; i < min(len(content), start+256); i++ {
			content[i] ^= byte(1 + start/256%255)
		}
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		base, err := kb.Open(path)
		if err == nil {
			opened++
			got, faults := readAll(t, base)
			for i, fault := range faults {
				if fault == nil && got[i] != want[i] || fault != nil && !errors.Is(fault, kb.ErrDamagedIndex) {
					t.Errorf("with damage at %d, got %.80s, %v; want %.80s", start, got[i], fault, want[i])
				}
			}
			for range base.Tables()[0].Rows() {
				t.Errorf("with damage at %d, a table has rows", start)
			}
			err = errors.Join(base.WriteNTriples(io.Discard), base.Close())
		}
		if !errors.Is(err, kb.ErrDamagedIndex) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("damage at %d gives %v", start, err)
		}
	}
	if opened == 0 {
		t.Error("opening reads the whole index")
	}
}

func TestAnyNameSurvivesRDF(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := "n" + rapid.OneOf(rapid.String(), rapid.StringMatching(`(:|"|\\|u0022|>|\}|\{| |%|#|a){1,8}`)).Draw(t, "name")
		var b kb.Builder
		b.Add(name, "name", name)
		var triples bytes.Buffer
		if err := get(b.Build()).WriteNTriples(&triples); err != nil {
			t.Fatal(err)
		}
		for row := range get(kb.Read(&triples)).Tables()[0].Rows() {
			if row[0].Name != name || row[1].Name != name {
				t.Fatalf("%q came back as %v", name, row)
			}
		}
		form := &logic.Term{Kind: logic.Call, Name: name, Args: []*logic.Term{{Kind: logic.Constant, Name: name}}}
		if query := get(kb.SPARQL(form, "type")); strings.Count(query, "}") != 1 || strings.Count(query, ">") != 2 || len(strings.Fields(query)) != 10 {
			t.Fatalf("%q changes the query: %s", name, query)
		}
	})
}

func TestQuestionsAsPeopleSaveThem(t *testing.T) {
	for _, source := range []string{
		"\ufeff\r\n{\"Question\": \"who?\", \"answers\": [\"A \\\"B\\\"\", 3]}\r\n\r\n",
		`[ {"utterance": "who?", "targetValue": "(list (description \"A \\\"B\\\"\") (description 3))"} ]`,
		`[{"utterance": "who?", "result": ["A \"B\"", "3"], "targetFormula": "(!fb:a fb:b)"}]`,
	} {
		if got := get(kb.ReadQuestions(strings.NewReader(source))); len(got) != 1 || got[0].Text != "who?" || got[0].Answer.String() != `[A "B", 3]` {
			t.Errorf("%s gives %v", source, got)
		}
	}
	for _, bad := range []string{`{"question": "who?"}`, `{"answers": []}`, `{"question": "a", "answers": [null]}`, `{"question": "a`, "]", "who?\tme"} {
		_, err := kb.ReadQuestions(strings.NewReader(`{"question": "a", "answer": "b"}` + "\n" + bad))
		if located, ok := errors.AsType[*text.Error](err); !ok || located.Line != 2 {
			t.Errorf("%s gives %v, want an error in line 2", bad, err)
		}
	}
}

func TestLinks(t *testing.T) {
	links := get(kb.ReadLinks(strings.NewReader("id\tmention\tentity\nWebQTest-1\tjamaican\t10\t8\t/m/03_r3\tJamaica\t2.5\n")))
	questions := make([]kb.Question, 2)
	if err := links.Attach(questions); err != nil || questions[0].Mentions == nil || questions[1].Mentions[0] != (kb.Mention{Text: "jamaican", Entity: "/m/03_r3", Score: 2.5}) {
		t.Errorf("got %v, %v", questions, err)
	}
	if links.Attach(questions[:1]) == nil {
		t.Error("links past the last question were dropped")
	}
}

func FuzzQuestionAnsweringReaders(f *testing.F) {
	for _, seed := range []string{family, `{"question":"a","answers":["b"]}`, "0\ta\tb\t1", "(most (class a) !p (and (> 3) (date 1 2 -1)))"} {
		f.Add(seed)
	}
	f.Fuzz(func(_ *testing.T, source string) {
		_, _ = kb.ReadQuestions(strings.NewReader(source))
		_, _ = kb.ReadLinks(strings.NewReader(source))
		_, _ = kb.Read(strings.NewReader(family + source))
		if form, err := kb.ParseDCS(source); err == nil {
			_, _ = kb.SPARQL(form, "type")
		}
	})
}
