// Package spreadsheet turns a user's CSV file into a chart or a table.
//
// It reads files as people and spreadsheets save them: with commas, semicolons,
// tabs or bars, a title above the header and notes below the rows, empty rows,
// decimal commas, percent signs and cells such as "85.2 ± 0.3". What it leaves
// out it lists in [Sheet.Remarks], and what could be read two ways is an error.
package spreadsheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// Limits of a file. They are far above what a page can show.
const (
	maxBytes   = 64 << 20
	maxCells   = 5_000_000
	maxColumns = 2000
	maxPadded  = 1 << 14 // columns with the empty ones, as many as Excel has
)

var errTooMany = fmt.Errorf("there are more than %d cells", maxCells)

// Sheet is the named columns of a file.
type Sheet struct {
	// Remarks names the lines and columns that were left out so far.
	Remarks []string

	columns []*column
	lines   []int // of each row
}

// Options says how to read a file. The zero value works it out.
type Options struct {
	Decimal rune // '.' or ',', for a file whose numbers are all like 1,234
}

type record struct {
	line  int
	cells []string // without the empty ones at the end
}

func (r record) filled() (n int) {
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// wide is false for a title or a note.
func (r record) wide() bool { return len(r.cells) > 1 }

// isNote tells a note under the rows from a last row that has only its name.
func (r record) isNote(before record) bool {
	return !isNumber(r.cells[0]) && (r.line > before.line+1 || strings.Contains(r.cells[0], ":") || len(strings.Fields(r.cells[0])) > 2)
}

// Read reads a file with a header that names its columns.
func Read(r io.Reader, options Options) (*Sheet, error) {
	content, err := readText(r)
	if err != nil {
		return nil, err
	}
	separator := findSeparator(content)
	if err := checkWidths(content, separator); err != nil {
		return nil, err
	}
	records, err := split(content, separator, -1)
	if err != nil {
		return nil, err
	}
	s := &Sheet{}
	header, rows, err := s.findBody(records)
	if err != nil {
		return nil, err
	}
	if len(header.cells) > maxColumns {
		return nil, text.Line{Number: header.line}.Errorf("%d columns are over the limit of %d", len(header.cells), maxColumns)
	}
	if len(header.cells)*len(rows) > maxCells {
		return nil, errTooMany
	}
	for _, name := range header.cells {
		s.columns = append(s.columns, &column{name: name})
	}
	for _, row := range rows {
		if len(row.cells) > len(header.cells) {
			return nil, text.Line{Number: row.line}.Errorf("%d cells, but the header on line %d names %d; a cell that holds %q needs quotes",
				len(row.cells), header.line, len(header.cells), separator)
		}
		s.lines = append(s.lines, row.line)
		for c, column := range s.columns {
			if column.cells = append(column.cells, ""); c < len(row.cells) {
				column.cells[len(column.cells)-1] = row.cells[c]
			}
		}
	}
	s.tidyColumns()
	s.settleDecimals(options.Decimal, separator)
	s.attachCompanions()
	return s, nil
}

// readText gives every line the same end, and blanks Excel's "sep=;" line.
func readText(r io.Reader) (string, error) {
	var content strings.Builder
	for line, err := range text.Lines(r) {
		switch {
		case line.Number == 1 && strings.HasPrefix(line.Text, "PK\x03\x04"):
			return "", errors.New("this is a workbook, not text; save the sheet as CSV")
		case err != nil:
			return "", err
		case content.Len()+len(line.Text) > maxBytes:
			return "", fmt.Errorf("the file is larger than %d MiB", maxBytes>>20)
		case line.Number > 1 || !strings.HasPrefix(line.Text, "sep="):
			content.WriteString(line.Text)
		}
		content.WriteByte('\n')
	}
	return content.String(), nil
}

// checkWidths comes before splitting, which takes 40 bytes for each separator of a line.
func checkWidths(content string, separator rune) error {
	number := 0
	for line := range strings.Lines(content) {
		if number++; len(line) > maxPadded && strings.Count(line, string(separator)) >= maxPadded {
			return text.Line{Number: number}.Errorf("the columns are over the limit of %d", maxColumns)
		}
	}
	return nil
}

// split returns up to limit of the records that are not blank.
func split(content string, separator rune, limit int) (records []record, err error) {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	reader.ReuseRecord = true
	for total := 0; len(records) != limit; {
		cells, err := reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return records, text.Line{Number: fault.StartLine}.Errorf(`%w; put such a cell in quotes, and double the quotes inside it`, fault.Err)
		} else if errors.Is(err, io.EOF) { // text in memory cannot fail otherwise
			break
		}
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		if total += len(cells); total > maxCells {
			return nil, errTooMany
		}
		if line, _ := reader.FieldPos(0); len(cells) > 0 {
			records = append(records, record{line, slices.Clone(cells)})
		}
	}
	return records, nil
}

