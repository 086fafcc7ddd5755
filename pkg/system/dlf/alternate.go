package dlf

import (
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/inflect"
	"github.com/parasem/parasem/pkg/structure/semgraph"
)

// Alternate returns a form that also offers the other frame, where English has
// two: active or passive, "gave Ann a book" or "gave a book to Ann", "Ann's book"
// or "the book of Ann", a reported clause with or without "that", or before
// its verb, and an adverbial of time or cause at either end of its clause. The frames share their nodes. A node whose own word is a choice
// keeps its frame.
func (f *Form) Alternate() *Form {
	copies := map[*Term]*Term{}
	var alternate func(t *Term) *Term
	alternate = func(t *Term) *Term {
		if copies[t] != nil {
			return copies[t]
		}
		c := &Term{Kind: t.Kind, Name: t.Name, Pred: t.Pred, Features: t.Features, Place: t.Place}
		for _, child := range t.Children {
			c.Children = append(c.Children, alternate(child))
		}
		if copies[t] = c; c.Kind == Node {
			moveAdverbials(c)
		}
		if c.Kind == Node && (!slices.Contains(f.Roots, t) || !reframeReport(c)) && !slices.ContainsFunc(c.Children, (*Term).setsFeatures) {
			for _, rule := range []func(*Term) bool{toPrepositional, toDoubleObject, toPassive, toActive, toOf, toPossessive} {
				if rule(c) {
					break
				}
			}
		}
		return c
	}
	return &Form{Roots: alternate(&Term{Children: f.Roots}).Children, Edits: f.Edits}
}

func (t *Term) setsFeatures() bool {
	return t.Kind == Atts && t.label() != "" || t.Kind != Rel && slices.ContainsFunc(t.Children, (*Term).setsFeatures)
}

func (t *Term) is(classes ...string) bool {
	return slices.Contains(classes, t.Features[semgraph.Class])
}

// edge returns the first edge with the role whose target passes the test, or nil.
func (t *Term) edge(role string, test func(target *Term) bool) *Term {
	for _, child := range t.Children {
		if child.Kind == Rel && child.Name == role && test(child.Children[0]) {
			return child
		}
	}
	return nil
}

// Offsets for phrases that a rule moves: nearer than any word, and farther.
const nextTo, farthest = 0.5, 1e4

func (p Place) shifted(by float64) Place { return Place{p.Offset + by, p.Foreign} }

func (t *Term) moved(place Place) *Term { return rel(t.Name, t.Children[0]).at(place) }

func anything(*Term) bool { return true }

// isFullNoun leaves out pronouns, whose case would change, and scope-bearing determiners.
func isFullNoun(t *Term) bool {
	if t.Kind == OneOf {
		return !slices.ContainsFunc(t.Children, func(child *Term) bool { return !isFullNoun(child) })
	}
	return t.is("NN", "NNP", "NNPS") && t.edge(semgraph.Det, func(d *Term) bool { return slices.Contains([]string{"no", "any", "every", "each"}, d.Pred) }) == nil
}

// object returns the edge to a preposition over a full noun, and that noun.
func (t *Term) object(preposition string) (edge, noun *Term) {
	for _, role := range []string{semgraph.Mod, semgraph.Arg2} {
		if edge = t.edge(role, func(p *Term) bool {
			return p.Pred == preposition && len(p.Children) == 1 && p.edge(semgraph.Arg1, isFullNoun) != nil
		}); edge != nil {
			return edge, edge.Children[0].Children[0].Children[0]
		}
	}
	return nil, nil
}

func (t *Term) preposition(pred string, object *Term) *Term {
	return rel(semgraph.Mod, &Term{Kind: Node, Name: t.Name + pred, Pred: pred, Features: semgraph.Features{semgraph.Class: "IN"}, Children: []*Term{rel(semgraph.Arg1, object).at(Place{Offset: 1})}})
}

// offer makes a choice between some of a node's edges and others, which come
// with changed features.
func (t *Term) offer(old []*Term, changes semgraph.Features, edges ...*Term) bool {
	own := &Term{Kind: Atts, Features: semgraph.Features{}, Children: old}
	removed := semgraph.Features{}
	for name := range changes {
		own.Features[name], removed[name] = t.Features[name], ""
	}
	own.Features, t.Features = own.Features.With(nil), t.Features.With(removed)
	t.Children = slices.DeleteFunc(t.Children, func(child *Term) bool { return slices.Contains(old, child) })
	t.Children = append(t.Children, oneOf(own, &Term{Kind: Atts, Features: changes.With(nil), Children: edges}))
	return true
}

func (t *Term) isOneOf(words string) bool { return slices.Contains(strings.Fields(words), t.Pred) }

const (
	dativeVerbs  = "give send offer show hand lend sell pay teach award grant owe promise mail"
	activeOnly   = "be have become get seem remain cost weigh lack resemble mean want like equal total last fit suit say tell hit reach leave rise fall gain lose do"
	controlVerbs = "force allow require urge persuade enable cause order ask expect lead prompt"
	clausalVerbs = "say think believe know claim report tell add hope feel suggest argue announce warn insist admit note"
)

func toPrepositional(t *Term) bool {
	recipient, gift := t.edge(semgraph.Arg2, isFullNoun), t.edge(semgraph.Arg1, isFullNoun)
	if !t.isOneOf(dativeVerbs) || recipient == nil || gift == nil || t.Features[semgraph.Voice] != "" {
		return false
	}
	return t.offer([]*Term{recipient}, nil, t.preposition("to", recipient.Children[0]).at(gift.Place.shifted(nextTo)))
}

