package level

import (
	"cmp"
	"math"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// quarters are the symbols of the elevation layer, from the lowest.
const quarters = "0123456789abcdefghijklmnopqrstuvwxyz"

// relief is the shape of one tile's ground.
type relief struct {
	// base is what its ceiling is measured from.
	floor, base    fixed.Num
	cut            grid.Cut
	mover, arrival uint16
}

// shapeGround works out each tile's relief, and lists the level's movers and arrivals.
func (b *build) shapeGround(rooms []int32) []relief {
	reliefs := make([]relief, len(b.cells))
	b.raiseFloors(reliefs)
	b.numberMovers(reliefs)
	b.levelCeilings(reliefs, rooms)
	b.joinTeleporters(reliefs)
	for _, i := range b.find(func(m *rules.Mark) bool { return m.Cut != rules.NoCorner }) {
		reliefs[i].cut = b.cutAt(i)
	}
	return reliefs
}

// raiseFloors takes each floor from the elevation layer, or else the tile's symbol, or else the ground that it stands on.
func (b *build) raiseFloors(reliefs []relief) {
	var grounds []int32
	if slices.ContainsFunc(b.marks, func(m rules.Mark) bool { return m.Elevation != 0 }) {
		grounds = b.nearest(func(m *rules.Mark) bool { return isRoom(m) || m.Elevation != 0 && !built(m) && !holdsThing(m) })
	}
	for i := range reliefs {
		if solid(b.mark(i)) {
			continue
		}
		if count := strings.IndexRune(quarters, b.elevations.at(b.place(i))); count >= 0 {
			reliefs[i].floor = fixed.Ratio(count, 4)
		} else if grounds != nil {
			reliefs[i].floor = cmp.Or(b.mark(i).Elevation, b.marks[b.groundUnder(i, grounds)].Elevation)
		}
	}
}

// groundUnder returns the mark of the ground that a tile stands on. A door stands on that beside it.
func (b *build) groundUnder(i int, grounds []int32) int32 {
	ground := grounds[i]
	for _, step := range b.steps() {
		if slides(b.mark(i)) {
			ground = cmp.Or(ground, grounds[i+step])
		}
	}
	return ground
}

// numberMovers makes one mover of each patch of tiles that move alike.
func (b *build) numberMovers(reliefs []relief) {
	taken := make([]bool, len(b.cells))
	for _, first := range b.find(func(m *rules.Mark) bool { return m.Mover != nil }) {
		if taken[first] {
			continue
		}
		if len(b.level.Movers) == mostMovers {
			b.problems.add(b.problem(first, "a map may have at most %d movers", mostMovers))
			return
		}
		mover := *b.mark(first).Mover
		b.level.Movers = append(b.level.Movers, mover)
		alike := func(i int) bool { return b.mark(i).Mover != nil && *b.mark(i).Mover == mover }
		for _, i := range b.patch(first, taken, alike) {
			reliefs[i].mover = uint16(len(b.level.Movers))
		}
	}
}

// mostMovers bounds the work of a tick.
const mostMovers = 1024

// levelCeilings gives each room one ceiling, measured from the highest that its floor gets, so that all of it has headroom.
func (b *build) levelCeilings(reliefs []relief, rooms []int32) {
	taken := make([]bool, len(b.cells))
	inRoom := func(i int) bool { return b.mark(i).Wall == 0 && b.mark(i).Door == 0 }
	for first := range reliefs {
		if !inRoom(first) {
			reliefs[first].base = reliefs[first].floor
		}
		if taken[first] || !inRoom(first) {
			continue
		}
		// An overlay makes a new mark of a room's ground, but not a new room.
		own := surfaces(b.marks[rooms[first]])
		room := b.patch(first, taken, func(i int) bool {
			return inRoom(i) && (rooms[i] == rooms[first] || surfaces(b.marks[rooms[i]]) == own)
		})
		highest := fixed.Num(math.MinInt32)
		for _, i := range room {
			top := reliefs[i].floor
			if mover := b.mark(i).Mover; mover != nil {
				top += max(mover.Floor-max(mover.Ceiling, 0), 0)
			}
			highest = max(highest, top)
		}
		for _, i := range room {
			reliefs[i].base = highest
		}
	}
}

// limitMovers stops each ceiling where it would meet its floor.
func (b *build) limitMovers() {
	for _, tile := range b.level.Tiles {
		if tile.Mover != 0 {
			mover := &b.level.Movers[tile.Mover-1]
			mover.Ceiling = max(mover.Ceiling, tile.Elevation+mover.Floor-tile.Height)
		}
	}
}

func (b *build) joinTeleporters(reliefs []relief) {
	numbers := map[c.Word]uint16{}
	for _, i := range b.find(func(m *rules.Mark) bool { return m.Arrival != 0 }) {
		m := b.mark(i)
		if numbers[m.Arrival] != 0 {
			b.problems.add(b.problem(i, "the map already has the arrival %q", b.rules.Words[m.Arrival]))
			continue
		}
		b.level.Arrivals = append(b.level.Arrivals, grid.Arrival{At: b.centre(i), Facing: angle(cmp.Or(m.Facing, b.longestView(i)))})
		numbers[m.Arrival] = uint16(len(b.level.Arrivals))
	}
	for _, i := range b.find(func(m *rules.Mark) bool { return m.Teleport != 0 }) {
		word := b.mark(i).Teleport
		reliefs[i].arrival = numbers[word]
		if numbers[word] == 0 {
			b.problems.add(b.problem(i, "this teleporter leads nowhere: no symbol on the map has `arrival = %q`", b.rules.Words[word]))
		}
	}
}

// cutAt returns the corner that a tile's mark cuts. Left to itself, it takes the one between two walls, or else two other cuts.
func (b *build) cutAt(i int) grid.Cut {
	if corner := b.mark(i).Cut; corner != rules.AutoCorner {
		return grid.Cut(corner)
	}
	wallOrCut := func(m *rules.Mark) bool { return built(m) || m.Cut != rules.NoCorner }
	for _, backs := range []func(*rules.Mark) bool{built, wallOrCut} {
		var fitting []grid.Cut
		for cut := grid.CutNW; cut <= grid.CutSE; cut++ {
			if dx, dy := cut.Corner(); backs(b.mark(i+dx)) && backs(b.mark(i+dy*b.width)) {
				fitting = append(fitting, cut)
			}
		}
		if len(fitting) == 1 {
			return fitting[0]
		}
	}
	b.problems.add(b.problem(i, "a cut corner needs walls on two sides that meet, and a way in on the others; or name its corner with `cut`"))
	return grid.NoCut
}
