package ngram

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// ReadARPA reads a back-off model from any toolkit, pruned ones too. If it lacks
// <unk>, unknown words get the probability 10⁻¹⁰⁰.
func ReadARPA(r io.Reader) (*Model, error) {
	a := arpaReader{vocabulary: newVocabulary(), order: -1}
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		if err := a.read(line.Number, strings.Trim(line.Text, " \t")); err != nil {
			return nil, line.Errorf("%w", err)
		}
	}
	switch {
	case a.order < 0:
		return nil, errors.New(`this is no ARPA file: it has no \data\ line`)
	case !a.ended:
		return nil, errors.New(`the ARPA file is cut short: it has no \end\ line`)
	}
	grams, err := joinSections(a.sections, a.vocabulary)
	if err != nil {
		return nil, err
	}
	m := &Model{options: Options{Order: len(a.sizes)}, vocabulary: a.vocabulary, grams: grams}
	m.link()
	return m, nil
}

type arpaReader struct {
	sections   []*section
	vocabulary *text.Vocabulary
	sizes      []int // as the header promises them
	order      int   // of the section being read; 0 in the header, and −1 before it
	ended      bool
	fields     []string
	last       [MaxOrder]struct {
		word string
		id   int32
	} // by position; sorted lines share most words
}

var sizeLine = regexp.MustCompile(`^ngram\s+(\d+)\s*=\s*(\d{1,10})$`)

func (a *arpaReader) read(number int, line string) error {
	switch {
	case line == "":
	case a.ended:
		return errors.New(`there is text after \end\`)
	case a.order < 0:
		if line == `\data\` {
			a.order = 0
		}
	case line[0] == '\\':
		return a.nextSection(line)
	case a.order > 0:
		return a.readGram(number, line)
	default:
		match := sizeLine.FindStringSubmatch(line)
		if match == nil || match[1] != strconv.Itoa(len(a.sizes)+1) {
			return fmt.Errorf(`expected "ngram %d=COUNT", but found %.40q`, len(a.sizes)+1, line)
		}
		size, err := strconv.Atoi(match[2])
		if a.sizes = append(a.sizes, size); len(a.sizes) > MaxOrder {
			return fmt.Errorf("the order is above %d", MaxOrder)
		}
		return err
	}
	return nil
}

func (a *arpaReader) nextSection(line string) error {
	if len(a.sizes) == 0 {
		return errors.New(`the header has no line "ngram 1=COUNT"`)
	}
	if a.order > 0 && a.listed() != a.sizes[a.order-1] {
		return fmt.Errorf("the header promises %d %d-grams, but there are %d", a.sizes[a.order-1], a.order, a.listed())
	}
	a.ended, a.order = a.order == len(a.sizes), a.order+1
	want := fmt.Sprintf(`\%d-grams:`, a.order)
	if a.ended {
		want = `\end\`
	} else {
		a.sections = append(a.sections, newSection(a.order, a.sizes[a.order-1]))
	}
	if line != want {
		return fmt.Errorf("expected %s, but found %.40s", want, line)
	}
	return nil
}

func (a *arpaReader) listed() int { return len(a.sections[a.order-1].entries) }

func (a *arpaReader) readGram(number int, line string) (err error) {
	a.fields = appendFields(a.fields[:0], line)
	if extra := len(a.fields) - a.order; extra != 1 && extra != 2 {
		return fmt.Errorf("a %d-gram needs a log probability, %[1]d words and at most a back-off weight, but the line has %d fields", a.order, len(a.fields))
	}
	if number > maxGrams {
		return errTooMany
	}
	s, e := a.sections[a.order-1], entry{line: int32(number)}
	for i, word := range a.fields[1 : 1+a.order] {
		last := &a.last[i]
		if word != last.word {
			if last.id, err = a.wordID(word); err != nil {
				return err
			}
			last.word = word
		}
		s.words = append(s.words, last.id)
	}
	if e.logProb, err = parseLog10(a.fields[0], "log probability", 0); err == nil && len(a.fields) > 1+a.order {
		e.backoff, err = parseLog10(a.fields[1+a.order], "back-off weight", 99)
	}
	if a.order == len(a.sizes) {
		e.backoff = 0 // nothing longer can follow
	}
	s.entries = append(s.entries, e)
	return err
}

func (a *arpaReader) wordID(word string) (int32, error) {
	if word == "<UNK>" { // as the CMU toolkit spells it
		word = "<unk>"
	}
	id, known := a.vocabulary.ID(word)
	switch {
	case known:
		return id, nil
	case a.order > 1:
		return 0, fmt.Errorf("the word %q is not among the 1-grams", word)
	}
	return a.vocabulary.Add(strings.Clone(word)), nil
}

// appendFields splits at spaces and tabs only, as other spaces may be parts of words.
func appendFields(fields []string, line string) []string {
	start := 0
	for i := range len(line) {
		if c := line[i]; c == ' ' || c == '\t' {
			if i > start {
				fields = append(fields, line[start:i])
			}
			start = i + 1
		}
	}
	return append(fields, line[start:]) // the line is trimmed
}

func parseLog10(field, name string, most float64) (float32, error) {
	log, err := strconv.ParseFloat(field, 64)
	if err != nil || !(log <= most) {
		return 0, fmt.Errorf("the %s %.40q is not a number up to %g", name, field, most)
	}
	return float32(log * math.Ln10), nil
}
