package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Paths leads monsters to where each player was last known to be. All who hunt one player share one search.
type Paths struct {
	ecs.Helper
	player  ecs.Read[c.Player]
	trail   ecs.Read[c.Trail]
	terrain *grid.Terrain

	bySeat []*grid.Field
}

// Toward returns the way to walk from a point, or zero if there is none or the target is no player.
func (p *Paths) Toward(target ecs.Entity, from fixed.Vec) fixed.Vec {
	player := p.player.Of(target)
	if player == nil {
		return fixed.Vec{}
	}
	for len(p.bySeat) <= int(player.Seat) {
		p.bySeat = append(p.bySeat, grid.NewField(p.terrain, grid.Barred|grid.Cluttered, LongestPath))
	}
	field := p.bySeat[player.Seat]
	field.Aim(p.trail.Of(target).Known)
	return field.Toward(from)
}
