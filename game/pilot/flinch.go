package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// danger is something that a novice keeps clear of, taking it to go straight on.
type danger struct {
	// velocity is per second.
	at, velocity fixed.Vec
	// reach is how near it may come, and weight the cost of its coming nearer.
	reach  fixed.Num
	weight int64
}

// flinch is the novice's footwork.
func (n *Novice) flinch(wanted fixed.Vec) (way fixed.Vec, hurry bool) {
	const directions = 12
	way = wanted
	least := n.costOf(wanted, wanted)
	risk := least
	for i := range directions + 1 {
		var tried fixed.Vec
		if i < directions {
			tried = (fixed.HalfTurn / (directions / 2) * fixed.Angle(i)).Unit()
		}
		if cost := n.costOf(tried, wanted); cost < least {
			way, least = tried, cost
		}
	}
	return way, risk-least > 4*int64(fixed.One)
}

// costOf returns the cost of walking one way for the next moments.
func (n *Novice) costOf(way, wanted fixed.Vec) int64 {
	const speed = fixed.One * 38 / 10
	trail, cost := n.imagine(way, wanted, speed)
	for step, at := range trail {
		for i := range n.dangers {
			danger := &n.dangers[i]
			if gap := danger.at.Add(danger.velocity.Scale(moment * fixed.Num(step+1))).Sub(at); gap.LenSquared() < danger.reach.Squared() {
				depth := (danger.reach - gap.Len()).Div(danger.reach)
				cost += int64(depth.Mul(depth)) * danger.weight
			}
		}
	}
	return cost
}

// spotDangers notes the monsters and missiles that it knows of, and reports whether there are any.
func (n *Novice) spotDangers() bool {
	n.dangers = n.dangers[:0]
	for _, threat := range n.threats {
		if threat.distance > notice || n.dormant(threat.entity) {
			continue
		}
		velocity := n.velocity.Of(threat.entity).Scale(fixed.Int(c.TicksPerSecond))
		n.dangers = append(n.dangers, danger{threat.at, velocity, fixed.One * 28 / 10, 14})
	}
	for q := n.shots.Query(); q.Next(); {
		shot, at := n.shot.At(q), n.position.At(q).Vec
		if shot.Team == n.allegiance.Of(n.me).Team || len(n.dangers) >= mostDangers || !at.Within(n.at, notice) {
			continue
		}
		if !n.knows(q.Entity()) || at.Sub(n.at).Angle().Off(n.view.Angle) > halfView {
			continue
		}
		var speed fixed.Num
		reach := fixed.One * 12 / 10
		if flight := n.flight.At(q); flight != nil && !flight.Resting {
			speed = flight.Speed
		} else if rush := n.rush.At(q); rush != nil {
			speed, reach = rush.Speed, 2*fixed.One
		} else if splash := n.splash.At(q); splash != nil {
			reach = splash.Radius + fixed.Half
		}
		n.dangers = append(n.dangers, danger{at, shot.Angle.Unit().Scale(speed), reach, 60})
	}
	return len(n.dangers) > 0
}
