package app

import (
	"errors"
	"fmt"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/tty"
	"ttyrant/frontend/tty/paint"
)

// retryTime is how soon a frame is offered again to a terminal that was busy.
const retryTime = 4 * time.Millisecond

// Run plays on this process's terminal until the player leaves or a signal ends it.
func Run(config Config) (err error) {
	a, err := New(config)
	if err != nil {
		return err
	}
	// The title loads its content behind the logo. All else loads first, so that
	// a mistake on the command line never flashes the screen.
	if !config.startsAtTitle() {
		if err := a.Load(); err != nil {
			return err
		}
	}
	term, err := tty.Open(tty.Options{Mouse: a.settings.Mouse})
	if err != nil {
		return err
	}
	defer term.Close()
	l := &loop{app: a, term: term, painter: paint.New(term), mouse: a.settings.Mouse}
	defer l.painter.Close()
	term.OnLeave(l.painter.Leave)
	a.Output, a.chooseLook = l.painter.Stats, l.painter.Choose

	l.configure()
	if config.startsAtTitle() {
		if err := errors.Join(l.paint(time.Now()), a.Load()); err != nil {
			return err
		}
	}
	// The files are finished before the terminal is given back, which can take a while.
	// After a panic the recording is still worth having, but the world is not.
	panicked := true
	defer func() {
		a.saved = a.saved || panicked
		err = errors.Join(err, a.Close())
	}()
	if err = a.Start(time.Now()); err == nil {
		a.openPads()
		defer a.pads.Close()
		err = l.run()
	}
	panicked = false
	return err
}

// loop joins an App to a terminal and the real clock.
type loop struct {
	app     *App
	term    *tty.Terminal
	painter *paint.Painter
	events  []input.Event
	// owed is set when the screen must be painted though the frame is unchanged.
	owed bool
	// clipped is set while the window is larger than a frame can be.
	clipped bool
	// These are what the painter and the terminal were last told.
	color, graphics string
	mouse, typing   bool
}

// run sleeps until there is an event, a reload or a deadline, so a paused game costs nothing.
func (l *loop) run() error {
	a := l.app
	if err := l.paint(time.Now()); err != nil {
		return l.unlessHungUp(err)
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	var memory sweeper
	defer memory.stop()
	for {
		// A running game reads its controllers once a frame anyway.
		padWake := a.pads.Wake()
		if a.running() {
			padWake = nil
		}
		select {
		case <-l.term.Ready():
		case <-padWake:
		case <-timer.C:
		case reload := <-a.Reloads():
			a.Reload(reload)
		}
		l.events = l.term.Drain(l.events[:0])
		for _, e := range l.events {
			l.handle(e)
		}
		a.readPads(time.Now())
		if a.Done() {
			return nil
		}
		a.Advance(time.Now())
		l.followSettings()
		now := time.Now()
		if err := l.paint(now); err != nil {
			return l.unlessHungUp(err)
		}

		memory.follow(a.scene.Level)

		wake, ok := a.Deadline()
		if retry := now.Add(retryTime); l.behind() && (!ok || retry.Before(wake)) {
			wake, ok = retry, true
		}
		if timer.Stop(); ok {
			timer.Reset(time.Until(wake))
		}
	}
}

// unlessHungUp drops the error of writing to a terminal that has been closed.
func (l *loop) unlessHungUp(err error) error {
	if l.term.Signal() != nil {
		return nil
	}
	return err
}

func (l *loop) handle(e input.Event) {
	switch e.Kind {
	case input.Ack:
		l.painter.Ack(e.At)
		return
	case input.Graphics:
		if !e.OK {
			l.painter.GraphicsError()
			l.owed = true
		}
		return
	case input.Resize, input.Probed, input.Resume:
		l.configure()
		l.painter.Invalidate()
	default:
	}
	l.app.Handle(e)
}

func (l *loop) followSettings() {
	s := l.app.settings
	if s.Color != l.color || s.Graphics != l.graphics {
		l.configure()
	}
	if s.Mouse != l.mouse {
		l.mouse = s.Mouse
		l.term.SetMouse(l.mouse)
	}
	if l.app.consoleOpen != l.typing {
		l.typing = l.app.consoleOpen
		l.term.SetTyping(l.typing)
	}
}

func (l *loop) configure() {
	size := l.term.Size()
	if size.Clipped && !l.clipped {
		l.app.fail(fmt.Errorf("the window is too large: the game uses %dx%d of it at most", cells.MaxCols, cells.MaxRows))
	}
	l.clipped = size.Clipped
	l.color, l.graphics, l.owed = l.app.settings.Color, l.app.settings.Graphics, true
	l.painter.Configure(l.term.Caps().ForPaint(size), l.color, l.graphics)
	l.app.Resize(frame.Screen{Cols: size.Cols, Rows: size.Rows, Mode: l.painter.Mode(), Cell: l.painter.Cell()})
}

// behind reports whether the screen lacks something. A moving picture is not
// refined between its frames.
func (l *loop) behind() bool {
	return l.owed || l.app.stale || !l.app.running() && !l.painter.Settled()
}

func (l *loop) paint(now time.Time) error {
	if !l.behind() || !l.painter.Ready(now) {
		return nil
	}
	screen := l.app.terminal
	screen.Mode = l.painter.Mode()
	l.app.Resize(screen)
	if l.app.running() {
		l.term.Refresh(now)
	}
	l.owed = false
	return l.painter.Paint(l.app.Draw(), now)
}
