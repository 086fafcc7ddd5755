package dataset

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/text"
)

// MRPC loads the Microsoft Research Paraphrase Corpus (Dolan, Quirk and Brockett
// 2004): 4,076 and 1,725 pairs of news sentences.
func MRPC(ctx context.Context, source Source) (train, test []bitext.Judged, err error) {
	files, err := source.Open(ctx, "mrpc", "questions")
	if err != nil {
		return nil, nil, err
	}
	prefix := source.pick("dataset/msr-paraphrase-corpus/msr_paraphrase_", "judged_")
	if train, err = text.ReadFS(files, prefix+"train.txt", bitext.ReadJudged); err != nil {
		return nil, nil, err
	}
	test, err = text.ReadFS(files, prefix+"test.txt", bitext.ReadJudged)
	return train, test, err
}

// PPDBRules loads the lexical and phrasal rules that are public in small files:
// the word lists of PPDB 1.0 XL, and the 26,456 rated rules of PPDB 2.0.
func PPDBRules(ctx context.Context, source Source) ([]lexicon.Paraphrase, error) {
	if !source.Full {
		return PPDBWords(ctx, source)
	}
	var rules []lexicon.Paraphrase
	for _, part := range [][2]string{{"ppdb2-human-labels", "ppdb-sample.tsv"}, {"ppdb-lexical-xl", "lexicons/ppdb-xl.txt"}} {
		files, err := source.Open(ctx, part[0], "")
		if err != nil {
			return nil, err
		}
		more, err := text.ReadFS(files, part[1], lexicon.ReadParaphrases)
		if err != nil {
			return nil, err
		}
		rules = append(rules, more...)
	}
	return rules, nil
}

// RatedWords is two words, and how similar people found them.
type RatedWords struct {
	A, B   string
	Rating float64
}

// SimilaritySet is a benchmark of word similarity.
type SimilaritySet struct {
	Name  string
	Pairs []RatedWords
}

// WordSimilarity loads WS-353, SimLex-999, MEN and RG-65.
func WordSimilarity(ctx context.Context, source Source) ([]SimilaritySet, error) {
	files, err := source.Open(ctx, "wordsim", "questions")
	if err != nil {
		return nil, err
	}
	parts := [][2]string{{"sample", "similarity.txt"}}
	if source.Full {
		parts = [][2]string{{"WS-353", "WS-353-ALL"}, {"SimLex", "SIMLEX-999"}, {"MEN", "MEN-TR-3k"}, {"RG-65", "RG-65"}}
	}
	sets := make([]SimilaritySet, len(parts))
	for i, part := range parts {
		sets[i].Name = part[0]
		if sets[i].Pairs, err = text.ReadFS(files, source.pick("data/word-sim/EN-"+part[1]+".txt", part[1]), readRatedWords); err != nil {
			return nil, err
		}
	}
	return sets, nil
}

// readRatedWords reads lines of two words and a number. It folds the words' case.
func readRatedWords(r io.Reader) ([]RatedWords, error) {
	var pairs []RatedWords
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		fields := strings.Fields(text.Fold(line.Text))
		if len(fields) == 0 {
			continue
		}
		rating, err := strconv.ParseFloat(fields[len(fields)-1], 64)
		if len(fields) != 3 || err != nil {
			return nil, line.Errorf("expected two words and a number")
		}
		pairs = append(pairs, RatedWords{fields[0], fields[1], rating})
	}
	return pairs, nil
}
