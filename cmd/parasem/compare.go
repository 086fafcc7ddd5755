package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/algorithm/align"
	"github.com/parasem/parasem/pkg/algorithm/metric"
	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/experiment"
	"github.com/parasem/parasem/pkg/structure/bitext"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/kb"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/structure/tree"
)

// pairing is two systems' counts on the same examples, and the score that they add up to.
type pairing struct {
	rows      [2][][]float64
	statistic stats.Statistic
}

// pairer scores two systems' files against a gold one.
type pairer func(ctx context.Context, gold string, systems [2]string) (pairing, error)

const maxResamples = 1_000_000

func (a *app) compareCommand() *cobra.Command {
	var gold, result string
	var measure choice[pairer]
	var options stats.Options
	command := &cobra.Command{
		Use: "compare A B", Short: "Test whether two systems differ, on the same examples", Args: cobra.ExactArgs(2),
		Long: `A paired test by approximate randomization, two-sided, with 95% bootstrap intervals for each score and
for A less B.

With --gold and --metric, A and B are outputs as 'parasem score' reads them; forms are logical forms, one
a line, and exact counts equal lines. With --result, they name two systems whose scores on each example
the result holds. With neither, they are files of one score a line, and their means are compared.`,
		Example: `  parasem compare new.trees old.trees --gold test.trees --metric brackets
  parasem compare new.scores old.scores --json`,
		RunE: func(command *cobra.Command, args []string) (err error) {
			var p pairing
			systems := [2]string(args)
			switch {
			case options.Resamples < 100 || options.Resamples > maxResamples:
				return usagef("--resamples must be from 100 to %d", maxResamples)
			case measure.name != "":
				p, err = measure.value(command.Context(), gold, systems)
			case result != "":
				p, err = a.pairInResult(result, systems)
			default:
				p, err = a.pairScores(systems)
			}
			if err != nil {
				return err
			}
			options.Seed = a.seed
			return a.printComparison(p, measure.name, systems, options)
		},
	}
	flags := command.Flags()
	flags.StringVar(&gold, "gold", "", "the `file` of right answers")
	measure.addTo(command, "metric", "one of %s", a.pairers())
	flags.StringVar(&result, "result", "", "an experiment's name, or its result's `file`")
	flags.IntVar(&options.Resamples, "resamples", 10_000, "random draws; p is never below one in so many")
	command.MarkFlagsRequiredTogether("gold", "metric")
	command.MarkFlagsMutuallyExclusive("gold", "result")
	return command
}

func (a *app) printComparison(p pairing, name string, systems [2]string, options stats.Options) error {
	comparison, err := stats.Compare(p.rows[0], p.rows[1], p.statistic, options)
	var scores [2]stats.Interval
	for i := 0; i < 2 && err == nil; i++ {
		scores[i], err = stats.Bootstrap(p.rows[i], p.statistic, options)
	}
	if err != nil {
		return fmt.Errorf("%s and %s: %w", systems[0], systems[1], err)
	}
	decimals := 2
	if name == "" {
		name, decimals = "mean", 4
	}
	describe := func(i stats.Interval) string {
		return fmt.Sprintf("%.*f [%.*f, %.*f]", decimals, i.Score, decimals, i.Low, decimals, i.High)
	}
	verdict := "significant"
	if comparison.P >= 0.05 {
		verdict = "not significant"
	}
	return a.print(reply{
		fmt.Sprintf("A      %s  %s\nB      %s  %s\nA - B  %s\np = %.2g on %d examples (%s): %s at 0.05",
			describe(scores[0]), systems[0], describe(scores[1]), systems[1], describe(comparison.Difference), comparison.P, len(p.rows[0]), name, verdict),
		struct {
			Metric   string         `json:"metric"`
			A        stats.Interval `json:"a"`
			B        stats.Interval `json:"b"`
			Examples int            `json:"examples"`
			stats.Comparison
		}{name, scores[0], scores[1], len(p.rows[0]), comparison},
	})
}

func (a *app) pairers() map[string]pairer {
	attachment := func(right func(conllu.Score) int) pairer {
		return pairFiles(a, readGoldTrees, conllu.Read, stats.Percent, conllu.Compare,
			func(s conllu.Score) []float64 { return []float64{float64(right(s)), float64(s.Words)} })
	}
	sentences := func(m metric.Metric) pairer { return a.pairSentences(func([][]string) metric.Metric { return m }) }
	return map[string]pairer{
		"brackets":   pairFiles(a, tree.Read, tree.ReadParses, stats.F1, a.compareTrees, tree.Score.Row),
		"attachment": attachment(func(s conllu.Score) int { return s.Labels }),
		"uas":        attachment(func(s conllu.Score) int { return s.Heads }),
		"alignment":  pairFiles(a, bitext.ReadGold, bitext.ReadLinks, align.F1, compareLinks, align.Counts.Row),
		"answers": pairFiles(a, kb.ReadAnswers, kb.ReadAnswers, stats.Percent, func(gold, system []kb.Answer) ([]float64, error) {
			scores, err := kb.ScoreAll(gold, system)
			return scores.Each, err
		}, func(f1 float64) []float64 { return []float64{f1, 1} }),
		"bleu": sentences(metric.BLEU{}), "chrf": sentences(metric.ChrF{}), "ter": sentences(metric.TER{}), "meteor": sentences(metric.METEOR{}),
		"nist": a.pairSentences(func(references [][]string) metric.Metric { return metric.NewNIST(references) }),
		"exact": a.pairLines(func([]string) lineKey {
			return func(line string) (string, error) { return strings.TrimSpace(line), nil }
		}),
		"forms": a.pairLines(formKey),
	}
}

