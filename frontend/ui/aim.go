package ui

import (
	"ttyrant/ecs/fixed"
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

// mark draws one symbol straight onto the picture. In the very centre, it
// darkens the picture where the symbol would be lost in it.
func (h *HUD) mark(x, y int, symbol rune, color cells.Color) {
	const contrast = 70
	if !h.claim(cells.Rect{X: x, Y: y, W: 1, H: 1}) {
		return
	}
	style := cells.Style{FG: color, BG: cells.Clear, Bold: true}
	centreX, centreY := h.centre()
	under, most := h.pictureAt(x, y), max(color.Luma()-contrast, 28)
	if luma := under.Luma(); x == centreX && y == centreY && luma > most && luma < color.Luma()+contrast {
		style.BG = cells.Mix(0, under, 256*most/luma)
	}
	h.buf.Put(x, y, symbol, style)
}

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

func (h *HUD) drawCrosshair(state scene.Crosshair, flashing bool) {
	x, y := h.centre()
	switch state {
	case scene.HitMarker:
		h.mark(x, y, '×', yellow)
	case scene.KillMarker:
		h.mark(x, y, '✗', danger)
	case scene.ResistMarker:
		h.mark(x, y, '□', blue)
	case scene.Plain, scene.OnTarget:
		if h.Crosshair == NoCrosshair {
			return
		}
		color, left, right := white, '[', ']'
		onTarget := state == scene.OnTarget && !flashing
		if onTarget {
			color, left, right = danger, '›', '‹'
		}
		h.mark(x, y, [...]rune{'+', '·', '○', '·'}[h.Crosshair], color)
		// The sides close in on a target, for those who cannot see the red. They
		// stay white, because thin red strokes are lost on a monster.
		if h.Crosshair == Brackets || onTarget && h.Crosshair != Dot {
			h.mark(x-2, y, left, white)
			h.mark(x+2, y, right, white)
		} else if h.Crosshair == Cross && h.view.H >= largeRows {
			h.mark(x-2, y, '-', color)
			h.mark(x+2, y, '-', color)
		}
	}
}

// drawArc points from the crosshair to where the last hit came from.
func (h *HUD) drawArc(facts *scene.HUD) {
	if facts.Arc <= 0 {
		return
	}
	const eighth, halfArc = fixed.QuarterTurn / 2, fixed.QuarterTurn / 4
	x, y := h.centre()
	radius := max(h.view.H/4, 3)
	toward := fixed.Angle(facts.Octant) * eighth
	at := func(bearing fixed.Angle) (int, int) {
		unit := bearing.Unit()
		return x + (unit.Y*fixed.Num(2*radius) + fixed.Half).Floor(), y - (unit.X*fixed.Num(radius) + fixed.Half).Floor()
	}
	color := cells.Mix(blood, danger, int(min(2*facts.Arc, fixed.One)>>8))
	tipX, tipY := at(toward)
	h.line.reset().add(Arrow(toward), cells.Style{FG: white, BG: color, Bold: true})
	h.place(tipX, tipY, tipY)
	steps := fixed.Angle(4 * radius)
	for i := range steps + 1 {
		arcX, arcY := at(toward - halfArc + 2*halfArc/steps*i)
		h.mark(arcX, arcY, '█', color)
	}
}

func (h *HUD) key(command string) string {
	if h.Key == nil {
		return ""
	}
	return cells.Truncate(h.Key(command), 12)
}

// prompt shows a line under the crosshair, led by a key, if there is one.
func (h *HUD) prompt(lead, key, text string, color cells.Color) {
	l := h.line.reset().add(lead, bold(color))
	if key != "" {
		l.keycap(key)
	}
	l.space().add(text, bold(color)).space()
	_, y := h.centre()
	h.placeCentred(y+min(max(h.view.H/5, 2), 5), h.view.H-1) // below the feet of most targets
}

func (h *HUD) drawPrompts(facts *scene.HUD) {
	// Naming a key allocates the first time, so that is not left until a fight.
	reloadKey, useKey := h.key("reload"), h.key("use")
	switch facts.Weapon.Notice {
	case scene.LowAmmo:
		h.prompt("", reloadKey, "reload", amber)
	case scene.Click:
		h.prompt(" *click* ", reloadKey, "reload", red)
	case scene.OutOfAmmo:
		h.prompt(" *click*", "", "out of ammo", red)
	case scene.Reloading:
		h.prompt("", "", "reloading", muted)
	case scene.Reloaded:
		h.prompt("", "", "✓ ready", green)
	case scene.Jammed:
		h.prompt("", "", "JAMMED", red)
	case scene.NoNotice:
	}
	if facts.CanUse {
		h.prompt("", useKey, "use", green)
	}
}

func (h *HUD) drawWounds(wounds []scene.Wound, sight Sight) {
	const mostShown = 12
	for _, wound := range wounds[:min(len(wounds), mostShown)] {
		across, down, ok := sight.Project(wound.Point)
		if !ok {
			continue
		}
		l := h.line.reset()
		if wound.Resisted {
			l.add("immune", bold(blue))
		} else {
			l.gauge(int(min(wound.Max, 4)), wound.Health, wound.Max, red).space().number(wound.Health, bold(white))
		}
		if h.Figures && wound.Taken > 0 {
			l.add(" -", bold(yellow)).number(wound.Taken, bold(yellow))
		}
		y := int(down*float32(h.view.H)) - 1
		h.place(int(across*float32(h.view.W))-l.width/2, max(y, 0), max(y-2, 0))
	}
}
