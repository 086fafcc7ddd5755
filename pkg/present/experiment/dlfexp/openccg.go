package dlfexp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/semgraph"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/dlf"
)

// OpenCCG merges the logical forms of OpenCCG's test data, and compares the sets
// of expansions with those of its own Disjunctivizer.
var OpenCCG = experiment.Experiment[openCCGNumbers]{
	Name: "dlf-openccg", Title: "Disjunctive forms beside OpenCCG's", Measure: measureOpenCCG, Table: tabulateOpenCCG,
}

type openCCGNumbers struct {
	Forms     int        `json:"forms"`
	Compared  int        `json:"compared"`
	Equal     int        `json:"equal"`
	Inserting int        `json:"inserting"`
	Median    [2]float64 `json:"median"`    // expansions: ours, and theirs
	HasInput  [2]int     `json:"has_input"` // forms
	Common    [2]float64 `json:"common"`    // mean percent of a form's expansions that the other has
}

// mostExpansions is the largest form whose expansions are listed.
const mostExpansions = 20_000

// triples spells a graph by its edges. It ignores which parent of a shared node
// holds it, and repeated edges, as OpenCCG's forms differ from their inputs in both.
func triples(g *semgraph.Graph) string {
	label := func(node int) string { return g.Nodes[node].Pred + "[" + g.Nodes[node].Features.String() + "]" }
	var all []string
	for _, e := range g.Edges {
		all = append(all, label(e.From)+e.Role+":"+label(e.To))
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

func expansions(form *dlf.Form) map[string]bool {
	set := map[string]bool{}
	for g := range form.Expansions() {
		set[triples(g)] = true
	}
	return set
}

func measureOpenCCG(ctx context.Context, run *experiment.Run) (n openCCGNumbers, err error) {
	files, err := run.Data.Open(ctx, "openccg", "openccg")
	if err != nil {
		return n, err
	}
	pairs, err := text.ReadFS(files, "test/paraphrases.xml", dlf.ReadParaphrases)
	if err != nil {
		return n, err
	}
	references, err := text.ReadFS(files, "test/output.xml", dlf.ReadXML)
	if err != nil {
		return n, err
	}
	if pairs = slices.DeleteFunc(pairs, func(p dlf.Parsed) bool { return p.Err != nil }); 2*len(pairs) != len(references) {
		return n, fmt.Errorf("%d parsed pairs do not match %d reference forms", len(pairs), len(references))
	}
	var sizes [2][]float64
	for i, reference := range references {
		pair := pairs[i/2]
		graphs, links := []*semgraph.Graph{pair.Source, pair.Target}, pair.Links["ANNOTATOR"]
		if i%2 == 1 {
			links = links.Swapped()
		}
		ours, err := dlf.Merge(graphs[i%2], graphs[1-i%2], links)
		if err != nil {
			return n, err
		}
		if n.Forms++; slices.ContainsFunc(ours.Edits, func(e dlf.Edit) bool { return e.Kind == dlf.Insert }) {
			n.Inserting++
		}
		if reference.Err != nil || max(ours.Count(), reference.Form.Count()) > mostExpansions {
			continue
		}
		sets, common := [2]map[string]bool{expansions(ours), expansions(reference.Form)}, 0
		for expansion := range sets[0] {
			if sets[1][expansion] {
				common++
			}
		}
		if n.Compared++; common == len(sets[0]) && common == len(sets[1]) {
			n.Equal++
		}
		for side, set := range sets {
			if set[triples(graphs[i%2])] {
				n.HasInput[side]++
			}
			sizes[side], n.Common[side] = append(sizes[side], float64(len(set))), n.Common[side]+num.Percent(common, len(set))
		}
	}
	for side := range sizes {
		n.Median[side], n.Common[side] = median(sizes[side]), n.Common[side]/float64(max(n.Compared, 1))
	}
	return n, nil
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

func tabulateOpenCCG(r experiment.Result[openCCGNumbers]) figure.Table {
	n := r.Numbers
	table := figure.Table{
		Note: fmt.Sprintf("Of %d forms, %d were well-formed and small enough to list, and %d of those have equal sets of expansions. Ours insert material in %d of all; "+
			"OpenCCG's never do. Its forms are a program's output, and not gold.", n.Forms, n.Compared, n.Equal, n.Inserting),
		Columns: figure.Columns("Merged by", "Median expansions", "Forms that hold their input", "Expansions that the other has, mean %"),
	}
	for side, name := range []string{"parasem", "OpenCCG"} {
		table.Rows = append(table.Rows, []figure.Cell{figure.Text(name), figure.Number(n.Median[side], 0), figure.Int(n.HasInput[side]), figure.Number(n.Common[side], 1)})
	}
	return table
}
