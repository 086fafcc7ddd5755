package dlf

import (
	"slices"
	"strings"

	"github.com/parasem/parasem/pkg/structure/semgraph"
)

// placement returns the features that belong to a phrase's place in the
// sentence, and stay when its wording changes. Those that it lacks are empty.
func (v *vertex) placement() semgraph.Features {
	placement := semgraph.Features{}
	for _, name := range []string{
		semgraph.Conjunction, semgraph.Relative, semgraph.Possessive, semgraph.Complementizer, semgraph.Separator, semgraph.SetOff,
		semgraph.Open, semgraph.Close, semgraph.Inside, semgraph.Preverbal, semgraph.End, semgraph.Capital, semgraph.Quotes,
	} {
		placement[name] = v.Features[name]
	}
	return placement
}

func (v *vertex) isModifier() bool { return v.role == semgraph.Mod || v.role == semgraph.Appos }

func (v *vertex) isSubject() bool {
	return v.parent != nil && v.role == semgraph.SubjectRole(v.parent.Features)
}

func (v *vertex) has(role string) bool {
	return slices.ContainsFunc(v.children, func(child *vertex) bool { return child.role == role })
}

// isOptional reports whether a sentence stays true and whole without the phrase.
func (v *vertex) isOptional() bool {
	if v.role == semgraph.Next {
		return v.parent.Features[semgraph.Conjunction] != "," && v.Features[semgraph.Conjunction] != "or"
	}
	essential := v.negates() || v.is("PRP") || v.isCompound() && v.parent.Features[semgraph.Conjunction] != "" || slices.Contains([]string{"if", "unless", "ago", "so"}, strings.ToLower(v.Pred))
	quantity := v.place.Offset < 0 && !v.parent.is("VB") && v.parent.Features[semgraph.Article] == "" && len(v.figures()) > 0
	return v.isModifier() && !essential && !v.parent.is("$") && !quantity && !v.determines() && !v.isOfAnotherName()
}

func (v *vertex) isThirdPerson() bool {
	return slices.Contains([]string{"he", "him", "his", "she", "her", "it", "its", "they", "them", "their"}, strings.ToLower(v.Pred))
}

func (v *vertex) negates() bool {
	return slices.Contains([]string{"not", "n't", "n’t", "no", "never", "neither", "nor", "hardly"}, strings.ToLower(v.Pred))
}

func (v *vertex) isNegated() bool {
	return v != nil && slices.ContainsFunc(v.children, (*vertex).negates)
}

// flips reports whether one of two predicates is under a negation and the other
// is not, as in "was too low" and "was not high enough".
func (v *vertex) flips(other *vertex) bool {
	return v.negates() != other.negates() || v.kind() != "noun" && !v.is("IN", "TO") && v.parent.isNegated() != other.parent.isNegated()
}

// determines reports whether the word stands in for an article, as in "next year".
func (v *vertex) determines() bool {
	return (v.Pred == "next" || v.Pred == "last") && v.parent.is("NN") && v.parent.Features[semgraph.Article] == ""
}

// misplacesTime reports whether exchanging two phrases would give "on today" or "in next year".
func (v *vertex) misplacesTime(other *vertex) bool {
	bare := func(v *vertex) bool {
		return slices.Contains([]string{"today", "yesterday", "tomorrow", "tonight"}, v.Pred) || slices.ContainsFunc(v.children, (*vertex).determines)
	}
	return v.parent != nil && other.parent != nil && v.parent.is("IN") != other.parent.is("IN") && (bare(v) || bare(other))
}

// isOfAnotherName reports whether the word is part of a name that is linked to a different name.
func (v *vertex) isOfAnotherName() bool {
	return v.isCompound() && v.parent.is("NNP", "NNPS") && v.parent.partner != nil && !strings.EqualFold(v.parent.Pred, v.parent.partner.Pred)
}

// namesAnother reports whether two names share not even an initial, as "AP" and "Associated Press" do.
func (v *vertex) namesAnother(other *vertex) bool {
	isName := func(v *vertex) bool { return v.is("NNP", "NNPS") && !v.isTime() }
	return isName(v) && isName(other) && !slices.ContainsFunc(v.subtree(), func(a *vertex) bool {
		return slices.ContainsFunc(other.subtree(), func(b *vertex) bool {
			return isName(a) && isName(b) && a.Pred != "" && strings.HasPrefix(b.Pred, a.Pred[:1])
		})
	})
}

