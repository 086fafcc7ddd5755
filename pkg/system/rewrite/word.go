package rewrite

import (
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/algorithm/inflect"
)

// Word is a word in lower case, with its Penn tag. A name may be one Word.
type Word struct {
	Text, Tag string
	Fixed     bool // a rule may move it, but not match it by its spelling
}

// class returns the letter that stands for the word in the patterns of gaps.
func (w Word) class() byte {
	switch w.Text {
	case "of":
		return 'f'
	case "most", "least":
		return 'k'
	case "not", "n't", "never":
		return 'x'
	case "if", "because", "while", "whether", "although", "though", "unless", "than", "but", "so":
		return 'S'
	case "is", "are", "was", "were", "am", "does", "did":
		return 'b'
	case "that":
		if w.Tag != "DT" {
			return 'T'
		}
	case "do", "have", "has":
		if w.Tag != "VB" {
			return 'h'
		}
	case "?", ".", "!", ";", "...":
		return '.'
	case ":", "-":
		return ','
	}
	if class, ok := tagClasses[w.Tag]; ok {
		return class
	}
	return 'O'
}

var tagClasses = map[string]byte{
	"DT": 'd', "PDT": 'd', "PRP$": 's', "PRP": 'p', "EX": 'e', "NN": 'n', "NNS": 'm', "NNP": 'N', "NNPS": 'N', "FW": 'N',
	"JJ": 'j', "JJR": 'k', "RBR": 'k', "JJS": 't', "RBS": 't', "CD": 'c', "RB": 'r', "VB": 'v', "VBP": 'v', "VBZ": 'z',
	"VBD": 'D', "VBN": 'P', "VBG": 'g', "MD": 'M', "IN": 'i', "TO": 'o', "CC": '&', "POS": 'q', "RP": 'u',
	"WP": 'w', "WP$": 'w', "WDT": 'w', "WRB": 'w', ",": ',', ".": '.', "-LRB-": 'L',
}

func classesOf(words []Word) string {
	classes := make([]byte, len(words))
	for i, word := range words {
		classes[i] = word.class()
		if i > 0 && words[i-1].Text == "so" && (classes[i] == 'j' || classes[i] == 'r') {
			classes[i-1] = 'r' // "so slow" opens no clause
		}
	}
	return string(classes)
}

// isPlural reports the number of a noun phrase, by its last noun before any preposition.
func isPlural(phrase []Word) bool {
	plural, nouns := false, false
	for _, word := range phrase {
		switch class := word.class(); {
		case nouns && class == '&':
			return true
		case nouns && strings.IndexByte("ifoPw", class) >= 0:
			return plural
		case strings.IndexByte("nmNp", class) >= 0:
			nouns, plural = true, class == 'm' || slices.Contains([]string{"we", "you", "they", "people"}, word.Text)
		}
	}
	return plural
}

// mendArticles makes a and an agree with a new word that follows.
func mendArticles(words []Word) {
	for i := 1; i < len(words); i++ {
		if before := &words[i-1]; (before.Text == "a" || before.Text == "an") && before.Tag != "NNP" && (words[i].Tag == "" || before.Tag == "") {
			before.Text = inflect.Indefinite(words[i].Text)
		}
	}
}
