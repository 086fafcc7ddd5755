package scfg

import (
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/forest"
	"github.com/parasem/parasem/pkg/algorithm/linear"
)

// placeFeatures are those of a rule at its place in the sentence.
func (c *chart) placeFeatures(r *rule, last int32) {
	if !c.sparse {
		return
	}
	end := &c.dots[last]
	c.add(gapLength, float64(end.gaps))
	for position := 0; position < int(end.first) && r.list == startRules; position++ {
		c.mark(gapAndMeaning, c.tokens[position].key, r.meaning.key)
	}
	for at := last; at >= 0; at = c.dots[at].previous {
		dot := &c.dots[at]
		for _, symbol := range r.meaning.symbols {
			if key := c.model.grammar.symbolKeys[symbol]; dot.group < 0 {
				c.mark(neighbourAndSymbol, key, c.keyAt(int(dot.start)-1))
				c.mark(neighbourAndSymbol, key+1<<8, c.keyAt(int(dot.end)))
			}
		}
		for _, t := range c.gapBefore(dot, dot.start) {
			c.mark(gapAndMeaning, t.key, r.meaning.key)
		}
	}
}

// gapBefore returns the words that are skipped before a dot's last element. A
// first element's gap starts at the given position.
func (c *chart) gapBefore(d *dot, start int16) []token {
	if d.previous >= 0 {
		start = c.dots[d.previous].end
	}
	return c.tokens[start:d.start]
}

// meetingFeatures are those of the slots that a rule makes meet.
func (c *chart) meetingFeatures(m *meaning, tails []*item) {
	var one, other [1]slot
	for i := range m.wiring.links {
		link := &m.wiring.links[i]
		for _, a := range c.slotsAt(link[0], tails, &one) {
			for _, b := range c.slotsAt(link[1], tails, &other) {
				c.linkFeatures(a|link[0].slot&enclosed, b|link[1].slot&enclosed, link[0].hole, link[1].hole)
			}
		}
	}
}

// tailFeatures pair the slots of a rule's items with the rule, and with the words
// skipped before them.
func (c *chart) tailFeatures(r *rule, last int32, tails []*item) {
	// A whole sentence's rule is credited at once, so that the search reaches it,
	// and loses that here unless it matches word for word.
	if end := &c.dots[last]; r.whole && (end.first > 0 || int(end.end) < len(c.tokens) || end.gaps > 0 || end.fixed != 0 ||
		slices.ContainsFunc(tails, func(it *item) bool { return it.guessed })) {
		c.add(wholeSentence, -1)
	}
	for at, hole := last, len(tails); hole > 0 && c.sparse; at = c.dots[at].previous {
		dot := &c.dots[at]
		if dot.group < 0 {
			continue
		}
		hole--
		for port := range tails[hole].ports() {
			for _, s := range c.port(tails[hole], port) {
				c.mark(meaningAndSlot, r.meaning.key+linear.Key(hole<<8+port<<16), s)
			}
		}
		start := dot.start
		if r.list == startRules {
			start = 0
		}
		for _, t := range c.gapBefore(dot, start) {
			for _, s := range c.port(tails[hole], 0) {
				c.mark(gapAndSlot, t.key, s)
			}
		}
	}
}

// linkFeatures are those of two slots that meet, from the given nonterminals.
func (d *decoder) linkFeatures(a, b slot, holeA, holeB int) {
	if holeA > holeB {
		a, b, holeA, holeB = b, a, holeB, holeA
	}
	ordered := holeA >= 0 && holeA < holeB
	key := linear.Mix(a, b)
	if ordered {
		key++
	}
	known := &d.linkScores[key>>(64-linkCacheBits)]
	if d.visit == nil && known.stamp == d.linkStamp && known.key == key {
		d.sum += known.score
		return
	}
	before := d.take() // so that the kept score is the same wherever it was first needed
	if d.pairFeatures(a, b); ordered {
		d.mark(orderedSlotPair, a, b)
	}
	if d.visit == nil {
		known.key, known.stampedScore = key, stampedScore{d.linkStamp, d.sum}
	}
	d.sum += before
}

// edgeFeatures gives all the features of one edge.
func (c *chart) edgeFeatures(id forest.Edge) {
	e := c.edges[id]
	if e.name != nil {
		c.nameFeatures(e.name)
		return
	}
	var tails [maxHoles]*item
	for i, node := range c.forest.Tails(id) {
		tails[i] = &c.items[node]
	}
	c.ruleFeatures(e.rule)
	c.placeFeatures(e.rule, e.dot)
	c.meetingFeatures(e.rule.meaning, tails[:e.rule.meaning.holes])
	c.tailFeatures(e.rule, e.dot, tails[:e.rule.meaning.holes])
	for at := e.dot; at >= 0; at = c.dots[at].previous {
		if c.dots[at].group < 0 {
			c.readingFeatures(c.dots[at].reading)
		}
	}
	c.eachSkipped(e, c.skipFeatures)
}

// eachSkipped visits the words that an edge skips, from the last.
func (c *chart) eachSkipped(e edge, visit func(position int)) {
	if e.rule == nil {
		return
	}
	outer := e.rule.list == startRules
	position := int(c.dots[e.dot].end)
	if outer {
		position = len(c.tokens)
	}
	for at := e.dot; at >= 0; at = c.dots[at].previous {
		for position--; position >= int(c.dots[at].end); position-- {
			visit(position)
		}
		position = int(c.dots[at].start)
	}
	for position--; outer && position >= 0; position-- {
		visit(position)
	}
}
