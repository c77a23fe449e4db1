package cells

import (
	"image"
	"image/color"
)

// Render draws the frame as a terminal would show it, at 8x16 pixels a cell.
func (b *Buffer) Render() *image.RGBA {
	shot := newScreenshot(b)
	out := image.NewRGBA(shot.Bounds())
	for y := range out.Rect.Dy() {
		for x := range out.Rect.Dx() {
			out.SetRGBA(x, y, shot.pixel(x, y))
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
func (s *screenshot) At(x, y int) color.Color { return s.pixel(x, y) }

func (s *screenshot) Bounds() image.Rectangle {
	return image.Rect(0, 0, s.frame.Cols*glyphW, s.frame.Rows*glyphH)
}

func (s *screenshot) pixel(x, y int) color.RGBA {
	i := y/glyphH*s.frame.Cols + x/glyphW
	c, line := &s.frame.Cells[i], &s.glyphs[i][y%glyphH]
	bg, cover := c.BG, line[x%glyphW]
	if c.Kind == Backdrop {
		bg = s.frame.imageAt(x, y)
	}
	if c.Bold && x%glyphW > 0 {
		cover = max(cover, line[x%glyphW-1]/2)
	}
	return Mix(bg, c.FG, cover).opaque()
}

// imageAt returns the backdrop's pixel at a point of the screenshot.
func (b *Buffer) imageAt(x, y int) Color {
	img, area := b.Image, b.ImageArea
	x = (x - area.X*glyphW) * img.W / (area.W * glyphW)
	y = (y - area.Y*glyphH) * img.H / (area.H * glyphH)
	return img.At(min(max(x, 0), img.W-1), min(max(y, 0), img.H-1))
}
