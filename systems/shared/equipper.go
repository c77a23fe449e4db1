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
	inventory *Inventory
	prefabs   *Prefabs
}

// Grant returns a player's weapon of some kind: a new one, loaded, unless it has one. No query may be open.
func (q *Equipper) Grant(player ecs.Entity, id c.WeaponID) ecs.Entity {
	prefab := q.prefabs.Of(c.Kind{Weapon: id})
	if prefab.InUse() { // or else there is no need to look through all that is carried
		if owned := q.inventory.Owned(player, id); !owned.IsZero() {
			return owned
		}
	}
	weapon := q.weapon.In(q.commands.Spawn(prefab))
	weapon.Owner = player
	ammo := q.ammo.For(prefab)
	if ammo == nil {
		return q.commands.Flush()
	}
	weapon.Magazine = ammo.Magazine
	granted := q.commands.Flush()
	pooled := q.JoinPool(granted)
	// A weapon's own spare rounds all come with it, even past its cap.
	added := min(ammo.Reserve, q.inventory.ReserveRoom(granted))
	q.SetReserve(granted, max(pooled+added, ammo.Reserve))
	return granted
}

// JoinPool gives a weapon the greatest reserve of any in its pool, and returns that.
func (q *Equipper) JoinPool(e ecs.Entity) int32 {
	weapon := q.weapon.Of(e)
	for other := range q.inventory.Pool(e) {
		weapon.Reserve = max(weapon.Reserve, q.weapon.Of(other).Reserve)
	}
	return weapon.Reserve
}

// SetReserve sets a weapon's spare rounds. Each weapon of a pool holds the pool's count, so all of them change.
func (q *Equipper) SetReserve(weapon ecs.Entity, rounds int32) {
	q.weapon.Of(weapon).Reserve = rounds
	for other := range q.inventory.Pool(weapon) {
		q.weapon.Of(other).Reserve = rounds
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
	q.SetReserve(weapon, q.weapon.Of(weapon).Reserve+rounds)
	return rounds > 0
}
