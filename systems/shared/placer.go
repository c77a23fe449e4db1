package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Placer moves bodies from one place to another in no time.
type Placer struct {
	ecs.Helper
	body     ecs.Read[c.Body]
	altitude ecs.Write[c.Altitude]
	facing   ecs.Write[c.Facing]
	gaze     ecs.Write[c.Gaze]
	past     ecs.Write[c.Past]
	position ecs.Write[c.Position]
	terrain  *grid.Terrain
	tuning   *rules.Tuning
}

// Place moves a player at once, clear of the walls.
func (p *Placer) Place(player ecs.Entity, at fixed.Vec, angle fixed.Angle) {
	p.Stand(player, p.terrain.Free(grid.Figure{Point: p.terrain.Above(at, 0), Radius: p.body.Of(player).Radius}))
	*p.facing.Of(player) = c.Facing{Angle: angle}
	*p.gaze.Of(player) = c.Gaze{HeldUntil: p.gaze.Of(player).HeldUntil}
}

// Stand puts a body down on the floor, as near as it fits to a point on a tile that is not solid.
func (p *Placer) Stand(e ecs.Entity, at fixed.Vec) {
	*p.altitude.Of(e) = c.Altitude{}
	p.Put(e, p.terrain.Stand(p.body.Of(e), at))
	// A late shot at where the body was must not follow it here.
	if past := p.past.Of(e); past != nil {
		*past = c.Past{}
	}
}

// Put moves a body to where the terrain has moved its figure.
func (p *Placer) Put(e ecs.Entity, figure grid.Figure) {
	p.position.Of(e).Vec = figure.Vec
	p.altitude.Of(e).Z = figure.Z
}

// Throw sends a body up to some height, unless it is already rising faster.
func (p *Placer) Throw(e ecs.Entity, height fixed.Num) {
	altitude := p.altitude.Of(e)
	altitude.Rise = max(altitude.Rise, (2 * p.tuning.Gravity.Mul(height)).Sqrt())
	altitude.Airborne = true
}
