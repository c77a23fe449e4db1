package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
)

// pickups gives each player the items in reach that would do something.
type pickups struct {
	*World
	inReach []ecs.Entity
}

func (s *pickups) Update() {
	for player := range s.livingPlayers {
		at := s.Position.Of(player).Vec
		s.inReach = s.inReach[:0]
		for q := s.Items.Query(); q.Next(); {
			if s.Position.At(q).Within(at, s.Tuning.Reach) {
				s.inReach = append(s.inReach, q.Entity())
			}
		}
		// Taking a weapon spawns one, which must wait until the query is over.
		for _, item := range s.inReach {
			if s.take(player, item) {
				s.Despawn(item)
			}
		}
		s.Flush()
	}
}

// collect uses an item up, whether or not it does anything.
func (w *World) collect(player, item ecs.Entity) {
	if w.Item.Of(item) != nil {
		w.take(player, item)
	}
	w.Despawn(item)
	w.Flush()
}

// take applies an item to a player, and reports whether it did anything.
func (w *World) take(player, item ecs.Entity) bool {
	if w.eat(player, item) {
		return true
	}
	kind, sound := *w.Kind.Of(item), w.Sound.Of(item).Pickup
	name := w.Rules.Pickups[kind.Pickup].Name
	var useful bool
	if kind.Weapon != 0 {
		name, useful = w.Rules.Weapons[kind.Weapon].Name, w.takeWeapon(player, kind.Weapon)
	} else {
		useful = w.takeSupplies(player, item)
	}
	if useful {
		w.mention(player, name)
		w.playFrom(cmp.Or(sound, w.Tuning.Sound.Pickup), player)
		w.Feedback.Of(player).Pickup = w.after(glintTicks)
	}
	return useful
}

// takeWeapon puts a new weapon in hand. One that is already owned is worth a box of its ammo.
func (w *World) takeWeapon(player ecs.Entity, id c.WeaponID) bool {
	if owned := w.Owned(player, id); !owned.IsZero() {
		return w.feed(owned, 1)
	}
	if weapon := w.grant(player, id); !w.reloading(player) {
		w.hold(player, weapon)
	}
	return true
}

func (w *World) takeSupplies(e, item ecs.Entity) (useful bool) {
	player, life := w.Player.Of(e), w.Life.Of(e)
	// raise adds up to a cap, and never lowers what is already above it.
	raise := func(value *int32, amount, limit int32) bool {
		was := *value
		*value = max(was, min(was+amount, limit))
		useful = useful || *value > was
		return *value > was
	}
	if heal := w.Heal.Of(item); heal != nil && raise(&life.Health, heal.Amount, cmp.Or(heal.Cap, life.Full)) {
		player.FadeAt = w.after(w.Recovery.Of(e).Fade)
	}
	if armor := w.Armor.Of(item); armor != nil {
		raise(&player.Armor, armor.Amount, armor.Cap)
	}
	if backpack := w.Backpack.Of(item); backpack != nil {
		raise(&player.Backpacks, 1, backpack.Most-1)
	}
	if box := w.AmmoBox.Of(item); box != nil && w.feed(w.FedBy(e, item), box.Boxes) {
		useful = true
	}
	kind := *w.Kind.Of(item)
	if w.Key.Of(item) != nil {
		useful = player.Keys.Add(kind.Pickup) || useful
	}
	if w.Status.Of(item) != nil {
		w.Doses.Push(Dose{Target: e, Owner: e, Source: kind})
		useful = true
	}
	return useful
}

// FedBy returns the weapon that an ammo box would feed: the one that it names,
// or else the one in hand, or the starting one if that uses no ammo.
func (w *World) FedBy(player, box ecs.Entity) ecs.Entity {
	if named := w.Item.Of(box).Feeds; named != 0 {
		return w.Owned(player, named)
	}
	if holding := w.Player.Of(player).Holding; w.Ammo.Of(holding) != nil {
		return holding
	}
	return w.startingWeapon(player)
}
