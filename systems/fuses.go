package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// fuses ends shots whose time is up or that an enemy has come near, and makes them pulse.
type fuses struct {
	*World
	shots ecs.Filter
}

func newFuses(w *World) fuses { return fuses{w, w.Filter(w.Shot, w.Fuse)} }

func (s fuses) Update() {
	// A shot that stands still, with no time on its fuse, lasts as long as a projectile does by default.
	const standingLife = 10 * c.TicksPerSecond
	for q := s.shots.Query(); q.Next(); {
		shot, fuse, at := s.Shot.At(q), s.Fuse.At(q), s.Position.At(q).Vec
		if fuse.Every > 0 {
			if shot.Pulse -= c.OneTick; shot.Pulse <= 0 {
				shot.Pulse = max(shot.Pulse+fuse.Every, 0)
				s.Impacts.Push(Impact{Kind: Pulsed, Shot: q.Entity(), At: at, Angle: shot.Angle})
			}
		}
		life := fuse.After
		if life == 0 && !fuse.Waits && s.Flight.At(q) == nil {
			life = standingLife
		}
		if shot.Signalled || life > 0 && shot.Age+1 >= life+shot.Delay {
			shot.Ended = true
		}
		if fuse.Near > 0 && shot.Age >= fuse.Arm && !shot.Ended {
			_, shot.Ended = s.nearestEnemy(&shot.Source, at, fuse.Near, false)
		}
	}
}
