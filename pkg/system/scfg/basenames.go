package scfg

import (
	"fmt"
	"slices"

	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
)

// NamesIn returns a noun-phrase list for Options.Names. Besides the base's
// entities, it has each column of the facts as a kind, and each pair of columns
// that match one to one, such as states and their abbreviations. Training keeps
// only the kinds that its examples bear out.
func NamesIn(base *kb.Base) []logic.Name {
	names := base.Names()
	for _, table := range base.Tables() {
		if table.Derived {
			continue
		}
		columns := make([][]string, table.Arity)
		for row := range table.Rows() {
			for i, cell := range row {
				if isConstant(cell) {
					columns[i] = append(columns[i], cell.Name)
				}
			}
		}
		unique := make([]bool, table.Arity)
		for i, column := range columns {
			// A column of names may have a number, such as the film 300.
			if numerals := slices.DeleteFunc(slices.Clone(column), func(s string) bool { return !logic.IsNumeral(s) }); 2*len(numerals) > len(column) {
				columns[i], column = nil, nil
			}
			unique[i] = len(distinct(column)) == table.Len()
		}
		for from, phrases := range columns {
			for to, constants := range columns {
				if from != to && (!unique[from] || !unique[to]) {
					continue
				}
				kind := fmt.Sprintf("%s/%d: %d for %d", table.Name, table.Arity, from+1, to+1)
				for row, phrase := range phrases {
					names = append(names, logic.Name{Phrase: phrase, Constant: constants[row], Kind: kind})
				}
			}
		}
	}
	return names
}
