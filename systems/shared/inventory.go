package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
)

// Inventory says what a player carries.
type Inventory struct {
	ecs.Helper
	carried  ecs.Filter[c.Carried]
	ammo     ecs.Read[c.Ammo]
	item     ecs.Read[c.Item]
	kind     ecs.Read[c.Kind]
	life     ecs.Read[c.Life]
	player   ecs.Read[c.Player]
	score    ecs.Read[c.Score]
	weapon   ecs.Read[c.Weapon]
	rules    *rules.Rules
	arsenals *Arsenals
}

// Declare implements plugin.Declarer. Only a plug-in gives a player a Score.
func (*Inventory) Declare(d *plugin.Declarations) { d.Provide(ecs.With(c.Score{})) }

// Loadout returns what a player carries now.
func (i *Inventory) Loadout(e ecs.Entity) Loadout {
	player := i.player.Of(e)
	loadout := Loadout{Health: max(i.life.Of(e).Health, player.KeptHealth), Armor: player.Armor, Backpacks: player.Backpacks, Holding: i.InHand(e)}
	if score := i.score.Of(e); score != nil {
		loadout.Points, loadout.Lives = score.Points, score.Lives
	}
	for q := i.carried.Query(); q.Next(); {
		if weapon := i.weapon.At(q); weapon.Owner == e {
			loadout.Weapons = append(loadout.Weapons, CarriedWeapon{i.kind.At(q).Weapon, weapon.Magazine, weapon.Reserve})
		}
	}
	return loadout
}

// InHand returns the weapon that a player holds, or 0.
func (i *Inventory) InHand(player ecs.Entity) c.WeaponID {
	if kind := i.kind.Of(i.player.Of(player).Holding); kind != nil {
		return kind.Weapon
	}
	return 0
}

// Owned returns a player's weapon of some kind, or the zero Entity.
func (i *Inventory) Owned(player ecs.Entity, id c.WeaponID) ecs.Entity {
	return i.arsenals.owned(player, id)
}

// StartingWeapon returns the first weapon that a player began with, or the zero Entity.
func (i *Inventory) StartingWeapon(player ecs.Entity) ecs.Entity {
	weapons := i.rules.Players[i.kind.Of(player).Player].Weapons
	if len(weapons) == 0 {
		return ecs.Entity{}
	}
	return i.Owned(player, weapons[0])
}

// Reloading reports whether the weapon in a player's hand is in a reload that cannot be interrupted.
func (i *Inventory) Reloading(player ecs.Entity) bool {
	held := i.player.Of(player).Holding
	ammo := i.ammo.Of(held)
	return ammo != nil && ammo.PerReload == 0 && i.weapon.Of(held).Reloading > 0
}

// Reserve returns the spare rounds of a player's weapon. In a pool, that can be newer than the weapon's own count.
func (i *Inventory) Reserve(e ecs.Entity) int32 {
	if pool := i.arsenals.poolOf(e); pool != nil {
		return pool.rounds
	}
	return i.weapon.Of(e).Reserve
}

// ReserveRoom returns how many more spare rounds a player's weapon can take.
func (i *Inventory) ReserveRoom(e ecs.Entity) int32 {
	ammo := i.ammo.Of(e)
	if ammo == nil {
		return 0
	}
	limit := ammo.ReserveCap
	if pool := i.arsenals.poolOf(e); pool != nil {
		limit = pool.limit
	}
	backpacks := i.player.Of(i.weapon.Of(e).Owner).Backpacks
	return max(limit*(1+backpacks)-i.Reserve(e), 0)
}

// FedBy returns the weapon that an ammo box would feed: the one that it names,
// or else the one in hand, or the starting one if that uses no ammo.
func (i *Inventory) FedBy(player, box ecs.Entity) ecs.Entity {
	if named := i.item.Of(box).Feeds; named != 0 {
		return i.Owned(player, named)
	}
	if holding := i.player.Of(player).Holding; i.ammo.Of(holding) != nil {
		return holding
	}
	return i.StartingWeapon(player)
}
