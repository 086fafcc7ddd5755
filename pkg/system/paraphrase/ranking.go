package paraphrase

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/system/rewrite"
)

const (
	// maxRanked is how many samples, the most fluent, get all the ranker's features.
	maxRanked = 30
	// A paraphrase loses these shares of its score for being all but the input, for
	// being far less probable, for repeating the edits of a better one, and for only
	// making the question indirect. They were chosen on development questions.
	likenessCost, rarityCost, repetitionCost, dullnessCost = 0.45, 0.3, 0.6, 0.4
	// A rule for a word or a phrase knows little of its context, and costs this much.
	localRuleCost = 0.12
)

// candidate is a paraphrase on its way to a score.
type candidate struct {
	units      []string
	key        string // the units, joined
	method     Method
	fluency    fluency
	confidence float64
	score      float64
	fresh      []string // its pairs of neighbours that the input lacks
	repetition float64  // the greatest share of those that a better one has
}

// ranking is one input with its candidates.
type ranking struct {
	*Model
	*sentence
	key        string
	stems      stems
	content    []string
	pairs      map[[2]string]bool // of neighbouring tokens
	fluency    fluency
	inPPDB     map[string]bool // words that PPDB offers for this input
	rewritings []rewrite.Rewriting
	byRules    map[string]*rewrite.Rewriting
	seen       map[string]bool
	candidates []*candidate
}

func (m *Model) newRanking(s *sentence) *ranking {
	r := &ranking{
		Model: m, sentence: s, key: strings.Join(s.words, " "), stems: stems{}, pairs: map[[2]string]bool{},
		inPPDB: map[string]bool{}, byRules: map[string]*rewrite.Rewriting{}, seen: map[string]bool{},
	}
	r.content = r.stems.content(s.words)
	for pair := range neighbours(flat(s.words)) {
		r.pairs[pair] = true
	}
	r.fluency = r.fluencyOf(s.words)
	for _, alternative := range m.ppdb.Alternatives(s.units) {
		for _, word := range alternative.Words {
			r.inPPDB[word] = true
		}
	}
	r.rewritings = m.rewrite(s)
	for i, rewriting := range r.rewritings {
		r.byRules[strings.Join(rewriting.Words, " ")] = &r.rewritings[i]
	}
	return r
}

// rewrite applies the written rules. If no sure one fits the whole of a question, the tagger
// has often erred, so its next choices are tried one at a time.
func (m *Model) rewrite(s *sentence) []rewrite.Rewriting {
	words := make([]rewrite.Word, len(s.units))
	for i, unit := range s.units {
		words[i] = rewrite.Word{Text: unit.Word, Tag: unit.Tag, Fixed: unit.Fixed && !isPunctuation(unit.Word) && !isNegation(unit.Word)}
	}
	first := m.rules.Rewrite(words)
	if fit(first) == sure || !slices.ContainsFunc(s.words, isWh) && !slices.ContainsFunc(s.words[:min(1, len(s.words))], isAuxiliary) {
		return first
	}
	for _, other := range s.otherTags {
		retagged := slices.Clone(words)
		retagged[other.unit].Tag = other.Tag
		if found := m.rules.Rewrite(retagged); fit(found) > fit(first) {
			if first = found; fit(first) == sure {
				break
			}
		}
	}
	return first
}

// How well the rules fit a whole question. The doubtful ones fit nearly any tags.
const (
	unfit = iota
	doubtful
	sure
)

func fit(rewritings []rewrite.Rewriting) (best int) {
	for _, r := range rewritings {
		if r.Whole {
			best = max(best, sure-min(r.Doubt, 1))
		}
	}
	return best
}

// propose adds a candidate if it is new, faithful and a real change.
func (r *ranking) propose(units []string, method Method) bool {
	key := strings.Join(units, " ")
	if r.seen[key] {
		return false
	}
	r.seen[key] = true
	if slices.Equal(r.stems.content(units), r.content) || !r.isFaithful(units, r.byRules[key] != nil) {
		return false
	}
	r.candidates = append(r.candidates, &candidate{units: units, key: key, method: method, fluency: r.fluencyOf(units)})
	return true
}

func count(words []string, word string) (n int) {
	for _, other := range words {
		if other == word {
			n++
		}
	}
	return n
}

