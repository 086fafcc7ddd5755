package kb

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// Table is the facts of one predicate.
type Table struct {
	Name    string
	Arity   int
	Derived bool // rules define it

	dictionary *dictionary
	pages      *pages
	cells      []value // row after row; sorted and distinct once the table is set
	indexes    []index // by column
}

// index is a table's rows in the order of one column, so that all rows with one
// value there are a slice. It is built when it is first needed.
type index struct {
	once   sync.Once
	cells  []value
	fanout float64 // rows for each distinct value
}

// Len returns the number of distinct facts.
func (t *Table) Len() int { return len(t.cells) / t.Arity }

// Rows yields the arguments of each fact. A list is a call named [logic.ListName].
// A damaged index gives none, so call [Base.Verify] first.
func (t *Table) Rows() iter.Seq[[]*logic.Term] {
	return func(yield func([]*logic.Term) bool) {
		if t.pages.verify() != nil {
			return
		}
		for row := range slices.Chunk(t.cells, t.Arity) {
			if !yield(t.dictionary.terms(row)) {
				return
			}
		}
	}
}

// newTable returns a nameless table of intermediate results.
func newTable(arity int, cells []value) *Table {
	t := &Table{Arity: arity}
	t.set(cells)
	return t
}

// set replaces the table's rows with a copy of cells.
func (t *Table) set(cells []value) {
	t.cells, t.indexes = sortRows(cells, t.Arity, 0), make([]index, t.Arity)
}

// sortRows returns the distinct rows in the order of one column, then of all.
func sortRows(cells []value, width, column int) []value {
	if width == 1 {
		sorted := slices.Clone(cells)
		slices.Sort(sorted)
		return slices.Compact(sorted)
	}
	if width == 2 {
		return sortPairs(cells, column)
	}
	type entry struct {
		key   value
		start int
	}
	order := make([]entry, len(cells)/width)
	for i := range order {
		order[i] = entry{cells[i*width+column], i * width}
	}
	row := func(e entry) []value { return cells[e.start : e.start+width] }
	slices.SortFunc(order, func(a, b entry) int {
		if a.key != b.key {
			return cmp.Compare(a.key, b.key)
		}
		return slices.Compare(row(a), row(b))
	})
	sorted := make([]value, 0, len(cells))
	for i, e := range order {
		if i == 0 || !slices.Equal(row(e), sorted[len(sorted)-width:]) {
			sorted = append(sorted, row(e)...)
		}
	}
	return sorted
}

// sortPairs is sortRows for the tables of triples, in half the memory.
func sortPairs(cells []value, column int) []value {
	pairs := recast[[2]value](slices.Clone(cells))
	first, second := column&1, 1-column&1
	slices.SortFunc(pairs, func(a, b [2]value) int {
		if a[first] != b[first] {
			return cmp.Compare(a[first], b[first])
		}
		return cmp.Compare(a[second], b[second])
	})
	return recast[value](slices.Compact(pairs))
}

func (t *Table) index(column int) *index {
	ix := &t.indexes[column]
	ix.once.Do(func() {
		if ix.cells = t.cells; column > 0 {
			ix.cells = sortRows(t.cells, t.Arity, column)
		}
		distinct := 1
		for i := column + t.Arity; i < len(ix.cells); i += t.Arity {
			if ix.cells[i] != ix.cells[i-t.Arity] {
				distinct++
			}
		}
		ix.fanout = float64(t.Len()) / float64(distinct)
	})
	return ix
}

// rowsWith returns the cells of the rows that have v in a column.
func (t *Table) rowsWith(column int, v value) []value { return checked(t.pages, t.run(column, v)) }

// run is [Table.rowsWith] for their number. Any cell that is read must be [checked].
func (t *Table) run(column int, v value) []value {
	cells, width := t.index(column).cells, t.Arity
	first := lowerBound(t.pages, cells[min(column, len(cells)):], width, t.Len(), v)
	cells = cells[first*width:]
	return cells[:width*runLength(t.pages, cells[min(column, len(cells)):], width, t.Len()-first, v)]
}

// runs yields each distinct value of a column, with its [Table.run].
func (t *Table) runs(column int) iter.Seq2[value, []value] {
	return func(yield func(value, []value) bool) {
		for rest := t.index(column).cells; len(rest) > 0; {
			v := at(t.pages, rest, column)
			n := t.Arity * runLength(t.pages, rest[column:], t.Arity, len(rest)/t.Arity, v)
			if !yield(v, rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// runLength returns how many of n sorted keys, a stride apart and none below v, are v.
func runLength(p *pages, keys []value, stride, n int, v value) int {
	span := 1 // most runs are short, so gallop
	for span <= n && at(p, keys, (span-1)*stride) == v {
		span *= 2
	}
	end := span / 2
	if unknown := min(n, span-1) - end; unknown > 0 {
		end += lowerBound(p, keys[end*stride:], stride, unknown, v+1)
	}
	return end
}

// lowerBound returns the first of n keys, a stride apart, that is at least v.
func lowerBound(p *pages, keys []value, stride, n int, v value) int {
	low := 0
	for n > 0 {
		if p != nil && n*stride <= pageBytes/8 { // one check covers the rest
			checked(p, keys[low*stride:(low+n-1)*stride+1])
			p = nil
		}
		half := n / 2
		if at(p, keys, (low+half)*stride) < v {
			low += n - half
		}
		n = half
	}
	return low
}
