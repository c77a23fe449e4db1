package paint

import (
	"hash/maphash"
	"io"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/internal/crash"
)

const (
	beginUpdate = "\x1b[?2026h"
	endUpdate   = "\x1b[?2026l"
	requestAck  = "\x1b[5n"

	// WorstTolerance is the coarsest that a slow link makes the picture.
	// Beyond it the frame rate gives way instead.
	WorstTolerance = 120
	// nearTolerance is the same for a terminal close by. If that is slow it is
	// more often busy than short of bytes, and a coarse picture would not help.
	nearTolerance = 2 * BestTolerance

	// pixelRate, in bytes a second, is what compressed images need of a link.
	pixelRate = 8e6
)

// Painter shows frames on a terminal. Leave may be called from any goroutine;
// everything else belongs to the game's loop.
type Painter struct {
	writer  *writer
	encoder *Encoder
	pacer   pacer
	images  images
	keepUp  keepUp

	term            Terminal
	color, graphics string
	depth           Depth
	mode            cells.Mode

	tolerance int
	lastBytes int
}

// Stats describes the output, for the debug overlay.
type Stats struct {
	Depth Depth
	Mode  cells.Mode
	// Bytes is what the last frame cost, and Tolerance how exact it was.
	Bytes, Tolerance int
	// RoundTrip and Rate, in bytes a second, are what the link has shown so far.
	RoundTrip time.Duration
	Rate      int
}

// New returns a painter for a 256-colour terminal, until [Painter.Configure]
// says otherwise. It writes to w on a goroutine of its own.
func New(w io.Writer) *Painter {
	p := &Painter{writer: newWriter(w), pacer: newPacer(), tolerance: BestTolerance}
	p.images.seed = maphash.MakeSeed()
	p.term = Terminal{Depth: Colors256, UTF8: true}
	p.decide()
	crash.Go(p.writer.run)
	return p
}

// Configure takes what is known of the terminal, and the colour and graphics
// settings as for [Choose]. Call it again when any of them changes.
func (p *Painter) Configure(term Terminal, color, graphics string) {
	if graphics != p.graphics {
		p.keepUp = keepUp{}
	}
	p.term, p.color, p.graphics = term, color, graphics
	p.decide()
}

// Choose returns what the painter would make of these settings now.
func (p *Painter) Choose(color, graphics string) (Depth, cells.Mode) {
	term := p.images.working(p.term)
	fast := term.local() || p.mode == cells.Pixels || p.pacer.rate >= pixelRate
	return choose(term, color, graphics, fast && !p.keepUp.failed)
}

func (p *Painter) decide() {
	depth, mode := p.Choose(p.color, p.graphics)
	if depth != p.depth {
		p.encoder = nil
	}
	p.depth, p.mode = depth, mode
}

// Mode is the graphics mode in which to draw the next frame.
func (p *Painter) Mode() cells.Mode { return p.mode }

// Cell is the size of the terminal's cells.
func (p *Painter) Cell() cells.CellSize { return p.term.Cell }

// Ready reports whether the terminal can take a frame. If not, skip drawing it.
func (p *Painter) Ready(now time.Time) bool {
	idle := p.writer.idle()
	if idle && p.writer.takeFileError() {
		p.GraphicsError()
	}
	p.pacer.expire(now)
	if idle && p.pacer.wantsPing() {
		p.pacer.sent(0, now)
		p.writer.send(job{ack: true})
	}
	ready := idle && p.pacer.open(now)
	if p.mode == cells.Pixels {
		p.keepUp.note(ready, now)
	}
	p.decide()
	return ready
}

// Paint sends a frame, and returns without waiting for it to be written. The
// frame is dropped if the last one is still being written, which Ready rules
// out. An error is that of an earlier write.
func (p *Painter) Paint(frame *cells.Buffer, now time.Time) error {
	if !p.writer.idle() {
		return nil
	}
	if p.writer.err != nil {
		return p.writer.err
	}
	j := job{sync: p.term.Sync, ack: !p.pacer.silent && len(p.pacer.flights) < maxInFlight}
	j.image, frame = p.images.update(frame, p.images.working(p.term))
	j.text = p.encode(p.writer.text[:0], frame)
	p.writer.text = j.text
	p.lastBytes = len(j.text) + p.writer.imageCost(j.image)
	if len(j.text) == 0 && j.image.action == keepImage {
		return nil
	}
	if j.ack {
		p.pacer.sent(max(p.lastBytes, 1), now)
	}
	p.writer.send(j)
	return nil
}

