package tty

import (
	"cmp"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/input"
	"ttyrant/internal/crash"
)

// Size is a terminal's size.
type Size struct {
	Cols, Rows int
	// CellWidth and CellHeight are in pixels, or 0 if unknown.
	CellWidth, CellHeight int
	// Clipped says that the window is larger than the largest frame, to which Cols and Rows are cut.
	Clipped bool
	// Assumed says that the system gives no size, as on a serial line, and that Cols and Rows are the usual ones.
	Assumed bool
}

// The size that a terminal has unless it says otherwise.
const usualCols, usualRows = 80, 24

// maxCellPixels is more than any font's cell is wide or high.
const maxCellPixels = 1024

// maxWindowPixels is more than any screen is wide or high. It bounds a sixel image.
const maxWindowPixels = 8192

// withinLimits makes a size safe to draw for. A terminal may claim any.
func (s Size) withinLimits(mostCols, mostRows int) Size {
	if s.Cols == 0 || s.Rows == 0 {
		s.Cols, s.Rows, s.Assumed = usualCols, usualRows, true
	}
	s.Clipped = s.Cols > mostCols || s.Rows > mostRows
	s.Cols, s.Rows = min(s.Cols, mostCols), min(s.Rows, mostRows)
	if max(s.CellWidth, s.CellHeight) > maxCellPixels || max(s.Cols*s.CellWidth, s.Rows*s.CellHeight) > maxWindowPixels {
		s.CellWidth, s.CellHeight = 0, 0
	}
	return s
}

// Device is all that a [Terminal] needs of the system. Read blocks.
type Device interface {
	io.ReadWriter
	Size() Size
	// Raw stops the system from echoing and editing input, and Restore undoes that.
	Raw() error
	Restore() error
}

// Options says how to take a terminal.
type Options struct {
	Mouse bool
	// Getenv stands in for os.Getenv.
	Getenv func(string) string
	// MostCols and MostRows, if set, are less than the largest frame.
	MostCols, MostRows int
	// OnPanic, if set, takes the panics of the terminal's goroutines.
	OnPanic crash.Handler
	// MustRun, if set, is asked at each Ctrl-Z whether to refuse it. It must not block.
	MustRun func() bool
}

// Terminal is a terminal that the game has taken. Its methods may be called from any goroutine.
type Terminal struct {
	device     Device
	panics     crash.Handler
	mustRun    func() bool
	ready      chan struct{}
	keeperWake chan struct{}
	// answered is signalled when no DA1 query is open, and when the terminal is gone.
	answered  chan struct{}
	suspend   chan struct{}
	endings   chan os.Signal
	closed    chan struct{}
	closeOnce sync.Once
	closeErr  error

	mostCols, mostRows int

	// handover is held while the terminal is being taken or given back.
	handover sync.Mutex
	// writing guards the device's output and taken. It is locked before mu.
	writing sync.Mutex
	taken   bool
	// modesSet is for a process that is being killed, and can wait for no lock.
	modesSet atomic.Bool

	mu sync.Mutex
	// returned wakes the reader, which leaves the input to the shell while the terminal is given back.
	returned *sync.Cond
	leaving  bool
	// gone ends the reader, and hungUp says that the terminal was the cause.
	gone, hungUp bool
	decoder      Decoder
	decoded      []input.Event
	escape       *time.Timer
	queue        []input.Event
	size         Size
	deviceSize   Size
	caps         Caps
	probe        probe
	wanted, sent modes
	due          due
	opened       time.Time
	refreshed    time.Time
	leaveHooks   []func(io.Writer)
	ending       os.Signal
	endingSince  time.Time
}

// New takes a device, and sends its queries without waiting for the answers.
// It watches no signals: [Open] does.
func New(device Device, options Options) (*Terminal, error) {
	t := newTerminal(device, options)
	return t, t.start()
}

func newTerminal(device Device, options Options) *Terminal {
	if options.Getenv == nil {
		options.Getenv = os.Getenv
	}
	t := &Terminal{
		device: device, panics: options.OnPanic, mustRun: options.MustRun,
		caps: GuessCaps(options.Getenv), wanted: modes{mouse: options.Mouse},
		ready: make(chan struct{}, 1), keeperWake: make(chan struct{}, 1), answered: make(chan struct{}, 1),
		suspend: make(chan struct{}, 1), endings: make(chan os.Signal, 4), closed: make(chan struct{}),
		mostCols: cmp.Or(options.MostCols, cells.MaxCols), mostRows: cmp.Or(options.MostRows, cells.MaxRows),
		deviceSize: device.Size(), opened: time.Now(), refreshed: time.Now(),
	}
	t.returned = sync.NewCond(&t.mu)
	t.escape = time.AfterFunc(time.Hour, func() { t.panics.Guard(t.giveUpEscape) })
	t.escape.Stop()
	t.measure()
	return t
}

func (t *Terminal) start() error {
	t.probe.asked, t.probe.endsAt = 1, 1
	if t.caps.UTF8 {
		t.decoder.CursorQueries = 2
	}
	if err := t.take(firstQueries(t.caps)); err != nil {
		_ = t.Close() // the first error says more
		return err
	}
	t.panics.Go(t.read)
	t.panics.Go(t.keep)
	return nil
}

// Write sends a frame. While the terminal is given back, frames are discarded.
func (t *Terminal) Write(frame []byte) (int, error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	if !t.taken {
		return len(frame), nil
	}
	n, err := t.device.Write(frame)
	if err != nil { // the writer may learn of a hang-up before the reader does
		t.mu.Lock()
		defer t.mu.Unlock()
		t.end(syscall.SIGHUP)
	}
	return n, err
}

// Panics returns [Options.OnPanic], for the other goroutines that serve this terminal.
func (t *Terminal) Panics() crash.Handler { return t.panics }

// Size returns the size as of the last Resize event.
func (t *Terminal) Size() Size {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size
}

// Caps returns what the terminal can do, as far as is known yet.
func (t *Terminal) Caps() Caps {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.caps
}

// Resized reads the device's size again, and posts a Resize event.
func (t *Terminal) Resized() {
	size := t.device.Size()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.deviceSize = size
	t.measure()
	t.due |= dueRefresh
	if t.usesReportedCellSize() {
		t.due |= dueCellSize // the font may have changed
	}
	t.wakeKeeper()
	t.post(input.Event{Kind: input.Resize})
}

// usesReportedCellSize reports whether the terminal's answer beats the system's
// figure, which may be missing, or made up by an ssh client. t.mu is held.
func (t *Terminal) usesReportedCellSize() bool {
	known := t.deviceSize.CellWidth > 0 && t.deviceSize.CellHeight > 0
	return t.decoder.Replies.CellWidth > 0 && (!known || t.caps.Remote)
}

// measure sets t.size from the system's figures and the terminal's answers. t.mu is held.
func (t *Terminal) measure() {
	t.size = t.deviceSize
	if t.usesReportedCellSize() {
		t.size.CellWidth, t.size.CellHeight = t.decoder.Replies.CellWidth, t.decoder.Replies.CellHeight
	}
	t.size = t.size.withinLimits(t.mostCols, t.mostRows)
	t.decoder.CellWidth, t.decoder.CellHeight = t.size.CellWidth, t.size.CellHeight
}

// signalOnce leaves a token in a channel with room for one, and never blocks.
func signalOnce(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
