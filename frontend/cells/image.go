package cells

import (
	"image"
	"image/color"
	"slices"
)

// Image is the pixels that a renderer draws. They are stored column by column,
// the order in which a raycaster makes them. A pixel's top byte is ignored.
type Image struct {
	W, H int
	// Pix holds the pixel x, y at x*H + y.
	Pix []Color
	// Aspect is a pixel's width divided by its height, on the screen.
	Aspect float32
	// Mode is how the image becomes cells; it covers Cols by Rows of them.
	Mode       Mode
	Cols, Rows int

	// shapes lets the fitter favour those of the last frame.
	shapes []Shape
}

// NewImage returns an image of square pixels, to be shown in half blocks.
func NewImage(w, h int) *Image {
	return &Image{W: w, H: h, Pix: make([]Color, w*h), Aspect: 1, Cols: w, Rows: h / 2}
}

// Fit sizes the image to cover cols by rows cells in the given mode. It reuses
// the image's memory and leaves the pixels undefined.
func (m *Image) Fit(mode Mode, cols, rows int, cell CellSize) {
	if cell.W <= 0 || cell.H <= 0 {
		cell = CellSize{glyphW, glyphH}
	}
	if mode != m.Mode {
		clear(m.shapes)
	}
	m.Mode, m.Cols, m.Rows = mode, max(cols, 0), max(rows, 0)
	size := mode.pixelsPerCell(m.Cols, m.Rows, cell)
	m.Resize(m.Cols, m.Rows, size)
	m.Aspect = float32(cell.W*size.H) / float32(cell.H*size.W)
}

// Resize makes the image cover cols by rows cells with so many pixels each. It
// reuses the image's memory and leaves the pixels undefined.
func (m *Image) Resize(cols, rows int, perCell CellSize) {
	m.Cols, m.Rows = cols, rows
	m.W, m.H = cols*perCell.W, rows*perCell.H
	m.Pix = slices.Grow(m.Pix[:0], m.W*m.H)[:m.W*m.H]
}

// PerCell returns how many pixels cover one cell. The image must not be empty.
func (m *Image) PerCell() CellSize { return CellSize{m.W / m.Cols, m.H / m.Rows} }

// Column returns column x, top first.
func (m *Image) Column(x int) []Color { return m.Pix[x*m.H : (x+1)*m.H] }

// At returns a pixel, which must lie inside the image.
func (m *Image) At(x, y int) Color { return m.Pix[x*m.H+y] & rgbMask }

// Set colours a pixel, unless it lies outside the image.
func (m *Image) Set(x, y int, c Color) {
	if uint(x) < uint(m.W) && uint(y) < uint(m.H) {
		m.Pix[x*m.H+y] = c
	}
}

// Fill gives every pixel the colour c.
func (m *Image) Fill(c Color) {
	for i := range m.Pix {
		m.Pix[i] = c
	}
}

// Dim darkens the image to keep/256 of its brightness.
func (m *Image) Dim(keep int) {
	for i, c := range m.Pix {
		m.Pix[i] = Mix(0, c, keep)
	}
}

// RGBA returns a copy that the standard library can encode.
func (m *Image) RGBA() *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, m.W, m.H))
	for x := range m.W {
		for y, c := range m.Column(x) {
			out.SetRGBA(x, y, c.opaque())
		}
	}
	return out
}

func (c Color) opaque() color.RGBA {
	r, g, b := c.RGB()
	return color.RGBA{R: r, G: g, B: b, A: 255}
}
