package raycast

import (
	"image"

	"ttyrant/world/grid"
)

// surface is one of the sides of a tile's space, seen from inside it. A riser
// and the face above a lower ceiling are parts of the side that they stand on.
type surface uint8

const (
	floorSurface surface = iota
	ceilingSurface
	westSurface
	eastSurface
	northSurface
	southSurface
	diagonalSurface
	surfaces
)

// surfaceToward returns the side of a tile that it shares with the neighbour at dx, dy.
func surfaceToward(dx, dy int) surface {
	if dx != 0 {
		return westSurface + surface(dx+1)/2
	}
	return northSurface + surface(dy+1)/2
}

// normal returns the way that a surface of a tile faces.
func (s surface) normal(t *tile) point {
	if s == diagonalSurface {
		return t.cutNormal().at(0)
	}
	return [...]point{
		floorSurface: {z: 1}, ceilingSurface: {z: -1},
		westSurface: {vec: vec{x: 1}}, eastSurface: {vec: vec{x: -1}},
		northSurface: {vec: vec{y: 1}}, southSurface: {vec: vec{y: -1}},
	}[s]
}

const (
	// knots is the number of light samples along each edge of a patch.
	knots = 5
	// perTile is the steps across a tile in which light is looked up: 256 from each knot to the next.
	perTile = (knots - 1) << 8
	// maxPatches bounds the lightmap's memory on any map.
	maxPatches = 8192
	// maxCopies takes its place where light is shared, and so cheap to get again.
	maxCopies = 2048
	// blockSide is the size, in tiles, of the blocks by which lamps are looked up.
	blockSide = 8
)

// patch is the fixed light on one surface: [x][y] on a floor or ceiling, and
// [along][up] on a wall.
type patch [knots][knots]light

// knotHeights returns the heights of a wall patch's samples. They are closest
// together at the foot, where the light changes most.
func knotHeights(g gap) [knots]float32 {
	foot := g.floor + clamp((g.ceiling-g.floor)/3, 0, 0.28)
	return [knots]float32{g.floor, foot, lerp(foot, g.ceiling, 0.4), lerp(foot, g.ceiling, 0.76), g.ceiling}
}

// lightmap holds fixed light. A patch is baked when it is first seen, so a
// level of any size is ready at once.
type lightmap struct {
	// slots holds, for each surface of each cell, its place in patches. That is
	// 0 if it has none, and negated if the patch is out of date.
	slots   [][surfaces]int16
	patches []patch
	// shared is nil for a viewer who shares nothing.
	shared *bakedLight

	lamps []lamp
	// blocks lists the lamps that reach each block of the map.
	blocks     [][]*lamp
	blocksWide int
}

// lamp is a fixed light.
type lamp struct {
	point
	color  rgb
	radius float32
	// circuit is the number, from 1, of the circuit that switches it.
	circuit uint16
	lit     bool
}

// reach returns the tiles that a lamp may light.
func (l *lamp) reach(level *grid.Level) image.Rectangle {
	around := image.Rect(int(l.x-l.radius), int(l.y-l.radius), int(l.x+l.radius)+1, int(l.y+l.radius)+1)
	return around.Intersect(image.Rect(0, 0, level.Width, level.Height))
}

func newLightmap(st *stage, shared *bakedLight) lightmap {
	const widestLamp = 32
	level := st.level
	open := 0
	for _, kind := range level.Cells {
		if st.tiles[kind].shape != grid.Wall {
			open++
		}
	}
	room := maxPatches
	if shared != nil {
		room = maxCopies
	}
	m := lightmap{
		shared:     shared,
		slots:      make([][surfaces]int16, len(level.Cells)),
		patches:    make([]patch, 1, min(4*open+64, room)),
		lamps:      make([]lamp, len(level.Lamps)),
		blocksWide: level.Width/blockSide + 1,
	}
	m.blocks = make([][]*lamp, m.blocksWide*(level.Height/blockSide+1))
	for i, def := range level.Lamps {
		at := vecOf(def.At)
		z := st.at(at.tile()).clearance.keepInside(float(def.Height), inset)
		l := &m.lamps[i]
		*l = lamp{point: at.at(z), color: rgbOf(def.Color), radius: min(float(def.Radius), widestLamp), circuit: def.Circuit, lit: true}
		reach := l.reach(level)
		for y := reach.Min.Y / blockSide; y*blockSide < reach.Max.Y; y++ {
			for x := reach.Min.X / blockSide; x*blockSide < reach.Max.X; x++ {
				block := &m.blocks[y*m.blocksWide+x]
				*block = append(*block, l)
			}
		}
	}
	return m
}

