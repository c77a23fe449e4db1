package tty

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/term"

	"ttyrant/frontend/input"
	"ttyrant/internal/crash"
)

// ErrNotTerminal is what [Open] returns if the input or the output is a file or a pipe.
var ErrNotTerminal = errors.New("standard input and output must be a terminal; to run without one, use `ttyrant sim`")

// ErrDumbTerminal is what [Open] returns if TERM says that the terminal knows no escape sequences.
var ErrDumbTerminal = errors.New("TERM is dumb, so this terminal cannot show the game; " +
	"if that is wrong, set TERM=xterm-256color, and to run without a terminal, use `ttyrant sim`")

const (
	// After a signal the game has signalGrace to finish its files, and after a hang-up hangUpGrace.
	signalGrace = 5 * time.Second
	hangUpGrace = 800 * time.Millisecond
	// timeout(1) signals a process and then its group: signals this close are one.
	sameSignal = 20 * time.Millisecond
	// killWait is all the time that the terminal gets when the process is killed.
	killWait = 100 * time.Millisecond
)

// Open takes the process's own terminal. From then on a signal becomes a Quit
// event, Ctrl-Z suspends, and a panic under [crash.Guard] gives the terminal back first.
func Open(options Options) (*Terminal, error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, ErrNotTerminal
	}
	if os.Getenv("TERM") == "dumb" {
		return nil, ErrDumbTerminal
	}
	t := newTerminal(newConsole(), options)
	signal.Notify(t.endings, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	crash.OnPanic(func() { _ = t.Close() }) // the panic is the error to report
	crash.Go(t.watchEndings)
	window := watchWindow()
	if err := t.start(); err != nil {
		return nil, err
	}
	crash.Go(func() { t.followWindow(window) })
	return t, nil
}

// watchEndings leaves the first signal to the game, and kills the process at a second one or if the game is stuck.
func (t *Terminal) watchEndings() {
	var cause os.Signal
	var since time.Time
	var deadline <-chan time.Time
	for {
		select {
		case <-deadline:
			t.kill(cause)
		case s := <-t.endings:
			// One hang-up is told by the system, by the shell, and by the end of the input.
			if cause != nil && time.Since(since) > sameSignal && s != syscall.SIGHUP {
				t.kill(s)
			}
			if cause == nil {
				cause, since, deadline = s, time.Now(), time.After(signalGrace)
			}
			t.mu.Lock()
			t.noteEnding(s)
			if t.hungUp {
				deadline = time.After(hangUpGrace)
			}
			t.mu.Unlock()
		}
	}
}

func (t *Terminal) kill(cause os.Signal) {
	if t.modesSet.Load() {
		t.within(killWait, func() { _, _ = io.WriteString(t.device, endFrame+t.undo()) })
	}
	t.mu.Lock()
	t.probe.removeFiles()
	t.mu.Unlock()
	_ = t.device.Restore() // nothing more can be done about it
	number, _ := cause.(syscall.Signal)
	os.Exit(128 + int(number))
}

func (t *Terminal) announce(kind input.Kind) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.post(input.Event{Kind: kind})
}
