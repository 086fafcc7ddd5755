//go:build unix

package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// workshop is a folder and a cache in which commands run as real processes.
type workshop struct {
	*testing.T
	dir string
}

func newWorkshop(t *testing.T) workshop { return workshop{t, t.TempDir()} }

// start runs a line of sh, whose process becomes the command's.
func (w workshop) start(line string) (*exec.Cmd, *strings.Builder) {
	sample, _ := filepath.Abs("../../data/sample")
	var output strings.Builder
	command := exec.CommandContext(w.Context(), "sh", "-c", strings.Replace(line, "parasem", "exec parasem", 1))
	command.Dir, command.Stdout, command.Stderr = w.dir, &output, &output
	command.Env = append(os.Environ(), "SAMPLE="+sample, "PARASEM_CACHE="+filepath.Join(w.dir, "cache"))
	if err := command.Start(); err != nil {
		w.Fatal(err)
	}
	return command, &output
}

func (w workshop) finish(command *exec.Cmd, output *strings.Builder) {
	w.Helper()
	if err := command.Wait(); err != nil {
		w.Fatalf("%v: %v\n%s", command, err, output)
	}
}

func (w workshop) read(name string) []byte {
	content, _ := os.ReadFile(filepath.Join(w.dir, name))
	return content
}

// jobs are commands with one of the files that each writes.
var jobs = map[string]struct{ line, file string }{
	"training":  {"parasem lpcfg train --trees $SAMPLE/trees/prose/const/dev.ptb --grammars 1 --epochs 2 --out out/parser.model", "out/parser.model"},
	"reproduce": {"parasem reproduce align-error-rate --out out", "out/figures/align-error-rate.tex"},
}

func TestMishapsCorruptNothing(t *testing.T) {
	for name, job := range jobs {
		t.Run(name, func(t *testing.T) {
			calm, start := newWorkshop(t), time.Now()
			calm.finish(calm.start(job.line))
			took, want, old := time.Since(start), calm.read(job.file), []byte("an earlier output")
			withOldOutput := func(t *testing.T) workshop {
				w := newWorkshop(t)
				path := filepath.Join(w.dir, job.file)
				if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, old, 0o666) != nil || want == nil {
					t.Fatal("there is no output to compare")
				}
				return w
			}
			recovers := func(w workshop) {
				if w.finish(w.start(job.line)); !bytes.Equal(w.read(job.file), want) {
					w.Error("the last run's output is not that of a calm one")
				}
			}

			t.Run("killed", func(t *testing.T) {
				w, random := withOldOutput(t), rand.New(rand.NewPCG(1, 0))
				for _, signal := range []os.Signal{syscall.SIGINT, syscall.SIGKILL, syscall.SIGTERM, syscall.SIGKILL} {
					command, _ := w.start(job.line)
					time.Sleep(time.Duration(random.Int64N(int64(took)))) // what follows holds at any moment
					_, _ = command.Process.Signal(signal), command.Wait()
					if got := w.read(job.file); !bytes.Equal(got, old) && !bytes.Equal(got, want) {
						t.Fatalf("%v left %d bytes, which are neither the old output nor the new", signal, len(got))
					}
				}
				recovers(w)
				if left, _ := filepath.Glob(filepath.Join(w.dir, filepath.Dir(job.file), ".parasem-*.tmp")); len(left) > 0 {
					t.Errorf("%q are left", left)
				}
			})

			t.Run("disk full", func(t *testing.T) {
				w := withOldOutput(t)
				command, output := w.start("ulimit -f 1; " + job.line)
				_ = command.Wait()
				if command.ProcessState.ExitCode() != statusFailure || !strings.Contains(output.String(), "cannot write out/") {
					t.Errorf("%v: %s", command.ProcessState, output)
				}
				left, _ := filepath.Glob(filepath.Join(w.dir, "*", "*", ".parasem-*"))
				if beside, _ := filepath.Glob(filepath.Join(w.dir, "out", ".parasem-*")); len(left)+len(beside) > 0 || !bytes.Equal(w.read(job.file), old) {
					t.Errorf("the old output is lost, or %q and %q are left", left, beside)
				}
				recovers(w)
			})

			t.Run("two at once", func(t *testing.T) {
				w := withOldOutput(t)
				other, output := w.start(job.line)
				recovers(w)
				if w.finish(other, output); !bytes.Equal(w.read(job.file), want) {
					t.Error("the two outputs are mixed")
				}
			})
		})
	}
}

func TestShardsOfDifferentBuildsDoNotMerge(t *testing.T) {
	const job = ` query --kb $SAMPLE/geo/geobase "answer(A,state(A))" --shard `
	w := newWorkshop(t)
	w.finish(w.start("parasem" + job + "1/2 --out parts/1.part"))
	path, _ := exec.LookPath("parasem")
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range []string{"", "another build"} {
		if err := os.WriteFile(filepath.Join(w.dir, "parasem"), append(program, change...), 0o777); err != nil {
			t.Fatal(err)
		}
		w.finish(w.start("PATH=. parasem" + job + "2/2 --out parts/2.part"))
		command, output := w.start("parasem merge parts")
		if refused := command.Wait() != nil; refused != (change != "") || refused && !strings.Contains(output.String(), "builds of parasem") {
			t.Errorf("after the change %q: %s", change, output)
		}
	}
}
