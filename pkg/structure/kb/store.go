package kb

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// Store is a knowledge base seen as a graph, which is all that question answering
// needs of it. A [Base] and an [Endpoint] that hold the same triples give the
// same results, but for the numbers of nodes and for inexact names. A store is
// safe for concurrent use, and lists of nodes are sorted and distinct.
type Store interface {
	// Query executes a form, with the errors of [Base.Execute].
	Query(ctx context.Context, form *logic.Term) (Answer, error)
	// Relations returns the sorted names of up to limit relations, other than
	// those of names, types and the schema. With no facts it gives [ErrEmptyBase].
	Relations(ctx context.Context, limit int) ([]string, error)
	// Property returns what the schema says of a relation or class.
	Property(ctx context.Context, id string) (Property, error)

	// Node returns the node that has an identifier, or [ErrUnknownEntity].
	Node(ctx context.Context, id string) (Node, error)
	// Term returns a node as it stands in a form.
	Term(node Node) (*logic.Term, error)
	// Lookup returns the nodes that each phrase may name, with a fit up to the loosest.
	Lookup(ctx context.Context, phrases []string, loosest Fit) ([][]Match, error)
	// Describe returns each node's name.
	Describe(ctx context.Context, nodes []Node) ([]Description, error)

	// Steps returns where each relation, in each direction, leads from the nodes.
	Steps(ctx context.Context, from []Node) ([]Step, error)
	// Ends returns all the objects of a relation, or backward its subjects. They
	// are nil if there are more than [MaxNodes].
	Ends(ctx context.Context, relation string, backward bool) ([]Node, error)
	// Classes returns each class that any of the nodes is in, with those that are.
	Classes(ctx context.Context, nodes []Node) ([]Class, error)
	// AllClasses returns every class with all its members.
	AllClasses(ctx context.Context) ([]Class, error)

	// Close frees the store, which must not be used afterwards.
	Close() error
}

// Node is an entity, number, date or string in one [Store].
type Node = value

// Magnitude returns a number, or a date as the number yyyymmdd.
func Magnitude(n Node) (x float64, isNumber, isDate bool) {
	return n.magnitude(), n.isNumber(), n.isDate()
}

// MaxNodes is the longest list in a [Step] or [Class]. It keeps a node with a
// million neighbours from stalling a search; a form's answer has no such limit.
const MaxNodes = 1000

// Step is the nodes that one relation reaches.
type Step struct {
	Relation string
	Backward bool   // from object to subject
	Nodes    []Node // nil if there are more than [MaxNodes]
}

func sortSteps(steps []Step) {
	slices.SortFunc(steps, func(a, b Step) int {
		order := strings.Compare(a.Relation, b.Relation)
		if order == 0 && a.Backward != b.Backward {
			if a.Backward {
				return 1
			}
			return -1
		}
		return order
	})
}

// Class is a type with some of its members.
type Class struct {
	Name  string
	Nodes []Node // nil if there are more than [MaxNodes]
}

// groupClasses gathers members by the names of their classes.
func groupClasses(members map[string][]Node) []Class {
	classes := make([]Class, 0, len(members))
	for name, nodes := range members {
		classes = append(classes, Class{name, capped(nodes)})
	}
	slices.SortFunc(classes, func(a, b Class) int { return cmp.Compare(a.Name, b.Name) })
	return classes
}

// capped sorts nodes and drops repeats, or returns nil if there are too many.
func capped(nodes []Node) []Node {
	slices.Sort(nodes)
	if nodes = slices.Compact(nodes); len(nodes) > MaxNodes {
		return nil
	}
	return nodes
}

// Description is a node as people know it.
type Description struct {
	Value // its name, or else its identifier
	// Mediator marks a node that only ties together the parts of one event, as a
	// marriage does. It is blank (_:x), or has facts but no name where others do.
	Mediator bool
}

// Property is what a schema says of a relation. Any field may be empty.
type Property struct {
	Name          string
	Domain, Range string // the classes of its subjects and objects
	Reverse       string // the relation that says the same the other way round
}

// Match is a node that a phrase may name.
type Match struct {
	Node  Node
	Fit   Fit
	Facts int // of which the node is the subject
}

// Fit is how well a phrase fits a name, best first.
type Fit uint8

// The ways to fit a name or an alias.
const (
	Exact    Fit = iota // but for letter case, accents and punctuation
	Partial             // its first or last words
	Misspelt            // one letter is added, lost, changed or swapped
)

// role is the relations that may play one part in a schema, the preferred first.
type role []string

var (
	nameRole    = role{"name", "fb:type.object.name", "/type/object/name", "rdfs:label", "skos:prefLabel", "schema:name", "foaf:name", "named"}
	aliasRole   = role{"alias", "fb:common.topic.alias", "/common/topic/alias", "skos:altLabel"}
	typeRole    = role{"type", "fb:type.object.type", "/type/object/type", "wdt:P31", "rdf:type", "isa", "is_a", "instance_of"}
	domainRole  = role{"rdfs:domain", "fb:type.property.schema"}
	rangeRole   = role{"rdfs:range", "fb:type.property.expected_type"}
	reverseRole = role{"owl:inverseOf", "fb:type.property.reverse_property", "reverse_property"}

	schemaRelations = slices.Concat(nameRole, aliasRole, typeRole, domainRole, rangeRole, reverseRole)
)

func (r role) playedBy(relation string) bool {
	relation = strings.ReplaceAll(relation, " ", "_")
	return slices.ContainsFunc(r, func(name string) bool { return strings.EqualFold(name, relation) })
}

// OpenStore is [Open], or [NewEndpoint] if its one source is an http or https URL.
func OpenStore(options EndpointOptions, sources ...string) (Store, error) {
	isURL := func(source string) bool {
		scheme, _, found := strings.Cut(source, "://")
		return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
	}
	switch {
	case !slices.ContainsFunc(sources, isURL):
		return asStore(Open(sources...))
	case len(sources) > 1:
		return nil, errors.New("an endpoint cannot be joined with other endpoints or files")
	}
	return asStore(NewEndpoint(sources[0], options))
}

func asStore[S Store](store S, err error) (Store, error) {
	if err != nil {
		return nil, err
	}
	return store, nil
}

// Named returns an answer with names in place of identifiers.
func Named(ctx context.Context, store Store, answer Answer) (Answer, error) {
	named := make(Answer, 0, len(answer))
	var nodes []Node
	for _, v := range answer {
		if v.IsNumber {
			named = append(named, v)
			continue
		}
		if e, remote := store.(*Endpoint); remote { // what a server has just said needs no check
			nodes = append(nodes, e.intern(v.Name))
		} else if node, err := store.Node(ctx, v.Name); err == nil {
			nodes = append(nodes, node)
		} else if errors.Is(err, ErrUnknownEntity) {
			named = append(named, v)
		} else {
			return nil, err
		}
	}
	descriptions, err := store.Describe(ctx, nodes)
	return append(named, NamesOf(descriptions)...).normalize(), err
}

// NamesOf returns the answer that some nodes make.
func NamesOf(descriptions []Description) Answer {
	answer := make(Answer, len(descriptions))
	for i, d := range descriptions {
		answer[i] = d.Value
	}
	return answer.normalize()
}
