package kb_test

import (
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/structure/kb"
)

func TestAQuotedNumberIsThatNumber(t *testing.T) {
	eighteen := kb.Answer{{Number: 18, IsNumber: true}}
	for quoted, want := range map[string]bool{"18": true, "18.0": true, "18.00": true, "18.5": false, "018": false} {
		if got := eighteen.Equal(kb.Answer{{Name: quoted}}); got != want {
			t.Errorf("18 equals %q: %v", quoted, got)
		}
	}
}

func TestNamesAreFoundWithoutTheirStrokes(t *testing.T) {
	base, err := kb.Read(strings.NewReader("Jo Nesbø\tvisited\tŁódź\n"))
	if err != nil {
		t.Fatal(err)
	}
	matches, err := base.Lookup(t.Context(), []string{"jo nesbo", "lodz"}, kb.Exact)
	if err != nil {
		t.Fatal(err)
	}
	for i, found := range matches {
		if len(found) != 1 || found[0].Fit != kb.Exact {
			t.Errorf("phrase %d matches %v", i, found)
		}
	}
}
