package game

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// lookout reads which monsters, living or dead, are near a player.
type lookout struct {
	monsters ecs.Filter[c.Origin]
	kind     ecs.Read[c.Kind]
	position ecs.Read[c.Position]
	terrain  *grid.Terrain
	heights  *shared.Heights
}

// Sightings lists the kinds of monster that a seat has a clear view of, in any direction, but for those that are known.
func (g *Game) Sightings(seat int, known func(c.MonsterID) bool) (kinds []c.MonsterID) {
	const reach = 16 * fixed.One
	if g.lookout == nil {
		g.lookout = Bind[lookout](g)
	}
	l := g.lookout
	eye := l.middleOf(g.sim.Player(seat))
	for q := l.monsters.Query(); q.Next(); {
		kind := l.kind.At(q).Monster
		if kind == 0 || !l.position.At(q).Within(eye.Vec, reach) || slices.Contains(kinds, kind) || known(kind) {
			continue
		}
		if l.terrain.Sees(eye, l.middleOf(q.Entity())) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func (l *lookout) middleOf(body ecs.Entity) grid.Point {
	return grid.Point{Vec: l.position.Of(body).Vec, Z: l.heights.Z(body) + shared.MuzzleHeight}
}
