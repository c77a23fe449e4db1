package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// round starts play after the pause before a life, and wins the level after the last pellet.
type round struct{ *World }

func (s round) Update() {
	state := s.Round
	for _, meal := range s.Meals.All() {
		if s.Rules.Pickups[meal.Pickup].Pellet == nil {
			continue
		}
		state.Eaten++

		if state.Phase != c.Cleared && s.Pellets.Count() == 0 {
			state.Phase, state.Until = c.Cleared, s.after(s.Tuning.Round.Cleared)
			s.play(s.Tuning.Round.Cues.Cleared)
		}
	}
	switch {
	case state.Phase == c.Ready && s.Clock.Now == 1:
		s.play(s.Tuning.Round.Cues.Ready)
	case s.before(state.Until):
	case state.Phase == c.Ready:
		state.Phase = c.Running
	case state.Phase == c.Cleared:
		s.Clock.Outcome = c.Won
	}
}

// beginRound gives a level its Round, if its player has any use for one.
func (w *World) beginRound(setup Setup) {
	if w.Score.Of(w.Players[0]) != nil {
		w.LevelRound.In(w.Spawn(w.prefabs.round)).Number = int32(setup.Stage) + 1
		w.Round = w.LevelRound.Of(w.Flush())
	}
	for seat, player := range w.Players {
		score, lives := w.Score.Of(player), w.Lives.Of(player)
		if score != nil && seat < len(setup.Loadouts) {
			score.Points, score.Lives = setup.Loadouts[seat].Points, setup.Loadouts[seat].Lives
		}
		if lives != nil && score.Lives <= 0 {
			score.Lives = lives.Count
		}
	}
	w.lineUp()
}

// lineUp puts the players and every monster in a lane where they began, ready for a life.
func (w *World) lineUp() {
	if state := w.Round; state.Number > 0 {
		state.Phase, state.Until = c.Ready, w.after(w.Tuning.Round.Ready)
		state.Spent, state.ScaredUntil, state.Scattering = 0, 0, len(w.Tuning.Round.Spells) > 0
	}
	for player := range w.livingPlayers {
		if w.Score.Of(player) == nil {
			continue
		}
		w.Position.Of(player).Vec, *w.Facing.Of(player) = w.Terrain.Start, c.Facing{Angle: w.Terrain.Facing}
		if course := w.Course.Of(player); course != nil {
			*course = c.Course{Heading: grid.HeadingOf(w.Terrain.Facing)}
		}
	}
	for q := w.Hunters.Query(); q.Next(); {
		w.Position.At(q).Vec, *w.Course.At(q), *w.Hunt.At(q) = w.Origin.At(q).Home, c.Course{}, c.Hunt{}
		if pen := w.Pen.At(q); pen != nil {
			*w.Hunt.At(q) = c.Hunt{State: c.Penned, Until: w.Round.Until + pen.Wait}
		}
	}
}

// roundsPast returns the number of rounds before this one.
func (w *World) roundsPast() int64 { return int64(max(w.Round.Number-1, 0)) }

// playerState adds to a player's prefab the state that its table calls for.
func (w *World) playerState(prefab *ecs.Prefab, player *rules.Player) *ecs.Prefab {
	if player.Lane != nil {
		w.anyLanes = true
		ecs.With(prefab, c.Course{})
	}
	if player.Lane != nil || player.Lives != nil {
		ecs.With(prefab, c.Score{})
	}
	return ecs.With(prefab, player)
}

// monsterState does the same for a monster.
func (w *World) monsterState(prefab *ecs.Prefab, monster *rules.Monster) *ecs.Prefab {
	if monster.Lane != nil {
		w.anyLanes = true
		ecs.With(ecs.With(prefab, c.Course{}), c.Hunt{})
	}
	return ecs.With(prefab, monster)
}

// tileOf returns the index of the tile under a point.
func (w *World) tileOf(at fixed.Vec) int32 { return int32(w.Terrain.Index(at.Tile())) }
