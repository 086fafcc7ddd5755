// Package cache keeps trained things on disk, so that nothing is trained twice.
//
// A notebook's cell is a new process, and so is a command that resumes after an
// interruption. Both wrap their training in [Train], and other slow work in [Value]:
//
//	parser, err := cache.Train(ctx, lpcfg.Train, lpcfg.Load, trees, options)
//
// Nobody writes a key. It is a SHA-256 of the arguments' content and of the
// source code that the functions can reach, so the command and the cells share
// entries, and an edit costs only the entries that it could change. [Key] gives
// the rules. A function whose source is not parasem's, such as one declared in
// a cell, makes the call bypass the cache, unless [WithKey] vouches for it.
package cache

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/parasem/parasem/pkg/structure/text"
)

// Saver is a trained model.
type Saver interface{ Save(w io.Writer) error }

// Train returns what train makes of the data and options, from the cache if it is there.
func Train[Data, Options any, Model Saver](ctx context.Context, train func(context.Context, Data, Options) (Model, error),
	load func(io.Reader) (Model, error), data Data, options Options) (Model, error) {
	model, _, err := TrainTimed(ctx, train, load, data, options)
	return model, err
}

// TrainTimed is [Train], and also says how long the training took when it ran.
func TrainTimed[Data, Options any, Model Saver](ctx context.Context, train func(context.Context, Data, Options) (Model, error),
	load func(io.Reader) (Model, error), data Data, options Options) (Model, time.Duration, error) {
	return Recipe[Model]{
		Key:  []any{train, load, data, options},
		Make: func() (Model, error) { return train(ctx, data, options) },
		Save: func(model Model, w io.Writer) error { return model.Save(w) },
		Load: load,
	}.Get(ctx)
}

// Value returns what compute makes of the argument, from the cache if it is
// there. The value is stored by encoding/gob, which keeps exported fields only.
func Value[Argument, T any](ctx context.Context, compute func(context.Context, Argument) (T, error), argument Argument) (T, error) {
	value, _, err := Recipe[T]{
		Key:  []any{compute, argument},
		Make: func() (T, error) { return compute(ctx, argument) },
		Save: func(value T, w io.Writer) error { return gob.NewEncoder(w).Encode(&value) },
		Load: func(r io.Reader) (value T, err error) {
			err = gob.NewDecoder(r).Decode(&value)
			return value, err
		},
	}.Get(ctx)
	return value, err
}

// Recipe is the general form of [Train] and [Value].
type Recipe[T any] struct {
	Key   []any // all that Make depends on, for [Key]
	Make  func() (T, error)
	Save  func(T, io.Writer) error
	Load  func(io.Reader) (T, error) // an entry that it refuses is made again
	Stale func(T) bool               // so is one that this picks out; it may be nil
}

// Get returns the thing, and how long Make took when it ran. The thing has
// always been through Save and Load, so the first call gives just what later
// ones will. Callers that want the same entry at once wait for one to make it.
// A cache that cannot be written is no error, since the work is not lost.
func (r Recipe[T]) Get(ctx context.Context) (T, time.Duration, error) {
	var none T
	path, err := entryPath(ctx, r.Key)
	if err != nil {
		return none, 0, err
	}
	if path != "" {
		if value, took, ok := r.read(path); ok {
			return value, took, nil
		}
		defer Lock(ctx, path)()
		if value, took, ok := r.read(path); ok {
			return value, took, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return none, 0, err
	}
	start := time.Now()
	value, err := r.Make()
	took := time.Since(start)
	if err == nil {
		err = ctx.Err() // work that was cut short may look finished
	}
	if err != nil {
		return none, 0, err
	}
	var saved bytes.Buffer
	if err := r.Save(value, &saved); err != nil {
		return none, 0, fmt.Errorf("saving a %T: %w", value, err)
	}
	if value, err = r.Load(bytes.NewReader(saved.Bytes())); err != nil {
		return none, 0, fmt.Errorf("loading a %T that was just saved: %w", value, err)
	}
	if path != "" {
		trim(filepath.Dir(path))
		entry := binary.LittleEndian.AppendUint64(saved.Bytes(), uint64(took))
		_ = text.WriteBytes(path, binary.LittleEndian.AppendUint32(entry, crc32.ChecksumIEEE(entry)))
	}
	return value, took, nil
}

// read takes an entry apart: the saved thing, 8 bytes of duration, and a CRC of both.
func (r Recipe[T]) read(path string) (value T, took time.Duration, ok bool) {
	entry, err := os.ReadFile(path)
	end := len(entry) - 12
	if err != nil || end < 0 || crc32.ChecksumIEEE(entry[:end+8]) != binary.LittleEndian.Uint32(entry[end+8:]) {
		return value, 0, false
	}
	markUsed(path)
	value, err = r.Load(bytes.NewReader(entry[:end]))
	return value, time.Duration(binary.LittleEndian.Uint64(entry[end:])), err == nil && (r.Stale == nil || !r.Stale(value))
}

// entryPath returns "" for work that has to go without the cache.
func entryPath(ctx context.Context, parts []any) (string, error) {
	key, err := Key(ctx, parts...)
	if errors.Is(err, ErrKeyless) {
		return "", nil
	}
	if dir, missing := TrainedDir(); err == nil && missing == nil {
		return filepath.Join(dir, key), nil
	}
	return "", err
}
