package lpcfg

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/internal/vector"
	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/algorithm/spectral"
)

const (
	// featurePrior is added to a feature's count before it is scaled.
	featurePrior = 5
	// minSingularValue is the weakest correlation, as a share of a label's
	// strongest, that still earns it a state.
	minSingularValue = 0.01
	// nodesPerState limits a label of n nodes to √(n/nodesPerState) states.
	nodesPerState = 5
	// maxProjections is how many labels are projected at once, which bounds memory.
	maxProjections = 3
)

// view is the features of one side of every node of a label.
type view struct {
	keys    []linear.Key // by column
	counts  []int32      // by column
	columns []int32      // of all nodes in turn
	ends    []int32      // by node
}

func newView(nodes []*Node, describe func(*Node, *FeatureSet), set *FeatureSet) view {
	v := view{ends: make([]int32, len(nodes))}
	numbers := map[linear.Key]int32{}
	for i, node := range nodes {
		set.keys = set.keys[:0]
		describe(node, set)
		for _, key := range set.keys {
			column, known := numbers[key]
			if !known {
				column = int32(len(v.keys))
				numbers[key] = column
				v.keys, v.counts = append(v.keys, key), append(v.counts, 0)
			}
			v.counts[column]++
			v.columns = append(v.columns, column)
		}
		if v.ends[i] = int32(len(v.columns)); i == 100 { // enough to guess the room for all
			v.columns = slices.Grow(v.columns, len(v.columns)*len(nodes)/i)
		}
	}
	return v
}

// scales returns each feature's value: about the inverse of its standard
// deviation, so that frequent ones do not drown the rest.
func (v view) scales() []float32 {
	scales := make([]float32, len(v.counts))
	for column, count := range v.counts {
		scales[column] = float32(math.Sqrt(float64(len(v.ends)) / (float64(count) + featurePrior)))
	}
	return scales
}

// matrix returns a row for each node. A random share of the entries, given by
// dropout, is left out.
func (v view) matrix(dropout float64, random *rand.Rand) *spectral.Sparse {
	scales := v.scales()
	matrix := spectral.NewSparse(len(scales))
	matrix.Grow(len(v.ends), len(v.columns))
	var columns []int32
	var values []float32
	start := int32(0)
	for _, end := range v.ends {
		columns, values = columns[:0], values[:0]
		for _, column := range v.columns[start:end] {
			if dropout == 0 || end-start == 1 || random.Float64() >= dropout {
				columns, values = append(columns, column), append(values, scales[column])
			}
		}
		matrix.AddRow(columns, values)
		start = end
	}
	return matrix
}

// views is both sides of a label's nodes.
type views struct{ inside, outside view }

func newViews(nodes []*Node, features Features, set *FeatureSet) views {
	return views{newView(nodes, features.Inside, set), newView(nodes, features.Outside, set)}
}

func (b *treebank) describe(ctx context.Context, o Options) ([]views, error) {
	all := make([]views, len(b.labels))
	return all, parallel.For(ctx, o.Threads, len(all), func(_, a int) error {
		all[a] = newViews(b.byLabel[a], o.Features, &FeatureSet{})
		return nil
	})
}

// projection is a label's nodes in the space that their two sides share: the
// rows Uᵀ·inside and Vᵀ·outside, where U·diag(values)·Vᵀ is their cross-covariance.
type projection struct {
	inside, outside *spectral.Dense
	values          []float64
	u, v            *spectral.Dense // nil for a label with one state
}

// supportedStates returns how many of the states asked for so many nodes can fill.
func supportedStates(nodes, asked int) int {
	return max(1, min(asked, int(math.Sqrt(float64(nodes)/nodesPerState))))
}

func (v views) project(ctx context.Context, states int, dropout float64, random *rand.Rand) (projection, error) {
	nodes := len(v.inside.ends)
	rank := supportedStates(nodes, states)
	if rank == 1 {
		return constantProjection(nodes), nil
	}
	inside, outside := v.inside.matrix(dropout, random), v.outside.matrix(dropout, random)
	svd, err := spectral.SVD(ctx, spectral.CrossCovariance(inside, outside),
		spectral.SVDOptions{Rank: rank, Oversampling: vector.Pad(rank+8) - rank, Iterations: 1, Seed: random.Uint64()})
	if err != nil {
		return projection{}, err
	}
	kept := len(svd.Values)
	for kept > 0 && svd.Values[kept-1] < minSingularValue*svd.Values[0] {
		kept--
	}
	if kept <= 1 {
		return constantProjection(nodes), nil
	}
	return projection{inside.Mul(svd.U), outside.Mul(svd.V), svd.Values[:kept], svd.U, svd.V}, nil
}

// constantProjection is that of a label with one state.
func constantProjection(nodes int) projection {
	ones := spectral.NewDense(nodes, 1)
	for i := range nodes {
		ones.Row(i)[0] = 1
	}
	return projection{inside: ones, outside: ones, values: []float64{1}}
}

// points joins the two sides of each node, each scaled to length one, so that
// nodes with rare features do not become clusters of their own.
func (p projection) points() *spectral.Dense {
	nodes, _ := p.inside.Dims()
	rank := len(p.values)
	points := spectral.NewDense(nodes, 2*rank)
	for i := range nodes {
		for side, row := range [2][]float32{p.inside.Row(i)[:rank], p.outside.Row(i)[:rank]} {
			if square := vector.Dot(row, row); square > 0 {
				vector.AddScaled(points.Row(i)[side*rank:][:rank], float32(1/math.Sqrt(float64(square))), row)
			}
		}
	}
	return points
}

// cluster gives each node a state, of which there are as many as singular values.
func (p projection) cluster(ctx context.Context, random *rand.Rand) (*spectral.Clustering, error) {
	return spectral.KMeans(ctx, p.points(), len(p.values), spectral.KMeansOptions{Restarts: 1, Seed: random.Uint64()})
}

// assignment is a state for every node.
type assignment struct {
	states []int32   // by label, how many there are
	chosen [][]int32 // by label and place
}

func (s assignment) of(node *Node) int32 { return s.chosen[node.label][node.place] }

// eachProjection projects the labels in parallel, for one member of an ensemble.
// Members take turns, since each holds several matrices as tall as the treebank.
func (t trainer) eachProjection(ctx context.Context, use func(a int, p projection, random *rand.Rand) error) error {
	t.projecting.Lock()
	defer t.projecting.Unlock()
	return parallel.For(ctx, min(t.Threads, maxProjections), len(t.labels), func(_, a int) error {
		random := t.random(a)
		p, err := t.views[a].project(ctx, t.States, t.dropout(), random)
		if err != nil {
			return err
		}
		return use(a, p, random)
	})
}

func (t trainer) cluster(ctx context.Context) (assignment, error) {
	s := assignment{make([]int32, len(t.labels)), make([][]int32, len(t.labels))}
	return s, t.eachProjection(ctx, func(a int, p projection, random *rand.Rand) error {
		clustering, err := p.cluster(ctx, random)
		if err == nil {
			states, _ := clustering.Centres.Dims()
			s.states[a], s.chosen[a] = int32(states), clustering.Cluster
		}
		return err
	})
}
