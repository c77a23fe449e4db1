package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Clutter keeps the terrain's record of which tiles have props in the way.
type Clutter struct {
	ecs.Helper
	kind     ecs.Read[c.Kind]
	life     ecs.Read[c.Life]
	position ecs.Read[c.Position]
	crowd    *grid.Crowd
	terrain  *grid.Terrain
}

// Vacate lets paths cross a tile whose prop has died or left, unless another still stands on it.
func (k *Clutter) Vacate(at fixed.Vec) {
	tile := fixed.Centre(at.Tile())
	for other := range k.crowd.Near(at, 0) {
		kind, life := k.kind.Of(other.Entity), k.life.Of(other.Entity)
		standing := kind.Prop != 0 && (life == nil || life.Alive())
		if standing && fixed.Centre(k.position.Of(other.Entity).Tile()) == tile {
			return
		}
	}
	k.terrain.SetCluttered(at, false)
}
