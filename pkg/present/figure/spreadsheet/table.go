package spreadsheet

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/figure"
)

// TableOptions chooses columns by their names. The zero value shows all as they are.
type TableOptions struct {
	Columns         []string // those to show, in order
	Highest, Lowest []string // those whose best number is set in bold
	// Decimals rounds every column that has fractions. If it is nil, a column
	// gets as many as its longest number has.
	Decimals *int
}

// Table returns the sheet as a table. A cell that is no number stays text.
func (s *Sheet) Table(options TableOptions) (figure.Table, error) {
	columns, err := s.named(options.Columns)
	highest, notHighest := s.named(options.Highest)
	lowest, notLowest := s.named(options.Lowest)
	if err := errors.Join(err, notHighest, notLowest); err != nil {
		return figure.Table{}, err
	}
	if columns == nil {
		columns = s.columns
	}
	table := figure.Table{Rows: make([][]figure.Cell, len(s.lines))}
	for _, c := range columns {
		head := figure.Column{Name: plain(c.label())}
		if slices.Contains(highest, c) {
			head.Best = figure.Highest
		} else if slices.Contains(lowest, c) {
			head.Best = figure.Lowest
		}
		cells, err := s.cells(c, options.Decimals)
		if err != nil {
			return figure.Table{}, err
		}
		table.Columns = append(table.Columns, head)
		for row, cell := range cells {
			table.Rows[row] = append(table.Rows[row], cell)
		}
	}
	return table, nil
}

func (s *Sheet) cells(c *column, rounding *int) ([]figure.Cell, error) {
	cells, values, decimals := make([]figure.Cell, len(c.cells)), map[int]value{}, 0
	// Codes such as 007, and powers such as 1e-5, would not survive being printed again.
	asWritten := regexp.MustCompile(`^0\d|\d[eE][-+]?\d`)
	numeric := c.numeric() && (rounding != nil || !slices.ContainsFunc(c.cells, asWritten.MatchString))
	for row, cell := range c.cells {
		if cells[row] = figure.Text(plain(cell)); !numeric || cell == "" || !isNumber(cell) && !isMissing(cell) {
			continue
		}
		v, err := s.value(c, row)
		if err != nil {
			return nil, err
		}
		values[row], decimals = v, max(decimals, v.decimals)
	}
	if rounding != nil && decimals > 0 {
		decimals = *rounding
	}
	for row, v := range values {
		if cells[row] = figure.Number(v.value, decimals); v.hasInterval() && !math.IsNaN(v.value) {
			cells[row] = figure.Interval(stats.Interval{Score: v.value, Low: v.low, High: v.high}, decimals)
		}
		cells[row] = cells[row].Marked(v.mark)
	}
	return cells, nil
}

// plain drops the apostrophe that keeps a spreadsheet from running text such as "+ EM".
func plain(cell string) string {
	if len(cell) > 1 && cell[0] == '\'' && strings.ContainsRune("=+-@", rune(cell[1])) {
		return cell[1:]
	}
	return cell
}
