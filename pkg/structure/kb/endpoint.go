package kb

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// EndpointOptions are the settings of an [Endpoint].
type EndpointOptions struct {
	Timeout  time.Duration // of one request; the default is 30 seconds
	PageRows int           // asked for in one request; the default is 10,000
}

const (
	// maxResultRows stops paging through a server that ignores OFFSET.
	maxResultRows = 20_000_000
	maxReplyBytes = 64 << 20 // over 6,000 bytes for each row of a page
	maxCachedRows = 2_000_000
)

var errLongReply = fmt.Errorf("the reply is over the limit of %d MiB", maxReplyBytes>>20)

// Endpoint is a [Store] on a SPARQL 1.1 server. It only reads.
type Endpoint struct {
	address *url.URL
	options EndpointOptions
	client  *http.Client

	mutex      sync.Mutex
	dictionary dictionary
	terms      map[Node]string // of the nodes that came as literals or blank nodes; see rdfTerm
	cache      map[string][][]cell
	cachedRows int

	_ struct{} `cache:"refuse"` // a server's facts may change
}

// cell is one value of a result. An unbound one has no Type.
type cell struct {
	Type, Value, Datatype string
	Language              string `json:"xml:lang"`
}

// NewEndpoint returns the store at a URL, which may hold a user and password and
// parameters such as default-graph-uri. It sends nothing yet.
func NewEndpoint(address string, options EndpointOptions) (*Endpoint, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("an endpoint must be a URL such as http://localhost:8890/sparql")
	}
	if options.Timeout < 0 || options.PageRows < 0 {
		return nil, errors.New("an endpoint's time-out and page size cannot be negative")
	}
	options.Timeout, options.PageRows = cmp.Or(options.Timeout, 30*time.Second), cmp.Or(options.PageRows, 10_000)
	client := &http.Client{
		Timeout: options.Timeout,
		// A redirect would drop the query, which is in the request's body.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &Endpoint{address: parsed, options: options, client: client, terms: map[Node]string{}, cache: map[string][][]cell{}}, nil
}

// Close drops the connections that are kept open.
func (e *Endpoint) Close() error {
	e.client.CloseIdleConnections()
	return nil
}

type sparqlReply struct {
	Boolean *bool
	Results *struct{ Bindings []map[string]cell }
	capped  bool // by the server's own limit on rows
}

