package kb

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Open builds a base from files of facts and rules, each as [Builder.Read] takes it.
// One path may instead be an index that [Base.WriteIndex] made, which is mapped
// into memory and not read.
func Open(paths ...string) (*Base, error) {
	var b Builder
	for _, path := range paths {
		if isIndex(path) {
			if len(paths) > 1 {
				return nil, text.InFile(path, errors.New("an index cannot be joined with other files; make one index of them all"))
			}
			return openIndex(path)
		}
		b.file = path
		if _, err := text.ReadFile(path, func(r io.Reader) (struct{}, error) { return struct{}{}, b.Read(r) }); err != nil {
			return nil, err
		}
	}
	return b.Build()
}

// Read builds a base from one file, as [Builder.Read] takes it.
func Read(r io.Reader) (*Base, error) {
	var b Builder
	if err := b.Read(r); err != nil {
		return nil, err
	}
	return b.Build()
}

// Builder gathers facts and rules. Its zero value is empty and ready.
type Builder struct {
	dictionary   dictionary
	tables       []*Table
	bySignature  map[signature]*Table
	relations    map[string]*Table // of triples, by each spelling and by folded name
	rules        []*rule
	superlatives []*logic.Term // their declarations
	digest       hash.Hash
	rdfFiles     int    // read so far
	file         string // being read, for errors in its rules
}

func (b *Builder) hash() hash.Hash {
	if b.digest == nil {
		b.digest = sha256.New()
	}
	return b.digest
}

func (b *Builder) table(s signature) *Table {
	t := b.bySignature[s]
	if t == nil {
		if b.bySignature == nil {
			b.bySignature = map[signature]*Table{}
		}
		t = &Table{Name: strings.Clone(s.name), Arity: s.arity}
		b.tables, b.bySignature[signature{t.Name, t.Arity}] = append(b.tables, t), t
	}
	return t
}

// Add adds the fact relation(subject, object). A numeral is a number. Relations
// that differ only in letter case, or in spaces for underscores, are one.
func (b *Builder) Add(subject, relation, object string) {
	fmt.Fprintf(b.hash(), "%q%q%q", subject, relation, object)
	b.addTriple(b.dictionary.addWord(subject), relation, b.dictionary.addWord(object))
}

func (b *Builder) addTriple(subject value, relation string, object value) {
	t := b.relations[relation]
	if t == nil {
		if b.relations == nil {
			b.relations = map[string]*Table{}
		}
		if t = b.relations[fold(relation)]; t == nil {
			t = b.table(signature{relation, 2})
		}
		b.relations[strings.Clone(relation)], b.relations[fold(t.Name)] = t, t
	}
	t.cells = append(t.cells, subject, object)
}

