package paint

import "ttyrant/frontend/cells"

// screenImage is a real image and its place on the screen.
type screenImage struct {
	cells.Image
	area cells.Rect
	// holes are the cells of a sixel image through which text shows.
	holes []cellPosition
}

// cellPosition counts from an image's top left cell.
type cellPosition struct{ col, row int }

// layers is a frame as one image and the text that goes with it. Block
// pictures, such as the minimap, become part of the image.
//
// A kitty image lies under the text, and holds the text's backgrounds too:
// terminals do not agree on how a cell's own background meets an image, and
// kitty on Mesa's software renderer garbles it.
//
// A sixel image and text cannot share a cell. So text with a background gets a
// hole in the image, and a mark without one, such as the crosshair, is drawn into it.
type layers struct {
	image screenImage
	text  cells.Buffer
	font  cells.Font
}

func (l *layers) split(frame *cells.Buffer) {
	img, sixel := &l.image, frame.Image.Mode == cells.Sixel
	if sixel {
		img.area = sixelArea(frame)
	} else {
		img.area = paintedArea(frame)
	}
	img.Mode, img.holes = frame.Image.Mode, img.holes[:0]
	img.Resize(img.area.W, img.area.H, frame.Image.PerCell())
	img.copyFrom(frame.Image, frame.ImageArea)

	l.text.Cols, l.text.Rows = frame.Cols, frame.Rows
	l.text.Cells = append(l.text.Cells[:0], frame.Cells...)
	for row := range img.area.H {
		line := l.text.Row(img.area.Y + row)[img.area.X:]
		for col := range img.area.W {
			c, at := &line[col], cellPosition{col, row}
			if c.Kind != cells.Backdrop {
				img.paintCell(at, c)
			}
			if sixel {
				l.besideSixel(at, c)
			} else {
				overKitty(c)
			}
		}
	}
	if sixel {
		// The terminal's own background may be light, and shows wherever the image falls short.
		for i := range l.text.Cells {
			if l.text.Cells[i].Kind == cells.Backdrop {
				l.text.Cells[i].Kind = cells.Text
			}
		}
	}
}

func overKitty(c *cells.Cell) {
	if c.Kind == cells.Picture {
		c.Rune, c.FG = ' ', 0
	}
	c.BG = 0
	if c.Kind != cells.Tail {
		c.Kind = cells.Backdrop
	}
}

func (l *layers) besideSixel(at cellPosition, c *cells.Cell) {
	if c.Kind != cells.Backdrop && c.Kind != cells.Picture {
		l.image.holes = append(l.image.holes, at)
		return
	}
	if c.Kind == cells.Backdrop && c.Rune != ' ' {
		l.font.Draw(&l.image.Image, at.col, at.row, c.Rune, c.FG)
	}
	*c = cells.Cell{Rune: ' ', Kind: cells.Backdrop}
}

// sixelArea leaves out the last row, as an image that reaches it scrolls the screen.
func sixelArea(frame *cells.Buffer) cells.Rect {
	return frame.ImageArea.Intersect(cells.Rect{W: frame.Cols, H: frame.Rows - 1})
}

// paintedArea returns the box round all that is not text on black.
func paintedArea(frame *cells.Buffer) cells.Rect {
	x0, y0, x1, y1 := frame.Cols, frame.Rows, 0, 0
	for y := range frame.Rows {
		for x, c := range frame.Row(y) {
			if c.Kind != cells.Text && c.Kind != cells.Tail || c.BG != 0 {
				x0, y0, x1, y1 = min(x0, x), min(y0, y), max(x1, x+1), y+1
			}
		}
	}
	if x1 == 0 {
		return cells.Rect{W: 1, H: 1}
	}
	return cells.Rect{X: x0, Y: y0, W: x1 - x0, H: y1 - y0}
}

// copyFrom copies what overlaps of another image, which covers the cells of from.
func (s *screenImage) copyFrom(img *cells.Image, from cells.Rect) {
	size, both := img.PerCell(), s.area.Intersect(from)
	for x := range both.W * size.W {
		source := img.Column((both.X-from.X)*size.W + x)[(both.Y-from.Y)*size.H:]
		target := s.Column((both.X-s.area.X)*size.W + x)[(both.Y-s.area.Y)*size.H:]
		copy(target, source[:both.H*size.H])
	}
}

// paintCell paints a cell's background, and a picture cell's block too.
func (s *screenImage) paintCell(at cellPosition, c *cells.Cell) {
	size := s.PerCell()
	for x := range size.W {
		column := s.Column(at.col*size.W + x)[at.row*size.H:][:size.H]
		for y := range column {
			column[y] = c.BG
			if c.Kind == cells.Picture && c.Shape.Covers(x, y, size.W, size.H) {
				column[y] = c.FG
			}
		}
	}
}
