package dataset

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

// waspExample is an <example> of WASP's XML format.
type waspExample struct {
	line      text.Line
	ID        int        `xml:"id,attr"`
	Sentences []waspText `xml:"nl"`
	Forms     []waspText `xml:"mrl"`
	Nodes     []string   `xml:"mrl-parse>node"`
}

type waspText struct {
	Language string `xml:"lang,attr"`
	Text     string `xml:",chardata"`
}

// inLanguage returns the texts that are tagged with a language. WASP's corpus
// has an English sentence with no tag, and the multilingual one a stray BOM.
func inLanguage(texts []waspText, language string) []string {
	var found []string
	for _, t := range texts {
		words := strings.Fields(strings.ReplaceAll(t.Text, "\ufeff", ""))
		if strings.EqualFold(cmp.Or(t.Language, "en"), language) && len(words) > 0 {
			found = append(found, strings.Join(words, " "))
		}
	}
	return found
}

func readWASP(r io.Reader) ([]waspExample, error) {
	decoder := xml.NewDecoder(text.Decode(r))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var examples []waspExample
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "example" {
			examples = append(examples, waspExample{line: text.Line{Number: line}, ID: len(examples)})
			err = decoder.DecodeElement(&examples[len(examples)-1], &start)
		}
		switch {
		case errors.Is(err, io.EOF) && examples == nil:
			return nil, errors.New("there is no <example> element")
		case errors.Is(err, io.EOF):
			return examples, nil
		case err != nil:
			return nil, &text.Error{Line: line, Err: err}
		}
	}
}

// readGeoXML reads a corpus in WASP's XML format: the sentences of one language,
// with their forms in Prolog or FunQL. Examples that were not translated into
// the language are left out, as most are for WASP's Spanish.
func readGeoXML(r io.Reader, language string, notation logic.Notation) ([]logic.Example, error) {
	entries, err := readWASP(r)
	if err != nil {
		return nil, err
	}
	var examples []logic.Example
	for _, entry := range entries {
		sentences, forms := inLanguage(entry.Sentences, language), inLanguage(entry.Forms, "geo-"+notation.String())
		if len(sentences) == 0 {
			continue
		}
		if len(forms) == 0 {
			return nil, entry.line.Errorf(`example %d has no <mrl lang="geo-%s">`, entry.ID, notation)
		}
		form, err := logic.Parse(forms[0], notation)
		if err != nil {
			return nil, entry.line.Errorf("in the logical form of example %d, %w", entry.ID, err)
		}
		examples = append(examples, logic.Example{ID: entry.ID, Sentence: sentences[0], Form: form})
	}
	if examples == nil {
		return nil, fmt.Errorf("no example has <nl lang=%q>", language)
	}
	return examples, nil
}

// readGeoNames reads a noun-phrase list in WASP's XML format. A phrase for a
// city with its state, such as "austin texas", is no one name; the list has each
// of its parts.
func readGeoNames(r io.Reader, language string) ([]logic.Name, error) {
	entries, err := readWASP(r)
	if err != nil {
		return nil, err
	}
	var names []logic.Name
	for _, entry := range entries {
		name, single, err := entry.name()
		if err != nil {
			return nil, entry.line.Errorf("in example %d, %w", entry.ID, err)
		}
		for _, phrase := range inLanguage(entry.Sentences, language) {
			if name.Phrase = strings.TrimSuffix(phrase, " ?"); single && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if names == nil {
		return nil, fmt.Errorf("no name has <nl lang=%q>", language)
	}
	return names, nil
}

// name reads a form such as "stateid ( ' texas ' )", or "' texas '" with the
// nonterminal "*n:StateName", and reports whether it is a single name.
func (e waspExample) name() (name logic.Name, single bool, err error) {
	written := strings.Join(inLanguage(e.Forms, "geo-funql"), " ")
	form, err := logic.Parse(written, logic.FunQL)
	if err != nil {
		return name, false, err
	}
	name, single = logic.NameOf("", form)
	name.Constant = strings.TrimSpace(name.Constant)
	if name.Kind == "" && len(e.Nodes) > 0 {
		nonterminal, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(e.Nodes[0]), "*n:"), " ")
		if class, ok := strings.CutSuffix(nonterminal, "Name"); ok {
			name.Kind = strings.ToLower(class) + "id"
		} else if nonterminal == "StateAbbrev" {
			name.Kind, name.Argument = "cityid", 1
		}
	}
	return name, single && (len(form.Args) < 2 || form.Args[1].Kind == logic.Wildcard), nil
}

// readGeoQueries reads clauses such as
//
//	parse([name,the,states,'.'], answer(A,state(A))).
func readGeoQueries(r io.Reader) ([]logic.Example, error) {
	var examples []logic.Example
	for clause, err := range logic.Clauses(r) {
		if err != nil {
			return nil, err
		}
		t := clause.Term
		if t.Name != "parse" || len(t.Args) != 2 || t.Args[0].Name != logic.ListName {
			return nil, text.Line{Number: clause.Line}.Errorf("expected parse([words], form)")
		}
		words := make([]string, len(t.Args[0].Args))
		for i, word := range t.Args[0].Args {
			words[i] = word.Name
		}
		examples = append(examples, logic.Example{ID: len(examples), Line: clause.Line, Sentence: strings.Join(words, " "), Form: t.Args[1]})
	}
	if examples == nil {
		return nil, errors.New("there is no parse([words], form) clause")
	}
	return examples, nil
}

// readGeoLambda reads the format of UBL and Cornell SPF: a line with a sentence,
// then a line with an s-expression. Blank lines and // comments are passed over.
func readGeoLambda(r io.Reader) ([]logic.Example, error) {
	var examples []logic.Example
	var sentence text.Line
	for line, err := range text.Lines(r) {
		line.Text = strings.TrimSpace(line.Text)
		switch {
		case err != nil:
			return nil, err
		case line.Text == "" || strings.HasPrefix(line.Text, "//"):
		case sentence.Text == "":
			sentence = line
		default:
			form, err := logic.Parse(line.Text, logic.SExpr)
			if err != nil {
				return nil, line.Errorf("in the logical form of %q, %w", sentence.Text, err)
			}
			examples = append(examples, logic.Example{ID: len(examples), Line: sentence.Number, Sentence: sentence.Text, Form: form})
			sentence.Text = ""
		}
	}
	if sentence.Text != "" {
		return nil, sentence.Errorf("no logical form follows this sentence")
	}
	if examples == nil {
		return nil, errors.New("there are no examples; each should be a line with a sentence and a line with its logical form")
	}
	return examples, nil
}

// readIDs reads one side of a split: example IDs, one a line.
func readIDs(r io.Reader) ([]int, error) {
	var ids []int
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		for field := range strings.FieldsSeq(line.Text) {
			id, err := strconv.Atoi(field)
			if err != nil {
				return nil, line.Errorf("expected the number of an example, but found %.20q", field)
			}
			ids = append(ids, id)
		}
	}
	if ids == nil {
		return nil, errors.New("there are no example numbers")
	}
	return ids, nil
}

// readSplit reads {"train": [0, 2], "test": [1]}, which may also have "dev".
func readSplit(r io.Reader) (Split, error) {
	var split Split
	if err := json.NewDecoder(text.Decode(r)).Decode(&split); err != nil {
		return Split{}, fmt.Errorf("the split is not valid JSON: %w", err)
	}
	if len(split.Train) == 0 || len(split.Test) == 0 {
		return Split{}, errors.New(`the split needs "train" and "test", each a list of example numbers`)
	}
	return split, nil
}
