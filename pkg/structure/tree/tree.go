// Package tree holds phrase-structure trees in the Penn Treebank's notation:
// reading and printing, cleaning, binarization, head rules (Collins 1999) and
// bracket scoring (Sekine and Collins's EVALB).
//
// A word is a node without children, and its parent is its part-of-speech tag.
// Spans count words from 0 and are half-open. No function changes its argument.
package tree

import (
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Root is the label that [Tree.Clean] puts at the top of every tree.
const Root = "ROOT"

// Tree is a node and everything below it.
type Tree struct {
	Label    string // a category, a tag or, without children, a word
	Children []*Tree
}

// New returns a phrase.
func New(label string, children ...*Tree) *Tree { return &Tree{Label: label, Children: children} }

// Tagged returns a tag over its word.
func Tagged(tag, word string) *Tree {
	both := &struct { // one allocation for three
		tag, word Tree
		children  [1]*Tree
	}{word: Tree{Label: word}}
	both.children[0], both.tag = &both.word, Tree{tag, both.children[:]}
	return &both.tag
}

// IsWord reports whether the node is a leaf.
func (t *Tree) IsWord() bool { return len(t.Children) == 0 }

// IsTag reports whether the node is a part-of-speech tag over one word.
func (t *Tree) IsTag() bool { return len(t.Children) == 1 && t.Children[0].IsWord() }

// Nodes yields every node but the words, parents first, from left to right.
func (t *Tree) Nodes() iter.Seq[*Tree] {
	return func(yield func(*Tree) bool) { t.walk(yield) }
}

func (t *Tree) walk(yield func(*Tree) bool) bool {
	if t.IsWord() {
		return true
	}
	if !yield(t) {
		return false
	}
	for _, child := range t.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Words returns the sentence.
func (t *Tree) Words() []string {
	var words []string
	for node := range t.Nodes() {
		if node.IsTag() {
			words = append(words, node.Children[0].Label)
		}
	}
	return words
}

// Tags returns the part-of-speech tag of each word.
func (t *Tree) Tags() []string {
	var tags []string
	for node := range t.Nodes() {
		if node.IsTag() {
			tags = append(tags, node.Label)
		}
	}
	return tags
}

// Span is a phrase's label and the words that it covers.
type Span struct {
	Label      string
	Start, End int
}

// Spans returns the phrases above the tags, children before their parents.
func (t *Tree) Spans() []Span {
	var spans []Span
	var visit func(node *Tree, start int) int
	visit = func(node *Tree, start int) int {
		if node.IsTag() || node.IsWord() {
			return start + 1
		}
		end := start
		for _, child := range node.Children {
			end = visit(child, end)
		}
		spans = append(spans, Span{node.Label, start, end})
		return end
	}
	visit(t, 0)
	return spans
}

// CheckWord returns an error if the notation cannot hold the word or label.
// A thin or no-break space may stand anywhere in a word but first.
func CheckWord(word string) error {
	if first, _ := utf8.DecodeRuneInString(word); word == "" || unicode.IsSpace(first) || strings.ContainsFunc(word, isSeparator) {
		return fmt.Errorf("the token %q is empty or holds a space, which a bracketed tree cannot show", word)
	}
	return nil
}

// Fields splits a tokenized sentence into words that pass [CheckWord]. It reads
// -LRB- and -RRB- as round brackets.
func Fields(sentence string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(sentence, isSeparator) {
		if word := strings.TrimLeftFunc(field, unicode.IsSpace); word != "" {
			words = append(words, unescape(word))
		}
	}
	return words
}

// Check returns an error unless every word has a tag of its own and passes
// [CheckWord], as every label does. Only the top node may lack a label.
func (t *Tree) Check() error {
	if t == nil || t.IsWord() {
		return ErrEmpty
	}
	for node := range t.Nodes() {
		for _, child := range node.Children {
			if child.IsWord() && len(node.Children) > 1 {
				return fmt.Errorf("the word %q in the node %s has no tag of its own", child.Label, node.Label)
			}
			if err := CheckWord(child.Label); err != nil {
				return err
			}
		}
	}
	if t.Label == "" && !t.IsTag() {
		return nil
	}
	return CheckWord(t.Label)
}
