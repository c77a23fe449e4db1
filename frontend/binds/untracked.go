package binds

import (
	"slices"
	"time"

	"ttyrant/components"
	"ttyrant/frontend/input"
)

// This file holds keys down where nothing reports their release. A key is presumed down for as long as
// [autoRepeat] says that it can be silent. Until its repeats confirm that, it does no more than a tap should.

const (
	// fireTap is shorter than the pistol's cooldown, so a tap is one shot.
	fireTap = 200 * time.Millisecond
	// carryOn is how long a key whose repeats another has silenced outlasts that other.
	carryOn = 300 * time.Millisecond
	// fastestCreep bounds the speed of a key that is not yet confirmed.
	fastestCreep = 0.6
)

// tapLength returns how long a press that moves or looks acts at full speed, and what it adds up to in all, as time at full speed.
func tapLength(a action) (burst, total time.Duration) {
	switch {
	case a.walks():
		return 170 * time.Millisecond, 280 * time.Millisecond
	case a.moves(): // far enough to dodge
		return 300 * time.Millisecond, 410 * time.Millisecond
	}
	return 50 * time.Millisecond, 110 * time.Millisecond
}

// pendingPress waits to see whether repeats follow it, in which case it was no press.
type pendingPress struct {
	bind    *bind
	key     input.Key
	at, due time.Time
}

// handleUntracked handles a report of a key that has no release. b may be nil.
func (c *Controls) handleUntracked(e input.Event, key input.Key, b *bind, a arrival) {
	if a == repeated {
		c.pending = pendingPress{}
	}
	c.runPending()
	does := b.heldAction()
	stopped := c.silenceOthers(key, does, a, e.At)
	if a == pressed && c.captured(e) {
		return
	}
	if b == nil || c.capture != nil || stopped && c.Options.Latched {
		return
	}

	switch {
	case does.turns() && a != repeated:
		c.tapTurn(key, b, e.At)
	case does.byDegree():
		c.presumeDown(key, b, a, e.At).sprints = does.moves() && e.Mods&input.ModShift != 0
		if a == pressed {
			c.press(key, b, 1)
		}
	case a == repeated:
		c.repeat(key, b)
		c.keepDown(key, b, a, e.At)
	case a == pressedOrRepeated && (!c.repeats(b) || c.pressed != b):
		c.pending = pendingPress{bind: b, key: key, at: e.At, due: e.At.Add(c.autoRepeat.repeatGap())}
		c.keepDown(key, b, a, e.At) // automatic fire need not wait
	default:
		c.tap(key, b, e.At)
	}
}

// runPending lets the pending press act, as no repeat has followed it.
func (c *Controls) runPending() {
	p := c.pending
	c.pending = pendingPress{}
	if p.bind != nil {
		c.tap(p.key, p.bind, p.at)
	}
}

// tap runs a fresh press of a key that neither moves nor aims. The sprint key toggles.
func (c *Controls) tap(key input.Key, b *bind, at time.Time) {
	switch {
	case b.action == noAction:
	case b.action != sprint:
		c.presumeDown(key, b, pressed, at)
	case c.holding(key) != nil:
		c.letGo(key)
		return
	default:
		c.take(key, b).presumed = true
	}
	c.press(key, b, 1)
}

// keepDown lets a report that may be a repeat hold the "+" commands of the last press.
func (c *Controls) keepDown(key input.Key, b *bind, a arrival, at time.Time) {
	if c.pressed == b && b.action != noAction && b.action != sprint {
		c.presumeDown(key, b, a, at)
	}
}

// presumeDown holds a key until it has been silent for too long.
func (c *Controls) presumeDown(key input.Key, b *bind, a arrival, at time.Time) *hold {
	h := c.take(key, b)
	h.presumed, h.confirmed, h.since = true, a == repeated, at
	switch {
	case b.action.moves() && c.Options.Latched:
		h.until, h.confirmed = time.Time{}, true
	case b.action.aims() && h.confirmed: // aim must stop as soon as it can
		h.until = at.Add(c.autoRepeat.interval + intervalJitter)
	case b.action.fires() && !h.confirmed:
		h.until = at.Add(fireTap)
	default:
		h.until = at.Add(c.autoRepeat.silenceAfter(a))
	}
	c.push(h, 1)
	return h
}

