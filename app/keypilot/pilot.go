// Package keypilot is the novice at a terminal that reports no key releases. Its fingers send
// bytes, and the game's own decoder and default binds make the Intents, so it measures the controls.
package keypilot

import (
	"io"
	"strconv"
	"time"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/frontend/tty"
	"ttyrant/game/pilot"
	"ttyrant/internal/command"
)

const (
	up, down, right, left key = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"

	degree = fixed.HalfTurn / 180
)

// Pilot plays one seat of one level.
type Pilot struct {
	pilot.Novice

	keyboard keyboard
	decoder  tty.Decoder
	events   []input.Event
	controls *binds.Controls `ecs:"own"`

	walking, strafing, turning finger
	// coasting counts the ticks for which it has walked on after letting go, as the game has no release to go by.
	coasting int
	// The left hand moves, its thumb fires, and the right hand aims.
	leftHand, thumb, rightHand hand
	random                     fixed.Rand
}

// hand makes about five strokes a second.
type hand struct{ busy int }

// free counts a tick, and reports whether the hand can make a stroke.
func (h *hand) free() bool {
	h.busy--
	return h.busy <= 0
}

func (p *Pilot) occupy(h *hand) { h.busy = 10 + p.random.Below(5) }

// Init implements ecs.Initializer.
func (p *Pilot) Init() {
	p.Novice.Init()
	table := command.NewTable(io.Discard)
	actions := binds.NewActions(table, nil)
	p.controls = binds.NewControls(binds.NewMap(table), actions)
	p.keyboard.now = time.Unix(0, 0)
}

// Next implements plugin.Pilot.
func (p *Pilot) Next(me ecs.Entity) (c.Intent, bool) {
	wish := p.Wish(me)
	p.keyboard.advance(time.Second / c.TicksPerSecond)
	if p.leftHand.free() {
		p.useLeftHand(wish)
	}
	if p.rightHand.free() {
		p.useRightHand(wish)
	}
	if p.thumb.free() && wish.Buttons.Has(c.Attack) {
		p.keyboard.tap(" ")
		p.occupy(&p.thumb)
	}

	p.events = p.decoder.Feed(p.events[:0], p.keyboard.sent, p.keyboard.now)
	for _, e := range p.events {
		p.controls.Handle(e)
	}
	intent := p.controls.Intent(p.keyboard.now)
	intent.Buttons |= c.AutoReload
	p.coasting++
	if intent.Forward <= 0 || p.walking.held != "" {
		p.coasting = 0
	}
	p.walking.moved(intent.Forward != 0)
	p.strafing.moved(intent.Strafe != 0)
	p.turning.moved(p.keyboard.repeating == p.turning.held)
	return intent, true
}

// useLeftHand holds the move keys that are nearest to the way, or else does a chore.
func (p *Pilot) useLeftHand(wish pilot.Wish) {
	const goingInCircles = 2 * c.TicksPerSecond
	walk, strafe := moveKeys(wish)
	switch {
	case wish.Buttons.Has(c.Use):
		p.keyboard.tap("f")
	case p.coasting > goingInCircles:
		p.keyboard.tap("s")
	case p.walking.needsStroke(walk) || p.strafing.needsStroke(strafe):
		p.walking.hold(&p.keyboard, walk)
		p.strafing.hold(&p.keyboard, strafe)
	case wish.Slot != 0:
		p.keyboard.tap(key(strconv.Itoa(int(wish.Slot))))
	case wish.Buttons.Has(c.Reload):
		p.keyboard.tap("r")
	default:
		return
	}
	p.occupy(&p.leftHand)
}

// moveKeys returns the keys for the way. Outside a fight, a player turns to face it and then walks.
func moveKeys(wish pilot.Wish) (walk, strafe key) {
	const slant = fixed.One * 38 / 100 // halfway between straight and diagonal
	if wish.Way.IsZero() {
		return "", ""
	}
	if !wish.Fighting && wish.Way.Angle() == wish.Aim.Angle {
		if wish.View.Angle.Off(wish.Aim.Angle) <= 35*degree {
			return "w", ""
		}
		return "", ""
	}
	ahead := wish.View.Angle.Unit()
	return either(wish.Way.Dot(ahead), slant, "s", "w"), either(wish.Way.Dot(ahead.Right()), slant, "a", "d")
}

// either returns the key for an amount that is beyond a threshold, on one side or the other.
func either(amount, threshold fixed.Num, negative, positive key) key {
	switch {
	case amount < -threshold:
		return negative
	case amount > threshold:
		return positive
	}
	return ""
}

// useRightHand holds a turn key for a long turn, and taps it for a short one.
func (p *Pilot) useRightHand(wish pilot.Wish) {
	const pitchSlack = fixed.One / 4
	off := wish.View.Angle.Off(wish.Aim.Angle)
	turn := right
	if wish.Aim.Angle-wish.View.Angle > fixed.HalfTurn {
		turn = left
	}
	tilt := either(wish.Aim.Pitch-wish.View.Pitch, pitchSlack, down, up)
	switch {
	case !p.turning.needsStroke(turn) && off > 15*degree:
		return
	case p.turning.held != "":
		p.turning.hold(&p.keyboard, "")
	case off > 135*degree:
		p.keyboard.tap("e")
	case off > 90*degree:
		p.turning.hold(&p.keyboard, turn)
	case off > wish.Slack:
		p.keyboard.tap(turn)
	case tilt != "":
		p.keyboard.tap(tilt)
	default:
		return
	}
	p.occupy(&p.rightHand)
}
