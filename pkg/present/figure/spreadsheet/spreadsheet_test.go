package spreadsheet_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/present/figure/spreadsheet"
)

func Example() {
	sheet, err := spreadsheet.Read(strings.NewReader("My results\nSystem;F1\nbase;81,5 %\nours;85,2 ± 0,4\n"), spreadsheet.Options{})
	if err != nil {
		panic(err)
	}
	table, err := sheet.Table(spreadsheet.TableOptions{Highest: []string{"f1"}})
	if err != nil {
		panic(err)
	}
	fmt.Println(sheet.Remarks, table.Write(os.Stdout, figure.Markdown))
	// Output:
	// | System | F1 (%) |
	// | :-- | :-- |
	// | base | 81.5 |
	// | ours | **85.2** [84.8, 85.6] |
	// [left out line 1: "My results"] <nil>
}

func chart(file string, options spreadsheet.ChartOptions) (figure.Figure, error) {
	sheet, err := spreadsheet.Read(strings.NewReader(file), spreadsheet.Options{})
	if err != nil {
		return nil, err
	}
	return sheet.Chart(options)
}

func wantChart(t *testing.T, file string, options spreadsheet.ChartOptions, want figure.Figure) {
	t.Helper()
	got, err := chart(file, options)
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-3), cmpopts.EquateNaNs()); err != nil || diff != "" {
		t.Errorf("%q: %v\n%s", file, err, diff)
	}
}

func TestSavedFormsGiveOneChart(t *testing.T) {
	want := figure.Line{X: figure.Axis{Label: "size"}, Y: figure.Axis{Label: "F1"}, Series: []figure.Series{
		{X: []float64{100, 2000}, Y: []float64{-1.5, 85.25}},
	}}
	for _, file := range []string{
		"size,F1\n100,-1.5\n2000,85.25\n",
		"\ufeffsize,F1\r\n2000,85.25\r\n100,−1.5",
		"size\tF1\r100\t-1,5\r2 000\t85,25\r",
		"sep=;\nsize;F1\n100;-1,5\n2.000;85,25\n",
		"Results, all of them\nsize;F1\n100;-1,5\n2000;85,25\nMade today, by me\n",
		"Results,,\n,,\n,size , F1,\n,100, \"-1.5\",\n,,\n,\"2,000\",85.25*,\n\nSource: mine,,\n",
		"# made by run.py\nsize|F1\n1e2|-15E-1\nsize|F1\n2'000|+85.25\n",
		",size,F1\n0,100,-1.5\n1,2000,85.25\n",
		"Exported,today\nsize,F1,comment\n100,-1.5,bad; very bad\n2000,85.25,good\n",
	} {
		wantChart(t, file, spreadsheet.ChartOptions{}, want)
	}
}

func TestIntervals(t *testing.T) {
	want := figure.Bar{Y: figure.Axis{Label: "F"}, Categories: []string{"+ EM", "b"}, Series: []figure.BarSeries{
		{Values: []float64{5, math.NaN()}, Low: []float64{4, math.NaN()}, High: []float64{6, math.NaN()}},
	}}
	for _, file := range []string{
		"s,F,F low,F high\n'+ EM,5,4,6\nb,,,", "s,F,F_std\n+ EM,5,1\nb,NA,NA", "s,F,ci_lower,ci_upper\n+ EM,5,4,6\nb,-,-,-",
		"s,F\n+ EM,5 +/- 1\nb,n/a", "s;F\n+ EM;5,0 [4,0, 6,0]\nb;–",
	} {
		wantChart(t, file, spreadsheet.ChartOptions{}, want)
	}
	if languages, _ := chart("s,en,hi,se\na,1,2,3", spreadsheet.ChartOptions{}); len(languages.(figure.Bar).Series) != 3 {
		t.Errorf("languages were taken for intervals: %v", languages)
	}
}

