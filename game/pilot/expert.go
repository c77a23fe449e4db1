package pilot

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// runsPast reports whether killing a monster would gain nothing, since it will return and no door waits for its death.
func (p *Pilot) runsPast(e ecs.Entity) bool {
	origin := p.origin.Of(e)
	if !p.clock.Respawning || origin == nil || p.compass.Kind == scene.NoGoal {
		return false
	}
	return e != p.compass.Quarry && origin.Group == 0 && p.boss.Of(e) == nil
}

// expertUrgency also takes first what is coming fast, and spares its rounds for what must die.
func (p *Pilot) expertUrgency(threat threat) fixed.Num {
	const tooFarToMatter = 7 * fixed.One
	e, urgency := threat.entity, p.urgency(threat)
	if urgency == ignored || p.brain.Of(e) == nil {
		return urgency
	}
	urgency -= p.closing(threat) * 2 / 5
	switch {
	case !p.runsPast(e):
		return urgency
	case p.dormant(e) && threat.distance > 3*fixed.One || urgency > tooFarToMatter:
		return ignored
	}
	return urgency + fixed.One
}

// expertMerit also reloads a good weapon while there is time, and minds that a reload holds up a change of weapon.
func (p *Pilot) expertMerit(e ecs.Entity, weapon *rules.Weapon, distance fixed.Num) int64 {
	merit, state, ammo := p.merit(e, weapon, distance), p.weapon.Of(e), weapon.Ammo
	if merit <= 1 || ammo == nil || ammo.Magazine == 1 && state.Magazine == 0 {
		return merit
	}
	empty, cornered := state.Magazine < ammo.Cost, p.cornered(ammo.Reload)
	switch {
	case empty && !cornered:
		rounds := int64(min(state.Reserve, ammo.Magazine))
		return max(merit, rounds*int64(weapon.Damage.Amount)*3600/(rounds*int64(fixed.Num(weapon.Trigger.Cooldown).Ceil())+int64(ammo.Reload)+1))
	case empty || ammo.Magazine == 1 && cornered && len(p.threats) > 1:
		return 2 + merit/2
	}
	return merit
}

// cornered reports whether a monster would be upon the pilot within some time.
func (p *Pilot) cornered(within c.Ticks) bool {
	return slices.ContainsFunc(p.threats, func(t threat) bool {
		return t.distance-p.closing(t)*fixed.Num(within)/c.TicksPerSecond < 2*fixed.One
	})
}

// closing returns the speed at which a monster is coming nearer.
func (p *Pilot) closing(t threat) fixed.Num {
	return max(p.velocity.Of(t.entity).Dot(p.at.Sub(t.at).Unit())*c.TicksPerSecond, 0)
}

// secondFireHelps reports whether the weapon in hand has a second fire that would now stop a missile, or throw back a crowd.
func (p *Pilot) secondFireHelps() bool {
	const crowd, lastMoment = 3, fixed.One * 5 / 2
	holding := p.player.Of(p.me).Holding
	fires := p.fires.Of(holding)
	if fires == nil || fires[1].Shot == 0 || p.weapon.Of(holding).Magazine < fires[1].Cost {
		return false
	}
	second := &p.rules.Shots[fires[1].Shot]
	if second.Cone == nil {
		return false
	}
	covers := func(at fixed.Vec, reach fixed.Num) bool {
		return at.Within(p.at, min(reach, second.Cone.Range)) && at.Sub(p.at).Angle().Off(p.view.Angle) < fixed.Radians(second.Cone.HalfAngle)
	}
	if second.Hits.Parties().Has(c.PartyShot) {
		for q := p.shots.Query(); q.Next(); {
			shot, at := p.shot.At(q), p.position.At(q).Vec
			if p.homing.At(q) != nil && shot.Team != p.allegiance.Of(p.me).Team && shot.Age >= reaction && covers(at, 2*lastMoment) {
				q.Close()
				return true
			}
		}
	}
	covered := 0
	for _, threat := range p.threats {
		if covers(threat.at, lastMoment) {
			covered++
		}
	}
	return second.Knockback != nil && covered >= crowd
}
