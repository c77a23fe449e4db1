package ui

import (
	"image"

	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// CrosshairStyle is how the crosshair looks at rest.
type CrosshairStyle uint8

// The crosshair's styles.
const (
	Cross CrosshairStyle = iota
	Dot
	Ring
	Brackets
	NoCrosshair
)

// Choices lists the words that name each CrosshairStyle.
func (CrosshairStyle) Choices() []string { return []string{"cross", "dot", "ring", "brackets", "off"} }

func (h *HUD) centre() (x, y int) { return h.view.W / 2, h.view.H / 2 }

// pictureAt returns the colour of the picture in the middle of a cell.
func (h *HUD) pictureAt(x, y int) cells.Color {
	cell, img, area := h.buf.At(x, y), h.buf.Image, h.buf.ImageArea
	switch cell.Kind {
	case cells.Backdrop:
		return img.At((2*(x-area.X)+1)*img.W/(2*area.W), (2*(y-area.Y)+1)*img.H/(2*area.H))
	case cells.Picture:
		return cells.Average(cell.FG, cell.BG)
	default:
		return cell.BG
	}
}

// mark draws one symbol straight onto the picture, which it darkens if the symbol would be lost in it.
func (h *HUD) mark(x, y int, symbol rune, color cells.Color) {
	const contrast, darkest = 110, 72
	if !h.claim(cells.Rect{X: x, Y: y, W: 1, H: 1}) {
		return
	}
	style := cells.Style{FG: color, BG: cells.Clear, Bold: true}
	under, lightest := h.pictureAt(x, y), max(color.Luma()-contrast, darkest)
	if luma := under.Luma(); luma > lightest {
		style.BG = cells.Mix(0, under, 256*lightest/luma)
	}
	h.buf.Put(x, y, symbol, style)
}

func (h *HUD) drawCrosshair(state scene.Crosshair, flashing bool) {
	x, y := h.centre()
	color, marker := white, rune(0)
	onTarget := state == scene.OnTarget && !flashing
	switch {
	case state == scene.HitMarker:
		color, marker = yellow, '×'
	case state == scene.KillMarker:
		color, marker = danger, '✗'
	case state == scene.ResistMarker:
		color, marker = blue, '□'
	case onTarget:
		color = danger
	}
	if marker != 0 {
		h.mark(x, y, marker, color)
	}
	switch h.Crosshair {
	case Cross:
		if h.buf.Image != nil {
			paintArms(h.buf.Image, color, onTarget)
		} else {
			h.drawArms(color, onTarget)
		}
	case Dot:
		h.mark(x, y, '·', color)
	case Ring:
		h.mark(x, y, '○', color)
		h.drawSides(onTarget, false)
	case Brackets:
		h.mark(x, y, '·', color)
		h.drawSides(onTarget, true)
	case NoCrosshair:
	}
}

// drawSides closes in on a target, for those who cannot see the red.
func (h *HUD) drawSides(onTarget, bracketed bool) {
	x, y := h.centre()
	if onTarget {
		h.mark(x-2, y, '›', white)
		h.mark(x+2, y, '‹', white)
	} else if bracketed {
		h.mark(x-2, y, '[', white)
		h.mark(x+2, y, ']', white)
	}
}

// drawArms draws four bars round an open centre, through which a far monster
// shows. They lengthen on a target, for those who cannot see the red.
func (h *HUD) drawArms(color cells.Color, onTarget bool) {
	const gapCols, gapRows = 3, 1
	// The centre is between two cells if their number is even. A bar then lies along the edge that they share.
	left, right := (h.view.W-1)/2, h.view.W/2
	above, below := (h.view.H-1)/2, h.view.H/2
	level, upright := '━', '┃'
	if above != below {
		level = '▂'
	}
	if left != right {
		upright = '▍'
	}
	if h.buf.ASCIIOnly {
		level, upright = '=', '|'
	}
	length := 2
	if onTarget {
		length++
	}
	for i := range length {
		h.mark(left-gapCols-i, above, level, color)
		h.mark(right+gapCols+i, above, level, color)
	}
	h.mark(right, above-gapRows, upright, color)
	h.mark(right, below+gapRows, upright, color)
}

// paintArms is drawArms for a real image, where each bar can have a black edge.
func paintArms(img *cells.Image, color cells.Color, onTarget bool) {
	half := max(img.H/300, 1)
	gap, reach := 6*half, 14*half
	if onTarget {
		reach += 4 * half
	}
	fill := func(area image.Rectangle, color cells.Color) {
		area = area.Add(image.Pt(img.W/2, img.H/2))
		for x := area.Min.X; x < area.Max.X; x++ {
			for y := area.Min.Y; y < area.Max.Y; y++ {
				img.Set(x, y, color)
			}
		}
	}
	for _, arm := range [...]image.Rectangle{
		image.Rect(-reach, -half, -gap, half), image.Rect(gap, -half, reach, half),
		image.Rect(-half, -reach, half, -gap), image.Rect(-half, gap, half, reach),
	} {
		fill(arm.Inset(-1), black)
		fill(arm, color)
	}
}
