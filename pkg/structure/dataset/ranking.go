package dataset

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/text"
)

// PathQuestion is a question with the paths that leave its topic entity.
type PathQuestion struct {
	Pattern string   // the question, with <e> for the topic
	Paths   []string // sorted; each is a property, or two joined by ".."
	Gold    []string
	// Reached is how many of the answers each path reaches, if any. It is a weak
	// label, and only training questions have it.
	Reached map[string]int
}

// WebQSPPaths loads the 3,116 training and 1,649 test rows of Yu et al. (2017).
func WebQSPPaths(ctx context.Context, source Source) (train, test []PathQuestion, err error) {
	files, err := source.Open(ctx, "webqsp-relation-pools", filmSample)
	if err != nil {
		return nil, nil, err
	}
	if train, err = readPathQuestions(files, "train"); err == nil {
		test, err = readPathQuestions(files, "test")
	}
	if err == nil {
		err = addWeakLabels(ctx, source, train)
	}
	return train, test, err
}

// readPathQuestions reads the part "train" or "test" from the folder that holds
// webqsp_relations. The gold paths are added to the pools, which in training lack them.
func readPathQuestions(files fs.FS, part string) (questions []PathQuestion, err error) {
	paths, last := map[string]string{}, 0
	err = eachRow(files, "webqsp_relations/relations.txt", "\t", func(line text.Line, cells []string) error {
		paths[strconv.Itoa(line.Number)], last = cells[0], line.Number
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = eachRow(files, "webqsp_relations/WebQSP.RE."+part+".with_boundary.withpool.dlnlp.txt", "\t", func(line text.Line, cells []string) error {
		if len(cells) != 3 {
			return line.Errorf("expected gold paths, other paths and a question between tabs")
		}
		var lists [2][]string
		for i := range lists {
			for number := range strings.FieldsSeq(cells[i]) {
				if n, err := strconv.Atoi(number); err != nil || n < 1 || n > last {
					return line.Errorf("there is no path numbered %s", number)
				}
				lists[i] = append(lists[i], paths[number]) // one is the empty path, on a blank line
			}
		}
		all := slices.Concat(lists[:]...)
		slices.Sort(all)
		pattern := strings.TrimSpace(strings.NewReplacer("$ARG1", "", "$ARG2", "").Replace(cells[2]))
		questions = append(questions, PathQuestion{Pattern: pattern, Paths: slices.Compact(all), Gold: lists[0]})
		return nil
	})
	return questions, err
}

// addWeakLabels finds each pattern's question in WebQuestions, which has them in
// the same order, and takes the paths that reach its answers.
func addWeakLabels(ctx context.Context, source Source, rows []PathQuestion) error {
	questions, _, err := WebQuestions(ctx, source)
	if err != nil {
		return err
	}
	files, err := source.Open(ctx, "webquestions-annotated", filmSample)
	if err != nil {
		return err
	}
	names, err := fs.Glob(files, "d-freebase-rp/*.json")
	reached := map[string]map[string]int{}
	for _, name := range names {
		if err == nil {
			_, err = text.ReadFS(files, name, func(r io.Reader) (struct{}, error) { return struct{}{}, readReachingPaths(r, reached) })
		}
	}
	spelled := make([]string, len(questions))
	for i, q := range questions {
		spelled[i] = bitext.Key(q.Text)
	}
	for i, at := range matchInOrder(rows, spelled) {
		if at >= 0 {
			rows[i].Reached = reached[fmt.Sprintf("wqr%06d", at)]
		}
	}
	return err
}

// matchInOrder returns for each row the position of a question that fits its
// pattern, or -1. Positions never fall, and as few as possible repeat or are -1.
func matchInOrder(rows []PathQuestion, questions []string) []int {
	type match struct {
		row, position, worth int
		previous             *match
	}
	best := make([]*match, len(questions)) // of the chains that end at each position
	worth := func(m *match) int {
		if m == nil {
			return 0
		}
		return m.worth
	}
	for row := range rows {
		before, after, _ := strings.Cut(rows[row].Pattern, "<e>")
		before, after = bitext.Key(before), bitext.Key(after)
		var earlier *match // the best chain that ends before this position, and before this row
		for position, q := range questions {
			same := best[position]
			if len(q) >= len(before)+len(after) && strings.HasPrefix(q, before) && strings.HasSuffix(q, after) {
				if best[position] = (&match{row, position, worth(earlier) + 2, earlier}); worth(same) > worth(earlier)+1 {
					best[position] = &match{row, position, worth(same) + 1, same}
				}
			}
			if worth(same) > worth(earlier) {
				earlier = same
			}
		}
	}
	positions := slices.Repeat([]int{-1}, len(rows))
	for m := slices.MaxFunc(append(best, nil), func(a, b *match) int { return cmp.Compare(worth(a), worth(b)) }); m != nil; m = m.previous {
		positions[m.row] = m.position
	}
	return positions
}

func readReachingPaths(r io.Reader, into map[string]map[string]int) error {
	var questions []struct {
		QID      string
		RelPaths [][2]json.RawMessage // a list of properties, and a count
	}
	if err := json.NewDecoder(r).Decode(&questions); err != nil {
		return err
	}
	for _, q := range questions {
		into[q.QID] = map[string]int{}
		for _, pair := range q.RelPaths {
			var properties []string
			var count int
			if err := cmp.Or(json.Unmarshal(pair[0], &properties), json.Unmarshal(pair[1], &count)); err != nil {
				return err
			}
			into[q.QID][strings.TrimPrefix(strings.ReplaceAll(strings.Join(properties, "."), "/", "."), ".")] = count
		}
	}
	return nil
}

// OvernightDomain is the canonical utterances of one domain, and people's paraphrases of them.
type OvernightDomain struct {
	Name        string
	Utterances  []string
	Denotations []string // by utterance; equal strings are equal sets
	Train, Test []OvernightExample
}

// OvernightExample is a paraphrase of the utterance at a position.
type OvernightExample struct {
	Text      string
	Utterance int
}

// Overnight loads the eight domains of Wang et al. (2015).
func Overnight(ctx context.Context, source Source) ([]OvernightDomain, error) {
	files, err := source.Open(ctx, "overnight", "overnight")
	if err != nil {
		return nil, err
	}
	return readOvernight(files)
}

// readOvernight reads every domain under data/overnight in Su and Yan's copy.
func readOvernight(files fs.FS) (domains []OvernightDomain, err error) {
	folders, err := fs.ReadDir(files, "data/overnight")
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		path := "data/overnight/" + folder.Name() + "/"
		d, err := text.ReadFS(files, path+"candidates.json", readOvernightCandidates)
		if d.Name = folder.Name(); err == nil {
			d.Train, err = text.ReadFS(files, path+d.Name+".paraphrases.train.examples", d.readExamples)
		}
		if err == nil {
			d.Test, err = text.ReadFS(files, path+d.Name+".paraphrases.test.examples", d.readExamples)
		}
		if err != nil {
			return nil, err
		}
		domains = append(domains, d)
	}
	return domains, nil
}

func readOvernightCandidates(r io.Reader) (d OvernightDomain, err error) {
	var candidates []struct {
		Utterance  string `json:"canonical_utterance"`
		Denotation []string
	}
	err = json.NewDecoder(text.Decode(r)).Decode(&candidates)
	for _, c := range candidates {
		slices.Sort(c.Denotation)
		d.Utterances = append(d.Utterances, strings.NewReplacer("-lrb- ", "(", " -rrb-", ")").Replace(c.Utterance))
		d.Denotations = append(d.Denotations, strings.Join(c.Denotation, "\n"))
	}
	return d, err
}

var overnightField = regexp.MustCompile(`^\s*\((utterance|original) "?(.*?)"?\)\s*$`)

func (d OvernightDomain) readExamples(r io.Reader) (examples []OvernightExample, err error) {
	paraphrase := ""
	for line, err := range text.Lines(r) {
		switch field := overnightField.FindStringSubmatch(line.Text); {
		case err != nil:
			return nil, err
		case field == nil:
		case field[1] == "utterance":
			paraphrase = field[2]
		case !slices.Contains(d.Utterances, field[2]):
			return nil, line.Errorf("%q is not among the candidates", field[2])
		default:
			examples = append(examples, OvernightExample{paraphrase, slices.Index(d.Utterances, field[2])})
		}
	}
	if examples == nil {
		return nil, errors.New("there is no example with an utterance and an original")
	}
	return examples, nil
}
