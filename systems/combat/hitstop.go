package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/world/rules"
)

// HitStop freezes the world for a moment on a player's kill, longer for a tougher victim.
type HitStop struct {
	player ecs.Read[c.Player]
	deaths ecs.Receive[event.Death]
	clock  *c.Clock
	tuning *rules.Tuning
}

// Update implements ecs.System.
func (s *HitStop) Update() {
	if s.clock.Before(s.clock.NextHitStop) {
		return
	}
	var freeze c.Ticks
	tuning := &s.tuning.HitStop
	for _, death := range s.deaths.All() {
		if death.Kind.Monster == 0 || s.player.Of(death.Owner) == nil {
			continue
		}
		for _, step := range tuning.Steps {
			if death.Full >= step.Health {
				freeze = max(freeze, step.Freeze)
			}
		}
		if death.Way == event.Splashed {
			freeze = max(freeze, tuning.Splash)
		}
	}
	if freeze > 0 {
		s.clock.HitStop = freeze
		s.clock.NextHitStop = s.clock.After(tuning.Gap)
	}
}
