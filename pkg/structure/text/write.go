package text

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
)

// WriteFile runs a writer on the named file, which is compressed if its name
// ends in ".gz". It is atomic in the way that [ReplaceFile] is:
//
//	err := text.WriteFile("parser.model", parser.Save)
func WriteFile(path string, write func(io.Writer) error) error {
	if !strings.EqualFold(filepath.Ext(path), ".gz") {
		return ReplaceFile(path, write)
	}
	return ReplaceFile(path, func(w io.Writer) error {
		compressor := gzip.NewWriter(w)
		if err := write(compressor); err != nil {
			return err
		}
		return compressor.Close()
	})
}

// WriteBytes is [WriteFile] for content that is already in memory.
func WriteBytes(path string, content []byte) error {
	return WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// ReplaceFile stores exactly the bytes that write produces, through a buffer.
// They go to a temporary file that takes the name only once it is complete and
// on disk, so an existing file survives any failure. One that a killed process
// left is deleted by the next call for the path. Missing folders are made, a
// symbolic link is followed, and an existing file's permissions are kept. An
// error from write is returned as it is.
func ReplaceFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	existing, err := os.Stat(path)
	if err == nil && !existing.Mode().IsRegular() {
		return writeDevice(path, write)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return cannotWrite(path, err)
	}
	temporary, release := claimTemporary(path)
	defer release()
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer file.Close()
	if existing != nil {
		_ = file.Chmod(existing.Mode().Perm()) // some file systems have no permissions
	}
	if err := writeBuffered(file, path, write); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return cannotWrite(path, err)
	}
	return cannotWrite(path, os.Rename(temporary, path))
}

// writeDevice serves pipes and names such as /dev/null, which a rename would
// destroy.
func writeDevice(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	return errors.Join(writeBuffered(file, path, write), cannotWrite(path, file.Close()))
}

func writeBuffered(file *os.File, path string, write func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(namedWriter{file, path}, 64<<10)
	if err := write(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

// namedWriter reports a file's failures under another path.
type namedWriter struct {
	file *os.File
	path string
}

func (w namedWriter) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	return n, cannotWrite(w.path, err)
}

// cannotWrite names the file that the user asked for, not the temporary one.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
