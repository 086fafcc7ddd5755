package benchmark

import (
	"io"
	"slices"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/data/starter/constituency"
	"github.com/parasem/parasem/data/starter/dependencies"
	"github.com/parasem/parasem/data/starter/grammar"
	"github.com/parasem/parasem/data/starter/paraphraser"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/depparse"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/joint"
	"github.com/parasem/parasem/pkg/system/lpcfg"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/qa"
	"github.com/parasem/parasem/pkg/system/reword"
	"github.com/parasem/parasem/pkg/system/scfg"
)

func jobs() []job { return slices.Concat(syntaxJobs(), paraphraseJobs(), meaningJobs()) }

func syntaxJobs() []job {
	return []job{
		{name: "lpcfg-train", command: "lpcfg train --trees input", input: trees(), large: 3000, trains: true, library: func(b *Bench) (work, error) {
			return whole(tree.Read, func(trees []*tree.Tree) (*lpcfg.Model, error) {
				return lpcfg.Train(b.ctx, trees, lpcfg.Options{Threads: 1})
			}), nil
		}},
		{name: "lpcfg-parse", command: "lpcfg parse", input: newsSentences(), large: 1000, library: func(*Bench) (work, error) {
			m, err := constituency.Load()
			return each(func(line string) (*tree.Tree, error) { return m.Parse(text.Words(line)) }), err
		}},
		{name: "dep-train", command: "dep train --conllu input", input: dependencyTrees(), large: 2000, trains: true, library: func(b *Bench) (work, error) {
			return whole(conllu.Read, func(bank []conllu.Sentence) (*depparse.Model, error) {
				return depparse.Train(b.ctx, bank, depparse.Options{Threads: 1})
			}), nil
		}},
		{name: "dep-parse", command: "dep parse", input: newsSentences(), large: 1000, library: func(*Bench) (work, error) {
			m, err := dependencies.Load()
			return each(func(line string) (conllu.Sentence, error) { return m.Parse(conllu.FromText(line)) }), err
		}},
		{name: "dep-joint", command: "dep joint --conllu sources.conllu --paraphrases targets", input: newsPairs(), large: 1000, library: func(*Bench) (work, error) {
			m, err := dependencies.Load()
			if err != nil {
				return nil, err
			}
			parser := joint.Parser{Arcs: m, Lists: m}
			parser.Aligner, err = aligner.Load()
			return each(func(pair string) (joint.Result, error) {
				source, target := sidesOf(pair)
				return parser.Parse(conllu.FromText(source), conllu.FromText(target))
			}), err
		}},
		{name: "ccg-train", command: "ccg train --trees input", input: trees(), large: 1000, trains: true, library: func(b *Bench) (work, error) {
			return whole(tree.Read, func(trees []*tree.Tree) (*reword.Model, error) {
				derivations, _ := reword.Derivations(trees)
				return reword.Train(b.ctx, derivations, ccg.Options{Threads: 1})
			}), nil
		}},
		{name: "ccg-parse", command: "ccg parse", input: newsSentences(), large: 500, library: func(*Bench) (work, error) {
			m, err := grammar.Load()
			return each(func(line string) (*ccg.Derivation, error) { return m.Parse(reword.Words(line)) }), err
		}},
	}
}

func wordsOf(pair string, split func(string) []string) bitext.Pair {
	source, target := sidesOf(pair)
	return bitext.Pair{Source: split(source), Target: split(target)}
}

func scoreJob(name string, m metric.Metric) job {
	return job{name: "score-" + name, command: "score " + name + " sources targets", input: newsPairs(), large: 1000, library: func(*Bench) (work, error) {
		return each(func(pair string) ([]float64, error) {
			source, target := sidesOf(pair)
			return m.Counts(target, source), nil
		}), nil
	}}
}

func paraphraseJobs() []job {
	return []job{
		{name: "align-english", command: "align input", input: newsPairs(), large: 1000, library: func(*Bench) (work, error) {
			m, err := aligner.Load()
			return each(func(pair string) (bitext.Links, error) { return m.Align(wordsOf(pair, text.Words)), nil }), err
		}},
		{name: "align-hmm", command: "align --method hmm input", input: questionPairs(), large: 50_000, trains: true, library: func(b *Bench) (work, error) {
			return whole(bitext.ReadPairs, func(pairs []bitext.Pair) (*align.Model, error) {
				m, err := align.Train(b.ctx, pairs, align.Options{Threads: 1})
				for i := 0; i < len(pairs) && err == nil; i++ {
					m.Align(pairs[i])
				}
				return m, err
			}), nil
		}},
		{name: "paraphrase-train", command: "paraphrase train --pairs input", input: questionPairs(), large: 5000, trains: true, library: func(b *Bench) (work, error) {
			parser, err := constituency.Load()
			return whole(bitext.ReadTexts, func(pairs []bitext.Texts) (*paraphrase.Model, error) {
				return paraphrase.Train(b.ctx, paraphrase.Data{Pairs: pairs, Parser: parser}, paraphrase.Options{Threads: 1})
			}), err
		}},
		{name: "paraphrase", command: "paraphrase", input: questions(), large: 1000, library: func(*Bench) (work, error) {
			m, err := paraphraser.Load()
			if err != nil {
				return nil, err
			}
			g, err := m.Generator(paraphrase.GeneratorOptions{})
			return each(func(line string) ([]paraphrase.Paraphrase, error) { return g.Paraphrase(line, 5) }), err
		}},
		{name: "dlf-generate", command: "dlf generate input", input: newsPairs(), large: 100, library: func(*Bench) (work, error) {
			m, err := grammar.Load()
			if err != nil {
				return nil, err
			}
			english, err := aligner.Load()
			return each(func(line string) ([]reword.Paraphrase, error) {
				pair := wordsOf(line, reword.Words)
				return m.Mix(pair, english.Align(pair), reword.Options{})
			}), err
		}},
		scoreJob("bleu", metric.BLEU{}), scoreJob("chrf", metric.ChrF{}), scoreJob("ter", metric.TER{}),
	}
}

