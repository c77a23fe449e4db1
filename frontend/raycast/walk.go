package raycast

import "ttyrant/world/grid"

// walk steps through the tiles that a ray crosses.
type walk struct {
	x, y, stepX, stepY int
	// nextX and nextY are how far along the ray the next grid lines are, and
	// perX and perY how far apart.
	nextX, nextY, perX, perY float32
}

func newWalk(from, ray vec) walk {
	w := walk{x: int(from.x), y: int(from.y)}
	w.stepX, w.nextX, w.perX = crossings(from.x-float32(w.x), ray.x)
	w.stepY, w.nextY, w.perY = crossings(from.y-float32(w.y), ray.y)
	return w
}

func crossings(offset, speed float32) (step int, first, per float32) {
	per = 1 / (abs(speed) + 1e-12)
	if speed < 0 {
		return -1, offset * per, per
	}
	return 1, (1 - offset) * per, per
}

// step enters the next tile, and reports how far along the ray that is and
// whether it was by a step in x.
func (w *walk) step() (distance float32, inX bool) {
	if w.nextX < w.nextY {
		distance = w.nextX
		w.nextX += w.perX
		w.x += w.stepX
		return distance, true
	}
	distance = w.nextY
	w.nextY += w.perY
	w.y += w.stepY
	return distance, false
}

// heading returns the move that a step in x, or else in y, makes.
func (w *walk) heading(inX bool) (dx, dy int) {
	if inX {
		return w.stepX, 0
	}
	return 0, w.stepY
}

// lightReaches reports whether fixed light gets from one point to another. Doors stop it, open or not.
func (st *stage) lightReaches(from, to point) bool { return st.lineIsClear(from, to, true) }

// inSight reports whether no wall, floor or ceiling lies between two points.
func (st *stage) inSight(from, to point) bool { return st.lineIsClear(from, to, false) }

// lineIsClear follows a line through the level. A wall or a door at either end
// does not count, since it may be what gives the light.
func (st *stage) lineIsClear(from, to point, doorsBlock bool) bool {
	w := newWalk(from.vec, to.sub(from.vec))
	here := st.at(w.x, w.y)
	lastX, lastY := to.tile()
	for w.x != lastX || w.y != lastY {
		along, inX := w.step()
		if along >= 1 {
			break
		}
		next := st.at(w.x, w.y)
		if next == here && next.empty {
			continue
		}
		if next.shape == grid.Wall || doorsBlock && next.shape == grid.Doorway {
			return w.x == lastX && w.y == lastY
		}
		z := lerp(from.z, to.z, along)
		dx, dy := w.heading(inX)
		if !here.clearance.holds(z) || !next.clearance.holds(z) || here.cutCloses(dx, dy) || next.cutCloses(-dx, -dy) {
			return false
		}
		here = next
	}
	return true
}
