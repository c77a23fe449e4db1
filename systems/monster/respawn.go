package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Respawn brings killed monsters back where they began, once their time is up and nobody is looking.
type Respawn struct {
	corpses  ecs.Filter[c.Corpse]
	origins  ecs.Filter[c.Origin]
	facing   ecs.Read[c.Facing]
	origin   ecs.Read[c.Origin]
	position ecs.Read[c.Position]
	corpse   ecs.Write[c.Corpse]
	clock    *c.Clock
	terrain  *grid.Terrain
	players  *shared.Players
	reviver  *reviver
}

// Update implements ecs.System.
func (s *Respawn) Update() {
	const retryAfter = 30
	if !s.clock.Respawning || s.clock.Frozen {
		return
	}
	for q := s.corpses.Query(); q.Next(); {
		corpse, home := s.corpse.At(q), s.origin.At(q).Home
		switch {
		case corpse.RespawnAt == 0 || s.clock.Before(corpse.RespawnAt):
		case s.watched(home) || s.terrain.Under(home, grid.Solid):
			corpse.RespawnAt = s.clock.After(retryAfter)
		default:
			// Over a whole level, the dead would gather into one endless chase if they came back awake.
			s.reviver.revive(q.Entity(), home, s.terrain.Respawn)
		}
	}
}

// watched reports whether a place is in any player's view, or right beside one.
func (s *Respawn) watched(place fixed.Vec) bool {
	const beside, halfView = 4 * fixed.One, fixed.HalfTurn / 3
	for player := range s.players.Living {
		at := s.position.Of(player).Vec
		inView := place.Sub(at).Angle().Off(s.facing.Of(player).Angle) < halfView
		if at.Within(place, beside) || inView && s.terrain.Clear(at, place) {
			return true
		}
	}
	return false
}

// Restore implements plugin.Restorer.
func (s *Respawn) Restore() (err error) {
	for q := s.origins.Query(); q.Next(); {
		if home := s.origin.At(q).Home; !home.IsZero() && !s.terrain.Inside(home) {
			err = ecs.ErrDamaged
		}
	}
	return err
}
