package crossexp

import (
	"fmt"
	"math"
	"testing"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/scfg"
)

func Example() {
	for _, e := range All() {
		name, _ := e.Describe()
		fmt.Println(name)
	}
	// Output:
	// cross-ensemble
	// cross-robustness
	// cross-scfg
	// cross-joint
}

func TestTalliesSumEachQuestionOverDraws(t *testing.T) {
	right, wrong, silent := scfg.Outcome{Answered: true, Correct: true}, scfg.Outcome{Answered: true}, scfg.Outcome{}
	var all tallies
	for draw := range 2 {
		for way, outcomes := range [][]scfg.Outcome{{right, silent}, {right, right}, {right, silent}, {right, right}, {right, wrong}} {
			all.add(way, outcomes, func(i int) int { return (i + draw) % 2 }, 2)
		}
	}
	h, err := all.helps(0)
	got := []float64{h.Alone.Score, h.Training.Difference.Score, h.Retrying.Difference.Score, h.Unanswered}
	for i, want := range []float64{200.0 / 3, 100.0 / 3, -50.0 / 3, 50} {
		if err != nil || math.Abs(got[i]-want) > 1e-9 {
			t.Fatalf("got %v, %v", got, err)
		}
	}
}

func TestAGroupHoldsEachWordingOnce(t *testing.T) {
	questions := []kb.Question{{Text: "a"}, {Text: "x"}, {Text: "b"}, {Text: "a"}}
	if groups := grouped(questions, func(i int) bool { return i == 1 }); len(groups) != 2 || len(groups[0]) != 2 || groups[0][1].Text != "b" {
		t.Errorf("%v", groups)
	}
}
