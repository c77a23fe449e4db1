package cells

import (
	"math/bits"
	"slices"
)

// Shape says which parts of a cell a block character covers with its
// foreground. The high byte is its family. The low byte is a bar's length in
// eighths, or else has a bit for each part of a mosaic, in reading order.
type Shape uint16

// The families of shapes. A mosaic is two parts wide.
const (
	quadrants Shape = iota << 8
	sextants
	octants
	lowerBars
	leftBars
	// ShapeLimit is above every shape.
	ShapeLimit

	familyMask Shape = 0xff00
)

// Some of the quadrant shapes.
const (
	Empty     Shape = 0
	UpperHalf Shape = 0b0011
	LowerHalf Shape = 0b1100
	Full      Shape = 0b1111
)

// mosaicRows is how many rows of parts a mosaic has.
func (s Shape) mosaicRows() int { return int(s>>8) + 2 }

// HasInverse reports whether there is a character for the rest of the cell.
// Most fonts have bars from the left and from below only.
func (s Shape) HasInverse() bool { return s < lowerBars }

// Inverse returns the mosaic that looks the same once its colours are swapped.
func (s Shape) Inverse() Shape { return s ^ (1<<(2*s.mosaicRows()) - 1) }

// Covers reports whether the shape covers the point x, y of a cell of size w, h.
func (s Shape) Covers(x, y, w, h int) bool {
	switch s & familyMask {
	case lowerBars:
		return (2*(h-y)-1)*4 < int(uint8(s))*h
	case leftBars:
		return (2*x+1)*4 < int(uint8(s))*w
	default:
		return s>>(y*s.mosaicRows()/h*2+x*2/w)&1 != 0
	}
}

// Coverage is the share of the cell that the shape covers, of 256.
func (s Shape) Coverage() int {
	if s >= lowerBars {
		return int(uint8(s)) * 32
	}
	return bits.OnesCount8(uint8(s)) * 128 / s.mosaicRows()
}

// Rune returns the block character, or zero if s is no shape.
func (s Shape) Rune() rune { return shapeRunes[s] }

// ShapeOf finds the shape of a space or a block character.
func ShapeOf(r rune) (Shape, bool) {
	i := slices.Index(shapeRunes[:], r)
	if r == 0 || i < 0 {
		return Empty, false
	}
	return Shape(i), true
}

var shapeRunes = listShapeRunes()

func listShapeRunes() (runes [ShapeLimit]rune) {
	copy(runes[quadrants:], []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"))
	copy(runes[lowerBars:], []rune(" ▁▂▃▄▅▆▇█"))
	copy(runes[leftBars:], []rune(" ▏▎▍▌▋▊▉█"))

	// Unicode lists each family in the order of its bits, but leaves out the
	// shapes that it already had elsewhere.
	number := func(family []rune, next rune, elsewhere map[int]rune) {
		for parts := range family {
			family[parts] = elsewhere[parts]
			if family[parts] == 0 {
				family[parts] = next
				next++
			}
		}
	}
	number(runes[sextants:][:64], 0x1fb00, map[int]rune{0: ' ', 0b010101: '▌', 0b101010: '▐', 0b111111: '█'})
	elsewhere := map[int]rune{
		0x01: 0x1cea8, 0x02: 0x1ceab, 0x40: 0x1cea3, 0x80: 0x1cea0, 0x14: 0x1fbe6, 0x28: 0x1fbe7,
		0x03: 0x1fb82, 0x3f: 0x1fb85, 0xc0: '▂', 0xfc: '▆',
	}
	for quadrant, r := range runes[:16] {
		upper, lower := quadrant&0b11, quadrant>>2
		elsewhere[upper|upper<<2|lower<<4|lower<<6] = r
	}
	number(runes[octants:][:256], 0x1cd00, elsewhere)
	return runes
}
