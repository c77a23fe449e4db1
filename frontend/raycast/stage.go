package raycast

import (
	"cmp"
	"math"

	c "ttyrant/components"
	"ttyrant/frontend/art"
	"ttyrant/world/grid"
)

// stage is a level made ready to draw.
type stage struct {
	level *grid.Level
	// tiles matches level.Tiles.
	tiles []tile
	// planes lists the distinct floors and ceilings. Entry 0 stands for neither.
	planes []plane
	// doors and switches find an entry of the level's lists by its cell.
	doors, switches map[int]int
	// pressed holds the texture of each of level.Switches while it is on.
	pressed []*art.Texture
	// movers matches level.Movers.
	movers []mover

	fog        light
	fogDensity float32
	lightmap   lightmap
}

// gap is the room between a floor and a ceiling, as the z of each.
type gap struct{ floor, ceiling float32 }

const unbounded = math.MaxFloat32

func (g gap) holds(z float32) bool { return z >= g.floor && z <= g.ceiling }

// keepInside returns the nearest z that is a margin clear of the floor and the ceiling, or else their middle.
func (g gap) keepInside(z, margin float32) float32 {
	if g.floor+margin > g.ceiling-margin {
		return (g.floor + g.ceiling) / 2
	}
	return clamp(z, g.floor+margin, g.ceiling-margin)
}

// moved returns the gap after a mover's offset. A ceiling stops at the floor.
func (g gap) moved(by grid.Offset) gap {
	floor := g.floor + float(by.Floor)
	return gap{floor, max(g.ceiling+float(by.Ceiling), floor)}
}

// tile is a kind of square, with its textures decoded. Any of them may be nil.
type tile struct {
	shape grid.Shape
	// cutX and cutY point to the corner that a wall at 45° fills. They are 0 if there is none.
	cutX, cutY int
	// empty is set if nothing stands between the floor and the ceiling.
	empty bool
	// hasSwitch is set if any square of this kind is a switch.
	hasSwitch bool
	// mover is the number, from 1, of the mover that moves it.
	mover uint16

	// gap is where the floor and the ceiling are in this frame, and rest where the level has them.
	gap
	rest gap
	// clearance is where light passes: all of a mover's travel, and any height under the sky.
	clearance gap

	floorPlane, ceilingPlane planeID
	wall, upper, side        *art.Texture
	glow                     rgb
}

func (t *tile) underSky() bool { return t.ceilingPlane == noPlane && t.shape != grid.Wall }

func (t *tile) isCut() bool { return t.cutX != 0 }

// cutCloses reports whether the tile's wall at 45° fills its edge toward the neighbour at dx, dy.
func (t *tile) cutCloses(dx, dy int) bool { return t.cutX*dx+t.cutY*dy > 0 }

// cutNormal is the way that the tile's wall at 45° faces.
func (t *tile) cutNormal() vec {
	return vec{float32(t.cutX), float32(t.cutY)}.scale(-math.Sqrt2 / 2)
}

// headroom is the tile's gap, with no ceiling where the sky shows.
func (t *tile) headroom() gap {
	if t.ceilingPlane == noPlane {
		return gap{t.floor, unbounded}
	}
	return t.gap
}

// plane is a floor or a ceiling. Tiles that share one are drawn in unbroken runs.
type plane struct {
	texture *art.Texture
	surface surface
	// owner is one of the tiles that have it.
	owner *tile
}

func (p *plane) z() float32 {
	if p.surface == floorSurface {
		return p.owner.floor
	}
	return p.owner.ceiling
}

type planeID uint32

const noPlane planeID = 0

