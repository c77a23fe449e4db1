package binds

import (
	"slices"
	"time"

	"ttyrant/components"
	"ttyrant/frontend/input"
)

const (
	// A part that acts by degree counts as a button between these, which differ so that it cannot chatter.
	padPressAt   = 0.45
	padReleaseAt = 0.3
	// A controller sends no repeats of its own, and a menu needs them.
	padRepeatDelay    = 400 * time.Millisecond
	padRepeatInterval = 110 * time.Millisecond
	// A stick can also turn slowly, so its full speed is above the keys'.
	padYawPerSecond, padPitchPerSecond = 3.2, 1.5
)

// aimByPad converts a controller's turn and look rates to angles, since a rate cannot exceed the keys' speed.
func (c *Controls) aimByPad(intent *components.Intent) {
	aims := func(h hold) bool { return h.key.IsPad() && h.bind.heldAction().aims() }
	if c.Options.PadLookSpeed == 0 || !slices.ContainsFunc(c.holds, aims) {
		return
	}
	perTick := float64(c.Options.PadLookSpeed) / 100 / components.Full / components.TicksPerSecond
	yaw := float64(intent.Turn)/turnUnitsPerRadian + float64(intent.TurnRate)*padYawPerSecond*perTick
	pitch := float64(intent.Look)/components.LookUnits + float64(intent.LookRate)*padPitchPerSecond*perTick
	intent.Turn, intent.Look = takeUnits(&yaw, turnUnitsPerRadian), takeUnits(&pitch, components.LookUnits)
	intent.TurnRate, intent.LookRate = 0, 0
}

// handlePad handles an event of a controller. b may be nil.
func (c *Controls) handlePad(e input.Event, b *bind) {
	if e.Kind == input.Press {
		c.letGo(e.Key)
	}
	degree, h := e.Degree(), c.holding(e.Key)
	switch {
	case h != nil && h.bind.heldAction().byDegree() && degree > 0:
		c.push(h, degree)
	case b.heldAction().byDegree() && degree > 0 && c.capture == nil && (h == nil || h.bind == nil):
		c.push(c.take(e.Key, b), degree)
		if e.Kind == input.Press {
			c.press(e.Key, b, degree)
		}
	case h != nil && degree < padReleaseAt:
		c.letGo(e.Key)
	case h == nil && degree >= padPressAt:
		if c.captured(e) {
			b = nil
		}
		h = c.take(e.Key, b)
		if b == nil {
			return
		}
		if c.repeats(b) {
			h.repeatAt = e.At.Add(padRepeatDelay)
		}
		c.press(e.Key, b, 1)
	}
}

func (c *Controls) repeatPadKeys(now time.Time) {
	// A command may let go of everything, so the length is read each time.
	for i := 0; i < len(c.holds); i++ {
		h := &c.holds[i]
		if !h.repeatAt.IsZero() && !now.Before(h.repeatAt) {
			h.repeatAt = now.Add(padRepeatInterval)
			if c.binds.lookup(h.key, h.key) == h.bind {
				c.press(h.key, h.bind, 1)
			}
		}
	}
}
