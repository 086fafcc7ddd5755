package kb

import (
	"errors"
	"hash/crc32"
	"io"
	"sync/atomic"
	"unsafe"
)

// ErrDamagedIndex means that a part of an index file is not as it was written.
var ErrDamagedIndex = errors.New("the index is cut short or damaged; make it again")

// pageBytes is the size of a page of memory, so checking a value loads nothing more from the disk.
const pageBytes = 4096

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// pages checks each page of a mapped index against its checksum, when it is first
// read. Every read goes through [checked] or [at], which panic with a damage that
// [pages.catch] makes an error of. A base that is not mapped has nil pages.
type pages struct {
	data   []byte
	sums   []uint32
	seed   uint32          // the header's checksum, so that the pages of another index fail
	sound  []atomic.Uint64 // a bit for each page
	fault  error           // ErrDamagedIndex, in its file
	failed atomic.Bool
}

type damage struct{}

// checked returns a part of the index once its pages are known to be sound.
func checked[T plain](p *pages, part []T) []T {
	if p != nil && len(part) > 0 {
		p.check(unsafe.Pointer(&part[0]), uintptr(len(part))*unsafe.Sizeof(part[0]))
	}
	return part
}

// at is [checked] for one element.
func at[T plain](p *pages, part []T, i int) T {
	if p != nil {
		p.check(unsafe.Pointer(&part[i]), 1)
	}
	return part[i]
}

func (p *pages) check(start unsafe.Pointer, size uintptr) {
	offset := uintptr(start) - uintptr(unsafe.Pointer(&p.data[0]))
	for page := offset / pageBytes; page*pageBytes < offset+size; page++ {
		if sound, bit := &p.sound[page/64], uint64(1)<<(page%64); sound.Load()&bit == 0 {
			rest := p.data[page*pageBytes:]
			if crc32.Update(p.seed, castagnoli, rest[:min(len(rest), pageBytes)]) != p.sums[page] {
				p.failed.Store(true)
				panic(damage{})
			}
			sound.Or(bit)
		}
	}
}

// catch is deferred by each entry point that reads the index. Once any damage has
// been found, they all fail.
func (p *pages) catch(err *error) {
	if p == nil || !p.failed.Load() {
		return
	}
	if cause := recover(); cause != nil && cause != (damage{}) {
		panic(cause)
	}
	*err = p.fault
}

// Verify checks all of the index that the base was opened from, if any, and
// returns [ErrDamagedIndex] or nil. Other methods check only what they read.
func (b *Base) Verify() error { return b.pages.verify() }

func (p *pages) verify() (err error) {
	if p != nil {
		defer p.catch(&err)
		checked(p, p.data)
	}
	return nil
}

// pageWriter finds the checksums of the pages that pass through it.
type pageWriter struct {
	out     io.Writer
	seed    uint32
	sums    []uint32
	written int
}

func (w *pageWriter) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		if w.written%pageBytes == 0 {
			w.sums = append(w.sums, w.seed)
		}
		sum, n := &w.sums[len(w.sums)-1], min(len(rest), pageBytes-w.written%pageBytes)
		*sum, w.written, rest = crc32.Update(*sum, castagnoli, rest[:n]), w.written+n, rest[n:]
	}
	return w.out.Write(data)
}
