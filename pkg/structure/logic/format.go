package logic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// String returns the term in [Unicode] notation.
func (t *Term) String() string { return Format(t, Unicode) }

// Format writes a term in a notation, spelled as the text it was read from. It
// changes the syntax only, and so does not turn Prolog's predicates into
// FunQL's. Variables whose names the notation cannot hold are renamed. A nil
// term is the empty string.
func Format(t *Term, notation Notation) string {
	if t == nil {
		return ""
	}
	p := printer{notation: min(notation, Unicode)}
	p.renameVariables(t)
	switch p.notation {
	case Prolog:
		p.prolog(t, clausePriority)
	case FunQL:
		p.funQL(t)
	case SExpr:
		p.sExpr(t)
	case Unicode:
		p.unicode(t, true)
	}
	return string(p.out)
}

type printer struct {
	out      []byte
	notation Notation
	renamed  map[string]string
	bound    []string // as printed
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.out = append(p.out, part...)
	}
}

func (p *printer) list(open, separator, closing string, items []*Term, item func(*Term)) {
	p.write(open)
	for i, t := range items {
		if i > 0 {
			p.write(separator)
		}
		item(t)
	}
	p.write(closing)
}

// isWord reports whether the name would be read back as one bare word.
func (p *printer) isWord(name string) bool {
	l := lexer{source: name, notation: p.notation}
	t := l.next()
	return t.kind == wordToken && t.text == name && name != "_"
}

// readsAsVariable reports whether a bare word with no binder is a variable.
func (p *printer) readsAsVariable(word string) bool {
	switch p.notation {
	case Prolog:
		return isPrologVariable(word)
	case SExpr:
		return strings.HasPrefix(word, "$")
	case Unicode:
		return isUnicodeVariable(word)
	default:
		return false
	}
}

func (p *printer) renameVariables(form *Term) {
	if p.notation == FunQL {
		return
	}
	var used, unfit []string
	for t := range form.All() {
		if t.Kind != Variable && !t.Kind.Binds() || slices.Contains(used, t.Name) {
			continue
		}
		used = append(used, t.Name)
		fits := p.readsAsVariable(t.Name) || p.notation != Prolog && !isFree(t.Name, form)
		if !fits || !p.isWord(t.Name) || IsNumeral(t.Name) || strings.Contains(t.Name, ":") {
			unfit = append(unfit, t.Name)
		}
	}
	if unfit == nil {
		return
	}
	p.renamed = map[string]string{}
	next := 0
	for _, name := range unfit {
		for ; p.renamed[name] == ""; next++ {
			if fresh := p.variableName(next); !slices.Contains(used, fresh) {
				p.renamed[name] = fresh
			}
		}
	}
}

func (p *printer) variableName(i int) string {
	switch {
	case p.notation == SExpr:
		return "$" + strconv.Itoa(i)
	case p.notation == Unicode:
		return "x" + strconv.Itoa(i+1)
	case i < 26:
		return string(rune('A' + i))
	}
	return "V" + strconv.Itoa(i)
}

func (p *printer) variable(t *Term) string { return cmp.Or(p.renamed[t.Name], t.Name) }

// name writes a name, in quotes if asked to or if it would be misread without.
func (p *printer) name(name string, quote bool) {
	if !quote && p.isWord(name) && !slices.Contains(p.bound, name) {
		p.write(name)
		return
	}
	mark := byte('\'')
	if p.notation == SExpr {
		mark = '"'
	}
	p.out = append(p.out, mark)
	for _, b := range []byte(name) {
		if which := strings.IndexByte("\n\t\r", b); which >= 0 {
			p.out = append(p.out, '\\', "ntr"[which])
		} else if b == mark || b == '\\' {
			p.out = append(p.out, '\\', b)
		} else {
			p.out = append(p.out, b)
		}
	}
	p.out = append(p.out, mark)
}

// leaf writes t and reports true if it is of a kind that has no arguments.
func (p *printer) leaf(t *Term) bool {
	switch t.Kind {
	case Constant:
		p.name(t.Name, t.Quoted || p.readsAsVariable(t.Name))
	case Number:
		if slices.Contains(p.bound, t.Name) {
			p.name(t.Name, true)
		} else {
			p.write(t.Name)
		}
	case Variable:
		p.write(p.variable(t))
	case Wildcard:
		p.write("_")
	default:
		return false
	}
	return true
}

// operands returns the arguments of t written as a call, with a binder's
// variable first.
func operands(t *Term) []*Term {
	if t.Kind.Binds() {
		return []*Term{{Kind: Variable, Name: t.Name}, t.Args[0]}
	}
	return t.Args
}

func (p *printer) funQL(t *Term) {
	if p.leaf(t) {
		return
	}
	if t.Kind == Call {
		p.name(t.Name, false)
	}
	separator := ", "
	if t.Spelling == "," {
		separator = ","
	}
	p.list(t.Kind.keyword()+"(", separator, ")", operands(t), p.funQL)
}

