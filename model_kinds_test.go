package parasem_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/algorithm/phrase"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/convert"
	"github.com/parasem/parasem/pkg/system/depparse"
	"github.com/parasem/parasem/pkg/system/dlf"
	"github.com/parasem/parasem/pkg/system/graphparser"
	"github.com/parasem/parasem/pkg/system/joint"
	"github.com/parasem/parasem/pkg/system/lpcfg"
	"github.com/parasem/parasem/pkg/system/paraphrase"
	"github.com/parasem/parasem/pkg/system/parasempre"
	"github.com/parasem/parasem/pkg/system/realize"
	"github.com/parasem/parasem/pkg/system/reword"
	"github.com/parasem/parasem/pkg/system/scfg"
)

// The models are trained on a toy language, so that their right answers are plain.
var (
	sentence = strings.Fields("the cat sees a bird")
	pair     = must(bitext.ParsePair("the cat sees a bird ||| a bird the cat sees"))
	facts    = must(kb.Read(strings.NewReader(`chases(rex, tom). chases(tom, tweety). chases(ann, bo). chases(bo, zed).
		fears(rex, ann). fears(tom, zed). fears(ann, tweety). fears(bo, tom).`)))
	vectors = must(lexicon.ReadVectors(strings.NewReader("cat 1 0\ndog 0.9 0.1\nchase 0 1\nchases 0.1 1\nfear -1 0\nfears -1 0.1")))
)

// toy fills in a pattern's subject, verb and object in every way.
func toy(pattern string) (lines []string) {
	nouns := []string{"dog", "cat", "bird"}
	for _, subject := range nouns {
		for _, object := range nouns {
			for _, verb := range []string{"sees", "hears"} {
				if subject != object {
					lines = append(lines, strings.NewReplacer("SUBJ", subject, "VERB", verb, "OBJ", object).Replace(pattern))
				}
			}
		}
	}
	return lines
}

func each[T, U any](items []T, f func(T) U) (all []U) {
	for _, item := range items {
		all = append(all, f(item))
	}
	return all
}

func toyTrees() []*tree.Tree {
	return each(toy("(ROOT (S (NP (DT the) (NN SUBJ)) (VP (VBZ VERB) (NP (DT a) (NN OBJ)))))"), func(s string) *tree.Tree { return must(tree.Parse(s)) })
}

func toyDependencies() []conllu.Sentence {
	return each(toyTrees(), func(t *tree.Tree) conllu.Sentence {
		s := conllu.New(t.Words()...).WithTree([]int{2, 3, 0, 5, 3}, strings.Fields("det nsubj root det obj"))
		for i, tag := range t.Tags() {
			s.Words[i].UPOS, s.Words[i].XPOS = tag[:1], tag
		}
		return s
	})
}

func toyLinks() []bitext.Example {
	lines := slices.Concat(toy("the SUBJ VERB a OBJ ||| a OBJ the SUBJ VERB ||| 0-2 1-3 2-4 3-0 4-1"), toy("the SUBJ VERB ||| the SUBJ VERB ||| 0-0 1-1 2-2"))
	return must(bitext.ReadExamples(strings.NewReader(strings.Join(lines, "\n"))))
}

func toyGrammar(ctx context.Context) *reword.Model {
	derivations, _ := reword.Derivations(toyTrees())
	return must(reword.Train(ctx, derivations, ccg.Options{Units: 16}))
}

func toyParser(ctx context.Context) (*lpcfg.Model, error) {
	return lpcfg.Train(ctx, slices.Repeat(toyTrees(), 3), lpcfg.Options{States: 2, Grammars: 2})
}

func toyParaphrases() paraphrase.Data {
	pairs := must(bitext.ReadTexts(strings.NewReader(strings.Join(toy("the SUBJ VERB a OBJ ||| the SUBJ VERB the OBJ"), "\n"))))
	parser := must(text.ReadFile(modelPath("lpcfg"), lpcfg.Load))
	return paraphrase.Data{Pairs: pairs, Parser: parser, PPDB: []lexicon.Paraphrase{{Phrase: "sees", Paraphrase: "hears"}}}
}

func toyQuestions() (questions []kb.Question) {
	for _, fact := range []string{"rex chase tom", "tom chase tweety", "rex fear ann", "tom fear zed", "ann chase bo", "ann fear tweety"} {
		words := strings.Fields(fact)
		questions = append(questions, kb.Question{Text: "whom does " + words[0] + " " + words[1], Answer: kb.Answer{{Name: words[2]}}})
	}
	return questions
}

// asQuestion turns the usual sentence into one that the facts can answer.
func asQuestion(words []string) kb.Question {
	return kb.Question{Text: strings.NewReplacer("the cat sees a bird", "whom does bo fear", "The cat sees a bird", "Whom does Bo fear").Replace(strings.Join(words, " "))}
}

