package motion

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Blocking keeps a player who is walking from passing through a monster or another player. Monsters keep apart by steering.
type Blocking struct {
	players    ecs.Filter[c.Player]
	allegiance ecs.Read[c.Allegiance]
	brain      ecs.Read[c.Brain]
	life       ecs.Read[c.Life]
	velocity   ecs.Read[c.Velocity]
	crowd      *grid.Crowd
	terrain    *grid.Terrain
	heights    *shared.Heights
	placer     *shared.Placer
}

// Update implements ecs.System.
func (s *Blocking) Update() {
	for q := s.players.Query(); q.Next(); {
		if !s.life.At(q).Alive() || s.velocity.At(q).IsZero() {
			continue
		}
		figure := s.heights.Figure(q.Entity())
		for other := range s.crowd.Near(figure.Vec, figure.Radius+fixed.Half) {
			walks := s.velocity.Of(other.Entity) != nil && s.life.Of(other.Entity).Alive() && !s.isPet(other.Entity)
			if walks && other.Entity != q.Entity() && s.heights.Abreast(q.Entity(), other.Entity) {
				figure = separate(s.terrain, figure, other)
			}
		}
		s.placer.Put(q.Entity(), figure)
	}
}

// isPet reports whether a body is a monster on a team of players. A swarm of those would box its owner in.
func (s *Blocking) isPet(e ecs.Entity) bool {
	return s.brain.Of(e) != nil && !s.allegiance.Of(e).WithMonsters()
}
