// Package notebook runs GoNB notebooks with only Go installed.
//
// It follows the cell rules of GoNB v0.11.4 (github.com/janpfeifer/gonb): each
// cell is a new process, top-level declarations carry over and may be declared
// again, values do not carry over, and functions named init_… run in every
// later cell. It is no kernel, and refuses a % command that it does not know.
//
// Linking is most of what a cell costs. So neighbouring cells that cannot tell
// the difference share one program, and all programs are built by one go build.
package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/text"
)

// The largest notebook that is read.
const maxBytes, maxCells = 256 << 20, 10_000

// object is JSON that is kept as it was read, but for the fields that are set.
type object map[string]json.RawMessage

func (o object) set(name string, value any) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // only strings, numbers and objects that were read as JSON
	o[name] = encoded.Bytes()
}

// Notebook is a file in nbformat 4.
type Notebook struct {
	fields object
	Cells  []*Cell
	Code   []*Cell // the code cells among them
}

// Cell is a cell of a notebook.
type Cell struct {
	Kind   string // code, markdown or raw
	Number int    // counts code cells from 1, as the prompt [n] does after a run; 0 for the others
	Source string // see [Cell.SetSource]
	Tags   []string
	// Guest marks a student's cell among an instructor's. It gives only its
	// declarations: its statements and its ! and % commands are left out, and it
	// may not declare a name that an earlier cell of the others has.
	Guest  bool
	fields object
}

// SetSource replaces the cell's text.
func (c *Cell) SetSource(source string) {
	c.Source = source
	c.fields.set("source", splitLines(source))
}

func (o object) metadata() object {
	metadata := object{}
	if json.Unmarshal(o["metadata"], &metadata) != nil || metadata == nil {
		return object{}
	}
	return metadata
}

// Metadata returns an entry of the cell's metadata, or nil.
func (c *Cell) Metadata(name string) json.RawMessage { return c.fields.metadata()[name] }

// SetMetadata sets an entry of the cell's metadata to a value that JSON can hold.
func (c *Cell) SetMetadata(name string, value any) {
	metadata := c.fields.metadata()
	metadata.set(name, value)
	c.fields.set("metadata", metadata)
}

// multiline is nbformat's text: a string, or a list of lines with their ends.
type multiline string

func (m *multiline) UnmarshalJSON(encoded []byte) error {
	var lines []string
	if json.Unmarshal(encoded, &lines) != nil {
		return json.Unmarshal(encoded, (*string)(m))
	}
	*m = multiline(strings.Join(lines, ""))
	return nil
}

func splitLines(s string) []string { return slices.AppendSeq([]string{}, strings.Lines(s)) }

// Read reads a notebook for a Go kernel.
func Read(r io.Reader) (*Notebook, error) {
	content, err := io.ReadAll(io.LimitReader(text.Decode(r), maxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(content) > maxBytes {
		return nil, fmt.Errorf("the notebook is larger than %d MiB", maxBytes>>20)
	}
	var header struct {
		Nbformat int
		Metadata struct{ Kernelspec struct{ Language string } }
		Cells    [maxCells + 1]json.RawMessage // decoding skips what an array has no room for
	}
	n := &Notebook{}
	if err := json.Unmarshal(content, &n.fields); err != nil {
		line := 0
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line = 1 + bytes.Count(content[:syntax.Offset], []byte("\n"))
		}
		return nil, text.Line{Number: line}.Errorf("not a Jupyter notebook: %w", err)
	}
	if err := json.Unmarshal(content, &header); err != nil || header.Nbformat != 4 {
		return nil, errors.New("not a Jupyter notebook in nbformat 4")
	}
	if language := header.Metadata.Kernelspec.Language; language != "" && !strings.EqualFold(language, "go") {
		return nil, fmt.Errorf("the notebook is in %s, and only Go can be run", language)
	}
	count := slices.IndexFunc(header.Cells[:], func(cell json.RawMessage) bool { return cell == nil })
	if count < 0 {
		return nil, fmt.Errorf("the notebook has more than %d cells", maxCells)
	}
	for i, cell := range header.Cells[:count] {
		var fields object
		_ = json.Unmarshal(cell, &fields) // what is no object lacks the fields
		if err := n.add(fields); err != nil {
			return nil, fmt.Errorf("the cell at position %d is damaged: %w", i+1, err)
		}
	}
	return n, nil
}

func (n *Notebook) add(fields object) error {
	var kind string
	var source multiline
	var metadata struct{ Tags []string }
	if err := errors.Join(json.Unmarshal(fields["cell_type"], &kind), json.Unmarshal(fields["source"], &source)); err != nil {
		return errors.New("it needs a cell_type and a source")
	}
	if kind != "code" && kind != "markdown" && kind != "raw" {
		return fmt.Errorf("its cell_type is %q, not code, markdown or raw", kind)
	}
	_ = json.Unmarshal(fields["metadata"], &metadata) // it may be missing
	cell := &Cell{Kind: kind, Source: string(source), Tags: metadata.Tags, fields: fields}
	n.Cells = append(n.Cells, cell)
	if kind == "code" {
		n.Code = append(n.Code, cell)
		cell.Number = len(n.Code)
	}
	return nil
}

// AddCode appends a code cell.
func (n *Notebook) AddCode(source string, tags ...string) *Cell {
	return n.addNew("code", source, tags)
}

func (n *Notebook) addNew(kind, source string, tags []string) *Cell {
	fields, metadata := object{}, object{}
	if len(tags) > 0 {
		metadata.set("tags", tags)
	}
	fields.set("cell_type", kind)
	fields.set("metadata", metadata)
	fields.set("source", splitLines(source))
	_ = n.add(fields) // it has all that add asks for
	return n.Cells[len(n.Cells)-1]
}

// Save writes the notebook laid out as Jupyter does, so that diffs stay small.
func (n *Notebook) Save(w io.Writer) error {
	cells := make([]object, len(n.Cells))
	for i, cell := range n.Cells {
		cells[i] = cell.fields
	}
	n.fields.set("cells", cells)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(n.fields)
}
