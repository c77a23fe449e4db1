package paint_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
)

const tick = time.Second / 60

// link models a terminal behind endless buffers, on synctest's clock.
type link struct {
	rate              float64 // bytes a second
	roundTrip, jitter time.Duration
	silent            bool
	// beat, if set, holds each answer back until the next multiple of it.
	beat time.Duration

	free    time.Time
	acks    []time.Time
	frames  int
	slowest time.Duration
	written bytes.Buffer
}

func (l *link) Write(out []byte) (int, error) {
	now := time.Now()
	if l.free.Before(now) {
		l.free = now
	}
	l.free = l.free.Add(time.Duration(float64(len(out)) / l.rate * float64(time.Second)))
	if len(out) > 8 {
		l.frames++
		l.slowest = max(l.slowest, l.free.Add(l.roundTrip/2).Sub(now))
	}
	if bytes.HasSuffix(out, []byte("\x1b[5n")) && !l.silent {
		ack := l.free.Add(l.roundTrip + time.Duration(rand.New(rand.NewPCG(uint64(l.frames), 0)).Int64N(int64(l.jitter)+1)))
		ack = ack.Truncate(l.beat).Add(l.beat)
		if n := len(l.acks); n > 0 && ack.Before(l.acks[n-1]) {
			ack = l.acks[n-1]
		}
		l.acks = append(l.acks, ack)
	}
	l.written.Reset()
	return l.written.Write(out)
}

// player runs a game's loop, in which the view keeps turning.
type player struct {
	*paint.Painter
	link  *link
	image cells.Image
	frame cells.Buffer
	angle int
	still bool
	// drawTime is how long a frame takes to draw.
	drawTime time.Duration
}

func newPlayer(t *testing.T, l *link, term paint.Terminal) *player {
	p := &player{Painter: paint.New(l), link: l}
	p.Configure(term, "auto", "auto")
	t.Cleanup(p.Close)
	return p
}

var waves = func() (table [256]uint8) {
	for i := range table {
		table[i] = uint8(90 + 60*math.Sin(float64(i)*math.Pi/32))
	}
	return table
}()

func (p *player) draw() {
	p.image.Fit(p.Mode(), 80, 24, smallCell)
	size := p.image.PerCell()
	for col := range 80 {
		x, column := col+p.angle, p.image.Column(col*size.W)
		for i := range column {
			y := 2 * i / size.H
			column[i] = cells.RGB(waves[uint8(x+y)], waves[uint8(x)], waves[uint8(x-y)])
		}
		for i := 1; i < size.W; i++ {
			copy(p.image.Column(col*size.W+i), column)
		}
	}
	p.frame.Reset(80, 24, p.Mode())
	p.frame.Draw(&p.image, 0, 0)
}

// play returns the frames a second, and the longest that one took to arrive.
func (p *player) play(t *testing.T, span time.Duration) (fps float64, behind time.Duration) {
	t.Helper()
	p.link.frames, p.link.slowest = 0, 0
	for range span / tick {
		for l := p.link; len(l.acks) > 0 && !l.acks[0].After(time.Now()); l.acks = l.acks[1:] {
			p.Ack(l.acks[0])
		}
		if !p.still {
			p.angle += 2
		}
		if p.Ready(time.Now()) {
			p.draw()
			time.Sleep(p.drawTime)
			if err := p.Paint(&p.frame, time.Now()); err != nil {
				t.Fatal(err)
			}
		}
		synctest.Wait()
		time.Sleep(tick)
	}
	return float64(p.link.frames) / span.Seconds(), p.link.slowest
}

var textTerminal = paint.Terminal{Blocks: true}

// newHalfBlockPlayer keeps to one mode, and the quickest.
func newHalfBlockPlayer(t *testing.T, l *link) *player {
	p := newPlayer(t, l, textTerminal)
	p.Configure(textTerminal, "auto", "half")
	return p
}

// From 9.5, OpenSSH hides the rhythm of typing by sending on a beat of 20 ms.
func TestAnswersThatComeOnABeatAreNotTakenForCongestion(t *testing.T) {
	for _, roundTrip := range []time.Duration{time.Millisecond, 30 * time.Millisecond, 150 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			p := newHalfBlockPlayer(t, &link{rate: 20e6, roundTrip: roundTrip, jitter: 2 * time.Millisecond, beat: 20 * time.Millisecond})
			p.play(t, 3*time.Second)
			if fps, _ := p.play(t, 2*time.Second); fps < 59 || p.Stats().Tolerance != paint.BestTolerance {
				t.Errorf("over %v: %.1f frames a second, %+v", roundTrip, fps, p.Stats())
			}
		})
	}
}

