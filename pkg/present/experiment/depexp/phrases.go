package depexp

import (
	"context"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/convert"
	"github.com/parasem/parasem/pkg/system/depparse"
	"github.com/parasem/parasem/pkg/system/joint"
	"github.com/parasem/parasem/pkg/system/lpcfg"
)

// phraseJob is sentences for the L-PCFG to parse.
type phraseJob struct {
	Grammar    *lpcfg.Model
	Conversion *convert.Model
	Judge      *depparse.Model // for reranking
	Sentences  []conllu.Sentence
	Threads    int
}

func (j phraseJob) parser() convert.Parser {
	return convert.Parser{Phrases: j.Grammar, Conversion: j.Conversion}
}

func listAll(ctx context.Context, job phraseJob) ([]depparse.List, error) {
	const k = 50
	lists := make([]depparse.List, len(job.Sentences))
	return lists, parallel.For(ctx, job.Threads, len(lists), func(_, i int) (err error) {
		lists[i], err = job.parser().KBest(job.Sentences[i], k)
		return err
	})
}

func rerankAll(ctx context.Context, job phraseJob) ([]*tree.Tree, error) {
	const k = 10
	trees := make([]*tree.Tree, len(job.Sentences))
	return trees, parallel.For(ctx, job.Threads, len(trees), func(_, i int) error {
		arcs, err := job.Judge.Arcs(job.Sentences[i])
		if err == nil {
			trees[i], err = job.parser().Rerank(arcs, k)
		}
		return err
	})
}

func (s *study) grammar(ctx context.Context, trees []*tree.Tree) (*lpcfg.Model, error) {
	options := lpcfg.Options{Seed: s.Seed, Threads: s.Threads, Progress: s.Progress}
	if !s.Data.Full {
		options.States, options.Grammars, options.NoNetwork = 8, 1, true
	}
	return cache.Train(ctx, lpcfg.Train, lpcfg.Load, trees, options)
}

// phraseParsers returns pair-finding with the L-PCFG, and with the L-PCFG that
// has also learned from its own reranked parses of the sentences outside all groups.
func (s *study) phraseParsers(ctx context.Context) (parsers []joint.Parser, err error) {
	plain, err := s.grammar(ctx, s.trees)
	if err != nil {
		return nil, err
	}
	own, err := cache.Value(ctx, rerankAll, phraseJob{plain, s.conversion, s.model, s.others, s.Threads})
	if err != nil {
		return nil, err
	}
	selfTrained, err := s.grammar(ctx, slices.Concat(s.trees, own))
	if err != nil {
		return nil, err
	}
	job := phraseJob{Conversion: s.conversion, Threads: s.Threads}
	for _, group := range slices.Concat(s.dev, s.test) {
		for _, sentence := range group.sentences {
			job.Sentences = append(job.Sentences, wordsOf(sentence))
		}
	}
	for _, job.Grammar = range []*lpcfg.Model{plain, selfTrained} {
		lists, err := cache.Value(ctx, listAll, job)
		if err != nil {
			return nil, err
		}
		parser := s.with(joint.Options{Method: joint.SoftPairs})
		parser.Lists = joint.NewLists(lists...)
		parsers = append(parsers, parser)
	}
	return parsers, nil
}
