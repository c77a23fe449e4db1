package raycast

import (
	"math"

	"ttyrant/world/grid"
)

// leastDepth keeps a face that touches the eye from being infinitely large.
const leastDepth = 0.01

// caster follows the ray of one column. It fills the column from the top and
// the bottom inward, as the ceiling and the floor recede, until the two meet.
type caster struct {
	*Renderer
	walk
	screenX int
	column  *column
	ray     vec
	// Rows top up to bottom are not yet filled.
	top, bottom int
	// here is the tile that the ray is in.
	here *tile
}

// castColumn draws the faces and the sky in column x, and notes its floors, ceilings and openings.
func (r *Renderer) castColumn(x int) {
	k := caster{Renderer: r, screenX: x, column: &r.columns[x], ray: r.view.ray(x), bottom: r.img.H}
	k.walk = newWalk(r.view.eye.vec, k.ray)
	k.here = r.stage.at(k.x, k.y)
	k.column.nGrates, k.column.coverTop, k.column.coverBottom = 0, 0, 0
	k.column.firstOpening = len(r.openings)
	r.openings = append(r.openings, opening{bottom: int32(k.bottom), gap: k.here.headroom()})
	k.follow()
	k.column.endOpening = len(r.openings)
}

// follow goes from tile to tile until the column is full.
func (k *caster) follow() {
	level, tiles := k.stage.level, k.stage.tiles
	k.meetContents(0)
	for !k.full() {
		depth, inX := k.step()
		if depth > farthest || !level.Contains(k.x, k.y) {
			k.endAt(k.boundary(depth, inX))
			return
		}
		next := &tiles[level.Cells[level.Index(k.x, k.y)]]
		if next == k.here && next.empty {
			continue
		}
		if k.isWall(next, inX) {
			k.meetWall(next, depth, inX)
			return
		}
		k.enter(next, depth, inX)
		if !k.full() {
			k.meetContents(depth)
		}
	}
}

func (k *caster) full() bool { return k.top >= k.bottom }

// isWall reports whether the tile that the ray has reached shows a wall on that side.
func (k *caster) isWall(next *tile, inX bool) bool {
	dx, dy := k.heading(inX)
	return next.shape == grid.Wall || next.cutCloses(-dx, -dy) || next.shape == grid.Doorway && k.isShutSecret()
}

// meetContents deals with whatever stands in the tile that the ray entered at a depth.
func (k *caster) meetContents(entry float32) {
	switch {
	case k.here.shape == grid.Doorway:
		k.meetDoor(entry)
	case k.here.shape == grid.Grate:
		k.meetGrate(entry)
	case k.here.isCut():
		k.meetDiagonal(entry)
	}
}

// faceAt returns a face in the ray's tile, square to the x axis or else the y axis.
// Its picture stands on the floor at rest, so that it stays put as a lift goes by.
func (k *caster) faceAt(depth float32, inX bool) *face {
	f := &k.face
	*f = face{depth: clamp(depth, leastDepth, farthest), at: k.view.eye.add(k.ray.scale(depth)), gap: k.here.gap, base: k.here.rest.floor}
	if inX {
		f.along, f.flipped = f.at.y-float32(k.y), k.stepX < 0
		f.normal, f.slant = vec{x: float32(-k.stepX)}, k.perX
	} else {
		f.along, f.flipped = f.at.x-float32(k.x), k.stepY > 0
		f.normal, f.slant = vec{y: float32(-k.stepY)}, k.perY
	}
	return f
}

// boundary returns the face through which the ray has just left a tile.
func (k *caster) boundary(depth float32, inX bool) *face {
	f := k.faceAt(depth, inX)
	dx, dy := k.heading(inX)
	f.onPatch, f.x, f.y, f.surface = true, k.x-dx, k.y-dy, surfaceToward(dx, dy)
	return f
}

func (k *caster) meetWall(wall *tile, depth float32, inX bool) {
	f := k.boundary(depth, inX)
	f.texture, f.upper = wall.wall, wall.upper
	switch {
	case k.here.shape == grid.Doorway:
		f.texture, f.upper = k.here.upper, k.here.upper
	case wall.hasSwitch:
		i, isSwitch := k.stage.switches[k.stage.level.Index(k.x, k.y)]
		if isSwitch && i < len(k.scene.Switches) && k.scene.Switches[i] && k.stage.pressed[i] != nil {
			f.texture = k.stage.pressed[i]
		}
	}
	k.endAt(f)
}

// meetDiagonal ends the ray at its tile's wall at 45°, unless it passes by. It
// goes by the edge that the ray would leave through, so rounding can open no crack.
func (k *caster) meetDiagonal(entry float32) {
	if !k.here.cutCloses(k.heading(k.nextX < k.nextY)) {
		return
	}
	normal := k.here.cutNormal()
	approach := max(-k.ray.dot(normal), 1e-6)
	depth := k.view.eye.sub(centreOf(k.x, k.y)).dot(normal) / approach
	f := k.faceAt(clamp(depth, entry, min(k.nextX, k.nextY)), false)
	f.flipped, f.normal, f.slant = normal.y < 0, normal, 1/(approach*math.Sqrt2)
	f.onPatch, f.x, f.y, f.surface = true, k.x, k.y, diagonalSurface
	f.texture, f.upper = k.here.wall, k.here.upper
	k.endAt(f)
}

