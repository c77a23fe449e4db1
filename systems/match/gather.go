package match

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// gathering keeps a co-op party together. It brings far players to each checkpoint as it is taken,
// and those who are left behind to a friend whom they cannot follow.
type gathering struct {
	body       ecs.Read[c.Body]
	facing     ecs.Read[c.Facing]
	player     ecs.Read[c.Player]
	position   ecs.Read[c.Position]
	life       ecs.Write[c.Life]
	notices    ecs.Send[event.Notice]
	checkpoint *c.Checkpoint
	clock      *c.Clock
	party      *Party
	setup      *shared.Setup
	terrain    *grid.Terrain
	tuning     *rules.Tuning
	footing    *shared.Footing
	muster     *shared.Muster
	players    *shared.Players

	coop *Coop `ecs:"own"`
	// toCheckpoint and fromCheckpoint hold the ways there and on, and fromBefore those from the one before.
	toCheckpoint, fromCheckpoint, fromBefore *grid.Field `ecs:"own"`
}

// Init implements ecs.Initializer.
func (s *gathering) Init() { s.coop = coopOf(s.setup, s.tuning) }

// Update implements ecs.System.
func (s *gathering) Update() {
	if s.coop == nil || len(s.players.All()) < 2 {
		return
	}
	if s.toCheckpoint == nil {
		gait := grid.GaitOf(s.body.Of(s.players.All()[0]))
		s.toCheckpoint = grid.NewField(s.terrain, grid.Barred, int(s.coop.GatherRange)).Inward(gait)
		s.fromCheckpoint = grid.NewField(s.terrain, grid.Barred, shared.LongestPath).Outward(gait)
		s.fromBefore = grid.NewField(s.terrain, grid.Barred, shared.LongestPath).Outward(gait)
	}
	switch {
	case s.checkpoint.Number != 0 && s.checkpoint.TakenAt == s.clock.Now:
		s.gatherAtCheckpoint()
	case s.clock.Now%c.TicksPerSecond == 0:
		s.fetchStragglers()
	}
}

func (s *gathering) gatherAtCheckpoint() {
	s.toCheckpoint.Aim(s.checkpoint.At)
	for _, player := range s.players.All() {
		switch {
		case within(s.toCheckpoint, s.position.Of(player).Vec):
		case s.life.Of(player).Alive():
			s.bring(player, s.checkpoint.At, s.checkpoint.Facing)
		case s.player.Of(player).Absent:
			// Their place moves too, or they would come back to a part of the level that the party has left for good.
			s.muster.To(player, s.checkpoint.At, s.checkpoint.Facing)
		}
	}
}

// fetchStragglers waits for a player to be out of reach twice running, since paths know nothing of leaps.
func (s *gathering) fetchStragglers() {
	const patience = 2
	at, _ := s.muster.Checkpoint()
	s.fromCheckpoint.Aim(at)
	s.fetchShutOut()
	var leader ecs.Entity
	for player := range s.players.Living {
		if leader.IsZero() && s.footing.Firm(player) && s.outOfReach(player) {
			leader = player
		}
	}
	if leader.IsZero() {
		s.party.Apart = 0
		return
	}
	s.party.Apart++
	if s.party.Apart < patience {
		return
	}
	for player := range s.players.Living {
		if !s.outOfReach(player) {
			s.bring(player, s.position.Of(leader).Vec, s.facing.Of(leader).Angle)
		}
	}
}

// fetchShutOut brings in those who are still on the near side of a gate that has just shut behind a friend at a checkpoint.
func (s *gathering) fetchShutOut() {
	const gateTime = 3 * c.TicksPerSecond
	if s.checkpoint.Before.IsZero() || !s.clock.Before(s.checkpoint.TakenAt+gateTime) {
		return
	}
	inside := false
	for player := range s.players.Living {
		inside = inside || within(s.fromCheckpoint, s.position.Of(player).Vec)
	}
	if !inside {
		return
	}
	s.fromBefore.Aim(s.checkpoint.Before)
	for player := range s.players.Living {
		if at := s.position.Of(player).Vec; !within(s.fromCheckpoint, at) && within(s.fromBefore, at) {
			s.bring(player, s.checkpoint.At, s.checkpoint.Facing)
		}
	}
}

// outOfReach reports whether a player is where no way from the checkpoint leads, or rides a lift that will not come back.
func (s *gathering) outOfReach(player ecs.Entity) bool {
	at := s.position.Of(player).Vec
	if number := int(s.terrain.At(at.Tile()).Mover); number != 0 && s.terrain.Service(number-1) == grid.Running {
		risen := s.terrain.SpanAt(at).Floor - s.terrain.At(at.Tile()).Elevation
		if s.terrain.Movers[number-1].Stay && risen > grid.StepHeight {
			return true
		}
	}
	return !within(s.fromCheckpoint, at)
}

func within(field *grid.Field, at fixed.Vec) bool {
	_, reached := field.Distance(at)
	return reached
}

func (s *gathering) bring(player ecs.Entity, to fixed.Vec, facing fixed.Angle) {
	s.muster.To(player, to, facing)
	life := s.life.Of(player)
	life.ImmuneUntil = max(life.ImmuneUntil, s.clock.After(s.coop.Protection))
	s.notices.Push(event.Notice{Kind: event.Appeared, Who: player, At: to})
	s.notices.Push(event.Notice{Kind: event.Gathered, Who: player})
}
