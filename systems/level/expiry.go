package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// Expiry removes the entities whose time is up.
type Expiry struct {
	commands ecs.Commands
	expiring ecs.Filter[c.Expiry]
	expiry   ecs.Read[c.Expiry]
	clock    *c.Clock
}

// Update implements ecs.System.
func (s *Expiry) Update() {
	for q := s.expiring.Query(); q.Next(); {
		if at := s.expiry.At(q).At; at != 0 && !s.clock.Before(at) {
			s.commands.Despawn(q.Entity())
		}
	}
}
