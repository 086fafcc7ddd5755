package lpcfg

import (
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/linear"
)

// Features describes the two sides of a node. The estimates are consistent as
// long as Inside looks only at the node's subtree and Outside only at the rest
// of the tree. Each label has its own features, so they need not name it. Both
// methods are called from many goroutines. To add features, embed
// [SyntacticFeatures].
type Features interface {
	Inside(node *Node, set *FeatureSet)
	Outside(node *Node, set *FeatureSet)
}

// FeatureSet collects the features of one side of one node.
type FeatureSet struct {
	keys  []linear.Key
	names map[linear.Key]string // nil unless someone will read them
}

// Add adds the feature that has the given name and values, as in
// set.Add("parent", node.Parent.Label).
func (s *FeatureSet) Add(name string, values ...string) {
	key := linear.Hash(name)
	for _, value := range values {
		key = linear.Mix(key, linear.Hash(value))
	}
	s.keys = append(s.keys, key)
	if s.names != nil && s.names[key] == "" {
		s.names[key] = strings.Join(strings.Fields(name+" "+strings.Join(values, " ")), " ")
	}
}

// SyntacticFeatures are those of Cohen et al. 2013, as Narayan, Reddy and Cohen
// 2016 use them, and also head words and the shapes of words.
type SyntacticFeatures struct{}

// Inside gives a tag's word and its shape. For a phrase it gives each child, the rule, the
// rule with each child's own rule, the head and the number of words.
func (SyntacticFeatures) Inside(node *Node, set *FeatureSet) {
	if node.IsTag() {
		set.Add("word", node.folded)
		set.Add("shape", shapeOf(node.Word), endingOf(node.folded))
		return
	}
	left, right := node.Left.Label, node.Right.Label
	set.Add("left", left)
	set.Add("right", right)
	set.Add("rule", left, right)
	first, second := expansion(node.Left)
	set.Add("left-rule", left, first, second, right)
	first, second = expansion(node.Right)
	set.Add("right-rule", left, right, first, second)
	set.Add("head", node.Head.Tag)
	set.Add("words", size(node.End-node.Start))
	set.Add("head-word", node.Head.folded)
}

func expansion(node *Node) (first, second string) {
	if node.IsTag() {
		return node.folded, ""
	}
	return node.Left.Label, node.Right.Label
}

// size rounds large numbers of words down to a power of two.
func size(words int32) string {
	for words > 8 && words&(words-1) != 0 {
		words &= words - 1
	}
	return strconv.Itoa(int(words))
}

// Outside gives the fragments of one, two and three rules above the node, its
// sibling's head, its parent and grandparent, the first other head above it, and the
// number of words on either side.
func (SyntacticFeatures) Outside(node *Node, set *FeatureSet) {
	if node.Parent == nil {
		set.Add("top")
		return
	}
	fragment := make([]string, 0, 9)
	for at := node; at.Parent != nil && len(fragment) < cap(fragment); at = at.Parent {
		if parent := at.Parent; parent.Left == at {
			fragment = append(fragment, parent.Label, "*", parent.Right.Label)
		} else {
			fragment = append(fragment, parent.Label, parent.Left.Label, "*")
		}
		set.Add("above", fragment...)
	}
	sibling := node.Parent.Left
	if sibling == node {
		sibling = node.Parent.Right
	}
	set.Add("sibling", sibling.Label, sibling.Head.Tag)
	set.Add("sibling-word", sibling.Head.folded)
	set.Add("parent", node.Parent.Label)
	if grandparent := node.Parent.Parent; grandparent != nil {
		set.Add("parents", node.Parent.Label, grandparent.Label)
	}
	for at := node.Parent; at != nil; at = at.Parent {
		if at.Head != node.Head {
			set.Add("governor", at.Head.Tag)
			set.Add("governor-word", at.Head.folded)
			break
		}
	}
	set.Add("before", size(node.Start))
	set.Add("after", size(node.Length-node.End))
}
