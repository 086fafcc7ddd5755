package kb

import (
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// atoms numbers strings from 0. It holds no pointers, so the collector need not
// scan it and it can lie in a mapped file.
type atoms struct {
	text  []byte
	ends  []uint64 // in text, by number
	slots []uint32 // a hash table of numbers plus one
	pages *pages
}

func (a *atoms) len() int { return len(a.ends) }

func (a *atoms) bytes(id uint32) []byte {
	start := uint64(0)
	if id > 0 {
		start = at(a.pages, a.ends, int(id-1))
	}
	return checked(a.pages, a.text[start:at(a.pages, a.ends, int(id))])
}

// slot returns the slot that holds the name, or the free one where it belongs.
func (a *atoms) slot(name string) *uint32 {
	for hash := xxhash.Sum64String(name); ; hash++ {
		i := int(hash & uint64(len(a.slots)-1))
		if slot := at(a.pages, a.slots, i); slot == 0 || string(a.bytes(slot-1)) == name {
			return &a.slots[i]
		}
	}
}

func (a *atoms) find(name string) (id uint32, ok bool) {
	if a.len() > 0 {
		id = *a.slot(name)
	}
	return id - 1, id != 0
}

func (a *atoms) add(name string) uint32 {
	if 2*a.len() >= len(a.slots) {
		a.grow()
	}
	slot := a.slot(name)
	if *slot == 0 {
		a.text = append(a.text, name...)
		a.ends = append(a.ends, uint64(len(a.text)))
		*slot = uint32(a.len())
	}
	return *slot - 1
}

func (a *atoms) grow() {
	a.slots = make([]uint32, max(64, 2*len(a.slots)))
	mask := uint64(len(a.slots) - 1)
	for id := range uint32(a.len()) {
		hash := xxhash.Sum64(a.bytes(id))
		for a.slots[hash&mask] != 0 {
			hash++
		}
		a.slots[hash&mask] = id + 1
	}
}

// keyIndex maps strings, by their 64-bit hashes, to values. It is rows of a hash
// and a value, and must be sorted before it is searched.
type keyIndex []value

func (k *keyIndex) add(key string, v value) { *k = append(*k, value(xxhash.Sum64String(key)), v) }

func (k keyIndex) sorted() keyIndex { return sortPairs(k, 0) }

func (k keyIndex) rows(p *pages, hash uint64) []value {
	rest := k[2*lowerBound(p, k, 2, len(k)/2, value(hash)):]
	return checked(p, rest[:2*runLength(p, rest, 2, len(rest)/2, value(hash))])
}

// appendColumn appends one column of rows of two values.
func appendColumn(found, rows []value, column int) []value {
	for i := column; i < len(rows); i += 2 {
		found = append(found, rows[i])
	}
	return found
}

type plain interface {
	~byte | ~uint32 | ~uint64 | [2]value
}

// recast views the memory of a slice as one of another type.
func recast[To, From plain](from []From) []To {
	size := len(from) * int(unsafe.Sizeof(*new(From))) / int(unsafe.Sizeof(*new(To)))
	if size == 0 {
		return nil
	}
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(from))), size)
}
