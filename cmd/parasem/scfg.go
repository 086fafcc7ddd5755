package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/scfg"
)

func (a *app) scfgCommand() *cobra.Command {
	return group("scfg", "Learn to map sentences to logical forms, with a λ-SCFG",
		"  parasem scfg train --examples questions.tsv --out geo.model\n  parasem scfg parse --model geo.model \"which rivers cross ohio?\"",
		a.scfgTrainCommand(), a.scfgParseCommand(), a.scfgEvaluateCommand(), a.scfgRulesCommand())
}

// formCorpus is a file of sentences and logical forms.
type formCorpus struct {
	path, language string
	notation       logic.Notation
	examples       []logic.Example
}

func (c *formCorpus) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&c.path, "examples", "", "the `file` of sentences and logical forms")
	command.Flags().StringVar(&c.language, "language", "en", "the language to take from an XML corpus")
	require(command, "examples")
}

func (c *formCorpus) read(a *app) (err error) {
	c.examples, err = readInput(a, c.path, func(r io.Reader) (examples []logic.Example, err error) {
		examples, c.notation, err = dataset.ReadForms(r, c.language, c.notation)
		return inFold(a.fold, examples), err
	})
	return err
}

// fewExamples is the largest corpus for which paraphrases were seen to help.
const fewExamples = 200

func (a *app) scfgTrainCommand() *cobra.Command {
	var corpus formCorpus
	var names, synonyms string
	var bases []string
	var paper bool
	var paraphrases paraphraseFlags
	var options scfg.Options
	command := &cobra.Command{
		Use: "train --examples FILE --out MODEL", Short: "Train a semantic parser", Args: cobra.NoArgs,
		Long: `Train a parser on lines of a sentence, a tab and a logical form, in Prolog, FunQL,
s-expression or Unicode notation. GeoQuery's published files work too.
Names are learned from the examples, and also taken from --kb and --names.`,
		Example: "  parasem scfg train --examples questions.tsv --kb facts.tsv --out geo.model",
		RunE: func(command *cobra.Command, _ []string) error {
			if paper {
				options = options.AsInPaper()
			}
			options.Seed, options.Threads, options.Progress = a.seed, a.threads, a.progress()
			if err := options.Check(); err != nil {
				return usageError{err}
			}
			err := corpus.read(a)
			if err != nil {
				return err
			}
			var english *align.Monolingual
			if !options.MERT && !options.Tokenized {
				if english, err = alignerIfEnglish(corpus.examples); err != nil {
					return err
				}
			}
			if paraphrases.method == "" && len(corpus.examples) <= fewExamples && english != nil {
				paraphrases.method = paraphrase.Pooled
			}
			examples, err := augment(command.Context(), a, paraphrases, corpus.examples, func(e *logic.Example) *string { return &e.Sentence })
			if err != nil {
				return err
			}
			if options.Synonyms, err = a.synonyms(synonyms, english, examples); err != nil {
				return err
			}
			options.Notation = corpus.notation
			if options.Names, err = a.nounPhrases(names, bases); err != nil {
				return err
			}
			model, err := scfg.Train(command.Context(), examples, options)
			if err != nil {
				return text.InFile(corpus.path, err)
			}
			if err := text.WriteFile(a.out, model.Save); err != nil {
				return err
			}
			rules, added := len(model.Rules()), len(examples)-len(corpus.examples)
			also := ""
			if added > 0 {
				also = fmt.Sprintf(" and %d paraphrases", added)
			}
			return a.report(reply{
				fmt.Sprintf("learned %d rules from %d examples (%s)%s, and wrote %s", rules, len(corpus.examples), corpus.notation, also, a.out),
				map[string]any{"model": a.out, "examples": len(corpus.examples), "paraphrases": added, "rules": rules, "notation": corpus.notation},
			})
		},
	}
	flags := command.Flags()
	corpus.addFlags(command)
	flags.TextVar(&corpus.notation, "notation", logic.Prolog, "the forms to take from an XML corpus: `prolog` or funql")
	flags.StringArrayVar(&bases, "kb", nil, "a `file` of facts, for the names in it; may be repeated")
	flags.StringVar(&names, "names", "", "a `file` of noun phrases: a phrase, a tab and a constant on each line")
	flags.StringVar(&synonyms, "synonyms", "", "a `file` of PPDB or of English word pairs, or none (default the starter aligner's, without --mert or --tokenized)")
	flags.BoolVar(&options.Tokenized, "tokenized", false, "split sentences at spaces only, now and when the model parses")
	paraphrases.add(command, fmt.Sprintf("also learn from paraphrases (default pooled for up to %d examples, without --mert or --tokenized)", fewExamples))
	flags.BoolVar(&paper, "paper", false, "use the setting of Li, Liu and Sun (2013), which is all five of the next flags")
	flags.BoolVar(&options.OneAlignment, "one-alignment", false, "take rules from one IBM-style alignment")
	flags.BoolVar(&options.NoBinarization, "no-binarization", false, "keep each conjunction whole")
	flags.BoolVar(&options.NoEM, "no-em", false, "keep the rules' counts as they were extracted")
	flags.BoolVar(&options.MERT, "mert", false, "tune the paper's five features by MERT")
	flags.BoolVar(&options.NoTypeChecks, "no-type-checks", false, "learn no types from the forms")
	flags.IntVar(&options.RuleSize, "rule-size", 0, fmt.Sprintf("the most minimal rules that are composed into one (default %d, or %d with --mert)", scfg.DefaultRuleSize, scfg.DefaultMERTRuleSize))
	flags.IntVar(&options.Epochs, "epochs", 0, fmt.Sprintf("passes of tuning over the examples (default %d)", scfg.DefaultEpochs))
	flags.IntVar(&options.Beam, "beam", 0, fmt.Sprintf("meanings kept for each span (default %d)", scfg.DefaultBeam))
	flags.SortFlags = false
	require(command, "out")
	return command
}

