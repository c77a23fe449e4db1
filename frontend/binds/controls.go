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
	Assist  Assist
	// TurnSpeed is in percent of the turn keys' usual speed and step.
	TurnSpeed int
	// Sensitivity is the mouse's, in percent: each 50 more triples it.
	Sensitivity           int
	MouseLook, MousePitch bool
	// PadLookSpeed is in percent of a controller's usual speed. At 0 it turns as fast as the keys do.
	PadLookSpeed int
}

// Assist says who gets components.KeyAssist.
type Assist uint8

// AssistAuto assists a player who aims with keys that have no releases.
const (
	AssistAuto Assist = iota
	AssistOn
	AssistOff
)

// Choices lists the words that name each Assist.
func (Assist) Choices() []string { return []string{"auto", "on", "off"} }

// A game that has not ticked for this long is paused, and ignores mouse look.
const pausedAfter = 250 * time.Millisecond

// hold is a key that is down, with the bind that it had when it was pressed.
type hold struct {
	key input.Key
	// bind is nil for a controller's part that must spring back before it acts again.
	bind     *bind
	degree   float32
	repeatAt time.Time

	// sprints is set for a move that was typed as a capital.
	sprints bool

	// A presumed key has no release. It was last reported at since, and is down until
	// a time, or for good if that is zero. It is confirmed once it is known to be held, not tapped.
	presumed, confirmed bool
	since, until        time.Time
}

// Controls runs the commands that events are bound to, and gives an Intent a
// tick. It reads no clock: events and callers bring the time.
type Controls struct {
	// Options, View and Desktop may be changed at any time.
	Options Options
	View    View
	// Desktop, if set, is asked for the releases that the terminal does not report. It must be that of the player's own keyboard.
	Desktop Desktop

	binds   *Map
	actions *Actions
	holds   []hold
	// pressed is the bind of the last fresh press. Repeats act for no other.
	pressed    *bind
	autoRepeat autoRepeat
	pending    pendingPress
	taps       turnTaps
	desktop    desktopKeys
	mouse      mouse
	lastTick   time.Time
	capture    func(Trigger)

	// usingPad and aimsByMouse tell of the device that was last used.
	usingPad, aimsByMouse bool
	// releases is set if the last key had one. lastUntracked is the last that had none, as the terminal named it.
	releases      bool
	lastUntracked input.Key

	legends map[input.Key]input.Key
	labels  map[input.Key]string
	// The HUD asks for hints in every frame, so their memory is reused.
	hintTriggers []Trigger
	hintMasks    masks
}

// NewControls joins binds and actions that share one table of commands.
func NewControls(binds *Map, actions *Actions) *Controls {
	return &Controls{
		Options: Options{TurnSpeed: 100, Sensitivity: 50, MouseLook: true, MousePitch: true},
		binds:   binds, actions: actions, autoRepeat: newAutoRepeat(),
		legends: map[input.Key]input.Key{}, labels: map[input.Key]string{},
	}
}

