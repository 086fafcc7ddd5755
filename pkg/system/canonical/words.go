package canonical

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Word is a word of an utterance, the whole name of an entity, or the name of a
// part of a logical form.
type Word struct {
	Text string
	Key  linear.Key
	Link *link.Link // if it is an entity
	Rank int        // of that link among the question's, from 0
}

// newWord returns a word that is no entity.
func newWord(s string) *Word { return &Word{Text: s, Key: linear.Hash(s)} }

// EntityWord returns the name of a question's link of some rank.
func EntityWord(name string, l link.Link, rank int) *Word {
	return &Word{Text: name, Key: linear.Mix(linear.Hash("entity"), uint64(rank)), Link: &l, Rank: rank}
}

type phrase = []*Word

func say(s string) (words phrase) {
	for word := range strings.FieldsSeq(s) {
		words = append(words, newWord(word))
	}
	return words
}

// The words that rules add.
var (
	what, howMany, that = say("what"), say("how many"), say("that")
	has, as, is, does   = say("has"), say("as"), say("is"), say("does")
	the, isThe, of      = say("the"), say("is the"), say("of")
	and, with           = say("and"), say("with")
	not, total          = say("not"), say("is the total")
)

var (
	humps   = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	nonWord = regexp.MustCompile(`\(s\)|[^\pL\pN\pM]+`)
)

// describe returns the words of a name, or if it is empty those of an identifier:
// "place of birth" for people.person.place_of_birth, and for dbo:placeOfBirth.
func describe(name, id string) phrase {
	if name == "" {
		var parts []string
		for hop := range strings.SplitSeq(strings.ReplaceAll(id, "./", "\x00/"), "\x00") { // FB15k joins two paths with a dot
			if hop = kb.LocalName(hop); strings.Count(hop, ".") > 0 && !strings.Contains(hop, " ") {
				hop = hop[strings.LastIndexByte(strings.TrimRight(hop, "."), '.')+1:]
			}
			parts = append(parts, strings.TrimSuffix(hop, "_s"))
		}
		name = humps.ReplaceAllString(strings.Join(parts, " "), "$1 $2")
	}
	words := say(nonWord.ReplaceAllString(text.Fold(name), " "))
	return words[:min(len(words), maxDescription)]
}

// maxDescription is the most words kept of a description.
const maxDescription = 8

// Category is the syntactic category of a property's description.
type Category uint8

// The categories, each with the rule for its subjects and for its objects.
const (
	NP   Category = iota // "has E as winner"; "is the place of birth of E"
	VP                   // "serves area E", "is designed by E"; "is E featured in"
	PP                   // "is from region E"; "is E near destination"
	NPVP                 // "served the area E"; "structure is designed by E"
)

func (c Category) String() string { return [...]string{"NP", "VP", "PP", "NP VP"}[c] }

// commonVerbs are forms that no ending gives away.
var commonVerbs = strings.Fields(`born built held won written known made sold spoken found shown taught led given taken
	wrote has have is was contains includes serves borders flows runs lives works plays speaks owns uses follows
	crosses traverse traverses appears belongs requires allows knows likes teaches produces next located`)

// Categorize tells the category of a description from its words. It stands in
// for the paper's parser, which is a poor judge of such short fragments.
func Categorize(description []string) Category {
	if len(description) == 0 {
		return NP
	}
	class := func(word string) string {
		if slices.Contains(commonVerbs, word) {
			return "verb"
		}
		class, _ := align.WordClass(word)
		return class
	}
	isVerb := func(word string) bool { return class(word) == "verb" || class(word) == "participle" }
	isPreposition := func(word string) bool { return class(word) == "preposition" || word == "to" || word == "near" }
	first, last := description[0], description[len(description)-1]
	switch {
	case isPreposition(first):
		return PP
	case class(first) == "verb", isVerb(first) && (len(description) == 1 || isPreposition(description[1])):
		return VP
	case slices.ContainsFunc(description[1:], isVerb) && (isVerb(last) || isPreposition(last)):
		return NPVP
	case isPreposition(last):
		return VP
	}
	return NP
}

// Relation is a property in one direction, ready to be put into words.
type Relation struct {
	id              string
	backward        bool   // it leads from objects to subjects: the paper's p.e, and not R(p).e
	symbol, measure *Word  // as a join, and as what a superlative ranks by
	from, to        phrase // the types at its ends, if the schema has them
	traits          []*Word
	reverse         string
	// A clause is before, the argument, and after.
	description, before, after phrase
}

// NewRelation describes a property. The schema gives its name and types, and
// those of any class; it may return nothing.
func NewRelation(id string, backward bool, schema func(id string) kb.Property) *Relation {
	p := schema(id)
	r := &Relation{id: id, backward: backward, symbol: newWord("!" + id), description: describe(p.Name, id), reverse: p.Reverse}
	if backward {
		r.symbol, p.Domain, p.Range = newWord(id), p.Range, p.Domain
	}
	r.measure = newWord("by " + r.symbol.Text)
	if p.Domain != "" {
		r.from, r.traits = describe(schema(p.Domain).Name, p.Domain), append(r.traits, newWord("from "+p.Domain))
	}
	if p.Range != "" {
		r.to, r.traits = describe(schema(p.Range).Name, p.Range), append(r.traits, newWord("to "+p.Range))
	}
	r.before, r.after = clauseRule(r.description, backward)
	return r
}

// Stems returns the distinct stems of the content words.
func Stems(words []string) (stems []string) {
	for _, word := range words {
		if _, content := align.WordClass(word); content {
			stems = append(stems, english.Stem(word, true))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// Texts returns the text of each word.
func Texts(words []*Word) []string {
	all := make([]string, len(words))
	for i, w := range words {
		all[i] = w.Text
	}
	return all
}

// clauseRule is the paper's table of generation rules.
func clauseRule(d phrase, backward bool) (before, after phrase) {
	words := Texts(d)
	category, auxiliary := Categorize(words), is
	if category == VP && (strings.HasSuffix(words[0], "s") || len(words) == 1) {
		auxiliary = nil // the verb is active
	}
	verb := slices.IndexFunc(words, func(w string) bool { return Categorize([]string{w}) == VP })
	switch {
	case category == NPVP && backward:
		return slices.Concat(d[verb:], the, d[:verb]), nil
	case category == NPVP && verb == len(d)-1:
		return slices.Concat(d[:verb], is, d[verb:], say("by")), nil
	case category == NPVP:
		return slices.Concat(d[:verb], is), d[verb:]
	case category == NP && backward:
		return has, slices.Concat(as, d)
	case category == NP:
		return slices.Concat(isThe, d, of), nil
	case backward:
		return slices.Concat(auxiliary, d), nil
	case auxiliary == nil:
		return does, d
	}
	return is, d
}

// clause says that something stands in the relation to an argument.
func (r *Relation) clause(argument phrase) phrase { return slices.Concat(r.before, argument, r.after) }
