package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Paths leads monsters to where each player was last known to be. All of one gait who hunt one player share one search.
type Paths struct {
	ecs.Helper
	player  ecs.Read[c.Player]
	trail   ecs.Read[c.Trail]
	terrain *grid.Terrain

	searches []search
}

// search is the field that leads the monsters of one gait to one seat.
type search struct {
	seat  uint8
	gait  grid.Gait
	field *grid.Field
}

// Toward returns the way to go from a point, or zero if there is none or the target is no player.
func (p *Paths) Toward(target ecs.Entity, from fixed.Vec, gait grid.Gait) fixed.Vec {
	player := p.player.Of(target)
	if player == nil {
		return fixed.Vec{}
	}
	field := p.field(player.Seat, p.terrain.Coarsen(gait))
	field.Aim(p.trail.Of(target).Known)
	return field.Toward(from)
}

func (p *Paths) field(seat uint8, gait grid.Gait) *grid.Field {
	for _, known := range p.searches {
		if known.seat == seat && known.gait == gait {
			return known.field
		}
	}
	field := grid.NewField(p.terrain, grid.Barred|grid.Cluttered, LongestPath).Inward(gait)
	p.searches = append(p.searches, search{seat, gait, field})
	return field
}
