package motion

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
)

// History notes where each body that moves stands, in a shared game, for shots that arrive late.
type History struct {
	bodies   ecs.Filter[c.Past]
	altitude ecs.Read[c.Altitude]
	position ecs.Read[c.Position]
	past     ecs.Write[c.Past]
	clock    *c.Clock
}

// Declare implements plugin.Declarer.
func (*History) Declare(d *plugin.Declarations) { plugin.NeedsIfShared[c.Velocity, c.Past](d) }

// Update implements ecs.System.
func (s *History) Update() {
	for b := s.bodies.Blocks(); b.Next(); {
		pasts, altitudes := s.past.All(&b), s.altitude.All(&b)
		for i, position := range s.position.All(&b) {
			*pasts[i].At(s.clock.Now) = position.Vec
			*pasts[i].Z(s.clock.Now) = altitudes[i].Z
		}
	}
}
