package qaexp

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/algorithm/phrase"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/experiment/alignexp"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/canonical"
	"github.com/parasem/parasem/pkg/system/parasempre"
)

// phrasePairs is how many of Quora's pairs stand in for Paralex.
const phrasePairs = 30_000

// Settings returns the default options, with GloVe's vectors and a phrase table
// from Quora. On the public data they also have WordNet, if it is installed.
func Settings(ctx context.Context, o experiment.Options) (options parasempre.Options, err error) {
	options = parasempre.Options{Seed: o.Seed, Threads: o.Threads, Progress: o.Progress}
	if options.Vectors, err = dataset.GloVe(ctx, o.Data); err != nil {
		return options, err
	}
	if o.Data.Full {
		if options.WordNet, err = lexicon.ReadWordNet(os.DirFS(lexicon.WordNetDir())); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return options, err
		}
	}
	pairs, err := dataset.Quora(ctx, o.Data, "train")
	if err != nil {
		return options, err
	}
	aligner, err := alignexp.Monolingual(ctx, o)
	if err == nil {
		options.Phrases, err = cache.Train(ctx, phraseTable, phrase.Load, pairs[:min(len(pairs), phrasePairs)], aligner)
	}
	return options, err
}

func phraseTable(ctx context.Context, pairs []bitext.Pair, aligner *align.Monolingual) (*phrase.Table, error) {
	return parasempre.PhraseTable(ctx, aligner, pairs, 0)
}

// Development splits training items into 70% to learn from and 30% to tune on.
func Development[T any](items []T) (train, dev []T) {
	for i, item := range items {
		if i%10 < 7 {
			train = append(train, item)
		} else {
			dev = append(dev, item)
		}
	}
	return train, dev
}

// Task is facts, with questions to learn from and to test on.
type Task struct {
	Base        *kb.Base
	Train, Test []kb.Question
}

// Freebase returns WebQuestions over FB15k.
func Freebase(ctx context.Context, source dataset.Source) (t Task, err error) {
	if t.Base, err = dataset.FB15k(ctx, source); err == nil {
		t.Train, t.Test, err = dataset.WebQuestions(ctx, source)
	}
	return t, err
}

// Geography returns GeoQuery's standard split, with the gold forms' answers in
// place of the forms. A form that names an unknown entity has an empty answer.
func Geography(ctx context.Context, source dataset.Source) (t Task, err error) {
	if t.Base, err = dataset.GeoBase(ctx, source); err != nil {
		return t, err
	}
	examples, err := dataset.Geo(ctx, source, "en", logic.Prolog)
	if err != nil {
		return t, err
	}
	split, err := dataset.GeoSplit(ctx, source, "standard")
	if err != nil {
		return t, err
	}
	answered := func(ids []int) (questions []kb.Question, err error) {
		for _, id := range ids {
			answer, err := t.Base.Execute(examples[id].Form)
			if err != nil && !errors.Is(err, kb.ErrUnknownEntity) {
				return nil, err
			}
			questions = append(questions, kb.Question{Text: examples[id].Sentence, Answer: answer})
		}
		return questions, nil
	}
	if t.Train, err = answered(split.Train); err == nil {
		t.Test, err = answered(split.Test)
	}
	return t, err
}

// pathChoices makes an utterance of each path. The reward of a path is by label.
func pathChoices(rows []dataset.PathQuestion, schema dataset.Schema, label func(dataset.PathQuestion, string) float64) []parasempre.Choice {
	relations := map[string]*canonical.Relation{}
	choices := make([]parasempre.Choice, len(rows))
	for i, row := range rows {
		c := &choices[i]
		c.Question.Words = strings.Fields(row.Pattern)
		topic := link.Link{}
		if at := slices.Index(c.Question.Words, "<e>"); at >= 0 {
			topic = link.Link{Start: at, End: at + 1}
		}
		c.Question.Links = []link.Link{topic}
		entity := canonical.EntityWord("<e>", topic, 0)
		for _, path := range row.Paths {
			var steps []*canonical.Relation
			for id := range strings.SplitSeq(path, "..") {
				if relations[id] == nil {
					relations[id] = canonical.NewRelation(id, false, func(id string) kb.Property { return schema[id] })
				}
				steps = append(steps, relations[id])
			}
			c.Candidates, c.Rewards = append(c.Candidates, canonical.Path(entity, steps...)), append(c.Rewards, label(row, path))
		}
	}
	return choices
}

