package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"syscall"
	"time"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/tty"
	"ttyrant/frontend/tty/paint"
	"ttyrant/frontend/ui"
	"ttyrant/internal/crash"
	"ttyrant/world/grid"
)

// retryTime is how soon a frame is offered again to a terminal that was busy.
const retryTime = 4 * time.Millisecond

var errNoSize = errors.New("the terminal gives no size, so 80x24 is assumed; set it with: stty cols N rows N")

// Remote is a terminal other than the process's own.
type Remote struct {
	tty.Device
	Getenv func(string) string
	// Resized delivers a token when the device's size has changed.
	Resized <-chan struct{}
}

// Serve plays on a terminal until the player leaves or the context ends, and closes the Session. It returns
// the context's cause, or a [Farewell], or a panic of any of its goroutines, so that other sessions go on.
func Serve(ctx context.Context, s *Session, remote Remote) (err error) {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	// A panic is kept apart, because the context holds only the first cause, and one may come while the session ends.
	panicked := make(chan error, 1)
	panics := crash.Handler(func(cause error) {
		select {
		case panicked <- cause:
		default:
		}
		end(cause)
	})
	panics.Guard(func() { err = s.serve(ctx, remote, panics) })
	panics.Guard(func() { err = errors.Join(err, s.Close()) })
	if len(panicked) > 0 {
		return <-panicked
	}
	return cmp.Or(context.Cause(ctx), err)
}

func (s *Session) serve(ctx context.Context, remote Remote, panics crash.Handler) error {
	if err := s.Load(); err != nil {
		return err
	}
	options := s.TerminalOptions()
	options.Getenv, options.OnPanic = remote.Getenv, panics
	term, err := tty.New(remote.Device, options)
	if err != nil {
		return err
	}
	defer term.Close()
	loop := s.Attach(term)
	defer loop.Close()
	loop.stop, loop.resized = ctx.Done(), remote.Resized
	// The others need not wait while the terminal is given back.
	defer func() {
		s.closeGame()
		if term.Signal() == syscall.SIGHUP {
			s.seat.Drop()
		}
		s.seat.Leave()
	}()
	if err := s.Start(time.Now()); err != nil {
		return err
	}
	err = loop.Run()
	return cmp.Or(s.farewell, err)
}

// TerminalOptions says how the player wants a terminal to be taken.
func (s *Session) TerminalOptions() tty.Options {
	options := tty.Options{Mouse: s.prefs.Mouse}
	if visitor := s.config.Visitor; visitor != nil {
		options.MostCols, options.MostRows = visitor.MostCols, visitor.MostRows
	} else {
		options.MustRun = s.seat.Home().Shared
	}
	return options
}

// Loop joins a Session to a terminal and the real clock.
type Loop struct {
	session *Session
	term    *tty.Terminal
	painter *paint.Painter
	events  []input.Event
	// stop and resized are nil for the process's own terminal, which sends events for those.
	stop, resized <-chan struct{}
	// touched is when the player last did anything, and alarm when the loop last meant to wake.
	touched, alarm time.Time
	turn           turn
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
	l := &Loop{session: s, term: term, painter: paint.NewGuarded(term, term.Panics()), mouse: s.prefs.Mouse, touched: time.Now()}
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
		s.pads.open(s.config, s.notices, func() {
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
		l.checkIdle()
		if s.Done() {
			return nil
		}
		l.advance()
		if s.Done() {
			return nil
		}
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
	case <-l.stop:
		s.window.close()
	case <-l.resized:
		l.term.Resized()
	case <-timer.C:
	case edited := <-reloads:
		s.reload(edited)
	}
}

func (l *Loop) setTimer(timer *time.Timer, now time.Time) {
	wake, ok := l.session.Deadline()
	retry := now.Add(max(retryTime, l.turn.next.Sub(now)))
	// While the world runs, a frame that the budget holds back comes with a later tick.
	withTick := l.session.mode.running() && now.Before(l.turn.next)
	if l.behind() && !withTick && (!ok || retry.Before(wake)) {
		wake, ok = retry, true
	}
	if visitor := l.session.config.Visitor; visitor != nil && !ok {
		wake, ok = l.touched.Add(visitor.Idle), true
	}
	timer.Stop()
	l.alarm = wake
	if ok {
		timer.Reset(time.Until(wake))
	}
}

// advance runs the ticks that are due. On a server they count against the budget.
func (l *Loop) advance() {
	s, start := l.session, time.Now()
	s.Advance(start)
	if visitor := s.config.Visitor; visitor != nil {
		now := time.Now()
		visitor.Budget.SpendOnTicks(now.Sub(start))
		l.turn.giveWay(now, start.Sub(l.alarm))
	}
}

func (l *Loop) checkIdle() {
	if visitor := l.session.config.Visitor; visitor != nil && time.Since(l.touched) >= visitor.Idle {
		l.session.end(fmt.Errorf("you touched nothing for %v", visitor.Idle))
	}
}

func (l *Loop) readEvents() {
	s := l.session
	l.events = l.term.Drain(l.events[:0])
	// A shot is judged by the frame that was on the screen at the press, and not by one that came just after.
	shown, pressed := l.painter.Shown(), false
	for _, e := range l.events {
		l.handle(e)
		if !pressed {
			shown, pressed = l.painter.Shown(), e.Kind == input.Press
		}
	}
	s.seat.LookAt(components.Ticks(shown))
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
	case input.StopRefused:
		l.session.notices.notify("Ctrl-Z would freeze your guests. Leave the game first")
	case input.Resize, input.Probed, input.Resume:
		l.configure()
		l.painter.Invalidate()
	case input.Press, input.Pointer:
		l.touched = time.Now()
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
		most := s.TerminalOptions()
		s.notices.fail(fmt.Errorf("the window is too large: the game uses %dx%d of it at most", cmp.Or(most.MostCols, cells.MaxCols), cmp.Or(most.MostRows, cells.MaxRows)))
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
	if !l.behind() || now.Before(l.turn.next) || !l.painter.Ready(now) {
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
	drawn := s.Draw()
	l.painter.Label(int(s.view.scene.Tick))
	err := l.painter.Paint(drawn, now)
	if visitor := s.config.Visitor; visitor != nil {
		took := time.Since(now)
		thrifty, period := visitor.Budget.Spend(took, now)
		l.painter.SetThrifty(thrifty)
		l.turn.take(now, took, period)
	}
	return err
}
