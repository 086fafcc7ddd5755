package kb

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// termsPerQuery keeps a list of values within what servers will compile.
const termsPerQuery = 200

// rowsOver is [Endpoint.rows] with ?x ranging over terms, a few at a time.
func (e *Endpoint) rowsOver(ctx context.Context, terms []string, variables string, pattern func(values string) string) (all [][]cell, err error) {
	terms = slices.Compact(slices.Sorted(slices.Values(terms))) // so that the cache knows the query again
	for part := range slices.Chunk(terms, termsPerQuery) {
		rows, err := e.rows(ctx, variables, pattern("VALUES ?x { "+strings.Join(part, " ")+" }"), 0)
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}

func followedBy(pattern string) func(string) string {
	return func(values string) string { return values + " " + pattern }
}

// termsOf returns the nodes that a query can name: as subjects, only IRIs.
func (e *Endpoint) termsOf(nodes []Node, asSubjects bool) (terms []string) {
	for _, node := range nodes {
		if term := e.rdfTerm(node); term != "" && (!asSubjects || term[0] == '<') {
			terms = append(terms, term)
		}
	}
	return terms
}

// objects returns rows of a subject and an object, for the relation that plays a role.
func (e *Endpoint) objects(ctx context.Context, subjects []string, r role) ([][]cell, error) {
	relation, err := e.playing(ctx, r)
	if relation == "" || err != nil {
		return nil, err
	}
	return e.rowsOver(ctx, subjects, "?x ?o", followedBy("?x "+iriTerm(relation)+" ?o"))
}

// least returns each subject's first object in sorted order, English ones first.
func (e *Endpoint) least(ctx context.Context, subjects []string, r role) (map[string]Value, error) {
	rows, err := e.objects(ctx, subjects, r)
	least := map[string]Value{}
	for _, english := range []bool{false, true} {
		seen := map[string]bool{}
		for _, row := range rows {
			id, v := row[0].value().Name, row[1].value()
			if isEnglish(row[1].Language) == english && (!seen[id] || v.String() < least[id].String()) {
				least[id], seen[id] = v, true
			}
		}
	}
	return least, err
}

// Relations implements [Store]. It looks only at the server's first million facts.
func (e *Endpoint) Relations(ctx context.Context, limit int) ([]string, error) {
	rows, err := e.rows(ctx, "?p", "{ SELECT ?p WHERE { ?s ?p ?o } LIMIT 1000000 }", 0)
	if len(rows) == 0 {
		return nil, cmp.Or(err, ErrEmptyBase)
	}
	var names []string
	for _, row := range rows {
		if name := row[0].value().Name; !schemaRelations.playedBy(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names[:min(limit, len(names))], nil
}

// Property implements [Store].
func (e *Endpoint) Property(ctx context.Context, id string) (Property, error) {
	var fields [4]string
	for i, r := range []role{nameRole, domainRole, rangeRole, reverseRole} {
		least, err := e.least(ctx, []string{iriTerm(id)}, r)
		if err != nil {
			return Property{}, err
		}
		fields[i] = least[id].String()
	}
	return Property{fields[0], fields[1], fields[2], fields[3]}, nil
}

// Describe implements [Store].
func (e *Endpoint) Describe(ctx context.Context, nodes []Node) ([]Description, error) {
	names, err := e.least(ctx, e.termsOf(nodes, true), nameRole)
	if err != nil {
		return nil, err
	}
	descriptions := make([]Description, len(nodes))
	var nameless []Node
	for i, node := range nodes {
		e.mutex.Lock()
		id := e.dictionary.public(node)
		e.mutex.Unlock()
		name, found := names[id.Name]
		if descriptions[i].Value = name; !found {
			descriptions[i], nameless = Description{id, strings.HasPrefix(id.Name, blankPrefix)}, append(nameless, node)
		}
	}
	if relation, err := e.playing(ctx, nameRole); relation == "" || err != nil {
		return descriptions, err
	}
	subjects, err := e.countFacts(ctx, nameless)
	for i, node := range nodes {
		descriptions[i].Mediator = descriptions[i].Mediator || subjects[node] > 0
	}
	return descriptions, err
}

// countFacts counts the facts, other than the schema's, of which each node is the subject.
func (e *Endpoint) countFacts(ctx context.Context, nodes []Node) (map[Node]int, error) {
	rows, err := e.rowsOver(ctx, e.termsOf(nodes, true), "?x ?p ?n", func(values string) string {
		return "{ SELECT ?x ?p (COUNT(DISTINCT ?o) AS ?n) WHERE { " + values + " ?x ?p ?o } GROUP BY ?x ?p }"
	})
	counts := map[Node]int{}
	for _, row := range rows {
		if !schemaRelations.playedBy(row[1].value().Name) {
			counts[e.node(row[0])] += int(row[2].value().Number)
		}
	}
	return counts, err
}

// capitalizations returns a phrase as typed, and as names are usually written.
func capitalizations(phrase string) []string {
	lower := strings.ToLower(phrase)
	title := cases.Title(language.English).String(lower)
	headline := strings.NewReplacer(" Of The ", " of the ", " Of ", " of ", " The ", " the ", " And ", " and ", " In ", " in ").Replace(title)
	first, _, _ := strings.Cut(title, " ")
	_, rest, _ := strings.Cut(lower, " ")
	all := []string{phrase, lower, title, headline, strings.TrimSpace(first + " " + rest), strings.ToUpper(phrase)}
	slices.Sort(all)
	return slices.Compact(all)
}

// Lookup implements [Store]. SPARQL cannot search names quickly, so it finds only
// those that equal a phrase in one of the usual capitalizations.
func (e *Endpoint) Lookup(ctx context.Context, phrases []string, _ Fit) ([][]Match, error) {
	var literals, iris []string
	for _, phrase := range phrases {
		for _, name := range capitalizations(phrase) {
			literals = append(literals, stringSpellings(name)...)
			iris = append(iris, iriTerm(name), iriTerm(strings.ReplaceAll(name, " ", "_")))
		}
	}
	named := map[string][]Node{}
	var nodes []Node
	collect := func(terms []string, variables, pattern string) error {
		rows, err := e.rowsOver(ctx, terms, variables, followedBy(pattern))
		for _, row := range rows {
			key, node := nameKey(row[0].value().String()), e.node(row[len(row)-1])
			named[key], nodes = append(named[key], node), append(nodes, node)
		}
		return err
	}
	for i, r := range []role{nameRole, aliasRole} {
		relation, err := e.playing(ctx, r)
		switch {
		case err == nil && relation != "":
			err = collect(literals, "?x ?s", "?s "+iriTerm(relation)+" ?x")
		case err == nil && i == 0: // identifiers are the only names
			err = cmp.Or(collect(iris, "?x", "?x ?p ?o"), collect(iris, "?x", "?s ?p ?x"))
		}
		if err != nil {
			return nil, err
		}
	}
	facts, err := e.countFacts(ctx, nodes)
	matches := make([][]Match, len(phrases))
	for i, phrase := range phrases {
		for _, node := range slices.Compact(slices.Sorted(slices.Values(named[nameKey(phrase)]))) {
			matches[i] = append(matches[i], Match{node, Exact, facts[node]})
		}
	}
	return matches, err
}

// Steps implements [Store]. It counts first, and fetches only the short lists.
func (e *Endpoint) Steps(ctx context.Context, from []Node) ([]Step, error) {
	var steps []Step
	for _, backward := range []bool{false, true} {
		terms, triple := e.termsOf(from, !backward), " ?x ?p ?y"
		if backward {
			triple = " ?y ?p ?x"
		}
		counts, err := e.rowsOver(ctx, terms, "?p ?n", func(values string) string {
			return "{ SELECT ?p (COUNT(DISTINCT ?y) AS ?n) WHERE { " + values + triple + " } GROUP BY ?p }"
		})
		if err != nil {
			return nil, err
		}
		reached, tooMany, filters := map[string][]Node{}, map[string]bool{}, ""
		for _, row := range counts {
			relation := row[0].value().Name
			if reached[relation] = nil; row[1].value().Number > MaxNodes && !tooMany[relation] {
				tooMany[relation], filters = true, filters+" FILTER (?p != "+iriTerm(relation)+")"
			}
		}
		rows, err := e.rowsOver(ctx, terms, "?p ?y", followedBy(triple+filters))
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			if relation := row[0].value().Name; !schemaRelations.playedBy(relation) {
				reached[relation] = append(reached[relation], e.node(row[1]))
			}
		}
		for relation, nodes := range reached {
			if !schemaRelations.playedBy(relation) {
				steps = append(steps, Step{relation, backward, capped(nodes)})
			}
		}
	}
	sortSteps(steps)
	return steps, nil
}

// Ends implements [Store].
func (e *Endpoint) Ends(ctx context.Context, relation string, backward bool) (nodes []Node, err error) {
	variable := "?o"
	if backward {
		variable = "?s"
	}
	rows, err := e.rows(ctx, variable, "?s "+iriTerm(relation)+" ?o", MaxNodes+1)
	for _, row := range rows {
		nodes = append(nodes, e.node(row[0]))
	}
	return capped(nodes), err
}

// Classes implements [Store].
func (e *Endpoint) Classes(ctx context.Context, nodes []Node) ([]Class, error) {
	rows, err := e.objects(ctx, e.termsOf(nodes, true), typeRole)
	members := map[string][]Node{}
	for _, row := range rows {
		class := row[1].value().String()
		members[class] = append(members[class], e.node(row[0]))
	}
	return groupClasses(members), err
}

// AllClasses implements [Store].
func (e *Endpoint) AllClasses(ctx context.Context) ([]Class, error) {
	relation, err := e.playing(ctx, typeRole)
	if relation == "" || err != nil {
		return nil, err
	}
	classes, err := e.rows(ctx, "?t", "?x "+iriTerm(relation)+" ?t", 0)
	members := map[string][]Node{}
	for _, class := range classes {
		name := class[0].value().String()
		rows, err := e.rows(ctx, "?x", "?x "+iriTerm(relation)+" "+iriTerm(name), MaxNodes+1)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			members[name] = append(members[name], e.node(row[0]))
		}
	}
	return groupClasses(members), err
}
