// Package num has the small sums that features and scores share.
package num

// One is 1 if the condition holds, and 0 if not.
func One[T int | uint64 | float32 | float64](holds bool) T {
	if holds {
		return 1
	}
	return 0
}

// Percent is part out of 100, or 0 of an empty whole.
func Percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }
