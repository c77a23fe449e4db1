package components

import "ttyrant/ecs/fixed"

// Clock is the state of the level as a whole. It is a resource.
type Clock struct {
	// Tick counts every step. Now is the time that timers go by: it stands still in a hit-stop.
	Tick, Now Ticks
	// HitStop is the ticks of freeze still to come, and NextHitStop when another may begin.
	HitStop, NextHitStop Ticks
	Rand                 fixed.Rand
	// Serial is the last Life.Serial given out.
	Serial  uint32
	Outcome Outcome
	// Frozen stops the monsters thinking and attacking.
	Frozen bool
	// Respawning is set while killed monsters come back.
	Respawning bool
	// Secrets has a bit for each secret area found.
	Secrets uint64
	// TruceUntil is the moment until which nothing hurts a player.
	TruceUntil Ticks
	// ExitTo is the secret level whose exit was taken.
	ExitTo LevelID
}

// After returns the moment that is some ticks from now.
func (c *Clock) After(ticks Ticks) Ticks { return c.Now + ticks }

// Before reports whether a moment has yet to come.
func (c *Clock) Before(moment Ticks) bool { return c.Now < moment }

// Outcome is how a level stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Dead
)

// Choices lists the words that name each Outcome.
func (Outcome) Choices() []string { return []string{"playing", "won", "dead"} }

// Wave is the state of a level's waves. It is a resource.
type Wave struct {
	// Number counts the waves so far. Size is that of the last, and ToCome how many of it have yet to arrive.
	Number, Size, ToCome int32
	NextAt               Ticks
}

// Door is the state of one of the level's doors.
type Door struct {
	Index int32
	// Open runs from 0 to 1.
	Open fixed.Num
	// OpenUntil is when it may begin to close.
	OpenUntil Ticks
	// Freed is set once its key, signal or secret has opened it.
	Freed bool
	// Settled is set once its signal has opened it, after which none shuts it.
	Settled bool
}

// Switch is the state of one of the level's switches.
type Switch struct {
	Index int32
	// OnUntil is when it can be used again.
	OnUntil Ticks
}

// Tripwire stands for the floor tiles that send a signal, until one is stepped on.
type Tripwire struct{ Signal Word }

// Ambush is one of the level's things, waiting for its signal.
type Ambush struct{ Thing int32 }

// Group counts down the monsters whose last death sends a signal.
type Group struct {
	Signal Word
	Left   int32
}

// Forever is a moment that never comes.
const Forever Ticks = 1 << 30
