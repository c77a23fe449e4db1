package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// scatter times the round's spells, and in every other one sends the chasers to their corners.
// They turn right round at each change, which is the player's only sign of it.
type scatter struct {
	*World
	chasers ecs.Filter
}

func newScatter(w *World) scatter { return scatter{w, w.Filter(w.Scatter, w.Hunt)} }

func (s scatter) Update() {
	state := s.Round
	if state.Number == 0 {
		return
	}
	if state.Phase == c.Running && !s.before(state.ScaredUntil) {
		state.Spent++
	}
	was := state.Scattering
	state.Scattering = scattering(s.Tuning.Round.Spells, state.Spent)
	for q := s.chasers.Query(); q.Next(); {
		if state.Scattering {
			s.Hunt.At(q).Target = s.corner(s.Scatter.At(q).Corner)
		}
		if state.Scattering != was {
			s.turnBack(q)
		}
	}
}

func scattering(spells []c.Ticks, spent c.Ticks) bool {
	spell := 0
	for ; spell < len(spells) && spent >= spells[spell]; spell++ {
		spent -= spells[spell]
	}
	return len(spells) > 0 && spell%2 == 0
}

func (w *World) corner(corner c.Corner) fixed.Vec {
	return fixed.Vec{X: fixed.Int(w.Terrain.Width * int(corner%2)), Y: fixed.Int(w.Terrain.Height * int(corner/2))}
}

// turnBack reverses a chaser that is out of the pen.
func (w *World) turnBack(q *ecs.Query) {
	if course := w.Course.At(q); w.Hunt.At(q).State == c.Roaming && course.Heading != c.NoHeading {
		course.Heading, course.Wanted, course.Chosen = grid.Reverse(course.Heading), c.NoHeading, 0
	}
}