// synonyms reads a file of them, or else takes those of an aligner, if there is one.
func (a *app) synonyms(path string, english *align.Monolingual, examples []logic.Example) ([]lexicon.Paraphrase, error) {
	switch {
	case path == "none" || path == "" && english == nil:
		return nil, nil
	case path == "":
		return scfg.SynonymsIn(english, examples), nil
	}
	pairs, err := readInput(a, path, lexicon.ReadWordParaphrases)
	for _, pair := range pairs {
		pairs = append(pairs, lexicon.Paraphrase{Phrase: pair.Paraphrase, Paraphrase: pair.Phrase})
	}
	return pairs, err
}

func (a *app) nounPhrases(list string, bases []string) (names []logic.Name, err error) {
	if list != "" {
		if names, err = readInput(a, list, logic.ReadNames); err != nil {
			return nil, err
		}
	}
	if len(bases) == 0 {
		return names, nil
	}
	base, err := kb.Open(bases...)
	if err != nil {
		return nil, err
	}
	return append(names, scfg.NamesIn(base)...), base.Verify()
}

// scfgResult is a line of "parasem scfg parse --json".
type scfgResult struct {
	Form        *string     `json:"lf"`
	Probability float64     `json:"probability,omitempty"` // of the likeliest form
	Abstained   string      `json:"abstained,omitempty"`   // why there is no form
	Answer      *kb.Answer  `json:"answer,omitempty"`
	NoAnswer    string      `json:"no_answer,omitempty"` // why the base gave none
	Parses      []scfgParse `json:"parses,omitempty"`
}

type scfgParse struct {
	Form        string  `json:"lf"`
	Probability float64 `json:"probability"`
	Derivation  string  `json:"derivation,omitempty"`
}

// scfgParser is "parasem scfg parse" with its flags.
type scfgParser struct {
	model     *scfg.Model
	base      *kb.Base
	threshold float64
	k         int
	explain   bool
	tokenized bool
}

