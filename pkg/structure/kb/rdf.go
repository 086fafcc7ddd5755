package kb

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"gonum.org/v1/gonum/graph/formats/rdf"

	"github.com/parasem/parasem/pkg/structure/text"
)

const (
	xsd         = "http://www.w3.org/2001/XMLSchema#"
	blankPrefix = "_:"
	// bareSpace is the namespace of names that are no IRIs, such as those of a TSV file.
	bareSpace = "urn:parasem:"
)

// namespaces are the IRIs that identifiers abbreviate.
var namespaces = []struct{ prefix, iri string }{
	{"fb:", "http://rdf.freebase.com/ns/"},
	{"wd:", "http://www.wikidata.org/entity/"},
	{"wdt:", "http://www.wikidata.org/prop/direct/"},
	{"dbr:", "http://dbpedia.org/resource/"},
	{"dbo:", "http://dbpedia.org/ontology/"},
	{"rdf:", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
	{"rdfs:", "http://www.w3.org/2000/01/rdf-schema#"},
	{"owl:", "http://www.w3.org/2002/07/owl#"},
	{"skos:", "http://www.w3.org/2004/02/skos/core#"},
	{"foaf:", "http://xmlns.com/foaf/0.1/"},
	{"schema:", "http://schema.org/"},
}

var (
	// iriPattern excludes all that SPARQL's IRIREF does, so a match cannot leave its brackets.
	iriPattern    = regexp.MustCompile("^[a-z][a-z0-9+.-]*:[^\\x00-\\x20<>\"{}|^`\\\\]+$")
	nTriplesStart = regexp.MustCompile(`^(\s|#[^\r\n]*[\r\n])*(<[^<>\s]*:[^<>\s]*>|_:\S+)[ \t]*<[^<>\s]*:[^<>\s]*>`)
)

func isIRI(id string) bool { return iriPattern.MatchString(id) }

// identifier returns the name under which a base knows an IRI.
func identifier(iri string) string {
	if escaped, found := strings.CutPrefix(iri, bareSpace); found {
		if name, err := url.PathUnescape(escaped); err == nil {
			return name
		}
	}
	for _, space := range namespaces {
		if local, found := strings.CutPrefix(iri, space.iri); found {
			return space.prefix + local
		}
	}
	return iri
}

// iriTerm undoes [identifier], and adds the brackets.
func iriTerm(id string) string {
	if !isIRI(id) || strings.HasPrefix(id, bareSpace) {
		return "<" + bareSpace + url.PathEscape(id) + ">"
	}
	for _, space := range namespaces {
		if local, found := strings.CutPrefix(id, space.prefix); found {
			return "<" + space.iri + local + ">"
		}
	}
	return "<" + id + ">"
}

var literalEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`, "\x00", `\u0000`)

func stringTerm(s string) string { return `"` + literalEscapes.Replace(s) + `"` }

// rdfTerm writes a number, a date or an atom, as N-Triples and SPARQL both take it.
func (d *dictionary) rdfTerm(v value) string {
	typed := func(s, datatype string) string { return `"` + s + `"^^<` + xsd + datatype + ">" }
	switch x := v.float(); {
	case v.isNumber() && x == math.Trunc(x) && math.Abs(x) < 1<<63:
		return typed(formatNumber(x), "integer")
	case v.isNumber():
		return typed(formatNumber(x), "decimal")
	case v.isDate() && uint32(v)%100 == 0:
		return typed(d.spelling(v), "gYearMonth")
	case v.isDate():
		return typed(d.spelling(v), "date")
	}
	return iriTerm(d.spelling(v))
}

var numericTypes = strings.Fields(`integer decimal double float int long short byte nonNegativeInteger positiveInteger
	nonPositiveInteger negativeInteger unsignedInt unsignedLong unsignedShort unsignedByte`)

// addLiteral returns a literal's value. A year is a number, and midnight is a date.
func (d *dictionary) addLiteral(lexical, datatype string) value {
	datatype = strings.TrimPrefix(datatype, xsd)
	cut := func(layout string) string { return lexical[:min(len(lexical), len(layout))] } // before any time zone
	switch {
	case datatype == "gYear" && !strings.HasPrefix(lexical, "-"):
		lexical = cut("2006")
		fallthrough
	case datatype == "gYear" || slices.Contains(numericTypes, datatype):
		x, err := strconv.ParseFloat(strings.TrimSpace(lexical), 64)
		if v, finite := number(x); err == nil && finite && (math.Abs(x) < 1<<53 || strings.ContainsAny(lexical, ".eE")) {
			return v
		}
	case datatype == "gYearMonth":
		if v, ok := parseDate(cut("2006-01")); ok {
			return v
		}
	case datatype == "date", datatype == "dateTime" && strings.Contains(lexical, "T00:00:00"):
		if v, ok := parseDate(cut(time.DateOnly)); ok {
			return v
		}
	}
	return d.addAtom(lexical)
}

func isEnglish(language string) bool {
	primary, _, _ := strings.Cut(language, "-")
	return primary == "" || strings.EqualFold(primary, "en")
}

// readNTriples also reads N-Quads, whose graphs it merges.
func (b *Builder) readNTriples(r io.Reader) error {
	b.rdfFiles++
	for line, err := range text.Lines(r) {
		if err != nil {
			return err
		}
		if content := strings.TrimSpace(line.Text); content != "" && content[0] != '#' {
			if err := b.addStatement(content); err != nil {
				return line.Errorf(`expected N-Triples, such as <http://a.org/s> <http://a.org/p> "o" . with its final dot: %w`, err)
			}
		}
	}
	return nil
}

