package linear

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"github.com/parasem/parasem/pkg/structure/model"
)

const keyRange = 21 // anyVector's keys are below this

func dense(v Vector) []float64 {
	values := make([]float64, keyRange)
	for _, f := range v {
		values[f.Key] += f.Value
	}
	return values
}

func checkWeights(t *rapid.T, got *Weights, want []float64) {
	t.Helper()
	for key, weight := range want {
		if !near(got.Get(Key(key)), weight) {
			t.Fatalf("weight %d is %g, want %g", key, got.Get(Key(key)), weight)
		}
	}
}

func TestPerceptronEqualsTheNaiveAverage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p Perceptron
		weights, mean, steps := dense(nil), dense(nil), rapid.IntRange(1, 30).Draw(t, "steps")
		for range steps {
			gold, guess := anyVector.Draw(t, "gold"), anyVector.Draw(t, "guess")
			p.Update(gold, 1)
			p.Update(guess, -1)
			p.Tick()
			floats.Add(weights, floats.SubTo(dense(nil), dense(gold), dense(guess)))
			floats.AddScaled(mean, 1/float64(steps), weights)
		}
		checkWeights(t, p.Weights(), weights)
		checkWeights(t, p.Average(), mean)
	})
}

func TestMulticlassPerceptronEqualsTheNaiveAverage(t *testing.T) {
	const classes = 5
	anyKeys := rapid.SliceOfN(rapid.Uint64Range(0, keyRange-1), 0, 40)
	rapid.Check(t, func(t *rapid.T) {
		p, steps := NewMulticlassPerceptron(classes), rapid.IntRange(1, 30).Draw(t, "steps")
		var weights, mean [keyRange][classes]float64
		for range steps {
			keys, gold := anyKeys.Draw(t, "keys"), rapid.IntRange(0, classes-1).Draw(t, "gold")
			p.Learn(keys, gold, 0)
			scores := make([]float64, classes)
			for _, key := range keys {
				floats.Add(scores, weights[key][:])
			}
			scores[gold] -= 0.5 // a tie is an error
			rival := floats.MaxIdx(scores)
			for _, key := range keys {
				weights[key][gold]++
				weights[key][rival]--
			}
			for key := range mean {
				floats.AddScaled(mean[key][:], 1/float64(steps), weights[key][:])
			}
		}
		average, scores := reload(t, p.Average().Encode, DecodeMulticlass), make([]float32, classes)
		for key, want := range mean {
			average.Predict(scores, []Key{Key(key)})
			if !slices.EqualFunc(scores, want[:], func(a float32, b float64) bool { return near(float64(a), b) }) {
				t.Fatalf("key %d has %v, want %v", key, scores, want)
			}
		}
	})
}

func TestAdaGradEqualsTheTextbookUpdate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, weights, squares := new(Weights), dense(nil), dense(nil)
		start.Set(3, 2)
		weights[3] = 2
		a := NewAdaGrad(start, AdaGradOptions{Rate: 0.5, Damping: 0.1})
		for range 10 {
			batch := rapid.SliceOfN(anyVector, 0, 4).Draw(t, "batch")
			if err := a.Batch(t.Context(), 2, len(batch), func(_, i int, dst *Vector) error {
				dst.AddScaled(batch[i], 1)
				return nil
			}); err != nil {
				t.Fatal(err)
			}
			for key, g := range dense(slices.Concat(batch...)) {
				squares[key] += g * g
				weights[key] -= 0.5 * g / (0.1 + math.Sqrt(squares[key]))
			}
		}
		checkWeights(t, a.Weights(), weights)
	})
}

func TestAdaGradMinimizesThePenalizedObjective(t *testing.T) {
	const l1, l2, damping = 2, 0.5, 0.1
	rapid.Check(t, func(t *rapid.T) {
		a := NewAdaGrad(nil, AdaGradOptions{Rate: 1, L1: l1, L2: l2, Damping: damping})
		gradients := rapid.SliceOfN(rapid.Float64Range(-3, 3), 1, 8).Draw(t, "gradients")
		var visited []float64
		for _, g := range gradients {
			visited = append(visited, a.Weights().Get(1))
			a.Step(Vector{{1, g}})
		}
		objective := func(w float64) float64 { // McMahan et al. 2013, section 3
			sum := l1*math.Abs(w) + (l2+damping)*w*w/2
			for s, g := range gradients {
				sum += g*w + (floats.Norm(gradients[:s+1], 2)-floats.Norm(gradients[:s], 2))*(w-visited[s])*(w-visited[s])/2
			}
			return sum
		}
		if w := a.Weights().Get(1); objective(w) > min(objective(w-1e-3), objective(w+1e-3)) {
			t.Fatalf("%g is no minimum", w)
		}
	})
}

func TestMulticlassAdaGradLearnsFrequencies(t *testing.T) {
	a, probs := NewMulticlassAdaGrad(3, 0.3), make([]float32, 3)
	for step := range 5000 {
		a.Weights().Predict(probs, []Key{1, 2})
		Softmax(probs)
		probs[[]int{0, 1, 0, 2, 0, 1}[step%6]]--
		a.Step([]Key{1, 2}, probs)
	}
	a.Weights().Predict(probs, []Key{1, 2})
	Softmax(probs)
	for class, want := range []float64{3.0 / 6, 2.0 / 6, 1.0 / 6} {
		if math.Abs(float64(probs[class])-want) > 0.01 {
			t.Errorf("got %v", probs)
		}
	}
}

func TestSoftmaxIsTheGradientOfItsLogSum(t *testing.T) {
	scores := []float64{1000, 1001, 998, 0}
	want := fd.Gradient(nil, floats.LogSumExp, scores, &fd.Settings{Formula: fd.Central})
	if logSum := floats.LogSumExp(scores); !near(Softmax(scores), logSum) || !slices.EqualFunc(scores, want, near) {
		t.Errorf("got %v, want %v", scores, want)
	}
}

func TestLogisticHasNoNumericalGradientLeft(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var features [][]float64
	var labels []bool
	columns := make([][]float64, 3)
	for range 300 {
		x := []float64{random.NormFloat64(), 50 + 10*random.NormFloat64(), 7}
		features, labels = append(features, x), append(labels, random.Float64() < sigmoid(x[0]-0.1*x[1]+5))
		for j := range x {
			columns[j] = append(columns[j], x[j])
		}
	}
	l, err := TrainLogistic(features, labels, LogisticOptions{L2: 3})
	if err != nil {
		t.Fatal(err)
	}
	l = reload(t, l.Encode, func(d *model.Decoder) *Logistic { return DecodeLogistic(d, 3) })
	loss := func(w []float64) (sum float64) {
		for i, x := range features {
			p := (&Logistic{w[:3], w[3]}).Probability(x)
			if !labels[i] {
				p = 1 - p
			}
			sum -= math.Log(p)
		}
		for j, column := range columns {
			sum += 3 * w[j] * w[j] * stat.PopVariance(column, nil) / 2
		}
		return sum / 300
	}
	if gradient := fd.Gradient(nil, loss, append(l.Weights, l.Bias), &fd.Settings{Formula: fd.Central}); !(floats.Norm(gradient, 2) < 1e-3) {
		t.Errorf("the gradient is %v", gradient)
	}
	if _, err := TrainLogistic(features[:1], labels[:1], LogisticOptions{}); err == nil {
		t.Error("one class is no error")
	}
}
