package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Upgrades keeps the status of each upgrade on its player, and gives it back after a death.
type Upgrades struct {
	afflictions ecs.Filter[c.Affliction]
	kind        ecs.Read[c.Kind]
	life        ecs.Read[c.Life]
	status      ecs.Read[c.Status]
	affliction  ecs.Write[c.Affliction]
	statuses    ecs.Send[event.ApplyStatus]
	clock       *c.Clock
	setup       *shared.Setup
	players     *shared.Players
	prefabs     *shared.Prefabs
}

// Update implements ecs.System.
func (s *Upgrades) Update() {
	for seat, player := range s.players.All() {
		for _, id := range s.setup.UpgradesOf(seat) {
			source := c.Kind{Pickup: id}
			if s.status.For(s.prefabs.Of(source)) != nil && s.life.Of(player).Alive() {
				s.keep(player, source)
			}
		}
	}
}

func (s *Upgrades) keep(player ecs.Entity, source c.Kind) {
	for q := s.afflictions.Query(); q.Next(); {
		if affliction := s.affliction.At(q); affliction.Target == player && *s.kind.At(q) == source {
			affliction.Until = s.clock.After(c.TicksPerSecond)
			q.Close()
			return
		}
	}
	s.statuses.Push(event.ApplyStatus{Target: player, Owner: player, Source: source})
}
