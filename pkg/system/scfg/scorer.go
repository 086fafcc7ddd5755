package scfg

import "github.com/parasem/parasem/pkg/algorithm/linear"

// template is a kind of feature. Stored weights depend on these numbers.
type template uint8

const (
	// The paper's five.
	meaningGivenWords template = iota
	lexicalWords
	lexicalSymbols
	languageModel
	ruleUsed

	unseenPair
	pairShortfall
	pairExcess
	unseenNamePair
	namePairShortfall
	namePairExcess
	guessedName
	wholeSentence

	wordsGivenMeaning
	ruleProbability
	ruleFrequency
	rareRule
	skipProbability
	skipOdds
	skipped
	otherWord
	unlikeness
	otherBeginning
	synonym
	lookalike
	familiarWord
	nameFrequency
	gapLength
	symbolSupport
	symbolVeto
	symbolEvidence
	symbolDemand
	unlistedName
	contentSkipped
	denseTemplates
)

// The sparse features.
const (
	ruleIdentity template = iota + 40
	meaningIdentity
	wordAndSymbol
	neighbourAndSymbol
	skippedWord
	gapAndMeaning
	gapAndSlot
	orderedSlotPair
	meaningAndSlot
	nameOfClass
	neighbourAndName
	abstention
)

var templateNames = map[template]string{
	meaningGivenWords: "log p(meaning | words)", lexicalWords: "log p_lex(words | meaning)",
	lexicalSymbols: "log p_lex(meaning | words)", languageModel: "log p(form), by the language model",
	ruleUsed: "rules used", unseenPair: "type check: argument places that never met",
	pairShortfall: "type check: argument places that seldom meet", pairExcess: "type check: argument places that often meet",
	namePairShortfall: "type check: a name seldom in this place", namePairExcess: "type check: a name often in this place",
	unseenNamePair: "type check: a name in a new place", guessedName: "guessed name",
	wholeSentence: "a whole training sentence", wordsGivenMeaning: "log p(words | meaning)",
	ruleProbability: "log p(rule | nonterminal)", ruleFrequency: "log count of the rule", rareRule: "rare rule",
	skipProbability: "log p(word | skipped)", skipOdds: "log p(skipped | word)", skipped: "words skipped",
	otherWord: "word read as another", unlikeness: "difference in spelling from that word",
	otherBeginning: "difference in its first letters", synonym: "that word is a synonym", lookalike: "that word is spelled alike",
	familiarWord:  "log count of a word that is read as another",
	nameFrequency: "log count of the name", gapLength: "words skipped within a rule",
	symbolSupport: "the word that most favours a symbol", symbolVeto: "the word that least favours a symbol",
	symbolEvidence: "how all words favour a symbol", symbolDemand: "the word that most needs a symbol", unlistedName: "a name that the list lacks",
	ruleIdentity: "this rule", meaningIdentity: "this logical side", wordAndSymbol: "rule's word × symbol",
	neighbourAndSymbol: "neighbouring word × symbol",
	skippedWord:        "this skipped word", gapAndMeaning: "skipped word × logical side",
	gapAndSlot:      "skipped word × argument place",
	orderedSlotPair: "argument places that meet, in word order", meaningAndSlot: "logical side × argument place",
	nameOfClass: "name's class", neighbourAndName: "neighbouring word × name's class",
	abstention: "no answer", contentSkipped: "content word skipped",
}

func (t template) key() linear.Key { return t.keyOf(0, 0) }

// keyOf names a sparse feature. Small offsets to a, in its second byte or above,
// tell apart the uses of one template.
func (t template) keyOf(a, b linear.Key) linear.Key { return linear.Mix(a+linear.Key(t), b) }

// scorer is where features go. It sums their weights, or hands them to a
// visitor, so that one description of the features serves the chart, the
// gradient and the explanation.
type scorer struct {
	weights *linear.Weights
	dense   [denseTemplates]float64
	sparse  bool    // whether any sparse feature has a weight
	scale   float64 // of the dense features
	sum     float64
	visit   func(t template, key linear.Key, value float64)
}

// denseScale shrinks the dense features beside sparse ones. Every rule has them,
// so at full size each step of AdaGrad would shake the whole model.
const denseScale = 0.25

func (s *scorer) use(weights *linear.Weights, sparse bool) {
	if s.weights, s.sparse, s.scale = weights, sparse, 1; sparse {
		s.scale = denseScale
	}
	for t := range denseTemplates {
		s.dense[t] = s.scale * weights.Get(t.key())
	}
}

func (s *scorer) add(t template, value float64) {
	if s.visit != nil {
		s.visit(t, t.key(), s.scale*value)
	} else {
		s.sum += s.dense[t] * value
	}
}

// mark adds a sparse feature.
func (s *scorer) mark(t template, a, b linear.Key) { s.markAs(t, a, b, 1) }

func (s *scorer) markAs(t template, a, b linear.Key, value float64) {
	switch key := t.keyOf(a, b); {
	case !s.sparse:
	case s.visit != nil:
		s.visit(t, key, value)
	default:
		s.sum += s.weights.Get(key) * value
	}
}

// take returns the sum so far, and starts another.
func (s *scorer) take() float64 {
	sum := s.sum
	s.sum = 0
	return sum
}
