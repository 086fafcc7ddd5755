package reword

import (
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/text"
)

// evidence is what a pair shows of how its words may be put together. A wrong parse
// or link makes a mixture that the graphs allow and English does not, and nearly
// always that has neighbours which neither sentence has.
type evidence struct {
	neighbours map[[2]string]bool
	linked     map[string][]string // content words
	counts     [2]map[string]int
}

// pause stands for the ends of a sentence, and for any word at which a clause may end or start.
const pause = ""

func among(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

const (
	pauses       = "that and but said says added"
	prepositions = "in on at for with from by during after before because while when if since although despite"
	// framing words are those that the alternations of package dlf bring in.
	framing = "by of to 's ' is are was were be been being"
)

// joints returns the folded words between two pauses.
func joints(words []string) []string {
	joints := []string{pause}
	for _, word := range text.FoldAll(words) {
		switch {
		case word == `"`:
		case word == "an":
			joints = append(joints, "a")
		case Letters([]string{word}) == "" && !among(word, "' $ % &") || among(word, pauses):
			joints = append(joints, pause)
		default:
			joints = append(joints, word)
		}
	}
	return append(joints, pause)
}

func counted(words []string) map[string]int {
	counts := map[string]int{}
	for _, word := range words {
		counts[word]++
	}
	return counts
}

func newEvidence(pair bitext.Pair, links bitext.Links) *evidence {
	e := &evidence{neighbours: map[[2]string]bool{{pause, pause}: true}, linked: map[string][]string{}}
	for side, words := range [][]string{joints(pair.Source), joints(pair.Target)} {
		e.counts[side] = counted(words)
		for i, word := range words[1:] {
			if e.neighbours[[2]string{words[i], word}] = true; among(word, prepositions) {
				e.neighbours[[2]string{words[i], pause}], e.neighbours[[2]string{pause, word}] = true, true // the phrase may go, or move
			}
		}
	}
	for _, link := range links {
		a, b := text.Fold(pair.Source[link.Source]), text.Fold(pair.Target[link.Target])
		if a != b && !among(a, prepositions+" of to") && !among(b, prepositions+" of to") {
			e.linked[a], e.linked[b] = append(e.linked[a], b), append(e.linked[b], a)
		}
	}
	return e
}

// supports reports whether a mixture keeps the words that both sentences have, says
// none more often than either, and joins words only as they, or words linked to them,
// are joined there.
func (e *evidence) supports(mixture []string) bool {
	words := joints(mixture)
	counts := counted(words)
	for word, n := range e.counts[0] {
		if counts[word] < min(n, e.counts[1][word]) && word != pause && !among(word, framing+" the a "+prepositions) {
			return false
		}
	}
	extra := func(word string) bool {
		return word != pause && counts[word] > max(e.counts[0][word], e.counts[1][word])
	}
	borrowed := false
	for i, b := range words[1:] {
		a := words[i]
		if extra(b) && !among(b, framing+" the a "+prepositions) {
			return false
		}
		if e.neighbours[[2]string{a, b}] || extra(a) && among(a, framing) || extra(b) && among(b, framing) {
			borrowed = false
			continue
		}
		if borrowed || !e.joinsLinked(a, b) { // a word with two new neighbours is wrong half the time
			return false
		}
		borrowed = true
	}
	return !opensReportWithConjunction(mixture)
}

func (e *evidence) joinsLinked(a, b string) bool {
	return slices.ContainsFunc(e.linked[a], func(other string) bool { return e.neighbours[[2]string{other, b}] }) ||
		slices.ContainsFunc(e.linked[b], func(other string) bool { return e.neighbours[[2]string{a, other}] })
}

// opensReportWithConjunction finds "said that but", whose words are all pauses.
func opensReportWithConjunction(words []string) bool {
	line := strings.Replace(strings.Join(words, " "), "said that ", "said ", 1)
	return strings.Contains(line, "said but ") || strings.Contains(line, "said and ")
}
