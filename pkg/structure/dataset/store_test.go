package dataset_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/parasem/parasem/pkg/structure/dataset"
	"github.com/parasem/parasem/pkg/structure/dataset/datasettest"
	"github.com/parasem/parasem/pkg/structure/text"
)

func ExampleSource() {
	source, _ := dataset.ParseSource("sample") // "full" would download GUM
	corpus, err := source.Open(context.Background(), "gum-dep", "dependencies")
	fmt.Println(corpus.Name, dataset.IsSample(corpus.Name), err)
	// Output: sample/dependencies true <nil>
}

func contentOf(name string) string { return "the content of " + name + "\n" }

// toy returns a dataset of n files, which serveFile serves.
func toy(n int) dataset.Dataset {
	d := dataset.Dataset{Name: "toy"}
	for i := range n {
		name := fmt.Sprintf("file %d", i)
		d.Files = append(d.Files, dataset.File{
			Path: "data/" + name, URL: fmt.Sprintf("https://raw.githubusercontent.com/owner/repo/commit/file%%20%d", i),
			Size: int64(len(contentOf(name))), SHA256: fmt.Sprintf("%x", sha256.Sum256([]byte(contentOf(name)))),
		})
	}
	return d
}

func serveFile(w http.ResponseWriter, r *http.Request) {
	fmt.Fprint(w, contentOf(path.Base(r.URL.Path)))
}

func storeWith(t *testing.T, handler http.HandlerFunc) dataset.Store {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return dataset.Store{Dir: t.TempDir(), Mirror: server.URL + "/"}
}

func filesIn(store dataset.Store) []string {
	entries, _ := os.ReadDir(filepath.Join(store.Dir, "toy", "data"))
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestFailedDownloadNamesTheURLAndKeepsNothing(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"404":                            http.NotFound,
		"502 Bad Gateway (tried 4 times": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) },
		"SHA-256": func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, "<html>Please log in to the network</html>")
		},
		"of 22": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "the con") },
		"transfer was cut off": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "22")
			fmt.Fprint(w, "the con")
		},
		"pause of 1h": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", time.Now().Add(90*time.Minute).UTC().Format(http.TimeFormat))
			w.WriteHeader(http.StatusTooManyRequests)
		},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			store := storeWith(t, handler)
			store.Mirror = strings.Replace(store.Mirror, "//", "//user:secret@", 1)
			_, err := store.Fetch(t.Context(), toy(1))
			message := fmt.Sprint(err)
			if !strings.Contains(message, want) || !strings.Contains(message, "/owner/repo/commit/file%200") || strings.Contains(message, "secret") {
				t.Errorf("got %v", err)
			}
			if left := filesIn(store); len(left) > 0 || store.Has(toy(1)) {
				t.Errorf("left behind %q", left)
			}
		})
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	t.Parallel()
	var refused atomic.Pointer[time.Time]
	store := storeWith(t, func(w http.ResponseWriter, r *http.Request) {
		if refused.CompareAndSwap(nil, new(time.Now())) {
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		if waited := time.Since(*refused.Load()); waited < time.Second {
			t.Errorf("asked again after %v", waited)
		}
		serveFile(w, r)
	})
	if _, err := store.Fetch(t.Context(), toy(1)); err != nil {
		t.Error(err)
	}
}

func TestDownloadResumesAndRepairs(t *testing.T) {
	var requests atomic.Int32
	store := storeWith(t, func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) == 20 {
			http.NotFound(w, r)
			return
		}
		serveFile(w, r)
	})
	if _, err := store.Fetch(t.Context(), toy(40)); err == nil {
		t.Fatal("no error")
	}
	kept := len(filesIn(store))
	requests.Store(100)
	var callers sync.WaitGroup
	for range 3 {
		callers.Go(func() {
			if _, err := store.Fetch(t.Context(), toy(40)); err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	if fetched := int(requests.Swap(100)) - 100; kept < 16 || fetched != 40-kept {
		t.Errorf("kept %d files, then fetched %d", kept, fetched)
	}
	damaged := filepath.Join(store.Dir, "toy", "data", "file 7")
	if err := text.WriteBytes(damaged, []byte(contentOf("file 8"))); err != nil {
		t.Fatal(err)
	}
	_, err := store.Fetch(t.Context(), toy(40))
	if content, _ := os.ReadFile(damaged); err != nil || string(content) != contentOf("file 7") || requests.Load() != 101 {
		t.Errorf("got %q, %v after %d requests", content, err, requests.Load()-100)
	}
}

func TestInterruptedDownloadKeepsNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	store := storeWith(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, "the con")
		_ = http.NewResponseController(w).Flush()
		interrupt()
		<-r.Context().Done()
	})
	if _, err := store.Fetch(ctx, toy(1)); !errors.Is(err, context.Canceled) || len(filesIn(store)) > 0 {
		t.Errorf("got %v, and left %q", err, filesIn(store))
	}
}

