package graphparser

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// hypothesis is a grounding of the part of a graph under one variable.
type hypothesis struct {
	form    *form
	score   float64
	step    int32 // its last, or -1
	measure int32 // the site of an edge that is yet to rank the variable, as in "with the most rivers", or -1
}

// grounding is a triple (p, u, g).
type grounding struct {
	hypothesis
	reading int
}

// search grounds all readings of a question, from the leaves of each graph to its root.
// It may be run again, and then uses the same memory.
type search struct {
	space
	scorer  scorer
	options Options
	steps   []step
	context []int32                     // cues that every edge has
	known   map[linear.Key][]hypothesis // by the signature of a subgraph
	found   []grounding
	pruned  bool // a wider beam would have found more
}

func (s *search) run(ctx context.Context, m *Matcher, q *question, weights *linear.Weights, options Options) error {
	s.tables = tables{s.cues[:0], s.sites[:0], s.tables.operators[:0], emptied(s.numbers), emptied(s.places)}
	s.space = space{
		Matcher: m, question: q, tables: s.tables, explorer: m.generator.Explore(ctx, q.Question), nothing: new(form),
		entities: emptied(s.entities), intersections: emptied(s.intersections), meetings: emptied(s.meetings), plain: emptied(s.plain), kinds: emptied(s.kinds),
	}
	s.options, s.steps, s.known, s.found, s.pruned = options, s.steps[:0], emptied(s.known), s.found[:0], false
	s.scorer.start(&s.tables, weights)
	for _, c := range s.explorer.Entities() {
		at := span{c.Entity().Link.Start, c.Entity().Link.End}
		s.entities[at] = append(s.entities[at], move{&form{Candidate: c}, s.place(q.entityOperator(c.Entity(), s.explorer.Type(c)))})
	}
	s.describeQuestion()
	for i := range q.readings {
		s.finish(i)
	}
	return s.explorer.Err()
}

func emptied[K comparable, V any](m map[K]V) map[K]V {
	if clear(m); m == nil {
		return map[K]V{}
	}
	return m
}

// describeQuestion finds the cues and types that all readings share.
func (s *search) describeQuestion() {
	var own, types []string
	for i, word := range s.Words {
		if len(s.spans) == 0 || !overlaps(s.spans[:1], span{i, i + 1}) {
			own = append(own, word)
		}
	}
	for _, r := range s.readings {
		types = append(types, r.root.types...)
	}
	s.typeStems = canonical.Stems(types)
	value := 0.7
	if s.nests() { // where a question has several relations, each has less to do with all its words
		value = 0.3
	}
	s.context = s.words(questionSlot, own, value)
}

// finish grounds one reading.
func (s *search) finish(number int) {
	r := &s.readings[number]
	root, words := r.root, r.wording.words
	opening := slices.Concat(
		s.typed("opening", []string{words[0], strings.Join(words[:min(2, len(words))], " ")}, 1),
		s.typed("target", root.types, 1))
	if root.plural {
		opening = append(opening, s.cue("plural target", "", "", 1))
	}
	hypotheses := s.ground(r, root)
	if slices.ContainsFunc(hypotheses, func(h hypothesis) bool { return len(s.movesOf(h.form, byCount)) > 1 }) {
		hypotheses = s.apply(hypotheses, s.site(opening), byCount)
	}
	hypotheses = s.apply(hypotheses, s.site(opening), asAnswer)
	if !s.nests() && len(root.types) > 0 {
		hypotheses = s.apply(hypotheses, s.site(s.words(typeSlot, root.types, 1)), byKinds)
	}
	plain, op := s.site(), s.place(r.operator(s.question))
	for _, h := range hypotheses {
		s.found = append(s.found, grounding{s.take(h, plain, move{h.form, op}), number})
	}
}

// take makes one decision.
func (s *search) take(h hypothesis, site int32, m move) hypothesis {
	s.steps = append(s.steps, step{site, m.operator, h.step, -1})
	return hypothesis{m.to, h.score + s.scorer.score(site, m.operator), int32(len(s.steps) - 1), h.measure}
}

// pair makes a decision that builds on two hypotheses.
func (s *search) pair(a, b hypothesis, site int32, m move) hypothesis {
	h := s.take(hypothesis{nil, a.score + b.score, a.step, max(a.measure, b.measure)}, site, m)
	s.steps[h.step].right = b.step
	return h
}

