package match

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// scaling makes the monsters tougher for each further player in co-op.
type scaling struct {
	difficulty *rules.Difficulty
	party      *Party
	setup      *shared.Setup
	tuning     *rules.Tuning
	players    *shared.Players
	vitals     *shared.Vitals

	coop *Coop `ecs:"own"`
}

// Init implements ecs.Initializer.
func (s *scaling) Init() { s.coop = coopOf(s.setup, s.tuning) }

// Update implements ecs.System.
func (s *scaling) Update() {
	if s.coop == nil {
		return
	}
	size := s.players.Present()
	if size != s.party.Size {
		s.party.Size = size
		s.scale()
		s.vitals.Rescale()
	}
}

// Restore implements plugin.Restorer.
func (s *scaling) Restore() error {
	if s.party.Size > c.MostSeats {
		return ecs.ErrDamaged
	}
	if s.coop != nil {
		s.scale()
	}
	return nil
}

func (s *scaling) scale() {
	further := fixed.Num(max(s.party.Size-1, 0))
	s.difficulty.Health = s.setup.Rules.Difficulties[s.setup.Difficulty].Health.Mul(fixed.One + further*s.coop.MonsterHealth)
}
