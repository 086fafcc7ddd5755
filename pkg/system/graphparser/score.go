package graphparser

import (
	"math"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
)

// step is a decision, made after up to two earlier ones. Steps refer to each other
// by position, or -1.
type step struct{ site, operator, left, right int32 }

// scorer remembers the scores of one question's decisions under fixed weights.
type scorer struct {
	*tables
	weights       *linear.Weights
	byCue, bySite [][]float32 // then by operator; NaN until needed
	features      linear.Vector
}

func (s *scorer) start(t *tables, weights *linear.Weights) {
	s.tables, s.weights = t, weights
	for _, rows := range [][][]float32{s.byCue, s.bySite} {
		for i := range rows {
			rows[i] = rows[i][:0]
		}
	}
}

func (s *scorer) cell(rows *[][]float32, row, op int32) *float32 {
	for len(*rows) <= int(row) {
		*rows = append(*rows, nil)
	}
	cells := (*rows)[row]
	if known := len(cells); known <= int(op) {
		cells = slices.Grow(cells, len(s.operators)-known)[:len(s.operators)]
		for i := known; i < len(cells); i++ {
			cells[i] = float32(math.NaN())
		}
		(*rows)[row] = cells
	}
	return &cells[op]
}

func (s *scorer) score(site, op int32) float64 {
	total := s.cell(&s.bySite, site, op)
	if !math.IsNaN(float64(*total)) {
		return float64(*total)
	}
	*total = 0
	for _, c := range s.sites[site] {
		own := s.cell(&s.byCue, c, op)
		if math.IsNaN(float64(*own)) {
			s.features = s.cues[c].appendFeatures(s.features[:0], s.operators[op])
			*own = float32(s.weights.Dot(s.features))
		}
		*total += *own
	}
	return float64(*total)
}

// eachPair passes on each cue and operator of a step and of all that led to it.
func (t *tables) eachPair(steps []step, at int32, use func(*cue, *operator)) {
	for ; at >= 0; at = steps[at].left {
		s := steps[at]
		for _, c := range t.sites[s.site] {
			use(&t.cues[c], t.operators[s.operator])
		}
		t.eachPair(steps, s.right, use)
	}
}