func (a *app) scfgParseCommand() *cobra.Command {
	var path string
	var bases []string
	var p scfgParser
	command := &cobra.Command{
		Use: "parse --model MODEL [SENTENCE...]", Short: "Map sentences to logical forms",
		Long: `Print each sentence's logical form, in the notation that the model was trained on.
Where the model abstains, the line is empty, and with --json the "lf" is null.`,
		Example: `  parasem scfg parse --model geo.model "which rivers cross ohio?"
  parasem scfg parse --model geo.model --kb facts.tsv --json -n 5 < questions.txt`,
		RunE: func(command *cobra.Command, args []string) (err error) {
			if p.k < 0 || p.threshold < 0 || p.threshold > 1 || math.IsNaN(p.threshold) {
				return usagef("-n must be positive, and --threshold from 0 to 1")
			}
			if p.model, p.base, err = openSCFG(path, bases); err != nil {
				return err
			}
			if p.tokenized = a.tokenized; !command.Flags().Changed("threshold") {
				p.threshold = p.model.Threshold()
			}
			empty := func(string) reply { return reply{fields: scfgResult{}} }
			if p.explain && !a.json {
				return batch[text.Line]{
					unit: "line", empty: func(text.Line) reply { return reply{} },
					blank:  func(line text.Line) bool { return strings.TrimSpace(line.Text) == "" },
					answer: func(line text.Line) (reply, error) { return p.answer(line.Text) },
				}.run(command.Context(), a, a.lines(args))
			}
			return a.eachLine(command.Context(), a.lines(args), empty, p.answer)
		},
	}
	command.Flags().StringVar(&path, "model", "", "the `file` that scfg train wrote")
	command.Flags().StringArrayVar(&bases, "kb", nil, "answer each form from this `file` of facts, and prefer forms that have an answer; may be repeated")
	command.Flags().IntVarP(&p.k, "number", "n", 0, "list the `N` likeliest forms, with their probabilities")
	command.Flags().Float64Var(&p.threshold, "threshold", 0, "abstain below this `probability` (default: the model's)")
	command.Flags().BoolVar(&p.explain, "explain", false, "show the rules and features behind each form, on several lines")
	a.sentenceFlags(command)
	require(command, "model")
	return command
}

func openSCFG(path string, bases []string) (model *scfg.Model, base *kb.Base, err error) {
	if model, err = text.ReadFile(path, scfg.Load); err == nil && len(bases) > 0 {
		base, err = kb.Open(bases...)
		model = model.On(base)
	}
	return model, base, err
}

func (p *scfgParser) answer(line string) (reply, error) {
	words := strings.Fields(line)
	if !p.tokenized {
		words = p.model.Words(line)
	}
	parses, err := p.model.KBest(words, max(p.k, 1))
	if errors.Is(err, scfg.ErrNoParse) || errors.Is(err, scfg.ErrEmpty) {
		return reply{fields: scfgResult{Abstained: err.Error()}}, nil
	} else if err != nil {
		return reply{}, err
	}
	result, columns := p.best(parses[0])
	if p.k == 0 && !p.explain {
		return reply{strings.Join(columns, "\t"), result}, nil
	}
	for _, parse := range parses {
		result.Parses = append(result.Parses, scfgParse{Form: parse.Text, Probability: parse.Probability})
		columns = append(columns, fmt.Sprintf("%.3f %s", parse.Probability, parse.Text))
	}
	if !p.explain {
		return reply{strings.Join(columns, "\t"), result}, nil
	}
	derivations, err := p.model.Explain(words, len(parses))
	paragraphs := []string{line}
	for i, d := range derivations {
		result.Parses[i].Derivation = d.String()
		paragraphs = append(paragraphs, d.String())
	}
	return reply{strings.Join(paragraphs, "\n\n") + "\n", result}, err
}

// best gives the likeliest form, unless that is too unlikely, and its answer.
func (p *scfgParser) best(parse scfg.Parse) (result scfgResult, columns []string) {
	if result.Probability = parse.Probability; parse.Probability < p.threshold {
		result.Abstained = scfg.ErrUnsure.Error()
		return result, []string{""}
	}
	if result.Form = &parse.Text; p.base == nil {
		return result, []string{parse.Text}
	}
	answer, err := p.base.Execute(parse.Form)
	if err != nil {
		result.NoAnswer = err.Error()
		return result, []string{parse.Text, err.Error()}
	}
	result.Answer = &answer
	answered, _ := queryReply(answer, nil) // an answer always has a JSON form
	return result, []string{parse.Text, answered.text}
}

