package systems

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/world/grid"
)

// bonus lays the round's bonus when enough pellets are gone, and takes it away when its time is up or a life is lost.
type bonus struct{ *World }

func (s bonus) Update() {
	state, plan := s.Round, &s.Tuning.Round.Bonus
	if len(plan.Pickups) == 0 {
		return
	}
	if s.Item.Of(state.Bonus) != nil && (!s.before(state.BonusUntil) || state.Phase != c.Running) {
		s.Despawn(state.Bonus)
	}
	eaten := state.Eaten
	for _, meal := range s.Meals.All() {
		if s.Rules.Pickups[meal.Pickup].Pellet == nil {
			continue
		}
		if slices.Contains(plan.After, eaten) && state.Phase == c.Running {
			s.Despawn(state.Bonus)
			pickup := plan.Pickups[min(s.roundsPast(), int64(len(plan.Pickups)-1))]
			state.Bonus, state.BonusUntil = s.spawnItem(grid.Kind{Pickup: pickup}, s.Terrain.BonusAt()), s.after(plan.Lasts)
			s.play(s.Tuning.Round.Cues.Bonus)
		}
		eaten--
	}
}
