package paraphrase

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/text"
)

// ClassifierOptions are the settings of [TrainClassifier].
type ClassifierOptions struct {
	// MetricsOnly keeps to translation metrics, as Madnani et al. do. Otherwise the
	// classifier also counts the words of each kind that have no partner, and learns
	// which words matter.
	MetricsOnly bool
	// Aligner, unless nil, finds partners that are spelled differently.
	Aligner *align.Monolingual `json:"-"`
	// Heads, unless nil, is a dependency parser for [metric.SEPIA].
	Heads   func(words []string) []int `json:"-"`
	Threads int                        `json:"-"` // 0 means every core
}

// Classifier says whether two sentences mean the same, by logistic regression on
// translation metrics (Madnani, Tetreault and Chodorow 2012). Their order does not
// matter. It is safe for concurrent use.
type Classifier struct {
	options  ClassifierOptions
	metrics  []metric.Metric
	words    wordOdds
	seenIn   map[string]float64 // the share of training pairs that have each word
	once     float64            // the share of one pair
	logistic *linear.Logistic
}

// TrainClassifier learns from pairs of which some are paraphrases and some are not.
func TrainClassifier(ctx context.Context, pairs []bitext.Judged, options ClassifierOptions) (*Classifier, error) {
	sentences, labels := make([][]string, len(pairs)), make([]bool, len(pairs))
	for i, pair := range pairs {
		sentences[i], labels[i] = []string{pair.Source, pair.Target}, pair.Same
	}
	c := &Classifier{options: options, metrics: []metric.Metric{
		metric.BLEU{Order: 1, Lowercase: true}, metric.BLEU{Order: 2, Lowercase: true}, metric.BLEU{Order: 3, Lowercase: true}, metric.BLEU{Lowercase: true},
		metric.NewNIST(sentences), metric.TER{}, metric.TERp{}, metric.METEOR{}, metric.MaxSim{}, metric.Compression{},
		metric.ChrF{Order: 3, Lowercase: true}, metric.ChrF{Lowercase: true},
	}}
	c.seenIn, c.once = map[string]float64{}, 1/float64(len(pairs))
	for _, pair := range pairs {
		for _, use := range usesOf(pair.Texts) {
			c.seenIn[use.word] += c.once
		}
	}
	if options.Heads != nil {
		c.metrics = append(c.metrics, metric.SEPIA{Heads: options.Heads})
	}
	features := make([][]float64, len(pairs))
	err := parallel.For(ctx, options.Threads, len(pairs), func(_, i int) error {
		features[i] = c.features(pairs[i].Texts)
		return nil
	})
	if err == nil {
		c.logistic, err = linear.TrainLogistic(features, labels, linear.LogisticOptions{})
	}
	if err == nil && !options.MetricsOnly {
		c.learnWords(pairs, features)
		c.logistic, err = linear.TrainLogistic(features, labels, linear.LogisticOptions{L2: 10})
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// learnWords fits the words' odds to the classifier's errors, and adds them to the features.
func (c *Classifier) learnWords(pairs []bitext.Judged, features [][]float64) {
	own := make([]evidence, len(pairs))
	c.words = wordOdds{}
	for i, pair := range pairs {
		own[i] = evidenceOf(c.logistic.Probability(features[i]), pair.Same)
		c.words.add(pair.Texts, own[i])
	}
	for i, pair := range pairs {
		features[i] = append(features[i], c.words.features(pair.Texts, own[i])...)
	}
}

// Probability returns the estimated chance that two sentences mean the same.
func (c *Classifier) Probability(pair bitext.Texts) float64 {
	features := c.features(pair)
	if c.words != nil {
		features = append(features, c.words.features(pair, evidence{})...)
	}
	return c.logistic.Probability(features)
}

// features measures each sentence against the other, and gives the lesser and the greater of each measure.
func (c *Classifier) features(pair bitext.Texts) (features []float64) {
	var sides [2][]float64
	for _, m := range c.metrics {
		sides[0], sides[1] = append(sides[0], metric.Sentence(m, pair.Source, pair.Target)), append(sides[1], metric.Sentence(m, pair.Target, pair.Source))
	}
	if !c.options.MetricsOnly {
		source, target := text.Words(pair.Source), text.Words(pair.Target)
		words := bitext.Pair{Source: source[:min(len(source), bitext.MaxWords)], Target: target[:min(len(target), bitext.MaxWords)]}
		var links bitext.Links
		if c.options.Aligner != nil {
			match := c.options.Aligner.Match(words)
			links, features = match.Links, append(features, match.Similarity)
		}
		sides[0], sides[1] = append(sides[0], c.unmatched(words, links)...), append(sides[1], c.unmatched(words.Swapped(), links.Swapped())...)
	}
	for i, first := range sides[0] {
		features = append(features, min(first, sides[1][i]), max(first, sides[1][i]))
	}
	return features
}

// unmatched describes the source words that have neither a link nor their stem in the target:
// their kinds, their rarity, and how many open and close the sentence.
func (c *Classifier) unmatched(pair bitext.Pair, links bitext.Links) []float64 {
	s, source := stems{}, text.FoldAll(pair.Source)
	others := text.FoldAll(pair.Target)
	otherStems := s.content(others)
	var left []string
	var capitals, run, longestRun, sharedNames, information, lostInformation float64
	opening, closing := len(source), len(source)
	for i, word := range source {
		linked := !isNumber(word) && slices.ContainsFunc(links, func(l bitext.Link) bool { return l.Source == i })
		if !isContent(word) && !isNegation(word) {
			continue
		}
		rarity := -math.Log(c.seenIn[word] + c.once)
		switch information += rarity; {
		case linked || slices.Contains(others, word) || slices.Contains(otherStems, s.of(word)):
			run, opening, closing = 0, min(opening, i), len(source)-1-i
			if hasCapital(pair.Source[i]) {
				sharedNames++
			}
		default:
			lostInformation += rarity
			left, run, longestRun = append(left, word), run+1, max(longestRun, run+1)
			if i > 0 && hasCapital(pair.Source[i]) {
				capitals++
			}
		}
	}
	content, numbers, lostNumbers := countFunc(source, isContent), countFunc(source, isNumber), countFunc(left, isNumber)
	return []float64{
		float64(len(source)), content, float64(len(left)), float64(len(left)) / (content + 1), math.Sqrt(longestRun), float64(len(strings.Join(left, ""))),
		min(capitals, 3), min(lostNumbers, 1), min(lostNumbers, 4), min(numbers-lostNumbers, 3), countFunc(left, isNegation),
		math.Log1p(float64(opening)), math.Log1p(float64(closing)), lostInformation, lostInformation / (max(0, information) + 1), min(sharedNames, 4),
		countFunc(source, func(word string) bool { return word == `"` || word == "," }),
	}
}
