package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Footing says where a player could be put down unharmed.
type Footing struct {
	ecs.Helper
	altitude ecs.Read[c.Altitude]
	position ecs.Read[c.Position]
	terrain  *grid.Terrain
}

// Harmless reports whether the floor at a place does nothing to a body, beyond carrying it.
func (f *Footing) Harmless(at fixed.Vec) bool {
	tile := f.terrain.At(at.Tile())
	crushes := tile.Mover != 0 && f.terrain.Movers[tile.Mover-1].Crush > 0
	return tile.Shape == grid.Open && tile.Hazard == 0 && tile.Teleport == 0 && tile.Launch == 0 && !tile.Exit && !crushes
}

// Firm reports whether a body stands on harmless floor.
func (f *Footing) Firm(body ecs.Entity) bool {
	at, altitude := f.position.Of(body).Vec, f.altitude.Of(body)
	// A body at the very edge of a ledge has its middle over the drop.
	overhangs := altitude.Z > f.terrain.SpanAt(at).Floor+grid.StepHeight
	return !altitude.Airborne && !overhangs && f.Harmless(at)
}

// Safe reports whether a body stands on harmless floor that will never move.
func (f *Footing) Safe(body ecs.Entity) bool {
	mover := int(f.terrain.At(f.position.Of(body).Tile()).Mover)
	return f.Firm(body) && (mover == 0 || f.terrain.Service(mover-1) == grid.ParkedAway)
}
