package dataset

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// Treebank is a corpus in its official splits.
type Treebank[T any] struct {
	Train, Dev, Test []T
}

func splitNames() [3]string { return [...]string{"train", "dev", "test"} }

// GUMDependencies returns the gold Universal Dependencies trees of GUM (Zeldes
// 2017), without the reddit documents, whose text is masked.
func GUMDependencies(ctx context.Context, source Source) (Treebank[conllu.Sentence], error) {
	corpus, err := source.Open(ctx, "gum-dep", "dependencies")
	if err != nil {
		return Treebank[conllu.Sentence]{}, err
	}
	return readGUM(corpus, "dep", ".conllu", conllu.Read)
}

// GUMParallelTrees returns the phrase-structure trees of the same sentences as
// [GUMDependencies]. It differs from [GUMTrees] only in its sample.
func GUMParallelTrees(ctx context.Context, source Source) (Treebank[*tree.Tree], error) {
	corpus, err := source.Open(ctx, "gum-const", "dependencies")
	if err != nil {
		return Treebank[*tree.Tree]{}, err
	}
	return readGUM(corpus, "const", ".ptb", tree.Read)
}

// readGUM reads one folder of a copy of GUM, such as "dep" or "const", in the
// splits of its splits.md. Documents come in the order of their names, so the
// sentences of all folders are in step.
func readGUM[T any](files fs.FS, folder, extension string, read func(io.Reader) ([]T, error)) (Treebank[T], error) {
	var bank Treebank[T]
	splits, err := text.ReadFS(files, "splits.md", readGUMSplits)
	if err != nil {
		return bank, err
	}
	for i, split := range []*[]T{&bank.Train, &bank.Dev, &bank.Test} {
		for _, document := range splits[splitNames()[i]] {
			sentences, err := text.ReadFS(files, folder+"/"+document+extension, read)
			if err != nil {
				return Treebank[T]{}, err
			}
			*split = append(*split, sentences...)
		}
	}
	return bank, nil
}

// readGUMSplits returns the documents listed under each heading.
func readGUMSplits(r io.Reader) (map[string][]string, error) {
	splits, heading := map[string][]string{}, ""
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		switch fields := strings.Fields(line.Text); {
		case len(fields) != 2:
		case fields[0] == "##":
			heading = fields[1]
		case fields[0] == "*" && !strings.HasPrefix(fields[1], "GUM_reddit_"):
			splits[heading] = append(splits[heading], fields[1])
		}
	}
	if len(splits["train"]) == 0 {
		return nil, errors.New("no document is listed under the heading ## train")
	}
	for _, documents := range splits {
		slices.Sort(documents)
	}
	return splits, nil
}
