package scfg

import (
	"cmp"
	"math"
	"slices"

	"github.com/kljensen/snowball/english"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Any word may be read as a few known ones that are spelled much like it, or are
// its synonyms. A common word needs that too: "lowest" may have been seen only of
// places, and "smallest" of populations.
const (
	minLikeness                = 0.55
	maxLookalikes, maxSynonyms = 3, 4
	// stemLetters is how many first letters two forms of one word tend to share.
	stemLetters = 4
	// ownListings ranks a word's other forms above its synonyms.
	ownListings = 8
)

// reading is a word of the grammar that a word of a sentence may stand for.
type reading struct {
	word int32
	// For a lookalike, from 0 to 1: how far the spellings differ, and their starts.
	unlikeness, otherStart float32
	lookalike, synonym     bool
	// familiarity is the log count of the sentence's own word.
	familiarity float32
}

func (r reading) isOwn() bool { return !r.lookalike && !r.synonym }

// SynonymsIn returns, for Options.Synonyms, those that an English aligner has of
// the examples' words.
func SynonymsIn(aligner *align.Monolingual, examples []logic.Example) []lexicon.Paraphrase {
	var words []string
	for _, e := range examples {
		words = append(words, text.FoldAll(Options{}.split(e.Sentence))...)
	}
	return aligner.Synonyms(distinct(words))
}

// thesaurus gives the known words that a stem may stand for, most often listed first.
type thesaurus map[string][]int32

func stemOf(word string) string { return english.Stem(word, true) }

func newThesaurus(words *text.Vocabulary, pairs []lexicon.Paraphrase) thesaurus {
	if len(pairs) == 0 {
		return nil
	}
	listings := map[string]map[int32]int{}
	list := func(stem string, word int32, times int) {
		if listings[stem] == nil {
			listings[stem] = map[int32]int{}
		}
		listings[stem][word] += times
	}
	for id := int32(unknownID + 1); int(id) < words.Len(); id++ {
		list(stemOf(words.Word(id)), id, ownListings)
	}
	for _, pair := range pairs {
		if id, known := words.ID(text.Fold(pair.Phrase)); known {
			other := text.Fold(pair.Paraphrase)
			stem := stemOf(other)
			if list(stem, id, 1); stem != other {
				list(other, id, 1) // it may be a stem already, and a second stemming cuts more
			}
		}
	}
	t := thesaurus{}
	for stem, times := range listings {
		for word := range times {
			t[stem] = append(t[stem], word)
		}
		slices.SortFunc(t[stem], func(a, b int32) int { return cmp.Or(times[b]-times[a], int(a-b)) })
	}
	return t
}

// speller finds known words that are spelled like a given one, by the Dice
// coefficient of their pairs of letters.
type speller struct {
	words   []string
	having  map[[2]rune][]int32
	lengths []int
}

func letterPairs(word string) [][2]rune {
	var pairs [][2]rune
	previous := ' '
	for _, r := range word {
		if pair := [2]rune{previous, r}; !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
		previous = r
	}
	return pairs
}

func newSpeller(words []string) speller {
	s := speller{words, map[[2]rune][]int32{}, make([]int, len(words))}
	for id := unknownID + 1; id < len(words); id++ {
		pairs := letterPairs(words[id])
		s.lengths[id] = len(pairs)
		for _, pair := range pairs {
			s.having[pair] = append(s.having[pair], int32(id))
		}
	}
	return s
}

// lookalikes returns the other words that are spelled much like one, closest first.
func (s speller) lookalikes(word string) []reading {
	pairs := letterPairs(word)
	var hits []int32
	for _, pair := range pairs {
		hits = append(hits, s.having[pair]...)
	}
	slices.Sort(hits)
	var found []reading
	for start, end := 0, 0; start < len(hits); start = end {
		for end < len(hits) && hits[end] == hits[start] {
			end++
		}
		id := hits[start]
		if likeness := 2 * float32(end-start) / float32(len(pairs)+s.lengths[id]); likeness >= minLikeness && s.words[id] != word {
			found = append(found, reading{word: id, lookalike: true, unlikeness: 1 - likeness, otherStart: otherStart([]rune(word), []rune(s.words[id]))})
		}
	}
	slices.SortStableFunc(found, func(a, b reading) int { return cmp.Compare(a.unlikeness, b.unlikeness) })
	return found
}

// otherStart is high for words that only rhyme, as "tallest" and "smallest" do.
func otherStart(a, b []rune) float32 {
	shared := 0
	for shared < min(len(a), len(b), stemLetters) && a[shared] == b[shared] {
		shared++
	}
	return 1 - float32(shared)/stemLetters
}

// kin is all that a word may be read as, in a corpus from which nothing is held out.
type kin struct {
	lookalikes []reading
	synonyms   []int32
}

// kinOf keeps its results for the words of the grammar, of which there are few.
func (d *decoder) kinOf(word string, known bool) kin {
	k, found := d.kin[word]
	if !found {
		if k.lookalikes = d.model.speller.lookalikes(word); len(d.model.thesaurus) > 0 {
			k.synonyms = d.model.thesaurus[stemOf(word)]
		}
		if known {
			d.kin[word] = k
		}
	}
	return k
}

// otherReadings appends a word's lookalikes and synonyms. The id is -1 for a word
// that the grammar lacks.
func (d *decoder) otherReadings(readings []reading, word string, id int32) []reading {
	k, first := d.kinOf(word, id >= 0), len(readings)
	for _, r := range k.lookalikes {
		if d.wordCount(r.word) > 0 && len(readings) < first+maxLookalikes {
			readings = append(readings, r)
		}
	}
	room := maxSynonyms
	for _, other := range k.synonyms {
		if room == 0 || other == id || d.wordCount(other) == 0 {
			continue
		}
		at := slices.IndexFunc(readings, func(r reading) bool { return r.word == other })
		if room--; at < 0 {
			at, readings = len(readings), append(readings, reading{word: other})
		}
		readings[at].synonym = true
	}
	for i := first; i < len(readings) && id >= 0; i++ {
		readings[i].familiarity = float32(math.Log1p(d.wordCount(id)))
	}
	return readings
}
