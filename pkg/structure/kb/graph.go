package kb

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// network is a base's tables of one and two columns, indexed by node.
type network struct {
	relations         []*Table // sorted by name, without the schema's
	classes           []*Table
	names, aliases    *Table // each may be nil
	types             *Table
	typeNames         []string      // of all classes, sorted
	typeRanks         map[value]int // in typeNames, of the objects of types
	starts            []uint32      // in steps, by node number
	steps             []uint32      // twice a relation's position, plus the node's column in it
	facts             []uint32      // of which a node is the subject, by node number
	namelessMediators bool          // so many nodes have names that one without is no entity
}

// playing returns the table that plays a role, or nil.
func (b *Base) playing(r role) *Table {
	for _, name := range r {
		for _, p := range slices.Concat(b.predicates[name], b.predicates[fold(name)]) {
			if p.arity == 2 && p.comparative == nil {
				return p.table
			}
		}
	}
	return nil
}

// sortTables returns a graph that is not yet indexed. It leaves out what rules
// only repeat under another name.
func (b *Base) sortTables() *network {
	g := &network{names: b.playing(nameRole), aliases: b.playing(aliasRole), types: b.playing(typeRole)}
	for i, t := range b.tables {
		switch {
		case t.Derived && slices.ContainsFunc(b.tables[:i], t.repeats):
		case t.Arity == 1 && t.Len() > 0:
			g.classes = append(g.classes, t)
		case t.Arity == 2 && t.Len() > 0 && !schemaRelations.playedBy(t.Name):
			g.relations = append(g.relations, t)
		}
	}
	g.nameTypes(b.dictionary)
	slices.SortFunc(g.relations, func(a, b *Table) int { return strings.Compare(a.Name, b.Name) })
	return g
}

func (g *network) nameTypes(d *dictionary) {
	names := map[value]string{}
	for _, t := range g.classes {
		g.typeNames = append(g.typeNames, t.Name)
	}
	if g.types != nil {
		for class := range g.types.runs(1) {
			names[class] = d.public(class).String()
		}
	}
	g.typeNames = slices.AppendSeq(g.typeNames, maps.Values(names))
	slices.Sort(g.typeNames)
	g.typeRanks = map[value]int{}
	for class, name := range names {
		g.typeRanks[class], _ = slices.BinarySearch(g.typeNames, name)
	}
}

func (t *Table) repeats(u *Table) bool {
	return u.Arity == t.Arity && u.Len() == t.Len() && slices.Equal(checked(t.pages, u.cells), checked(t.pages, t.cells))
}

// nodeNumber counts atoms, and then compounds. Numbers and dates have none.
func (d *dictionary) nodeNumber(v value) (int, bool) {
	if v.isCompound() {
		return d.atoms.len() + int(uint32(v)), true
	}
	return int(uint32(v)), v.isAtom()
}

func (b *Base) newNetwork() *network {
	g, d := b.sortTables(), b.dictionary
	nodes := d.atoms.len() + len(d.compounds)
	g.starts, g.facts = make([]uint32, nodes+2), make([]uint32, nodes)
	eachStep := func(visit func(node int, step uint32)) {
		for i, t := range g.relations {
			for column := range 2 {
				cells := t.index(column).cells
				for j := column; j < len(cells); j += 2 {
					if node, ok := d.nodeNumber(cells[j]); ok && (j < 2 || cells[j-2] != cells[j]) {
						visit(node, uint32(2*i+column))
					}
				}
			}
		}
	}
	// A counting sort, in which starts[node+1] is the place for the node's next step.
	eachStep(func(node int, _ uint32) { g.starts[node+2]++ })
	for i := 1; i < len(g.starts); i++ {
		g.starts[i] += g.starts[i-1]
	}
	g.steps = make([]uint32, g.starts[nodes+1])
	eachStep(func(node int, step uint32) { g.steps[g.starts[node+1]] = step; g.starts[node+1]++ })
	subjects := 0
	for _, t := range g.relations {
		for row := range slices.Chunk(t.cells, 2) {
			if node, ok := d.nodeNumber(row[0]); ok {
				if g.facts[node]++; g.facts[node] == 1 {
					subjects++
				}
			}
		}
	}
	g.namelessMediators = g.names != nil && 5*g.names.Len() >= subjects
	return g
}

// Query is [Base.Execute], as a [Store] has it.
func (b *Base) Query(_ context.Context, form *logic.Term) (Answer, error) { return b.Execute(form) }

// Relations implements [Store].
func (b *Base) Relations(_ context.Context, limit int) ([]string, error) {
	if b.facts == 0 {
		return nil, ErrEmptyBase
	}
	tables := b.graph().relations
	names := make([]string, min(limit, len(tables)))
	for i := range names {
		names[i] = tables[i].Name
	}
	return names, nil
}

// least returns the first in sorted order of a node's values in a table, which may be nil.
func (b *Base) least(t *Table, column int, node Node) (least Value, found bool) {
	if t == nil {
		return least, false
	}
	for row := range slices.Chunk(t.rowsWith(column, node), 2) {
		if v := b.dictionary.public(row[1-column]); !found || v.String() < least.String() {
			least, found = v, true
		}
	}
	return least, found
}

// Property implements [Store].
func (b *Base) Property(_ context.Context, id string) (_ Property, err error) {
	defer b.pages.catch(&err)
	node, ok := b.dictionary.atom(id)
	if !ok {
		return Property{}, nil
	}
	field := func(r role) string {
		v, _ := b.least(b.playing(r), 0, node)
		return v.String()
	}
	return Property{field(nameRole), field(domainRole), field(rangeRole), field(reverseRole)}, nil
}

