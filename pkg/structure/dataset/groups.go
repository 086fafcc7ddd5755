package dataset

import (
	"context"
	_ "embed" // for QuestionBank's groups
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// Groups are the sentences of a treebank that paraphrase each other. The groups
// go to Dev and Test in turn.
type Groups[T any] struct {
	Dev, Test [][]T
	// Others are the sentences that are in no group and repeat none that is, so
	// that a parser may learn from them.
	Others []T
}

// newGroups takes the sentences that each group lists by index.
func newGroups[T any](sentences []T, members [][]int, words func(T) []string) (groups Groups[T]) {
	grouped := map[string]bool{}
	for g, indices := range members {
		group := make([]T, len(indices))
		for i, index := range indices {
			group[i], grouped[letters(words(sentences[index]))] = sentences[index], true
		}
		half := [...]*[][]T{&groups.Dev, &groups.Test}[g%2]
		*half = append(*half, group)
	}
	groups.Others = slices.DeleteFunc(slices.Clone(sentences), func(s T) bool { return grouped[letters(words(s))] })
	return groups
}

// letters identifies a sentence however it is tokenized or capitalized.
func letters(words []string) string { return bitext.Key(strings.Join(words, "")) }

// AtisGroups returns the sentences of UD English Atis, from all its splits,
// grouped by logical form. They are independent utterances of one request, and
// so looser than rewrites.
func AtisGroups(ctx context.Context, source Source) (Groups[conllu.Sentence], error) {
	trees, err := source.Open(ctx, "ud-atis", "flights")
	if err != nil {
		return Groups[conllu.Sentence]{}, err
	}
	forms, err := source.Open(ctx, "atis-logical-forms", "flights")
	if err != nil {
		return Groups[conllu.Sentence]{}, err
	}
	bank, err := ReadUD(trees)
	if err != nil {
		return Groups[conllu.Sentence]{}, err
	}
	meanings, err := text.ReadFS(forms, source.pick("data/non-sql-data/atis-logic.txt", "forms.txt"), readMeanings)
	if err != nil {
		return Groups[conllu.Sentence]{}, err
	}
	sentences := slices.Concat(bank.Train, bank.Dev, bank.Test)
	var members [][]int
	var order text.Vocabulary
	for i, sentence := range sentences {
		key := letters(sentence.Forms())
		if meaning, ok := meanings[key]; ok {
			delete(meanings, key) // a repetition is no paraphrase
			g := int(order.Add(meaning))
			if g == len(members) {
				members = append(members, nil)
			}
			members[g] = append(members[g], i)
		}
	}
	members = slices.DeleteFunc(members, func(group []int) bool { return len(group) < 2 })
	return newGroups(sentences, members, conllu.Sentence.Forms), nil
}

// readMeanings reads "sentence ||| s-expression" lines, and returns the canonical
// form of each sentence's letters; the first, if it has several.
func readMeanings(r io.Reader) (map[string]string, error) {
	meanings := map[string]string{}
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		sentence, form, ok := strings.Cut(line.Text, "|||")
		if !ok {
			return nil, line.Errorf("a line should be a sentence, ||| and a logical form")
		}
		// The published file writes "boston : ci", and some forms lack their last bracket.
		form = strings.ReplaceAll(form, " : ", ":")
		form += strings.Repeat(")", max(0, strings.Count(form, "(")-strings.Count(form, ")")))
		term, err := logic.Parse(form, logic.SExpr)
		if err != nil {
			return nil, line.Errorf("%w", err)
		}
		if key := bitext.Key(sentence); meanings[key] == "" {
			meanings[key] = logic.Canonical(term)
		}
	}
	return meanings, nil
}

// questionBankGroups has a line for each group: the lines of a question and of
// its rewordings in QuestionBank's file. The grouping is model-labelled.
//
//go:embed questionbank_groups.txt
var questionBankGroups string

// QuestionBankGroups returns the 54 questions that QuestionBank has in several
// wordings, which are TREC-9's variants. The grouping is model-labelled.
func QuestionBankGroups(ctx context.Context, source Source) (Groups[*tree.Tree], error) {
	trees, lines, err := groupedQuestions(ctx, source)
	if err != nil {
		return Groups[*tree.Tree]{}, err
	}
	var members [][]int
	for line := range strings.Lines(lines) {
		var group []int
		for field := range strings.FieldsSeq(line) {
			number, err := strconv.Atoi(field)
			if err != nil || number < 1 || number > len(trees) {
				return Groups[*tree.Tree]{}, fmt.Errorf("group %d: %q is not the number of one of the %d questions", len(members)+1, field, len(trees))
			}
			group = append(group, number-1)
		}
		members = append(members, group)
	}
	return newGroups(trees, members, (*tree.Tree).Words), nil
}

func groupedQuestions(ctx context.Context, source Source) (trees []*tree.Tree, groups string, err error) {
	if source.Full {
		trees, err = questionBankTrees(ctx, source)
		return trees, questionBankGroups, err
	}
	corpus, err := source.Open(ctx, "", "question-groups")
	if err != nil {
		return nil, "", err
	}
	if trees, err = text.ReadFS(corpus, "questions.ptb", tree.Read); err != nil {
		return nil, "", err
	}
	lines, err := fs.ReadFile(corpus, "groups.txt")
	return trees, string(lines), err
}

// ReadUD reads a treebank as Universal Dependencies publishes it: files whose
// names end in train.conllu, dev.conllu and test.conllu, of which any may be absent.
func ReadUD(files fs.FS) (bank Treebank[conllu.Sentence], err error) {
	for i, split := range []*[]conllu.Sentence{&bank.Train, &bank.Dev, &bank.Test} {
		paths, err := fs.Glob(files, "*"+splitNames()[i]+".conllu")
		if err != nil {
			return bank, err
		}
		for _, path := range paths {
			sentences, err := text.ReadFS(files, path, conllu.Read)
			if err != nil {
				return bank, err
			}
			*split = append(*split, sentences...)
		}
	}
	if len(bank.Train)+len(bank.Dev)+len(bank.Test) == 0 {
		return bank, errors.New("no file named *train.conllu, *dev.conllu or *test.conllu holds a sentence")
	}
	return bank, nil
}
