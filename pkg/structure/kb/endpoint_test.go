package kb_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/kb/kbtest"
	"github.com/parasem/parasem/pkg/structure/logic"
)

func TestServerAndBaseAgree(t *testing.T) {
	const nasty = `a "b" } . ?s ?p ?o { \u0022 '> #`
	var b kb.Builder
	b.Add(nasty, "name", nasty)
	b.Add(nasty, "rated {x}", "2.5")
	for i := range 2500 { // more than a page, and than the server will send at once
		b.Add(fmt.Sprint("fan", i), "likes", nasty)
	}
	odd, films := get(b.Build()), get(kb.Open(filmFacts))
	quoted := logic.Format(&logic.Term{Kind: logic.Constant, Name: nasty}, logic.SExpr)
	for base, forms := range map[*kb.Base][]string{
		odd: {"(likes " + quoted + ")", `(!"rated {x}" ` + quoted + ")", "(name " + quoted + ")", "(count (likes " + quoted + "))"},
		films: {
			"(!film.film.directed_by film_1)", "(film.film.directed_by film_1)", "(!film.film.directed_by film_99)", "(!nothing film_1)", "(class nothing)",
			"(count (class film))", "(count (film.film.genre film_1))", "(argmax (class film) film.film.runtime)", "(sum (class city) location.city.population)",
			"(argmin (class person) people.person.date_of_birth)", "(most (class director) film.director.film (class film))",
			"(fewest (class city) !people.person.place_of_birth (class actor))", "(and (class film) (film.film.runtime (> 120)))",
			"(people.person.date_of_birth (< (date 1950 1 1)))", "(and (class actor) (not (class writer)))", "(!film.film.genre (or film_1 film_2))",
			`(name "The Salt Road")`, "(count (or (!film.film.directed_by _) (film.film.genre _)))", "(and (!people.marriage.spouse (!people.person.marriage person_1)) (not person_1))",
		},
	} {
		server := kbtest.Serve(t, base)
		for _, source := range forms {
			form := get(kb.ParseDCS(strings.Replace(source, `(!"`, `("!`, 1)))
			want, wantErr := base.Execute(form)
			got, err := server.Query(t.Context(), form)
			if !got.Equal(want) || (err == nil) != (wantErr == nil) || errors.Is(err, kb.ErrUnknownEntity) != errors.Is(wantErr, kb.ErrUnknownEntity) {
				t.Errorf("%s: the server gives %.200v, %v; the base %.200v, %v", source, got, err, want, wantErr)
			}
		}
		for _, id := range []string{nasty, "film_20", "person_3", "marriage_1", "city_2"} {
			if _, err := base.Node(t.Context(), id); err == nil {
				if diff := cmp.Diff(neighbourhood(t, base, id), neighbourhood(t, server, id)); diff != "" {
					t.Error(id, diff)
				}
			}
		}
	}
	if _, err := kbtest.Serve(t, get(new(kb.Builder).Build())).Query(t.Context(), logic.MustParse("p(a)")); !errors.Is(err, kb.ErrEmptyBase) {
		t.Errorf("an empty graph gives %v", err)
	}
}

func mock(t *testing.T, options kb.EndpointOptions, handler http.HandlerFunc) *kb.Endpoint {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return get(kb.NewEndpoint(strings.Replace(server.URL, "//", "//user:secret@", 1), options))
}

func TestEndpointPagesAndCaches(t *testing.T) {
	var requests atomic.Int32
	e := mock(t, kb.EndpointOptions{PageRows: 2}, func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		var limit, offset int
		_, page, isSelect := strings.Cut(r.FormValue("query"), " LIMIT ")
		if _, err := fmt.Sscanf(page, "%d OFFSET %d", &limit, &offset); !isSelect || err != nil {
			fmt.Fprint(w, `{"boolean": true}`)
			return
		}
		var rows []string
		for i := offset; i < min(5, offset+limit); i++ {
			rows = append(rows, fmt.Sprintf(`{"answer": {"type": "literal", "value": "v%d"}}`, i))
		}
		fmt.Fprintf(w, `{"results": {"bindings": [%s]}}`, strings.Join(rows, ","))
	})
	for round := range 2 {
		requests.Store(0)
		if got := get(e.Query(t.Context(), logic.MustParse("p(ann)"))); got.String() != "[v0, v1, v2, v3, v4]" || round == 1 && requests.Load() > 0 {
			t.Errorf("round %d gives %v in %d requests", round, got, requests.Load())
		}
	}
}

func TestEndpointFaultsAreNoEmptyAnswers(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"500":        func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "broken", http.StatusInternalServerError) },
		"not SPARQL": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>log in</html>") },
		"moved":      func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/other", http.StatusFound) },
		"part of":    func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("X-SQL-State", "S1TAT") },
		"no reply":   func(_ http.ResponseWriter, r *http.Request) { _ = r.ParseForm(); <-r.Context().Done() },
	} {
		var options kb.EndpointOptions
		if want == "no reply" {
			options.Timeout = 20 * time.Millisecond
		}
		_, err := mock(t, options, handler).Query(context.Background(), logic.MustParse("p(ann)"))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestBadRepliesNameTheServerAndAreNotKept(t *testing.T) {
	for name, spoil := range map[string]http.HandlerFunc{
		"404":     http.NotFound,
		"a page":  func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>log in</html>") },
		"cut off": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"results": {"bindings": [`) },
	} {
		var mended atomic.Bool
		e := mock(t, kb.EndpointOptions{}, func(w http.ResponseWriter, r *http.Request) {
			if mended.Load() {
				fmt.Fprint(w, `{"boolean": true, "results": {"bindings": []}}`)
			} else {
				spoil(w, r)
			}
		})
		if _, err := e.Query(t.Context(), logic.MustParse("p(ann)")); err == nil || !strings.Contains(err.Error(), "127.0.0.1") {
			t.Errorf("%s gives %v", name, err)
		}
		mended.Store(true)
		if _, err := e.Query(t.Context(), logic.MustParse("p(ann)")); err != nil {
			t.Errorf("after %s: %v", name, err)
		}
	}
}

func TestAnOverlongReplyIsRefused(t *testing.T) {
	for _, declared := range []bool{true, false} {
		var sent atomic.Int64
		e := mock(t, kb.EndpointOptions{}, func(w http.ResponseWriter, _ *http.Request) {
			if declared {
				w.Header().Set("Content-Length", "1000000000000")
			}
			for spaces := bytes.Repeat([]byte(" "), 1<<20); ; sent.Add(1) {
				if _, err := w.Write(spaces); err != nil {
					return
				}
			}
		})
		_, err := e.Query(t.Context(), logic.MustParse("p(ann)"))
		if err == nil || !strings.Contains(err.Error(), "over the limit of 64 MiB") || sent.Load() > 128 || declared && sent.Load() >= 64 {
			t.Errorf("got %v after %d MiB", err, sent.Load())
		}
	}
}
