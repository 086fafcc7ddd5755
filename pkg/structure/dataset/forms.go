package dataset

import (
	"bytes"
	"io"
	"regexp"

	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/text"
)

var (
	xmlStart     = regexp.MustCompile(`^\s*<(\?xml|!DOCTYPE|examples)`)
	parseClause  = regexp.MustCompile(`(?m)^parse\(\s*\[`)
	formOnItsOwn = regexp.MustCompile(`\n\([^\t\n]*\)[ \t]*\n`)
)

// ReadForms reads sentences and their logical forms from tab-separated lines, or
// from any of GeoQuery's published formats, and returns the forms' notation. Only
// the XML format holds several languages and notations, of which it reads the
// given ones.
func ReadForms(r io.Reader, language string, notation logic.Notation) ([]logic.Example, logic.Notation, error) {
	content, err := text.ReadAll(r)
	if err != nil {
		return nil, 0, err
	}
	var examples []logic.Example
	switch whole := bytes.NewReader(content); {
	case xmlStart.Match(content):
		examples, err = readGeoXML(whole, language, notation)
	case parseClause.Match(content):
		examples, err = readGeoQueries(whole)
		notation = logic.Prolog
	case !bytes.Contains(content, []byte("\t")) && formOnItsOwn.Match(content):
		examples, err = readGeoLambda(whole)
		notation = logic.SExpr
	default:
		return logic.ReadExamples(whole)
	}
	return examples, notation, err
}