func goldLabel(row dataset.PathQuestion, path string) float64 {
	return num.One[float64](slices.Contains(row.Gold, path))
}

// weakLabel is how many answers a path reaches, beside the path that reaches most.
// It is flattened, since a path such as "nominated for" reaches many by chance.
func weakLabel(row dataset.PathQuestion, path string) float64 {
	if row.Reached[path] == 0 {
		return 0
	}
	most := 0
	for _, other := range row.Paths {
		most = max(most, row.Reached[other])
	}
	return math.Pow(float64(row.Reached[path])/float64(most), 0.1)
}

// overnightTask is the choices of all domains, for one model to learn together.
type overnightTask struct {
	train, test []parasempre.Choice
	domains     []int // of each test choice
}

// newOvernightTask trains on the utterances that trainOn accepts, and tests those
// that testOn does. In training only an example's own utterance is right, and in
// testing any that denotes the same.
func newOvernightTask(domains []dataset.OvernightDomain, trainOn, testOn func(utterance int) bool) (t overnightTask) {
	question := func(e dataset.OvernightExample) link.Question {
		return link.Question{Words: text.FoldAll(text.Words(e.Text))}
	}
	for number, d := range domains {
		var all, seen []*canonical.Candidate
		for i, utterance := range d.Utterances {
			if all = append(all, canonical.Text(text.FoldAll(text.Words(utterance)))); trainOn(i) {
				seen = append(seen, all[i])
			}
		}
		for _, e := range d.Train {
			if at := slices.Index(seen, all[e.Utterance]); at >= 0 {
				rewards := make([]float64, len(seen))
				rewards[at] = 1
				t.train = append(t.train, parasempre.Choice{Question: question(e), Candidates: seen, Rewards: rewards})
			}
		}
		for _, e := range d.Test {
			if testOn(e.Utterance) {
				rewards := make([]float64, len(all))
				for i, denotation := range d.Denotations {
					rewards[i] = num.One[float64](denotation == d.Denotations[e.Utterance])
				}
				t.test, t.domains = append(t.test, parasempre.Choice{Question: question(e), Candidates: all, Rewards: rewards}), append(t.domains, number)
			}
		}
	}
	return t
}

// RankUtterances learns one domain, and returns the probability of each of its
// utterances for each of some questions.
func RankUtterances(ctx context.Context, domain dataset.OvernightDomain, questions []link.Question, options parasempre.Options) ([][]float64, error) {
	all := func(int) bool { return true }
	t := newOvernightTask([]dataset.OvernightDomain{domain}, all, all)
	choices := make([]parasempre.Choice, len(questions))
	for i, q := range questions {
		choices[i] = parasempre.Choice{Question: q, Candidates: t.train[0].Candidates}
	}
	return rank(ctx, t.train, choices, options)
}

// accuracies adds whether each test choice was right to its domain's list. The
// chosen denotation is the one with the most probability in all.
func (t overnightTask) accuracies(ctx context.Context, domains []dataset.OvernightDomain, options parasempre.Options, into [][]float64) error {
	probabilities, err := rank(ctx, t.train, t.test, options)
	for i, p := range probabilities {
		d := t.domains[i]
		into[d] = append(into[d], t.test[i].Rewards[parasempre.BestByAnswer(p, func(j int) string { return domains[d].Denotations[j] })])
	}
	return err
}
