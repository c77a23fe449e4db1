package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Lane keeps a body moving from tile's centre to tile's centre, as in a maze
// chase. It takes the place of a player's `walk` and a monster's `chase`.
type Lane struct {
	// Speed is how fast it moves in the first round.
	Speed fixed.Num `default:"5" max:"27"`
	// Gain is what each round adds to it.
	Gain fixed.Num `max:"27"`
	// Top is the speed at which rounds stop adding.
	Top fixed.Num `default:"10" max:"27"`
	// Corner is how far from a junction's centre it may turn, which cuts the corner.
	Corner fixed.Num `max:"0.45"`
	// Scaled is how much of the difficulty's speed applies to a monster, from none to all.
	Scaled fixed.Num `default:"1" max:"1"`
}

// Wrap lets a body in a lane go through the walls that have `wrap`.
type Wrap struct {
	// Pace multiplies its speed near such a wall.
	Pace fixed.Num `default:"1" min:"0.1" max:"4"`
	// Near is how many tiles count as near.
	Near int32 `default:"3" max:"32"`
}

// Pursue makes a monster in a lane take, at each junction, the turn that is
// nearest to its target: the player, unless a key below moves it. Without it, a monster turns at random.
type Pursue struct {
	// Ahead moves the target along the player's heading.
	Ahead fixed.Num `min:"-32" max:"32"`
	// Opposite puts the target as far beyond that place as this monster is short of it, so that the two close in from both sides.
	Opposite c.MonsterID
	// Shy is the distance within which it loses its nerve, and makes for its `scatter` corner.
	Shy fixed.Num `max:"64"`
}

// Scatter sends a monster in a lane to a corner of the map, in the round's spells of scattering.
type Scatter struct {
	// Corner is "northwest", "northeast", "southwest" or "southeast".
	Corner Corner
}

// Corner is one of the map's four corners.
type Corner uint8

// The corners.
const (
	NorthWest Corner = iota
	NorthEast
	SouthWest
	SouthEast
)

// Choices lists the words that name each Corner.
func (Corner) Choices() []string { return []string{"northwest", "northeast", "southwest", "southeast"} }

// Flee makes a monster in a lane take fright at a pickup with `scare`. It can then be eaten.
type Flee struct {
	// Pace multiplies its speed meanwhile.
	Pace fixed.Num `default:"0.6" max:"4"`
	// Points is the score for eating it, doubled for each one already eaten in this scare.
	Points int32 `default:"200" max:"1000000"`
	// Freeze is how long the world stands still as it is eaten.
	Freeze c.Ticks `default:"0.5" max:"2"`
	// Tint is its colour meanwhile.
	Tint c.Color `default:"'#5f87ff'"`
}

// Pen lets a monster in a lane through grates: out as the round begins, and back in when it has been eaten.
type Pen struct {
	// Wait is how long it stays in at the start.
	Wait c.Ticks
	// Rest is how long it stays in after it has been eaten.
	Rest c.Ticks `default:"1.5"`
	// Pace multiplies its speed on the way back.
	Pace fixed.Num `default:"2" min:"0.1" max:"4"`
}

// Lives brings a dead player back at the start, and keeps a score. Both carry into the next level.
type Lives struct {
	// Count is the number at the start of a run.
	Count int32 `default:"3" min:"1" max:"99"`
	// Every is the points that earn another; never if left out.
	Every int32 `max:"100000000"`
	// Pause is the time from a death to the next life.
	Pause c.Ticks `default:"1.6" min:"0.1"`
}

// Points makes a pickup add to the score.
type Points struct {
	// Amount is the score given.
	Amount int32 `default:"10" max:"1000000" short:"true"`
}

// Pellet marks the pickups that must all be taken to win the level.
type Pellet struct{}

// Scare makes a pickup frighten the monsters that have `flee`.
type Scare struct {
	// Lasts is how long it does so in the first round.
	Lasts c.Ticks `default:"7" max:"600"`
	// Loss is what each round takes from that.
	Loss c.Ticks `max:"600"`
	// Least is the time at which rounds stop taking.
	Least c.Ticks `default:"1" max:"600"`
}
