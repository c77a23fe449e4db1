package raycast

import (
	"ttyrant/frontend/art"
	"ttyrant/world/grid"
)

// lowestCeiling keeps every ceiling above the eye.
const lowestCeiling = 0.9

// stage is a level made ready to draw.
type stage struct {
	level *grid.Level
	// tiles matches level.Tiles.
	tiles []tile
	// planes lists the distinct floors and ceilings. Entry 0 stands for neither.
	planes []plane
	// doors and switches find an entry of the level's lists by its cell.
	doors, switches map[int]int
	pressed         []*art.Texture

	fog        light
	fogDensity float32
	lightmap   lightmap
}

// tile is a kind of square, with its textures decoded. Any of them may be nil.
type tile struct {
	shape          grid.Shape
	wall, upper    *art.Texture
	floor, ceiling planeID
	height         float32
	// switched is set if a square of this kind is a switch.
	switched bool
	glow     rgb
}

func (t *tile) underSky() bool { return t.ceiling == noPlane && t.shape != grid.Wall }

// plane is a floor, at height 0, or a ceiling.
type plane struct {
	texture *art.Texture
	height  float32
}

type planeID uint32

const noPlane planeID = 0

func newStage(level *grid.Level, store *art.Store) stage {
	st := stage{
		level: level, planes: make([]plane, 1),
		doors: map[int]int{}, switches: map[int]int{}, fog: spread(uint32(level.Fog)),
	}
	if reach := float(level.FogRange); reach > 0 {
		st.fogDensity = 1 / (reach * reach)
	}
	ids := map[plane]planeID{}
	idOf := func(p plane) planeID {
		if ids[p] == noPlane {
			ids[p] = planeID(len(st.planes))
			st.planes = append(st.planes, p)
		}
		return ids[p]
	}
	// A legend may offer far more than the map uses: decode only what is on it.
	used := make([]bool, len(level.Tiles))
	for _, kind := range level.Cells {
		used[kind] = true
	}
	st.tiles = make([]tile, len(level.Tiles))
	for i, def := range level.Tiles {
		if !used[i] {
			continue
		}
		t := tile{
			shape: def.Shape, wall: store.Texture(def.Wall), upper: store.Texture(def.Upper),
			height: max(float(def.Height), lowestCeiling), glow: rgbOf(def.Glow),
		}
		if t.upper == nil {
			t.upper = t.wall
		}
		t.floor = idOf(plane{store.Texture(def.Floor), 0})
		if def.Ceiling != 0 {
			t.ceiling = idOf(plane{store.Texture(def.Ceiling), t.height})
		}
		st.tiles[i] = t
	}
	for i, door := range level.Doors {
		st.doors[level.Index(door.X, door.Y)] = i
	}
	for i, s := range level.Switches {
		st.switches[level.Index(s.X, s.Y)] = i
		st.pressed = append(st.pressed, store.Texture(s.Pressed))
		st.at(s.X, s.Y).switched = true
	}
	st.lightmap = newLightmap(&st)
	return st
}

// at returns the tile at x, y, or the nearest one on the map.
func (st *stage) at(x, y int) *tile {
	l := st.level
	return &st.tiles[l.Cells[l.Index(min(max(x, 0), l.Width-1), min(max(y, 0), l.Height-1))]]
}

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

// clear reports whether fixed light gets from one place to another. Doors stop it, open or not.
func (st *stage) clear(from, to vec) bool { return st.passes(from, to, grid.Doorway) }

// inSight reports whether no wall lies between two places.
func (st *stage) inSight(from, to vec) bool { return st.passes(from, to, grid.Wall) }

// passes reports whether no wall, nor any tile of another shape, lies between
// two places. Their own tiles do not count.
func (st *stage) passes(from, to vec, also grid.Shape) bool {
	w := newWalk(from, to.sub(from))
	x, y := to.tile()
	for {
		if along, _ := w.step(); along >= 1 || w.x == x && w.y == y {
			return true
		}
		if shape := st.at(w.x, w.y).shape; shape == grid.Wall || shape == also {
			return false
		}
	}
}
