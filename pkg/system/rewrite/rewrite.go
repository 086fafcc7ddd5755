package rewrite

import (
	"slices"
	"strings"
)

// Rewriting is a sentence after one or two rules.
type Rewriting struct {
	Words []string
	Steps int
	Local int  // of its steps, those that are not tied to the start of a clause
	Doubt int  // how many ~ its rules carry
	Dull  bool // it only wraps the question in another, such as "do you know"
	Whole bool // its first rule matched a whole clause
}

type draft struct {
	Rewriting
	words []Word
}

const (
	maxSecondSteps = 16 // bounds the rewritings that a second rule is tried on
	maxMends       = 3  // in a sentence, so that rules which undo each other end
)

// Rewrite returns the different results of one rule, and then of one more that is
// tied to neither end of a clause. A second rule leaves the first one's words alone.
// Slips of grammar are mended first, which counts as no step.
func (r *Rules) Rewrite(words []Word) []Rewriting {
	var all []Rewriting
	var drafts []draft
	seen := map[string]bool{strings.Join(textsOf(words), " "): true}
	words = r.mend(words)
	seen[strings.Join(textsOf(words), " ")] = true
	keep := func(d draft) {
		mendArticles(d.words)
		d.Words = textsOf(d.words)
		if key := strings.Join(d.Words, " "); !seen[key] && !stutters(d.words) {
			seen[key], all, drafts = true, append(all, d.Rewriting), append(drafts, d)
		}
	}
	r.apply(r.rules, draft{words: words}, keep)
	first := slices.Clone(drafts)
	slices.SortStableFunc(first, func(a, b draft) int { return a.Doubt - b.Doubt })
	for _, d := range first[:min(len(first), maxSecondSteps)] {
		r.apply(r.rules, d, keep)
	}
	return all
}

func (r *Rules) mend(words []Word) []Word {
	for range maxMends {
		var mended [][]Word
		if r.apply(r.mends, draft{words: words}, func(d draft) { mended = append(mended, d.words) }); mended == nil {
			break
		}
		words = mended[0]
	}
	return words
}

// stutters reports whether a rule wrote a word beside its twin.
func stutters(words []Word) bool {
	for i := 1; i < len(words); i++ {
		if a, b := words[i-1], words[i]; a.Text == b.Text && (a.Tag == "" || b.Tag == "") {
			return true
		}
	}
	return false
}

func textsOf(words []Word) []string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return texts
}

func (r *Rules) apply(rules index, d draft, keep func(draft)) {
	m := matcher{Rules: r, words: d.words, classes: classesOf(d.words)}
	for start, word := range d.words {
		for _, candidates := range [2][]*rule{rules[word.Text], rules[""]} {
			for _, m.rule = range candidates {
				if d.Steps > 0 && (m.rule.opens || m.rule.close) || m.rule.opens && !m.opensClause(start) {
					continue
				}
				if m.bound = m.bound[:0]; !m.match(m.rule.pattern, start) {
					continue
				}
				if m.rule.kind == nounRule && m.isNoun(m.end) {
					continue // a "penalty shot" is no "punishment shot"
				}
				for _, o := range m.rule.outputs {
					if m.rule.kind == nounRule && m.isNoun(start-1) {
						o.doubt++
					}
					if middle, ok := m.fill(o.elements); ok && (!m.isJoined(start) || staysQuestion(middle)) {
						next := Rewriting{Steps: d.Steps + 1, Doubt: d.Doubt + o.doubt, Dull: d.Dull || m.rule.kind == dullRule, Whole: d.Whole || m.rule.opens && m.rule.close}
						if next.Local = d.Local; !m.rule.opens {
							next.Local++
						}
						keep(draft{next, slices.Concat(d.words[:start], middle, d.words[m.end:])})
					}
				}
			}
		}
	}
}

type binding struct {
	name  string
	words []Word
}

// matcher finds the first way, with the shortest gaps, in which a rule fits.
type matcher struct {
	*Rules
	words   []Word
	classes string
	rule    *rule
	bound   []binding
	end     int
}

// isJoined reports whether the match is one of two questions that "and" joins.
func (m *matcher) isJoined(start int) bool {
	return m.rule.opens && (start > 1 && m.classes[start-1] == '&' && m.classes[start-2] != '.' ||
		m.rule.close && len(m.words) > m.end+2 && m.classes[m.end] != '.')
}

// staysQuestion reports whether a question word is among the first two words.
func staysQuestion(words []Word) bool {
	return slices.ContainsFunc(words[:min(2, len(words))], func(w Word) bool { return w.Text == "how" || strings.HasPrefix(w.Text, "wh") })
}

func (m *matcher) isNoun(at int) bool {
	return at >= 0 && at < len(m.classes) && strings.IndexByte("nmN", m.classes[at]) >= 0
}

func (m *matcher) opensClause(at int) bool {
	if at == 0 || m.classes[at-1] == '.' || m.words[at-1].Text == ":" || m.words[at-1].Text == "-" {
		return true
	}
	inverted := at+1 < len(m.words) && m.classes[at] == 'w' && strings.IndexByte("bhM", m.classes[at+1]) >= 0
	switch word := m.words[at].Text; m.classes[at-1] {
	case ',':
		return m.classes[at] == 'w' && word != "which" && word != "who" || m.words[0].Text == "if" && m.rule.kind != dullRule && (inverted || m.classes[at] == 'M')
	case '&':
		return inverted && at > 2 // not "how and why"
	}
	return false
}

