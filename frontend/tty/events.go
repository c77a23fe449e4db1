package tty

import (
	"os"
	"syscall"
	"time"
	"unicode"

	"ttyrant/frontend/input"
)

const (
	// A game that drains nothing must not use up memory. Pasted text and the
	// pointer are dropped first, so that keys still get through. A paste that is
	// cut here is too long for the console as well, which says so.
	maxBulkEvents = 4096
	maxEvents     = 2 * maxBulkEvents
)

// Ready returns a channel that holds a token when there may be events to drain.
// An Ack alone sends none: it keeps until the next frame, and waking for each costs CPU.
func (t *Terminal) Ready() <-chan struct{} { return t.ready }

// Drain appends to events all that have arrived. It never blocks.
func (t *Terminal) Drain(events []input.Event) []input.Event {
	t.mu.Lock()
	defer t.mu.Unlock()
	events = append(events, t.queue...)
	t.queue = t.queue[:0]
	return events
}

// post queues an event. t.mu is held.
func (t *Terminal) post(e input.Event) {
	if e.At.IsZero() {
		e.At = time.Now()
	}
	switch queued := len(t.queue); {
	case e.Kind == input.Resize && queued > 0 && t.queue[queued-1].Kind == input.Resize:
	case (e.Kind == input.Paste || e.Kind == input.Pointer) && queued >= maxBulkEvents:
	case e.Kind != input.Quit && queued >= maxEvents:
	default:
		t.queue = append(t.queue, e)
	}
	if e.Kind != input.Ack {
		signalOnce(t.ready)
	}
}

// read blocks on the device: making it non-blocking would make large writes fail, as both share one open file.
func (t *Terminal) read() {
	buf := make([]byte, 4096)
	for {
		n, err := t.device.Read(buf)
		if !t.receive(buf[:n], time.Now(), err) {
			return
		}
	}
}

// receive handles one read, and reports whether to go on.
func (t *Terminal) receive(data []byte, at time.Time, err error) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.decoded = t.decoder.Feed(t.decoded[:0], data, at)
	for _, e := range t.decoded {
		t.route(e)
	}
	if t.decoder.LoneEscape() {
		t.escape.Reset(t.decoder.EscapeWait(t.caps.Remote))
	}
	before := t.size
	t.measure()
	if t.size != before && t.caps.Answered {
		t.post(input.Event{Kind: input.Resize}) // the font has changed
	}
	t.advanceProbe()
	if err != nil {
		t.gone, t.hungUp = true, true
		t.end(syscall.SIGHUP)
		signalOnce(t.answered)
		return false
	}
	for t.leaving && t.decoder.Replies.Attributes >= t.probe.asked && !t.gone {
		signalOnce(t.answered)
		t.returned.Wait()
	}
	return !t.gone
}

func (t *Terminal) giveUpEscape() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Since(t.decoder.at) < t.decoder.EscapeWait(t.caps.Remote) {
		return // another ESC has come since the timer fired
	}
	for _, e := range t.decoder.GiveUp(t.decoded[:0]) {
		t.route(e)
	}
}

// route queues an event, unless it is the terminal's own business. t.mu is held.
func (t *Terminal) route(e input.Event) {
	switch control := controlLetter(e); {
	case t.leaving:
	case control == 'c':
		t.end(os.Interrupt)
	case control == '\\':
		t.end(syscall.SIGQUIT)
	case control == 'z' && t.mustRun != nil && t.mustRun():
		t.post(input.Event{Kind: input.StopRefused, At: e.At})
	case control == 'z':
		signalOnce(t.suspend)
	case e.Kind == input.Graphics && t.probe.noteKitty(e):
	default:
		if e.Kind == input.FocusGained {
			t.due |= dueRefresh
			t.wakeKeeper()
		}
		t.post(e)
	}
}

// controlLetter returns the key that was pressed with Ctrl, by its US name if it is of another script.
func controlLetter(e input.Event) input.Key {
	switch {
	case e.Kind != input.Press || e.Mods&^input.ModShift != input.ModCtrl:
		return 0
	case e.Key > unicode.MaxASCII:
		return input.QWERTY.Physical(e)
	}
	return e.Key
}
