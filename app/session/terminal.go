package session

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/tty"
	"ttyrant/frontend/tty/paint"
	"ttyrant/frontend/ui"
	"ttyrant/world/grid"
)

// retryTime is how soon a frame is offered again to a terminal that was busy.
const retryTime = 4 * time.Millisecond

var errNoSize = errors.New("the terminal gives no size, so 80x24 is assumed; set it with: stty cols N rows N")

// Serve plays on a device until the player leaves, and closes the Session. getenv is the device's
// environment. A panic on this goroutine is returned as an error, so other sessions go on.
func Serve(s *Session, device tty.Device, getenv func(string) string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		err = errors.Join(err, s.Close())
	}()
	if err := s.Load(); err != nil {
		return err
	}
	options := s.TerminalOptions()
	options.Getenv = getenv
	term, err := tty.New(device, options)
	if err != nil {
		return err
	}
	defer term.Close()
	loop := s.Attach(term)
	defer loop.Close()
	if err := s.Start(time.Now()); err != nil {
		return err
	}
	return loop.Run()
}

// TerminalOptions says how the player wants a terminal to be taken.
func (s *Session) TerminalOptions() tty.Options { return tty.Options{Mouse: s.prefs.Mouse} }

// Loop joins a Session to a terminal and the real clock.
type Loop struct {
	session *Session
	term    *tty.Terminal
	painter *paint.Painter
	events  []input.Event
	// repaint is set when the screen must be painted though the frame is unchanged.
	repaint bool
	// clipped is set while the window is larger than a frame can be.
	clipped bool
	// assumed is set while the terminal gives no size.
	assumed bool
	// These are what the painter, the terminal and Config.OnLevel were last told.
	color, graphics string
	mouse, typing   bool
	level           *grid.Level
}

// Attach gives the Session a terminal that has been taken. Close the Loop before the terminal.
func (s *Session) Attach(term *tty.Terminal) *Loop {
	l := &Loop{session: s, term: term, painter: paint.New(term), mouse: s.prefs.Mouse}
	term.OnLeave(l.painter.Leave)
	s.view.painter = l.painter
	l.configure()
	return l
}

// Close stops painting.
func (l *Loop) Close() { l.painter.Close() }

// Run plays until the player leaves. It sleeps until there is an event, news or a deadline, so a paused game costs nothing.
func (l *Loop) Run() error {
	s := l.session
	if s.config.Pads != nil {
		s.pads.open(s.config.Pads, s.notices, func() {
			s.keys.controls.ReleaseAll()
			s.mode.suspend()
		})
		defer s.pads.hub.Close()
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	err := l.Paint(time.Now())
	for err == nil {
		l.sleep(timer)
		l.readEvents()
		if s.Done() {
			return nil
		}
		s.Advance(time.Now())
		l.followSettings()
		now := time.Now()
		err = l.Paint(now)
		l.followLevel()
		l.setTimer(timer, now)
	}
	if l.term.Signal() != nil {
		return nil // the write failed because the terminal was closed
	}
	return err
}

func (l *Loop) sleep(timer *time.Timer) {
	s := l.session
	// A running game reads its controllers once a frame anyway.
	var pads <-chan struct{}
	if !s.mode.running() {
		pads = s.pads.wake()
	}
	// A shared host takes its own reloads.
	var reloads <-chan content.Reload
	if h := s.seat.Host(); !h.Shared() {
		reloads = h.Reloads()
	}
	select {
	case <-l.term.Ready():
	case <-s.seat.Ready():
	case <-pads:
	case <-timer.C:
	case edited := <-reloads:
		s.reload(edited)
	}
}

func (l *Loop) setTimer(timer *time.Timer, now time.Time) {
	wake, ok := l.session.Deadline()
	retry := now.Add(retryTime)
	if l.behind() && (!ok || retry.Before(wake)) {
		wake, ok = retry, true
	}
	timer.Stop()
	if ok {
		timer.Reset(time.Until(wake))
	}
}

func (l *Loop) readEvents() {
	s := l.session
	l.events = l.term.Drain(l.events[:0])
	for _, e := range l.events {
		l.handle(e)
	}
	for _, e := range s.pads.read(time.Now(), s.window.unfocused) {
		s.Handle(e)
	}
}

func (l *Loop) handle(e input.Event) {
	switch e.Kind {
	case input.Ack:
		l.painter.Ack(e.At)
		return
	case input.Graphics:
		if !e.OK {
			l.painter.GraphicsError()
			l.repaint = true
		}
		return
	case input.Resize, input.Probed, input.Resume:
		l.configure()
		l.painter.Invalidate()
	default:
	}
	l.session.Handle(e)
}

func (l *Loop) followSettings() {
	s := l.session
	if s.prefs.Color != l.color || s.prefs.Graphics != l.graphics {
		l.configure()
	}
	if s.prefs.Mouse != l.mouse {
		l.mouse = s.prefs.Mouse
		l.term.SetMouse(l.mouse)
	}
	if s.window.typing != l.typing {
		l.typing = s.window.typing
		l.term.SetTyping(l.typing)
	}
}

func (l *Loop) followLevel() {
	s := l.session
	if s.view.scene.Level != l.level && s.config.OnLevel != nil {
		l.level = s.view.scene.Level
		s.config.OnLevel()
	}
}

func (l *Loop) configure() {
	s := l.session
	size := l.term.Size()
	if size.Clipped && !l.clipped {
		s.notices.fail(fmt.Errorf("the window is too large: the game uses %dx%d of it at most", cells.MaxCols, cells.MaxRows))
	}
	switch {
	case size.Assumed && !l.assumed:
		s.notices.fail(errNoSize)
	case !size.Assumed && s.notices.current.Text == errNoSize.Error():
		s.notices.show(ui.Notice{}) // a container's terminal gets its size a moment after the start
	}
	l.clipped, l.assumed = size.Clipped, size.Assumed
	l.color, l.graphics = s.prefs.Color, s.prefs.Graphics
	l.repaint = true
	l.painter.Configure(l.term.Caps().ForPaint(size), l.color, l.graphics)
	s.Resize(frame.Screen{Cols: size.Cols, Rows: size.Rows, Mode: l.painter.Mode(), Cell: l.painter.Cell()})
}

// behind reports whether the screen lacks something. Only a still picture is refined between frames.
func (l *Loop) behind() bool {
	s := l.session
	return l.repaint || s.window.stale || !s.mode.running() && !l.painter.Settled()
}

// Paint sends a frame, if the screen lacks one and the terminal can take it.
func (l *Loop) Paint(now time.Time) error {
	if !l.behind() || !l.painter.Ready(now) {
		return nil
	}
	s := l.session
	screen := s.window.terminal
	screen.Mode = l.painter.Mode()
	s.Resize(screen)
	if s.mode.running() {
		l.term.Refresh(now)
	}
	l.repaint = false
	return l.painter.Paint(s.Draw(), now)
}
