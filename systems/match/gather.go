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
	muster     *shared.Muster
	players    *shared.Players
	vanguard   *vanguard

	coop         *Coop       `ecs:"own"`
	toCheckpoint *grid.Field `ecs:"own"`
}

// Init implements ecs.Initializer.
func (s *gathering) Init() {
	s.coop = coopOf(s.setup, s.tuning)
	if s.coop != nil {
		gait := grid.GaitOf(&s.setup.Rules.Players[max(s.terrain.Player, 1)].Body)
		s.toCheckpoint = grid.NewField(s.terrain, grid.Barred, int(s.coop.GatherRange)).Inward(gait)
	}
}

// Update implements ecs.System.
func (s *gathering) Update() {
	switch {
	case s.coop == nil || len(s.players.All()) < 2:
	case s.checkpoint.Number != 0 && s.checkpoint.TakenAt == s.clock.Now:
		s.gatherAtCheckpoint()
	case s.clock.Now%c.TicksPerSecond == 0:
		s.fetchStragglers()
	}
}

func (s *gathering) gatherAtCheckpoint() {
	s.toCheckpoint.Aim(s.checkpoint.At)
	for _, player := range s.players.All() {
		_, near := s.toCheckpoint.Distance(s.position.Of(player).Vec)
		switch {
		case near:
		case s.life.Of(player).Alive():
			s.bring(player, s.checkpoint.At, s.checkpoint.Facing)
		case s.player.Of(player).Absent:
			// Their place moves too, or they would come back to a part of the level that the party has left for good.
			s.muster.To(player, s.checkpoint.At, s.checkpoint.Facing)
		}
	}
}

// fetchStragglers waits for the party to be split twice running, since a way can be shut for only a moment.
func (s *gathering) fetchStragglers() {
	const patience = 2
	leader, stragglers := s.vanguard.split()
	if len(stragglers) == 0 {
		s.party.Apart = 0
		return
	}
	s.party.Apart++
	if s.party.Apart < patience {
		return
	}
	for _, player := range stragglers {
		s.bring(player, s.position.Of(leader).Vec, s.facing.Of(leader).Angle)
	}
}

func (s *gathering) bring(player ecs.Entity, to fixed.Vec, facing fixed.Angle) {
	s.muster.To(player, to, facing)
	life := s.life.Of(player)
	life.ImmuneUntil = max(life.ImmuneUntil, s.clock.After(s.coop.Protection))
	s.notices.Push(event.Notice{Kind: event.Appeared, Who: player, At: to})
	s.notices.Push(event.Notice{Kind: event.Gathered, Who: player})
}
