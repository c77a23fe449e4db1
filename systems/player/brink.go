package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Brink keeps a player with KeyAssist from coasting into a hazard or off a ledge. They slide along its edge, as along a wall.
type Brink struct {
	walkers  ecs.Filter[c.Walk]
	altitude ecs.Read[c.Altitude]
	body     ecs.Read[c.Body]
	intent   ecs.Read[c.Intent]
	position ecs.Read[c.Position]
	velocity ecs.Write[c.Velocity]
	terrain  *grid.Terrain
}

// Update implements ecs.System.
func (s *Brink) Update() {
	for q := s.walkers.Query(); q.Next(); {
		buttons := s.intent.At(q).Buttons
		if !buttons.Has(c.KeyAssist) || !buttons.Has(c.Coasting) || s.altitude.At(q).Airborne {
			continue
		}
		at, radius, velocity := s.position.At(q).Vec, s.body.At(q).Radius, s.velocity.At(q)
		safeStep := fixed.Vec{}
		for _, step := range [...]fixed.Vec{velocity.Vec, {X: velocity.X}, {Y: velocity.Y}} {
			if !step.IsZero() && !s.perilous(at, at.Add(step)) && !s.perilous(at, at.Add(step).Add(step.Unit().Scale(radius))) {
				safeStep = step
				break
			}
		}
		velocity.Vec = safeStep
	}
}

// perilous reports whether going from one point to another means a fall, or a first step into a hazard.
func (s *Brink) perilous(from, to fixed.Vec) bool {
	if !s.terrain.Inside(to) || s.terrain.Under(to, grid.Solid) {
		return false
	}
	falls := s.terrain.SpanAt(to).Floor < s.terrain.SpanAt(from).Floor-grid.StepHeight
	burns := s.terrain.At(to.Tile()).Hazard > 0 && s.terrain.At(from.Tile()).Hazard == 0
	return falls || burns
}