// tapTurn asks for one step of a turn in place of the bind's own turn, and runs the rest of the bind.
func (c *Controls) tapTurn(key input.Key, b *bind, at time.Time) {
	c.taps.add(b.action, at)
	c.presumeDown(key, b, pressed, at)
	c.press(key, b, 1)
	c.actions.cancel(b.action, int32(key))
	h := c.holding(key)
	if h != nil {
		h.degree = 0
	}
}

// silenceOthers deals with the keys whose repeats a report of another key has ended: it keeps up
// moves and held fire, and ends what the key contradicts. It reports whether it ended the opposite move.
func (c *Controls) silenceOthers(key input.Key, does action, a arrival, at time.Time) (stopped bool) {
	carriedUntil := at.Add(carryOn)
	if a != repeated {
		carriedUntil = carriedUntil.Add(c.autoRepeat.delay)
	}
	for i := len(c.holds) - 1; i >= 0; i-- {
		h := &c.holds[i]
		if !h.presumed || h.key == key {
			continue
		}
		held := h.bind.action
		strafes := held.moves() && !held.walks()
		switch {
		case held.byDegree() && does == held.opposite():
			stopped = held.moves()
			c.letGo(h.key)
		case h.until.IsZero():
		case strafes && does.walks():
			// Going from a strafe to a walk is far more often meant than a diagonal.
			h.until = earlier(h.until, at.Add(c.autoRepeat.silenceAfter(repeated)))
		case held.moves(), held.fires() && h.confirmed:
			h.until = carriedUntil
			// A player who strafes and then fires is circling a monster.
			h.confirmed = h.confirmed || a == repeated || strafes && does.fires()
		}
	}
	return stopped
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

// expire lets go of the keys that have been silent for too long, and slows those that are not confirmed.
func (c *Controls) expire(now time.Time) {
	for i := len(c.holds) - 1; i >= 0; i-- {
		h := &c.holds[i]
		switch {
		case !h.presumed || h.until.IsZero():
		case !now.Before(h.until):
			c.letGo(h.key)
		case h.bind.action.byDegree() && !h.bind.action.turns():
			c.push(h, c.presumedDegree(h, now))
		}
	}
}

// presumedDegree is full for a press's first moment, and then a creep that lasts until repeats are due.
func (c *Controls) presumedDegree(h *hold, now time.Time) float32 {
	burst, total := tapLength(h.bind.action)
	if h.confirmed || now.Sub(h.since) < burst {
		return 1
	}
	creepTime := max(c.autoRepeat.silenceAfter(pressed)-burst, time.Millisecond)
	return min(fastestCreep, float32(total-burst)/float32(creepTime))
}

// coasting reports whether a move goes on although its key has been silent for longer than a held one is.
func (c *Controls) coasting(now time.Time) bool {
	return slices.ContainsFunc(c.holds, func(h hold) bool {
		guessed := h.presumed && !h.until.IsZero()
		return guessed && h.bind.action.moves() && now.Sub(h.since) > c.autoRepeat.silenceAfter(repeated)
	})
}

// turnTaps sizes the steps of taps on the turn keys. A tap back halves the step, and another the same way doubles it again.
type turnTaps struct {
	// last is the latest step, in components.TapUnits to the right.
	last   int16
	lastAt time.Time
	// owed is the sum of the steps since the last tick.
	owed int16
}

func (t *turnTaps) add(turn action, at time.Time) {
	const (
		whole, smallest = components.TapUnits, components.TapUnits / 8
		// mostOwed bounds the turn from taps that a slow link has bunched.
		mostOwed    = 8 * whole
		forgetAfter = 1500 * time.Millisecond
	)
	direction := int16(1)
	if turn == turnLeft {
		direction = -1
	}
	sameWay := t.last * direction
	var size int16
	switch {
	case t.last == 0 || at.Sub(t.lastAt) > forgetAfter:
		size = whole
	case sameWay > 0:
		size = min(2*sameWay, whole)
	default:
		size = max(-sameWay/2, smallest)
	}
	t.last, t.lastAt = size*direction, at
	t.owed = min(max(t.owed+t.last, -mostOwed), mostOwed)
}
