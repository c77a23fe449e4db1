package ui

import (
	"ttyrant/components"
	"ttyrant/frontend/cells"
)

var (
	garbage       = [...]rune{'▒', '░', '▀', '▄', '#', '%', '&', '?', '/', '0', '1', '×'}
	garbageColors = [...]cells.Color{phosphor, phosphor, moss, red}
)

// noise returns a number that depends on its arguments alone, and looks random.
func noise(a, b, c int) int {
	n := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 ^ uint32(c)*0xc2b2ae3d
	n = (n ^ n>>15) * 0x2c1b3c6d
	return int((n ^ n>>13) >> 1)
}

// corrupt garbles the status bar but for the health, and tears a few strips from the picture where nothing is written.
// They cover too little of the view, and change too seldom, to count as flashes.
func (h *HUD) corrupt(tick components.Ticks) {
	const beatTicks, run = components.TicksPerSecond / 3, 3
	beat := int(tick / beatTicks)
	if h.Steady {
		beat = 0
	}
	health := healthArea(h.buf, h.view.H)
	for y := h.view.H; y < h.view.H+h.barRows(h.buf); y++ {
		for x := range h.buf.Cols {
			if noise(x/run, y, beat)%2 == 0 && !contains(health, x, y) {
				h.garble(x, y, beat)
			}
		}
	}
	middle := cells.Rect{X: h.view.W / 3, Y: h.view.H / 3, W: h.view.W / 3, H: h.view.H / 3}
	for i := range h.view.H * 2 / 3 {
		strip := cells.Rect{X: noise(i, beat, 1) % h.view.W, Y: noise(i, beat, 2) % h.view.H, W: 2 + noise(i, beat, 3)%(h.view.W/5), H: 1}
		if overlap(strip, middle) || !h.claim(strip) {
			continue
		}
		for x := range strip.W {
			h.garble(strip.X+x, strip.Y, beat)
		}
	}
}

func (h *HUD) garble(x, y, beat int) {
	n := noise(x, y, beat+1)
	h.buf.Put(x, y, garbage[n%len(garbage)], ink(garbageColors[n>>8%len(garbageColors)]))
}
