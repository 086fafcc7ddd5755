package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
)

const portGap = 3.4 // between the ends of arcs at one word

func (d Dependencies) about() about { return about{"dependencies", d.Title, d.Note, 0} }

func (d Dependencies) describe() string {
	if len(d.Bottom.Words) == 0 {
		return strings.Join(d.Top.Words, " ")
	}
	return Alignment{Source: d.Top.Words, Target: d.Bottom.Words}.describe()
}

func (t Sentence) check() error {
	if len(t.Tags) > 0 && len(t.Tags) != len(t.Words) {
		return fmt.Errorf("%d tags for %d words", len(t.Tags), len(t.Words))
	}
	for _, a := range t.Arcs {
		if a.Head < Root || a.Dependent < 0 || max(a.Head, a.Dependent) >= len(t.Words) || a.Head == a.Dependent {
			return fmt.Errorf("no arc can join word %d to word %d of %d, counting from 0", a.Head, a.Dependent, len(t.Words))
		}
	}
	return cmp.Or(checkLimit(len(t.Words), maxWords, "words"), checkLimit(len(t.Arcs), maxArcs, "arcs"))
}

func (d Dependencies) check() error {
	if len(d.Top.Words) == 0 {
		return errNoData
	}
	if err := d.Top.check(); err != nil {
		return fmt.Errorf("top sentence: %w", err)
	}
	if err := d.Bottom.check(); err != nil {
		return fmt.Errorf("bottom sentence: %w", err)
	}
	return checkLinks(grid{rows: len(d.Top.Words), columns: len(d.Bottom.Words)}, d.Links)
}

func (d Dependencies) draw(s *sheet, _ float64) error {
	if err := d.check(); err != nil {
		return err
	}
	top := placeSentence(s, d.Top)
	top.draw(s, pt(0, 0), -1)
	if len(d.Bottom.Words) == 0 {
		return nil
	}
	bottom := placeSentence(s, d.Bottom)
	shift, reach := average(top.x)-average(bottom.x), 0.0
	for _, link := range d.Links {
		reach = max(reach, math.Abs(top.x[link.Source]-bottom.x[link.Target]-shift))
	}
	gap := 16 + min(reach/5, 24)
	bottom.draw(s, pt(shift, gap), 1)
	for _, link := range d.Links {
		s.line(linkStyle, pt(top.x[link.Source], 1.5), pt(bottom.x[link.Target]+shift, gap-1.5))
	}
	return nil
}

type placedArc struct {
	Arc
	label       label
	first, last int // the words that it spans
	// ports are its ends' offsets from the middle of the first and the last word.
	ports  [2]float64
	height float64
}

type placedSentence struct {
	words, tags           []label
	wordHeight, tagHeight float64
	x                     []float64
	arcs                  []*placedArc // the shortest first, and those from the root last
}

func placeSentence(s *sheet, t Sentence) *placedSentence {
	p := &placedSentence{x: make([]float64, len(t.Words))}
	p.words, _, p.wordHeight = s.labels(t.Words, textSize)
	p.tags, _, p.tagHeight = s.labels(t.Tags, noteSize)
	for _, arc := range t.Arcs {
		a := &placedArc{Arc: arc, label: s.label(arc.Label, noteSize), first: arc.Dependent, last: arc.Dependent}
		if arc.Head != Root {
			a.first, a.last = min(arc.Head, arc.Dependent), max(arc.Head, arc.Dependent)
		}
		p.arcs = append(p.arcs, a)
	}
	slices.SortStableFunc(p.arcs, func(a, b *placedArc) int { return cmp.Compare(uint(a.last-a.first-1), uint(b.last-b.first-1)) })
	p.space(p.assignPorts())
	p.stack()
	return p
}

// assignPorts orders the ends at each word so that nested arcs do not cross,
// and returns how many each word has.
func (p *placedSentence) assignPorts() (counts []int) {
	leftward, rightward := make([][]*float64, len(p.words)), make([][]*float64, len(p.words))
	for _, a := range p.arcs {
		leftward[a.last] = append(leftward[a.last], &a.ports[1])
		if a.Head != Root {
			rightward[a.first] = append(rightward[a.first], &a.ports[0])
		}
	}
	for word := range p.words {
		slices.Reverse(rightward[word])
		ports := slices.Concat(leftward[word], rightward[word])
		for i, port := range ports {
			*port = (float64(i) - float64(len(ports)-1)/2) * portGap
		}
		counts = append(counts, len(ports))
	}
	return counts
}

