package parasempre

import (
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// A role is a part of an utterance that says what it asks for, in the order of
// [canonical.Candidate.Asks]. A match there means more than one in, say, the type
// of its entity. It is sought in two scopes: the whole question, and its focus.
var roles = [2][]symbol{
	symbols("answer's type and the question", "answer's type and the focus"),
	symbols("last relation and the question", "last relation and the focus"),
}

// likeness is how well a word of an utterance is matched, in each scope.
type likeness [2]struct {
	kind   association
	cosine float32
}

// addRoles comes after the candidate's words have been added.
func (p *pool) addRoles(c *canonical.Candidate) {
	for role, words := range c.Asks() {
		k := linear.Mix(key(roleUnit), key(role))
		for _, w := range words {
			k = linear.Mix(k, w.Key)
		}
		p.use(k, func() unit {
			u := unit{key: k, kind: roleUnit, role: uint8(role)}
			for _, w := range words {
				if member := p.known[w.Key]; member != nil && member.question == p.question && member.words[0].content {
					u.members = append(u.members, member.number)
				}
			}
			return u
		})
	}
}

// roleFeatures say how much of a role the question has, whatever its words are.
func (s *scorer) roleFeatures(u *unit) (score float64) {
	if len(u.members) == 0 {
		return 0
	}
	const cosineScale = 2
	for scope, role := range roles[u.role] {
		best, nearest := unrelated, float32(0)
		for _, w := range u.members {
			l := s.states[w].likeness[scope]
			best, nearest = max(best, l.kind), max(nearest, l.cosine)
			score += s.feature(roleShare, role.key, reasons[l.kind].key, 1/float64(len(u.members)))
		}
		last := s.states[u.members[len(u.members)-1]].likeness[scope]
		score += s.feature(roleBest, role.key, reasons[best].key, 1) + s.feature(roleCosine, role.key, 0, cosineScale*float64(nearest)) +
			s.feature(roleLast, role.key, reasons[last.kind].key, 1) + s.feature(roleLastCosine, role.key, 0, cosineScale*float64(last.cosine))
	}
	return score
}
