package systems

import (
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// wrap brings a body that has just walked into a tunnel's mouth out of the other one.
type wrap struct {
	*World
	movers ecs.Filter
}

func newWrap(w *World) wrap { return wrap{w, w.Filter(w.Wrap, w.Course)} }

func (s wrap) Update() {
	if !s.anyLanes {
		return
	}
	for q := s.movers.Query(); q.Next(); {
		position, heading := s.Position.At(q), s.Course.At(q).Heading
		if mouth := fixed.Centre(position.Tile()); s.Terrain.At(mouth.Tile()).Wrap {
			x, y := mouth.Sub(grid.Unit(heading)).Tile()
			position.Vec = position.Sub(mouth).Add(fixed.Centre(s.Terrain.Next(x, y, heading)))
		}
	}
}

// tunnelPace returns what a body's speed is multiplied by where it is.
func (w *World) tunnelPace(q *ecs.Query) fixed.Num {
	plan := w.Wrap.At(q)
	if plan == nil || plan.Pace == fixed.One {
		return fixed.One
	}
	for _, heading := range grid.Headings {
		x, y := w.Position.At(q).Tile()
		dx, dy := grid.Step(heading)
		for left := plan.Near; left > 0 && !w.Terrain.Is(x, y, grid.Opaque); left-- {
			x, y = x+dx, y+dy
		}
		if w.Terrain.At(x, y).Wrap {
			return plan.Pace
		}
	}
	return fixed.One
}
