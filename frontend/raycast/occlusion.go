package raycast

// Ambient occlusion: light is dimmer in corners, and at the feet of walls and risers.
const (
	// occlusionReach is the distance, in tiles, within which a wall dims a surface, and occlusionDepth the most light that it takes.
	occlusionReach, occlusionDepth = 0.7, 0.42
	// fullRiser is the rise at which a step dims the floor before it as much as a wall does.
	fullRiser = 0.3
)

// obstacle is a wall or a higher floor that dims what is beside it.
type obstacle struct {
	centre vec
	top    float32
	// normal is that of its face, if it is a wall at 45°.
	normal vec
}

func (o *obstacle) distanceTo(at vec) float32 {
	to := at.sub(o.centre)
	outside := vec{clamp(abs(to.x)-0.5, 0, 1), clamp(abs(to.y)-0.5, 0, 1)}
	return clamp(to.dot(o.normal), outside.length(), unbounded)
}

// occlusion returns the share of the light that a wall at a distance takes.
func occlusion(distance float32) float32 {
	near := clamp(1-distance/occlusionReach, 0, 1)
	return occlusionDepth * near * near
}

// openness returns the share of its light that each sample keeps.
func (b *baking) openness() (open [knots][knots]float32) {
	var room [18]obstacle
	obstacles := b.appendObstacles(room[:0])
	for i := range open {
		for j := range open[i] {
			s := &b.samples[i][j]
			var taken float32
			for k := range obstacles {
				if o := &obstacles[k]; o.top > s.z {
					taken = max(taken, occlusion(o.distanceTo(s.vec))*clamp(o.top-s.z, 0, fullRiser)/fullRiser)
				}
			}
			open[i][j] = 1 - taken
			if b.onWall() {
				// A floor or a ceiling dims a narrower band than a wall does.
				const narrowing = 1.6
				open[i][j] *= 1 - occlusion((s.z-b.floor)*narrowing)
				if !b.tile.underSky() {
					open[i][j] *= 1 - occlusion((b.ceiling-s.z)*narrowing)
				}
			}
		}
	}
	return open
}

// appendObstacles lists the obstacles in and around the tile: at most two to each of the nine.
func (b *baking) appendObstacles(obstacles []obstacle) []obstacle {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			// A wall is not dimmed by itself or by those in line with it.
			ahead := vec{float32(dx), float32(dy)}.dot(b.normal.vec)
			if ahead < 0 || b.surface == diagonalSurface && ahead < 0.1 {
				continue
			}
			x, y := b.x+dx, b.y+dy
			t, centre := b.at(x, y), centreOf(x, y)
			if (dx != 0 || dy != 0) && b.looksSolid(x, y) {
				obstacles = append(obstacles, obstacle{centre: centre, top: unbounded})
				continue
			}
			if t.isCut() {
				obstacles = append(obstacles, obstacle{centre, unbounded, t.cutNormal()})
			}
			if floor := b.floorOf(t); floor > b.floor {
				obstacles = append(obstacles, obstacle{centre: centre, top: floor})
			}
		}
	}
	return obstacles
}
