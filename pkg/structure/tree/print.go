package tree

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// unescape turns the treebank's -LRB- and -RRB-, alone or inside a word, into
// round brackets. Readers apply it to words; tags stay as they are written.
func unescape(word string) string {
	return strings.ReplaceAll(strings.ReplaceAll(word, "-LRB-", "("), "-RRB-", ")")
}

func escape(word string) string {
	return strings.ReplaceAll(strings.ReplaceAll(word, "(", "-LRB-"), ")", "-RRB-")
}

// String prints the tree on one line, with round brackets in words escaped.
func (t *Tree) String() string {
	var out strings.Builder
	t.print(&out)
	return out.String()
}

func (t *Tree) print(out *strings.Builder) {
	if t.IsWord() {
		out.WriteString(escape(t.Label))
		return
	}
	out.WriteByte('(')
	out.WriteString(escape(t.Label))
	for _, child := range t.Children {
		out.WriteByte(' ')
		child.print(out)
	}
	out.WriteByte(')')
}

// Write prints one tree a line. It writes nothing if any tree fails [Tree.Check].
func Write(w io.Writer, trees []*Tree) error {
	for i, t := range trees {
		if err := t.Check(); err != nil {
			return fmt.Errorf("tree %d: %w", i+1, err)
		}
	}
	out := bufio.NewWriter(w)
	for _, t := range trees {
		_, _ = out.WriteString(t.String() + "\n") // Flush returns the first error
	}
	return out.Flush()
}
