package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
)

// cone resolves the shots that strike the nearest bodies in a wedge, and leaves each at the nearest.
type cone struct {
	*World
	shots ecs.Filter
}

func newCone(w *World) cone { return cone{w, w.Filter(w.Shot, w.Cone)} }

func (s cone) Update() {
	for q := s.shots.Query(); q.Next(); {
		e, shot, position, cone := q.Entity(), s.Shot.At(q), s.Position.At(q), s.Cone.At(q)
		if shot.Age > 0 || s.hitsSpent() {
			continue
		}
		from := position.Vec
		victims := s.inCone(shot, from, cone)
		for i, victim := range victims {
			s.strike(e, victim, victim.at.Sub(from).Angle(), portion(cone, i, s.damageOf(e)), wayOf(i))
			s.Impacts.Push(Impact{Kind: Traced, Shot: e, From: from, At: victim.at})
		}
		if len(victims) > 0 {
			position.Vec = victims[0].at
			continue
		}
		to := from.Add(shot.Angle.Unit().Scale(cone.Range))
		wall := s.Terrain.Cast(from, to, grid.Opaque)
		position.Vec = wall.End(from, to)
		s.Impacts.Push(Impact{Kind: Traced, Shot: e, From: from, At: position.Vec})
		if wall.Blocked {
			s.Impacts.Push(Impact{Kind: MetWall, Shot: e, At: position.Vec, Angle: wall.Reflect(shot.Angle)})
			s.Impacts.Push(Impact{Kind: Missed, Shot: e, From: from, At: position.Vec})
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
