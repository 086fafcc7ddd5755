package lpcfg

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parasem/parasem/pkg/structure/tree"
)

// Symbol is a label in one of its states, which count from 0.
type Symbol struct {
	Label string `json:"label"`
	State int    `json:"state"`
}

// String writes the symbol as in NP[3].
func (s Symbol) String() string { return s.Label + "[" + strconv.Itoa(s.State) + "]" }

// parseSymbol undoes [Symbol.String]. A label alone is in state 0.
func parseSymbol(text string) Symbol {
	if open := strings.LastIndexByte(text, '['); open > 0 && strings.HasSuffix(text, "]") {
		if state, err := strconv.ParseUint(text[open+1:len(text)-1], 10, 31); err == nil {
			return Symbol{text[:open], int(state)}
		}
	}
	return Symbol{Label: text}
}

// Rule rewrites Parent as Children or, if there are none, as Word. A rule whose
// Parent is the zero Symbol starts a tree, and has one child.
type Rule struct {
	Parent      Symbol
	Children    []Symbol
	Word        string
	Probability float64
}

// Grammar is an L-PCFG as a list of its rules that are not zero. Labels are those
// of binarized trees: @NP is a part of an NP, and S|VP is an S over a VP.
type Grammar []Rule

// Check returns an error unless the grammar starts trees, each symbol's rules
// sum to 1 within a hundredth, and every symbol can end in words.
func (g Grammar) Check() error {
	totals := g.totals()
	if totals[Symbol{}] == 0 {
		return errors.New("the grammar has no rule that starts a tree")
	}
	productive := g.productive()
	for _, r := range g {
		if err := r.check(); err != nil {
			return fmt.Errorf("the rule %v: %w", r, err)
		}
		if total := totals[r.Parent]; math.Abs(total-1) > 0.01 {
			return fmt.Errorf("the rule %v and the others of its parent sum to %g, not 1", r, total)
		}
	}
	for _, r := range slices.Backward(g) {
		for _, child := range r.Children {
			if !productive[child] {
				return fmt.Errorf("%v, in the rule %v, never ends in words; words go in double quotes", child, r)
			}
		}
	}
	return nil
}

func (r Rule) starts() bool { return r.Parent == Symbol{} }

func (r Rule) check() error {
	switch {
	case !(r.Probability > 0 && r.Probability <= 1.01):
		return errors.New("a probability must be above 0 and at most 1")
	case r.starts() && len(r.Children) != 1:
		return errors.New("a tree starts with one symbol")
	case len(r.Children) == 0:
		return tree.CheckWord(r.Word)
	case r.Word != "":
		return errors.New("a word must stand alone; give it a tag of its own")
	}
	for _, child := range r.Children {
		if child.State < 0 {
			return errors.New("states count from 0")
		}
		if err := tree.CheckWord(child.Label); err != nil {
			return err
		}
	}
	return nil
}

func (g Grammar) totals() map[Symbol]float64 {
	totals := map[Symbol]float64{}
	for _, r := range g {
		totals[r.Parent] += r.Probability
	}
	return totals
}

// productive returns the symbols that can end in words.
func (g Grammar) productive() map[Symbol]bool {
	known := map[Symbol]bool{}
	for size := -1; size < len(known); {
		size = len(known)
		for _, r := range g {
			if !known[r.Parent] && r.uses(known) {
				known[r.Parent] = true
			}
		}
	}
	return known
}

// uses reports whether all the rule's children are among the symbols.
func (r Rule) uses(symbols map[Symbol]bool) bool {
	return !slices.ContainsFunc(r.Children, func(child Symbol) bool { return !symbols[child] })
}

// Normalized returns the rules that can end in words, scaled so that each
// symbol's sum to 1. It makes a grammar of counts, or of what pruning left.
func (g Grammar) Normalized() Grammar {
	productive := g.productive()
	kept := slices.DeleteFunc(slices.Clone(g), func(r Rule) bool { return !r.uses(productive) })
	totals := kept.totals()
	for i := range kept {
		kept[i].Probability /= totals[kept[i].Parent]
	}
	return kept
}