func (e *Endpoint) request(ctx context.Context, query string) (reply sparqlReply, err error) {
	defer func() {
		if wrapped, ok := errors.AsType[*url.Error](err); ok {
			if err = wrapped.Err; wrapped.Timeout() && ctx.Err() == nil {
				err = fmt.Errorf("no reply within %v: %w", e.options.Timeout, context.DeadlineExceeded)
			}
		}
		if err != nil { // the password and parameters may be secret
			err = fmt.Errorf("%s://%s%s: %w", e.address.Scheme, e.address.Host, e.address.Path, err)
		}
	}()
	form := e.address.Query()
	form.Set("query", query)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.address.String(), strings.NewReader(form.Encode()))
	if err != nil {
		return reply, err
	}
	request.URL.RawQuery = ""
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Accept", "application/sparql-results+json")
	request.Header.Set("User-Agent", "parasem")
	response, err := e.client.Do(request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	if response.ContentLength > maxReplyBytes {
		return reply, errLongReply
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	switch {
	case err != nil:
		return reply, err
	case len(body) > maxReplyBytes:
		return reply, errLongReply
	case response.Header.Get("Location") != "":
		return reply, fmt.Errorf("it has moved to %s", response.Header.Get("Location"))
	case response.StatusCode != http.StatusOK:
		cause, _, _ := strings.Cut(strings.TrimSpace(string(body)), "\n")
		return reply, fmt.Errorf("%s: %.300q", response.Status, cause)
	case response.Header.Get("X-SQL-State") == "S1TAT": // Virtuoso sends what it has found so far
		return reply, fmt.Errorf("the server ran out of time and sent part of the result: %w", context.DeadlineExceeded)
	case json.Unmarshal(body, &reply) != nil || reply.Results == nil && reply.Boolean == nil:
		return reply, fmt.Errorf("the reply is not SPARQL results in JSON, but starts %.60q", body)
	}
	reply.capped = response.Header.Get("X-SPARQL-MaxRows") != ""
	return reply, nil
}

// cached returns the rows that fetch gave for the same query, or calls it.
func (e *Endpoint) cached(query string, fetch func() ([][]cell, error)) ([][]cell, error) {
	e.mutex.Lock()
	rows, found := e.cache[query]
	e.mutex.Unlock()
	if found {
		return rows, nil
	}
	rows, err := fetch()
	if size := 1 + len(rows) + len(query)/100; err == nil && size <= maxCachedRows {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		if e.cachedRows += size; e.cachedRows > maxCachedRows {
			clear(e.cache)
			e.cachedRows = size
		}
		e.cache[query] = rows
	}
	return rows, err
}

// rows returns up to limit distinct matches of a pattern, or all if limit is 0,
// with a cell for each of the variables. Only a result of several pages is sorted.
func (e *Endpoint) rows(ctx context.Context, variables, pattern string, limit int) ([][]cell, error) {
	query := "SELECT DISTINCT " + variables + " WHERE { " + pattern + " }"
	wanted := cmp.Or(limit, maxResultRows)
	var rows [][]cell
	page := func(query string, offset int) (more bool, err error) {
		size := min(e.options.PageRows, wanted-offset)
		reply, err := e.request(ctx, fmt.Sprintf("%s LIMIT %d OFFSET %d", query, size, offset))
		if rows = rows[:offset]; err != nil || reply.Results == nil {
			return false, err
		}
		for _, binding := range reply.Results.Bindings {
			var row []cell
			for variable := range strings.FieldsSeq(variables) {
				row = append(row, binding[variable[1:]])
			}
			rows = append(rows, row)
		}
		return len(rows) > offset && len(rows) < wanted && (len(rows) >= offset+size || reply.capped), nil
	}
	return e.cached(fmt.Sprint(query, limit), func() ([][]cell, error) {
		more, err := page(query, 0)
		// Virtuoso refuses ORDER BY with a large OFFSET unless they are in different selects.
		sorted := "SELECT " + variables + " WHERE { { " + query + " ORDER BY " + variables + " } }"
		for offset := 0; more; offset = len(rows) {
			more, err = page(sorted, offset)
		}
		if len(rows) >= maxResultRows {
			return nil, fmt.Errorf("%w: the result has over %d rows", ErrWorkLimit, maxResultRows)
		}
		return rows, err
	})
}

func (e *Endpoint) ask(ctx context.Context, pattern string) (bool, error) {
	query := "ASK { " + pattern + " }"
	rows, err := e.cached(query, func() ([][]cell, error) {
		reply, err := e.request(ctx, query)
		if reply.Boolean != nil && *reply.Boolean || reply.Results != nil && len(reply.Results.Bindings) > 0 {
			return [][]cell{nil}, err
		}
		return nil, err
	})
	return len(rows) > 0, err
}

// node numbers a cell's value.
func (e *Endpoint) node(c cell) Node {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if c.Type == "uri" {
		return e.dictionary.addAtom(identifier(c.Value))
	}
	if c.Type == "bnode" {
		v := e.dictionary.addAtom(blankPrefix + c.Value)
		e.terms[v] = "" // SPARQL has no way to ask about it again
		return v
	}
	known := e.dictionary.atoms.len()
	v := e.dictionary.addLiteral(c.Value, c.Datatype)
	if v.isAtom() && e.dictionary.atoms.len() > known {
		if e.terms[v] = stringTerm(c.Value); c.Language == "en" {
			e.terms[v] += "@en"
		}
	}
	return v
}

// value returns a cell as it stands in an answer.
func (c cell) value() Value {
	switch c.Type {
	case "uri":
		return Value{Name: identifier(c.Value)}
	case "bnode":
		return Value{Name: blankPrefix + c.Value}
	}
	var d dictionary
	return d.public(d.addLiteral(c.Value, c.Datatype))
}

func (e *Endpoint) intern(id string) Node {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.dictionary.addAtom(id)
}

// Term implements [Store].
func (e *Endpoint) Term(node Node) (*logic.Term, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.dictionary.term(node), nil
}

// rdfTerm returns a node as a query names it, or "" if none can.
func (e *Endpoint) rdfTerm(node Node) string {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if term, found := e.terms[node]; found {
		return term
	}
	return e.dictionary.rdfTerm(node)
}

// resolve returns the first of a name's spellings that the server has.
func (e *Endpoint) resolve(ctx context.Context, t *logic.Term, terms []string) (string, error) {
	if len(terms) == 1 {
		return terms[0], nil
	}
	for _, term := range terms {
		pattern := "?s ?p " + term
		if term[0] == '<' {
			pattern = "{ " + term + " ?p ?o } UNION { " + pattern + " }"
		}
		if found, err := e.ask(ctx, pattern); found || err != nil {
			return term, err
		}
	}
	return "", &UnknownEntityError{Entity: t}
}

// Node implements [Store].
func (e *Endpoint) Node(ctx context.Context, id string) (Node, error) {
	if v, ok := parseNumber(id); ok {
		return v, nil
	}
	if _, err := e.resolve(ctx, constant(id), spellings(constant(id))); err != nil {
		return 0, err
	}
	return e.intern(id), nil
}

// playing returns the relation that plays a role on the server, or "".
func (e *Endpoint) playing(ctx context.Context, r role) (string, error) {
	for _, relation := range r {
		if found, err := e.ask(ctx, "?s "+iriTerm(relation)+" ?o"); found || err != nil {
			return relation, err
		}
	}
	return "", nil
}

// Query implements [Store], by [SPARQL].
func (e *Endpoint) Query(ctx context.Context, form *logic.Term) (Answer, error) {
	if found, err := e.ask(ctx, "?s ?p ?o"); !found {
		return nil, cmp.Or(err, ErrEmptyBase)
	}
	typeRelation, err := e.playing(ctx, typeRole)
	if err != nil {
		return nil, err
	}
	c := sparqlCompiler{typeRelation: typeRelation, constant: func(t *logic.Term, terms []string) (string, error) { return e.resolve(ctx, t, terms) }}
	c.isClass = func(name string) bool {
		found, err := e.ask(ctx, "?s "+iriTerm(typeRelation)+" "+iriTerm(name))
		c.err = cmp.Or(c.err, err)
		return found
	}
	pattern, closed, err := c.compile(form)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(c.classes, func(name string) bool { return !c.isClass(name) }); i >= 0 {
		return nil, cmp.Or(c.err, fmt.Errorf("%w %s/1", ErrUnknownPredicate, c.classes[i]))
	}
	for _, relation := range c.relations {
		if found, err := e.playing(ctx, role{relation}); found == "" || err != nil {
			return nil, cmp.Or(err, fmt.Errorf("%w %s/2", ErrUnknownPredicate, relation))
		}
	}
	if closed {
		holds, err := e.ask(ctx, pattern)
		return Answer{{Name: fmt.Sprint(holds)}}, err
	}
	rows, err := e.rows(ctx, answerVariable, pattern, 0)
	if err != nil {
		return nil, err
	}
	answer := make(Answer, len(rows))
	for i, row := range rows {
		if row[0].Type == "" {
			return nil, errUnbound
		}
		answer[i] = row[0].value()
	}
	return answer.normalize(), nil
}