// standsLike reports whether two words are in the same part of their sentences, as two verbs
// are not that hang on unrelated words.
func (v *vertex) standsLike(other *vertex) bool {
	return v == nil || other == nil || v.parent == nil || other.parent == nil || v.parent.partner == other.parent || !v.is("VB")
}

func (v *vertex) isTime() bool { return isTime(&Term{Pred: v.Pred, Features: v.Features}) }

func (v *vertex) isAgent() bool {
	return v.Pred == "by" && v.parent != nil && v.parent.Features[semgraph.Voice] != ""
}

// relation returns what a preposition or a conjunction expresses.
func (v *vertex) relation() string {
	switch v.Pred {
	case "although", "though", "despite":
		return "concession"
	case "because", "due":
		return "cause"
	}
	return v.Pred
}

// governed reports whether two linked prepositions differ because their verbs do,
// as in "works for" and "is employed by". Neither then goes with the other verb.
func (v *vertex) governed(other *vertex) bool {
	return v.is("IN", "TO") && other.is("IN", "TO") && v.parent.is("VB") && v.relation() != other.relation() && v.corresponds(other) &&
		!slices.ContainsFunc(v.children, func(object *vertex) bool { return object.is("VB") }) &&
		(v.parent.Pred != other.parent.Pred || v.isAgent() != other.isAgent())
}

// figures returns the numbers in a phrase.
func (v *vertex) figures() (figures []string) {
	for _, below := range v.subtree() {
		if below.is("CD") || below.is("JJ") && slices.Contains([]string{"first", "second", "third", "fourth"}, below.Pred) {
			figures = append(figures, strings.ToLower(below.Pred))
		}
	}
	return figures
}

// contradicts reports whether each phrase has a number that the other lacks.
// News reports often do, and a mixture of their figures is true of neither.
func (v *vertex) contradicts(other *vertex) bool {
	lacks := func(have, want []string) bool {
		return slices.ContainsFunc(want, func(figure string) bool { return !slices.Contains(have, figure) })
	}
	return lacks(v.figures(), other.figures()) && lacks(other.figures(), v.figures())
}

// isCompound reports whether the phrase is a noun before a noun. Those of one
// head come and go together, so that a name loses no middle part.
func (v *vertex) isCompound() bool {
	return v.role == semgraph.Mod && v.is("NN", "NNP", "NNPS") && v.parent.is("NN", "NNP", "NNPS") && v.Word < v.parent.Word
}

// kind says where a phrase can stand.
func (v *vertex) kind() string {
	switch {
	case v.is("NN", "NNP", "NNPS", "PRP", "CD", "$", "DT") && v.role != semgraph.Det:
		return "noun"
	case v.is("VB"):
		first, _, _ := strings.Cut(v.Features[semgraph.Auxiliaries], " ")
		kind := "clause"
		if v.Features[semgraph.Tense] == "" && (first == "" || first == "to" || strings.HasSuffix(first, "ing")) {
			kind = first + v.Features[semgraph.Form]
		}
		if !v.has(semgraph.SubjectRole(v.Features)) {
			kind += " without subject"
		}
		if v.Features[semgraph.Relative] != "" {
			kind += ", relative"
		}
		return kind + v.Features[semgraph.Mood]
	case v.is("IN", "TO") && !v.isModifier():
		return v.Pred
	}
	return v.class()
}

