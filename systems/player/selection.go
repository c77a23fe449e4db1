package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
)

// Selection changes the weapon in each player's hand, and pulls its triggers.
type Selection struct {
	players   ecs.Filter[c.Player]
	carried   ecs.Filter[c.Carried]
	condition ecs.Read[c.Condition]
	intent    ecs.Read[c.Intent]
	kind      ecs.Read[c.Kind]
	player    ecs.Read[c.Player]
	slot      ecs.Read[c.Slot]
	weapon    ecs.Write[c.Weapon]
	equipper  *shared.Equipper
	inventory *shared.Inventory
}

// Update implements ecs.System.
func (s *Selection) Update() {
	for q := s.players.Query(); q.Next(); {
		player, intent := q.Entity(), s.intent.At(q)
		if wanted := s.wanted(player, intent); !wanted.IsZero() && !s.inventory.Reloading(player) {
			s.equipper.Hold(player, wanted)
		}
		weapon := s.weapon.Of(s.player.At(q).Holding)
		if weapon == nil {
			continue
		}
		buttons := intent.Buttons
		if s.condition.At(q).Stunned {
			buttons = 0
		}
		pull(&weapon.Pulls[0], buttons.Has(c.Attack), buttons.Has(c.AttackPress))
		pull(&weapon.Pulls[1], buttons.Has(c.AltAttack), buttons.Has(c.AltPress))
	}
}

// pull keeps a press fresh for as long as it is held, so one that comes a little early still fires.
func pull(trigger *c.Pull, held, pressed bool) {
	*trigger = c.Pull{Held: held || pressed, Fresh: pressed || trigger.Fresh && held}
}

func (s *Selection) wanted(player ecs.Entity, intent *c.Intent) ecs.Entity {
	switch {
	case intent.Weapon != 0:
		return s.inventory.Owned(player, intent.Weapon)
	case intent.Slot != 0:
		return s.cycle(player, 1, int32(intent.Slot))
	case intent.Buttons.Has(c.NextWeapon):
		return s.cycle(player, 1, 0)
	case intent.Buttons.Has(c.PrevWeapon):
		return s.cycle(player, -1, 0)
	}
	return ecs.Entity{}
}

// cycle returns the owned weapon that follows the one in hand, in one slot or in all, wrapping round.
func (s *Selection) cycle(player ecs.Entity, direction, slot int32) (next ecs.Entity) {
	const lap = 1 << 20
	from, nearest := s.rank(s.player.Of(player).Holding), int32(lap)
	for q := s.carried.Query(); q.Next(); {
		if s.weapon.At(q).Owner != player || slot != 0 && s.slot.At(q).Digit != slot {
			continue
		}
		gap := ((s.rank(q.Entity())-from)*direction + lap) % lap
		if gap > 0 && gap < nearest {
			next, nearest = q.Entity(), gap
		}
	}
	return next
}

// rank orders weapons by slot, and then as they were defined.
func (s *Selection) rank(weapon ecs.Entity) int32 {
	slot := s.slot.Of(weapon)
	if slot == nil {
		return 0
	}
	return slot.Digit<<16 | int32(s.kind.Of(weapon).Weapon)
}
