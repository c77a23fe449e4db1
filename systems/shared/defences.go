package shared

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
)

// Defences says what a body is safe from.
type Defences struct {
	ecs.Helper
	condition ecs.Read[c.Condition]
	facing    ecs.Read[c.Facing]
	life      ecs.Read[c.Life]
	resist    ecs.Read[c.Resist]
	shield    ecs.Read[c.Shield]
	clock     *c.Clock
	phased    *Phased
}

// Stops reports whether a hit's victim resists it, or is shielded, invulnerable or on guard against it.
func (d *Defences) Stops(hit *event.Hit) bool {
	e := hit.Victim
	return d.Resists(e, hit.Damage.Type) || d.Shielded(e) || d.condition.Of(e).Vulnerability == 0 || d.guards(hit)
}

func (d *Defences) guards(hit *event.Hit) bool {
	guard, facing := d.condition.Of(hit.Victim).Guard, d.facing.Of(hit.Victim)
	if guard == 0 || facing == nil || hit.Way == event.Undirected {
		return false
	}
	return (hit.Along + fixed.HalfTurn).Off(facing.Angle) <= halfWidth(guard)
}

// Resists reports whether a type of damage does nothing to a body's kind.
func (d *Defences) Resists(e ecs.Entity, damageType c.Word) bool {
	resist := d.resist.Of(e)
	if phase := d.phased.Phase(e); phase != nil {
		resist = &phase.Resist
	}
	return resist != nil && damageType != 0 && slices.Contains(resist[:], damageType)
}

// Shielded reports whether a body has a shield, and it is up.
func (d *Defences) Shielded(e ecs.Entity) bool {
	return d.shield.Of(e) != nil && !d.clock.Before(d.life.Of(e).OpenUntil)
}
