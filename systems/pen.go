package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// pen lets chasers out when their wait is over, and leads the eaten back in.
// The pen is wherever a player could go but for the grates.
type pen struct {
	*World
	chasers ecs.Filter
	// The fields are made on first use. outside reaches every tile that is not in the pen.
	outside, out, back *grid.Field
}

func newPen(w *World) *pen { return &pen{World: w, chasers: w.Filter(w.Pen, w.Hunt)} }

func (s *pen) Update() {
	if !s.anyLanes {
		return
	}
	for q := s.chasers.Query(); q.Next(); {
		hunt, course, at := s.Hunt.At(q), s.Course.At(q), s.Position.At(q).Vec
		if hunt.State == c.Penned && !s.before(hunt.Until) {
			hunt.State = c.Leaving
		}
		switch {
		case hunt.State == c.Leaving && s.penned(at):
			course.Wanted = downhill(s.out, at, s.Terrain.Start)
		case hunt.State == c.Leaving:
			hunt.State, course.Chosen = c.Roaming, 0
		case hunt.State == c.Returning:
			s.lead(q, at)
		}
	}
}

// lead takes an eaten chaser one step home. One that has no way there revives where it is.
func (s *pen) lead(q *ecs.Query, at fixed.Vec) {
	hunt, course := s.Hunt.At(q), s.Course.At(q)
	hunt.Target = s.den(s.Origin.At(q).Home)
	course.Wanted = downhill(s.back, at, hunt.Target)
	if centre := fixed.Centre(at.Tile()); course.Wanted == c.NoHeading && at.Sub(centre).Dot(grid.Unit(course.Heading)) > -longestStep/2 {
		s.Position.At(q).Vec = centre
		*hunt, *course = c.Hunt{State: c.Penned, Until: s.after(s.Pen.At(q).Rest)}, c.Course{}
	}
}

// den returns where a chaser revives: at home, unless that is outside and another's is in the pen.
func (s *pen) den(home fixed.Vec) fixed.Vec {
	for q := s.chasers.Query(); q.Next(); {
		if other := s.Origin.At(q).Home; !s.penned(home) && s.penned(other) {
			home = other
		}
	}
	return home
}

func (s *pen) penned(at fixed.Vec) bool {
	if s.outside == nil {
		s.outside = grid.NewField(s.Terrain, grid.Solid, longestPath)
		s.out, s.back = grid.NewField(s.Terrain, grid.Opaque, longestPath), grid.NewField(s.Terrain, grid.Opaque, longestPath)
	}
	s.outside.Aim(s.Terrain.Start)
	s.out.Aim(s.Terrain.Start)
	_, free := s.outside.Distance(at)
	_, throughGrates := s.out.Distance(at)
	return throughGrates && !free
}

// downhill returns the first step of the shortest way to a goal, or no heading at the goal or without a way.
func downhill(field *grid.Field, at, goal fixed.Vec) c.Heading {
	field.Aim(goal)
	here, _ := field.Distance(at)
	for _, way := range grid.Headings {
		if there, ok := field.Distance(at.Add(grid.Unit(way))); ok && there < here {
			return way
		}
	}
	return c.NoHeading
}
