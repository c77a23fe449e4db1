package art

import (
	"image"
	"math"
	"slices"

	"ttyrant/frontend/cells"
)

// Bitmap is a rectangle of texels, stored column by column.
type Bitmap struct {
	W, H int
	Pix  []Texel
}

// Column returns column x, top first.
func (b *Bitmap) Column(x int) []Texel { return b.Pix[x*b.H : (x+1)*b.H] }

// blank gives the bitmap a size, and makes it invisible.
func (b *Bitmap) blank(w, h int) {
	b.W, b.H, b.Pix = w, h, slices.Grow(b.Pix[:0], w*h)[:w*h]
	b.Pix[0] = Invisible
	for done := 1; done < len(b.Pix); done *= 2 {
		copy(b.Pix[done:], b.Pix[:done])
	}
}

// Mip-maps shrink by √2 a level rather than by 2. One is then always near the
// size that is drawn, and a single tap a pixel neither blurs nor crawls.

// level picks among n mip-maps, given how many full-size texels a pixel spans.
func level(texelsPerPixel float32, n int) int {
	// A float's exponent and first mantissa bit count half octaves.
	const one = 127 << 1
	return min(max(int(math.Float32bits(texelsPerPixel*1.1)>>22)-one, 0), n-1)
}

// sideAt is a picture's width or height at a level.
func sideAt(full, level int) int {
	return max(int(float64(full)*math.Exp2(-float64(level)/2)+0.5), 1)
}

// mipsOf returns a bitmap followed by all the smaller ones.
func mipsOf(full Bitmap) Mips {
	mips := Mips{full}
	for n := 1; max(mips[n-1].W, mips[n-1].H) > 2; n++ {
		mips = append(mips, mips[max(n-2, 0)].shrunk(sideAt(full.W, n), sideAt(full.H, n)))
	}
	for i := range mips[1:] {
		mips[1+i].calm()
	}
	return mips
}

// calm fades the pattern of a texture that is shown in few pixels, where it
// would be noise that hides small figures. What glows is a sign, and stays.
func (b *Bitmap) calm() {
	const widest, most = 28, 110
	if b.W >= widest {
		return
	}
	patterned := func(t Texel) bool { return t != Invisible && t.Glow() < Full/3 }
	var red, green, blue, n int
	for _, t := range b.Pix {
		if patterned(t) {
			r, g, b := t.Color().RGB()
			red, green, blue, n = red+int(r), green+int(g), blue+int(b), n+1
		}
	}
	if n == 0 {
		return
	}
	mean := cells.RGB(uint8(red/n), uint8(green/n), uint8(blue/n))
	strength := most * (widest - b.W) / widest
	for i, t := range b.Pix {
		if patterned(t) {
			b.Pix[i] = t.WithColor(cells.Mix(t.Color(), mean, strength))
		}
	}
}

func (b *Bitmap) shrunk(w, h int) (small Bitmap) {
	small.blank(w, h)
	shrink(&small, b, image.Rect(0, 0, b.W, b.H))
	return small
}

// shrink fills a blank dst with area averages of a part of src: in linear light,
// and weighted by cover so that clear texels lend no colour to an edge.
func shrink(dst, src *Bitmap, part image.Rectangle) {
	gamma := SRGB()
	stepX, stepY := float32(src.W)/float32(dst.W), float32(src.H)/float32(dst.H)
	for x := part.Min.X * dst.W / src.W; x*src.W < part.Max.X*dst.W; x++ {
		left, right := float32(x)*stepX, float32((x+1)*src.W)/float32(dst.W)
		for y := part.Min.Y * dst.H / src.H; y*src.H < part.Max.Y*dst.H; y++ {
			top, bottom := float32(y)*stepY, float32((y+1)*src.H)/float32(dst.H)
			var r, g, b, glow, cover, untintedCover float32
			for sx := int(left); float32(sx) < right; sx++ {
				column, across := src.Column(sx), overlap(sx, left, right)
				for sy := int(top); float32(sy) < bottom; sy++ {
					t := column[sy]
					if t == Invisible {
						continue
					}
					weight := across * overlap(sy, top, bottom) * float32(Full-t.Clear())
					r += weight * gamma.Linear[uint8(t>>16)]
					g += weight * gamma.Linear[uint8(t>>8)]
					b += weight * gamma.Linear[uint8(t)]
					if t.Untinted() {
						untintedCover += weight
					} else {
						glow += weight * float32(t.Glow())
					}
					cover += weight
				}
			}
			t := Invisible
			if opacity := Texel(cover/(stepX*stepY) + 0.5); opacity > 0 {
				k := 1 / cover
				t = meanGlow(glow*k, untintedCover*k) | (Full-opacity)<<clearShift |
					Texel(gamma.Encode(r*k))<<16 | Texel(gamma.Encode(g*k))<<8 | Texel(gamma.Encode(b*k))
			}
			dst.Pix[x*dst.H+y] = t
		}
	}
}

// meanGlow returns the glow bits of a texel that stands for several, given
// their mean glow and the share of them that is untinted.
func meanGlow(glow, untintedShare float32) Texel {
	if untintedShare > 0.5 {
		return untinted
	}
	// Glow is overstated, so that eyes and lamps still shine from afar.
	t := min(Texel(glow*1.3+0.5), Full) << glowShift
	if t.Untinted() {
		return 0
	}
	return t
}

// overlap is how much of texel i lies between from and to.
func overlap(i int, from, to float32) float32 {
	lo, hi := float32(i), float32(i+1)
	if from > lo {
		lo = from
	}
	if to < hi {
		hi = to
	}
	return hi - lo
}
