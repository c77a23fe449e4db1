package topdown

import "ttyrant/frontend/cells"

// canvas is an image that shows part of the world in an area of the screen.
type canvas struct {
	cells.Image
	area cells.Rect
	// A tile is tileW by tileH pixels, and the world's origin is at left, top.
	// All are whole, so that every tile looks alike and nothing shimmers.
	tileW, tileH int
	left, top    int
}

// fit sizes the canvas to an area of the screen.
func (c *canvas) fit(area cells.Rect, mode cells.Mode, cell cells.CellSize) {
	c.area = area
	c.Fit(mode, area.W, area.H, cell)
}

func (c *canvas) isEmpty() bool { return len(c.Pix) == 0 }

// zoom makes a tile so many pixels high, and about as wide on the screen.
func (c *canvas) zoom(tileH int) {
	c.tileH = max(tileH, 1)
	if c.Mode == cells.ASCII {
		c.tileH = max(tileH&^1, 2) // a character cannot show half a tile
	}
	c.tileW = max(round(float32(c.tileH)/c.Aspect), 1)
}

// zoomToFit takes the largest zoom, up to most, at which w by h tiles fit.
func (c *canvas) zoomToFit(w, h float32, most int) {
	tileH := min(int(float32(c.H)/h), most)
	c.zoom(tileH)
	for tileH > 1 && int(float32(c.tileW)*w) > c.W {
		tileH--
		c.zoom(tileH)
	}
}

// centreOn puts p in the middle.
func (c *canvas) centreOn(p point) {
	c.left = c.W/2 - floor(p.x*float32(c.tileW))
	c.top = c.H/2 - floor(p.y*float32(c.tileH))
	if c.tileIsCell() {
		c.top &^= 1
	}
}

// follow keeps the viewer in view, with as much as fits of the box from first to last.
func (c *canvas) follow(viewer, first, last point) {
	c.centreOn(point{
		scrollTo(viewer.x, first.x, last.x, float32(c.W)/float32(c.tileW)),
		scrollTo(viewer.y, first.y, last.y, float32(c.H)/float32(c.tileH)),
	})
}

// scrollTo returns the middle of a window that holds the viewer and as much as it
// can of the span from first to last.
func scrollTo(viewer, first, last, window float32) float32 {
	if last-first <= window {
		return (first + last) / 2
	}
	return min(max(viewer, first+window/2), last-window/2)
}

// tileIsCell reports whether a row of tiles is exactly one row of cells.
func (c *canvas) tileIsCell() bool { return c.tileH == 2 && c.H == 2*c.Rows }

// pixel returns the pixel that holds p.
func (c *canvas) pixel(p point) (x, y int) {
	return c.left + floor(p.x*float32(c.tileW)), c.top + floor(p.y*float32(c.tileH))
}

// world returns the place at the centre of a pixel.
func (c *canvas) world(x, y int) point {
	return point{(float32(x-c.left) + 0.5) / float32(c.tileW), (float32(y-c.top) + 0.5) / float32(c.tileH)}
}

// tiles returns the range of tiles that are in view, within a map of w by h.
func (c *canvas) tiles(w, h int) (x0, y0, x1, y1 int) {
	first, last := c.world(0, 0), c.world(c.W-1, c.H-1)
	return max(floor(first.x), 0), max(floor(first.y), 0), min(floor(last.x)+1, w), min(floor(last.y)+1, h)
}

func (c *canvas) fillRect(x, y, w, h int, color cells.Color) {
	y0, y1 := max(y, 0), min(y+h, c.H)
	for col := max(x, 0); col < min(x+w, c.W) && y0 < y1; col++ {
		column := c.Column(col)[y0:y1]
		for i := range column {
			column[i] = color
		}
	}
}

func (c *canvas) fillTile(x, y int, color cells.Color) {
	c.fillRect(c.left+x*c.tileW, c.top+y*c.tileH, c.tileW, c.tileH, color)
}

func (c *canvas) dot(p point, color cells.Color) {
	x, y := c.pixel(p)
	c.Set(x, y, color)
}

func (c *canvas) line(from, to point, color cells.Color) {
	x0, y0 := c.pixel(from)
	x1, y1 := c.pixel(to)
	if max(x0, x1) < 0 || max(y0, y1) < 0 || min(x0, x1) >= c.W || min(y0, y1) >= c.H {
		return
	}
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1, 1)
	for i := range steps + 1 {
		along := float32(i) / float32(steps)
		c.Set(x0+round(float32(x1-x0)*along), y0+round(float32(y1-y0)*along), color)
	}
}

// figure draws a shape of the given radius round the pixel that holds p. The
// shade function gets each pixel's offset, in radii, and what lies there.
func (c *canvas) figure(p point, radius float32, shade func(offset point, under cells.Color) cells.Color) {
	cx, cy := c.pixel(p)
	rx, ry := radius*float32(c.tileW), radius*float32(c.tileH)
	for x := max(cx-round(rx), 0); x <= min(cx+round(rx), c.W-1); x++ {
		column := c.Column(x)
		for y := max(cy-round(ry), 0); y <= min(cy+round(ry), c.H-1); y++ {
			column[y] = shade(point{float32(x-cx) / rx, float32(y-cy) / ry}, column[y])
		}
	}
}

func (c *canvas) disc(p point, radius float32, color cells.Color) {
	c.figure(p, radius, func(offset point, under cells.Color) cells.Color {
		if offset.dot(offset) <= 1 {
			return color
		}
		return under
	})
}

// show draws the image into its area.
func (c *canvas) show(buf *cells.Buffer) { buf.Draw(&c.Image, c.area.X, c.area.Y) }

// mark writes a character on the cell that holds p, if that is in view.
func (c *canvas) mark(buf *cells.Buffer, p point, r rune, style cells.Style) {
	if x, y := c.pixel(p); uint(x) < uint(c.W) && uint(y) < uint(c.H) {
		buf.Put(c.area.X+x*c.Cols/c.W, c.area.Y+y*c.Rows/c.H, r, style)
	}
}

// label writes ASCII text centred on p, or as near as keeps it in view.
func (c *canvas) label(buf *cells.Buffer, p point, text []byte, color cells.Color) {
	if len(text) > c.Cols {
		return
	}
	x, y := c.pixel(p)
	col := min(max(x*c.Cols/c.W-len(text)/2, 0), c.Cols-len(text))
	row := min(max(y*c.Rows/c.H, 0), c.Rows-1)
	buf.Bytes(c.area.X+col, c.area.Y+row, text, cells.Style{FG: color, Bold: true})
}

// overlaid returns the style of a mark that keeps what lies under it.
func overlaid(color cells.Color) cells.Style {
	return cells.Style{FG: color, BG: cells.Clear, Bold: true}
}
