package tty

import (
	"errors"
	"os"
	"sync"
	"time"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

const (
	utf8CodePage = 65001
	// A console that is read as a stream of bytes does not tell of resizes.
	sizePollInterval = 250 * time.Millisecond
)

// console is the process's own console.
type console struct {
	mu    sync.Mutex
	saved *consoleState
}

type consoleState struct{ in, out, codePage uint32 }

func (s consoleState) apply() error {
	return errors.Join(
		windows.SetConsoleMode(windows.Stdin, s.in),
		windows.SetConsoleMode(windows.Stdout, s.out),
		windows.SetConsoleCP(s.codePage),
	)
}

// Read goes round os.Stdin, which takes Ctrl-Z for the end of the input.
func (*console) Read(p []byte) (int, error) {
	var n uint32
	err := windows.ReadFile(windows.Stdin, p, &n, nil)
	return int(n), err
}

func (*console) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

func (*console) Size() Size {
	cols, rows, err := term.GetSize(int(windows.Stdout))
	if err != nil {
		return Size{}
	}
	return Size{Cols: cols, Rows: rows}
}

func (c *console) Raw() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	var found consoleState
	var err error
	found.codePage, err = windows.GetConsoleCP()
	err = errors.Join(err, windows.GetConsoleMode(windows.Stdin, &found.in), windows.GetConsoleMode(windows.Stdout, &found.out))
	if err != nil {
		return err
	}
	if c.saved == nil {
		c.saved = &found
	}
	return consoleState{
		// The extended flags, with none of them set, turn off the selection that would take the mouse.
		in:       windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_EXTENDED_FLAGS,
		out:      found.out | windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.DISABLE_NEWLINE_AUTO_RETURN,
		codePage: utf8CodePage,
	}.apply()
}

func (c *console) Restore() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	saved := c.saved
	c.saved = nil
	if saved == nil {
		return nil
	}
	return saved.apply()
}

func watchWindow() *time.Ticker { return time.NewTicker(sizePollInterval) }

// followWindow handles resizes. Windows has no job control, so Ctrl-Z does nothing.
func (t *Terminal) followWindow(poll *time.Ticker) {
	defer poll.Stop()
	for {
		select {
		case <-t.closed:
			return
		case <-poll.C:
			if was, now := t.Size(), t.device.Size().withinLimits(t.mostCols, t.mostRows); was.Cols != now.Cols || was.Rows != now.Rows {
				t.Resized()
			}
		}
	}
}

func newConsole() *console { return &console{} }
