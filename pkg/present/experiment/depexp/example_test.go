package depexp_test

import (
	"fmt"

	"github.com/parasem/parasem/data/starter/aligner"
	"github.com/parasem/parasem/data/starter/dependencies"
	"github.com/parasem/parasem/pkg/present/experiment/depexp"
	"github.com/parasem/parasem/pkg/present/show"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/system/joint"
)

func ExampleGrid() {
	parser := joint.Parser{Lists: show.Must(dependencies.Load()), Aligner: show.Must(aligner.Load())}
	parser.Options = joint.Options{Method: joint.Pairs, ListSize: 2, Margin: 10}
	result := show.Must(parser.Parse(conllu.FromText("She ate the pasta with a fork."), conllu.FromText("With a fork, she ate the pasta.")))
	grid := depexp.Grid(result)
	fmt.Println(grid.Values[0][0], grid.Values[1][0], grid.Marked)
	// Output: 2 0 [[1 0]]
}
