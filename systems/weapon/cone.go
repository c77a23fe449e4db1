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
	shot     ecs.Write[c.Shot]
	position ecs.Write[c.Position]
	impacts  ecs.Send[event.Impact]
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
		from := grid.Point{Vec: position.Vec, Z: shared.LineZ(shot, 0)}
		victims := s.targets.InCone(shot, from.Vec, cone)
		for i, victim := range victims {
			offset := victim.At.Sub(from.Vec)
			amount := fallOff(portion(cone, i, s.striker.amount(e)), cone.Falloff, offset.Len(), cone.Range)
			s.striker.strike(e, victim, offset.Angle(), amount, wayOf(i))
			s.impacts.Push(event.Impact{Kind: event.Traced, Shot: e, From: from, At: victim.Point()})
		}
		if len(victims) > 0 {
			position.Vec, shot.Height = victims[0].At, victims[0].Z
			continue
		}
		_, end, wall := s.targets.Line(shot, from.Vec, cone.Range)
		position.Vec, shot.Height = end.Vec, end.Z
		s.impacts.Push(event.Impact{Kind: event.Traced, Shot: e, From: from, At: end})
		if wall.Blocked {
			s.impacts.Push(event.Impact{Kind: event.MetWall, Shot: e, At: end, Angle: wall.Reflect(shot.Angle), Before: shot.Angle})
			s.impacts.Push(event.Impact{Kind: event.Missed, Shot: e, From: from, At: end})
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
