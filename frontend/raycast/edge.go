package raycast

import (
	"slices"

	"ttyrant/frontend/cells"
)

// A step must read as one in a picture 44 pixels high, whatever its textures, and
// from above, where its riser is hidden. So a riser is dim, its edge is a pale
// lip, and a drop has a dark line beyond the lip.
const (
	// riserLight is the share, of 256, of a wall's light that a riser gets.
	riserLight = 190
	// lipHeight is in tiles. A lip is at least leastLip dots high, since a cell has two colours and would lose a thinner line.
	lipHeight, leastLip = 0.025, 0.75
	// A lip is lipGain/256 times as bright as what it covers, and no darker than a texel of lipGrey would be.
	lipGain, lipGrey = 330, 165
	// palestLip keeps a lip under a lamp from outshining the crosshair and the monsters.
	palestLip = 190
	// dropShade is the light, of 256, that the line beyond a drop loses.
	dropShade = 110
)

// edge is the rim of a step in one column. It is drawn once the floors on either side have been.
type edge struct {
	x, top, bottom int
	// strength is out of 256.
	strength int
	// pale is the lip's darkest colour.
	pale cells.Color
	drop bool
}

// noteEdge adds the edge at which the ray's floor ends and a higher or lower one
// begins. The lip starts at the last row filled from the bottom, and may reach down to limit.
func (k *caster) noteEdge(next *tile, depth, scale float32, limit int) {
	rise := next.floor - k.here.floor
	// A lip covers at most half of a riser, and fades out where a step is about a pixel high.
	rows := min(int(max(lipHeight*scale, leastLip*k.legibility.dot)+0.5), limit-k.bottom)
	if rise > 0 {
		rows = min(rows, (limit-k.bottom)/2)
	}
	strength := clamp(2*(abs(rise)*scale-1), 0, 1)
	if strength == 0 || rows == 0 {
		return
	}
	// It has the light of the higher floor, just in from the edge.
	const in = 0.002
	on := k.view.eye.add(k.ray.scale(depth + in)).at(next.floor)
	if rise < 0 {
		on = k.view.eye.add(k.ray.scale(depth - in)).at(k.here.floor)
	}
	fog := k.stage.hazeAt(depth)
	lit := k.scenery(k.lightAt(on)) + fog.near
	k.edges = append(k.edges, edge{
		x: k.screenX, top: k.bottom, bottom: k.bottom + rows,
		strength: int(strength * float32(fog.keep)), pale: k.grade.apply(lit.scale(lipGrey)), drop: rise < 0,
	})
}

// drawEdges goes from far to near, so that the line beyond a drop darkens the next lip.
func (r *Renderer) drawEdges() {
	for _, e := range slices.Backward(r.edges) {
		column := r.img.Column(e.x)
		for y := e.top; y < e.bottom; y++ {
			column[y] = cells.Mix(column[y], lipOver(column[y], e.pale), e.strength)
		}
		if e.drop {
			lineHeight := (e.bottom - e.top + 1) / 2
			for y := max(e.top-lineHeight, 0); y < e.top; y++ {
				column[y] = cells.Mix(column[y], 0, dropShade*e.strength>>8)
			}
		}
	}
	r.edges = r.edges[:0]
}

// lipOver returns the colour of a lip that covers a pixel.
func lipOver(pixel, pale cells.Color) cells.Color {
	channel := func(shift int) cells.Color {
		own := pixel >> shift & 0xff
		raised := max(own*lipGain>>8, pale>>shift&0xff)
		return max(min(raised, palestLip), own) << shift
	}
	return channel(16) | channel(8) | channel(0)
}
