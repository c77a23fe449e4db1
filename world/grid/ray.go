package grid

import (
	"cmp"

	"ttyrant/ecs/fixed"
)

// Impact is where a ray ended.
type Impact struct {
	// Blocked is false if the ray ran its whole length.
	Blocked bool
	// Face is what it met of the tile at X and Y.
	Face Face
	// Cut is that tile's, if it met the Diagonal.
	Cut Cut
	// Crossed has the Obstacle flags of every tile that it entered.
	Crossed Flags
	// Share is how much of its length it ran, from 0 to 1.
	Share fixed.Num
	X, Y  int
}

// Face is a surface of a tile.
type Face uint8

// The faces. A ray going along X meets a tile's west or east face.
const (
	AcrossY Face = iota
	AcrossX
	Diagonal
	FloorOrCeiling
)

// Trace follows a line from a point inside the map to the first floor, ceiling or ledge, or tile that has any of the flags.
// A cut corner counts as Solid and Opaque.
func (t *Terrain) Trace(from, to Point, stop Flags) Impact {
	if t.Inside(from.Vec) && t.Inside(to.Vec) && t.isOpen(from, to, stop|Obstacle) {
		return Impact{Share: fixed.One}
	}
	impact := t.follow(&ray{from, to, stop, true, nil})
	impact.Crossed &= Obstacle
	return impact
}

// Sees reports whether nothing opaque, and no floor or ceiling, lies between two points.
func (t *Terrain) Sees(from, to Point) bool { return !t.Trace(from, to, Opaque).Blocked }

// Cast is Trace as seen from above: heights stop nothing.
func (t *Terrain) Cast(from, to fixed.Vec, stop Flags) Impact {
	return t.follow(&ray{from: Point{Vec: from}, to: Point{Vec: to}, stop: stop})
}

// Clear reports whether nothing opaque lies between two points, as seen from above.
func (t *Terrain) Clear(from, to fixed.Vec) bool { return !t.Cast(from, to, Opaque).Blocked }

// Reveal marks the tiles along a line as seen, up to and including the first opaque one.
func (t *Terrain) Reveal(from, to fixed.Vec, seen []bool) {
	t.follow(&ray{from: Point{Vec: from}, to: Point{Vec: to}, stop: Opaque, seen: seen})
}

type ray struct {
	from, to Point
	stop     Flags
	heights  bool
	seen     []bool
}

// crossing is where a ray passes from one tile to the next: at edge/span of its length.
type crossing struct {
	edge, span int64
	face       Face
}

func (c crossing) share() fixed.Num { return fixed.Num(c.edge << fixed.Shift / c.span) }

// axis returns a line's direction along one axis, its distance to the first tile edge, and its extent.
func axis(from, to fixed.Num) (step int, edge, span int64) {
	within := int64(from & (fixed.One - 1))
	if to < from {
		return -1, within, int64(from - to)
	}
	return 1, int64(fixed.One) - within, int64(to - from)
}

func (t *Terrain) follow(r *ray) Impact {
	const one = int64(fixed.One)
	x, y := r.from.Tile()
	toX, toY := r.to.Tile()
	stepX, edgeX, spanX := axis(r.from.X, r.to.X)
	stepY, edgeY, spanY := axis(r.from.Y, r.to.Y)
	// Only a cut corner, or a tile whose floor or ceiling is within the ray's heights, needs a closer look.
	var cuts, crossed Flags
	if r.stop&(Solid|Opaque) != 0 {
		cuts = Angled
	}
	low, high := fixed.Max, -fixed.Max
	if r.heights {
		low, high = min(r.from.Z, r.to.Z), max(r.from.Z, r.to.Z)
	}
	flags, spans, stop := t.flags, t.spans, r.stop
	in := crossing{span: 1, face: FloorOrCeiling}
	for index := t.Index(x, y); ; {
		// Cross whichever edge comes first. Comparing edge/span as cross products needs no division.
		last := x == toX && y == toY
		out := crossing{edgeY, spanY, AcrossY}
		if last {
			out.edge, out.span = 1, 1
		} else if y == toY || x != toX && edgeX*spanY < edgeY*spanX {
			out = crossing{edgeX, spanX, AcrossX}
		}
		span := spans[index]
		if flags[index]&cuts != 0 || (span.Floor > low || span.Ceiling < high) && (r.outside(span, in) || r.outside(span, out)) {
			if impact := t.meet(r, x, y, in, out); impact.Blocked {
				impact.Crossed = crossed
				return impact
			}
		}
		switch {
		case last:
			return Impact{Share: fixed.One, Crossed: crossed}
		case out.face == AcrossX:
			x, index, edgeX = x+stepX, index+stepX, edgeX+one
		default:
			y, index, edgeY = y+stepY, index+stepY*t.Width, edgeY+one
		}
		in = out
		if r.seen != nil {
			r.seen[index] = true
		}
		crossed |= flags[index]
		if crossed&stop != 0 {
			return Impact{Blocked: true, Face: in.face, Crossed: crossed, Share: in.share(), X: x, Y: y}
		}
	}
}

