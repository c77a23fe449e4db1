package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// tunnels brings a body that has just walked into a tunnel's mouth out of the other one.
type tunnels struct {
	movers   ecs.Filter2[Wrap, Course]
	course   ecs.Read[Course]
	position ecs.Write[c.Position]
	terrain  *grid.Terrain
}

// Declare implements plugin.Declarer.
func (*tunnels) Declare(d *plugin.Declarations) {
	plugin.Key[Wrap](d, "wrap", rules.MonsterTable, rules.PlayerTable)
}

// Update implements ecs.System.
func (s *tunnels) Update() {
	for q := s.movers.Query(); q.Next(); {
		position, heading := s.position.At(q), s.course.At(q).Heading
		if mouth := fixed.Centre(position.Tile()); s.terrain.At(mouth.Tile()).Wrap {
			x, y := mouth.Sub(grid.Unit(heading)).Tile()
			position.Vec = position.Sub(mouth).Add(fixed.Centre(s.terrain.Next(x, y, heading)))
		}
	}
}
