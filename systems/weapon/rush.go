package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Rush carries the owner of a rushing shot along with it, until a body, a wall or the time ends it.
type Rush struct {
	rushes    ecs.Filter2[c.Shot, c.Rush]
	brain     ecs.Read[c.Brain]
	condition ecs.Read[c.Condition]
	life      ecs.Read[c.Life]
	rush      ecs.Read[c.Rush]
	velocity  ecs.Read[c.Velocity]
	position  ecs.Write[c.Position]
	shot      ecs.Write[c.Shot]
	impacts   ecs.Send[event.Impact]
	notices   ecs.Send[event.Notice]
	crowd     *grid.Crowd
	terrain   *grid.Terrain
	heights   *shared.Heights
	minds     *shared.Minds
	placer    *shared.Placer
	striker   *striker
	targets   *shared.Targets
}

// Update implements ecs.System.
func (s *Rush) Update() {
	for q := s.rushes.Query(); q.Next(); {
		shot, rush := s.shot.At(q), s.rush.At(q)
		brain := s.brain.Of(shot.Owner)
		canMove := s.life.Of(shot.Owner).Alive() && s.velocity.Of(shot.Owner) != nil
		if !shot.Lead || !canMove || brain != nil && brain.State != c.Attacking {
			shot.Ended = true
			continue
		}
		rammed, crashed := s.move(q.Entity(), shot, rush)
		at := s.heights.Above(shot.Owner, shared.MuzzleHeight)
		s.position.At(q).Vec, shot.Height = at.Vec, at.Z
		shot.Ended = false
		switch {
		case rammed:
			shot.End(c.ByBody)
		case crashed:
			shot.End(c.ByWall)
		case shot.Age+1 >= rush.Duration:
			shot.End(c.ByTime)
		}
		switch {
		case brain == nil:
		case crashed && rush.Stun > 0:
			s.minds.Halt(shot.Owner, c.InPain, rush.Stun)
			s.notices.Push(event.Notice{Kind: event.Dazed, Who: shot.Owner, At: at.Vec})
		default:
			s.minds.KeepAttacking(shot.Owner)
		}
		if crashed {
			s.impacts.Push(event.Impact{Kind: event.MetWall, Shot: q.Entity(), At: at, Angle: shot.Angle + fixed.HalfTurn, Before: shot.Angle})
		}
	}
}

// move takes the owner one tick on, and reports whether it met a body or a wall.
func (s *Rush) move(e ecs.Entity, shot *c.Shot, rush *c.Rush) (rammed, crashed bool) {
	position, radius := s.position.Of(shot.Owner), s.heights.Figure(shot.Owner).Radius
	step := shot.Angle.Unit().Scale(c.PerTick(rush.Speed.Mul(s.condition.Of(shot.Owner).Speed)))
	// Steps no longer than the body's radius cannot jump over another body.
	steps := 1 + step.Len()/radius
	step = fixed.Vec{X: step.X / steps, Y: step.Y / steps}

	rammed = s.ram(e, shot, position.Vec, radius)
	for ; steps > 0 && !rammed && !crashed; steps-- {
		to, _ := s.terrain.Move(s.heights.Figure(shot.Owner), step)
		metProp := s.terrain.Under(to.Vec, grid.Cluttered)
		// Scraping along a wall is no crash; losing half of the way to it is.
		crashed = metProp || to.Sub(position.Vec).LenSquared()*4 < step.LenSquared()
		if !metProp {
			s.placer.Put(shot.Owner, to)
		}
		rammed = s.ram(e, shot, position.Vec, radius)
	}
	return rammed, crashed
}

// ram reports whether a rusher has run into a body, and strikes it unless it is a friend.
func (s *Rush) ram(e ecs.Entity, shot *c.Shot, at fixed.Vec, radius fixed.Num) bool {
	for other := range s.crowd.Near(at, radius+fixed.Half) {
		ahead := other.At.Sub(at).Dot(shot.Angle.Unit()) > 0
		touching := at.Within(other.At, radius+other.Radius)
		if other.Entity == shot.Owner || !ahead || !touching || !s.life.Of(other.Entity).Alive() || !s.heights.Abreast(shot.Owner, other.Entity) {
			continue
		}
		if s.targets.CanStrike(&shot.Source, other.Entity) {
			s.striker.strike(e, shared.Target{Entity: other.Entity, At: other.At}, shot.Angle, s.striker.amount(e), event.Direct)
		}
		return true
	}
	return false
}
