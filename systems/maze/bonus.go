package maze

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// bonuses lays the round's bonus when enough pellets are gone, and takes it away when its time is up or a life is lost.
type bonuses struct {
	commands ecs.Commands
	item     ecs.Read[c.Item]
	events   ecs.Send[Event]
	clock    *c.Clock
	round    *Round
	terrain  *grid.Terrain
	tuning   *rules.Tuning
	pellets  *pellets
	spawner  *shared.Spawner
}

// Declare implements plugin.Declarer.
func (*bonuses) Declare(d *plugin.Declarations) {
	plugin.Check(d, func(tuning *rules.Tuning) error {
		tuning.Bonuses = planOf(tuning).Bonus.Pickups
		return nil
	})
}

// Update implements ecs.System.
func (s *bonuses) Update() {
	round := s.round
	if round.Number == 0 {
		return
	}
	plan := &planOf(s.tuning).Bonus
	if s.item.Of(round.Bonus) != nil && (!s.clock.Before(round.BonusUntil) || round.Phase != Running) {
		s.commands.Despawn(round.Bonus)
	}
	if len(plan.Pickups) == 0 || round.Phase != Running {
		return
	}
	for n := range s.pellets.eaten() {
		if !slices.Contains(plan.After, round.Eaten-n) {
			continue
		}
		s.commands.Despawn(round.Bonus)
		pickup := plan.Pickups[min(round.past(), int64(len(plan.Pickups)-1))]
		round.Bonus = s.spawner.PlaceNow(grid.Kind{Pickup: pickup}, s.terrain.BonusAt())
		round.BonusUntil = s.clock.After(plan.Lasts)
		s.events.Push(Event{Kind: BonusAppeared})
	}
}
