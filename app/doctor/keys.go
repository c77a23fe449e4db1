package doctor

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"ttyrant/frontend/input"
	"ttyrant/frontend/tty"
	"ttyrant/internal/plain"
)

const (
	keysTitle    = "Try keys, the mouse or a pad. Q or Ctrl-C ends. Desktop keys are not shown."
	keptLines    = 200
	padPollEvery = 16 * time.Millisecond
)

// Keys shows events as they arrive, and leaves the last screenful on out.
// poll, if not nil, appends the controllers' events.
func Keys(out io.Writer, poll func([]input.Event) []input.Event) error {
	term, err := tty.Open(tty.Options{Mouse: true})
	if err != nil {
		return err
	}
	defer func() { _ = term.Close() }() // for a panic; the call below reports the error
	var log eventLog
	err = log.follow(term, poll)
	if err := errors.Join(err, term.Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, strings.Join(log.tail(term.Size().Rows-2), "\n"))
	return err
}

// eventLog is the latest events, each with the time since the one before.
type eventLog struct {
	lines []string
	last  input.Event
}

func (l *eventLog) follow(term *tty.Terminal, poll func([]input.Event) []input.Event) error {
	var polls <-chan time.Time
	if poll != nil {
		ticker := time.NewTicker(padPollEvery)
		defer ticker.Stop()
		polls = ticker.C
	}
	for events := []input.Event{{Kind: input.Resize}}; ; {
		for _, e := range events {
			if e.Kind == input.Quit || e.Kind == input.Press && e.Key == 'q' {
				return nil
			}
			l.add(e)
		}
		if len(events) > 0 {
			screen := "\x1b[H" + keysTitle + "\x1b[K\r\n" + strings.Join(l.tail(term.Size().Rows-1), "\x1b[K\r\n") + "\x1b[J"
			if _, err := term.Write([]byte(screen)); err != nil {
				return err
			}
		}
		select {
		case <-term.Ready():
			events = term.Drain(events[:0])
		case <-polls:
			events = poll(events[:0])
		}
	}
}

func (l *eventLog) add(e input.Event) {
	if e.Kind == input.Probed || e.Kind == input.Resize {
		return
	}
	gap := "        "
	if !l.last.At.IsZero() {
		gap = fmt.Sprintf("%5d ms", max(e.At.Sub(l.last.At).Milliseconds(), 0))
	}
	// A moving pointer or stick takes one line, so that it does not push the keys off the screen.
	if (e.Kind == input.Pointer || e.Kind == input.Change) && e.Kind == l.last.Kind && e.Key == l.last.Key {
		l.lines = l.lines[:len(l.lines)-1]
	}
	l.lines, l.last = append(l.tail(keptLines), gap+"  "+plain.Text(e.String())), e
}

func (l *eventLog) tail(n int) []string { return l.lines[max(len(l.lines)-max(n, 0), 0):] }
