// Package scfg learns to map sentences to logical forms with a λ-SCFG, after Li,
// Liu and Sun (2013), "An Extended GHKM Algorithm for Inducing λ-SCFG". It knows
// no domain: predicates, names and types all come from the examples.
//
// [Train] aligns words with the symbols of their forms, extracts rules with
// package ghkm, and tunes the weights of a log-linear model. While it tunes on an
// example, that example's own rules are left out of the counts, so no data is set
// aside. [Model.Parse] runs CKY, merges the items that mean the same, and
// abstains when no form is likely enough.
//
// [Options.AsInPaper] gives the paper's setting: one alignment, five features and MERT. The
// default goes further in five ways, each of which an option turns off:
//
//   - rules come from several alignments, drawn from two models trained to agree;
//   - conjunctions are regrouped in pairs that follow the sentence;
//   - EM re-estimates the rules' counts;
//   - a conditional random field with sparse features sums over the derivations
//     of each form, skips words, and makes rules by analogy, and reads a word as
//     one that is spelled like it or is among [Options].Synonyms;
//   - type checks count the argument places that never shared a variable in
//     training.
//
// Scores are natural logarithms, and spans of words are half-open.
package scfg
