package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// rush carries the owner of a rushing shot along with it, until a body, a wall or the time ends it.
type rush struct {
	*World
	rushes ecs.Filter
}

func newRush(w *World) rush { return rush{w, w.Filter(w.Shot, w.Rush)} }

func (s rush) Update() {
	for q := s.rushes.Query(); q.Next(); {
		shot, rush := s.Shot.At(q), s.Rush.At(q)
		brain := s.Brain.Of(shot.Owner)
		if !shot.Lead || !s.Living(shot.Owner) || s.Velocity.Of(shot.Owner) == nil || brain != nil && brain.State != c.Attacking {
			shot.Ended = true
			continue
		}
		position, radius := s.Position.Of(shot.Owner), s.Body.Of(shot.Owner).Radius
		step := shot.Angle.Unit().Scale(c.PerTick(rush.Speed.Mul(s.Condition.Of(shot.Owner).Speed)))
		var rammed, crashed bool
		// Steps no longer than the body is wide cannot jump over another.
		steps := 1 + step.Len()/radius
		step = fixed.Vec{X: step.X / steps, Y: step.Y / steps}
		rammed = s.ram(q.Entity(), shot, position.Vec, radius)
		for ; steps > 0 && !rammed && !crashed; steps-- {
			to, _ := s.Terrain.Slide(position.Vec, step, radius)
			// Scraping along a wall is no crash; losing half of the way to it is.
			crashed = to.Sub(position.Vec).LenSquared()*4 < step.LenSquared() || s.Terrain.Under(to, grid.Cluttered)
			if !s.Terrain.Under(to, grid.Cluttered) {
				position.Vec = to
			}
			rammed = s.ram(q.Entity(), shot, position.Vec, radius)
		}
		s.Position.At(q).Vec = position.Vec
		shot.Ended = rammed || crashed || shot.Age+1 >= rush.Duration
		switch {
		case brain == nil:
		case crashed && rush.Stun > 0:
			s.halt(shot.Owner, c.InPain, rush.Stun)
			s.playFrom(s.Tuning.Cues.Stunned, shot.Owner)
		default:
			s.keepAttacking(shot.Owner)
		}
		if crashed {
			s.Impacts.Push(Impact{Kind: MetWall, Shot: q.Entity(), At: position.Vec, Angle: shot.Angle + fixed.HalfTurn})
		}
	}
}

// ram reports whether a rusher has run into a body, and strikes it unless it is a friend.
func (s rush) ram(e ecs.Entity, shot *c.Shot, at fixed.Vec, radius fixed.Num) bool {
	for other := range s.Crowd.Near(at, radius+fixed.Half) {
		ahead := other.At.Sub(at).Dot(shot.Angle.Unit()) > 0
		if other.Entity == shot.Owner || !ahead || !at.Within(other.At, radius+other.Radius) || !s.Living(other.Entity) {
			continue
		}
		if s.exposed(&shot.Source, other.Entity) {
			s.strike(e, target{entity: other.Entity, at: other.At}, shot.Angle, s.damageOf(e), Directly)
		}
		return true
	}
	return false
}
