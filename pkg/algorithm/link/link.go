// Package link finds the entities that a question mentions.
//
// Every span that holds a content word is looked up among a
// store's names and aliases. Longer and closer matches come first, and among
// namesakes the entity with more facts. It proposes, and a question-answering
// model decides: links may overlap. Mentions from another linker, such as
// Yang and Chang's (2015) for WebQuestions, take the place of the search.
package link

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	// MaxWords is the longest question, in tokens.
	MaxWords = 64
	// MaxLinks is the most links in a question.
	MaxLinks = 10

	maxSpan      = 10
	maxNamesakes = 5
)

// Link is an entity and the words that mention it.
type Link struct {
	Node       kb.Node
	Term       *logic.Term // the node as it stands in a form
	Start, End int         // in the question's words; equal if a given mention is not among them
	Fit        kb.Fit
	Score      float64 // on a logarithmic scale
}

// Overlaps reports whether two links share a word or their entity.
func (l Link) Overlaps(other Link) bool {
	return l.Node == other.Node || l.Start < other.End && other.Start < l.End
}

// Question is a question's words in lower case, and its links, best first.
type Question struct {
	Words []string
	Links []Link
}

// Words splits a question and drops its final punctuation.
func Words(question string) ([]string, error) {
	words := text.FoldAll(text.Words(strings.TrimRight(question, " \t?!.？")))
	if len(words) > MaxWords {
		return nil, fmt.Errorf("the question has %d words, and the limit is %d", len(words), MaxWords)
	}
	return words, nil
}

// Find links a question, from its own mentions if it has any.
func Find(ctx context.Context, store kb.Store, question kb.Question) (Question, error) {
	words, err := Words(question.Text)
	if err != nil {
		return Question{}, err
	}
	var links []Link
	if question.Mentions != nil {
		links, err = resolve(ctx, store, words, question.Mentions)
	} else {
		links, err = search(ctx, store, words, question.Text)
	}
	if err != nil {
		return Question{}, err
	}
	slices.SortStableFunc(links, func(a, b Link) int { return cmp.Compare(b.Score, a.Score) })
	var kept []Link
	for _, l := range links {
		namesakes := 0
		for _, k := range kept {
			switch {
			case k.Node == l.Node:
				namesakes = maxNamesakes
			case k.Start == l.Start && k.End == l.End:
				namesakes++
			}
		}
		if namesakes < maxNamesakes && len(kept) < MaxLinks {
			if l.Term, err = store.Term(l.Node); err != nil {
				return Question{}, err
			}
			kept = append(kept, l)
		}
	}
	return Question{words, kept}, nil
}

// Locate returns where a mention first stands among words, or an empty span.
func Locate(words []string, mention string) (start, end int) {
	sought := text.FoldAll(text.Words(mention))
	for start := 0; start+len(sought) <= len(words); start++ {
		if slices.Equal(words[start:start+len(sought)], sought) {
			return start, start + len(sought)
		}
	}
	return 0, 0
}

// resolve keeps the mentions whose entities are in the store.
func resolve(ctx context.Context, store kb.Store, words []string, mentions []kb.Mention) (links []Link, err error) {
	for _, mention := range mentions {
		node, err := store.Node(ctx, mention.Entity)
		if errors.Is(err, kb.ErrUnknownEntity) && strings.HasPrefix(mention.Entity, "/") { // as Freebase's RDF dump spells it
			node, err = store.Node(ctx, "fb:"+strings.ReplaceAll(mention.Entity[1:], "/", "."))
		}
		if errors.Is(err, kb.ErrUnknownEntity) {
			continue
		}
		if err != nil {
			return nil, err
		}
		start, end := Locate(words, mention.Text)
		links = append(links, Link{Node: node, Start: start, End: end, Score: math.Asinh(mention.Score)})
	}
	return links, nil
}

// What a match of each [kb.Fit] loses, and what a word or a tenfold number of facts gains.
var fitPenalties = [...]float64{kb.Exact: 0, kb.Partial: 3, kb.Misspelt: 2}

const wordBonus, factsBonus = 2.5, 1

