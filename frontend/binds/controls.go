package binds

import (
	"slices"
	"strings"
	"time"

	"ttyrant/components"
	"ttyrant/frontend/input"
	"ttyrant/internal/command"
)

// Options is the player's settings for the controls.
type Options struct {
	// Latched makes a move key without releases hold until its opposite is pressed.
	Latched bool
	Layout  input.Layout
	// Sensitivity is the mouse's, in percent: each 50 more triples it.
	Sensitivity           int
	MouseLook, MousePitch bool
	// PadLookSpeed is in percent of a controller's usual speed. At 0 it turns as fast as the keys do.
	PadLookSpeed int
}

// A game that has not ticked for this long is paused, and ignores mouse look.
const pausedAfter = 250 * time.Millisecond

// hold is a key that is down, with the bind that it had when it was pressed.
type hold struct {
	key input.Key
	// bind is nil for a controller's part that must spring back before it acts again.
	bind     *bind
	degree   float32
	repeatAt time.Time

	// A guessed key has no release. It is down until a time, or for good if that
	// is zero, and for some ticks at least. It is proven by its repeats.
	guessed, proven, sprints bool
	began, until             time.Time
	ticks                    int
}

// Controls runs the commands that events are bound to, and gives an Intent a
// tick. It reads no clock: events and callers bring the time.
type Controls struct {
	// Options and View may be changed at any time.
	Options Options
	View    View

	binds   *Map
	actions *Actions
	holds   []hold
	// pressed is the bind of the last fresh press. Repeats act for no other.
	pressed  *bind
	rhythm   rhythm
	doubt    doubt
	mouse    mouse
	lastTick time.Time
	capture  func(Trigger)

	usingPad, releases bool
	legends            map[input.Key]input.Key
	labels             map[input.Key]string
	// The HUD asks for hints in every frame, so their memory is reused.
	hintTriggers []Trigger
	hintMasks    masks
}

// NewControls joins binds and actions that share one table of commands.
func NewControls(binds *Map, actions *Actions) *Controls {
	return &Controls{
		Options: Options{Sensitivity: 50, MouseLook: true, MousePitch: true},
		binds:   binds, actions: actions, rhythm: newRhythm(),
		legends: map[input.Key]input.Key{}, labels: map[input.Key]string{},
	}
}

// Handle takes any event, and runs at once what it is bound to. It reports
// whether the event was used, and so is not for a menu or the console.
func (c *Controls) Handle(e input.Event) (used bool) {
	switch e.Kind {
	case input.FocusLost, input.Resume:
		c.ReleaseAll()
	case input.Resize, input.Probed:
		c.mouse = mouse{}
	case input.Pointer:
		return c.look(e)
	case input.Press, input.Repeat, input.Release, input.Change:
		return c.handleKey(e)
	default:
	}
	return false
}

func (c *Controls) looking(now time.Time) bool {
	return c.Options.MouseLook && !c.binds.takesKeys() && (c.lastTick.IsZero() || now.Sub(c.lastTick) <= pausedAfter)
}

func (c *Controls) look(e input.Event) bool {
	if !c.looking(e.At) {
		c.mouse = mouse{}
		return false
	}
	c.mouse.move(e, c.View, c.Options.Sensitivity)
	return true
}

func (c *Controls) handleKey(e input.Event) (used bool) {
	c.Update(e.At)
	key := c.Options.Layout.Physical(e)
	if e.Kind == input.Release {
		used = c.holding(key) != nil
		c.letGo(key)
		return used
	}
	keyboard := !e.Key.IsPad() && !e.Key.IsMouse()
	if keyboard {
		c.releases = e.Tracked
		c.learnLegend(e)
	}
	if e.Degree() >= padPressAt {
		c.usingPad = e.Key.IsPad()
	}
	var b *bind
	if !keyboard || !c.isShortcut(e) {
		b = c.binds.lookup(e.Key, key)
	}
	used = b != nil || c.capture != nil
	switch {
	case e.Key.IsPad():
		c.part(e, b)
	case keyboard && !e.Tracked:
		c.guess(e, key, b)
	case e.Kind == input.Press && c.captured(e), b == nil:
	case e.Kind == input.Repeat:
		c.repeat(key, b)
	default:
		c.letGo(key)
		c.take(key, b)
		c.press(key, b, 1)
		if !e.Tracked { // a notch of the wheel
			c.letGo(key)
		}
	}
	return used
}

// isShortcut reports whether e is something like Alt+Tab, and so not meant for
// the game. A modifier that is itself bound makes no shortcut.
func (c *Controls) isShortcut(e input.Event) bool {
	return e.Mods&^input.ModShift != 0 && !e.Key.IsModifier() &&
		!slices.ContainsFunc(c.holds, func(h hold) bool { return h.key >= input.Ctrl && h.key <= input.RightAlt })
}

