package weapon

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Projectiles flies the shots that take time to arrive.
type Projectiles struct {
	missiles   ecs.Filter3[c.Shot, c.Flight, c.Projectile]
	fuse       ecs.Read[c.Fuse]
	projectile ecs.Read[c.Projectile]
	flight     ecs.Write[c.Flight]
	position   ecs.Write[c.Position]
	shot       ecs.Write[c.Shot]
	impacts    ecs.Send[event.Impact]
	terrain    *grid.Terrain
	heights    *shared.Heights
	striker    *striker
	targets    *shared.Targets

	// pierced holds whom shots have passed through in this tick. Strikes adds them to each shot's own list only later.
	pierced map[piercing]bool
}

type piercing struct{ shot, victim ecs.Entity }

// Init implements ecs.Initializer.
func (s *Projectiles) Init() { s.pierced = map[piercing]bool{} }

// Declare implements plugin.Declarer.
func (*Projectiles) Declare(d *plugin.Declarations) { plugin.Needs[c.Projectile, c.Flight](d) }

// missile is the components of one projectile.
type missile struct {
	entity   ecs.Entity
	position *c.Position
	shot     *c.Shot
	flight   *c.Flight
	plan     *c.Projectile
	fuse     *c.Fuse
}

func (m *missile) flying() bool { return !m.shot.Ended && !m.flight.Resting }

// Update implements ecs.System.
func (s *Projectiles) Update() {
	clear(s.pierced)
	for q := s.missiles.Query(); q.Next(); {
		m := &missile{q.Entity(), s.position.At(q), s.shot.At(q), s.flight.At(q), s.projectile.At(q), s.fuse.At(q)}
		switch {
		case m.shot.Cause == c.ByShot:
			m.shot.Ended = true
		case m.flight.Resting:
			s.rest(m)
		case m.flight.Hovering:
			s.collide(m)
		default:
			s.fly(m)
		}
		fuseOutlastsIt := m.fuse != nil && (m.fuse.After > m.plan.Life || m.fuse.Waits)
		if m.shot.Age+1 >= m.plan.Life && !fuseOutlastsIt {
			m.shot.End(c.ByTime)
		}
	}
}

// rest rides a stuck projectile on its carrier, and lets any other that is loose sink to the floor.
func (s *Projectiles) rest(m *missile) {
	const sink = fixed.One / 20
	if carrier := s.position.Of(m.flight.Carrier); carrier != nil {
		*m.position = *carrier
		_, head := s.heights.Drawn(m.flight.Carrier)
		m.shot.Height = m.shot.Height.Clamp(s.heights.Z(m.flight.Carrier), head+m.plan.Radius)
	} else if !m.plan.Stick || !m.flight.OnWall {
		m.shot.Height = s.terrain.SpanAt(m.position.Vec).Hold(m.shot.Height - sink)
	}
}

func (s *Projectiles) fly(m *missile) {
	// Steps this short cannot jump over a body.
	const longestStep = fixed.One / 4
	flight := m.flight
	flight.Speed -= flight.Speed.Mul(c.PerTick(m.plan.Drag))
	flight.Rise -= c.PerTick(m.plan.Gravity)
	if m.plan.Gravity == 0 {
		flight.Rise -= flight.Rise.Mul(c.PerTick(m.plan.Drag))
	}
	m.shot.Height = s.terrain.SpanAt(m.position.Vec).Hold(m.shot.Height + c.PerTick(flight.Rise))

	steps := 1 + c.PerTick(flight.Speed)/longestStep
	for left := steps; left > 0 && m.flying(); left-- {
		from := m.position.Vec
		to := from.Add(m.shot.Angle.Unit().Scale(c.PerTick(flight.Speed) / steps))
		wall := s.terrain.Trace(grid.Point{Vec: from, Z: m.shot.Height}, grid.Point{Vec: to, Z: m.shot.Height}, grid.Opaque)
		m.position.Vec = wall.End(from, to)
		s.collide(m)
		if wall.Blocked && m.flying() {
			s.bounce(m, wall.Reflect(m.shot.Angle))
			flight.OnWall = flight.Resting
		}
	}
	span := s.terrain.SpanAt(m.position.Vec)
	lands, rises := m.shot.Height <= span.Floor && flight.Rise < 0, m.shot.Height >= span.Ceiling && flight.Rise > 0
	if (lands || rises) && m.flying() {
		flight.Rise = -flight.Rise
		s.bounce(m, m.shot.Angle)
		flight.OnWall = flight.Resting && rises
	}
}

func (s *Projectiles) collide(m *missile) {
	if s.striker.overBudget() {
		return
	}
	victims := s.targets.Touching(m.shot, m.position.Vec, m.plan.Radius)
	isOwner := func(victim shared.Target) bool { return victim.Entity == m.shot.Owner && !m.shot.Wild }
	m.flight.LeftOwner = m.flight.LeftOwner || !slices.ContainsFunc(victims, isOwner)
	for _, victim := range victims {
		if s.pierced[piercing{m.entity, victim.Entity}] || isOwner(victim) && !m.flight.LeftOwner {
			continue
		}
		s.striker.strike(m.entity, victim, m.shot.Angle, s.striker.amount(m.entity), event.Direct)
		switch {
		case m.plan.Pierce:
			s.pierced[piercing{m.entity, victim.Entity}] = true
			continue
		case m.plan.Stick:
			m.flight.Resting = true
			m.flight.Carrier = victim.Entity
		default:
			m.shot.End(c.ByBody)
		}
		return
	}
}

// bounce deals with a wall, the floor or the ceiling, from which the projectile turns onward.
func (s *Projectiles) bounce(m *missile, onward fixed.Angle) {
	s.impacts.Push(event.Impact{Kind: event.MetWall, Shot: m.entity, At: grid.Point{Vec: m.position.Vec, Z: m.shot.Height}, Angle: onward, Before: m.shot.Angle})
	m.shot.Angle = onward
	flight := m.flight
	switch {
	case !m.plan.Stick && flight.Bounced < m.plan.Bounces:
		flight.Bounced++
		flight.Speed = flight.Speed.Mul(m.plan.Rebound)
		flight.Rise = flight.Rise.Mul(m.plan.Rebound)
	case m.plan.Stick || m.fuse != nil:
		flight.Resting = true
	default:
		m.shot.End(c.ByWall)
	}
}
