package match

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// respawning brings back each dead player who has a Respawn, once the time is up.
type respawning struct {
	life    ecs.Read[c.Life]
	player  ecs.Read[c.Player]
	respawn ecs.Read[Respawn]
	down    ecs.Write[Down]
	players *shared.Players
	spawns  *spawnPoints
}

// Declare implements plugin.Declarer.
func (*respawning) Declare(d *plugin.Declarations) {
	plugin.Key[Respawn](d, "respawn", rules.PlayerTable)
	plugin.Key[SpawnPoint](d, "spawn_point", rules.PropTable)
	plugin.Needs[Respawn, c.Revivable](d)
}

// Update implements ecs.System.
func (s *respawning) Update() {
	for _, player := range s.players.All() {
		respawn := s.respawn.Of(player)
		if respawn == nil || s.life.Of(player).Alive() || s.player.Of(player).Absent {
			continue
		}
		down := s.down.Of(player)
		down.For++
		if down.For >= respawn.After {
			*down = Down{}
			s.spawns.respawn(player)
		}
	}
}

// spawnPoints starts players afresh at safe places.
type spawnPoints struct {
	ecs.Helper
	points     ecs.Filter[SpawnPoint]
	allegiance ecs.Read[c.Allegiance]
	plan       ecs.Read[Respawn]
	position   ecs.Read[c.Position]
	life       ecs.Write[c.Life]
	notices    ecs.Send[event.Notice]
	clock      *c.Clock
	terrain    *grid.Terrain
	outfitter  *shared.Outfitter
	placer     *shared.Placer
	players    *shared.Players
}

// respawn gives a player full health and the level's gear, at the safest point. No query may be open.
func (s *spawnPoints) respawn(player ecs.Entity) {
	at := s.safest(player)
	s.placer.Place(player, at, s.longestView(at))
	s.outfitter.StartAfresh(player)
	s.life.Of(player).ImmuneUntil = s.clock.After(s.plan.Of(player).Protection)
	s.notices.Push(event.Notice{Kind: event.Appeared, Who: player, At: at})
}

// safest returns a point that is far from enemies and out of their sight. A little chance keeps it from being foreseen.
func (s *spawnPoints) safest(player ecs.Entity) fixed.Vec {
	const chance = 4 * fixed.One
	best, top := s.terrain.Start, -fixed.Max
	for q := s.points.Query(); q.Next(); {
		at := s.position.At(q).Vec
		safety := s.safety(player, at) + s.clock.Rand.Fraction().Mul(chance)
		if safety > top {
			best, top = at, safety
		}
	}
	return best
}

// safety is the distance to the nearest enemy, less if that one can see the point, and far less if anybody stands on it.
func (s *spawnPoints) safety(player ecs.Entity, at fixed.Vec) fixed.Num {
	const farEnough, inSight, occupied = 20 * fixed.One, 20 * fixed.One, 100 * fixed.One
	least := farEnough
	for other := range s.players.Living {
		there := s.position.Of(other).Vec
		distance := there.Sub(at).Len()
		switch {
		case other == player:
		case distance < fixed.One:
			least = -occupied
		case s.allegiance.Of(other).Team == s.allegiance.Of(player).Team:
		case s.terrain.Clear(there, at):
			least = min(least, distance-inSight)
		default:
			least = min(least, distance)
		}
	}
	return least
}

// longestView returns the way to face so as not to start at a wall.
func (s *spawnPoints) longestView(at fixed.Vec) (best fixed.Angle) {
	const directions, reach = 8, 32 * fixed.One
	var longest fixed.Num
	for i := range fixed.Angle(directions) {
		angle := i * (fixed.HalfTurn / (directions / 2))
		if view := s.terrain.Cast(at, at.Add(angle.Unit().Scale(reach)), grid.Solid).Share; view > longest {
			best, longest = angle, view
		}
	}
	return best
}
