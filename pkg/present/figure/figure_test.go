package figure

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/parasem/parasem/pkg/present/figure/internal/canvas"
	"github.com/parasem/parasem/pkg/structure/conllu"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// tidyPage lays a figure out, and checks that nothing is cut off and no texts overlap.
func tidyPage(t failer, f Figure, options Options) *canvas.Page {
	t.Helper()
	page, err := layOut(f, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	if paper := (box{Right: page.Width, Bottom: page.Height}); !paper.Holds(page.Bounds()) {
		t.Fatalf("the drawing %v sticks out of the page %v", page.Bounds(), paper)
	}
	texts := page.Texts()
	for i, a := range texts {
		for _, b := range texts[:i] {
			if a.Box().Grow(-0.01).Overlaps(b.Box()) {
				t.Fatalf("%q at %v overlaps %q at %v", a.Line.Text, a.Box(), b.Line.Text, b.Box())
			}
		}
	}
	return page
}

func words(page *canvas.Page) []string {
	return convert(page.Texts(), func(t canvas.Text) string { return t.Line.Text })
}

func drawn(t testing.TB, f Figure, format Format, options Options) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := Write(&out, f, format, options); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestEverySizeIsTidy(t *testing.T) {
	widths := map[Size]float64{ColumnWidth: 7.7, FullWidth: 16, Slide: 24}
	for name, f := range gallery() {
		t.Run(name, func(t *testing.T) {
			for size := Auto; size <= Notebook; size++ {
				page := tidyPage(t, f, Options{Size: size, BuiltInFonts: true})
				want, exact := widths[size]
				if charts := f.about().charts; size == Auto && charts > 0 {
					want, exact = []float64{1: 7.7, 2: 16}[charts], true
				}
				if got := page.Width / centimetre; exact && math.Abs(got-want) > 0.02 {
					t.Errorf("size %d is %.2f cm wide, want %g", size, got, want)
				}
			}
		})
	}
}

func TestBytesAreRepeatableAndFew(t *testing.T) {
	f := Panels{Figures: []Figure{learningCurve(), languages(), frontierTree(), gallery()["graph"]}}
	for _, format := range []Format{PDF, SVG, PNG} {
		var copies [3]bytes.Buffer
		var group sync.WaitGroup
		for i := range copies {
			group.Go(func() {
				if err := Write(&copies[i], f, format, Options{DPI: 100}); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		for i := range copies {
			if !bytes.Equal(copies[i].Bytes(), copies[0].Bytes()) {
				t.Errorf("two drawings as %s differ", format)
			}
		}
		if size := len(drawn(t, learningCurve(), format, Options{})); size > 40_000 {
			t.Errorf("a line chart takes %d bytes as %s", size, format)
		}
	}
}

// TestFormatsShowTheSame has other programs render the PDF and the SVG.
func TestFormatsShowTheSame(t *testing.T) {
	figures := map[string]Figure{
		"symbols": gallery()["unicode"], "line": learningCurve(), "image": gallery()["heat-large"],
		"installed fonts": Tree{Root: Branch("แม่น้ำที่ยาวที่สุด", Branch("最长的河流"))},
	}
	renderers := map[Format][]string{
		PDF: {"pdftoppm", "-r", "288", "-png", "-singlefile"},
		SVG: {"rsvg-convert", "-d", "288", "-p", "288"},
	}
	for name, f := range figures {
		for format, command := range renderers {
			t.Run(name+" "+string(format), func(t *testing.T) {
				if _, err := exec.LookPath(command[0]); err != nil {
					t.Skipf("%s is not installed", command[0])
				}
				if missing, is := errors.AsType[*MissingFontError](Write(io.Discard, f, format, Options{})); is {
					t.Skip(missing)
				}
				var complaints bytes.Buffer
				run := exec.Command(command[0], command[1:]...)
				run.Stdin, run.Stderr = bytes.NewReader(drawn(t, f, format, Options{})), &complaints
				theirs, err := run.Output()
				if err != nil || complaints.Len() > 0 {
					t.Fatal(err, complaints.String())
				}
				if worst := worstPatch(t, drawn(t, f, PNG, Options{DPI: 288}), theirs); worst > 0.15 {
					t.Errorf("a patch differs from the PNG by %.0f%% of black", 100*worst)
				}
			})
		}
	}
}

// worstPatch compares two pictures in squares of 3 pt, about a third of a letter.
func worstPatch(t *testing.T, ours, theirs []byte) (worst float64) {
	const side = 12
	pictures := convert([][]byte{ours, theirs}, func(file []byte) image.Image {
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		return picture
	})
	size := pictures[0].Bounds().Size()
	if d := size.Sub(pictures[1].Bounds().Size()); d.X*d.X > 1 || d.Y*d.Y > 1 {
		t.Fatalf("the sizes differ by %v", d)
	}
	sums := map[image.Point]float64{}
	for y := range size.Y - 1 {
		for x := range size.X - 1 {
			grey := func(i int) float64 { return float64(color.GrayModel.Convert(pictures[i].At(x, y)).(color.Gray).Y) }
			if d := grey(0) - grey(1); d != 0 {
				sums[image.Pt(x/side, y/side)] += d / 255 / side / side
			}
		}
	}
	for _, sum := range sums {
		worst = max(worst, math.Abs(sum))
	}
	return worst
}

func TestTextStaysTextInSVG(t *testing.T) {
	const hostile = `"><script>&amp;</script>`
	f := Tree{Title: hostile, Root: Branch(hostile, Branch("a\x00\xff\uffff"))}
	decoder := xml.NewDecoder(bytes.NewReader(drawn(t, f, SVG, Options{})))
	var labels []string
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if start, is := token.(xml.StartElement); is && start.Name.Local == "g" {
			labels = append(labels, start.Attr[0].Value)
		} else if is && start.Name.Local == "script" {
			t.Error("a label became an element")
		}
	}
	if want := []string{hostile, hostile, "a���"}; !slices.Equal(labels, want) {
		t.Errorf("labels are %q, want %q", labels, want)
	}
}

func TestMissingFont(t *testing.T) {
	f := Tree{Root: Branch("λ 河")}
	missing, is := errors.AsType[*MissingFontError](Write(io.Discard, f, PDF, Options{BuiltInFonts: true}))
	if !is || string(missing.Characters) != "河" || !strings.Contains(missing.Error(), "U+6CB3") {
		t.Errorf("got %v", missing)
	}
	drawn(t, f, PDF, Options{BuiltInFonts: true, Placeholders: true})
	drawn(t, f, PlainText, Options{BuiltInFonts: true})
}

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		axis   Axis
		values []float64
		want   string
	}{
		{Axis{Log: true}, []float64{1}, "0.5 1 2"},
		{Axis{}, []float64{1, 2, 3}, "1 2 3"},
		{Axis{}, []float64{-0.3, 0.31}, "−0.3 −0.2 −0.1 0.0 0.1 0.2 0.3"},
		{Axis{Min: 0, Max: 1}, []float64{0, 1}, "0.0 0.2 0.4 0.6 0.8 1.0"},
		{Axis{}, []float64{0, 40000}, "0 10,000 20,000 30,000 40,000"},
		{Axis{Log: true}, []float64{8, 16, 32, 64}, "8 16 32 64"},
		{Axis{Log: true}, []float64{1e-6, 1e-3}, "10⁻⁶ 10⁻⁵ 10⁻⁴ 10⁻³"},
		{Axis{Ticks: []Tick{{2, "all"}, {1, ""}}}, []float64{1}, "1 all"},
	} {
		c.axis.Label = "x"
		f := Line{X: c.axis, Y: Axis{Ticks: []Tick{{1, "y"}}, Log: true}, Series: []Series{{X: c.values, Y: slices.Repeat([]float64{1}, len(c.values))}}}
		if got := strings.Join(words(tidyPage(t, f, Options{})), " "); got != c.want+" y x" {
			t.Errorf("%+v over %v has the labels %q, want %q", c.axis, c.values, got, c.want)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	loop := Branch("a")
	loop.Children = []*Node{loop}
	one, two := []float64{1}, []string{"a", "b"}
	for want, f := range map[string]Figure{
		`series "s": point 2 (2, 0): y = 0 has no place on a log axis`: Line{Y: Axis{Log: true}, Series: []Series{{Name: "s", Y: []float64{1, 0}}}},
		"point 1 (1, -Inf)":                Line{Series: []Series{{Y: []float64{math.Inf(-1)}}}},
		"1 values of X for 2 of Y":         Line{Series: []Series{{X: one, Y: []float64{1, 2}}}},
		"1 of Low and 0 of High":           Line{Series: []Series{{Y: one, Low: one}}},
		"its Low, 2, is above":             Line{Series: []Series{{Y: one, Low: []float64{2}, High: one}}},
		"cannot run from 5 to 0":           Line{Y: Axis{Min: 5}, Series: []Series{{Y: one}}},
		"line chart “t”: there is nothing": Line{Title: "t", Series: []Series{{Y: []float64{math.NaN()}}}},
		"point 1 (NaN, 1)":                 Scatter{Points: []Point{{X: math.NaN(), Y: 1}}},
		"1 values for 2 categories":        Bar{Categories: two, Series: []BarSeries{{Values: one}}},
		"Values[1] has 0 columns":          HeatMap{Values: [][]float64{one, nil}},
		"marked cell 0-1 lies outside":     HeatMap{Values: [][]float64{one}, Marked: [][2]int{{0, 1}}},
		"link 2-0 lies outside 2 × 2":      Alignment{Source: two, Target: two, Sure: links(2, 0)},
		"the weight of 0-0 is 2":           Alignment{Source: two[:1], Target: two[:1], Weights: [][]float64{{2}}},
		"500 levels":                       Tree{Root: loop},
		`node "a" has a nil child`:         Tree{Root: Branch("a", nil)},
		"links to word 0 of 0":             Tree{Root: &Node{Links: []int{0}}},
		"edge 0 joins 0 to 1":              Graph{Vertices: []Vertex{{}}, Edges: []Edge{{To: 1}}},
		"join word 2 to word 0":            Dependencies{Top: Sentence{Words: two, Arcs: []Arc{{Head: 2}}}},
		"panel (b): there is nothing":      Panels{Figures: []Figure{languages(), Tree{}}},
		"panel (a): it must be":            Panels{Figures: []Figure{&Panels{}}},
		"unreadable at this size":          Dependencies{Top: Sentence{Words: slices.Repeat(two, 50)}},
		"no figure":                        nil,
	} {
		var out bytes.Buffer
		if err := Write(&out, f, SVG, Options{Size: ColumnWidth}); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes, want an error with %q", err, out.Len(), want)
		}
	}
	for _, empty := range []Figure{Line{}, Scatter{}, Bar{}, HeatMap{}, HeatMap{Values: [][]float64{nil}}, Tree{}, Alignment{}, Graph{}, Dependencies{}, Panels{}} {
		if err := Write(io.Discard, empty, PlainText, Options{}); !errors.Is(err, errNoData) {
			t.Errorf("an empty %T gives %v", empty, err)
		}
	}
}

func TestLimitsAreNamed(t *testing.T) {
	names := func(n int) []string { return slices.Repeat([]string{"a"}, n) }
	groups := make([]Point, 2001)
	for i := range groups {
		groups[i].Group = strconv.Itoa(i)
	}
	one := []float64{1}
	for want, f := range map[string]Figure{
		"1000001 points are over the limit of 1000000": Line{Series: []Series{{Y: make([]float64, 1_000_001)}}},
		"1001000 cells":            HeatMap{Values: slices.Repeat([][]float64{make([]float64, 1000)}, 1001)},
		"2001 named series":        Line{Series: slices.Repeat([]Series{{Name: "a", Y: one}}, 2001)},
		"2001 references":          Line{Series: []Series{{Y: one}}, References: make([]Reference, 2001)},
		"2001 groups":              Scatter{Points: groups},
		"2001 named rows":          HeatMap{Values: slices.Repeat([][]float64{one}, 2001), Rows: names(2001)},
		"2001 bars":                Bar{Categories: names(2001), Series: make([]BarSeries, 1)},
		"over 10000 nodes":         Tree{Root: Branch("a", slices.Repeat([]*Node{{}}, 10_000)...)},
		"tree: 1001 words":         Tree{Root: Branch("a"), Words: names(1001)},
		"alignment: 1001 words":    Alignment{Source: names(1), Target: names(1001)},
		"sentence: 1001 words":     Dependencies{Top: Sentence{Words: names(1001)}},
		"4001 arcs":                Dependencies{Top: Sentence{Words: names(2), Arcs: slices.Repeat([]Arc{{Head: 1}}, 4001)}},
		"2001 vertices":            Graph{Vertices: make([]Vertex, 2001)},
		"10001 edges":              Graph{Vertices: make([]Vertex, 1), Edges: make([]Edge, 10_001)},
		"27 panels":                Panels{Figures: make([]Figure, 27)},
		"over the limit of 508":    Dependencies{Top: Sentence{Words: slices.Repeat([]string{"a long word"}, 1000)}},
		"pixels is over the limit": Tree{Root: Branch("a")},
	} {
		if err := Write(io.Discard, f, PNG, Options{DPI: 1_000_000}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestFailedSaveKeepsTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "curve.PDF")
	if err := Save(path, learningCurve(), Options{}); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{
		Save(path, Line{}, Options{}), Save(path, learningCurve(), Options{Size: 99}),
		Save(path+".eps", learningCurve(), Options{}), Save(path+".png", learningCurve(), Options{DPI: 1e6}),
	} {
		if err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want an error that names the file", err)
		}
	}
	kept, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(kept, drawn(t, learningCurve(), PDF, Options{})) {
		t.Errorf("the folder holds %v, with %d bytes in the figure", files, len(kept))
	}
}

func TestPanelsShareALegend(t *testing.T) {
	got := words(tidyPage(t, gallery()["panels"], Options{}))
	if first := slices.Index(got, "paper"); first < 0 || slices.Contains(got[first+1:], "paper") {
		t.Errorf("want one legend in %q", got)
	}
}

func TestCrowdedScatterSaysWhatItLeftOut(t *testing.T) {
	got := words(tidyPage(t, Scatter{Points: slices.Repeat([]Point{{Label: "a rather long name"}}, 100)}, Options{}))
	if last := got[len(got)-1]; !strings.HasPrefix(last, "No room for ") {
		t.Errorf("the note is %q", last)
	}
}

func TestChangedFrom(t *testing.T) {
	parse := func(heads ...int) Sentence {
		return SentenceOf(conllu.New("a", "b", "c").WithTree(heads, []string{"x", "root", "_"}))
	}
	want := []Arc{{1, 0, "x", false, Plain}, {Root, 1, "root", false, Plain}, {1, 2, "", false, Blue}, {0, 2, "", true, Red}}
	if got := parse(2, 0, 2).ChangedFrom(parse(2, 0, 1)).Arcs; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkWrite(b *testing.B) {
	long := Line{Series: []Series{{Y: matrix(1, 100_000, func(_, c float64) float64 { return math.Sin(c) + c/2e4 })[0]}}}
	heat := HeatMap{Values: matrix(300, 300, func(r, c float64) float64 { return math.Sin(r * c / 900) })}
	for _, c := range []struct {
		name string
		Figure
	}{{"line", learningCurve()}, {"tree", frontierTree()}, {"long-line", long}, {"large-heat-map", heat}} {
		for _, format := range []Format{PDF, SVG, PNG} {
			b.Run(c.name+"/"+string(format), func(b *testing.B) {
				size := 0
				for b.Loop() {
					size = len(drawn(b, c.Figure, format, Options{}))
				}
				b.ReportMetric(float64(size), "bytes")
			})
		}
	}
}

func TestEveryChartHandlesALogAxis(t *testing.T) {
	log := Axis{Log: true}
	for name, chart := range map[string]func(y float64) Figure{
		"line": func(y float64) Figure {
			return Line{X: log, Y: log, Series: []Series{{X: []float64{1}, Y: []float64{y}}}}
		},
		"scatter": func(y float64) Figure { return Scatter{X: log, Y: log, Points: []Point{{X: 1, Y: y}}} },
		"bar": func(y float64) Figure {
			return Bar{Y: log, Categories: []string{"a"}, Series: []BarSeries{{Values: []float64{y}}}}
		},
	} {
		tidyPage(t, chart(1), Options{})
		if err := Write(io.Discard, chart(0), SVG, Options{}); err == nil || !strings.Contains(err.Error(), "y = 0 has no place on a log axis") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
