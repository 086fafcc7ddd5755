package dataset

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

// geoFile says where one file of GeoQuery is, and where its stand-in is in the
// geography sample.
type geoFile struct{ dataset, public, sample string }

func loadGeo[T any](ctx context.Context, source Source, file geoFile, read func(io.Reader) (T, error)) (T, error) {
	corpus, err := source.Open(ctx, file.dataset, "geo")
	if err != nil {
		var none T
		return none, err
	}
	return text.ReadFS(corpus, source.pick(file.public, file.sample), read)
}

// GeoLanguages returns the codes of the languages that the questions come in.
func GeoLanguages(source Source) []string {
	if source.Full {
		return []string{"en", "de", "el", "th", "zh", "id", "sv", "fa"}
	}
	return []string{"en", "de", "el", "th"}
}

func checkGeoLanguage(source Source, language string) error {
	if all := GeoLanguages(source); !slices.Contains(all, language) {
		return fmt.Errorf("the %s geography data has no language %q; it has %s", source, language, strings.Join(all, ", "))
	}
	return nil
}

// Geo returns GeoQuery's 880 questions in one of [GeoLanguages], with their
// forms in Prolog (WASP's revision) or FunQL. Sentences are tokenized and keep
// their letter case. An example's ID is its index in every version and split.
func Geo(ctx context.Context, source Source, language string, notation logic.Notation) ([]logic.Example, error) {
	if err := checkGeoLanguage(source, language); err != nil {
		return nil, err
	}
	file := geoFile{"geoquery-multilingual", "data/geo/corpus-true.xml", "corpus.xml"}
	if language == "id" || language == "sv" || language == "fa" {
		file = geoFile{dataset: "geoquery-wasp", public: "data/geo-funql/corpus_" + language + ".xml"}
		language = "en" // as these files tag it
	}
	return loadGeo(ctx, source, file, func(r io.Reader) ([]logic.Example, error) { return readGeoXML(r, language, notation) })
}

// GeoOriginal returns geoqueries880, the English questions and Prolog forms as
// they were before WASP's revision. The sample has one version only.
func GeoOriginal(ctx context.Context, source Source) ([]logic.Example, error) {
	if !source.Full {
		return Geo(ctx, source, "en", logic.Prolog)
	}
	return loadGeo(ctx, source, geoFile{dataset: "geoquery-prolog", public: "data/geoqueries880"}, readGeoQueries)
}

// GeoNames returns the noun-phrase list of Jones et al. (2012). They made none
// for Indonesian, Swedish or Farsi. The first two spell names as English does,
// and get its list; Farsi has another script, and gets an empty list.
func GeoNames(ctx context.Context, source Source, language string) ([]logic.Name, error) {
	if err := checkGeoLanguage(source, language); err != nil || language == "fa" {
		return nil, err
	}
	if language == "id" || language == "sv" {
		language = "en"
	}
	return loadGeo(ctx, source, geoFile{"geoquery-multilingual", "data/geo/nps-true.xml", "nps.xml"},
		func(r io.Reader) ([]logic.Name, error) { return readGeoNames(r, language) })
}

// GeoBase returns geobase, the facts that the questions ask about.
func GeoBase(ctx context.Context, source Source) (*kb.Base, error) {
	return loadGeo(ctx, source, geobaseFile, kb.Read)
}

// GeoBaseFile returns the Prolog text of [GeoBase], for programs that read it themselves.
func GeoBaseFile(ctx context.Context, source Source) ([]byte, error) {
	return loadGeo(ctx, source, geobaseFile, io.ReadAll)
}

// GeoLambda returns the 600 training and 280 test questions with Zettlemoyer and
// Collins's typed λ forms. Their order, and so their IDs, are not those of [Geo].
func GeoLambda(ctx context.Context, source Source) (train, test []logic.Example, err error) {
	const folder = "geoquery/experiments/data/"
	files := []geoFile{{sample: "train.ccg"}}
	if source.Full {
		files = nil
		for fold := range geoFoldCount {
			files = append(files, geoFile{public: fmt.Sprintf("%sfold%d.ccg", folder, fold)})
		}
	}
	var all []logic.Example
	for _, file := range append(files, geoFile{public: folder + "test.ccg", sample: "test.ccg"}) {
		file.dataset = "geoquery-lambda"
		if test, err = loadGeo(ctx, source, file, readGeoLambda); err != nil {
			return nil, nil, err
		}
		all = append(all, test...)
	}
	train, test = numberAndCut(all, len(test))
	return train, test, nil
}

// numberAndCut gives examples their indices as IDs, and cuts off the test set.
func numberAndCut(all []logic.Example, testSize int) (train, test []logic.Example) {
	for i := range all {
		all[i].ID = i
	}
	cut := len(all) - testSize
	return all[:cut:cut], all[cut:]
}

const geoFoldCount = 10

// Split divides a corpus, by the IDs of its examples. Dev may be empty.
type Split struct {
	Train, Dev, Test []int
}

