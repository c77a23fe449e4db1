package maze

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// penning lets chasers out when their wait is over, and leads the eaten back in.
// The pen is wherever a player could go but for the grates.
type penning struct {
	chasers  ecs.Filter2[Pen, Hunt]
	origin   ecs.Read[c.Origin]
	pen      ecs.Read[Pen]
	course   ecs.Write[Course]
	hunt     ecs.Write[Hunt]
	position ecs.Write[c.Position]
	clock    *c.Clock
	terrain  *grid.Terrain

	// The fields are made on first use. outside reaches every tile that is not in the pen.
	outside, wayOut, wayBack *grid.Field `ecs:"own"`
}

// Declare implements plugin.Declarer.
func (*penning) Declare(d *plugin.Declarations) { plugin.Key[Pen](d, "pen", rules.MonsterTable) }

// Update implements ecs.System.
func (s *penning) Update() {
	den := s.sharedDen()
	for q := s.chasers.Query(); q.Next(); {
		hunt, course, at := s.hunt.At(q), s.course.At(q), s.position.At(q).Vec
		if hunt.State == Penned && !s.clock.Before(hunt.Until) {
			hunt.State = Leaving
		}
		switch {
		case hunt.State == Leaving && s.inPen(at):
			course.Wanted = firstStep(s.wayOut, at, s.terrain.Start)
		case hunt.State == Leaving:
			hunt.State = Roaming
			course.Chosen = 0
		case hunt.State == Returning:
			s.leadHome(q, at, den)
		}
	}
}

// leadHome takes an eaten chaser one step home. One that has no way there revives where it is.
func (s *penning) leadHome(q *ecs.Query, at, den fixed.Vec) {
	hunt, course, centre := s.hunt.At(q), s.course.At(q), fixed.Centre(at.Tile())
	hunt.Target = cmp.Or(s.origin.At(q).Home, centre)
	if !s.inPen(hunt.Target) {
		hunt.Target = cmp.Or(den, hunt.Target)
	}
	course.Wanted = firstStep(s.wayBack, at, hunt.Target)
	nearCentre := at.Sub(centre).Dot(grid.Unit(course.Heading)) > -shared.LongestStep/2
	if course.Wanted == c.NoHeading && nearCentre {
		s.position.At(q).Vec = centre
		*hunt = Hunt{State: Penned, Until: s.clock.After(s.pen.At(q).Rest)}
		*course = Course{}
	}
}

// sharedDen returns where the chasers revive whose own homes are outside: the first home that is in the pen, or zero.
func (s *penning) sharedDen() fixed.Vec {
	for q := s.chasers.Query(); q.Next(); {
		if home := s.origin.At(q).Home; s.inPen(home) {
			q.Close()
			return home
		}
	}
	return fixed.Vec{}
}

func (s *penning) inPen(at fixed.Vec) bool {
	if s.outside == nil {
		s.outside = grid.NewField(s.terrain, grid.Solid, shared.LongestPath)
		s.wayOut = grid.NewField(s.terrain, grid.Opaque, shared.LongestPath)
		s.wayBack = grid.NewField(s.terrain, grid.Opaque, shared.LongestPath)
	}
	s.outside.Aim(s.terrain.Start)
	s.wayOut.Aim(s.terrain.Start)
	_, free := s.outside.Distance(at)
	_, throughGrates := s.wayOut.Distance(at)
	return throughGrates && !free
}

// firstStep returns the first step of the shortest way to a goal, or no heading at the goal or without a way.
func firstStep(field *grid.Field, at, goal fixed.Vec) c.Heading {
	field.Aim(goal)
	here, _ := field.Distance(at)
	for _, way := range grid.Headings {
		if there, ok := field.Distance(at.Add(grid.Unit(way))); ok && there < here {
			return way
		}
	}
	return c.NoHeading
}
