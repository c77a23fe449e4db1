package systems

import (
	"ttyrant/ecs"
)

// hitscan resolves the shots that strike at once along a line, and leaves each where it ended.
type hitscan struct {
	*World
	shots ecs.Filter
}

func newHitscan(w *World) hitscan { return hitscan{w, w.Filter(w.Shot, w.Hitscan)} }

func (s hitscan) Update() {
	for q := s.shots.Query(); q.Next(); {
		e, shot, position, scan := q.Entity(), s.Shot.At(q), s.Position.At(q), s.Hitscan.At(q)
		if shot.Age > 0 || s.hitsSpent() {
			continue
		}
		from := position.Vec
		victims, end, wall := s.inLine(shot, from, scan)
		for i, victim := range victims {
			s.strike(e, victim, shot.Angle, s.damageOf(e), wayOf(i))
		}
		switch {
		case len(victims) > 0 && !scan.Pierce:
			end = victims[0].at
		case wall.Blocked:
			s.Impacts.Push(Impact{Kind: MetWall, Shot: e, At: end, Angle: wall.Reflect(shot.Angle)})
			if len(victims) == 0 {
				s.Impacts.Push(Impact{Kind: Missed, Shot: e, From: from, At: end})
			}
		}
		position.Vec = end
		s.Impacts.Push(Impact{Kind: Traced, Shot: e, From: from, At: end})
	}
}
