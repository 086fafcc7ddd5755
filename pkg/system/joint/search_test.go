package joint

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/system/depparse"
)

func randomArcs(random *rand.Rand, words int, projective bool) depparse.Arcs {
	arcs := depparse.Arcs{Sentence: conllu.New(make([]string, words)...), Scores: depparse.NewScores(words), Projective: projective, Labels: []string{"a", "b"}}
	lead := depparse.NewScores(words) // of the first label over the second
	for i, row := range arcs.Scores {
		for head := range row {
			row[head], lead[i][head] = 2*random.NormFloat64(), random.NormFloat64()
		}
	}
	arcs.LabelScores = func(dst []float32, i, head int) {
		dst[0], dst[1] = float32(min(lead[i][head], 0)), float32(min(-lead[i][head], 0))
	}
	return arcs
}

func randomPartner(random *rand.Rand, sentence depparse.Arcs, hard bool) Partner[depparse.Arcs] {
	words := len(sentence.Scores)
	p := Partner[depparse.Arcs]{Analysis: randomArcs(random, 2+random.IntN(2), sentence.Projective), Terms: Uniform(Forbidding)}
	for target, source := range random.Perm(words + 1)[:len(p.Analysis.Scores)] {
		if source < words {
			p.Links = append(p.Links, bitext.Link{Source: source, Target: target})
		}
	}
	if !hard {
		table := make([]Terms, words*(words+1))
		for i := range table {
			table[i] = Terms{2 * random.Float64(), random.Float64(), random.NormFloat64(), random.NormFloat64()}
		}
		p.Terms = func(word, head int) Terms { return table[word*(words+1)+head] }
	}
	return p
}

// worth is what a paraphrase's tree adds to the objective, by the formula in the
// package's comment.
func worth(y, z depparse.Tree, p Partner[depparse.Arcs]) float64 {
	sum := z.Score
	for _, word := range p.Links {
		for _, head := range append(slices.Clone(p.Links), bitext.Link{Source: -1, Target: -1}) {
			if head == word {
				continue
			}
			terms := p.Terms(word.Source, head.Source+1)
			inY, inZ := num.One[float64](y.Heads[word.Source] == head.Source+1), num.One[float64](z.Heads[word.Target] == head.Target+1)
			sum += terms.Own*inY + terms.Other*inZ - terms.Arc*math.Abs(inY-inZ)
			for _, label := range p.Analysis.Labels {
				sum -= terms.Label * math.Abs(inY*num.One[float64](y.Labels[word.Source] == label)-inZ*num.One[float64](z.Labels[word.Target] == label))
			}
		}
	}
	return sum
}

func everyTree(arcs depparse.Arcs) depparse.List {
	return depparse.List{Sentence: arcs.Sentence, Trees: arcs.KBest(math.MaxInt16)}
}

func TestSearchesEqualBruteForce(t *testing.T) {
	const trials = 160
	random, certified := rand.New(rand.NewPCG(1, 2)), 0
	for trial := range trials {
		sentence := randomArcs(random, 3, trial%2 == 0)
		own := everyTree(sentence)
		var partners []Partner[depparse.Arcs]
		var lists []Partner[depparse.List]
		for range 1 + trial/2%2 {
			p := randomPartner(random, sentence, trial/4%2 == 0)
			partners, lists = append(partners, p), append(lists, Partner[depparse.List]{everyTree(p.Analysis), p.Links, p.Terms})
		}
		best := math.Inf(-1)
		for _, y := range own.Trees {
			sum := y.Score
			for i, p := range partners {
				top := math.Inf(-1)
				for _, z := range lists[i].Analysis.Trees {
					top = max(top, worth(y, z, p))
				}
				sum += top
			}
			best = max(best, sum)
		}

		solution, err := Decompose(sentence, partners, 300)
		pairing, pairErr := FindPairs(own, lists)
		if err != nil || pairErr != nil {
			t.Fatal(err, pairErr)
		}
		decomposed, paired := solution.Trees[0].Score, own.Trees[pairing.Ranks[0]].Score
		for i, p := range partners {
			decomposed += worth(solution.Trees[0], solution.Trees[i+1], p)
			paired += worth(own.Trees[pairing.Ranks[0]], lists[i].Analysis.Trees[pairing.Ranks[i+1]], p)
		}
		if math.Abs(paired-best) > 1e-5 || solution.Certified && math.Abs(decomposed-best) > 1e-5 {
			t.Errorf("trial %d: pair-finding gives %g and decomposition %g, want %g", trial, paired, decomposed, best)
		}
		if slices.ContainsFunc(solution.Steps, func(s Step) bool { return s.Dual < best-1e-5 || s.Objective > best+1e-5 }) {
			t.Errorf("trial %d: the dual and the objective do not enclose the optimum", trial)
		}
		certified += num.One[int](solution.Certified)
	}
	if certified < trials*8/10 {
		t.Errorf("only %d of %d solutions are certified", certified, trials)
	}
}

func TestBadLinksAreRefused(t *testing.T) {
	arcs := randomArcs(rand.New(rand.NewPCG(1, 1)), 3, true)
	for _, links := range []bitext.Links{{{Source: 3}}, {{Target: -1}}, {{Source: 0}, {Source: 1}}} {
		if _, err := Decompose(arcs, []Partner[depparse.Arcs]{{arcs, links, Uniform(1)}}, 1); err == nil {
			t.Errorf("the links %v pass", links)
		}
	}
}

func TestLossGradientEqualsFiniteDifferences(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	fill := func(values []float64) []float64 {
		for i := range values {
			values[i] = 0.3 * random.NormFloat64()
		}
		return values
	}
	var choices []choice
	for gold := range 3 {
		options := []option{{logOwn: -1, logOther: -0.5}, {logOwn: -2, logOther: -3}, {logOwn: -0.7, logOther: -1}}
		for i := range 2 {
			fill(options[i].likeness[:])
			fill(options[i].own[:])
			fill(options[i].other[:])
		}
		choices = append(choices, choice{options, gold, 2})
	}
	x, got := fill(make([]float64, parameters)), make([]float64, parameters)
	loss(choices, x, got)
	want := fd.Gradient(nil, func(x []float64) float64 { return loss(choices, x, make([]float64, parameters)) }, x, &fd.Settings{Formula: fd.Central})
	if !floats.EqualApprox(got, want, 1e-5) {
		t.Errorf("the gradient is %.4f, want %.4f", got, want)
	}
}
