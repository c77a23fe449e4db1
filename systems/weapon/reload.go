package weapon

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Reload moves rounds from reserves into magazines, and lets weapons regain rounds by themselves.
type Reload struct {
	weapons   ecs.Filter2[c.Weapon, c.Ammo]
	ammo      ecs.Read[c.Ammo]
	intent    ecs.Read[c.Intent]
	kind      ecs.Read[c.Kind]
	player    ecs.Read[c.Player]
	weapon    ecs.Write[c.Weapon]
	events    ecs.Send[event.Weapon]
	equipper  *shared.Equipper
	inventory *shared.Inventory
}

// Update implements ecs.System.
func (s *Reload) Update() {
	for q := s.weapons.Query(); q.Next(); {
		weapon, ammo := s.weapon.At(q), s.ammo.At(q)
		if weapon.Reloading == 1 {
			s.load(q, weapon, ammo)
		} else {
			weapon.Reloading = max(weapon.Reloading-1, 0)
		}
		regain(weapon, ammo)

		inHand := s.player.Of(weapon.Owner).Holding == q.Entity()
		buttons := s.intent.Of(weapon.Owner).Buttons
		wanted := inHand && (ammo.Magazine == 1 || buttons.Has(c.Reload) || buttons.Has(c.AutoReload) && ranEmpty(weapon, ammo))
		if wanted && canReload(weapon, ammo) {
			s.events.Push(beginReload(weapon, ammo, s.kind.At(q).Weapon))
		}
	}
}

// load ends a reload, or one step of a reload that goes by the round.
func (s *Reload) load(q *ecs.Query, weapon *c.Weapon, ammo *c.Ammo) {
	reserve := s.inventory.Reserve(q.Entity())
	rounds := min(ammo.Magazine-weapon.Magazine, reserve, cmp.Or(ammo.PerReload, ammo.Magazine))
	weapon.Magazine += rounds
	weapon.Reloading = 0
	s.equipper.SetReserve(q.Entity(), reserve-rounds)
	if canReload(weapon, ammo) {
		s.events.Push(beginReload(weapon, ammo, s.kind.At(q).Weapon))
	} else {
		s.events.Push(event.Weapon{Kind: event.Reloaded, Owner: weapon.Owner, Weapon: s.kind.At(q).Weapon})
	}
}

// ranEmpty reports whether a weapon has fired its last round and is ready for another.
// Until then, its owner can still change weapons without waiting for a reload.
func ranEmpty(weapon *c.Weapon, ammo *c.Ammo) bool {
	return weapon.Magazine < ammo.Cost && weapon.Cooldown <= c.OneTick && weapon.Jammed == 0
}

func regain(weapon *c.Weapon, ammo *c.Ammo) {
	wait, rounds := c.Ticks(0), int32(1)
	switch {
	case ammo.Regenerate > 0 && weapon.Magazine < ammo.Magazine:
		wait = ammo.Regenerate
	case weapon.Magazine+weapon.Reserve < max(ammo.Cost, 1):
		wait, rounds = ammo.DryRefill, ammo.Magazine-weapon.Magazine
	}
	weapon.Starved++
	switch {
	case wait == 0:
		weapon.Starved = 0
	case weapon.Starved >= wait:
		weapon.Starved = 0
		weapon.Magazine += rounds
	}
}

func canReload(weapon *c.Weapon, ammo *c.Ammo) bool {
	return weapon.Reloading == 0 && weapon.Reserve != 0 && weapon.Magazine < ammo.Magazine
}

// beginReload starts a reload, and returns the event to send.
func beginReload(weapon *c.Weapon, ammo *c.Ammo, id c.WeaponID) event.Weapon {
	weapon.Interrupt()
	weapon.Reloading = max(ammo.Reload, 1)
	return event.Weapon{Kind: event.ReloadBegan, Owner: weapon.Owner, Weapon: id}
}
