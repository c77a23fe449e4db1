package level

import "ttyrant/world/grid"

// region is the part of a map that something can spread over. It grows as doors open.
type region struct {
	level *grid.Level
	// enters reports whether it spreads to a tile now. Only for a doorway may the answer change.
	enters func(tile int) bool
	// crosses reports whether heights let it from one tile to the next. Only beside a mover may the answer change.
	crosses func(from, to int) bool
	// beyond lists the tiles that it gets to from a tile without passing those between.
	beyond func(tile int) []int
	// wraps lets it through tunnels.
	wraps bool

	has []bool
	// fresh lists the tiles that it has yet to spread from.
	fresh []int
	// shut lists the doorways that it has come to and not entered, and cameTo marks them.
	shut   []int
	cameTo map[int]bool
	// stalled lists the tiles from which a mover has kept it.
	stalled []int
}

// newRegion returns a region of one tile, which heights do not stop.
func newRegion(level *grid.Level, first int, wraps bool, enters func(tile int) bool) *region {
	r := &region{level: level, enters: enters, wraps: wraps, has: make([]bool, len(level.Cells)), cameTo: map[int]bool{}}
	r.crosses = func(int, int) bool { return true }
	r.beyond = func(int) []int { return nil }
	r.add(first)
	return r
}

func (r *region) add(tile int) {
	r.has[tile] = true
	r.fresh = append(r.fresh, tile)
}

// revisit has it spread again from every tile, after a change in what it enters.
func (r *region) revisit() {
	for tile, has := range r.has {
		if has {
			r.fresh = append(r.fresh, tile)
		}
	}
}

// grow spreads as far as it now can, and returns the tiles that are new.
func (r *region) grow() []int {
	wereShut := r.shut
	r.shut = nil
	for _, tile := range wereShut {
		switch {
		case r.has[tile]:
		case r.enters(tile):
			r.add(tile)
		default:
			r.shut = append(r.shut, tile)
		}
	}
	stalled := r.stalled
	r.stalled = nil
	for _, tile := range stalled {
		r.spread(tile)
	}
	for n := 0; n < len(r.fresh); n++ {
		r.spread(r.fresh[n])
	}
	grown := r.fresh
	r.fresh = nil
	return grown
}

func (r *region) spread(from int) {
	stalls := false
	for _, tile := range r.neighbours(from) {
		switch {
		case r.has[tile]:
		case !r.crosses(from, tile):
			stalls = stalls || tileAt(r.level, from).Mover != 0 || tileAt(r.level, tile).Mover != 0
		case r.enters(tile):
			r.add(tile)
		case tileAt(r.level, tile).Shape == grid.Doorway && !r.cameTo[tile]:
			r.cameTo[tile] = true
			r.shut = append(r.shut, tile)
		}
	}
	for _, tile := range r.beyond(from) {
		if !r.has[tile] {
			r.add(tile)
		}
	}
	if stalls {
		r.stalled = append(r.stalled, from)
	}
}

func (r *region) neighbours(tile int) [4]int {
	width := r.level.Width
	next := [4]int{tile + 1, tile + width, tile - 1, tile - width}
	for side, heading := range grid.Headings {
		if r.wraps && tileAt(r.level, next[side]).Wrap {
			next[side] = r.level.Index(r.level.Next(tile%width, tile/width, heading))
		}
	}
	return next
}

func tileAt(level *grid.Level, index int) *grid.Tile { return &level.Tiles[level.Cells[index]] }
