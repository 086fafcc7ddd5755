package text

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestWriteThenRead(t *testing.T) {
	for _, name := range []string{"plain.txt", "new folder/packed.GZ"} {
		path := filepath.Join(t.TempDir(), name)
		if err := WriteBytes(path, []byte("λ\n")); err != nil {
			t.Fatal(err)
		}
		if got, err := ReadFile(path, io.ReadAll); err != nil || string(got) != "λ\n" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestFailedWriteLosesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "model")
	if err := WriteBytes(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, io.ErrClosedPipe)
	})
	content, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, io.ErrClosedPipe) || string(content) != "old" || len(files) != 1 {
		t.Errorf("got %v, %d bytes and the files %v", err, len(content), files)
	}
}

func TestWriterOfTheSameFileAtOnceIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "model")
	err := WriteFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "slow")
		return errors.Join(err, WriteBytes(path, []byte("quick")))
	})
	content, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); err != nil || string(content) != "slow" || len(files) != 1 {
		t.Errorf("got %v, %q and the files %v", err, content, files)
	}
}

func TestFullDiskNamesTheFile(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs /dev/full")
	}
	for _, size := range []int{1, 1 << 20} {
		if err := WriteBytes("/dev/full", make([]byte, size)); err == nil || err.Error() != "cannot write /dev/full: no space left on device" {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no permission bits")
	}
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link), WriteBytes(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(target); err != nil || info.Size() != 3 || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestErrorsNameTheFile(t *testing.T) {
	dir := t.TempDir()
	for name, want := range map[string]string{"a.txt": "a.txt:7: bad", "a.gz": "a.gz: gzip: invalid header"} {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte("not compressed at all"), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := ReadFile(path, func(io.Reader) (int, error) { return 0, Line{Number: 7}.Errorf("bad") })
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := WriteBytes(dir, nil); err == nil || !strings.HasPrefix(err.Error(), "cannot write ") {
		t.Errorf("writing over a folder gives %v", err)
	}
}