func (b *Builder) addStatement(line string) error {
	statement, err := rdf.ParseNQuad(line)
	if err != nil {
		return err
	}
	relation, _, _, err := statement.Predicate.Parts()
	if err != nil {
		return err
	}
	relation = identifier(relation)
	var ends [2]value
	for i, term := range []rdf.Term{statement.Subject, statement.Object} {
		content, qualifier, kind, err := term.Parts()
		switch {
		case err != nil:
			return err
		case kind == rdf.IRI:
			ends[i] = b.dictionary.addAtom(identifier(content))
		case kind == rdf.Blank && b.rdfFiles > 1: // its label holds within its file only
			ends[i] = b.dictionary.addAtom(fmt.Sprintf("%s%s/%d", blankPrefix, content, b.rdfFiles))
		case kind == rdf.Blank:
			ends[i] = b.dictionary.addAtom(blankPrefix + content)
		default:
			ends[i] = b.dictionary.addLiteral(content, qualifier)
			if language, tagged := strings.CutPrefix(qualifier, "@"); tagged && !isEnglish(language) && nameRole.playedBy(relation) {
				relation = "skos:altLabel"
			}
		}
	}
	b.addTriple(ends[0], relation, ends[1])
	return nil
}

// WriteNTriples writes the facts of one or two arguments, for loading into a
// SPARQL server. A name that is no IRI becomes one under urn:parasem:.
func (b *Base) WriteNTriples(w io.Writer) error {
	d, out := b.dictionary, bufio.NewWriter(w)
	if len(d.compounds) > 0 || slices.ContainsFunc(b.tables, func(t *Table) bool { return t.Arity > 2 }) {
		return fmt.Errorf("triples cannot hold lists, terms such as stateid(ohio), or facts of three arguments")
	}
	if err := b.Verify(); err != nil {
		return err
	}
	typeRelation := typeRole[0]
	if types := b.playing(typeRole); types != nil {
		typeRelation = types.Name
	}
	for _, t := range b.tables {
		relation, isName := iriTerm(t.Name), nameRole.playedBy(t.Name) || aliasRole.playedBy(t.Name)
		for row := range slices.Chunk(t.cells, t.Arity) {
			subject := iriTerm(d.public(row[0]).String()) // RDF has no other kind
			switch {
			case t.Arity == 1:
				fmt.Fprintln(out, subject, iriTerm(typeRelation), iriTerm(t.Name), ".")
			case isName:
				fmt.Fprintln(out, subject, relation, stringTerm(d.public(row[1]).String()), ".")
			default:
				fmt.Fprintln(out, subject, relation, d.rdfTerm(row[1]), ".")
			}
		}
	}
	return out.Flush()
}

// LocalName returns the last part of an IRI or of a Freebase path, and any other
// identifier whole.
func LocalName(id string) string {
	if local, found := strings.CutPrefix(id, "fb:"); found {
		return local[strings.LastIndexByte(local, '.')+1:]
	}
	if strings.HasPrefix(id, "/") || strings.Contains(id, ":") && isIRI(id) {
		id = id[strings.LastIndexAny(strings.TrimRight(id, "/#:"), "/#:")+1:]
		if unescaped, err := url.PathUnescape(id); err == nil {
			return unescaped
		}
	}
	return id
}
