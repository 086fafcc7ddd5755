package dlf

import (
	"maps"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/semgraph"
)

// EditKind is a way in which two graphs differ.
type EditKind string

// The edits.
const (
	Delete     EditKind = "delete"     // only the source has it
	Insert     EditKind = "insert"     // only the target has it
	Substitute EditKind = "substitute" // they word it differently
)

// Edit is a difference, with the predicates on each side.
type Edit struct {
	Kind   EditKind `json:"kind"`
	Source string   `json:"source,omitempty"`
	Target string   `json:"target,omitempty"`
}

// foreignSuffix ends the id of a node that is copied from the target.
const foreignSuffix = "f"

// Merge returns the form that has the source's shape and offers the target's
// wording, given links between their words. The source is one of its expansions.
// For the other direction, swap the graphs and the links.
func Merge(source, target *semgraph.Graph, links bitext.Links) (*Form, error) {
	for _, g := range []*semgraph.Graph{source, target} {
		if err := g.Check(); err != nil {
			return nil, err
		}
	}
	m := merger{form: new(Form), source: vertices(source, false), target: vertices(target, true), merged: map[*vertex]merged{}, foreign: map[*Term]*vertex{}}
	pairUp(m.source, m.target, Project(source, target, links))
	for _, root := range source.Roots() {
		m.disputed = slices.ContainsFunc(m.target, func(v *vertex) bool { return v.parent == nil && v.contradicts(m.source[root]) })
		m.form.Roots = append(m.form.Roots, m.merge(m.source[root]).node)
	}
	m.resolveForeignRefs()
	return m.form, nil
}

type merger struct {
	form    *Form
	source  []*vertex
	target  []*vertex
	merged  map[*vertex]merged
	foreign map[*Term]*vertex // copied pointers, with their targets
	// disputed says that the figures differ, so that what has no link may belong to another report.
	disputed bool
}

type merged struct {
	node   *Term
	covers bool // the partner's whole phrase is among its expansions
}

func (m *merger) note(kind EditKind, source, target string) {
	m.form.Edits = append(m.form.Edits, Edit{kind, source, target})
}

// merge returns the node of a source vertex, with all its choices.
func (m *merger) merge(v *vertex) merged {
	if done, ok := m.merged[v]; ok {
		return done
	}
	node := &Term{Kind: Node, Name: v.ID, Pred: v.Pred, Features: v.Features}
	var spare []*vertex // the partner's children that have no counterpart yet
	covers := v.partner != nil
	if covers {
		spare, covers = slices.Clone(v.partner.children), m.chooseWord(node, v)
	}
	take := func(fits func(*vertex) bool) (taken []*vertex) {
		spare = slices.DeleteFunc(spare, func(other *vertex) bool {
			if !fits(other) {
				return false
			}
			taken = append(taken, other)
			return true
		})
		return taken
	}
	var compound []*vertex
	for _, child := range v.children {
		if v.partner != nil && child.isCompound() && child.unaligned() && child.isOptional() {
			compound = append(compound, child)
			continue
		}
		own, other := m.merge(child), m.counterpart(child, spare)
		take(func(v *vertex) bool { return v == other })
		edge := child.edge(own.node)
		switch {
		case other != nil && own.covers && other == child.partner:
		case other != nil:
			m.note(Substitute, phrase(child), phrase(other))
			alternative := m.copy(other)
			alternative.Name, alternative.Features = child.ID, other.Features.With(child.placement())
			if child.role == semgraph.Next { // a longer or shorter list starts in its own way
				alternative.Features = alternative.Features.With(semgraph.Features{
					semgraph.Conjunction: other.Features[semgraph.Conjunction], semgraph.Separator: other.Features[semgraph.Separator],
				})
			}
			switch opposite := child.place.Offset*other.place.Offset < 0; {
			case opposite && child.isModifier(): // it keeps its own side and commas
				alternative.Features, edge = other.Features, oneOf(edge, other.edge(alternative).at(other.placeUnder(v)))
			case opposite && other.is("PRP") && other.isSubject() && other.place.Offset < 0: // never "said he"
				edge = oneOf(edge, child.edge(alternative).at(Place{Offset: -nextTo}))
			default:
				edge = child.edge(oneOf(own.node, alternative))
			}
		case v.partner != nil && child.unaligned() && child.isOptional():
			m.note(Delete, phrase(child), "")
			edge = opt(edge)
		default:
			covers = false
		}
		node.Children = append(node.Children, edge)
	}
	for _, ref := range v.refs {
		node.Children = append(node.Children, rel(ref.role, &Term{Kind: Ref, Name: ref.target.ID}))
	}
	node.Children = append(node.Children, m.compounds(compound, take(func(other *vertex) bool { return other.isCompound() && m.isNews(other, v) }))...)
	for _, other := range take(func(other *vertex) bool { return m.isNews(other, v) }) {
		m.note(Insert, "", phrase(other))
		node.Children = append(node.Children, opt(other.edge(m.copy(other)).at(other.placeUnder(v))))
	}
	m.merged[v] = merged{node, covers && len(spare) == 0}
	return m.merged[v]
}

