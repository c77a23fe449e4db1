package tty

import (
	"fmt"
	"io"
	"os"
	"time"

	"ttyrant/frontend/input"
)

const (
	// answerWait is how long a terminal may take over the last DA1, with frames still on the way to it.
	answerWait = 2 * time.Second
	// One that has answered nothing in firstAnswerWait never will, and gets only silentWait.
	firstAnswerWait = 700 * time.Millisecond
	silentWait      = 50 * time.Millisecond
	// stuckWait is the limit on giving back a terminal that takes no more output.
	stuckWait = answerWait + time.Second
)

// take sets the terminal up, and sends more after that.
func (t *Terminal) take(more string) error {
	t.handover.Lock()
	defer t.handover.Unlock()
	select {
	case <-t.closed:
		return nil
	default:
	}
	if err := t.device.Raw(); err != nil {
		return fmt.Errorf("cannot put the terminal in raw mode: %w", err)
	}
	t.writing.Lock()
	defer t.writing.Unlock()
	var buf []byte
	if t.taken { // the game was stopped from outside, and the shell may have changed anything
		buf = append(buf, undoModes...)
	}
	t.mu.Lock()
	t.sent, t.leaving = modes{}, false
	buf = t.appendChanges(append(buf, setModes...))
	t.returned.Broadcast()
	t.mu.Unlock()
	t.taken = true
	t.modesSet.Store(true)
	if _, err := t.device.Write(append(buf, more...)); err != nil {
		return fmt.Errorf("cannot write to the terminal: %w", err)
	}
	return nil
}

// OnLeave adds a function that runs each time the terminal is given back, on
// any goroutine, while the game's screen is still showing.
func (t *Terminal) OnLeave(cleanUp func(io.Writer)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.leaveHooks = append(t.leaveHooks, cleanUp)
}

// Close gives the terminal back for good. It may be called more than once.
func (t *Terminal) Close() error {
	t.closeOnce.Do(func() {
		close(t.closed)
		t.closeErr = t.giveBack()
		t.mu.Lock()
		defer t.mu.Unlock()
		t.gone = true
		t.escape.Stop()
		t.returned.Broadcast()
	})
	return t.closeErr
}

// giveBack leaves the terminal as it was found. The system's settings are
// restored even if the terminal takes no more output.
func (t *Terminal) giveBack() error {
	t.within(stuckWait, t.leave)
	return t.device.Restore()
}

// within runs f, and waits for it no longer than the limit.
func (t *Terminal) within(limit time.Duration, f func()) {
	done := make(chan struct{})
	t.panics.Go(func() {
		defer close(done)
		f()
	})
	select {
	case <-done:
	case <-time.After(limit):
	}
}

// leave undoes the modes, and swallows input until the terminal has seen that,
// so that no key release or mouse report reaches the shell.
func (t *Terminal) leave() {
	t.handover.Lock()
	defer t.handover.Unlock()
	t.writing.Lock()
	wasTaken := t.taken
	t.taken = false
	t.writing.Unlock()
	if !wasTaken {
		return
	}

	t.mu.Lock()
	t.leaving = true
	t.probe.asked++
	t.probe.removeFiles()
	hooks, gone := t.leaveHooks, t.gone
	select {
	case <-t.answered: // left over from a suspend
	default:
	}
	t.mu.Unlock()

	_, _ = io.WriteString(t.device, endFrame) // a failure shows again below
	for _, cleanUp := range hooks {
		cleanUp(t.device)
	}
	_, err := io.WriteString(t.device, t.undo()+askAttributes)
	t.modesSet.Store(false)
	if err != nil || gone {
		return
	}
	if t.awaitAnswer(max(firstAnswerWait-time.Since(t.opened), silentWait)) {
		return
	}
	t.mu.Lock()
	answers := t.decoder.Replies.Attributes > 0
	t.mu.Unlock()
	if answers {
		t.awaitAnswer(answerWait)
	}
}

func (t *Terminal) awaitAnswer(limit time.Duration) bool {
	select {
	case <-t.answered:
		return true
	case <-time.After(limit):
		return false
	}
}

// Signal returns what caused the Quit event, or nil. Ctrl-C counts as SIGINT, and a closed terminal as SIGHUP.
func (t *Terminal) Signal() os.Signal {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.ending
}

// end asks the game to quit, and tells the watcher. t.mu is held.
func (t *Terminal) end(cause os.Signal) {
	// A key that repeats, or is hit twice, must not cost the player a recording.
	if t.ending != nil && time.Since(t.endingSince) < time.Second && !t.gone {
		return
	}
	t.noteEnding(cause)
	select {
	case t.endings <- cause:
	default:
	}
}

// noteEnding posts the one Quit event. t.mu is held.
func (t *Terminal) noteEnding(cause os.Signal) {
	if t.ending == nil {
		t.ending, t.endingSince = cause, time.Now()
		t.post(input.Event{Kind: input.Quit})
	}
}
