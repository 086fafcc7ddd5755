package ccg

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// String writes the derivation on one line, in CCGbank's AUTO format.
func (d *Derivation) String() string {
	if len(d.Children) == 0 {
		tag := cmp.Or(d.Tag, "POS")
		return fmt.Sprintf("(<L %v %s %s %s %v>)", d.Category, tag, tag, d.Word, d.Category)
	}
	children := make([]string, len(d.Children))
	for i, child := range d.Children {
		children[i] = child.String()
	}
	return fmt.Sprintf("(<T %v %d %d> %s )", d.Category, d.Head, len(children), strings.Join(children, " "))
}

func checkWords(words []string) error {
	for _, word := range words {
		if err := tree.CheckWord(word); err != nil {
			return err
		}
	}
	return nil
}

// ReadAUTO reads one derivation a line, and passes over blank lines and those
// that start with ID=. Rules and heads are worked out from the categories.
func ReadAUTO(r io.Reader) ([]*Derivation, error) {
	var derivations []*Derivation
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		fields := strings.FieldsFunc(line.Text, func(r rune) bool { return r == ' ' || r == '\t' })
		if len(fields) == 0 || strings.HasPrefix(fields[0], "ID=") {
			continue
		}
		d, rest, err := readStep(fields, 0)
		if err == nil && len(rest) > 0 {
			err = fmt.Errorf("%q follows the derivation", rest[0])
		}
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
		derivations = append(derivations, d)
	}
	return derivations, nil
}

func readStep(fields []string, depth int) (d *Derivation, rest []string, err error) {
	if depth > tree.MaxDepth {
		return nil, nil, fmt.Errorf("the derivation is more than %d steps deep", tree.MaxDepth)
	}
	if len(fields) < 6 {
		return nil, nil, errors.New("the derivation is cut short")
	}
	if fields[0] != "(<L" && fields[0] != "(<T" {
		return nil, nil, fmt.Errorf("found %q where (<T or (<L should start a step", fields[0])
	}
	c, err := ParseCategory(fields[1])
	if err != nil {
		return nil, nil, err
	}
	if fields[0] == "(<L" {
		if !strings.HasSuffix(fields[5], ">)") {
			return nil, nil, fmt.Errorf("the leaf of %q does not end in >)", fields[4])
		}
		return &Derivation{Category: c, Tag: fields[2], Word: fields[4]}, fields[6:], nil
	}
	count, err := strconv.Atoi(strings.TrimSuffix(fields[3], ">"))
	if err != nil || count < 1 || count > 2 {
		return nil, nil, fmt.Errorf("a step has 1 or 2 children, not %q", fields[3])
	}
	children, rest := make([]*Derivation, count), fields[4:]
	for i := range children {
		if children[i], rest, err = readStep(rest, depth+1); err != nil {
			return nil, nil, err
		}
	}
	if len(rest) == 0 || rest[0] != ")" {
		return nil, nil, fmt.Errorf("the step %v is not closed", c)
	}
	if count == 1 {
		return Unary(c, children[0]), rest[1:], nil
	}
	return Binary(c, children[0], children[1]), rest[1:], nil
}
