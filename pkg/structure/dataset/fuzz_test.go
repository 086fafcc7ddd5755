package dataset

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/structure/logic"
)

// FuzzOtherReaders starts from the first lines of the samples.
func FuzzOtherReaders(f *testing.F) {
	for _, name := range []string{
		"dependencies/splits.md", "flights/forms.txt", "geo/geobase", "jobs/job_lambda_test.tsv", "questions/similarity.txt", "questions/quora.tsv",
		"question-groups/questions.ptb", "films/d-freebase-rp/trainmodel.json", "overnight/data/overnight/trains/candidates.json",
		"overnight/data/overnight/trains/trains.paraphrases.test.examples",
	} {
		content, err := fs.ReadFile(Sample("."), name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(content[:min(len(content), 500)]))
	}
	f.Fuzz(func(t *testing.T, file string) {
		in := strings.NewReader
		_, _ = readGUMSplits(in(file))
		_, _ = readMeanings(in(file))
		_, _ = readGeoEntities(in(file))
		_, _ = readRatedWords(in(file))
		_, _ = readQuestionBank(in(file))
		_, _ = rowsOf('\t', 3)(in(file))
		_ = readReachingPaths(in(file), map[string]map[string]int{})
		domain, _ := readOvernightCandidates(in(file))
		_, _ = domain.readExamples(in(file))
		examples, _, _ := ReadForms(in(file), "en", logic.Prolog)
		for _, example := range examples {
			if err := logic.Validate(example.Form); err != nil {
				t.Fatal(err)
			}
		}
	})
}
