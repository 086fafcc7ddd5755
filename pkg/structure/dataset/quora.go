package dataset

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/text"
)

// Quora loads the part "train", "val" or "test" of Quora's duplicate questions:
// 100,000, 2,797 and 30,000 pairs, in lower case and tokenized. Pairs repeat
// within and across the parts, so split them anew to test on them. The sample
// is that of [Edinburgh], whose test part also serves as "val".
func Quora(ctx context.Context, source Source, part string) ([]bitext.Pair, error) {
	files, err := source.Open(ctx, "qqp-positive", "edinburgh")
	if err != nil {
		return nil, err
	}
	if source.Full {
		return readQuora(files, part)
	}
	examples, err := edinburghPart(files, strings.Replace(part, "val", "test", 1))
	return bitext.Pairs(examples), err
}

func readQuora(files fs.FS, part string) ([]bitext.Pair, error) {
	pattern := "data/quora/chunked/" + part + "_*.bin"
	names, err := fs.Glob(files, pattern)
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("%s: %w; the parts are train, val and test", pattern, fs.ErrNotExist)
	}
	var pairs []bitext.Pair
	for _, name := range names {
		chunk, err := text.ReadFS(files, name, readQuoraChunk)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, chunk...)
	}
	return pairs, nil
}

// readQuoraChunk reads records of a 64-bit length and a TensorFlow Example: a
// protocol buffer of nested lists, {{{name, {{text}}}, …}}.
func readQuoraChunk(r io.Reader) ([]bitext.Pair, error) {
	data, err := io.ReadAll(r)
	var pairs []bitext.Pair
	for err == nil && len(data) > 0 {
		if len(data) < 8 || binary.LittleEndian.Uint64(data) > uint64(len(data)-8) {
			return nil, fmt.Errorf("record %d is cut short", len(pairs)+1)
		}
		end := 8 + binary.LittleEndian.Uint64(data)
		var pair bitext.Pair
		if pair, err = parseQuoraRecord(data[8:end]); err != nil {
			return nil, fmt.Errorf("record %d: %w", len(pairs)+1, err)
		}
		pairs, data = append(pairs, pair), data[end:]
	}
	return pairs, err
}

func parseQuoraRecord(record []byte) (pair bitext.Pair, err error) {
	for features, _ := cutField(record); len(features) > 0; {
		var feature []byte
		feature, features = cutField(features)
		name, value := cutField(feature)
		for range 3 {
			value, _ = cutField(value)
		}
		switch string(name) {
		case "article":
			pair.Source = strings.Fields(string(value))
		case "abstract":
			pair.Target = strings.Fields(string(value))
		}
	}
	if pair.Source == nil || pair.Target == nil {
		return pair, errors.New(`it lacks an "article" or an "abstract"`)
	}
	return pair, nil
}

// cutField splits off a protocol buffer's first field, which has a one-byte tag
// and a length. Both results are empty if it is damaged.
func cutField(data []byte) (value, rest []byte) {
	if len(data) < 2 {
		return nil, nil
	}
	length, size := binary.Uvarint(data[1:])
	if size <= 0 || length > uint64(len(data)-1-size) {
		return nil, nil
	}
	data = data[1+size:]
	return data[:length], data[length:]
}
