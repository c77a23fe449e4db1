package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Teleport moves the owner of each teleporting shot to where it has ended, if a body can stand there.
type Teleport struct {
	shots    ecs.Filter2[c.Shot, c.Teleport]
	guided   ecs.Read[c.Guided]
	life     ecs.Read[c.Life]
	shot     ecs.Read[c.Shot]
	position ecs.Read[c.Position]
	notices  ecs.Send[event.Notice]
	terrain  *grid.Terrain
	placer   *shared.Placer
}

// Update implements ecs.System.
func (s *Teleport) Update() {
	for q := s.shots.Query(); q.Next(); {
		shot, end := s.shot.At(q), s.position.At(q).Vec
		if !shot.Ended || !s.life.Of(shot.Owner).Alive() || s.guided.Of(shot.Owner) != nil || s.terrain.Under(end, grid.Solid) {
			continue
		}
		s.placer.Stand(shot.Owner, end)
		s.notices.Push(event.Notice{Kind: event.Appeared, At: s.position.Of(shot.Owner).Vec})
	}
}
