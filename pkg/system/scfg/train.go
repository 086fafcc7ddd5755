package scfg

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/ghkm"
)

// example is a training example, with all that training learns of it.
type example struct {
	index    int
	line     int
	sentence string
	written  []string // its words as they were written
	words    []string // and folded
	spelled  []string // and reduced to their spelling
	original *logic.Term
	form     *logic.Term // reshaped
	mentions []mention   // in the order of the words
	named    []bool      // by word

	alignable     alignable
	gold          *goldForm
	share         share
	induced       share
	restsUntil    int          // the next epoch that tunes on it
	languageModel *ngram.Model // that has not seen the example
	family        *family
	// wordings has the examples of its form that stand in a row with it.
	wordings []*example
}

// isParaphrase reports any but the first of a form's wordings.
func (e *example) isParaphrase() bool { return e != e.wordings[0] }

type trainer struct {
	options   Options
	model     *Model
	examples  []*example
	survey    survey
	aligner   *align.Model
	content   map[string]float64 // by word
	analogies analogies
	decoders  []*decoder // by worker
}

// Train learns a parser from sentences and their logical forms.
//
// Examples in a row that point to the same Form, as those of qa.Augment do, are a
// sentence and its paraphrases. All give rules, and the first alone tunes weights.
func Train(ctx context.Context, examples []logic.Example, options Options) (*Model, error) {
	options, err := options.withDefaults()
	if err != nil {
		return nil, err
	}
	t := newTrainer(options)
	if err := t.prepare(examples); err != nil {
		return nil, err
	}
	tuneWeights := t.tuneByGradient
	if options.MERT {
		tuneWeights = t.tuneByMERT
	}
	for _, stage := range []func(context.Context) error{t.alignWords, t.extract, t.reestimate, t.addInduced, t.findFamilies, tuneWeights, t.prune} {
		if err := stage(ctx); err != nil {
			return nil, err
		}
	}
	return t.model, nil
}

func newTrainer(options Options) *trainer {
	t := &trainer{options: options, model: &Model{options: options, weights: new(linear.Weights)}}
	t.model.options.Names, t.model.options.Synonyms, t.model.options.Threads, t.model.options.Progress = nil, nil, 0, nil
	return t
}

func (t *trainer) prepare(examples []logic.Example) error {
	if len(examples) == 0 {
		return errors.New("there are no examples to train on")
	}
	for i, given := range examples {
		e := &example{index: i, line: given.Line, sentence: given.Sentence, written: t.model.Words(given.Sentence), original: given.Form, form: given.Form}
		if err := checkLength(e.written); err != nil {
			return e.fault(err)
		}
		if e.form == nil {
			return e.fault(errors.New("it has no logical form"))
		}
		if n := len(ghkm.Symbols(e.form)); n > MaxSymbols {
			return e.fault(fmt.Errorf("the form has %d predicates and constants, and the limit is %d", n, MaxSymbols))
		}
		e.words, e.spelled, t.examples = text.FoldAll(e.written), spellings(e.written), append(t.examples, e)
	}
	for start, end := 0, 0; start < len(examples); start = end {
		for end < min(len(examples), start+maxWordings) && examples[end].Form == examples[start].Form {
			end++
		}
		for _, e := range t.examples[start:end] {
			e.wordings = t.examples[start:end]
		}
	}
	t.model.checksum = model.Checksum(func(w io.Writer) {
		for _, e := range examples {
			fmt.Fprintf(w, "%s\t%s\n", e.Sentence, e.Form)
		}
	})
	t.reshape()
	t.survey = newSurvey(t.examples)
	t.model.names = learnNames(t.examples, t.survey, t.options.Names)
	for _, e := range t.examples {
		var err error
		if e.gold, err = newGoldForm(e); err != nil {
			return e.fault(err)
		}
		e.share.events = e.events()
	}
	return nil
}

func (t *trainer) reshape() {
	before, listed := newSurvey(t.examples), map[string]bool{}
	for _, n := range t.options.Names {
		listed[spelling(n.Constant)] = true
	}
	// A bare word such as the river of longest(river) is a predicate, though most
	// of its sentences spell it. A name is spelled in nearly all of them.
	isName := func(constant *logic.Term) bool {
		return listed[before.constants[constant.Name].spelling] || before.spelledShare(constant) > 0.95
	}
	t.model.shape = newShape(t.examples, !t.options.NoBinarization)
	for _, e := range t.examples {
		e.form = t.model.shape.apply(e.form, before.holdsOnlyConstants, isName)
	}
}

func (t *trainer) addInduced(context.Context) error {
	for _, e := range t.examples {
		for _, c := range e.induced.rules {
			e.share.addRule(c.rule, c.count)
		}
	}
	t.setGrammar(t.model.grammar)
	return nil
}

// setGrammar makes g the model's, with the counts of the examples' shares.
func (t *trainer) setGrammar(g *grammar) {
	counts := newTally(g)
	for _, e := range t.examples {
		counts.add(e.share)
		e.gold.index(g)
	}
	t.model.setGrammar(g, counts)
	t.decoders = make([]*decoder, parallel.Threads(t.options.Threads))
	for i := range t.decoders {
		t.decoders[i] = newDecoder(t.model)
	}
}

// prune drops the rules that are too rare for the decoder to use, so that the
// model is the same before and after it is saved.
func (t *trainer) prune(context.Context) error {
	old, all := t.model.grammar, t.model.counts
	g := newGrammar(old.words.Words())
	g.categories = old.categories
	var kept share
	for _, r := range old.rules {
		if float64(all.rules[r.id]) < minCount {
			continue
		}
		added, _, err := g.add(r.Rule)
		if err != nil {
			return err
		}
		added.lexWords, added.lexSymbols, added.whole = r.lexWords, r.lexSymbols, r.whole
		kept.rules = append(kept.rules, ruleCount{added, all.rules[r.id]})
	}
	t.model.setGrammar(g, storedTally(g, kept, all.words, all.skipped, all.events))
	return nil
}