func TestPacing(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		link     link
		leastFPS float64
		behind   time.Duration
		best     bool
	}{
		"local":           {link{rate: 50e6, roundTrip: ms}, 59, 10 * ms, true},
		"far but wide":    {link{rate: 20e6, roundTrip: 400 * ms}, 59, 220 * ms, true},
		"jittery":         {link{rate: 20e6, roundTrip: 30 * ms, jitter: 40 * ms}, 40, 40 * ms, true},
		"2 Mbit/s":        {link{rate: 250e3, roundTrip: 100 * ms}, 22, 200 * ms, false},
		"500 kbit/s":      {link{rate: 62e3, roundTrip: 100 * ms}, 6, 350 * ms, false},
		"never answering": {link{rate: 50e6, silent: true}, 59, 10 * ms, true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newHalfBlockPlayer(t, &c.link)
				p.play(t, 5*time.Second)
				fps, behind := p.play(t, 5*time.Second)
				stats := p.Stats()
				t.Logf("%.1f frames a second, %v behind, %+v", fps, behind, stats)
				if fps < c.leastFPS || behind > c.behind || c.best != (stats.Tolerance == paint.BestTolerance) {
					t.Errorf("want %v frames a second, %v behind, best quality %v", c.leastFPS, c.behind, c.best)
				}
			})
		})
	}
}

func TestPacingRecovers(t *testing.T) {
	for name, upset := range map[string]func(*testing.T, *player){
		"from a longer route": func(_ *testing.T, p *player) { p.link.roundTrip = 250 * time.Millisecond },
		"from lost answers":   func(_ *testing.T, p *player) { p.link.acks = nil },
		"from an outage": func(t *testing.T, p *player) {
			p.link.free = time.Now().Add(6 * time.Second)
			if fps, _ := p.play(t, 6*time.Second); fps > 2 {
				t.Errorf("%v frames a second went into a dead link", fps)
			}
		},
		"from a narrow spell": func(t *testing.T, p *player) {
			p.link.rate = 250e3
			p.play(t, 4*time.Second)
			if fps, behind := p.play(t, 2*time.Second); fps < 20 || behind > 250*time.Millisecond {
				t.Errorf("meanwhile %v frames a second, %v behind", fps, behind)
			}
			p.link.rate = 20e6
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newHalfBlockPlayer(t, &link{rate: 20e6, roundTrip: 40 * time.Millisecond})
				p.play(t, 2*time.Second)
				upset(t, p)
				p.play(t, 6*time.Second)
				if fps, _ := p.play(t, time.Second); fps < 55 {
					t.Errorf("%v frames a second, %+v", fps, p.Stats())
				}
			})
		})
	}
}

func TestBusyLocalTerminalLosesFramesNotItsPicture(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newHalfBlockPlayer(t, localLink())
		p.play(t, time.Second)
		p.link.jitter = 200 * time.Millisecond
		for range 10 {
			if fps, _ := p.play(t, time.Second); fps < 3 || p.Stats().Tolerance > 2*paint.BestTolerance {
				t.Fatalf("%v frames a second, %+v", fps, p.Stats())
			}
		}
	})
}

func TestStillPictureSharpensWithoutLagThenCostsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newHalfBlockPlayer(t, &link{rate: 250e3, roundTrip: 100 * time.Millisecond})
		p.play(t, time.Second)
		p.still = true
		if _, behind := p.play(t, 2*time.Second); !p.Settled() || behind > 200*time.Millisecond {
			t.Errorf("settled %v, %v behind", p.Settled(), behind)
		}
		p.link.written.Reset()
		p.play(t, 3*time.Second)
		if p.link.written.Len() > 0 {
			t.Errorf("sent %q", p.link.written.String())
		}
	})
}

func TestBlockedTerminalDoesNotBlockTheGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal, pipe := io.Pipe()
		p := &player{Painter: paint.New(pipe)}
		defer p.Close()
		p.draw()
		for range 3 {
			if err := p.Paint(&p.frame, time.Now()); err != nil {
				t.Fatal(err)
			}
		}
		synctest.Wait()
		if p.Ready(time.Now()) {
			t.Error("ready while the write is blocked")
		}
		gone := errors.New("hung up")
		terminal.CloseWithError(gone)
		synctest.Wait()
		if err := p.Paint(&p.frame, time.Now()); !errors.Is(err, gone) {
			t.Errorf("got %v", err)
		}
	})
}
