package motion

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
)

// Index files every body by its tile. It runs last, so the next tick's
// shots strike bodies where the player has just seen them.
type Index struct {
	bodies   ecs.Filter2[c.Position, c.Body]
	body     ecs.Read[c.Body]
	life     ecs.Read[c.Life]
	player   ecs.Read[c.Player]
	position ecs.Read[c.Position]
	crowd    *grid.Crowd
}

// Update implements ecs.System.
func (s *Index) Update() {
	s.crowd.Clear()
	for b := s.bodies.Blocks(); b.Next(); {
		entities, positions, bodies := b.Entities(), s.position.All(&b), s.body.All(&b)
		if s.player.All(&b) == nil {
			s.crowd.Add(entities, positions, bodies)
			continue
		}
		// Unlike any other body, a player's outlasts its death. It is then in nobody's way.
		for i, player := range entities {
			if s.life.Of(player).Alive() {
				s.crowd.Add(entities[i:i+1], positions[i:i+1], bodies[i:i+1])
			}
		}
	}
}
