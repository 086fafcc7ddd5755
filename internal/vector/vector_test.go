package vector

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func randomValues(random *rand.Rand, n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		if random.IntN(8) > 0 {
			values[i] = float32(random.NormFloat64())
		}
	}
	return values
}

func TestEveryLevelEqualsThePortableTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for rows := 1; rows < 12; rows++ {
		for columns := Lanes; columns <= 8*Lanes; columns += Lanes {
			matrix, tall := randomValues(random, rows*columns), randomValues(random, rows)
			wide, other := randomValues(random, columns), randomValues(random, columns)
			listed := make([]int32, rows)
			for i := range listed {
				listed[i] = random.Int32N(int32(rows))
			}
			kernels := map[string]func(l level, dst []float32){
				"matVec":     func(l level, dst []float32) { l.matVec(dst[:rows], matrix, wide) },
				"vecMat":     func(l level, dst []float32) { l.vecMat(dst[:columns], tall, matrix) },
				"addOuter":   func(l level, dst []float32) { l.addOuter(dst, tall, wide) },
				"addRows":    func(l level, dst []float32) { l.addRows(dst[:columns], listed, tall, matrix) },
				"addToRows":  func(l level, dst []float32) { l.addToRows(dst, listed, tall, wide) },
				"multiply":   func(l level, dst []float32) { l.multiply(dst[:columns], wide, other) },
				"addRectify": func(l level, dst []float32) { l.addRectify(dst[:columns], wide, other) },
				"gate":       func(l level, dst []float32) { l.gate(dst[:columns], wide, other) },
			}
			before := randomValues(random, rows*columns+Lanes) // the excess shows a write past the end
			for name, kernel := range kernels {
				want := slices.Clone(before)
				kernel(portable, want)
				for l := avx2; l <= best(); l++ {
					got := slices.Clone(before)
					kernel(l, got)
					if !slices.EqualFunc(want, got, func(a, b float32) bool { return max(a-b, b-a) < 1e-4 }) {
						t.Fatalf("%s %v, %d×%d: %s", name, l, rows, columns, cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-4)))
					}
				}
			}
		}
	}
}

func TestUnpaddedLengths(t *testing.T) {
	for n := range 40 {
		counting, sum := make([]float32, n), make([]float32, n)
		for i := range counting {
			counting[i] = float32(i + 1)
		}
		AddScaled(sum, 6, counting)
		if got, want := Dot(sum, counting), float32(n*(n+1)*(2*n+1)); got != want {
			t.Errorf("6 × the sum of %d squares is %v, want %v", n, got, want)
		}
	}
}

func TestARowOutsideTheMatrixPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	AddRows(make([]float32, Lanes), []int32{-1}, []float32{1}, make([]float32, Lanes))
}

func BenchmarkMatVec(b *testing.B) {
	matrix, x, dst := make([]float32, 16*256), make([]float32, 256), make([]float32, 16)
	for l := portable; l <= best(); l++ {
		b.Run(l.String(), func(b *testing.B) {
			for b.Loop() {
				l.matVec(dst, matrix, x)
			}
		})
	}
}

func ExampleDot() {
	fmt.Println(Dot([]float32{1, 2, 3}, []float32{4, 5, 6}))
	// Output: 32
}
