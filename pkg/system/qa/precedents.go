package qa

import (
	"context"
	"iter"
	"slices"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/canonical"
)

// Choice is a form that a system offers for a question.
type Choice struct {
	Question    link.Question
	Form        *canonical.Candidate
	Probability float64
	Reworded    []string // the words of the paraphrase that led to it, without names
	Related     []string // the question's words that a lexicon ties to its description
}

// words returns the stems of the content words that are not the form's entities,
// and the question word if it tells a kind of answer.
func (c Choice) words() (stems []string, wh string) {
	words := slices.Clone(c.Question.Words)
	for rank, l := range c.Question.Links {
		if c.Form.Uses(rank) {
			clear(words[l.Start:l.End])
		}
	}
	words = slices.DeleteFunc(words, func(w string) bool { return w == "" })
	if at := slices.IndexFunc(words, func(w string) bool { return slices.Contains(whWords, w) }); at >= 0 {
		wh = words[at] + "?"
	}
	return canonical.Stems(append(words, c.Reworded...)), wh
}

var whWords = []string{"who", "where", "when", "how", "why"}

// Precedents remember which words were asked with which parts of right forms in
// training. A word supports a form if it has such a precedent, or is in the form's
// description. The zero value has none.
type Precedents struct{ linear.Weights }

// wordings follows a question word in the key that counts the different words asked with it.
const wordings = "#"

func pair(word string, part linear.Key) linear.Key { return linear.Mix(linear.Hash(word), part) }

// Add records a training question's right form.
func (p *Precedents) Add(c Choice) {
	stems, wh := c.words()
	for _, part := range c.Form.Parts() {
		if wh != "" || len(stems) == 0 {
			p.Set(pair(wh, part.Key), 1)
		}
		for _, stem := range stems {
			if both := pair(wh+stem, part.Key); wh != "" && p.Get(both) == 0 {
				p.Set(both, 1)
				p.Weights.Add(pair(wh+wordings, part.Key), 1)
			}
			p.Set(pair(stem, part.Key), 1)
		}
	}
	for _, described := range canonical.Stems(c.Form.Description()) {
		for _, stem := range stems {
			p.Set(pair(stem, linear.Hash(described)), 1)
		}
	}
}

const (
	// manyWordings is how many different words must have been asked with a question
	// word and a relation before the question word supports it alone. "Where" may
	// then mean a birthplace whatever follows, but "who wrote" teaches nothing of "who published".
	manyWordings = 3
	// alikePrefix is how many first bytes make two stems the same word.
	alikePrefix = 5
	// leastOdds is how unlikely a supported form may be, beside the best.
	leastOdds = 0.05
	// maxTried bounds the forms that are tried, of the hundreds that may be about equal.
	maxTried = 7
)

// support reports whether anything in the question supports the form, and the
// smoothed share of its content words that do not.
func (p *Precedents) support(c Choice) (supported bool, unexplained float64) {
	stems, wh := c.words()
	parts, description, related := c.Form.Parts(), canonical.Stems(c.Form.Description()), canonical.Stems(c.Related)
	count := func(word string) (most float64) {
		for _, part := range parts {
			most = max(most, p.Get(pair(word, part.Key)))
		}
		return most
	}
	if len(stems) == 0 {
		return count(wh) > 0, 0
	}
	others := slices.DeleteFunc(slices.Clone(stems), func(stem string) bool {
		return count(stem) > 0 || slices.Contains(related, stem) || slices.ContainsFunc(description, func(d string) bool {
			return stem[:min(len(stem), alikePrefix)] == d[:min(len(d), alikePrefix)] || p.Get(pair(stem, linear.Hash(d))) > 0
		})
	})
	const smoothing = 0.3
	return len(others) < len(stems) || count(wh+wordings) >= manyWordings, float64(len(others)) / (float64(len(stems)) + smoothing)
}

// Decide takes one or more choices, best first, and answers with the first that
// has support, whose position it returns. If no likely one has, the outcome is
// [Declined]. Told to guess, it answers with the first.
func (p *Precedents) Decide(ctx context.Context, store kb.Store, choices iter.Seq[Choice], guess bool) (r Result, position int, err error) {
	var chosen Choice
	r.Outcome = Declined
	tried := 0
	for c := range choices {
		if tried == maxTried || c.Probability < leastOdds*chosen.Probability {
			break
		}
		supported, unexplained := p.support(c)
		if supported || tried == 0 {
			chosen, position, r.Probability, r.Unexplained = c, tried, c.Probability, unexplained
		}
		if tried++; supported || guess {
			r.Outcome = Answered
			break
		}
	}
	if r.Form, err = kb.FromDCS(chosen.Form.DCS()); err != nil || r.Outcome == Declined {
		r.Answer = kb.Answer{}
		return r, position, err
	}
	if set := chosen.Form.Denotation(); set != nil {
		r.Answer = set.Answer()
	} else if r.Answer, err = store.Query(ctx, r.Form); err == nil {
		r.Answer, err = kb.Named(ctx, store, r.Answer)
	}
	if len(r.Answer) == 0 {
		r.Outcome = EmptyAnswer
	}
	return r, position, err
}
