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

	// firstOfKind holds where the first monster of each kind is.
	firstOfKind map[c.MonsterID]fixed.Vec
}

// Declare implements plugin.Declarer.
func (*pursuit) Declare(d *plugin.Declarations) { plugin.Key[Pursue](d, "pursue", rules.MonsterTable) }

// Init implements ecs.Initializer.
func (s *pursuit) Init() { s.firstOfKind = map[c.MonsterID]fixed.Vec{} }

// Update implements ecs.System.
func (s *pursuit) Update() {
	s.findFirsts()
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
		if partner, found := s.firstOfKind[plan.Opposite]; found {
			target = target.Add(target.Sub(partner))
		}
		s.hunt.At(q).Target = target
	}
}

func (s *pursuit) findFirsts() {
	clear(s.firstOfKind)
	for q := s.hunters.Query(); q.Next(); {
		kind := s.kind.At(q).Monster
		if _, found := s.firstOfKind[kind]; !found {
			s.firstOfKind[kind] = s.position.At(q).Vec
		}
	}
}
