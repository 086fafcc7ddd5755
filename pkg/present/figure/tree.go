package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
	"github.com/parasem/parasem/pkg/present/figure/internal/layout"
)

func (t Tree) about() about { return about{"tree", t.Title, t.Note, 0} }

func (t Tree) describe() string { return t.Root.bracketed() }

func (n *Node) bracketed() string {
	if len(n.Children) == 0 {
		return n.Label
	}
	return "(" + n.Label + " " + strings.Join(convert(n.Children, (*Node).bracketed), " ") + ")"
}

// placedNode is a node with its labels and its place.
type placedNode struct {
	*Node
	room        layout.Node
	parent      *placedNode
	label, edge label
	tint        Highlight
	// It is joined to its parent at level, and written at row. They differ for a levelled leaf.
	level, row int
	// channel is kept free from the node down to the words, so that its links cross no label.
	channel *layout.Node
}

type treeLayout struct {
	Tree
	nodes []*placedNode // parents first
	depth int
}

// measure checks the tree, and shapes its labels.
func (t Tree) measure(s *sheet) (*treeLayout, error) {
	if t.Root == nil {
		return nil, errNoData
	}
	if err := checkLimit(len(t.Words), maxWords, "words"); err != nil {
		return nil, err
	}
	l := &treeLayout{Tree: t}
	_, err := l.add(s, t.Root, nil)
	return l, err
}

func (t Tree) draw(s *sheet, _ float64) error {
	l, err := t.measure(s)
	if err != nil {
		return err
	}
	l.reserve()
	layout.Tidy(&l.nodes[0].room, 7)
	rows := l.rows()
	l.drawWords(s, rows)
	for _, n := range l.nodes[1:] {
		style := n.parent.tint.stroke(false)
		style.Dashes = n.parent.tint.look().dashes
		path := canvas.Lines(n.parent.foot(rows), pt(n.room.X, rows[n.level].top))
		if top := n.box(rows).Top - n.edge.height; top > rows[n.level].top+0.01 {
			path = path.Line(pt(n.room.X, top))
		}
		s.Draw(path, style)
	}
	for _, n := range l.nodes {
		in, text := n.box(rows), n.tint.text()
		if n.Highlight.strong() {
			s.Draw(in.Path(n.Highlight.look().corner), n.Highlight.outline(false))
		} else if n.Highlight != Plain {
			text = n.Highlight.text()
		}
		s.write(n.label, in.Centre(), centre, text)
		s.write(n.edge, pt(n.room.X, in.Top), south, grey)
	}
	return nil
}

// add takes in a subtree, and returns the words that it links to.
func (l *treeLayout) add(s *sheet, node *Node, parent *placedNode) (words []int, err error) {
	if node == nil {
		return nil, fmt.Errorf("node %q has a nil child", parent.Label)
	}
	n := &placedNode{Node: node, parent: parent, tint: node.Subtree}
	if parent != nil {
		n.level, n.tint = parent.level+1, cmp.Or(n.tint, parent.tint)
		parent.room.Children = append(parent.room.Children, &n.room)
	}
	if l.nodes, l.depth = append(l.nodes, n), max(l.depth, n.level); len(l.nodes) > maxNodes || n.level >= maxDepth {
		return nil, fmt.Errorf("it has over %d nodes or %d levels", maxNodes, maxDepth)
	}
	for _, word := range node.Links {
		if word < 0 || word >= len(l.Words) {
			return nil, fmt.Errorf("node %q links to word %d of %d, counting from 0", node.Label, word, len(l.Words))
		}
	}
	n.label, n.edge = s.label(node.Label, textSize), s.label(node.Edge, noteSize)
	before := 0 // the children whose words come before the node's own
	for i, child := range node.Children {
		under, err := l.add(s, child, n)
		if err != nil {
			return nil, err
		}
		if len(under) > 0 && len(node.Links) > 0 && average(under) < average(node.Links) {
			before = i + 1
		}
		words = append(words, under...)
	}
	if len(node.Links) > 0 {
		n.channel = &n.room
		if len(node.Children) > 0 {
			n.channel = &layout.Node{Aside: true}
			n.room.Children = slices.Insert(n.room.Children, before, n.channel)
		}
	}
	return append(words, node.Links...), nil
}

func average[T int | float64](values []T) float64 {
	var sum T
	for _, v := range values {
		sum += v
	}
	return float64(sum) / float64(len(values))
}

