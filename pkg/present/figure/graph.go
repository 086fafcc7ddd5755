package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
	"github.com/parasem/parasem/pkg/present/figure/internal/layout"
)

const loopHeight = 12.0

func (g Graph) about() about { return about{"graph", g.Title, g.Note, 0} }

func (g Graph) describe() string {
	return fmt.Sprintf("%d vertices and %d edges", len(g.Vertices), len(g.Edges))
}

// turn maps the layout's (along, across) to the sheet's (x, y), and back.
func (g Graph) turn(p point) point {
	if g.TopDown {
		return pt(p.Y, p.X)
	}
	return p
}

// beside is the anchor of a label that lies above or to the left of its line.
func (g Graph) beside() anchor {
	if g.TopDown {
		return east
	}
	return south
}

// placedVertex keeps its sizes as (along, across).
type placedVertex struct {
	Vertex
	cell   layout.Cell
	label  label
	size   point
	corner float64
	loops  []Edge
}

func (v *placedVertex) centre() point { return pt(v.cell.Along, v.cell.Across) }

func (g Graph) place(s *sheet, vertex Vertex) *placedVertex {
	v := &placedVertex{Vertex: vertex, label: s.label(vertex.Label, textSize), size: pt(7, 7), corner: 7}
	if vertex.Label != "" {
		v.size = g.turn(pt(max(v.label.width+9, v.label.height+5), v.label.height+5))
	}
	switch v.Shape {
	case Box:
		v.corner = 0
	case Double:
		v.size, v.corner = v.size.Add(pt(3, 3)), v.corner+1.5
	case Bare:
		v.size = v.size.Sub(g.turn(pt(4, 2)))
	case Rounded:
	}
	v.corner = min(v.corner+0.3, v.size.X/2, v.size.Y/2)
	v.cell = layout.Cell{Length: v.size.X, Before: v.size.Y / 2, After: v.size.Y / 2}
	return v
}

func (g Graph) check() error {
	for i, e := range g.Edges {
		if min(e.From, e.To) < 0 || max(e.From, e.To) >= len(g.Vertices) {
			return fmt.Errorf("edge %d joins %d to %d, but there are %d vertices, counting from 0", i, e.From, e.To, len(g.Vertices))
		}
	}
	return cmp.Or(checkCount(len(g.Vertices), maxVertices, "vertices"), checkLimit(len(g.Edges), maxEdges, "edges"))
}

// graphLayout is all of a graph's geometry.
type graphLayout struct {
	vertices []*placedVertex
	arrows   []arrow
	ties     []point // on edges that are alternatives
	arcs     []curve // through the ties of each choice
}

func (g Graph) layOut(s *sheet) (l graphLayout, err error) {
	if err := g.check(); err != nil {
		return l, err
	}
	l.vertices = convert(g.Vertices, func(v Vertex) *placedVertex { return g.place(s, v) })
	var edges []Edge
	var routes []layout.Edge
	for _, e := range g.Edges {
		text := s.label(e.Label, smallSize)
		size := g.turn(pt(text.width, text.height))
		if v := l.vertices[e.From]; e.From == e.To {
			v.loops = append(v.loops, e)
			v.cell.Length, v.cell.Before = max(v.cell.Length, size.X), v.cell.Before+loopHeight+size.Y+2
			continue
		}
		edges = append(edges, e)
		routes = append(routes, layout.Edge{From: e.From, To: e.To, Label: &layout.Cell{Length: max(size.X, 4), Before: size.Y + 2}})
	}
	if err := layout.Layered(convert(l.vertices, func(v *placedVertex) *layout.Cell { return &v.cell }), routes, 8); err != nil {
		return l, err
	}
	for i, e := range edges {
		l.arrows = append(l.arrows, g.route(e, routes[i], l.vertices[e.From], l.vertices[e.To]))
	}
	for _, members := range choices(edges) {
		ties := convert(members, func(i int) point { return l.arrows[i].curve.tie() })
		if l.ties = append(l.ties, ties...); len(ties) > 1 {
			l.arcs = append(l.arcs, g.choice(ties, g.turn(l.vertices[edges[members[0]].From].centre())))
		}
	}
	for _, v := range l.vertices {
		l.arrows = append(l.arrows, g.loops(s, v)...)
	}
	return l, nil
}

