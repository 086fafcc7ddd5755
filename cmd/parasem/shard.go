package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parasem/parasem/pkg/structure/model"
	"github.com/parasem/parasem/pkg/structure/shard"
	"github.com/parasem/parasem/pkg/structure/text"
	"github.com/parasem/parasem/pkg/system/paraphrase"
)

// shardable lists the commands that take --shard. All but the last print through a [batch].
func shardable() []string {
	return []string{
		"align", "query", "qa answer", "scfg parse", "lpcfg parse", "dep parse", "dep joint", "ccg parse", "dlf generate",
		"paraphrase", "sweep", "paraphrase train",
	}
}

// sharding is --shard, with what lets a merge tell that parts belong together.
type sharding struct {
	shard.Shard
	job    string      // a checksum of the program, the command line and its files
	inputs []hash.Hash // of all that [readInput] read, which may be a pipe
}

func (s *sharding) on() bool     { return s.Count > 0 }
func (s *sharding) Type() string { return "I/N" }

func (s *sharding) String() string {
	if !s.on() {
		return ""
	}
	return s.Shard.String()
}

func (s *sharding) Set(value string) (err error) {
	s.Shard, err = shard.Parse(value)
	return err
}

func (a *app) addShardFlag(command *cobra.Command) {
	if !slices.Contains(shardable(), strings.TrimPrefix(command.CommandPath(), "parasem ")) {
		return
	}
	command.Flags().Var(&a.shard, "shard", "do only share I of N, and write it to --out as a part for 'parasem merge'")
	work := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if a.shard.on() {
			if a.out == "" || !canBeFile(a.out) {
				return usagef("with --shard, --out must name a file for the part")
			}
			program, err := os.Executable()
			if err != nil {
				return err
			}
			a.shard.job = model.Checksum(func(w io.Writer) { describeJob(w, program, command, args) })
		}
		return work(command, args)
	}
}

// describeJob writes all that decides a command's output. A file counts by its
// content, since each machine may have it at another path. So does the program,
// whose code, starter models and processor's rounding all shape results.
func describeJob(w io.Writer, program string, command *cobra.Command, args []string) {
	words := slices.Concat([]string{program, command.CommandPath()}, args)
	command.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"shard", "out", "threads"}, flag.Name) {
			words = append(append(words, "--"+flag.Name), flagValues(flag)...)
		}
	})
	for _, word := range words {
		if name, value, found := strings.Cut(word, "="); found && strings.HasPrefix(name, "--") {
			_, _ = fmt.Fprintf(w, "%q\n", name) // a hash takes all that it is given
			word = value
		}
		if info, err := os.Stat(word); err == nil && info.Mode().IsRegular() {
			word = model.Checksum(func(w io.Writer) {
				if file, err := os.Open(word); err == nil { // the command itself reports a file that it cannot read
					_, _ = io.Copy(w, file)
					_ = file.Close()
				}
			})
		}
		_, _ = fmt.Fprintf(w, "%q\n", word)
	}
}

func flagValues(flag *pflag.Flag) []string {
	if list, ok := flag.Value.(pflag.SliceValue); ok {
		return list.GetSlice()
	}
	return []string{flag.Value.String()}
}

// watched makes a reader add what it reads to the shard's checksum of its input.
func watched[T any](s *sharding, read func(io.Reader) (T, error)) func(io.Reader) (T, error) {
	if !s.on() {
		return read
	}
	sum := sha256.New()
	s.inputs = append(s.inputs, sum)
	return func(r io.Reader) (T, error) { return read(io.TeeReader(r, sum)) }
}

// A batch's part has a record for each item: its failure if any, a zero byte and
// its output. Its kind is this prefix and the batch's unit.
const batchKind = "results by "

// writePart is [app.output] for the items of one shard.
func (a *app) writePart(unit string, produce func(put putResult) error) error {
	return text.ReplaceFile(a.out, func(w io.Writer) error {
		part, err := shard.NewWriter(w, shard.Header{Shard: a.shard.Shard, Kind: batchKind + unit, Job: a.shard.job})
		if err != nil {
			return err
		}
		err = produce(func(output []byte, failure string) error {
			return part.Add(slices.Concat([]byte(strings.ReplaceAll(failure, "\x00", "")), []byte{0}, output))
		})
		if err != nil {
			return err
		}
		var sums []byte
		for _, input := range a.shard.inputs {
			sums = input.Sum(sums)
		}
		return part.Finish(string(sums))
	})
}

func (a *app) mergeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "merge PART…", Short: "Join the parts that --shard wrote into the result of one run",
		Long: `Join the parts that a command wrote with --shard, in any order, into just what it would have
written without. A folder stands for the files in it that end in .part. A part that is missing,
damaged, given twice or from another job is named, and --out is then left as it was.`,
		Example: `  parasem lpcfg parse --input questions.txt --shard 1/2 --out parts/1.part
  parasem lpcfg parse --input questions.txt --shard 2/2 --out parts/2.part
  parasem merge parts --out questions.trees`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			paths, err := partPaths(args)
			if err == nil {
				err = a.protectInputs(command, paths)
			}
			if err != nil {
				return err
			}
			files := make([]shard.File, len(paths))
			for i, path := range paths {
				file, err := os.Open(path)
				if err != nil {
					return err
				}
				defer file.Close()
				files[i] = shard.File{Name: path, Reader: bufio.NewReader(file)}
			}
			parts, err := shard.Open(files)
			if err != nil {
				return err
			}
			if unit, isBatch := strings.CutPrefix(parts.Kind, batchKind); isBatch {
				return a.mergeBatch(command.Context(), parts, unit)
			}
			return a.mergeCounts(command.Context(), parts)
		},
	}
}

func partPaths(args []string) (paths []string, err error) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			paths = append(paths, arg)
			continue
		}
		entries, err := os.ReadDir(arg)
		if err != nil {
			return nil, err
		}
		before := len(paths)
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == ".part" {
				paths = append(paths, filepath.Join(arg, entry.Name()))
			}
		}
		if len(paths) == before {
			return nil, fmt.Errorf("%s holds no file that ends in .part, so every shard is missing", arg)
		}
	}
	return paths, nil
}

func (a *app) mergeBatch(ctx context.Context, parts *shard.Parts, unit string) error {
	return a.printBatch(unit, func(put putResult, _ func() error) error {
		for record, err := range parts.Interleaved() {
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			failure, output, _ := bytes.Cut(record, []byte{0})
			if err := put(output, string(failure)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a *app) mergeCounts(ctx context.Context, parts *shard.Parts) error {
	if a.out == "" || !canBeFile(a.out) {
		return usagef("these parts make a model, so --out must name a file for it")
	}
	merged, err := paraphrase.Merge(ctx, parts, a.progress())
	if err != nil {
		return err
	}
	return a.saveParaphraser(merged, "the parts", map[string]any{})
}
