package ui

import (
	"ttyrant/components"
	"ttyrant/frontend/cells"
)

// Each colour is also one of xterm's 256, so the interface looks the same there.
const (
	black    cells.Color = 0x080808
	panel    cells.Color = 0x121212
	plate    cells.Color = 0x262626
	groove   cells.Color = 0x444444
	grey     cells.Color = 0x626262
	muted    cells.Color = 0x949494
	pale     cells.Color = 0xd0d0d0
	white    cells.Color = 0xffffff
	blood    cells.Color = 0x870000
	rust     cells.Color = 0xaf5f5f
	red      cells.Color = 0xff5f5f
	danger   cells.Color = 0xff0000
	ember    cells.Color = 0xd75f00
	orange   cells.Color = 0xff8700
	amber    cells.Color = 0xffaf00
	yellow   cells.Color = 0xffff00
	cream    cells.Color = 0xffd787
	green    cells.Color = 0x5fd75f
	phosphor cells.Color = 0x5fff5f
	moss     cells.Color = 0x008700
	blue     cells.Color = 0x5fafff
)

var highlight = cells.Style{FG: white, BG: blood, Bold: true}

// ink is text on a panel.
func ink(fg cells.Color) cells.Style { return cells.Style{FG: fg, BG: panel} }

func bold(fg cells.Color) cells.Style { return cells.Style{FG: fg, BG: panel, Bold: true} }

// inverse is dark text on a coloured tab. It is not bold, which in 16 colours turns black to grey.
func inverse(bg cells.Color) cells.Style { return cells.Style{FG: black, BG: bg} }

// legible converts a colour from content, lifting one too dark to read on a panel.
func legible(c components.Color) cells.Color {
	color := cells.RGB(c.RGB())
	if color.Luma() < 96 {
		return cells.Mix(color, white, 96)
	}
	return color
}
