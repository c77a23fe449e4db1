package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Use throws the switch, or pushes the door or secret wall, that a player faces.
type Use struct {
	players  ecs.Filter[c.Player]
	door     ecs.Read[c.Door]
	intent   ecs.Read[c.Intent]
	lever    ecs.Write[c.Switch]
	notices  ecs.Send[event.Notice]
	pushes   ecs.Send[event.DoorPush]
	signals  ecs.Send[event.Signal]
	clock    *c.Clock
	terrain  *grid.Terrain
	fixtures *shared.Fixtures
}

// Update implements ecs.System.
func (s *Use) Update() {
	for q := s.players.Query(); q.Next(); {
		if !s.intent.At(q).Buttons.Has(c.Use) {
			continue
		}
		fixture := s.fixtures.InReach(q.Entity())
		if s.door.Of(fixture) != nil {
			s.pushes.Push(event.DoorPush{Door: fixture, By: q.Entity(), Used: true})
		}
		if lever := s.lever.Of(fixture); lever != nil && !s.clock.Before(lever.OnUntil) {
			s.throw(lever)
		}
	}
}

func (s *Use) throw(lever *c.Switch) {
	plan := &s.terrain.Switches[lever.Index]
	lever.OnUntil = c.Forever
	if plan.Reset > 0 {
		lever.OnUntil = s.clock.After(plan.Reset)
	}
	s.signals.Push(event.Signal{Word: plan.Send, At: fixed.Centre(plan.X, plan.Y)})
	s.notices.Push(event.Notice{Kind: event.SwitchThrown, At: fixed.Centre(plan.X, plan.Y)})
}
