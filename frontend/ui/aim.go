package ui

import (
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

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

// wordPrompt makes the line a prompt, led by a key, if there is one.
func (h *HUD) wordPrompt(lead, key, text string, color cells.Color) {
	l := h.line.reset().add(lead, bold(color))
	if key != "" {
		l.keycap(key)
	}
	l.space().add(text, bold(color)).space()
}

// promptWeapon shows a prompt just above the status bar, clear of the targets.
func (h *HUD) promptWeapon(lead, key, text string, color cells.Color) {
	h.wordPrompt(lead, key, text, color)
	h.placeCentred(h.view.H-1, h.view.H/2)
}

// promptUse shows a prompt under the crosshair.
func (h *HUD) promptUse(key, text string, color cells.Color) {
	h.wordPrompt("", key, text, color)
	_, y := h.centre()
	h.placeCentred(y+min(max(h.view.H/5, 2), 5), h.view.H-1)
}

func (h *HUD) drawPrompts(facts *scene.HUD) {
	if !h.namedKeys {
		// Naming a key allocates the first time, so that is not left until a fight.
		h.namedKeys = true
		h.key("reload")
		h.key("use")
	}
	switch facts.Weapon.Notice {
	case scene.LowAmmo:
		h.promptWeapon("", h.key("reload"), "reload", amber)
	case scene.Click:
		h.promptWeapon(" *click* ", h.key("reload"), "reload", red)
	case scene.OutOfAmmo:
		h.promptWeapon(" *click*", "", "out of ammo", red)
	case scene.Reloading:
		h.promptWeapon("", "", "reloading", muted)
	case scene.Reloaded:
		h.promptWeapon("", "", "✓ ready", green)
	case scene.Jammed:
		h.promptWeapon("", "", "JAMMED", red)
	case scene.NoNotice:
	}
	if facts.CanUse {
		h.promptUse(h.key("use"), "use", green)
	} else if facts.Story.CanRead {
		h.promptUse(h.key("use"), "read", amber)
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
		} else if !wound.OfBoss {
			l.gauge(int(min(wound.Max, 4)), wound.Health, wound.Max, red).space().number(wound.Health, bold(white))
		}
		if h.Figures && wound.Taken > 0 {
			l.add(" -", bold(yellow)).number(wound.Taken, bold(yellow))
		}
		y := int(down*float32(h.view.H)) - 1
		h.place(int(across*float32(h.view.W))-l.width/2, max(y, 0), max(y-2, 0))
	}
}
