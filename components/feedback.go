package components

import "ttyrant/ecs/fixed"

// The components in this file are cosmetic: no rule reads them, and the hash leaves them out.

// Appearance is what a body's picture remembers.
type Appearance struct {
	// Ease is how far the picture lagged behind the body when it was shoved, at EasedAt.
	Ease    fixed.Vec
	EasedAt Ticks
	// WoundUntil is when its health stops floating above it. Taken sums the hits since it began.
	WoundedAt, WoundUntil Ticks
	Taken                 int32
	Resisted              bool
	// WindupFrom and WindupTo span its last wind-up, and StruckAt is when it last fired.
	WindupFrom, WindupTo, StruckAt Ticks
	Tint                           Color
}

// Cosmetic leaves it out of the hash.
func (Appearance) Cosmetic() {}

// Feedback holds when each sign on a player's screen ends.
type Feedback struct {
	Hit, Kill, Resisted       Ticks
	Muzzle, Recoil, Raising   Ticks
	Click, Reloaded, Pickup   Ticks
	HurtFlash, HurtArc, Shake Ticks
	// HurtFrom is the bearing of the last hit, relative to the view, if it was HurtAimed: lava has none.
	HurtFrom  fixed.Angle
	HurtAimed bool
	// Stride is the phase of the walk.
	Stride fixed.Angle
	// Footing is the z that the player last stood at, and Dip how far the eye still trails a step.
	Footing, Dip fixed.Num
	// FallSpeed is how fast the player was falling in the last tick.
	FallSpeed fixed.Num
}

// Cosmetic leaves it out of the hash.
func (Feedback) Cosmetic() {}

// Spot is a place in the air. Its Height is its z.
type Spot struct {
	fixed.Vec
	Height fixed.Num
}

// Particle is a speck that flies and falls.
type Particle struct {
	At, Drift     Spot
	Size, Gravity fixed.Num
	Color         Color
	Glows         bool
}

// Tracer is the mark of an instant shot, from its muzzle to its end.
type Tracer struct {
	From, To Spot
	Look     Look
}

// Burst is a picture that plays once, with a light that fades.
type Burst struct {
	At          Spot
	Sprite      SpriteID
	Size        fixed.Num
	Tint, Light Color
}

// Born is when a particle, tracer or burst began.
type Born struct{ At Ticks }
