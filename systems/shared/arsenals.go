package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// Arsenals is an index of each player's weapons, by kind and by pool of rounds, since a mod may have thousands.
type Arsenals struct {
	ecs.Helper
	carried ecs.Filter[c.Carried]
	ammo    ecs.Read[c.Ammo]
	kind    ecs.Read[c.Kind]
	weapon  ecs.Read[c.Weapon]

	byOwner map[ecs.Entity]arsenal
	// changed lists the pools whose weapons have yet to be given their count.
	changed []*pool
}

// arsenal is one player's weapons.
type arsenal struct {
	weapons map[c.WeaponID]ecs.Entity
	pools   map[c.Word]*pool
}

// pool is the spare rounds that some of a player's weapons share.
type pool struct {
	weapons []ecs.Entity
	// limit is the greatest of their caps.
	rounds, limit int32
	changed       bool
}

// Init implements ecs.Initializer.
func (a *Arsenals) Init() { a.byOwner = map[ecs.Entity]arsenal{} }

// Reindex looks the weapons up again. Each pool gets the greatest reserve of any in it.
func (a *Arsenals) Reindex() {
	clear(a.byOwner)
	for q := a.carried.Query(); q.Next(); {
		a.add(q.Entity())
	}
}

func (a *Arsenals) add(e ecs.Entity) {
	weapon := a.weapon.Of(e)
	owned, known := a.byOwner[weapon.Owner]
	if !known {
		owned = arsenal{weapons: map[c.WeaponID]ecs.Entity{}, pools: map[c.Word]*pool{}}
		a.byOwner[weapon.Owner] = owned
	}
	owned.weapons[a.kind.Of(e).Weapon] = e

	ammo := a.ammo.Of(e)
	if ammo == nil || ammo.Pool == 0 {
		return
	}
	if owned.pools[ammo.Pool] == nil {
		owned.pools[ammo.Pool] = &pool{}
	}
	joined := owned.pools[ammo.Pool]
	joined.weapons = append(joined.weapons, e)
	joined.limit = max(joined.limit, ammo.ReserveCap)
	a.setRounds(joined, max(joined.rounds, weapon.Reserve))
}

// forget drops a player whose weapons are gone.
func (a *Arsenals) forget(player ecs.Entity) { delete(a.byOwner, player) }

// owned returns a player's weapon of some kind, or the zero Entity.
func (a *Arsenals) owned(player ecs.Entity, id c.WeaponID) ecs.Entity {
	e := a.byOwner[player].weapons[id]
	if a.weapon.Of(e) == nil {
		return ecs.Entity{}
	}
	return e
}

// poolOf returns the pool that a carried weapon draws on, or nil.
func (a *Arsenals) poolOf(weapon ecs.Entity) *pool {
	ammo := a.ammo.Of(weapon)
	if ammo == nil || ammo.Pool == 0 {
		return nil
	}
	return a.byOwner[a.weapon.Of(weapon).Owner].pools[ammo.Pool]
}

func (a *Arsenals) setRounds(p *pool, rounds int32) {
	p.rounds = rounds
	if !p.changed {
		p.changed = true
		a.changed = append(a.changed, p)
	}
}

// Settle calls set for each weapon of each pool that has changed since the last call, with the pool's count.
func (a *Arsenals) Settle(set func(weapon ecs.Entity, rounds int32)) {
	for _, p := range a.changed {
		p.changed = false
		for _, weapon := range p.weapons {
			set(weapon, p.rounds)
		}
	}
	a.changed = a.changed[:0]
}
