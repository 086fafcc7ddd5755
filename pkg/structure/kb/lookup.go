package kb

import (
	"context"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/cespare/xxhash/v2"

	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	// partMark starts the key of a name's first or last words.
	partMark = "\x00"
	// maxPartWords is the longest such part.
	maxPartWords = 3
	// A part of more than maxSharers names tells too little, and of more than
	// maxNamesakes nodes with one name only the first are returned.
	maxSharers, maxNamesakes = 20, 5000
	// A misspelling is sought in a phrase of this many bytes.
	minMisspelt, maxMisspelt = 4, 32
)

// nameKey drops letter case, accents and punctuation, and leaves one space between words.
func nameKey(name string) string {
	var key strings.Builder
	gap := false
	for _, r := range text.Unaccented(name) {
		switch {
		case r == '\'' || r == '.': // within a word, as in U.S. and O'Neill
		case unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == '+' || r == '#':
			if gap && key.Len() > 0 {
				key.WriteByte(' ')
			}
			key.WriteRune(r)
			gap = false
		default:
			gap = true
		}
	}
	return key.String()
}

// nameIndex finds nodes by the hashes of their names' keys.
type nameIndex struct {
	keys keyIndex
	// present has two bits set for each hash, so that the hundreds of respellings of a
	// phrase rarely need a search.
	present []uint64
}

func (x nameIndex) bit(hash uint64) (word int, mask uint64) {
	high, _ := bits.Mul64(hash, uint64(len(x.present)))
	return int(high), 1<<(hash&63) | 1<<(hash>>6&63)
}

func (x nameIndex) rows(p *pages, key []byte) []value {
	hash := xxhash.Sum64(key)
	if word, mask := x.bit(hash); at(p, x.present, word)&mask != mask {
		return nil
	}
	return x.keys.rows(p, hash)
}

// indexNames files each entity under its names and aliases, or else its identifier.
func (b *Base) indexNames() nameIndex {
	var index keyIndex
	g, d := b.graph(), b.dictionary
	file := func(name string, node Node) {
		key := nameKey(name)
		index.add(key, node)
		words := strings.Split(key, " ")
		for n := 1; n < len(words) && n <= maxPartWords; n++ {
			index.add(partMark+strings.Join(words[:n], " "), node)
			index.add(partMark+strings.Join(words[len(words)-n:], " "), node)
		}
	}
	isLinked := func(node Node) bool {
		n, ok := d.nodeNumber(node)
		return ok && g.starts[n+1] > g.starts[n]
	}
	named := make([]bool, len(g.facts))
	for _, t := range []*Table{g.names, g.aliases} {
		for i := 0; t != nil && i < len(t.cells); i += 2 {
			if node := t.cells[i]; isLinked(node) {
				n, _ := d.nodeNumber(node)
				named[n] = named[n] || t == g.names
				file(d.public(t.cells[i+1]).String(), node)
			}
		}
	}
	for n := range named {
		node := atomTag | value(n)
		if n >= d.atoms.len() {
			node = compoundTag | value(n-d.atoms.len())
		}
		if !named[n] && isLinked(node) && !b.isMediator(node) {
			file(LocalName(d.public(node).String()), node)
		}
	}
	x := nameIndex{index.sorted(), make([]uint64, 1+len(index)/8)}
	for row := range slices.Chunk(x.keys, 2) {
		word, mask := x.bit(uint64(row[0]))
		x.present[word] |= mask
	}
	return x
}

// Lookup implements [Store], with every kind of [Fit].
func (b *Base) Lookup(_ context.Context, phrases []string, loosest Fit) (_ [][]Match, err error) {
	defer b.pages.catch(&err)
	index, facts, matches := b.names(), b.graph().facts, make([][]Match, len(phrases))
	for i, phrase := range phrases {
		key := nameKey(phrase)
		if key == "" {
			continue
		}
		add := func(rows []value, fit Fit) {
			for row := range slices.Chunk(rows[:min(len(rows), 2*maxNamesakes)], 2) {
				if fit == Exact || !slices.ContainsFunc(matches[i], func(m Match) bool { return m.Node == row[1] }) {
					n, _ := b.dictionary.nodeNumber(row[1])
					matches[i] = append(matches[i], Match{row[1], fit, int(at(b.pages, facts, n))})
				}
			}
		}
		add(index.rows(b.pages, []byte(key)), Exact)
		if rows := index.rows(b.pages, []byte(partMark+key)); loosest >= Partial && len(rows) <= 2*maxSharers {
			add(rows, Partial)
		}
		if loosest >= Misspelt && minMisspelt <= len(key) && len(key) <= maxMisspelt && strings.Count(key, " ") < maxPartWords {
			b.respell(key, func(variant []byte) { add(index.rows(b.pages, variant), Misspelt) })
		}
	}
	return matches, nil
}

// respell visits what one edit, after the first letter, makes of a key. Of several
// words, the first or the last must be that of some name as it stands.
func (b *Base) respell(key string, visit func([]byte)) {
	start, end := 1, len(key)
	if first, _, several := strings.Cut(key, " "); several {
		last := key[strings.LastIndexByte(key, ' ')+1:]
		isPart := func(word string) bool { return len(b.names().rows(b.pages, []byte(partMark+word))) > 0 }
		firstKnown, lastKnown := isPart(first), isPart(last)
		switch {
		case !firstKnown && !lastKnown:
			return
		case !firstKnown:
			end = len(first)
		case !lastKnown:
			start = len(key) - len(last)
		}
	}
	const letters = "abcdefghijklmnopqrstuvwxyz "
	variant := make([]byte, 0, len(key)+1)
	for i := start; i <= end; i++ {
		edit := func(dropped int, added ...byte) {
			if i+dropped <= len(key) {
				visit(append(append(append(variant, key[:i]...), added...), key[i+dropped:]...))
			}
		}
		for l := range len(letters) {
			edit(0, letters[l])
			edit(1, letters[l])
		}
		if edit(1); i+1 < len(key) {
			edit(2, key[i+1], key[i])
		}
	}
}