// apply makes every move of one kind.
func (s *search) apply(hypotheses []hypothesis, site int32, kind moveKind) []hypothesis {
	n := 0
	for _, h := range hypotheses {
		n += len(s.movesOf(h.form, kind))
	}
	next := make([]hypothesis, 0, n)
	for _, h := range hypotheses {
		for _, m := range s.movesOf(h.form, kind) {
			next = append(next, s.take(h, site, m))
		}
	}
	return next
}

// maxAlike is the most forms in an inner beam that denote one set.
const maxAlike = 2

// prune keeps the best way to each of the best forms. It always keeps the way to
// say nothing, which later steps may build on.
func (s *search) prune(hypotheses []hypothesis, width int) []hypothesis {
	if len(hypotheses) <= min(width, 3) {
		return hypotheses
	}
	slices.SortFunc(hypotheses, func(a, b hypothesis) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.step, b.step)) })
	kept := make([]hypothesis, 0, min(width+1, len(hypotheses)))
	for _, h := range hypotheses {
		if len(kept) >= width && h.form != s.nothing {
			s.pruned = true
			continue
		}
		alike := 0
		for _, k := range kept {
			if k.form == h.form && k.measure == h.measure {
				alike = maxAlike
			} else if width < s.options.Beam && h.form != s.nothing && k.form != s.nothing && k.form.Denotation() == h.form.Denotation() {
				alike++
			}
		}
		if alike < maxAlike {
			kept = append(kept, h)
		}
	}
	return kept
}

// innerBeam is the width for forms that are to be joined or ranked, which multiplies them.
func (s *search) innerBeam() int { return max(1, s.options.Beam/8) }

// signature is equal for subgraphs that have the same groundings.
func signature(r *reading, v *variable) linear.Key {
	key := linear.Hash(strings.Join(v.types, " ") + "|" + strings.Join(v.superlative, " "))
	if v.mention >= 0 {
		key = linear.Mix3(key, uint64(r.linked[v.mention].start), uint64(r.linked[v.mention].end))
	}
	if v.negated {
		key = linear.Mix(key, 1)
	}
	for _, e := range v.edges {
		key = linear.Mix4(key, linear.Hash(e.label()), uint64(e.event-v.edges[0].event), signature(r, e.to))
	}
	return key
}

func (e edge) label() string { return e.from + " " + strings.Join(e.words, " ") + " " + e.role }

// ground returns the best groundings of a variable and all under it.
func (s *search) ground(r *reading, v *variable) []hypothesis {
	key := signature(r, v)
	if known, found := s.known[key]; found {
		return known
	}
	hypotheses := []hypothesis{{s.nothing, 0, -1, -1}}
	if v.mention >= 0 {
		start, site := hypotheses[0], s.site()
		hypotheses = nil
		for _, m := range s.entities[r.linked[v.mention]] {
			hypotheses = append(hypotheses, s.take(start, site, m))
		}
	}
	for _, e := range v.edges {
		hypotheses = s.combine(hypotheses, s.follow(r, v, e))
	}
	hypotheses = s.prune(append(hypotheses, s.throughMediators(r, v)...), s.options.Beam)
	if len(v.types) > 0 || v.mention < 0 {
		hypotheses = s.prune(s.apply(hypotheses, s.site(s.words(typeSlot, v.types, 1)), byType), s.options.Beam)
	}
	if v.negated {
		hypotheses = s.apply(hypotheses, s.site(s.typed("negation", []string{""}, 1)), byNegation)
	}
	hypotheses = s.rank(v, hypotheses)
	s.known[key] = hypotheses
	return hypotheses
}

func (s *search) edgeSite(v *variable, e edge) int32 {
	var aside []string
	for _, other := range v.edges {
		if other.to != e.to && !other.to.anchored {
			aside = slices.Concat(aside, other.words, other.to.content())
		}
	}
	return s.site(s.context,
		s.typed("edge", []string{e.label()}, 1), s.typed("role", []string{e.role}, 1),
		s.words(eventSlot, e.words, 1), s.words(headSlot, slices.Concat(v.types, v.superlative), 1), s.typed("under", v.types, 0.5),
		s.typed("above", e.to.types, 0.5), s.words(asideSlot, aside, 0.5))
}

