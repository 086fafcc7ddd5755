package scfg

import (
	"cmp"
	"fmt"

	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/progress"
)

// Limits on what [Train] and [Model.Parse] accept.
const (
	// MaxWords is the longest sentence. Parsing takes time in at least the cube
	// of the length, and GeoQuery's longest question has 23 words.
	MaxWords = 100
	// MaxSymbols is the most predicates and constants of a training form. Finding
	// its rules takes time in their square.
	MaxSymbols = 250
	// MaxRuleSize bounds Options.RuleSize, since the number of composed rules
	// grows exponentially with it.
	MaxRuleSize = 8
	// MaxBeam bounds Options.Beam.
	MaxBeam = 1000
)

// What a zero in [Options] stands for.
const (
	DefaultRuleSize = 2
	// DefaultMERTRuleSize is larger, since without sparse features only a rule's
	// own words tell it from another.
	DefaultMERTRuleSize = 4
	DefaultEpochs       = 3
	DefaultBeam         = 10
)

// NoEpochs is the Options.Epochs that keeps the initial weights.
const NoEpochs = -1

// Options are the settings of [Train]. The zero value is the most accurate
// setting; [Options.AsInPaper] gives that of Li, Liu and Sun.
type Options struct {
	// Notation is the one in which the examples were written, and in which
	// [Parse.Text] prints. The zero value is Prolog.
	Notation logic.Notation
	// Tokenized splits sentences at spaces only. Otherwise text.Tokenizer splits
	// them, which takes each Chinese character for a word.
	Tokenized bool
	// Names is a noun-phrase list, or [NamesIn] a knowledge base. Without one,
	// names are learned from the examples and guessed from unknown words.
	Names []logic.Name `json:"-"`
	// Synonyms are pairs of English words, such as [SynonymsIn] an aligner. Any word
	// with the stem of a Paraphrase may be read as its Phrase, if the examples have
	// that. A pair that is listed more often is preferred. MERT makes no use of them.
	Synonyms []lexicon.Paraphrase `json:"-"`

	// RuleSize is the most minimal rules that are composed into one.
	RuleSize int
	// OneAlignment takes rules from the best alignment of one IBM-style model,
	// and not from several that are drawn from two models trained to agree.
	OneAlignment bool
	// NoBinarization keeps each conjunction whole.
	NoBinarization bool
	// NoEM keeps the rules' counts as they were extracted.
	NoEM bool
	// MERT tunes the paper's five features for F by minimum error rate training,
	// in place of the log-linear model with sparse features.
	MERT bool
	// NoTypeChecks leaves out the features that say which argument places have
	// been seen to share a variable.
	NoTypeChecks bool

	// Epochs is the number of passes of tuning over the examples, or NoEpochs.
	Epochs int
	// Beam is the most meanings that the chart keeps for a span.
	Beam int

	Seed     uint64
	Threads  int           `json:"-"` // 0 means every core; the result is the same
	Progress progress.Func `json:"-"`
}

// AsInPaper returns the options with the setting of Li, Liu and Sun (2013): one
// alignment, whole conjunctions, counted rules, five features and MERT.
func (o Options) AsInPaper() Options {
	o.OneAlignment, o.NoBinarization, o.NoEM, o.MERT, o.NoTypeChecks = true, true, true, true, true
	return o
}

// Check reports a setting that [Train] would refuse.
func (o Options) Check() error {
	switch {
	case o.RuleSize < 0 || o.RuleSize > MaxRuleSize:
		return fmt.Errorf("the rule size is %d; it must be from 1 to %d", o.RuleSize, MaxRuleSize)
	case o.Epochs < NoEpochs:
		return fmt.Errorf("the number of epochs is %d; it must be positive, or %d for none", o.Epochs, NoEpochs)
	case o.Beam < 0 || o.Beam > MaxBeam:
		return fmt.Errorf("the beam is %d; it must be from 1 to %d", o.Beam, MaxBeam)
	}
	return nil
}

func (o Options) withDefaults() (Options, error) {
	if o.MERT {
		o.RuleSize = cmp.Or(o.RuleSize, DefaultMERTRuleSize)
	}
	o.RuleSize, o.Epochs, o.Beam = cmp.Or(o.RuleSize, DefaultRuleSize), cmp.Or(o.Epochs, DefaultEpochs), cmp.Or(o.Beam, DefaultBeam)
	return o, o.Check()
}
