package dataset

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// GUMTrees returns the phrase-structure trees of GUM (Zeldes 2017), in step
// with [GUMDependencies]. They are not gold: a parser made them from gold tags.
func GUMTrees(ctx context.Context, source Source) (Treebank[*tree.Tree], error) {
	corpus, err := source.Open(ctx, "gum-const", "trees/prose")
	if err != nil {
		return Treebank[*tree.Tree]{}, err
	}
	return readGUM(corpus, "const", ".ptb", tree.Read)
}

// questionBankTrees returns the questions in the order of their lines.
func questionBankTrees(ctx context.Context, source Source) ([]*tree.Tree, error) {
	corpus, err := source.Open(ctx, "questionbank", "trees/questions")
	if err != nil {
		return nil, err
	}
	return text.ReadFS(corpus, source.pick("stat_parser/treebanks/QuestionBank/4000qs.txt", "questions.txt"), readQuestionBank)
}

// QuestionBank returns the 4,000 questions of Judge, Cahill and van Genabith
// (2006) in the usual split. The corpus has two halves from different sources, and
// each gives its first half for training and a quarter each for development and test.
func QuestionBank(ctx context.Context, source Source) (Treebank[*tree.Tree], error) {
	var bank Treebank[*tree.Tree]
	trees, err := questionBankTrees(ctx, source)
	for i, t := range trees {
		split := [4]*[]*tree.Tree{&bank.Train, &bank.Train, &bank.Dev, &bank.Test}[8*i/len(trees)%4]
		*split = append(*split, t)
	}
	return bank, err
}

// readQuestionBank reads QuestionBank's original release, and repairs its
// notation: < for an apostrophe, empty nodes, brackets without a tag, and ? and
// ! as tags. Each tree gets a [tree.Root].
func readQuestionBank(r io.Reader) ([]*tree.Tree, error) {
	content, err := io.ReadAll(text.Decode(r))
	if err != nil {
		return nil, err
	}
	repair := strings.NewReplacer("<", "'", "( )", "", "( -LRB-)", "(-LRB- -LRB-)", "( -RRB-)", "(-RRB- -RRB-)", "(? ", "(. ", "(! ", "(. ")
	trees, err := tree.Read(strings.NewReader(repair.Replace(string(content))))
	for i, t := range trees {
		if t.Label != tree.Root {
			trees[i] = tree.New(tree.Root, t)
		}
	}
	return trees, err
}

// CRAFT returns the hand-annotated trees of the Colorado Richly Annotated Full
// Text corpus of biomedical articles, with their traces and function tags.
func CRAFT(ctx context.Context, source Source) (Treebank[*tree.Tree], error) {
	corpus, err := source.Open(ctx, "craft", "trees/articles")
	if err != nil {
		return Treebank[*tree.Tree]{}, err
	}
	return readCRAFT(corpus)
}

// readCRAFT reads a copy of CRAFT in its official splits.
func readCRAFT(files fs.FS) (Treebank[*tree.Tree], error) {
	var bank Treebank[*tree.Tree]
	for i, split := range []*[]*tree.Tree{&bank.Train, &bank.Dev, &bank.Test} {
		ids, err := text.ReadFS(files, "articles/ids/craft-ids-"+splitNames()[i]+".txt", readIDs)
		if err != nil {
			return Treebank[*tree.Tree]{}, err
		}
		for _, id := range ids {
			trees, err := text.ReadFS(files, fmt.Sprintf("structural-annotation/treebank/penn/%d.tree", id), tree.Read)
			if err != nil {
				return Treebank[*tree.Tree]{}, err
			}
			*split = append(*split, trees...)
		}
	}
	return bank, nil
}

// ReadPennTreebank reads the files wsj_SSNN.mrg, at any depth and in any letter
// case, of a user's own Penn Treebank. Sections 2 to 21 are for training, 22 for
// development and 23 for test.
func ReadPennTreebank(files fs.FS) (Treebank[*tree.Tree], error) {
	var bank Treebank[*tree.Tree]
	seen := map[string]string{}
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		name := strings.ToLower(path.Base(file))
		if matches, _ := path.Match("wsj_[0-9][0-9][0-9][0-9].mrg", name); err != nil || !matches {
			return err
		}
		if other, twice := seen[name]; twice {
			return fmt.Errorf("%s and %s are the same article; choose a folder that holds one copy", other, file)
		}
		seen[name] = file
		split := &bank.Train
		switch section := name[4:6]; {
		case section == "22":
			split = &bank.Dev
		case section == "23":
			split = &bank.Test
		case section < "02" || section > "23":
			return nil
		}
		trees, err := text.ReadFS(files, file, tree.Read)
		*split = append(*split, trees...)
		return err
	})
	if err == nil && len(slices.Concat(bank.Train, bank.Dev, bank.Test)) == 0 {
		err = fmt.Errorf("found no tree in files named wsj_0200.mrg to wsj_2399.mrg: %w", fs.ErrNotExist)
	}
	if err != nil {
		return Treebank[*tree.Tree]{}, err
	}
	return bank, nil
}
