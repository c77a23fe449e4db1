package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// homing turns projectiles toward what they follow.
type homing struct {
	*World
	missiles ecs.Filter
}

func newHoming(w *World) homing { return homing{w, w.Filter(w.Shot, w.Flight, w.Homing)} }

func (s homing) Update() {
	const catch = fixed.One * 6 / 10
	for q := s.missiles.Query(); q.Next(); {
		shot, homing, at := s.Shot.At(q), s.Homing.At(q), s.Position.At(q).Vec
		if shot.Age < homing.After || s.Flight.At(q).Resting {
			continue
		}
		quarry := shot.Owner
		if homing.Target == c.SeekEnemy {
			// Like a monster, it looks round only now and then.
			if (shot.Age-homing.After)%thinkEvery == 0 {
				enemy, _ := s.nearestEnemy(&shot.Source, at, homing.Range, true)
				s.Flight.At(q).Quarry = enemy.entity
			}
			quarry = s.Flight.At(q).Quarry
		}
		goal := s.Position.Of(quarry)
		if goal == nil {
			continue
		}
		shot.Angle = shot.Angle.Toward(goal.Sub(at).Angle(), fixed.Radians(c.PerTick(homing.TurnRate)))
		if homing.Target == c.SeekOwner && at.Within(goal.Vec, catch) && goal.Sub(at).Dot(shot.Angle.Unit()) > 0 {
			shot.Ended = true
		}
	}
}
