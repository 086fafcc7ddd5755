package tree

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/parasem/parasem/pkg/structure/text"
)

// MaxDepth is the deepest nesting that a reader accepts. Treebanks stay under
// 100; the limit keeps recursion over a tree cheap.
const MaxDepth = 2000

// MaxWords is the most words of a tree that a reader accepts. Finding heads and
// spans takes time in its square.
const MaxWords = 5000

// ErrEmpty is the error for a tree that has no words.
var ErrEmpty = errors.New("the tree has no words")

// Read reads bracketed trees, indented or one a line, just as they are
// written: see [Tree.Clean] for traces, function tags and the root. Between
// trees it skips blank lines and comments that start with # or *x*.
func Read(r io.Reader) ([]*Tree, error) { return (&reader{}).read(r) }

// ReadParses is [Read] for a parser's output, where () or (()) marks a sentence
// that got no parse. Such a tree is returned as nil.
func ReadParses(r io.Reader) ([]*Tree, error) { return (&reader{allowFailures: true}).read(r) }

// Parse reads exactly one tree.
func Parse(bracketed string) (*Tree, error) {
	trees, err := Read(strings.NewReader(bracketed))
	if err != nil {
		return nil, err
	}
	if len(trees) != 1 {
		return nil, fmt.Errorf("found %d trees where one was expected", len(trees))
	}
	return trees[0], nil
}

type reader struct {
	allowFailures bool
	trees         []*Tree
	open          []*Tree
	wantLabel     bool // the last token was an opening bracket
	words         int
	hasHole       bool // a bracket of this tree was closed with nothing inside
	firstLine     int
}

func (r *reader) read(input io.Reader) ([]*Tree, error) {
	for line, err := range text.Lines(input) {
		if err != nil {
			return nil, err
		}
		if err := r.readLine(line); err != nil {
			if len(r.open) > 0 && r.firstLine != line.Number {
				err = fmt.Errorf("%w (in the tree that starts on line %d)", err, r.firstLine)
			}
			return nil, &text.Error{Line: line.Number, Err: err}
		}
	}
	if len(r.open) > 0 {
		return nil, text.Line{Number: r.firstLine}.Errorf("the tree that starts here is never closed: %d more ) needed", len(r.open))
	}
	return r.trees, nil
}

func (r *reader) readLine(line text.Line) error {
	rest := strings.TrimSpace(line.Text)
	if len(r.open) == 0 && (strings.HasPrefix(rest, "#") || strings.HasPrefix(rest, "*x*")) {
		return nil
	}
	for rest != "" {
		var err error
		size := 1
		switch rest[0] {
		case '(':
			err = r.openBracket(line.Number)
		case ')':
			err = r.closeBracket()
		default:
			if size = strings.IndexFunc(rest, r.endsToken); size < 0 {
				size = len(rest)
			}
			err = r.token(rest[:size])
		}
		if err != nil {
			return err
		}
		rest = strings.TrimLeftFunc(rest[size:], unicode.IsSpace)
	}
	return nil
}

// endsToken lets a word, but no label, hold a thin or no-break space, as some
// of CRAFT's do.
func (r *reader) endsToken(c rune) bool {
	return c == '(' || c == ')' || isSeparator(c) || r.wantLabel && unicode.IsSpace(c)
}

func isSeparator(c rune) bool { return c <= ' ' && unicode.IsSpace(c) }

func (r *reader) openBracket(line int) error {
	node := &Tree{}
	switch depth := len(r.open); {
	case depth == 0:
		r.firstLine, r.words, r.hasHole = line, 0, false
	case depth >= MaxDepth:
		return fmt.Errorf("brackets are nested more than %d deep", MaxDepth)
	case depth > 1 && r.wantLabel:
		return errors.New("a bracket inside a tree has no label; is a ) missing before it?")
	default:
		parent := r.open[depth-1]
		parent.Children = append(parent.Children, node)
	}
	r.open, r.wantLabel = append(r.open, node), true
	return nil
}

func (r *reader) token(token string) error {
	if len(r.open) == 0 {
		return fmt.Errorf("%.40q is outside any tree; a tree looks like (S (NP (NNS dogs)) (VP (VBP bark)))", token)
	}
	node := r.open[len(r.open)-1]
	if r.wantLabel {
		node.Label, r.wantLabel = token, false
		return nil
	}
	if r.words++; r.words > MaxWords {
		return fmt.Errorf("the tree has more than %d words; is a ) missing?", MaxWords)
	}
	node.Children = append(node.Children, New(unescape(token)))
	return nil
}

func (r *reader) closeBracket() error {
	if len(r.open) == 0 {
		return errors.New("a ) closes nothing")
	}
	node := r.open[len(r.open)-1]
	if node.IsWord() {
		if node.Label != "" {
			return fmt.Errorf("(%.40s) needs both a tag and a word", node.Label)
		}
		r.hasHole = true
	}
	r.wantLabel = false
	if len(r.open) == 1 {
		switch {
		case r.words == 0 && r.allowFailures:
			node = nil
		case r.hasHole && r.words > 0:
			return errors.New("the tree has an empty pair of brackets")
		case r.words == 0:
			return ErrEmpty
		default:
			if err := node.Check(); err != nil {
				return err
			}
		}
		r.trees = append(r.trees, node)
	}
	r.open = r.open[:len(r.open)-1]
	return nil
}
