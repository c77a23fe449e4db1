package paint

import "ttyrant/frontend/cells"

// shades are the characters that cover none of a cell, a quarter, and so on to all of it.
var shades = [...]rune{' ', '░', '▒', '▓', '█'}

// shaded is the colour that the eye makes of a shade character.
func shaded(fg, bg cells.Color, quarters int) cells.Color { return cells.Mix(bg, fg, 64*quarters) }

// blendOf returns the one colour of a cell that is a blend of two.
func blendOf(c *cells.Cell) (color cells.Color, ok bool) {
	if c.Rune < '░' || c.Rune > '▓' {
		return 0, false
	}
	return shaded(c.FG, c.BG, int(c.Rune-'░')+1), true
}

// shade draws a blend, from the current colours if some shade of them is near
// enough. It returns the colour that the cell then seems to have.
func (o *output) shade(c *cells.Cell, want cells.Color, near int) colorPair {
	usable := len(shades)
	if o.noSwaps {
		usable-- // a full block is not the same as a coloured space
	}
	if o.fg.unknown|o.bg.unknown == 0 {
		best := unusable << 3 // a distance, above a number of quarters
		for quarters := range usable {
			distance := want.Vector().To(shaded(o.fg.color, o.bg.color, quarters).Vector())
			best = min(best, distance<<3|quarters)
		}
		if best>>3 <= near {
			want = shaded(o.fg.color, o.bg.color, best&7)
			c = &cells.Cell{Rune: shades[best&7], FG: o.fg.color, BG: o.bg.color}
		}
	}
	o.character(c, 0)
	return colorPair{want, want}
}