func (a *app) scfgEvaluateCommand() *cobra.Command {
	var corpus formCorpus
	var path string
	var bases []string
	command := &cobra.Command{
		Use: "evaluate --model MODEL --examples FILE", Short: "Score a semantic parser on held-out examples", Args: cobra.NoArgs,
		Long: `Give precision, recall and F, with 95% intervals. A form is correct if it is the gold one,
but for conjunct order and variable names, or with --kb if it has the gold one's answer.`,
		Example: "  parasem scfg evaluate --model geo.model --examples test.tsv --kb facts.tsv",
		RunE: func(command *cobra.Command, _ []string) error {
			model, base, err := openSCFG(path, bases)
			if err != nil {
				return err
			}
			trained := model.Options().Notation
			corpus.notation = trained
			if err := corpus.read(a); err != nil {
				return err
			}
			if trained != corpus.notation {
				return fmt.Errorf("%s is in %s notation, but the model was trained on %s", corpus.path, corpus.notation, trained)
			}
			outcomes, err := model.Evaluate(command.Context(), corpus.examples, base, a.threads)
			if err != nil {
				return err
			}
			s, err := scfg.Score(outcomes, a.seed)
			if err != nil {
				return err
			}
			if first := slices.IndexFunc(outcomes, func(o scfg.Outcome) bool { return o.GoldFailed }); first >= 0 {
				_, cause := base.Execute(outcomes[first].Form)
				failure := fmt.Errorf("the base cannot run %d of the %d gold forms, as for %q: %w", s.GoldFailed, s.Examples, outcomes[first].Sentence, cause)
				if s.GoldFailed == s.Examples {
					return failure
				}
				a.warnf("%v; only an exact form counts for those", failure)
			}
			return a.print(reply{fmt.Sprintf("F %v, precision %v, recall %v, exact match %v, on %d examples", s.F, s.Precision, s.Recall, s.Exact, s.Examples), s})
		},
	}
	command.Flags().StringVar(&path, "model", "", "the `file` that scfg train wrote")
	corpus.addFlags(command)
	command.Flags().StringArrayVar(&bases, "kb", nil, "compare answers from this `file` of facts, and parse as \"scfg parse --kb\" does; may be repeated")
	require(command, "model")
	return command
}

func (a *app) scfgRulesCommand() *cobra.Command {
	var path string
	command := &cobra.Command{
		Use: "rules --model MODEL", Short: "List a semantic parser's rules, commonest first", Args: cobra.NoArgs,
		Example: "  parasem scfg rules --model geo.model",
		RunE: func(*cobra.Command, []string) error {
			model, err := text.ReadFile(path, scfg.Load)
			if err != nil {
				return err
			}
			var replies []reply
			for _, r := range model.Rules() {
				words, meaning := r.Sides()
				replies = append(replies, reply{
					fmt.Sprintf("%.2f\t%s", r.Count, r.Rule),
					map[string]any{"count": r.Count, "nonterminal": r.Name, "words": words, "meaning": meaning},
				})
			}
			return a.print(replies...)
		},
	}
	command.Flags().StringVar(&path, "model", "", "the `file` that scfg train wrote")
	require(command, "model")
	return command
}

// alignerIfEnglish returns the starter aligner, or nil for a corpus in another language.
func alignerIfEnglish(examples []logic.Example) (*align.Monolingual, error) {
	english, err := aligner.Load()
	if err != nil {
		return nil, err
	}
	const enough = 200 // sentences, to tell the language
	examples = examples[:min(len(examples), enough)]
	pairs := make([]bitext.Pair, len(examples))
	for i, e := range examples {
		// A name is spelled in the form too, and so does not count as a foreign word.
		form := text.Fold(logic.Format(e.Form, logic.Prolog))
		pairs[i].Source = slices.DeleteFunc(text.Words(e.Sentence), func(word string) bool { return len(word) > 3 && strings.Contains(form, text.Fold(word)) })
	}
	if english.Foreign(pairs) {
		return nil, nil
	}
	return english, nil
}