// asTyped returns the part of a question that holds some of its tokens, or a
// fallback if they cannot be found in it.
func asTyped(question string, tokens []string, start, end int, fallback string) string {
	from, to := 0, 0
	for i, token := range tokens[:min(end, len(tokens))] {
		at := strings.Index(question[to:], token)
		if at < 0 {
			return fallback
		}
		if i == start {
			from = to + at
		}
		to += at + len(token)
	}
	return question[from:to]
}

func search(ctx context.Context, store kb.Store, words []string, question string) ([]Link, error) {
	typed := text.Words(question)
	var phrases []string
	var spans, links []Link
	caseTells := slices.ContainsFunc(typed, func(w string) bool { return w[0] >= 'a' && w[0] <= 'z' })
	content := make([]bool, len(words))
	for i, word := range words {
		_, content[i] = align.WordClass(word)
		content[i] = content[i] || i > 0 && (words[i-1] == "the" || caseTells && i < len(typed) && typed[i] != word && word != "i") // the who; It
	}
	for start := range words {
		phrase, informative := "", 0.0
		for end := start + 1; end <= min(len(words), start+maxSpan); end++ {
			word := words[end-1]
			if end > start+1 && word[0] != '\'' && word != "n't" {
				phrase += " "
			}
			if phrase += word; content[end-1] {
				informative++
			}
			if informative > 0 && word != "," && words[start] != "," {
				phrases, spans = append(phrases, phrase), append(spans, Link{Start: start, End: end, Score: wordBonus*informative + float64(end-start)/10})
			}
		}
		if x, ok := numeral(ctx, store, words[start]); ok {
			links = append(links, Link{Node: x, Start: start, End: start + 1})
		}
	}
	if _, remote := store.(*kb.Endpoint); remote { // a server compares capitals and punctuation too
		for i, span := range spans {
			phrases[i] = asTyped(question, typed, span.Start, span.End, phrases[i])
		}
	}
	matches, err := store.Lookup(ctx, phrases, kb.Partial)
	mayBeInexact := func(span Link) bool { return content[span.Start] && content[span.End-1] }
	isName := func(own []kb.Match) bool { return len(own) > 0 && own[0].Fit == kb.Exact }
	if _, local := store.(*kb.Base); local && err == nil && !slices.ContainsFunc(matches, isName) {
		for i, span := range spans {
			if !mayBeInexact(span) {
				phrases[i] = ""
			}
		}
		matches, err = store.Lookup(ctx, phrases, kb.Misspelt)
	}
	if err != nil {
		return nil, err
	}
	for i, span := range spans {
		own := slices.DeleteFunc(matches[i], func(m kb.Match) bool { return m.Fit != kb.Exact && !mayBeInexact(span) })
		if err := sortMatches(store, own); err != nil {
			return nil, err
		}
		for _, m := range own {
			l := span
			l.Node, l.Fit, l.Score = m.Node, m.Fit, span.Score-fitPenalties[m.Fit]+factsBonus*math.Log10(1+float64(m.Facts))
			links = append(links, l)
		}
	}
	all := slices.Clone(links)
	return slices.DeleteFunc(links, func(l Link) bool { // "york" in "new york" is no part of "york minster"
		return l.Fit != kb.Exact && slices.ContainsFunc(all, func(k Link) bool { return k.Fit == kb.Exact && k.Start <= l.Start && l.End <= k.End })
	}), nil
}

// sortMatches puts those with more facts first. It does not break ties by node, whose number depends on the store.
func sortMatches(store kb.Store, matches []kb.Match) error {
	if len(matches) < 2 {
		return nil
	}
	ids := map[kb.Node]string{}
	for _, m := range matches {
		term, err := store.Term(m.Node)
		if err != nil {
			return err
		}
		ids[m.Node] = term.String()
	}
	slices.SortFunc(matches, func(a, b kb.Match) int {
		return cmp.Or(cmp.Compare(b.Facts, a.Facts), strings.Compare(ids[a.Node], ids[b.Node]))
	})
	return nil
}

func numeral(ctx context.Context, store kb.Store, word string) (kb.Node, bool) {
	if word[0] < '0' || word[0] > '9' || strings.Trim(word, "0123456789.,") != "" {
		return 0, false
	}
	node, err := store.Node(ctx, strings.ReplaceAll(word, ",", ""))
	return node, err == nil
}
