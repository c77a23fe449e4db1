package raycast

import "ttyrant/world/grid"

const (
	// The gain of each kind of fixed light, at full white.
	ambientGain = 1.5
	lampGain    = 1.6
	glowGain    = 1.25
	skyGain     = 0.45
	sunGain     = 0.7
	// mostFixed leaves room in a lane for moving light and fog.
	mostFixed = 500

	glowReach = 3.4 // tiles
	// lampSize is how far to each side a lamp extends, which softens its shadows.
	lampSize = 0.3
	// inset keeps a patch's samples inside its own tile.
	inset = 0.004
)

// sample is a knot of the patch being baked.
type sample struct {
	point
	sum rgb
}

// baking is a patch being baked.
type baking struct {
	*stage
	x, y int
	tile *tile
	gap
	surface surface
	normal  point
	samples [knots][knots]sample
}

// bake works out the fixed light on a surface of tile x, y.
func (st *stage) bake(p *patch, x, y int, s surface) {
	t := st.at(x, y)
	b := baking{stage: st, x: x, y: y, tile: t, gap: st.litGap(t), surface: s, normal: s.normal(t)}
	b.placeSamples()
	b.addSurroundings()
	b.addSun()
	for _, l := range st.lightmap.lampsNear(x, y) {
		b.addLamp(l)
	}
	// Walls along one axis are darker, so that corners read even in flat light.
	bias := [surfaces]float32{
		floorSurface: 0.84, ceilingSurface: 0.85, westSurface: 0.85, eastSurface: 0.85,
		northSurface: 1.03, southSurface: 1.03, diagonalSurface: 0.94,
	}[s]
	openness := b.openness()
	for i := range p {
		for j := range p[i] {
			p[i][j] = b.samples[i][j].sum.compressed().scale(bias * openness[i][j]).pack(mostFixed)
		}
	}
}

// compressed halves the excess of strong light, so that lamps side by side do not bleach a room.
func (v rgb) compressed() rgb {
	const knee = 1.15
	if strongest := max(v.r, v.g, v.b); strongest > knee {
		return v.scale((knee + (strongest-knee)/2) / strongest)
	}
	return v
}

func (b *baking) onWall() bool { return b.surface > ceilingSurface }

func (b *baking) placeSamples() {
	heights, centre := knotHeights(b.gap), centreOf(b.x, b.y)
	for i := range b.samples {
		for j := range b.samples[i] {
			p := b.offsetOf(i, j, heights[j])
			b.samples[i][j].point = centre.add(b.outOfCut(p.vec)).at(p.z)
		}
	}
}

// offsetOf returns the place of sample i, j, from the tile's centre. On a wall it is at height z.
func (b *baking) offsetOf(i, j int, z float32) point {
	const far = 0.5 - inset
	u, v := lerp(-far, far, float32(i)/(knots-1)), lerp(-far, far, float32(j)/(knots-1))
	switch b.surface {
	case floorSurface:
		return vec{u, v}.at(b.floor)
	case ceilingSurface:
		return vec{u, v}.at(b.ceiling)
	case westSurface, eastSurface:
		return vec{-far * b.normal.x, u}.at(z)
	case northSurface, southSurface:
		return vec{u, -far * b.normal.y}.at(z)
	default:
		return vec{u, -u * float32(b.tile.cutX*b.tile.cutY)}.at(z)
	}
}

// outOfCut moves an offset from the tile's centre out of its wall at 45°, if it is in one.
func (b *baking) outOfCut(offset vec) vec {
	if !b.tile.isCut() {
		return offset
	}
	normal := b.tile.cutNormal()
	return offset.add(normal.scale(max(inset/2-offset.dot(normal), 0)))
}

// corners returns the places of the corner samples. On a wall, each odd one is above the one before it.
func (b *baking) corners() [4]point {
	const last = knots - 1
	return [4]point{b.samples[0][0].point, b.samples[0][last].point, b.samples[last][0].point, b.samples[last][last].point}
}

// surroundings is the light without direction at one place.
type surroundings struct {
	// glow comes from glowing tiles, whose mean height is glowZ.
	glow  rgb
	glowZ float32
	// sky is how much of the sky's light it gets, from 0 to 1.
	sky float32
}

// addSurroundings adds the ambient light, the sky's, and that of glowing tiles.
// These change slowly, so they are worked out at the corners and blended between.
func (b *baking) addSurroundings() {
	var corners [4]surroundings
	for i, corner := range b.corners() {
		if b.onWall() && i%2 == 1 {
			corners[i] = corners[i-1]
		} else {
			corners[i] = b.surroundingsAt(corner.vec)
		}
	}
	// Glow fades with height, and soonest on a floor, which does not face it.
	fade := float32(0.2)
	if b.surface == floorSurface {
		fade = 1.5
	}
	ambient, daylight := rgbOf(b.level.Ambient).scale(ambientGain), rgbOf(b.level.Daylight).scale(skyGain)
	for i := range b.samples {
		for j := range b.samples[i] {
			s := &b.samples[i][j]
			u, v := float32(i)/(knots-1), float32(j)/(knots-1)
			s.sum = ambient
			for k, weight := range [4]float32{(1 - u) * (1 - v), (1 - u) * v, u * (1 - v), u * v} {
				corner := &corners[k]
				above := s.z - corner.glowZ
				s.sum = s.sum.add(corner.glow.scale(weight * glowGain / (1 + fade*above*above)))
				s.sum = s.sum.add(daylight.scale(weight * corner.sky))
			}
		}
	}
}