// choices returns the indices of the edges of each choice.
func choices(edges []Edge) (groups [][]int) {
	places := map[[2]int]int{}
	for i, e := range edges {
		if key := [2]int{e.From, e.Choice}; e.Choice != 0 {
			if _, seen := places[key]; !seen {
				places[key], groups = len(groups), append(groups, nil)
			}
			groups[places[key]] = append(groups[places[key]], i)
		}
	}
	return groups
}

func (g Graph) draw(s *sheet, _ float64) error {
	l, err := g.layOut(s)
	if err != nil {
		return err
	}
	for _, a := range l.arrows {
		style, end := a.Highlight.stroke(a.Dotted), &a.curve[len(a.curve)-1]
		tip := end[3]
		end[3] = arrowBase(end[2], tip)
		s.Draw(a.curve.path(), style)
		s.arrowhead(end[2], tip, style.Stroke)
		s.write(s.label(a.Label, smallSize), a.labelAt, g.beside(), a.Highlight.text())
	}
	for _, tie := range l.ties {
		s.fill(canvas.Around(tie, 2.2, 2.2).Path(2), ink)
	}
	for _, arc := range l.arcs {
		s.Draw(arc.path(), stroke(ink, 0.6))
	}
	for _, v := range l.vertices {
		g.drawVertex(s, v)
	}
	return nil
}

func (g Graph) drawVertex(s *sheet, v *placedVertex) {
	size, text := g.turn(v.size), ink
	outline := canvas.Around(g.turn(v.centre()), size.X, size.Y)
	if v.Shape != Bare {
		s.Draw(outline.Path(v.corner), v.Highlight.outline(v.Dotted))
	}
	if v.Shape == Double {
		s.Draw(outline.Grow(-1.5).Path(v.corner-1.5), v.Highlight.outline(v.Dotted))
	}
	if v.Shape == Bare || !v.Highlight.strong() {
		text = v.Highlight.text()
	}
	s.write(v.label, outline.Centre(), centre, text)
}

// port returns where an edge toward a point leaves the vertex's outline.
func (v *placedVertex) port(toward point) point {
	clamp := func(p, limit point) point {
		return pt(max(-limit.X, min(limit.X, p.X)), max(-limit.Y, min(limit.Y, p.Y)))
	}
	half, outside := v.size.Times(0.5), toward.Sub(v.centre())
	short := min(half.X, half.Y)
	// Aiming from the near end of a long box keeps the edge off its neighbours.
	inside := clamp(pt(outside.X, outside.Y/3), half.Sub(pt(short, short)))
	for range 20 {
		middle := inside.Toward(outside, 0.5)
		if middle.Sub(clamp(middle, half.Sub(pt(v.corner, v.corner)))).Length() <= v.corner {
			inside = middle
		} else {
			outside = middle
		}
	}
	return v.centre().Add(inside)
}

// maxLean is how far to each side of its place an edge may be while it crosses a layer.
const maxLean = 3.0

// crossing is the straight stretch of an edge within one layer.
type crossing struct{ enter, leave point }

// crossings lets an edge lean where it is on its way across, so that it does not wiggle.
func crossings(route []*layout.Cell) []crossing {
	way := math.Copysign(1, route[1].Along-route[0].Along)
	var all []crossing
	for i, c := range route[1 : len(route)-1] {
		slope := func(n *layout.Cell) float64 { return (n.Across - c.Across) / (n.Along - c.Along) * way }
		half := pt(way*c.Depth/2, 0)
		if before, after := slope(route[i]), slope(route[i+2]); before*after > 0 {
			half.Y = max(-maxLean, min(maxLean, c.Depth*before*after/(before+after)))
		}
		middle := pt(c.Along, c.Across)
		all = append(all, crossing{middle.Sub(half), middle.Add(half)})
	}
	return all
}

// onward continues the line from behind through a point, as far as a place along.
func onward(behind, through point, along float64) point {
	if behind.X == through.X {
		return pt(along, through.Y)
	}
	return behind.Toward(through, (along-behind.X)/(through.X-behind.X))
}

