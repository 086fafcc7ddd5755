package lpcfg

import (
	"cmp"
	"slices"

	"github.com/parasem/parasem/internal/vector"
)

// maxClasses is the size of a coarse cell. Each frequent phrase label is a
// class, and all the rare ones share the last.
const maxClasses = 32

// coarseRule is a rule between classes. Its index, and what it is filed under,
// depend on which children are tags: see coarseGrammar.
type coarseRule struct {
	index, swapped uint16 // row·classes + column, and column·classes + row
	weight         float32
}

// coarseGrammar is the plain PCFG that prunes the chart.
type coarseGrammar struct {
	classes     int
	class       []int32   // by phrase label
	weights     []float32 // by rule, p(rule | its parent's class)
	parentClass []uint8   // by rule
	roots       []float32 // by class

	overPhrases [][]coarseRule // by parent: left·classes + right
	// By the tag on the left, or on the right: sibling·classes + parent.
	overTag [2][][]coarseRule
}

func newCoarseGrammar(b *backbone) *coarseGrammar {
	classes := min(vector.Pad(max(b.phrases, 1)), maxClasses)
	g := &coarseGrammar{classes: classes, roots: make([]float32, classes), overPhrases: make([][]coarseRule, classes)}
	g.overTag = [2][][]coarseRule{make([][]coarseRule, len(b.labels)), make([][]coarseRule, len(b.labels))}
	counts := make([]float32, classes)
	for a, l := range b.labels[:b.phrases] {
		g.class = append(g.class, int32(min(a, classes-1)))
		counts[g.class[a]] += l.count
		g.roots[g.class[a]] += l.roots / b.trees
	}
	file := func(list *[]coarseRule, row, column int32, weight float32) {
		index := uint16(row*int32(classes) + column)
		at, found := slices.BinarySearchFunc(*list, index, func(r coarseRule, index uint16) int { return cmp.Compare(r.index, index) })
		if !found {
			*list = slices.Insert(*list, at, coarseRule{index: index, swapped: uint16(column*int32(classes) + row)})
		}
		(*list)[at].weight += weight
	}
	for _, r := range b.rules {
		parent := g.class[r.parent]
		weight := r.count / counts[parent]
		g.weights, g.parentClass = append(g.weights, weight), append(g.parentClass, uint8(parent))
		switch left, right := b.labels[r.left].isTag, b.labels[r.right].isTag; {
		case !left && !right:
			file(&g.overPhrases[parent], g.class[r.left], g.class[r.right], weight)
		case !right:
			file(&g.overTag[0][r.left], g.class[r.right], parent, weight)
		case !left:
			file(&g.overTag[1][r.right], g.class[r.left], parent, weight)
		}
	}
	return g
}

// coarseChart is the inside-outside algorithm of the coarse grammar, scaled as
// a pass is. Cells hold the spans of two words or more. Its memory is reused.
type coarseChart struct {
	*backbone
	*coarseGrammar
	words     [][]leaf
	in, out   []float32 // a row of classes for each cell
	exponents []int32
	doubts    []float32 // by cell
	beside    []float32 // for each word and side, a matrix from sibling to parent
	pairs     []float32 // of the children's classes, for one cell
	swapped   []float32 // its transpose
	scaled    []float32
	alive     []bool // by cell, whether any class is

	// By split, for one cell: the right child's row, its cell and the split's factor.
	siblings []float32
	splits   []int
	factors  []float32
}

// cell numbers the spans by falling start and then rising end. That puts
// children before parents, and a span's left children side by side.
func (c *coarseChart) cell(start, end int) int {
	later := len(c.words) - 1 - start
	return later*(later+1)/2 + end - start - 1
}

func (c *coarseChart) inRow(cell int) []float32  { return c.in[cell*c.classes:][:c.classes] }
func (c *coarseChart) outRow(cell int) []float32 { return c.out[cell*c.classes:][:c.classes] }

func (c *coarseChart) besideWord(word, side int) []float32 {
	size := c.classes * c.classes
	return c.beside[(2*word+side)*size:][:size]
}

// times returns a scaled copy of a row, which holds until the next call.
func (c *coarseChart) times(factor float32, row []float32) []float32 {
	clear(c.scaled)
	vector.AddScaled(c.scaled, factor, row)
	return c.scaled
}

func (c *coarseChart) matrix(values []float32, rows int) vector.Matrix {
	return vector.Matrix{Data: values, Rows: rows, Columns: c.classes, Stride: c.classes}
}

// lefts returns the rows of the left child at each split into two phrases.
func (c *coarseChart) lefts(values []float32, start, end int) vector.Matrix {
	return c.matrix(values[c.cell(start, start+2)*c.classes:], end-start-3)
}

// rights returns the inside rows that go with lefts, each times the factor that
// brings its split to the given exponent.
func (c *coarseChart) rights(start, end int, exponent int32) vector.Matrix {
	c.siblings, c.splits, c.factors = resized(c.siblings, (end-start-3)*c.classes), c.splits[:0], c.factors[:0]
	rights := c.matrix(c.siblings, end-start-3)
	for i := range rights.Rows {
		right := c.cell(start+2+i, end)
		factor := power(c.exponents[c.cell(start, start+2)+i] + c.exponents[right] - exponent)
		c.splits, c.factors = append(c.splits, right), append(c.factors, factor)
		if factor > 0 {
			vector.AddScaled(rights.Row(i), factor, c.inRow(right))
		}
	}
	return rights
}

