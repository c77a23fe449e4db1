package session

import (
	"runtime"
	"sync"
	"time"

	"ttyrant/app/host"
	"ttyrant/frontend/tty/paint"
)

const (
	// The sessions may take busyShare of the processors' time in the finer modes, and fullShare in half blocks.
	busyShare, fullShare = 0.6, 0.75
	// The finer modes come back after calmSeconds in which there was room for them.
	calmSeconds = 3
	// longestPeriod is that of 15 frames a second.
	longestPeriod = 4 * host.TickTime
	// longestWait is the most that a frame is held back for any other reason, so that the picture never freezes.
	longestWait = 100 * time.Millisecond
	// mostLag is how long a tick may have waited for the processor and still be followed by a frame.
	mostLag = host.TickTime / 2
)

// Budget shares the processors among the sessions of a server, so that time is left for the ticks.
// The zero Budget is ready to use.
type Budget struct {
	mu    sync.Mutex
	since time.Time
	// drawn is the time that frames have taken since then, and ticked that of lone games' ticks.
	drawn, ticked time.Duration
	calm          int
	// thrifty is set while frames should be in half blocks.
	thrifty bool
	// period is the mean time from one frame to the next, or 0 while each tick can have one.
	period time.Duration
}

// SpendOnTicks notes the time that some ticks took.
func (b *Budget) SpendOnTicks(took time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.ticked += took
}

// Spend notes the time that a frame took. It returns whether frames should
// be of the cheapest kind, and the mean time between them, which may be 0.
func (b *Budget) Spend(took time.Duration, now time.Time) (thrifty bool, period time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.drawn += took
	if elapsed := now.Sub(b.since); elapsed >= time.Second {
		whole := elapsed.Seconds() * float64(runtime.GOMAXPROCS(0))
		b.adjust(b.drawn.Seconds()/whole, b.ticked.Seconds()/whole)
		b.since, b.drawn, b.ticked = now, 0, 0
	}
	return b.thrifty, b.period
}

// adjust takes the shares of the last second that went on frames and on ticks.
func (b *Budget) adjust(frames, ticks float64) {
	// The finer modes cost up to three times as much. The margin keeps a step back from being undone at once.
	const finerCost, margin, leastRoom = 3, 0.95, 0.01
	if !b.thrifty {
		b.thrifty, b.calm = ticks+frames > busyShare, 0
		return
	}
	room := max(fullShare-ticks, leastRoom)
	b.period = min(time.Duration(float64(max(b.period, host.TickTime))*frames/room), longestPeriod)
	if b.period <= host.TickTime {
		b.period = 0
	}
	b.calm++
	if b.period > 0 || ticks+frames*finerCost > margin*busyShare {
		b.calm = 0
	}
	b.thrifty = b.calm < calmSeconds
}

// turn says when one of a server's sessions may draw. The zero turn allows a frame at any time.
type turn struct {
	// due is when the Budget's period allows the next frame, and next the soonest that all else does too.
	due, next time.Time
}

// take notes a frame that began at some time.
func (t *turn) take(began time.Time, took, period time.Duration) {
	// A frame waits for a tick, so the next may be up to a tick sooner.
	t.due = paint.Later(t.due, began.Add(-host.TickTime)).Add(period)
	// However large the window, one session gets about a third of a processor.
	t.next = paint.Later(t.due, began.Add(min(3*took, longestWait)))
}

// giveWay leaves a frame for the next tick if this one had to wait, since other games' ticks are then waiting too.
func (t *turn) giveWay(now time.Time, lag time.Duration) {
	if lag > mostLag && now.Sub(t.due) < longestWait {
		t.next = paint.Later(t.next, now.Add(time.Millisecond))
	}
}
