package cells

// Draw turns an image into cells, in the image's mode, from x, y. A real
// image is not copied: it must stay as it is until the frame is shown,
// and a frame holds only one.
func (b *Buffer) Draw(img *Image, x, y int) {
	whole := Rect{x, y, img.Cols, img.Rows}
	area := b.clip(whole)
	if area.W <= 0 || area.H <= 0 {
		return
	}
	if img.Mode.IsImage() {
		b.Image, b.ImageArea = img, whole
	}
	for row := area.Y; row < area.Y+area.H; row++ {
		line := b.Row(row)
		breakWide(line, area.X)
		breakWide(line, area.X+area.W-1)
		img.toCells(line[area.X:area.X+area.W], area.X-x, row-y)
	}
}

// toCells fills out with the image's cells from col, row rightwards.
func (m *Image) toCells(out []Cell, col, row int) {
	size := m.PerCell()
	step := size.W * m.H
	at := col*step + row*size.H
	switch m.Mode {
	case Half:
		for i := range out {
			halfBlock(&out[i], m.Pix[at]&rgbMask, m.Pix[at+1]&rgbMask)
			at += step
		}
	case Quadrant, Sextant, Blocks, Octant:
		fitter := newFitter(m.Mode, size)
		shapes := m.lastShapes()[row*m.Cols+col:]
		for i := range out {
			fitter.fit(&out[i], m.Pix[at:], m.H, shapes[i])
			shapes[i] = out[i].Shape
			at += step
		}
	case ASCII:
		for i := range out {
			out[i] = Shade(m.Pix[at], m.Pix[at+1])
			at += step
		}
	case Sixel, Pixels:
		for i := range out {
			out[i] = Cell{Rune: ' ', Kind: Backdrop}
		}
	}
}

// lastShapes returns the shape that each cell was last given, if any.
func (m *Image) lastShapes() []Shape {
	if len(m.shapes) != m.Cols*m.Rows {
		m.shapes = make([]Shape, m.Cols*m.Rows)
	}
	return m.shapes
}

// halfBlock sets c to show two pixels exactly.
func halfBlock(c *Cell, top, bottom Color) {
	// Written this way, the choice compiles to conditional moves. A branch would often be mispredicted.
	r, shape := '▀', uint32(UpperHalf)
	if top == bottom {
		r, shape = ' ', uint32(Empty)
	}
	c.Rune, c.FG, c.BG, c.Kind, c.Shape, c.Bold = r, top, bottom, Picture, Shape(shape), false
}

// Shade returns the ASCII cell for two pixels, one above the other. The
// character alone carries the brightness, so the picture reads without colour.
func Shade(top, bottom Color) Cell {
	// Dim walls get thin strokes, so that lit things stand out from them.
	const ramp = "   ...:::---==++**####%%%@@"
	const edge, dark = 48, 40
	color := Average(top, bottom)
	peak := max(color>>16, color>>8&0xff, color&0xff)
	glyph := ramp[min((color.Luma()+int(peak))/12, len(ramp)-1)]
	// An edge is drawn only against the dark, so that a figure stays solid inside.
	if upper, lower := top.Luma(), bottom.Luma(); upper-lower > edge && lower < dark {
		glyph = '"'
	} else if lower-upper > edge && upper < dark {
		glyph = '_'
	}
	// Thin strokes need a brighter colour than the surface that they stand for.
	gain := (255 + peak) << 7 / max(peak, 32)
	r, g, b := color.RGB()
	fg := RGB(uint8(Color(r)*gain>>8), uint8(Color(g)*gain>>8), uint8(Color(b)*gain>>8))
	return Cell{Rune: rune(glyph), FG: fg, BG: Mix(0, color, 96), Kind: Shading}
}
