package match

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// sharing gives every player in co-op each key that one has taken.
type sharing struct {
	players ecs.Filter[c.Player]
	player  ecs.Write[c.Player]
	joined  ecs.Receive[event.Joined]
	pickups ecs.Receive[event.Pickup]
	setup   *shared.Setup
	tuning  *rules.Tuning
}

// Update implements ecs.System.
func (s *sharing) Update() {
	if len(s.pickups.All())+len(s.joined.All()) == 0 || coopOf(s.setup, s.tuning) == nil {
		return
	}
	var all c.Keyring
	for q := s.players.Query(); q.Next(); {
		for _, key := range s.player.At(q).Keys {
			if key != 0 {
				all.Add(key)
			}
		}
	}
	for q := s.players.Query(); q.Next(); {
		s.player.At(q).Keys = all
	}
}
