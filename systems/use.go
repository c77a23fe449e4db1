package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// use throws the switch, or pushes the door or secret wall, that a player faces.
type use struct{ *World }

func (s use) Update() {
	for player := range s.livingPlayers {
		if !s.Intent.Of(player).Buttons.Has(c.Use) {
			continue
		}
		fixture := s.fixtureInReach(player)
		if s.Door.Of(fixture) != nil {
			s.Knocks.Push(Knock{Door: fixture, By: player, Used: true})
		}
		if lever := s.Switch.Of(fixture); lever != nil && !s.before(lever.OnUntil) {
			plan := &s.Terrain.Switches[lever.Index]
			lever.OnUntil = c.Forever
			if plan.Reset > 0 {
				lever.OnUntil = s.after(plan.Reset)
			}
			s.Signals.Push(Signal{Word: plan.Send})
			s.playAt(s.Tuning.Cues.Switch, fixed.Centre(plan.X, plan.Y))
		}
	}
}

// fixtureInReach returns the switch or door that a player faces, or nearly faces.
func (w *World) fixtureInReach(player ecs.Entity) ecs.Entity {
	const leeway = fixed.QuarterTurn / 3
	at, angle := w.Position.Of(player).Vec, w.Facing.Of(player).Angle
	for _, angle := range [...]fixed.Angle{angle, angle - leeway, angle + leeway} {
		wall := w.Terrain.Cast(at, at.Add(angle.Unit().Scale(w.Tuning.UseRange)), grid.Solid)
		if fixture, ok := w.fixtures[w.Terrain.Index(wall.X, wall.Y)]; ok && wall.Blocked {
			return fixture
		}
	}
	return ecs.Entity{}
}