// chooseWord offers the partner's word and features, and reports whether it can.
func (m *merger) chooseWord(node *Term, v *vertex) bool {
	other := v.partner
	mine, theirs := v.Features.With(nil), other.Features.With(v.placement())
	if v.Pred == other.Pred && mine[semgraph.Number] == theirs[semgraph.Number] && mine[semgraph.Agreement] != "" {
		theirs[semgraph.Agreement] = mine[semgraph.Agreement] // the partner's verb may not have shown it
	}
	if v.Pred == other.Pred && maps.Equal(mine, theirs) {
		return true
	}
	if !v.takesWordOf(other) {
		return false
	}
	node.Features = semgraph.Features{}
	for name, value := range mine {
		if theirs[name] == value {
			node.Features[name] = value
			delete(mine, name)
			delete(theirs, name)
		}
	}
	own, alternative := &Term{Kind: Atts, Features: mine}, &Term{Kind: Atts, Features: theirs}
	if v.Pred != other.Pred {
		node.Pred, own.Pred, alternative.Pred = "", v.Pred, other.Pred
		if v.sharesTensesWith(other) {
			m.choose(node, own.takeWord(), alternative.takeWord())
		}
	}
	m.choose(node, own, alternative)
	return true
}

// takeWord moves a verb and its particle to a term of their own.
func (t *Term) takeWord() *Term {
	word := &Term{Kind: Atts, Pred: t.Pred, Features: semgraph.Features{}.With(semgraph.Features{semgraph.Particle: t.Features[semgraph.Particle]})}
	t.Pred, t.Features = "", t.Features.With(semgraph.Features{semgraph.Particle: ""})
	return word
}

func (m *merger) choose(node, own, alternative *Term) {
	switch {
	case own.label()+alternative.label() == "":
	case own.label() == "":
		m.note(Insert, "", alternative.label())
		node.Children = append(node.Children, opt(alternative))
	case alternative.label() == "":
		m.note(Delete, own.label(), "")
		node.Children = append(node.Children, opt(own))
	default:
		m.note(Substitute, own.label(), alternative.label())
		node.Children = append(node.Children, oneOf(own, alternative))
	}
}

func (t *Term) label() string { return strings.TrimSpace(t.Pred + " " + t.Features.String()) }

// counterpart returns the target's phrase that can replace a source phrase, or
// nil. Phrases with no links correspond if they fill the same place.
func (m *merger) counterpart(v *vertex, spare []*vertex) *vertex {
	candidates := spare
	if v.partner != nil {
		candidates = append([]*vertex{v.partner}, spare...)
	}
	for _, other := range candidates {
		samePlace := !m.disputed && v.parent.standsLike(other.parent) && v.role == other.role && v.kind() == other.kind() && (!v.is("IN") || v.relation() == other.relation()) && !other.isCompound() &&
			v.unaligned() && other.unaligned() && !m.repeats(other, v)
		if v.replaces(other) && !m.confusesPronouns(v, other) && (samePlace || v.corresponds(other)) {
			return other
		}
	}
	return nil
}

