package graphparser

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/semgraph"
)

// NodeKind is the feature that says what a node of a graph stands for.
//
// An ungrounded graph is a tree whose root is the entity asked for. An entity's
// children are its types, its operators and its events. The edges into and out
// of an event carry the roles that the entities play in it.
const NodeKind = "kind"

// The kinds of node.
const (
	Entity   = "entity" // a variable, or a mention if it has a [Name]
	Event    = "event"
	Type     = "type"
	Operator = "operator"
)

// Name is the feature that holds an entity's name, or the words of a superlative.
const Name = "name"

// The predicates of operators.
const (
	Target      = "TARGET"
	Count       = "COUNT"
	Superlative = "SUPERLATIVE"
	Not         = "NOT"
)

// attached is the predicate of the event that ties a stray mention to the target.
const attached = "(attached)"

// IsRepair reports whether a node is the event that ties to the target a mention which the parse left apart.
func IsRepair(n semgraph.Node) bool { return n.Pred == attached }

func among(word string, words ...string) bool { return slices.Contains(words, word) }

func classOf(n semgraph.Node) string { return n.Features[semgraph.Class] }
func isWh(n semgraph.Node) bool      { return strings.HasPrefix(classOf(n), "W") }
func isNoun(n semgraph.Node) bool    { return strings.HasPrefix(classOf(n), "NN") }
func isMention(n semgraph.Node) bool { return n.Features[Name] != "" }

func isPreposition(n semgraph.Node) bool { return among(classOf(n), "IN", "TO") }

func isSuperlative(n semgraph.Node) bool {
	return among(classOf(n), "JJS", "RBS") || among(n.Pred, "most", "least", "first", "last", "top", "maximum", "minimum") ||
		strings.HasSuffix(n.Pred, "est") && among(classOf(n), "JJ", "RB", "JJR")
}

// hasSubject tells a verb, whatever its tag.
func hasSubject(outgoing []semgraph.Edge) bool {
	return slices.ContainsFunc(outgoing, func(e semgraph.Edge) bool { return e.Role == semgraph.Arg0 })
}

// phrase is a connected group of words that are not variables. Between variables
// it is an event, and beside only one it describes that one.
type phrase struct {
	words []int
	roles []role
	used  bool
}

type role struct {
	variable int
	name     string
	rank     int // a variable keeps its most telling role
}

func (p *phrase) give(r role) {
	switch at := slices.IndexFunc(p.roles, func(own role) bool { return own.variable == r.variable }); {
	case at < 0:
		p.roles = append(p.roles, r)
	case r.rank > p.roles[at].rank:
		p.roles[at] = r
	}
}

// conversion turns the meaning of a derivation into an ungrounded graph.
type conversion struct {
	*semgraph.Graph
	variable []bool
	group    []int // union-find: variables that are one thing, and words of one phrase
	phrases  []*phrase
	reached  map[int]bool
	out      *semgraph.Graph
}

// unground converts a meaning whose mentions have a [Name].
func unground(meaning *semgraph.Graph) *semgraph.Graph {
	c := &conversion{Graph: meaning, reached: map[int]bool{}, out: new(semgraph.Graph)}
	target := c.findVariables()
	c.merge(target)
	c.findPhrases()
	if target >= 0 {
		c.reached[c.find(target)] = true
		c.entity(c.find(target), -1, "")
	} else {
		c.add(-1, "", Entity, "x", semgraph.NoWord)
	}
	c.add(0, "", Operator, Target, semgraph.NoWord)
	if slices.ContainsFunc(c.Nodes, func(n semgraph.Node) bool { return among(n.Pred, "many", "number", "count") }) {
		c.add(0, "", Operator, Count, semgraph.NoWord)
	}
	for i, n := range c.Nodes {
		if isMention(n) && !c.reached[i] {
			c.reached[i] = true
			c.entity(i, c.add(0, "head", Event, attached, semgraph.NoWord), "mod")
		}
	}
	return c.out
}

