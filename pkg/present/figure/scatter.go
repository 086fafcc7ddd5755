package figure

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
)

func (c Scatter) about() about { return about{"scatter plot", c.Title, c.Note, 1} }

func (c Scatter) describe() string {
	return fmt.Sprintf("%s for %d points", against(c.X, c.Y), len(c.Points))
}

func (c Scatter) draw(s *sheet, width float64) error {
	x, y := &scale{Axis: c.X, name: "x"}, &scale{Axis: c.Y, name: "y"}
	groups := map[string]int{}
	for i, p := range c.Points {
		err := cmp.Or(x.add(p.X), y.add(p.Y))
		if math.IsNaN(p.X) || math.IsNaN(p.Y) {
			err = errors.New("it is not a number")
		}
		if err != nil {
			return fmt.Errorf("point %d (%g, %g): %w", i+1, p.X, p.Y, err)
		}
		if _, seen := groups[p.Group]; !seen {
			group := len(groups)
			groups[p.Group] = group
			s.addLegend(p.Group, "point"+strconv.Itoa(group), 3*markerRadius, func(s *sheet, in box) {
				s.marker(group, in.Centre(), markerRadius)
			})
		}
		if p.Label != "" {
			x.headroom, y.headroom = 0.04, 0.04
		}
	}
	if err := cmp.Or(checkCount(len(c.Points), maxValues, "points"), checkLimit(len(groups), maxNames, "groups"), x.settle(), y.settle()); err != nil {
		return err
	}
	f := s.frame(x, y, width, 1.15*chartHeight(width))
	radius := markerRadius
	if len(c.Points) > 300 {
		radius = 1.1
	}
	shown := slices.DeleteFunc(slices.Clone(c.Points), func(p Point) bool { return !x.shows(p.X) || !y.shows(p.Y) })
	// A marker that would lie on a like one adds only bytes.
	drawn := map[[3]int]bool{}
	var taken []box
	for _, p := range shown {
		at := f.at(p.X, p.Y)
		if spot := [3]int{int(at.X * 2), int(at.Y * 2), groups[p.Group]}; !drawn[spot] {
			drawn[spot] = true
			f.marker(groups[p.Group], at, radius)
			taken = append(taken, canvas.Around(at, 2.4*radius, 2.4*radius))
		}
	}
	f.labelPoints(shown, taken)
	return nil
}

// labelPoints puts each label in the nearest free place, with a leader if that is far.
func (f *frame) labelPoints(points []Point, taken []box) {
	const patience = 50 // after so many find no place, the plot is full
	left := 0
	for _, p := range points {
		if p.Label == "" {
			continue
		}
		if left >= patience {
			left++
			continue
		}
		l, at := f.wrapped(p.Label, noteSize, f.area.Width()/2), f.at(p.X, p.Y)
		spot, by, found := f.freePlace(l, at, taken)
		if !found {
			left++
			continue
		}
		if away := spot.Sub(at); away.Length() > 6 {
			f.line(stroke(lightGrey, 0.4), at.Add(away.Unit().Times(3)), spot)
			taken = append(taken, leader(at, spot)...)
		}
		f.write(l, spot, by, ink)
		taken = append(taken, l.box(spot, by).Grow(0.5))
	}
	if left > 0 {
		f.remark = fmt.Sprintf("No room for %d of the labels.", left)
	}
}

func (f *frame) freePlace(l label, at point, taken []box) (spot point, by anchor, found bool) {
	hit := func(b box) bool { return slices.ContainsFunc(taken, b.Overlaps) }
	for distance := 4.0; distance < 50; distance += 6 {
		for _, way := range []point{pt(1, 0), pt(-1, 0), pt(0, -1), pt(0, 1), pt(1, -1), pt(1, 1), pt(-1, -1), pt(-1, 1)} {
			spot, by = at.Add(way.Unit().Times(distance)), anchor{(1 - way.X) / 2, (1 - way.Y) / 2}
			if b := l.box(spot, by); f.area.Holds(b.Grow(1)) && !hit(b) && !slices.ContainsFunc(leader(at, spot), hit) {
				return spot, by, true
			}
		}
	}
	return spot, by, false
}

// leader returns small boxes along the line from a marker to its label.
func leader(from, to point) (boxes []box) {
	length := to.Sub(from).Length()
	for d := 6.0; d < length; d += 2 {
		boxes = append(boxes, canvas.Around(from.Toward(to, d/length), 1, 1))
	}
	return boxes
}
