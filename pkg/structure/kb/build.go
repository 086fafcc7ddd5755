package kb

import (
	"bytes"
	"embed"
	"encoding/hex"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

// bundledRules are the rule files that come with the package. Each applies to a
// base that has every table that its requires(Name, Arity) facts name.
//
//go:embed rules/*.pl
var bundledRules embed.FS

// Build evaluates the rules and returns the base. It leaves the builder empty.
func (b *Builder) Build() (*Base, error) {
	defer func() { *b = Builder{} }()
	if err := b.addBundledRules(); err != nil {
		return nil, err
	}
	d := b.dictionary
	base := &Base{checksum: hex.EncodeToString(b.hash().Sum(nil))}
	base.contents = contents{dictionary: &d, entities: &entities{}, predicates: map[string][]*predicate{}}
	comparatives := findComparatives(b.rules, b.bySignature)
	for _, t := range b.tables {
		t.dictionary = &d
		t.set(t.cells)
		base.facts += t.Len()
		p := &predicate{signature: signature{t.Name, t.Arity}, table: t}
		if p.comparative = comparatives[p.signature]; p.comparative == nil {
			base.tables = append(base.tables, t)
		}
		base.predicates[t.Name] = append(base.predicates[t.Name], p)
	}
	base.addClasses()
	base.addFoldedNames()
	base.addSuperlatives(b.superlatives)
	if base.facts > 0 {
		if err := base.derive(b.rules); err != nil {
			return nil, err
		}
	}
	base.entities = newEntities(&d, base.tables)
	base.tables = slices.DeleteFunc(base.tables, func(t *Table) bool { return signature{t.Name, t.Arity} == aliasTable })
	base.graph, base.names = sync.OnceValue(base.newNetwork), sync.OnceValue(base.indexNames)
	return base, nil
}

func (b *Base) addFoldedNames() {
	for _, name := range slices.Sorted(maps.Keys(b.predicates)) {
		if folded := fold(name); folded != name {
			b.predicates[folded] = append(b.predicates[folded], b.predicates[name]...)
		}
	}
}

func (b *Builder) addBundledRules() error {
	own := maps.Clone(b.bySignature)
	paths, err := fs.Glob(bundledRules, "rules/*.pl")
	for _, path := range paths {
		if err == nil {
			b.file = path
			err = text.InFile(path, b.addBundledFile(own))
		}
	}
	return err
}

// addBundledFile adds the clauses of b.file, but for predicates that the user defines.
func (b *Builder) addBundledFile(own map[signature]*Table) error {
	source, err := bundledRules.ReadFile(b.file)
	if err != nil {
		return err
	}
	for clause, err := range logic.Clauses(bytes.NewReader(source)) {
		if err != nil {
			return err
		}
		head := clause.Term
		if head.Name == ":-" {
			head = head.Args[0]
		}
		if head.Name == "requires" {
			if arity, _ := strconv.Atoi(head.Args[1].Name); own[signature{head.Args[0].Name, arity}] == nil {
				return nil
			}
		} else if own[signature{head.Name, len(head.Args)}] == nil {
			if err := b.addClause(clause, true); err != nil {
				return err
			}
		}
	}
	_, err = b.hash().Write(source)
	return err
}

// addClasses makes state(X) of the triples that say "X type state".
func (b *Base) addClasses() {
	for _, t := range b.tables {
		if t.Arity != 2 || !typeRole.playedBy(t.Name) {
			continue
		}
		for v := range t.runs(1) {
			name := b.dictionary.public(v).String()
			class := &predicate{signature: signature{name, 1}, table: t, class: []operand{{constant: true, value: v}}}
			b.predicates[name] = append(b.predicates[name], class)
		}
	}
}

// addSuperlatives gives each the first of its declared measures that the base has.
func (b *Base) addSuperlatives(declarations []*logic.Term) {
	b.superlatives = map[string]superlative{}
	for _, declared := range declarations {
		name, s := declared.Args[0].Name, superlative{sign: 1}
		if declared.Args[1].Name == "min" {
			s.sign = -1
		}
		if p := b.predicate(declared.Args[2].Name, 2); p != nil {
			s.measure = p.table
		}
		if earlier, found := b.superlatives[name]; !found || earlier.measure == nil && s.measure != nil {
			b.superlatives[name] = s
		}
	}
}