// outside reports whether the ray is above or below a span at a crossing.
func (r *ray) outside(span Span, at crossing) bool {
	risen := int64(r.to.Z-r.from.Z) * at.edge
	return risen < int64(span.Floor-r.from.Z)*at.span || risen > int64(span.Ceiling-r.from.Z)*at.span
}

func (r *ray) z(at crossing) int64 { return int64(r.from.Z) + int64(r.to.Z-r.from.Z)*at.edge/at.span }

// meet returns what a ray meets first on its way through a tile: a riser, a lintel, the floor, the ceiling or a cut corner.
func (t *Terrain) meet(r *ray, x, y int, in, out crossing) Impact {
	enters, leaves := in.share(), out.share()
	first := Impact{Share: fixed.Max, X: x, Y: y}
	// Each surface is tested by how deep the ray is in it, as it enters and as it leaves.
	test := func(face Face, depthIn, depthOut, slack int64) {
		share := enters
		switch {
		case depthIn > slack && in.face != FloorOrCeiling:
			face = in.face
		case depthOut <= max(depthIn, 0):
			return
		case depthIn < 0:
			share += fixed.Num(int64(leaves-enters) * -depthIn / (depthOut - depthIn))
		}
		if share < first.Share {
			first.Blocked, first.Face, first.Share = true, face, share
		}
	}
	if span := t.spans[t.Index(x, y)]; r.heights {
		test(FloorOrCeiling, int64(span.Floor)-r.z(in), int64(span.Floor)-r.z(out), 0)
		test(FloorOrCeiling, r.z(in)-int64(span.Ceiling), r.z(out)-int64(span.Ceiling), 0)
	}
	first.Cut = t.At(x, y).Cut
	if first.Cut != NoCut && r.stop&(Solid|Opaque) != 0 {
		depth := func(share fixed.Num) int64 {
			return int64(first.Cut.Depth(x, y, r.from.Add(r.to.Sub(r.from.Vec).Scale(share))))
		}
		test(Diagonal, depth(enters), depth(leaves), int64(overhang))
	}
	return first
}

// End returns where the ray from one point to another ended: if it was blocked, just short of the wall.
func (i Impact) End(from, to fixed.Vec) fixed.Vec {
	const gap = fixed.One / 32
	if !i.Blocked {
		return to
	}
	// Hold the point inside the last tile that the ray crossed, whatever the rounding.
	x, y := i.X, i.Y
	hold := func(at fixed.Vec) fixed.Vec {
		return fixed.Vec{X: at.X.Clamp(fixed.Int(x)+gap, fixed.Int(x+1)-gap), Y: at.Y.Clamp(fixed.Int(y)+gap, fixed.Int(y+1)-gap)}
	}
	end := from.Add(to.Sub(from).Scale(i.Share))
	switch i.Face {
	case AcrossX:
		x -= cmp.Compare(to.X, from.X)
	case AcrossY:
		y -= cmp.Compare(to.Y, from.Y)
	case Diagonal:
		dx, dy := i.Cut.Corner()
		end = hold(end).Sub(fixed.Vec{X: gap * fixed.Num(dx), Y: gap * fixed.Num(dy)})
	}
	return hold(end)
}

// EndOf is End for a ray that was traced.
func (t *Terrain) EndOf(i Impact, from, to Point) Point {
	at := i.End(from.Vec, to.Vec)
	return Point{at, t.SpanAt(at).Hold(from.Z + (to.Z - from.Z).Mul(i.Share))}
}

// Reflect returns the direction in which something that met the face leaves it.
func (i Impact) Reflect(a fixed.Angle) fixed.Angle {
	switch i.Face {
	case AcrossX:
		return fixed.HalfTurn - a
	case AcrossY:
		return -a
	case Diagonal:
		dx, dy := i.Cut.Corner()
		return fixed.QuarterTurn*fixed.Angle(-dx*dy) - a
	}
	return a
}
