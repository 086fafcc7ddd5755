package figure

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
)

// frame is a pair of drawn axes, and the area between them.
type frame struct {
	*sheet
	x, y    *scale
	area    box
	clipper draw.Canvas
}

// chartHeight suits a chart of the given width, without its axes' labels.
func chartHeight(width float64) float64 { return min(0.3*width+62, 175) }

// frame draws the axes of settled scales, their labels and a light grid.
func (s *sheet) frame(x, y *scale, width, height float64) *frame {
	yLabel := s.wrapped(y.Label, textSize, height-10)
	left := 0.0
	if yLabel.height > 0 {
		left = yLabel.height + 3
	}
	if !x.categorical {
		// Names of settings, unlike numbers, can take more lines.
		slot := (width - 60) / float64(len(x.Ticks))
		x.Ticks = convert(x.Ticks, func(t Tick) Tick {
			return Tick{t.Value, s.wrapped(s.folded(t.Label, smallSize, slot).String(), smallSize, width/3).String()}
		})
	}
	_, _, tallest := s.labels(convert(x.Ticks, func(t Tick) string { return t.Label }), smallSize)
	width, height = width-1, height+max(tallest-9, 0) // room for the last stroke, and for ticks of several lines
	p := plot.New()
	p.BackgroundColor = nil
	adapter := &plotAdapter{sheet: s}
	adapter.style(&p.X, x)
	adapter.style(&p.Y, y)
	region := draw.Canvas{Canvas: adapter, Rectangle: vg.Rectangle{Min: toVG(pt(left, height)), Max: toVG(pt(width, 0))}}

	yTicks := y.ticks(height-20, func(text string) float64 { return s.label(text, smallSize).height + 6 })
	p.Y.Tick.Marker, p.X.Tick.Marker = plot.ConstantTicks(yTicks), plot.ConstantTicks(nil)
	// The axis shrinks to keep its last label on the page, and then may hold fewer.
	var xTicks []plot.Tick
	for assumed := math.Inf(1); float64(p.DataCanvas(region).Size().X) < assumed; {
		assumed = float64(p.DataCanvas(region).Size().X) - 2
		xTicks = x.ticks(assumed, func(text string) float64 { return s.label(text, smallSize).width + 5 })
		p.X.Tick.Marker = plot.ConstantTicks(xTicks)
	}

	f := &frame{sheet: s, x: x, y: y, clipper: p.DataCanvas(region)}
	f.area = canvas.Spanning(fromVG(f.clipper.Min), fromVG(f.clipper.Max))
	for _, tick := range yTicks {
		if !tick.IsMinor() && !y.categorical {
			f.line(stroke(gridGrey, 0.4), f.at(x.low, tick.Value), f.at(x.high, tick.Value))
		}
	}
	for _, tick := range xTicks {
		if !tick.IsMinor() && y.categorical {
			f.line(stroke(gridGrey, 0.4), f.at(tick.Value, y.low), f.at(tick.Value, y.high))
		}
	}
	p.Draw(region)
	middle := f.area.Centre()
	s.writeTurned(yLabel, pt(0, middle.Y), north, ink, true)
	s.write(s.wrapped(x.Label, textSize, 2*min(middle.X, width-middle.X)), pt(middle.X, height+3), north, ink)
	return f
}

func (f *frame) at(x, y float64) point {
	return pt(f.area.Left+f.x.share(x)*f.area.Width(), f.area.Bottom-f.y.share(y)*f.area.Height())
}

// clippedLine returns the parts of a line that lie in the area.
func (f *frame) clippedLine(points []point) (path canvas.Path) {
	for _, piece := range f.clipper.ClipLinesXY(convert(points, toVG)) {
		path = append(path, canvas.Lines(convert(piece, fromVG)...)...)
	}
	return path
}

func (f *frame) clippedPolygon(points []point) canvas.Path {
	return canvas.Lines(convert(f.clipper.ClipPolygonXY(convert(points, toVG)), fromVG)...).Close()
}

func addReferences(values *scale, references []Reference) error {
	if err := checkLimit(len(references), maxNames, "references"); err != nil {
		return err
	}
	for _, r := range references {
		if err := values.add(r.Value); err != nil {
			return fmt.Errorf("reference %q: %w", r.Name, err)
		}
	}
	return nil
}

// references draws each as a thin level across the scale of values.
func (f *frame) references(references []Reference, values *scale) {
	dashes := [][]float64{{3, 2}, {0.8, 1.4}, {7, 2, 1, 2}, nil, {10, 3}}
	for i, r := range references {
		if !values.shows(r.Value) {
			continue
		}
		style := canvas.Style{Stroke: grey, Width: 0.7, Dashes: cycle(dashes, i)}
		if values == f.y {
			f.line(style, f.at(f.x.low, r.Value), f.at(f.x.high, r.Value))
		} else {
			f.line(style, f.at(r.Value, f.y.low), f.at(r.Value, f.y.high))
		}
		f.addLegend(r.Name, "reference"+strconv.Itoa(i), sampleWidth, func(s *sheet, in box) { s.sampleLine(in, style) })
	}
}

func (s *sheet) sampleLine(in box, style canvas.Style) {
	s.line(style, pt(in.Left, in.Centre().Y), pt(in.Right, in.Centre().Y))
}

func convert[From, To any](from []From, by func(From) To) []To {
	to := make([]To, len(from))
	for i, v := range from {
		to[i] = by(v)
	}
	return to
}

// gonum/plot's y points up.
func toVG(p point) vg.Point   { return vg.Point{X: vg.Length(p.X), Y: vg.Length(-p.Y)} }
func fromVG(p vg.Point) point { return pt(float64(p.X), float64(-p.Y)) }

// plotAdapter lets gonum/plot draw axes on a sheet, as both its canvas and its
// handler of text. Axes only stroke lines and write ticks' labels, so the rest
// of the two interfaces is left nil.
type plotAdapter struct {
	vg.Canvas
	text.Handler
	sheet *sheet
}

func (a *plotAdapter) style(axis *plot.Axis, of *scale) {
	axis.Min, axis.Max, axis.Scale = of.low, of.high, of.normalizer()
	axis.Padding, axis.Tick.Length, axis.Tick.Label.Handler = 0, 3, a
	axis.Label.TextStyle.Handler = a // it measures the space beside the ticks
	if of.categorical {
		axis.Tick.Length = 0
	}
}

func (*plotAdapter) SetLineWidth(vg.Length)             {}
func (*plotAdapter) SetLineDash([]vg.Length, vg.Length) {}
func (*plotAdapter) SetColor(color.Color)               {}
func (*plotAdapter) Extents(font.Font) font.Extents     { return font.Extents{} }
func (*plotAdapter) Lines(s string) []string            { return []string{s} }

func (a *plotAdapter) Stroke(path vg.Path) {
	a.sheet.line(stroke(ink, 0.5), convert(path, func(c vg.PathComp) point { return fromVG(c.Pos) })...)
}

// tickPadding lies above a label on the x axis, and so under one on the y axis too.
const tickPadding = 2

func (a *plotAdapter) Box(s string, _ font.Font) (width, height, depth vg.Length) {
	l := a.sheet.label(s, smallSize)
	return vg.Length(l.width), vg.Length(math.Ceil(l.height) + tickPadding), 0
}

func (a *plotAdapter) Draw(_ vg.Canvas, s string, style text.Style, at vg.Point) {
	by := anchor{-float64(style.XAlign), 1 + float64(style.YAlign)}
	a.sheet.write(a.sheet.label(s, smallSize), fromVG(at).Add(pt(0, tickPadding*(1-2*by.y))), by, ink)
}