func (n *placedNode) size() point {
	if n.Highlight.strong() {
		return pt(max(n.label.width+6, 12), n.label.height+3.5)
	}
	return pt(n.label.width, n.label.height+2)
}

// reserve tells the layout the room that each node and channel needs at each level.
func (l *treeLayout) reserve() {
	for _, n := range l.nodes {
		n.row, n.room.Widths = n.level, []float64{0}
		if leaf := len(n.Children) == 0; leaf && (l.LevelLeaves || n.channel != nil) {
			n.room.Widths = make([]float64, l.depth-n.level+1)
			if l.LevelLeaves {
				n.row = l.depth
			}
		} else if n.channel != nil {
			n.channel.Widths = make([]float64, l.depth-n.level)
		}
		n.room.Widths[n.row-n.level] = max(n.size().X, n.edge.width)
	}
}

// treeRow is the band in which a level's labels lie, with those of edges on top.
type treeRow struct{ top, middle, bottom float64 }

// rows leaves more room above a level whose edges reach far to the side.
func (l *treeLayout) rows() []treeRow {
	heights, edges, reach := make([]float64, l.depth+1), make([]float64, l.depth+1), make([]float64, l.depth+1)
	for _, n := range l.nodes {
		heights[n.row], edges[n.row] = max(heights[n.row], n.size().Y), max(edges[n.row], n.edge.height)
		for _, child := range n.room.Children {
			reach[n.level+1] = max(reach[n.level+1], math.Abs(child.X-n.room.X))
		}
	}
	rows, y := make([]treeRow, l.depth+1), 0.0
	for i := range rows {
		y += 8 + min(reach[i]/7, 16)
		rows[i] = treeRow{y, y + edges[i] + heights[i]/2, y + edges[i] + heights[i]}
		y = rows[i].bottom
	}
	return rows
}

func (n *placedNode) box(rows []treeRow) box {
	return canvas.Around(pt(n.room.X, rows[n.row].middle), n.size().X, n.size().Y)
}

func (n *placedNode) foot(rows []treeRow) point { return pt(n.room.X, n.box(rows).Bottom) }

// drawWords writes the sentence, each word as near under its nodes as the order allows.
func (l *treeLayout) drawWords(s *sheet, rows []treeRow) {
	words, _, height := s.labels(l.Words, textSize)
	pulls := make([][]float64, len(words))
	for _, n := range l.nodes {
		for _, word := range n.Links {
			pulls[word] = append(pulls[word], n.channel.X)
		}
	}
	wanted, gaps := make([]float64, len(words)), make([]float64, len(words))
	firstLinked := slices.IndexFunc(pulls, func(p []float64) bool { return p != nil })
	for i, word := range words {
		if i > 0 {
			gaps[i] = (words[i-1].width+word.width)/2 + 6
		}
		switch {
		case pulls[i] != nil:
			wanted[i] = average(pulls[i])
		case i < firstLinked:
			wanted[i] = average(pulls[firstLinked]) - 20*float64(firstLinked-i)
		case firstLinked >= 0:
			wanted[i] = wanted[i-1] + gaps[i]
		}
	}
	places, reach := layout.Spread(wanted, gaps), 0.0
	for i, xs := range pulls {
		for _, x := range xs {
			reach = max(reach, math.Abs(x-places[i]))
		}
	}
	bottom := rows[l.depth].bottom
	top := bottom + 14 + min(reach/4, 26)
	for i, word := range words {
		s.write(word, pt(places[i], top+1+height/2), centre, ink)
	}
	for _, n := range l.nodes {
		if n.channel == nil {
			continue
		}
		style, x, middle := linkStyle, n.channel.X, (bottom+top)/2
		if n.tint != Plain {
			style.Stroke = n.tint.look().colour
		}
		path := canvas.Path{}.Move(n.foot(rows))
		if len(n.Children) > 0 {
			below := rows[n.level+1]
			path = path.Quad(pt(x, below.top-4), pt(x, below.top+2))
		}
		path = path.Line(pt(x, bottom))
		for i, word := range n.Links {
			if i > 0 {
				path = path.Move(pt(x, bottom))
			}
			path = path.Cubic(pt(x, middle), pt(places[word], middle), pt(places[word], top))
		}
		s.Draw(path, style)
	}
}
