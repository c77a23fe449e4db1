package session

import (
	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/ui"
	"ttyrant/world/scene"
)

const captionTicks = 2 * components.TicksPerSecond

type caption struct {
	text      string
	placed    bool
	at        fixed.Vec
	ticksLeft int
}

// captions holds the latest few sounds, each until its time runs out.
type captions [3]caption

// add replaces the caption that has the same text, or else the oldest.
func (c *captions) add(text string, cue scene.Cue) {
	if text == "" {
		return
	}
	slot := 0
	for i := range c {
		if c[i].text == text {
			slot = i
			break
		}
		if c[i].ticksLeft < c[slot].ticksLeft {
			slot = i
		}
	}
	c[slot] = caption{text: text, placed: cue.Placed, at: cue.At, ticksLeft: captionTicks}
}

func (c *captions) age(ticks int) {
	for i := range c {
		c[i].ticksLeft = max(c[i].ticksLeft-ticks, 0)
	}
}

func (c *captions) shown(listener *scene.Camera, list []ui.Caption) []ui.Caption {
	for _, caption := range c {
		if caption.ticksLeft > 0 {
			bearing := caption.at.Sub(listener.Vec).Angle() - listener.Angle
			list = append(list, ui.Caption{Text: caption.text, Placed: caption.placed, Bearing: bearing})
		}
	}
	return list
}
