package figure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	panelGap = 10.0
	// leastChartWidth leaves room for axes. More charts in a row make the figure wider.
	leastChartWidth = 100.0
)

func (p Panels) columns() int {
	if p.Columns <= 0 && len(p.Figures) == 4 {
		return 2
	}
	return max(1, min(cmp.Or(max(p.Columns, 0), 3), len(p.Figures)))
}

func (p Panels) about() about {
	info := about{"panels", p.Title, p.Note, 0}
	if slices.ContainsFunc(p.Figures, func(f Figure) bool { return f != nil && !isPanels(f) && f.about().charts > 0 }) {
		info.charts = p.columns()
	}
	return info
}

func isPanels(f Figure) bool {
	_, is := f.(interface{ columns() int })
	return is
}

func letter(i int) string { return fmt.Sprintf("(%c)", 'a'+i) }

func (p Panels) describe() string {
	parts := make([]string, len(p.Figures))
	for i, f := range p.Figures {
		parts[i] = letter(i) + " " + f.about().name() + ": " + f.describe()
	}
	return strings.Join(parts, "; ")
}

func (p Panels) draw(s *sheet, width float64) error {
	if err := checkCount(len(p.Figures), maxPanels, "panels"); err != nil {
		return err
	}
	columns := p.columns()
	share := max((width+panelGap)/float64(columns)-panelGap, leastChartWidth)
	bodies, infos := make([]*sheet, len(p.Figures)), make([]about, len(p.Figures))
	for i, f := range p.Figures {
		bodies[i] = s.blank()
		err := errors.New("it must be a chart or a diagram")
		if f != nil && !isPanels(f) {
			infos[i], err = f.about(), f.draw(bodies[i], share)
		}
		if err != nil {
			return fmt.Errorf("panel %s: %w", letter(i), err)
		}
		infos[i].title = strings.TrimSpace(letter(i) + " " + infos[i].title)
	}
	s.legend = shareLegend(bodies)
	widths := make([]float64, columns)
	for i, body := range bodies {
		widths[i%columns] = max(widths[i%columns], body.widthWithCaption(infos[i], share))
	}

	y := 0.0
	for first := 0; first < len(bodies); first += columns {
		// A row's heads, bodies and feet each start level.
		for _, part := range []func(i int, width float64) *sheet{
			func(i int, width float64) *sheet { return bodies[i].head(infos[i].title, width) },
			func(i int, _ float64) *sheet { return bodies[i] },
			func(i int, width float64) *sheet { return bodies[i].foot(infos[i].note, width) },
		} {
			left, top := 0.0, y
			for column, width := range widths[:min(columns, len(bodies)-first)] {
				y = max(y, s.stack(part(first+column, width), left, top, width, 1))
				left += width + panelGap
			}
		}
		y += panelGap / 2
	}
	return nil
}

// shareLegend takes the legend from the panels if all that have one have the same.
func shareLegend(bodies []*sheet) []legendEntry {
	keyed := slices.DeleteFunc(slices.Clone(bodies), func(s *sheet) bool { return len(s.legend) == 0 })
	if len(keyed) < 2 {
		return nil
	}
	shared := keyed[0].legend
	for _, body := range keyed {
		if !slices.EqualFunc(shared, body.legend, func(a, b legendEntry) bool { return a.name == b.name && a.look == b.look }) {
			return nil
		}
	}
	for _, body := range keyed {
		body.legend = nil
	}
	return shared
}