func meaningJobs() []job {
	form := func(e logic.Example) string { return logic.Format(e.Form, logic.Prolog) }
	examples := geography("example", func(e logic.Example) string { return e.Sentence + "\t" + form(e) })
	sentences := geography("question", func(e logic.Example) string { return e.Sentence })
	readExamples := func(r io.Reader) ([]logic.Example, error) {
		examples, _, err := logic.ReadExamples(r)
		return examples, err
	}
	return []job{
		{name: "query", command: "query --kb geobase", input: geography("form", form), large: 880, library: func(b *Bench) (work, error) {
			base, err := b.open("geobase")
			return each(func(line string) (kb.Answer, error) {
				answer, _ := base.Execute(logic.MustParse(line)) // a few of GeoQuery's forms name what its base lacks
				return answer, nil
			}), err
		}},
		{name: "scfg-train", command: "scfg train --examples input", input: examples, large: 600, trains: true, library: func(b *Bench) (work, error) {
			english, err := aligner.Load()
			return whole(readExamples, func(e []logic.Example) (*scfg.Model, error) {
				return scfg.Train(b.ctx, e, scfg.Options{Synonyms: scfg.SynonymsIn(english, e), Threads: 1})
			}), err
		}},
		{name: "scfg-parse", command: "scfg parse --model scfg-train.model", input: sentences, large: 880, needs: "scfg-train", library: func(b *Bench) (work, error) {
			m, err := text.ReadFile(b.path("scfg-train.model"), scfg.Load)
			return each(func(line string) (scfg.Parse, error) {
				parse, _ := m.Parse(m.Words(line)) // abstaining is no failure
				return parse, nil
			}), err
		}},
		{name: "qa-train", command: "qa train --kb freebase.index --examples input", input: webQuestions(true), large: 3000, trains: true, library: func(b *Bench) (work, error) {
			base, err := b.open("freebase.index")
			return whole(kb.ReadQuestions, func(questions []kb.Question) (*parasempre.Model, error) {
				return parasempre.Train(b.ctx, parasempre.Data{Store: base, Questions: questions}, parasempre.Options{Threads: 1})
			}), err
		}},
		answerJob("qa", func(b *Bench, base *kb.Base, file string) (qa.Answerer, error) {
			m, err := text.ReadFile(file, parasempre.Load)
			if err != nil {
				return nil, err
			}
			return m.On(b.ctx, base)
		}),
		{name: "graph-train", command: "qa train --system graph --paraphrases none --kb freebase.index --examples input", input: webQuestions(true), large: 3000, trains: true, library: func(b *Bench) (work, error) {
			base, err := b.open("freebase.index")
			if err != nil {
				return nil, err
			}
			matcher, err := b.matcher(base)
			return whole(kb.ReadQuestions, func(questions []kb.Question) (*graphparser.Model, error) {
				return graphparser.Train(b.ctx, graphparser.Data{Matcher: matcher, Questions: questions}, graphparser.Options{Threads: 1})
			}), err
		}},
		answerJob("graph", func(b *Bench, base *kb.Base, file string) (qa.Answerer, error) {
			m, err := text.ReadFile(file, graphparser.Load)
			if err != nil {
				return nil, err
			}
			matcher, err := b.matcher(base)
			return m.On(matcher, nil), err
		}),
	}
}

func (b *Bench) matcher(base *kb.Base) (*graphparser.Matcher, error) {
	m, err := grammar.Load()
	if err != nil {
		return nil, err
	}
	return graphparser.NewMatcher(b.ctx, base, m.Parser)
}

// answerJob times the model of the job system-train.
func answerJob(system string, load func(b *Bench, base *kb.Base, file string) (qa.Answerer, error)) job {
	file := system + "-train.model"
	return job{
		name: system + "-answer", command: "qa answer --kb freebase.index --model " + file, input: webQuestions(false), large: 2000, needs: system + "-train",
		library: func(b *Bench) (work, error) {
			base, err := b.open("freebase.index")
			if err != nil {
				return nil, err
			}
			answerer, err := load(b, base, b.path(file))
			return each(func(line string) (qa.Result, error) { return answerer.Answer(b.ctx, kb.Question{Text: line}) }), err
		},
	}
}
