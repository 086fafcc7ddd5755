package show_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/algorithm/stats"
	"github.com/parasem/parasem/pkg/present/figure"
	"github.com/parasem/parasem/pkg/present/show"
	"github.com/parasem/parasem/pkg/structure/conllu"
	"github.com/parasem/parasem/pkg/structure/logic"
	"github.com/parasem/parasem/pkg/structure/tree"
)

type outputs struct {
	pictures       [][]byte
	html, markdown string
}

func capture(t *testing.T) *outputs {
	got := &outputs{}
	show.To(show.Sink{
		PNG:      func(png []byte) { got.pictures = append(got.pictures, png) },
		HTML:     func(html string) { got.html += html },
		Markdown: func(markdown string) { got.markdown = markdown },
	})
	t.Cleanup(func() { show.To(show.Sink{}) })
	return got
}

func TestPicturesFitAScreen(t *testing.T) {
	got := capture(t)
	show.Term(logic.MustParse("answer(river(all))"))
	show.Tree(show.Must(tree.Parse("(S (N dogs) (V bark))")))
	show.Dependencies(conllu.New("dogs", "bark").WithTree([]int{2, 0}, []string{"nsubj", "root"}))
	show.Figure(figure.Line{Series: []figure.Series{{Y: []float64{1, 2}}}})
	if len(got.pictures) != 4 {
		t.Fatalf("got %d pictures", len(got.pictures))
	}
	for i, picture := range got.pictures {
		if size, err := png.DecodeConfig(bytes.NewReader(picture)); err != nil || size.Width < 40 || size.Width > 700 {
			t.Errorf("picture %d is %d pixels wide: %v", i, size.Width, err)
		}
	}
}

func TestMissingFontIsANotice(t *testing.T) {
	got := capture(t)
	show.FigureWith(figure.Tree{Root: figure.Branch("河")}, figure.Options{BuiltInFonts: true})
	if len(got.pictures) != 1 || !strings.Contains(got.markdown, "U+6CB3") {
		t.Errorf("got %d pictures and the notice %q", len(got.pictures), got.markdown)
	}
}

func TestFaultFailsTheCell(t *testing.T) {
	capture(t)
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "nothing to draw") {
			t.Errorf("the panic is %s", got)
		}
	}()
	show.Figure(figure.Line{})
}

func TestMarkdownfKeepsArgumentsText(t *testing.T) {
	got := capture(t)
	for _, c := range []struct{ format, argument, want string }{
		{"**%s**", "loc_2 *$", `**loc\_2 \*<span>$</span>**`},
		{"%q", "`a`", "\"\\`a\\`\""},
		{"%s", "- a\n\n# b", `\- a  \# b`},
		{"see `f(%s)` or %[1]s", "loc_2", "see `f(loc_2)` or loc\\_2"},
		{"`%s`", "`` <b>\n", "``` `` <b>  ```"},
		{"```\n%s\n```", "a_1\n```\nb", "````\na_1\n```\nb\n````"},
	} {
		if show.Markdownf(c.format, c.argument); got.markdown != c.want {
			t.Errorf("%q of %q is %q, want %q", c.format, c.argument, got.markdown, c.want)
		}
	}
}

func TestBrowserKeepsTextAndShape(t *testing.T) {
	got := capture(t)
	const hostile = "</details><script>&"
	show.Browse("Errors", []show.Item{{Summary: hostile, Fields: []show.Field{{Name: hostile, Value: hostile}, {Name: "rules", Value: "a\n  b\n"}}}})
	var page struct {
		Heading string   `xml:"p>b"`
		Summary string   `xml:"details>summary"`
		Names   []string `xml:"details>table>tr>th"`
		Line    string   `xml:"details>table>tr>td>code"`
		Block   string   `xml:"details>table>tr>td>pre"`
	}
	if err := xml.Unmarshal([]byte("<div>"+got.html+"</div>"), &page); err != nil {
		t.Fatal(err)
	}
	if page.Heading != "Errors (1)" || page.Summary != hostile || page.Names[0] != hostile || page.Line != hostile || page.Block != "a\n  b" {
		t.Errorf("read back %q", page)
	}
}

// With no sink, as in a script, everything is printed as text.
func Example() {
	show.Markdownf("Parsed %d of %d.", 1, 2)
	show.Tree(show.Must(tree.Parse("(S (N dogs) (V bark))")))
	show.Table(figure.Table{
		Columns: figure.Columns("Language", "F"),
		Rows:    [][]figure.Cell{{figure.Text("English"), figure.Interval(stats.Interval{Score: 88.4, Low: 85.6, High: 90.9}, 1)}},
	})
	show.Browse("Errors", []show.Item{{
		Summary: "how long is the ohio ?",
		Fields:  []show.Field{{Name: "gold", Value: "len(riverid(ohio))"}, {Name: "ours", Value: "len(stateid(ohio))"}},
	}})
	// Output:
	// Parsed 1 of 2.
	// [tree: (S (N dogs) (V bark)).]
	// Language                  F
	// --------  -----------------
	// English   88.4 [85.6, 90.9]
	// Errors (1)
	// - how long is the ohio ?
	//     gold: len(riverid(ohio))
	//     ours: len(stateid(ohio))
}
