package binds

import (
	"slices"
	"time"

	"ttyrant/components"
	"ttyrant/frontend/input"
)

// Desktop is a window system that knows which keys are down. Keys are named by their places on a US keyboard.
type Desktop interface {
	// Find returns the place of the key that a terminal has reported, or 0, and whether it is down.
	Find(reported input.Key) (place input.Key, down bool, err error)
	// Down reports whether the key at a place is down.
	Down(place input.Key) (bool, error)
}

const (
	// The desktop is trusted once it has shown agreementsToTrust reported keys as down, and no longer after
	// missesToDistrust in a row that it has not. A miss or two is a quick tap that was over before it was read.
	agreementsToTrust = 3
	missesToDistrust  = 6
	// unprovenFor is how long the desktop may hold keys down after one whose release it cannot show, and so prove itself live.
	unprovenFor  = 4 * time.Second
	pollInterval = time.Second / components.TicksPerSecond
)

// desktopKeys is what is known from the Desktop. Only the terminal begins a press: the desktop only ends it.
type desktopKeys struct {
	agreements, misses int
	// watched are the places of the reported keys that were down when last asked: the game's, and any pressed while one was held.
	watched  []input.Key
	polledAt time.Time
	// watchesLast is set if the last key reported was put among them.
	watchesLast bool
}

func (d *desktopKeys) trusted() bool { return d.agreements >= agreementsToTrust }

func (d *desktopKeys) watch(place input.Key) {
	if !slices.Contains(d.watched, place) {
		d.watched = append(d.watched, place)
	}
}

func (c *Controls) holdsWatchedKey() bool {
	return slices.ContainsFunc(c.holds, func(h hold) bool { return slices.Contains(c.desktop.watched, h.key) })
}

// consultDesktop gives a report without a release its key's place, and says whether the desktop shows that key down.
func (c *Controls) consultDesktop(e *input.Event) (down bool) {
	d := &c.desktop
	if c.Desktop == nil || c.binds.masks.has(mask{modeMask, consoleMode}) {
		return false
	}
	place, down, err := c.Desktop.Find(e.Key)
	switch {
	case err != nil:
		c.distrustDesktop()
		return false
	case down:
		d.agreements, d.misses = min(d.agreements+1, agreementsToTrust), 0
	default:
		d.misses++
	}
	if d.misses >= missesToDistrust {
		c.distrustDesktop()
	}
	if e.Key.IsChar() && (down || d.trusted()) {
		e.Physical = place
	}
	return down
}

// releasesFromDesktop reports whether the desktop ends presses. Latched keys are meant to outlast theirs.
func (c *Controls) releasesFromDesktop() bool {
	return c.Desktop != nil && c.desktop.trusted() && !c.Options.Latched && !c.binds.masks.has(mask{modeMask, consoleMode})
}

// handleWatched handles a report of a key whose release the desktop will tell of. b may be nil.
func (c *Controls) handleWatched(e input.Event, key input.Key, b *bind, a arrival, down bool) {
	c.pending = pendingPress{}
	c.adoptPresumed()
	e.Tracked = true
	if slices.Contains(c.desktop.watched, key) || a == repeated && !down {
		e.Kind = input.Repeat
	}
	if c.desktop.watchesLast {
		c.desktop.watch(key)
	}
	c.handleTracked(e, key, b)
	if !down {
		c.letGo(key)
		return
	}
	if !b.heldAction().moves() {
		return
	}
	// The terminal shows Shift only on a key that has a capital. A capital without Shift is Caps Lock.
	shifted := c.pressShift(e.At)
	h := c.holding(key)
	if h != nil {
		h.sprints = e.Mods&input.ModShift != 0 && !shifted
	}
}

// pressShift presses whichever Shift key is down, and reports whether one is.
func (c *Controls) pressShift(at time.Time) bool {
	for _, shift := range [...]input.Key{input.Shift, input.RightShift} {
		if slices.Contains(c.desktop.watched, shift) {
			return true
		}
		down, err := c.Desktop.Down(shift)
		if down && err == nil {
			c.desktop.watch(shift)
			c.handleTracked(input.Event{At: at, Kind: input.Press, Key: shift, Tracked: true}, shift, c.binds.lookup(shift, shift))
			return true
		}
	}
	return false
}

// adoptPresumed hands the keys that were pressed before the desktop was trusted over to it.
func (c *Controls) adoptPresumed() {
	for i := len(c.holds) - 1; i >= 0; i-- {
		h := &c.holds[i]
		switch {
		case !h.presumed:
		case slices.Contains(c.desktop.watched, h.key):
			h.presumed, h.degree = false, 0
			c.push(h, 1)
		default:
			c.letGo(h.key)
		}
	}
}

// pollDesktop lets go of the watched keys that are up.
func (c *Controls) pollDesktop(now time.Time) {
	d := &c.desktop
	d.polledAt = now
	if len(d.watched) == 0 {
		return
	}
	if c.Desktop == nil {
		c.distrustDesktop()
		return
	}
	for i := len(d.watched) - 1; i >= 0; i-- {
		down, err := c.Desktop.Down(d.watched[i])
		if err != nil {
			c.distrustDesktop()
			return
		}
		if !down {
			c.unwatch(i)
		}
	}
	silence := now.Sub(c.autoRepeat.lastAt)
	failsToRepeat := slices.Contains(d.watched, c.autoRepeat.key) && silence > longestDelay
	unproven := len(d.watched) > 0 && !d.watchesLast && silence > unprovenFor
	if failsToRepeat || unproven {
		c.distrustDesktop()
	}
}

func (c *Controls) unwatch(index int) {
	place := c.desktop.watched[index]
	c.desktop.watched = slices.Delete(c.desktop.watched, index, index+1)
	h := c.holding(place)
	if h != nil && !h.presumed {
		c.letGo(place)
	}
}

// distrustDesktop falls back on timing. A key that is really down is taken up again by its next repeat.
func (c *Controls) distrustDesktop() {
	c.unwatchAll()
	c.desktop.agreements, c.desktop.misses = 0, 0
}

func (c *Controls) unwatchAll() {
	for len(c.desktop.watched) > 0 {
		c.unwatch(0)
	}
}
