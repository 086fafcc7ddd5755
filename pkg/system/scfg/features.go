package scfg

import (
	"math"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/linear"
)

const (
	// smoothing is added to the counts of a rule's sides, so that a rule seen once
	// is not certain.
	smoothing = 0.5
	// nameCount makes a name as costly to skip as a word that was used so many times.
	nameCount = 200
	// contentShare is the share of its occurrences below which a word that is
	// skipped counts as content.
	contentShare = 0.1
)

// association is the pointwise mutual information of two events, drawn toward 0
// where the counts are small.
func association(seen, expected float64) float64 { return math.Log((seen + 0.3) / (expected + 0.3)) }

// ruleFeatures are those that do not depend on where a rule is used.
func (d *decoder) ruleFeatures(r *rule) {
	total, own := d.model.counts, d.own
	count := math.Log(max(without(total.rules, own.rules, r.id), d.floor(r)))
	given := func(total, own []float32, id int32) float64 {
		return count - math.Log(without(total, own, id)+smoothing)
	}
	d.add(ruleUsed, 1)
	d.add(meaningGivenWords, given(total.sides, own.sides, r.side.id))
	d.add(wordsGivenMeaning, given(total.meanings, own.meanings, r.meaning.id))
	d.add(ruleProbability, given(total.categories, own.categories, r.category))
	d.add(ruleFrequency, count)
	d.add(lexicalWords, float64(r.lexWords))
	d.add(lexicalSymbols, float64(r.lexSymbols))
	if r.whole {
		d.add(wholeSentence, 1)
	}
	if count < 0.1 {
		d.add(rareRule, 1)
	}
	for _, pair := range r.meaning.wiring.fixed {
		d.pairFeatures(pair[0], pair[1])
	}
	if !d.sparse {
		return
	}
	d.mark(ruleIdentity, r.key, 0)
	d.mark(meaningIdentity, r.meaning.key, 0)
	for _, symbol := range r.meaning.symbols {
		for _, word := range r.words {
			d.mark(wordAndSymbol, word, d.model.grammar.symbolKeys[symbol])
		}
		d.symbolFeatures(symbol)
	}
}

// symbolFeatures pairs a symbol with every word of the sentence. Many rules
// share it, so its score is kept.
func (d *decoder) symbolFeatures(symbol int32) {
	known := &d.symbolScores[symbol]
	if d.visit == nil && known.stamp == d.stamp {
		d.sum += known.score
		return
	}
	before := d.sum
	key := d.model.grammar.symbolKeys[symbol]
	prior := d.count(occurrence(anything, key)) / d.examples
	most, least, sum, surest := 0.0, 0.0, 0.0, 0.0
	for _, word := range d.bag {
		if word.examples > 0 {
			seen := d.count(occurrence(word.key, key))
			strength := association(seen, prior*word.examples)
			most, least, sum, surest = max(most, strength), min(least, strength), sum+strength, max(surest, seen/(word.examples+1))
		}
	}
	d.add(symbolSupport, most)
	d.add(symbolVeto, least)
	d.add(symbolEvidence, sum)
	d.add(symbolDemand, -math.Log1p(-surest))
	if d.visit == nil {
		*known = stampedScore{d.stamp, d.sum - before}
	}
}

// count is the number of examples that have an event, but for those held out.
func (d *decoder) count(event linear.Key) float64 {
	count := d.model.counts.events[event]
	if count > 0 && d.example != nil {
		count -= d.own.events[event]
	}
	return float64(count)
}

func (d *decoder) pairFeatures(a, b slot) {
	if d.model.options.NoTypeChecks {
		return
	}
	key := pairKey(a, b)
	seen, expected := d.count(key), d.count(a&^enclosed)*d.count(b&^enclosed)/d.examples
	strength := association(seen, expected)
	unseen, shortfall, excess := unseenPair, pairShortfall, pairExcess
	if (a|b)&constantSlot != 0 {
		unseen, shortfall, excess = unseenNamePair, namePairShortfall, namePairExcess
	}
	if seen == 0 {
		d.add(unseen, 1)
	}
	d.add(shortfall, min(0, strength))
	d.add(excess, max(0, strength))
}

func (d *decoder) skipFeatures(position int) {
	t := &d.tokens[position]
	total, own := d.model.counts, d.own
	count, unused := float64(nameCount), 0.0
	if t.word >= 0 {
		count, unused = without(total.words, own.words, t.word), without(total.skipped, own.skipped, t.word)
	}
	probability := math.Log((unused + 0.01) / (float64(total.allSkipped-own.allSkipped) + 1))
	d.add(skipped, 1)
	d.add(skipProbability, probability)
	d.add(skipOdds, math.Log((unused+0.05)/(count+1)))
	if d.model.options.MERT {
		d.add(lexicalWords, probability) // a skipped word comes from no symbol
		if unused < contentShare*count && t.word != unknownID {
			d.add(contentSkipped, 1)
		}
	}
	d.mark(skippedWord, t.key, 0)
}

func (d *decoder) readingFeatures(r reading) {
	if r.isOwn() {
		return
	}
	d.add(otherWord, 1)
	d.add(unlikeness, float64(r.unlikeness))
	d.add(otherBeginning, float64(r.otherStart))
	d.add(familiarWord, float64(r.familiarity))
	d.add(lookalike, num.One[float64](r.lookalike))
	d.add(synonym, num.One[float64](r.synonym))
}

func (d *decoder) nameFeatures(n *nameMatch) {
	class := d.model.names.classes[n.class]
	key := linear.Hash(class.Nonterminal + class.Type)
	d.add(nameFrequency, math.Log1p(float64(n.examples)))
	kind := linear.Key(n.end - n.start)
	if n.guessed {
		d.add(guessedName, 1)
		kind += 100
		if class.Listed {
			d.add(unlistedName, 1)
		}
	}
	d.mark(nameOfClass, key, kind)
	d.mark(nameOfClass, key, linear.Hash(n.constant))
	d.mark(neighbourAndName, key, d.keyAt(n.start-1))
	d.mark(neighbourAndName, key+1<<8, d.keyAt(n.end))
}
