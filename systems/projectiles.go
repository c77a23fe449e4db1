package systems

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// projectiles flies the shots that take time to arrive.
type projectiles struct {
	*World
	missiles ecs.Filter
}

func newProjectiles(w *World) projectiles {
	return projectiles{w, w.Filter(w.Shot, w.Flight, w.Projectile)}
}

// missile is the components of one projectile.
type missile struct {
	entity ecs.Entity
	*c.Position
	shot   *c.Shot
	flight *c.Flight
	plan   *c.Projectile
	fuse   *c.Fuse
	// firstHit is where its hits of this tick begin in the queue.
	firstHit int
}

// takeOff returns the first state of a projectile. One that falls is lobbed: a
// monster's to land on its target, any other by a quarter second and the aim.
func (w *World) takeOff(plan *c.Projectile, shot *c.Shot, at fixed.Vec) c.Flight {
	const longestLob = 3 * fixed.One
	flight := c.Flight{Speed: plan.Speed}
	switch target := w.Position.Of(shot.Target); {
	case plan.Gravity == 0 || plan.Speed == 0:
	case target != nil:
		seconds := target.Sub(at).Len().Div(plan.Speed).Clamp(fixed.One/8, longestLob)
		flight.Rise = plan.Gravity.Mul(seconds)/2 - shot.Height.Div(seconds)
	case shot.Aimed:
		flight.Rise = plan.Gravity/4 + sightHeight(shot.Pitch, plan.Speed) - sightHeight(0, 0)
	default:
		flight.Rise = plan.Gravity / 4
	}
	return flight
}

func (s projectiles) Update() {
	for q := s.missiles.Query(); q.Next(); {
		m := missile{q.Entity(), s.Position.At(q), s.Shot.At(q), s.Flight.At(q), s.Projectile.At(q), s.Fuse.At(q), len(s.Hits.All())}
		if m.flight.Resting {
			s.rest(m)
		} else {
			s.fly(m)
		}
		if life := m.plan.Life; m.shot.Age+1 >= life && (m.fuse == nil || m.fuse.After <= life && !m.fuse.Waits) {
			m.shot.Ended = true
		}
	}
}

// rest rides a stuck projectile on its carrier, and lets any other that is loose sink to the floor.
func (s projectiles) rest(m missile) {
	const sink = fixed.One / 20
	if carrier := s.Position.Of(m.flight.Carrier); carrier != nil {
		m.Vec = carrier.Vec
	} else if !m.plan.Stick || !m.flight.OnWall {
		m.shot.Height = max(m.shot.Height-sink, 0)
	}
}

func (s projectiles) fly(m missile) {
	// Steps this short cannot jump over a body.
	const longest = fixed.One / 4
	flight := m.flight
	flight.Speed -= flight.Speed.Mul(c.PerTick(m.plan.Drag))
	flight.Rise -= c.PerTick(m.plan.Gravity)
	m.shot.Height = max(m.shot.Height+c.PerTick(flight.Rise), 0)

	steps := 1 + c.PerTick(flight.Speed)/longest
	for left := steps; left > 0 && !m.shot.Ended && !flight.Resting; left-- {
		to := m.Add(m.shot.Angle.Unit().Scale(c.PerTick(flight.Speed) / steps))
		wall := s.Terrain.Cast(m.Vec, to, grid.Opaque)
		m.Vec = wall.End(m.Vec, to)
		s.collide(m)
		if wall.Blocked && !m.shot.Ended && !flight.Resting {
			m.shot.Angle = wall.Reflect(m.shot.Angle)
			s.bounce(m)
			flight.OnWall = flight.Resting
		}
	}
	if m.shot.Height == 0 && flight.Rise < 0 && !m.shot.Ended && !flight.Resting {
		flight.Rise = -flight.Rise
		s.bounce(m)
	}
}

func (s projectiles) collide(m missile) {
	if s.hitsSpent() {
		return
	}
	s.found = s.found[:0]
	for other := range s.Crowd.Near(m.Vec, m.plan.Radius+fixed.Half) {
		if !m.Within(other.At, m.plan.Radius+other.Radius) || !s.exposed(&m.shot.Source, other.Entity) {
			continue
		}
		if slices.ContainsFunc(s.Hits.All()[m.firstHit:], func(hit Hit) bool { return hit.Victim == other.Entity }) {
			continue
		}
		// Only a wide one could reach through a wall.
		if m.plan.Radius > fixed.Half && !s.Terrain.Clear(m.Vec, other.At) {
			continue
		}
		body := s.Body.Of(other.Entity)
		if m.shot.Height+m.plan.Radius >= body.Hover && m.shot.Height-m.plan.Radius <= body.Hover+body.Height {
			s.noteTarget(other, other.At.Sub(m.Vec).LenSquared())
		}
	}
	if len(s.found) == 0 {
		return
	}
	for _, victim := range s.nearest(len(s.found)) {
		s.strike(m.entity, victim, m.shot.Angle, s.damageOf(m.entity), Directly)
		switch {
		case m.plan.Pierce:
			continue
		case m.plan.Stick:
			m.flight.Resting, m.flight.Carrier = true, victim.entity
		default:
			m.shot.Ended = true
		}
		return
	}
}

// bounce deals with a wall or the floor, once the projectile has been turned from it.
func (s projectiles) bounce(m missile) {
	s.Impacts.Push(Impact{Kind: MetWall, Shot: m.entity, At: m.Vec, Angle: m.shot.Angle})
	switch flight := m.flight; {
	case !m.plan.Stick && flight.Bounced < m.plan.Bounces:
		flight.Bounced++
		flight.Speed, flight.Rise = flight.Speed.Mul(m.plan.Rebound), flight.Rise.Mul(m.plan.Rebound)
	case m.plan.Stick || m.fuse != nil:
		flight.Resting = true
	default:
		m.shot.Ended = true
	}
}
