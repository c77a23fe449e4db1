package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
)

// Equipper hands players weapons and ammo.
type Equipper struct {
	ecs.Helper
	commands  ecs.Commands
	ammo      ecs.Read[c.Ammo]
	player    ecs.Write[c.Player]
	weapon    ecs.Write[c.Weapon]
	events    ecs.Send[event.Weapon]
	arsenals  *Arsenals
	inventory *Inventory
	prefabs   *Prefabs
}

// Grant returns a player's weapon of some kind: a new one, loaded, unless it has one. No query may be open.
func (q *Equipper) Grant(player ecs.Entity, id c.WeaponID) ecs.Entity {
	if owned := q.inventory.Owned(player, id); !owned.IsZero() {
		return owned
	}
	q.weapon.In(q.commands.Spawn(q.prefabs.Of(c.Kind{Weapon: id}))).Owner = player
	granted := q.commands.Flush()
	q.arsenals.add(granted)

	if ammo := q.ammo.Of(granted); ammo != nil {
		q.weapon.Of(granted).Magazine = ammo.Magazine
		// A weapon's own spare rounds all come with it, even past its cap.
		added := min(ammo.Reserve, q.inventory.ReserveRoom(granted))
		q.SetReserve(granted, max(q.inventory.Reserve(granted)+added, ammo.Reserve))
	}
	return granted
}

// SetReserve sets a weapon's spare rounds, and its pool's. The pool's other weapons follow as the tick or the command ends.
func (q *Equipper) SetReserve(weapon ecs.Entity, rounds int32) {
	q.weapon.Of(weapon).Reserve = rounds
	if pool := q.arsenals.poolOf(weapon); pool != nil {
		q.arsenals.setRounds(pool, rounds)
	}
}

// Hold puts a weapon in a player's hand. The one put away stops whatever it had begun.
func (q *Equipper) Hold(e, weapon ecs.Entity) {
	player := q.player.Of(e)
	if weapon == player.Holding {
		return
	}
	if old := q.weapon.Of(player.Holding); old != nil {
		old.Interrupt()
		old.Reloading = 0
		old.Spun = 0
		old.Pulls = [2]c.Pull{}
	}
	player.Holding = weapon
	q.events.Push(event.Weapon{Kind: event.Switched, Owner: e})
}

// Feed adds boxes of ammo to a weapon, and reports whether any round fitted.
func (q *Equipper) Feed(weapon ecs.Entity, boxes int32) bool {
	room := q.inventory.ReserveRoom(weapon)
	if room == 0 {
		return false
	}
	rounds := min(room, boxes*q.ammo.Of(weapon).PerBox)
	q.SetReserve(weapon, q.inventory.Reserve(weapon)+rounds)
	return rounds > 0
}
