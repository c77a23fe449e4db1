package rules

import (
	"errors"

	c "ttyrant/components"
)

// Round is the course of a level whose player has `lane` or `lives`.
type Round struct {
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

// Validate reports components that cannot go together.
func (m Monster) Validate() error {
	switch {
	case m.Lane != nil && m.Chase != nil:
		return errors.New("a monster moves by `lane` or by `chase`, not both")
	case m.Lane == nil && (m.Wrap != nil || m.Pursue != nil || m.Scatter != nil || m.Flee != nil || m.Pen != nil):
		return errors.New("`wrap`, `pursue`, `scatter`, `flee` and `pen` need `lane`")
	case m.Flee != nil && m.Pen == nil:
		return errors.New("`flee` needs `pen`, to go back to when it is eaten")
	case m.Pursue != nil && m.Pursue.Shy > 0 && m.Scatter == nil:
		return errors.New("`pursue.shy` needs `scatter`, for a corner to make for")
	}
	return nil
}

// Validate reports components that cannot go together.
func (p Player) Validate() error {
	switch {
	case p.Lane != nil && p.Walk != nil:
		return errors.New("a player moves by `lane` or by `walk`, not both")
	case p.Lane == nil && p.Wrap != nil:
		return errors.New("`wrap` needs `lane`")
	}
	return nil
}