func newStage(level *grid.Level, store *art.Store, shared *bakedLight) stage {
	st := stage{level: level, doors: map[int]int{}, switches: map[int]int{}, fog: spread(uint32(level.Fog))}
	if reach := float(level.FogRange); reach > 0 {
		st.fogDensity = 1 / (reach * reach)
	}
	st.loadTiles(store)
	for i, door := range level.Doors {
		st.doors[level.Index(door.X, door.Y)] = i
	}
	for i, s := range level.Switches {
		st.switches[level.Index(s.X, s.Y)] = i
		st.pressed = append(st.pressed, store.Texture(s.Pressed))
		st.at(s.X, s.Y).hasSwitch = true
	}
	st.movers = newMovers(&st)
	st.lightmap = newLightmap(&st, shared)
	return st
}

func (st *stage) loadTiles(store *art.Store) {
	type planeKey struct {
		texture *art.Texture
		surface surface
		z       float32
		mover   uint16
		// stop is the floor at which a moving ceiling stops.
		stop float32
	}
	ids := map[planeKey]planeID{}
	st.planes = make([]plane, 1)
	idOf := func(p plane) planeID {
		key := planeKey{texture: p.texture, surface: p.surface, z: p.z(), mover: p.owner.mover}
		if key.mover != 0 {
			key.stop = p.owner.floor
		}
		if ids[key] == noPlane {
			ids[key] = planeID(len(st.planes))
			st.planes = append(st.planes, p)
		}
		return ids[key]
	}

	// A legend may offer far more than the map uses: decode only what is on it.
	used := make([]bool, len(st.level.Tiles))
	for _, kind := range st.level.Cells {
		used[kind] = true
	}
	var textures []c.TextureID
	for i, def := range st.level.Tiles {
		if used[i] {
			textures = append(textures, def.Wall, def.Upper, def.Side, def.Floor, def.Ceiling)
		}
	}
	store.Decode(textures)
	st.tiles = make([]tile, len(st.level.Tiles))
	for i := range st.tiles {
		if !used[i] {
			continue
		}
		t, def := &st.tiles[i], &st.level.Tiles[i]
		*t = newTile(def, st.level.Movers, store)
		t.floorPlane = idOf(plane{store.Texture(def.Floor), floorSurface, t})
		if def.Ceiling != 0 {
			t.ceilingPlane = idOf(plane{store.Texture(def.Ceiling), ceilingSurface, t})
		}
	}
}

func newTile(def *grid.Tile, movers []grid.Mover, store *art.Store) tile {
	t := tile{
		shape: def.Shape,
		empty: def.Shape == grid.Open && def.Cut == grid.NoCut,
		mover: def.Mover,
		rest:  gap{float(def.Elevation), float(max(def.Height, def.Elevation))},
		wall:  store.Texture(def.Wall),
		upper: store.Texture(cmp.Or(def.Upper, def.Wall)),
		side:  store.Texture(cmp.Or(def.Side, def.Upper, def.Wall)),
		glow:  rgbOf(def.Glow),
	}
	t.cutX, t.cutY = def.Cut.Corner()
	t.gap, t.clearance = t.rest, t.rest
	if def.Mover != 0 {
		travel := movers[def.Mover-1]
		t.clearance = t.rest.moved(grid.Offset{Floor: min(travel.Floor, 0), Ceiling: max(travel.Ceiling, 0)})
	}
	if def.Ceiling == 0 {
		t.clearance.ceiling = unbounded
	}
	if def.Shape == grid.Wall {
		// A lamp may be set into a wall, at any height.
		t.clearance = gap{-unbounded, unbounded}
	}
	return t
}

// at returns the tile at x, y, or the nearest one on the map.
func (st *stage) at(x, y int) *tile {
	l := st.level
	return &st.tiles[l.Cells[l.Index(min(max(x, 0), l.Width-1), min(max(y, 0), l.Height-1))]]
}

// looksSolid reports whether a tile looks like a wall, as a secret door must.
func (st *stage) looksSolid(x, y int) bool {
	shape := st.at(x, y).shape
	if shape == grid.Doorway && st.level.Contains(x, y) {
		i, listed := st.doors[st.level.Index(x, y)]
		return listed && st.level.Doors[i].Secret
	}
	return shape == grid.Wall
}
