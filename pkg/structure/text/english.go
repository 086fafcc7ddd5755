package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The lists are in lower case, with a space on both sides of each word.
const (
	// abbreviations keep their period anywhere.
	abbreviations = " mr mrs ms messrs mme mlle dr prof st mt ft jr sr capt lt sgt gov hon pres " +
		"inc corp ltd co bros dept univ ave blvd rd etc vs cf al viz approx esp " +
		"jan feb apr aug sep sept oct nov dec calif fla "
	// titles are also words, and keep it when capitalized and before a capital.
	titles = " gen col maj rep rev sen "
	// references keep it before a number.
	references = " no nos vol vols fig figs p pp ch sec art eq op ca c b d mar jun jul "
	// prefixes and suffixes keep their hyphen.
	prefixes = " a e anti arch bi co counter cross de eco ex extra hyper inter intra macro mega micro mid " +
		"mini mis multi neo non pan para post pre pro proto pseudo quasi re semi sub super tri ultra un uni vice x "
	suffixes = " esque ette fest fold ish ism less wise "
	// smallInTitles have no capital in title case.
	smallInTitles = " a an the and or of in on at to for by "
	// clitics follow an apostrophe, and are words of their own.
	clitics = " s m d re ve ll "
)

func listed(list, word string) bool {
	return len(word) <= len("counter") && strings.Contains(list, " "+strings.ToLower(word)+" ")
}

// isAbbreviation reports whether the period between word and rest is the word's.
func isAbbreviation(word, rest string) bool {
	next := firstRune(strings.TrimLeftFunc(rest, isGap))
	capital := unicode.IsUpper(firstRune(word))
	switch {
	case strings.Contains(word, "."): // U.S. and Ph.D., but not 1.5 or bbc.co.uk
		return !slices.ContainsFunc(strings.Split(word, "."), func(part string) bool {
			return utf8.RuneCountInString(part) > 2 || !unicode.IsLetter(firstRune(part))
		})
	case listed(abbreviations, word), unicode.IsDigit(next) && listed(references, word):
		return true
	case utf8.RuneCountInString(word) == 1: // an initial, or the v. of a lawsuit
		return unicode.IsLetter(next) && word != "I" && (capital || unicode.IsLower(next) || word == "v")
	}
	return capital && unicode.IsUpper(next) && listed(titles, word)
}

func bindsHyphen(before, after string) bool {
	return listed(prefixes, before) || listed(suffixes, after)
}

// isElision reports whether the first two pieces are a word such as 's or 'em,
// and not the start of a quotation.
func isElision(pieces []string) bool {
	isApostrophe := func(i int) bool { return i < len(pieces) && (pieces[i] == "'" || pieces[i] == "’") }
	return isApostrophe(0) && !isApostrophe(2) && (listed(clitics, pieces[1]) || listed(" em til tis twas ", pieces[1]))
}

// cliticAt returns where the word's last clitic starts, or 0.
func cliticAt(word string) int {
	at := strings.LastIndexFunc(word, func(r rune) bool { return r == '\'' || r == '’' })
	if at <= 0 {
		return 0
	}
	switch after := word[at+utf8.RuneLen(firstRune(word[at:])):]; {
	case listed(clitics, after):
		return at
	case strings.EqualFold(after, "t") && word[at-1]|0x20 == 'n':
		return at - 1
	}
	return 0
}

// fusedAt returns where the second word of a form such as "cannot" starts, or 0.
func fusedAt(word string) int {
	if len(word) == 5 || len(word) == 6 {
		for _, fused := range [...]string{"cannot", "gonna", "gotta", "wanna", "gimme", "lemme", "outta"} {
			if len(word) == len(fused) && strings.EqualFold(word, fused) {
				return 3
			}
		}
	}
	return 0
}
