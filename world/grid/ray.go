package grid

import "ttyrant/ecs/fixed"

// Impact is where a ray ended.
type Impact struct {
	// Blocked is false if the ray ran its whole length.
	Blocked bool
	// Share is how much of its length it ran, from 0 to 1.
	Share fixed.Num
	// X and Y are the tile that stopped it, and AcrossX is set if it met that tile's west or east face.
	X, Y    int
	AcrossX bool
}

// Cast follows a line from a point inside the map to the first tile that has any of the flags.
func (t *Terrain) Cast(from, to fixed.Vec, stop Flags) Impact { return t.cast(from, to, stop, nil) }

// Clear reports whether nothing opaque lies between two points.
func (t *Terrain) Clear(from, to fixed.Vec) bool { return !t.cast(from, to, Opaque, nil).Blocked }

// Reveal marks the tiles along a line as seen, up to and including the first opaque one.
func (t *Terrain) Reveal(from, to fixed.Vec, seen []bool) { t.cast(from, to, Opaque, seen) }

func (t *Terrain) cast(from, to fixed.Vec, stop Flags, seen []bool) Impact {
	x, y := from.Tile()
	toX, toY := to.Tile()
	stepX, edgeX, spanX := axis(from.X, to.X)
	stepY, edgeY, spanY := axis(from.Y, to.Y)
	for x != toX || y != toY {
		// Cross whichever edge comes first. Comparing edge/span as cross products needs no division.
		acrossX := y == toY || x != toX && edgeX*spanY < edgeY*spanX
		edge, span := edgeY, spanY
		if acrossX {
			edge, span = edgeX, spanX
			x, edgeX = x+stepX, edgeX+int64(fixed.One)
		} else {
			y, edgeY = y+stepY, edgeY+int64(fixed.One)
		}
		index := t.Index(x, y)
		if seen != nil {
			seen[index] = true
		}
		if t.flags[index]&stop != 0 {
			return Impact{true, fixed.Num(edge << fixed.Shift / span), x, y, acrossX}
		}
	}
	return Impact{Share: fixed.One}
}

// axis returns a line's direction along one axis, its distance to the first tile edge, and its extent.
func axis(from, to fixed.Num) (step int, edge, span int64) {
	within := int64(from & (fixed.One - 1))
	if to < from {
		return -1, within, int64(from - to)
	}
	return 1, int64(fixed.One) - within, int64(to - from)
}

// End returns where the ray from one point to another ended: if it was blocked, just short of the wall.
func (i Impact) End(from, to fixed.Vec) fixed.Vec {
	const gap = fixed.One / 32
	if !i.Blocked {
		return to
	}
	end := from.Add(to.Sub(from).Scale(i.Share))
	// Hold the point inside the last tile that the ray crossed, whatever the rounding.
	x, y := i.X, i.Y
	if i.AcrossX {
		stepX, _, _ := axis(from.X, to.X)
		x -= stepX
	} else {
		stepY, _, _ := axis(from.Y, to.Y)
		y -= stepY
	}
	return fixed.Vec{
		X: end.X.Clamp(fixed.Int(x)+gap, fixed.Int(x+1)-gap),
		Y: end.Y.Clamp(fixed.Int(y)+gap, fixed.Int(y+1)-gap),
	}
}

// Reflect returns the direction in which something that met the wall leaves it.
func (i Impact) Reflect(a fixed.Angle) fixed.Angle {
	if i.AcrossX {
		return fixed.HalfTurn - a
	}
	return -a
}