func TestLongRows(t *testing.T) {
	const file = "system,n,seed,F\na,1,1,1\na,1,2,2\na,1,3,3\nb,1,1,7\n"
	half := 4.3027 / math.Sqrt(3) // t for 2 degrees of freedom, from a printed table
	wantChart(t, file, spreadsheet.ChartOptions{Group: "System", Y: []string{"F"}, Mean: true}, figure.Line{
		Note: "Means, with Student’s 95% intervals.", X: figure.Axis{Label: "n"}, Y: figure.Axis{Label: "F"},
		Series: []figure.Series{
			{Name: "a", X: []float64{1}, Y: []float64{2}, Low: []float64{2 - half}, High: []float64{2 + half}},
			{Name: "b", X: []float64{1}, Y: []float64{7}},
		},
	})
	wantChart(t, "name,ms,F\na,1,2\nb,3,\n", spreadsheet.ChartOptions{Kind: spreadsheet.Scatter, Label: "name"},
		figure.Scatter{X: figure.Axis{Label: "ms"}, Y: figure.Axis{Label: "F"}, Points: []figure.Point{{X: 1, Y: 2, Label: "a"}}})
	wantChart(t, ",NP,VP\nS,1,2\nX,3,4\n", spreadsheet.ChartOptions{Kind: spreadsheet.HeatMap},
		figure.HeatMap{Rows: []string{"S", "X"}, Columns: []string{"NP", "VP"}, Values: [][]float64{{1, 2}, {3, 4}}})
	if _, err := chart(file, spreadsheet.ChartOptions{}); !errors.Is(err, spreadsheet.ErrRepeated) {
		t.Errorf("repeated rows gave %v", err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for file, want := range map[string]string{
		"":                          "needs a header",
		"1,2\n3,4":                  "line 1: these are numbers",
		"ours,85.2\nbase,80":        "line 1: these are numbers",
		"x,y\n1,2\n2,8O\n3,4":       `line 3: "8O" under "y": it is not a number`,
		"x,y\n1,2\n2,3\nTotal,5":    `line 4: "Total" under "x"`,
		"x,y\n1,2,5\n2,3,5":         "line 2: 3 cells, but the header on line 1 names 2",
		"x;y\n1;1.234":              "line 2: \"1.234\" under \"y\": its mark may be",
		"x,y\n1,\"1,234\"":          "its mark may be",
		"x,y\n1,\"2\n2,3":           "line 2: ",
		"x,y\n,2\n2,3":              `line 2: there is no number under "x"`,
		"x,y\na,b":                  "no column beside",
		"x,y\n1,1e999":              "too large",
		"x,y,y low,y high\n1,2,3,1": "line 2: the interval",
		"x,y\n1,caf\xe9":            "line 2: the text is not UTF-8",
		"PK\x03\x04\xff":            "save the sheet as CSV",
	} {
		if _, err := chart(file, spreadsheet.ChartOptions{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestLimitsAreNamed(t *testing.T) {
	for want, file := range map[string]string{
		"larger than 64 MiB":                     strings.Repeat(strings.Repeat("a", 1<<20)+"\n", 64) + "a",
		"more than 5000000 cells":                strings.Repeat("a,", 1000) + "a\n" + strings.Repeat("b,"+strings.Repeat(",", 999)+"1\n", 5000),
		"2001 columns are over the limit":        strings.Repeat(strings.Repeat("a,", 2000)+"a\n", 2),
		"line 2: the columns are over the limit": "a,b\na" + strings.Repeat(",", 2<<20) + "b\n",
	} {
		if _, err := spreadsheet.Read(strings.NewReader(file), spreadsheet.Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestATableSurvivesItsOwnCSV(t *testing.T) {
	const file = "System,Code,F,F low,F high,F mark,Rules\n'+ EM,007,88.0,84.5,91.0,†,12345\nbase,010,-0.5,,,,many\n"
	sheet, err := spreadsheet.Read(strings.NewReader(file), spreadsheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	table, err := sheet.Table(spreadsheet.TableOptions{})
	if err = errors.Join(err, table.Write(&out, figure.CSV)); err != nil || out.String() != file || len(table.Columns) != 4 {
		t.Errorf("%v\n%s", err, &out)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("T\n,x;y;y sd\n1;2,5 ± 1;3\n\"a\nb\";[1, 2]\n")
	f.Add(",\n,1\n,2")
	f.Fuzz(func(t *testing.T, file string) {
		sheet, err := spreadsheet.Read(strings.NewReader(file), spreadsheet.Options{})
		if err != nil {
			return
		}
		if table, err := sheet.Table(spreadsheet.TableOptions{}); err == nil {
			if err := table.Write(io.Discard, figure.CSV); err != nil {
				t.Error(err)
			}
		}
		for _, kind := range []spreadsheet.Kind{"", spreadsheet.Scatter, spreadsheet.HeatMap} {
			if f, err := sheet.Chart(spreadsheet.ChartOptions{Kind: kind, Mean: len(file)%2 == 0}); (f == nil) == (err == nil) {
				t.Errorf("got %v, %v", f, err)
			}
		}
	})
}
