package binds

import (
	"time"

	"ttyrant/frontend/input"
)

// arrival is what one report of a key without releases is taken to be.
type arrival uint8

const (
	pressed arrival = iota
	// pressedOrRepeated came when a first repeat was due. It was one if another follows at the repeat rate.
	pressedOrRepeated
	repeated
)

const (
	// Until a held key has been seen, assume the slowest common keyboard.
	assumedDelay    = 660 * time.Millisecond
	assumedInterval = 100 * time.Millisecond

	shortestDelay   = 110 * time.Millisecond
	longestDelay    = 1200 * time.Millisecond
	longestInterval = 260 * time.Millisecond
	// delayJitter and intervalJitter are how early or late the first repeat and the later ones may come.
	delayJitter    = 60 * time.Millisecond
	intervalJitter = 16 * time.Millisecond
	// Reports closer together than sameRead were bunched on the way, so their gap says nothing.
	sameRead = 8 * time.Millisecond
	// quickestTap is the shortest gap that a finger can keep up.
	quickestTap = 70 * time.Millisecond
)

// autoRepeat is the model of a keyboard on which all guesses about held keys rest: the last key
// pressed, and no other, is sent again after a delay and then at an interval. It learns both.
type autoRepeat struct {
	delay, interval time.Duration
	learned         bool

	// key is the last one reported. It came at lastAt, and was taken for last.
	key    input.Key
	lastAt time.Time
	last   arrival
	// gaps are the latest between its reports, the oldest first.
	gaps [4]time.Duration
}

func newAutoRepeat() autoRepeat { return autoRepeat{delay: assumedDelay, interval: assumedInterval} }

// silenceAfter returns how long a key can go unreported after an arrival, and yet be down.
func (r *autoRepeat) silenceAfter(a arrival) time.Duration {
	if a == repeated {
		return max(120*time.Millisecond, r.interval*5/4) // with room for an uneven link
	}
	return r.delay + delayJitter
}

// repeatGap returns the longest gap that shows the repeat rate.
func (r *autoRepeat) repeatGap() time.Duration { return max(quickestTap, r.interval+intervalJitter) }

// classify judges a report of a key. Players hold move keys and tap the others, so for a
// move key an even series of reports is the keyboard's, however slow.
func (r *autoRepeat) classify(key input.Key, at time.Time, moves bool) arrival {
	gap := at.Sub(r.lastAt)
	if key != r.key || gap > longestDelay {
		r.key, r.last, r.gaps = key, pressed, [len(r.gaps)]time.Duration{}
	} else {
		r.last = r.classifyGap(gap, moves)
	}
	r.lastAt = at
	return r.last
}

func (r *autoRepeat) classifyGap(gap time.Duration, moves bool) arrival {
	if gap < sameRead {
		if r.last == repeated {
			return repeated
		}
		return pressed
	}
	copy(r.gaps[:], r.gaps[1:])
	r.gaps[len(r.gaps)-1] = gap

	slowest := r.repeatGap()
	if moves && !r.learned {
		slowest = longestInterval
	}
	interval, even := r.evenInterval()
	switch {
	case even && interval <= slowest:
		r.learn(r.gaps[0], interval)
		return repeated
	case r.last == repeated && gap <= r.silenceAfter(repeated):
		return repeated
	case r.last == pressedOrRepeated && gap <= r.repeatGap():
		return repeated
	case r.last == repeated && gap < assumedDelay:
		r.gaps = [len(r.gaps)]time.Duration{} // the link may have stalled, which teaches nothing
		return pressedOrRepeated
	case r.couldBeDelay(gap):
		return pressedOrRepeated
	}
	return pressed
}

// evenInterval returns the mean of the last three gaps, and whether they are as even as a machine's.
func (r *autoRepeat) evenInterval() (mean time.Duration, even bool) {
	a, b, c := r.gaps[1], r.gaps[2], r.gaps[3]
	return (a + b + c) / 3, a > 0 && max(a, b, c)-min(a, b, c) <= intervalJitter
}

// learn takes up a delay and an interval, if the one is clearly longer than the other.
func (r *autoRepeat) learn(delay, interval time.Duration) {
	if delay >= shortestDelay && delay >= interval*5/4 {
		r.delay, r.interval, r.learned = delay, interval, true
	}
}

func (r *autoRepeat) couldBeDelay(gap time.Duration) bool {
	if r.learned {
		return (gap - r.delay).Abs() <= delayJitter
	}
	return gap >= shortestDelay+delayJitter && gap <= assumedDelay+2*delayJitter
}
