package dataset

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Aligned is a corpus of pairs with reference links.
type Aligned struct {
	Train, Test []bitext.Example
}

// Edinburgh loads Edinburgh++: 714 and 306 paraphrases with sure and possible
// links. An ID starts with the genre.
func Edinburgh(ctx context.Context, source Source) (Aligned, error) {
	files, err := source.Open(ctx, "edinburgh++", "edinburgh")
	if err != nil {
		return Aligned{}, err
	}
	return readEdinburgh(files)
}

func readEdinburgh(files fs.FS) (Aligned, error) {
	train, trainErr := edinburghPart(files, "train")
	test, testErr := edinburghPart(files, "test")
	return Aligned{train, test}, cmp.Or(trainErr, testErr)
}

func edinburghPart(files fs.FS, part string) ([]bitext.Example, error) {
	stem := "alignment-data/edinburgh/gold." + part
	examples, err := text.ReadFS(files, stem+".sure.json", bitext.ReadExamples)
	if err != nil {
		return nil, err
	}
	// This file calls every link sure, so the possible ones are the difference.
	merged, err := text.ReadFS(files, stem+".sure+poss.json", bitext.ReadExamples)
	if errors.Is(err, fs.ErrNotExist) {
		return examples, nil
	}
	if err != nil {
		return nil, err
	}
	if !slices.EqualFunc(examples, merged, func(a, b bitext.Example) bool { return a.Pair.String() == b.Pair.String() }) {
		return nil, fmt.Errorf("%s.sure.json and %[1]s.sure+poss.json do not hold the same pairs", stem)
	}
	for i := range examples {
		gold := &examples[i].Gold
		gold.Possible = slices.DeleteFunc(merged[i].Gold.All(), gold.Sure.Has)
	}
	return examples, nil
}

// EdinburghBaseline loads the links that "giza++" (intersection) or "meteor"
// gave each test pair of Edinburgh++. There is no sample.
func EdinburghBaseline(ctx context.Context, source Source, system string) ([]bitext.Links, error) {
	path := map[string]string{"giza++": "giza/edinburgh.align.giza.intersect.json", "meteor": "meteor/edinburgh-meteor.macacc.json"}[strings.ToLower(system)]
	if path == "" || !source.Full {
		return nil, fmt.Errorf("there are no links by %q in the %s data; the full data has giza++ and meteor", system, source)
	}
	files, err := source.Open(ctx, "edinburgh++", "edinburgh")
	if err != nil {
		return nil, err
	}
	output, err := text.ReadFS(files, "alignment-data/edinburgh/baselines/"+path, bitext.ReadExamples)
	links := make([]bitext.Links, len(output))
	for i, example := range output {
		links[i] = example.Gold.Sure
	}
	return links, err
}

// RTEAligned loads MSR RTE2: 800 and 800 pairs of a text and a hypothesis, with
// sure links. Much of a text has no partner. The sample is that of [Edinburgh].
func RTEAligned(ctx context.Context, source Source) (Aligned, error) {
	return loadAligned(ctx, source, "msr-rte-align", "alignment-data/msr/converted/RTE2_%s_M.align.json", "dev")
}

// WikiAligned loads MultiMWA-Wiki: 2,514 and 1,052 revisions of sentences of
// Wikipedia, with sure links. The sample is that of [Edinburgh].
func WikiAligned(ctx context.Context, source Source) (Aligned, error) {
	return loadAligned(ctx, source, "multimwa-wiki", "MultiMWA-data/MultiMWA-Wiki/wiki-%s.tsv", "train")
}

func loadAligned(ctx context.Context, source Source, name, pathFormat, trainingPart string) (Aligned, error) {
	files, err := source.Open(ctx, name, "edinburgh")
	if err != nil {
		return Aligned{}, err
	}
	if !source.Full {
		return readEdinburgh(files)
	}
	train, trainErr := text.ReadFS(files, fmt.Sprintf(pathFormat, trainingPart), bitext.ReadExamples)
	test, testErr := text.ReadFS(files, fmt.Sprintf(pathFormat, "test"), bitext.ReadExamples)
	return Aligned{train, test}, cmp.Or(trainErr, testErr)
}

// GeoAligned loads GEO-Aligned in the language "en" or "de", with the standard
// 600/280 split. A source is a question and a
// target the symbols of its FunQL form, where a constant is one symbol:
// "stateid(new_york)". The corpus gives no positions, so repeated symbols are
// matched from left to right. An example whose links do not name exactly the
// symbols of its form is kept, with no links; leave it out of a score.
func GeoAligned(ctx context.Context, source Source, language string) (Aligned, error) {
	files, err := source.Open(ctx, "geo-aligned", "geo-aligned")
	if err != nil {
		return Aligned{}, err
	}
	return readGeoAligned(files, language)
}

func readGeoAligned(files fs.FS, language string) (Aligned, error) {
	examples, err := text.ReadFS(files, "data/"+strings.ToUpper(language)+".csv", readSymbolLinks)
	if err != nil {
		return Aligned{}, err
	}
	ids, err := text.ReadFS(files, "splits/question/test.txt", func(r io.Reader) ([]byte, error) { return io.ReadAll(text.Decode(r)) })
	test := text.NewVocabulary(strings.Fields(string(ids))...)
	var corpus Aligned
	for _, example := range examples {
		if _, held := test.ID(example.ID); held {
			corpus.Test = append(corpus.Test, example)
		} else {
			corpus.Train = append(corpus.Train, example)
		}
	}
	return corpus, err
}

func readSymbolLinks(r io.Reader) ([]bitext.Example, error) {
	rows, err := csv.NewReader(text.Decode(r)).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 || !strings.HasPrefix(strings.ToUpper(strings.Join(rows[0], ",")), "ID,NL,MR,ALIGNMENT") || len(rows[0]) < 4 {
		return nil, &text.Error{Line: 1, Err: errors.New("the header is not ID,NL,MR,ALIGNMENT")}
	}
	symbol := regexp.MustCompile(`\w+id\([^()]*\)|\w+\(all\)|[^(),\s]+`)
	step := regexp.MustCompile(`\(['"](.*?)['"], ['"](.*?)['"]\)`)
	examples := make([]bitext.Example, len(rows)-1)
	for i, row := range rows[1:] {
		pair := bitext.Pair{Source: strings.Fields(row[1]), Target: symbol.FindAllString(row[2], -1)}
		links := matchSymbols(pair, step.FindAllStringSubmatch(row[3], -1))
		for j, name := range pair.Target {
			pair.Target[j] = strings.ReplaceAll(name, " ", "_")
		}
		examples[i] = bitext.Example{ID: row[0], Pair: pair, Gold: bitext.Gold{Sure: links}}
	}
	return examples, nil
}

// matchSymbols turns steps of a word and a symbol, either of which may be ε,
// into links. It returns none unless the steps use up both sides.
func matchSymbols(pair bitext.Pair, steps [][]string) bitext.Links {
	const nothing = "ε"
	var links bitext.Links
	unused, words := slices.Clone(pair.Target), 0
	for _, step := range steps {
		word, symbol := step[1], step[2]
		if symbol != nothing {
			at := slices.Index(unused, symbol)
			if at < 0 {
				return nil
			}
			unused[at] = ""
			if word != nothing {
				links = append(links, bitext.Link{Source: words, Target: at})
			}
		}
		if word != nothing {
			words++
		}
	}
	if words != len(pair.Source) || strings.Join(unused, "") != "" {
		return nil
	}
	return links
}
