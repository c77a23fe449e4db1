package paint

import "ttyrant/frontend/cells"

// Reduce turns a frame into what a terminal of this depth is sent, for a screenshot.
func (d Depth) Reduce(frame *cells.Buffer) {
	if frame.Image != nil && frame.Image.Mode == cells.Sixel {
		reduceSixel(frame)
	}
	if d != TrueColor {
		frame.Cells = newPalette(d).convert(nil, frame.Cells)
	}
}

func reduceSixel(frame *cells.Buffer) {
	var l layers
	l.split(frame)
	var palette sixelPalette
	registers := palette.quantize(nil, l.image.Pix)
	for i, register := range registers {
		l.image.Pix[i] = palette.colors[register]
	}
	area := l.image.area
	for row := range area.H {
		for col := range area.W {
			kind := frame.At(area.X+col, area.Y+row).Kind
			if kind == cells.Backdrop || kind == cells.Picture {
				l.text.Row(area.Y + row)[area.X+col].Kind = cells.Backdrop
			}
		}
	}
	frame.Cells, frame.Image, frame.ImageArea = l.text.Cells, &l.image.Image, area
}
