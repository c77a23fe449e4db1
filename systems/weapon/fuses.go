package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Fuses ends shots whose time is up or that an enemy has come near, and makes them pulse.
type Fuses struct {
	shots    ecs.Filter2[c.Shot, c.Fuse]
	flight   ecs.Read[c.Flight]
	fuse     ecs.Read[c.Fuse]
	position ecs.Read[c.Position]
	shot     ecs.Write[c.Shot]
	impacts  ecs.Send[event.Impact]
	targets  *shared.Targets
}

// Update implements ecs.System.
func (s *Fuses) Update() {
	// A shot that stands still, with nothing to end it, lasts as long as a projectile does by default.
	const standingLife = 10 * c.TicksPerSecond
	for q := s.shots.Query(); q.Next(); {
		shot, fuse, at := s.shot.At(q), s.fuse.At(q), s.position.At(q).Vec
		if fuse.Every > 0 {
			shot.Pulse -= c.OneTick
			if shot.Pulse <= 0 {
				shot.Pulse = max(shot.Pulse+fuse.Every, 0)
				s.impacts.Push(event.Impact{Kind: event.Pulsed, Shot: q.Entity(), At: at, Angle: shot.Angle})
			}
		}
		life := fuse.After
		if life == 0 && !fuse.Waits && s.flight.At(q) == nil {
			life = standingLife
		}
		if shot.Signalled || life > 0 && shot.Age+1 >= life+shot.Delay {
			shot.Ended = true
		}
		if fuse.Near > 0 && shot.Age >= fuse.Arm && !shot.Ended {
			_, shot.Ended = s.targets.NearestEnemy(&shot.Source, at, fuse.Near, false)
		}
	}
}
