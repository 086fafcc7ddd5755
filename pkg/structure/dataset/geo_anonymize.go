package dataset

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/logic"
)

var geobaseFile = geoFile{"geoquery-prolog", "data/geobase", "geobase"}

// GeoAnonymized returns the English questions and FunQL forms as Shaw et al.
// (2021) prepared them for the compositional splits. Sentences are lower-cased
// and lose their final mark. An entity that the sentence names becomes m0 or m1
// on both sides. Forms are rewritten so that each function has its true arity:
//
//	what rivers are in m0    answer(intersection(river,loc_2(m0)))
//
// Such forms are scored by exact match, and cannot be executed.
func GeoAnonymized(ctx context.Context, source Source) ([]logic.Example, error) {
	examples, err := loadGeo(ctx, source, geoFile{"geoquery-wasp", "data/geo-funql/corpus.xml", "corpus.xml"},
		func(r io.Reader) ([]logic.Example, error) { return readGeoXML(r, "en", logic.FunQL) })
	if err != nil {
		return nil, err
	}
	entities, err := loadGeo(ctx, source, geobaseFile, readGeoEntities)
	if err != nil {
		return nil, err
	}
	for i := range examples {
		examples[i] = anonymize(examples[i], entities)
	}
	return examples, nil
}

// geoEntities holds the entities that can be anonymized, by their unquoted
// FunQL: cityid(austin,tx).
type geoEntities map[string]geoEntity

type geoEntity struct {
	aliases      []string // longest first
	length, rank int      // longer identifiers are replaced first, then earlier ones
}

func (all geoEntities) add(function string, args []string, aliases ...string) {
	key := function + "(" + strings.Join(args, ",") + ")"
	if _, known := all[key]; known {
		return
	}
	// Shaw et al. measure identifiers with their quotes, which _ and usa lack.
	length := len(key)
	for _, arg := range args {
		if arg != "_" && function != "countryid" {
			length += len("''")
		}
	}
	slices.SortStableFunc(aliases, func(a, b string) int { return len(b) - len(a) })
	all[key] = geoEntity{aliases, length, len(all)}
}

func (all geoEntities) addCity(city, state, abbreviation string) {
	all.add("cityid", []string{city, "_"}, city)
	all.add("cityid", []string{city, abbreviation}, city+" "+state, city+" "+abbreviation)
}

func readGeoEntities(r io.Reader) (geoEntities, error) {
	all := geoEntities{}
	named := func(function, name string) { all.add(function, []string{name}, name) }
	for clause, err := range logic.Clauses(r) {
		if err != nil {
			return nil, err
		}
		var row [10]string
		for i, arg := range clause.Term.Args[:min(len(row), len(clause.Term.Args))] {
			row[i] = arg.Name
		}
		switch clause.Term.Name {
		case "state":
			named("stateid", row[0])
			for _, city := range append([]string{row[2]}, row[6:]...) {
				all.addCity(city, row[0], row[1])
			}
		case "city":
			all.addCity(row[2], row[0], row[1])
		case "river":
			named("riverid", row[0])
		case "mountain":
			named("placeid", row[2])
		case "highlow":
			named("placeid", row[2])
			named("placeid", row[4])
		case "country":
			if row[0] != "usa" {
				all.add("countryid", row[:1], row[0], "country")
			}
		}
	}
	all.addCity("springfield", "south dakota", "sd") // in a question, but in no fact
	all.add("countryid", []string{"usa"}, "america", "continental us", "united states", "us", "usa", "country")
	return all, nil
}

func unquoted(t *logic.Term) string {
	return strings.NewReplacer("'", "", ", ", ",").Replace(logic.Format(t, logic.FunQL))
}

func anonymize(example logic.Example, entities geoEntities) logic.Example {
	sentence := strings.TrimRight(strings.TrimRight(strings.ToLower(example.Sentence), "?"), ".")
	sentence = " " + strings.ReplaceAll(strings.TrimSpace(sentence), " '", "") + " "
	var mentioned []string
	for t := range example.Form.All() {
		if strings.HasSuffix(t.Name, "id") && !slices.Contains(mentioned, unquoted(t)) {
			mentioned = append(mentioned, unquoted(t))
		}
	}
	slices.SortFunc(mentioned, func(a, b string) int {
		return cmp.Or(entities[b].length-entities[a].length, entities[a].rank-entities[b].rank)
	})
	markers := map[string]string{}
	marker := "m0"
	for _, key := range mentioned {
		for _, alias := range entities[key].aliases {
			if before, after, found := strings.Cut(sentence, " "+alias+" "); found {
				sentence, markers[key], marker = before+" "+marker+" "+after, marker, "m1"
				break
			}
		}
	}
	return logic.Example{ID: example.ID, Sentence: strings.TrimSpace(sentence), Form: rewriteFunQL(example.Form, markers)}
}

// rewriteFunQL puts markers for entities, and makes a class a set and a measure
// or relation an argument: state(all) is state, state(x) is
// intersection(state,x), and most(river(traverse_2(x))) is most(river,traverse_2,x).
func rewriteFunQL(t *logic.Term, markers map[string]string) *logic.Term {
	if t.Kind != logic.Call || len(t.Args) == 0 {
		return t
	}
	symbol := func(name string) *logic.Term { return &logic.Term{Kind: logic.Constant, Name: name} }
	if strings.HasSuffix(t.Name, "id") && markers[unquoted(t)] != "" {
		return symbol(markers[unquoted(t)])
	}
	name, args := t.Name, t.Args
	var lifted []*logic.Term
	lift := func() {
		if len(args) == 1 && args[0].Kind == logic.Call {
			lifted, args = append(lifted, symbol(args[0].Name)), args[0].Args
		}
	}
	switch name {
	case "capital", "city", "lake", "major", "mountain", "place", "river", "state":
		if args[0].Name == "all" {
			return symbol(name)
		}
		name, lifted = "intersection", []*logic.Term{symbol(name)}
	case "most", "fewest":
		lift()
		lift()
	case "largest_one", "smallest_one":
		lift()
	}
	for _, arg := range args {
		lifted = append(lifted, rewriteFunQL(arg, markers))
	}
	return &logic.Term{Kind: logic.Call, Name: name, Args: lifted, Spelling: ","}
}
