// Package lpcfg learns, parses with and samples from probabilistic context-free
// grammars with latent states (L-PCFGs; Matsuzaki, Miyao and Tsujii 2005).
//
// Each label of a treebank is split into states that the trees do not show.
// Given a node's label and state, what is inside the node is independent of
// what is outside it. So the singular value decomposition of the
// cross-covariance of inside and outside [Features] reveals the states. [Train]
// has four estimators: [Moments] (Cohen, Stratos, Collins, Foster and Ungar
// 2013), [Cluster] (Narayan and Cohen 2015), [EM], and [SpectralEM].
//
// A [Model] parses coarse to fine. A tagger proposes tags, a small neural network
// and a plain PCFG prune the chart, and each grammar of an ensemble runs
// inside-outside over what is left. Their posteriors are multiplied (Petrov 2010)
// with the network's, and the tree with the most expected brackets wins (Goodman 1996).
//
// A [Grammar] is an L-PCFG as a list of rules, to read, write and sample from.
//
// We depart from the papers in four ways. They have no network: see
// [Options.NoNetwork]. EM learns rules of low rank, not
// full tensors. A rare word leans on its shape and ending, and is not replaced
// by its tag. And the parser weighs several tags for a word, not one.
package lpcfg
