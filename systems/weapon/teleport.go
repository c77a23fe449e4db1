package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/world/grid"
)

// Teleport moves the owner of each teleporting shot to where it has ended, if a body can stand there.
type Teleport struct {
	shots    ecs.Filter2[c.Shot, c.Teleport]
	body     ecs.Read[c.Body]
	guided   ecs.Read[c.Guided]
	life     ecs.Read[c.Life]
	shot     ecs.Read[c.Shot]
	position ecs.Write[c.Position]
	notices  ecs.Send[event.Notice]
	terrain  *grid.Terrain
}

// Update implements ecs.System.
func (s *Teleport) Update() {
	for q := s.shots.Query(); q.Next(); {
		shot, end := s.shot.At(q), s.position.At(q).Vec
		if !shot.Ended || !s.life.Of(shot.Owner).Alive() || s.guided.Of(shot.Owner) != nil || s.terrain.Under(end, grid.Solid) {
			continue
		}
		position := s.position.Of(shot.Owner)
		position.Vec = s.terrain.PushOut(end, s.body.Of(shot.Owner).Radius)
		s.notices.Push(event.Notice{Kind: event.Appeared, At: position.Vec})
	}
}
