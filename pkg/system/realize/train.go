package realize

import (
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/semgraph"
	"github.com/parasem/parasem/pkg/system/dlf"
)

// Example is a sentence with its graph, whose nodes know their words.
type Example struct {
	Words []string
	Graph *semgraph.Graph
}

// Options are the settings of [Train]. The zero value is a good default.
type Options struct {
	Seed     uint64
	Threads  int           `json:"-"`
	Progress progress.Func `json:"-"`
}

// lesson is a node whose units are in a known order.
type lesson struct {
	*layout
	gold *hypothesis
}

const (
	folds      = 3
	maxWeights = 150_000
)

// Train learns a realizer. The perceptron learns from held-out scores of the
// other two models, which are then trained on everything.
func Train(ctx context.Context, examples []Example, options Options) (*Model, error) {
	if len(examples) < folds {
		return nil, fmt.Errorf("training needs at least %d sentences", folds)
	}
	m := &Model{options: Options{Seed: options.Seed}, ranker: new(linear.Weights), classes: map[string]string{}}
	var err error
	if m.language, err = trainLanguage(ctx, examples); err != nil {
		return nil, err
	}
	parts := make([][]lesson, folds)
	fold := func(i int) int { return i * folds / len(examples) }
	for i, e := range examples {
		lessons, err := m.lessons(e)
		if err != nil {
			return nil, fmt.Errorf("sentence %d: %w", i+1, err)
		}
		parts[fold(i)] = append(parts[fold(i)], lessons...)
	}
	err = parallel.For(ctx, options.Threads, folds+1, func(_, k int) error {
		if k == folds {
			m.precedence = trainPrecedence(slices.Concat(parts...), options.Seed).Compact(linear.Compaction{MaxWeights: maxWeights, WeightBits: 8, KeyBits: 32})
			return nil
		}
		var others []Example
		for i, e := range examples {
			if fold(i) != k {
				others = append(others, e)
			}
		}
		language, err := trainLanguage(ctx, others)
		heldOut := &Model{language: language, precedence: trainPrecedence(slices.Concat(slices.Concat(parts[:k]...), slices.Concat(parts[k+1:]...)), options.Seed)}
		for _, l := range parts[k] {
			if err == nil && l.Model != heldOut {
				l.switchTo(heldOut)
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	options.Progress.Report("training the realizer", 1, 2)
	m.ranker, err = trainRanker(ctx, slices.Concat(parts...), options.Seed)
	options.Progress.Report("training the realizer", 2, 2)
	return m, err
}

func (c *chart) switchTo(m *Model) {
	c.Model = m
	clear(c.trigrams)
	for i := comma; int(i) < len(c.tokens); i++ {
		c.tokens[i].id = m.language.ID(fold(c.tokens[i].spelling))
	}
}

func trainLanguage(ctx context.Context, examples []Example) (*ngram.Model, error) {
	sentences := make([][]string, len(examples))
	for i, e := range examples {
		for _, word := range e.Words {
			sentences[i] = append(sentences[i], fold(word))
		}
	}
	return ngram.Train(ctx, sentences, ngram.Options{MinCount: 2})
}

// lessons finds the order of the units at each node of an example.
func (m *Model) lessons(e Example) ([]lesson, error) {
	form, err := dlf.FromGraph(e.Graph)
	if err != nil {
		return nil, err
	}
	places, taken := map[string]int{}, make([]bool, len(e.Words))
	for _, node := range e.Graph.Nodes {
		if node.Word < 0 || node.Word >= len(e.Words) {
			return nil, fmt.Errorf("the node %q has no word in the sentence", node.Pred)
		}
		places[node.ID], taken[node.Word], m.classes[node.Pred] = node.Word, true, node.Features[semgraph.Class]
	}
	var lessons []lesson
	c, where := m.newChart(SearchOptions{}), map[*phrase]int{}
	var say func(node *dlf.Term) []*phrase
	say = func(node *dlf.Term) []*phrase {
		l := c.layOut(variants(node)[0], say)
		if l == nil {
			return nil
		}
		place, order := places[node.Name], make([]int, len(l.units))
		positions := make([]int, len(l.units))
		for i, u := range l.units {
			position, isNode := where[u.phrases[0]]
			if order[i] = i; u.role == headRole {
				position = place
			} else if !isNode {
				position = c.locate(u, e.Words, taken, place, u.slot > l.head)
			}
			positions[i] = position
		}
		slices.SortStableFunc(order, func(a, b int) int { return positions[a] - positions[b] })
		gold := l.follow(order)
		if gold == nil {
			return nil
		}
		if len(l.slots) > 0 {
			lessons = append(lessons, lesson{l, gold})
		}
		p := l.phrase(gold)
		where[p] = place
		return []*phrase{p}
	}
	for _, root := range form.Roots {
		say(root)
	}
	return lessons, nil
}

// locate returns the position of a function word: the nearest on its side of
// the head that no other node has claimed.
func (c *chart) locate(u unit, words []string, taken []bool, head int, follows bool) int {
	step := -1
	if follows {
		step = 1
	}
	for i := head + step; i >= 0 && i < len(words); i += step {
		if !taken[i] && slices.ContainsFunc(u.phrases, func(p *phrase) bool { return c.tokens[p.first[0]].key == linear.Hash(fold(words[i])) }) {
			taken[i] = true
			return i
		}
	}
	return head
}

// follow returns the hypothesis that has the units in the given order.
func (l *layout) follow(order []int) *hypothesis {
	h := &hypothesis{agreement: l.agreement}
	for _, u := range l.units {
		if u.agrees && len(u.phrases) == 1 {
			h.agreement &= u.phrases[0].agreement
		}
	}
	for _, i := range order {
		at := slices.IndexFunc(l.units[i].phrases, func(p *phrase) bool { return !l.units[i].agrees || p.agreement&h.agreement != 0 })
		if at < 0 {
			return nil
		}
		next, _, _ := l.place(h, i, l.units[i].phrases[at])
		h = &next
	}
	return h
}

func shuffled(lessons []lesson, random *rand.Rand) []lesson {
	random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
	return lessons
}

// trainPrecedence fits a logistic model of which of two units comes first.
func trainPrecedence(lessons []lesson, seed uint64) *linear.Weights {
	const epochs, sure = 2, 0.005
	trainer, random := linear.NewAdaGrad(nil, linear.AdaGradOptions{Rate: 0.15, Damping: 0.3}), rand.New(rand.NewPCG(seed, 1))
	var gradient linear.Vector
	for range epochs {
		for _, l := range shuffled(lessons, random) {
			for later := l.gold; later.previous != nil; later = later.previous {
				for earlier := later.previous; earlier.previous != nil; earlier = earlier.previous {
					a, b := &l.units[earlier.unit].look, &l.units[later.unit].look
					right, wrong := precedenceKeys(a, b, l.setting), precedenceKeys(b, a, l.setting)
					if doubt := 1 / (1 + math.Exp(trainer.Weights().Sum(right[:])-trainer.Weights().Sum(wrong[:]))); doubt > sure {
						gradient = gradient[:0]
						gradient.AddKeys(right[:], -doubt)
						gradient.AddKeys(wrong[:], doubt)
						trainer.Step(gradient)
					}
				}
			}
		}
	}
	return trainer.Weights()
}

// trainRanker runs the averaged perceptron on the order at each node. The weight
// of precedence stays at 1, which fixes the scale of scores.
func trainRanker(ctx context.Context, lessons []lesson, seed uint64) (*linear.Weights, error) {
	const rate, languageRate = 0.1, 0.002
	var perceptron linear.Perceptron
	perceptron.Add(precedenceKey, 1)
	perceptron.Add(languageKey, 0.4)
	for _, l := range shuffled(lessons, rand.New(rand.NewPCG(seed, 2))) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		l.ranker, l.beam = perceptron.Weights(), 4
		if best := l.search(); len(best) > 0 && best[0].hash != l.gold.hash {
			change := l.vector(l.gold)
			change.AddScaled(l.vector(best[0]), -1)
			for _, feature := range change {
				switch feature.Key {
				case precedenceKey:
				case languageKey:
					perceptron.Add(feature.Key, languageRate*feature.Value)
				default:
					perceptron.Add(feature.Key, rate*feature.Value)
				}
			}
		}
		perceptron.Tick()
	}
	return perceptron.Average().Compact(linear.Compaction{MinWeight: 0.01, WeightBits: 12, KeyBits: 32}), nil
}

const kind, version = "realize", 1

// Save writes the model.
func (m *Model) Save(out io.Writer) error {
	w := model.NewWriter(kind, version)
	w.SetSettings(m.options)
	e := w.Section("realizer")
	m.precedence.Encode(e)
	m.ranker.Encode(e)
	preds := slices.Sorted(maps.Keys(m.classes))
	e.Strings(preds)
	for _, pred := range preds {
		e.String(m.classes[pred])
	}
	e.Nested(m.language.Save)
	return w.Save(out)
}

// Load reads what [Model.Save] wrote.
func Load(in io.Reader) (*Model, error) {
	r, err := model.Read(in, kind, version)
	if err != nil {
		return nil, err
	}
	d := r.Section("realizer")
	m := &Model{precedence: linear.DecodeWeights(d), ranker: linear.DecodeWeights(d), classes: map[string]string{}}
	r.DecodeSettings(&m.options)
	for _, pred := range d.Strings() {
		m.classes[pred] = d.String()
	}
	if m.language = model.Nested(d, ngram.Load); r.Err() != nil {
		return nil, r.Err()
	}
	return m, nil
}
