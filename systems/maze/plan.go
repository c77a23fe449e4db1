package maze

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/world/rules"
)

// RoundPlan is the course of a level whose player has `lane` or `lives`.
type RoundPlan struct {
	// Ready is the pause before each life.
	Ready c.Ticks `max:"60"`
	// Cleared is the pause after the last pellet.
	Cleared c.Ticks `max:"60"`
	// Spells are the times for which monsters scatter and chase by turns, scattering
	// first. The next spell lasts for ever. A scare holds them up.
	Spells []c.Ticks `max:"3600"`
	// Bonus is a pickup that comes and goes.
	Bonus Bonus
	// Cues are the round's sounds.
	Cues RoundCues
}

// Bonus is a pickup that appears on the map's `bonus` symbol, or else at the start.
type Bonus struct {
	// Pickups has one for each round. The last serves all later rounds.
	Pickups []c.PickupID
	// After lists the numbers of pellets eaten at which it appears.
	After []int32 `min:"1" max:"1000000"`
	// Lasts is how long it stays.
	Lasts c.Ticks `default:"9" min:"0.1"`
}

// RoundCues are the sounds of a round.
type RoundCues struct {
	// Ready, Cleared, Bonus and ExtraLife play as those things happen.
	Ready, Cleared, Bonus, ExtraLife c.SoundID
}

// noPlan stands in where a tuning has no `round`.
var noPlan RoundPlan

func planOf(tuning *rules.Tuning) *RoundPlan {
	return cmp.Or(rules.Extra[RoundPlan](tuning.Extras), &noPlan)
}
