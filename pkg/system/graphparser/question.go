package graphparser

import (
	"context"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/qa"
)

// question is all that is known of a question before any weight is.
type question struct {
	link.Question
	spans    []span // that are linked, best first; an empty one is a mention that is not in the words
	readings []reading
	parsed   bool   // its own words have been
	unknown  string // words that seem to name what the base lacks
}

// reading is a pair (p, u): a wording, and one of its ungrounded graphs.
type reading struct {
	wording  *wording
	mentions []span // in the wording, in order
	linked   []span // the same in the question
	parse    *parse
	chained  bool
	root     *variable
}

// wording is the question itself, or a paraphrase.
type wording struct {
	paraphrase.Paraphrase
	words []string
	rank  int // 0 for the question
}

// maxTopics is how many of the best mentions each get graphs of their own.
const maxTopics = 4

func (m *Matcher) link(ctx context.Context, asked kb.Question) (*question, error) {
	linked, err := link.Find(ctx, m.store, asked)
	if err != nil {
		return nil, err
	}
	q := &question{Question: linked}
	for _, l := range linked.Links {
		if s := (span{l.Start, l.End}); !slices.Contains(q.spans, s) {
			q.spans = append(q.spans, s)
		}
	}
	return q, nil
}

// addOwnWords adds the readings of a question as it stands, once.
func (m *Matcher) addOwnWords(q *question, text string, o Options) {
	if !q.parsed && len(q.Words) > 0 && (len(q.spans) > 0 || m.nests()) {
		m.addWording(q, &wording{Paraphrase: paraphrase.Paraphrase{Text: text, Confidence: 1}, words: q.Words}, o)
	}
	q.parsed = true
}

// paraphrase adds the readings of a question's paraphrases.
func (m *Matcher) paraphrase(q *question, text string, o Options) error {
	if o.Paraphraser == nil || len(q.readings) == 0 && len(q.spans) == 0 {
		return nil
	}
	paraphrases, err := qa.Paraphrases(o.Paraphraser, text, o.Paraphrases)
	for i, p := range paraphrases {
		if words, err := link.Words(p.Text); err == nil { // one that is too long is of no use
			m.addWording(q, &wording{p, words, i + 1}, o)
		}
	}
	return err
}

// addWording adds a reading for each choice of mentions: each topic alone, each
// with all others that fit beside it, and none at all if forms may start from a class.
func (m *Matcher) addWording(q *question, w *wording, o Options) {
	places := map[span]span{}
	for _, s := range q.spans {
		switch start, end := link.Locate(w.words, strings.Join(q.Words[s.start:s.end], " ")); {
		case s.start == s.end:
			w.words = append(slices.Clip(w.words), "of", "it")
			places[s] = span{len(w.words) - 1, len(w.words)}
		case w.rank == 0:
			places[s] = s
		case start < end:
			places[s] = span{start, end}
		}
	}
	var choices [][]span
	choose := func(spans []span) {
		slices.SortFunc(spans, func(a, b span) int { return places[a].start - places[b].start })
		if !slices.ContainsFunc(choices, func(c []span) bool { return slices.Equal(c, spans) }) {
			choices = append(choices, spans)
		}
	}
	found := slices.DeleteFunc(slices.Clone(q.spans), func(s span) bool { return places[s] == span{} })
	found = found[:min(len(found), maxTopics)]
	for _, topic := range found {
		choose([]span{topic})
		all, taken := []span{topic}, []span{places[topic]}
		for _, s := range found {
			if !overlaps(taken, places[s]) {
				all, taken = append(all, s), append(taken, places[s])
			}
		}
		choose(all)
	}
	if m.nests() {
		choose(nil)
	}
	for _, linked := range choices {
		r := reading{wording: w, linked: linked}
		for _, s := range linked {
			r.mentions = append(r.mentions, places[s])
		}
		r.parse = m.parse(w.words[:wordsUsed(w, q, r.mentions)], r.mentions)
		if r.root = r.parse.derived; r.root != nil && (!o.Strict || !r.root.repaired) {
			q.readings = append(q.readings, r)
		}
		if r.root, r.chained = r.parse.chained, true; !o.Strict {
			q.readings = append(q.readings, r)
		}
	}
}

// wordsUsed leaves out the words that were added for a mention outside the text, unless it is in use.
func wordsUsed(w *wording, q *question, mentions []span) int {
	if slices.Contains(q.spans, span{}) && (len(mentions) == 0 || mentions[len(mentions)-1].end < len(w.words)) {
		return len(w.words) - 2
	}
	return len(w.words)
}
