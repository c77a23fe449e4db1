package app

import (
	"runtime/debug"
	"time"

	"ttyrant/world/grid"
)

// sweeper gives back the memory that loading a level leaves behind. Play makes
// no garbage, so the collector would never come round to it.
type sweeper struct {
	level *grid.Level
	timer *time.Timer
}

func (s *sweeper) follow(level *grid.Level) {
	// By then the level's sprites have been decoded, in the background.
	const settled = 2 * time.Second
	if level == s.level {
		return
	}
	if s.timer == nil {
		// Most sprites are decoded only once. Collecting often meanwhile keeps
		// them from being scattered among the garbage.
		usual := debug.SetGCPercent(20)
		time.AfterFunc(settled, func() { debug.SetGCPercent(usual) })
	}
	s.stop()
	s.level, s.timer = level, time.AfterFunc(settled, debug.FreeOSMemory)
}

func (s *sweeper) stop() {
	if s.timer != nil {
		s.timer.Stop()
	}
}
