package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// pursue gives each chaser its target, worked out from the nearest player.
type pursue struct {
	*World
	chasers ecs.Filter
}

func newPursue(w *World) pursue { return pursue{w, w.Filter(w.Pursue, w.Hunt)} }

func (s pursue) Update() {
	if !s.anyLanes {
		return
	}
	for q := s.chasers.Query(); q.Next(); {
		plan, at := s.Pursue.At(q), s.Position.At(q).Vec
		player, target := s.nearestPlayer(at)
		if player.IsZero() {
			continue
		}
		if plan.Shy > 0 && at.Within(target, plan.Shy) {
			s.Hunt.At(q).Target = s.corner(s.Scatter.At(q).Corner)
			continue
		}
		heading := grid.HeadingOf(s.Facing.Of(player).Angle)
		if course := s.Course.Of(player); course != nil {
			heading = course.Heading
		}
		target = target.Add(grid.Unit(heading).Scale(plan.Ahead))
		s.Hunt.At(q).Target = target.Add(target.Sub(s.placeOf(plan.Opposite, target)))
	}
}

// placeOf returns where the first monster of a kind is.
func (s pursue) placeOf(kind c.MonsterID, otherwise fixed.Vec) fixed.Vec {
	for q := s.Hunters.Query(); q.Next(); {
		if s.Kind.At(q).Monster == kind {
			at := s.Position.At(q).Vec
			q.Close()
			return at
		}
	}
	return otherwise
}