// stub returns the curve from a vertex to the near end of a crossing, as the four points of a cubic.
func (v *placedVertex) stub(near, far point) [4]point {
	side := v.cell.Along + math.Copysign(v.cell.Depth/2, near.X-v.cell.Along)
	bend := onward(far, near, side+(near.X-side)*0.5)
	if spare := (v.cell.Depth - v.size.X) / 2; spare > 6 {
		// Longer vertices share the layer, so the edge gets past them before it turns.
		gate := pt(side, v.cell.Across+max(-4, min(4, (near.Y-v.cell.Across)/3)))
		return [4]point{v.port(gate), gate, onward(far, near, side), near}
	}
	start := v.port(bend)
	return quadratic(start, bend, near)
}

// curve is cubics, each joined to the next by a straight line.
type curve [][4]point

func (g Graph) cubic(a, b, c, d point) [4]point {
	return [4]point{g.turn(a), g.turn(b), g.turn(c), g.turn(d)}
}

// quadratic returns the cubic that equals a quadratic curve.
func quadratic(from, control, to point) [4]point {
	return [4]point{from, from.Toward(control, 2.0/3), to.Toward(control, 2.0/3), to}
}

func (c curve) path() canvas.Path {
	path := canvas.Path{}.Move(c[0][0])
	for i, piece := range c {
		if i > 0 {
			path = path.Line(piece[0])
		}
		path = path.Cubic(piece[1], piece[2], piece[3])
	}
	return path
}

// tie is a point near an edge's start, for tying it to its alternatives: the first cubic's middle.
func (c curve) tie() point {
	return c[0][0].Add(c[0][3]).Add(c[0][1].Add(c[0][2]).Times(3)).Times(1.0 / 8)
}

// arrow is an edge's line and the place of its label, on the sheet.
type arrow struct {
	Edge
	curve   curve
	labelAt point
}

func (g Graph) route(e Edge, way layout.Edge, from, to *placedVertex) arrow {
	route := crossings(way.Route)
	first, last := route[0], route[len(route)-1]
	out, in := from.stub(first.enter, first.leave), to.stub(last.leave, last.enter)
	line := curve{g.cubic(out[0], out[1], out[2], out[3])}
	for i, c := range route[1:] {
		before := route[i]
		middle := (before.leave.X + c.enter.X) / 2
		line = append(line, g.cubic(before.leave, onward(before.enter, before.leave, middle), onward(c.leave, c.enter, middle), c.enter))
	}
	cell := way.Label
	at := route[slices.Index(way.Route, cell)-1]
	lean := math.Abs(at.leave.Y-cell.Across) * cell.Length / max(cell.Depth, 1)
	return arrow{e, append(line, g.cubic(in[3], in[2], in[1], in[0])), g.turn(pt(cell.Along, cell.Across-lean-1.2))}
}

// loops nests a vertex's loops, each with its label beyond it.
func (g Graph) loops(s *sheet, v *placedVertex) (arrows []arrow) {
	reach, spread := v.size.Y/2, 9.0
	for _, e := range v.loops {
		l := s.label(e.Label, smallSize)
		size := g.turn(pt(l.width, l.height))
		reach += loopHeight
		apex := v.centre().Sub(pt(0, reach))
		left, right := apex.Sub(pt(spread, 0)), apex.Add(pt(spread, 0))
		line := curve{quadratic(g.turn(v.port(left)), g.turn(left), g.turn(apex)), quadratic(g.turn(apex), g.turn(right), g.turn(v.port(right)))}
		arrows = append(arrows, arrow{e, line, g.turn(apex.Sub(pt(0, 1.5)))})
		reach, spread = reach+size.Y+2-loopHeight/2, spread+size.X/2+8
	}
	return arrows
}

// choice joins points on alternative edges by an arc that bows away from their vertex.
func (g Graph) choice(ties []point, vertex point) (arc curve) {
	slices.SortStableFunc(ties, func(p, q point) int { return cmp.Compare(g.turn(p).Y, g.turn(q).Y) })
	for i, tie := range ties[1:] {
		middle := ties[i].Toward(tie, 0.5)
		bow := middle.Sub(vertex).Unit().Times(min(tie.Sub(middle).Length()/2, 6))
		arc = append(arc, quadratic(ties[i], middle.Add(bow), tie))
	}
	return arc
}
