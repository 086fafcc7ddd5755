package align

var classNames = [classes]string{
	punctuation: "punctuation", comma: "comma", quote: "quote", determiner: "determiner", preposition: "preposition",
	particleTo: "to", genitive: "genitive", copula: "copula", auxiliary: "auxiliary", modal: "modal", pronoun: "pronoun",
	possessive: "possessive", conjunction: "conjunction", relative: "relative", negation: "negation", number: "number",
	name: "name", participle: "participle", gerund: "gerund", adverb: "adverb", plural: "plural", abstract: "abstract",
	adjective: "adjective", plain: "plain",
}

// WordClass returns a rough English part of speech, such as "preposition",
// "participle" or "plain", told from the word alone, and whether it is a content word.
func WordClass(word string) (class string, content bool) {
	lower := plainForm(word)
	c, closed := functionWords()[lower]
	if !closed {
		c = openClass(word, lower)
	}
	return classNames[c], c.content()
}
