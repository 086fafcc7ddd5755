package figure

import (
	"errors"
	"fmt"
)

var errNoData = errors.New("there is nothing to draw")

// These are checked before any label is shaped, which is most of a figure's work.
const (
	maxValues   = 1_000_000 // the points of a chart, and the cells of a grid
	maxBars     = 2000
	maxNames    = 2000 // in a legend, or along a heat map; no page holds more
	maxWords    = 1000 // of a sentence
	maxArcs     = 4000
	maxVertices = 2000
	maxEdges    = 10_000
	maxPanels   = 26 // one for each letter
	// These also stop a node that is its own descendant.
	maxNodes, maxDepth = 10_000, 500
)

// checkCount is [checkLimit] for things of which there must be some.
func checkCount(count, limit int, what string) error {
	if count == 0 {
		return errNoData
	}
	return checkLimit(count, limit, what)
}

func checkLimit(count, limit int, what string) error {
	if count > limit {
		return fmt.Errorf("%d %s are over the limit of %d", count, what, limit)
	}
	return nil
}