// inside fills the chart. Unless doubt is nil, it passes over the spans that are too doubtful.
func (c *coarseChart) inside(words [][]leaf, doubt func(start, end int) float32) {
	n := len(words)
	c.words = words
	cells, square := n*(n+1)/2, c.classes*c.classes
	c.in, c.exponents = resized(c.in, cells*c.classes), resized(c.exponents, cells)
	c.doubts = resized(c.doubts, cells)
	c.beside, c.pairs, c.scaled = resized(c.beside, 2*n*square), reused(c.pairs, square), reused(c.scaled, c.classes)
	for i, leaves := range words {
		for side, byTag := range c.overTag {
			matrix := c.besideWord(i, side)
			for _, l := range leaves {
				for _, r := range byTag[l.label] {
					matrix[r.index] += l.weight * r.weight
				}
			}
		}
	}
	for start := n - 2; start >= 0; start-- {
		for end := start + 2; end <= n; end++ {
			cell := c.cell(start, end)
			if doubt != nil {
				c.doubts[cell] = doubt(start, end)
			}
			switch {
			case c.doubts[cell] > maxDoubt:
				c.exponents[cell] = impossible
			case end-start == 2:
				c.insideTwoWords(start)
			default:
				c.insideCell(start, end)
			}
		}
	}
}

func (c *coarseChart) insideTwoWords(start int) {
	cell := c.cell(start, start+2)
	row := c.inRow(cell)
	for _, left := range c.words[start] {
		for _, right := range c.words[start+1] {
			for r, end := c.rulesOver(left.label, right.label); r < end; r++ {
				row[c.parentClass[r]] += c.weights[r] * left.weight * right.weight
			}
		}
	}
	c.exponents[cell] = normalize(row, 0)
}

// insideCell sums the children's outer products over all splits first, so that
// the rules are applied once for a span.
func (c *coarseChart) insideCell(start, end int) {
	exponent := int32(impossible)
	for split := start + 1; split < end; split++ {
		exponent = max(exponent, c.exponents[c.cell(start, split)]+c.exponents[c.cell(split, end)])
	}
	cell := c.cell(start, end)
	if exponent < impossible/2 { // no split has both its children
		c.exponents[cell] = impossible
		return
	}
	row := c.inRow(cell)
	if end-start > 3 {
		clear(c.pairs)
		vector.AddTransposedProduct(c.matrix(c.pairs, c.classes), c.lefts(c.in, start, end), c.rights(start, end, exponent))
		for parent, rules := range c.overPhrases {
			var total float32
			for _, r := range rules {
				total += r.weight * c.pairs[r.index]
			}
			row[parent] = total
		}
	}
	for side, word := range [2]int{start, end - 1} {
		sibling := c.cell(start+1-side, end-side)
		vector.VecMat(row, c.times(power(c.exponents[sibling]-exponent), c.inRow(sibling)), c.besideWord(word, side))
	}
	c.exponents[cell] = normalize(row, exponent)
}

// outside reports whether the sentence has a parse. It sets the outside weight
// of a class to zero where its posterior is under floor.
func (c *coarseChart) outside(floor float32) bool {
	n := len(c.words)
	c.out, c.alive = resized(c.out, len(c.in)), resized(c.alive, len(c.exponents))
	top := c.cell(0, n)
	total := vector.Dot(c.inRow(top), c.roots)
	if total < 1e-35 {
		return false
	}
	vector.AddScaled(c.outRow(top), 1/total, c.roots)
	for start := range n {
		for end := n; end >= start+2; end-- {
			cell := c.cell(start, end)
			in, out := c.inRow(cell), c.outRow(cell)
			for class := range out {
				if in[class]*out[class] > floor {
					c.alive[cell] = true
				} else {
					out[class] = 0
				}
			}
			if c.alive[cell] && end-start > 2 {
				c.outsideCell(start, end)
			}
		}
	}
	return true
}

func (c *coarseChart) outsideCell(start, end int) {
	cell := c.cell(start, end)
	out, exponent := c.outRow(cell), c.exponents[cell]
	for side, word := range [2]int{start, end - 1} {
		sibling := c.cell(start+1-side, end-side)
		vector.MatVec(c.outRow(sibling), c.besideWord(word, side), c.times(power(c.exponents[sibling]-exponent), out))
	}
	if end-start == 3 {
		return
	}
	clear(c.pairs)
	c.swapped = resized(c.swapped, len(c.pairs))
	for parent, above := range out {
		if above != 0 {
			for _, r := range c.overPhrases[parent] {
				c.pairs[r.index] += above * r.weight
				c.swapped[r.swapped] += above * r.weight
			}
		}
	}
	rights := c.rights(start, end, exponent)
	vector.AddProduct(c.lefts(c.out, start, end), rights, c.matrix(c.swapped, c.classes))
	clear(rights.Data)
	vector.AddProduct(rights, c.lefts(c.in, start, end), c.matrix(c.pairs, c.classes))
	for i, right := range c.splits {
		if c.factors[i] > 0 {
			vector.AddScaled(c.outRow(right), c.factors[i], rights.Row(i))
		}
	}
}
