package scfg

import (
	"cmp"
	"slices"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// nameGroup is the names of one kind in a list. The kinds of a list need not be
// the forms' own: the examples show which belong to which class.
type nameGroup struct {
	kind      string
	names     []listedName
	phrases   map[string][]string // by the constant's spelling, shortest first
	constants map[string]bool     // as they are written
}

type listedName struct {
	phrase, spelling string // both reduced to their spelling
	constant         string
}

func groupNames(list []logic.Name) []*nameGroup {
	var groups []*nameGroup
	byKind := map[string]*nameGroup{}
	for _, n := range list {
		kind := className(n.Kind, n.Argument)
		g := byKind[kind]
		if g == nil {
			g = &nameGroup{kind: kind, phrases: map[string][]string{}, constants: map[string]bool{}}
			byKind[kind], groups = g, append(groups, g)
		}
		name := listedName{spelling(n.Phrase), spelling(n.Constant), n.Constant}
		if name.phrase == "" || g.has(name) && g.constants[n.Constant] {
			continue
		}
		g.phrases[name.spelling] = append(g.phrases[name.spelling], name.phrase)
		slices.SortStableFunc(g.phrases[name.spelling], func(a, b string) int { return cmp.Compare(len(a), len(b)) })
		g.names, g.constants[n.Constant] = append(g.names, name), true
	}
	return groups
}

func (g *nameGroup) has(n listedName) bool { return slices.Contains(g.phrases[n.spelling], n.phrase) }

// use is one occurrence of a constant in the examples.
type use struct {
	*example
	*mention
	spellings [2]string // of the constant, without its type and with it
}

func usesOf(examples []*example, s survey) (uses []use) {
	for _, e := range examples {
		for i, m := range e.mentions {
			uses = append(uses, use{e, &e.mentions[i], [2]string{s.constants[m.constant.Name].spelling, spelling(m.constant.Name)}})
		}
	}
	return uses
}

// phraseFor returns the group's phrase that the use has, or could have.
func (g *nameGroup) phraseFor(u use) string {
	for _, constant := range u.spellings {
		for _, phrase := range g.phrases[constant] {
			if _, end := find(u.spelled, phrase, u.named); phrase == u.phrase || !u.found() && end > 0 {
				return phrase
			}
		}
	}
	return ""
}

// explains counts the constants for whose uses the group has the words.
func (g *nameGroup) explains(uses []use) int {
	constants := map[string]bool{}
	for _, u := range uses {
		if g.phraseFor(u) != "" {
			constants[u.constant.Name] = true
		}
	}
	return len(constants)
}

// within reports whether most of the group's names are in another.
func (g *nameGroup) within(other *nameGroup) bool {
	shared := 0
	for _, n := range g.names {
		if other.has(n) {
			shared++
		}
	}
	return 2*shared > len(g.names)
}

// addListed adds the names of the groups that belong to a class. Where the list
// writes constants otherwise than the forms do, as Alien for alien:film, the forms'
// way wins.
func (l *nameIndex) addListed(class int32, all []use, groups []*nameGroup) {
	uses := slices.DeleteFunc(slices.Clone(all), func(u use) bool { return u.class != class })
	c, used := &l.classes[class], map[string]string{}
	for _, u := range slices.Concat(all, uses) {
		if l.classes[u.class].Type == c.Type {
			used[u.spellings[0]] = u.constant.Name
		}
	}
	for _, g := range chooseGroups(*c, slices.Clone(uses), groups) {
		verbatim := g.explains(uses) == 0 || slices.ContainsFunc(uses, func(u use) bool { return g.constants[u.constant.Name] })
		for _, n := range g.names {
			constant := n.constant
			if !verbatim {
				constant = c.write(constant)
			}
			l.entry(n.phrase, class, cmp.Or(used[n.spelling], constant)).listed, c.Listed = true, true
		}
	}
}

// chooseGroups picks the groups that name members of a class, and gives their
// phrases to the uses that had none. It is a greedy set cover of the uses, which
// also takes any group that lies mostly within a chosen one.
func chooseGroups(c nameClass, uses []use, groups []*nameGroup) (chosen []*nameGroup) {
	choose := func(g *nameGroup) {
		chosen = append(chosen, g)
		uses = slices.DeleteFunc(uses, func(u use) bool {
			phrase := g.phraseFor(u)
			if phrase != "" && !u.found() {
				u.claim(u.mention, phrase)
			}
			return phrase != ""
		})
	}
	for _, g := range groups {
		if g.kind == c.Nonterminal || c.Type != "" && g.kind == className(c.Type, 0) {
			choose(g)
		}
	}
	for {
		var best *nameGroup
		most := 0
		for _, g := range groups {
			if count := g.explains(uses); count > most || count == most && best != nil && len(g.names) < len(best.names) {
				best, most = g, count
			}
		}
		if best == nil {
			break
		}
		choose(best)
	}
	for _, g := range groups {
		if !slices.Contains(chosen, g) && slices.ContainsFunc(chosen, g.within) {
			choose(g)
		}
	}
	return chosen
}
