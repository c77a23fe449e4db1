package session_test

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"ttyrant/app/host"
	"ttyrant/app/session"
	"ttyrant/content"
	"ttyrant/frontend/raycast"
	"ttyrant/frontend/tty"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/internal/must"
)

// terminal is a tty.Device on an emulator, with a session playing on it.
type terminal struct {
	io.Reader
	t        *testing.T
	keyboard io.WriteCloser
	seat     *host.Seat
	ended    chan error
	stop     context.CancelFunc
	// stall, while it is locked, keeps the terminal from taking any output.
	stall                                  sync.Mutex
	readPanics, writePanics, restorePanics atomic.Bool

	mu     sync.Mutex
	screen *vt.Emulator
}

func (*terminal) Size() tty.Size { return tty.Size{Cols: 80, Rows: 24} }
func (*terminal) Raw() error     { return nil }

func (d *terminal) Restore() error {
	if d.restorePanics.Load() {
		panic("on purpose")
	}
	return nil
}

func (d *terminal) Read(into []byte) (int, error) {
	n, err := d.Reader.Read(into)
	if d.readPanics.Load() {
		panic("on purpose")
	}
	return n, err
}

func (d *terminal) Write(data []byte) (int, error) {
	if d.writePanics.Load() {
		panic("on purpose")
	}
	d.stall.Lock()
	defer d.stall.Unlock()
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.screen.Write(data)
}

var (
	base = sync.OnceValue(func() *content.Pack { return must.Get(content.Load()) })
	art  = sync.OnceValue(func() *raycast.Commons { return raycast.NewCommons(&base().Rules.Library) })
)

// connect starts a session at a seat. It has one command more than usual, which panics.
func connect(t *testing.T, h *host.Host) *terminal {
	seat := host.New(host.Config{Pack: h.Pack(), Visitor: true}).Owner()
	d := &terminal{t: t, seat: seat, screen: vt.NewEmulator(80, 24), ended: make(chan error, 1)}
	typed, keyboard, err := os.Pipe() // unlike io.Pipe it has a buffer, as a terminal does
	must.Do(t, err)
	d.Reader, d.keyboard = typed, keyboard
	answers := d.screen.InputPipe().(io.Closer)
	go func() { _, _ = io.Copy(d.keyboard, d.screen) }()

	s := must.Get(session.New(seat, session.Config{
		Overrides: map[string]string{"graphics": "ascii", "color": "none", "hints": "off"},
		Visitor:   &session.Visitor{Game: h, Idle: time.Hour, Budget: &session.Budget{}, Commons: art()},
	}))
	s.Commands().Add(command.Command{Name: "crash", Run: func(command.Call) error {
		seat.With(func(*game.Game, int) { panic("on purpose") })
		return nil
	}})
	ctx, stop := context.WithCancel(t.Context())
	d.stop = stop
	var serving sync.WaitGroup
	serving.Go(func() {
		d.ended <- session.Serve(ctx, s, session.Remote{Device: d, Getenv: func(string) string { return "" }})
	})
	t.Cleanup(func() {
		answers.Close()
		d.keyboard.Close()
		serving.Wait()
		typed.Close()
	})
	d.waitUntil("the first frame", func() bool { return d.shows("PISTOL") })
	return d
}

func (d *terminal) press(keys string) { _, _ = io.WriteString(d.keyboard, keys) }

func (d *terminal) text() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.screen.String()
}

func (d *terminal) shows(text string) bool { return strings.Contains(d.text(), text) }

func (d *terminal) waitUntil(what string, done func() bool) {
	d.t.Helper()
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			d.t.Fatalf("%s never came:\n%s", what, d.text())
		}
	}
}

// enter runs a line in the console, and closes it.
func (d *terminal) enter(line string) {
	d.t.Helper()
	d.press("`" + line + "\r")
	d.waitUntil("the console", func() bool { return d.shows(line) })
	d.press("`")
	d.waitUntil("the game", func() bool { return !d.shows(line) })
}

func (d *terminal) status() (status game.Status) {
	d.seat.With(func(g *game.Game, seat int) { status = g.Status(seat) })
	return status
}

func (d *terminal) waitForTicks(ticks int) {
	d.t.Helper()
	start := d.status().Tick
	d.waitUntil("the next ticks", func() bool { return int(d.status().Tick-start) >= ticks })
}

func twoPlayers(t *testing.T) (first, second *terminal) {
	t.Parallel()
	pack := base()
	h := host.New(host.Config{Pack: pack, Shared: true})
	must.Do(t, h.Begin(must.Get(game.New(pack, game.Options{Level: "range", Players: 2})), false))
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { h.Run(ctx) })
	t.Cleanup(func() {
		stop()
		running.Wait()
		must.Do(t, h.Close())
	})
	return connect(t, h), connect(t, h)
}

func TestTwoSessionsShareAHostEachWithItsOwnSeatViewBindsAndMenus(t *testing.T) {
	first, second := twoPlayers(t)

	second.enter("bind g aboutface")
	first.press("g")
	first.press("`map\r`")
	first.waitUntil("the map", func() bool { return first.shows(strings.ToUpper(first.seat.Info().Level.Name)) })
	if second.shows(strings.ToUpper(first.seat.Info().Level.Name)) {
		t.Errorf("the views are mixed:\n%s\n%s", first.text(), second.text())
	}

	first.press("h")
	first.waitUntil("the menu", func() bool { return first.shows("Resume") })
	second.press("g")
	second.waitUntil("the turn", func() bool { return second.status().Player.Angle != 0 })
	second.waitForTicks(10)
	if first.status().Player.Angle != 0 || second.shows("Resume") {
		t.Errorf("the first player is %+v, and the second sees:\n%s", first.status().Player, second.text())
	}
}

func TestAStalledOrCrashedSessionCostsTheOtherNothing(t *testing.T) {
	first, second := twoPlayers(t)
	walk := func() {
		t.Helper()
		start := first.status().Player.X
		first.press("w")
		first.waitUntil("the step", func() bool { return first.status().Player.X > start })
		first.waitForTicks(30)
	}
	second.stall.Lock()
	walk()
	second.stall.Unlock()

	h := first.seat.Host()
	for where, crash := range map[string]func(*terminal){
		"a command":   func(d *terminal) { d.press("`crash\r") },
		"the reader":  func(d *terminal) { d.readPanics.Store(true); d.press("x") },
		"its ending":  func(d *terminal) { d.restorePanics.Store(true); d.stop() },
		"the painter": func(d *terminal) { d.writePanics.Store(true); d.press("h") },
	} {
		unlucky := connect(t, h)
		crash(unlucky)
		if err := <-unlucky.ended; err == nil || !strings.Contains(err.Error(), "on purpose") {
			t.Errorf("after a panic in %s, the session ended with %v", where, err)
		}
	}
	if guests := h.Guests(); len(guests) != 2 {
		t.Errorf("the guests are %q", guests)
	}
	walk()
}
