package session

import (
	"runtime"
	"sync"
	"time"

	"ttyrant/app/host"
)

const (
	// The sessions may take busyShare of the processors' time in the finer modes, and fullShare in half blocks.
	busyShare, fullShare = 0.6, 0.8
	// A step is taken back after calmSeconds in which there was room for it.
	calmSeconds = 3
	// mostThrift is half blocks at 15 frames a second.
	mostThrift = 4
	// longestGap keeps one slow frame, such as a level's first, from freezing the picture.
	longestGap = 100 * time.Millisecond
)

// Budget shares the processors among the sessions of a server, so that time is left for the ticks.
// The zero Budget is ready to use.
type Budget struct {
	mu    sync.Mutex
	since time.Time
	spent time.Duration
	calm  int
	// thrift is 0 while there is time for everything. From 1 frames are in half blocks, and each takes that many ticks.
	thrift int
}

// Spend notes the time that a frame or some ticks took. It returns whether the next frame
// should be of the cheapest kind, and how soon after now it may begin.
func (b *Budget) Spend(took time.Duration, now time.Time) (thrifty bool, gap time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.spent += took
	if elapsed := now.Sub(b.since); elapsed >= time.Second {
		b.adjust(b.spent.Seconds() / elapsed.Seconds() / float64(runtime.GOMAXPROCS(0)))
		b.since, b.spent = now, 0
	}
	if b.thrift > 1 {
		gap = time.Duration(b.thrift)*host.TickTime - host.TickTime/2
	}
	// However large the window, one session gets about a third of a processor.
	return b.thrift > 0, max(gap, min(3*took, longestGap))
}

func (b *Budget) adjust(share float64) {
	// The finer modes cost up to three times as much, and the next frame rate twice.
	most, room := fullShare, fullShare/2.2
	switch b.thrift {
	case 0:
		most = busyShare
	case 1:
		room = busyShare / 3
	}
	b.calm++
	if share > room {
		b.calm = 0
	}
	switch {
	case share > most:
		b.thrift = min(b.thrift+1, mostThrift)
	case b.calm >= calmSeconds:
		b.thrift, b.calm = max(b.thrift-1, 0), 0
	}
}
