package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Mapping puts what each player looks at on their map.
type Mapping struct {
	players  ecs.Filter[c.Player]
	facing   ecs.Read[c.Facing]
	position ecs.Read[c.Position]
	clock    *c.Clock
	terrain  *grid.Terrain
	screens  *Screens
}

// Update implements ecs.System.
func (s *Mapping) Update() {
	// A thin fan of rays, shifted each tick to fill its gaps, covers the view in an eighth of a second.
	const rays, shifts = 12, 8
	const depth, view = 24 * fixed.One, fixed.HalfTurn / 9 * 5
	for q := s.players.Query(); q.Next(); {
		eye, seen := s.position.At(q).Vec, s.screens.Seen(q.Entity())
		seen[s.terrain.Index(eye.Tile())] = true
		angle := s.facing.At(q).Angle - view/2 + view/rays/shifts*fixed.Angle(s.clock.Now*3%shifts)
		for range rays {
			s.terrain.Reveal(eye, eye.Add(angle.Unit().Scale(depth)), seen)
			angle += view / rays
		}
	}
}
