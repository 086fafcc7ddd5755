package cache_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/parasem/parasem/pkg/algorithm/ngram"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/progress"
	"github.com/parasem/parasem/pkg/structure/text"
)

func Example() {
	dir, _ := os.MkdirTemp("", "cache")
	defer os.RemoveAll(dir)
	os.Setenv("PARASEM_CACHE", dir)
	defer os.Unsetenv("PARASEM_CACHE")

	ctx, sentences := context.Background(), [][]string{{"dogs", "bark"}, {"cats", "sleep"}}
	for _, order := range []int{2, 2, 3} {
		if _, err := cache.Train(ctx, ngram.Train, ngram.Load, sentences, ngram.Options{Order: order}); err != nil {
			panic(err)
		}
		entries, _ := filepath.Glob(filepath.Join(dir, "trained", "ngram.Train-*[^k]"))
		fmt.Println("models trained:", len(entries))
	}
	// Output:
	// models trained: 1
	// models trained: 1
	// models trained: 2
}

// counted returns a recipe for a word, and the number of times that it was made.
func counted(t *testing.T) (cache.Recipe[string], *atomic.Int32) {
	t.Setenv("PARASEM_CACHE", t.TempDir())
	made := new(atomic.Int32)
	return cache.Recipe[string]{
		Key:  []any{"word"},
		Make: func() (string, error) { made.Add(1); return "WORD", nil },
		Save: func(word string, w io.Writer) error { _, err := io.WriteString(w, strings.ToLower(word)); return err },
		Load: func(r io.Reader) (string, error) { word, err := io.ReadAll(r); return string(word), err },
	}, made
}

func wantWord(ctx context.Context, t *testing.T, recipe cache.Recipe[string]) {
	t.Helper()
	if word, _, err := recipe.Get(ctx); word != "word" || err != nil {
		t.Errorf("got %q, %v; want the word as it is after saving", word, err)
	}
}

func TestCallersAtOnceShareTheWork(t *testing.T) {
	recipe, made := counted(t)
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() { wantWord(t.Context(), t, recipe) })
	}
	callers.Wait()
	if made.Load() != 1 {
		t.Errorf("made %d times", made.Load())
	}
}

func TestDamagedEntryIsMadeAgain(t *testing.T) {
	recipe, made := counted(t)
	wantWord(t.Context(), t, recipe)
	dir, _ := cache.TrainedDir()
	key, _ := cache.Key(t.Context(), "word")
	whole, err := os.ReadFile(filepath.Join(dir, key))
	if err != nil {
		t.Fatal(err)
	}
	for _, damaged := range [][]byte{nil, whole[:len(whole)-1], append([]byte("c"), whole[1:]...)} {
		if err := text.WriteBytes(filepath.Join(dir, key), damaged); err != nil {
			t.Fatal(err)
		}
		wantWord(t.Context(), t, recipe)
	}
	if made.Load() != 4 {
		t.Errorf("made %d times", made.Load())
	}
}

