package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
)

// Delayed lands the hits whose time has come: a slam into a wall, or the end of a summoned monster's life.
type Delayed struct {
	commands ecs.Commands
	booked   ecs.Filter[c.DelayedHit]
	delayed  ecs.Read[c.DelayedHit]
	life     ecs.Read[c.Life]
	position ecs.Read[c.Position]
	hits     ecs.Send[event.Hit]
	clock    *c.Clock
}

// Update implements ecs.System.
func (s *Delayed) Update() {
	for q := s.booked.Query(); q.Next(); {
		hit := s.delayed.At(q)
		alive := s.life.Of(hit.Victim).Alive()
		if alive && s.clock.Before(hit.At) {
			continue
		}
		s.commands.Despawn(q.Entity())
		if alive {
			at := s.position.Of(hit.Victim).Vec
			s.hits.Push(event.Hit{
				Victim: hit.Victim, Owner: hit.Owner, Damage: c.Damage{Amount: hit.Amount}, At: at, Way: event.Undirected, Fatal: hit.Fatal,
			})
		}
	}
}
