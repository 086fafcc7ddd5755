package realize

import (
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/semgraph"
)

const (
	// forbidden is the score of an order that changes the meaning or is not English.
	forbidden = -80.0
	// leastLikely is the log probability that an order needs if no input shows it.
	leastLikely = -2.0
)

// biased returns the score of unit i before unit j, in the light of the order
// that they had in their sentence. That order is always acceptable.
func (l *layout) biased(i, j int) float64 {
	a, b := &l.units[i], &l.units[j]
	x, y := a.place.Offset, b.place.Offset
	placed := func(u *unit) bool { return u.place.Offset != 0 || u.role == headRole }
	attested := func(p *phrase) bool { return l.known[linear.Mix(l.tokens[p.last[1]].key, b.first)] }
	switch {
	case b.role == semgraph.Conjunction || b.role == semgraph.Complementizer && a.role != semgraph.Conjunction:
		return forbidden
	case a.role == semgraph.Conjunction || a.role == semgraph.Complementizer:
		return 0
	case !placed(a) || !placed(b) || a.place.Foreign != b.place.Foreign && x*y > 0:
		if slices.ContainsFunc(a.phrases, attested) {
			return max(l.before[i][j], -1)
		}
		strayParticle := b.role == semgraph.Particle && x > 0 && (a.size > 2 || a.role != semgraph.Arg1)
		lateAdverb := a.role == laterAuxiliary && y < 0
		if l.before[i][j] < leastLikely || b.role == semgraph.Article && placed(a) || strayParticle || lateAdverb {
			return forbidden / 2
		}
		return l.before[i][j]
	case x <= y:
		return 0
	case (l.passes(a, b) || l.passes(b, a)) && l.before[i][j] >= leastLikely/2:
		return l.before[i][j]
	}
	return forbidden
}

// passes reports whether a unit is an adverb that may move to the other side of its verb.
func (l *layout) passes(u, other *unit) bool {
	word := u.phrases[0].pred
	return l.features[semgraph.Class] == "VB" && other.role == headRole && u.role == semgraph.Mod && u.phrases[0].features[semgraph.Class] == "RB" &&
		strings.HasSuffix(word, "ly") && !slices.Contains([]string{"only", "early", "daily", "likely"}, word)
}
