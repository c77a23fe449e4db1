package host

import (
	"time"

	"ttyrant/components"
)

// TickTime is how long a tick lasts at normal speed.
const TickTime = time.Second / components.TicksPerSecond

const (
	// catchUp is the most time that is made up for after a stall. The rest is dropped.
	catchUp = 4 * TickTime
	// headStart is how early a tick may run for a key press. The tick after it
	// keeps its time, so the rate holds and half of all keys need not wait.
	headStart = TickTime / 2
)

// Clock says how many ticks are due. The zero Clock is stopped, and the first call of Due starts it.
type Clock struct {
	next    time.Time
	hurried bool
}

// Stop stops the clock, so that the time until the next Due is not made up for.
func (c *Clock) Stop() { *c = Clock{} }

// Due returns the number of ticks to run now, at a speed in percent.
func (c *Clock) Due(now time.Time, speed int) int {
	oldest := now.Add(-catchUp)
	if c.next.IsZero() {
		c.next = now
	} else if c.next.Before(oldest) {
		c.next = oldest
	}
	period := TickTime * 100 / time.Duration(speed)
	ticks := 0
	for !now.Before(c.Deadline()) {
		c.next = c.next.Add(period)
		c.hurried = false
		ticks++
	}
	return ticks
}

// Deadline returns when the next tick is due.
func (c *Clock) Deadline() time.Time {
	if c.hurried {
		return c.next.Add(-headStart)
	}
	return c.next
}