func TestOfflineStoreUsesOnlyAFolder(t *testing.T) {
	store := storeWith(t, func(http.ResponseWriter, *http.Request) { t.Error("a request was made") })
	store.Offline = true
	if _, err := store.Fetch(t.Context(), toy(1)); !errors.Is(err, dataset.ErrAbsent) {
		t.Errorf("got %v", err)
	}
	store.Mirror = t.TempDir()
	if err := text.WriteBytes(filepath.Join(store.Mirror, "owner", "repo", "commit", "file 0"), []byte(contentOf("file 0"))); err != nil {
		t.Fatal(err)
	}
	dir, err := store.Fetch(t.Context(), toy(1))
	if sum, _ := dataset.Checksum(os.DirFS(dir), "."); err != nil || sum != toy(1).Checksum() {
		t.Errorf("got checksum %s, %v", sum, err)
	}
}

func TestManifestIsPinnedAndCredited(t *testing.T) {
	pinned := regexp.MustCompile(`^https://raw\.githubusercontent\.com/[^/]+/[^/]+/[0-9a-f]{40}/\S+ [0-9a-f]{64}$`)
	seen := map[string]bool{}
	for _, d := range dataset.List() {
		if seen[d.Name] || dataset.IsSample(d.Name) || d.Title == "" || d.Makers == "" || d.Citation == "" || d.Licence == "" || len(d.Files) == 0 {
			t.Errorf("%s is repeated or incomplete", d.Name)
		}
		seen[d.Name] = true
		for _, file := range d.Files {
			name := strings.ToLower(d.Name + "/" + file.Path) // macOS and Windows ignore case
			if seen[name] || !fs.ValidPath(name) || strings.ContainsAny(name, `<>:"\|?*`) || !pinned.MatchString(file.URL+" "+file.SHA256) {
				t.Errorf("%s: bad entry %+v", d.Name, file)
			}
			seen[name] = true
		}
	}
}

func TestFullSourceReportsWhatItOpens(t *testing.T) {
	name := dataset.Names()[0]
	source := datasettest.Full(t, name)
	var heard dataset.Corpus
	source.Opened = func(corpus dataset.Corpus) { heard = corpus }
	corpus, err := source.Open(t.Context(), name, "none")
	if err != nil || heard.Name != name || heard.Checksum != dataset.List()[0].Checksum() {
		t.Fatalf("heard of %+v, %v", heard, err)
	}
	if _, err := fs.Stat(corpus, dataset.List()[0].Files[0].Path); err != nil {
		t.Error(err)
	}
}

// The test runs itself as the process that is killed.
func TestKilledDownloadResumes(t *testing.T) {
	const files = 8
	if mirror := os.Getenv("KILLED_MIRROR"); mirror != "" {
		_, _ = dataset.Store{Dir: os.Getenv("KILLED_DIR"), Mirror: mirror}.Fetch(t.Context(), toy(files))
		return
	}
	var killed atomic.Bool
	var served atomic.Int32
	store := storeWith(t, func(w http.ResponseWriter, r *http.Request) {
		if served.Add(1); killed.Load() || path.Base(r.URL.Path) != "file 2" {
			serveFile(w, r)
			return
		}
		fmt.Fprint(w, "the content")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env = append(os.Environ(), "KILLED_MIRROR="+store.Mirror, "KILLED_DIR="+store.Dir)
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	for names := filesIn(store); len(names) <= files || !strings.HasPrefix(names[2], "file"); names = filesIn(store) {
		time.Sleep(5 * time.Millisecond) // until only one temporary file is left, with its lock
	}
	_, _ = victim.Process.Kill(), victim.Wait()
	if store.Has(toy(files)) || slices.Contains(filesIn(store), "file 2") {
		t.Errorf("half a file passes for a whole one: %q", filesIn(store))
	}
	killed.Store(true)
	served.Store(0)
	if _, err := store.Fetch(t.Context(), toy(files)); err != nil || !store.Has(toy(files)) || served.Load() != 1 {
		t.Errorf("the next run fetched %d files: %v", served.Load(), err)
	}
	if len(filesIn(store)) != files {
		t.Errorf("the killed run's files are still among %q", filesIn(store))
	}
}
