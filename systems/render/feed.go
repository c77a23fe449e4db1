package render

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/scene"
)

// Feed holds the latest deaths of players, oldest first.
type Feed struct {
	ecs.Helper
	clock *c.Clock

	entries []feedEntry
}

type feedEntry struct {
	scene.Frag
	until c.Ticks
}

func (f *Feed) add(frag scene.Frag) {
	const most, shownFor = 4, 6 * c.TicksPerSecond
	if len(f.entries) == most {
		f.entries = slices.Delete(f.entries, 0, 1)
	}
	f.entries = append(f.entries, feedEntry{frag, f.clock.After(shownFor)})
}

// AppendTo adds those that are still to be shown to a list.
func (f *Feed) AppendTo(frags []scene.Frag) []scene.Frag {
	for _, entry := range f.entries {
		if f.clock.Before(entry.until) {
			frags = append(frags, entry.Frag)
		}
	}
	return frags
}
