package lpcfg

import (
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// shortClauses returns the clauses of a clean statement, cut down to a noun and
// a verb. Treebanks have so few sentences like "Dogs bark." that a tagger would
// take them for headings. Labels other than Penn's give none.
func shortClauses(t *tree.Tree) (clauses []*tree.Tree) {
	if t == nil {
		return nil
	}
	last := func(t *tree.Tree) *tree.Tree { return t.Children[len(t.Children)-1] }
	stop := t
	for !stop.IsTag() {
		stop = last(stop)
	}
	if last(stop).Label != "." {
		return nil
	}
	for clause := range t.Nodes() {
		for i := 1; i < len(clause.Children) && clause.Label == "S"; i++ {
			subject, predicate := clause.Children[i-1], clause.Children[i]
			if subject.Label != "NP" || predicate.Label != "VP" || subject.IsTag() {
				continue
			}
			for subject.Children[0].Label == "NP" && !subject.Children[0].IsTag() {
				subject = subject.Children[0]
			}
			noun, verb := last(subject), predicate.Children[0]
			if !noun.IsTag() || !verb.IsTag() || !strings.HasPrefix(noun.Label, "NN") || !isMainVerb(verb) {
				continue
			}
			words := []*tree.Tree{noun}
			if first := subject.Children[0]; first.Label == "DT" && first.IsTag() {
				words = []*tree.Tree{first, noun}
			}
			words[0] = tree.Tagged(words[0].Label, text.Capitalize(last(words[0]).Label))
			clauses = append(clauses, tree.New(tree.Root, tree.New("S", tree.New("NP", words...), tree.New("VP", verb), stop)))
		}
	}
	return clauses
}

// allShortClauses passes over broken trees, which training reports.
func allShortClauses(trees []*tree.Tree) (clauses []*tree.Tree) {
	for _, t := range trees {
		if t.Check() == nil {
			clauses = append(clauses, shortClauses(t.Clean())...)
		}
	}
	return clauses
}

// withRulesOf adds so few clauses that the grammars learn their rules, and
// hardly change otherwise: one with each sequence of tags for every 3,000 trees.
func withRulesOf(clauses, trees []*tree.Tree) []*tree.Tree {
	all, counts := slices.Clip(trees), map[string]int{}
	for _, clause := range clauses {
		tags := strings.Join(clause.Tags(), " ")
		if counts[tags]++; counts[tags] <= len(trees)/3000 {
			all = append(all, clause)
		}
	}
	return all
}

func isMainVerb(verb *tree.Tree) bool {
	return slices.Contains([]string{"VBZ", "VBP", "VBD"}, verb.Label) &&
		!slices.Contains([]string{"is", "are", "was", "were", "'s", "has", "have", "had", "do", "does", "did"}, text.Fold(verb.Children[0].Label))
}