// findVariables marks the nodes that stand for things, and returns the one that
// is asked for, or -1.
func (c *conversion) findVariables() (target int) {
	outgoing, parents := c.Outgoing(), c.Parents()
	isThing := func(i int) bool {
		return i >= 0 && (isMention(c.Nodes[i]) || isNoun(c.Nodes[i]) && !hasSubject(outgoing[i]))
	}
	target, c.variable = -1, make([]bool, len(c.Nodes))
	for i, n := range c.Nodes {
		c.variable[i] = isThing(i) || classOf(n) == "PRP"
		above := parents[i]
		if above >= 0 && isPreposition(c.Nodes[above]) && slices.ContainsFunc(outgoing[i], func(e semgraph.Edge) bool { return e.Role == semgraph.Body }) {
			above = parents[above]
		}
		if target < 0 && isWh(n) && !isMention(n) && !isThing(above) { // after a noun it is a relative pronoun
			target, c.variable[i] = i, true
		}
	}
	for _, e := range c.Edges {
		if e.Role == semgraph.Mod && isThing(e.From) && e.To != target && !isMention(c.Nodes[e.To]) {
			c.variable[e.To] = false // the first part of a compound
		}
	}
	for i, n := range c.Nodes {
		if target < 0 && c.variable[i] && isNoun(n) && !isMention(n) {
			target = i
		}
	}
	return target
}

func (c *conversion) find(i int) int {
	for c.group[i] != i {
		i = c.group[i]
	}
	return i
}

func (c *conversion) join(a, b int) {
	a, b = c.find(a), c.find(b)
	c.group[max(a, b)] = min(a, b)
}

// merge makes one thing of a wh-word and its noun, and of the two sides of "be".
func (c *conversion) merge(target int) {
	for i := range c.Nodes {
		c.group = append(c.group, i)
	}
	isUnnamed := func(i int) bool { return c.variable[i] && !isMention(c.Nodes[i]) }
	for from, edges := range c.Outgoing() {
		side := -1
		for _, e := range edges {
			switch {
			case !c.variable[from] && !c.variable[e.To] && !e.Reentrant:
				c.join(from, e.To)
			case !isUnnamed(e.To):
			case from == target && isWh(c.Nodes[from]) && e.Role == semgraph.Arg1:
				c.join(from, e.To)
			case c.Nodes[from].Pred == "be" && among(e.Role, semgraph.Arg0, semgraph.Arg1):
				if side >= 0 {
					c.join(side, e.To)
				}
				side = e.To
			}
		}
	}
}

func (c *conversion) findPhrases() {
	byGroup := map[int]*phrase{}
	for i := range c.Nodes {
		if c.variable[i] {
			continue
		}
		p := byGroup[c.find(i)]
		if p == nil {
			p = new(phrase)
			byGroup[c.find(i)], c.phrases = p, append(c.phrases, p)
		}
		p.words = append(p.words, i)
	}
	for _, e := range c.Edges {
		from, to, name := c.find(e.From), c.find(e.To), strings.ToLower(e.Role)
		switch {
		case from == to, !c.variable[from] && !c.variable[to]:
		case c.variable[from] && c.variable[to]:
			c.phrases = append(c.phrases, &phrase{roles: []role{{from, "head", 0}, {to, name, 0}}})
		case c.variable[from]:
			byGroup[to].give(role{from, "head", 0})
		case isPreposition(c.Nodes[e.From]):
			byGroup[from].give(role{to, c.Nodes[e.From].Pred, 2})
		default:
			byGroup[from].give(role{to, name, 1})
		}
	}
}

// kindFeatures are shared by the many graphs that a matcher remembers, and are never written.
var kindFeatures = map[string]semgraph.Features{Entity: {NodeKind: Entity}, Event: {NodeKind: Event}, Type: {NodeKind: Type}, Operator: {NodeKind: Operator}}

// mark gives a node one more feature.
func (c *conversion) mark(at int, feature, value string) {
	c.out.Nodes[at].Features = c.out.Nodes[at].Features.With(semgraph.Features{feature: value})
}

// add appends a node under a parent, which is -1 for the root, and returns its position.
func (c *conversion) add(parent int, role, kind, pred string, word int) int {
	at := len(c.out.Nodes)
	c.out.Nodes = append(c.out.Nodes, semgraph.Node{ID: "n" + strconv.Itoa(at), Pred: pred, Features: kindFeatures[kind], Word: word})
	if parent >= 0 {
		c.out.Edges = append(c.out.Edges, semgraph.Edge{From: parent, To: at, Role: role})
	}
	return at
}

