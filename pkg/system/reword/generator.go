package reword

import (
	"strings"

	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// Generator is [Model.Reword] as a [paraphrase.Generator].
type Generator struct {
	Model     *Model
	Tokenized bool // split sentences at spaces only
}

// Paraphrase returns up to n paraphrases, best first. Their confidence repeats
// their score, which is not calibrated.
func (g Generator) Paraphrase(sentence string, n int) ([]paraphrase.Paraphrase, error) {
	words := strings.Fields(sentence)
	if len(words) == 0 || n < 1 {
		return nil, nil
	} else if !g.Tokenized {
		words = Words(sentence)
	}
	list, err := g.Model.Reword(words, Options{N: min(n, MaxList)})
	paraphrases := make([]paraphrase.Paraphrase, len(list))
	for i, p := range list {
		paraphrases[i] = paraphrase.Paraphrase{Text: p.Text, Score: p.Score, Confidence: p.Score, Method: paraphrase.Grammar}
	}
	return paraphrases, err
}
