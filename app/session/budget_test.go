package session

import (
	"runtime"
	"testing"
	"time"

	"ttyrant/app/host"
)

// crowd is a server's sessions on a pretend clock, each of which draws when its turn allows.
type crowd struct {
	budget  Budget
	now     time.Time
	turns   []turn
	thrifty bool
}

// play runs some seconds in which each session's tick and frame take the given times, and returns the frames of the last.
func (c *crowd) play(seconds int, tick, frame time.Duration) (framesEach float64) {
	for range seconds {
		framesEach = 0
		for range time.Second / host.TickTime {
			c.now = c.now.Add(host.TickTime)
			for i := range c.turns {
				c.budget.SpendOnTicks(tick)
				if c.now.Before(c.turns[i].next) {
					continue
				}
				var period time.Duration
				c.thrifty, period = c.budget.Spend(frame, c.now)
				c.turns[i].take(c.now, frame, period)
				framesEach += 1 / float64(len(c.turns))
			}
		}
	}
	return framesEach
}

func TestUnderLoadFramesGetCheaperThenFewerAndLaterComeBack(t *testing.T) {
	const us = time.Microsecond
	c := crowd{now: time.Unix(1e9, 0), turns: make([]turn, 10*runtime.GOMAXPROCS(0))}
	for _, load := range []struct {
		name        string
		tick, frame time.Duration
		thrifty     bool
		frames      float64
	}{
		{"half of the time", 0, 800 * us, false, 60},
		{"two thirds", 0, 1100 * us, true, 60},
		{"ticks take 15%, and leave time for 40 frames", 250 * us, 1500 * us, true, 40},
		{"ticks take it all", 1700 * us, 1500 * us, true, 15},
		{"no room for finer frames", 0, 500 * us, true, 60},
		{"room for them", 0, 200 * us, false, 60},
	} {
		frames := c.play(8, load.tick, load.frame)
		if c.thrifty != load.thrifty || frames < load.frames-2 || frames > load.frames+2 {
			t.Errorf("%s: %.1f frames a second, thrifty: %v", load.name, frames, c.thrifty)
		}
	}
}

func TestAFrameGivesWayToWaitingTicksButNotForLong(t *testing.T) {
	var mine turn
	began := time.Unix(1e9, 0)
	mine.take(began, 0, 0)
	mayDraw := func(after, lag time.Duration) bool {
		now := began.Add(after)
		mine.giveWay(now, lag)
		return !now.Before(mine.next)
	}
	if !mayDraw(host.TickTime, time.Millisecond) {
		t.Error("a tick that was on time got no frame")
	}
	if mayDraw(2*host.TickTime, host.TickTime) {
		t.Error("a tick that had to wait got a frame")
	}
	if !mayDraw(longestWait, host.TickTime) {
		t.Error("the picture froze")
	}
}
