package dataset

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/parasem/parasem/internal/parallel"
	"github.com/parasem/parasem/pkg/structure/cache"
	"github.com/parasem/parasem/pkg/structure/progress"
)

// downloadsAtOnce is enough to hide latency, and few enough to be polite.
const downloadsAtOnce = 4

// ErrAbsent is the cause when an offline [Store] lacks a dataset.
var ErrAbsent = errors.New("not downloaded")

// Store is the place where datasets are kept. The zero value follows the
// environment. Any number of goroutines and processes may share one folder.
type Store struct {
	Dir      string // default "data" in [cache.Dir]
	Mirror   string // a folder or URL in place of GitHub; default PARASEM_MIRROR
	Offline  bool   // use only the cache, and a mirror that is a folder
	Progress progress.Func
}

// Open returns the files of the named dataset, downloading them if need be.
func (s Store) Open(ctx context.Context, name string) (fs.FS, error) {
	d, err := Find(name)
	if err != nil {
		return nil, err
	}
	dir, err := s.Fetch(ctx, d)
	if err != nil {
		return nil, err
	}
	return os.DirFS(dir), nil
}

// Fetch returns the folder of a dataset, after downloading each file that is
// missing or fails its checksum. Finished files outlast a failure, so the next
// call resumes.
func (s Store) Fetch(ctx context.Context, d Dataset) (string, error) {
	dir, err := s.folder(d)
	if err != nil {
		return "", err
	}
	missing := lacking(dir, d.Files)
	if len(missing) == 0 {
		return dir, nil
	}
	defer cache.Lock(ctx, dir)()
	missing = lacking(dir, missing) // another process may have been at work
	client := newClient()
	defer client.HTTPClient.CloseIdleConnections()
	var mutex sync.Mutex
	done := len(d.Files) - len(missing)
	s.Progress.Report("downloading "+d.Name, done, len(d.Files))
	err = parallel.For(ctx, downloadsAtOnce, len(missing), func(_, i int) error {
		if err := s.download(ctx, client, missing[i], dir); err != nil {
			return err
		}
		mutex.Lock()
		defer mutex.Unlock()
		done++
		s.Progress.Report("downloading "+d.Name, done, len(d.Files))
		return nil
	})
	if err != nil {
		return "", fmt.Errorf("dataset %s: %w", d.Name, err)
	}
	return dir, nil
}

// Has reports whether the dataset is downloaded and intact.
func (s Store) Has(d Dataset) bool {
	dir, err := s.folder(d)
	return err == nil && len(lacking(dir, d.Files)) == 0
}

func (s Store) folder(d Dataset) (string, error) {
	if s.Dir != "" {
		return filepath.Join(s.Dir, d.Name), nil
	}
	dir, err := cache.Dir()
	return filepath.Join(dir, "data", d.Name), err
}

// lacking returns the files that dir does not hold intact.
func lacking(dir string, files []File) []File {
	return slices.DeleteFunc(slices.Clone(files), func(file File) bool {
		sum, err := fileChecksum(os.DirFS(dir), file.Path)
		return err == nil && sum == file.SHA256
	})
}
