package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
)

func (a Alignment) about() about { return about{"alignment", a.Title, a.Note, 0} }

func (a Alignment) describe() string {
	return strings.Join(a.Source, " ") + " ||| " + strings.Join(a.Target, " ")
}

func checkLinks(g grid, links []Link) error {
	for _, link := range links {
		if err := g.checkCell(link.Source, link.Target); err != nil {
			return fmt.Errorf("link %w", err)
		}
	}
	return nil
}

func (a Alignment) check(g grid) error {
	if err := cmp.Or(checkCount(g.rows, maxWords, "words"), checkCount(g.columns, maxWords, "words")); err != nil {
		return err
	}
	if a.Weights != nil {
		if err := g.checkMatrix("Weights", a.Weights); err != nil {
			return err
		}
	}
	for i, row := range a.Weights {
		const rounding = 1e-4
		if j := slices.IndexFunc(row, func(w float64) bool { return math.IsNaN(w) || w < -rounding || w > 1+rounding }); j >= 0 {
			return fmt.Errorf("the weight of %d-%d is %g, not between 0 and 1", i, j, row[j])
		}
	}
	return checkLinks(g, slices.Concat(a.Sure, a.Possible, a.Predicted))
}

func (a Alignment) draw(s *sheet, _ float64) error {
	g := grid{rows: len(a.Source), columns: len(a.Target)}
	if err := a.check(g); err != nil {
		return err
	}
	_, _, tallest := s.labels(slices.Concat(a.Source, a.Target), textSize)
	side := max(tallest+1, 12)
	g.width, g.height = side, side
	layers := 0
	layer := func(name string, links []Link, draw func(s *sheet, cell box, link Link)) {
		for _, link := range links {
			draw(s, g.cell(link.Source, link.Target), link)
		}
		if len(links) > 0 {
			layers++
			s.addLegend(name, name, swatchWidth, func(s *sheet, in box) {
				draw(s, canvas.Around(in.Centre(), 8, 8), Link{Source: -1})
			})
		}
	}
	layer("possible", a.Possible, func(s *sheet, cell box, _ Link) { s.fill(cell.Path(0), mix(white, skyBlue, 0.3)) })
	layer("sure", a.Sure, func(s *sheet, cell box, _ Link) { s.fill(cell.Path(0), mix(white, blue, 0.62)) })
	layer("weight", a.weighted(), func(s *sheet, cell box, link Link) {
		weight := 0.6 // in the legend
		if link.Source >= 0 {
			weight = a.Weights[link.Source][link.Target]
		}
		inner := (cell.Width() - 1.5) * math.Sqrt(weight)
		s.Draw(canvas.Around(cell.Centre(), inner, inner).Path(0), canvas.Style{Fill: orange, Stroke: mix(orange, ink, 0.4), Width: 0.3})
	})
	layer("predicted", a.Predicted, func(s *sheet, cell box, _ Link) { s.fill(canvas.Around(cell.Centre(), 5, 5).Path(5), ink) })
	if layers == 1 {
		s.legend = nil
	}
	slices.Reverse(s.legend)

	area := g.bounds()
	var rules canvas.Path
	for r := 1; r < g.rows; r++ {
		rules = rules.Move(pt(0, float64(r)*side)).Line(pt(area.Right, float64(r)*side))
	}
	for c := 1; c < g.columns; c++ {
		rules = rules.Move(pt(float64(c)*side, 0)).Line(pt(float64(c)*side, area.Bottom))
	}
	s.Draw(rules, stroke(lightGrey, 0.3))
	s.Draw(area.Path(0), stroke(grey, 0.5))
	g.name(s, a.Source, a.Target, textSize)
	return nil
}

// weighted lists the cells whose squares are large enough to see.
func (a Alignment) weighted() (links []Link) {
	for i, row := range a.Weights {
		for j, weight := range row {
			if weight >= 0.002 {
				links = append(links, Link{Source: i, Target: j})
			}
		}
	}
	return links
}
