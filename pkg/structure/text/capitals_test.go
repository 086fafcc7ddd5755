package text

import "testing"

func TestIsHeadline(t *testing.T) {
	for sentence, want := range map[string]bool{
		"What Is the Capital of Texas?": true, "WHAT'S THAT?": true, "Él Vive": true,
		"How big is Texas?": false, "Where is New York City?": false, "the Who": false, "": false,
	} {
		if got := IsHeadline(Words(sentence)); got != want {
			t.Errorf("IsHeadline(%q) = %v", sentence, got)
		}
	}
}
