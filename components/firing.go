package components

import "ttyrant/ecs/fixed"

// Trigger says when a weapon fires.
type Trigger struct {
	// Mode is "press" for one shot a press, "hold" for automatic fire, or "release" to fire on letting go.
	Mode TriggerMode
	// Cooldown is the time from one shot to the next.
	Cooldown Period `default:"0.5"`
	// Windup is the delay from the pull to the shot.
	Windup Ticks
	// Burst is the number of shots that one pull fires.
	Burst int32 `default:"1" min:"1" max:"64"`
	// BurstGap is the time between the shots of a burst.
	BurstGap Period `default:"0.08"`
	// SpinUp is how long held fire takes to rise from a quarter of its rate to all of it.
	SpinUp Ticks
	// Stages are stronger shots for a "release" trigger that is held long enough.
	Stages [8]Stage
	// Move multiplies the owner's speed during the cooldown.
	Move fixed.Num `default:"1" max:"4"`
}

// FullCharge returns how long the trigger must be held to reach its last stage.
func (t *Trigger) FullCharge() (full Ticks) {
	for _, stage := range t.Stages {
		full = max(full, stage.After)
	}
	return full
}

// TriggerMode is how a trigger answers the fire button.
type TriggerMode uint8

// The trigger modes.
const (
	OnPress TriggerMode = iota
	OnHold
	OnRelease
)

// Choices lists the words that name each TriggerMode.
func (TriggerMode) Choices() []string { return []string{"press", "hold", "release"} }

// Stage is one step of a charged shot.
type Stage struct {
	// After is how long the trigger must be held.
	After Ticks `required:"true"`
	// Shot is fired in place of the weapon's own.
	Shot ShotID `required:"true"`
	// Cost is the rounds that it takes; the trigger's usual cost if left out. With fewer in the magazine, the stage before fires.
	Cost int32 `max:"9999"`
	// Empties takes every round in the magazine as well.
	Empties bool
	// Heat is the heat that it adds; heat.per_shot if left out.
	Heat fixed.Num `max:"1"`
	// Auto fires it as soon as it is reached, without letting go.
	Auto bool
}

// Ammo is the rounds that a weapon uses. Without it, firing is free.
type Ammo struct {
	// Magazine is the rounds it holds. A magazine of one reloads by itself.
	Magazine int32 `default:"10" min:"1" max:"9999"`
	// Reload is the time a reload takes.
	Reload Ticks `default:"1.0"`
	// PerReload loads only this many rounds in that time, again and again until the magazine is full. A shot interrupts it.
	PerReload int32 `max:"9999"`
	// Pool is any word. Weapons with the same word share one reserve, whose cap is the greatest of theirs.
	Pool Word
	// Reserve is the spare rounds that come with the weapon.
	Reserve int32 `default:"20" max:"9999"`
	// ReserveCap is the most spare rounds that can be carried without a backpack.
	ReserveCap int32 `default:"100" max:"9999"`
	// PerBox is the rounds in an ammo box.
	PerBox int32 `default:"10" max:"9999"`
	// Cost is the rounds that one shot takes.
	Cost int32 `default:"1" max:"9999"`
	// Regenerate is the time in which the magazine regains one round by itself.
	Regenerate Ticks
	// DryRefill is the time after which a weapon with no rounds at all regains one magazine.
	DryRefill Ticks
}

// Heat jams a weapon that is fired too long.
type Heat struct {
	// PerShot is the heat that a shot adds. The weapon jams at 1.
	PerShot fixed.Num `default:"0.1" max:"1"`
	// Cooling is the heat lost each second.
	Cooling fixed.Num `default:"0.4" max:"60"`
	// Jam is how long a jam lasts. It leaves the weapon cold.
	Jam Ticks `default:"1.5"`
}

// Emit makes shots. As a table of its own it multiplies a weapon's shot, as
// with pellets; in an on_ list it makes new ones where something happened.
type Emit struct {
	// Shot is what to make: a shot, or what a weapon fires. It is this same shot if left out.
	Shot ShotID
	// Count is how many.
	Count int32 `default:"1" min:"1" max:"64"`
	// Spread is the angle to either side that they cover.
	Spread fixed.Num `max:"3.15"`
	// Pattern is "random" or "fan" within the spread, or "ring" all the way round.
	Pattern Pattern
	// From is where they start: "here", or at the "owner", the "aim" point, the "victim" or the "parent".
	From Anchor
	// Aim is "forward"; at the "nearest" enemy in sight or the "nearest_unhit"; straight "outward" from a
	// wall, for on_wall; or at any place that `from` can name. With nothing to aim at, no shot is made.
	Aim Aim
	// Turn is added to the aim, to the right.
	Turn fixed.Num `min:"-3.15" max:"3.15"`
	// Range is how far it looks for an enemy, or for the aim point. For that it is 64 if left out.
	Range fixed.Num `default:"6" max:"64"`
	// Afresh lets them strike the bodies that this shot has struck, which they otherwise pass through.
	Afresh bool
	// Generations stops a chain: it makes no shot that would have more than this many
	// ancestors. A shot that leads back to itself must set it.
	Generations int32 `max:"32"`
	When        When
}

// Pattern is how emitted shots are spread.
type Pattern uint8

// The patterns.
const (
	Random Pattern = iota
	Fan
	Ring
)

// Choices lists the words that name each Pattern.
func (Pattern) Choices() []string { return []string{"random", "fan", "ring"} }

// Emits is a list of emitters. Unused places have a Count of 0.
type Emits = [4]Emit

// OnStart makes shots at once, where this one is made and aimed as it is.
type OnStart Emits

// OnHit makes shots at each body that this one hits.
type OnHit Emits

// OnWall makes shots where this one meets a wall or bounces.
type OnWall Emits

// OnPulse makes shots each time the fuse's `every` comes round.
type OnPulse Emits

// OnEnd makes shots once, where this one ends.
type OnEnd Emits
