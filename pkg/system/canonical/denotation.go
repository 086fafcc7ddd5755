package canonical

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Denotation is a set of nodes, or a computed number. A generator keeps one for
// each set, with all that it has asked the store about it.
type Denotation struct {
	nodes    []kb.Node
	sketch   [4]uint64 // a bit for a hash of each node, by which most sets are seen not to meet
	computed kb.Answer // of a count or sum, which has one node that means nothing

	described atomic.Pointer[described]
	key       atomic.Pointer[Key]
	edges     atomic.Pointer[[]edge]
	subsets   atomic.Pointer[[]subset]
	kinds     atomic.Pointer[[]linear.Key]
	nameWords atomic.Pointer[[]*Word]
	rankings  atomic.Pointer[[]ranking]
}

type described struct {
	names     []kb.Description
	mediators bool // all are
}

// edge is where a relation leads; to is nil if it is too large.
type edge struct {
	*Relation
	also string // see [Candidate.join]
	to   *Denotation
}

// Key is an answer reduced for quick comparison, without regard to letter case.
type Key []uint64

// KeyOf returns an answer's key.
func KeyOf(answer kb.Answer) Key {
	key := make(Key, len(answer))
	for i, v := range answer {
		key[i] = linear.Hash(text.Fold(v.Key()))
	}
	slices.Sort(key)
	return slices.Compact(key)
}

// Answer returns the names of the set's members.
func (d *Denotation) Answer() kb.Answer {
	if d.computed != nil {
		return slices.Clone(d.computed)
	}
	return kb.NamesOf(d.described.Load().names)
}

// Key returns the key of the set's answer, which must not be changed.
func (d *Denotation) Key() Key { return remember(&d.key, nil, func() Key { return KeyOf(d.Answer()) }) }

// F1 compares the set with an answer, out of 1. A nil set scores 0.
func (d *Denotation) F1(gold Key) float64 {
	if d == nil {
		return 0
	}
	own := d.Key()
	if len(own)+len(gold) == 0 {
		return 1
	}
	shared := 0
	for _, k := range gold {
		if _, found := slices.BinarySearch(own, k); found {
			shared++
		}
	}
	return 2 * float64(shared) / float64(len(own)+len(gold))
}

func computed(x float64) *Denotation {
	return &Denotation{nodes: make([]kb.Node, 1), computed: kb.Answer{{Number: x, IsNumber: true}}}
}

// remember computes a value once, or a few times if goroutines race. It keeps
// nothing that was computed while the search had failed.
func remember[T any](slot *atomic.Pointer[T], s *search, compute func() T) T {
	if known := slot.Load(); known != nil {
		return *known
	}
	value := compute()
	if s == nil || s.err == nil {
		slot.Store(&value)
	}
	return value
}

// maxRemembered is about how many nodes a generator's sets hold before it starts afresh.
const maxRemembered = 20_000_000

// memory is what a generator has learned of its store.
type memory struct {
	mutex      sync.RWMutex
	sets       map[uint64][]*Denotation // by a hash of their nodes
	size       atomic.Int64
	relations  map[relationKey]*Relation
	classes    map[string]*class
	allClasses atomic.Pointer[[]*class]
}

type relationKey struct {
	id       string
	backward bool
}

// search is the making of one question's candidates. After a failure of the store
// it goes on as if the store were empty.
type search struct {
	*Generator
	*memory
	ctx        context.Context
	err        error
	triggers   triggers
	candidates []*Candidate
}

func ask[T any](s *search, call func() (T, error)) (value T) {
	if s.err == nil {
		value, s.err = call()
	}
	return value
}