// Handle takes any event, and runs at once what it is bound to. It reports
// whether the event was used, and so is not for a menu or the console.
func (c *Controls) Handle(e input.Event) (used bool) {
	switch e.Kind {
	case input.FocusLost, input.Resume:
		c.unwatchAll()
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
	c.aimsByMouse = true
	return true
}

func (c *Controls) handleKey(e input.Event) (used bool) {
	c.Update(e.At)
	keyboard := !e.Key.IsPad() && !e.Key.IsMouse()
	untracked := keyboard && !e.Tracked && e.Kind != input.Release
	downOnDesktop := untracked && c.consultDesktop(&e)
	key := c.Options.Layout.Physical(e)
	if e.Kind == input.Release {
		used = c.holding(key) != nil
		c.letGo(key)
		return used
	}
	var b *bind
	if !keyboard || !c.isShortcut(e) {
		b = c.binds.lookup(e.Key, key)
	}
	used = b != nil || c.capture != nil
	c.noteDevice(e, keyboard, b)

	switch {
	case e.Key.IsPad():
		c.handlePad(e, b)
	case untracked:
		a := c.autoRepeat.classify(key, e.At, b.heldAction().moves())
		c.lastUntracked = e.Key
		// Any key ends a held one's repeats, and then only its release shows that the desktop is live.
		c.desktop.watchesLast = downOnDesktop && (used || c.holdsWatchedKey())
		if c.releasesFromDesktop() {
			c.handleWatched(e, key, b, a, downOnDesktop)
			break
		}
		if c.desktop.watchesLast {
			c.desktop.watch(key)
		}
		c.handleUntracked(e, key, b, a)
	default:
		c.handleTracked(e, key, b)
	}
	return used
}

// noteDevice learns from a key what the hints and the assistance should suit.
func (c *Controls) noteDevice(e input.Event, keyboard bool, b *bind) {
	if e.Degree() >= padPressAt {
		c.usingPad = e.Key.IsPad()
	}
	if keyboard {
		c.releases = e.Tracked || c.releasesFromDesktop()
		c.aimsByMouse = c.aimsByMouse && !b.heldAction().turns()
		c.learnLegend(e)
	}
}

// IsRepeat reports whether a press that has yet to be handled looks like the repeat of a held key.
func (c *Controls) IsRepeat(e input.Event) bool {
	return !e.Tracked && e.Key == c.lastUntracked && e.At.Sub(c.autoRepeat.lastAt) <= c.autoRepeat.silenceAfter(repeated)
}

// handleTracked handles a key or a mouse button that has a release, or a notch of the wheel. b may be nil.
func (c *Controls) handleTracked(e input.Event, key input.Key, b *bind) {
	if e.Kind == input.Press && c.captured(e) {
		return
	}
	if b == nil {
		return
	}
	if e.Kind == input.Repeat {
		c.repeat(key, b)
		return
	}
	c.letGo(key)
	c.take(key, b)
	c.press(key, b, 1)
	if !e.Tracked {
		c.letGo(key)
	}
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
	i := slices.IndexFunc(c.holds, func(h hold) bool { return h.key == key })
	if i < 0 {
		return nil
	}
	return &c.holds[i]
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
	case c.holding(key) == nil && b.action.byDegree():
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
	c.pressed = nil
	c.pending = pendingPress{}
	c.taps = turnTaps{}
	c.mouse = mouse{}
	c.lastTick = time.Time{}
}

// Update does what has fallen due by now. [Controls.Intent] calls it, so it is needed only while no ticks run.
func (c *Controls) Update(now time.Time) {
	if !now.Before(c.pending.due) {
		c.runPending()
	}
	c.pollDesktop(now)
	c.repeatPadKeys(now)
	c.expire(now)
}

// Deadline returns when [Controls.Update] next has work, if it will have any.
func (c *Controls) Deadline() (at time.Time, ok bool) {
	at = c.pending.due
	if len(c.desktop.watched) > 0 {
		at = c.desktop.polledAt.Add(pollInterval)
	}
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
	if slices.ContainsFunc(c.holds, func(h hold) bool { return h.sprints }) {
		intent.Buttons |= components.Sprint
	}
	if c.assisted() {
		intent.Buttons |= components.KeyAssist
	}
	if c.coasting(now) {
		intent.Buttons |= components.Coasting
	}
	intent.Tap, c.taps.owed = c.taps.owed, 0
	if !c.looking(now) {
		c.mouse = mouse{}
	}
	intent.Turn, intent.Look = c.mouse.tick(c.View, c.Options)
	c.aimByPad(&intent)
	if intent.TurnRate != 0 || intent.Tap != 0 {
		intent.TurnSpeed = uint8(c.Options.TurnSpeed)
	}
	c.lastTick = now
	return intent
}

func (c *Controls) assisted() bool {
	if c.Options.Assist == AssistAuto {
		return !c.releases && !c.usingPad && !c.aimsByMouse
	}
	return c.Options.Assist == AssistOn
}
