package paraphrase

import (
	"maps"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// names is the usual spelling of each word, and pair of words, that mostly has a
// capital inside a sentence. It finds names in text typed without capitals.
type names map[string]string

func learnNames(sentences [][]string) names {
	seen, spellings := map[string]int{}, map[string]int{}
	for _, words := range sentences {
		if len(words) < 2 || !hasCapital(words[0]) || hasIdleCapitals(words) || !slices.ContainsFunc(words[1:], isCapitalized) {
			continue // the writer may not use capitals
		}
		for i := 1; i < len(words); i++ {
			for end := i + 1; end <= min(i+2, len(words)); end++ {
				phrase := strings.Join(words[i:end], " ")
				if seen[text.Fold(phrase)]++; isCapitalized(words[i]) && isCapitalized(words[end-1]) && isContent(text.Fold(words[i])) {
					spellings[phrase]++
				}
			}
		}
	}
	n, capitalized := names{}, map[string]int{}
	for _, spelling := range slices.Sorted(maps.Keys(spellings)) {
		key := text.Fold(spelling)
		if capitalized[key] += spellings[spelling]; spellings[spelling] > spellings[n[key]] {
			n[key] = spelling
		}
	}
	maps.DeleteFunc(n, func(key, _ string) bool {
		return float64(capitalized[key]) < 0.7*float64(seen[key]) || capitalized[key] < 2 && strings.Contains(key, " ")
	})
	return n
}

func isCapitalized(word string) bool { return word != "I" && hasCapital(word) }

// hasIdleCapitals reports a headline that cannot be a run of names, as a function word has a capital.
func hasIdleCapitals(words []string) bool {
	return text.IsHeadline(words) && slices.ContainsFunc(words[1:], func(word string) bool {
		return isCapitalized(word) && !isContent(text.Fold(word))
	})
}

// restore returns the words with the capitals that they usually have.
func (n names) restore(words []string) []string {
	folded, restored := text.FoldAll(words), slices.Clone(words)
	for i, word := range folded {
		if i > 0 {
			if first, second, ok := strings.Cut(n[folded[i-1]+" "+word], " "); ok {
				restored[i-1], restored[i] = first, second
				continue
			}
		}
		switch {
		case hasCapital(words[i]):
		case n[word] != "":
			restored[i] = n[word]
		case i == 0 || word == "i":
			restored[i] = text.Capitalize(words[i])
		}
	}
	return restored
}