// replaces reports whether another phrase can stand in this one's place.
func (v *vertex) replaces(other *vertex) bool {
	switch {
	case v.parent == nil || other.parent == nil, (v.role == semgraph.Next) != (other.role == semgraph.Next), v.contradicts(other):
		return false
	case v.isCompound() != other.isCompound(), v.determines() != other.determines(), v.governed(other), v.misplacesTime(other), v.flips(other):
		return false
	case v.isOfAnotherName(), v.namesAnother(other):
		return false
	case v.place.Offset < 0 && slices.ContainsFunc(other.children, (*vertex).repeatsThat):
		return false
	case v.isModifier() || other.isModifier() || v.role == semgraph.Det || other.role == semgraph.Det:
		free := v.kind() != "noun" && other.kind() != "noun" && v.parent.partner == other.parent
		return v.role == other.role && v.parent.is("VB") == other.parent.is("VB") && (v.kind() == other.kind() || free)
	case v.is("PRP") || other.is("PRP"):
		return v.kind() == other.kind() && v.isSubject() == other.isSubject() && (v.role == semgraph.Owner) == (other.role == semgraph.Owner)
	}
	return v.kind() == other.kind()
}

// repeatsThat reports whether the clause starts with "and that", which needs its verb before it.
func (v *vertex) repeatsThat() bool {
	return v.role == semgraph.Next && v.Features[semgraph.Complementizer] != ""
}

// frame lists what a head word requires of its dependents.
func (v *vertex) frame() []string {
	frame := []string{v.class(), v.kind(), v.Features[semgraph.Voice]}
	for _, child := range v.children {
		switch {
		case child.role == semgraph.Det || child.is("CD") && child.isModifier():
			frame = append(frame, child.role+v.Features[semgraph.Number])
		case v.is("VB") && (child.role == semgraph.Next && !child.has(semgraph.SubjectRole(child.Features)) || child.Pred == "not" || child.Pred == "n't"):
			frame = append(frame, v.Features[semgraph.Auxiliaries]+v.Features[semgraph.Tense])
		case !child.isModifier() && child.role != semgraph.Next:
			frame = append(frame, child.role+child.kind())
		}
	}
	slices.Sort(frame)
	return frame
}

// takesWordOf reports whether the partner's word, with its inflection and
// function words, can head this vertex's dependents.
func (v *vertex) takesWordOf(partner *vertex) bool {
	if v.Pred != partner.Pred && (v.is("CD") || v.is("JJ") && v.contradicts(partner) || len(v.links) > 1 || len(partner.links) > 1 || v.isThirdPerson() || v.is("IN", "TO", "NNP", "PRP") && len(v.children)+len(partner.children) > 0) {
		return false
	}
	if v.Pred != partner.Pred && (v.flips(partner) || v.isNegated() != partner.isNegated()) {
		return false
	}
	if v.isCompound() != partner.isCompound() || v.namesAnother(partner) {
		return false
	}
	disputed := func(child *vertex) bool {
		return child.partner != nil && !child.is("VB") && !child.isModifier() && child.contradicts(child.partner)
	}
	if v.Pred != partner.Pred && slices.ContainsFunc(v.children, disputed) { // gained 25 points, lost 3 points
		return false
	}
	for _, child := range v.children {
		agrees := child.Features[semgraph.Relative] != "" && !child.has(semgraph.SubjectRole(child.Features))
		if agrees && v.Features[semgraph.Number] != partner.Features[semgraph.Number] || slices.ContainsFunc(partner.children, child.governed) {
			return false
		}
	}
	return slices.Equal(v.frame(), partner.frame()) && !v.needsArticleOf(partner) && !v.misplacesTime(partner)
}

// needsArticleOf reports whether only one of two singular nouns has an article,
// which its other modifiers may call for: "the coming year", but "next year".
func (v *vertex) needsArticleOf(partner *vertex) bool {
	same := func(a, b *vertex) bool { return strings.EqualFold(a.Pred, b.Pred) }
	return v.is("NN", "NNP") && v.Features[semgraph.Number]+partner.Features[semgraph.Number] == "" &&
		(v.Features[semgraph.Article] == "") != (partner.Features[semgraph.Article] == "") && !slices.EqualFunc(v.children, partner.children, same)
}

// sharesTensesWith reports whether each of two verbs can take the other's tense
// and auxiliaries. Not all verbs have a progressive.
func (v *vertex) sharesTensesWith(partner *vertex) bool {
	plain := func(v *vertex) bool {
		return v.is("VB") && v.Pred != "be" && v.Pred != "have" && v.Features[semgraph.Spelling] == "" && v.Features[semgraph.Form] != "VBG"
	}
	return plain(v) && plain(partner)
}
