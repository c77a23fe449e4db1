package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Funnel bends the walk of a player with KeyAssist toward a door or a corridor's mouth that it would just miss.
type Funnel struct {
	walkers  ecs.Filter[c.Walk]
	door     ecs.Read[c.Door]
	intent   ecs.Read[c.Intent]
	position ecs.Read[c.Position]
	velocity ecs.Write[c.Velocity]
	terrain  *grid.Terrain
	tuning   *rules.Tuning
	fixtures *shared.Fixtures
}

// Update implements ecs.System.
func (s *Funnel) Update() {
	for q := s.walkers.Query(); q.Next(); {
		intent, velocity := s.intent.At(q), s.velocity.At(q)
		if !intent.Buttons.Has(c.KeyAssist) || intent.Forward <= 0 || intent.Strafe != 0 || velocity.IsZero() {
			continue
		}
		at := s.position.At(q).Vec
		opening, found := s.openingAhead(at, velocity.Angle())
		if found {
			velocity.Vec = shared.LimitStep(opening.Sub(at).Unit().Scale(velocity.Len()))
		}
	}
}

// openingAhead returns the middle of the narrow opening that is nearest to a heading, in the wall that the heading meets.
func (s *Funnel) openingAhead(at fixed.Vec, heading fixed.Angle) (opening fixed.Vec, found bool) {
	const farthestAside = 3
	ahead := heading.Unit()
	wall := s.terrain.Cast(at, at.Add(ahead.Scale(s.tuning.FunnelRange)), grid.Solid)
	if !wall.Blocked || wall.Face == grid.Diagonal {
		return opening, false
	}
	// into is a step of one tile into the wall, and along is one beside it.
	into := fixed.Vec{Y: unitStep(ahead.Y)}
	if wall.Face == grid.AcrossX {
		into = fixed.Vec{X: unitStep(ahead.X)}
	}
	along, met := into.Right(), fixed.Centre(wall.X, wall.Y)
	if ahead.Dot(into) < ahead.Dot(along).Abs() {
		return opening, false // walking along the wall, and past its doors
	}
	if s.passable(met) {
		return met, true // a door that has yet to open
	}
	least := fixed.Radians(s.tuning.FunnelAngle)
	for aside := -farthestAside; aside <= farthestAside; aside++ {
		tile := met.Add(along.Scale(fixed.Int(aside)))
		off := tile.Sub(at).Angle().Off(heading)
		if off < least && s.narrowOpening(tile, along) && !s.terrain.Cast(at, tile.Sub(into), grid.Solid).Blocked {
			opening, found, least = tile, true, off
		}
	}
	return opening, found
}

// narrowOpening reports whether a tile is part of a gap in a wall that is one or two tiles wide.
func (s *Funnel) narrowOpening(tile, along fixed.Vec) bool {
	if !s.passable(tile) {
		return false
	}
	width := 1
	for _, step := range [...]fixed.Vec{along, along.Scale(-fixed.One)} {
		for next := tile.Add(step); width <= 2 && s.passable(next); next = next.Add(step) {
			width++
		}
	}
	return width <= 2
}

// passable reports whether a tile is open, or a door that does not hide.
func (s *Funnel) passable(tile fixed.Vec) bool {
	if !s.terrain.Inside(tile) {
		return false
	}
	if !s.terrain.Under(tile, grid.Solid) {
		return true
	}
	door := s.door.Of(s.fixtures.At(tile.Tile()))
	return door != nil && !s.terrain.Doors[door.Index].Secret
}

func unitStep(direction fixed.Num) fixed.Num {
	if direction < 0 {
		return -fixed.One
	}
	return fixed.One
}
