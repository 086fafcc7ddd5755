package link_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/parasem/parasem/pkg/algorithm/link"
	"github.com/parasem/parasem/pkg/structure/kb"
)

func find(question kb.Question) (found []string) {
	base, err := kb.Read(strings.NewReader(strings.ReplaceAll(
		"fb:m.1|name|New York\nfb:m.2|name|York Minster\nfb:m.3|name|Barack Obama\nfb:m.3|visited|fb:m.1\nfb:m.3|visited|fb:m.2\n", "|", "\t")))
	var linked link.Question
	if err == nil {
		linked, err = link.Find(context.Background(), base, question)
	}
	if err != nil {
		return []string{err.Error()}
	}
	for _, l := range linked.Links {
		found = append(found, strings.Join(linked.Words[l.Start:l.End], " ")+"="+l.Term.Name)
	}
	return found
}

func ExampleFind() {
	fmt.Printf("%q", find(kb.Question{Text: "Was Obama in New York?"}))
	// Output: ["new york=fb:m.1" "obama=fb:m.3"]
}

func TestFind(t *testing.T) {
	for want, question := range map[string]kb.Question{
		"barak obama=fb:m.3": {Text: "who is Barak Obama's wife"},
		"he=fb:m.3":          {Text: "is he in new york", Mentions: []kb.Mention{{Text: "He", Entity: "/m/3"}, {Text: "new york", Entity: "/m/9"}}},
		"":                   {Text: "new york", Mentions: []kb.Mention{}},
		"the question has 65 words, and the limit is 64": {Text: strings.Repeat("a ", 65)},
	} {
		if got := strings.Join(find(question), ", "); got != want {
			t.Errorf("%s: got %q, want %q", question.Text, got, want)
		}
	}
}