// space sets the words apart far enough for them, and for every arc to hold its label.
func (p *placedSentence) space(ports []int) {
	width := func(i int) float64 {
		w := max(p.words[i].width, float64(ports[i])*portGap)
		if p.tags != nil {
			w = max(w, p.tags[i].width)
		}
		return w
	}
	for i := 1; i < len(p.x); i++ {
		p.x[i] = p.x[i-1] + (width(i-1)+width(i))/2 + 6
		for _, a := range p.arcs {
			if a.last == i && a.Head != Root {
				p.x[i] = max(p.x[i], p.x[a.first]+a.ports[0]-a.ports[1]+a.label.width+9)
			}
		}
	}
}

func (p *placedSentence) ends(a *placedArc) (left, right float64) {
	right = p.x[a.last] + a.ports[1]
	if a.Head == Root {
		return right - a.label.width/2 - 1, right + a.label.width/2 + 1
	}
	return p.x[a.first] + a.ports[0], right
}

// stack lifts each arc above the shorter ones that it overlaps.
func (p *placedSentence) stack() {
	step := 10.0
	for _, a := range p.arcs {
		step = max(step, a.label.height+2.5)
	}
	for i, a := range p.arcs {
		left, right := p.ends(a)
		a.height = 11
		if a.Head == Root {
			a.height += step
		}
		for _, b := range p.arcs[:i] {
			if l, r := p.ends(b); l < right+1 && left-1 < r {
				a.height = max(a.height, b.height+step)
			}
		}
	}
}

// draw writes the tags from origin on, then the words and the arcs, upward if way is −1.
func (p *placedSentence) draw(s *sheet, origin point, way float64) {
	at := func(x, away float64) point { return origin.Add(pt(x, way*away)) }
	for i, word := range p.words {
		if p.tags != nil {
			s.write(p.tags[i], at(p.x[i], p.tagHeight/2), centre, grey)
		}
		s.write(word, at(p.x[i], p.tagHeight+0.5+p.wordHeight/2), centre, ink)
	}
	base := p.tagHeight + p.wordHeight + 2
	for _, a := range p.arcs {
		style, top := a.Highlight.stroke(a.Dotted), base+a.height
		from, to := p.ends(a)
		var path canvas.Path
		if a.Head == Root {
			to = (from + to) / 2
			path = path.Move(at(to, top))
		} else {
			if a.Head > a.Dependent {
				from, to = to, from
			}
			const radius = 4
			turn := math.Copysign(radius, to-from)
			path = path.Move(at(from, base)).Line(at(from, top-radius)).Quad(at(from, top), at(from+turn, top)).
				Line(at(to-turn, top)).Quad(at(to, top), at(to, top-radius))
		}
		s.Draw(path.Line(arrowBase(at(to, top), at(to, base))), style)
		s.arrowhead(at(to, top), at(to, base), style.Stroke)
	}
	for _, a := range p.arcs {
		s.writeOver(a.label, at(p.labelPlace(a), base+a.height), centre, a.Highlight.text())
	}
}

// labelPlace is the middle of the arc's widest stretch that no other arc crosses.
func (p *placedSentence) labelPlace(a *placedArc) float64 {
	left, right := p.ends(a)
	cuts := []float64{left, right}
	for _, b := range p.arcs {
		l, r := p.ends(b)
		if b.Head == Root {
			l, r = (l+r)/2, (l+r)/2
		}
		for _, leg := range []float64{l, r} {
			if b.height > a.height && left < leg && leg < right {
				cuts = append(cuts, leg)
			}
		}
	}
	slices.Sort(cuts)
	place, widest := (left+right)/2, a.label.width+4
	for i, cut := range cuts[1:] {
		if cut-cuts[i] > widest {
			place, widest = (cut+cuts[i])/2, cut-cuts[i]
		}
	}
	return place
}