// entity adds a variable, with all that can be reached from it and not from above.
func (c *conversion) entity(variable, parent int, roleName string) {
	at := c.add(parent, roleName, Entity, "x", c.Nodes[variable].Word)
	for i, n := range c.Nodes {
		switch {
		case c.find(i) != variable:
		case isMention(n):
			c.out.Nodes[at].Pred = n.Features[Name]
			c.mark(at, Name, n.Features[Name])
		case isSuperlative(n):
			c.superlative(at, []int{i})
		default:
			if typ := c.add(at, "", Type, n.Pred, n.Word); n.Features[semgraph.Number] != "" {
				c.mark(typ, semgraph.Number, n.Features[semgraph.Number])
			}
		}
	}
	var later []func()
	for _, p := range c.phrases {
		own := slices.IndexFunc(p.roles, func(r role) bool { return r.variable == variable })
		if p.used || own < 0 {
			continue
		}
		p.used = true
		others := slices.DeleteFunc(slices.Clone(p.roles), func(r role) bool { return c.reached[r.variable] })
		if len(others) == 0 {
			c.describe(at, p.words)
			continue
		}
		event := c.event(at, p.roles[own].name, p.words)
		for _, r := range others {
			c.reached[r.variable] = true
			later = append(later, func() { c.entity(r.variable, event, r.name) })
		}
	}
	for _, add := range later {
		add()
	}
}

func (c *conversion) describe(entity int, words []int) {
	if slices.ContainsFunc(words, func(i int) bool { return isSuperlative(c.Nodes[i]) }) {
		c.superlative(entity, words)
		return
	}
	for _, i := range words {
		if n := c.Nodes[i]; n.Pred != "be" {
			c.add(entity, "", Type, n.Pred, n.Word)
		}
	}
}

func (c *conversion) superlative(entity int, words []int) {
	var preds []string
	for _, i := range words {
		if c.Nodes[i].Pred != "be" {
			preds = append(preds, c.Nodes[i].Pred)
		}
	}
	at := c.add(entity, "", Operator, Superlative, c.Nodes[words[0]].Word)
	c.mark(at, Name, strings.Join(preds, " "))
}

// event adds the node of a phrase. Its predicate is the words that are not in roles.
func (c *conversion) event(entity int, roleName string, words []int) int {
	var preds []string
	var superlatives []int
	negated, first := false, semgraph.NoWord
	for _, i := range words {
		switch n := c.Nodes[i]; {
		case among(n.Pred, "not", "n't", "never"):
			negated = true
		case isSuperlative(n):
			superlatives = append(superlatives, i)
		case !isPreposition(n) && !isWh(n):
			if preds = append(preds, n.Pred); first < 0 {
				first = n.Word
			}
		}
	}
	if superlatives != nil {
		c.superlative(entity, superlatives)
	}
	event := c.add(entity, roleName, Event, strings.Join(preds, " "), first)
	if negated {
		c.add(event, "", Operator, Not, semgraph.NoWord)
	}
	return event
}

// chain returns a meaning with the same nodes, in which each phrase hangs from the
// one before it. English questions mostly branch to the right.
func chain(meaning *semgraph.Graph) *semgraph.Graph {
	g, outgoing := &semgraph.Graph{Nodes: meaning.Nodes}, meaning.Outgoing()
	isThing := func(i int) bool { return isMention(g.Nodes[i]) || isNoun(g.Nodes[i]) && !hasSubject(outgoing[i]) }
	// headOf returns the noun that ends the run of adjectives and nouns from a node, or the node itself.
	headOf := func(start int) int {
		head := start
		for i := start; i < len(g.Nodes) && (i == start || !isMention(g.Nodes[i]) || head == start && !isThing(start)); i++ {
			if isThing(i) {
				head = i
			} else if n := g.Nodes[i]; !strings.HasPrefix(classOf(n), "JJ") && !among(classOf(n), "RBS", "DT", "CD") || head > start || isThing(start) {
				break
			}
			if i+1 < len(g.Nodes) && g.Nodes[i+1].Word > g.Nodes[i].Word+1 {
				break
			}
		}
		return head
	}
	previous, subject := -1, -1
	for i := 0; i < len(g.Nodes); i++ {
		for head := headOf(i); i < head; i++ {
			g.Edges = append(g.Edges, semgraph.Edge{From: head, To: i, Role: semgraph.Mod})
		}
		if previous >= 0 {
			g.Edges = append(g.Edges, semgraph.Edge{From: previous, To: i, Role: semgraph.Arg1})
		}
		if previous = i; isThing(i) || isWh(g.Nodes[i]) {
			subject = i
		} else if subject >= 0 && !isPreposition(g.Nodes[i]) {
			g.Edges = append(g.Edges, semgraph.Edge{From: i, To: subject, Role: semgraph.Arg0, Reentrant: true})
		}
	}
	return g
}
