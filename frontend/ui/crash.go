package ui

import (
	"cmp"

	"ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// drawCrash hides the view behind the Tyrant's attempt to remove the player, which sticks at 99% and fails.
func (h *HUD) drawCrash(crash scene.Speech) {
	const banner, failingTicks = "YOU CRASHED", components.TicksPerSecond
	crash.Text = cmp.Or(crash.Text, "I have found the fault in this game. It is you.")
	failsAt := max(crash.Lasts-failingTicks, crash.Lasts/2)
	failed := crash.Age >= failsAt
	drawBox(h.buf, h.view, phosphor)
	l := h.line.reset().add("  ", inverse(phosphor)).capitals(cmp.Or(crash.Speaker, tyrant), h.view.W/2, inverse(phosphor))
	l.add(" IS IN CONTROL  ", inverse(phosphor)).drawCentred(h.buf, h.view, 0)

	// The face takes the rows that the words leave.
	cols, rows := measure(crash.Text, min(h.view.W-4, mostTextCols+10))
	bannerCols, _ := bigWidth(banner)
	bannerRows := 1
	if bannerCols+4 <= h.view.W && h.view.H >= 20 && !h.buf.ASCIIOnly {
		bannerRows = bigRows
	}
	rows = min(rows, h.view.H-bannerRows-6)
	wordRows := bannerRows + rows + 4
	scale := min((h.view.H-wordRows-3)/faceRows, (h.view.W-4)/faceCols, 6)
	y := (h.view.H - wordRows + 1) / 2
	if scale > 0 {
		y = (h.view.H - wordRows - scale*faceRows) / 2
		look := faceOf(&crash)
		if failed {
			look = &dismayed
		}
		look.draw(h.buf, (h.view.W-scale*faceCols)/2, y, scale, ink(phosphor))
		y += scale*faceRows + 1
	}
	if bannerRows == bigRows {
		drawBig(h.buf, (h.view.W-bannerCols)/2, y, banner, danger)
	} else {
		h.line.tab(banner, h.view.W).drawCentred(h.buf, h.view, y)
	}
	y += bannerRows + 1
	drawSpeech(h.buf, cells.Rect{X: (h.view.W - cols) / 2, Y: y, W: cols, H: rows}, &crash, 2*typed(&crash), bold(white))
	h.drawRemoval(y+rows+1, min(int32(crash.Age*130/max(failsAt, 1)), 99), failed)
}

func (h *HUD) drawRemoval(y int, percent int32, failed bool) {
	label, color := "Removing visitor", phosphor
	if failed {
		label, color = "Visitor will not go. GET READY", amber
	}
	h.line.reset().add(label, bold(color)).drawCentred(h.buf, h.view, y)
	width := min(h.view.W-12, 44)
	l := h.line.reset().gauge(width-1, percent, 100, color).add("· ", ink(groove)).number(percent, bold(color)).add("%", bold(color))
	l.draw(h.buf, (h.view.W-width-4)/2, y+1)
}