// confusesPronouns reports whether an exchange would put one pronoun for another, or
// could change what some other pronoun refers to.
func (m *merger) confusesPronouns(v, other *vertex) bool {
	isLoose := func(p *vertex) bool {
		return p.isThirdPerson() && !v.contains(p) && !other.contains(p) && (p.partner == nil || !strings.EqualFold(p.Pred, p.partner.Pred))
	}
	if v.isThirdPerson() == other.isThirdPerson() {
		return v.isThirdPerson() && !strings.EqualFold(v.Pred, other.Pred)
	}
	return slices.ContainsFunc(m.source, isLoose) || slices.ContainsFunc(m.target, isLoose)
}

// isNews reports whether a target phrase adds something to a source vertex.
func (m *merger) isNews(other, host *vertex) bool {
	alike := host.class() == other.parent.class() && (other.role != semgraph.Next || !host.has(semgraph.Next) && host.kind() == other.parent.kind())
	rival := slices.ContainsFunc(host.children, other.contradicts)
	secondAgent := other.isAgent() && host.Features[semgraph.Voice] == ""
	secondTime := slices.ContainsFunc(other.subtree(), (*vertex).isTime) && slices.ContainsFunc(m.source, func(v *vertex) bool { return v.isTime() && v.partner == nil })
	return alike && !m.disputed && !secondTime && !rival && !secondAgent && other.unaligned() && other.isOptional() && !m.repeats(other, nil)
}

// repeats reports whether the source has one of a phrase's content words outside
// the part that it would replace, as happens when the aligner misses a link.
func (m *merger) repeats(other, replaced *vertex) bool {
	return slices.ContainsFunc(other.subtree(), func(word *vertex) bool {
		return word.is("NN", "NNP", "CD", "JJ", "RB") && slices.ContainsFunc(m.source, func(v *vertex) bool {
			return strings.EqualFold(v.Pred, word.Pred) && len(v.links) == 0 && (replaced == nil || !replaced.contains(v))
		})
	})
}

// compounds returns the choice among the unlinked nouns before one head.
func (m *merger) compounds(own, others []*vertex) []*Term {
	mine, theirs := &Term{Kind: Atts}, &Term{Kind: Atts}
	for _, v := range own {
		mine.Children = append(mine.Children, v.edge(m.merge(v).node))
	}
	for _, v := range others {
		theirs.Children = append(theirs.Children, v.edge(m.copy(v)).at(v.placeUnder(v.parent.partner)))
	}
	switch {
	case len(own) > 0 && len(others) > 0:
		m.note(Substitute, phrase(own...), phrase(others...))
		return []*Term{oneOf(mine, theirs)}
	case len(own) > 0:
		m.note(Delete, phrase(own...), "")
		return []*Term{opt(mine.Children...)}
	case len(others) > 0:
		m.note(Insert, "", phrase(others...))
		return []*Term{opt(theirs.Children...)}
	}
	return nil
}

// copy returns a target phrase. It shares the parts that are merged already.
func (m *merger) copy(v *vertex) *Term {
	node := &Term{Kind: Node, Name: v.ID + foreignSuffix, Pred: v.Pred, Features: v.Features}
	for _, child := range v.children {
		done := m.merged[child.partner]
		if !done.covers || !child.replaces(child.partner) || !child.corresponds(child.partner) || !maps.Equal(child.placement(), child.partner.placement()) {
			done.node = m.copy(child)
		}
		node.Children = append(node.Children, child.edge(done.node))
	}
	for _, ref := range v.refs {
		pointer := &Term{Kind: Ref, Name: ref.target.ID + foreignSuffix}
		m.foreign[pointer] = ref.target
		node.Children = append(node.Children, rel(ref.role, pointer))
	}
	return node
}

// resolveForeignRefs turns a pointer to a node that was not copied to that
// node's partner, or removes it.
func (m *merger) resolveForeignRefs() {
	terms, defined := m.form.Terms(), map[string]bool{}
	for _, t := range terms {
		defined[t.Name] = defined[t.Name] || t.Kind == Node
	}
	for pointer, target := range m.foreign {
		if !defined[pointer.Name] && target.partner != nil {
			pointer.Name = target.partner.ID
		}
	}
	for _, t := range terms {
		t.Children = slices.DeleteFunc(t.Children, func(child *Term) bool {
			return child.Kind == Rel && child.Children[0].Kind == Ref && !defined[child.Children[0].Name]
		})
	}
}
