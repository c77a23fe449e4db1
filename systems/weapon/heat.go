package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// Heat cools weapons, and clears their jams.
type Heat struct {
	weapons ecs.Filter2[c.Weapon, c.Heat]
	heat    ecs.Read[c.Heat]
	weapon  ecs.Write[c.Weapon]
}

// Update implements ecs.System.
func (s *Heat) Update() {
	for q := s.weapons.Query(); q.Next(); {
		weapon := s.weapon.At(q)
		if weapon.Jammed > 0 {
			weapon.Heat -= weapon.Heat / fixed.Num(weapon.Jammed)
			weapon.Jammed--
		} else {
			weapon.Heat = max(weapon.Heat-c.PerTick(s.heat.At(q).Cooling), 0)
		}
	}
}
