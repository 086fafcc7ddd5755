package scfg

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// nameClass is a kind of name, such as those that stateid takes.
type nameClass struct {
	Nonterminal string
	Type        string // the suffix of typed constants, such as the s of texas:s
	Open        bool   // an unknown word may be a new member
	Listed      bool   // has members from a list
	Numeric     bool
	// How its constants are written: all in quotes, all in lower case, some with a
	// space, some with an underscore.
	Quoted, Lower, Spaces, Underscores bool
}

// name is one meaning of a phrase.
type name struct {
	class    int32
	constant string
	listed   bool
	examples int32 // that use the phrase so
}

// nameIndex holds the names that the parser knows, by their spelling.
type nameIndex struct {
	classes []nameClass
	entries map[string][]name
	longest int // spelling, in bytes
}

// mention is a constant of a training form, and the words that name it.
type mention struct {
	symbol     int // in ghkm.Symbols(form)
	constant   *logic.Term
	class      int32
	start, end int    // equal if no words do
	phrase     string // their spelling
}

func (m mention) found() bool { return m.end > m.start }

func (l *nameIndex) entry(key string, class int32, constant string) *name {
	at := slices.IndexFunc(l.entries[key], func(n name) bool { return n.class == class && n.constant == constant })
	if at < 0 {
		at, l.entries[key] = len(l.entries[key]), append(l.entries[key], name{class: class, constant: constant})
		l.longest = max(l.longest, len(key))
	}
	return &l.entries[key][at]
}

func (l *nameIndex) term(class int32, constant string) *logic.Term {
	quoted := l.classes[class].Quoted
	return &logic.Term{Kind: constantKind(constant, quoted), Name: constant, Quoted: quoted}
}

// write returns a name as the class writes its constants.
func (c nameClass) write(name string) string {
	if c.Underscores || !c.Quoted && !c.Spaces {
		name = strings.ReplaceAll(name, " ", "_")
	}
	if c.Lower {
		name = strings.ToLower(name)
	}
	return c.typed(name)
}

func (c nameClass) typed(name string) string {
	if c.Type == "" {
		return name
	}
	return name + ":" + c.Type
}

// learnNames finds the names in the examples, and adds the listed ones that
// are of the same classes.
func learnNames(examples []*example, s survey, list []logic.Name) *nameIndex {
	l := &nameIndex{entries: map[string][]name{}}
	for _, e := range examples {
		l.findSpelled(e, s)
	}
	groups, uses := groupNames(list), usesOf(examples, s)
	for class := range l.classes {
		l.addListed(int32(class), uses, groups)
	}
	counts := make([]map[string]int, len(l.classes))
	for _, e := range examples {
		e.mentions = slices.DeleteFunc(e.mentions, func(m mention) bool { return !m.found() })
		slices.SortFunc(e.mentions, func(a, b mention) int { return cmp.Compare(a.start, b.start) })
		for _, m := range e.mentions {
			entry := l.entry(m.phrase, m.class, m.constant.Name)
			if e.isParaphrase() && entry.examples > 0 {
				continue // or no name would seem rare
			}
			entry.examples++
			if counts[m.class] == nil {
				counts[m.class] = map[string]int{}
			}
			counts[m.class][m.constant.Name]++
		}
	}
	for class := range l.classes {
		l.classes[class].open(counts[class])
	}
	return l
}

// open says what new members a class may have, from the counts of the known ones.
// It is closed only if it has been used often, and none of its members is rare.
func (c *nameClass) open(counts map[string]int) {
	total := 0
	for constant, count := range counts {
		if bare := strings.TrimSuffix(constant, c.typed("")); logic.IsNumeral(bare) {
			c.Numeric = true
		} else {
			c.Open, total = c.Open || count <= 2, total+count
		}
	}
	c.Open = c.Open || 0 < total && total < 30
}

// findSpelled gives an example a mention for each constant, with the words that
// spell it if most of that constant's sentences do.
func (l *nameIndex) findSpelled(e *example, s survey) {
	symbol := 0
	var visit func(parent *logic.Term)
	visit = func(parent *logic.Term) {
		if parent.Kind != logic.Variable && parent.Kind != logic.Wildcard {
			symbol++
		}
		for i, arg := range parent.Args {
			if isConstant(arg) {
				e.mentions = append(e.mentions, mention{symbol: symbol, constant: arg, class: l.classOf(s.nonterminal(parent, i), arg)})
			}
			visit(arg)
		}
	}
	visit(e.form)
	// "west virginia" goes before "virginia".
	slices.SortStableFunc(e.mentions, func(a, b mention) int { return cmp.Compare(len(b.constant.Name), len(a.constant.Name)) })
	e.named = make([]bool, len(e.words))
	for i, m := range e.mentions {
		if s.spelledShare(m.constant) >= 0.5 {
			e.claim(&e.mentions[i], s.constants[m.constant.Name].spelling)
		}
	}
}

// claim gives a mention the first free occurrence of a phrase, if there is one.
func (e *example) claim(m *mention, phrase string) {
	if start, end := find(e.spelled, phrase, e.named); end > 0 {
		m.start, m.end, m.phrase = start, end, phrase
		for i := m.start; i < m.end; i++ {
			e.named[i] = true
		}
	}
}

func (l *nameIndex) classOf(nonterminal string, constant *logic.Term) int32 {
	bare, typ := splitConstant(constant)
	at := slices.IndexFunc(l.classes, func(c nameClass) bool { return c.Nonterminal == nonterminal && c.Type == typ })
	if at < 0 {
		at, l.classes = len(l.classes), append(l.classes, nameClass{Nonterminal: nonterminal, Type: typ, Quoted: true, Lower: true})
	}
	c := &l.classes[at]
	c.Quoted, c.Lower = c.Quoted && constant.Quoted, c.Lower && bare == strings.ToLower(bare)
	c.Spaces, c.Underscores = c.Spaces || strings.Contains(bare, " "), c.Underscores || strings.Contains(bare, "_")
	return int32(at)
}