// endAt fills what is left of the column, up to and with a face.
func (k *caster) endAt(f *face) {
	scale := k.view.focalY / f.depth
	k.fillFloor(scale)
	k.fillCeiling(k.here.ceiling, scale)
	k.drawFace(k.screenX, f, k.top, k.bottom)
	k.claimTop(k.bottom, noPlane)
	k.column.depth = f.depth
}

// enter moves into the next tile. It fills in the floor and the ceiling that end here, and the faces where they step.
func (k *caster) enter(next *tile, depth float32, inX bool) {
	here, nearEnd := k.here, k.bottom
	scale := k.view.focalY / clamp(depth, leastDepth, farthest)
	// The order matters: the next ceiling may be below this floor, or the next floor above this ceiling.
	if next.floorPlane != here.floorPlane {
		k.fillFloor(scale)
	}
	if next.ceilingPlane != here.ceilingPlane {
		k.changeCeiling(next, depth, inX, scale)
	}
	rise := next.floor - here.floor
	if rise > 0 {
		nearEnd = k.bottom
		k.fillRiser(next, depth, inX, scale)
	}
	if rise != 0 && k.bottom < nearEnd && !k.full() {
		k.noteEdge(next, depth, scale, nearEnd)
	}
	k.noteOpening(here.headroom(), next.headroom(), depth)
	k.here, k.column.depth = next, depth
}

// noteOpening records the rows that are left where a floor or a ceiling changes height. A mere change of texture hides nothing.
func (k *caster) noteOpening(before, after gap, depth float32) {
	if after == before {
		return
	}
	o := k.openings[len(k.openings)-1]
	o.depth, o.gap = depth, after
	if after.floor != before.floor {
		o.bottom = int32(k.bottom)
	}
	if after.ceiling != before.ceiling {
		o.top = int32(k.top)
	}
	k.openings = append(k.openings, o)
}

// fillRiser draws the side of a higher floor. Its picture hangs from that floor, and so moves with a lift.
func (k *caster) fillRiser(next *tile, depth float32, inX bool, scale float32) {
	from := k.rowLeft(next.floor, scale)
	if from < k.bottom {
		f := k.boundary(depth, inX)
		f.texture, f.upper, f.base = next.side, next.side, next.floor
		// In ASCII a dim riser would get the same characters as the floor.
		f.dim = !k.lettered()
		k.drawFace(k.screenX, f, from, k.bottom)
		k.claimBottom(from, noPlane)
	}
}

// changeCeiling ends the present ceiling, and draws the face above the next one if that is lower.
func (k *caster) changeCeiling(next *tile, depth float32, inX bool, scale float32) {
	height := k.here.ceiling
	if k.here.underSky() {
		// A building stands at least as high as its own ceiling.
		height = max(height, next.ceiling)
	}
	k.fillCeiling(height, scale)
	if next.ceiling >= height || next.underSky() {
		return
	}
	end := k.rowLeft(next.ceiling, scale)
	if k.top < end {
		f := k.boundary(depth, inX)
		f.texture, f.upper = next.upper, next.upper
		f.base += next.ceiling - next.rest.ceiling // so that it moves with a crusher
		k.drawFace(k.screenX, f, k.top, end)
		k.claimTop(end, noPlane)
	}
}

// rowLeft is view.rowAt, kept within the rows that are left to fill.
func (k *caster) rowLeft(z, scale float32) int {
	return min(max(k.view.rowAt(z, scale), k.top), k.bottom)
}

// fillFloor gives the present floor its rows, as far as the depth at which a tile is scale pixels high.
func (k *caster) fillFloor(scale float32) {
	k.claimBottom(k.rowLeft(k.here.floor, scale), k.here.floorPlane)
}

// fillCeiling is fillFloor for the ceiling or the sky, which ends at height z.
func (k *caster) fillCeiling(z, scale float32) {
	end := k.rowLeft(z, scale)
	if k.here.ceilingPlane == noPlane {
		k.drawSky(k.screenX, k.top, end)
	}
	k.claimTop(end, k.here.ceilingPlane)
}

// claimTop gives a plane the unfilled rows above a row.
func (k *caster) claimTop(row int, id planeID) {
	if row > k.top {
		k.rows.fromTop = append(k.rows.fromTop, claim{row, id})
		k.top = row
	}
}

// claimBottom gives a plane the unfilled rows from a row down.
func (k *caster) claimBottom(row int, id planeID) {
	if row < k.bottom {
		k.rows.fromBottom = append(k.rows.fromBottom, claim{k.bottom, id})
		k.bottom = row
	}
}
