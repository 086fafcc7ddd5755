package depparse

import (
	"context"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/system/internal/pointer"
)

// joinedTag lets one tagger predict both columns.
func joinedTag(word conllu.Word) string { return word.UPOS + pointer.TagSeparator + word.XPOS }

// trainTagger learns from the sentences that have tags, and returns nil if none has.
func trainTagger(ctx context.Context, examples []pointer.Sentence, options Options) (*tagger.Model, error) {
	var sentences []tagger.Sentence
	for _, e := range examples {
		if slices.ContainsFunc(e.Tags, func(tag string) bool { return tag != pointer.TagSeparator }) {
			sentences = append(sentences, tagger.Sentence{Words: e.Words, Tags: e.Tags})
		}
	}
	if len(sentences) == 0 {
		return nil, nil
	}
	return tagger.Train(ctx, sentences, tagger.Options{Seed: options.Seed, Progress: options.Progress})
}

// read returns a copy of the sentence with tags for the words that have none,
// and what the network sees of it.
func (m *Model) read(sentence conllu.Sentence) (conllu.Sentence, []pointer.Token) {
	sentence = sentence.Clone()
	tokens := make([]pointer.Token, len(sentence.Words))
	for i, word := range sentence.Words {
		tokens[i] = m.network.Read(word.Form, word.UPOS, word.XPOS)
	}
	if m.tagger == nil || !slices.ContainsFunc(tokens, pointer.Token.Untagged) {
		return sentence, tokens
	}
	for i, candidates := range m.tagger.Candidates(sentence.Forms(), pointer.LeastDoubt) {
		if !tokens[i].Untagged() {
			continue
		}
		m.network.Guess(&tokens[i], candidates)
		if word := &sentence.Words[i]; word.UPOS == "" && word.XPOS == "" {
			word.UPOS, word.XPOS, _ = strings.Cut(candidates[0].Tag, pointer.TagSeparator)
		}
	}
	return sentence, tokens
}
