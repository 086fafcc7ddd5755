package lpcfg

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// MaxLabels is the most labels that the binarized trees may have. Treebanks
// have a few hundred.
const MaxLabels = 10_000

// unseenRoot is the count, at the top of a tree, that every whole phrase and
// tag gets besides its own, so that fragments can be parsed.
const unseenRoot = 0.01

// Node is a node of a binarized training tree, as [Features] see it.
type Node struct {
	Label               string // such as NP, @NP, S|VP or NP|NN: see [tree.Tree.Binarize]
	Word, Tag           string // empty unless the node is over one word
	Parent, Left, Right *Node  // nil where there is none
	Head                *Node  // the node over the head word
	Start, End          int32  // the words covered
	Length              int32  // of the sentence
	Tree                int32  // the position of its tree; those that [Train] adds come last

	label  int32
	rule   int32  // or, over a word, its profile
	place  int32  // among the nodes of its label
	id     int32  // among all nodes
	folded string // the word, as the lexicon has it
}

// IsTag reports whether the node is over one word.
func (n *Node) IsTag() bool { return n.Left == nil }

// treebank is the training trees, binarized and numbered.
type treebank struct {
	*backbone
	nodes   []Node // children before parents
	tops    []*Node
	byLabel [][]*Node
	byRule  [][]*Node
	heads   tree.HeadRules
	known   map[labelKey]*labelKind

	projecting sync.Mutex // see eachProjection
}

// labelKind is what the nodes of one label share, while they are being added.
type labelKind struct {
	name         string // one copy, which stays in the cache
	outer, inner string // the ends of its chain
	partial      bool
	nodes        []*Node
}

func (b *treebank) kindOf(t *tree.Tree) *labelKind {
	key := labelKey{t.Label, t.IsTag()}
	kind := b.known[key]
	if kind == nil {
		chain, partial := tree.SplitLabel(t.Label)
		kind = &labelKind{name: t.Label, outer: chain[0], inner: chain[len(chain)-1], partial: partial}
		b.known[key] = kind
	}
	return kind
}

// nodesOf returns the nodes of one tree, children first.
func (b *treebank) nodesOf(top *Node) []Node { return b.nodes[top.id+2-2*top.Length : top.id+1] }

// binarized returns a checked tree as the grammars derive it: clean, binary, and
// without a root that has just one child.
func binarized(t *tree.Tree) (*tree.Tree, error) {
	if t = t.Clean(); t == nil {
		return nil, tree.ErrEmpty
	}
	if len(t.Children) == 1 {
		t = t.Children[0]
	}
	return t.Binarize()
}

// finished undoes binarized.
func finished(t *tree.Tree) *tree.Tree {
	if t = t.Unbinarize(); t.Label == tree.Root && !t.IsTag() {
		return t
	}
	return tree.New(tree.Root, t)
}

func newTreebank(trees []*tree.Tree) (*treebank, error) {
	bank, err := newNodes(trees)
	if err != nil {
		return nil, err
	}
	bank.countRules()
	bank.countWords()
	bank.index()
	return bank, nil
}

// newNodes returns a treebank that has its nodes and labels, but no grammar.
func newNodes(trees []*tree.Tree) (*treebank, error) {
	if len(trees) == 0 {
		return nil, errors.New("there are no trees to learn from")
	}
	size := 0
	for i, t := range trees {
		if err := t.Check(); err != nil {
			return nil, fmt.Errorf("tree %d: %w", i+1, err)
		}
		for node := range t.Nodes() {
			size += 2 * num.One[int](node.IsTag())
		}
	}
	// Nodes point at each other, so the slice must never move.
	bank := &treebank{backbone: &backbone{}, nodes: make([]Node, 0, size), heads: tree.CollinsHeads(), known: map[labelKey]*labelKind{}}
	for i, t := range trees {
		binary, err := binarized(t)
		if err != nil {
			return nil, fmt.Errorf("tree %d: %w", i+1, err)
		}
		first := len(bank.nodes)
		top, _ := bank.add(binary, 0)
		for j := first; j < len(bank.nodes); j++ {
			bank.nodes[j].Length, bank.nodes[j].Tree = top.End, int32(i)
		}
		bank.tops = append(bank.tops, top)
	}
	if bank.countLabels(); len(bank.labels) > MaxLabels {
		return nil, fmt.Errorf("the binarized trees have %d labels, and the limit is %d", len(bank.labels), MaxLabels)
	}
	return bank, nil
}

