package level

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Pads teleports or launches each player and monster who stands on a tile that does that.
type Pads struct {
	walkers  ecs.Filter2[c.Position, c.Velocity]
	body     ecs.Read[c.Body]
	altitude ecs.Read[c.Altitude]
	facing   ecs.Write[c.Facing]
	position ecs.Read[c.Position]
	notices  ecs.Send[event.Notice]
	terrain  *grid.Terrain
	placer   *shared.Placer

	hasPads bool
}

// Init implements ecs.Initializer.
func (s *Pads) Init() {
	s.hasPads = slices.ContainsFunc(s.terrain.Tiles, func(t grid.Tile) bool { return t.Teleport != 0 || t.Launch > 0 })
}

// Update implements ecs.System.
func (s *Pads) Update() {
	if !s.hasPads {
		return
	}
	for b := s.walkers.Blocks(); b.Next(); {
		entities := b.Entities()
		for i, at := range s.position.All(&b) {
			if s.terrain.Under(at.Vec, grid.Ledge) {
				s.tread(entities[i], at)
			}
		}
	}
}

func (s *Pads) tread(e ecs.Entity, at c.Position) {
	tile, altitude := s.terrain.At(at.Tile()), s.altitude.Of(e)
	switch {
	// A body can be over a pad while it still stands on the ledge beside it.
	case altitude.Airborne || altitude.Z > s.terrain.SpanAt(at.Vec).Floor+grid.StepHeight:
	case tile.Teleport != 0:
		arrival := s.terrain.Arrivals[tile.Teleport-1]
		s.placer.Stand(e, arrival.At)
		s.facing.Of(e).Angle = arrival.Facing
		s.notices.Push(event.Notice{Kind: event.Appeared, At: at.Vec})
		s.notices.Push(event.Notice{Kind: event.Appeared, At: arrival.At})
	case tile.Launch > 0 && s.body.Of(e).Hover == 0:
		s.placer.Throw(e, tile.Launch)
		s.notices.Push(event.Notice{Kind: event.Launched, Who: e, At: at.Vec})
	}
}
