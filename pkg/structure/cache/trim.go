package cache

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

const (
	// maxIdle outlasts a holiday. An edit to the code orphans entries, and only age tells which.
	maxIdle = 30 * 24 * time.Hour
	// trimEvery keeps a run that writes many entries from listing the folder for each.
	trimEvery = 24 * time.Hour
)

// TrainedDir returns the part of [Dir] that holds trained things and results.
// Deleting it, or any file in it, loses only time. An entry that is not used
// for 30 days is deleted when another is written.
func TrainedDir() (string, error) {
	dir, err := Dir()
	return filepath.Join(dir, "trained"), err
}

// Clear deletes every entry in [TrainedDir], and returns their size in bytes.
func Clear() (freed int64, err error) {
	dir, err := TrainedDir()
	if err != nil {
		return 0, err
	}
	return deleteEntries(dir, func(fs.FileInfo) bool { return true })
}

// markUsed keeps an entry from being trimmed.
func markUsed(path string) { _ = os.Chtimes(path, time.Time{}, time.Now()) }

// trim deletes idle entries. A failure costs only space.
func trim(dir string) {
	stamp := dir + ".trimmed"
	if info, err := os.Stat(stamp); err == nil && time.Since(info.ModTime()).Abs() < trimEvery {
		return
	}
	_ = os.WriteFile(stamp, []byte("Idle entries were last deleted when this was written.\n"), 0o666)
	_, _ = deleteEntries(dir, func(info fs.FileInfo) bool { return time.Since(info.ModTime()) > maxIdle })
}

// deleteEntries touches no other file, in case PARASEM_CACHE names a folder in other use.
func deleteEntries(dir string, chosen func(fs.FileInfo) bool) (freed int64, err error) {
	files, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	ours := regexp.MustCompile(`((^|-)[0-9a-f]{32}|^\.parasem-.*\.tmp)(\.lock)?$`)
	for _, file := range files {
		if info, gone := file.Info(); gone == nil && ours.MatchString(file.Name()) && chosen(info) {
			freed += info.Size()
			err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name())))
		}
	}
	return freed, err
}
