package align_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/dataset/datasettest"
)

// The results are those of fast_align's atools.
func TestSymmetrize(t *testing.T) {
	forward, reverse := must(bitext.ParseLinks("0-0 1-1 1-2 4-3 6-6 0-7")), must(bitext.ParseLinks("0-0 1-1 2-3 3-5 4-0 5-5"))
	for heuristic, want := range map[align.Heuristic]string{
		align.Intersect:        "0-0 1-1",
		align.Union:            "0-0 0-7 1-1 1-2 2-3 3-5 4-0 4-3 5-5 6-6",
		align.GrowDiag:         "0-0 1-1 1-2 2-3",
		align.GrowDiagFinal:    "0-0 0-7 1-1 1-2 2-3 3-5 4-3 5-5 6-6",
		align.GrowDiagFinalAnd: "0-0 1-1 1-2 2-3 3-5 6-6",
	} {
		if got := heuristic.Merge(forward, reverse).String(); got != want {
			t.Errorf("%s: %s, want %s", heuristic, got, want)
		}
	}
	if (align.Options{Heuristic: "grow"}).Check() == nil {
		t.Error("an unknown heuristic is accepted")
	}
}

func TestSymmetrizeLiesBetweenIntersectionAndUnion(t *testing.T) {
	links := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) align.Link {
		return align.Link{Source: rapid.IntRange(0, 6).Draw(t, "source"), Target: rapid.IntRange(0, 6).Draw(t, "target")}
	}), 0, 14)
	rapid.Check(t, func(t *rapid.T) {
		forward, reverse := links.Draw(t, "forward"), links.Draw(t, "reverse")
		for _, step := range [][2]align.Heuristic{
			{align.Intersect, align.GrowDiag}, {align.GrowDiag, align.GrowDiagFinalAnd}, {align.GrowDiag, align.GrowDiagFinal},
			{align.GrowDiagFinalAnd, align.Union}, {align.GrowDiagFinal, align.Union},
		} {
			fewer, more := step[0].Merge(forward, reverse), step[1].Merge(forward, reverse)
			if extra := slices.DeleteFunc(fewer, more.Has); len(extra) > 0 {
				t.Fatalf("%s has %v, and %s does not", step[0], extra, step[1])
			}
		}
	})
}

func TestScoreByHand(t *testing.T) {
	gold := []bitext.Gold{must(bitext.ParseGold("0-0 1-1 2-2 3?2")), must(bitext.ParseGold("0-0"))}
	got := must(align.Score(gold, []align.Links{must(bitext.ParseLinks("0-0 1-1 3-2 3-3")), must(bitext.ParseLinks("0-0 0-0"))}))
	// 5 links are proposed and 4 are sure; 3 proposed are sure, and 4 sure or possible.
	for name, values := range map[string][2]float64{
		"AER": {got.AER, 100 * (1 - 7.0/9)}, "precision": {got.Precision, 80}, "recall": {got.Recall, 75},
		"F1": {got.F1, 2 * 80 * 75 / 155.0}, "macro precision": {got.MacroPrecision, 87.5},
		"macro recall": {got.MacroRecall, 250.0 / 3}, "exact": {got.Exact, 50},
	} {
		if math.Abs(values[0]-values[1]) > 1e-9 {
			t.Errorf("%s is %v, want %v", name, values[0], values[1])
		}
	}
	if _, err := align.Score(gold, make([]align.Links, 1)); err == nil {
		t.Error("lists of different lengths are scored")
	}
}

func TestScoreOfPublishedBaselines(t *testing.T) {
	source := datasettest.Full(t, "edinburgh++")
	var gold []bitext.Gold
	for _, example := range must(dataset.Edinburgh(t.Context(), source)).Test {
		gold = append(gold, bitext.Gold{Sure: example.Gold.Sure})
	}
	for system, want := range map[string][4]float64{"giza++": {89.7, 81.7, 85.5, 13.1}, "meteor": {88.3, 80.5, 84.2, 12.7}} {
		s := must(align.Score(gold, must(dataset.EdinburghBaseline(t.Context(), source, system))))
		for i, got := range []float64{s.MacroPrecision, s.MacroRecall, s.MacroF1, s.Exact} {
			if math.Abs(got-want[i]) > 0.05 {
				t.Errorf("%s: %+v, want %v", system, s, want)
			}
		}
	}
}

func TestErrorRateOnGeoQuery(t *testing.T) {
	examples := must(dataset.GeoAligned(t.Context(), datasettest.Full(t, "geo-aligned"), "en")).Train
	model := must(align.Train(t.Context(), bitext.Pairs(examples), align.Options{}))
	if rate := score(model, examples).AER; rate > 10 {
		t.Errorf("the error rate on the training pairs is %.1f", rate)
	}
}

func score(aligner align.Aligner, examples []bitext.Example) align.Scores {
	var counts []align.Counts
	for _, example := range examples {
		if len(example.Gold.Sure) > 0 {
			counts = append(counts, align.Compare(bitext.Gold{Sure: example.Gold.Sure}, aligner.Align(example.Pair)))
		}
	}
	return align.Summarize(counts)
}
