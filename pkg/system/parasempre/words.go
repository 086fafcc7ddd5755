package parasempre

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/kljensen/snowball/english"

	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/text"
)

type key = linear.Key

// symbol is a key that can be shown.
type symbol struct {
	key  key
	text string
}

func newSymbol(s string) symbol { return symbol{linear.Hash(s), s} }

func (a symbol) then(b symbol) symbol { return symbol{linear.Mix(a.key, b.key), a.text + " " + b.text} }

var (
	entitySymbol, mentionTag = newSymbol("<e>"), newSymbol("mention")
	startSymbol, endSymbol   = newSymbol("<s>"), newSymbol("</s>")
)

// word is what is known of a word out of context.
type word struct {
	symbol  // its lemma's key, with its own spelling
	tag     symbol
	content bool
	vector  []float32 // of length 1, or nil
}

// association is the reason why two phrases may say the same.
type association uint8

const (
	unrelated association = iota // but perhaps learned
	nearVectors
	hyponym
	spelledAlike
	inPhraseTable
	synonyms
	derivation
	builtIn
	sameLemma
)

var associationNames = [...]string{"no known tie", "near vectors", "hyponym", "spelled alike", "phrase table", "synonyms", "derivation", "built-in list", "same lemma"}

// vocabulary analyses words, and remembers those of canonical utterances.
type vocabulary struct {
	Resources
	vectors map[string][]float32
	// related is a map[key]association, of a question's phrases, by the key of a
	// canonical phrase. It outlives WordNet and the phrase table, which fill it.
	related sync.Map
}

// quantum is the step to which vectors are rounded, so that a byte holds a value.
const quantum = 1.0 / 127

func (v *vocabulary) takeVectors(vectors *lexicon.Vectors) {
	v.vectors = map[string][]float32{}
	for _, spelling := range vectors.Words() {
		values := slices.Clone(vectors.Vector(spelling))
		length := math.Sqrt(float64(vector.Dot(values, values)))
		if folded := text.Fold(spelling); length > 0 && v.vectors[folded] == nil && len(v.vectors) < maxVectors {
			for i, x := range values {
				values[i] = float32(math.Round(float64(x)/length/quantum)) * quantum
			}
			v.vectors[folded] = values
		}
	}
}

// maxVectors is how many words, from the start of a file, keep their vectors.
const maxVectors = 100_000

func lemmaKey(spelling string) key { return linear.Hash(english.Stem(spelling, true)) }

func (v *vocabulary) analyse(spelling string) word {
	class, content := align.WordClass(spelling)
	return word{symbol{lemmaKey(spelling), spelling}, newSymbol(class), content, v.vectors[spelling]}
}

func (v *vocabulary) canonical(spelling string) *word {
	w := v.analyse(spelling)
	if v.Tagger != nil {
		w.tag = newSymbol(v.Tagger.Tag([]string{spelling})[0])
	}
	return &w
}

// maxPhrase is the most words in an associated phrase.
const maxPhrase = 3

// relatives returns the phrases that the resources associate with some words,
// whose spellings have the given key.
func (v *vocabulary) relatives(spelled key, words []*word) map[key]association {
	if known, found := v.related.Load(spelled); found || v.WordNet == nil && v.Phrases == nil && builtInWords[words[0].text] == "" {
		relatives, _ := known.(map[key]association)
		return relatives
	}
	var relatives map[key]association
	add := func(phrase string, kind association) {
		parts := strings.Fields(strings.ReplaceAll(strings.ToLower(phrase), "_", " "))
		if len(parts) == 0 || len(parts) > maxPhrase {
			return
		}
		k := lemmaKey(parts[0])
		for _, part := range parts[1:] {
			k = linear.Mix(k, lemmaKey(part))
		}
		if relatives == nil {
			relatives = map[key]association{}
		}
		relatives[k] = max(relatives[k], kind)
	}
	phrase := spell(words)
	for synonym := range strings.FieldsSeq(builtInWords[phrase]) {
		add(synonym, builtIn)
	}
	if v.Phrases != nil {
		for _, entry := range v.Phrases.Lookup(phrase) {
			add(entry.Target, inPhraseTable)
		}
	}
	if v.WordNet != nil && len(words) == 1 && words[0].content {
		for relation, kind := range map[lexicon.Relation]association{lexicon.Synonym: synonyms, lexicon.Derived: derivation, lexicon.Pertainym: derivation} {
			for _, lemma := range v.WordNet.Related(phrase, relation) {
				add(lemma, kind)
			}
		}
		for _, lemma := range hyponyms(v.WordNet, phrase) {
			add(lemma, hyponym)
		}
	}
	v.related.Store(spelled, relatives)
	return relatives
}

