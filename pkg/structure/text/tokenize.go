package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/words"
)

// Token is a word or a punctuation mark. Its text is input[Start:End], in bytes:
// quotes and brackets are not rewritten. It is never empty and holds no space.
type Token struct {
	Text       string
	Start, End int
}

// Tokenizer splits raw text at Unicode's word boundaries (UAX #29), amended to
// follow the English treebanks: "don't" is "do" and "n't", and abbreviations,
// numbers and addresses stay whole. Chinese characters and hiragana stand
// alone; Thai and its neighbours are split only at spaces and punctuation.
type Tokenizer struct {
	// KeepHyphens leaves "best-selling" whole, as the original Penn Treebank
	// does. The default is that of later treebanks, which split at a hyphen
	// unless it follows a prefix, as in "e-mail".
	KeepHyphens bool
}

// Tokenize splits a sentence with the default [Tokenizer].
func Tokenize(s string) []Token { return Tokenizer{}.Tokenize(s) }

// Words returns the text of each token of [Tokenize].
func Words(s string) []string { return Tokenizer{}.Words(s) }

// Words returns the text of each token of [Tokenizer.Tokenize].
func (t Tokenizer) Words(s string) []string { return Texts(t.Tokenize(s)) }

// Texts returns the text of each token.
func Texts(tokens []Token) []string {
	texts := make([]string, len(tokens))
	for i, token := range tokens {
		texts[i] = token.Text
	}
	return texts
}

// Tokenize splits a sentence. Only spaces and control characters are left out.
func (t Tokenizer) Tokenize(s string) []Token {
	c := cutter{Tokenizer: t, input: s, tokens: make([]Token, 0, min(len(s)/4+1, 1024))}
	start := 0
	for i, r := range s {
		if isGap(r) {
			c.cutChunk(start, i)
			start = i + utf8.RuneLen(r)
		}
	}
	c.cutChunk(start, len(s))
	return c.tokens
}

func isGap(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == 0x7f
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u200b' || r == '\ufeff'
}

type cutter struct {
	Tokenizer
	input  string
	tokens []Token
}

func (c *cutter) emit(start, end int) {
	c.tokens = append(c.tokens, Token{c.input[start:end], start, end})
}

// unbroken matches what word boundaries would wrongly split.
var unbroken = regexp.MustCompile(strings.Join([]string{
	`\b(?i:[a-z]+://|www\.)(?:[^<>"“”()]|\(\w*\))*(?:[\pL\pN/=#_]|\(\w*\))`, // web address
	`[\pL\pN][\pL\pN._+-]*@[\pL\pN-]+(?:\.[\pL\pN-]+)+`,                     // mail address
	`\b\d{4}-\d\d-\d\d\b|\b\d+(?:[:/]\d+)+`,                                 // date, time, fraction
	`\b[A-Z]{1,2}&[A-Z]{1,2}\b|\b[Cc]\+\+|\b[CcFf]#`,                        // AT&T, C++, C#
	`^[#@]\pL[\pL\pM\pN_]*|^[:;]-?[()DP]$`,                                  // hashtag, user, smiley
	`^[-−]?\.\d+\b|^[-−]\d+(?:[.,]\d+)*\b|^['’]\d\ds\b`,                     // .5, -5, '90s
}, "|"))

// cutChunk tokenizes a stretch that holds no space.
func (c *cutter) cutChunk(start, end int) {
	chunk := c.input[start:end]
	switch rest := strings.TrimLeftFunc(chunk, isASCIILetter); {
	case chunk == "":
		return
	case rest == "":
		c.emitWord(start, end)
		return
	case strings.ContainsAny(rest, "0123456789@:;&+#") || len(rest) > 4 && strings.Contains(rest, "."):
		offset := end - len(strings.TrimLeft(chunk, `([{"$`))
		for _, match := range unbroken.FindAllStringIndex(c.input[offset:end], -1) {
			c.cutAtBoundaries(start, offset+match[0])
			c.emit(offset+match[0], offset+match[1])
			start = offset + match[1]
		}
	}
	c.cutAtBoundaries(start, end)
}

func isASCIILetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

func (c *cutter) cutAtBoundaries(start, end int) {
	var buffer [8]string
	pieces := buffer[:0]
	for boundaries := words.FromString(c.input[start:end]); boundaries.Next(); {
		pieces = appendRunOn(pieces, boundaries.Value())
	}
	for len(pieces) > 0 {
		stop := start
		n := c.joined(pieces, start)
		for _, piece := range pieces[:n] {
			stop += len(piece)
		}
		c.emitWord(start, stop)
		start, pieces = stop, pieces[n:]
	}
}

// appendRunOn appends a piece, cut where a space was forgotten: "note:this" or
// "done.Then".
func appendRunOn(pieces []string, piece string) []string {
	isSmall := func(i int) bool { return i < len(piece) && 'a' <= piece[i] && piece[i] <= 'z' }
	for i := 2; i+1 < len(piece); i++ {
		if piece[i] == ':' && isASCIILetter(rune(piece[i+1])) ||
			piece[i] == '.' && isSmall(i-1) && isASCIILetter(rune(piece[i+1])) && !isSmall(i+1) && isSmall(i+2) {
			pieces, piece, i = append(pieces, piece[:i], piece[i:i+1]), piece[i+1:], 1
		}
	}
	return append(pieces, piece)
}

// joined returns how many of the pieces, which begin at start, make one word.
func (c *cutter) joined(pieces []string, start int) int {
	first, n := pieces[0], 1
	extend := func(belongs func(piece string) bool) int {
		for n < len(pieces) && belongs(pieces[n]) {
			n++
		}
		return n
	}
	switch {
	case len(pieces) == 1:
		return 1
	case isUnspaced(first):
		return extend(isUnspaced)
	case isStress(first):
		return extend(isStress)
	case isElision(pieces):
		return 2
	case len(first) == 1 && strings.ContainsAny(first, ".-*=`'"):
		return extend(func(piece string) bool { return piece == first })
	case !isWord(first):
		return 1
	case pieces[1] == "." && !strings.HasPrefix(c.input[start+len(first):], "...") && isAbbreviation(first, c.input[start+len(first)+1:]):
		return 2
	}
	for n+1 < len(pieces) && isHyphen(pieces[n]) && isWord(pieces[n+1]) && (c.KeepHyphens || bindsHyphen(pieces[n-1], pieces[n+1])) {
		n += 2
	}
	return n
}

// emitWord emits a word, or its parts if English writes several as one.
func (c *cutter) emitWord(start, end int) {
	word := c.input[start:end]
	if cut := fusedAt(word); cut > 0 {
		c.emit(start, start+cut)
		c.emit(start+cut, end)
		return
	}
	var buffer [4]int
	ends := append(buffer[:0], end)
	for cut := cliticAt(word); cut > 0; cut = cliticAt(word) {
		word, ends = word[:cut], append(ends, start+cut)
	}
	for _, stop := range slices.Backward(ends) {
		c.emit(start, stop)
		start = stop
	}
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func isWord(piece string) bool {
	r := firstRune(piece)
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func isHyphen(piece string) bool { return piece == "-" || piece == "‐" || piece == "‑" }

func isStress(piece string) bool { return piece == "!" || piece == "?" }

// isUnspaced reports whether only a dictionary could find this script's words.
func isUnspaced(piece string) bool {
	r := firstRune(piece)
	return r >= 'ก' && unicode.IsLetter(r) && unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}
