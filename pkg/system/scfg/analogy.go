package scfg

import (
	"slices"

	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// A minimal rule with one phrase and one aligned predicate splits into a lexeme,
// such as "biggest" for largest, and a frame, such as ⟨X₁ _, λx._(x, X₁(x))⟩
// (Kwiatkowski et al. 2011). Each lexeme then also gets the frames that its
// predicate, and predicates with the same frames, were seen with.

const (
	analogyShare = 0.3  // the count that a lexeme's new rules share, for each use
	minFrame     = 0.02 // the least p(frame | predicate) that makes a rule
	walk         = 0.5  // the share of that probability that comes from other predicates
	mirrorShare  = 0.15 // how much less likely a frame is in the other order
)

// blank marks the place of a frame's phrase and of its predicate.
const blank = " _"

// lexeme is a phrase that stands for a predicate.
type lexeme struct {
	words     []ghkm.Element
	predicate *logic.Term
}

// factorRule splits a rule, of which aligned is the only symbol with words.
func factorRule(r ghkm.Rule, aligned *logic.Term) (l lexeme, frame ghkm.Rule, ok bool) {
	isWord := func(e ghkm.Element) bool { return e.Word != "" }
	start := slices.IndexFunc(r.Source, isWord)
	end := start
	for end >= 0 && end < len(r.Source) && isWord(r.Source[end]) {
		end++
	}
	if start < 0 || aligned.Kind != logic.Call || slices.ContainsFunc(r.Source[end:], isWord) {
		return l, frame, false
	}
	frame = ghkm.Rule{Nonterminal: r.Nonterminal, Size: 1, Source: slices.Concat(r.Source[:start], []ghkm.Element{{Word: blank}}, r.Source[end:])}
	uses := 0
	frame.Body = renamed(r.Body, aligned, blank, &uses)
	return lexeme{r.Source[start:end], aligned}, frame, uses == 1
}

// renamed returns t with another name for the predicate, and counts its uses.
func renamed(t, predicate *logic.Term, name string, uses *int) *logic.Term {
	t = t.MapArgs(func(arg *logic.Term) *logic.Term { return renamed(arg, predicate, name, uses) })
	if t.Kind == logic.Call && t.Name == predicate.Name && len(t.Args) == len(predicate.Args) {
		t = t.With(t.Args...)
		t.Name = name
		*uses++
	}
	return t
}

func (l lexeme) in(frame ghkm.Rule) ghkm.Rule {
	at := slices.IndexFunc(frame.Source, func(e ghkm.Element) bool { return e.Word == blank })
	frame.Source = slices.Concat(frame.Source[:at], l.words, frame.Source[at+1:])
	frame.Body = renamed(frame.Body, &logic.Term{Name: blank, Args: l.predicate.Args}, l.predicate.Name, new(int))
	return frame
}

// analogies collects the lexemes and frames of a corpus.
type analogies struct {
	frames     *grammar
	examples   []map[int]bool // by frame
	predicates []string
	counts     []map[int32]float64 // by predicate and frame
	uses       []lexemeUse
}

type lexemeUse struct {
	lexeme
	example   *example
	predicate int
	model     *rule // that it was taken from
	weight    float64
}

func (a *analogies) add(e *example, r extracted, model *rule) {
	if r.aligned == nil {
		return
	}
	l, shape, ok := factorRule(r.Rule, r.aligned)
	if !ok {
		return
	}
	frame, isNew, err := a.frames.add(shape)
	if err != nil {
		return
	}
	if isNew {
		a.examples = append(a.examples, map[int]bool{})
	}
	a.examples[frame.id][e.index] = true
	predicate := slices.Index(a.predicates, symbolLabel(l.predicate))
	if predicate < 0 {
		predicate, a.predicates, a.counts = len(a.predicates), append(a.predicates, symbolLabel(l.predicate)), append(a.counts, map[int32]float64{})
	}
	a.counts[predicate][frame.id] += r.weight
	a.uses = append(a.uses, lexemeUse{l, e, predicate, model, r.weight})
}

type frameChance struct {
	frame       *rule
	probability float64
}

// chances returns p(frame | predicate), smoothed by a walk from the predicate to
// one of its frames, to another predicate with that frame, and to a frame again.
func (a *analogies) chances() [][]frameChance {
	direct := make([][]frameChance, len(a.predicates))
	users := make([][]int, len(a.frames.rules))
	for predicate, counts := range a.counts {
		total := 0.0
		for _, frame := range a.frames.rules {
			// A frame that one example alone has would give that example's form away.
			if count := counts[frame.id]; count > 0 && len(a.examples[frame.id]) > 1 {
				direct[predicate], total = append(direct[predicate], frameChance{frame, count}), total+count
				users[frame.id] = append(users[frame.id], predicate)
			}
		}
		for i := range direct[predicate] {
			direct[predicate][i].probability /= total
		}
	}
	next := make([][]float64, len(users)) // the frames that each frame leads to
	for frame, predicates := range users {
		if len(predicates) == 0 {
			continue
		}
		next[frame] = make([]float64, len(users))
		total := 0.0
		for _, predicate := range predicates {
			total += a.counts[predicate][int32(frame)]
		}
		for _, predicate := range predicates {
			for _, c := range direct[predicate] {
				next[frame][c.frame.id] += a.counts[predicate][int32(frame)] / total * c.probability
			}
		}
	}
	smoothed := make([][]frameChance, len(direct))
	for predicate, chances := range direct {
		sums := make([]float64, len(users))
		for _, c := range chances {
			sums[c.frame.id] += (1 - walk) * c.probability
			for frame, p := range next[c.frame.id] {
				sums[frame] += walk * c.probability * p
			}
		}
		for frame, p := range sums {
			r := a.frames.rules[frame]
			if p >= minFrame {
				smoothed[predicate] = append(smoothed[predicate], frameChance{r, p})
			}
			if len(r.Source) == 2 && mirrorShare*p >= minFrame {
				smoothed[predicate] = append(smoothed[predicate], frameChance{a.mirrored(r.Rule), mirrorShare * p})
			}
		}
	}
	return smoothed
}

// mirrored swaps a frame's phrase and its one nonterminal, so that "the biggest
// state" teaches "which state is biggest".
func (a *analogies) mirrored(frame ghkm.Rule) *rule {
	frame.Source = []ghkm.Element{frame.Source[1], frame.Source[0]}
	added, _, _ := a.frames.add(frame) // its logical side has been accepted before
	return added
}

// induce adds the rules of every lexeme in its predicate's likely frames.
func (a *analogies) induce(g *grammar) {
	chances := a.chances()
	type origin struct {
		rule      *rule
		predicate int
	}
	made := map[origin][]*rule{}
	for _, use := range a.uses {
		key := origin{use.model, use.predicate}
		rules := made[key]
		for _, c := range chances[use.predicate][len(rules):] {
			r, isNew, _ := g.add(use.in(c.frame.Rule))
			if rules = append(rules, r); isNew {
				r.lexWords, r.lexSymbols = use.model.lexWords, use.model.lexSymbols
			}
		}
		made[key] = rules
		for i, r := range rules {
			use.example.induced.addRule(r, float32(analogyShare*use.weight*chances[use.predicate][i].probability))
		}
	}
}
