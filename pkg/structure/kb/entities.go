package kb

import (
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

// aliasTable is the predicate by which rules give entities their constants in
// typed λ forms: lambda_constant(riverid(red), r, [red, river]) is red_river:r.
var aliasTable = signature{"lambda_constant", 3}

// entities finds what the names in a query stand for.
type entities struct {
	dictionary *dictionary
	byName     map[value][]value // the compounds in any fact, by their first argument
	all        []value           // the same, in the order of the tables
	functors   map[signature]bool
	aliases    map[string][]alias // by folded name
	folded     func() keyIndex    // the atoms that folding changes, built when a name is first missed
}

type alias struct {
	typ    string
	entity value
}

// fold makes New York, new york and new_york one name.
func fold(name string) string { return strings.ReplaceAll(text.Fold(name), " ", "_") }

func newEntities(d *dictionary, tables []*Table) *entities {
	e := &entities{dictionary: d, byName: map[value][]value{}, functors: map[signature]bool{}, aliases: map[string][]alias{}}
	e.folded = sync.OnceValue(func() (changed keyIndex) {
		for id := range value(d.atoms.len()) {
			name := d.spelling(atomTag | id)
			if key := fold(name); key != name {
				changed.add(key, atomTag|id)
			}
		}
		return changed.sorted()
	})
	seen := make([]bool, len(d.compounds))
	for _, table := range tables {
		if len(seen) > 0 { // or a mapped index would be read whole
			e.collect(table.cells, seen)
		}
		if (signature{table.Name, table.Arity}) == aliasTable {
			for row := range slices.Chunk(checked(table.pages, table.cells), table.Arity) {
				e.addAlias(row[0], row[1], row[2])
			}
		}
	}
	return e
}

func (e *entities) collect(values []value, seen []bool) {
	for _, v := range values {
		if !v.isCompound() || seen[uint32(v)] {
			continue
		}
		seen[uint32(v)] = true
		c := e.dictionary.parts(v)
		if c.isEntity() {
			e.all, e.byName[c.args[0]] = append(e.all, v), append(e.byName[c.args[0]], v)
			e.functors[signature{c.functor, len(c.args)}] = true
		}
		e.collect(c.args, seen)
	}
}

func (e *entities) addAlias(entity, typ, words value) {
	var parts []string
	for _, word := range e.dictionary.parts(words).args {
		parts = append(parts, e.dictionary.public(word).String())
	}
	key := fold(strings.Join(parts, " "))
	e.aliases[key] = append(e.aliases[key], alias{e.dictionary.public(typ).Name, entity})
}

// spelled returns the number and the atom that a name spells, or if there is
// neither, the atoms that differ from it only in letter case and underscores.
func (e *entities) spelled(name string) []value {
	var found []value
	if v, ok := parseNumber(name); ok {
		found = append(found, v)
	}
	if v, ok := e.dictionary.atom(name); ok {
		found = append(found, v)
	}
	if found == nil {
		if v, ok := e.dictionary.atom(fold(name)); ok {
			found = append(found, v)
		}
		return appendColumn(found, e.folded().rows(e.dictionary.atoms.pages, xxhash.Sum64String(fold(name))), 1)
	}
	return found
}

// named returns all that a constant may stand for: texas is both that atom and
// stateid(texas), and texas:s is only the latter.
func (e *entities) named(t *logic.Term) []value {
	name, typ := t.Name, ""
	if _, whole := e.dictionary.atom(name); !whole && !t.Quoted {
		name, typ = logic.SplitType(name)
	}
	if typ != "" {
		if found := e.aliased(name, typ); found != nil {
			return found
		}
	}
	found := e.spelled(name)
	for _, v := range found {
		if !v.isNumber() {
			found = append(found, e.byName[v]...)
		}
	}
	if len(found) == 0 {
		return e.aliased(name, "")
	}
	return found
}

func (e *entities) aliased(name, typ string) (found []value) {
	for _, a := range e.aliases[fold(name)] {
		if typ == "" || a.typ == typ {
			found = append(found, a.entity)
		}
	}
	return found
}

// rescueNames turns into constants the names that a notation takes for free
// variables: e1 in a λ form, or Q42 where it is a Prolog variable used only once.
func (e *entities) rescueNames(form *logic.Term) *logic.Term {
	var uses map[string]int
	for t := range form.All() {
		if t.Kind != logic.Variable || len(t.Name) == 1 && !isLower(t.Name) {
			continue
		}
		if _, isName := e.dictionary.atom(t.Name); isName {
			if uses == nil {
				uses = map[string]int{}
			}
			uses[t.Name]++
		}
	}
	for name, count := range uses {
		if count == 1 || isLower(name) {
			form = logic.Substitute(form, name, &logic.Term{Kind: logic.Constant, Name: name, Quoted: true})
		}
	}
	return form
}

func isLower(name string) bool { return name != "" && 'a' <= name[0] && name[0] <= 'z' }

// isNamePattern reports whether a call is like cityid(austin, _): a name, and then
// names or wildcards.
func isNamePattern(t *logic.Term) bool {
	for i, arg := range t.Args {
		if arg.Kind != logic.Constant && arg.Kind != logic.Number && (arg.Kind != logic.Wildcard || i == 0) {
			return false
		}
	}
	return len(t.Args) > 0
}

// matching returns the entities that fit a name pattern.
func (e *entities) matching(pattern *logic.Term) (found []value) {
	for _, name := range e.spelled(pattern.Args[0].Name) {
		for _, v := range e.byName[name] {
			c := e.dictionary.parts(v)
			fits := c.functor == pattern.Name && len(c.args) == len(pattern.Args)
			for i := 1; fits && i < len(c.args); i++ {
				fits = pattern.Args[i].Kind == logic.Wildcard || slices.Contains(e.spelled(pattern.Args[i].Name), c.args[i])
			}
			if fits {
				found = append(found, v)
			}
		}
	}
	return found
}

// Names returns a noun-phrase list with an entry for each argument of each entity
// such as cityid(austin, tx).
func (b *Base) Names() (names []logic.Name) {
	listed := map[logic.Name]bool{}
	for _, entity := range b.entities.all {
		c := b.dictionary.parts(entity)
		for i, arg := range c.args {
			word := b.dictionary.public(arg).Name
			name := logic.Name{Phrase: strings.ReplaceAll(word, "_", " "), Constant: word, Kind: c.functor, Argument: i}
			if !arg.isNumber() && !arg.isCompound() && !listed[name] {
				listed[name], names = true, append(names, name)
			}
		}
	}
	return names
}
