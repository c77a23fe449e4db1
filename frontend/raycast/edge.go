package raycast

import "ttyrant/frontend/cells"

// A step must read as one in a picture 44 pixels high, and from above, where
// its riser is hidden. So its edge is drawn as a pale lip, and a drop also has a dark line beyond.
const (
	// lipHeight is in tiles. A lip is at least a pixel high.
	lipHeight = 0.03
	// A lip gains lipGain/256 of its light, and then lipLift, so that it shows on a dark texel too.
	lipGain, lipLift = 110, 26
	// dropShade is the light, of 256, that the line beyond a drop loses.
	dropShade = 110
)

// edge is the rim of a step in one column. It is drawn once the floors on either side have been.
type edge struct {
	x, top, bottom int
	// strength is out of 256.
	strength int
	drop     bool
}

// noteEdge adds the edge of a floor that rises or drops at a depth. Its lip begins at row top, and may reach to limit.
func (r *Renderer) noteEdge(x, top, limit int, rise, depth float32) {
	scale := r.view.focalY / clamp(depth, leastDepth, farthest)
	// Stairs with a pixel or less to each step would be all lip.
	size := clamp(abs(rise)*scale-1, 0, 1)
	if size > 0 {
		bottom := min(top+max(int(lipHeight*scale+0.5), 1), limit)
		r.edges = append(r.edges, edge{x, top, bottom, int(size * float32(r.stage.hazeAt(depth).keep)), rise < 0})
	}
}

func (r *Renderer) drawEdges() {
	for _, e := range r.edges {
		column := r.img.Column(e.x)
		gain, lift := 256+lipGain*e.strength>>8, lipLift*e.strength>>8
		for y := e.top; y < e.bottom; y++ {
			column[y] = brightened(column[y], gain, lift)
		}
		if e.drop {
			for y := max(e.top-(e.bottom-e.top+1)/2, 0); y < e.top; y++ {
				column[y] = cells.Mix(column[y], 0, dropShade*e.strength>>8)
			}
		}
	}
	r.edges = r.edges[:0]
}

// brightened multiplies each channel of a pixel by gain/256, and adds lift.
func brightened(pixel cells.Color, gain, lift int) cells.Color {
	channel := func(v uint8) cells.Color { return cells.Color(min(int(v)*gain>>8+lift, 255)) }
	r, g, b := pixel.RGB()
	return channel(r)<<16 | channel(g)<<8 | channel(b)
}