// findSeparator takes the one that splits the most of the first rows. The comma
// has to do clearly better, since it also stands in prose and in numbers.
func findSeparator(content string) rune {
	best, most := ',', 0
	for _, separator := range "\t;|," {
		records, _ := split(content[:min(len(content), 1<<20)], separator, 200)
		count := len(slices.DeleteFunc(records, func(r record) bool { return !r.wide() }))
		if count > most && (most < 2 || separator != ',' || count > 2*most) {
			best, most = separator, count
		}
	}
	return best
}

// findBody takes for the header the first row that is as wide as most are.
func (s *Sheet) findBody(records []record) (header record, rows []record, err error) {
	records = slices.DeleteFunc(records, func(r record) bool {
		return !r.wide() && (strings.HasPrefix(r.cells[0], "#") || strings.HasPrefix(r.cells[0], "```"))
	})
	var widths []int
	for _, r := range records {
		if r.wide() {
			widths = append(widths, len(r.cells))
		}
	}
	start, end := 0, len(records)
	if slices.Sort(widths); len(widths) > 0 {
		start = slices.IndexFunc(records, func(r record) bool { return len(r.cells) >= widths[(len(widths)-1)/2] })
		// Numbers just under a row of names are no header, but a row with too many cells.
		if start > 0 && records[start-1].wide() && slices.ContainsFunc(records[start].cells, isNumber) {
			start--
		}
		for i := end - 1; i > start && !records[i].wide(); i-- {
			if records[i].isNote(records[i-1]) {
				end = i
			}
		}
	}
	if end-start < 2 {
		return header, nil, errors.New("it needs a header that names the columns, and at least one row under it")
	}
	header = records[start]
	if values := header.cells[min(1, len(header.cells)-1):]; !slices.ContainsFunc(values, func(cell string) bool { return !isNumber(cell) }) {
		if isNumber(header.cells[0]) || len(values) == 1 {
			return header, nil, text.Line{Number: header.line}.Errorf("these are numbers; add a first line that names the columns")
		}
		s.Remarks = append(s.Remarks, fmt.Sprintf("took the numbers of line %d for the names of columns", header.line))
	}
	for i, r := range records {
		if again := i > start && slices.Equal(r.cells, header.cells); i < start || i >= end || again {
			s.Remarks = append(s.Remarks, fmt.Sprintf("left out line %d: %.60q", r.line, strings.Join(r.cells, " ")))
		} else if i > start {
			rows = append(rows, r)
		}
	}
	return header, rows, nil
}

// tidyColumns drops those that are empty, and the row numbers that pandas and R write.
func (s *Sheet) tidyColumns() {
	s.columns = slices.DeleteFunc(s.columns, func(c *column) bool { return c.name == "" && record{cells: c.cells}.filled() == 0 })
	if first := s.columns[0]; len(s.columns) > 2 && first.name == "" && (first.countsFrom(0) || first.countsFrom(1)) {
		s.columns = s.columns[1:]
		s.Remarks = append(s.Remarks, "left out the first column, which has no name and counts the rows")
	}
}

// column finds one by its name, in any letter case if that is enough.
func (s *Sheet) column(name string) (*column, error) {
	name = strings.TrimSpace(name)
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		switch found := slices.DeleteFunc(slices.Clone(s.columns), func(c *column) bool { return !same(c.name, name) }); {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1:
			return nil, fmt.Errorf("%d columns are called %q; rename one", len(found), name)
		}
	}
	var names []string
	for _, c := range s.columns {
		names = append(names, cmp.Or(c.name, "(no name)"))
	}
	return nil, fmt.Errorf("no column is called %q; there are %q", name, names)
}

func (s *Sheet) named(names []string) (columns []*column, err error) {
	for _, name := range names {
		c, err := s.column(name)
		if err != nil {
			return nil, err
		}
		columns = append(columns, c)
	}
	return columns, nil
}