// lampsNear returns at least every lamp that reaches tile x, y.
func (m *lightmap) lampsNear(x, y int) []*lamp {
	return m.blocks[y/blockSide*m.blocksWide+x/blockSide]
}

// switchLamps turns lamps on and off, given which circuits are lit.
func (st *stage) switchLamps(lit []bool) {
	if len(lit) == 0 {
		return
	}
	for i := range st.lightmap.lamps {
		l := &st.lightmap.lamps[i]
		if l.circuit == 0 || int(l.circuit) > len(lit) || l.lit == lit[l.circuit-1] {
			continue
		}
		l.lit = !l.lit
		reach := l.reach(st.level)
		for y := reach.Min.Y; y < reach.Max.Y; y++ {
			for x := reach.Min.X; x < reach.Max.X; x++ {
				st.lightmap.outdate(st.level.Index(x, y))
			}
		}
	}
}

// outdate has the patches of a cell baked again when they are next seen.
func (m *lightmap) outdate(cell int) {
	for s, slot := range m.slots[cell] {
		if slot > 0 {
			m.slots[cell][s] = -slot
		}
	}
}

// patch returns the light on a surface of tile x, y. It is good until the next call.
func (st *stage) patch(x, y int, s surface) *patch {
	m := &st.lightmap
	slot := &m.slots[st.level.Index(x, y)][s]
	if *slot <= 0 {
		*slot = m.placeFor(*slot)
		st.light(&m.patches[*slot], x, y, s)
	}
	return &m.patches[*slot]
}

// light fills in a patch, by baking it unless another viewer has.
func (st *stage) light(p *patch, x, y int, s surface) {
	const prime = 0x100000001b3
	m := &st.lightmap
	if m.shared == nil {
		st.bake(p, x, y, s)
		return
	}
	key := patchKey{cell: st.level.Index(x, y), surface: s}
	if t := st.at(x, y); t.mover != 0 {
		key.litAt = st.movers[t.mover-1].litAt
	}
	for i, l := range m.lampsNear(x, y) {
		if !l.lit {
			key.darkLamps = key.darkLamps*prime + uint64(i+1)
		}
	}
	m.shared.fill(p, key, func() { st.bake(p, x, y, s) })
}

// placeFor returns where to bake the patch of a slot. A full lightmap starts afresh.
func (m *lightmap) placeFor(slot int16) int16 {
	if slot < 0 {
		return -slot
	}
	if len(m.patches) == cap(m.patches) {
		clear(m.slots)
		m.patches = m.patches[:1]
	}
	m.patches = m.patches[:len(m.patches)+1]
	return int16(len(m.patches) - 1)
}

// planeLight returns the fixed light at a place on the floor or the ceiling.
func (st *stage) planeLight(at vec, s surface) light {
	u := uint(min(max(int(at.x*perTile), 0), st.level.Width*perTile-1))
	v := uint(min(max(int(at.y*perTile), 0), st.level.Height*perTile-1))
	p := st.patch(int(u/perTile), int(v/perTile), s)
	i, j := u%perTile>>8, v%perTile>>8
	across, down := int(u&0xff), int(v&0xff)
	west := p[i][j].mix(p[i][j+1], down)
	east := p[i+1][j].mix(p[i+1][j+1], down)
	return west.mix(east, across)
}

// upright is the light up a line on a wall, which stands between two lines of knots.
type upright struct {
	left, right *[knots]light
	// across runs from 0 at the left to 256 at the right.
	across int
}

// upright returns the line that stands at along, from 0 to 1.
func (p *patch) upright(along float32) upright {
	u := min(max(int(along*perTile), 0), perTile-1)
	return upright{&p[u>>8], &p[u>>8+1], u & 0xff}
}

func (u upright) at(knot int) light { return u.left[knot].mix(u.right[knot], u.across) }
