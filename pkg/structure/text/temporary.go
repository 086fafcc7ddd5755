package text

import (
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// claimTemporary returns a new name beside path, which a lock marks as in use
// until release deletes the file. It first deletes those for the same path whose
// writers have died. Other paths' are left, as their writers may be on machines
// whose locks cannot be seen from here.
func claimTemporary(path string) (temporary string, release func()) {
	dir, prefix := filepath.Dir(path), fmt.Sprintf(".parasem-%08x-", crc32.ChecksumIEEE([]byte(filepath.Base(path))))
	entries, _ := os.ReadDir(dir) // a folder may be writable only
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, prefix) && strings.HasSuffix(name, ".tmp") {
			if abandoned, release := lockTemporary(filepath.Join(dir, name)); abandoned {
				release()
			}
		}
	}
	temporary = filepath.Join(dir, prefix+rand.Text()+".tmp")
	_, release = lockTemporary(temporary) // where there are no locks, nothing counts as abandoned
	return temporary, release
}

// lockTemporary locks a second file, since on Windows a locked one cannot be written or renamed.
func lockTemporary(temporary string) (locked bool, release func()) {
	lock := flock.New(temporary+".lock", flock.SetPermissions(0o666))
	locked, _ = lock.TryLock()
	return locked, func() { _, _, _ = os.Remove(temporary), lock.Close(), os.Remove(lock.Path()) }
}
