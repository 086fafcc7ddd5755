package align

import "slices"

// Heuristic is a way to merge two directions' links (Koehn, Och and Marcu 2003).
type Heuristic string

// The heuristics. Growing starts from the intersection, and adds links of the
// union that touch one already chosen and cover a word that has none.
const (
	Intersect        Heuristic = "intersect"
	Union            Heuristic = "union"
	GrowDiag         Heuristic = "grow-diag"
	GrowDiagFinal    Heuristic = "grow-diag-final"     // then any link with a free word
	GrowDiagFinalAnd Heuristic = "grow-diag-final-and" // then any link with two free words
)

func (h Heuristic) check() error {
	return oneOf("heuristic", h, Intersect, Union, GrowDiag, GrowDiagFinal, GrowDiagFinalAnd)
}

// merge takes sorted links, both written source first.
func (h Heuristic) merge(forward, reverse Links) Links {
	union := slices.Concat(forward, reverse).Sorted()
	if h == Union {
		return union
	}
	g := growth{chosen: map[Link]bool{}, sources: map[int]bool{}, targets: map[int]bool{}}
	for _, link := range forward {
		if reverse.Has(link) {
			g.add(link)
		}
	}
	for grew := h != Intersect; grew; {
		grew = false
		for _, link := range union {
			if g.freeWords(link) > 0 && g.touches(link) {
				g.add(link)
				grew = true
			}
		}
	}
	if h == GrowDiagFinal || h == GrowDiagFinalAnd {
		for _, link := range slices.Concat(forward, reverse) {
			if free := g.freeWords(link); free == 2 || free == 1 && h == GrowDiagFinal {
				g.add(link)
			}
		}
	}
	return slices.DeleteFunc(union, func(link Link) bool { return !g.chosen[link] })
}

type growth struct {
	chosen           map[Link]bool
	sources, targets map[int]bool
}

func (g growth) add(link Link) {
	g.chosen[link], g.sources[link.Source], g.targets[link.Target] = true, true, true
}

func (g growth) freeWords(link Link) (free int) {
	if !g.sources[link.Source] {
		free++
	}
	if !g.targets[link.Target] {
		free++
	}
	return free
}

func (g growth) touches(link Link) bool {
	for source := link.Source - 1; source <= link.Source+1; source++ {
		for target := link.Target - 1; target <= link.Target+1; target++ {
			if g.chosen[Link{Source: source, Target: target}] {
				return true
			}
		}
	}
	return false
}
