package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// lane moves each body along its lane, and turns it where it wants to at the first opening.
type lane struct {
	*World
	movers ecs.Filter
}

func newLane(w *World) lane { return lane{w, w.Filter(w.Lane, w.Course)} }

func (s lane) Update() {
	if !s.anyLanes {
		return
	}
	// The view swings round a corner in a few ticks.
	const quickestTurn = int32(fixed.QuarterTurn / 7)
	for q := s.movers.Query(); q.Next(); {
		course, position, facing := s.Course.At(q), s.Position.At(q), s.Facing.At(q)
		if intent := s.Intent.At(q); intent != nil && intent.Steer != c.NoHeading {
			course.Wanted = absolute(intent.Steer, course.Heading)
		}
		was := position.Vec
		if course.From = s.tileOf(was); s.Round.Phase == c.Running {
			position.Vec = s.move(q, was, s.step(q))
		}
		course.Moving = position.Vec != was
		if course.Heading != c.NoHeading {
			facing.Angle += fixed.Angle(min(max(int32(grid.Angle(course.Heading)-facing.Angle), -quickestTurn), quickestTurn))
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
func (s lane) move(q *ecs.Query, at fixed.Vec, step fixed.Num) fixed.Vec {
	course, centre := s.Course.At(q), fixed.Centre(at.Tile())
	past := at.Sub(centre).Dot(grid.Unit(course.Heading))
	switch wanted := course.Wanted; {
	case wanted == c.NoHeading:
	case wanted == course.Heading, wanted == grid.Reverse(course.Heading) && past != 0:
		course.Heading, course.Wanted = wanted, c.NoHeading
	case !s.leadsOn(q, at, wanted):
	case past.Abs() <= s.Lane.At(q).Corner:
		course.Heading, course.Wanted = wanted, c.NoHeading
	case past < 0 && past+step >= 0:
		at, step = centre, past+step
		course.Heading, course.Wanted = wanted, c.NoHeading
	}

	// What is left of a cut corner is made up sideways, at no cost to the way ahead.
	ahead, offset := grid.Unit(course.Heading), at.Sub(centre)
	at = at.Sub(ahead.Right().Scale(offset.Dot(ahead.Right()).Clamp(-step, step)))
	if !s.leadsOn(q, centre, course.Heading) {
		step = (-offset.Dot(ahead)).Clamp(-step, step)
	}
	return at.Add(ahead.Scale(step))
}

// leadsOn reports whether a body may leave the tile under a point by a heading.
func (w *World) leadsOn(q *ecs.Query, at fixed.Vec, heading c.Heading) bool {
	x, y := at.Add(grid.Unit(heading)).Tile()
	if w.Wrap.At(q) != nil {
		x, y = w.Terrain.Next(at.X.Floor(), at.Y.Floor(), heading)
	}
	if hunt := w.Hunt.At(q); hunt != nil && hunt.State != c.Roaming {
		return !w.Terrain.Is(x, y, grid.Opaque)
	}
	return !w.Terrain.Is(x, y, grid.Solid)
}

// step returns how far a body moves in this tick.
func (s lane) step(q *ecs.Query) fixed.Num {
	plan, condition, hunt := s.Lane.At(q), s.Condition.At(q), s.Hunt.At(q)
	if condition.Stunned || s.Life.At(q).Health <= 0 || hunt != nil && (s.Clock.Frozen || hunt.State == c.Penned) {
		return 0
	}
	speed := fixed.Num(min(int64(plan.Speed)+int64(plan.Gain)*s.roundsPast(), int64(max(plan.Top, plan.Speed))))
	pace := s.tunnelPace(q)
	if hunt != nil {
		speed += speed.Mul(plan.Scaled.Mul(s.Difficulty.Speed - fixed.One))
		if pen, flee := s.Pen.At(q), s.Flee.At(q); pen != nil && hunt.State == c.Returning {
			pace = pen.Pace
		} else if flee != nil && hunt.Scared {
			pace = min(pace, flee.Pace)
		}
	}
	return min(c.PerTick(speed).Mul(pace).Mul(condition.Speed), longestStep)
}
