package joint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/structure/conllu"
)

// GoldPair is a sentence with its gold tree, and a paraphrase, which needs none.
type GoldPair struct {
	Gold, Paraphrase conllu.Sentence
	Weight           float64 // 0 means 1
}

// TrainAgreement fits the weights to pairs that the parser was not trained on,
// with predicted tags. It treats each linked word on its own, and maximizes the
// probability of its gold head, summed over the heads of its partner.
func TrainAgreement(ctx context.Context, pairs []GoldPair, parser ArcParser, aligner Aligner) (*Agreement, error) {
	var choices []choice
	for i, pair := range pairs {
		found, err := choicesOf(pair, Parser{Arcs: parser, Aligner: aligner})
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return nil, fmt.Errorf("pair %d: %w", i+1, err)
		}
		choices = append(choices, found...)
	}
	if len(choices) == 0 {
		return nil, errors.New("no pair is related, so there is no link to learn from")
	}
	var at, gradient []float64
	var value float64
	evaluate := func(x []float64) { // the optimizer asks for the two in turn
		if !slices.Equal(x, at) {
			at, gradient = slices.Clone(x), make([]float64, len(x))
			value = loss(choices, x, gradient)
		}
	}
	result, err := optimize.Minimize(optimize.Problem{
		Func:   func(x []float64) float64 { evaluate(x); return value },
		Grad:   func(dst, x []float64) { evaluate(x); copy(dst, gradient) },
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}, make([]float64, parameters), &optimize.Settings{MajorIterations: 60, GradientThreshold: 1e-2}, &optimize.LBFGS{})
	if err != nil {
		return nil, err
	}
	return agreementOf(result.X), nil
}

// The optimizer's vector holds Penalty, Gain and the logarithm of Scale.
const (
	gainAt     = len(Likeness{})
	scaleAt    = gainAt + len(Contrast{})
	parameters = scaleAt + 1
)

func agreementOf(x []float64) *Agreement {
	return &Agreement{Likeness(x), Contrast(x[gainAt:]), math.Exp(x[scaleAt])}
}

// choice is a linked word's choice of a head. The last option stands for all
// heads that are unlinked or unlikely, and has no features.
type choice struct {
	options []option
	gold    int
	weight  float64
}

type option struct {
	arcFeatures
	logOwn, logOther float64 // the log probabilities of the arc and its counterpart
}

func choicesOf(pair GoldPair, p Parser) (choices []choice, err error) {
	if err := conllu.CheckTrees([]conllu.Sentence{pair.Gold}); err != nil {
		return nil, err
	}
	own, others, err := analyse(p, pair.Gold.Untagged(), []conllu.Sentence{pair.Paraphrase.Untagged()}, p.arcs)
	if err != nil || len(others) == 0 {
		return nil, err
	}
	other := others[0]
	c, err := newComparison(own.Alone, other.Alone, other.Links)
	if err != nil {
		return nil, err
	}
	ownHeads, otherHeads := own.analysis.HeadProbabilities(), other.analysis.HeadProbabilities()
	for _, link := range other.Links {
		choice := newChoice(c, link.Source+1, ownHeads[link.Source], otherHeads[link.Target], pair.Gold.Words[link.Source].Head)
		choice.weight = cmp.Or(pair.Weight, 1)
		choices = append(choices, choice)
	}
	return choices, nil
}

// newChoice uses up the two rows of probabilities.
func newChoice(c comparison, word int, own, other []float64, gold int) (ch choice) {
	const likeliest = 6
	var heads []int
	for head, partner := range c.own.partner {
		if partner != unlinked && head != word {
			heads = append(heads, head)
		}
	}
	likelihood := func(head int) float64 { return own[head] + other[c.own.partner[head]] }
	slices.SortStableFunc(heads, func(a, b int) int { return cmp.Compare(likelihood(b), likelihood(a)) })
	heads = heads[:min(len(heads), likeliest)]
	log := func(p float64) float64 { return math.Log(p + 1e-12) }
	for _, head := range heads {
		partner := c.own.partner[head]
		ch.options = append(ch.options, option{c.features(word, head), log(own[head]), log(other[partner])})
		own[head], other[partner] = 0, 0
	}
	ch.options = append(ch.options, option{logOwn: log(slices.Max(own)), logOther: log(slices.Max(other))})
	if ch.gold = slices.Index(heads, gold); ch.gold < 0 {
		ch.gold = len(heads)
	}
	return ch
}

// loss returns the penalized negative log likelihood, and adds its gradient.
//
// With p and q the two sides' weights of each option, and r its log odds of
// agreement, the options (i, j) weigh p[i]·q[j], times exp(r[i]) if i = j.
func loss(choices []choice, x, gradient []float64) float64 {
	const l2 = 10
	a, total := agreementOf(x), l2/2*floats.Dot(x, x)
	floats.AddScaled(gradient, l2, x)
	var p, q, boost, slope []float64
	for _, ch := range choices {
		p, q, boost, slope = p[:0], q[:0], boost[:0], slope[:0]
		for i := range ch.options {
			o, odds := &ch.options[i], 0.0
			if i < len(ch.options)-1 {
				odds = math.Exp(floats.Dot(a.Penalty[:], o.likeness[:]))
			}
			root := math.Sqrt(1 + odds) // exp(r/2), as r is a softplus
			p = append(p, math.Exp(a.Scale*o.logOwn+floats.Dot(a.Gain[:], o.own[:]))/root)
			q = append(q, math.Exp(a.Scale*o.logOther+floats.Dot(a.Gain[:], o.other[:]))/root)
			boost, slope = append(boost, odds*q[i]), append(slope, odds/(1+odds))
		}
		sumP, sumQ := floats.Sum(p), floats.Sum(q)
		all, gold := sumP*sumQ+floats.Dot(p, boost), sumQ+boost[ch.gold]
		total += ch.weight * math.Log(all/(p[ch.gold]*gold))
		for i := range ch.options {
			// How much more often each thing happens at large than with the gold head.
			o, isGold := &ch.options[i], num.One[float64](i == ch.gold)
			own := p[i]*(sumQ+boost[i])/all - isGold
			other := (q[i]*sumP+p[i]*boost[i])/all - (q[i]+isGold*boost[i])/gold
			both := (q[i] + boost[i]) * (p[i]/all - isGold/gold)
			floats.AddScaled(gradient[:gainAt], ch.weight*slope[i]*(both-(own+other)/2), o.likeness[:])
			floats.AddScaled(gradient[gainAt:scaleAt], ch.weight*own, o.own[:])
			floats.AddScaled(gradient[gainAt:scaleAt], ch.weight*other, o.other[:])
			gradient[scaleAt] += ch.weight * a.Scale * (own*o.logOwn + other*o.logOther)
		}
	}
	return total
}
