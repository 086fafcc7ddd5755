package graphparser

import (
	"cmp"
	"fmt"
	"io"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/qa"
)

// Options are the settings of [Train]. The zero value uses no paraphrases.
type Options struct {
	// Paraphraser rewords each question. A model does not hold it: give it to [Model.On] again.
	Paraphraser paraphrase.Generator `json:"-"`
	// Method names the paraphraser, for those who load the model.
	Method      paraphrase.Method
	Paraphrases int // of each question, at most; the default is 10

	// Strict keeps to the paper: a grounded graph has the shape of the derivation's
	// graph, less the branches that it skips.
	Strict bool
	Beam   int // groundings kept at each step; the default is 100
	Epochs int // the default is 10, or 6 for more than 1,000 questions

	Seed     uint64
	Threads  int           `json:"-"` // 0 means every core; the result is the same
	Progress progress.Func `json:"-"`
	// AfterEpoch, if set, is given the model so far.
	AfterEpoch func(epoch int, m *Model) error `json:"-"`
}

// Check returns an error for settings that training would refuse.
func (o Options) Check() error {
	const maxBeam, maxParaphrases = 2000, 100
	if o.Beam < 0 || o.Beam > maxBeam || o.Paraphrases < 0 || o.Paraphrases > maxParaphrases || o.Epochs < 0 {
		return fmt.Errorf("the beam must be from 1 to %d, the paraphrases from 1 to %d, and the epochs positive", maxBeam, maxParaphrases)
	}
	return nil
}

func (o Options) withDefaults() Options {
	o.Paraphrases, o.Beam, o.Epochs = cmp.Or(o.Paraphrases, 10), cmp.Or(o.Beam, 100), cmp.Or(o.Epochs, 10)
	return o
}

// Model scores triples of a paraphrase, an ungrounded graph and a grounded one. It
// holds no facts, so it serves any store with the same relations. It is safe for
// concurrent use.
type Model struct {
	options    Options
	weights    *linear.Weights
	seen       *linear.Weights // the stems of the training questions
	report     qa.Report
	precedents qa.Precedents
}

// Report returns what training found.
func (m *Model) Report() qa.Report { return m.report }

// Options returns the settings that the model was trained with, but no paraphraser.
func (m *Model) Options() Options { return m.options }

// Features returns the number of weights.
func (m *Model) Features() int { return m.weights.Len() }

// Kind is the kind of model file that [Model.Save] writes.
const Kind = "graph"

const version = 1

// Save writes the model, for [Load].
func (m *Model) Save(out io.Writer) error {
	w := model.NewWriter(Kind, version)
	w.SetSettings(m.options)
	w.Section("report").JSON(m.report)
	m.weights.Encode(w.Section("weights"))
	m.seen.Encode(w.Section("words"))
	m.precedents.Encode(w.Section("precedents"))
	return w.Save(out)
}

// Load reads what [Model.Save] wrote.
func Load(in io.Reader) (*Model, error) {
	r, err := model.Read(in, Kind, version)
	if err != nil {
		return nil, err
	}
	m := &Model{weights: linear.DecodeWeights(r.Section("weights")), seen: linear.DecodeWeights(r.Section("words"))}
	m.precedents.Weights = *linear.DecodeWeights(r.Section("precedents"))
	r.DecodeSettings(&m.options)
	r.Section("report").JSON(&m.report)
	if err := cmp.Or(r.Err(), m.options.Check()); err != nil {
		return nil, err
	}
	m.options = m.options.withDefaults()
	return m, nil
}
