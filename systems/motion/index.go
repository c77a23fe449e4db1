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
	position ecs.Read[c.Position]
	crowd    *grid.Crowd
}

// Update implements ecs.System.
func (s *Index) Update() {
	s.crowd.Clear()
	for b := s.bodies.Blocks(); b.Next(); {
		s.crowd.Add(b.Entities(), s.position.All(&b), s.body.All(&b))
	}
}
