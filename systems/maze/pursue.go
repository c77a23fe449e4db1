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

// pursuit gives each chaser its target, worked out from the nearest player.
type pursuit struct {
	chasers  ecs.Filter2[Pursue, Hunt]
	hunters  ecs.Filter[Hunt]
	course   ecs.Read[Course]
	facing   ecs.Read[c.Facing]
	kind     ecs.Read[c.Kind]
	position ecs.Read[c.Position]
	pursue   ecs.Read[Pursue]
	scatter  ecs.Read[Scatter]
	hunt     ecs.Write[Hunt]
	terrain  *grid.Terrain
	players  *shared.Players
}

// Declare implements plugin.Declarer.
func (*pursuit) Declare(d *plugin.Declarations) { plugin.Key[Pursue](d, "pursue", rules.MonsterTable) }

// Update implements ecs.System.
func (s *pursuit) Update() {
	for q := s.chasers.Query(); q.Next(); {
		plan, at := s.pursue.At(q), s.position.At(q).Vec
		player, target := s.players.Nearest(at)
		if player.IsZero() {
			continue
		}
		if plan.Shy > 0 && at.Within(target, plan.Shy) {
			s.hunt.At(q).Target = s.scatter.At(q).Corner.on(s.terrain.Level)
			continue
		}
		heading := grid.HeadingOf(s.facing.Of(player).Angle)
		if course := s.course.Of(player); course != nil {
			heading = course.Heading
		}
		target = target.Add(grid.Unit(heading).Scale(plan.Ahead))
		s.hunt.At(q).Target = target.Add(target.Sub(s.placeOf(plan.Opposite, target)))
	}
}

// placeOf returns where the first monster of a kind is.
func (s *pursuit) placeOf(kind c.MonsterID, otherwise fixed.Vec) fixed.Vec {
	for q := s.hunters.Query(); q.Next(); {
		if s.kind.At(q).Monster == kind {
			at := s.position.At(q).Vec
			q.Close()
			return at
		}
	}
	return otherwise
}
