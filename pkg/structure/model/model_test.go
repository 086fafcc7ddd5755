package model_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/klauspost/compress/zstd"
	"pgregory.net/rapid"

	"github.com/parasem/parasem/pkg/structure/model"
)

const magic = "\x89parasem\r\n\x1a\n"

// everything has a value for each method of the encoder.
type everything struct {
	Int      int
	Uint64   uint64
	Bool     bool
	Float32  float32
	Float64  float64
	String   string
	Bytes    []byte
	Strings  []string
	Ints     []int
	Int32s   []int32
	Int8s    []int8
	Uint16s  []uint16
	Uint64s  []uint64
	Float32s []float32
	Float64s []float64
	JSON     map[int]bool
	Nested   []byte
}

func (v everything) encode(e *model.Encoder) {
	e.Int(v.Int)
	e.Uint64(v.Uint64)
	e.Bool(v.Bool)
	e.Float32(v.Float32)
	e.Float64(v.Float64)
	e.String(v.String)
	e.Bytes(v.Bytes)
	e.Strings(v.Strings)
	e.Ints(v.Ints)
	e.Int32s(v.Int32s)
	e.Int8s(v.Int8s)
	e.Uint16s(v.Uint16s)
	e.Uint64s(v.Uint64s)
	e.Float32s(v.Float32s)
	e.Float64s(v.Float64s)
	e.JSON(v.JSON)
	e.Nested(func(w io.Writer) error { _, err := w.Write(v.Nested); return err })
}

func decodeEverything(d *model.Decoder) everything {
	v := everything{
		d.Int(), d.Uint64(), d.Bool(), d.Float32(), d.Float64(), d.String(), d.Bytes(), d.Strings(), d.Ints(), d.Int32s(),
		d.Int8s(), d.Uint16s(), d.Uint64s(), d.Float32s(), d.Float64s(), nil, nil,
	}
	d.JSON(&v.JSON)
	v.Nested = model.Nested(d, io.ReadAll)
	return v
}

