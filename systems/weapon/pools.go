package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
)

// Pools gives each weapon that shares its spare rounds the pool's count, once however often that has changed.
type Pools struct {
	weapon   ecs.Write[c.Weapon]
	arsenals *shared.Arsenals
}

// Update implements ecs.System.
func (s *Pools) Update() {
	s.arsenals.Settle(func(e ecs.Entity, rounds int32) {
		if weapon := s.weapon.Of(e); weapon != nil {
			weapon.Reserve = rounds
		}
	})
}

// Restore implements plugin.Restorer. Weapons that an edit has put in one pool agree on its count.
func (s *Pools) Restore() error {
	s.arsenals.Reindex()
	s.Update()
	return nil
}