func TestOnlyIdleEntriesAreTrimmed(t *testing.T) {
	recipe, made := counted(t)
	get := func(key string) { recipe.Key = []any{key}; wantWord(t.Context(), t, recipe) }
	get("used")
	get("idle")
	dir, _ := cache.TrainedDir()
	foreign := filepath.Join(dir, "notes.txt")
	if err := os.WriteFile(foreign, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	_ = filepath.WalkDir(filepath.Dir(dir), func(path string, _ fs.DirEntry, _ error) error {
		return os.Chtimes(path, time.Time{}, time.Now().AddDate(0, 0, -31))
	})
	get("used")
	get("new")
	if get("used"); made.Load() != 3 {
		t.Error("an entry that was just used is gone")
	}
	if get("idle"); made.Load() != 4 {
		t.Error("an idle entry is kept")
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Error(err)
	}
}

func TestUnwritableCacheLosesNothing(t *testing.T) {
	recipe, _ := counted(t)
	file := filepath.Join(t.TempDir(), "file")
	if err := text.WriteBytes(file, nil); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PARASEM_CACHE", file)
	wantWord(t.Context(), t, recipe)
}

func TestInterruptedWorkIsNotKept(t *testing.T) {
	recipe, _ := counted(t)
	ctx, interrupt := context.WithCancel(t.Context())
	cut := recipe
	cut.Make = func() (string, error) { interrupt(); return "wo", nil }
	if _, _, err := cut.Get(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantWord(t.Context(), t, recipe)
}

func TestUsersFunctionNeedsAKey(t *testing.T) {
	t.Setenv("PARASEM_CACHE", t.TempDir())
	calls := 0
	own := func(_ context.Context, x float64) ([]float64, error) { calls++; return []float64{x, math.NaN()}, nil }
	for i, step := range []struct {
		key   string
		calls int
	}{{"", 1}, {"", 2}, {"v1", 3}, {"v1", 3}, {"v2", 4}} {
		got, err := cache.Value(cache.WithKey(t.Context(), step.key), own, 7)
		if err != nil || got[0] != 7 || !math.IsNaN(got[1]) || calls != step.calls {
			t.Errorf("step %d: got %v, %v after %d calls", i, got, err, calls)
		}
	}
}

type options struct {
	Rate     float64
	hidden   int
	Threads  int
	Progress progress.Func
	Split    func(string) []string
	Model    *ngram.Model
	Name     fmt.Stringer
	private  *lazy
	scratch  *sync.Pool
}

// lazy is a model with state that its file leaves out.
type lazy struct {
	weight int
	index  func()
}

func (l *lazy) Save(w io.Writer) error { _, err := fmt.Fprint(w, l.weight); return err }

type node struct{ parent, child *node }

func (*node) String() string { return "node" }

func TestKeysFollowContent(t *testing.T) {
	trained := func(word string) *ngram.Model {
		model, err := ngram.Train(t.Context(), [][]string{{word}}, ngram.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return model
	}
	letters := func() map[string]int { return map[string]int{"a": 1, "b": 2, "c": 3, "d": 4, "e": 5} }
	// Values in a row have one key, and no two rows share theirs.
	rows := [][]any{
		{options{}, options{Threads: 4, Progress: func(string, int, int) {}, scratch: new(sync.Pool)}},
		{options{private: &lazy{weight: 1}}, options{private: &lazy{1, func() {}}}}, {options{private: &lazy{weight: 2}}},
		{options{Rate: 0.1}}, {options{hidden: 1}},
		{options{Model: trained("a")}, options{Model: trained("a")}}, {options{Model: trained("b")}},
		{[]string{"ab", "c"}}, {[]string{"a", "bc"}}, {[][]string{{"a"}, {}}}, {[][]string{{}, {"a"}}},
		{letters(), letters(), letters()}, {map[string]int{"a": 2, "b": 1}}, {map[string]int{"a": 1, "b": 2}},
		{new(1), new(1)}, {[]any{1}}, {[]any{uint(1)}}, {nil},
		{ngram.Train, ngram.Train}, {ngram.Load},
		{dataset.Corpus{Checksum: "1"}, dataset.Corpus{FS: dataset.Sample("."), Checksum: "1"}}, {dataset.Corpus{Checksum: "2"}},
	}
	rowOf := map[string]int{}
	for i, row := range rows {
		for j, value := range row {
			key, err := cache.Key(t.Context(), value)
			if earlier, seen := rowOf[key]; err != nil || seen != (j > 0) || seen && earlier != i {
				t.Errorf("row %d, value %d: key %q, %v; row %d has it too: %v", i, j, key, err, earlier, seen)
			}
			rowOf[key] = i
		}
	}
}

func TestWhatHasNoKey(t *testing.T) {
	root := &node{}
	root.child = &node{parent: root}
	for name, value := range map[string]any{
		"closure": options{Split: func(string) []string { return nil }}, "foreign function": options{Split: strings.Fields},
		"bound method": new(ngram.Model).Save, "foreign type": options{Name: &node{}}, "cycle": root, "channel": make(chan int),
	} {
		if key, err := cache.Key(t.Context(), value); !errors.Is(err, cache.ErrKeyless) {
			t.Errorf("%s: got %q, %v", name, key, err)
		}
	}
	if _, err := cache.Key(t.Context(), dataset.Source{}); err == nil || errors.Is(err, cache.ErrKeyless) {
		t.Errorf("a source: got %v", err)
	}
}
