package dlfexp

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/cputime"
	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/ccg"
	"github.com/parasem/parasem/pkg/system/reword"
)

// Parsing compares the parser with the generative baseline.
var Parsing = experiment.Experiment[[]parsingRow]{
	Name: "ccg-parsing", Title: "CCG parsing", Measure: measureParsing, Table: tabulateParsing,
}

type parsingRow struct {
	Name         string         `json:"name"`
	Parsed       float64        `json:"parsed"`
	Supertags    float64        `json:"supertags"`
	Edges        stats.Interval `json:"edges"`
	Geometry     float64        `json:"geometry"`
	Questions    float64        `json:"questions"`
	Milliseconds float64        `json:"milliseconds"`
}

// supertagged is a sentence with its right categories.
type supertagged struct{ words, tags []string }

func supertaggedOf(derivations []*ccg.Derivation) (all []supertagged) {
	for _, d := range derivations {
		all = append(all, supertagged{d.Words(), d.Supertags()})
	}
	return all
}

// readSupertagged reads lines of word|tag|category tokens.
func readSupertagged(r io.Reader) (all []supertagged, err error) {
	for line, err := range text.Lines(r) {
		if err != nil {
			return nil, err
		}
		var s supertagged
		for token := range strings.FieldsSeq(line.Text) {
			parts := strings.Split(token, "|")
			if len(parts) != 3 {
				return nil, line.Errorf("%q is not word|tag|category", token)
			}
			s.words, s.tags = append(s.words, parts[0]), append(s.tags, parts[2])
		}
		all = append(all, s)
	}
	return all, nil
}

type parseFunc = func(words []string) (*ccg.Derivation, error)

// supertagAccuracy parses the sentences. One with no parse is nil, and all wrong.
func supertagAccuracy(parse parseFunc, gold []supertagged) (accuracy float64, parses []*ccg.Derivation) {
	right, words := 0, 0
	for _, s := range gold {
		d, err := parse(s.words)
		if parses, words = append(parses, d), words+len(s.words); err != nil {
			continue
		}
		for i, tag := range d.Supertags() {
			if tag == s.tags[i] {
				right++
			}
		}
	}
	return num.Percent(right, words), parses
}

// edgeCounts returns the matched, proposed and gold edges of two graphs.
func edgeCounts(gold, parsed *ccg.Derivation) []float64 {
	g, matched := gold.Graph(), 0
	if parsed == nil {
		return []float64{0, 0, float64(len(g.Edges))}
	}
	p := parsed.Graph()
	for _, proposed := range p.Edges {
		for _, e := range g.Edges {
			if e.Role == proposed.Role && g.Nodes[e.From].Word == p.Nodes[proposed.From].Word && g.Nodes[e.To].Word == p.Nodes[proposed.To].Word {
				matched++
				break
			}
		}
	}
	return []float64{float64(matched), float64(len(p.Edges)), float64(len(g.Edges))}
}

func measureParsing(ctx context.Context, run *experiment.Run) (rows []parsingRow, err error) {
	t, err := train(ctx, run)
	if err != nil {
		return nil, err
	}
	problems, err := geometry(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	questions, err := goldQuestions(ctx, run.Data)
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	for _, d := range t.derivations {
		seen[reword.Letters(d.Words())] = true
	}
	questions = slices.DeleteFunc(questions, func(q supertagged) bool { return seen[reword.Letters(q.words)] })
	for i, parse := range []parseFunc{ccg.NewGenerative(t.Parser, t.derivations).Parse, t.Parser.Parse} {
		row, parses := parsingRow{Name: []string{"Generative (the paper's model)", "Supertags and dependencies (default)"}[i]}, []*ccg.Derivation(nil)
		spent, err := cputime.Of(func() error {
			row.Supertags, parses = supertagAccuracy(parse, supertaggedOf(t.test))
			return ctx.Err()
		})
		if err != nil {
			return nil, err
		}
		counts, scores := make([][]float64, len(parses)), make([]float64, len(parses))
		for j, d := range parses {
			counts[j] = edgeCounts(t.test[j], d)
			scores[j] = stats.F1(counts[j])
		}
		run.Examples(row.Name, scores)
		if row.Edges, err = stats.Bootstrap(counts, stats.F1, stats.Options{Seed: run.Seed}); err != nil {
			return nil, err
		}
		row.Milliseconds = 1000 * spent.Seconds() / float64(len(t.test))
		row.Parsed = num.Percent(len(slices.DeleteFunc(parses, func(d *ccg.Derivation) bool { return d == nil })), len(t.test))
		row.Geometry, _ = supertagAccuracy(parse, supertaggedOf(problems))
		row.Questions, _ = supertagAccuracy(parse, questions)
		rows = append(rows, row)
	}
	return rows, nil
}

func tabulateParsing(r experiment.Result[[]parsingRow]) figure.Table {
	table := figure.Table{
		Note: "The first four columns are on GUM's converted test trees. The last two give supertag accuracy against other people's gold " +
			"categories, without the questions seen in training. One core of " + r.Hardware.CPU + ".",
		Columns: figure.Columns("Model", "Parsed, %", "Supertags, %", "Graph edges, F1", "ms a sentence", "Geometry, %", "Questions, %"),
	}
	for _, row := range r.Numbers {
		table.Rows = append(table.Rows, []figure.Cell{
			figure.Text(row.Name), figure.Number(row.Parsed, 1), figure.Number(row.Supertags, 1), figure.Interval(row.Edges, 1),
			figure.Number(row.Milliseconds, 1), figure.Number(row.Geometry, 1), figure.Number(row.Questions, 1),
		})
	}
	return table
}
