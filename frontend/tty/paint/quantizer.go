package paint

import "ttyrant/frontend/cells"

// Hole is the index that a [Quantizer] gives to no colour.
const Hole = noRegister

// Quantizer brings the frames of a film to 255 colours, as they are for sixel. The zero value is ready for use.
type Quantizer struct{ palette sixelPalette }

// Quantize returns each pixel's index into colors, in the memory of out. Both are good until the next call.
func (q *Quantizer) Quantize(out []uint8, pixels []cells.Color) (indices []uint8, colors *[SixelRegisters]cells.Color) {
	return q.palette.quantize(out, pixels), &q.palette.colors
}
