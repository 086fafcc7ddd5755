package kb

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
	"sync/atomic"

	"github.com/edsrzf/mmap-go"

	"github.com/parasem/parasem/pkg/structure/text"
)

// An index file is indexMagic, the length and CRC-32 of a JSON indexHeader, that
// header, arrays as they lie in memory, each padded to eight bytes, and the
// checksums of the [pages] of all that.
const (
	indexMagic   = "\x00parasem index\x00\x00"
	indexVersion = 1
	headerStart  = len(indexMagic) + 8
)

type indexHeader struct {
	Version           int
	Checksum          string
	Facts             int
	NamelessMediators bool
	Tables            []tableHeader
	Superlatives      map[string]superlativeHeader
	Bytes             []int // of each array
}

type tableHeader struct {
	Name    string
	Derived bool
	Fanouts []float64 // by column
}

type superlativeHeader struct {
	Sign    float64
	Measure int // a position in Tables, or -1
}

func padding(size int) int { return -size & 7 }

// WriteIndex writes the base with all its indexes, as a file that [Open] maps
// into memory at once, whatever its size.
func (b *Base) WriteIndex(w io.Writer) error {
	if len(b.dictionary.compounds) > 0 {
		return errors.New("an index cannot hold lists or terms such as stateid(ohio)")
	}
	for _, predicates := range b.predicates {
		if slices.ContainsFunc(predicates, func(p *predicate) bool { return p.comparative != nil }) {
			return errors.New("an index cannot hold a rule that only compares two things; write the comparison in the form")
		}
	}
	if err := b.Verify(); err != nil {
		return err
	}
	g, a := b.graph(), &b.dictionary.atoms
	header := indexHeader{
		Version: indexVersion, Checksum: b.checksum, Facts: b.facts, NamelessMediators: g.namelessMediators,
		Superlatives: map[string]superlativeHeader{},
	}
	arrays := [][]byte{
		a.text, recast[byte](a.ends), recast[byte](a.slots), recast[byte](b.entities.folded()), recast[byte](b.names().keys), recast[byte](b.names().present),
		recast[byte](g.starts), recast[byte](g.steps), recast[byte](g.facts),
	}
	for _, t := range b.tables {
		table := tableHeader{Name: t.Name, Derived: t.Derived}
		for column := range t.Arity {
			arrays, table.Fanouts = append(arrays, recast[byte](t.index(column).cells)), append(table.Fanouts, t.index(column).fanout)
		}
		header.Tables = append(header.Tables, table)
	}
	for name, s := range b.superlatives {
		header.Superlatives[name] = superlativeHeader{s.sign, slices.Index(b.tables, s.measure)}
	}
	for _, array := range arrays {
		header.Bytes = append(header.Bytes, len(array))
	}
	encoded, err := json.Marshal(header)
	if err != nil {
		return err
	}
	start := binary.LittleEndian.AppendUint32([]byte(indexMagic), uint32(len(encoded)))
	paged := &pageWriter{out: w, seed: crc32.ChecksumIEEE(encoded)}
	start = binary.LittleEndian.AppendUint32(start, paged.seed)
	for _, array := range append([][]byte{start, encoded}, arrays...) {
		for _, part := range [][]byte{array, make([]byte, padding(len(array)))} {
			if _, err := paged.Write(part); err != nil {
				return err
			}
		}
	}
	_, err = w.Write(recast[byte](paged.sums))
	return err
}

// isIndex leaves faults to the reader, and does not touch a pipe.
func isIndex(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(indexMagic))
	_, err = io.ReadFull(file, start)
	return err == nil && string(start) == indexMagic
}

func openIndex(path string) (*Base, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, text.InFile(path, err)
	}
	defer file.Close()
	mapping, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, text.InFile(path, err)
	}
	b := &Base{contents: contents{mapping: mapping, pages: &pages{fault: text.InFile(path, ErrDamagedIndex)}}}
	header, arrays, err := b.pages.split(mapping)
	if err = text.InFile(path, err); err == nil {
		err = b.assemble(header, arrays)
	}
	if err != nil {
		return nil, errors.Join(err, mapping.Unmap())
	}
	return b, nil
}

