package logic_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// written holds forms as corpora spell them, with their Unicode notation.
var written = []struct {
	notation      logic.Notation
	form, unicode string
}{
	{logic.Prolog, `answer(A,(city(A),const(B,stateid('wren island'))))`, `answer(A, city(A) ∧ const(B, stateid('wren island')))`},
	{logic.Prolog, `answer(A,(river(A),\+ (loc(A,B),state(B))))`, `answer(A, river(A) ∧ ¬(loc(A, B) ∧ state(B)))`},
	{logic.Prolog, `answer(A,(river(A),not((loc(A,B),state(B)))))`, `answer(A, river(A) ∧ ¬(loc(A, B) ∧ state(B)))`},
	{logic.Prolog, `answer(A,(job(A),\+req_exp(A)))`, `answer(A, job(A) ∧ ¬req_exp(A))`},
	{logic.Prolog, `answer(_12,(req_deg(_12,D),const(D,BS),const(L,c++)))`, `answer(_12, req_deg(_12, D) ∧ const(D, BS) ∧ const(L, c++))`},
	{logic.Prolog, `answer(A,(lake(A);river(A),len(A,L),L > -7.5e2))`, `answer(A, lake(A) ∨ river(A) ∧ len(A, L) ∧ L > -7.5e2)`},
	{logic.FunQL, `answer(population_1(cityid('o\'hara', _)))`, `answer(population_1(cityid('o\'hara', _)))`},
	{logic.FunQL, `answer(job(intersect(loc_1(const(IBM)),all)))`, `answer(job(intersect(loc_1(const(IBM)), all)))`},
	{logic.SExpr, `(lambda $0 e (and (river:t $0) (not (loc:t $0 oster:s))))`, `λ$0.river:t($0) ∧ ¬loc:t($0, oster:s)`},
	{logic.SExpr, `(lambda $0:e (and_ (job $0) (title $0 "Test Pilot")))`, `λ$0.job($0) ∧ title($0, 'Test Pilot')`},
	{logic.SExpr, `(count:<<e,t>,i> (lambda $0:e (or:<t*,t> (a $0) (b $0))))`, `'count:<<e,t>,i>'(λ$0.a($0) ∨ b($0))`},
	{logic.SExpr, `(exists $1 (> (len:i $1) 5))`, `∃$1.len:i($1) > 5`},
	{logic.Unicode, `∀x.(boy(x) → ∃y.(star(y) ∧ like(x, y)))`, `∀x.(boy(x) → ∃y.(star(y) ∧ like(x, y)))`},
	{logic.Unicode, `(λf.λx.f(x) ↔ ¬g(x)) ◁ (λy.city(y))`, `(λf.λx.f(x) ↔ ¬g(x)) ◁ (λy.city(y))`},
	{logic.Unicode, `len(oster) >= 750`, `len(oster) >= 750`},
}

func TestFormsPrintAsTheyWereWritten(t *testing.T) {
	for _, c := range written {
		if got := logic.Detect(c.form); got != c.notation {
			t.Errorf("Detect(%s) = %v, want %v", c.form, got, c.notation)
		}
		term, err := logic.Parse(c.form, c.notation)
		if err != nil {
			t.Errorf("%s: %v", c.form, err)
		} else if got := logic.Format(term, c.notation); got != c.form || term.String() != c.unicode {
			t.Errorf("%s prints as\n%s and\n%s, want\n%s", c.form, got, term, c.unicode)
		}
	}
}

func TestTypedSpellings(t *testing.T) {
	for typed, want := range map[string]string{
		`\x.a(x) & ~b(x) | c(x) -> d(x) <-> e(x)`: `λx.a(x) ∧ ¬b(x) ∨ c(x) → d(x) ↔ e(x)`,
		`λx.len(x)≤5`:               `λx.len(x) <= 5`,
		`stateid( ‘wren island’ ).`: `stateid('wren island')`,
		`f('it''s')`:                `f('it\'s')`,
	} {
		if got := logic.MustParse(typed).String(); got != want {
			t.Errorf("%s reads as %s, want %s", typed, got, want)
		}
	}
}

func TestCapitalizedConstantIsNoVariable(t *testing.T) {
	free := logic.FreeVariables(logic.MustParse(`answer(J,(req_deg(J,D),const(D,BS)))`))
	if got := strings.Join(free, " "); got != "J D" {
		t.Errorf("the variables are %s, want J D", got)
	}
}

// The dot of λ0.5 would be read as a decimal point.
func TestVariableNamedByANumeralIsRenamed(t *testing.T) {
	for notation, form := range map[logic.Notation]string{logic.Unicode: "λ0 5", logic.SExpr: "(lambda 0 5)"} {
		term, err := logic.Parse(form, notation)
		if got := logic.Format(term, logic.Unicode); err != nil || got != "λx1.5" || logic.Canonical(logic.MustParse(got)) != logic.Canonical(term) {
			t.Errorf("%s prints as %s (%v)", form, got, err)
		}
	}
}

