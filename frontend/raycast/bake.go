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
	x, y    int
	surface surface
	normal  point
	samples [knots][knots]sample
}

// bake works out the fixed light on a surface of tile x, y.
func (st *stage) bake(p *patch, x, y int, s surface) {
	b := baking{stage: st, x: x, y: y, surface: s}
	b.placeSamples()
	b.addSurroundings()
	b.addSun()
	lamps := st.lightmap.blocks[y/blockSide*st.lightmap.blocksWide+x/blockSide]
	for i := range lamps {
		b.addLamp(&lamps[i])
	}
	// One axis of wall is darker, so that corners read even in flat light.
	bias := [surfaces]float32{0.84, 0.85, 0.85, 0.85, 1.03, 1.03}[s]
	openness := b.openness()
	for i := range p {
		for j := range p[i] {
			p[i][j] = b.samples[i][j].sum.tamed().scale(bias * openness[i][j]).pack(mostFixed)
		}
	}
}

// tamed halves the excess of strong light, so that lamps side by side do not bleach a room.
func (v rgb) tamed() rgb {
	const knee = 1.15
	if strongest := max(v.r, v.g, v.b); strongest > knee {
		return v.scale((knee + (strongest-knee)/2) / strongest)
	}
	return v
}

func (b *baking) onWall() bool { return b.surface > ceilingSurface }

func (b *baking) placeSamples() {
	height := b.at(b.x, b.y).height
	heights := knotHeights(height)
	dx, dy := b.surface.outward()
	b.normal = point{vec{float32(-dx), float32(-dy)}, [surfaces]float32{1, -1}[b.surface]}
	offset := func(knot int) float32 { return lerp(inset-0.5, 0.5-inset, float32(knot)/(knots-1)) }
	along := vec{abs(b.normal.y), abs(b.normal.x)}
	for i := range b.samples {
		for j := range b.samples[i] {
			p := point{vec{offset(i), offset(j)}, height * float32(b.surface)}
			if b.onWall() {
				p = b.normal.scale(inset - 0.5).add(along.scale(offset(i))).at(heights[j])
			}
			b.samples[i][j].point = p.add(centreOf(b.x, b.y)).at(p.z)
		}
	}
}

// corners returns the places of the corner samples. A wall's pairs coincide.
func (b *baking) corners() [4]vec {
	const last = knots - 1
	return [4]vec{b.samples[0][0].vec, b.samples[0][last].vec, b.samples[last][0].vec, b.samples[last][last].vec}
}

// addSurroundings adds the light that has no direction: the ambient, the sky's,
// and that of glowing tiles. It changes slowly, so the corners settle it.
func (b *baking) addSurroundings() {
	var glow [4]rgb
	var sky [4]float32
	for i, corner := range b.corners() {
		if b.onWall() && i%2 == 1 {
			glow[i], sky[i] = glow[i-1], sky[i-1]
		} else {
			glow[i], sky[i] = b.surroundings(corner)
		}
	}
	ambient, daylight := rgbOf(b.level.Ambient).scale(ambientGain), rgbOf(b.level.Daylight).scale(skyGain)
	for i := range b.samples {
		for j := range b.samples[i] {
			s := &b.samples[i][j]
			u, v := float32(i)/(knots-1), float32(j)/(knots-1)
			s.sum = ambient
			for k, weight := range [4]float32{(1 - u) * (1 - v), (1 - u) * v, u * (1 - v), u * v} {
				s.sum = s.sum.add(glow[k].scale(weight * glowGain / (1 + 0.2*s.z*s.z))).add(daylight.scale(weight * sky[k]))
			}
		}
	}
}

// surroundings returns the glow at a corner of the grid, and how much sky it has, from 0 to 1.
func (st *stage) surroundings(corner vec) (glow rgb, sky float32) {
	const around = 3
	x0, y0 := corner.add(vec{0.5, 0.5}).tile()
	var glows float32
	for y := max(y0-around, 0); y < min(y0+around, st.level.Height); y++ {
		for x := max(x0-around, 0); x < min(x0+around, st.level.Width); x++ {
			t := &st.tiles[st.level.Cells[st.level.Index(x, y)]]
			if t.glow == (rgb{}) && (sky >= 1 || !t.underSky()) {
				continue
			}
			to := centreOf(x, y).sub(corner)
			nearness := 1 - to.length()/glowReach
			// Aiming short of the centre lets a glowing wall be seen from along its face.
			aim := vec{clamp(-to.x, -0.49, 0.49), clamp(-to.y, -0.49, 0.49)}
			if nearness <= 0 || !st.clear(corner, centreOf(x, y).add(aim)) {
				continue
			}
			weight := nearness * nearness
			if t.underSky() {
				sky += weight / 2.5
			}
			if t.glow != (rgb{}) {
				glow, glows = glow.add(t.glow.scale(weight)), glows+weight
			}
		}
	}
	// A lake of lava is only a little brighter than a puddle.
	return glow.scale(1.4 / (0.9 + glows)), min(sky, 1)
}

