// Package model is the one file format of every trained model in parasem.
//
// A file holds a magic string, a [Header] that says what the model is and how
// it was made, named sections compressed together with Zstandard, and a
// SHA-256 of all that. docs/formats.md gives the bytes. A model's Save method
// fills a [Writer], and its Load function takes the same values out of a
// [Reader] in the same order. Errors are sticky, so each checks only once.
package model

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

// magic ends in bytes that a transfer in text mode would change, as PNG's does.
const magic = "\x89parasem\r\n\x1a\n"

// containerVersion numbers the layout around the sections.
const containerVersion = 1

// MaxBytes is the largest model that is written or read, before compression.
const MaxBytes = 8 << 30

// Real models shrink less than tenfold. Past these, a small file must not decide
// how much memory is taken.
const maxRatio, smallBytes = 256, 64 << 20

// The causes for which a file is refused, to be tested with [errors.Is].
var (
	ErrForeign   = errors.New("not a parasem model file")
	ErrDamaged   = errors.New("the model file is cut short or damaged")
	ErrWrongKind = errors.New("wrong kind of model")
	ErrTooLarge  = errors.New("the model is too large")
	ErrNewer     = errors.New("the model was saved by a newer parasem")
)

// Header says what a model is and how it was made.
type Header struct {
	Kind     string            `json:"kind"`               // such as "lpcfg"
	Version  int               `json:"version"`            // of this kind's sections, from 1
	Settings json.RawMessage   `json:"settings,omitempty"` // the training options
	Data     map[string]string `json:"data,omitempty"`     // checksums of the training data, by name
}

// Checksum returns the SHA-256, in hexadecimal, of what write produces. It
// serves for [Header.Data]: print the training examples into it.
func Checksum(write func(io.Writer)) string {
	hash := sha256.New()
	write(hash)
	return hex.EncodeToString(hash.Sum(nil))
}

// Writer collects the parts of a model file.
type Writer struct {
	header   Header
	names    []string
	sections map[string]*Encoder
	err      error
}

// NewWriter starts a file for the given kind of model and version of its
// sections.
func NewWriter(kind string, version int) *Writer {
	return &Writer{header: Header{Kind: kind, Version: version}, sections: map[string]*Encoder{}}
}

// SetSettings records the training options as JSON. Tag the fields that do not
// shape the model, such as Threads and Progress, with `json:"-"`.
func (w *Writer) SetSettings(settings any) {
	encoded, err := json.Marshal(settings)
	w.header.Settings, w.err = encoded, errors.Join(w.err, err)
}

// SetData records the checksums of the training data, by name.
func (w *Writer) SetData(checksums map[string]string) { w.header.Data = checksums }

// Section returns the encoder of the named section, starting it if it is new.
func (w *Writer) Section(name string) *Encoder {
	if w.sections[name] == nil {
		w.sections[name] = &Encoder{err: &w.err}
		w.names = append(w.names, name)
	}
	return w.sections[name]
}

// Save writes the file. The same contents always give the same bytes. To write
// to disk atomically, use text.WriteFile.
func (w *Writer) Save(out io.Writer) error {
	header, err := json.Marshal(w.header)
	if err := errors.Join(w.err, err); err != nil {
		return fmt.Errorf("saving a %s model: %w", w.header.Kind, err)
	}
	var body Encoder
	for _, name := range w.names {
		body.String(name)
		body.Bytes(w.sections[name].data)
	}
	compressor, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false),
		zstd.WithEncoderLevel(zstd.SpeedBetterCompression))
	if err != nil {
		return err
	}
	file := Encoder{data: binary.AppendUvarint([]byte(magic), containerVersion)}
	file.Bytes(header)
	content := compressor.EncodeAll(body.data, file.data)
	if err := checkSize(uint64(len(body.data)), len(content)-len(file.data)); err != nil {
		return fmt.Errorf("saving a %s model: %w", w.header.Kind, err)
	}
	sum := sha256.Sum256(content)
	_, err = out.Write(append(content, sum[:]...))
	return err
}

// Reader gives out the parts of a model file whose checksum was right.
type Reader struct {
	Header
	sections map[string]*Decoder
	err      error
}