// Capture gives the next fresh press to receive, in place of the binds. nil cancels that.
func (c *Controls) Capture(receive func(Trigger)) { c.capture = receive }

func (c *Controls) captured(e input.Event) bool {
	receive := c.capture
	if receive == nil {
		return false
	}
	c.capture, c.pressed = nil, nil
	receive(Trigger{c.Options.Layout.Physical(e), e.Key.IsChar() && e.Key != input.Space})
	return true
}

func (c *Controls) holding(key input.Key) *hold {
	if i := slices.IndexFunc(c.holds, func(h hold) bool { return h.key == key }); i >= 0 {
		return &c.holds[i]
	}
	return nil
}

// take returns the key's hold on b, and makes one if need be.
func (c *Controls) take(key input.Key, b *bind) *hold {
	if h := c.holding(key); h != nil && h.bind == b {
		return h
	}
	c.letGo(key)
	c.holds = append(c.holds, hold{key: key, bind: b})
	return &c.holds[len(c.holds)-1]
}

// press runs all of a bind. A command may call back, so no hold is valid after it.
func (c *Controls) press(key input.Key, b *bind, degree float32) {
	if h := c.holding(key); h != nil {
		h.degree = degree
	}
	c.pressed = b
	for _, s := range b.statements {
		if !isHeld(s) || c.holding(key) != nil {
			c.run(s, command.Origin{Holder: int32(key), Degree: degree})
		}
	}
}

func isHeld(s command.Statement) bool { return strings.HasPrefix(s.Words[0], "+") }

// push gives a new degree to the "+" commands of a key that is already down.
func (c *Controls) push(h *hold, degree float32) {
	if h.degree == degree {
		return
	}
	h.degree = degree
	for _, s := range h.bind.statements {
		if isHeld(s) {
			c.run(s, command.Origin{Holder: int32(h.key), Degree: degree, Continued: true})
		}
	}
}

// repeat steps through a menu, and takes up a move whose key stayed down through a pause.
func (c *Controls) repeat(key input.Key, b *bind) {
	switch {
	case c.pressed == b && c.repeats(b):
		c.press(key, b, 1)
	case c.holding(key) == nil && (b.action.moves() || b.action.aims()):
		c.push(c.take(key, b), 1)
	}
}

func (c *Controls) repeats(b *bind) bool {
	first := c.binds.table.Find(b.statements[0].Words[0])
	return first != nil && first.Repeats
}

func (c *Controls) letGo(key input.Key) {
	h := c.holding(key)
	if h == nil {
		return
	}
	b := h.bind
	c.holds = slices.DeleteFunc(c.holds, func(h hold) bool { return h.key == key })
	if b != nil {
		for _, s := range b.releases {
			c.run(s, command.Origin{Holder: int32(key)})
		}
	}
}

func (c *Controls) run(s command.Statement, from command.Origin) {
	if err := c.binds.table.RunFrom(s, from); err != nil {
		c.binds.Warn(err)
	}
}

// ReleaseAll lets go of every key, and forgets where the pointer is.
func (c *Controls) ReleaseAll() {
	for _, h := range slices.Clone(c.holds) {
		c.letGo(h.key)
		if h.key.IsPad() {
			c.take(h.key, nil)
		}
	}
	c.actions.ReleaseAll()
	c.pressed, c.doubt, c.mouse, c.lastTick = nil, doubt{}, mouse{}, time.Time{}
}

// Update does what has fallen due by now. [Controls.Intent] calls it, so it is needed only while no ticks run.
func (c *Controls) Update(now time.Time) {
	if !now.Before(c.doubt.due) {
		c.settleDoubt()
	}
	c.repeatParts(now)
	c.expire(now)
}

// Deadline returns when [Controls.Update] will next run a command, if it will.
func (c *Controls) Deadline() (at time.Time, ok bool) {
	at = c.doubt.due
	for _, h := range c.holds {
		if at.IsZero() || !h.repeatAt.IsZero() && h.repeatAt.Before(at) {
			at = h.repeatAt
		}
	}
	return at, !at.IsZero()
}

// Intent returns what the player asks for in the tick that runs now.
func (c *Controls) Intent(now time.Time) components.Intent {
	c.Update(now)
	intent := c.actions.Intent()
	for i := range c.holds {
		h := &c.holds[i]
		h.ticks = max(h.ticks-1, 0)
		if h.sprints {
			intent.Buttons |= components.Sprint
		}
	}
	if !c.looking(now) {
		c.mouse = mouse{}
	}
	intent.Turn, intent.Look = c.mouse.tick(c.View, c.Options)
	c.aimByPad(&intent)
	c.lastTick = now
	return intent
}
