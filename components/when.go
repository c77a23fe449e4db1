package components

import "ttyrant/ecs/fixed"

// When holds an emitter back unless all that it says is true. The victim is the
// last body that the shot or its ancestors struck, or for on_death the one that died.
type When struct {
	// On is whose health and status count: the "victim" or the "owner".
	On Recipient
	// Below is the greatest share of its health that is left, after the hit. At 0 it is dead.
	Below fixed.Num `default:"1" max:"1"`
	// Above is a share of its health that it has more than.
	Above fixed.Num `max:"1"`
	// Status is the name of a status that it has, counting the one that this hit gives.
	Status Word
	// Stacks is the fewest stacks of that status.
	Stacks int32 `default:"1" min:"1" max:"100"`
	// Spend ends that status when the emitter fires.
	Spend bool
	// Is is what the victim is: a "monster", a "player", a "prop" or a "shot".
	Is Sort
	// MaxHealth is the least that the victim's health.max may be, whatever the difficulty.
	MaxHealth int32 `max:"1000000"`
	// Rounds is the fewest rounds in the magazine of the weapon that fired. A monster's, or one without ammo, always has enough.
	Rounds int32 `max:"9999"`
	// Type is the damage type of what struck: the hit for on_hit, the killing
	// blow for on_death, and for on_end the shot that destroyed this one.
	Type Word
	// Height is the lowest that the hit may be, from 0 at the victim's feet to 1 at the top of its head.
	Height fixed.Num `max:"1"`
	// Side is where the victim was hit: "front" or "back" within 60°, or else "flank".
	Side Side
	// Within is the farthest that the owner is from the victim, or from this place if no victim lives.
	Within fixed.Num `max:"128"`
	// Cause is what ended a projectile, fuse or rush: a "body", a "wall", its "time",
	// something "near", a "signal", another "shot", or the fuse's "most".
	Cause Cause
	// Chance is the share of times that it holds.
	Chance fixed.Num `default:"1" max:"1"`
	// Not turns the whole round: the emitter fires unless all the rest is true.
	Not bool
}

// Given reports whether the data has a `when`, since Stacks is then at least 1.
func (w *When) Given() bool { return w.Stacks > 0 }

// Blow is what a shot remembers of the last hit by it or its ancestors.
type Blow struct {
	Victim Entity
	Sort   Sort
	// MaxHealth is the victim's Health.Max, which is kept here because the victim may be gone.
	MaxHealth int32
	// Height is a share of the victim's.
	Height fixed.Num
	Side   Side
	// Type is that of When.
	Type Word
}

// Sort is the sort of thing that a victim is.
type Sort uint8

// The sorts.
const (
	AnySort Sort = iota
	IsMonster
	IsPlayer
	IsProp
	IsShot
)

// Choices lists the words that name each Sort.
func (Sort) Choices() []string { return []string{"any", "monster", "player", "prop", "shot"} }

// Sort returns the sort of victim that a kind of entity makes.
func (k Kind) Sort() Sort {
	switch {
	case k.Monster != 0:
		return IsMonster
	case k.Player != 0:
		return IsPlayer
	case k.Prop != 0:
		return IsProp
	}
	return IsShot
}

// Side is where a body is hit.
type Side uint8

// The sides.
const (
	AnySide Side = iota
	InFront
	OnFlank
	InBack
)

// Choices lists the words that name each Side.
func (Side) Choices() []string { return []string{"any", "front", "flank", "back"} }

// Cause is what ended a shot.
type Cause uint8

// The causes.
const (
	AnyCause Cause = iota
	ByBody
	ByWall
	ByTime
	ByNear
	BySignal
	ByShot
	ByMost
)

// Choices lists the words that name each Cause.
func (Cause) Choices() []string {
	return []string{"any", "body", "wall", "time", "near", "signal", "shot", "most"}
}