// surroundingsAt gathers the glowing and the roofless tiles near a corner of the tile.
func (b *baking) surroundingsAt(corner vec) (found surroundings) {
	const around = 3
	x0, y0 := corner.add(vec{0.5, 0.5}).tile()
	var glowWeight float32
	for y := max(y0-around, 0); y < min(y0+around, b.level.Height); y++ {
		for x := max(x0-around, 0); x < min(x0+around, b.level.Width); x++ {
			t := &b.tiles[b.level.Cells[b.level.Index(x, y)]]
			glows := t.glow != (rgb{})
			if !glows && (found.sky >= 1 || !t.underSky()) {
				continue
			}
			nearness := 1 - centreOf(x, y).sub(corner).length()/glowReach
			floor := b.floorOf(t)
			if nearness <= 0 || !b.seesTile(corner, x, y, floor) {
				continue
			}
			weight := nearness * nearness
			if t.underSky() {
				found.sky += weight / 2.5
			}
			if glows {
				found.glow = found.glow.add(t.glow.scale(weight))
				found.glowZ += floor * weight
				glowWeight += weight
			}
		}
	}
	if glowWeight > 0 {
		found.glowZ /= glowWeight
		// A lake of lava is only a little brighter than a puddle.
		found.glow = found.glow.scale(1.4 / (0.9 + glowWeight))
	}
	found.sky = min(found.sky, 1)
	return found
}

// floorOf returns the height of another tile's floor, as the light on this one takes it.
// A wall stands on this tile's floor, and what moves with this tile is where it now is.
func (b *baking) floorOf(t *tile) float32 {
	switch {
	case t.shape == grid.Wall:
		return b.floor
	case t.mover == b.tile.mover:
		return b.litGap(t).floor
	default:
		return t.clearance.floor
	}
}

// seesTile reports whether a level line, a little above both floors, joins a place in this tile to tile x, y.
func (b *baking) seesTile(from vec, x, y int, floor float32) bool {
	const above = 0.55
	z := b.at(x, y).clearance.keepInside(max(b.floor, floor)+above, inset)
	z = b.tile.clearance.keepInside(z, inset)
	// Aiming at the tile's nearest point lets a glowing wall be seen from along its face.
	centre := centreOf(x, y)
	nearest := centre.add(vec{clamp(from.x-centre.x, -0.49, 0.49), clamp(from.y-centre.y, -0.49, 0.49)})
	return b.lightReaches(from.at(z), nearest.at(z))
}

// addSun adds daylight from one direction, which the walls and ledges of a yard shade.
func (b *baking) addSun() {
	sun := point{vec{0.42, -0.56}, 1}
	facing := b.normal.dot(sun.vec)*1.6 + b.normal.z
	if facing <= 0 || b.level.Daylight == 0 {
		return
	}
	color := rgbOf(b.level.Daylight).scale(sunGain * min(facing, 1))
	for i := range b.samples {
		for j := range b.samples[i] {
			s := &b.samples[i][j]
			above := s.add(sun.scale(b.ceiling - s.z)).at(b.ceiling)
			if b.at(above.tile()).underSky() && b.lightReaches(s.point, above) {
				s.sum = s.sum.add(color)
			}
		}
	}
}

func (b *baking) addLamp(l *lamp) {
	const halfDiagonal = 0.75
	if !l.lit || l.sub(centreOf(b.x, b.y)).length() > l.radius+halfDiagonal {
		return
	}
	// Nothing that casts a shadow is narrower than a tile, so if all four
	// corners are lit, or a floor's are all dark, the samples between need no
	// rays of their own. But a window can light just the middle of a wall.
	var seen float32
	for _, corner := range b.corners() {
		seen += b.shareSeen(corner, l) / 4
	}
	if seen == 0 && b.onWall() {
		seen = (b.shareSeen(b.samples[0][2].point, l) + b.shareSeen(b.samples[knots-1][2].point, l)) / 4
	}
	if seen == 0 {
		return
	}
	for i := range b.samples {
		for j := range b.samples[i] {
			s := &b.samples[i][j]
			to, up := l.sub(s.vec), l.z-s.z
			distance := sqrt(to.dot(to)+up*up) + 1e-3
			nearness := 1 - distance/l.radius
			if nearness <= 0 {
				continue
			}
			facing := (to.dot(b.normal.vec) + up*b.normal.z) / distance
			strength := lampGain * nearness * sqrt(nearness) * clamp(0.5+0.6*facing, 0, 1)
			if seen < 1 {
				strength *= b.shareSeen(s.point, l)
			}
			s.sum = s.sum.add(l.color.scale(strength))
		}
	}
}

// shareSeen returns how much of a lamp shows from a point, from 0 to 1.
func (st *stage) shareSeen(from point, l *lamp) (visible float32) {
	to := l.sub(from.vec)
	side := to.right().scale(lampSize / (to.length() + 1e-3))
	for _, edge := range [...]vec{l.add(side), l.sub(side)} {
		if st.lightReaches(from, edge.at(l.z)) {
			visible += 0.5
		}
	}
	return visible
}
