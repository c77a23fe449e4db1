package shared

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
)

// Taker applies items to players.
type Taker struct {
	ecs.Helper
	commands    ecs.Commands
	ammoBox     ecs.Read[c.AmmoBox]
	armor       ecs.Read[c.Armor]
	backpack    ecs.Read[c.Backpack]
	collectible ecs.Read[c.Collectible]
	heal        ecs.Read[c.Heal]
	key         ecs.Read[c.Key]
	kind        ecs.Read[c.Kind]
	position    ecs.Read[c.Position]
	recovery    ecs.Read[c.Recovery]
	score       ecs.Read[c.Score]
	status      ecs.Read[c.Status]
	life        ecs.Write[c.Life]
	player      ecs.Write[c.Player]
	pickups     ecs.Send[event.Pickup]
	statuses    ecs.Send[event.ApplyStatus]
	clock       *c.Clock
	equipper    *Equipper
	inventory   *Inventory
}

// Declare implements plugin.Declarer. Only a plug-in makes an item Collectible.
func (*Taker) Declare(d *plugin.Declarations) { d.Provide(ecs.With(c.Collectible{})) }

// Take applies an item to a player, and reports whether it is used up. No query may be open.
func (t *Taker) Take(player, item ecs.Entity) (taken bool) {
	pickup := event.Pickup{Player: player, Kind: *t.kind.Of(item), At: t.position.Of(item).Vec}
	pickup.Collected = t.collectible.Of(item) != nil && t.score.Of(player) != nil
	if pickup.Kind.Weapon != 0 {
		taken = t.takeWeapon(player, pickup.Kind.Weapon)
	} else {
		taken = t.takeSupplies(player, item) || pickup.Collected
	}
	if taken {
		t.pickups.Push(pickup)
	}
	return taken
}

// Consume uses an item up, whether or not it does anything. It does nothing for the zero Entity.
func (t *Taker) Consume(player, item ecs.Entity) {
	if t.commands.Alive(item) {
		t.Take(player, item)
		t.commands.Despawn(item)
		t.commands.Flush()
	}
}

// takeWeapon puts a new weapon in hand, after any reload. One that is already owned is worth a box of its ammo.
func (t *Taker) takeWeapon(player ecs.Entity, id c.WeaponID) bool {
	if owned := t.inventory.Owned(player, id); !owned.IsZero() {
		return t.equipper.Feed(owned, 1)
	}
	weapon := t.equipper.Grant(player, id)
	if t.inventory.Reloading(player) {
		t.player.Of(player).Wanted = weapon
	} else {
		t.equipper.Hold(player, weapon)
	}
	return true
}

func (t *Taker) takeSupplies(e, item ecs.Entity) (useful bool) {
	player, life, kind := t.player.Of(e), t.life.Of(e), *t.kind.Of(item)
	if heal := t.heal.Of(item); heal != nil {
		useful = raise(&life.Health, heal.Amount, cmp.Or(heal.Cap, life.Full))
		if useful {
			player.FadeAt = t.clock.After(t.recovery.Of(e).Fade)
		}
	}
	if armor := t.armor.Of(item); armor != nil {
		useful = raise(&player.Armor, armor.Amount, armor.Cap) || useful
	}
	if backpack := t.backpack.Of(item); backpack != nil {
		useful = raise(&player.Backpacks, 1, backpack.Most-1) || useful
	}
	if box := t.ammoBox.Of(item); box != nil {
		useful = t.equipper.Feed(t.inventory.FedBy(e, item), box.Boxes) || useful
	}
	if t.key.Of(item) != nil {
		useful = player.Keys.Add(kind.Pickup) || useful
	}
	if t.status.Of(item) != nil {
		t.statuses.Push(event.ApplyStatus{Target: e, Owner: e, Source: kind})
		useful = true
	}
	return useful
}

// raise adds up to a limit, and reports whether the value rose. It never lowers one that is already above.
func raise(value *int32, amount, limit int32) bool {
	was := *value
	*value = max(was, min(was+amount, limit))
	return *value > was
}
