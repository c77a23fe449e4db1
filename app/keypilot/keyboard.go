package keypilot

import "time"

// These are X11's defaults.
const (
	repeatDelay    = 660 * time.Millisecond
	repeatInterval = 40 * time.Millisecond
)

// key is the bytes that a key sends. "" is no key.
type key string

// keyboard sends what a terminal without key releases does: each press, and repeats of the last key pressed.
type keyboard struct {
	now       time.Time
	repeating key
	repeatAt  time.Time
	sent      []byte
}

func (k *keyboard) press(pressed key) {
	k.sent = append(k.sent, pressed...)
	k.repeating, k.repeatAt = pressed, k.now.Add(repeatDelay)
}

func (k *keyboard) release(released key) {
	if k.repeating == released {
		k.repeating = ""
	}
}

func (k *keyboard) tap(tapped key) {
	k.press(tapped)
	k.release(tapped)
}

// advance moves the clock on, and forgets what was sent before.
func (k *keyboard) advance(by time.Duration) {
	k.now = k.now.Add(by)
	k.sent = k.sent[:0]
	if k.repeating != "" && !k.now.Before(k.repeatAt) {
		k.sent = append(k.sent, k.repeating...)
		k.repeatAt = k.repeatAt.Add(repeatInterval)
	}
}

// finger holds one key at a time.
type finger struct {
	held key
	// idle counts the ticks for which the held key has had no effect.
	idle int
}

// needsStroke reports whether the finger is on the wrong key, or the player has had time to see that its key does nothing.
func (f *finger) needsStroke(wanted key) bool {
	const reactionTicks = 24
	return wanted != f.held || f.idle >= reactionTicks
}

// hold moves the finger to a key, or lifts it for "".
func (f *finger) hold(k *keyboard, wanted key) {
	if !f.needsStroke(wanted) {
		return
	}
	k.release(f.held)
	*f = finger{held: wanted}
	if wanted != "" {
		k.press(wanted)
	}
}

// moved tells the finger whether its key had an effect in this tick.
func (f *finger) moved(did bool) {
	f.idle++
	if did || f.held == "" {
		f.idle = 0
	}
}
