package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
)

func (l Line) about() about { return about{"line chart", l.Title, l.Note, 1} }

func (l Line) describe() string {
	return against(l.X, l.Y) + listed(" for ", convert(l.Series, func(s Series) string { return s.Name }))
}

func against(x, y Axis) string { return cmp.Or(y.Label, "y") + " against " + cmp.Or(x.Label, "x") }

// listed joins the names that are not empty, after a prefix if there are any.
func listed(prefix string, names []string) string {
	if names = slices.DeleteFunc(names, func(name string) bool { return name == "" }); len(names) == 0 {
		return ""
	}
	return prefix + strings.Join(names, ", ")
}

func seriesName(name string, i int) string {
	if name == "" {
		return "series " + strconv.Itoa(i+1)
	}
	return "series " + strconv.Quote(name)
}

func (l Line) draw(s *sheet, width float64) error {
	x, y := &scale{Axis: l.X, name: "x"}, &scale{Axis: l.Y, name: "y"}
	count, named := 0, 0
	for i, series := range l.Series {
		if err := series.addTo(x, y); err != nil {
			return fmt.Errorf("%s: %w", seriesName(series.Name, i), err)
		}
		count, named = count+len(series.Y), named+num.One[int](series.Name != "")
	}
	if err := cmp.Or(checkCount(count, maxValues, "points"), checkLimit(named, maxNames, "named series"),
		addReferences(y, l.References), x.settle(), y.settle()); err != nil {
		return err
	}
	f := s.frame(x, y, width, chartHeight(width))
	for i, series := range l.Series {
		series.drawBand(f, i)
		s.addLegend(series.Name, "line"+strconv.Itoa(i), sampleWidth, func(s *sheet, in box) {
			s.sampleLine(in, curveStyle(i))
			s.marker(i, in.Centre(), markerRadius)
		})
	}
	f.references(l.References, y)
	for i, series := range l.Series {
		series.drawCurve(f, i)
	}
	return nil
}

const (
	markerRadius = 2.0
	// maxMarkers is the most that a curve carries; a longer one has them at even distances.
	maxMarkers = 20
)

func curveStyle(i int) canvas.Style {
	return canvas.Style{Stroke: cycle(seriesInks, i), Width: 1.1, Dashes: cycle(seriesDashes, i)}
}

func (s Series) x(i int) float64 {
	if s.X == nil {
		return float64(i + 1)
	}
	return s.X[i]
}

func (s Series) addTo(x, y *scale) error {
	if s.X != nil && len(s.X) != len(s.Y) {
		return fmt.Errorf("%d values of X for %d of Y", len(s.X), len(s.Y))
	}
	for i := range s.Y {
		if err := x.add(s.x(i)); err != nil {
			return fmt.Errorf("point %d (%g, %g): %w", i+1, s.x(i), s.Y[i], err)
		}
	}
	return addIntervals(y, s.Y, s.Low, s.High, func(i int) string {
		return fmt.Sprintf("point %d (%g, %g)", i+1, s.x(i), s.Y[i])
	})
}

// addIntervals puts values on a scale, with the ends of their intervals if they have any.
func addIntervals(to *scale, values, low, high []float64, name func(int) string) error {
	if len(low) != len(high) || len(low) > 0 && len(low) != len(values) {
		return fmt.Errorf("%d values have %d of Low and %d of High", len(values), len(low), len(high))
	}
	for i, v := range values {
		err := to.add(v)
		if err == nil && len(low) > 0 {
			if err = cmp.Or(to.add(low[i]), to.add(high[i])); low[i] > high[i] {
				err = fmt.Errorf("its Low, %g, is above its High, %g", low[i], high[i])
			}
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name(i), err)
		}
	}
	return nil
}

// runs returns the stretches of points at which x and all the columns are numbers.
func (s Series) runs(f *frame, columns ...[]float64) (runs [][][]point) {
	open := false
	for i := range columns[0] {
		if math.IsNaN(s.x(i)) || slices.ContainsFunc(columns, func(c []float64) bool { return math.IsNaN(c[i]) }) {
			open = false
			continue
		}
		if !open {
			runs, open = append(runs, make([][]point, len(columns))), true
		}
		run := runs[len(runs)-1]
		for c, column := range columns {
			run[c] = append(run[c], f.at(s.x(i), column[i]))
		}
	}
	return runs
}

func (s Series) drawBand(f *frame, i int) {
	shade := cycle(seriesInks, i)
	for _, run := range s.runs(f, s.Low, s.High) {
		if len(run[0]) == 1 {
			f.Draw(f.clippedLine([]point{run[0][0], run[1][0]}), stroke(shade, 0.7))
			continue
		}
		slices.Reverse(run[1])
		f.fill(f.clippedPolygon(simplified(slices.Concat(run...))), colour{R: shade.R, G: shade.G, B: shade.B, A: 41})
	}
}

func (s Series) drawCurve(f *frame, i int) {
	spacing := 0.0
	if len(s.Y) > maxMarkers {
		spacing = f.area.Width() / 7
	}
	for _, run := range s.runs(f, s.Y) {
		points := run[0]
		f.Draw(f.clippedLine(simplified(points)), curveStyle(i))
		// Curves start their markers at different distances, so that these do not pile up.
		head := spacing * float64(i%3) / 3
		last := points[0]
		for _, p := range points {
			due := math.Abs(p.X-last.X) >= head || len(points) == 1
			if due && f.area.Grow(0.01).Holds(canvas.Around(p, 0, 0)) {
				f.marker(i, p, markerRadius)
				last, head = p, spacing
			}
		}
	}
}

// simplified keeps, of the points that follow each other in a hairline's width,
// only the first, the highest, the lowest and the last. That looks the same.
func simplified(points []point) (kept []point) {
	const hairline = 0.15
	for start, end := 0, 0; start < len(points); start = end {
		top, bottom := start, start
		for ; end < len(points) && math.Abs(points[end].X-points[start].X) < hairline; end++ {
			if points[end].Y < points[top].Y {
				top = end
			}
			if points[end].Y > points[bottom].Y {
				bottom = end
			}
		}
		for _, i := range slices.Compact([]int{start, min(top, bottom), max(top, bottom), end - 1}) {
			kept = append(kept, points[i])
		}
	}
	return kept
}