// Read reads a whole model file. It refuses one of another kind, or one whose
// version is above newest; [Header.Version] tells older ones apart.
func Read(r io.Reader, kind string, newest int) (*Reader, error) {
	header, compressed, err := readChecked(r)
	switch {
	case err != nil:
		return nil, err
	case header.Kind != kind:
		return nil, fmt.Errorf("%w: the file holds %q, and %q is needed here", ErrWrongKind, header.Kind, kind)
	case header.Version > newest:
		return nil, fmt.Errorf("%w (%s format %d; this one reads up to %d): upgrade parasem", ErrNewer, kind, header.Version, newest)
	}
	content, err := decompress(compressed)
	if err != nil {
		return nil, err
	}
	file := &Reader{Header: header, sections: map[string]*Decoder{}}
	for body := (Decoder{data: content, section: "index", err: &file.err}); len(body.data) > 0; {
		name := body.String()
		file.sections[name] = &Decoder{data: body.Bytes(), section: name, err: &file.err}
	}
	if file.err != nil {
		return nil, file.err
	}
	return file, nil
}

// ReadHeader reads the header of a model file of any kind.
func ReadHeader(r io.Reader) (Header, error) {
	header, _, err := readChecked(r)
	return header, err
}

func readChecked(r io.Reader) (header Header, compressed []byte, err error) {
	var buffer bytes.Buffer
	if _, err := buffer.ReadFrom(io.LimitReader(r, int64(len(magic)))); err != nil {
		return header, nil, err
	}
	if buffer.Len() == 0 {
		return header, nil, fmt.Errorf("%w: it is empty", ErrForeign)
	}
	if !bytes.HasPrefix([]byte(magic), buffer.Bytes()) {
		return header, nil, ErrForeign
	}
	if _, err := io.Copy(&buffer, r); err != nil {
		return header, nil, err
	}
	content, end := buffer.Bytes(), buffer.Len()-sha256.Size
	if end < len(magic) || sha256.Sum256(content[:end]) != [sha256.Size]byte(content[end:]) {
		return header, nil, fmt.Errorf("%w (its checksum is wrong): copy or train it again", ErrDamaged)
	}
	file := Decoder{data: content[len(magic):end], section: "header", err: &err}
	if version := file.Uint64(); version > containerVersion {
		return header, nil, fmt.Errorf("%w (container format %d): upgrade parasem", ErrNewer, version)
	}
	file.JSON(&header)
	return header, file.data, err
}

func checkSize(size uint64, compressed int) error {
	switch {
	case size > MaxBytes:
		return fmt.Errorf("%w: it unpacks to more than %d GiB", ErrTooLarge, MaxBytes>>30)
	case size > smallBytes+maxRatio*uint64(compressed):
		return fmt.Errorf("%w: it unpacks to %d MiB, which is more than %d times its size", ErrTooLarge, size>>20, maxRatio)
	}
	return nil
}

// decompress unpacks no more than the frame declares, which it must from 256 bytes up.
func decompress(compressed []byte) ([]byte, error) {
	var frame zstd.Header
	_ = frame.Decode(compressed) // decoding the whole finds any fault again
	if err := checkSize(frame.FrameContentSize, len(compressed)); err != nil {
		return nil, err
	}
	decompressor, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	defer decompressor.Close()
	content, err := decompressor.DecodeAll(compressed, make([]byte, 0, frame.FrameContentSize+256))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return content, nil
}

// Has reports whether the file has the named section.
func (r *Reader) Has(name string) bool { return r.sections[name] != nil }

// Section returns the decoder of the named section. If there is none, the
// decoder gives zero values and [Reader.Err] says so.
func (r *Reader) Section(name string) *Decoder {
	if r.Has(name) {
		return r.sections[name]
	}
	missing := &Decoder{section: name, err: &r.err}
	missing.Failf("it is missing")
	return missing
}

// DecodeSettings stores the recorded training options, if any, in the value
// that settings points to.
func (r *Reader) DecodeSettings(settings any) {
	if len(r.Settings) == 0 || r.err != nil {
		return
	}
	if err := json.Unmarshal(r.Settings, settings); err != nil {
		r.err = fmt.Errorf("%w: settings: %w", ErrDamaged, err)
	}
}

// Err returns the first fault that any of the file's decoders met.
func (r *Reader) Err() error { return r.err }
