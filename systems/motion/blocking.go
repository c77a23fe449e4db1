package motion

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Blocking keeps a player who is walking from passing through a monster or another player. Monsters keep apart by steering.
type Blocking struct {
	players    ecs.Filter[c.Player]
	allegiance ecs.Read[c.Allegiance]
	brain      ecs.Read[c.Brain]
	body       ecs.Read[c.Body]
	life       ecs.Read[c.Life]
	velocity   ecs.Read[c.Velocity]
	position   ecs.Write[c.Position]
	crowd      *grid.Crowd
	terrain    *grid.Terrain
}

// Update implements ecs.System.
func (s *Blocking) Update() {
	for q := s.players.Query(); q.Next(); {
		if !s.life.At(q).Alive() || s.velocity.At(q).IsZero() {
			continue
		}
		position, radius := s.position.At(q), s.body.At(q).Radius
		for other := range s.crowd.Near(position.Vec, radius+fixed.Half) {
			if other.Entity != q.Entity() && s.velocity.Of(other.Entity) != nil && s.life.Of(other.Entity).Alive() && !s.isPet(other.Entity) {
				position.Vec = separate(s.terrain, position.Vec, radius, other)
			}
		}
	}
}

// isPet reports whether a body is a monster on a team of players. A swarm of those would box its owner in.
func (s *Blocking) isPet(e ecs.Entity) bool {
	return s.brain.Of(e) != nil && !s.allegiance.Of(e).WithMonsters()
}
