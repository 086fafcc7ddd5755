package parasempre

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Explain implements [qa.Explainer].
func (a *Answerer) Explain(ctx context.Context, question kb.Question, n int) (e qa.Explanation, err error) {
	err = a.consider(ctx, question, func(s *scorer, candidates []*canonical.Candidate) error {
		e.Words, e.Considered = s.Words, len(candidates)
		var best int
		if e.Result, best, err = a.decide(ctx, s, candidates); err != nil || e.Form == nil {
			return err
		}
		order, probabilities := s.orderAfter(best), s.probabilities(nil)
		// Mean vectors are much alike, so the vector-space model gives every candidate
		// a large score. Only what a candidate has beyond the others explains anything.
		usual := 0.0
		for _, entry := range s.pool.entries {
			usual += s.visitVectors(s.pool.parts[entry.words:entry.phrases], 0) / float64(len(candidates))
		}
		for _, i := range order[:max(0, min(n, len(order)))] {
			reading := s.read(candidates[i], i, usual)
			reading.Probability = probabilities[i]
			e.Readings = append(e.Readings, reading)
		}
		return nil
	})
	return e, err
}

func (s *scorer) read(c *canonical.Candidate, i int, usualVectorScore float64) qa.Reading {
	r := qa.Reading{Utterance: c.Utterance(), DCS: logic.Format(c.DCS(), logic.SExpr), Score: s.scores[i] - usualVectorScore}
	if set := c.Denotation(); set != nil {
		r.Answer = set.Answer()
	}
	var features linear.Vector
	s.origins, s.pairs, s.positions = map[key]origin{}, nil, s.positions[:0]
	defer func() { s.origins = nil }()
	mean := s.gather(append(make([]float64, i), 1), 0, &features)
	for j, w := range c.Words {
		r.Words = append(r.Words, w.Text)
		for at := 0; j < len(s.positions) && at < s.positions[j].end-s.positions[j].start; at++ {
			r.Associations = append(r.Associations, bitext.Link{Source: s.positions[j].start + at, Target: j})
		}
	}
	if len(mean) > 0 {
		r.Features = append(r.Features, qa.Feature{Name: "vector-space model", Score: float64(vector.Dot(s.projected, mean)) - usualVectorScore})
	}
	names := s.names(s.pool.entries[i])
	features.Merge()
	for _, f := range features {
		if score, o := f.Value*s.weights.Get(f.Key), s.origins[f.Key]; score != 0 {
			r.Features = append(r.Features, qa.Feature{Name: fmt.Sprintf(templateFormats[o.template], names[o.a], names[o.b]), Score: score})
		}
	}
	slices.SortStableFunc(r.Features, func(a, b qa.Feature) int { return compareDescending(math.Abs(a.Score), math.Abs(b.Score)) })
	return r
}

// names returns the text of every key that an entry's features may hold.
func (s *scorer) names(e entry) map[key]string {
	names := map[key]string{}
	for _, part := range s.pool.parts[e.words:e.end] {
		u := s.pool.units[part]
		if names[u.key] = u.String(); u.kind < operatorUnit {
			names[u.tags().key] = u.tags().text
		}
	}
	for _, p := range s.phrases {
		names[p.key], names[p.tags.key] = p.text, p.tags.text
	}
	for _, known := range slices.Concat(fixedSymbols, s.bigrams, s.opening, s.pairs) {
		names[known.key] = known.text
	}
	return names
}
