package dataset

import (
	"context"

	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/text"
)

// PPDBWords loads 210,372 pairs of words from PPDB 1.0 XXXL, with no scores.
// For any other pack of PPDB, use [lexicon.Paraphrases].
func PPDBWords(ctx context.Context, source Source) ([]lexicon.Paraphrase, error) {
	files, err := source.Open(ctx, "ppdb-lexical-xxxl", "lexicon")
	if err != nil {
		return nil, err
	}
	path := source.pick("Resources/ppdb-1.0-xxxl-lexical.extended.synonyms.uniquepairs", "paraphrases.tsv")
	return text.ReadFS(files, path, lexicon.ReadParaphrases)
}

// GloVe loads 13,330 words of GloVe 6B in 50 dimensions: the 10,000 commonest,
// and others from news. For a whole file, use [lexicon.ReadVectors].
func GloVe(ctx context.Context, source Source) (*lexicon.Vectors, error) {
	vectors := new(lexicon.Vectors)
	for _, part := range []struct{ name, path string }{
		{"glove-50d-top10k", "public/glove/glove-10k.bin"},
		{"glove-50d-news-subset", "data/glove.6B.50d-relativized.txt"},
	} {
		files, err := source.Open(ctx, part.name, "lexicon")
		if err != nil {
			return nil, err
		}
		if !source.Full {
			return text.ReadFS(files, "vectors.txt", lexicon.ReadVectors)
		}
		more, err := text.ReadFS(files, part.path, lexicon.ReadVectors)
		if err == nil {
			err = vectors.Merge(more)
		}
		if err != nil {
			return nil, err
		}
	}
	return vectors, nil
}
