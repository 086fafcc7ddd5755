package model

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/parasem/parasem/internal/num"
)

// Encoder appends values to one section. Nothing marks their types, so the
// [Decoder] must ask for the same ones in the same order.
type Encoder struct {
	data []byte
	err  *error // the file's
}

// Int appends an integer.
func (e *Encoder) Int(v int) { e.data = binary.AppendVarint(e.data, int64(v)) }

// Uint64 appends an unsigned integer.
func (e *Encoder) Uint64(v uint64) { e.data = binary.AppendUvarint(e.data, v) }

// Len appends the number of items that follow, for [Decoder.Len]. Each item
// must take at least one byte.
func (e *Encoder) Len(n int) { e.Uint64(uint64(n)) }

// Bool appends a truth value.
func (e *Encoder) Bool(v bool) { e.Uint64(num.One[uint64](v)) }

// Float32 appends a number exactly.
func (e *Encoder) Float32(v float32) {
	e.data = binary.LittleEndian.AppendUint32(e.data, math.Float32bits(v))
}

// Float64 appends a number exactly.
func (e *Encoder) Float64(v float64) {
	e.data = binary.LittleEndian.AppendUint64(e.data, math.Float64bits(v))
}

// String appends a string.
func (e *Encoder) String(v string) {
	e.Len(len(v))
	e.data = append(e.data, v...)
}

// Bytes appends a slice of bytes.
func (e *Encoder) Bytes(v []byte) {
	e.Len(len(v))
	e.data = append(e.data, v...)
}

// Strings appends a slice of strings.
func (e *Encoder) Strings(v []string) {
	e.Len(len(v))
	for _, s := range v {
		e.Len(len(s))
	}
	for _, s := range v {
		e.data = append(e.data, s...)
	}
}

// Ints appends a slice of integers; small ones take one byte each.
func (e *Encoder) Ints(v []int) { appendVarints(e, v) }

// Int32s appends a slice of integers; small ones take one byte each.
func (e *Encoder) Int32s(v []int32) { appendVarints(e, v) }

func appendVarints[T int | int32](e *Encoder, v []T) {
	e.Len(len(v))
	for _, x := range v {
		e.Int(int(x))
	}
}

// Int8s appends a slice of integers, such as quantized weights.
func (e *Encoder) Int8s(v []int8) { appendPlanes(e, v, 1, func(x int8) uint64 { return uint64(x) }) }

// Uint16s appends a slice of unsigned integers.
func (e *Encoder) Uint16s(v []uint16) {
	appendPlanes(e, v, 2, func(x uint16) uint64 { return uint64(x) })
}

// Uint64s appends a slice of unsigned integers.
func (e *Encoder) Uint64s(v []uint64) { appendPlanes(e, v, 8, func(x uint64) uint64 { return x }) }

// Float32s appends a slice of numbers exactly.
func (e *Encoder) Float32s(v []float32) {
	appendPlanes(e, v, 4, func(x float32) uint64 { return uint64(math.Float32bits(x)) })
}

// Float64s appends a slice of numbers exactly.
func (e *Encoder) Float64s(v []float64) { appendPlanes(e, v, 8, math.Float64bits) }

// appendPlanes stores the lowest byte of every value, then the next byte of
// every value, and so on. Exponents and high bytes then stand together, and
// compress far better.
func appendPlanes[T any](e *Encoder, v []T, width int, bits func(T) uint64) {
	e.Len(len(v))
	start := len(e.data)
	e.data = slices.Grow(e.data, width*len(v))[:start+width*len(v)]
	for i, x := range v {
		b := bits(x)
		for plane := range width {
			e.data[start+plane*len(v)+i] = byte(b >> (8 * plane))
		}
	}
}

// JSON appends a small value of any type that encoding/json handles.
func (e *Encoder) JSON(v any) {
	encoded, err := json.Marshal(v)
	*e.err = errors.Join(*e.err, err)
	e.Bytes(encoded)
}

// Nested appends what save writes, such as another model, for [Nested].
func (e *Encoder) Nested(save func(io.Writer) error) {
	var buffer bytes.Buffer
	*e.err = errors.Join(*e.err, save(&buffer))
	e.Bytes(buffer.Bytes())
}
