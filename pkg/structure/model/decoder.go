package model

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
)

// Decoder takes values out of one section, in the order in which the [Encoder]
// appended them. After a fault it gives zero values, and [Reader.Err] reports
// the fault. No length in the file makes it allocate more than the section's
// bytes could fill.
type Decoder struct {
	data    []byte
	section string
	err     *error // the file's
}

// Failf records that the section is damaged, unless a fault is known already.
// Loaders call it for values that do not fit together.
func (d *Decoder) Failf(format string, args ...any) {
	d.data = nil
	if *d.err == nil {
		*d.err = fmt.Errorf("%w: section %q: %w", ErrDamaged, d.section, fmt.Errorf(format, args...))
	}
}

// Err returns the first fault in any section of the file.
func (d *Decoder) Err() error { return *d.err }

// Uint64 takes an unsigned integer.
func (d *Decoder) Uint64() uint64 {
	v, size := binary.Uvarint(d.data)
	if size <= 0 {
		d.Failf("it ends early")
		return 0
	}
	d.data = d.data[size:]
	return v
}

// Int takes an integer.
func (d *Decoder) Int() int {
	zigzag := d.Uint64()
	return int(zigzag>>1) ^ -int(zigzag&1)
}

// Index takes an integer that must be at least 0 and below n.
func (d *Decoder) Index(n int) int {
	v := d.Int()
	if v < 0 || v >= n {
		d.Failf("index %d is outside a table of %d", v, n)
		return 0
	}
	return v
}

// Len takes a number of items, which is safe to allocate and to loop over.
func (d *Decoder) Len() int { return d.count(1) }

// count takes a number of items of the given width that the section can hold.
func (d *Decoder) count(width int) int {
	n := d.Uint64()
	if n > uint64(len(d.data)/width) {
		d.Failf("it is too short for %d items", n)
		return 0
	}
	return int(n)
}

func (d *Decoder) take(n int) []byte {
	taken := d.data[:n:n]
	d.data = d.data[n:]
	return taken
}

// fixed takes n bytes, which are zero if the section is too short.
func (d *Decoder) fixed(n int) []byte {
	if len(d.data) < n {
		d.Failf("it ends early")
		return make([]byte, n)
	}
	return d.take(n)
}

// Bool takes a truth value.
func (d *Decoder) Bool() bool { return d.Uint64() != 0 }

// Float32 takes a number.
func (d *Decoder) Float32() float32 {
	return math.Float32frombits(binary.LittleEndian.Uint32(d.fixed(4)))
}

// Float64 takes a number.
func (d *Decoder) Float64() float64 {
	return math.Float64frombits(binary.LittleEndian.Uint64(d.fixed(8)))
}

// String takes a string.
func (d *Decoder) String() string { return string(d.Bytes()) }

// Bytes takes a slice of bytes, which shares the memory of the whole file.
func (d *Decoder) Bytes() []byte { return d.take(d.Len()) }

// Strings takes a slice of strings, which share one allocation.
func (d *Decoder) Strings() []string {
	ends := make([]int, d.Len())
	total := 0
	for i := range ends {
		total += d.Len()
		if total > len(d.data) {
			d.Failf("it is too short for its strings")
			return nil
		}
		ends[i] = total
	}
	joined, start := string(d.take(total)), 0
	v := make([]string, len(ends))
	for i, end := range ends {
		v[i], start = joined[start:end], end
	}
	return v
}

// Ints takes a slice of integers.
func (d *Decoder) Ints() []int { return takeVarints[int](d) }

// Int32s takes a slice of integers.
func (d *Decoder) Int32s() []int32 { return takeVarints[int32](d) }

// Indices takes what [Encoder.Int32s] appended, where each integer must be at
// least 0 and below n.
func (d *Decoder) Indices(n int) []int32 {
	v := make([]int32, d.Len())
	for i := range v {
		v[i] = int32(d.Index(n))
	}
	return v
}

func takeVarints[T int | int32](d *Decoder) []T {
	v := make([]T, d.Len())
	for i := range v {
		v[i] = T(d.Int())
	}
	return v
}

// Int8s takes a slice of integers.
func (d *Decoder) Int8s() []int8 { return takePlanes[int8](d, 1) }

// Uint16s takes a slice of unsigned integers.
func (d *Decoder) Uint16s() []uint16 { return takePlanes[uint16](d, 2) }

// Uint64s takes a slice of unsigned integers.
func (d *Decoder) Uint64s() []uint64 { return takePlanes[uint64](d, 8) }

// Float32s takes a slice of numbers.
func (d *Decoder) Float32s() []float32 {
	v := make([]float32, d.count(4))
	b0, b1, b2, b3 := d.take(len(v)), d.take(len(v)), d.take(len(v)), d.take(len(v))
	for i := range v {
		v[i] = math.Float32frombits(uint32(b0[i]) | uint32(b1[i])<<8 | uint32(b2[i])<<16 | uint32(b3[i])<<24)
	}
	return v
}

// Float64s takes a slice of numbers.
func (d *Decoder) Float64s() []float64 {
	bits := d.Uint64s()
	v := make([]float64, len(bits))
	for i, b := range bits {
		v[i] = math.Float64frombits(b)
	}
	return v
}

// takePlanes undoes appendPlanes.
func takePlanes[T int8 | uint16 | uint64](d *Decoder, width int) []T {
	v := make([]T, d.count(width))
	for plane := range width {
		for i, b := range d.take(len(v)) {
			v[i] |= T(b) << (8 * plane)
		}
	}
	return v
}

// JSON stores what [Encoder.JSON] appended in the value that v points to.
func (d *Decoder) JSON(v any) {
	if err := json.Unmarshal(d.Bytes(), v); err != nil {
		d.Failf("%w", err)
	}
}

// Nested runs load on what [Encoder.Nested] appended.
func Nested[T any](d *Decoder, load func(io.Reader) (T, error)) T {
	value, err := load(bytes.NewReader(d.Bytes()))
	if err != nil {
		d.data = nil
		if *d.err == nil {
			*d.err = fmt.Errorf("section %q: %w", d.section, err)
		}
	}
	return value
}
