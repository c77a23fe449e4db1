package pilot

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// threat is a monster in sight.
type threat struct {
	entity   ecs.Entity
	at       fixed.Vec
	distance fixed.Num
	// since is when it came into sight.
	since c.Ticks
}

// isFoe reports whether a body is a living monster or player on another team.
func (p *Pilot) isFoe(e ecs.Entity) bool {
	side := p.allegiance.Of(e)
	return side != nil && side.Team != p.allegiance.Of(p.me).Team && p.life.Of(e).Alive()
}

func (p *Pilot) dormant(e ecs.Entity) bool {
	brain := p.brain.Of(e)
	return brain != nil && brain.State == c.Dormant
}

// survey lists the monsters in sight. In a horde the nearest few will do.
func (p *Pilot) survey() {
	const enough, most = 12, 64
	gone := func(t threat) bool { return !p.life.Of(t.entity).Alive() }
	if p.clock.Now%glanceEvery != 0 && !slices.ContainsFunc(p.threats, gone) {
		return
	}
	p.threats, p.lastThreats = p.lastThreats, p.threats
	for reach := 3 * fixed.One; reach <= 12*fixed.One; reach *= 2 {
		p.threats = p.threats[:0]
		for body := range p.crowd.Near(p.at, reach) {
			if len(p.threats) < most && p.at.Within(body.At, reach) && p.isFoe(body.Entity) && p.knows(body.Entity) && p.sees(body.Entity) {
				p.threats = append(p.threats, threat{body.Entity, body.At, body.At.Sub(p.at).Len(), p.sighted(p.lastThreats, body.Entity)})
			}
		}
		if len(p.threats) >= enough {
			return
		}
	}
}

// sighted returns when a body came into sight, which is now unless it is among some threats.
func (p *Pilot) sighted(threats []threat, e ecs.Entity) c.Ticks {
	for i := range threats {
		if threats[i].entity == e {
			return threats[i].since
		}
	}
	// One that is on the hunt has been heard coming.
	if brain := p.brain.Of(e); brain != nil && brain.State == c.Hunting {
		return p.clock.Now - reaction/2
	}
	return p.clock.Now
}

// sees reports whether any of a body is in sight, and not too steeply above or below to aim at.
func (p *Pilot) sees(body ecs.Entity) bool {
	eye := p.heights.Eye(p.me)
	point, inSight := p.heights.AimPoint(eye, body)
	return inSight && (p.heights.Abreast(p.me, body) || shared.PitchTo(eye, point).Abs() < scene.MaxPitch)
}

// ignored is the urgency of a threat that is not to be fought.
const ignored = fixed.Max

// urgency is less for a threat that should be fought sooner. It is about its distance.
func (p *Pilot) urgency(threat threat) fixed.Num {
	e := threat.entity
	switch {
	case p.defences.Shielded(e):
		return ignored
	case threat.distance > 2*fixed.One && (p.boss.Of(e) != nil || p.rules.Raises(p.kind.Of(e).Monster)):
		return 2 * fixed.One
	case p.dormant(e):
		return threat.distance + 4*fixed.One
	}
	return threat.distance
}

// chooseEnemy takes the most pressing threat, and is slow to change its mind.
func (p *Pilot) chooseEnemy(urgency func(threat) fixed.Num) {
	was, best := p.enemy, ignored
	p.enemy = ecs.Entity{}
	for _, threat := range p.threats {
		score := urgency(threat)
		if threat.entity == was && score != ignored {
			score -= fixed.One
		}
		if score < best {
			p.enemy, best = threat.entity, score
		}
	}
	if hits := p.tally.Of(p.me).Hits; hits != p.hits || p.clock.Now-p.progressAt > 3*stalemate {
		p.hits, p.progressAt = hits, p.clock.Now
	}
	if p.enemy.IsZero() {
		p.enemy = p.obstacle()
	}
	if p.enemy != was && (!p.commands.Alive(was) || p.enemy.IsZero()) {
		p.chosenAt = p.clock.Now
	}
}

