package cache

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Dir returns the folder that holds downloads and trained things: the one that
// PARASEM_CACHE names, or else "parasem" in the user's cache folder.
func Dir() (string, error) {
	if dir := os.Getenv("PARASEM_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder (%w): set PARASEM_CACHE", err)
	}
	return filepath.Join(dir, "parasem"), nil
}

// Lock waits until no other process or goroutine is making the entry at path,
// or until ctx ends. The system releases the lock of a process that dies.
// Entries are written atomically, so the lock only saves double work, and
// where there are no locks, as on some cluster file systems, Lock goes without.
func Lock(ctx context.Context, path string) (unlock func()) {
	_ = os.MkdirAll(filepath.Dir(path), 0o777)
	lock := flock.New(path+".lock", flock.SetPermissions(0o666))
	_, _ = lock.TryLockContext(ctx, 20*time.Millisecond)
	return func() { _ = lock.Close() }
}
