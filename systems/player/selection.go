package player

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
)

// Selection changes the weapon in each player's hand, and pulls its triggers. A change waits for the end of a reload.
type Selection struct {
	players   ecs.Filter[c.Player]
	carried   ecs.Filter[c.Carried]
	condition ecs.Read[c.Condition]
	intent    ecs.Read[c.Intent]
	kind      ecs.Read[c.Kind]
	slot      ecs.Read[c.Slot]
	player    ecs.Write[c.Player]
	weapon    ecs.Write[c.Weapon]
	equipper  *shared.Equipper
	inventory *shared.Inventory
}

// Update implements ecs.System.
func (s *Selection) Update() {
	for q := s.players.Query(); q.Next(); {
		player, intent := s.player.At(q), s.intent.At(q)
		asked := s.askedFor(q.Entity(), intent)
		if !asked.IsZero() {
			player.Wanted = asked
		}
		if player.Wanted == player.Holding || s.weapon.Of(player.Wanted) == nil {
			player.Wanted = ecs.Entity{}
		}
		if !player.Wanted.IsZero() && !s.inventory.Reloading(q.Entity()) {
			s.equipper.Hold(q.Entity(), player.Wanted)
			player.Wanted = ecs.Entity{}
		}
		weapon := s.weapon.Of(player.Holding)
		if weapon == nil {
			continue
		}
		buttons := intent.Buttons
		// A shot just as the reload ends could begin another, and put the change off for ever.
		if s.condition.At(q).Stunned || !player.Wanted.IsZero() {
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

// askedFor returns the weapon that an Intent selects, or the zero Entity.
func (s *Selection) askedFor(player ecs.Entity, intent *c.Intent) ecs.Entity {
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

// cycle returns the owned weapon that follows the one last chosen, in one slot or in all, wrapping round.
func (s *Selection) cycle(player ecs.Entity, direction, slot int32) ecs.Entity {
	const allRanks = 1 << 20
	state := s.player.Of(player)
	from := s.rank(cmp.Or(state.Wanted, state.Holding))
	var next ecs.Entity
	nearest := int32(allRanks)
	for q := s.carried.Query(); q.Next(); {
		inSlot := slot == 0 || s.slot.At(q).Digit == slot
		if s.weapon.At(q).Owner != player || !inSlot {
			continue
		}
		gap := ((s.rank(q.Entity())-from)*direction + allRanks) % allRanks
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
