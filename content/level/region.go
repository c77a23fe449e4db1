package level

import "ttyrant/world/grid"

// region is the part of a map that something can spread over. It grows as doors open.
type region struct {
	level *grid.Level
	// enters reports whether it spreads to a tile now. Only for a doorway may the answer change.
	enters func(tile int) bool
	// wraps lets it through tunnels.
	wraps bool

	has []bool
	// fresh lists the tiles that it has yet to spread from.
	fresh []int
	// shut lists the doorways that it has come to and not entered, and cameTo marks them.
	shut   []int
	cameTo map[int]bool
}

func newRegion(level *grid.Level, wraps bool, enters func(tile int) bool) *region {
	r := &region{level: level, enters: enters, wraps: wraps, has: make([]bool, len(level.Cells)), cameTo: map[int]bool{}}
	r.add(level.Index(level.Start.Tile()))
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
	for n := 0; n < len(r.fresh); n++ {
		for _, tile := range r.neighbours(r.fresh[n]) {
			switch {
			case r.has[tile]:
			case r.enters(tile):
				r.add(tile)
			case tileAt(r.level, tile).Shape == grid.Doorway && !r.cameTo[tile]:
				r.cameTo[tile] = true
				r.shut = append(r.shut, tile)
			}
		}
	}
	grown := r.fresh
	r.fresh = nil
	return grown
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
