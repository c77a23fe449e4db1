package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// heat cools weapons, and clears their jams.
type heat struct {
	*World
	weapons ecs.Filter
}

func newHeat(w *World) heat { return heat{w, w.Filter(w.Weapon, w.Heat)} }

func (s heat) Update() {
	for q := s.weapons.Query(); q.Next(); {
		if weapon := s.Weapon.At(q); weapon.Jammed > 0 {
			weapon.Heat -= weapon.Heat / fixed.Num(weapon.Jammed)
			weapon.Jammed--
		} else {
			weapon.Heat = max(weapon.Heat-c.PerTick(s.Heat.At(q).Cooling), 0)
		}
	}
}
