package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Carry drags each carrying projectile's load after it, as far as walls allow.
type Carry struct {
	carriers ecs.Filter3[c.Shot, c.Flight, c.Carry]
	body     ecs.Read[c.Body]
	guided   ecs.Read[c.Guided]
	life     ecs.Read[c.Life]
	prop     ecs.Read[c.Prop]
	flight   ecs.Write[c.Flight]
	position ecs.Read[c.Position]
	shot     ecs.Write[c.Shot]
	terrain  *grid.Terrain
	clutter  *shared.Clutter
	heights  *shared.Heights
	placer   *shared.Placer
}

// Update implements ecs.System.
func (s *Carry) Update() {
	for q := s.carriers.Query(); q.Next(); {
		shot, flight := s.shot.At(q), s.flight.At(q)
		if !flight.Laden && s.canLift(shot.Blow.Victim) {
			flight.Laden = true
			flight.Load = shot.Blow.Victim
		}
		switch {
		case s.life.Of(flight.Load).Alive():
			s.drag(flight.Load, s.position.At(q).Vec)
		case flight.Laden:
			shot.End(c.ByBody)
		}
	}
	// Only now, since one prop may have vacated the tile that another has just reached.
	for q := s.carriers.Query(); q.Next(); {
		if load := s.flight.At(q).Load; s.prop.Of(load) != nil {
			s.terrain.SetCluttered(s.position.Of(load).Vec, true)
		}
	}
}

func (s *Carry) canLift(e ecs.Entity) bool {
	if !s.life.Of(e).Alive() || s.guided.Of(e) != nil {
		return false
	}
	return s.prop.Of(e) != nil || s.body.Of(e).Weight < fixed.One
}

func (s *Carry) drag(load ecs.Entity, to fixed.Vec) {
	position := s.position.Of(load)
	from := position.Vec
	moved, _ := s.terrain.Move(s.heights.Figure(load), to.Sub(from))
	s.placer.Put(load, moved)
	if s.prop.Of(load) != nil && fixed.Centre(from.Tile()) != fixed.Centre(position.Tile()) {
		s.clutter.Vacate(from)
	}
}
