package align

import (
	"fmt"

	"gonum.org/v1/gonum/floats"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/structure/bitext"
)

// Counts compares the links of one pair, or of many, with a reference.
type Counts struct {
	Proposed int // links of the system
	Sure     int // sure links of the reference
	Found    int // proposed links that are sure
	Allowed  int // proposed links that are sure or possible
}

// Compare counts the links of one pair.
func Compare(gold bitext.Gold, system Links) Counts {
	sure, allowed := gold.Sure.Sorted(), gold.All()
	counts := Counts{Sure: len(sure)}
	for _, link := range system.Sorted() {
		counts.Proposed++
		if sure.Has(link) {
			counts.Found++
		}
		if allowed.Has(link) {
			counts.Allowed++
		}
	}
	return counts
}

// Scores are out of 100. Precision accepts possible links, and recall asks
// only for sure ones (Och and Ney 2003). A ratio of nothing to nothing is 100.
type Scores struct {
	AER       float64 `json:"aer"` // alignment error rate, over all links; lower is better
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`
	// These average precision and recall over pairs, and take F1 from the two
	// averages, as papers on monolingual alignment do.
	MacroPrecision float64 `json:"macro_precision"`
	MacroRecall    float64 `json:"macro_recall"`
	MacroF1        float64 `json:"macro_f1"`
	Exact          float64 `json:"exact"` // pairs with no link wrong or missing
}

// Score compares a system's links with the reference, pair by pair.
func Score(gold []bitext.Gold, system []Links) (Scores, error) {
	counts, err := CompareAll(gold, system)
	if err != nil {
		return Scores{}, err
	}
	return Summarize(counts), nil
}

// CompareAll is [Compare] for each pair.
func CompareAll(gold []bitext.Gold, system []Links) ([]Counts, error) {
	if len(gold) != len(system) || len(gold) == 0 {
		return nil, fmt.Errorf("the reference has %d pairs and the system %d; they need the same number, at least 1", len(gold), len(system))
	}
	counts := make([]Counts, len(gold))
	for i := range gold {
		counts[i] = Compare(gold[i], system[i])
	}
	return counts, nil
}

// The columns of [Counts.Row].
const (
	proposedColumn = iota
	sureColumn
	foundColumn
	allowedColumn
	precisionColumn
	recallColumn
	exactColumn
	pairsColumn
	columns
)

// Row returns the numbers of one pair, for package stats. [AER], [F1] and
// [MacroF1] are the statistics of their totals.
func (c Counts) Row() []float64 {
	proposed, sure, found, allowed := float64(c.Proposed), float64(c.Sure), float64(c.Found), float64(c.Allowed)
	return []float64{
		proposedColumn: proposed, sureColumn: sure, foundColumn: found, allowedColumn: allowed,
		precisionColumn: percentOrAll(allowed, proposed), recallColumn: percentOrAll(found, sure),
		exactColumn: num.One[float64](c.Allowed == c.Proposed && c.Found == c.Sure), pairsColumn: 1,
	}
}

// AER is [Scores].AER, from the totals of [Counts.Row].
func AER(totals []float64) float64 { return scoresOf(totals).AER }

// F1 is [Scores].F1, from the totals of [Counts.Row].
func F1(totals []float64) float64 { return scoresOf(totals).F1 }

// MacroF1 is [Scores].MacroF1, from the totals of [Counts.Row].
func MacroF1(totals []float64) float64 { return scoresOf(totals).MacroF1 }

// Summarize turns the counts of pairs into scores.
func Summarize(pairs []Counts) Scores {
	totals := make([]float64, columns)
	for _, counts := range pairs {
		floats.Add(totals, counts.Row())
	}
	return scoresOf(totals)
}

func scoresOf(t []float64) Scores {
	s := Scores{
		AER:            100 - percentOrAll(t[foundColumn]+t[allowedColumn], t[proposedColumn]+t[sureColumn]),
		Precision:      percentOrAll(t[allowedColumn], t[proposedColumn]),
		Recall:         percentOrAll(t[foundColumn], t[sureColumn]),
		MacroPrecision: percentOrAll(t[precisionColumn], 100*t[pairsColumn]),
		MacroRecall:    percentOrAll(t[recallColumn], 100*t[pairsColumn]),
		Exact:          percentOrAll(t[exactColumn], t[pairsColumn]),
	}
	s.F1, s.MacroF1 = harmonicMean(s.Precision, s.Recall), harmonicMean(s.MacroPrecision, s.MacroRecall)
	return s
}

// percentOrAll is 100 of an empty whole: where nothing is to be found, nothing is missed.
func percentOrAll(part, whole float64) float64 {
	if whole == 0 {
		return 100
	}
	return 100 * part / whole
}

func harmonicMean(a, b float64) float64 {
	if a+b == 0 {
		return 0
	}
	return 2 * a * b / (a + b)
}
