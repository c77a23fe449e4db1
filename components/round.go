package components

import "ttyrant/ecs/fixed"

// Round is the state of a level that is played in lanes or for lives. At most one entity has it.
type Round struct {
	// Number counts from 1.
	Number int32
	// Phase lasts until a moment, unless it is Running.
	Phase Phase
	Until Ticks
	// Spent is how far the spells of scattering and chasing have come in this life.
	Spent      Ticks
	Scattering bool
	// ScaredFrom and ScaredUntil bound the last scare.
	ScaredFrom, ScaredUntil Ticks
	// Eaten counts the pellets taken.
	Eaten int32
	// Bonus is the bonus pickup that is out, until BonusUntil.
	Bonus      Entity
	BonusUntil Ticks
}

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
	Heading, Wanted Heading
	Moving          bool
	// From is the tile that it was on before this tick, and Chosen the last at which a monster chose its way.
	From, Chosen int32
}

// Hunt is the state of a monster in a lane.
type Hunt struct {
	State HuntState
	// Until ends its time in the pen.
	Until  Ticks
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

// Score is a player's points and lives, the present one included.
type Score struct {
	Points, Lives int32
	// Chain counts the monsters eaten in this scare.
	Chain int32
	// Prize is the last large score, shown at a place until a moment.
	Prize      int32
	PrizeAt    fixed.Vec
	PrizeUntil Ticks
}