// Select returns the examples that have the given IDs, in the order of ids.
func Select(examples []logic.Example, ids []int) ([]logic.Example, error) {
	byID := make(map[int]logic.Example, len(examples))
	for _, example := range examples {
		byID[example.ID] = example
	}
	selected := make([]logic.Example, len(ids))
	for i, id := range ids {
		var found bool
		if selected[i], found = byID[id]; !found {
			return nil, fmt.Errorf("the split names example %d, which is not among the corpus's %d", id, len(examples))
		}
	}
	return selected, nil
}

// GeoFolds returns WASP's ten folds of all the questions. Its learning curves
// train on the first 10, 20, 40, 80, 160, 320 and 640 of a fold's Train.
func GeoFolds(ctx context.Context, source Source) ([]Split, error) {
	const folder = "data/geo-funql/split-880/run-0/fold-%d/"
	if source.Full {
		return loadFolds(ctx, source, "geoquery-wasp", geoFoldCount, folder+"train-N792", folder+"test")
	}
	return loadFolds(ctx, source, "", geoFoldCount, "folds/fold-%d-train.ids", "folds/fold-%d-test.ids")
}

// GeoDevFolds returns ten folds of the standard split's 600 training questions.
// Tune on these: [GeoFolds] holds the test questions.
func GeoDevFolds(ctx context.Context, source Source) ([]Split, error) {
	folder := source.pick("data/geo/folds600/", "devfolds/")
	return loadFolds(ctx, source, "geoquery-multilingual", geoFoldCount, folder+"fold-%d-train.ids", folder+"fold-%d-test.ids")
}

func loadFolds(ctx context.Context, source Source, name string, count int, train, test string) ([]Split, error) {
	corpus, err := source.Open(ctx, name, "geo")
	if err != nil {
		return nil, err
	}
	folds := make([]Split, count)
	for i := range folds {
		if folds[i], err = readIDFiles(corpus, fmt.Sprintf(train, i), fmt.Sprintf(test, i)); err != nil {
			return nil, err
		}
	}
	return folds, nil
}

func readIDFiles(files fs.FS, train, test string) (split Split, err error) {
	if split.Train, err = text.ReadFS(files, train, readIDs); err == nil {
		split.Test, err = text.ReadFS(files, test, readIDs)
	}
	return split, err
}

// GeoSplit returns a named split. "standard" is the usual 600/280. "template",
// "length" and "tmcd" are the compositional splits of Shaw et al. (2021), for
// use with [GeoAnonymized]. The public data also has those of Qiu et al. (2022),
// with development sets: "csl/length", "csl/template_1" to "csl/template_3" and
// "csl/tmcd_1" to "csl/tmcd_3".
func GeoSplit(ctx context.Context, source Source, name string) (Split, error) {
	if name == "standard" && source.Full {
		folds, err := loadFolds(ctx, source, "geoquery-multilingual", 1, "data/geo/split880/fold-%d-train.ids", "data/geo/split880/fold-%d-test.ids")
		if err != nil {
			return Split{}, err
		}
		return folds[0], nil
	}
	file := geoFile{"geoquery-compositional", "language/compgen/nqg/tasks/geoquery/splits/" + name + "_1.json", "splits/" + name + ".json"}
	if later, ok := strings.CutPrefix(name, "csl/"); ok && source.Full {
		file.public = "language/compgen/csl/tasks/geoquery/splits/" + later + ".json"
	} else if !slices.Contains([]string{"standard", "template", "length", "tmcd"}, name) {
		return Split{}, fmt.Errorf("the %s geography data has no split %q; it has standard, template, length and tmcd", source, name)
	}
	return loadGeo(ctx, source, file, readSplit)
}

// Jobs returns the 500 training and 140 test questions of Jobs640, in the
// conversions of Guo et al. (2020) to Prolog, FunQL or s-expressions. There is no
// database, so parses are scored by exact match.
func Jobs(ctx context.Context, source Source, notation logic.Notation) (train, test []logic.Example, err error) {
	pattern, ok := map[logic.Notation]string{
		logic.Prolog: "job_prolog_%s.tsv", logic.FunQL: "job_funql_%s_fixed.tsv", logic.SExpr: "job_lambda_%s.tsv",
	}[notation]
	if !ok {
		return nil, nil, fmt.Errorf("the job questions have no forms in %s notation", notation)
	}
	if source.Full {
		pattern = "data/job/" + pattern
	}
	corpus, err := source.Open(ctx, "jobs640", "jobs")
	if err != nil {
		return nil, nil, err
	}
	var all []logic.Example
	for _, part := range []string{"train", "test"} {
		test, err = text.ReadFS(corpus, fmt.Sprintf(pattern, part), func(r io.Reader) ([]logic.Example, error) {
			examples, _, err := logic.ReadExamples(r)
			return examples, err
		})
		if err != nil {
			return nil, nil, err
		}
		all = append(all, test...)
	}
	train, test = numberAndCut(all, len(test))
	return train, test, nil
}
