package app

import (
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// settleTime is long enough for a level's sprites to be decoded, in the background.
const settleTime = 2 * time.Second

// sweeper gives back the memory that loading a level leaves behind. Play makes
// no garbage, so the collector would not run by itself.
type sweeper struct {
	timer *time.Timer
	// release gives the collector its usual pace back.
	release func()
}

// newSweeper puts off the first collection until a level is on the screen, which then comes
// sooner. Large mods bring it on anyway, at a heap of 32 MB, and the rest come as usual.
func newSweeper() *sweeper {
	usual := debug.SetGCPercent(800)
	release := sync.OnceFunc(func() { debug.SetGCPercent(usual) })
	garbage := new([64]byte)
	runtime.AddCleanup(garbage, func(struct{}) { release() }, struct{}{})
	return &sweeper{release: release}
}

func (s *sweeper) sweepSoon() {
	if s.timer == nil {
		s.release()
		// Most sprites are decoded for the first level. Collecting often meanwhile
		// keeps them from being scattered among the garbage.
		usual := debug.SetGCPercent(20)
		time.AfterFunc(settleTime, func() { debug.SetGCPercent(usual) })
	}
	s.stop()
	s.timer = time.AfterFunc(settleTime, debug.FreeOSMemory)
}

func (s *sweeper) stop() {
	if s.timer != nil {
		s.timer.Stop()
	}
}
