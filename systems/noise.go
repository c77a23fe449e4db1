package systems

import (
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// noise wakes the monsters that a player's shot is heard by. It floods open floor, so walls and shut doors stop it.
type noise struct {
	*World
	flood *grid.Field
}

func newNoise(w *World) noise {
	return noise{w, grid.NewField(w.Terrain, grid.Opaque, int(w.Tuning.Noise))}
}

func (s noise) Update() {
	for _, fired := range s.Handlings.All() {
		if fired.Act != Fired || s.Player.Of(fired.Owner) == nil {
			continue
		}
		s.spot(fired.Owner)
		at := s.Position.Of(fired.Owner).Vec
		s.flood.Aim(at)
		for body := range s.Crowd.Near(at, fixed.Int(int(s.Tuning.Noise))) {
			if brain := s.Brain.Of(body.Entity); brain != nil && asleep(brain) && !brain.Deaf {
				if _, heard := s.flood.Distance(body.At); heard {
					s.wake(body.Entity, fired.Owner)
				}
			}
		}
	}
}
