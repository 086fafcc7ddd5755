package figure

import "github.com/parasem/parasem/pkg/algorithm/stats"

// Table is a table of results, written as LaTeX, Markdown, CSV or HTML.
type Table struct {
	Caption string
	Note    string // names the data, and says what the intervals are
	// Size is the width that LaTeX shrinks a wider table to. Auto takes a column
	// if the table looks narrow enough, and otherwise the full width.
	Size    Size
	Columns []Column
	// Rows holds a cell for each column; a shorter row ends in blanks. An empty
	// row is a rule between groups of rows.
	Rows [][]Cell
}

// Column heads a column of a [Table].
type Column struct {
	Name string
	Best Best // which of the column's numbers to set in bold
}

// Best says which way a measure improves.
type Best uint8

// The ways. The zero value sets nothing in bold.
const (
	Highest Best = iota + 1
	Lowest
)

// Columns returns columns with the given names, and nothing in bold.
func Columns(names ...string) []Column {
	columns := make([]Column, len(names))
	for i, name := range names {
		columns[i].Name = name
	}
	return columns
}

// Cell is one entry of a [Table]. The zero value is blank.
type Cell struct {
	text             string // all of a text cell, or the mark after a number
	value, low, high float64
	decimals         int
	numeric          bool
	interval         bool
	unranked         bool
}

// Text returns a cell of text, which is never taken for markup.
func Text(s string) Cell { return Cell{text: s} }

// Int returns a cell that holds a count.
func Int(n int) Cell { return Number(float64(n), 0) }

// Number returns a cell that shows a value with so many decimals. NaN shows as a dash.
func Number(value float64, decimals int) Cell {
	return Cell{value: value, decimals: max(decimals, 0), numeric: true}
}

// PValue returns a cell for the outcome of a significance test, which never rounds to zero.
func PValue(p float64) Cell {
	if p < 0.001 {
		return Text("< 0.001")
	}
	return Number(p, 3)
}

// Interval returns a cell that shows a score and its confidence interval.
func Interval(i stats.Interval, decimals int) Cell {
	c := Number(i.Score, decimals)
	c.low, c.high, c.interval = i.Low, i.High, true
	return c
}

// Marked returns the cell with a mark after it, such as "†" for significance.
func (c Cell) Marked(mark string) Cell {
	c.text += mark
	return c
}

// Unranked returns the cell left out of the contest for best, as befits an
// oracle's score or a paper's number on other data.
func (c Cell) Unranked() Cell {
	c.unranked = true
	return c
}
