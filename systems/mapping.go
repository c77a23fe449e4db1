package systems

import (
	"ttyrant/ecs/fixed"
)

// mapping puts what each player looks at on their map. No rule reads the map.
type mapping struct{ *World }

func (s mapping) Update() {
	// A thin fan of rays, shifted each tick to fill its gaps, covers the view in an eighth of a second.
	const rays, shifts, depth, view = 12, 8, 24 * fixed.One, fixed.HalfTurn / 9 * 5
	for seat, player := range s.Players {
		eye, seen := s.Position.Of(player).Vec, s.viewers[seat].seen
		seen[s.Terrain.Index(eye.Tile())] = true
		angle := s.Facing.Of(player).Angle - view/2 + view/rays/shifts*fixed.Angle(s.Clock.Now*3%shifts)
		for range rays {
			s.Terrain.Reveal(eye, eye.Add(angle.Unit().Scale(depth)), seen)
			angle += view / rays
		}
	}
}
