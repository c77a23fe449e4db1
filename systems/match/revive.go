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

// reviving brings back a player who has fallen in co-op: where they lie if a friend stands by, or later at the checkpoint.
type reviving struct {
	fallen   ecs.Filter[Down]
	player   ecs.Read[c.Player]
	position ecs.Read[c.Position]
	down     ecs.Write[Down]
	life     ecs.Write[c.Life]
	notices  ecs.Send[event.Notice]
	clock    *c.Clock
	setup    *shared.Setup
	terrain  *grid.Terrain
	tuning   *rules.Tuning
	heights  *shared.Heights
	muster   *shared.Muster
	players  *shared.Players

	coop *Coop `ecs:"own"`
}

// Declare implements plugin.Declarer.
func (*reviving) Declare(d *plugin.Declarations) { plugin.Needs[c.Player, Down](d) }

// Init implements ecs.Initializer.
func (s *reviving) Init() { s.coop = coopOf(s.setup, s.tuning) }

// Update implements ecs.System.
func (s *reviving) Update() {
	if s.coop == nil {
		return
	}
	for q := s.fallen.Query(); q.Next(); {
		down, player, at := s.down.At(q), s.player.At(q), s.position.At(q).Vec
		if s.life.At(q).Alive() || player.Absent {
			*down = Down{}
			continue
		}
		down.For++
		if s.tended(q.Entity(), at) {
			down.Tended++
		} else {
			down.Tended = 0
		}
		switch {
		case down.Tended >= s.coop.ReviveTime:
			s.revive(q)
		case down.For >= s.coop.ReturnAfter && down.Tended == 0:
			s.muster.ToCheckpoint(q.Entity())
			s.revive(q)
		}
	}
}

// tended reports whether a friend stands by a fallen player, and at most a tile above or below.
func (s *reviving) tended(fallen ecs.Entity, at fixed.Vec) bool {
	for friend := range s.players.Living {
		there, rise := s.position.Of(friend).Vec, s.heights.Z(friend)-s.heights.Z(fallen)
		if rise.Abs() <= fixed.One && there.Within(at, s.coop.ReviveRange) && s.terrain.Clear(there, at) {
			return true
		}
	}
	return false
}

func (s *reviving) revive(q *ecs.Query) {
	life := s.life.At(q)
	life.Health = max(s.coop.Health.Scale(life.Full), 1)
	life.ImmuneUntil = s.clock.After(s.coop.Protection)
	s.notices.Push(event.Notice{Kind: event.Appeared, Who: q.Entity(), At: s.position.At(q).Vec})
}
