package align

func (h Heuristic) Merge(forward, reverse Links) Links {
	return h.merge(forward.Sorted(), reverse.Sorted())
}
