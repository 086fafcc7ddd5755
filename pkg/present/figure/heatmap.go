package figure

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
)

const (
	shadeSteps = 48 // the shades on each side of zero
	// More cells than this, too small to write a sign in, are stored as an image.
	maxVectorCells  = 1000
	leastMarkedCell = 4.0
)

func (h HeatMap) about() about { return about{"heat map", h.Title, h.Note, 1} }

func (h HeatMap) describe() string {
	return fmt.Sprintf("%s in %d rows and %d columns", cmp.Or(h.ValueLabel, "values"), len(h.Values), len(h.Values[0]))
}

func finite(v float64) bool { return math.Abs(v) <= maxValue }

func (h HeatMap) check(g grid) error {
	if h.Rows != nil && len(h.Rows) != g.rows || h.Columns != nil && len(h.Columns) != g.columns {
		return fmt.Errorf("%d × %d names for %d × %d values", len(h.Rows), len(h.Columns), g.rows, g.columns)
	}
	for _, cell := range h.Marked {
		if err := g.checkCell(cell[0], cell[1]); err != nil {
			return fmt.Errorf("marked cell %w", err)
		}
	}
	return cmp.Or(g.checkMatrix("Values", h.Values), checkCount(g.rows*g.columns, maxValues, "cells"),
		checkLimit(len(h.Rows), maxNames, "named rows"), checkLimit(len(h.Columns), maxNames, "named columns"))
}

func (h HeatMap) draw(s *sheet, width float64) error {
	if len(h.Values) == 0 {
		return errNoData
	}
	g := grid{rows: len(h.Values), columns: len(h.Values[0])}
	if err := h.check(g); err != nil {
		return err
	}
	numbers := slices.DeleteFunc(slices.Concat(h.Values...), func(v float64) bool { return !finite(v) })
	shades := &scale{Axis: Axis{Min: h.Min, Max: h.Max}, name: "colour", values: numbers}
	if h.Min == 0 && h.Max == 0 {
		shades.Max = 1
		if len(numbers) > 0 {
			shades.Min, shades.Max = slices.Min(numbers), slices.Max(numbers)
		}
		if !distinct(shades.Min, shades.Max) {
			shades.Max += max(1, math.Abs(shades.Max))
		}
	}
	if err := shades.settle(); err != nil {
		return err
	}

	_, nameWidth, rowHeight := s.labels(h.Rows, smallSize)
	_, _, columnWidth := s.labels(h.Columns, smallSize)
	if h.Rows == nil {
		nameWidth = s.label(fmt.Sprint(g.rows), smallSize).width
	}
	key := s.blank()
	key.colourBar(shades, h.ValueLabel, 0, 80)
	free := width - nameWidth - key.Bounds().Width() - 12
	if h.RowLabel != "" {
		free -= textSize + 4
	}
	free = max(free, 50)
	g.width = max(min(free/float64(g.columns), 36), columnWidth)
	g.height = max(min(max(g.width, 60/float64(g.rows)), 20, 1.5*width/float64(g.rows)), rowHeight)

	if g.rows*g.columns > maxVectorCells && min(g.width, g.height) < leastMarkedCell {
		h.drawPixels(s, g, shades)
	} else {
		h.drawCells(s, g, shades, valueFormat(numbers))
	}
	s.Draw(g.bounds().Path(0), stroke(grey, 0.5))
	for _, cell := range h.Marked {
		outline := g.cell(cell[0], cell[1]).Path(0)
		s.Draw(outline, stroke(white, 2.2))
		s.Draw(outline, stroke(ink, 1.1))
	}
	g.name(s, h.Rows, h.Columns, smallSize)
	area, outer := g.bounds(), s.Bounds()
	s.write(s.wrapped(h.ColumnLabel, textSize, max(area.Width(), 80)), pt(area.Centre().X, outer.Top-3), south, ink)
	s.writeTurned(s.wrapped(h.RowLabel, textSize, max(area.Height(), 60)), pt(outer.Left-3, area.Centre().Y), south, ink, true)
	s.colourBar(shades, h.ValueLabel, outer.Right+6, max(50, min(area.Height(), 140)))
	return nil
}