// stalemate is how long a fight may go without a hit before the pilot moves on regardless.
const stalemate = 4 * c.TicksPerSecond

// obstacle returns a prop that must be destroyed, or is in the way and can be, if any.
func (p *Pilot) obstacle() ecs.Entity {
	const lookAhead = 5
	if quarry := p.compass.Quarry; p.life.Of(quarry).Alive() && p.kind.Of(quarry).Prop != 0 && p.sees(quarry) {
		return quarry
	}
	for i, at := range p.path.Ahead() {
		if i == lookAhead {
			break
		}
		if p.terrain.Under(at, grid.Cluttered) {
			for body := range p.crowd.Near(at, 0) {
				if p.kind.Of(body.Entity).Prop != 0 && p.life.Of(body.Entity).Alive() && p.sees(body.Entity) {
					return body.Entity
				}
			}
		}
	}
	return ecs.Entity{}
}

// fight aims and fires at the enemy, and returns the way that the pilot would like to go meanwhile.
func (p *Pilot) fight(intent *c.Intent, onward fixed.Vec) fixed.Vec {
	offset := p.position.Of(p.enemy).Sub(p.at)
	distance := max(offset.Len(), fixed.One/4)
	aimed := p.look(intent, offset.Sub(p.trailing()).Angle(), p.pitchToEnemy())

	weapon, reach := p.bestWeapon(distance, p.expertMerit)
	if weapon != p.inventory.InHand(p.me) {
		intent.Weapon = weapon
	}
	unsafe := p.blastNearby(offset)
	if !unsafe && p.secondFireHelps() {
		intent.Weapon = 0
		intent.Buttons |= c.AltAttack | c.AltPress
	} else if aimed && !unsafe && p.ready(distance <= reach) {
		p.pull(intent)
	}
	switch {
	case unsafe && !p.isFoe(p.enemy):
		return offset.Unit().Scale(-fixed.One)
	case p.pressesOn(distance <= reach) || p.runsPast(p.enemy) && p.compass.Kind != scene.WaitGoal:
		return onward
	}
	return fixed.Vec{}
}

// pressesOn reports whether the pilot keeps to its errand as it fights.
func (p *Pilot) pressesOn(inReach bool) bool {
	return p.errand.urgent || p.pressed() || !inReach || p.clock.Now-p.progressAt > stalemate
}

func (p *Pilot) pitchToEnemy() fixed.Num {
	eye := p.heights.Eye(p.me)
	point, _ := p.heights.AimPoint(eye, p.enemy)
	pitch := shared.PitchTo(eye, point)
	if p.heights.Z(p.enemy) == p.heights.Z(p.me) {
		return pitch.Clamp(-fixed.Half, fixed.Half)
	}
	return pitch
}

// pull holds the trigger, letting go when a charge is full.
func (p *Pilot) pull(intent *c.Intent) {
	holding := p.player.Of(p.me).Holding
	weapon := p.weapon.Of(holding)
	if weapon == nil {
		return
	}
	trigger := &p.fires.Of(holding)[0].Trigger
	if trigger.Mode != c.OnRelease || weapon.Charged <= trigger.FullCharge() {
		intent.Buttons |= c.Attack | c.AttackPress
	}
}

// blastNearby reports whether a shot along this line could set off something that is close enough to hurt.
func (p *Pilot) blastNearby(line fixed.Vec) bool {
	const safe, inLine = fixed.One * 23 / 10, fixed.One * 8 / 10
	ahead := line.Unit()
	for body := range p.crowd.Near(p.at, safe) {
		offset := body.At.Sub(p.at)
		if p.onDeath.Of(body.Entity) != nil && p.brain.Of(body.Entity) == nil && p.at.Within(body.At, safe) &&
			offset.Dot(ahead) > 0 && offset.Dot(ahead.Right()).Abs() < inLine && !p.player.Of(p.me).God {
			return p.clock.Now-p.progressAt <= 2*stalemate
		}
	}
	return false
}
