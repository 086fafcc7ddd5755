// Package depparse is a labelled, arc-factored dependency parser.
//
// The score of a tree is a sum over its arcs, as in McDonald et al. (2005), so
// search is exact: [Decoder] has Eisner's algorithm for projective trees and
// Chu-Liu-Edmonds for all trees, both with one root, and [Arcs.KBest] gives
// labelled k-best lists. They work on anyone's scores.
//
// A [Model] takes its scores from a small neural network, after Dozat and
// Manning (2017). Stacked bidirectional LSTMs read the spelling and the tags of
// each word, so that an arc's score can depend on the whole sentence without
// depending on other arcs. That is why the parser is as accurate as
// higher-order ones, and yet takes part in dual decomposition exactly.
//
// Words are indexed from 0. Heads are numbered as in CoNLL-U: from 1, with 0
// for the root. Scores are natural logarithms, up to a constant for each word.
package depparse
