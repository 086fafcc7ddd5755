package ngram

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

// WriteARPA writes the model in the text format of SRILM and KenLM, whose
// logarithms are in base 10. It writes nothing if a word is empty or holds a space.
func (m *Model) WriteARPA(w io.Writer) error {
	for _, word := range m.Words() {
		if word == "" || strings.ContainsAny(word, " \t\r\n") {
			return fmt.Errorf("an ARPA file cannot hold the word %q", word)
		}
	}
	out, sizes := bufio.NewWriter(w), m.Sizes()
	line := []byte("\\data\\\n")
	for i, size := range sizes {
		line = fmt.Appendf(line, "ngram %d=%d\n", i+1, size)
	}
	grams := m.grams[1:]
	for i, size := range sizes {
		line = fmt.Appendf(line, "\n\\%d-grams:\n", i+1)
		for _, g := range grams[:size] {
			if line = m.appendWords(append(appendLog10(line, g.logProb), '\t'), g); g.backoff != 0 {
				line = appendLog10(append(line, '\t'), g.backoff)
			}
			_, _ = out.Write(append(line, '\n')) // Flush returns the first error
			line = line[:0]
		}
		grams = grams[size:]
	}
	_, _ = out.Write(append(line, "\n\\end\\\n"...))
	return out.Flush()
}

func appendLog10(line []byte, log float32) []byte {
	return strconv.AppendFloat(line, float64(log)/math.Ln10, 'f', -1, 32)
}

func (m *Model) appendWords(line []byte, g gram) []byte {
	if g.prefix != Empty {
		line = append(m.appendWords(line, m.grams[g.prefix]), ' ')
	}
	return append(line, m.vocabulary.Word(g.word)...)
}
