package components

import "ttyrant/ecs/fixed"

// Look is how something is drawn. The rules never read it.
type Look struct {
	// Sprite is its picture; for a weapon, the one in hand.
	Sprite SpriteID
	// Tint recolours its sprites, tracer and light.
	Tint Color
	// Size is the height of a pickup, prop, missile or burst. A body is drawn at its own height.
	Size fixed.Num `max:"16"`
	// Lift raises a pickup or prop off the floor.
	Lift fixed.Num `max:"16"`
	// Light is the colour that it sheds; for a weapon, the muzzle's flash.
	Light Color
	// Tracer is what a hitscan or cone leaves: "none", "bullet", "beam", "lightning",
	// "flame", or a "missile" that flies to the spot.
	Tracer TracerStyle
	// Missile is the picture of a projectile, or of a "missile" or "flame" tracer.
	Missile SpriteID
	// Trail is the colour of the specks that a missile leaves.
	Trail Color
	// Burst is the picture played where a shot ends.
	Burst SpriteID
	// Pickup is the picture of a weapon lying on the floor.
	Pickup SpriteID
	// Mark is drawn on a monster's target during the wind-up.
	Mark SpriteID
	// Shake is how long firing shakes the view.
	Shake Ticks `max:"2"`
	// Blood is the colour of what flies from a wounded body.
	Blood Color
	// Fall is how long a monster or a prop takes to fall when it dies; 0.6 if it is left out.
	Fall Ticks `max:"10"`
}

// TracerStyle is what an instant shot leaves in the air.
type TracerStyle uint8

// The tracer styles.
const (
	NoTracer TracerStyle = iota
	BulletTracer
	BeamTracer
	LightningTracer
	FlameTracer
	MissileTracer
)

// Choices lists the words that name each TracerStyle.
func (TracerStyle) Choices() []string {
	return []string{"none", "bullet", "beam", "lightning", "flame", "missile"}
}

// Sound is what something sounds like. The rules never read it.
type Sound struct {
	// Fire plays as a shot is made.
	Fire SoundID
	// Windup plays as a wind-up or a charge begins.
	Windup SoundID
	// Reload plays as a reload begins.
	Reload SoundID
	// Bounce plays as a projectile rebounds.
	Bounce SoundID
	// End plays where a shot ends.
	End SoundID
	// Wake plays as a monster notices a player.
	Wake SoundID
	// Pain plays on a wound.
	Pain SoundID
	// Death plays on death.
	Death SoundID
	// Pickup plays as it is picked up.
	Pickup SoundID
}
