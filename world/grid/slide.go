package grid

import "ttyrant/ecs/fixed"

// Slide moves a disc, whose radius is under half a tile, as far as walls allow.
// It glides along them and round their corners, and bumped says whether it touched one.
func (t *Terrain) Slide(from, by fixed.Vec, radius fixed.Num) (to fixed.Vec, bumped bool) {
	// Steps of half the radius cannot carry the centre into a wall, whatever the speed.
	to = from
	for !by.IsZero() {
		step := by
		if longest := max(by.X.Abs(), by.Y.Abs()); longest > radius/2 {
			steps := 1 + longest/(radius/2)
			step = fixed.Vec{X: by.X / steps, Y: by.Y / steps}
		}
		by = by.Sub(step)
		wanted := to.Add(step)
		// Only a disc that overlapped a wall from the start could step into one.
		if t.Under(wanted, Solid) && t.Index(wanted.Tile()) != t.Index(to.Tile()) {
			return t.PushOut(to, radius), true
		}
		to = t.PushOut(wanted, radius)
		bumped = bumped || to != wanted
	}
	return to, bumped
}

// PushOut returns the nearest place at which a disc, centred on a tile that is not solid, touches no wall.
func (t *Terrain) PushOut(at fixed.Vec, radius fixed.Num) fixed.Vec {
	x, y := at.Tile()
	// With so small a radius, only the walls at the nearest corner can be in reach.
	nextX, nextY := x-1, y-1
	corner := fixed.Vec{X: fixed.Int(x), Y: fixed.Int(y)}
	free := corner.Add(fixed.Vec{X: radius, Y: radius})
	if at.X-corner.X >= fixed.Half {
		nextX, corner.X, free.X = x+1, corner.X+fixed.One, corner.X+fixed.One-radius
	}
	if at.Y-corner.Y >= fixed.Half {
		nextY, corner.Y, free.Y = y+1, corner.Y+fixed.One, corner.Y+fixed.One-radius
	}
	wallX, wallY := t.Is(nextX, y, Solid), t.Is(x, nextY, Solid)
	away := at.Sub(corner)
	if wallX && away.X.Abs() < radius {
		at.X = free.X
	}
	if wallY && away.Y.Abs() < radius {
		at.Y = free.Y
	}
	if wallX || wallY || !t.Is(nextX, nextY, Solid) || away.LenSquared() >= radius.Squared() {
		return at
	}
	if away.IsZero() {
		return free
	}
	return corner.Add(away.Scale(radius.Div(away.Len())))
}

// Free returns a place near a point at which a disc is in no wall: the point itself if it will do.
func (t *Terrain) Free(at fixed.Vec, radius fixed.Num) fixed.Vec {
	// Sliding round a corner leaves a disc this far inside it.
	const rounding = fixed.One / 256
	if t.Under(at, Solid) {
		return t.nearestOpen(at)
	}
	pushed := t.PushOut(at, radius)
	if pushed.Within(at, rounding) {
		return at
	}
	return pushed
}

// nearestOpen returns the centre of the nearest tile beside a point that is not solid, or else the start.
func (t *Terrain) nearestOpen(at fixed.Vec) fixed.Vec {
	nearest := t.Start
	x, y := at.Tile()
	t.around(x, y, func(x, y int) {
		centre := fixed.Centre(x, y)
		if !t.Is(x, y, Solid) && centre.Sub(at).LenSquared() < nearest.Sub(at).LenSquared() {
			nearest = centre
		}
	})
	return nearest
}