func save(t rapid.TB, version int, fill func(*model.Encoder)) []byte {
	w := model.NewWriter("toy", version)
	w.SetData(map[string]string{"corpus": "abc"})
	fill(w.Section("all"))
	var file bytes.Buffer
	if err := w.Save(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func read(file []byte) (*model.Reader, error) { return model.Read(bytes.NewReader(file), "toy", 1) }

// seal makes a file by hand, as docs/formats.md describes it.
func seal(container byte, header string, compressed []byte) []byte {
	file := slices.Concat([]byte(magic), []byte{container, byte(len(header))}, []byte(header), compressed)
	sum := sha256.Sum256(file)
	return append(file, sum[:]...)
}

func sealSection(tb testing.TB, section []byte) []byte {
	compressor, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		tb.Fatal(err)
	}
	body := append(binary.AppendUvarint([]byte("\x03all"), uint64(len(section))), section...)
	return seal(1, `{"kind":"toy","version":1}`, compressor.EncodeAll(body, nil))
}

func TestEveryValueComesBack(t *testing.T) {
	values := rapid.Make[everything]()
	special := everything{Int: math.MinInt, Float64: math.Inf(-1), Float32s: []float32{float32(math.NaN())}, Bytes: make([]byte, 8<<20)}
	for seed := range 30 {
		want := special
		if seed > 0 {
			want = values.Example(seed)
		}
		file := save(t, 1, want.encode)
		r, err := read(file)
		if err != nil {
			t.Fatal(err)
		}
		got := decodeEverything(r.Section("all"))
		if !cmp.Equal(want, got, cmpopts.EquateEmpty(), cmpopts.EquateNaNs(), cmpopts.IgnoreFields(want, "Bytes")) ||
			!bytes.Equal(want.Bytes, got.Bytes) || r.Err() != nil || r.Data["corpus"] != "abc" {
			t.Fatalf("seed %d: the values differ, or %v", seed, r.Err())
		}
		if !bytes.Equal(file, save(t, 1, want.encode)) {
			t.Fatalf("seed %d: saving twice gives two files", seed)
		}
	}
}

func TestEveryCutAndEveryChangedByteIsRefused(t *testing.T) {
	file := save(t, 1, everything{String: "dogs bark"}.encode)
	for i := range file {
		if _, err := read(file[:i]); !errors.Is(err, model.ErrDamaged) && i > 0 {
			t.Errorf("cut to %d bytes: got %v", i, err)
		}
		changed := slices.Clone(file)
		changed[i] ^= 1
		want := model.ErrDamaged
		if i < len(magic) {
			want = model.ErrForeign
		}
		if _, err := read(changed); !errors.Is(err, want) {
			t.Errorf("byte %d changed: got %v", i, err)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	file := save(t, 1, everything{}.encode)
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":           {nil, model.ErrForeign},
		"text":            {[]byte("(S (NP dogs) (VP bark))"), model.ErrForeign},
		"text transfer":   {bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n")), model.ErrForeign},
		"appended to":     {append(slices.Clone(file), '\n'), model.ErrDamaged},
		"other kind":      {seal(1, `{"kind":"lpcfg","version":1}`, nil), model.ErrWrongKind},
		"newer sections":  {save(t, 2, everything{}.encode), model.ErrNewer},
		"newer container": {seal(2, "anything", nil), model.ErrNewer},
		"bad header":      {seal(1, "{", nil), model.ErrDamaged},
	} {
		if _, err := read(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSmallFileThatInflatesTakesLittleMemory(t *testing.T) {
	// Each block of four bytes unpacks to 128 KiB of zeros, and all of them to over 8 GiB.
	blocks := append(bytes.Repeat([]byte{2, 0, 0x10, 0}, 1<<16), 3, 0, 0x10, 0)
	declaring := func(size uint64) []byte {
		return binary.LittleEndian.AppendUint64([]byte("\x28\xb5\x2f\xfd\xc0\x50"), size)
	}
	for _, c := range []struct {
		header []byte
		want   string
	}{
		{declaring(model.MaxBytes + 128<<10), "more than 8 GiB"}, {declaring(model.MaxBytes), "more than 256 times"},
		{declaring(1 << 20), "damaged"}, {[]byte("\x28\xb5\x2f\xfd\x00\x50"), "damaged"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(seal(1, `{"kind":"toy","version":1}`, slices.Concat(c.header, blocks)))
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; !strings.Contains(fmt.Sprint(err), c.want) || taken > 16<<20 {
			t.Errorf("%x: got %v after taking %d bytes", c.header, err, taken)
		}
	}
}

func TestDecoderFaultsAreStickyAndNameTheSection(t *testing.T) {
	for want, decode := range map[string]func(*model.Reader){
		`"other": it is missing`:            func(r *model.Reader) { r.Section("other").Strings() },
		`"all": index 7 is outside a table`: func(r *model.Reader) { r.Section("all").Index(7) },
		`"all": it is too short for 14`:     func(r *model.Reader) { r.Section("all").Float64s() },
		`"all": it ends early`:              func(r *model.Reader) { r.Section("all").Float32() },
	} {
		r, err := read(sealSection(t, binary.AppendVarint(nil, 7)))
		if err != nil {
			t.Fatal(err)
		}
		decode(r)
		decodeEverything(r.Section("all"))
		if !errors.Is(r.Err(), model.ErrDamaged) || !strings.Contains(r.Err().Error(), want) {
			t.Errorf("got %v, want %s", r.Err(), want)
		}
	}
}

func TestFailedSaveWritesNothing(t *testing.T) {
	w := model.NewWriter("toy", 1)
	w.Section("all").JSON(math.NaN())
	var file bytes.Buffer
	if err := w.Save(&file); err == nil || file.Len() > 0 {
		t.Errorf("wrote %d bytes, %v", file.Len(), err)
	}
}

// FuzzRead seals its input, since no other gets past the checksum.
func FuzzRead(f *testing.F) {
	f.Add([]byte{1, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 'a', 0, 2, 1, 1, 'b', 'c'})
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, file := range [][]byte{input, seal(1, `{"kind":"toy"}`, input), sealSection(t, input)} {
			if r, err := read(file); err == nil {
				decodeEverything(r.Section("all"))
				if err := r.Err(); err != nil && !errors.Is(err, model.ErrDamaged) {
					t.Fatal(err)
				}
			}
		}
	})
}
