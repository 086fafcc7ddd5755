package tree

import (
	"slices"
	"strings"
)

// headSearch looks through a phrase's children from one end, for any of some
// labels.
type headSearch struct {
	fromRight bool
	labels    []string
}

// HeadRules finds the head child of a phrase. The zero value takes the first
// child that is not punctuation.
type HeadRules struct {
	searches map[string][]headSearch
}

// collinsTable has a line for each group of categories. Each search starts with
// its direction, < for right to left; searches are tried in order, and the last
// direction also holds when none succeeds. Labels joined by / rank equally.
const collinsTable = `
ADJP JJP: > NNS QP NN $ ADVP JJ VBN VBG ADJP JJR NP JJS DT FW RBR RBS SBAR RB
ADVP: < RB RBR RBS FW ADVP TO CD JJR JJ IN NP JJS NN
CONJP: < CC RB IN
FRAG X: <
LST: < LS :
NAC: > NN NNS NNP NNPS NP NAC EX $ CD QP PRP VBG JJ JJS JJR ADJP FW
NP NML NX: < NN/NNP/NNPS/NNS/NX/NML/POS/JJR > NP < $/ADJP/PRN CD JJ/JJS/RB/QP
PP: < IN TO VBG VBN RP FW > PP
PRT: < RP
QP: > $ IN NNS NN JJ RB DT CD NCD QP JJR JJS
RRC: < VP NP ADVP ADJP PP
S: > TO IN VP S SBAR ADJP UCP NP
SBAR: > WHNP WHPP WHADVP WHADJP IN DT S SQ SINV SBAR FRAG
SBARQ: > SQ S SINV SBARQ FRAG
SINV: > VBZ VBD VBP VB MD VP S SINV ADJP NP
SQ: > VBZ VBD VBP VB MD VP SQ
UCP: <
VP: > TO VBD VBN MD VBZ VB VBG VBP VP ADJP NN NNS NP
WHADJP: > CC WRB JJ ADJP
WHADVP: < CC WRB
WHNP: > WDT WP WP$ WHADJP WHPP WHNP
WHPP: < IN TO FW`

// CollinsHeads returns the head rules of Collins (1999), with the later
// category NML treated as NP. Auxiliaries and prepositions are heads. There is
// no special case for coordination, and punctuation is a head only when alone.
func CollinsHeads() HeadRules {
	rules := HeadRules{searches: map[string][]headSearch{}}
	for line := range strings.Lines(strings.TrimSpace(collinsTable)) {
		categories, order, _ := strings.Cut(line, ":")
		var searches []headSearch
		fromRight := false
		for field := range strings.FieldsSeq(order) {
			if field == "<" || field == ">" {
				fromRight = field == "<"
			} else {
				searches = append(searches, headSearch{fromRight, strings.Split(field, "/")})
			}
		}
		for category := range strings.FieldsSeq(categories) {
			rules.searches[category] = append(searches, headSearch{fromRight: fromRight})
		}
	}
	return rules
}

// Choose returns the position of the head among the categories of a phrase's
// children.
func (h HeadRules) Choose(category string, children []string) int {
	searches := h.searches[category]
	if searches == nil {
		searches = []headSearch{{}}
	}
	for _, search := range searches {
		for i := range children {
			if search.fromRight {
				i = len(children) - 1 - i
			}
			if slices.Contains(search.labels, children[i]) || search.labels == nil && !isPunctuation(children[i]) {
				return i
			}
		}
	}
	return 0
}

// Child returns the position of a phrase's head among its children.
func (h HeadRules) Child(phrase *Tree) int {
	children := make([]string, len(phrase.Children))
	for i, child := range phrase.Children {
		children[i] = Category(child.Label)
	}
	return h.Choose(Category(phrase.Label), children)
}

// Dependencies returns the head of each word as CoNLL-U numbers it: words
// count from 1, and 0 marks the head of the sentence.
func (h HeadRules) Dependencies(t *Tree) []int {
	var heads []int
	var headWord func(node *Tree) int
	headWord = func(node *Tree) int {
		if node.IsWord() {
			heads = append(heads, 0)
			return len(heads)
		}
		words := make([]int, len(node.Children))
		for i, child := range node.Children {
			words[i] = headWord(child)
		}
		head := words[h.Child(node)]
		for _, word := range words {
			if word != head {
				heads[word-1] = head
			}
		}
		return head
	}
	headWord(t)
	return heads
}
