package cells

import (
	"image"
	"image/color"
	"slices"
)

// Render draws the frame as a terminal would show it, at 8x16 pixels a cell.
func (b *Buffer) Render() *image.RGBA {
	out := image.NewRGBA(b.PixelBounds())
	for i, c := range new(Font).Pixels(nil, b) {
		out.SetRGBA(i%out.Rect.Dx(), i/out.Rect.Dx(), c.opaque())
	}
	return out
}

// PixelBounds returns the size of the frame as an image.
func (b *Buffer) PixelBounds() image.Rectangle { return image.Rect(0, 0, b.Cols*glyphW, b.Rows*glyphH) }

// Pixels is [Buffer.Render] for a film. It returns the pixels row by row, in the memory of out.
func (f *Font) Pixels(out []Color, frame *Buffer) []Color {
	size := frame.PixelBounds().Size()
	out = slices.Grow(out[:0], size.X*size.Y)[:size.X*size.Y]
	for i := range frame.Cells {
		c, left, top := &frame.Cells[i], i%frame.Cols*glyphW, i/frame.Cols*glyphH
		g := f.glyph(c.Rune)
		for y := top; y < top+glyphH; y++ {
			for x := left; x < left+glyphW; x++ {
				out[y*size.X+x] = frame.pixel(c, g, x, y)
			}
		}
	}
	return out
}

// screenshot is a frame as an image. It works out each pixel when asked, as the largest would take 150 MB.
type screenshot struct {
	frame *Buffer
	// glyphs holds the glyph of each cell.
	glyphs []*glyph
}

func newScreenshot(frame *Buffer) *screenshot {
	s := &screenshot{frame: frame, glyphs: make([]*glyph, len(frame.Cells))}
	var font Font
	for i, c := range frame.Cells {
		s.glyphs[i] = font.glyph(c.Rune)
	}
	return s
}

func (*screenshot) ColorModel() color.Model   { return color.RGBAModel }
func (*screenshot) Opaque() bool              { return true }
func (s *screenshot) Bounds() image.Rectangle { return s.frame.PixelBounds() }

func (s *screenshot) At(x, y int) color.Color {
	i := y/glyphH*s.frame.Cols + x/glyphW
	return s.frame.pixel(&s.frame.Cells[i], s.glyphs[i], x, y).opaque()
}

// pixel returns the colour at a point of the screenshot, given the cell there and its glyph.
func (b *Buffer) pixel(c *Cell, g *glyph, x, y int) Color {
	line := &g[y%glyphH]
	bg, cover := c.BG, line[x%glyphW]
	if c.Kind == Backdrop {
		bg = b.imageAt(x, y)
	}
	if c.Bold && x%glyphW > 0 {
		cover = max(cover, line[x%glyphW-1]/2)
	}
	return Mix(bg, c.FG, cover)
}

// imageAt returns the backdrop's pixel at a point of the screenshot.
func (b *Buffer) imageAt(x, y int) Color {
	img, area := b.Image, b.ImageArea
	x = (x - area.X*glyphW) * img.W / (area.W * glyphW)
	y = (y - area.Y*glyphH) * img.H / (area.H * glyphH)
	return img.At(min(max(x, 0), img.W-1), min(max(y, 0), img.H-1))
}