// add appends a subtree. It also returns the category that stands for it in
// its parent's choice of head: for a part of a phrase, that of its head child.
func (b *treebank) add(t *tree.Tree, start int32) (*Node, string) {
	kind := b.kindOf(t)
	node, category := Node{Label: kind.name, Start: start, End: start + 1}, kind.outer
	if t.IsTag() {
		node.Word, node.folded, node.Tag = t.Children[0].Label, folded(t.Children[0].Label), kind.inner
	} else {
		var categories [2]string
		node.Left, categories[0] = b.add(t.Children[0], start)
		node.Right, categories[1] = b.add(t.Children[1], node.Left.End)
		head := b.heads.Choose(kind.inner, categories[:])
		node.End, node.Head = node.Right.End, [2]*Node{node.Left, node.Right}[head].Head
		if kind.partial {
			category = categories[head]
		}
	}
	node.id = int32(len(b.nodes))
	b.nodes = append(b.nodes, node)
	added := &b.nodes[node.id]
	kind.nodes = append(kind.nodes, added)
	if added.IsTag() {
		added.Head = added
	} else {
		added.Left.Parent, added.Right.Parent = added, added
	}
	return added, category
}

func compareLabels(a, b label) int {
	if a.isTag != b.isTag {
		if a.isTag {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.name, b.name))
}

func compareRules(a, b rule) int {
	return cmp.Or(cmp.Compare(a.left, b.left), cmp.Compare(a.right, b.right), cmp.Compare(a.parent, b.parent))
}

func (b *treebank) countLabels() {
	for key, kind := range b.known {
		b.labels = append(b.labels, label{name: key.name, isTag: key.isTag, count: float32(len(kind.nodes))})
	}
	slices.SortFunc(b.labels, compareLabels)
	for a, l := range b.labels {
		nodes := b.known[labelKey{l.name, l.isTag}].nodes
		for place, node := range nodes {
			node.label, node.place = int32(a), int32(place)
		}
		b.byLabel = append(b.byLabel, nodes)
	}
	for _, top := range b.tops {
		b.labels[top.label].roots++
	}
	for a, l := range b.labels {
		if _, partial := tree.SplitLabel(l.name); !partial {
			b.labels[a].roots += unseenRoot
		}
	}
}

func (b *treebank) countRules() {
	groups := map[rule][]*Node{}
	for i := range b.nodes {
		if node := &b.nodes[i]; !node.IsTag() {
			key := rule{parent: node.label, left: node.Left.label, right: node.Right.label}
			groups[key] = append(groups[key], node)
		}
	}
	b.rules = slices.SortedFunc(maps.Keys(groups), compareRules)
	for r, key := range b.rules {
		for _, node := range groups[key] {
			node.rule = int32(r)
		}
		b.byRule, b.rules[r].count = append(b.byRule, groups[key]), float32(len(groups[key]))
	}
}

// countWords fills the lexicon, and gives each word's node its profile.
func (b *treebank) countWords() {
	l := &b.lexicon
	for a := range b.labels {
		l.profiles = append(l.profiles, profile{label: int32(a), backoff: none})
	}
	byKey := map[string][]entry{}
	for a, nodes := range b.byLabel {
		if b.labels[a].isTag {
			for key, e := range l.countLabel(int32(a), nodes) {
				byKey[key] = append(byKey[key], *e)
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		l.entries = append(l.entries, byKey[key]...)
	}
}

// countLabel returns the entries of one label by key, and adds their profiles.
func (l *lexicon) countLabel(a int32, nodes []*Node) map[string]*entry {
	entries := map[string]*entry{}
	count := func(key, text string, weight float32) *entry {
		e := entries[key]
		if e == nil {
			e = &entry{text: text, label: a, profile: none}
			entries[key] = e
		}
		e.count += weight
		return e
	}
	words, types := make([]*entry, len(nodes)), []*entry{}
	for i, node := range nodes {
		if words[i] = count(node.folded, node.Word, 1); words[i].count == 1 {
			types = append(types, words[i])
		} else if node.Start > 0 {
			words[i].text = node.Word // not capitalized merely for coming first
		}
	}
	keysOf := make([][3]string, len(types))
	for i, word := range types {
		keys := l.keysOf(word.text)
		keysOf[i] = keys
		count(keys[0], keys[0], min(word.count, typeWeight))
		count(keys[1], keys[1], min(word.count, typeWeight))
	}
	for i, word := range types {
		backoff := a
		for _, key := range keysOf[i] {
			e := entries[key]
			if e.profile == none {
				e.profile = backoff
				if e.count >= minShapeCount || e == word && e.count >= minWordCount {
					e.profile = int32(len(l.profiles))
					l.profiles = append(l.profiles, profile{label: a, backoff: backoff, isWord: e == word})
				}
			}
			backoff = e.profile
		}
	}
	for i, node := range nodes {
		node.rule = words[i].profile
		l.profiles[node.rule].count++
	}
	return entries
}