func TestIllFormed(t *testing.T) {
	for _, c := range []struct {
		notation logic.Notation
		form     string
		column   int
		reason   string
	}{
		{logic.FunQL, "", 1, "empty"},
		{logic.FunQL, "answer(state(all)", 7, "never closed"},
		{logic.FunQL, "answer(state(all)))", 19, "closes nothing"},
		{logic.FunQL, "stateid('oster)", 9, "quotation is never closed"},
		{logic.FunQL, "f(a,)", 5, "expected a term"},
		{logic.FunQL, "stateid(wren island)", 14, "expected a comma"},
		{logic.Prolog, "answer(A,state(A)) x", 20, "text follows"},
		{logic.Prolog, "f(A) /* x", 6, "comment"},
		{logic.SExpr, "(not a b)", 2, "2 operands"},
		{logic.SExpr, "(lambda $0 e (a $0) (b $0))", 21, "one body"},
		{logic.Unicode, "λ.a(x)", 2, "expected a variable"},
		{logic.Unicode, "λx.a(x) ∧", 10, "ends where a term"},
	} {
		_, err := logic.Parse(c.form, c.notation)
		fault, ok := errors.AsType[*logic.SyntaxError](err)
		if !ok || fault.Column != c.column || !strings.Contains(fault.Reason, c.reason) {
			t.Errorf("Parse(%q) = %v, want column %d: %s", c.form, err, c.column, c.reason)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		notation      logic.Notation
		open, closing string
	}{
		{logic.FunQL, "f(", ")"}, {logic.Prolog, "f(", ")"}, {logic.Prolog, "(", ")"}, {logic.Prolog, `\+`, ""},
		{logic.Prolog, "[", "]"}, {logic.Prolog, "1+", ""}, {logic.Prolog, "- ", ""},
		{logic.SExpr, "(f ", ")"}, {logic.SExpr, "(", " b)"},
		{logic.Unicode, "¬", ""}, {logic.Unicode, "λx.", ""}, {logic.Unicode, "a → ", ""}, {logic.Unicode, "(", " ∧ b ∨ c ◁ d)"},
	} {
		nested := func(depth int) string { return strings.Repeat(c.open, depth) + "a" + strings.Repeat(c.closing, depth) }
		term, err := logic.Parse(nested(logic.MaxDepth-2), c.notation)
		if err == nil {
			err = logic.Validate(term)
		}
		if err != nil {
			t.Errorf("%s within the limit: %v", c.open, err)
		}
		if _, err := logic.Parse(nested(100*logic.MaxDepth), c.notation); err == nil || !strings.Contains(err.Error(), "deep") {
			t.Errorf("%s past the limit: %v", c.open, err)
		}
	}
	if _, err := logic.Parse("f("+strings.Repeat("a,", logic.MaxSize)+"a)", logic.FunQL); err == nil {
		t.Error("a form past MaxSize was read")
	}
}

func TestValidate(t *testing.T) {
	cycle := &logic.Term{Kind: logic.Call, Name: "f"}
	cycle.Args = []*logic.Term{cycle}
	for i, bad := range []*logic.Term{nil, {Kind: logic.Not}, {Kind: logic.And, Args: []*logic.Term{nil}}, {Kind: 99}, cycle} {
		if logic.Validate(bad) == nil {
			t.Errorf("term %d passed", i)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range written {
		f.Add(c.form, uint8(c.notation))
	}
	f.Fuzz(func(t *testing.T, form string, n uint8) {
		notation := logic.Notation(n % 4)
		logic.Detect(form)
		term, err := logic.Parse(form, notation)
		if err != nil {
			return
		}
		if err := logic.Validate(term); err != nil {
			t.Fatal(err)
		}
		printed := logic.Format(term, notation)
		again, err := logic.Parse(printed, notation)
		if err != nil || logic.Canonical(again) != logic.Canonical(term) {
			t.Fatalf("%q prints as %q, which reads as %v (%v)", form, printed, again, err)
		}
		_, _ = logic.Reduce(term)
	})
}

func BenchmarkForm(b *testing.B) {
	const form = `answer(A,count(B,(state(B),loc(C,B),higher(C,D),highest(D,(place(D),loc(D,E),const(E,stateid(oster))))),A))`
	term := logic.MustParse(form)
	for name, work := range map[string]func(){
		"parse":     func() { _, _ = logic.Parse(form, logic.Prolog) },
		"format":    func() { logic.Format(term, logic.Prolog) },
		"canonical": func() { logic.Canonical(term) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
