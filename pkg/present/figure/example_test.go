package figure_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/figure"
)

func Example() {
	curve := figure.Line{
		X: figure.Axis{Label: "Training questions", Log: true},
		Y: figure.Axis{Label: "F₁ (%)"},
		Series: []figure.Series{{
			Name: "λ-SCFG",
			X:    []float64{75, 150, 300, 600},
			Y:    []float64{52, 67, 80, 88},
			Low:  []float64{47, 62, 76, 85},
			High: []float64{57, 72, 84, 91},
		}},
		References: []figure.Reference{{Name: "target", Value: 90}},
		Note:       "Made-up data.",
	}
	folder, _ := os.MkdirTemp("", "figures")
	defer os.RemoveAll(folder)
	if err := figure.SaveAll(filepath.Join(folder, "curve"), curve, figure.Options{}); err != nil {
		fmt.Println(err)
	}
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		fmt.Println(file.Name())
	}
	// Output:
	// curve.pdf
	// curve.png
	// curve.svg
}

// A frontier node is boxed, and dashes join nodes to their words.
func ExampleTree() {
	state := &figure.Node{Label: "texas", Highlight: figure.Blue, Links: []int{2}}
	capital := &figure.Node{Label: "capital", Links: []int{0}, Children: []*figure.Node{state}}
	f := figure.Tree{Root: figure.Branch("answer", capital), Words: []string{"capital", "of", "texas"}}
	if err := figure.Write(os.Stdout, f, figure.PlainText, figure.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output: [tree: (answer (capital texas)).]
}

func ExampleTable() {
	table := figure.Table{
		Columns: []figure.Column{{Name: "Rules"}, {Name: "F", Best: figure.Highest}},
		Rows: [][]figure.Cell{
			{figure.Text("minimal"), figure.Interval(stats.Interval{Score: 78.2, Low: 74.9, High: 81.3}, 1)},
			{figure.Text("composed"), figure.Interval(stats.Interval{Score: 88.4, Low: 85.6, High: 90.9}, 1).Marked("†")},
		},
	}
	if err := table.Write(os.Stdout, figure.Markdown); err != nil {
		log.Fatal(err)
	}
	// Output:
	// | Rules | F |
	// | :-- | --: |
	// | minimal | 78.2 [74.9, 81.3] |
	// | composed | **88.4**† [85.6, 90.9] |
}
