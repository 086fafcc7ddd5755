package tagger

import (
	"unicode"
	"unicode/utf8"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/text"
)

// A template keeps one kind of feature apart from the others. Saved models
// depend on these numbers.
type template = linear.Key

const (
	ownRarity template = iota
	ownTag
	ownLength
	ownSuffix
	ownPrefix
	ownRelative
	ownHead
	afterTag
	afterTags
	afterTagWord
	afterTaggedWord
	afterTagBefore
	firstInContext // the features of [lattice.appendKeys] count up from here

	quoteParity, inShortSentence template = 100, 101
)

// token is a word in a sentence.
type token struct {
	*entry
	shape shape
}

// shape is a word with each run of capitals, small letters or digits cut to one.
type shape struct {
	key            linear.Key
	capital, small bool // it starts with such a letter
}

func shapeOf(word string) (s shape) {
	var last rune
	for i, r := range word {
		switch {
		case unicode.IsUpper(r):
			r, s.capital = 'X', s.capital || i == 0
		case unicode.IsLetter(r) || unicode.IsMark(r):
			r, s.small = 'x', s.small || i == 0
		case unicode.IsDigit(r):
			r = '9'
		case r >= utf8.RuneSelf: // a curly quote is a straight one
			r, _ = utf8.DecodeRuneInString(text.Fold(string(r)))
		}
		if r != last || i == 1 && r == 'X' { // "A" is not "AB"
			s.key = linear.Mix(s.key, linear.Key(r))
		}
		last = r
	}
	return s
}

// The casing of a sentence says what a capital, or the lack of one, is worth.
const (
	ordinary linear.Key = iota
	uncased
	mostlyCapitals
	allCapitals // too many words to be one name, and none in small letters
	casings
)

func casingOf(tokens []token) linear.Key {
	capitals, small := 0, 0
	for _, t := range tokens {
		if t.shape.capital {
			capitals++
		} else if t.shape.small {
			small++
		}
	}
	switch {
	case capitals == 0:
		return uncased
	case small == 0 && capitals > 4:
		return allCapitals
	case capitals > 2*small:
		return mostlyCapitals
	}
	return ordinary
}

const shortSentence = 4 // tokens

var outside = token{entry: &entry{word: 1, ending: 1, class: 1, top: 1 << 20}}

func (l *lattice) token(i int) token {
	if i < 0 || i >= len(l.tokens) {
		return outside
	}
	return l.tokens[i]
}

// appendKeys appends the features of word i that involve no other word's tag.
// A word that opens a sentence or a quotation may have a capital for that alone.
func (l *lattice) appendKeys(keys []linear.Key, i int, casing linear.Key, opens bool) []linear.Key {
	mix, mix3, mix4 := linear.Mix, linear.Mix3, linear.Mix4
	far, left, t, right, beyond := l.token(i-2), l.token(i-1), l.tokens[i], l.token(i+1), l.token(i+2)
	if opens {
		casing += casings
	}
	look := mix(t.shape.key, casing)
	for n, value := range [...]linear.Key{
		t.word,
		t.class,
		look,
		mix(look, t.top),
		mix(t.shape.key, t.word),
		mix(t.shape.key, t.ending),
		mix3(left.shape.key, look, right.shape.key),
		left.word,
		right.word,
		far.word,
		beyond.word,
		mix(left.word, t.word),
		mix(t.word, right.word),
		left.ending,
		right.ending,
		right.class,
		mix(right.top, beyond.top),
		mix(t.class, right.top),
		mix(t.word, right.top),
		mix3(t.word, right.top, beyond.top),
		mix(t.class, left.word),
		mix(t.class, right.word),
	} {
		keys = append(keys, mix(firstInContext+template(n), value))
	}
	if len(l.tokens) <= shortSentence {
		// Whether so few words are a statement or a heading shows in their last mark.
		place := mix3(inShortSentence, linear.Key(len(l.tokens)-i), l.tokens[len(l.tokens)-1].shape.key)
		keys = append(keys, place, mix3(place, 1, t.top), mix3(place, 2, left.top), mix4(place, 3, t.top, left.top))
	}
	return append(keys, t.own...)
}

// pairKeys returns the features of word i that involve the tag before it.
func (l *lattice) pairKeys(i int, previous int32) [4]linear.Key {
	tag, t := linear.Key(previous), l.tokens[i]
	return [...]linear.Key{
		linear.Mix(afterTag, tag),
		linear.Mix3(afterTagWord, tag, t.word),
		linear.Mix3(afterTaggedWord, tag, l.token(i-1).word),
		linear.Mix3(afterTagBefore, tag, l.token(i+1).top),
	}
}

func tripleKeys(first, second int32) [1]linear.Key {
	return [...]linear.Key{linear.Mix3(afterTags, linear.Key(first), linear.Key(second))}
}
