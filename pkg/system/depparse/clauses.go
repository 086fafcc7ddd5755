package depparse

import (
	"slices"

	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/text"
)

// withShortClauses puts after each statement its clauses cut down to a noun
// and a verb. Treebanks have so few sentences like "Dogs bark." that a parser
// would take them for headings. Labels other than Universal Dependencies' give none.
func withShortClauses(treebank []conllu.Sentence) (all []conllu.Sentence) {
	for _, sentence := range treebank {
		all = append(all, sentence)
		words := sentence.Words
		if len(words) == 0 || words[len(words)-1].Form != "." {
			continue
		}
		child := func(head int, labels ...string) int {
			return slices.IndexFunc(words, func(w conllu.Word) bool { return w.Head == head+1 && slices.Contains(labels, w.Label) })
		}
		for i, noun := range words {
			verb := noun.Head - 1
			if noun.Label != "nsubj" || noun.UPOS != "NOUN" && noun.UPOS != "PROPN" || verb < i || words[verb].UPOS != "VERB" || child(verb, "aux") >= 0 {
				continue
			}
			clause := []conllu.Word{noun, words[verb], words[len(words)-1]}
			if determiner := child(i, "det"); determiner >= 0 {
				clause = slices.Insert(clause, 0, words[determiner])
			}
			n := len(clause)
			clause[0].Form, clause[0].Head = text.Capitalize(clause[0].Form), 2
			clause[n-3].Head, clause[n-2].Head, clause[n-1].Head = n-1, 0, n-1
			clause[n-2].Label = words[slices.Index(sentence.Heads(), 0)].Label
			all = append(all, conllu.Sentence{Words: clause})
		}
	}
	return all
}
