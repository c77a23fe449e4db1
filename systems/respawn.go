package systems

import (
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// respawn brings killed monsters back where they began, once their time is up and nobody is looking.
type respawn struct{ *World }

func (s respawn) Update() {
	const lookAgain = 30
	if !s.Clock.Respawning || s.Clock.Frozen {
		return
	}
	for q := s.Corpses.Query(); q.Next(); {
		corpse := s.Corpse.At(q)
		if corpse.RespawnAt == 0 || s.before(corpse.RespawnAt) {
			continue
		}
		if home := s.Origin.At(q).Home; s.watched(home) || s.Terrain.Under(home, grid.Solid) {
			corpse.RespawnAt = s.after(lookAgain)
		} else {
			s.revive(q.Entity(), home)
		}
	}
}

// watched reports whether a place is in any player's view, or right beside one.
func (s respawn) watched(place fixed.Vec) bool {
	const beside, halfView = 4 * fixed.One, fixed.HalfTurn / 3
	for player := range s.livingPlayers {
		at := s.Position.Of(player).Vec
		if at.Within(place, beside) || place.Sub(at).Angle().Off(s.Facing.Of(player).Angle) < halfView && s.Terrain.Clear(at, place) {
			return true
		}
	}
	return false
}
