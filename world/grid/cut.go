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
