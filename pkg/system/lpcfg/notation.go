package lpcfg

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// String writes the rule as [ReadGrammar] reads it.
func (r Rule) String() string {
	parts := []string{"->"}
	if !r.starts() {
		parts = []string{r.Parent.String(), "->"}
	}
	for _, child := range r.Children {
		parts = append(parts, child.String())
	}
	if len(r.Children) == 0 || r.Word != "" {
		parts = append(parts, strconv.Quote(r.Word))
	}
	return strings.Join(append(parts, strconv.FormatFloat(r.Probability, 'g', -1, 64)), " ")
}

// Write prints one rule a line.
func (g Grammar) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, r := range g {
		_, _ = out.WriteString(r.String() + "\n") // Flush returns the first error
	}
	return out.Flush()
}

// ReadGrammar reads one rule a line, and checks the grammar:
//
//	# Symbols without a state are in state 0.
//	-> S 1
//	S -> NP[0] VP[0] 0.6
//	NP[0] -> "dogs" 1
//
// If no rule starts a tree, the first rule's parent does. The arrow may be →,
// a word's quotes may be single, as in NLTK, or curly, and a probability may
// stand in square brackets.
func ReadGrammar(r io.Reader) (Grammar, error) {
	var g Grammar
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		fields := strings.Fields(line.Text)
		if len(fields) == 0 || strings.HasPrefix(fields[0], "#") && !strings.HasSuffix(fields[0], "]") {
			continue // but #[0] is a tag of the Penn Treebank
		}
		rule, err := parseRule(fields)
		if err != nil {
			return nil, &text.Error{Line: line.Number, Err: err}
		}
		g = append(g, rule)
	}
	if len(g) > 0 && !slices.ContainsFunc(g, Rule.starts) {
		g = slices.Insert(g, 0, Rule{Children: []Symbol{g[0].Parent}, Probability: 1})
	}
	if err := g.Check(); err != nil {
		return nil, err
	}
	return g, nil
}

func parseRule(fields []string) (r Rule, err error) {
	arrow := slices.IndexFunc(fields, func(field string) bool { return field == "->" || field == "→" })
	last := len(fields) - 1
	if arrow < 0 || arrow > 1 || last < arrow+2 {
		return r, errors.New(`a rule looks like S -> NP VP 0.6, or like NN -> "dog" 0.1`)
	}
	if children := last - arrow - 1; children > MaxStates { // binarizing takes a state for each
		return r, fmt.Errorf("the rule has %d children, and the limit is %d", children, MaxStates)
	}
	if arrow == 1 {
		r.Parent = parseSymbol(fields[0])
	}
	if r.Probability, err = strconv.ParseFloat(strings.Trim(fields[last], "[]"), 64); err != nil {
		return r, fmt.Errorf("the rule ends in %.40q, not in a probability", fields[last])
	}
	for _, field := range fields[arrow+1 : last] {
		word, quoted := unquote(field)
		switch {
		case field == "|":
			return r, errors.New("give each alternative a line of its own, without |")
		case !quoted:
			r.Children = append(r.Children, parseSymbol(field))
		case last > arrow+2:
			return r, fmt.Errorf("the word %s must stand alone; give it a tag of its own", field)
		default:
			r.Word = word
		}
	}
	return r, r.check()
}

// unquote takes no empty word in single quotes, which is a tag of the Penn Treebank.
func unquote(field string) (word string, quoted bool) {
	if match := otherQuotes.FindStringSubmatch(field); match != nil {
		return match[1] + match[2], true
	}
	word, err := strconv.Unquote(field)
	return word, err == nil && field[0] == '"'
}

var otherQuotes = regexp.MustCompile(`^['‘](.+)['’]$|^[“„](.+)[”“]$`)
