package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// meeting is a player and a monster in a lane who have run into each other.
type meeting struct{ player, monster ecs.Entity }

// meetings marks the meetings once everybody has moved. Two who have swapped tiles
// have met, however fast they went and even across a tunnel.
type meetings struct {
	hunters  ecs.Filter[Hunt]
	body     ecs.Read[c.Body]
	course   ecs.Read[Course]
	position ecs.Read[c.Position]
	touch    ecs.Read[c.Touch]
	met      ecs.Send[meeting]
	terrain  *grid.Terrain
	openings *openings
	players  *shared.Players
}

// Update implements ecs.System.
func (s *meetings) Update() {
	for q := s.hunters.Query(); q.Next(); {
		at, from := s.position.At(q).Vec, s.course.At(q).From
		for player := range s.players.Living {
			there, reach := s.position.Of(player).Vec, s.body.At(q).Radius+s.body.Of(player).Radius
			if touch := s.touch.At(q); touch != nil {
				reach = touch.Range
			}
			course := s.course.Of(player)
			swapped := course != nil && from != course.From && from == s.openings.tileOf(there) && course.From == s.openings.tileOf(at)
			if swapped || at.Within(there, reach) && s.terrain.Clear(at, there) {
				s.met.Push(meeting{player, q.Entity()})
			}
		}
	}
}
