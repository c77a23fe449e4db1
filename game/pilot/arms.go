package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

// bestWeapon returns the owned weapon that would best deal with the enemy from this distance, and its reach.
func (p *Pilot) bestWeapon(distance fixed.Num, meritOf func(ecs.Entity, *rules.Weapon, fixed.Num) int64) (best c.WeaponID, reach fixed.Num) {
	var most int64
	for q := p.carried.Query(); q.Next(); {
		if p.weapon.At(q).Owner != p.me {
			continue
		}
		id := p.kind.At(q).Weapon
		if merit := meritOf(q.Entity(), &p.rules.Weapons[id], distance); merit > most || best == 0 {
			best, most = id, merit
		}
	}
	return best, reachOf(&p.rules.Weapons[best]) * 9 / 10
}

func reachOf(weapon *rules.Weapon) fixed.Num {
	switch {
	case weapon.Hitscan != nil:
		return weapon.Hitscan.Range
	case weapon.Cone != nil:
		return weapon.Cone.Range
	}
	return 6 * fixed.One
}

// merit is roughly a weapon's useful damage a minute, less what it wastes of scarce rounds.
func (p *Pilot) merit(e ecs.Entity, weapon *rules.Weapon, distance fixed.Num) int64 {
	state, health := p.weapon.Of(e), p.life.Of(p.enemy).Health
	if weapon.Damage == nil || weapon.Damage.Amount == 0 || weapon.Ammo != nil && state.Magazine+state.Reserve < weapon.Ammo.Cost ||
		p.defences.Resists(p.enemy, weapon.Damage.Type) {
		return 0
	}
	if distance > reachOf(weapon) {
		return 1
	}
	useful := int64(min(weapon.Damage.Amount, health))
	if weapon.Splash != nil {
		centre := p.position.Of(p.enemy).Vec
		for _, other := range p.threats {
			if other.entity != p.enemy && other.at.Within(centre, weapon.Splash.Radius) {
				useful += int64(min(weapon.Splash.Amount, p.life.Of(other.entity).Health))
			}
		}
	}
	// A shot, with the time to reload if it is the last one or there is none, in ticks.
	ticks := int64(fixed.Num(weapon.Trigger.Cooldown).Ceil()) + int64(weapon.Trigger.Windup) + int64(state.Jammed) + 1
	if ammo := weapon.Ammo; ammo != nil {
		if state.Magazine <= ammo.Cost {
			ticks += int64(ammo.Reload)
		}
		// Heavy fire is kept for what needs it, once rounds run low.
		if state.Reserve < ammo.ReserveCap/3 && health <= 2 && len(p.threats) <= 2 && ammo.DryRefill == 0 && distance > 3*fixed.One {
			ticks += 20
		}
		// One big round is worth its reload, unless that would use up a shield's short opening.
		if ammo.Magazine == 1 && state.Magazine > 0 && useful >= int64(weapon.Damage.Amount) && p.shield.Of(p.enemy) == nil {
			ticks /= 4
		}
	}
	merit := 2 + useful*3600/ticks
	if e == p.player.Of(p.me).Holding {
		merit += merit / 4
	}
	return merit
}

// restock uses a quiet moment: it reloads, and takes up whichever weapon most needs the next ammo box.
func (p *Pilot) restock(intent *c.Intent) {
	// Topping up can wait until the fight is surely over, unless it never will be.
	const calm = 2 * c.TicksPerSecond
	if holding := p.player.Of(p.me).Holding; p.clock.Now < p.chosenAt+calm && !p.clock.Respawning {
		if ammo := p.ammo.Of(holding); ammo != nil && p.weapon.Of(holding).Magazine*2 <= ammo.Magazine {
			intent.Buttons |= c.Reload
		}
		return
	}
	var neediest c.WeaponID
	least := fixed.Max
	for q := p.carried.Query(); q.Next(); {
		state, ammo := p.weapon.At(q), p.ammo.At(q)
		if state.Owner != p.me || ammo == nil {
			continue
		}
		id := p.kind.At(q).Weapon
		stock := fixed.Ratio(int(state.Reserve), int(max(ammo.ReserveCap, 1)))
		switch {
		case state.Magazine < ammo.Magazine && state.Reserve > 0:
			stock = -fixed.One
			if id == p.inventory.InHand(p.me) {
				intent.Buttons |= c.Reload
				stock--
			}
		case ammo.Magazine == 1:
			stock += fixed.Half
		}
		if stock < least {
			neediest, least = id, stock
		}
	}
	if neediest != p.inventory.InHand(p.me) {
		intent.Weapon = neediest
	}
}
