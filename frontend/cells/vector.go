package cells

// A colour's three channels are packed into one integer, laneBits apart, so
// that one addition or multiplication serves them all.
const (
	laneBits  = 22
	laneOnes  = 1<<(2*laneBits) | 1<<laneBits | 1
	laneBytes = 0xff * laneOnes
)

// colorSum is a colour, or the sum of several, with red in the top lane.
type colorSum uint64

func sumOf(c Color) colorSum {
	return colorSum(c&0xff0000)<<(2*laneBits-16) | colorSum(c&0xff00)<<(laneBits-8) | colorSum(c&0xff)
}

const reciprocalBits = 12

var reciprocals = [16]colorSum{1: 4096, 2: 2048, 3: 1365, 4: 1024, 5: 819, 6: 682, 7: 585, 8: 512}

// mean divides a sum of n colours, up to eight, by n.
func (s colorSum) mean(n int) colorSum {
	const half = laneOnes << (reciprocalBits - 1)
	return (s*reciprocals[n&15] + half) >> reciprocalBits & laneBytes
}

// color converts a single colour back.
func (s colorSum) color() Color {
	return Color(s>>(2*laneBits-16)&0xff0000 | s>>(laneBits-8)&0xff00 | s&0xff)
}

// vector converts a single colour.
func (s colorSum) vector() Vector {
	return Vector{int64(s), int64(s<<(2*laneBits) | s&(0xff<<laneBits) | s>>(2*laneBits))}
}

// Vector is a colour, or a difference of colours, made for measuring distances.
// It holds the lanes in both orders. Multiplying one order by the other leaves
// r*r + g*g + b*b in the top lane, so a dot product takes one multiplication.
type Vector struct{ rgb, bgr int64 }

// Vector returns the colour as a vector from black.
func (c Color) Vector() Vector {
	r, g, b := int64(c>>16&0xff), int64(c&0xff00)<<(laneBits-8), int64(c&0xff)
	return Vector{r<<(2*laneBits) | g | b, b<<(2*laneBits) | g | r}
}

// To returns the squared distance between two colours.
func (v Vector) To(w Vector) int { return v.minus(w).square() }

func (v Vector) plus(w Vector) Vector { return Vector{v.rgb + w.rgb, v.bgr + w.bgr} }

func (v Vector) minus(w Vector) Vector { return Vector{v.rgb - w.rgb, v.bgr - w.bgr} }

// laneRounding keeps negative lower lanes from borrowing from the top one.
const laneRounding = 1 << (2*laneBits - 1)

// square is right for channels within ±590.
func (v Vector) square() int { return int(uint64(v.rgb*v.bgr+laneRounding) >> (2 * laneBits)) }

// dot is right for channels within ±255.
func (v Vector) dot(w Vector) int { return int((v.rgb*w.bgr + laneRounding) >> (2 * laneBits)) }
