package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Cone resolves the shots that strike the nearest bodies in a wedge, and leaves each at the nearest.
type Cone struct {
	shots    ecs.Filter2[c.Shot, c.Cone]
	cone     ecs.Read[c.Cone]
	shot     ecs.Read[c.Shot]
	position ecs.Write[c.Position]
	impacts  ecs.Send[event.Impact]
	terrain  *grid.Terrain
	striker  *striker
	targets  *shared.Targets
}

// Update implements ecs.System.
func (s *Cone) Update() {
	for q := s.shots.Query(); q.Next(); {
		e, shot, position, cone := q.Entity(), s.shot.At(q), s.position.At(q), s.cone.At(q)
		if shot.Age > 0 || s.striker.overBudget() {
			continue
		}
		from := position.Vec
		victims := s.targets.InCone(shot, from, cone)
		for i, victim := range victims {
			offset := victim.At.Sub(from)
			amount := fallOff(portion(cone, i, s.striker.amount(e)), cone.Falloff, offset.Len(), cone.Range)
			s.striker.strike(e, victim, offset.Angle(), amount, wayOf(i))
			s.impacts.Push(event.Impact{Kind: event.Traced, Shot: e, From: from, At: victim.At})
		}
		if len(victims) > 0 {
			position.Vec = victims[0].At
			continue
		}
		to := from.Add(shot.Angle.Unit().Scale(cone.Range))
		wall := s.terrain.Cast(from, to, grid.Opaque)
		position.Vec = wall.End(from, to)
		s.impacts.Push(event.Impact{Kind: event.Traced, Shot: e, From: from, At: position.Vec})
		if wall.Blocked {
			s.impacts.Push(event.Impact{Kind: event.MetWall, Shot: e, At: position.Vec, Angle: wall.Reflect(shot.Angle), Before: shot.Angle})
			s.impacts.Push(event.Impact{Kind: event.Missed, Shot: e, From: from, At: position.Vec})
		}
	}
}

// portion returns the damage that a cone deals to its nth nearest target, rounded up.
func portion(cone *c.Cone, n int, amount int32) int32 {
	n = min(n, len(cone.Shares)-1)
	for n > 0 && cone.Shares[n] == 0 {
		n--
	}
	if first := cone.Shares[0]; first > 0 {
		return (amount*cone.Shares[n] + first - 1) / first
	}
	return amount
}
