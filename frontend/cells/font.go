package cells

import (
	"image"
	"strings"

	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

// The size of the font, and of a cell in a screenshot.
const glyphW, glyphH = 8, 16

// glyph is how much of each pixel of a cell a character covers, from 0 to 256.
type glyph [glyphH][glyphW]int

// Font draws characters as pixels, and keeps those it has drawn. The zero value is ready for use.
type Font struct{ glyphs map[rune]*glyph }

// Draw draws a character over one cell of an image, scaled to the image's resolution.
func (f *Font) Draw(img *Image, col, row int, r rune, color Color) {
	g, size := f.glyph(r), img.PerCell()
	for x := range size.W {
		column := img.Column(col*size.W + x)[row*size.H:][:size.H]
		for y := range column {
			area := image.Rect(x*glyphW/size.W, y*glyphH/size.H, (x+1)*glyphW/size.W, (y+1)*glyphH/size.H)
			column[y] = Mix(column[y], color, g.mostIn(area))
		}
	}
}

// mostIn returns the greatest coverage in an area, so that shrinking loses no thin stroke.
func (g *glyph) mostIn(area image.Rectangle) int {
	most := g[area.Min.Y][area.Min.X]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			most = max(most, g[y][x])
		}
	}
	return most
}

func (f *Font) glyph(r rune) *glyph {
	if f.glyphs == nil {
		f.glyphs = map[rune]*glyph{}
	}
	if f.glyphs[r] == nil {
		f.glyphs[r] = drawGlyph(r)
	}
	return f.glyphs[r]
}

func drawGlyph(r rune) *glyph {
	var g glyph
	shape, isShape := ShapeOf(r)
	for y := range glyphH {
		for x := range glyphW {
			if isShape {
				g[y][x] = allOrNone(shape.Covers(x, y, glyphW, glyphH))
			} else {
				g[y][x] = coverage(r, x, y)
			}
		}
	}
	return &g
}

// coverage is how much of one pixel a character that is no [Shape] covers.
func coverage(r rune, x, y int) int {
	const symbolTop = 5
	switch symbol := findSymbol(r); {
	case r == 0:
		return 0
	case symbol != nil:
		row := y - symbolTop
		return allOrNone(row >= 0 && row < 8 && symbol.bitmap>>(63-row*8-x)&1 != 0)
	case isBox(r):
		return allOrNone(boxCovers(r, x, y))
	case r >= '░' && r <= '▓':
		return int(r-'░'+1) * 64
	case r == '▔':
		return allOrNone(y < glyphH/8)
	case r == '▕':
		return allOrNone(x == glyphW-1)
	default:
		return letterCoverage(r, x, y)
	}
}

func allOrNone(covered bool) int {
	if covered {
		return 256
	}
	return 0
}

func boxCovers(r rune, x, y int) bool {
	const midX, midY = glyphW / 2, glyphH / 2
	arm := func(arms string) bool { return strings.ContainsRune(arms, r) }
	return y == midY && (x <= midX && arm(armsLeft) || x >= midX && arm(armsRight)) ||
		x == midX && (y <= midY && arm(armsUp) || y >= midY && arm(armsDown))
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
