package text

import (
	"slices"
	"strings"
	"unicode"
)

// IsCapitalized reports whether a word begins with a capital.
func IsCapitalized(word string) bool { return unicode.IsUpper(firstRune(word)) }

// IsHeadline reports an English sentence in title case or in capitals, where a
// capital marks no name.
func IsHeadline(words []string) bool {
	return len(words) > 0 && IsCapitalized(words[0]) && !slices.ContainsFunc(words, func(word string) bool {
		return unicode.IsLower(firstRune(word)) && !listed(smallInTitles, word)
	})
}

// Capitalize returns a word with its first letter as a capital.
func Capitalize(word string) string {
	first := firstRune(word)
	return strings.Replace(word, string(first), string(unicode.ToTitle(first)), 1)
}
