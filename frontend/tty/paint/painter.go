package paint

import (
	"io"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/internal/crash"
)

const (
	// WorstTolerance is the coarsest that a slow link makes the picture.
	// Beyond it the frame rate gives way instead.
	WorstTolerance = 120
	// nearbyTolerance is the same for a terminal close by. If that is slow it is
	// more often busy than short of bytes, and a coarse picture would not help.
	nearbyTolerance = 2 * BestTolerance

	// imageRate, in bytes a second, is what images need of a link.
	imageRate = 8e6
)

// Painter shows frames on a terminal. Leave may be called from any goroutine;
// everything else belongs to the game's loop.
type Painter struct {
	writer   *writer
	encoder  *Encoder
	pacer    pacer
	images   images
	fallback fallback

	term            Terminal
	color, graphics string
	depth           Depth
	mode            cells.Mode
	// kittyFailed is set for good once the terminal has refused an image.
	kittyFailed bool
	// thrifty holds "auto" to the cheapest mode.
	thrifty bool

	// text and textOver hold the bytes of the writer's job.
	text, textOver []byte
	// readyAt is when the drawing of the frame began.
	readyAt   time.Time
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
func New(w io.Writer) *Painter { return NewGuarded(w, nil) }

// NewGuarded is [New] with a handler for the panics of that goroutine.
func NewGuarded(w io.Writer, panics crash.Handler) *Painter {
	p := &Painter{writer: newWriter(w), pacer: newPacer(), tolerance: BestTolerance}
	p.term = Terminal{Depth: Colors256, Blocks: true}
	p.decide()
	panics.Go(p.writer.run)
	return p
}

// Configure takes what is known of the terminal, and the colour and graphics
// settings as for [Choose]. Call it again when any of them changes.
func (p *Painter) Configure(term Terminal, color, graphics string) {
	if graphics != p.graphics {
		p.fallback = fallback{}
	}
	if p.kittyFailed {
		term.Kitty = Kitty{}
	}
	p.term, p.color, p.graphics = term, color, graphics
	p.decide()
}

// Choose returns what the painter would make of these settings now.
func (p *Painter) Choose(color, graphics string) (Depth, cells.Mode) {
	return choose(p.term, color, graphics, limits{
		fastLink: p.mode.IsImage() || p.pacer.rate >= imageRate,
		noImages: p.fallback.noImages || p.thrifty,
		noBlocks: p.fallback.noBlocks || p.thrifty,
	})
}

func (p *Painter) decide() {
	depth, mode := p.Choose(p.color, p.graphics)
	if depth != p.depth {
		p.encoder = nil
	}
	p.depth, p.mode = depth, mode
}

// SetThrifty keeps "auto" to half blocks, which cost the least to draw, for as long as it is on.
func (p *Painter) SetThrifty(on bool) { p.thrifty = on }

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
	ready := idle && p.pacer.canSend(now)
	p.fallback.offered(p.mode, ready, now)
	p.readyAt = time.Now()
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
	j := p.prepare(frame)
	p.lastBytes = len(j.text) + p.writer.imageCost(&j) + len(j.textOver)
	p.fallback.painted(p.mode, time.Since(p.readyAt), p.tolerance, now)
	if p.lastBytes == 0 && !j.removeImage {
		p.pacer.unchanged()
		return nil
	}
	if j.ack {
		p.pacer.sent(max(p.lastBytes, 1), now)
	}
	p.writer.send(j)
	return nil
}

// prepare does all the work on a frame that needs its cells.
func (p *Painter) prepare(frame *cells.Buffer) job {
	if p.encoder == nil {
		p.encoder = NewEncoder(p.depth)
	}
	p.encoder.FontBlocks = p.term.FontBlocks
	j := job{term: p.term, ack: !p.pacer.silent && len(p.pacer.pending) < maxPending}
	if frame.Image != nil && p.term.shows(frame.Image.Mode, p.depth) {
		j.image, j.removeImage = p.images.replace(frame)
		frame = &p.images.layers.text
	} else {
		j.removeImage = p.images.remove()
	}
	if j.removeImage {
		p.encoder.Invalidate()
	}
	p.text = p.encode(p.text[:0], frame)
	j.text = p.text
	if j.image != nil && len(j.image.holes) > 0 {
		for _, hole := range j.image.holes {
			p.encoder.invalidateCell(j.image.area.X+hole.col, j.image.area.Y+hole.row)
		}
		p.textOver = p.encoder.Encode(p.textOver[:0], frame, Best(frame))
		j.textOver = p.textOver
	}
	return j
}

// encode finds a tolerance at which the frame fits the link's budget.
func (p *Painter) encode(out []byte, frame *cells.Buffer) []byte {
	// A cell costs about 40 bytes at worst, and a refined one about 25.
	budget, best := p.pacer.budget(), Best(frame)
	if budget > 40*len(frame.Cells) {
		p.tolerance = best.Tolerance
		return p.encoder.Encode(out, frame, best)
	}
	worst := WorstTolerance
	if p.pacer.nearby {
		worst = nearbyTolerance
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

// Label gives a number to the frames that are painted from now on.
func (p *Painter) Label(label int) { p.pacer.label = label }

// Shown returns the label of the frame that was on the screen when the terminal last
// answered. Its input comes in order, so a key that follows was pressed at that frame.
func (p *Painter) Shown() int {
	if p.pacer.silent {
		return p.pacer.label
	}
	return p.pacer.shown
}

// GraphicsError takes the terminal's refusal of an image. Later frames do without the protocol.
func (p *Painter) GraphicsError() {
	p.kittyFailed, p.term.Kitty = true, Kitty{}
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
	command := p.writer.removeImage(nil)
	if command != nil {
		_, _ = w.Write(command) // a terminal that is gone holds no image
	}
}

// Close sends what is left, leaves the terminal and stops the painter. It does
// not wait long for a terminal that has stopped reading.
func (p *Painter) Close() { p.writer.close() }
