package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Placer moves players from one place to another in no time.
type Placer struct {
	ecs.Helper
	body     ecs.Read[c.Body]
	facing   ecs.Write[c.Facing]
	past     ecs.Write[c.Past]
	position ecs.Write[c.Position]
	terrain  *grid.Terrain
}

// Place moves a player at once, clear of the walls.
func (p *Placer) Place(player ecs.Entity, at fixed.Vec, angle fixed.Angle) {
	p.position.Of(player).Vec = p.terrain.Free(at, p.body.Of(player).Radius)
	*p.facing.Of(player) = c.Facing{Angle: angle}
	// A late shot at where the player was must not follow them here.
	if past := p.past.Of(player); past != nil {
		*past = c.Past{}
	}
}
