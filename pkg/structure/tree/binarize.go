package tree

import "strings"

// Binarize returns the tree in Chomsky normal form: every node has two
// children or is over one word. The leftmost children of a wide X are grouped
// first, under nodes labelled @X, and a chain of only children becomes one
// node, down to the tag: S|VP or NP|NN. [Tree.Unbinarize] undoes it, even for
// labels that hold @ or |. The error is that of [Tree.Check].
func (t *Tree) Binarize() (*Tree, error) {
	if err := t.Check(); err != nil {
		return nil, err
	}
	return t.binarize(), nil
}

func (t *Tree) binarize() *Tree {
	chain := append(make([]string, 0, 4), protect(t.Label))
	for len(t.Children) == 1 && !t.IsTag() {
		t = t.Children[0]
		chain = append(chain, protect(t.Label))
	}
	label := strings.Join(chain, "|")
	if t.IsTag() {
		return Tagged(label, t.Children[0].Label)
	}
	group := t.Children[0].binarize()
	last := len(t.Children) - 1
	for _, child := range t.Children[1:last] {
		group = New("@"+protect(t.Label), group, child.binarize())
	}
	return New(label, group, t.Children[last].binarize())
}

// Unbinarize restores the tree that [Tree.Binarize] was given.
func (t *Tree) Unbinarize() *Tree {
	if t.IsWord() {
		return New(t.Label)
	}
	chain, _ := SplitLabel(t.Label)
	node := New(chain[len(chain)-1], t.appendChildren(nil)...)
	for i := len(chain) - 2; i >= 0; i-- {
		node = New(chain[i], node)
	}
	return node
}

func (t *Tree) appendChildren(children []*Tree) []*Tree {
	for _, child := range t.Children {
		if !child.IsWord() && strings.HasPrefix(child.Label, "@") {
			children = child.appendChildren(children)
		} else {
			children = append(children, child.Unbinarize())
		}
	}
	return children
}

// SplitLabel takes apart a label of a binarized tree. It returns the original
// labels, outermost first, and whether the node is only a part of a phrase.
func SplitLabel(label string) (chain []string, partial bool) {
	label, partial = strings.CutPrefix(label, "@")
	chain = strings.Split(label, "|")
	for i, part := range chain {
		if strings.Contains(part, `\`) {
			chain[i] = strings.NewReplacer(`\\`, `\`, `\p`, "|", `\a`, "@").Replace(part)
		}
	}
	return chain, partial
}

func protect(label string) string {
	if !strings.ContainsAny(label, `\|@`) {
		return label
	}
	return strings.NewReplacer(`\`, `\\`, "|", `\p`, "@", `\a`).Replace(label)
}
