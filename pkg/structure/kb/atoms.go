package kb

import (
	"math/bits"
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

func (k keyIndex) rows(p *pages, key string) []value {
	return k.rowsOfHash(p, xxhash.Sum64String(key))
}

// rowsOfHash starts where evenly spread hashes would put this one, and so reads few cache lines.
func (k keyIndex) rowsOfHash(p *pages, hash uint64) []value {
	n, sought := len(k)/2, value(hash)
	guess, _ := bits.Mul64(hash, uint64(n))
	low, high := int(guess), int(guess)
	for span := 16; low > 0 && at(p, k, 2*low-2) >= sought; span *= 4 {
		low, high = max(0, low-span), low
	}
	for span := 16; high < n && at(p, k, 2*high) < sought; span *= 4 {
		low, high = high, min(n, high+span)
	}
	rest := k[2*(low+lowerBound(p, k[2*low:], 2, high-low, sought)):]
	if len(rest) == 0 || at(p, rest, 0) != sought {
		return nil
	}
	return checked(p, rest[:2*runLength(p, rest, 2, len(rest)/2, sought)])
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
