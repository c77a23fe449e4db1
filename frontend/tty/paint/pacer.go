package paint

import "time"

const (
	// startRate, in bytes a second, is what a link is trusted with at first.
	startRate = 200e3
	minRate   = 4e3
	maxRate   = 1e9

	// frameShare is the link's time that one frame may take. Smaller frames are sent
	// more often. The frame rate falls below 27 only if the coarsest frame is too large.
	frameShare = time.Second / 27
	// A frame that spends less than lowDelay on top of the round trip shows
	// that there is room; more than highDelay, that frames are queuing.
	lowDelay  = 45 * time.Millisecond
	highDelay = 70 * time.Millisecond
	// nearbyRoundTrip is the longest round trip of a terminal that is close by.
	nearbyRoundTrip = 15 * time.Millisecond
	// ackTimeout is how long an acknowledgement may take before it counts as lost.
	ackTimeout = time.Second
	// maxPending is enough for 60 frames a second over a round trip of a second.
	maxPending = 64
)

// pendingFrame is a frame that the terminal has not acknowledged. A ping is one of no bytes.
type pendingFrame struct {
	sent  time.Time
	bytes float64
	rate  float64 // the pacer's, at the time
	label int
}

// overrun is how much longer than its share the frame is expected to take.
func (f pendingFrame) overrun() time.Duration {
	return max(time.Duration(f.bytes/f.rate*float64(time.Second))-frameShare, 0)
}

// pacer learns the rate and the round trip of the link from the terminal's
// acknowledgements, and holds frames back so that no queue builds up. It goes
// by the delay on top of the round trip, so distance alone costs no frames.
type pacer struct {
	pending       []pendingFrame
	rate          float64
	congestedRate float64       // the rate at which frames last queued, which is approached in small steps
	roundTrip     time.Duration // of an empty link; zero until known
	nearby        bool          // an answer has come so soon that the terminal must be close by
	backlog       float64       // bytes that the link is still busy with, at backlogAt
	backlogAt     time.Time
	lastAck       time.Time
	lateSince     time.Time
	// remeasure holds frames back until a ping has crossed the empty link.
	remeasure bool
	// silent is a terminal that has never answered: only its writes pace it.
	silent bool
	// label is that of the frames now being sent, and shown that of the last to be acknowledged.
	label, shown int
}

func newPacer() pacer {
	return pacer{pending: make([]pendingFrame, 0, maxPending), rate: startRate}
}

// budget is how many bytes the next frame should cost.
func (p *pacer) budget() int {
	if p.silent {
		return maxRate
	}
	return int(p.rate * frameShare.Seconds())
}

// expire gives up on acknowledgements that are long overdue.
func (p *pacer) expire(now time.Time) {
	if len(p.pending) == 0 || p.silent {
		return
	}
	var bytes float64
	for _, f := range p.pending {
		bytes += f.bytes
	}
	crossing := time.Duration(bytes / p.rate * float64(time.Second))
	waited := now.Sub(Later(p.pending[0].sent, p.lastAck))
	if waited < ackTimeout+3*p.roundTrip+crossing {
		return
	}
	if p.roundTrip == 0 {
		p.silent = true
	} else {
		p.pending, p.remeasure = p.pending[:0], true
	}
}

// wantsPing reports whether now is the time to measure the round trip.
func (p *pacer) wantsPing() bool {
	return p.remeasure && len(p.pending) == 0
}

// canSend reports whether a frame may go now.
func (p *pacer) canSend(now time.Time) bool {
	if p.silent {
		return true
	}
	if p.remeasure || len(p.pending) == maxPending {
		return false
	}
	if len(p.pending) == 0 {
		return true
	}
	// Half a tick of slack, as the loop asks only once a tick.
	const slack = 8 * time.Millisecond
	waited := now.Sub(p.pending[0].sent) - p.roundTrip
	return waited < highDelay+frameShare && p.backlogBy(now.Add(slack)) <= 0
}

func (p *pacer) backlogBy(at time.Time) float64 {
	return p.backlog - p.rate*at.Sub(p.backlogAt).Seconds()
}

func (p *pacer) sent(bytes int, now time.Time) {
	if p.silent {
		return
	}
	if len(p.pending) == 0 {
		p.backlog, p.backlogAt = 0, now
	}
	// If this frame is a little late, the next may be that much early.
	credit := p.rate * frameShare.Seconds() / 4
	p.backlog, p.backlogAt = max(p.backlogBy(now), -credit)+float64(bytes), now
	p.pending = append(p.pending, pendingFrame{now, float64(bytes), p.rate, p.label})
}

// unchanged follows a frame that was not sent, since it is the same as the last.
func (p *pacer) unchanged() {
	if len(p.pending) == 0 {
		p.shown = p.label
	}
}

func (p *pacer) acknowledged(now time.Time) {
	if len(p.pending) == 0 {
		return
	}
	f := p.pending[0]
	p.pending = p.pending[:copy(p.pending, p.pending[1:])]
	p.shown = f.label
	took := max(now.Sub(f.sent), time.Microsecond)
	switch {
	case p.roundTrip == 0:
		// The first frame is sent without a ping, so its time is only an upper bound. A low one is near enough.
		p.roundTrip, p.remeasure, p.silent = took, took >= nearbyRoundTrip, false
	case f.bytes == 0:
		p.roundTrip, p.remeasure, p.lateSince = took, false, time.Time{}
	default:
		p.roundTrip = min(p.roundTrip, took)
		p.adapt(f, took, now)
	}
	p.rate = min(max(p.rate, f.bytes/took.Seconds(), minRate), maxRate)
	p.lastAck = now
	p.nearby = p.nearby || took < nearbyRoundTrip
}

func (p *pacer) adapt(f pendingFrame, took time.Duration, now time.Time) {
	delay := took - p.roundTrip
	if delay > highDelay+f.overrun() {
		p.slowDown(f, now)
		return
	}
	p.lateSince = time.Time{}
	// Only a frame that used its share says anything about a higher rate.
	share := f.bytes / f.rate / frameShare.Seconds()
	if share < 0.4 || delay > lowDelay+f.overrun() || p.remeasure {
		return
	}
	// room is how many times its delay the frame could have taken.
	room := share * float64(frameShare) / float64(max(delay, time.Millisecond))
	mostGain := 1.5
	if f.rate > p.congestedRate*0.7 && f.rate < p.congestedRate*1.3 {
		mostGain = 1.05
	}
	gain := min(max(room*0.8, 1.02), mostGain)
	p.rate = max(p.rate, f.rate*gain)
}

func (p *pacer) slowDown(late pendingFrame, now time.Time) {
	// The link was busy with this frame from when it finished the last.
	busy := now.Sub(Later(p.lastAck, late.sent.Add(p.roundTrip)))
	p.congestedRate = min(late.bytes/max(busy, time.Millisecond).Seconds(), late.rate)
	p.rate = min(p.rate, max(p.congestedRate*0.85, late.rate/2))
	if p.lateSince.IsZero() {
		p.lateSince = now
	}
	// If sending less does not help, the round trip itself has grown.
	p.remeasure = p.remeasure || now.Sub(p.lateSince) > ackTimeout/2
}

// Later returns the later of two times.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
