package figure

import (
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

func (t setTable) latex() string {
	m := markup{escapeLaTeX, `\textbf{%s}`, `{\scriptsize[%s]}`}
	var out strings.Builder
	line := func(cells []string) { out.WriteString(strings.Join(cells, " & ") + " \\\\\n") }
	fmt.Fprintf(&out, "\\begin{tabular}{%s}\n\\toprule\n", strings.Join(t.alignments("l", "r"), ""))
	line(t.header(m))
	out.WriteString("\\midrule\n")
	for _, row := range t.rows {
		if row.ruled {
			out.WriteString("\\midrule\n")
		}
		line(convert(row.cells, m.cell))
	}
	out.WriteString("\\bottomrule\n\\end{tabular}\n")
	size := t.Size
	if (size == Auto || size == Notebook) && t.printedWidth() > columnWidth {
		size = FullWidth
	}
	return float("table", out.String(), t.Caption, t.Note, size)
}

// printedWidth is about what LaTeX needs for the table in small type, in points.
func (t setTable) printedWidth() (width float64) {
	const character, padding = 4.4, 12
	for _, characters := range t.widths() {
		width += character*float64(characters) + padding
	}
	return width
}

func (t setTable) markdown() string {
	m := markup{EscapeMarkdown, "**%s**", "[%s]"}
	var out strings.Builder
	line := func(cells []string) { out.WriteString("| " + strings.Join(cells, " | ") + " |\n") }
	if caption := strings.TrimSpace(t.Caption); caption != "" {
		fmt.Fprintf(&out, "**%s**\n\n", EscapeMarkdown(caption))
	}
	line(t.header(m))
	line(t.alignments(":--", "--:"))
	for _, row := range t.rows {
		if row.ruled {
			line(make([]string, len(t.Columns)))
		}
		line(convert(row.cells, m.cell))
	}
	if note := strings.TrimSpace(t.Note); note != "" {
		fmt.Fprintf(&out, "\n*%s*\n", EscapeMarkdown(note))
	}
	return out.String()
}

// html says each alignment twice: GitHub drops styles, and Jupyter's own override attributes.
func (t setTable) html() string {
	escape := func(s string) string { return strings.ReplaceAll(EscapeHTML(s), "\n", "<br>") }
	m := markup{escape, "<b>%s</b>", "<small>[%s]</small>"}
	sides := t.alignments("left", "right")
	var out strings.Builder
	line := func(tag string, cells []string) {
		out.WriteString("<tr>")
		for i, cell := range cells {
			fmt.Fprintf(&out, `<%[1]s align="%[2]s" style="text-align:%[2]s">%[3]s</%[1]s>`, tag, sides[i], cell)
		}
		out.WriteString("</tr>\n")
	}
	if t.Caption != "" {
		fmt.Fprintf(&out, "<p><b>%s</b></p>\n", escape(t.Caption))
	}
	out.WriteString("<table>\n<thead>\n")
	line("th", t.header(m))
	out.WriteString("</thead>\n<tbody>\n")
	for _, row := range t.rows {
		if row.ruled {
			out.WriteString("</tbody>\n<tbody style=\"border-top:1px solid #999\">\n")
		}
		line("td", convert(row.cells, m.cell))
	}
	out.WriteString("</tbody>\n</table>\n")
	if t.Note != "" {
		fmt.Fprintf(&out, "<p><small>%s</small></p>\n", escape(t.Note))
	}
	return out.String()
}

func plainMarkup() markup { return markup{oneLine, "%s", "[%s]"} }

// widths returns the characters that each column takes as plain text.
func (t setTable) widths() []int {
	m := plainMarkup()
	widths := convert(t.header(m), uniseg.StringWidth)
	for _, row := range t.rows {
		for i, cell := range row.cells {
			widths[i] = max(widths[i], uniseg.StringWidth(m.cell(cell)))
		}
	}
	return widths
}

func (t setTable) plain() string {
	m, widths := plainMarkup(), t.widths()
	var out strings.Builder
	line := func(cells []string) {
		for i, cell := range cells {
			if pad := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)); t.flushRight[i] {
				cells[i] = pad + cell
			} else {
				cells[i] = cell + pad
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	if t.Caption != "" {
		out.WriteString(oneLine(t.Caption) + "\n")
	}
	line(t.header(m))
	for i, row := range t.rows {
		if i == 0 || row.ruled {
			line(convert(widths, func(width int) string { return strings.Repeat("-", width) }))
		}
		line(convert(row.cells, m.cell))
	}
	if t.Note != "" {
		out.WriteString(oneLine(t.Note) + "\n")
	}
	return out.String()
}

// csv holds only the header and the rows. Intervals and marks get columns of
// their own, so that every number reads as one.
func (t setTable) csv() string {
	records := make([][]string, len(t.rows)+1)
	for c, column := range t.Columns {
		add := func(suffix string, field func(Cell) string) {
			fields := convert(t.rows, func(row setRow) string { return field(row.cells[c].Cell) })
			if suffix == "" || slices.ContainsFunc(fields, func(f string) bool { return f != "" }) {
				for i, f := range slices.Insert(fields, 0, escapeCSV(column.Name+suffix)) {
					records[i] = append(records[i], f)
				}
			}
		}
		add("", func(c Cell) string { return c.field(c.numeric, c.value) + when(!c.numeric, escapeCSV(c.text)) })
		add(" low", func(c Cell) string { return c.field(c.interval, c.low) })
		add(" high", func(c Cell) string { return c.field(c.interval, c.high) })
		add(" mark", func(c Cell) string { return when(c.numeric, escapeCSV(c.text)) })
	}
	var out strings.Builder
	writer := csv.NewWriter(&out)
	for _, record := range records {
		if len(record) == 1 && record[0] == "" {
			out.WriteString(`""`) // readers skip an empty line
		}
		_ = writer.Write(record) // writing to memory does not fail
		writer.Flush()
	}
	return out.String()
}

func (c Cell) field(present bool, v float64) string {
	if !present || math.IsNaN(v) {
		return ""
	}
	return strings.TrimPrefix(fixed(v, c.decimals), "+")
}
