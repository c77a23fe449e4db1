package systems

import (
	"ttyrant/ecs/fixed"
)

// blocking keeps a player who is walking from passing through a monster. Monsters keep apart by steering.
type blocking struct{ *World }

func (s blocking) Update() {
	for player := range s.livingPlayers {
		if s.Velocity.Of(player).IsZero() {
			continue
		}
		position, radius := s.Position.Of(player), s.Body.Of(player).Radius
		for other := range s.Crowd.Near(position.Vec, radius+fixed.Half) {
			if s.Brain.Of(other.Entity) != nil {
				position.Vec = s.stepOff(position.Vec, radius, other)
			}
		}
	}
}
