package shared

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
)

// Defences says what a body is safe from.
type Defences struct {
	ecs.Helper
	condition ecs.Read[c.Condition]
	life      ecs.Read[c.Life]
	resist    ecs.Read[c.Resist]
	shield    ecs.Read[c.Shield]
	clock     *c.Clock
}

// Stops reports whether a body resists a type of damage, or is shielded or invulnerable.
func (d *Defences) Stops(e ecs.Entity, damageType c.Word) bool {
	return d.Resists(e, damageType) || d.Shielded(e) || d.condition.Of(e).Vulnerability == 0
}

// Resists reports whether a type of damage does nothing to a body's kind.
func (d *Defences) Resists(e ecs.Entity, damageType c.Word) bool {
	resist := d.resist.Of(e)
	return resist != nil && damageType != 0 && slices.Contains(resist[:], damageType)
}

// Shielded reports whether a body has a shield, and it is up.
func (d *Defences) Shielded(e ecs.Entity) bool {
	return d.shield.Of(e) != nil && !d.clock.Before(d.life.Of(e).OpenUntil)
}
