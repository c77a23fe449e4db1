package grid

import "ttyrant/ecs/fixed"

// Field holds the walking distance from each tile to one goal, so that any
// number of walkers share one search. It searches only as far as it is asked,
// and its answers depend on the terrain and the goal alone: it needs no saving.
type Field struct {
	terrain *Terrain
	stop    Flags
	limit   int
	// gait is that of the walkers, or nil for a flood that heights do not stop.
	gait *Gait
	// outward is set if they walk from the goal, rather than to it.
	outward bool
	goal    int32
	version int
	// steps is 1 at the goal, and 0 where the search has not come.
	steps []uint16
	// found lists the tiles reached, nearest first. Those before expanded have had their neighbours added.
	found    []int32
	expanded int
}

// NewField returns a field that floods round tiles with the stop flags, for at most limit steps, whatever the heights.
func NewField(t *Terrain, stop Flags, limit int) *Field {
	return &Field{terrain: t, stop: stop, limit: min(limit, 1<<16-2), goal: -1, steps: make([]uint16, len(t.Cells))}
}

// Inward makes the field one of the ways that some walkers can take to its goal, and returns it.
func (f *Field) Inward(gait Gait) *Field {
	f.gait = &gait
	return f
}

// Outward makes the field one of the ways that some walkers can take from its goal, and returns it.
func (f *Field) Outward(gait Gait) *Field {
	f.gait, f.outward = &gait, true
	return f
}

// Aim sets the goal, a point inside the map. It costs nothing while the tile and the terrain stay the same.
func (f *Field) Aim(goal fixed.Vec) {
	tile := int32(f.terrain.Index(goal.Tile()))
	if tile == f.goal && f.version == f.terrain.version {
		return
	}
	for _, reached := range f.found {
		f.steps[reached] = 0
	}
	f.goal, f.version = tile, f.terrain.version
	f.found, f.expanded = append(f.found[:0], tile), 0
	f.steps[tile] = 1
}

// search goes on, breadth first, until it has reached the tile or can go no farther.
func (f *Field) search(tile int) {
	width, flags, steps, found := int32(f.terrain.Width), f.terrain.flags, f.steps, f.found
	for ; f.expanded < len(found) && steps[tile] == 0; f.expanded++ {
		from := found[f.expanded]
		if int(steps[from]) > f.limit {
			break
		}
		for _, next := range [...]int32{from + 1, from - 1, from + width, from - width} {
			if steps[next] == 0 && flags[next]&f.stop == 0 && ((flags[from]|flags[next])&(Ledge|Angled) == 0 || f.spreads(int(from), int(next))) {
				steps[next] = steps[from] + 1
				found = append(found, next)
			}
		}
		if flags[from]&(Ledge|Landing) != 0 && f.gait != nil {
			found = f.teleport(int(from), found)
		}
	}
	f.found = found
}

// spreads reports whether heights let the search go on from a tile to one beside it.
func (f *Field) spreads(from, to int) bool {
	if !f.outward {
		from, to = to, from
	}
	return f.gait == nil || f.terrain.Crosses(from, to, *f.gait)
}

// teleport adds the other ends of the teleporters that have an end on a tile.
func (f *Field) teleport(from int, found []int32) []int32 {
	reach := func(next int) {
		if f.steps[next] == 0 {
			f.steps[next] = f.steps[from] + 1
			found = append(found, int32(next))
		}
	}
	if !f.outward {
		for _, teleporter := range f.terrain.teleporters[from] {
			reach(teleporter)
		}
	} else if arrival, teleports := f.terrain.Arrival(from); teleports {
		reach(arrival)
	}
	return found
}

// All returns the index of every tile within the limit, nearest first.
func (f *Field) All() []int32 {
	f.search(0) // the corner is a wall, so it is never reached
	return f.found
}

// Distance returns the steps from a point to the goal, if there is a way.
func (f *Field) Distance(from fixed.Vec) (steps int, ok bool) {
	tile := f.terrain.Index(from.Tile())
	if f.steps[tile] == 0 && f.terrain.flags[tile]&f.stop == 0 {
		f.search(tile)
	}
	return int(f.steps[tile]) - 1, f.steps[tile] != 0
}

// Toward returns the unit direction to walk from a point inside the map. It is
// zero at the goal, on a teleporter and where there is no way.
func (f *Field) Toward(from fixed.Vec) fixed.Vec {
	const diagonal = 46341 // 1/√2
	tile, width := f.terrain.Index(from.Tile()), f.terrain.Width
	here, ok := f.Distance(from)
	if !ok {
		return f.offObstacle(from)
	}
	tricky := f.terrain.flags[tile]&NearLedge != 0
	// A neighbour is one step nearer exactly when its count equals this tile's distance.
	nearer := func(offset int) bool {
		return here > 0 && int(f.steps[tile+offset]) == here && (!tricky || f.spreads(tile+offset, tile))
	}
	var x, y int
	if nearer(1) {
		x = 1
	} else if nearer(-1) {
		x = -1
	}
	if nearer(width) {
		y = 1
	} else if nearer(-width) {
		y = -1
	}
	if x != 0 && y != 0 {
		if f.terrain.flags[tile+x+y*width]&(f.stop|Ledge|Angled) == 0 {
			return fixed.Vec{X: fixed.Num(x) * diagonal, Y: fixed.Num(y) * diagonal}
		}
		y = 0
	}
	return fixed.Vec{X: fixed.Int(x), Y: fixed.Int(y)}
}

// offObstacle leads a walker that has strayed onto a prop's tile to its best neighbour.
func (f *Field) offObstacle(from fixed.Vec) (way fixed.Vec) {
	best := f.limit + 1
	for _, step := range [...]fixed.Vec{{X: fixed.One}, {X: -fixed.One}, {Y: fixed.One}, {Y: -fixed.One}} {
		if steps, ok := f.Distance(from.Add(step)); ok && steps < best && f.spreads(f.terrain.indexOf(from.Add(step)), f.terrain.indexOf(from)) {
			best, way = steps, step
		}
	}
	return way
}
