package maze

import (
	"math"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// junctions has each roaming chaser choose its way out of a tile, once, as it comes in.
type junctions struct {
	hunters  ecs.Filter[Hunt]
	hunt     ecs.Read[Hunt]
	position ecs.Read[c.Position]
	pursue   ecs.Read[Pursue]
	course   ecs.Write[Course]
	clock    *c.Clock
	round    *Round
	openings *openings
}

// Update implements ecs.System.
func (s *junctions) Update() {
	for q := s.hunters.Query(); q.Next(); {
		course, at := s.course.At(q), s.position.At(q).Vec
		tile := s.openings.tileOf(at)
		undecided := course.Chosen != tile || !course.Moving
		if s.hunt.At(q).State == Roaming && undecided && s.round.Phase == Running {
			course.Chosen = tile
			course.Wanted = s.choose(q, fixed.Centre(at.Tile()))
		}
	}
}

// choose returns the way that leads nearest to the target, or any way for a
// monster that is scared or has no target. Only a dead end turns it back.
func (s *junctions) choose(q *ecs.Query, centre fixed.Vec) c.Heading {
	hunt, heading := s.hunt.At(q), s.course.At(q).Heading
	back := grid.Reverse(heading)
	best, least := back, int64(math.MaxInt64)
	for _, way := range grid.Headings {
		if way == back && heading != c.NoHeading || !s.openings.leadsOn(q, centre, way) {
			continue
		}
		cost := centre.Add(grid.Unit(way)).Sub(hunt.Target).LenSquared()
		if hunt.Scared || s.pursue.At(q) == nil {
			cost = int64(s.clock.Rand.Uint32())
		}
		if cost < least {
			best, least = way, cost
		}
	}
	return best
}

// openings says where a body in a lane can go.
type openings struct {
	ecs.Helper
	hunt    ecs.Read[Hunt]
	wrap    ecs.Read[Wrap]
	terrain *grid.Terrain
}

// leadsOn reports whether a body may leave the tile under a point by a heading.
func (o *openings) leadsOn(q *ecs.Query, at fixed.Vec, heading c.Heading) bool {
	x, y := at.Add(grid.Unit(heading)).Tile()
	if o.wrap.At(q) != nil {
		x, y = o.terrain.Next(at.X.Floor(), at.Y.Floor(), heading)
	}
	if hunt := o.hunt.At(q); hunt != nil && hunt.State != Roaming {
		return !o.terrain.Is(x, y, grid.Opaque)
	}
	return !o.terrain.Is(x, y, grid.Solid)
}

// tileOf returns the index of the tile under a point.
func (o *openings) tileOf(at fixed.Vec) int32 { return int32(o.terrain.Index(at.Tile())) }
