package pilot

import (
	"math"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// foresight is what the expert expects to happen in the next moments.
type foresight struct {
	chasers  []chaser
	missiles []missile
	strikes  []strike
}

// chaser is a monster that hurts to touch. With a pace it comes for the pilot, and with none it keeps to its drift. Both are per moment.
type chaser struct {
	at, drift fixed.Vec
	pace      fixed.Num
}

// missile is a shot, a fire on the floor or a rushing monster.
type missile struct {
	at    fixed.Vec
	angle fixed.Angle
	// pace and turn are per moment, and reach is the distance at which it hits.
	pace, reach fixed.Num
	turn        fixed.Angle
	// It flies from one moment until another, when a wall stops it.
	from, until int
}

// strike is an instant attack that is being wound up. It misses one who is out of range or in cover at that moment.
type strike struct {
	from   grid.Point
	reach  fixed.Num
	moment int
}

// What the expert's footwork weighs, against a step along its way, which is worth 2.
const (
	sprintCost = int64(fixed.One) * 3 / 2
	// hasteWeight is for each tile gained, where the dead return.
	hasteWeight = 6
	// waryWeight is for being within wary of a monster, and touchCost for coming within touch.
	wary, waryWeight = fixed.One * 26 / 10, 8
	touch, touchCost = fixed.One, 10 * int64(fixed.One)
	strikeCost       = 25 * int64(fixed.One)
	// missileWeight is for a hit. It falls to nothing for a miss by missileMargin.
	missileMargin, missileWeight = fixed.One * 45 / 100, 40
	// bulk is the reach of a rushing monster, or of a fire on the floor.
	bulk = fixed.One * 85 / 100
)

// evade is the expert's footwork. It follows each monster and missile through the next moments, and weighs sprinting too.
func (p *Pilot) evade(wanted fixed.Vec) (way fixed.Vec, hurry bool) {
	const directions = 12
	walk := p.walk.Of(p.me)
	if walk == nil {
		return wanted, false
	}
	ahead, least := p.view.Angle.Unit(), int64(math.MaxInt64)
	try := func(tried fixed.Vec, sprint fixed.Num, cost int64) (harmless bool) {
		// A sidestep is slower than a step forward or back.
		along := tried.Dot(ahead)
		speed := walk.Strafe + (walk.Speed - walk.Strafe).Mul(along.Mul(along))
		trail, toll := p.imagine(tried, wanted, speed.Mul(sprint))
		cost += toll
		if p.clock.Respawning {
			cost -= hasteWeight * int64(trail[moments-1].Sub(p.at).Dot(wanted))
		}
		if cost >= least {
			return false
		}
		harm := p.foreseenHarm(&trail)
		if cost+harm < least {
			way, hurry, least = tried, sprint > fixed.One, cost+harm
		}
		return harm == 0
	}
	harmless := try(wanted, fixed.One, 0)
	if harmless && !p.route().Perilous(p.at) {
		return wanted, false
	}
	sprint := p.sprintFactor()
	try(fixed.Vec{}, fixed.One, 0)
	for i := range fixed.Angle(directions) {
		tried := (wanted.Angle() + fixed.HalfTurn/(directions/2)*i).Unit()
		try(tried, fixed.One, 0)
		if sprint > fixed.One {
			try(tried, sprint, sprintCost)
		}
	}
	return way, hurry
}

// sprintFactor returns how much faster the pilot could go now by sprinting.
func (p *Pilot) sprintFactor() fixed.Num {
	if stamina := p.stamina.Of(p.me); stamina != nil && !p.breath.Of(p.me).Winded {
		return stamina.Sprint
	}
	return fixed.One
}

// foresee notes all that could hurt in the next moments, and reports whether there is anything.
func (p *Pilot) foresee() bool {
	f := &p.foresight
	f.chasers, f.missiles, f.strikes = f.chasers[:0], f.missiles[:0], f.strikes[:0]
	for _, threat := range p.threats {
		if threat.distance <= notice && !p.dormant(threat.entity) && p.heights.Gap(threat.entity, p.heights.Z(p.me)) < fixed.One {
			f.chasers = append(f.chasers, p.chaserOf(threat.entity))
		}
	}
	for q := p.drawn.Query(); q.Next(); {
		p.foreseeAttack(p.weapon.At(q), &p.rules.Weapons[p.kind.At(q).Weapon])
	}
	for q := p.shots.Query(); q.Next(); {
		shot, at := p.shot.At(q), p.position.At(q).Vec
		// It hears what it does not see, as every missile is launched with a noise.
		noticed := shot.Age >= reaction || p.flight.At(q) == nil || p.flight.At(q).Resting
		if shot.Team != p.allegiance.Of(p.me).Team && len(f.missiles) < mostDangers && at.Within(p.at, notice) && noticed {
			f.missiles = append(f.missiles, p.missileOf(q.Entity()))
		}
	}
	return len(f.chasers)+len(f.missiles)+len(f.strikes) > 0
}

func (p *Pilot) chaserOf(e ecs.Entity) chaser {
	seen := chaser{at: p.position.Of(e).Vec, drift: p.velocity.Of(e).Scale(moment * c.TicksPerSecond)}
	if p.brain.Of(e) != nil && p.keepAway.Of(e) == nil {
		seen.pace = seen.drift.Len()
	}
	return seen
}

func (p *Pilot) missileOf(e ecs.Entity) missile {
	shot := p.shot.Of(e)
	m := missile{at: p.position.Of(e).Vec, angle: shot.Angle, reach: bulk, until: moments}
	if flight := p.flight.Of(e); flight != nil && !flight.Resting {
		m.pace, m.reach = flight.Speed.Mul(moment), p.projectile.Of(e).Radius+p.body.Of(p.me).Radius
		if homing := p.homing.Of(e); homing != nil {
			m.turn = fixed.Radians(homing.TurnRate.Mul(moment))
			return m
		}
		const span = moment * moments
		end := grid.Point{Vec: m.at.Add(m.angle.Unit().Scale(m.pace * moments)), Z: shot.Height + flight.Rise.Mul(span)}
		m.until = (p.terrain.Trace(grid.Point{Vec: m.at, Z: shot.Height}, end, grid.Opaque).Share * moments).Ceil()
	} else if rush := p.rush.Of(e); rush != nil {
		m.pace = rush.Speed.Mul(moment)
	} else if splash := p.splash.Of(e); splash != nil {
		m.reach = splash.Radius
	}
	return m
}

// foreseeAttack notes a monster's wind-up, if it can be stepped away from before it is over.
func (p *Pilot) foreseeAttack(state *c.Weapon, weapon *rules.Weapon) {
	brain := p.brain.Of(state.Owner)
	if brain == nil || brain.Target != p.me || state.WindingUp == 0 {
		return
	}
	eye := p.heights.Eye(state.Owner)
	due := (fixed.Ratio(int(state.WindingUp), c.TicksPerSecond).Div(moment)).Floor()
	switch {
	case weapon.Rush != nil && eye.Within(p.at, notice):
		rush := missile{at: eye.Vec, angle: p.facing.Of(state.Owner).Angle, pace: weapon.Rush.Speed.Mul(moment), reach: bulk}
		rush.from, rush.until = min(due, moments/2), moments
		p.foresight.missiles = append(p.foresight.missiles, rush)
	case (weapon.Hitscan != nil || weapon.Cone != nil) && due < 2*moments:
		p.foresight.strikes = append(p.foresight.strikes, strike{eye, reachOf(weapon) + fixed.One/4, min(due, moments-1)})
	}
}

// foreseenHarm weighs all that would hit, or come near to, one who walked a trail.
func (p *Pilot) foreseenHarm(trail *trail) (harm int64) {
	for i := range p.foresight.missiles {
		harm += p.missileHarm(p.foresight.missiles[i], trail)
	}
	for _, monster := range p.foresight.chasers {
		touched := false
		for _, at := range trail {
			gap := at.Sub(monster.at)
			if monster.pace > 0 {
				distance := max(gap.Len(), 1)
				monster.drift = gap.Scale(min(monster.pace, distance).Div(distance))
			}
			monster.at = monster.at.Add(monster.drift)
			gap = at.Sub(monster.at)
			if gap.LenSquared() < wary.Squared() {
				depth := (wary - gap.Len()).Div(wary)
				harm += int64(depth.Mul(depth)) * waryWeight
				touched = touched || gap.LenSquared() < touch.Squared()
			}
		}
		if touched {
			harm += touchCost
		}
	}
	for _, strike := range p.foresight.strikes {
		at := trail[strike.moment]
		if at.Within(strike.from.Vec, strike.reach) && p.terrain.Sees(strike.from, p.terrain.Above(at, scene.EyeHeight)) {
			harm += strikeCost
		}
	}
	return harm
}

// missileHarm is greatest for a hit, and the more the sooner it comes. A near miss counts for a little.
func (p *Pilot) missileHarm(m missile, trail *trail) (harm int64) {
	was, stride := p.at, m.angle.Unit().Scale(m.pace)
	for i, at := range trail[:m.until] {
		before := m.at.Sub(was)
		if m.turn != 0 {
			m.angle = m.angle.Toward(at.Sub(m.at).Angle(), m.turn)
			stride = m.angle.Unit().Scale(m.pace)
		}
		if i >= m.from {
			m.at = m.at.Add(stride)
		}
		if m.turn != 0 && (!p.terrain.Inside(m.at) || p.terrain.Under(m.at, grid.Opaque)) {
			break
		}
		if gap := nearest(before, m.at.Sub(at)); gap.LenSquared() < (m.reach + missileMargin).Squared() {
			depth := min((m.reach + missileMargin - gap.Len()).Div(missileMargin), fixed.One*3/2)
			harm = max(harm, int64(depth.Mul(depth))*missileWeight*int64(moments+2-i)/(moments+2))
		}
		was = at
	}
	return harm
}

// nearest returns the point of a line that is nearest to the origin.
func nearest(from, to fixed.Vec) fixed.Vec {
	line := to.Sub(from)
	length := line.Dot(line)
	if length == 0 {
		return from
	}
	return from.Add(line.Scale((-from.Dot(line)).Clamp(0, length).Div(length)))
}