// prolog writes t, in parentheses if its operator's priority is above limit.
func (p *printer) prolog(t *Term, limit int) {
	infix := func(separator string, priority int) {
		open, closing := parentheses(priority > limit)
		p.list(open, separator, closing, t.Args, func(arg *Term) { p.prolog(arg, priority-1) })
	}
	argument := func(arg *Term) { p.prolog(arg, argumentPriority) }
	switch priority := infixPriority(t.Name); {
	case p.leaf(t):
	case t.Kind == And:
		infix(",", andPriority)
	case t.Kind == Or:
		infix(";", orPriority)
	case t.Kind == Not && t.Spelling != Not.keyword():
		open, closing := parentheses(notPriority > limit)
		p.write(open, `\+`)
		if t.Args[0].Kind == And || t.Args[0].Kind == Or {
			p.write(" ")
		}
		p.prolog(t.Args[0], notPriority)
		p.write(closing)
	case t.Kind != Call:
		p.list(t.Kind.keyword()+"(", ",", ")", operands(t), argument)
	case t.Name == ListName:
		p.list("[", ",", "]", t.Args, argument)
	case len(t.Args) == 2 && priority > 0 && priority != andPriority && priority != orPriority:
		infix(" "+t.Name+" ", priority)
	case t.Name == "const" && len(t.Args) == 2 && isCapitalizedName(t.Args[1].Name) && t.Args[1].Kind == Constant:
		p.write("const(")
		argument(t.Args[0])
		p.write(",")
		p.name(t.Args[1].Name, t.Args[1].Quoted)
		p.write(")")
	default:
		kind := kindOfKeyword(t.Name)
		misread := kind != Call && kind != And && kind != Or ||
			t.Name == "const" && len(t.Args) == 2 && t.Args[1].Kind == Variable && isCapitalizedName(t.Args[1].Name)
		p.name(t.Name, misread)
		p.list("(", ",", ")", t.Args, argument)
	}
}

func parentheses(needed bool) (open, closing string) {
	if needed {
		return "(", ")"
	}
	return "", ""
}

func (p *printer) sExpr(t *Term) {
	if p.leaf(t) {
		return
	}
	p.write("(")
	args := t.Args
	switch {
	case t.Kind == Call:
		kind := sExprKind(t.Name)
		overLambda := kind.Binds() && len(args) > 0 && args[0].Kind >= Call
		p.name(t.Name, kind != Call && !overLambda || p.readsAsVariable(t.Name))
	case t.Kind == Apply:
		p.sExpr(args[0])
		args = args[1:]
	case t.Kind.Binds():
		p.write(t.Kind.keyword(), " ", p.variable(t))
		if t.Spelling != t.Kind.keyword() {
			p.write(t.Spelling)
		}
		p.bound = append(p.bound, p.variable(t))
		defer p.unbind()
	default:
		p.write(cmp.Or(t.Spelling, t.Kind.keyword()))
	}
	for _, arg := range args {
		p.write(" ")
		p.sExpr(arg)
	}
	p.write(")")
}

func (p *printer) unbind() { p.bound = p.bound[:len(p.bound)-1] }

// unicode writes t. last says that nothing follows which a binder's body, which
// reaches as far right as it can, would swallow.
func (p *printer) unicode(t *Term, last bool) {
	argument := func(arg *Term) { p.unicode(arg, true) }
	switch {
	case p.leaf(t):
	case t.isComparison():
		p.list("", " "+t.Name+" ", "", t.Args, func(arg *Term) { p.operand(arg, arg.Kind >= Lambda || arg.isComparison(), true) })
	case t.Kind == Call:
		p.name(t.Name, false)
		p.list("(", ", ", ")", t.Args, argument)
	case p.isBoundCall(t):
		p.list(p.variable(t.Args[0])+"(", ", ", ")", t.Args[1:], argument)
	case t.Kind == Apply:
		p.list("", " ◁ ", "", t.Args, func(arg *Term) { p.operand(arg, arg.Kind >= Lambda, true) })
	case t.Kind.Binds():
		open, closing := parentheses(!last)
		p.write(open, t.Kind.Symbol(), p.variable(t), ".")
		p.bound = append(p.bound, p.variable(t))
		p.operand(t.Args[0], t.Kind != Lambda && t.Args[0].Kind >= And, true)
		p.unbind()
		p.write(closing)
	case t.Kind == Not:
		p.write(Not.Symbol())
		p.operand(t.Args[0], t.Args[0].Kind >= And || t.Args[0].isComparison(), last)
	default:
		for i, arg := range t.Args {
			if i > 0 {
				p.write(" ", t.Kind.Symbol(), " ")
			}
			p.operand(arg, arg.Kind >= t.Kind, last && i == len(t.Args)-1)
		}
	}
}

// isBoundCall reports whether t applies a bound variable, and so prints as f(x).
func (p *printer) isBoundCall(t *Term) bool {
	return t.Kind == Apply && t.Args[0].Kind == Variable && slices.Contains(p.bound, p.variable(t.Args[0]))
}

func (p *printer) operand(t *Term, loose, last bool) {
	loose = loose || t.Kind == Apply && !p.isBoundCall(t)
	open, closing := parentheses(loose)
	p.write(open)
	p.unicode(t, last || loose)
	p.write(closing)
}
