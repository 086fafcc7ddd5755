package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
)

// groupShare is how much of a category's room its bars fill.
const groupShare = 0.8

func (b Bar) about() about { return about{"bar chart", b.Title, b.Note, 1} }

func (b Bar) describe() string {
	return cmp.Or(b.Y.Label, "values") + listed(" of ", convert(b.Series, func(s BarSeries) string { return s.Name })) +
		listed(" for ", slices.Clone(b.Categories))
}

func (b Bar) draw(s *sheet, width float64) error {
	values, err := b.values()
	if err != nil {
		return err
	}
	groups, perGroup := float64(len(b.Categories)), float64(len(b.Series))
	slot := (width - 45) / groups
	names, nameHeight := make([]string, len(b.Categories)), 0.0
	b.Horizontal = b.Horizontal || slot/perGroup < 4 || slices.ContainsFunc(b.Categories, func(name string) bool {
		l := s.folded(name, smallSize, slot-3)
		return l.width > slot-3 || len(l.lines) > 3
	})
	for i, name := range b.Categories {
		l := s.folded(name, smallSize, slot-3)
		if b.Horizontal {
			l = s.wrapped(name, smallSize, 0.42*width)
		}
		names[i], nameHeight = l.String(), max(nameHeight, l.height)
	}
	categories := &scale{low: -0.55, high: groups - 0.45, categorical: true}
	for i, name := range names {
		categories.Ticks = append(categories.Ticks, Tick{b.position(i), name})
	}

	var numbers []float64
	for _, series := range b.Series {
		numbers = append(numbers, slices.DeleteFunc(slices.Clone(series.Values), math.IsNaN)...)
	}
	format := valueFormat(numbers)
	if sizes := slices.DeleteFunc(convert(numbers, math.Abs), func(v float64) bool { return v == 0 }); len(sizes) > 0 &&
		slices.Max(sizes) > 100*slices.Min(sizes) { // shared decimals would round the small ones away
		format = func(v float64) string { return valueFormat([]float64{v})(v) }
	}
	_, numberWidth, _ := s.labels(convert(numbers, format), noteSize)
	values.headroom = 0.06
	if b.Horizontal {
		values.headroom = numberWidth / (0.45 * width)
	} else if numberWidth+1 > slot*groupShare/perGroup {
		format, values.headroom = nil, 0
	}
	if err := values.settle(); err != nil {
		return err
	}
	if b.Horizontal {
		pitch := max(perGroup*9/groupShare, nameHeight+4, 14)
		b.drawBars(s.frame(values, categories, width, groups*pitch+16), values, format)
	} else {
		b.drawBars(s.frame(categories, values, width, chartHeight(width)), values, format)
	}
	return nil
}

func (b Bar) values() (*scale, error) {
	values := &scale{Axis: b.Y, name: "y", fromZero: true}
	if err := checkCount(len(b.Categories)*len(b.Series), maxBars, "bars"); err != nil {
		return nil, err
	}
	for i, series := range b.Series {
		err := fmt.Errorf("%d values for %d categories", len(series.Values), len(b.Categories))
		if len(series.Values) == len(b.Categories) {
			err = addIntervals(values, series.Values, series.Low, series.High, func(c int) string {
				return "category " + strconv.Quote(b.Categories[c])
			})
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", seriesName(series.Name, i), err)
		}
	}
	return values, addReferences(values, b.References)
}

// position puts the first category at the left or at the top.
func (b Bar) position(category int) float64 {
	if b.Horizontal {
		return float64(len(b.Categories) - 1 - category)
	}
	return float64(category)
}

// drawBars also writes each bar's value beyond its end, unless format is nil.
func (b Bar) drawBars(f *frame, values *scale, format func(float64) string) {
	within := func(v float64) float64 { return max(values.low, min(values.high, v)) }
	at := func(category int, offset, v float64) point {
		if b.Horizontal {
			return f.at(within(v), b.position(category)-offset)
		}
		return f.at(b.position(category)+offset, within(v))
	}
	thickness := min(groupShare/float64(len(b.Series)), 0.2*float64(len(b.Categories))+0.1, 0.7)
	var numbers []func()
	for i, series := range b.Series {
		f.addLegend(series.Name, "bar"+strconv.Itoa(i), swatchWidth, func(s *sheet, in box) { s.bar(i, in) })
		offset := (float64(i) - float64(len(b.Series)-1)/2) * thickness
		for c, v := range series.Values {
			if math.IsNaN(v) {
				continue
			}
			f.bar(i, canvas.Spanning(at(c, offset-thickness/2, 0), at(c, offset+thickness/2, v)))
			low, high := v, v
			if len(series.Low) > 0 && !math.IsNaN(series.Low[c]+series.High[c]) {
				low, high = series.Low[c], series.High[c]
				f.line(stroke(ink, 0.6), at(c, offset, low), at(c, offset, high))
				for _, end := range []float64{low, high} {
					if middle := at(c, offset, end); values.shows(end) {
						half := at(c, offset+thickness/4, end).Sub(middle)
						half = half.Unit().Times(min(half.Length(), 2.5))
						f.line(stroke(ink, 0.6), middle.Sub(half), middle.Add(half))
					}
				}
			}
			if format != nil {
				numbers = append(numbers, func() {
					b.writeValue(f, f.label(format(v), noteSize), at(c, offset, min(low, v)), at(c, offset, max(high, v)), v < 0)
				})
			}
		}
	}
	if values.shows(0) && values.low < 0 {
		f.line(stroke(ink, 0.5), at(0, -0.55, 0), at(len(b.Categories)-1, 0.55, 0))
	}
	f.references(b.References, values)
	for _, write := range numbers {
		write()
	}
}

func (b Bar) writeValue(f *frame, l label, low, high point, negative bool) {
	way := pt(0, -1)
	if b.Horizontal {
		way = pt(2, 0)
	}
	end := high
	if negative {
		way, end = way.Times(-1), low
	}
	by := anchor{(1 - way.Unit().X) / 2, (1 - way.Unit().Y) / 2}
	// Past the low end lie the axis's own labels.
	if !negative || f.area.Holds(l.box(end.Add(way), by)) {
		f.writeOver(l, end.Add(way), by, ink)
	}
}

// bar fills a box with the colour of series i, and the hatching that tells it apart in greyscale.
func (s *sheet) bar(i int, in box) {
	if in.Width() == 0 || in.Height() == 0 {
		return
	}
	base := cycle(seriesInks, i)
	dark := mix(base, ink, 0.15)
	s.fill(in.Path(0), mix(white, base, cycle([]float64{0.7, 0.3}, i)))
	var hatching canvas.Path
	for _, slope := range cycle([][]float64{nil, {-1}, {1}, nil, {-1, 1}, {0}, {-1}, {1}, {0}, {-1, 1}}, i) {
		for y := in.Top - in.Width(); y < in.Bottom+in.Width(); y += 3.5 {
			from, to := 0.0, in.Width() // how far right the line is inside the box
			if slope != 0 {
				enter, leave := (in.Top-y)/slope, (in.Bottom-y)/slope
				from, to = max(from, min(enter, leave)), min(to, max(enter, leave))
			}
			if from < to && (slope != 0 || in.Top < y && y < in.Bottom) {
				hatching = hatching.Move(pt(in.Left+from, y+slope*from)).Line(pt(in.Left+to, y+slope*to))
			}
		}
	}
	s.Draw(hatching, stroke(dark, 0.35))
	s.Draw(in.Path(0), stroke(dark, 0.5))
}
