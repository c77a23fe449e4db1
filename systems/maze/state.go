package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// Round is the state of a level that is played in lanes or for lives. It is a resource.
type Round struct {
	// Number counts from 1. It is 0 in a level that has no use for rounds.
	Number int32
	// Phase lasts until a moment, unless it is Running.
	Phase Phase
	Until c.Ticks
	// Spent is how far the spells of scattering and chasing have come in this life.
	Spent      c.Ticks
	Scattering bool
	// ScaredFrom and ScaredUntil bound the last scare.
	ScaredFrom, ScaredUntil c.Ticks
	// Eaten counts the pellets taken.
	Eaten int32
	// Bonus is the bonus pickup that is out, until BonusUntil.
	Bonus      ecs.Entity
	BonusUntil c.Ticks
}

// past returns the number of rounds before this one.
func (r *Round) past() int64 { return int64(max(r.Number-1, 0)) }

// Phase is what a round is doing. Bodies in lanes move only while it is Running.
type Phase uint8

// The phases.
const (
	Running Phase = iota
	Ready
	Caught
	Cleared
)

// Choices lists the words that name each Phase.
func (Phase) Choices() []string { return []string{"running", "ready", "caught", "cleared"} }

// Course is the state of a body in a lane.
type Course struct {
	// Wanted is the way to take at the first opening.
	Heading, Wanted c.Heading
	Moving          bool
	// From is the tile that it was on before this tick, and Chosen the last at which a monster chose its way.
	From, Chosen int32
}

// Hunt is the state of a monster in a lane.
type Hunt struct {
	State HuntState
	// Until ends its time in the pen.
	Until  c.Ticks
	Scared bool
	Target fixed.Vec
}

// HuntState is where a monster in a lane is bound.
type HuntState uint8

// The states. A Returning monster has been eaten, and is harmless.
const (
	Roaming HuntState = iota
	Penned
	Leaving
	Returning
)

// Choices lists the words that name each HuntState.
func (HuntState) Choices() []string { return []string{"roaming", "penned", "leaving", "returning"} }
