package event

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Fire is a weapon going off.
type Fire struct {
	Owner  ecs.Entity
	Weapon c.WeaponID
	Shot   c.ShotID
}

// Weapon is anything else that happens to a weapon.
type Weapon struct {
	Kind   WeaponKind
	Owner  ecs.Entity
	Weapon c.WeaponID
	// Lasts is how long a wind-up will take.
	Lasts c.Ticks
}

// WeaponKind is the kind of a Weapon event.
type WeaponKind uint8

// The kinds of Weapon event.
const (
	WindupBegan WeaponKind = iota
	PulledEmpty
	ReloadBegan
	Reloaded
	Jammed
	Switched
)

// Impact is a moment in a shot's life, other than a hit or its end.
type Impact struct {
	Kind ImpactKind
	Shot ecs.Entity
	// From is where a Traced shot began.
	From, At grid.Point
	// Angle is the way onward, and Before the way that it came if it MetWall.
	Angle, Before fixed.Angle
}

// ImpactKind is the kind of an Impact.
type ImpactKind uint8

// The kinds of Impact. An instant shot is Traced from end to end, and has Missed if it struck no body.
const (
	MetWall ImpactKind = iota
	Pulsed
	Traced
	Missed
)