// follow returns what one edge may say of the variable that it leaves.
func (s *search) follow(r *reading, v *variable, e edge) []hypothesis {
	below, site := s.ground(r, e.to), s.edgeSite(v, e)
	leaving := slices.DeleteFunc(slices.Clone(below), func(h hypothesis) bool { return h.form != s.nothing && !s.mayLeave(h.form) })
	width := s.innerBeam()
	if !s.nests() && e.to.mention < 0 {
		width = max(1, width/4)
	}
	options := s.apply(s.prune(leaving, width), site, alongEdge)
	if !s.options.Strict {
		options = append(options, s.apply(below, site, contracted)...)
	}
	if len(e.to.superlative) > 0 && !e.to.anchored {
		h := s.take(hypothesis{step: -1}, site, move{s.nothing, s.plainOperator(deferring)})
		h.measure = s.rankSite(v, e.to.superlative, slices.Concat(e.words, e.to.content()))
		options = append(options, h)
	}
	return options
}

// combine intersects what is known of a variable with what one more edge says.
func (s *search) combine(known, options []hypothesis) (next []hypothesis) {
	if len(known) == 1 && known[0].step < 0 {
		return s.prune(options, s.options.Beam)
	}
	known, options = s.prune(known, s.options.Beam), s.prune(options, s.options.Beam)
	site, width := s.site(), s.innerBeam()
	intersection, oneSide := s.plainOperator(intersecting), s.plainOperator(passing)
	for i, a := range known {
		for j, b := range options {
			if a.measure >= 0 && b.measure >= 0 || a.form != s.nothing && b.form != s.nothing && (i+1)*(j+1) > width*width {
				continue
			}
			if both := s.intersect(a.form, b.form); both != nil {
				op := intersection
				if a.form == s.nothing || b.form == s.nothing {
					op = oneSide
				}
				next = append(next, s.pair(a, b, site, move{both, op}))
			}
		}
	}
	return next
}

// throughMediators grounds two edges to mentions at once, as the parts of one event in the base.
func (s *search) throughMediators(r *reading, v *variable) (found []hypothesis) {
	if v.mention >= 0 {
		return nil
	}
	for i, e := range v.edges {
		for _, f := range v.edges[i+1:] {
			if e.to.mention < 0 || f.to.mention < 0 || s.options.Strict && e.event != f.event {
				continue
			}
			for _, a := range s.ground(r, e.to) {
				for _, b := range s.ground(r, f.to) {
					for _, m := range s.meet(a.form, b.form) {
						found = append(found, s.pair(a, b, s.edgeSite(v, e), m))
					}
				}
			}
		}
	}
	return found
}

// rankSite describes a superlative, which the words of a measure may follow.
func (s *search) rankSite(v *variable, superlative, measure []string) int32 {
	var pairs []string
	for _, word := range slices.Concat(v.types, measure) {
		pairs = append(pairs, superlative[0]+" "+word)
	}
	return s.site(s.words(measureSlot, slices.Concat(superlative, measure), 1), s.typed("ranked", v.types, 1), s.typed("superlative", pairs, 0.5))
}

// rank applies the superlatives of a variable's edges, and then its own.
func (s *search) rank(v *variable, hypotheses []hypothesis) []hypothesis {
	isRanked := func(h hypothesis) bool { return h.measure >= 0 }
	if slices.ContainsFunc(hypotheses, isRanked) {
		ranked := s.prune(slices.DeleteFunc(slices.Clone(hypotheses), func(h hypothesis) bool { return !isRanked(h) }), s.innerBeam())
		hypotheses = slices.DeleteFunc(hypotheses, isRanked)
		for _, h := range ranked {
			site, moves := h.measure, s.movesOf(h.form, byRank)
			h.measure = -1
			for _, m := range moves[:len(moves)-1] { // the last ignores it, which skipping the edge does too
				hypotheses = append(hypotheses, s.take(h, site, m))
			}
		}
		hypotheses = s.prune(hypotheses, s.options.Beam)
	}
	if len(v.superlative) == 0 {
		return hypotheses
	}
	var measure []string
	for _, e := range v.edges {
		if !e.to.anchored && len(e.to.edges) == 0 {
			measure = append(measure, e.to.types...)
		}
	}
	site := s.rankSite(v, v.superlative, measure)
	best := s.prune(hypotheses, s.innerBeam())
	next := s.apply(best, site, byRank)
	for _, h := range hypotheses {
		next = append(next, s.take(h, site, move{h.form, s.plainOperator(ignoring)}))
	}
	return s.prune(next, s.options.Beam)
}

func (g grounding) denotation() *canonical.Denotation { return g.form.Denotation() }
