package dataset

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/text"
)

// QuestionCorpus is pairs of questions that ask the same thing. No question of
// one split is in another, or is linked to one there by any chain of pairs.
type QuestionCorpus struct {
	Name             string
	Train, Dev, Test []bitext.Texts // each in an arbitrary but fixed order
	Unpaired         []string       // more questions for training, with no partner
}

// Questions loads the corpora "Quora", "WikiAnswers" and "ComQA", without
// repeated pairs. Their published splits leak, so all three are split anew by
// connected component: about 90% for training, and 5% each for development and test.
func Questions(ctx context.Context, source Source) ([]QuestionCorpus, error) {
	corpora := []QuestionCorpus{{Name: "Quora"}, {Name: "WikiAnswers"}, {Name: "ComQA"}}
	for i, load := range []func(context.Context, Source, *QuestionCorpus) error{loadQuora, loadWikiAnswers, loadComQA} {
		if err := load(ctx, source, &corpora[i]); err != nil {
			return nil, err
		}
	}
	resplit(corpora)
	return corpora, nil
}

// loadQuora takes the labelled pairs first, as only they have kept their capitals.
func loadQuora(ctx context.Context, source Source, corpus *QuestionCorpus) error {
	files, err := source.Open(ctx, "qqp-labelled", "questions")
	if err != nil {
		return err
	}
	rows, err := text.ReadFS(files, source.pick("data/quora-dev.csv", "quora.tsv"), rowsOf('\t', 5))
	if err != nil {
		return err
	}
	for _, row := range rows {
		if row[4] == "1.0" {
			corpus.Train = append(corpus.Train, bitext.Texts{Source: withoutCSVQuotes(row[2]), Target: withoutCSVQuotes(row[3])})
		} else {
			corpus.Unpaired = append(corpus.Unpaired, withoutCSVQuotes(row[2]), withoutCSVQuotes(row[3]))
		}
	}
	if !source.Full {
		return nil
	}
	for _, part := range []string{"train", "val", "test"} {
		pairs, err := Quora(ctx, source, part)
		if err != nil {
			return err
		}
		for _, pair := range pairs {
			corpus.Train = append(corpus.Train, bitext.Texts{Source: asked(pair.Source), Target: asked(pair.Target)})
		}
	}
	return nil
}

// withoutCSVQuotes undoes a second round of CSV quoting, which both copies of Quora have been through.
func withoutCSVQuotes(question string) string {
	if len(question) > 1 && question[0] == '"' && strings.HasSuffix(question, `"`) {
		question = strings.ReplaceAll(question[1:len(question)-1], `""`, `"`)
	}
	return question
}

// asked restores a tokenized question and its question mark.
func asked(words []string) string {
	if n := len(words); n > 2 && words[0] == "``" && words[n-1] == "''" {
		words = slices.CompactFunc(words[1:n-1], func(a, b string) bool { return isQuote(a) && isQuote(b) })
	}
	if n := len(words); n > 0 && words[n-1] != "?" && words[n-1] != "." {
		words = append(words, "?")
	}
	return text.Join(words)
}

func isQuote(word string) bool { return word == "``" || word == "''" }

// rowsOf returns a reader of the rows under a CSV file's header.
func rowsOf(separator rune, columns int) func(io.Reader) ([][]string, error) {
	return func(r io.Reader) ([][]string, error) {
		reader := csv.NewReader(text.Decode(r))
		reader.Comma, reader.FieldsPerRecord = separator, columns
		rows, err := reader.ReadAll()
		return rows[min(1, len(rows)):], err
	}
}

func loadWikiAnswers(ctx context.Context, source Source, corpus *QuestionCorpus) error {
	files, err := source.Open(ctx, "wikianswers-qcpg", "questions")
	if err != nil {
		return err
	}
	rows, err := text.ReadFS(files, source.pick("data/wikians/validation.csv.gz", "wikianswers.csv"), rowsOf(',', 2))
	for _, row := range rows {
		corpus.Train = append(corpus.Train, bitext.Texts{Source: row[0], Target: row[1]})
	}
	return err
}

// comQACluster is questions that ask the same thing.
type comQACluster struct{ Questions []string }

func loadComQA(ctx context.Context, source Source, corpus *QuestionCorpus) error {
	files, err := source.Open(ctx, "comqa", "questions")
	if err != nil {
		return err
	}
	for path := range strings.FieldsSeq(source.pick("datasets/ComQA/comqa_train.json datasets/ComQA/comqa_dev.json", "comqa.json")) {
		clusters, err := text.ReadFS(files, path, func(r io.Reader) (clusters []comQACluster, err error) {
			err = json.NewDecoder(text.Decode(r)).Decode(&clusters)
			return clusters, err
		})
		if err != nil {
			return fmt.Errorf("ComQA: %w", err)
		}
		for _, cluster := range clusters {
			corpus.Unpaired = append(corpus.Unpaired, cluster.Questions...)
			for i, question := range cluster.Questions {
				for _, earlier := range cluster.Questions[:i] {
					corpus.Train = append(corpus.Train, bitext.Texts{Source: earlier, Target: question})
				}
			}
		}
	}
	return nil
}

// resplit shares out the pairs that the corpora hold in Train.
func resplit(corpora []QuestionCorpus) {
	var all []bitext.Texts
	for _, corpus := range corpora {
		all = append(all, corpus.Train...)
	}
	components := bitext.Components(all)
	pairs, questions := map[[2]string]bool{}, map[string]bool{}
	for c := range corpora {
		corpus := &corpora[c]
		var order [][2]uint32 // a pair's hash and place
		whole := corpus.Train
		for i, pair := range whole {
			a, b := bitext.Key(pair.Source), bitext.Key(pair.Target)
			key := [2]string{min(a, b), max(a, b)}
			if questions[a], questions[b] = true, true; key[0] != "" && a != b && !pairs[key] {
				pairs[key] = true
				order = append(order, [2]uint32{crc32.ChecksumIEEE([]byte(a + " " + b)), uint32(i)})
			}
		}
		slices.SortFunc(order, func(a, b [2]uint32) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
		corpus.Train = nil
		for _, entry := range order {
			split := &corpus.Train
			switch crc32.ChecksumIEEE([]byte(components[entry[1]])) % 20 {
			case 0:
				split = &corpus.Dev
			case 1:
				split = &corpus.Test
			}
			*split = append(*split, whole[entry[1]])
		}
		components = components[len(whole):]
	}
	for c := range corpora {
		corpora[c].Unpaired = slices.DeleteFunc(corpora[c].Unpaired, func(question string) bool {
			key := bitext.Key(question)
			seen := questions[key]
			questions[key] = true
			return seen || key == ""
		})
	}
}
