package audio

import (
	"context"
	"time"

	"github.com/gopxl/beep/v2"
)

// Output is an open sound device.
type Output interface {
	// Play draws on source at synth.Rate, as fast as the device plays, until the
	// source ends or the device fails. Then it closes the device.
	Play(source beep.Streamer) error
	// String names the device for people.
	String() string
}

// Status names the output that the game would use, or says why there is none and what to do about it.
func Status() (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	out, err := systemOutput()(ctx)
	if err != nil {
		return "", err
	}
	return out.String(), out.Play(beep.StreamerFunc(func([][2]float64) (int, bool) { return 0, false }))
}

const (
	// linger is the blocks of silence after which the output is closed, so that a paused game costs nothing.
	linger = rate / 2 / blockSize
	// After a failure the output is tried again, ever less often.
	firstRetry, lastRetry = time.Second, time.Minute
)

// feed is the mixer as a beep.Streamer that ends when there is nothing to hear.
type feed struct {
	inbox  inbox
	closed <-chan struct{}
	mixer  mixer
	block  block
	used   int // samples of block
	silent int // blocks
}

// run keeps an output playing whenever the mixer is busy.
func (f *feed) run(ctx context.Context, open func(context.Context) (Output, error)) {
	retry := firstRetry
	for ctx.Err() == nil {
		f.receive()
		if !f.mixer.busy() {
			select {
			case <-f.inbox.wake:
			case <-ctx.Done():
			}
			continue
		}
		f.silent = 0
		began := time.Now()
		out, err := open(ctx)
		if err == nil {
			err = out.Play(f)
		}
		if err == nil || time.Since(began) > lastRetry {
			retry = firstRetry
		}
		if err != nil {
			select {
			case <-time.After(retry):
			case <-ctx.Done():
			}
			retry = min(2*retry, lastRetry)
			// What was asked for meanwhile is stale.
			f.receive()
			f.mixer.world.stop()
			f.mixer.menu.stop()
			f.mixer.musicFader = 0
		}
	}
}

// receive hands the mixer all that the game has sent.
func (f *feed) receive() {
	m := &f.mixer
	// Counted first, so that no cue is started under older settings than it was sent with.
	menu, own, placed := len(f.inbox.menu), len(f.inbox.own), len(f.inbox.placed)
	select {
	case s := <-f.inbox.latest:
		m.state = s.state
		if s.library != m.sounds.library {
			m.setLibrary(s.library)
		}
	default:
	}
	for range menu {
		m.menu.start(<-f.inbox.menu, m.sounds)
	}
	for range own {
		m.world.start(<-f.inbox.own, m.sounds)
	}
	for range placed {
		m.world.start(<-f.inbox.placed, m.sounds)
	}
}

// Stream fills all of out or ends, because beep's speaker drops a streamer after a short read.
func (f *feed) Stream(out [][2]float64) (n int, ok bool) {
	select {
	case <-f.closed:
		return 0, false
	default:
	}
	f.receive()
	if f.mixer.busy() {
		f.silent = 0
	} else if f.silent > linger {
		return 0, false
	}
	for i := range out {
		if f.used == blockSize {
			f.mixer.next(&f.block)
			f.used = 0
			f.silent++
		}
		s := f.block[f.used]
		out[i] = [2]float64{float64(s[0]), float64(s[1])}
		f.used++
	}
	return len(out), true
}

// Err is always nil: the mixer cannot fail.
func (*feed) Err() error { return nil }
