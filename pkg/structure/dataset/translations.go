package dataset

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// Translations are systems' outputs with human scores, and two references.
type Translations struct {
	Systems    []string
	References [][2]string // by segment
	Outputs    [][]string  // by system and segment
	Scores     [][]float64 // the same: negated MQM penalties, so 0 is best
}

// TED loads the Chinese-English TED talks of WMT21 (Freitag et al. 2021): 529
// segments from 13 systems, which experts scored.
func TED(ctx context.Context, source Source) (Translations, error) {
	files, err := source.Open(ctx, "wmt21-ted-zhen-mqm", "translations")
	if err != nil {
		return Translations{}, err
	}
	return readTED(files)
}

// bySegment holds one column of a file, by system and segment.
type bySegment map[string]map[int]string

func readBySegment(files fs.FS, path string, split func(string) []string, segmentColumn, valueColumn int) (bySegment, error) {
	return text.ReadFS(files, path, func(r io.Reader) (bySegment, error) {
		table := bySegment{}
		for line, err := range text.Lines(r) {
			if err != nil {
				return nil, err
			}
			cells := split(line.Text)
			if strings.TrimSpace(line.Text) == "" || cells[0] == "system" {
				continue
			} else if len(cells) <= max(segmentColumn, valueColumn) {
				return nil, line.Errorf("the row has only %d columns", len(cells))
			}
			segment, err := strconv.Atoi(cells[segmentColumn])
			if err != nil {
				return nil, line.Errorf("%q is no segment's number", cells[segmentColumn])
			}
			if table[cells[0]] == nil {
				table[cells[0]] = map[int]string{}
			}
			table[cells[0]][segment] = cells[valueColumn]
		}
		return table, nil
	})
}

func readTED(files fs.FS) (t Translations, err error) {
	const stem = "ted/zhen/mqm_ted_zhen"
	texts, textErr := readBySegment(files, stem+".tsv", func(row string) []string { return strings.Split(row, "\t") }, 3, 6)
	scores, scoreErr := readBySegment(files, stem+".avg_seg_scores.tsv", strings.Fields, 2, 1)
	if err := cmp.Or(textErr, scoreErr); err != nil {
		return t, err
	}
	unmark := strings.NewReplacer("<v>", "", "</v>", "").Replace // around each error
	segments := slices.Sorted(maps.Keys(texts["refB"]))
	for _, segment := range segments {
		t.References = append(t.References, [2]string{unmark(texts["ref"][segment]), unmark(texts["refB"][segment])})
	}
	t.Systems = slices.DeleteFunc(slices.Sorted(maps.Keys(texts)), func(name string) bool { return name == "ref" || name == "refB" })
	for _, system := range t.Systems {
		outputs, row := make([]string, len(segments)), make([]float64, len(segments))
		for i, segment := range segments {
			outputs[i] = unmark(texts[system][segment])
			if row[i], err = strconv.ParseFloat(scores[system][segment], 64); err != nil {
				return Translations{}, fmt.Errorf("%s.avg_seg_scores.tsv has no score for segment %d of %s", stem, segment, system)
			}
		}
		t.Outputs, t.Scores = append(t.Outputs, outputs), append(t.Scores, row)
	}
	return t, nil
}