// isFaithful reports whether the input's fixed units are all there, with no new
// ones. Rules may spell out a negation, change punctuation, and bring in words
// that a small corpus lacks.
func (r *ranking) isFaithful(units []string, byRule bool) bool {
	for _, unit := range r.units {
		mayChange := !unit.Fixed || isNegation(unit.Word) || byRule && isPunctuation(unit.Word)
		if !mayChange && count(units, unit.Word) != count(r.words, unit.Word) {
			return false
		}
	}
	if countFunc(units, isNegation) != countFunc(r.words, isNegation) {
		return false
	}
	if count(units, "one") > count(r.words, "one") && slices.ContainsFunc(units, isOwn) {
		return false // "how can one stop myself"
	}
	added := without(units, r.words)
	if byRule {
		return !slices.ContainsFunc(added, func(word string) bool { return !r.knows(word) }) // a name, inflected as a verb
	}
	return len(units) > 1 && r.keepsBonds(units) && !slices.ContainsFunc(added, r.isProtected)
}

// keepsBonds reports whether fixed neighbours, which may be one name, are still
// neighbours, and whether each negation still follows its word.
func (r *ranking) keepsBonds(units []string) bool {
	for i := 1; i < len(r.units); i++ {
		if !r.units[i].Fixed || !r.units[i-1].Fixed && !isNegation(r.words[i]) {
			continue
		}
		kept := false
		for pair := range neighbours(units) {
			kept = kept || pair == [2]string(r.words[i-1:])
		}
		if !kept {
			return false
		}
	}
	return true
}

// judge gives confidences to the candidates, less the least fluent samples, and
// drops those that fall short.
func (r *ranking) judge(minConfidence float64) {
	isSample := func(c *candidate) bool { return c.method != Rules && c.method != MT }
	if first := slices.IndexFunc(r.candidates, isSample); first >= 0 {
		slices.SortStableFunc(r.candidates[first:], func(a, b *candidate) int { return cmp.Compare(b.fluency.gain, a.fluency.gain) })
		r.candidates = r.candidates[:min(len(r.candidates), first+maxRanked)]
	}
	r.candidates = slices.DeleteFunc(r.candidates, func(c *candidate) bool {
		if c.confidence == 0 {
			c.confidence = r.ranker.Probability(r.features(c))
		}
		return c.confidence < minConfidence
	})
}

// best picks candidates one by one, each time the one that is best given those before.
func (r *ranking) best(n int) (chosen []Paraphrase) {
	for _, c := range r.candidates {
		for pair := range neighbours(flat(c.units)) {
			if !r.pairs[pair] {
				c.fresh = append(c.fresh, pair[0]+" "+pair[1])
			}
		}
		likeness := metric.Sentence(metric.BLEU{Tokenized: true}, c.key, r.key) / 100
		rarity := min(1, max(0, r.fluency.logProb-c.fluency.logProb+5)/30)
		c.score = c.confidence * (1 - likenessCost*likeness*likeness) * (1 - rarityCost*rarity)
		if r.isIndirect(c) {
			c.score *= 1 - dullnessCost
		}
		if rewriting := r.byRules[c.key]; rewriting != nil {
			c.score *= 1 - localRuleCost*float64(rewriting.Local)
		}
	}
	worth := func(c *candidate) float64 { return c.score * (1 - repetitionCost*c.repetition) }
	for left := r.candidates; len(left) > 0 && len(chosen) < n; {
		top := slices.MaxFunc(left, func(a, b *candidate) int { return cmp.Compare(worth(a), worth(b)) })
		chosen = append(chosen, Paraphrase{r.write(top.units), worth(top), top.confidence, top.method, r.isIndirect(top)})
		content := r.stems.content(top.units)
		left = slices.DeleteFunc(left, func(c *candidate) bool { return c == top })
		for _, c := range left {
			shared := 0
			for _, pair := range c.fresh {
				shared += min(1, count(top.fresh, pair))
			}
			if c.repetition = max(c.repetition, float64(shared)/float64(max(1, len(c.fresh)))); slices.Equal(r.stems.content(c.units), content) {
				c.repetition = 1
			}
		}
	}
	return chosen
}

func (r *ranking) isIndirect(c *candidate) bool {
	return r.byRules[c.key] != nil && r.byRules[c.key].Dull
}

// leastSimilar orders the candidates by their edit rate, as the translation baseline does.
func (r *ranking) leastSimilar(n int, minConfidence float64) (chosen []Paraphrase) {
	r.judge(minConfidence)
	for _, c := range r.candidates {
		chosen = append(chosen, Paraphrase{r.write(c.units), min(1, metric.Sentence(metric.TER{}, c.key, r.key)/100), c.confidence, c.method, false})
	}
	slices.SortStableFunc(chosen, func(a, b Paraphrase) int { return cmp.Compare(b.Score, a.Score) })
	return chosen[:min(n, len(chosen))]
}
