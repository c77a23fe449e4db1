package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
)

// Burn deals each status's damage over time.
type Burn struct {
	afflictions ecs.Filter[c.Affliction]
	life        ecs.Read[c.Life]
	position    ecs.Read[c.Position]
	status      ecs.Read[c.Status]
	affliction  ecs.Write[c.Affliction]
	hits        ecs.Send[event.Hit]
	clock       *c.Clock
}

// Update implements ecs.System.
func (s *Burn) Update() {
	for q := s.afflictions.Query(); q.Next(); {
		affliction, status := s.affliction.At(q), s.status.At(q)
		if status.Burn == 0 || s.clock.Before(affliction.NextBurn) || !s.life.Of(affliction.Target).Alive() {
			continue
		}
		affliction.NextBurn = s.clock.After(status.Every)
		s.hits.Push(event.Hit{
			Victim: affliction.Target,
			Owner:  affliction.Owner,
			Damage: c.Damage{Amount: status.Burn * (1 + affliction.Renewals), Type: status.Type},
			At:     s.position.Of(affliction.Target).Vec,
			Way:    event.Undirected,
		})
	}
}
