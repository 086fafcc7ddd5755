package ngram

import (
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// section holds an ARPA file's n-grams of one order. Sorting sections and walking
// them side by side finds each prefix without the cache misses of a hash table.
type section struct {
	order   int
	words   []int32 // order for each entry
	entries []entry
}

type entry struct {
	logProb, backoff float32
	line             int32
	prefix           int32 // its place in the section before
}

// newSection trusts the promised size only so far.
func newSection(order, promised int) *section {
	n := min(promised, 1<<22/order)
	return &section{order, make([]int32, 0, n*order), make([]entry, 0, n)}
}

func (s *section) row(i int) []int32 { return s.words[i*s.order:][:s.order] }

// addUnlisted adds an n-gram that has no line of its own, such as the prefix of a
// longer one in a pruned model. Its probability is left for [Model.link].
func (s *section) addUnlisted(words ...int32) {
	s.words, s.entries = append(s.words, words...), append(s.entries, entry{logProb: float32(math.NaN())})
}

// firstDisorder returns the first entry that is not above the one before it, or 0.
func (s *section) firstDisorder() int {
	for i := 1; i < len(s.entries); i++ {
		if slices.Compare(s.row(i-1), s.row(i)) >= 0 {
			return i
		}
	}
	return 0
}

// sort orders the entries by their words, and refuses any that is there twice.
func (s *section) sort(vocabulary *text.Vocabulary) error {
	if s.firstDisorder() == 0 {
		return nil
	}
	ids, column := make([]State, len(s.entries)), make([]int32, len(s.entries))
	for i := range ids {
		ids[i] = State(i)
	}
	for at := s.order - 1; at >= 0; at-- {
		for i := range column {
			column[i] = s.words[i*s.order+at]
		}
		ids, _ = bucket(ids, vocabulary.Len(), func(id State) int { return int(column[id]) })
	}
	sorted := section{s.order, make([]int32, 0, len(s.words)), make([]entry, len(ids))}
	for i, id := range ids {
		sorted.words, sorted.entries[i] = append(sorted.words, s.row(int(id))...), s.entries[id]
	}
	*s = sorted
	twice := s.firstDisorder()
	if twice == 0 {
		return nil
	}
	words := make([]string, s.order)
	for i, id := range s.row(twice) {
		words[i] = vocabulary.Word(id)
	}
	return text.Line{Number: int(s.entries[twice].line)}.Errorf("%q is listed twice", strings.Join(words, " "))
}

// findPrefixes takes two sorted sections. It reports whether shorter had every
// prefix, and otherwise adds the missing ones at its end.
func (s *section) findPrefixes(shorter *section) bool {
	at, listed := 0, len(shorter.entries)
	for i := range s.entries {
		prefix := s.row(i)[:shorter.order]
		for at < listed && slices.Compare(shorter.row(at), prefix) < 0 {
			at++
		}
		if at < listed && slices.Equal(shorter.row(at), prefix) {
			s.entries[i].prefix = int32(at)
		} else if i == 0 || !slices.Equal(s.row(i - 1)[:shorter.order], prefix) {
			shorter.addUnlisted(prefix...)
		}
	}
	return len(shorter.entries) == listed
}

// joinSections returns the grams by order, prefix and word.
func joinSections(sections []*section, vocabulary *text.Vocabulary) ([]gram, error) {
	for word := range End + 1 {
		if !slices.Contains(sections[0].words, word) {
			sections[0].addUnlisted(word)
		}
	}
	total := 1
	for i, s := range slices.Backward(sections) {
		for complete := false; !complete; complete = i+1 == len(sections) || sections[i+1].findPrefixes(s) {
			if err := s.sort(vocabulary); err != nil {
				return nil, err
			}
		}
		if total += len(s.entries); total > maxGrams {
			return nil, errTooMany
		}
	}
	grams, shorter := make([]gram, 1, total), Empty
	for _, s := range sections {
		first := State(len(grams))
		for i, e := range s.entries {
			grams = append(grams, gram{
				prefix: shorter + State(e.prefix), word: s.row(i)[s.order-1], logProb: e.logProb, backoff: e.backoff, order: uint8(s.order),
			})
		}
		shorter = first
	}
	return grams, nil
}