// closesClause reports an end mark, or a second question that "and" adds.
func (m *matcher) closesClause(at int) bool {
	if at == len(m.words) || m.words[at].Text == "?" || m.words[at].Text == "." {
		return true
	}
	rest := strings.TrimPrefix(m.classes[at:], ",")
	return rest == "&w" || len(rest) > 2 && rest[:2] == "&w" && strings.IndexByte("bhM", rest[2]) >= 0
}

func (m *matcher) match(pattern []element, at int) bool {
	if len(pattern) == 0 {
		m.end = at
		if at == len(m.words) {
			return true
		}
		if m.rule.close {
			return m.closesClause(at)
		}
		return m.classes[at] != 'u' // a verb's particle changes its sense
	}
	e, rest := &pattern[0], pattern[1:]
	switch {
	case e.negated:
		return (at == len(m.words) || !slices.Contains(e.words, m.words[at].Text)) && m.match(rest, at)
	case e.gap != nil:
		for end := at + 1; end <= len(m.words) && m.classes[end-1] != '.'; end++ {
			if m.mayFollow(rest, end) && e.gap.fits(m.classes[at:end]) && m.bind(e, at, end, rest) {
				return true
			}
		}
	case at < len(m.words) && e.fits(m.words[at]) && m.bind(e, at, at+1, rest):
		return true
	}
	return e.optional && m.match(rest, at)
}

// mayFollow is a quick look at what comes after a gap, before its pattern is run.
func (m *matcher) mayFollow(rest []element, at int) bool {
	if len(rest) == 0 {
		return !m.rule.close || m.closesClause(at)
	}
	next := &rest[0]
	return next.optional || next.negated || at < len(m.words) && (next.gap != nil || next.fits(m.words[at]))
}

func (g *gap) fits(classes string) bool {
	return g.pattern.MatchString(classes) && (g.except == nil || !g.except.MatchString(classes))
}

func (e *element) fits(w Word) bool {
	return slices.Contains(e.words, w.Text) && (!w.Fixed || e.name != "") && (e.tags == nil || slices.Contains(e.tags, w.Tag))
}

func (m *matcher) bind(e *element, start, end int, rest []element) bool {
	size := len(m.bound)
	if m.bound = append(m.bound, binding{e.name, m.words[start:end]}); m.match(rest, end) {
		return true
	}
	m.bound = m.bound[:size]
	return false
}

// tense returns the form of a verb under the first do, be or other finite verb that was matched.
func (m *matcher) tense() string {
	for _, b := range m.bound {
		for _, word := range b.words {
			switch {
			case word.Tag == "VBD" || word.Text == "did":
				return "ed"
			case word.Tag == "VBZ" || word.Text == "does":
				return "s"
			case word.Tag == "VBP" || word.Text == "do":
				return "base"
			}
		}
	}
	return "base"
}

// fill writes an output. It fails if that needs the base of a verb that is not listed.
func (m *matcher) fill(elements []element) (words []Word, ok bool) {
	for _, e := range elements {
		if e.name == "" {
			word := Word{Text: e.words[0], Fixed: m.rule.kind != mendRule}
			if !word.Fixed && e.tags != nil {
				word.Tag = e.tags[0]
			}
			words = append(words, word)
			continue
		}
		i := slices.IndexFunc(m.bound, func(b binding) bool { return b.name == e.name })
		if i < 0 {
			continue // it was optional
		}
		phrase := m.bound[i].words
		switch e.form {
		case "":
			words = append(words, phrase...)
		case "be", "do":
			words = append(words, Word{Text: auxiliary(e.form, phrase, m.tense() == "ed"), Fixed: true})
		case "'s":
			ending := Word{Text: "'s", Tag: "POS"}
			if strings.HasSuffix(phrase[len(phrase)-1].Text, "s") {
				ending.Text = "'"
			}
			words = append(append(words, phrase...), ending)
		default:
			if phrase, ok = m.inflected(phrase, e.form); !ok {
				return nil, false
			}
			words = append(words, phrase...)
		}
	}
	return words, true
}

// inflected returns a phrase with its first verb in the given form.
func (m *matcher) inflected(phrase []Word, form string) ([]Word, bool) {
	i := slices.IndexFunc(phrase, func(w Word) bool { return strings.HasPrefix(w.Tag, "VB") })
	if i < 0 || phrase[i].Fixed {
		return nil, false
	}
	base := phrase[i].Text
	if phrase[i].Tag != "VB" && phrase[i].Tag != "VBP" {
		base = m.bases[base]
	} else if known := m.bases[base]; known != "" && known != base {
		return nil, false // "what does it means": the input is at fault
	}
	if base == "" {
		return nil, false
	}
	if form == "finite" {
		form = m.tense()
	}
	phrase = slices.Clone(phrase)
	for _, f := range verbForms {
		if f.name == form {
			phrase[i].Text = m.verbs.inflect(base, f)
			phrase[i].Tag, _, _ = strings.Cut(f.tags, " ")
		}
	}
	return phrase, true
}