// encode finds a tolerance at which the frame fits the link's budget.
func (p *Painter) encode(out []byte, frame *cells.Buffer) []byte {
	if p.encoder == nil {
		p.encoder = NewEncoder(p.depth)
	}
	// A cell costs about 40 bytes at worst, and a refined one about 25.
	budget, best := p.pacer.budget(), Best(frame)
	if budget > 40*len(frame.Cells) {
		p.tolerance = best.Tolerance
		return p.encoder.Encode(out, frame, best)
	}
	worst := WorstTolerance
	if p.pacer.near {
		worst = nearTolerance
	}
	p.tolerance = min(p.tolerance, worst)
	refine := min(best.Refine, budget/64+1)
	p.encoder.save(frame)
	for {
		out = p.encoder.Encode(out[:0], frame, Quality{p.tolerance, refine})
		if len(out) < budget*3/2 || p.tolerance == worst {
			break
		}
		p.encoder.restore()
		p.tolerance = min(p.tolerance*3/2, worst)
	}
	step := 1 + p.tolerance/10
	if len(out) > budget {
		p.tolerance = min(p.tolerance+step, worst)
	} else if len(out) < budget*3/4 {
		p.tolerance = max(p.tolerance-step, BestTolerance)
	}
	return out
}

// Settled reports whether the terminal has the last frame exactly, so that
// painting it again would send nothing.
func (p *Painter) Settled() bool { return p.encoder != nil && p.encoder.Settled() }

// Ack takes the terminal's acknowledgement of a frame (CSI 0n), with the time
// at which it arrived.
func (p *Painter) Ack(at time.Time) { p.pacer.acknowledged(at) }

// GraphicsError takes the terminal's refusal of an image. Later frames are text.
func (p *Painter) GraphicsError() {
	p.images.failed = true
	p.decide()
}

// Invalidate makes the next frame repaint the whole screen. Call it when the
// screen may have been cleared: after a resize, or on resuming.
func (p *Painter) Invalidate() {
	if p.encoder != nil {
		p.encoder.Invalidate()
	}
	p.images.invalidate()
	p.writer.kitty.files.reopen()
}

// Stats describes the last frame and the link.
func (p *Painter) Stats() Stats {
	return Stats{p.depth, p.mode, p.lastBytes, p.tolerance, p.pacer.roundTrip, int(p.pacer.rate)}
}

// Leave frees the terminal's image, through w, and any files behind it. It is
// for the moment when the game gives the terminal back, for good or for a
// while. [Painter.Invalidate] takes images up again.
func (p *Painter) Leave(w io.Writer) {
	p.writer.kitty.files.close()
	if command := p.writer.kitty.remove(nil); command != nil {
		_, _ = w.Write(command) // a terminal that is gone holds no image
	}
}

// Close sends what is left, leaves the terminal and stops the painter. It does
// not wait long for a terminal that has stopped reading.
func (p *Painter) Close() { p.writer.close() }

// keepUp watches whether the terminal takes images fast enough to play.
type keepUp struct {
	since         time.Time
	taken, missed int
	slowSeconds   int
	failed        bool
}

func (k *keepUp) note(ready bool, now time.Time) {
	const leastFrames, slowSeconds = 24, 3
	if now.Sub(k.since) >= time.Second {
		// Frames that the game never offered are not the terminal's fault.
		if k.taken < leastFrames && k.missed > k.taken {
			k.slowSeconds++
		} else {
			k.slowSeconds = 0
		}
		k.failed = k.failed || k.slowSeconds >= slowSeconds
		k.since, k.taken, k.missed = now, 0, 0
	}
	if ready {
		k.taken++
	} else {
		k.missed++
	}
}
