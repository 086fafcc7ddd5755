package graphparser

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/semgraph"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Match is a triple (p, u, g), with its denotation.
type Match struct {
	Paraphrase           string // or the question, if Original
	Original             bool
	Ungrounded, Grounded *semgraph.Graph
	DCS                  string    // the grounded graph in λ-DCS
	Entities             []kb.Node // that it starts from
	Answer               kb.Answer // nil if it is too large to list
	Score                float64
}

// Analysis is an answer beside the oracle graphs for a question's true answer.
type Analysis struct {
	qa.Result
	Best         Match   // if there is a form
	Unaided      Match   // the best of the question's own words, if they have one
	Oracle       float64 // the best F1 of any triple, out of 1
	OracleGraphs int     // triples that have it, unless it is 0
	BestOracle   Match   // the one of them with the highest score
	Links        int     // entities of the base that the question may mention
}

// Analyze answers a question, and finds its oracle graphs in the same search.
func (a *Answerer) Analyze(ctx context.Context, question kb.Question) (analysis Analysis, err error) {
	err = a.consider(ctx, question, func(s *search) error {
		analysis, err = a.analyze(ctx, s, question.Answer)
		return err
	})
	return analysis, err
}

func (a *Answerer) analyze(ctx context.Context, s *search, answer kb.Answer) (analysis Analysis, err error) {
	best := func(groundings []grounding) Match {
		if len(groundings) == 0 {
			return Match{}
		}
		return s.match(slices.MinFunc(groundings, func(a, b grounding) int { return descending(a.score, b.score) }))
	}
	candidates := s.candidates()
	if analysis.Result, err = a.decide(ctx, s, candidates); len(candidates) > 0 {
		analysis.Best = s.match(candidates[0].grounding)
	}
	var graphs []grounding
	analysis.Oracle, graphs = s.oracle(answer)
	analysis.OracleGraphs, analysis.BestOracle, analysis.Links = len(graphs), best(graphs), len(s.Links)
	if analysis.Unaided = analysis.Best; !analysis.Best.Original {
		analysis.Unaided = best(slices.DeleteFunc(s.found, func(g grounding) bool { return s.readings[g.reading].wording.rank > 0 }))
	}
	return analysis, err
}

func (s *search) match(g grounding) Match {
	r, dcs := &s.readings[g.reading], g.form.DCS()
	graph := r.parse.graphs[0]
	if r.chained {
		graph = r.parse.graphs[1]
	}
	m := Match{
		Paraphrase: r.wording.Text, Original: r.wording.rank == 0, Score: g.score,
		Ungrounded: named(graph, r.wording.words, r.mentions), DCS: logic.Format(dcs, logic.SExpr),
	}
	names := map[string]string{}
	for _, w := range s.explorer.Finish(g.form.Candidate).Words {
		if w.Link != nil {
			m.Entities, names[w.Link.Term.String()] = append(m.Entities, w.Link.Node), w.Text
		}
	}
	if m.Grounded = grounded(dcs, names); g.denotation() != nil {
		m.Answer = g.denotation().Answer()
	}
	return m
}

// grounded draws a λ-DCS form as a graph whose root is the answer. A relation's
// edge points away from the root, and starts with ! where the relation points back.
func grounded(dcs *logic.Term, names map[string]string) *semgraph.Graph {
	c := conversion{out: new(semgraph.Graph)}
	add := func(parent int, role, kind, pred string) int { return c.add(parent, role, kind, pred, semgraph.NoWord) }
	var say func(at int, z *logic.Term)
	say = func(at int, z *logic.Term) {
		switch {
		case z.Kind == logic.Or:
			say(at, z.Args[0]) // the others are its declared reverse, or its namesakes
		case z.Kind == logic.And:
			for _, arg := range z.Args {
				say(at, arg)
			}
		case z.Kind == logic.Not:
			say(add(add(at, "", Operator, Not), "", Entity, "x"), z.Args[0])
		case z.Name == "entity" && len(z.Args) == 1:
			say(at, z.Args[0])
		case len(z.Args) == 0 || names[z.String()] != "":
			n := &c.out.Nodes[at]
			if n.Pred = names[z.String()]; n.Pred == "" {
				n.Pred = z.String()
			}
			c.mark(at, Name, n.Pred)
		case z.Name == "class":
			add(at, "", Type, z.Args[0].Name)
		case z.Name == "count" || len(z.Args) > 1:
			label := strings.ToUpper(z.Name)
			if len(z.Args) > 1 {
				label += " " + z.Args[1].Name
			}
			add(at, "", Operator, label)
			say(at, z.Args[0])
		default:
			say(add(at, z.Name, Entity, "x"), z.Args[0])
		}
	}
	root := add(-1, "", Entity, "x")
	add(root, "", Operator, Target)
	say(root, dcs)
	for i := range c.out.Nodes {
		c.mark(i, NodeKind, c.out.Nodes[i].Features[NodeKind]) // so that the caller may write to its features
	}
	return c.out
}

// Explain implements [qa.Explainer]. A reading's utterance is the wording that was parsed.
func (a *Answerer) Explain(ctx context.Context, question kb.Question, n int) (e qa.Explanation, err error) {
	err = a.consider(ctx, question, func(s *search) error {
		e, err = a.explain(ctx, s, n)
		return err
	})
	return e, err
}

func (a *Answerer) explain(ctx context.Context, s *search, n int) (e qa.Explanation, err error) {
	candidates := s.candidates()
	e.Result, err = a.decide(ctx, s, candidates)
	e.Words, e.Considered = s.Words, len(candidates)
	for _, c := range candidates[:max(0, min(n, len(candidates)))] {
		r := qa.Reading{
			Words: s.readings[c.reading].wording.words, DCS: logic.Format(c.form.DCS(), logic.SExpr),
			Score: c.score, Probability: c.probability, Features: s.features(c.step, a.model.weights),
		}
		if r.Utterance = strings.Join(r.Words, " ") + " ⇒ " + s.explorer.Finish(c.form.Candidate).Utterance(); c.denotation() != nil {
			r.Answer = c.denotation().Answer()
		}
		e.Readings = append(e.Readings, r)
	}
	return e, err
}

func (s *search) features(last int32, weights *linear.Weights) (features []qa.Feature) {
	places := map[linear.Key]int{}
	s.eachPair(s.steps, last, func(c *cue, op *operator) {
		for i, f := range c.appendFeatures(nil, op) {
			score := f.Value * weights.Get(f.Key)
			if score == 0 {
				continue
			}
			at, found := places[f.Key]
			if !found {
				at, places[f.Key], features = len(features), len(features), append(features, qa.Feature{Name: c.featureName(op, i, f.Key)})
			}
			features[at].Score += score
		}
	})
	slices.SortStableFunc(features, func(a, b qa.Feature) int { return descending(math.Abs(a.Score), math.Abs(b.Score)) })
	return features
}
