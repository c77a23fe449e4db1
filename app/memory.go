package app

import (
	"runtime/debug"
	"time"
)

// settleTime is long enough for a level's sprites to be decoded, in the background.
const settleTime = 2 * time.Second

// sweeper gives back the memory that loading a level leaves behind. Play makes
// no garbage, so the collector would not run by itself.
type sweeper struct {
	timer *time.Timer
	// usualPercent is the collector's pace as the process began.
	usualPercent int
}

// newSweeper holds the collector back until the first level is on the screen, which then comes sooner.
func newSweeper() *sweeper { return &sweeper{usualPercent: debug.SetGCPercent(800)} }

func (s *sweeper) sweepSoon() {
	if s.timer == nil {
		// Most sprites are decoded for the first level. Collecting often meanwhile
		// keeps them from being scattered among the garbage.
		debug.SetGCPercent(20)
		time.AfterFunc(settleTime, func() { debug.SetGCPercent(s.usualPercent) })
	}
	s.stop()
	s.timer = time.AfterFunc(settleTime, debug.FreeOSMemory)
}

func (s *sweeper) stop() {
	if s.timer != nil {
		s.timer.Stop()
	}
}
