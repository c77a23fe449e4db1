package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
)

// Homing turns projectiles toward what they follow.
type Homing struct {
	missiles ecs.Filter3[c.Shot, c.Flight, c.Homing]
	homing   ecs.Read[c.Homing]
	position ecs.Read[c.Position]
	flight   ecs.Write[c.Flight]
	shot     ecs.Write[c.Shot]
	targets  *shared.Targets
}

// Update implements ecs.System.
func (s *Homing) Update() {
	const catchRange = fixed.One * 6 / 10
	for q := s.missiles.Query(); q.Next(); {
		shot, homing, flight, at := s.shot.At(q), s.homing.At(q), s.flight.At(q), s.position.At(q).Vec
		if shot.Age < homing.After || flight.Resting {
			continue
		}
		quarry := shot.Owner
		if homing.Target == c.SeekEnemy {
			// Like a monster, it looks round only now and then.
			if (shot.Age-homing.After)%shared.ThinkEvery == 0 {
				enemy, _ := s.targets.NearestEnemy(&shot.Source, at, homing.Range, true)
				flight.Quarry = enemy.Entity
			}
			quarry = flight.Quarry
		}
		goal := s.position.Of(quarry)
		if goal == nil {
			continue
		}
		shot.Angle = shot.Angle.Toward(goal.Sub(at).Angle(), fixed.Radians(c.PerTick(homing.TurnRate)))
		if homing.Target == c.SeekOwner && at.Within(goal.Vec, catchRange) && goal.Sub(at).Dot(shot.Angle.Unit()) > 0 {
			shot.Ended = true
		}
	}
}
