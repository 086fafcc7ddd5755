package dlf

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/semgraph"
)

// isClause reports whether the term is a verb with its own subject, which can
// stand alone: no "and that" follows it.
func isClause(t *Term) bool {
	if t.Kind == OneOf {
		return !slices.ContainsFunc(t.Children, func(child *Term) bool { return !isClause(child) })
	}
	var hasSubject func(t *Term) bool
	hasSubject = func(t *Term) bool {
		if t.Kind == Rel {
			return strings.HasPrefix(t.Name, "Arg") && t.Place.Offset < 0
		}
		return slices.ContainsFunc(t.Children, hasSubject)
	}
	return t.is("VB") && hasSubject(t) && t.edge(semgraph.Next, func(next *Term) bool { return next.Features[semgraph.Complementizer] != "" }) == nil
}

// reframeReport offers a main clause "Ann said (that) it rained", "It rained, Ann said"
// and "It rained, said Ann".
func reframeReport(t *Term) bool {
	subject, report := t.edge(semgraph.Arg0, func(s *Term) bool { return s.Kind != Ref }), t.edge(semgraph.Arg1, isClause)
	if !t.isOneOf(clausalVerbs) || subject == nil || report == nil || t.Features[semgraph.Mood] != "" || subject.Place.Offset > 0 && report.Place.Offset > 0 {
		return false
	}
	clause, first := report.Children[0], report.Children[0]
	if first.Kind == OneOf {
		first = first.Children[0]
	}
	frames := oneOf(&Term{Kind: Atts, Children: []*Term{subject, report}})
	frame := func(subjectAt, reportAt float64, that, setOff string) {
		features := semgraph.Features{semgraph.Complementizer: that, semgraph.SetOff: setOff, semgraph.Separator: ""}
		frames.Children = append(frames.Children, &Term{Kind: Atts, Children: []*Term{
			subject.moved(Place{subjectAt, subject.Place.Foreign}), rel(semgraph.Arg1, clause.with(features)).at(Place{reportAt, report.Place.Foreign}),
		}})
	}
	subjectAt, reportAt := min(subject.Place.Offset, -1), report.Place.Offset
	if reportAt < 0 {
		reportAt = farthest
	}
	if first.Features[semgraph.Open]+first.Features[semgraph.Close] != "" {
		frame(subjectAt, reportAt, "", ",")
	} else {
		frame(subjectAt, reportAt, "", "")
		frame(subjectAt, reportAt, "that", "")
	}
	encumbered := slices.ContainsFunc(t.edges(), func(edge *Term) bool {
		return edge != subject && edge != report && (edge.Place.Offset < subjectAt || edge.Name == semgraph.Next || edge.Children[0].isOneOf("not n't also"))
	})
	if !encumbered && t.isOneOf("say add report note tell warn") && t.Features[semgraph.Auxiliaries] == "" {
		if frame(subjectAt, -farthest, "", ","); t.Pred == "say" && isFullNoun(subject.Children[0]) {
			frame(nextTo, -farthest, "", ",")
		}
	}
	t.Children = append(slices.DeleteFunc(t.Children, func(child *Term) bool { return child == subject || child == report }), frames)
	return true
}

// edges returns all the edges that may leave a node, whatever is chosen.
func (t *Term) edges() (edges []*Term) {
	for _, child := range t.Children {
		if child.Kind == Rel {
			edges = append(edges, child)
		} else {
			edges = append(edges, child.edges()...)
		}
	}
	return edges
}

const (
	timeWords = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May June July August September " +
		"October November December yesterday today tomorrow tonight morning afternoon evening night weekend week month year summer winter"
	subordinators = "because if when while although though after before unless once despite during"
)

// isTime reports whether the term names a time, as "last week" and "in 2003" do.
func isTime(t *Term) bool {
	if t.isOneOf("on in") {
		return t.edge(semgraph.Arg1, isTime) != nil
	}
	year, _ := strconv.Atoi(t.Pred)
	return t.isOneOf(timeWords) && t.Features[semgraph.Number] == "" && t.Features[semgraph.Article] != "a" || year > 1000 && year < 2200
}

// moveAdverbials offers the ends of a clause to those that can stand at either.
func moveAdverbials(t *Term) {
	if !isClause(t) || t.Features[semgraph.Relative]+t.Features[semgraph.Mood]+t.Features[semgraph.Open] != "" {
		return
	}
	front, back, closed := 0.0, 0.0, true // closed: what stands last belongs to this verb
	for _, edge := range t.edges() {
		target := edge.Children[0]
		switch back = max(back, edge.Place.Offset); {
		case edge.Name == semgraph.Next && !isClause(target) || target.isOneOf("not n't never"):
			return // its scope would change
		case strings.HasPrefix(edge.Name, "Arg") && edge.Place.Offset < 0 && !isClause(target):
			front = min(front, edge.Place.Offset-nextTo)
		case edge.Place.Offset > 0 && (edge.Name == semgraph.Next || !target.isOneOf(subordinators) && hasVerb(target)):
			closed = false
		}
	}
	for i, child := range t.Children {
		edge := child
		if child.Kind == Opt && len(child.Children) == 1 {
			edge = child.Children[0]
		}
		if edge.Kind != Rel || edge.Name != semgraph.Mod || front == 0 {
			continue
		}
		adverbial, at := edge.Children[0], edge.Place
		if !isTime(adverbial) && !adverbial.isOneOf(subordinators) && (at.Offset > front || !adverbial.isOneOf("in on at for with")) {
			continue
		}
		places := oneOf(child)
		offer := func(offset float64, setOff string) {
			moved := adverbial.with(semgraph.Features{semgraph.SetOff: setOff, semgraph.Separator: ""})
			places.Children = append(places.Children, rel(semgraph.Mod, moved).at(Place{offset, at.Foreign}))
		}
		if at.Offset > front && (!t.isOneOf(clausalVerbs) || !closed) { // not between a quotation and its speaker
			offer(front, ",")
		}
		if at.Offset < 0 && closed && adverbial.isOneOf("while although though") {
			offer(farthest/2, ",")
		} else if (at.Offset < 0 || isTime(adverbial) && at.Offset < back) && closed {
			offer(farthest/2, "")
		}
		if len(places.Children) > 1 {
			t.Children[i] = places
		}
	}
}

func hasVerb(t *Term) bool { return t.is("VB") || slices.ContainsFunc(t.Children, hasVerb) }
