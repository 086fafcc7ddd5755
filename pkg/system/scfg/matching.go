package scfg

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// The most tokens that are guessed to be one name: unknown words, and words that
// capital letters hold together.
const maxGuess, maxCapitalizedGuess = 4, 8

// nameMatch is a span of the sentence that may be a name.
type nameMatch struct {
	name
	start, end int
	category   int32
	guessed    bool
}

// findNames lists the known names, and guesses that unknown words are others.
func (d *decoder) findNames(written []string) {
	l, spelled := d.model.names, spellings(written)
	d.names = d.names[:0]
	for start, first := range spelled {
		for end, phrase := start, ""; first != "" && end < len(spelled) && len(phrase) < l.longest; end++ {
			phrase += spelled[end]
			for _, n := range l.entries[phrase] {
				if n.examples -= d.ownUses(n, phrase); spelled[end] != "" && (n.listed || n.examples > 0 || d.lenient) {
					d.names = append(d.names, nameMatch{name: n, start: start, end: end + 1})
				}
			}
		}
	}
	known := slices.Clip(d.names)
	for i := range d.tokens {
		switch t := &d.tokens[i]; {
		case !t.unknown:
		case slices.ContainsFunc(known, func(n nameMatch) bool { return n.start <= i && i < n.end }):
			t.word, t.key = -1, linear.Hash("<name>")
			t.readings = slices.DeleteFunc(t.readings, func(r reading) bool { return !r.isOwn() })
		case spelled[i] == "":
			t.unknown, t.readings = false, nil // a stray comma is no reason to abstain
		default:
			t.readings = append(t.readings, reading{word: unknownID})
		}
	}
	headline := text.IsHeadline(written)
	for start := range written {
		for end := start + 1; end <= min(len(written), start+maxCapitalizedGuess); end++ {
			if spelled[start] != "" && spelled[end-1] != "" && d.mayBeName(written, start, end, headline) {
				d.guessNames(written, start, end, known)
			}
		}
	}
	for i := range d.names {
		d.names[i].category = int32(slices.Index(d.model.grammar.categories, ghkm.Nonterminal{Name: l.classes[d.names[i].class].Nonterminal}))
	}
	d.names = slices.DeleteFunc(d.names, func(n nameMatch) bool { return n.category < 0 })
	slices.SortStableFunc(d.names, func(a, b nameMatch) int {
		return cmp.Or(cmp.Compare(a.end-a.start, b.end-b.start), cmp.Compare(a.start, b.start))
	})
}

func (d *decoder) ownUses(n name, phrase string) (uses int32) {
	if d.example != nil {
		for _, m := range d.example.mentions {
			if m.class == n.class && m.constant.Name == n.constant && m.phrase == phrase {
				uses++
			}
		}
	}
	return uses
}

// mayBeName reports a span of unknown words with no capital letters among them, or
// one that has an unknown word and starts and ends with a capital or a digit.
func (d *decoder) mayBeName(written []string, start, end int, headline bool) bool {
	tokens, words := d.tokens[start:end], written[start:end]
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.unknown }) ||
		slices.ContainsFunc(words, func(word string) bool { return strings.Trim(word, `,;?!"“”()`) == "" }) {
		return false
	}
	// The sentence's first word has a capital anyway.
	if headline || !slices.ContainsFunc(written[max(start, 1):end], text.IsCapitalized) {
		return len(tokens) <= maxGuess && !slices.ContainsFunc(tokens, func(t token) bool { return !t.unknown && spelling(t.text) != "" })
	}
	marked := func(word string) bool { return text.IsCapitalized(word) || numeralOf(word) != "" }
	return marked(words[0]) && marked(words[len(words)-1]) && (start > 0 || tokens[0].unknown)
}

func (d *decoder) guessNames(written []string, start, end int, known []nameMatch) {
	l, guess, inside := d.model.names, text.Join(written[start:end]), 0
	numeral, familiar := numeralOf(guess), ""
	for i, n := range known {
		switch {
		case n.listed && n.start < end && start < n.end && (n.start < start || end < n.end):
			return // it would cut a listed name in two
		case n.start == start && n.end == end:
			familiar = strings.TrimSuffix(n.constant, l.classes[n.class].typed(""))
		case start <= n.start && n.end <= end && (i == 0 || known[i-1].start != n.start):
			inside++
		}
	}
	for class, c := range l.classes {
		match := nameMatch{name: name{class: int32(class), constant: c.write(guess)}, start: start, end: end, guessed: true}
		switch {
		case inside > 1, slices.ContainsFunc(known, func(n nameMatch) bool {
			// What a list has of a phrase is all that it can be.
			return n.class == match.class && n.start <= start && end <= n.end || c.Listed && n.listed && n.start < end && start < n.end
		}):
			continue
		case numeral != "" && c.Numeric:
			match.constant = c.typed(numeral)
		case !c.Open:
			continue
		case familiar != "":
			match.constant = c.typed(familiar)
		}
		d.names = append(d.names, match)
	}
}
