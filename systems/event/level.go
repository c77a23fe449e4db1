package event

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Thought is a monster whose turn it is to think, and what it has made out.
type Thought struct {
	Monster, Target ecs.Entity
	// Prefab holds its data, and Phase, if it has entered one, the keys that stand in for those.
	Prefab                      *ecs.Prefab
	Phase                       *c.Phase
	At, TargetAt                fixed.Vec
	Radius, TargetRadius, Speed fixed.Num
	Gait                        grid.Gait
	State                       c.BrainState
	// Side is its brain's, and Rested is set when it may attack again.
	Side   int8
	Rested bool
	// Straight is set when it can walk to its target in a line.
	Straight bool
	// Ally is set for one that is on a team of players.
	Ally bool
}

// DoorPush is a body walking into a door, or a player using one.
type DoorPush struct {
	Door, By ecs.Entity
	Used     bool
}

// Pickup is a player taking an item. Collected is set for a Collectible taken for a score.
type Pickup struct {
	Player    ecs.Entity
	Kind      c.Kind
	At        fixed.Vec
	Collected bool
}

// Signal is a word sent by an owner's shot, or by the level when Owner is zero.
type Signal struct {
	Word  c.Word
	Owner ecs.Entity
	// At is where the level sent it from.
	At fixed.Vec
	// To narrows who hears it. Hearer is the body or the shot at that anchor.
	To     c.Audience
	Hearer ecs.Entity
}

// Joined is a player coming into play: as a level begins, as a newcomer, or Returning to a seat that was kept.
type Joined struct {
	Player    ecs.Entity
	Returning bool
}

// Notice is something that has happened, which players may see or hear but no rule acts on.
type Notice struct {
	Kind NoticeKind
	// Who is the body that it happened to, and At the place, where it has either.
	Who ecs.Entity
	At  fixed.Vec
	// Key is what a locked door needs.
	Key c.PickupID
}

// NoticeKind is the kind of a Notice.
type NoticeKind uint8

// The kinds of Notice.
const (
	LevelBegan NoticeKind = iota
	LevelWon
	WaveBegan
	SecretFound
	SwitchThrown
	DoorOpening
	DoorClosing
	SecretWallOpening
	DoorNeedsKey
	DoorNeedsSignal
	Appeared
	Woke
	Dazed
	ShieldDropped
	ShieldRaised
	MoverSetOff
	Launched
	CheckpointTaken
	// Gathered is a player being brought to their friends.
	Gathered
)

// Sound is something to hear. With a Source it is in that body's own head, and
// comes from At for everybody else. With neither, it is in everybody's head.
type Sound struct {
	ID     c.SoundID
	Source ecs.Entity
	At     fixed.Vec
	// Private keeps it from all but its Source.
	Private bool
	// Muffle is the share of its volume that is lost.
	Muffle fixed.Num
}
