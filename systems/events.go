package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// Events are the queues through which systems talk within a tick.
type Events struct {
	Thoughts  *ecs.Queue[Thought]
	Knocks    *ecs.Queue[Knock]
	Handlings *ecs.Queue[Handling]
	Impacts   *ecs.Queue[Impact]
	Hits      *ecs.Queue[Hit]
	Wounds    *ecs.Queue[Wound]
	Deaths    *ecs.Queue[Death]
	Doses     *ecs.Queue[Dose]
	Arrivals  *ecs.Queue[Arrival]
	Signals   *ecs.Queue[Signal]
	Meetings  *ecs.Queue[Meeting]
	Meals     *ecs.Queue[Meal]
}

func newEvents(w *ecs.World) Events {
	return Events{
		ecs.NewQueue[Thought](w), ecs.NewQueue[Knock](w), ecs.NewQueue[Handling](w), ecs.NewQueue[Impact](w),
		ecs.NewQueue[Hit](w), ecs.NewQueue[Wound](w), ecs.NewQueue[Death](w), ecs.NewQueue[Dose](w),
		ecs.NewQueue[Arrival](w), ecs.NewQueue[Signal](w), ecs.NewQueue[Meeting](w), ecs.NewQueue[Meal](w),
	}
}

// Thought is a monster whose turn it is to think, and what it has made out.
type Thought struct {
	Monster, Target ecs.Entity
	At, TargetAt    fixed.Vec
	Radius, Speed   fixed.Num
	State           c.BrainState
	// Straight is set when it can walk to its target in a line.
	Straight bool
}

// Knock is a body walking into a door, or a player using one.
type Knock struct {
	Door, By ecs.Entity
	Used     bool
}

// Handling is something done with a weapon.
type Handling struct {
	Act    Act
	Owner  ecs.Entity
	Weapon c.WeaponID
	// Shot is what was Fired, and Lasts how long a wind-up will take.
	Shot  c.ShotID
	Lasts c.Ticks
}

// Act is the kind of a Handling.
type Act uint8

// The acts.
const (
	Fired Act = iota
	WoundUp
	PulledDry
	BeganReload
	Reloaded
	Jammed
	Switched
)

// Impact is a moment in a shot's life, other than a hit or its end.
type Impact struct {
	Kind ImpactKind
	Shot ecs.Entity
	// From is where a Traced shot began.
	From, At fixed.Vec
	// Angle is the way onward.
	Angle fixed.Angle
}

// ImpactKind is the kind of an Impact.
type ImpactKind uint8

// The kinds. An instant shot is Traced from end to end, and has Missed if it struck no body.
const (
	MetWall ImpactKind = iota
	Pulsed
	Traced
	Missed
)

// Hit is harm on its way to a body. Shot is zero for touch, lava and burns.
type Hit struct {
	Victim, Owner, Shot ecs.Entity
	Damage              c.Damage
	// At is where the victim stands, and Along the way that the blow travels.
	At    fixed.Vec
	Along fixed.Angle
	Way   Way
}

// Way is how a Hit came.
type Way uint8

// The ways. Of several bodies that one shot strikes, the nearest is hit Directly and the rest are Grazed.
// What comes FromWithin, such as a burn or lava, has no direction and does not shove.
const (
	Directly Way = iota
	Grazed
	Splashed
	FromWithin
)

// Wound is a Hit that has landed.
type Wound struct {
	Hit
	Kind c.Kind
	// Dealt is the health taken. Stopped is set if resistance, a shield or armour took the hit.
	Dealt           int32
	Stopped, Killed bool
}

// Death is a Wound that killed.
type Death struct {
	Wound
	// Full is the victim's full health.
	Full int32
}

// Dose is a status on its way to a body. Source is the shot or pickup that defines it.
type Dose struct {
	Target, Owner ecs.Entity
	Source        c.Kind
}

// Arrival is something appearing out of thin air.
type Arrival struct{ At fixed.Vec }

// Signal is a word sent by an owner's shot, or by the level when Owner is zero.
type Signal struct {
	Word  c.Word
	Owner ecs.Entity
}
