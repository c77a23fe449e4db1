package grid

import "ttyrant/ecs/fixed"

// Cut names the corner of a tile that is solid, up to the diagonal between the two corners beside it.
type Cut uint8

// The cuts.
const (
	NoCut Cut = iota
	CutNW
	CutNE
	CutSW
	CutSE
)

// Corner returns the way from a tile's centre to its solid corner: −1 or 1 along each axis, or 0 for NoCut.
func (cut Cut) Corner() (dx, dy int) {
	return [...]int{0, -1, 1, -1, 1}[cut], [...]int{0, -1, -1, 1, 1}[cut]
}

// Depth returns √2 times how far a point is past the diagonal of tile (x, y). It is negative on the open side.
func (cut Cut) Depth(x, y int, at fixed.Vec) fixed.Num {
	dx, dy := cut.Corner()
	off := at.Sub(fixed.Centre(x, y))
	return off.X*fixed.Num(dx) + off.Y*fixed.Num(dy)
}

// repel returns the nearest place at which a disc is clear of the solid half of tile (x, y).
func (cut Cut) repel(x, y int, at fixed.Vec, radius fixed.Num) fixed.Vec {
	const half, root2 = fixed.Half, 92682
	dx, dy := cut.Corner()
	// Mirrored so, the solid half is where X + Y > 0.
	mirror := func(v fixed.Vec) fixed.Vec { return fixed.Vec{X: v.X * fixed.Num(dx), Y: v.Y * fixed.Num(dy)} }
	centre := fixed.Centre(x, y)
	p := mirror(at.Sub(centre))
	if p.X+p.Y >= 0 && p.X <= half && p.Y <= half {
		back := (p.X + p.Y + radius.Mul(root2)) / 2
		return at.Sub(mirror(fixed.Vec{X: back, Y: back}))
	}
	along := ((p.X - p.Y) / 2).Clamp(-half, half)
	nearest := fixed.Vec{X: along, Y: -along}
	for _, onSide := range [...]fixed.Vec{{X: half, Y: p.Y.Clamp(-half, half)}, {X: p.X.Clamp(-half, half), Y: half}} {
		if p.Sub(onSide).LenSquared() < p.Sub(nearest).LenSquared() {
			nearest = onSide
		}
	}
	away := p.Sub(nearest)
	if away.LenSquared() >= radius.Squared() {
		return at
	}
	return centre.Add(mirror(nearest.Add(away.Unit().Scale(radius))))
}
