package lpcfg

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/neural"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/tagger"
	"github.com/parasem/parasem/pkg/structure/tree"
	"github.com/parasem/parasem/pkg/system/internal/pointer"
)

// A grammar's states see little beyond a phrase's neighbours, so a network that
// reads the whole sentence votes too. It scores a binary tree as arcs between words.
// A left child is the widest phrase that ends with its last word, which points at
// its first; a right child is the widest that starts with its first word, which
// points at its last. The top has both arcs. That gives each word one arc, whose
// label is the phrase's, and a loop labels the word itself.

const (
	networkLayers, networkUnits = 2, 64
	// networkClasses is the number of labels that the network tells apart. The
	// rare ones share the last.
	networkClasses = 64
	// networkWeight weighs the network's log probabilities against the grammars' mean.
	networkWeight = 0.3
	// A span is pruned if its doubt is above maxDoubt. Below that, each unit of
	// doubt raises the log of the threshold for its rules by doubtRate.
	maxDoubt, doubtRate = 8, 0.5
)

// spanNetwork is the network with its view of a backbone's labels.
type spanNetwork struct {
	*pointer.Network
	classes  map[string]int32 // by category
	class    []int32          // by label
	logShare []float32        // by label, its category's share of its class
}

// category is what the network predicts of a label. Tags are its input, so
// of a word that is the chain above its tag.
func category(name string, isTag bool) string {
	if isTag {
		return name[:max(strings.LastIndexByte(name, '|'), 0)]
	}
	return name
}

func newSpanNetwork(b *backbone) *spanNetwork {
	names, counts := make([]string, len(b.labels)), map[string]float32{}
	for a, l := range b.labels {
		names[a] = category(l.name, l.isTag)
		counts[names[a]] += l.count
	}
	ranked := slices.SortedFunc(maps.Keys(counts), func(x, y string) int { return cmp.Or(cmp.Compare(counts[y], counts[x]), cmp.Compare(x, y)) })
	classes := map[string]int32{}
	var totals [networkClasses]float32
	for rank, name := range ranked {
		classes[name] = int32(min(rank, networkClasses-1))
		totals[classes[name]] += counts[name]
	}
	n := &spanNetwork{classes: classes}
	for _, name := range names {
		n.class = append(n.class, classes[name])
		n.logShare = append(n.logShare, float32(math.Log(float64(counts[name]/totals[classes[name]]))))
	}
	return n
}

// appendSentences appends the arcs of each tree.
func (n *spanNetwork) appendSentences(sentences []pointer.Sentence, b *treebank) []pointer.Sentence {
	for _, top := range b.tops {
		if top.End > DefaultMaxWords {
			continue // its arcs would cost the square of that
		}
		s := pointer.Sentence{Heads: make([]int32, top.End), Labels: make([]int32, top.End)}
		for _, node := range b.nodesOf(top) {
			first, last, class := node.Start, node.End-1, n.classes[category(node.Label, node.IsTag())]
			if node.IsTag() {
				s.Words, s.Tags, s.Loops = append(s.Words, node.Word), append(s.Tags, node.Tag), append(s.Loops, class)
			}
			if node.Parent == nil || !node.IsTag() && node.Parent.Start == node.Start {
				s.Heads[last], s.Labels[last] = first, class
			}
			if node.Parent == nil || !node.IsTag() && node.Parent.End == node.End {
				s.Heads[first], s.Labels[first] = last, class
			}
		}
		sentences = append(sentences, s)
	}
	return sentences
}

func (b *treebank) trainNetwork(ctx context.Context, clauses []*tree.Tree, o Options, tags *tagger.Model, step func()) (n *spanNetwork, err error) {
	n = newSpanNetwork(b.backbone)
	sentences := n.appendSentences(nil, b)
	if len(clauses) > 0 {
		short, err := newNodes(clauses)
		if err != nil {
			return nil, err
		}
		sentences = n.appendSentences(sentences, short)
	}
	if len(sentences) == 0 {
		return nil, nil
	}
	n.Network, err = pointer.Train(ctx, sentences, pointer.Options{
		Labels: networkClasses, Layers: networkLayers, Units: networkUnits, Epochs: o.Epochs,
		Tagger: tags, Seed: o.Seed, Threads: o.Threads, OnEpoch: func(int) { step() },
	})
	return n, err
}

// spanScorer is the network's view of one sentence. Its memory is reused.
type spanScorer struct {
	*spanNetwork
	pass   neural.Pass
	scores pointer.Scores
	best   []float32                 // by word, the score of its best arc
	places []int32                   // by arc, its place in labels plus one
	labels [][networkClasses]float32 // the log probability of each class
}

func (s *spanScorer) read(n *spanNetwork, words []string, candidates [][]tagger.Candidate) {
	if s.spanNetwork = n; n == nil {
		return
	}
	tokens := make([]pointer.Token, len(words))
	for i, word := range words {
		tokens[i] = n.Read(word, "", "")
		n.Guess(&tokens[i], candidates[i])
	}
	s.scores = n.Score(&s.pass, [][]pointer.Token{tokens})[0]
	s.best = s.best[:0]
	for word := range words {
		s.best = append(s.best, slices.Max(s.scores.Arcs.Row(word)))
	}
	s.places, s.labels = resized(s.places, len(words)*len(words)), s.labels[:0]
}

// doubt returns how far, in log odds, a span is from being the best arc of either
// of its ends. It is 0 if there is no network.
func (s *spanScorer) doubt(start, end int) float32 {
	if s.spanNetwork == nil {
		return 0
	}
	return min(s.best[start]-s.scores.Arcs.Row(start)[end-1], s.best[end-1]-s.scores.Arcs.Row(end - 1)[start])
}

// arc returns the weighted score of a labelled arc, or 0 if there is no network. Every
// tree has one arc and one loop for each word, so arcs need not be normalized.
func (s *spanScorer) arc(word, head, label int32) float64 {
	if s.spanNetwork == nil {
		return 0
	}
	place := &s.places[int(word)*s.scores.Arcs.Rows+int(head)]
	if *place == 0 {
		var row, scratch [networkClasses]float32
		s.scores.Labels(row[:], int(word), int(head))
		scratch = row
		offset := -float32(linear.Softmax(scratch[:]))
		for class := range row {
			row[class] += offset
		}
		s.labels = append(s.labels, row)
		*place = int32(len(s.labels))
	}
	score := s.labels[*place-1][s.class[label]] + s.logShare[label]
	if word != head {
		score += s.scores.Arcs.Row(int(word))[head]
	}
	return networkWeight * float64(score)
}

// asLeft returns the score of an item as a left child.
func (s *spanScorer) asLeft(it item) float64 { return s.arc(it.end-1, it.start, it.label) }

// asRight returns the score of an item as a right child.
func (s *spanScorer) asRight(it item) float64 { return s.arc(it.start, it.end-1, it.label) }
