//go:build unix

package tty

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"ttyrant/frontend/input"
)

// console is the process's own terminal.
type console struct {
	mu    sync.Mutex
	saved *term.State
	in    io.Reader
}

func newConsole() *console { return &console{in: openInput()} }

func (c *console) Read(p []byte) (int, error) { return c.in.Read(p) }
func (*console) Write(p []byte) (int, error)  { return os.Stdout.Write(p) }

func (*console) Size() Size {
	window, err := unix.IoctlGetWinsize(unix.Stdout, unix.TIOCGWINSZ)
	if err != nil || window.Col == 0 || window.Row == 0 {
		return Size{}
	}
	return Size{
		Cols: int(window.Col), Rows: int(window.Row),
		CellWidth: int(window.Xpixel / window.Col), CellHeight: int(window.Ypixel / window.Row),
	}
}

func (c *console) Raw() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	state, err := term.MakeRaw(unix.Stdin)
	if c.saved == nil {
		c.saved = state
	}
	return err
}

func (c *console) Restore() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	saved := c.saved
	c.saved = nil
	if saved == nil {
		return nil
	}
	return term.Restore(unix.Stdin, saved)
}

func watchWindow() chan os.Signal {
	signals := make(chan os.Signal, 16)
	signal.Notify(signals, unix.SIGWINCH, unix.SIGTSTP, unix.SIGCONT)
	return signals
}

// followWindow handles resizes and job control.
func (t *Terminal) followWindow(signals chan os.Signal) {
	defer signal.Stop(signals)
	var stopAgain <-chan time.Time
	var waker *exec.Cmd
	suspend := func() {
		t.announce(input.FocusLost)
		_ = t.giveBack() // a terminal that cannot be restored is gone, and the reader says so
		if waker == nil {
			waker = stop(signals)
		}
	}
	for {
		select {
		case <-t.closed:
			return
		case <-t.suspend:
			suspend()
		case <-stopAgain:
			if t.Signal() == nil {
				suspend()
			}
		case s := <-signals:
			switch s {
			case unix.SIGWINCH:
				t.Resized()
			case unix.SIGTSTP:
				suspend()
			default:
				dismiss(waker)
				waker, stopAgain = nil, nil
				if !inForeground() {
					// After bg there is no terminal to play on. After kill, the signal needs a moment to arrive.
					stopAgain = time.After(killWait)
				} else if t.take(clearScreen) == nil {
					t.Resized()
					t.announce(input.Resume)
				}
			}
		}
	}
}

func inForeground() bool {
	owner, err := unix.IoctlGetInt(unix.Stdin, unix.TIOCGPGRP)
	group, _ := unix.Getpgid(0)
	return err != nil || owner == group
}

// stop stops the process as Ctrl-Z would have. If no shell is there to wake it
// again, as under "ssh -t HOST ttyrant", it returns a child that does so at Enter.
func stop(signals chan os.Signal) (waker *exec.Cmd) {
	session, _ := unix.Getsid(0)
	if group, _ := unix.Getpgid(0); group == session {
		waker = exec.Command("/bin/sh", "-c", `read -r line; kill -CONT "$0"`, strconv.Itoa(os.Getpid()))
		waker.Stdin = os.Stdin
		if waker.Start() != nil {
			_ = unix.Kill(os.Getpid(), unix.SIGCONT) // better to play on than to stop for good
			return nil
		}
		fmt.Println("ttyrant is stopped. Press Enter to go on.")
	} else {
		// The rest of the job, such as "go run", must stop too for the shell to come back.
		signal.Ignore(unix.SIGTSTP)
		_ = unix.Kill(0, unix.SIGTSTP) // a process may always signal itself
		signal.Notify(signals, unix.SIGTSTP)
	}
	// Once Go has handled SIGTSTP, it cannot give it its default action back.
	_ = unix.Kill(os.Getpid(), unix.SIGSTOP)
	return waker
}

func dismiss(waker *exec.Cmd) {
	if waker != nil {
		_ = waker.Process.Kill() // it may have ended already
		_ = waker.Wait()
	}
}
