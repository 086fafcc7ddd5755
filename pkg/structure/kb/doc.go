// Package kb stores facts and executes logical forms against them.
//
// A [Base] is read from Prolog facts, N-Triples or tab-separated triples, and from rules
// that derive further predicates. Rules are stratified Datalog with compound
// terms and arithmetic. They are evaluated once, semi-naively, when the base is
// built, so a derived predicate is as fast as a stored one. The rules for
// GeoQuery's tables come with the package, in the folder rules, and apply to any
// base that has those tables.
//
// [Base.Execute] compiles a Prolog, FunQL or λ form to one kind of conjunctive
// query, and solves it a set of rows at a time. At each step it takes the goal
// that adds the fewest rows and forgets the variables that no later goal needs,
// as in bucket elimination (Dechter 1999). The order of conjuncts therefore never
// changes an answer. docs/knowledge-bases.md gives the meaning of each operator,
// and where it departs from GeoQuery's own evaluators.
//
// Question answering sees a base as a graph, through [Store], which an [Endpoint]
// on a SPARQL server also is. [FromDCS] reads λ-DCS, and [Base.WriteIndex] makes a
// file that opens by memory map, and whose pages are checked as they are read.
package kb