// set returns the denotation of some sorted nodes.
func (s *search) set(nodes []kb.Node) *Denotation {
	var hash uint64
	for _, n := range nodes {
		hash = linear.Mix(hash, uint64(n))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, d := range s.sets[hash] {
		if slices.Equal(d.nodes, nodes) {
			return d
		}
	}
	d := &Denotation{nodes: nodes}
	for _, n := range nodes {
		bit := linear.Mix(0, uint64(n)) >> 56
		d.sketch[bit/64] |= 1 << (bit % 64)
	}
	s.sets[hash] = append(s.sets[hash], d)
	s.size.Add(int64(len(nodes)) + 20)
	return d
}

// listed is [search.set] for a list from the store, which is nil if it is too long.
func (s *search) listed(nodes []kb.Node) *Denotation {
	if nodes == nil {
		return nil
	}
	return s.set(nodes)
}

// filter keeps the nodes of a that are in b, or those that are not.
func (s *search) filter(a, b *Denotation, wanted bool) *Denotation {
	var kept []kb.Node
	for _, n := range a.nodes {
		if b.has(n) == wanted {
			kept = append(kept, n)
		}
	}
	return s.set(kept)
}

func (d *Denotation) has(n kb.Node) bool {
	_, found := slices.BinarySearch(d.nodes, n)
	return found
}

func (s *search) describe(d *Denotation) described {
	return remember(&d.described, s, func() described {
		names := ask(s, func() ([]kb.Description, error) { return s.store.Describe(s.ctx, d.nodes) })
		return described{names, len(names) > 0 && !slices.ContainsFunc(names, func(n kb.Description) bool { return !n.Mediator })}
	})
}

// nameTraits returns a few words that half or more of a small set's names have.
// "University" or "Language" tells a finer type than the schema does.
func (s *search) nameTraits(d *Denotation) []*Word {
	const maxNames, maxTraits = 30, 4
	if d == nil || len(d.nodes) > maxNames || kindOf(d) != nameKind {
		return nil
	}
	return remember(&d.nameWords, s, func() (traits []*Word) {
		words := make([]string, 0, 4*maxNames)
		for _, n := range s.describe(d).names {
			words = slices.AppendSeq(words, strings.FieldsSeq(strings.ToLower(n.Name)))
		}
		slices.Sort(words)
		for i, half := 0, (len(d.nodes)-1)/2; i+half < len(words) && len(traits) < maxTraits; i++ {
			if words[i] == words[i+half] && (i == 0 || words[i] != words[i-1]) {
				traits = append(traits, newWord("answer has "+words[i]))
			}
		}
		return traits
	})
}

func (s *search) schema(id string) kb.Property {
	return ask(s, func() (kb.Property, error) { return s.store.Property(s.ctx, id) })
}

// shared returns the value under a key, making it if there is none.
func shared[K comparable, T any](s *search, known map[K]T, key K, create func() T) T {
	s.mutex.RLock()
	value, found := known[key]
	if s.mutex.RUnlock(); found {
		return value
	}
	value = create()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if earlier, found := known[key]; found {
		return earlier
	}
	if s.err == nil {
		known[key] = value
	}
	return value
}

func (s *search) relation(id string, backward bool) *Relation {
	return shared(s, s.relations, relationKey{id, backward}, func() *Relation { return NewRelation(id, backward, s.schema) })
}

// edges returns where each relation leads from a set. A relation and its declared
// reverse make one edge.
func (s *search) edges(d *Denotation) []edge {
	return remember(&d.edges, s, func() (edges []edge) {
		steps := ask(s, func() ([]kb.Step, error) { return s.store.Steps(s.ctx, d.nodes) })
		edges = make([]edge, 0, len(steps))
		for _, step := range steps {
			if !step.Backward {
				edges = append(edges, edge{Relation: s.relation(step.Relation, false), to: s.listed(step.Nodes)})
			}
		}
		for _, step := range steps {
			if !step.Backward {
				continue
			}
			e := edge{Relation: s.relation(step.Relation, true), to: s.listed(step.Nodes)}
			switch i := slices.IndexFunc(edges, func(f edge) bool { return !f.backward && (f.id == e.reverse || f.reverse == e.id) }); {
			case i < 0 && s.known[e.reverse]:
				edges = append(edges, edge{s.relation(e.reverse, false), e.id, e.to})
			case i < 0:
				edges = append(edges, e)
			case edges[i].to != e.to:
				edges[i].also, edges[i].to = e.id, s.union(edges[i].to, e.to)
			}
		}
		return edges
	})
}

func (s *search) union(a, b *Denotation) *Denotation {
	if a == nil || b == nil {
		return nil
	}
	nodes := slices.Concat(a.nodes, b.nodes)
	slices.Sort(nodes)
	return s.set(slices.Compact(nodes))
}

// follow returns where one relation leads from a set, which may be nowhere.
func (s *search) follow(d *Denotation, r *Relation) edge {
	for _, e := range s.edges(d) {
		if e.Relation == r {
			return e
		}
	}
	return edge{Relation: r, to: s.empty()}
}

func (s *search) empty() *Denotation { return s.set(nil) }
