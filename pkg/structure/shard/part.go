package shard

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/klauspost/compress/s2"
)

// A part is the magic string and then an S2 stream, whose blocks have checksums,
// of gob values: the header, and frames up to the one that says it is the last.
const (
	magic      = "parasem shard 1\n"
	blockBytes = 64 << 10
)

// ErrDamaged is the cause for which a part is refused that is not as it was written.
var ErrDamaged = errors.New("the part is cut short or damaged; run its shard again")

// Header says what a part belongs to.
type Header struct {
	Shard Shard
	Kind  string // of its records, which tells how to merge them
	Job   string // the same in all parts of a job, such as a checksum of its settings
}

type frame struct {
	Record []byte
	Last   bool // then Record is the checksum of the input
}

// Writer writes a part.
type Writer struct {
	stream  *s2.Writer
	encoder *gob.Encoder
}

// NewWriter starts a part.
func NewWriter(w io.Writer, header Header) (*Writer, error) {
	if err := header.Shard.check(); err != nil {
		return nil, err
	}
	if _, err := io.WriteString(w, magic); err != nil {
		return nil, err
	}
	stream := s2.NewWriter(w, s2.WriterBlockSize(blockBytes), s2.WriterConcurrency(1))
	writer := &Writer{stream, gob.NewEncoder(stream)}
	return writer, writer.encoder.Encode(header)
}

// Add appends a record.
func (w *Writer) Add(record []byte) error { return w.encoder.Encode(frame{Record: record}) }

// Finish completes the part. Input is a checksum of the whole job's input, which
// a shard that streams it knows only now.
func (w *Writer) Finish(input string) error {
	if err := w.encoder.Encode(frame{[]byte(input), true}); err != nil {
		return err
	}
	return w.stream.Close()
}

// File is a part to read, with the name by which errors call it.
type File struct {
	Name string
	io.Reader
}

type part struct {
	name    string
	header  Header
	decoder *gob.Decoder
	ended   bool
	input   string // once it has ended
}

func openPart(file File) (*part, error) {
	start := make([]byte, len(magic))
	n, err := io.ReadFull(file, start)
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	case !strings.HasPrefix(magic, string(start[:n])):
		return nil, fmt.Errorf("%s is not a part that a shard wrote", file.Name)
	}
	p := &part{name: file.Name, decoder: gob.NewDecoder(s2.NewReader(file, s2.ReaderMaxBlockSize(blockBytes)))}
	if p.decoder.Decode(&p.header) != nil || p.header.Shard.check() != nil {
		return nil, fmt.Errorf("%s: %w", p.name, ErrDamaged)
	}
	return p, nil
}

func (p *part) next() (record []byte, more bool, err error) {
	var f frame
	if p.ended {
		return nil, false, nil
	}
	if p.decoder.Decode(&f) != nil {
		return nil, false, fmt.Errorf("%s, shard %v: %w", p.name, p.header.Shard, ErrDamaged)
	}
	if f.Last {
		p.ended, p.input = true, string(f.Record)
	}
	return f.Record, !f.Last, nil
}

// Parts is all the parts of one job. Their records can be read once.
type Parts struct {
	Kind  string
	parts []*part // by shard
}

// MissingError lists the shards that have no part.
type MissingError struct {
	Indices []int
	Count   int
}

// Error gives the shards as Slurm's --array takes them: 2,5-7.
func (e *MissingError) Error() string {
	var runs []string
	for start, end := 0, 1; start < len(e.Indices); start, end = end, end+1 {
		for end < len(e.Indices) && e.Indices[end] == e.Indices[end-1]+1 {
			end++
		}
		run := strconv.Itoa(e.Indices[start])
		if end-start > 1 {
			run += "-" + strconv.Itoa(e.Indices[end-1])
		}
		runs = append(runs, run)
	}
	if len(e.Indices) == 1 {
		return fmt.Sprintf("shard %s of %d is missing; run it again", runs[0], e.Count)
	}
	return fmt.Sprintf("shards %s of %d are missing; run them again", strings.Join(runs, ","), e.Count)
}

// Open checks that the files are the parts of one job, each once.
func Open(files []File) (*Parts, error) {
	if len(files) == 0 {
		return nil, errors.New("there are no parts to merge")
	}
	var first *part
	var parts []*part
	for _, file := range files {
		p, err := openPart(file)
		if err != nil {
			return nil, err
		}
		if first == nil {
			first, parts = p, make([]*part, p.header.Shard.Count)
		}
		switch s := p.header.Shard; {
		case s.Count != len(parts):
			return nil, fmt.Errorf("%s is one of %d shards, but %s is one of %d", first.name, len(parts), p.name, s.Count)
		case p.header.Kind != first.header.Kind || p.header.Job != first.header.Job:
			return nil, fmt.Errorf("%s and %s are from different jobs: their commands, settings, models or builds of parasem differ", first.name, p.name)
		case parts[s.Index-1] != nil:
			return nil, fmt.Errorf("%s and %s are both shard %v", parts[s.Index-1].name, p.name, s)
		}
		parts[p.header.Shard.Index-1] = p
	}
	missing := &MissingError{Count: len(parts)}
	for i, p := range parts {
		if p == nil {
			missing.Indices = append(missing.Indices, i+1)
		}
	}
	if len(missing.Indices) > 0 {
		return nil, missing
	}
	return &Parts{first.header.Kind, parts}, nil
}

// Interleaved yields a record of each part in turn, which undoes [Shard.Has].
// An error is the last item. Parts that had different inputs give one at the end.
func (p *Parts) Interleaved() iter.Seq2[[]byte, error] {
	return p.records(func(at int) int { return (at + 1) % len(p.parts) })
}

// Concatenated is like [Parts.Interleaved], but yields all records of one part
// before those of the next, which undoes [Shard.Range].
func (p *Parts) Concatenated() iter.Seq2[[]byte, error] {
	return p.records(func(at int) int { return at })
}

func (p *Parts) records(after func(at int) int) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for at, idle := 0, 0; idle < len(p.parts); {
			record, more, err := p.parts[at].next()
			switch {
			case err != nil:
				yield(nil, err)
				return
			case !more:
				at, idle = (at+1)%len(p.parts), idle+1
			case !yield(record, nil):
				return
			default:
				at, idle = after(at), 0
			}
		}
		for _, other := range p.parts {
			if first := p.parts[0]; other.input != first.input {
				yield(nil, fmt.Errorf("%s and %s were made from different inputs", first.name, other.name))
				return
			}
		}
	}
}
