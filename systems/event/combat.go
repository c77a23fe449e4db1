package event

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// Hit is harm on its way to a body. Shot is zero for touch, lava and burns.
type Hit struct {
	Victim, Owner, Shot ecs.Entity
	Damage              c.Damage
	// At is where the victim stands, and Along the way that the blow travels.
	At    fixed.Vec
	Along fixed.Angle
	Way   Way
	// Friendly is set if the victim is the shot's owner or an ally.
	Friendly bool
	// Fatal has it kill a monster, whatever its health and defences.
	Fatal bool
	// Blow is what a shot's hit leaves for conditions to ask about.
	Blow c.Blow
}

// Way is how a Hit came.
type Way uint8

const (
	// Direct is a hit on the nearest body that a shot strikes.
	Direct Way = iota
	// Grazing is a hit on any other that the same shot strikes.
	Grazing
	// Splashed is a hit from a blast.
	Splashed
	// Undirected is a hit with no direction and no shove, such as a burn or lava.
	Undirected
)

// Wound is a Hit that has landed.
type Wound struct {
	Hit
	Kind c.Kind
	// Z is where the victim stands.
	Z fixed.Num
	// Dealt is the health taken.
	Dealt int32
	// Stopped is set if resistance, a shield or armour took the hit.
	Stopped bool
	Killed  bool
}

// Death is a Wound that killed.
type Death struct {
	Wound
	// Full is the victim's full health.
	Full int32
}

// Shove is a body being moved by a blow.
type Shove struct {
	Body ecs.Entity
	By   fixed.Vec
}

// ApplyStatus is a status on its way to a body. Source is the shot or pickup that defines it.
type ApplyStatus struct {
	Target, Owner ecs.Entity
	Source        c.Kind
}
