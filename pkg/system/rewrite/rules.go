package rewrite

import (
	"cmp"
	_ "embed" // for the English rules
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// Rules is a set of rewriting rules. It is safe for concurrent use.
type Rules struct {
	rules index
	mends index
	gaps  map[string]*gap
	sets  map[string][]string
	verbs verbs
	bases map[string]string // of the inflected forms of verbs
	named map[string]bool   // the words in rules
}

// index holds rules by the word that they start with, and under "" if with a gap.
type index map[string][]*rule

// ruleKind is the keyword before a rule, if it has one.
type ruleKind string

const (
	verbRule ruleKind = "verb:"
	nounRule ruleKind = "noun:"
	dullRule ruleKind = "dull:"
	mendRule ruleKind = "mend:"
)

// gap is a kind of phrase, told by the classes of its words.
type gap struct{ pattern, except *regexp.Regexp }

type rule struct {
	pattern      []element
	outputs      []output
	opens, close bool // it is tied to the start, or the end, of a clause
	kind         ruleKind
}

// element is a place in a pattern, or in an output.
type element struct {
	name     string   // of a gap or a set
	gap      *gap     // nil for a single word
	words    []string // the choices; an output takes the first
	tags     []string // that the word must have, if any
	form     string   // that an output puts the variable in
	optional bool
	negated  bool // the next word is none of these, and is not consumed
}

type output struct {
	elements []element
	doubt    int
}

//go:embed english.rules
var english string

// English returns the built-in rules. It takes a few milliseconds, so keep the result.
func English() *Rules {
	rules, err := Read(strings.NewReader(english))
	if err != nil {
		panic(err) // a test reads them
	}
	return rules
}

// Read reads rules. A gap, a set or a verb must be declared before its use.
func Read(in io.Reader) (*Rules, error) {
	r := &Rules{rules: index{}, mends: index{}, gaps: map[string]*gap{}, sets: map[string][]string{}, verbs: verbs{}, bases: map[string]string{}, named: map[string]bool{}}
	for line, err := range text.Lines(in) {
		if err != nil {
			return nil, err
		}
		if fields := strings.Fields(line.Text); len(fields) > 0 && fields[0][0] != '#' {
			if err := r.declare(fields[0], fields[1:]); err != nil {
				return nil, line.Errorf("%w", err)
			}
		}
	}
	return r, nil
}

// Knows reports whether some rule names the word.
func (r *Rules) Knows(word string) bool { return r.named[word] }

func (r *Rules) declare(keyword string, rest []string) error {
	switch kind := ruleKind(keyword); kind {
	case "gap:":
		return r.addGap(rest)
	case "set:":
		if len(rest) < 2 {
			return errors.New("a set needs a name and words")
		}
		r.sets[rest[0]] = append(r.sets[rest[0]], rest[1:]...)
	case "verbs:":
		for _, verb := range rest {
			r.addVerb(strings.Split(verb, "/"))
		}
	case verbRule, nounRule:
		return r.addInflected(kind, rest)
	case dullRule, mendRule:
		return r.addRule(rest, kind)
	default:
		return r.addRule(append([]string{keyword}, rest...), "")
	}
	return nil
}

func (r *Rules) addGap(fields []string) (err error) {
	if len(fields) < 2 || len(fields) > 3 {
		return errors.New("a gap needs a name and a pattern, and may have one exception")
	}
	g := &gap{}
	if g.pattern, err = regexp.Compile("^(?:" + fields[1] + ")$"); err == nil && len(fields) == 3 {
		g.except, err = regexp.Compile(fields[2])
	}
	r.gaps[fields[0]] = g
	return err
}

func (r *Rules) addVerb(forms []string) {
	if len(forms) > 1 {
		r.verbs[[2]string{forms[0], "VBD"}], r.verbs[[2]string{forms[0], "VBN"}] = forms[1], forms[len(forms)-1]
	}
	for _, form := range verbForms {
		if inflected := r.verbs.inflect(forms[0], form); r.bases[inflected] == "" {
			r.bases[inflected] = forms[0]
		}
	}
}

// addInflected adds a rule for each form of the word that starts each side, or
// for a noun ends it. Past participles are left out, as most are passive.
func (r *Rules) addInflected(kind ruleKind, fields []string) error {
	forms := slices.DeleteFunc(slices.Clone(verbForms), func(f wordForm) bool { return f.name == "en" })
	if kind == nounRule {
		forms = nounForms
	}
	for _, form := range forms {
		inflected := slices.Clone(fields)
		for i, field := range fields {
			neighbour := i - 1
			if kind == nounRule {
				neighbour = i + 1
			}
			if isSeparator(field) || neighbour >= 0 && neighbour < len(fields) && !isSeparator(fields[neighbour]) {
				continue
			}
			bare := strings.TrimLeft(field, "~")
			if bare == "" {
				return errors.New("~ must touch its word")
			}
			inflected[i] = field[:len(field)-len(bare)] + r.verbs.inflect(bare, form) + "@" + strings.ReplaceAll(form.tags, " ", "/")
		}
		if err := r.addRule(inflected, kind); err != nil {
			return err
		}
	}
	return nil
}

func isSeparator(field string) bool { return field == "=" || field == "=>" || field == "|" }

// addRule adds "a | b => c | d", or "a = b => c", in which a and b are outputs too.
func (r *Rules) addRule(fields []string, kind ruleKind) error {
	line := strings.Join(fields, " ")
	left, right, directed := strings.Cut(line, " => ")
	patterns, outputs := strings.Split(left, " | "), []string{}
	if equals := strings.Split(left, " = "); len(equals) > 1 {
		patterns, outputs = equals, slices.Clone(equals)
	} else if !directed {
		return errors.New("a rule needs = or =>")
	}
	if directed {
		outputs = append(outputs, strings.Split(right, " | ")...)
	}
	for _, pattern := range patterns {
		this := &rule{kind: kind}
		pattern = strings.TrimLeft(pattern, "~")
		this.opens, this.close = strings.HasPrefix(pattern, "^ "), strings.HasSuffix(pattern, " $")
		var err error
		if this.pattern, err = r.parse(pattern); err != nil {
			return err
		}
		for _, written := range outputs {
			if err := r.addOutput(this, pattern, written); err != nil {
				return err
			}
		}
		if err := r.index(this); err != nil {
			return err
		}
	}
	return nil
}

func (r *Rules) addOutput(to *rule, pattern, written string) error {
	bare := strings.TrimLeft(written, "~")
	elements, err := r.parse(bare)
	if err != nil || bare == pattern {
		return err
	}
	elements = slices.DeleteFunc(elements, func(e element) bool { return e.negated })
	for _, e := range elements {
		if e.name != "" && !slices.ContainsFunc(to.pattern, func(p element) bool { return p.name == e.name && !p.negated }) {
			return fmt.Errorf("%q uses %s, which %q lacks", bare, e.name, pattern)
		}
	}
	to.outputs = append(to.outputs, output{elements, len(written) - len(bare)})
	return nil
}

func (r *Rules) index(this *rule) error {
	first := this.pattern[0]
	if first.optional || first.negated {
		return errors.New("a pattern cannot start with an optional or negated word")
	}
	if first.gap != nil {
		first.words = []string{""}
	}
	rules := r.rules
	if this.kind == mendRule {
		rules = r.mends
	}
	for _, word := range first.words {
		rules[word] = append(rules[word], this)
	}
	return nil
}

// maxGaps keeps matching, whose time is a power of the gaps, quick.
const maxGaps = 4

func (r *Rules) parse(side string) (elements []element, err error) {
	gaps := 0
	for field := range strings.FieldsSeq(strings.TrimSuffix(strings.TrimPrefix(side, "^ "), " $")) {
		var e element
		field, e.negated = strings.CutPrefix(field, "!")
		field, e.optional = strings.CutSuffix(field, "?")
		if word, tags, tagged := strings.Cut(field, "@"); tagged {
			field, e.tags = word, strings.Split(tags, "/")
		}
		if field == "" || field[0] < 'A' || field[0] > 'Z' {
			e.words = strings.Split(field, "/")
		} else {
			e.name, e.form, _ = strings.Cut(field, ".")
			kind := strings.TrimRight(e.name, "0123456789")
			e.gap, e.words = r.gaps[kind], r.sets[kind]
		}
		if e.gap != nil {
			gaps++
		}
		switch {
		case e.gap == nil && (e.words == nil || slices.Contains(e.words, "")), isSeparator(field):
			return nil, fmt.Errorf("%q is no word, gap or set", field)
		case !slices.Contains([]string{"base", "s", "ed", "en", "ing", "finite", "be", "do", "'s"}, cmp.Or(e.form, "base")):
			return nil, fmt.Errorf("there is no form %q", e.form)
		case e.gap != nil && e.negated, gaps > maxGaps:
			return nil, fmt.Errorf("a side may have %d gaps, none of them negated", maxGaps)
		}
		for _, word := range e.words {
			r.named[word] = true
		}
		elements = append(elements, e)
	}
	if len(elements) == 0 {
		return nil, errors.New("a side of the rule is empty")
	}
	return elements, nil
}
