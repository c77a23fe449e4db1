package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Version numbers the rules that are written in Go. Raise it with any change
// that makes the same Intents give another hash, so that old recordings say so.
const Version = 2

// Setup is all that a level's play depends on, beside the Intents.
type Setup struct {
	Rules      *rules.Rules
	Level      *grid.Level
	Difficulty c.DifficultyID
	Seed       uint64
	// Stage is the number of levels before this one in the run. Lanes speed up by it.
	Stage int
	// Players is the number of seats; 1 if left out.
	Players int
	// Loadouts are what each seat brings from the level before. Without one, it gets the level's gear.
	Loadouts []Loadout
	// Extend, if set, may register components and change the list of stages before anything is spawned.
	Extend func(w *World, stages []ecs.Stage) []ecs.Stage
}

// Sim is one level being played.
type Sim struct {
	*World
	// Schedule is the whole pipeline. The others are parts of it.
	Schedule                              *ecs.Schedule
	hitStopped, settle, reindex, drawOnly *ecs.Schedule
	// unindexed is set while the Crowd holds bodies in another order than the index system would give.
	unindexed bool
}

// New starts a level.
func New(setup Setup) *Sim {
	s := newSim(setup)
	s.populate(setup)
	s.reserveEffects()
	s.announce(0)
	s.settle.Run()
	// Putting the gear on is not something that the player did.
	s.cues = s.cues[:0]
	for _, player := range s.Players {
		*s.Feedback.Of(player) = c.Feedback{}
	}
	return s
}

func newSim(setup Setup) *Sim {
	w := newWorld(setup)
	stages := pipeline(w)
	if setup.Extend != nil {
		stages = setup.Extend(w, stages)
	}
	schedule := ecs.NewSchedule(w.World, stages)
	return &Sim{
		World: w, Schedule: schedule,
		hitStopped: schedule.Only(duringHitStop...), settle: schedule.Only(afterCommand...),
		reindex: schedule.Only("index"), drawOnly: schedule.Only("render"),
	}
}

// Step runs one tick, with an Intent for each seat. Once the level is won or
// lost the world stands still, and only the picture moves.
func (s *Sim) Step(intents ...c.Intent) {
	s.cues = s.cues[:0]
	if s.Clock.Outcome != c.Playing {
		s.drawing.afterwards++
		return
	}
	if s.unindexed {
		s.unindexed = false
		s.reindex.Run()
	}
	s.intents = append(s.intents[:0], intents...)
	s.Clock.Tick++
	if s.Clock.HitStop > 0 {
		s.hitStopped.Run()
		s.Clock.HitStop--
		return
	}
	s.Clock.Now++
	s.Schedule.Run()
}

// Render runs the render system alone, for one seat. It changes nothing that a rule reads.
func (s *Sim) Render(seat int, into *scene.Scene) {
	s.drawing.seat, s.drawing.scene = seat, into
	s.drawOnly.Run()
	s.drawing.scene = nil
}

// Cues returns the sounds of the last tick, as the first seat hears them.
func (s *Sim) Cues() []scene.Cue { return s.cues }

// Seen returns which tiles are on a seat's map. The caller may change it.
func (s *Sim) Seen(seat int) []bool { return s.viewers[seat].seen }

// Profile times each stage from now on; see [ecs.Schedule.Profile].
func (s *Sim) Profile(clock func() int64) {
	s.Schedule.Profile(clock)
	s.drawOnly.Profile(clock)
}

// Timings returns how long each stage took when it last ran.
func (s *Sim) Timings() []ecs.Timing {
	timings := s.Schedule.Timings()
	timings[len(timings)-1] = s.drawOnly.Timings()[0]
	return timings
}
