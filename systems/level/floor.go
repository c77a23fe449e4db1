package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Floor does what the tile under each player does: burn, reveal a secret, send a signal or end the level.
type Floor struct {
	commands  ecs.Commands
	tripwires ecs.Filter[c.Tripwire]
	altitude  ecs.Read[c.Altitude]
	position  ecs.Read[c.Position]
	tripwire  ecs.Read[c.Tripwire]
	tally     ecs.Write[c.Tally]
	hits      ecs.Send[event.Hit]
	notices   ecs.Send[event.Notice]
	signals   ecs.Send[event.Signal]
	clock     *c.Clock
	terrain   *grid.Terrain
	players   *shared.Players
}

// Update implements ecs.System.
func (s *Floor) Update() {
	for player := range s.players.Living {
		at := s.position.Of(player).Vec
		tile := s.terrain.At(at.Tile())
		altitude := s.altitude.Of(player)
		if tile.Hazard > 0 && altitude.Z <= s.terrain.SpanAt(at).Floor {
			s.hits.Push(event.Hit{Victim: player, Damage: c.Damage{Amount: tile.Hazard}, At: at, Way: event.Undirected})
		}
		if tile.Secret != 0 {
			s.findSecret(player, tile.Secret)
		}
		if tile.Send != 0 {
			s.trip(tile.Send, at)
		}
		if tile.Exit && !altitude.Airborne && s.clock.Outcome == c.Playing {
			s.clock.ExitTo = tile.ExitTo
			win(s.clock, s.notices)
		}
	}
}

func (s *Floor) findSecret(player ecs.Entity, number uint8) {
	bit := uint64(1) << (number - 1)
	if s.clock.Secrets&bit == 0 {
		s.clock.Secrets |= bit
		s.tally.Of(player).Secrets++
		s.notices.Push(event.Notice{Kind: event.SecretFound, Who: player})
	}
}

func (s *Floor) trip(signal c.Word, at fixed.Vec) {
	for q := s.tripwires.Query(); q.Next(); {
		if s.tripwire.At(q).Signal == signal {
			s.signals.Push(event.Signal{Word: signal, At: at})
			s.commands.Despawn(q.Entity())
		}
	}
	s.commands.Flush() // so that a second player cannot trip it too
}

func win(clock *c.Clock, notices ecs.Send[event.Notice]) {
	if clock.Outcome == c.Playing {
		clock.Outcome = c.Won
		notices.Push(event.Notice{Kind: event.LevelWon})
	}
}
