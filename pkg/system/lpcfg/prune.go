package lpcfg

import (
	"math"
	"slices"
)

// maxEdges bounds the memory of one sentence. Real ones of 400 words need a
// tenth of it.
const maxEdges = 1 << 20

// pruner turns a coarse chart into the graph of its likely edges.
type pruner struct {
	coarseChart
	graph     graph
	firstItem []int32   // by cell, and the end of the last
	weight    []float32 // by item, its coarse inside weight
	found     [][]edge  // by parent, for one cell
	parents   []int32   // those with something found
}

// prune keeps the edges whose coarse posterior is above threshold, once the
// inside pass has run. It reports whether a complete parse is among them.
func (p *pruner) prune(threshold float32) bool {
	n := len(p.words)
	p.graph.reset()
	if n > 1 && !p.outside(threshold) {
		return false
	}
	p.firstItem, p.weight = append(p.firstItem[:0], 0), p.weight[:0]
	p.found = reused(p.found, p.phrases)
	for start, leaves := range slices.Backward(p.words) {
		for _, l := range leaves {
			p.graph.addItem(l, int32(start), int32(start+1))
			p.weight = append(p.weight, l.weight)
		}
		p.firstItem = append(p.firstItem, int32(len(p.weight)))
		for end := start + 2; end <= n; end++ {
			if p.alive[p.cell(start, end)] {
				p.addCell(start, end, threshold)
			}
			p.firstItem = append(p.firstItem, int32(len(p.weight)))
			if p.overflowed() {
				return false
			}
		}
	}
	return int(p.firstItem[p.cell(0, n)]) < len(p.weight) && p.graph.keep(p.labels, func(int32) bool { return true })
}

// overflowed reports whether the last pruning gave up at maxEdges.
func (p *pruner) overflowed() bool { return len(p.graph.edges) > maxEdges }

func (p *pruner) find(e edge) {
	parent := p.rules[e.rule].parent
	if len(p.found[parent]) == 0 {
		p.parents = append(p.parents, parent)
	}
	p.found[parent] = append(p.found[parent], e)
}

func (p *pruner) addCell(start, end int, threshold float32) {
	cell := p.cell(start, end)
	out := p.outRow(cell)
	threshold *= float32(math.Exp(doubtRate * float64(p.doubts[cell])))
	var bound float32
	for _, above := range out {
		if above > bound {
			bound = above
		}
	}
	p.parents = p.parents[:0]
	for split := start + 1; split < end; split++ {
		leftCell, rightCell := p.cell(start, split), p.cell(split, end)
		firstRight, endRight := p.firstItem[rightCell], p.firstItem[rightCell+1]
		if firstRight == endRight {
			continue
		}
		factor := power(p.exponents[leftCell] + p.exponents[rightCell] - p.exponents[cell])
		for left := p.firstItem[leftCell]; left < p.firstItem[leftCell+1]; left++ {
			weight, byRight := factor*p.weight[left], p.ruleRanges(p.graph.items[left].label)
			for right := firstRight; right < endRight; right++ {
				rules, below := byRight[p.graph.items[right].label], weight*p.weight[right]
				if rules.end == 0 || below*bound <= threshold {
					continue
				}
				for r := rules.first; r < rules.end; r++ {
					if below*p.weights[r]*out[p.parentClass[r]] > threshold {
						p.find(edge{r, left, right})
					}
				}
			}
		}
	}
	for _, parent := range p.parents {
		p.graph.edges = append(p.graph.edges, p.found[parent]...)
		p.graph.addItem(leaf{label: parent}, int32(start), int32(end))
		p.weight, p.found[parent] = append(p.weight, p.inRow(cell)[p.class[parent]]), p.found[parent][:0]
	}
}
