package systems

import (
	"math"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// junction has each roaming chaser choose its way out of a tile, once, as it comes in.
type junction struct{ *World }

func (s junction) Update() {
	if !s.anyLanes {
		return
	}
	for q := s.Hunters.Query(); q.Next(); {
		course, at := s.Course.At(q), s.Position.At(q).Vec
		if tile := s.tileOf(at); s.Hunt.At(q).State == c.Roaming && (course.Chosen != tile || !course.Moving) && s.Round.Phase == c.Running {
			course.Chosen, course.Wanted = tile, s.choose(q, fixed.Centre(at.Tile()))
		}
	}
}

// choose returns the way that leads nearest to the target, or any way for a
// monster that is scared or has no target. Only a dead end turns it back.
func (s junction) choose(q *ecs.Query, centre fixed.Vec) c.Heading {
	hunt, heading := s.Hunt.At(q), s.Course.At(q).Heading
	back := grid.Reverse(heading)
	best, least := back, int64(math.MaxInt64)
	for _, way := range grid.Headings {
		if way == back && heading != c.NoHeading || !s.leadsOn(q, centre, way) {
			continue
		}
		cost := centre.Add(grid.Unit(way)).Sub(hunt.Target).LenSquared()
		if hunt.Scared || s.Pursue.At(q) == nil {
			cost = int64(s.Clock.Rand.Uint32())
		}
		if cost < least {
			best, least = way, cost
		}
	}
	return best
}
