package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// Pickups gives each player the items in reach that would do something.
type Pickups struct {
	commands ecs.Commands
	items    ecs.Filter[c.Item]
	position ecs.Read[c.Position]
	tuning   *rules.Tuning
	players  *shared.Players
	taker    *shared.Taker

	inReach []ecs.Entity
}

// Update implements ecs.System.
func (s *Pickups) Update() {
	for player := range s.players.Living {
		at := s.position.Of(player).Vec
		s.inReach = s.inReach[:0]
		for q := s.items.Query(); q.Next(); {
			if s.position.At(q).Within(at, s.tuning.Reach) {
				s.inReach = append(s.inReach, q.Entity())
			}
		}
		// Taking a weapon spawns one, which must wait until the query is over.
		for _, item := range s.inReach {
			if s.taker.Take(player, item) {
				s.commands.Despawn(item)
			}
		}
		s.commands.Flush()
	}
}
