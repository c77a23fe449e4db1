package paint

import (
	"time"

	"ttyrant/frontend/cells"
)

const (
	// A mode is given up after slowSeconds in a row below leastFrameRate, or of strained frames.
	leastFrameRate = 24
	slowSeconds    = 3
	// A frame is strained if it takes longer than this to draw and encode.
	longestFittedFrame = 12 * time.Millisecond
	longestImageFrame  = time.Second / leastFrameRate
	// firstRetry is how long half blocks last at first. It doubles each time.
	firstRetry = 30 * time.Second
)

// fallback steps "auto" down, from images to blocks and from blocks to half
// blocks, when the link, the terminal or this machine cannot keep up.
type fallback struct {
	noImages, noBlocks bool
	retryAt            time.Time
	retryWait          time.Duration

	// The counts of the second that began at since.
	since                   time.Time
	taken, missed, strained int
	slowSeconds             int
}

// offered notes whether the terminal could take a frame when the game had one.
func (f *fallback) offered(mode cells.Mode, taken bool, now time.Time) {
	if now.Sub(f.since) >= time.Second {
		f.endSecond(mode, now)
	}
	if taken {
		f.taken++
	} else {
		f.missed++
	}
}

// painted notes how long a frame took to make, and the tolerance at which it fitted the link.
func (f *fallback) painted(mode cells.Mode, took time.Duration, tolerance int, now time.Time) {
	switch {
	case mode.IsImage() && took > longestImageFrame:
		f.strained++
	case mode.IsFitted() && (took > longestFittedFrame || tolerance >= nearbyTolerance):
		f.strained++
	case f.noBlocks && tolerance == BestTolerance && now.After(f.retryAt):
		f.noBlocks = false
	}
}

func (f *fallback) endSecond(mode cells.Mode, now time.Time) {
	// Frames that the game never offered are not the terminal's fault.
	starved := f.taken < leastFrameRate && f.missed > f.taken
	if starved || 2*f.strained > f.taken {
		f.slowSeconds++
	} else {
		f.slowSeconds = 0
	}
	f.since, f.taken, f.missed, f.strained = now, 0, 0, 0
	if f.slowSeconds < slowSeconds {
		return
	}
	f.slowSeconds = 0
	switch {
	case mode.IsImage():
		f.noImages = true
	case mode.IsFitted():
		f.retryWait = max(2*f.retryWait, firstRetry)
		f.noBlocks, f.retryAt = true, now.Add(f.retryWait)
	}
}
