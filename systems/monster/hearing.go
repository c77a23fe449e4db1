package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Hearing wakes the monsters that hear a player's shot. Sound floods open floor, so walls and shut doors stop it.
type Hearing struct {
	brain    ecs.Read[c.Brain]
	player   ecs.Read[c.Player]
	position ecs.Read[c.Position]
	fired    ecs.Receive[event.Fire]
	crowd    *grid.Crowd
	terrain  *grid.Terrain
	tuning   *rules.Tuning
	minds    *shared.Minds

	flood *grid.Field `ecs:"own"`
}

// Init implements ecs.Initializer.
func (s *Hearing) Init() { s.flood = grid.NewField(s.terrain, grid.Opaque, int(s.tuning.Noise)) }

// Update implements ecs.System.
func (s *Hearing) Update() {
	for _, fire := range s.fired.All() {
		if s.player.Of(fire.Owner) == nil {
			continue
		}
		s.minds.Spot(fire.Owner)
		at := s.position.Of(fire.Owner).Vec
		s.flood.Aim(at)
		for body := range s.crowd.Near(at, fixed.Int(int(s.tuning.Noise))) {
			brain := s.brain.Of(body.Entity)
			if brain == nil || !brain.Idle() || brain.Deaf {
				continue
			}
			if _, heard := s.flood.Distance(body.At); heard {
				s.minds.Wake(body.Entity, fire.Owner)
			}
		}
	}
}
