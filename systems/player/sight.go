package player

import (
	"iter"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// sight finds the enemies that a player's view can lock on to.
type sight struct {
	ecs.Helper
	allegiance ecs.Read[c.Allegiance]
	life       ecs.Read[c.Life]
	crowd      *grid.Crowd
	tuning     *rules.Tuning
	heights    *shared.Heights
}

// near returns the bodies that may be in range. Ask sees about each, last, as that costs a ray.
func (s *sight) near(from fixed.Vec) iter.Seq[*grid.Member] {
	return s.crowd.Near(from, s.tuning.FollowRange)
}

// sees reports whether an entity is a living enemy, in range and in a player's sight.
func (s *sight) sees(player, e ecs.Entity) bool {
	if !s.isEnemy(player, e) || !s.life.Of(e).Alive() {
		return false
	}
	eye := s.heights.Eye(player)
	point, inSight := s.heights.AimPoint(eye, e)
	return inSight && point.Within(eye.Vec, s.tuning.FollowRange)
}

// isEnemy reports whether an entity is a monster or a player on another team.
func (s *sight) isEnemy(player, e ecs.Entity) bool {
	side := s.allegiance.Of(e)
	return side != nil && side.Team != s.allegiance.Of(player).Team
}

// underCrosshair reports whether a view's line passes through a body at some offset.
func underCrosshair(view fixed.Angle, offset fixed.Vec, radius fixed.Num) bool {
	ahead := view.Unit()
	return offset.Dot(ahead) > 0 && offset.Dot(ahead.Right()).Abs() <= radius
}