func toDoubleObject(t *Term) bool {
	gift := t.edge(semgraph.Arg1, isFullNoun)
	if !t.isOneOf(dativeVerbs) || gift == nil || t.Features[semgraph.Voice] != "" {
		return false
	}
	first := Place{nextTo, gift.Place.Foreign}
	if edge, recipient := t.object("to"); edge != nil {
		return t.offer([]*Term{edge}, nil, rel(semgraph.Arg2, recipient).at(first))
	}
	// A parser often hangs the recipient on the gift.
	edge, recipient := gift.Children[0].object("to")
	if edge == nil || t.edge(semgraph.Arg2, anything) != nil || gift.Children[0].isOneOf("access answer approach solution alternative right key") {
		return false
	}
	bare := gift.Children[0].with(nil)
	bare.Children = slices.DeleteFunc(slices.Clone(bare.Children), func(child *Term) bool { return child == edge })
	return t.offer([]*Term{gift}, nil, rel(semgraph.Arg1, bare).at(gift.Place), rel(semgraph.Arg2, recipient).at(first))
}

// changesVoice reports whether the verb has its subject and its auxiliaries to itself.
func (t *Term) changesVoice() bool {
	shares := t.edge(semgraph.Next, func(next *Term) bool { return next.edge(semgraph.Arg0, isFullNoun) == nil })
	return t.is("VB") && shares == nil && t.Features[semgraph.Mood]+t.Features[semgraph.Spelling]+t.Features[semgraph.Relative] == ""
}

func toPassive(t *Term) bool {
	subject, auxiliaries := t.edge(semgraph.Arg0, isFullNoun), t.Features[semgraph.Auxiliaries]
	object := t.edge(semgraph.Arg1, isFullNoun)
	if !t.changesVoice() || t.isOneOf(activeOnly) || subject == nil || object == nil || t.edge(semgraph.Arg2, anything) != nil {
		return false
	}
	infinitive := func(m *Term) bool { return m.Features[semgraph.Auxiliaries] == "to" }
	if t.isOneOf(controlVerbs) && object.Children[0].edge(semgraph.Mod, infinitive) != nil { // a parser hung the verb's complement on its object
		return false
	}
	if auxiliaries == "" || auxiliaries == "do" {
		auxiliaries = "be"
	} else {
		auxiliaries += " " + inflect.Word("be", t.Features[semgraph.Form])
	}
	changes := semgraph.Features{semgraph.Voice: "passive", semgraph.Form: "VBN", semgraph.Auxiliaries: auxiliaries}
	return t.offer([]*Term{subject, object}, changes, object.moved(subject.Place), t.preposition("by", subject.Children[0]).at(object.Place))
}

func toActive(t *Term) bool {
	edge, agent := t.object("by")
	patient := t.edge(semgraph.Arg1, isFullNoun)
	auxiliaries := strings.Fields(t.Features[semgraph.Auxiliaries])
	negated := t.edge(semgraph.Mod, func(m *Term) bool { return m.isOneOf("not n't") }) != nil
	if !t.changesVoice() || t.Features[semgraph.Voice] == "" || edge == nil || len(auxiliaries) == 0 || patient == nil || negated {
		return false
	}
	last := len(auxiliaries) - 1
	form := map[string]string{"be": "VB", "been": "VBN", "being": "VBG"}[auxiliaries[last]]
	if last == 0 {
		form = ""
	}
	changes := semgraph.Features{semgraph.Voice: "", semgraph.Form: form, semgraph.Auxiliaries: strings.Join(auxiliaries[:last], " ")}
	return t.offer([]*Term{edge, patient}, changes, rel(semgraph.Arg0, agent).at(patient.Place), patient.moved(Place{nextTo, edge.Place.Foreign}))
}

// with returns a node, or each node of a choice, with changed features.
func (t *Term) with(changes semgraph.Features) *Term {
	changed := *t
	if t.Kind == Node {
		changed.Features = t.Features.With(changes)
		return &changed
	}
	changed.Children = nil
	for _, child := range t.Children {
		changed.Children = append(changed.Children, child.with(changes))
	}
	return &changed
}

func toOf(t *Term) bool {
	edge := t.edge(semgraph.Owner, func(owner *Term) bool {
		return owner.Kind == Node && isFullNoun(owner) && !owner.isOneOf("today yesterday year week month Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
	})
	if edge == nil || !t.is("NN") || t.edge(semgraph.Mod, func(m *Term) bool { return m.Pred == "of" }) != nil {
		return false
	}
	return t.offer([]*Term{edge}, semgraph.Features{semgraph.Article: "the"}, t.preposition("of", edge.Children[0].with(semgraph.Features{semgraph.Possessive: ""})).at(Place{nextTo, edge.Place.Foreign}))
}

func toPossessive(t *Term) bool {
	edge, owner := t.object("of")
	if edge == nil || !t.is("NN") || t.Features[semgraph.Article] != "the" || owner.Kind != Node || owner.Features[semgraph.Number] != "" ||
		t.isOneOf("city state town number amount kind type sort rest majority part end top middle") {
		return false
	}
	heavy := owner.edge(semgraph.Mod, func(m *Term) bool { return m.is("IN", "VB") }) != nil || owner.edge(semgraph.Appos, anything) != nil || owner.edge(semgraph.Next, anything) != nil
	if heavy || owner.is("NN") && owner.Features[semgraph.Article] != "the" {
		return false
	}
	return t.offer([]*Term{edge}, semgraph.Features{semgraph.Article: ""}, rel(semgraph.Owner, owner.with(semgraph.Features{semgraph.Possessive: "'s"})).at(Place{-farthest, edge.Place.Foreign}))
}
