package align

import (
	"strings"
	"sync"
	"unicode"

	"github.com/kljensen/snowball/english"
)

// class is a rough part of speech, told from the word alone.
type class uint8

const (
	edge class = iota // before the first word and after the last
	punctuation
	comma
	quote
	determiner
	preposition
	particleTo
	genitive
	copula
	auxiliary
	modal
	pronoun
	possessive
	conjunction
	relative
	negation
	number // the first class of content words
	name
	participle
	gerund
	adverb
	plural
	abstract
	adjective
	plain
	classes
)

func (c class) content() bool { return c >= number }

// weight says how much a word of the class tells of what a sentence is about.
func (c class) weight() float64 {
	switch {
	case c.content():
		return 1
	case c > quote:
		return 0.15
	}
	return 0.01
}

var functionWords = sync.OnceValue(func() map[string]class {
	closed := map[string]class{}
	for c, words := range [classes]string{
		comma:      ", ; : - -- —",
		quote:      "\" ' '' ` `` “ ” ‘ ’",
		determiner: "the a an this these those some any each every all both another such",
		preposition: "of in on at by for with from as into onto over under about after before between among through during " +
			"against within without upon toward towards across around since until up down out off than per via",
		particleTo:  "to",
		genitive:    "'s",
		copula:      "be am is are was were been being 're 'm",
		auxiliary:   "have has had having 've do does did",
		modal:       "will would shall should can could may might must 'll 'd ca wo",
		pronoun:     "i you he she it we they me him us them there",
		possessive:  "my your his her its our their",
		conjunction: "and or but nor so if because while although though whether also then yet",
		relative:    "that which who whom whose what when where why how",
		negation:    "not n't no never",
	} {
		for word := range strings.FieldsSeq(words) {
			closed[word] = class(c)
		}
	}
	return closed
})

func openClass(written, lower string) class {
	endsIn := func(endings ...string) bool {
		for _, ending := range endings {
			if len(lower) > len(ending)+1 && strings.HasSuffix(lower, ending) {
				return true
			}
		}
		return false
	}
	switch {
	case strings.ContainsFunc(lower, unicode.IsDigit):
		return number
	case !strings.ContainsFunc(lower, unicode.IsLetter):
		return punctuation
	case strings.ContainsFunc(written, unicode.IsUpper):
		return name
	case endsIn("ed"):
		return participle
	case endsIn("ing"):
		return gerund
	case endsIn("ly"):
		return adverb
	case endsIn("ion", "ment", "ness", "ity", "nce", "ism", "ship"):
		return abstract
	case endsIn("ous", "ful", "ive", "ble", "al", "ic", "less", "est"):
		return adjective
	case endsIn("s") && !endsIn("ss"):
		return plural
	}
	return plain
}

// plainForm returns a word in lower case, without the marks that cling to it
// in text that was only split at spaces.
func plainForm(word string) string {
	word = strings.ReplaceAll(strings.ToLower(word), "’", "'")
	switch word { // as treebanks write them
	case "-lrb-":
		return "("
	case "-rrb-":
		return ")"
	}
	if bare := strings.Trim(word, `.,;:!?"“”()[]`); bare != "" {
		return bare
	}
	return word
}

func (d *dictionary) stemOf(lower string) string {
	if d.unstemmed {
		return lower
	}
	return english.Stem(lower, true)
}
