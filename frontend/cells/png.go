package cells

import (
	"image"
	"image/color"
	"strings"

	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

// The size of a cell in a screenshot.
const glyphW, glyphH = 8, 16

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
	// inks holds the glyph of each cell.
	inks []*glyph
}

func newScreenshot(frame *Buffer) *screenshot {
	s := &screenshot{frame: frame, inks: make([]*glyph, len(frame.Cells))}
	drawn := map[rune]*glyph{}
	for i, c := range frame.Cells {
		if drawn[c.Rune] == nil {
			drawn[c.Rune] = drawGlyph(c.Rune)
		}
		s.inks[i] = drawn[c.Rune]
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
	c, ink := &s.frame.Cells[i], &s.inks[i][y%glyphH]
	paper, cover := c.BG, ink[x%glyphW]
	if c.Kind == Backdrop {
		paper = s.frame.imageAt(x, y)
	}
	if c.Bold && x%glyphW > 0 {
		cover = max(cover, ink[x%glyphW-1]/2)
	}
	return Mix(paper, c.FG, cover).opaque()
}

// imageAt returns the backdrop's pixel at a point of the screenshot.
func (b *Buffer) imageAt(x, y int) Color {
	img, area := b.Image, b.ImageArea
	x = (x - area.X*glyphW) * img.W / (area.W * glyphW)
	y = (y - area.Y*glyphH) * img.H / (area.H * glyphH)
	return img.At(min(max(x, 0), img.W-1), min(max(y, 0), img.H-1))
}

// glyph is how much ink covers each pixel of a cell, from 0 to 256.
type glyph [glyphH][glyphW]int

func drawGlyph(r rune) *glyph {
	var g glyph
	for y := range glyphH {
		for x := range glyphW {
			g[y][x] = coverage(r, x, y)
		}
	}
	return &g
}

func coverage(r rune, x, y int) int {
	var inked bool
	shape, isShape := ShapeOf(r)
	symbol := findSymbol(r)
	switch {
	case r == 0:
	case isShape:
		inked = shape.Inks(x, y, glyphW, glyphH)
	case symbol != nil:
		const top = 5
		inked = y >= top && y < top+8 && symbol.bitmap<<((y-top)*8+x)>>63 != 0
	case isBox(r):
		inked = boxInks(r, x, y)
	case r >= '░' && r <= '▓':
		return int(r-'░'+1) * 64
	case isBlock(r):
		inked = barInks(r, x, y)
	default:
		return letterCoverage(r, x, y)
	}
	if inked {
		return 256
	}
	return 0
}

func boxInks(r rune, x, y int) bool {
	const midX, midY = glyphW / 2, glyphH / 2
	arm := func(arms string) bool { return strings.ContainsRune(arms, r) }
	return y == midY && (x <= midX && arm(armsLeft) || x >= midX && arm(armsRight)) ||
		x == midX && (y <= midY && arm(armsUp) || y >= midY && arm(armsDown))
}

// barInks draws the blocks that come in eighths of a cell.
func barInks(r rune, x, y int) bool {
	switch {
	case r >= '▁' && r <= '▇':
		return glyphH-y <= int(r-'▁'+1)*glyphH/8
	case r >= '▉' && r <= '▏':
		return x < int('▏'-r+1)*glyphW/8
	case r == '▔':
		return y < glyphH/8
	default:
		return x == glyphW-1
	}
}

func letterCoverage(r rune, x, y int) int {
	const baseline = 13
	area, mask, origin, _, _ := inconsolata.Regular8x16.Glyph(fixed.P(0, baseline), r)
	at := image.Pt(x, y)
	if mask == nil || !at.In(area) {
		return 0
	}
	at = at.Sub(area.Min).Add(origin)
	_, _, _, alpha := mask.At(at.X, at.Y).RGBA()
	return int(alpha+1) >> 8
}
