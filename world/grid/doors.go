package grid

import c "ttyrant/components"

// Door is a leaf that slides sideways across the middle of its tile. Its methods
// are the rules of what opens it, for play, the compass, the autopilot and the level checker alike.
type Door struct {
	X, Y int
	// AlongX is set where the leaf runs west to east, so that one passes through going north or south.
	AlongX bool
	// Lock is the key that it needs.
	Lock c.PickupID
	// OnSignal keeps it shut until that signal opens it for good.
	OnSignal c.Word
	// ShutOn has it stand open until that signal, unless OnSignal has come first.
	ShutOn c.Word
	// Secret makes it a full block, flush with the wall, that slides back and away when used.
	Secret bool
}

// Latch is what holds a door shut until it is first opened.
type Latch uint8

// The latches.
const (
	// NoLatch lets any body open the door by walking into it.
	NoLatch Latch = iota
	// KeyLatch gives way to a player who carries the door's Lock.
	KeyLatch
	// SecretLatch gives way to a player who uses the door.
	SecretLatch
	// SignalLatch gives way to the door's OnSignal, wherever the players are.
	SignalLatch
)

// Latch returns the one thing that holds the door: a signal overrides a secret, and either overrides a lock.
func (d *Door) Latch() Latch {
	switch {
	case d.OnSignal != 0 || d.ShutOn != 0:
		return SignalLatch
	case d.Secret:
		return SecretLatch
	case d.Lock != 0:
		return KeyLatch
	}
	return NoLatch
}

// Push is one body's attempt on a door. The zero Push is a monster's.
type Push struct {
	// Keys are those that the body carries, if any.
	Keys *c.Keyring
	// Used is set if it presses "use", rather than only walking into the door.
	Used bool
}

// YieldsTo reports whether a push opens the door while it is still latched.
func (d *Door) YieldsTo(push Push) bool {
	switch d.Latch() {
	case NoLatch:
		return true
	case KeyLatch:
		return push.Keys != nil && push.Keys.Has(d.Lock)
	case SecretLatch:
		return push.Used
	}
	return false
}