// addSun adds daylight from one direction, which the walls around a yard shade.
func (b *baking) addSun() {
	sun := point{vec{0.42, -0.56}, 1}
	facing := b.normal.dot(sun.vec)*1.6 + b.normal.z
	if facing <= 0 || b.level.Daylight == 0 {
		return
	}
	color, height := rgbOf(b.level.Daylight).scale(sunGain*min(facing, 1)), b.at(b.x, b.y).height
	for i := range b.samples {
		for j := range b.samples[i] {
			s := &b.samples[i][j]
			if above := s.add(sun.scale(height - s.z)); b.at(above.tile()).underSky() && b.clear(s.vec, above) {
				s.sum = s.sum.add(color)
			}
		}
	}
}

func (b *baking) addLamp(l *lamp) {
	if l.sub(centreOf(b.x, b.y)).length() > l.radius+0.75 {
		return
	}
	// Nothing that casts a shadow is narrower than a tile, so when the corners
	// agree the samples between need no rays of their own.
	var seen float32
	for _, corner := range b.corners() {
		seen += b.sees(corner, l.vec) / 4
	}
	if seen == 0 {
		return
	}
	for i := range b.samples {
		visible := float32(1)
		for j := range b.samples[i] {
			s := &b.samples[i][j]
			if seen < 1 && (j == 0 || !b.onWall()) {
				visible = b.sees(s.vec, l.vec)
			}
			to := point{l.sub(s.vec), l.z - s.z}
			distance := sqrt(to.dot(to.vec)+to.z*to.z) + 1e-3
			if nearness := 1 - distance/l.radius; nearness > 0 {
				facing := (to.dot(b.normal.vec) + to.z*b.normal.z) / distance
				s.sum = s.sum.add(l.color.scale(lampGain * visible * nearness * sqrt(nearness) * clamp(0.5+0.6*facing, 0, 1)))
			}
		}
	}
}

// sees returns how much of a lamp shows from a place, from 0 to 1.
func (st *stage) sees(from, lamp vec) (visible float32) {
	to := lamp.sub(from)
	side := to.right().scale(lampSize / (to.length() + 1e-3))
	for _, edge := range [...]vec{lamp.add(side), lamp.sub(side)} {
		if st.clear(from, edge) {
			visible += 0.5
		}
	}
	return visible
}

// openness darkens each sample by the walls, floor and ceiling that crowd it.
func (b *baking) openness() (open [knots][knots]float32) {
	crowding := func(distance float32) float32 {
		near := clamp(1-distance/0.7, 0, 1)
		return 1 - 0.42*near*near
	}
	var walls [8]vec
	n := 0
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			// A wall is not crowded by itself or by those in line with it.
			behind := vec{float32(dx), float32(dy)}.dot(b.normal.vec) < 0
			if (dx != 0 || dy != 0) && !behind && b.solid(b.x+dx, b.y+dy) {
				walls[n] = centreOf(b.x+dx, b.y+dy)
				n++
			}
		}
	}
	here := b.at(b.x, b.y)
	for i := range open {
		for j := range open[i] {
			s := &b.samples[i][j]
			distance := float32(1)
			for _, wall := range walls[:n] {
				gap := vec{clamp(abs(s.x-wall.x)-0.5, 0, 1), clamp(abs(s.y-wall.y)-0.5, 0, 1)}
				distance = clamp(gap.length(), 0, distance)
			}
			open[i][j] = crowding(distance)
			if b.onWall() {
				open[i][j] *= crowding(s.z * 1.6)
				if !here.underSky() {
					open[i][j] *= crowding((here.height - s.z) * 1.6)
				}
			}
		}
	}
	return open
}

// solid reports whether a tile looks like a wall, as a secret door must.
func (st *stage) solid(x, y int) bool {
	shape := st.at(x, y).shape
	if shape == grid.Doorway && st.level.Contains(x, y) {
		i, listed := st.doors[st.level.Index(x, y)]
		return listed && st.level.Doors[i].Secret
	}
	return shape == grid.Wall
}
