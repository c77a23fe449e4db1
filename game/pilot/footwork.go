package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// danger is something to keep clear of as it moves.
type danger struct {
	// velocity is per second.
	at, velocity fixed.Vec
	// reach is how near it may come, and weight the cost of its coming nearer.
	reach  fixed.Num
	weight int64
}

// dodge returns the way to go: the wanted one, or a step away from danger that it keeps to for some ticks.
func (p *Pilot) dodge(wanted fixed.Vec, every c.Ticks) fixed.Vec {
	p.spotDangers()
	switch perilous := p.route().Perilous(p.at); {
	case p.leaping() || perilous && !wanted.IsZero():
		p.dodging, p.hurrying = false, true
	case len(p.dangers) == 0 && !perilous || p.player.Of(p.me).God:
		p.dodging, p.hurrying = false, false
	case p.clock.Now%every == 0:
		p.lastWay, p.hurrying = p.footwork(wanted)
		p.dodging = p.lastWay != wanted
	}
	if !p.dodging {
		p.lastWay = wanted
	}
	return p.lastWay
}

// footwork returns the step that best trades the wanted way against danger, and whether to sprint it.
func (p *Pilot) footwork(wanted fixed.Vec) (way fixed.Vec, hurry bool) {
	const directions = 12
	way = wanted
	least := p.costOf(wanted, wanted)
	risk := least
	for i := range directions + 1 {
		var tried fixed.Vec
		if i < directions {
			tried = (fixed.HalfTurn / (directions / 2) * fixed.Angle(i)).Unit()
		}
		if cost := p.costOf(tried, wanted); cost < least {
			way, least = tried, cost
		}
	}
	return way, risk-least > 4*int64(fixed.One)
}

// costOf returns the cost of walking one way for the next moment.
func (p *Pilot) costOf(way, wanted fixed.Vec) int64 {
	const speed, moment, moments = fixed.One * 38 / 10, fixed.One / 8, 5
	const hazardWeight, ledgeWeight, wallWeight = 10, 10, fixed.One / 4
	radius, at := p.body.Of(p.me).Radius, p.at
	// A little reluctance to move, and to change direction, keeps it from dithering.
	cost := -2*int64(way.Dot(wanted)) - int64(way.Dot(p.lastWay)/8) + int64(way.Dot(way)/4)
	for step := 1; step <= moments; step++ {
		next, bumped := p.terrain.Slide(at, way.Scale(speed.Mul(moment)), radius)
		if p.terrain.SpanAt(next).Floor < p.terrain.SpanAt(at).Floor-grid.StepHeight && way != wanted {
			cost += ledgeWeight * int64(fixed.One)
		}
		if bumped {
			cost += int64(wallWeight)
		}
		if !p.terrain.Under(next, grid.Cluttered) {
			at = next
		}
		if p.route().Perilous(at) && (way != wanted || wanted.IsZero()) && step <= 3 {
			cost += hazardWeight * int64(fixed.One)
		}
		for i := range p.dangers {
			danger := &p.dangers[i]
			if gap := danger.at.Add(danger.velocity.Scale(moment * fixed.Num(step))).Sub(at); gap.LenSquared() < danger.reach.Squared() {
				depth := (danger.reach - gap.Len()).Div(danger.reach)
				cost += int64(depth.Mul(depth)) * danger.weight
			}
		}
	}
	return cost
}

func (p *Pilot) spotDangers() {
	const notice, most = 8 * fixed.One, 48
	p.dangers = p.dangers[:0]
	for _, threat := range p.threats {
		if threat.distance > notice || p.dormant(threat.entity) {
			continue
		}
		velocity := p.velocity.Of(threat.entity).Scale(fixed.Int(c.TicksPerSecond))
		p.dangers = append(p.dangers, danger{threat.at, velocity, fixed.One * 28 / 10, 14})
	}
	for q := p.shots.Query(); q.Next(); {
		shot, at := p.shot.At(q), p.position.At(q).Vec
		if shot.Team == p.allegiance.Of(p.me).Team || len(p.dangers) >= most || !at.Within(p.at, notice) || !p.knows(q.Entity()) {
			continue
		}
		if shot.Age < reaction || at.Sub(p.at).Angle().Off(p.view.Angle) > halfView {
			continue
		}
		var speed fixed.Num
		reach := fixed.One * 12 / 10
		if flight := p.flight.At(q); flight != nil && !flight.Resting {
			speed = flight.Speed
		} else if rush := p.rush.At(q); rush != nil {
			speed, reach = rush.Speed, 2*fixed.One
		} else if splash := p.splash.At(q); splash != nil {
			reach = splash.Radius + fixed.Half
		}
		p.dangers = append(p.dangers, danger{at, shot.Angle.Unit().Scale(speed), reach, 60})
	}
}