var toyMatcher = sync.OnceValue(func() *graphparser.Matcher {
	return must(graphparser.NewMatcher(context.Background(), facts, must(text.ReadFile(modelPath("ccg"), ccg.Load))))
})

func jointExample(label string) joint.Example {
	alone := conllu.New("saw", "cats").WithTree([]int{0, 1}, []string{"root", "dep"})
	changed := alone.WithTree(alone.Heads(), []string{"root", label})
	gold := map[bool]conllu.Sentence{true: changed, false: alone}[label == "obj"]
	return joint.Example{Gold: gold, Result: joint.Result{Parses: joint.Parses{Alone: alone, Joint: changed}}}
}

func describeTree(s conllu.Sentence, err error) (string, error) {
	return fmt.Sprint(s.UPOS(), s.Heads(), s.Labels()), err
}

func firstText(list []realize.Realization, err error) (string, error) {
	if len(list) == 0 {
		return "", err
	}
	return strings.Join(list[0].Words, " "), err
}

const (
	wantLinks        = "0-2 1-3 2-4 3-0 4-1"
	wantDependencies = "[D N V D N] [2 3 0 5 3] [det nsubj root det obj]"
)

var modelKinds = []modelKind{
	kind("tagger", "[DT NN VBZ DT NN]", tagger.Load,
		func(ctx context.Context) (*tagger.Model, error) {
			tagged := func(t *tree.Tree) tagger.Sentence { return tagger.Sentence{Words: t.Words(), Tags: t.Tags()} }
			return tagger.Train(ctx, each(toyTrees(), tagged), tagger.Options{})
		},
		func(_ context.Context, m *tagger.Model, words []string) (string, error) {
			return fmt.Sprint(m.Tag(words)), nil
		}),

	kind("ngram", "true", ngram.Load,
		func(ctx context.Context) (*ngram.Model, error) {
			return ngram.Train(ctx, each(toyTrees(), (*tree.Tree).Words), ngram.Options{})
		},
		func(_ context.Context, m *ngram.Model, words []string) (string, error) {
			return fmt.Sprint(m.LogProb(text.FoldAll(words)) > m.LogProb(pair.Target)+5), nil
		}),

	kind("phrase-table", "[the cat spots]", phrase.Load,
		func(ctx context.Context) (*phrase.Table, error) {
			example := phrase.Example{Pair: must(bitext.ParsePair("the cat sees ||| the cat spots")), Links: must(bitext.ParseLinks("0-0 1-1 2-2"))}
			return phrase.Train(ctx, []phrase.Example{example}, phrase.Options{MinCount: 1})
		},
		func(_ context.Context, t *phrase.Table, _ []string) (string, error) {
			return fmt.Sprint(each(t.Lookup("the cat sees"), func(e phrase.Entry) string { return e.Target })), nil
		}),

	kind("bilingual-aligner", wantLinks, align.Load,
		func(ctx context.Context) (*align.Model, error) {
			lines := slices.Concat(toy("SUBJ VERB ||| SUBJ VERB"), toy("the SUBJ ||| the SUBJ"), toy("a OBJ ||| a OBJ"))
			pairs := must(bitext.ReadPairs(strings.NewReader(strings.Join(lines, "\n"))))
			return align.Train(ctx, append(pairs, bitext.Pairs(toyLinks())...), align.Options{})
		},
		func(_ context.Context, m *align.Model, words []string) (string, error) {
			return m.Align(bitext.Pair{Source: words, Target: pair.Target}).String(), nil
		}),

	kind("monolingual-aligner", wantLinks, align.LoadMonolingual,
		func(ctx context.Context) (*align.Monolingual, error) {
			resources := align.Resources{Vectors: vectors, Paraphrases: []lexicon.Paraphrase{{Phrase: "sees", Paraphrase: "hears"}}}
			return align.TrainMonolingual(ctx, toyLinks(), align.MonolingualOptions{Resources: resources, Rounds: 1, Epochs: 30})
		},
		func(_ context.Context, m *align.Monolingual, words []string) (string, error) {
			return m.Align(bitext.Pair{Source: words, Target: pair.Target}).String(), nil
		}),

	kind("scfg", "answer(sees(cat,bird))", scfg.Load,
		func(ctx context.Context) (*scfg.Model, error) {
			examples, notation, err := logic.ReadExamples(strings.NewReader(strings.Join(toy("the SUBJ VERB a OBJ\tanswer(VERB(SUBJ,OBJ))"), "\n")))
			return scfg.Train(ctx, must(examples, err), scfg.Options{Notation: notation, Synonyms: []lexicon.Paraphrase{{Phrase: "sees", Paraphrase: "spots"}}})
		},
		func(_ context.Context, m *scfg.Model, words []string) (string, error) {
			parse, err := m.Parse(words)
			return parse.Text, err
		}),

	kind("lpcfg", "(ROOT (S (NP (DT the) (NN cat)) (VP (VBZ sees) (NP (DT a) (NN bird)))))", lpcfg.Load, toyParser,
		func(_ context.Context, m *lpcfg.Model, words []string) (string, error) {
			parse, err := m.Parse(words)
			if err != nil {
				return "", err
			}
			return parse.String(), nil
		}),

	kind("depparse", wantDependencies, depparse.Load,
		func(ctx context.Context) (*depparse.Model, error) {
			return depparse.Train(ctx, slices.Repeat(toyDependencies(), 5), depparse.Options{Layers: 1, Units: 16})
		},
		func(_ context.Context, m *depparse.Model, words []string) (string, error) {
			return describeTree(m.Parse(conllu.New(words...)))
		}),

	kind("convert", wantDependencies, convert.Load,
		func(ctx context.Context) (*convert.Model, error) {
			return convert.Train(ctx, convert.Treebank{Trees: toyTrees(), Dependencies: toyDependencies()}, convert.Options{})
		},
		func(_ context.Context, m *convert.Model, _ []string) (string, error) {
			return describeTree(m.Convert(toyTrees()[0]))
		}),

	kind("joint-classifier", "true false", joint.LoadClassifier,
		func(ctx context.Context) (*joint.Classifier, error) {
			return joint.TrainClassifier(ctx, slices.Repeat([]joint.Example{jointExample("obj"), jointExample("obl")}, 10), joint.ClassifierOptions{})
		},
		func(_ context.Context, c *joint.Classifier, _ []string) (string, error) {
			return fmt.Sprint(c.Score(jointExample("obj").Result) > 0, c.Score(jointExample("obl").Result) > 0), nil
		}),

	kind("paraphraser", "true", paraphrase.Load,
		func(ctx context.Context) (*paraphrase.Model, error) {
			return paraphrase.Train(ctx, toyParaphrases(), paraphrase.Options{SyntacticStates: 2, SemanticStates: 2})
		},
		func(_ context.Context, m *paraphrase.Model, words []string) (string, error) {
			generator, err := m.Generator(paraphrase.GeneratorOptions{Samples: 20, MinConfidence: -1})
			if err != nil {
				return "", err
			}
			list, err := generator.Paraphrase(strings.Join(words, " "), 50)
			return fmt.Sprint(slices.ContainsFunc(list, func(p paraphrase.Paraphrase) bool { return strings.Contains(p.Text, "cat hears") })), err
		}),

	kind("ccg", `[NP[nb]/N N (S[dcl]\NP)/NP NP[nb]/N N]`, ccg.Load,
		func(ctx context.Context) (*ccg.Parser, error) { return toyGrammar(ctx).Parser, nil },
		func(_ context.Context, p *ccg.Parser, words []string) (string, error) {
			d, err := p.Parse(words)
			if err != nil {
				return "", err
			}
			return fmt.Sprint(d.Supertags()), nil
		}),

	kind("realize", "the dog sees a cat", realize.Load,
		func(ctx context.Context) (*realize.Model, error) { return toyGrammar(ctx).Realizer, nil },
		func(_ context.Context, m *realize.Model, _ []string) (string, error) {
			return firstText(m.Realize(must(dlf.FromGraph(must(ccg.Convert(toyTrees()[0])).Graph())), realize.SearchOptions{}))
		}),

	kind("grammar", "the cat sees a bird", reword.Load,
		func(ctx context.Context) (*reword.Model, error) { return toyGrammar(ctx), nil },
		func(_ context.Context, m *reword.Model, words []string) (string, error) {
			d, err := m.Parse(words)
			if err != nil {
				return "", err
			}
			return firstText(m.Realizer.Realize(must(dlf.FromGraph(d.Graph())), realize.SearchOptions{}))
		}),

	kind("parasempre", "[tom]", parasempre.Load,
		func(ctx context.Context) (*parasempre.Model, error) {
			options := parasempre.Options{Resources: parasempre.Resources{Vectors: vectors}}
			options.Candidates.Depth = 2
			return parasempre.Train(ctx, parasempre.Data{Store: facts, Questions: toyQuestions()}, options)
		},
		func(ctx context.Context, m *parasempre.Model, words []string) (string, error) {
			answerer, err := m.On(ctx, facts)
			if err != nil {
				return "", err
			}
			result, err := answerer.Answer(ctx, asQuestion(words))
			return fmt.Sprint(result.Answer), err
		}),

	kind("graph", "[tom]", graphparser.Load,
		func(ctx context.Context) (*graphparser.Model, error) {
			return graphparser.Train(ctx, graphparser.Data{Matcher: toyMatcher(), Questions: toyQuestions()}, graphparser.Options{})
		},
		func(ctx context.Context, m *graphparser.Model, words []string) (string, error) {
			result, err := m.On(toyMatcher(), nil).Answer(ctx, asQuestion(words))
			return fmt.Sprint(result.Answer), err
		}),
}
