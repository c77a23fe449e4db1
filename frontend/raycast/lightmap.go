package raycast

import "ttyrant/world/grid"

// surface is one of the six sides of a tile's space, seen from inside it.
type surface uint8

const (
	floorSurface surface = iota
	ceilingSurface
	westSurface
	eastSurface
	northSurface
	southSurface
	surfaces
)

// outward is the step to the tile behind a wall surface.
func (s surface) outward() (dx, dy int) {
	return [surfaces]int{westSurface: -1, eastSurface: 1}[s], [surfaces]int{northSurface: -1, southSurface: 1}[s]
}

const (
	// knots is the number of light samples along each edge of a patch.
	knots = 5
	// maxPatches bounds the lightmap's memory on any map.
	maxPatches = 8192
	// blockSide is the size, in tiles, of the blocks by which lamps are looked up.
	blockSide = 8
)

// patch is the fixed light on one surface: [x][y] on a floor or ceiling, and
// [along][up] on a wall.
type patch [knots][knots]light

// knotHeights returns the heights of a wall patch's samples. They crowd toward
// the foot, where the light changes most.
func knotHeights(ceiling float32) [knots]float32 {
	return [knots]float32{0, 0.28, lerp(0.28, ceiling, 0.4), lerp(0.28, ceiling, 0.76), ceiling}
}

// lightmap holds fixed light. A patch is baked when it is first seen, so a
// level of any size is ready at once.
type lightmap struct {
	// slots holds, for each surface of each cell, its place in patches, or 0.
	slots   [][surfaces]uint16
	patches []patch
	// blocks lists the lamps that reach each block of the map.
	blocks     [][]lamp
	blocksWide int
}

// lamp is a fixed light.
type lamp struct {
	point
	color  rgb
	radius float32
}

func newLightmap(st *stage) lightmap {
	level := st.level
	open := 0
	for _, kind := range level.Cells {
		if st.tiles[kind].shape != grid.Wall {
			open++
		}
	}
	m := lightmap{
		slots:      make([][surfaces]uint16, len(level.Cells)),
		patches:    make([]patch, 1, min(3*open+64, maxPatches)),
		blocksWide: level.Width/blockSide + 1,
	}
	m.blocks = make([][]lamp, m.blocksWide*(level.Height/blockSide+1))
	for _, def := range level.Lamps {
		l := lamp{vecOf(def.At).at(float(def.Height)), rgbOf(def.Color), min(float(def.Radius), 32)}
		block := func(at float32, size int) int { return min(max(int(at), 0), size) / blockSide }
		for y := block(l.y-l.radius, level.Height); y <= block(l.y+l.radius, level.Height); y++ {
			for x := block(l.x-l.radius, level.Width); x <= block(l.x+l.radius, level.Width); x++ {
				m.blocks[y*m.blocksWide+x] = append(m.blocks[y*m.blocksWide+x], l)
			}
		}
	}
	return m
}

// patch returns the light on a surface of tile x, y. It is good until the next call.
func (st *stage) patch(x, y int, s surface) *patch {
	m := &st.lightmap
	slot := &m.slots[st.level.Index(x, y)][s]
	if *slot == 0 {
		if len(m.patches) == cap(m.patches) {
			clear(m.slots)
			m.patches = m.patches[:1]
		}
		*slot = uint16(len(m.patches))
		m.patches = m.patches[:len(m.patches)+1]
		st.bake(&m.patches[*slot], x, y, s)
	}
	return &m.patches[*slot]
}

// planeLight returns the fixed light at a place on the floor or the ceiling.
func (st *stage) planeLight(at vec, s surface) light {
	const perTile = (knots - 1) << 8
	u := uint(min(max(int(at.x*perTile), 0), st.level.Width*perTile-1))
	v := uint(min(max(int(at.y*perTile), 0), st.level.Height*perTile-1))
	p := st.patch(int(u/perTile), int(v/perTile), s)
	i, j, down := u%perTile>>8, v%perTile>>8, int(v&0xff)
	return p[i][j].mix(p[i][j+1], down).mix(p[i+1][j].mix(p[i+1][j+1], down), int(u&0xff))
}

// upright returns the light at each knot of the line that stands at along, from 0 to 1.
func (p *patch) upright(along float32) (line [knots]light) {
	u := min(max(int(along*((knots-1)<<8)), 0), (knots-1)<<8-1)
	left, right := &p[u>>8], &p[u>>8+1]
	for k := range line {
		line[k] = left[k].mix(right[k], u&0xff)
	}
	return line
}
