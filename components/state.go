package components

import (
	arche "github.com/mlange-42/arche/ecs"

	"ttyrant/ecs/fixed"
)

// Entity refers to another entity, which may since have gone.
type Entity = arche.Entity

// Kind is the table of content that an entity was made from. One field is set.
type Kind struct {
	Player  PlayerID
	Monster MonsterID
	Pickup  PickupID
	Prop    PropID
	Weapon  WeaponID
	Shot    ShotID
}

// Position is where an entity is.
type Position struct{ fixed.Vec }

// MostLag is the farthest that a shot looks back: a quarter of a second.
const MostLag = 15

// Past holds where a body stood at the end of each of the last ticks, or zero where that is not known.
type Past struct {
	Places [MostLag + 1]fixed.Vec
	Zs     [MostLag + 1]fixed.Num
}

// At returns the place for a tick.
func (p *Past) At(tick Ticks) *fixed.Vec { return &p.Places[uint32(tick)%(MostLag+1)] }

// Z returns the z for a tick.
func (p *Past) Z(tick Ticks) *fixed.Num { return &p.Zs[uint32(tick)%(MostLag+1)] }

// Velocity is how far a walker moves each tick.
type Velocity struct{ fixed.Vec }

// Facing is where a body looks. A Pitch of 1 is a slope of 0.4.
type Facing struct {
	Angle fixed.Angle
	Pitch fixed.Num
}

// Prop marks a piece of scenery that still stands.
type Prop struct{}

// Guided marks a body that a plug-in moves, poses and keeps out of the walls.
type Guided struct{}

// Life is the state of a body that can be hurt.
type Life struct {
	// Full is Health.Max, scaled by the difficulty.
	Health, Full int32
	// Serial is its place in the order of spawning, which breaks ties.
	Serial uint32
	// ShovableAt is when it can next be shoved.
	ShovableAt Ticks
	// ImmuneUntil ends a player's immunity, and OpenUntil a Shield's open spell.
	ImmuneUntil, OpenUntil Ticks
	// Leeched is the fraction of a point that it has leeched and not yet gained.
	Leeched fixed.Num
}

// Alive reports whether a body has health left. A nil Life, as of an entity that is gone, has none.
func (l *Life) Alive() bool { return l != nil && l.Health > 0 }

// Condition is the sum of the statuses on a body.
type Condition struct {
	Speed, Damage, Boost, Vulnerability fixed.Num
	BoostType                           Word
	Stunned                             bool
	Guard, Scale, Zoom, Spread          fixed.Num
}

// Affliction is one Status at work on one body.
type Affliction struct {
	Target, Owner   Entity
	Until, NextBurn Ticks
	// Renewals is the stacks that it has beyond the first.
	Renewals int32
	// Spent is set when it has been ended before its time.
	Spent bool
	// Team and Weapon are the owner's, and what the owner held, when it was last given.
	Team   Team
	Weapon Entity
}

// Brain is a monster's state of mind.
type Brain struct {
	// Next is when it next thinks. Until then it carries on as it is.
	Next Ticks
	// Alerted is when it last knew where its target was, and RestUntil when it may attack again.
	Alerted, RestUntil Ticks
	Target             Entity
	State              BrainState
	// Side is the way, 1 or −1, that it flanks and first strafes.
	Side int8
	// Deaf keeps it asleep through noise.
	Deaf bool
}

// Idle reports whether the monster is after nobody.
func (b *Brain) Idle() bool { return b.State == Dormant || b.State == Wandering }

// BrainState is what a monster is doing.
type BrainState uint8

// The states. An Aware monster sees its target; a Hunting one makes for its last known place.
const (
	Dormant BrainState = iota
	Wandering
	Aware
	Hunting
	Attacking
	InPain
)

// Choices lists the words that name each BrainState.
func (BrainState) Choices() []string {
	return []string{"dormant", "wandering", "aware", "hunting", "attacking", "pain"}
}

// Origin is where a monster came from.
type Origin struct {
	// Home is zero for one that was summoned.
	Home fixed.Vec
	// Group is the signal that its group's last death sends.
	Group Word
	// Risen is set once it has died before, so that it counts as one kill.
	Risen bool
}

// Corpse is what is left of a monster or a prop.
type Corpse struct {
	DiedAt Ticks
	// RespawnAt is 0 for one that stays dead.
	RespawnAt Ticks
}

// Expiry removes an entity at a given tick, or never at 0.
type Expiry struct{ At Ticks }

// Item is something to pick up. An ammo box that names a weapon feeds that one.
type Item struct{ Feeds WeaponID }

// Collectible marks an item that a player with a Score takes even if it does nothing else.
type Collectible struct{}
