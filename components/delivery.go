package components

import "ttyrant/ecs/fixed"

// Hitscan strikes at once along a line, up to the first wall.
type Hitscan struct {
	// Range is how far it reaches.
	Range fixed.Num `default:"12" max:"128"`
	// Width is how far to either side a body's centre may be.
	Width fixed.Num `default:"0.5" max:"4"`
	// Pierce hits every body in line, not just the first.
	Pierce bool
	// Falloff is the share of the damage that is lost at full range.
	Falloff fixed.Num `max:"1"`
}

// Cone strikes at once the nearest bodies in a wedge.
type Cone struct {
	// Range is how far it reaches.
	Range fixed.Num `default:"12" max:"64"`
	// HalfAngle is the angle to either side.
	HalfAngle fixed.Num `default:"0.3" max:"3.15"`
	// Targets is the most bodies that it hits.
	Targets int32 `default:"3" min:"1" max:"64"`
	// Shares weighs the damage from the nearest body outward: the first takes it
	// all, the others in proportion. The last share serves for the rest.
	Shares [8]int32 `min:"1" max:"1000"`
	// Falloff is the share of the damage that is lost at full range.
	Falloff fixed.Num `max:"1"`
}

// Direct strikes one body at once, wherever it is and whatever `hits` says.
type Direct struct {
	// On is the "victim" that an ancestor last struck, or the "owner".
	On Recipient
}

// Splash strikes every enemy in a circle, but for the bodies that the shot or
// its ancestors have struck, and any behind a wall or a ledge. Alone, it bursts where it is
// made; beside another delivery or a fuse, where that one ends.
type Splash struct {
	// Radius is how far it reaches.
	Radius fixed.Num `default:"2" max:"32"`
	// Amount is its damage; damage.amount if left out.
	Amount int32 `max:"100000"`
	// Falloff is the share of the damage that is lost at the rim.
	Falloff fixed.Num `max:"1"`
}

// Projectile flies until it hits something.
type Projectile struct {
	// Speed is its speed at the start.
	Speed fixed.Num `default:"10" max:"120"`
	// Radius is its size for hitting bodies.
	Radius fixed.Num `default:"0.15" max:"2"`
	// Gravity pulls it down, and makes it start with a lob. Without it, it flies straight.
	Gravity fixed.Num `max:"100"`
	// Drag is the share of its speed that it loses each second.
	Drag fixed.Num `max:"60"`
	// Bounces is how often it rebounds from a wall, the floor or the ceiling. Out of bounces it
	// ends, or rests if it has a fuse.
	Bounces int32 `max:"100"`
	// Rebound is the share of its speed that a bounce keeps.
	Rebound fixed.Num `default:"0.5" max:"1"`
	// Pierce passes through bodies, hitting each once.
	Pierce bool
	// Stick holds it to the first wall, floor or body that it meets.
	Stick bool
	// Life is the longest that it lasts. Left out, it does not cut short a fuse that
	// waits for a signal, or a sticking projectile's fuse that waits for an enemy.
	Life Ticks `default:"10" max:"600"`
}

// Homing steers a projectile.
type Homing struct {
	// Target is the nearest "enemy" in sight; the "owner", who catches it; the owner's "aim" point; the "victim"; or the "parent".
	Target Quarry
	// Status limits the enemies that it seeks to those with a status of this name.
	Status Word
	// Hover makes it stop at its target and keep to it.
	Hover bool
	// TurnRate is how fast it turns.
	TurnRate fixed.Num `default:"3" max:"100"`
	// After is how long it flies straight first.
	After Ticks
	// Range is how far it sees an enemy, or the farthest that the aim point is. For that it is 64 if left out.
	Range fixed.Num `default:"10" max:"64"`
}

// StandingLife is how long a shot lasts whose fuse has nothing to end it, if it is no projectile.
const StandingLife Ticks = 10 * TicksPerSecond

// Fuse ends a shot, or makes it pulse. With no projectile, the shot waits where
// it was made: for 10 seconds, unless `after`, `near` or `on_signal` ends it.
type Fuse struct {
	// After ends it after this long.
	After Ticks `max:"600"`
	// Scatter adds up to this long to `after`, at random, so that many do not end as one.
	Scatter Ticks `max:"60"`
	// Every is the time between pulses; see on_pulse.
	Every Period
	// Near ends it when an enemy in sight comes this close.
	Near fixed.Num `max:"16"`
	// Arm is how long it ignores enemies that are near.
	Arm Ticks
	// OnSignal ends it when its owner or the level sends this signal.
	OnSignal Word
	// Most is how many of these one owner may have. One more ends the oldest.
	Most int32 `max:"1000"`
	// Waits is set for a trap whose data gives it no time limit, so that none applies.
	Waits bool `key:"-"`
}
