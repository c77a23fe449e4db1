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
	// drawn is the time that frames have taken since then, and ticked that of lone games' ticks.
	drawn, ticked time.Duration
	calm          int
	// thrift is 0 while there is time for everything. From 1 frames are in half blocks, and each takes that many ticks.
	thrift int
}

// SpendOnTicks notes the time that some ticks took.
func (b *Budget) SpendOnTicks(took time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.ticked += took
}

// Spend notes the time that a frame took. It returns whether the next one
// should be of the cheapest kind, and how soon after now it may begin.
func (b *Budget) Spend(took time.Duration, now time.Time) (thrifty bool, gap time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.drawn += took
	if elapsed := now.Sub(b.since); elapsed >= time.Second {
		whole := elapsed.Seconds() * float64(runtime.GOMAXPROCS(0))
		b.adjust(b.drawn.Seconds()/whole, b.ticked.Seconds()/whole)
		b.since, b.drawn, b.ticked = now, 0, 0
	}
	if b.thrift > 1 {
		gap = time.Duration(b.thrift)*host.TickTime - host.TickTime/2
	}
	// However large the window, one session gets about a third of a processor.
	return b.thrift > 0, max(gap, min(3*took, longestGap))
}

// adjust takes the shares of the last second that went on frames and on ticks.
func (b *Budget) adjust(frames, ticks float64) {
	// The finer modes cost up to three times as much. The margin keeps a step back from being undone at once.
	const finerCost, margin = 3, 0.95
	growth := float64(finerCost)
	if b.thrift > 1 {
		growth = float64(b.thrift) / float64(b.thrift-1)
	}
	b.calm++
	if ticks+frames*growth > margin*mostShare(b.thrift-1) {
		b.calm = 0
	}
	switch {
	case ticks+frames > mostShare(b.thrift):
		b.thrift = min(b.thrift+1, mostThrift)
	case b.calm >= calmSeconds:
		b.thrift, b.calm = max(b.thrift-1, 0), 0
	}
}

func mostShare(thrift int) float64 {
	if thrift <= 0 {
		return busyShare
	}
	return fullShare
}