// step returns a value's shade, from −shadeSteps to shadeSteps. It is negative
// only on a scale with both signs, where zero is white.
func (a *scale) step(v float64) int {
	v = max(a.low, min(a.high, v))
	if a.low < 0 && a.high > 0 {
		return int(math.Round(shadeSteps * v / max(-a.low, a.high)))
	}
	return int(math.Round(shadeSteps * a.share(v)))
}

// shade darkens steadily away from zero, so it reads in greyscale too.
func shade(step int) colour {
	hue, t := blue, float64(step)/shadeSteps
	if step < 0 {
		hue, t = vermilion, -t
	}
	if t < 0.75 {
		return mix(white, hue, t/0.75)
	}
	return mix(hue, ink, (t-0.75)*1.6)
}

func (h HeatMap) drawCells(s *sheet, g grid, shades *scale, format func(float64) string) {
	var byStep [2*shadeSteps + 1]canvas.Path
	var struck canvas.Path
	fits := g.height >= noteSize+1
	for r, row := range h.Values {
		for c, v := range row {
			cell := g.cell(r, c)
			if !finite(v) {
				struck = struck.Move(pt(cell.Left, cell.Bottom)).Line(pt(cell.Right, cell.Top))
				continue
			}
			if step := shades.step(v); step != 0 {
				byStep[step+shadeSteps] = append(byStep[step+shadeSteps], cell.Path(0)...)
			}
			fits = fits && s.label(format(v), noteSize).width+2 <= g.width
		}
	}
	for i, path := range byStep {
		s.fill(path, shade(i-shadeSteps))
	}
	s.Draw(struck, stroke(lightGrey, 0.4))
	for r, row := range h.Values {
		for c, v := range row {
			if !finite(v) {
				continue
			}
			step, middle, on := shades.step(v), g.cell(r, c).Centre(), ink
			if step > shadeSteps*5/8 || step < -shadeSteps*3/4 {
				on = white
			}
			if fits {
				s.write(s.label(format(v), noteSize), middle, centre, on)
			} else if step < 0 && min(g.width, g.height) >= leastMarkedCell { // grey shows no sign
				s.line(stroke(on, 0.5), middle.Sub(pt(g.width/6, 0)), middle.Add(pt(g.width/6, 0)))
			}
		}
	}
}

// drawPixels keeps a large matrix's file small. Cells with no value are grey.
func (h HeatMap) drawPixels(s *sheet, g grid, shades *scale) {
	palette := color.Palette{lightGrey}
	for step := -shadeSteps; step <= shadeSteps; step++ {
		palette = append(palette, shade(step))
	}
	pixels := image.NewPaletted(image.Rect(0, 0, g.columns, g.rows), palette)
	for r, row := range h.Values {
		for c, v := range row {
			if finite(v) {
				pixels.SetColorIndex(c, r, uint8(1+shadeSteps+shades.step(v)))
			}
		}
	}
	s.Stretch(pixels, g.bounds())
}

func (s *sheet) colourBar(shades *scale, name string, left, height float64) {
	const bands = 2 * shadeSteps
	bar := box{Left: left, Right: left + 6, Bottom: height}
	// Each band runs to the foot of the bar and is painted over, which leaves no seams.
	for i, last := 0, math.MaxInt; i < bands; i++ {
		if step := shades.step(shades.high - (shades.high-shades.low)*(float64(i)+0.5)/bands); step != last {
			s.fill(box{Left: left, Top: height * float64(i) / bands, Right: bar.Right, Bottom: height}.Path(0), shade(step))
			last = step
		}
	}
	s.Draw(bar.Path(0), stroke(grey, 0.5))
	right := bar.Right
	for _, tick := range shades.ticks(height, func(string) float64 { return noteSize + 6 }) {
		y, l := height*(1-shades.share(tick.Value)), s.label(tick.Label, noteSize)
		s.line(stroke(grey, 0.5), pt(bar.Right, y), pt(bar.Right+2, y))
		s.write(l, pt(bar.Right+3.5, y), west, ink)
		right = max(right, bar.Right+3.5+l.width)
	}
	s.writeTurned(s.wrapped(name, smallSize, height+10), pt(right+3, height/2), north, ink, true)
}
