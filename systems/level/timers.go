package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

const timerPrefab = "timer"

// Alarms sends the signal of each of the level's timers that has run out.
type Alarms struct {
	timers    ecs.Filter[c.Countdown]
	position  ecs.Read[c.Position]
	countdown ecs.Write[c.Countdown]
	signals   ecs.Send[event.Signal]
	clock     *c.Clock
	terrain   *grid.Terrain
}

// Declare implements plugin.Declarer.
func (*Alarms) Declare(d *plugin.Declarations) { d.Prefab(timerPrefab, ecs.With(c.Countdown{})) }

// Update implements ecs.System.
func (s *Alarms) Update() {
	for q := s.timers.Query(); q.Next(); {
		countdown := s.countdown.At(q)
		if countdown.At == 0 || s.clock.Before(countdown.At) {
			continue
		}
		countdown.At = 0
		signal := event.Signal{Word: s.terrain.Timers[countdown.Index].Send}
		if starter := s.position.Of(countdown.By); starter != nil {
			signal.At = starter.Vec
		}
		s.signals.Push(signal)
	}
}

// Restore implements plugin.Restorer.
func (s *Alarms) Restore() (err error) {
	for q := s.timers.Query(); q.Next(); {
		if uint(s.countdown.At(q).Index) >= uint(len(s.terrain.Timers)) {
			err = ecs.ErrDamaged
		}
	}
	return err
}

// Cues starts the timers and the truces that wait for this tick's signals, or for the level's start.
type Cues struct {
	timers    ecs.Filter[c.Countdown]
	countdown ecs.Write[c.Countdown]
	clock     *c.Clock
	terrain   *grid.Terrain
	players   *shared.Players
	post      *shared.Post
}

// Update implements ecs.System.
func (s *Cues) Update() {
	// grace is the time that a player gets to take in a view that was hidden.
	const grace = c.TicksPerSecond
	if !s.post.Collect() {
		return
	}
	for q := s.timers.Query(); q.Next(); {
		countdown := s.countdown.At(q)
		plan := &s.terrain.Timers[countdown.Index]
		if from, cued := s.post.Cued(plan.OnSignal); cued && countdown.At == 0 {
			countdown.At = s.clock.After(max(plan.After, 1))
			countdown.By, _ = s.players.Nearest(from)
		}
	}
	for _, truce := range s.terrain.Truces {
		if _, cued := s.post.Cued(truce.OnSignal); cued {
			s.clock.TruceUntil = max(s.clock.TruceUntil, s.clock.After(truce.Lasts+grace))
		}
	}
}