// hyponyms returns two levels of them, so "dad" for "parent", unless they are too many to mean much.
func hyponyms(wordNet *lexicon.WordNet, word string) (all []string) {
	const levels, maxLevel = 2, 150
	level := []string{word}
	for range levels {
		var next []string
		for _, w := range level {
			next = append(next, wordNet.Related(w, lexicon.Hyponym)...)
		}
		if len(next) > maxLevel {
			break
		}
		all, level = append(all, next...), next
	}
	return all
}

func spell(words []*word) string {
	spellings := make([]string, len(words))
	for i, w := range words {
		spellings[i] = w.text
	}
	return strings.Join(spellings, " ")
}

// question is a question made ready for scoring.
type question struct {
	link.Question
	words   []word
	phrases []span
	// The cues are its words, its bigrams and its opening, with the first link's
	// mention as one word.
	unigrams, bigrams, opening []symbol
	scopes                     [2]uint64 // a bit for each word of each; see [roles]
	mean                       []float32 // of its content words' vectors
}

// span is some adjacent words of a question.
type span struct {
	symbol
	tags symbol
	mask uint64 // a bit for each word
}

func maskOf(start, end int) uint64 { return (1<<(end-start) - 1) << start }

func (m *Model) prepare(linked link.Question) *question {
	q := &question{Question: linked, words: make([]word, len(linked.Words)), mean: make([]float32, m.dimensions)}
	var masked, mentions uint64
	for i, l := range linked.Links {
		if i == 0 {
			masked = maskOf(l.Start, l.End)
		}
		if _, isNumber, _ := kb.Magnitude(l.Node); i == 0 || l.Fit == kb.Exact && !isNumber {
			mentions |= maskOf(l.Start, l.End)
		}
	}
	var tags []string
	if m.vocabulary.Tagger != nil {
		tags = m.vocabulary.Tagger.Tag(linked.Words)
	}
	cues, vectors := []symbol{startSymbol}, 0
	for i, spelling := range linked.Words {
		w := m.vocabulary.analyse(spelling)
		if tags != nil {
			w.tag = newSymbol(tags[i])
		}
		if mentions>>i&1 == 1 {
			w.tag = mentionTag
		}
		if (w.content || asksForType(w)) && masked>>i&1 == 0 {
			if q.scopes[0] |= 1 << i; q.scopes[1] == 0 && mayBeFocus(w) {
				q.scopes[1] = 1 << i
			}
		}
		switch q.words[i] = w; {
		case masked>>i&1 == 0:
			cues = append(cues, w.symbol)
			if w.vector != nil && (w.content || i == 0) { // the first is "who" or "where"
				vector.AddScaled(q.mean, 1, w.vector)
				vectors++
			}
		case i == linked.Links[0].Start:
			cues = append(cues, entitySymbol)
		}
	}
	for i := range q.mean {
		q.mean[i] /= float32(max(1, vectors))
	}
	cues = append(cues, endSymbol)
	for i, cue := range cues[1:] {
		if q.bigrams = append(q.bigrams, cues[i].then(cue)); cue != endSymbol && cue != entitySymbol && !slices.Contains(q.unigrams, cue) {
			q.unigrams = append(q.unigrams, cue)
		}
	}
	for opening, i := startSymbol, 1; i < min(4, len(cues)); i++ {
		opening = opening.then(cues[i])
		q.opening = append(q.opening, opening)
	}
	for start, w := range q.words {
		phrase := span{w.symbol, w.tag, 1 << start}
		q.phrases = append(q.phrases, phrase)
		for end := start + 1; end < min(len(q.words), start+maxPhrase); end++ {
			phrase = span{phrase.then(q.words[end].symbol), phrase.tags.then(q.words[end].tag), phrase.mask | 1<<end}
			q.phrases = append(q.phrases, phrase)
		}
	}
	return q
}
