package raycast

import (
	"math"

	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
)

const (
	// skyTurn is the yaw that the sky's picture spans: it goes round twice.
	skyTurn = math.Pi
	// skySlope is the slope of the line of sight at the picture's top.
	skySlope = 0.66
	// Past its top and its foot the picture is mirrored, and fades to a plain colour within 1/skyFade of its height.
	skyFade = 3
)

// sky is the picture of the sky in this frame.
type sky struct {
	bitmap *art.Bitmap
	// zenith and nadir are the mean colours of its first and last rows.
	zenith, nadir cells.Color
}

func (s *sky) set(bitmap *art.Bitmap) {
	if bitmap != nil && bitmap != s.bitmap {
		s.zenith, s.nadir = meanOfRow(bitmap, 0), meanOfRow(bitmap, bitmap.H-1)
	}
	s.bitmap = bitmap
}

func meanOfRow(bitmap *art.Bitmap, y int) cells.Color {
	var sum light
	for x := range bitmap.W {
		sum += spread(uint32(bitmap.Column(x)[y]))
	}
	total, n := sum.channels(), uint32(bitmap.W)
	return cells.Color(total.r/n<<16 | total.g/n<<8 | total.b/n)
}

// beyond returns the colour at a row above or below a column of the picture.
func (s *sky) beyond(column []art.Texel, row int) art.Texel {
	past, mirrored, plain := -row, -row-1, s.zenith
	if row >= len(column) {
		past, mirrored, plain = row-len(column), 2*len(column)-1-row, s.nadir
	}
	if past*skyFade >= len(column) {
		return art.Texel(plain)
	}
	return art.Texel(cells.Mix(cells.Color(column[mirrored]&0xffffff), plain, past*skyFade*256/len(column)))
}

// drawSky draws rows top up to bottom of the sky, whose picture stands on the horizon.
func (r *Renderer) drawSky(x, top, bottom int) {
	if top >= bottom {
		return
	}
	v, g, column := &r.view, &r.grade, r.img.Column(x)[top:bottom]
	bitmap := r.sky.bitmap
	if r.lettered() {
		fill(column, 0) // so that the skyline shows
		return
	}
	if bitmap == nil {
		fill(column, g.apply(r.stage.fog))
		return
	}
	side := (float32(x) + 0.5 - v.centre) / v.focalX
	turn := (v.yaw + float32(math.Atan(float64(side)))) / skyTurn
	source := bitmap.Column(int(uint64(wrapped(turn)) * uint64(bitmap.W) >> 32))

	// at is the row of the picture, with 16 bits of fraction.
	step := float32(bitmap.H<<16) / (skySlope * v.focalY * sqrt(1+side*side))
	at, by := bitmap.H<<16-int((v.horizon-float32(top)-0.5)*step), int(step)
	i := 0
	for ; i < len(column) && at < 0; i, at = i+1, at+by {
		column[i] = g.unlit(r.sky.beyond(source, at>>16))
	}
	for ; i < len(column) && at>>16 < len(source); i, at = i+1, at+by {
		column[i] = g.unlit(source[at>>16])
	}
	for ; i < len(column); i, at = i+1, at+by {
		column[i] = g.unlit(r.sky.beyond(source, at>>16))
	}
}

// unlit grades a texel as it is, with no light or fog.
func (g *grade) unlit(t art.Texel) cells.Color {
	return g.red[uint8(t>>16)] | g.green[uint8(t>>8)] | g.blue[uint8(t)]
}