func pairFiles[Gold, Output, Score any](a *app, readGold func(io.Reader) (Gold, error), read func(io.Reader) (Output, error),
	statistic stats.Statistic, score func(Gold, Output) ([]Score, error), row func(Score) []float64,
) pairer {
	return func(_ context.Context, goldPath string, systems [2]string) (p pairing, err error) {
		gold, err := readInput(a, goldPath, readGold)
		for i := 0; i < 2 && err == nil; i++ {
			p.rows[i], err = readInput(a, systems[i], func(r io.Reader) ([][]float64, error) {
				output, err := read(r)
				if err != nil {
					return nil, err
				}
				scores, err := score(gold, output)
				return stats.Rows(scores, row), err
			})
		}
		p.statistic = statistic
		return p, err
	}
}

func (a *app) compareTrees(gold, system []*tree.Tree) ([]tree.Score, error) {
	scores, err := tree.Compare(gold, system)
	if skipped := tree.Total(scores).Skipped; skipped > 0 {
		a.warnf("as in EVALB, one system's score skips %d sentences that have no parse or other punctuation", skipped)
	}
	return scores, err
}

func (a *app) pairSentences(build func(references [][]string) metric.Metric) pairer {
	return func(ctx context.Context, gold string, systems [2]string) (p pairing, err error) {
		files, err := a.readInStep([]string{systems[0], systems[1], gold})
		if err != nil {
			return p, err
		}
		references := slices.Collect(slices.Chunk(files[2], 1))
		m := build(references)
		for i := 0; i < 2 && err == nil; i++ {
			p.rows[i], err = metric.Rows(ctx, m, files[i], references, a.threads)
			err = text.InFile(systems[i], err)
		}
		p.statistic = m.Score
		return p, err
	}
}

// lineKey gives two lines the same key if they count as equal.
type lineKey func(line string) (string, error)

func formKey(gold []string) lineKey {
	notation := logic.Detect(gold...)
	return func(line string) (string, error) {
		form, err := logic.Parse(line, notation)
		if err != nil {
			return "", err
		}
		return logic.Canonical(form), nil
	}
}

// pairLines scores the share of right lines. A system's line that has no key is wrong.
func (a *app) pairLines(keyFor func(gold []string) lineKey) pairer {
	return func(_ context.Context, gold string, systems [2]string) (pairing, error) {
		p := pairing{statistic: stats.Percent}
		files, err := a.readInStep([]string{systems[0], systems[1], gold})
		if err != nil {
			return p, err
		}
		key := keyFor(files[2])
		for n, line := range files[2] {
			want, err := key(line)
			if err != nil {
				return p, text.InFile(gold, text.Line{Number: n + 1}.Errorf("%w", err))
			}
			for i := range p.rows {
				got, err := key(files[i][n])
				p.rows[i] = append(p.rows[i], []float64{num.One[float64](err == nil && got == want), 1})
			}
		}
		return p, nil
	}
}

func (a *app) pairScores(systems [2]string) (pairing, error) {
	p := pairing{statistic: stats.Ratio}
	files, err := a.readInStep(systems[:])
	for i, lines := range files {
		for len(lines) > 0 && strings.TrimSpace(lines[len(lines)-1]) == "" {
			lines = lines[:len(lines)-1]
		}
		for n, line := range lines {
			score, err := strconv.ParseFloat(strings.TrimSpace(line), 64)
			if err != nil || math.IsNaN(score) || math.IsInf(score, 0) {
				return p, text.InFile(systems[i], text.Line{Number: n + 1}.Errorf("%.40q is not a score such as 0.5; to score outputs, give --gold and --metric", line))
			}
			p.rows[i] = append(p.rows[i], []float64{score, 1})
		}
	}
	return p, err
}

func (a *app) pairInResult(source string, systems [2]string) (pairing, error) {
	p := pairing{statistic: stats.Ratio}
	path, err := resultFile(source)
	if err != nil {
		return p, err
	}
	if path == "" {
		path = source
	}
	result, err := readInput(a, path, experiment.Load[json.RawMessage])
	if err != nil {
		return p, err
	}
	for i, system := range systems {
		scores, ok := result.Examples[system]
		if !ok {
			return p, fmt.Errorf("%s has no scores for %q; it has them for %q", path, system, slices.Sorted(maps.Keys(result.Examples)))
		}
		p.rows[i] = stats.Values(scores)
	}
	return p, nil
}
