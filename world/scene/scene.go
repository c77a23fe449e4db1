// Package scene is what one player sees and hears at one tick. The render
// system fills a Scene; frontends read it, and never the world.
package scene

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// The view's geometry, which the aim test and the renderer share.
const (
	// EyeHeight is the camera's height above the feet, in tiles.
	EyeHeight = fixed.One * 6 / 10
	// PitchSlope is the slope of the line through the crosshair at a pitch of 1.
	PitchSlope = fixed.One * 4 / 10
	// MaxPitch is the widest pitch, up or down: a slope of 1.
	MaxPitch = fixed.One * 5 / 2
)

// Scene is reused from frame to frame, so that filling it allocates nothing.
type Scene struct {
	Tick c.Ticks
	// Level is the same pointer for as long as the level lasts, so work on it can be cached.
	Level *grid.Level
	// Doors has an entry for each of Level.Doors, and Switches says which of Level.Switches are on.
	Doors    []Door
	Switches []bool
	// Movers has an entry for each of Level.Movers, and Lit says which of Level.Circuits are on.
	Movers []grid.Offset
	Lit    []bool
	// Seen says which tiles are on the viewer's map, in the order of Level.Cells.
	Seen []bool

	Camera Camera
	// Billboards are in no order, and may be behind the camera or a wall.
	Billboards []Billboard
	Particles  []Particle
	Beams      []Beam
	Lights     []Light
	Hand       Hand
	Screen     Screen
	HUD        HUD
	Ambience   Ambience
	Music      c.MusicID
	// FullLight is set once the level has said that its fighting is over.
	FullLight bool

	// Debug asks the render system to fill Bodies, Paths and Rays.
	Debug       bool
	Bodies      []Disc
	Paths, Rays []Segment
}

// Reset empties the Scene, but keeps its memory and Debug.
func (s *Scene) Reset() {
	match := s.HUD.Match
	*s = Scene{
		Doors: s.Doors[:0], Switches: s.Switches[:0], Movers: s.Movers[:0], Lit: s.Lit[:0],
		Billboards: s.Billboards[:0], Particles: s.Particles[:0], Beams: s.Beams[:0], Lights: s.Lights[:0],
		HUD:   HUD{Keys: s.HUD.Keys[:0], Powers: s.HUD.Powers[:0], Wounds: s.HUD.Wounds[:0]},
		Debug: s.Debug, Bodies: s.Bodies[:0], Paths: s.Paths[:0], Rays: s.Rays[:0],
	}
	s.HUD.Match = Match{Players: match.Players[:0], Feed: match.Feed[:0]}
}

// Point is a place in the world. Z is measured from elevation 0, whatever the floor there.
type Point = grid.Point

// Camera is the viewer's eye.
type Camera struct {
	// Point.Z is EyeHeight above the viewer's feet, but sinks on death and trails behind on a step.
	Point
	Angle fixed.Angle
	// Pitch runs from −MaxPitch to MaxPitch (up), and shears the view.
	Pitch fixed.Num
	// Stride is the phase of the walk, and Pace its speed as a share of walking.
	Stride fixed.Angle
	Pace   fixed.Num
	// Shake runs from 0 to 1.
	Shake fixed.Num
	// Zoom magnifies the view, if it is over 1.
	Zoom fixed.Num
}

// Door is the state of a door.
type Door struct {
	// Open runs from 0 to 1.
	Open fixed.Num
	// Key is its lock; the zero Key if it has none.
	Key Key
}

// Key is how a key and its doors are marked.
type Key struct {
	Shape c.KeyShape
	Color c.Color
}

// Pose chooses one of a sprite's animations.
type Pose uint8

// The poses.
const (
	Idle Pose = iota
	Walk
	Windup
	Attack
	Reload
	Pain
	Die
)

// Picture is one moment of one sprite.
type Picture struct {
	Sprite c.SpriteID
	Pose   Pose
	// Once plays the animation through as Progress runs from 0 to 1.
	// Otherwise it loops at its own rate, and has been running for Age.
	Once     bool
	Progress fixed.Num
	Age      c.Ticks
	// Tint recolours it; its alpha is the strength.
	Tint c.Color
}

// PlayOnce shows a pose that plays through once, as far as it has come.
func (p *Picture) PlayOnce(pose Pose, progress fixed.Num) {
	p.Pose, p.Once, p.Progress = pose, true, progress
}

// Role is what a billboard stands for.
type Role uint8

// The roles. A Missile and an Effect are centred on their point and fully
// bright; the others stand on it.
const (
	Prop Role = iota
	Corpse
	Pickup
	Monster
	Player
	Missile
	Effect
)

// Billboard is a sprite that faces the camera.
type Billboard struct {
	Point
	Picture
	Role Role
	// Height is that of the sprite's standing figure, in tiles.
	Height fixed.Num
	Facing fixed.Angle
	// Flash whitens it after a wound, Shimmer hides it, and Shield wraps it. Each runs from 0 to 1.
	Flash, Shimmer, Shield fixed.Num
	// Key is set for a key lying on the floor.
	Key Key
	// Viewer marks the viewer's own body, which only views from above draw.
	Viewer bool
	// Harmless marks a missile that the viewer need not dodge: their own, or the tracer of an instant shot.
	Harmless bool
	// Breakable marks a prop that can be destroyed, such as a barrel.
	Breakable bool
}

// Particle is a speck of blood, smoke or fire. Its colour's alpha is its opacity.
type Particle struct {
	Point
	Size  fixed.Num
	Color c.Color
	Glows bool
}

// Beam is the line that an instant shot leaves: a bullet, a beam or lightning.
type Beam struct {
	From, To Point
	Style    c.TracerStyle
	Color    c.Color
	// Progress runs from 0 to 1 across its life.
	Progress fixed.Num
}

// Light is a moving light.
type Light struct {
	Point
	Color c.Color
	// Strength runs from 0 to 1, and fades to nothing at Radius.
	Strength, Radius fixed.Num
}

// Hand is the weapon in the viewer's hand. It has no sprite when there is none.
type Hand struct {
	Picture
	// Kick is the recoil, Lowered how far out of view it is, and Charge how far a
	// wind-up or charge has come. Each runs from 0 to 1.
	Kick, Lowered, Charge fixed.Num
	// Muzzle is the colour of the flash on the surroundings, while there is one.
	Muzzle c.Color
}

// Side is where a hit came from.
type Side uint8

// The sides.
const (
	Front Side = iota
	Right
	Back
	Left
)

// Screen is what washes over the whole view. Each amount runs from 0 to 1.
type Screen struct {
	// Hurt is the dark red flash of a hit, and Pickup the glint of taking something.
	Hurt, Pickup fixed.Num
	// Blood marks the edge on BloodSide.
	Blood     fixed.Num
	BloodSide Side
	// Tint is the colour of a status, such as a power-up.
	Tint c.Color
	// Death rises as the viewer falls.
	Death fixed.Num
}

// Disc is a body or a projectile in the debug view.
type Disc struct {
	Centre fixed.Vec
	Radius fixed.Num
	Role   Role
}

// Segment is a step of a path, or a ray, in the debug view.
type Segment struct{ From, To fixed.Vec }

// Ambience is the looping sounds that the viewer hears. Entries that are not in use have no Sound.
type Ambience [8]Cue

// Cue is a sound to play.
type Cue struct {
	Sound c.SoundID
	// Placed sounds come from At. The others are in the listener's head.
	Placed bool
	At     fixed.Vec
	// Volume runs from 0 to 1.
	Volume fixed.Num
}
