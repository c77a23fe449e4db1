package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Hitscan resolves the shots that strike at once along a line, and leaves each where it ended.
type Hitscan struct {
	shots    ecs.Filter2[c.Shot, c.Hitscan]
	hitscan  ecs.Read[c.Hitscan]
	shot     ecs.Write[c.Shot]
	position ecs.Write[c.Position]
	impacts  ecs.Send[event.Impact]
	striker  *striker
	targets  *shared.Targets
}

// Update implements ecs.System.
func (s *Hitscan) Update() {
	for q := s.shots.Query(); q.Next(); {
		e, shot, position, scan := q.Entity(), s.shot.At(q), s.position.At(q), s.hitscan.At(q)
		if shot.Age > 0 || s.striker.overBudget() {
			continue
		}
		from := grid.Point{Vec: position.Vec, Z: shared.LineZ(shot, 0)}
		victims, end, wall := s.targets.InLine(shot, from.Vec, scan)
		for i, victim := range victims {
			amount := fallOff(s.striker.amount(e), scan.Falloff, victim.At.Sub(from.Vec).Len(), scan.Range)
			s.striker.strike(e, victim, shot.Angle, amount, wayOf(i))
		}
		switch {
		case len(victims) > 0 && !scan.Pierce:
			end = victims[0].Point()
		case wall.Blocked:
			s.impacts.Push(event.Impact{Kind: event.MetWall, Shot: e, At: end, Angle: wall.Reflect(shot.Angle), Before: shot.Angle})
			if len(victims) == 0 {
				s.impacts.Push(event.Impact{Kind: event.Missed, Shot: e, From: from, At: end})
			}
		}
		position.Vec, shot.Height = end.Vec, end.Z
		s.impacts.Push(event.Impact{Kind: event.Traced, Shot: e, From: from, At: end})
	}
}
