package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Setup is all that a level's play depends on, beside the Intents.
type Setup struct {
	Rules      *rules.Rules
	Level      *grid.Level
	Difficulty c.DifficultyID
	Seed       uint64
	// Stage is the number of levels before this one in the run.
	Stage int
	// Players is the number of seats; 1 if left out.
	Players int
	// Loadouts are what each seat brings from the level before. Without one, it gets the level's gear.
	Loadouts []Loadout
	// Upgrades are those that each seat has chosen in the run.
	Upgrades [][]c.PickupID

	// Shared is set for a game that several can play, and Seats says who has each seat.
	Shared bool
	Seats  []Seat
	// Teams, FragLimit and TimeLimit are for a deathmatch. A limit of 0 leaves it to the data.
	Teams     bool
	FragLimit int32
	TimeLimit c.Ticks
}

// Seat is who has one.
type Seat struct {
	Name string
	// Key knows them again when they come back. No rule reads it.
	Key string `json:",omitempty"`
	// Absent is set if they have left, and Bot if the autopilot plays.
	Absent, Bot bool `json:",omitempty"`
}

// Seat returns who has a seat, as far as that is known.
func (s *Setup) Seat(number int) Seat {
	if number < len(s.Seats) {
		return s.Seats[number]
	}
	return Seat{}
}

// UpgradesOf returns a seat's upgrades.
func (s *Setup) UpgradesOf(seat int) []c.PickupID {
	if seat < len(s.Upgrades) {
		return s.Upgrades[seat]
	}
	return nil
}

// Loadout is what a player carries from one level into the next.
type Loadout struct {
	Health, Armor, Backpacks int32
	Holding                  c.WeaponID
	Weapons                  []CarriedWeapon
	// Points and Lives are those of a player who keeps a Score.
	Points, Lives int32
}

// CarriedWeapon is one weapon of a Loadout.
type CarriedWeapon struct {
	Weapon            c.WeaponID
	Magazine, Reserve int32
}

// Intents is the resource that holds this tick's input, by seat.
type Intents []c.Intent

// LongestPath bounds a search for a way, in tiles.
const LongestPath = 600

// LongestStep is the farthest that a walker moves along an axis in a tick. A
// body on a roomy tile is a whole tile from any wall, so it cannot reach one.
const LongestStep = fixed.One * 45 / 100

// LimitStep holds a step to LongestStep.
func LimitStep(step fixed.Vec) fixed.Vec {
	return fixed.Vec{X: step.X.Clamp(-LongestStep, LongestStep), Y: step.Y.Clamp(-LongestStep, LongestStep)}
}
