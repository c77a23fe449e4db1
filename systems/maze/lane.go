package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// lanes moves each body along its lane, and turns it where it wants to at the first opening.
type lanes struct {
	movers     ecs.Filter2[Lane, Course]
	condition  ecs.Read[c.Condition]
	flee       ecs.Read[Flee]
	hunt       ecs.Read[Hunt]
	intent     ecs.Read[c.Intent]
	lane       ecs.Read[Lane]
	life       ecs.Read[c.Life]
	pen        ecs.Read[Pen]
	wrap       ecs.Read[Wrap]
	course     ecs.Write[Course]
	facing     ecs.Write[c.Facing]
	position   ecs.Write[c.Position]
	clock      *c.Clock
	difficulty *rules.Difficulty
	round      *Round
	terrain    *grid.Terrain
	openings   *openings
}

// Declare implements plugin.Declarer.
func (*lanes) Declare(d *plugin.Declarations) {
	plugin.Key[Lane](d, "lane", rules.MonsterTable, rules.PlayerTable)
	plugin.Needs[Lane, Course](d)
	plugin.Needs[Lane, c.Guided](d)
	plugin.Needs[Lane, Hunt](d, rules.MonsterTable)
	plugin.Needs[Lane, c.Score](d, rules.PlayerTable)
}

// Update implements ecs.System.
func (s *lanes) Update() {
	// The view swings round a corner in a few ticks.
	const quickestTurn = int32(fixed.QuarterTurn / 7)
	for q := s.movers.Query(); q.Next(); {
		course, position, facing := s.course.At(q), s.position.At(q), s.facing.At(q)
		if intent := s.intent.At(q); intent != nil && intent.Steer != c.NoHeading {
			course.Wanted = absolute(intent.Steer, course.Heading)
		}
		was := position.Vec
		course.From = s.openings.tileOf(was)
		if s.round.Phase == Running {
			position.Vec = s.move(q, was, s.step(q))
		}
		course.Moving = position.Vec != was
		if course.Heading != c.NoHeading {
			turn := int32(grid.Angle(course.Heading) - facing.Angle)
			facing.Angle += fixed.Angle(min(max(turn, -quickestTurn), quickestTurn))
		}
	}
}

// absolute returns the direction on the map that a player means.
func absolute(steer, heading c.Heading) c.Heading {
	if steer < c.Ahead {
		return steer
	}
	return grid.HeadingOf(grid.Angle(heading) + fixed.Angle(steer-c.Ahead)*fixed.QuarterTurn)
}

// move returns where a body is after one step.
func (s *lanes) move(q *ecs.Query, at fixed.Vec, step fixed.Num) fixed.Vec {
	course, centre := s.course.At(q), fixed.Centre(at.Tile())
	wanted, past := course.Wanted, at.Sub(centre).Dot(grid.Unit(course.Heading))
	turns := false
	switch {
	case wanted == c.NoHeading:
	case wanted == course.Heading, wanted == grid.Reverse(course.Heading) && past != 0:
		turns = true
	case !s.openings.leadsOn(q, at, wanted):
	case past.Abs() <= s.lane.At(q).Corner:
		turns = true
	case past < 0 && past+step >= 0:
		turns = true
		at, step = centre, past+step
	}
	if turns {
		course.Heading, course.Wanted = wanted, c.NoHeading
	}
	// What is left of a cut corner is made up sideways, at no cost to the way ahead.
	ahead, offset := grid.Unit(course.Heading), at.Sub(centre)
	at = at.Sub(ahead.Right().Scale(offset.Dot(ahead.Right()).Clamp(-step, step)))
	if !s.openings.leadsOn(q, centre, course.Heading) {
		step = (-offset.Dot(ahead)).Clamp(-step, step)
	}
	return at.Add(ahead.Scale(step))
}

// step returns how far a body moves in this tick.
func (s *lanes) step(q *ecs.Query) fixed.Num {
	plan, condition, hunt := s.lane.At(q), s.condition.At(q), s.hunt.At(q)
	held := hunt != nil && (s.clock.Frozen || hunt.State == Penned)
	if condition.Stunned || !s.life.At(q).Alive() || held {
		return 0
	}
	speed := fixed.Num(min(int64(plan.Speed)+int64(plan.Gain)*s.round.past(), int64(max(plan.Top, plan.Speed))))
	pace := s.tunnelPace(s.wrap.At(q), s.position.At(q).Vec)
	if hunt != nil {
		speed += speed.Mul(plan.Scaled.Mul(s.difficulty.Speed - fixed.One))
		pen, flee := s.pen.At(q), s.flee.At(q)
		switch {
		case pen != nil && hunt.State == Returning:
			pace = pen.Pace
		case flee != nil && hunt.Scared:
			pace = min(pace, flee.Pace)
		}
	}
	return min(c.PerTick(speed).Mul(pace).Mul(condition.Speed), shared.LongestStep)
}

// tunnelPace returns what a body's speed is multiplied by where it is.
func (s *lanes) tunnelPace(wrap *Wrap, at fixed.Vec) fixed.Num {
	if wrap == nil || wrap.Pace == fixed.One {
		return fixed.One
	}
	for _, heading := range grid.Headings {
		x, y := at.Tile()
		dx, dy := grid.Step(heading)
		for left := wrap.Near; left > 0 && !s.terrain.Is(x, y, grid.Opaque); left-- {
			x, y = x+dx, y+dy
		}
		if s.terrain.At(x, y).Wrap {
			return wrap.Pace
		}
	}
	return fixed.One
}
