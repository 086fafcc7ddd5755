package align

import "github.com/parasem/parasem/pkg/structure/lexicon"

// Synonyms lists what the model's resources give as paraphrases of some words. The
// model keeps only stems, so each is a stem, once for each time that it was listed.
func (m *Monolingual) Synonyms(words []string) (pairs []lexicon.Paraphrase) {
	d := m.dictionary
	for _, word := range words {
		stem, known := d.stems.ID(d.stemOf(plainForm(word)))
		if !known {
			continue
		}
		for at := d.starts[stem]; at < d.starts[stem+1]; at++ {
			times := d.relations[at] & listings
			if d.relations[at]&(sameLemma|synonyms|derivatives|similar) != 0 {
				times++
			}
			for range times {
				pairs = append(pairs, lexicon.Paraphrase{Phrase: word, Paraphrase: d.stems.Word(d.neighbours[at])})
			}
		}
	}
	return pairs
}