// split finds the parts of an index file, and the checksums of its pages.
func (p *pages) split(whole []byte) (header indexHeader, arrays [][]byte, err error) {
	data := whole
	if len(data) < headerStart {
		return header, nil, ErrDamagedIndex
	}
	size, sum := binary.LittleEndian.Uint32(data[len(indexMagic):]), binary.LittleEndian.Uint32(data[len(indexMagic)+4:])
	data = data[headerStart:]
	take := func(size int) (array []byte, ok bool) {
		if size < 0 || size > len(data)-padding(size) {
			return nil, false
		}
		array, data = data[:size:size], data[size+padding(size):]
		return array, true
	}
	encoded, ok := take(int(size))
	if !ok || crc32.ChecksumIEEE(encoded) != sum || json.Unmarshal(encoded, &header) != nil {
		return header, nil, ErrDamagedIndex
	}
	if header.Version != indexVersion {
		return header, nil, fmt.Errorf("the index has version %d, and this program reads version %d; make it again", header.Version, indexVersion)
	}
	for _, size := range header.Bytes {
		array, ok := take(size)
		if !ok {
			return header, nil, ErrDamagedIndex
		}
		arrays = append(arrays, array)
	}
	p.data, p.sums, p.seed = whole[:len(whole)-len(data)], recast[uint32](data), sum
	if len(data) != 4*((len(p.data)+pageBytes-1)/pageBytes) {
		return header, nil, ErrDamagedIndex
	}
	p.sound = make([]atomic.Uint64, len(p.sums)/64+1)
	return header, arrays, nil
}

// assemble takes the arrays in the order of [Base.WriteIndex].
func (b *Base) assemble(header indexHeader, arrays [][]byte) (err error) {
	defer b.pages.catch(&err)
	next := func() (array []byte) {
		array, arrays = arrays[0], arrays[1:]
		return array
	}
	d := &dictionary{atoms: atoms{next(), recast[uint64](next()), recast[uint32](next()), b.pages}}
	folded, names := keyIndex(recast[value](next())), nameIndex{recast[value](next()), recast[uint64](next())}
	starts, steps, facts := recast[uint32](next()), recast[uint32](next()), recast[uint32](next())
	b.checksum, b.dictionary, b.facts = header.Checksum, d, header.Facts
	b.predicates, b.superlatives = map[string][]*predicate{}, map[string]superlative{}
	for _, saved := range header.Tables {
		t := &Table{Name: saved.Name, Arity: len(saved.Fanouts), Derived: saved.Derived, dictionary: d, pages: b.pages, indexes: make([]index, len(saved.Fanouts))}
		for column, fanout := range saved.Fanouts {
			ix := &t.indexes[column]
			ix.once.Do(func() { ix.cells, ix.fanout = recast[value](next()), fanout })
		}
		t.cells, b.tables = t.indexes[0].cells, append(b.tables, t)
		b.predicates[t.Name] = append(b.predicates[t.Name], &predicate{signature: signature{t.Name, t.Arity}, table: t})
	}
	b.addClasses()
	b.addFoldedNames()
	for name, saved := range header.Superlatives {
		s := superlative{sign: saved.Sign}
		if saved.Measure >= 0 {
			s.measure = b.tables[saved.Measure]
		}
		b.superlatives[name] = s
	}
	g := b.sortTables()
	g.starts, g.steps, g.facts, g.namelessMediators = starts, steps, facts, header.NamelessMediators
	b.entities = newEntities(d, b.tables)
	b.entities.folded, b.names = func() keyIndex { return folded }, func() nameIndex { return names }
	b.graph = func() *network { return g }
	return nil
}

// Close unmaps the index that the base was opened from, if any. The base must not
// be used afterwards.
func (b *Base) Close() error {
	if b.mapping == nil {
		return nil
	}
	return b.mapping.Unmap()
}