// Node implements [Store].
func (b *Base) Node(_ context.Context, id string) (_ Node, err error) {
	defer b.pages.catch(&err)
	if v, ok := b.dictionary.atom(id); ok {
		return v, nil
	}
	if v, ok := parseNumber(id); ok {
		return v, nil
	}
	return 0, &UnknownEntityError{Entity: constant(id)}
}

func constant(name string) *logic.Term {
	return &logic.Term{Kind: logic.Constant, Name: name, Quoted: true}
}

// Term implements [Store].
func (b *Base) Term(node Node) (_ *logic.Term, err error) {
	defer b.pages.catch(&err)
	return b.dictionary.term(node), nil
}

// Describe implements [Store].
func (b *Base) Describe(_ context.Context, nodes []Node) (_ []Description, err error) {
	defer b.pages.catch(&err)
	g := b.graph()
	descriptions := make([]Description, len(nodes))
	for i, node := range nodes {
		name, found := b.least(g.names, 0, node)
		if !found && (g.namelessMediators || g.names == nil && node.isAtom() && isIRI(b.dictionary.spelling(node))) {
			name, found = b.least(g.aliases, 0, node)
		}
		if descriptions[i].Value = name; !found {
			descriptions[i] = Description{b.dictionary.public(node), b.isMediator(node)}
		}
	}
	return descriptions, nil
}

// isMediator tells of a node that has no name.
func (b *Base) isMediator(node Node) bool {
	g := b.graph()
	return node.isAtom() && (g.namelessMediators && at(b.pages, g.facts, int(uint32(node))) > 0 ||
		bytes.HasPrefix(b.dictionary.atoms.bytes(uint32(node)), []byte(blankPrefix)))
}

// Steps implements [Store].
func (b *Base) Steps(_ context.Context, from []Node) (_ []Step, err error) {
	defer b.pages.catch(&err)
	g := b.graph()
	var taken []uint64 // a step, over a position in from
	for i, node := range from {
		if n, ok := b.dictionary.nodeNumber(node); ok {
			for _, step := range checked(b.pages, g.steps[at(b.pages, g.starts, n):at(b.pages, g.starts, n+1)]) {
				taken = append(taken, uint64(step)<<32|uint64(i))
			}
			continue
		}
		for step := range 2 * len(g.relations) {
			if len(g.relations[step/2].run(step%2, node)) > 0 {
				taken = append(taken, uint64(step)<<32|uint64(i))
			}
		}
	}
	slices.Sort(taken)
	var steps []Step
	for len(taken) > 0 {
		step := int(taken[0] >> 32)
		table, column, tooMany := g.relations[step/2], step%2, false
		var nodes []Node
		for ; len(taken) > 0 && int(taken[0]>>32) == step; taken = taken[1:] {
			rows := table.run(column, from[uint32(taken[0])])
			if tooMany = tooMany || len(rows) > 2*MaxNodes; !tooMany {
				nodes = appendColumn(slices.Grow(nodes, len(rows)/2), checked(b.pages, rows), 1-column)
			}
		}
		if tooMany {
			nodes = nil
		}
		steps = append(steps, Step{table.Name, column == 1, capped(nodes)})
	}
	return steps, nil
}

// Ends implements [Store].
func (b *Base) Ends(_ context.Context, relation string, backward bool) (nodes []Node, err error) {
	defer b.pages.catch(&err)
	tables, column := b.graph().relations, 1
	if backward {
		column = 0
	}
	if i, found := slices.BinarySearchFunc(tables, relation, func(t *Table, name string) int { return strings.Compare(t.Name, name) }); found {
		for node := range tables[i].runs(column) {
			if nodes = append(nodes, node); len(nodes) > MaxNodes {
				break
			}
		}
	}
	return capped(nodes), nil
}

// Classes implements [Store].
func (b *Base) Classes(_ context.Context, nodes []Node) (classes []Class, err error) {
	defer b.pages.catch(&err)
	g := b.graph()
	memberships := make([]uint64, 0, 256) // a class's rank, over a position in nodes
	for i, node := range nodes {
		for _, t := range g.classes {
			if len(t.run(0, node)) > 0 {
				rank, _ := slices.BinarySearch(g.typeNames, t.Name)
				memberships = append(memberships, uint64(rank)<<32|uint64(i))
			}
		}
		if g.types != nil {
			for row := range slices.Chunk(g.types.rowsWith(0, node), 2) {
				memberships = append(memberships, uint64(g.typeRanks[row[1]])<<32|uint64(i))
			}
		}
	}
	slices.Sort(memberships)
	members, start := make([]Node, len(memberships)), 0
	for i, m := range memberships {
		if members[i] = nodes[uint32(m)]; i+1 == len(memberships) || memberships[i+1]>>32 != m>>32 {
			classes, start = append(classes, Class{g.typeNames[m>>32], capped(members[start : i+1 : i+1])}), i+1
		}
	}
	return classes, nil
}

// AllClasses implements [Store].
func (b *Base) AllClasses(context.Context) (_ []Class, err error) {
	defer b.pages.catch(&err)
	g := b.graph()
	members := map[string][]Node{}
	for _, t := range g.classes {
		members[t.Name] = slices.Clone(checked(b.pages, t.cells[:min(len(t.cells), MaxNodes+1)]))
	}
	if g.types != nil {
		for class, rows := range g.types.runs(1) {
			members[b.dictionary.public(class).String()] = appendColumn(nil, checked(b.pages, rows[:min(len(rows), 2*MaxNodes+2)]), 0)
		}
	}
	return groupClasses(members), nil
}
