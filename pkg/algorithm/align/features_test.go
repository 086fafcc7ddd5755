package align

import (
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/algorithm/linear"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/lexicon"
	"github.com/parasem/parasem/pkg/structure/text"
)

func untrained(resources Resources) *Monolingual {
	return &Monolingual{
		dictionary: newDictionary(resources, false), frequent: new(text.Vocabulary),
		memory: memory{new(linear.Weights), new(linear.Weights)},
	}
}

func surveyed(line string) *survey {
	pair, _ := bitext.ParsePair(line)
	m := untrained(Resources{})
	w := newMatcher(m)
	w.prepare(&w.own, pair, m.memory)
	w.survey.take(&w.own)
	return &w.survey
}

func TestEveryLinkHasTheSameFeatures(t *testing.T) {
	s := surveyed("the U.N. sent food ||| food was sent by the United Nations")
	want := len(s.features(nil, Link{}, true))
	for i := range s.words[0] {
		for j := range s.words[1] {
			if got := len(s.features(nil, Link{Source: i, Target: j}, true)); got != want || got > featureCount {
				t.Fatalf("link %d-%d has %d features, and 0-0 has %d", i, j, got, want)
			}
		}
	}
	for j, want := range []bool{false, false, false, false, false, true, true} {
		if got := s.words[0][1].abbreviates(s.words[1], j); got != want {
			t.Errorf("U.N. abbreviates word %d: %v", j, got)
		}
	}
}

func TestMassMatchesASum(t *testing.T) {
	s, random := surveyed("a b c a d e ||| c a b b e a d"), rand.New(rand.NewPCG(1, 1))
	for range 200 {
		i0, j0 := random.IntN(9)-2, random.IntN(10)-2
		i1, j1 := max(i0+random.IntN(8)-1, -1), max(j0+random.IntN(8)-1, -1)
		var want float32
		for i := max(i0, 0); i <= min(i1, 5); i++ {
			for j := max(j0, 0); j <= min(j1, 6); j++ {
				want += s.belief.at(i, j)
			}
		}
		if got := s.mass(i0, j0, i1, j1); math.Abs(float64(got-want)) > 1e-5 {
			t.Fatalf("mass(%d, %d, %d, %d) = %v, want %v", i0, j0, i1, j1, got, want)
		}
	}
}

func checkRelations(t *testing.T, m *Monolingual, cases map[string]relation) {
	t.Helper()
	for words, want := range cases {
		first, second, _ := strings.Cut(words, " ")
		a, b := m.analyse(first), m.analyse(second)
		if got := a.relationTo(b); got&want != want || (got == 0) != (want == 0) || got != b.relationTo(a) {
			t.Errorf("%s: relations %08b and %08b, want %08b", words, got, b.relationTo(a), want)
		}
	}
}

func TestParaphrasesAndVectorsHoldForStems(t *testing.T) {
	paraphrases, _ := lexicon.ReadParaphrases(strings.NewReader("car\tauto\ncars\tautos\nbuy\tpurchase\ndie\tpass away"))
	vectors, _ := lexicon.ReadVectors(strings.NewReader("cars 1 0 0\nauto 1 0.1 0\nbuy -1 0 1\ndie -1 0 -1"))
	m := untrained(Resources{Paraphrases: paraphrases, Vectors: vectors})
	checkRelations(t, m, map[string]relation{"Cars auto": 2, "buying purchased.": 1, "car buy": 0, "die pass": 0, "zork car": 0})
	if car := m.analyse("car").vector; car == nil || car[0] < 0.99 || m.analyse("purchase").vector != nil {
		t.Errorf("car has the vector %v, or purchase has one", car)
	}
}

func TestWordNetRelations(t *testing.T) {
	wordNet, err := lexicon.ReadWordNet(os.DirFS(lexicon.WordNetDir()))
	if errors.Is(err, fs.ErrNotExist) || testing.Short() {
		t.Skip("needs WordNet's database (Debian's wordnet-base, or set WNSEARCHDIR), and a few seconds")
	}
	if err != nil {
		t.Fatal(err)
	}
	checkRelations(t, untrained(Resources{WordNet: wordNet}), map[string]relation{
		"went gone": sameLemma, "mice mouse": sameLemma, "bought purchases": synonyms, "decide decision": derivatives,
		"oak trees": hypernyms, "hot cold": antonyms, "huge large": similar, "oak decision": 0,
	})
}