// Read adds a file of Prolog facts and rules, of N-Triples, or of lines that hold a
// subject, a relation and an object between tabs. Its first line tells which.
func (b *Builder) Read(r io.Reader) error {
	buffered := bufio.NewReaderSize(io.TeeReader(text.Decode(r), b.hash()), 64<<10)
	start, err := buffered.Peek(buffered.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	switch {
	case bytes.HasPrefix(start, []byte(indexMagic)):
		return errors.New("an index must be opened as an uncompressed file")
	case nTriplesStart.Match(start):
		return b.readNTriples(buffered)
	case !isProlog(start):
		return b.readTriples(buffered)
	}
	for clause, err := range logic.Clauses(buffered) {
		if err == nil {
			err = b.addClause(clause, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var (
	prologStart = regexp.MustCompile(`^(%|/\*|:-|([\pL_][\pL\pN_]*|'[^']*')\s*\()`)
	// A subject may start as Prolog does, as "paris (texas)" and "%age" do.
	tripleLine  = regexp.MustCompile(`^[^\t]*[^\t,(%]\t[^\t]*[^\t,]\t[^\t]+$`)
	clauseEnd   = regexp.MustCompile(`(\)\s*[.,]|:-)\s*(%.*)?$`)
	commaNumber = regexp.MustCompile(`^'?-?\d[\d.]*(,\d+)+(\.\d+)?'?$`)
)

func isProlog(start []byte) bool {
	line := bytes.TrimSpace(start)
	if end := bytes.IndexAny(line, "\r\n"); end >= 0 {
		line = bytes.TrimSpace(line[:end])
	}
	return prologStart.Match(line) && (!tripleLine.Match(line) || clauseEnd.Match(line) || bytes.HasPrefix(line, []byte("% ")))
}

func (b *Builder) readTriples(r io.Reader) error {
	const expected = "expected a subject, a relation and an object between tabs"
	var columns []int // of the subject, the relation and the object
	for line, err := range text.Lines(r) {
		if err != nil {
			return err
		}
		line.Text = norm.NFC.String(line.Text) // or one name could be two entities
		cells := line.Cells()
		switch {
		case len(cells) == 0:
			continue
		case len(cells) == 1:
			return line.Errorf("%s, but the line has one column; a file holds either such lines, with no title, or Prolog facts", expected)
		case len(cells) != 3:
			return line.Errorf("%s, but found %d columns", expected, len(cells))
		case slices.Contains(cells, ""):
			return line.Errorf("%s, but column %d is empty", expected, slices.Index(cells, "")+1)
		case columns == nil:
			if columns = headerColumns(cells); columns != nil {
				continue
			}
			columns = []int{0, 1, 2}
		}
		subject, relation, object := cells[columns[0]], cells[columns[1]], cells[columns[2]]
		if strings.Contains(object, ",") && commaNumber.MatchString(object) {
			if object[0] != '\'' {
				return line.Errorf("the comma in %s is ambiguous: write a number as 1234.5, and a name in single quotes", object)
			}
			object = strings.Trim(object, "'")
		}
		b.addTriple(b.dictionary.addWord(subject), relation, b.dictionary.addWord(object))
	}
	return nil
}

// headerColumns returns where a header puts the subject, the relation and the
// object, or nil if the cells are no header.
func headerColumns(cells []string) (columns []int) {
	for _, headings := range [][]string{
		{"subject", "head", "entity", "source", "entity1"},
		{"relation", "predicate", "property", "attribute"},
		{"object", "tail", "value", "target", "entity2"},
	} {
		column := slices.IndexFunc(cells, func(cell string) bool { return slices.Contains(headings, fold(cell)) })
		if column < 0 {
			return nil
		}
		columns = append(columns, column)
	}
	return columns
}

// addClause adds a fact, a rule or the declaration of a superlative.
func (b *Builder) addClause(clause logic.Clause, bundled bool) error {
	r := &rule{head: clause.Term, file: b.file, line: clause.Line, bundled: bundled}
	if r.head.Name == ":-" && len(r.head.Args) == 2 {
		r.head, r.body = r.head.Args[0], r.head.Args[1]
	}
	at := text.Line{Number: clause.Line}
	switch head := r.head; {
	case head.Kind != logic.Call || len(head.Args) == 0:
		return at.Errorf("a fact or rule must start with a predicate and its arguments, as capital(ohio, columbus) does")
	case r.body != nil:
		b.table(r.signature()).Derived = true
		b.rules = append(b.rules, r)
	case head.Name == "superlative" && len(head.Args) == 3:
		if end := head.Args[1].Name; end != "max" && end != "min" {
			return at.Errorf("a superlative is declared as superlative(name, max, measure), or with min")
		}
		b.superlatives = append(b.superlatives, head)
	default:
		row, err := b.dictionary.addTerms(head.Args)
		if err != nil {
			return at.Errorf("%w", err)
		}
		t := b.table(r.signature())
		t.cells = append(t.cells, row...)
	}
	return nil
}

func (d *dictionary) addLeaf(t *logic.Term) value {
	if t.Kind == logic.Number {
		return d.addWord(t.Name)
	}
	return d.addAtom(t.Name)
}

func (d *dictionary) addTerms(terms []*logic.Term) ([]value, error) {
	values := make([]value, len(terms))
	for i, t := range terms {
		switch t.Kind {
		case logic.Constant, logic.Number:
			values[i] = d.addLeaf(t)
		case logic.Call:
			args, err := d.addTerms(t.Args)
			if err != nil {
				return nil, err
			}
			values[i], _ = d.compoundOf(t.Name, args, true)
		default:
			return nil, fmt.Errorf("a fact holds only names, numbers and lists, not %s; put a capitalized name in quotes", logic.Format(t, logic.Prolog))
		}
	}
	return values, nil
}
