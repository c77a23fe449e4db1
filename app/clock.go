package app

import (
	"time"

	"ttyrant/components"
)

const (
	tickTime = time.Second / components.TicksPerSecond
	// catchUp is the most time that is made up for after a stall. The rest is dropped.
	catchUp = 4 * tickTime
	// headStart is how early a tick may run for a key press. The tick after it
	// keeps its time, so the rate holds and the wait for a key is a third shorter.
	headStart = tickTime / 3
)

// clock says how many ticks are due.
type clock struct {
	// next is when the next tick is due; zero while the clock is stopped.
	next    time.Time
	hurried bool
}

func (c *clock) stop() { *c = clock{} }

// due returns the number of ticks to run now, at a speed in percent.
func (c *clock) due(now time.Time, speed int) int {
	if c.next.IsZero() {
		c.next = now
	} else if oldest := now.Add(-catchUp); c.next.Before(oldest) {
		c.next = oldest
	}
	period, ticks := tickTime*100/time.Duration(speed), 0
	for ; !now.Before(c.deadline()); ticks++ {
		c.next, c.hurried = c.next.Add(period), false
	}
	return ticks
}

func (c *clock) deadline() time.Time {
	if c.hurried {
		return c.next.Add(-headStart)
	}
	return c.next
}
