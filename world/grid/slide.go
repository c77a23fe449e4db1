package grid

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Figure is the room that a body takes up: a disc, whose radius is under half a tile, and the air above it.
// It stands on the highest floor that the disc reaches.
type Figure struct {
	Point
	Radius, Headroom fixed.Num
}

// FigureOf returns the figure of a body that stands at a place and a z.
func FigureOf(body *c.Body, at fixed.Vec, z fixed.Num) Figure {
	return Figure{Point{at, z}, body.Radius, Headroom(body)}
}

// Move moves a figure as far as walls, ledges and low ceilings allow. It glides along them and round their
// corners, and bumped says whether it touched one. It climbs steps, but falling is the caller's.
func (t *Terrain) Move(from Figure, by fixed.Vec) (to Figure, bumped bool) {
	to = from
	if t.Under(from.Vec, NearLedge) {
		// One that was put under too low a ceiling can still get about.
		to.Headroom = min(to.Headroom, t.Room(from.Vec, from.Radius).Gap())
	}
	// Steps of half the radius cannot carry the centre into a wall, whatever the speed.
	for !by.IsZero() {
		step := by
		if longest := max(by.X.Abs(), by.Y.Abs()); longest > to.Radius/2 {
			steps := 1 + longest/(to.Radius/2)
			step = fixed.Vec{X: by.X / steps, Y: by.Y / steps}
		}
		by = by.Sub(step)
		wanted, next := to.Add(step), to
		// Only a disc that overlapped a wall from the start could step into one.
		if t.Under(wanted, Solid) && t.indexOf(wanted) != t.indexOf(to.Vec) {
			to.Vec = t.makeRoom(to)
			return to, true
		}
		next.Vec = wanted
		next.Vec = t.makeRoom(next)
		if t.Under(next.Vec, Uneven) && !t.climb(&next) {
			return to, true
		}
		to = next
		bumped = bumped || to.Vec != wanted
	}
	return to, bumped
}

// climb lifts a figure onto the floor that it has come to, and reports whether it fits there.
func (t *Terrain) climb(f *Figure) bool {
	room, was := t.Room(f.Vec, f.Radius), f.Z
	f.Z = max(f.Z, room.Floor)
	// A corner sharper than a right angle pushes a disc from one of its walls into the other.
	wedged := t.Under(f.Vec, NearCut) && !t.offCuts(f.Vec, f.Radius).Within(f.Vec, overhang/2)
	return !wedged && f.Z <= was+StepHeight && f.Z+f.Headroom <= room.Ceiling
}

// Slide is Move for a disc that lies on the floor under its centre, and needs no headroom.
func (t *Terrain) Slide(from, by fixed.Vec, radius fixed.Num) (to fixed.Vec, bumped bool) {
	moved, bumped := t.Move(Figure{Point: t.Above(from, 0), Radius: radius}, by)
	return moved.Vec, bumped
}

// Stand returns the figure of a body that is put down on the floor, as near as it fits to a point on a tile that is not solid.
func (t *Terrain) Stand(body *c.Body, at fixed.Vec) Figure {
	var f Figure
	for _, place := range [...]fixed.Vec{at, fixed.Centre(at.Tile())} {
		f = FigureOf(body, place, t.SpanAt(place).Floor)
		f.Headroom = min(f.Headroom, t.SpanAt(place).Gap())
		f.Vec = t.makeRoom(f)
		if !t.Under(place, Uneven) || !t.Under(f.Vec, Solid) && t.climb(&f) {
			return f
		}
	}
	// Any body fits in the middle of a whole tile.
	f.Point = t.Above(t.nearestOpen(at), 0)
	return f
}

// PushOut returns the nearest place at which a disc on the floor, centred on a tile that is not solid, touches no wall or ledge.
func (t *Terrain) PushOut(at fixed.Vec, radius fixed.Num) fixed.Vec {
	return t.Stand(&c.Body{Radius: radius}, at).Vec
}

// makeRoom returns the nearest place at which a figure touches nothing that stops it.
func (t *Terrain) makeRoom(f Figure) fixed.Vec {
	if t.Under(f.Vec, NearCut) {
		f.Vec = t.offCuts(f.Vec, f.Radius)
		if !t.Inside(f.Vec) {
			return f.Vec
		}
	}
	at, radius := f.Vec, f.Radius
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
	wallX, wallY := t.stops(t.Index(nextX, y), &f), t.stops(t.Index(x, nextY), &f)
	away := at.Sub(corner)
	if wallX && away.X.Abs() < radius {
		at.X = free.X
	}
	if wallY && away.Y.Abs() < radius {
		at.Y = free.Y
	}
	if wallX || wallY || away.LenSquared() >= radius.Squared() || !t.stops(t.Index(nextX, nextY), &f) {
		return at
	}
	if away.IsZero() {
		return free
	}
	return corner.Add(away.Scale(radius.Div(away.Len())))
}

// stops reports whether a tile is solid, too high or too low for a figure.
func (t *Terrain) stops(tile int, f *Figure) bool {
	flags, span := t.flags[tile], t.spans[tile]
	return flags&Solid != 0 || flags&NearLedge != 0 && (span.Floor > f.Z+StepHeight || max(span.Floor, f.Z)+f.Headroom > span.Ceiling)
}

// offCuts returns the nearest place at which a disc touches no cut corner.
func (t *Terrain) offCuts(at fixed.Vec, radius fixed.Num) fixed.Vec {
	for y := (at.Y - radius).Floor(); y <= (at.Y + radius).Floor(); y++ {
		for x := (at.X - radius).Floor(); x <= (at.X + radius).Floor(); x++ {
			if t.Is(x, y, Angled) {
				at = t.At(x, y).Cut.repel(x, y, at, radius)
			}
		}
	}
	return at
}

// Free returns a place near a figure at which it is in no wall: its own if that will do.
func (t *Terrain) Free(f Figure) fixed.Vec {
	// Sliding round a corner leaves a disc this far inside it.
	const rounding = fixed.One / 128
	if t.Under(f.Vec, Solid) {
		return t.nearestOpen(f.Vec)
	}
	f.Headroom = 0
	pushed := t.makeRoom(f)
	if t.Under(pushed, Solid) {
		return t.nearestOpen(f.Vec)
	}
	if pushed.Within(f.Vec, rounding) {
		return f.Vec
	}
	return pushed
}

// nearestOpen returns the centre of the nearest tile beside a point that is wholly open, or else the start.
func (t *Terrain) nearestOpen(at fixed.Vec) fixed.Vec {
	nearest := t.Start
	x, y := at.Tile()
	t.around(x, y, func(x, y int) {
		centre := fixed.Centre(x, y)
		if !t.Is(x, y, Solid|Angled) && centre.Sub(at).LenSquared() < nearest.Sub(at).LenSquared() {
			nearest = centre
		}
	})
	return nearest
}
