package paint

import (
	"math"

	"ttyrant/frontend/cells"
)

// oklab is a colour in Björn Ottosson's perceptual space.
type oklab struct{ l, a, b float32 }

func toOklab(c cells.Color) oklab {
	linear := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	red, green, blue := c.RGB()
	r, g, b := linear(red), linear(green), linear(blue)
	l := math.Cbrt(0.4122214708*r + 0.5363325363*g + 0.0514459929*b)
	m := math.Cbrt(0.2119034982*r + 0.6806995451*g + 0.1073969566*b)
	s := math.Cbrt(0.0883024619*r + 0.2817188376*g + 0.6299787005*b)
	return oklab{
		l: float32(0.2104542553*l + 0.7936177850*m - 0.0040720468*s),
		a: float32(1.9779984951*l - 2.4285922050*m + 0.4505937099*s),
		b: float32(0.0259040371*l + 0.7827717662*m - 0.8086757660*s),
	}
}

// colorPoint is a colour, for distances that are quicker to find than in Oklab.
type colorPoint struct {
	vector cells.Vector
	// sum is that of the channels.
	sum int
}

func pointOf(c cells.Color) colorPoint {
	r, g, b := c.RGB()
	return colorPoint{c.Vector(), int(r) + int(g) + int(b)}
}

// to is the squared distance, in which a difference of tint counts twice as
// much as one of brightness. Otherwise grey walls get green and pink bands.
func (p colorPoint) to(q colorPoint) int {
	brighter := p.sum - q.sum
	return 2*p.vector.To(q.vector) - brighter*brighter/3
}
