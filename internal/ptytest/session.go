//go:build unix

// Package ptytest runs a real program on a pseudo-terminal, for tests, and
// reads its screen through a terminal emulator.
package ptytest

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// patience is how long anything is waited for. It is long, as the machine may be busy.
const patience = 90 * time.Second

// Answers says which queries the terminal answers.
type Answers uint8

// The terminals that a program may meet.
const (
	AnswersAll Answers = iota
	AnswersOnlyAttributes
	AnswersNothing
)

// Options describes the terminal. The zero value is like an 80x24 xterm with true colour.
type Options struct {
	Cols, Rows int
	// Env is added to an environment in which all the user's folders are empty and no sound can play.
	Env []string
	// Home is that environment's home folder, with config/ and data/ in it. By default it is a new one.
	Home string
	// Dir is the working folder, if not the test's own.
	Dir     string
	Answers Answers
	// Kitty makes the terminal accept the kitty keyboard protocol. The test sends the keys in that form.
	Kitty bool
	// Delay holds back all bytes, in each direction.
	Delay time.Duration
	// Drain, if set, takes the output in place of the emulator, which is too slow
	// for a benchmark, and returns the terminal's reply.
	Drain func(output string) (reply string)
}

// Session is one run of a program.
type Session struct {
	// Home is the program's home folder.
	Home string

	t             testing.TB
	cmd           *exec.Cmd
	master, slave *os.File
	before        *term.State
	emulator      *emulator
	exited        chan struct{}
}

// Build compiles a main package, and returns the program's path. Linking takes
// a while, so build once and share the program among subtests.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	path, err := BuildIn(t.TempDir(), pkg)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// BuildIn is Build for a program that outlasts one test.
func BuildIn(dir, pkg string) (string, error) {
	path := filepath.Join(dir, filepath.Base(pkg))
	out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", path, pkg).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go build %s: %w\n%s", pkg, err, out)
	}
	return path, nil
}

// Start runs a program in a session of its own. It is killed when the test ends.
func Start(t testing.TB, options Options, program string, args ...string) *Session {
	t.Helper()
	s := &Session{t: t, Home: cmp.Or(options.Home, t.TempDir()), exited: make(chan struct{})}
	master, slave, err := pty.Open()
	s.must(err)
	cols, rows := cmp.Or(options.Cols, 80), cmp.Or(options.Rows, 24)
	s.must(pty.Setsize(master, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}))
	s.master, s.slave = s.interruptible(master), slave
	s.before = s.termios()
	s.emulator = newEmulator(s.master, cols, rows, options)

	s.cmd = exec.Command(program, args...)
	s.cmd.Dir = options.Dir
	s.cmd.Env = append([]string{
		"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=C.UTF-8", "HOME=" + s.Home, "PATH=" + s.Home,
		"XDG_CONFIG_HOME=" + filepath.Join(s.Home, "config"), "XDG_DATA_HOME=" + filepath.Join(s.Home, "data"),
		"XDG_RUNTIME_DIR=" + s.Home, "PULSE_SERVER=unix:" + filepath.Join(s.Home, "no-sound"),
	}, options.Env...)
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = slave, slave, slave
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.must(s.cmd.Start())
	go func() {
		_ = s.cmd.Wait() // Session.Wait reads the outcome
		close(s.exited)
	}()
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill() // it has usually ended
		<-s.exited
		_ = s.slave.Close()
		s.HangUp()
	})
	return s
}

// interruptible replaces a file by one that can be closed while it is being read.
func (s *Session) interruptible(file *os.File) *os.File {
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	s.must(err)
	s.must(unix.SetNonblock(fd, true))
	s.must(file.Close())
	return os.NewFile(uintptr(fd), file.Name())
}

func (s *Session) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// control runs f on the terminal's descriptor.
func (s *Session) control(f func(fd int) error) {
	s.t.Helper()
	raw, err := s.master.SyscallConn()
	s.must(err)
	s.must(raw.Control(func(fd uintptr) { err = f(int(fd)) }))
	s.must(err)
}

func (s *Session) termios() (state *term.State) {
	s.control(func(fd int) (err error) {
		state, err = term.GetState(fd)
		return err
	})
	return state
}

// Send types text.
func (s *Session) Send(text string) { s.emulator.send(text) }

// Hold sends a key as a terminal without releases repeats it, until done reports true.
func (s *Session) Hold(key, what string, done func() bool) {
	s.t.Helper()
	s.Until(what, func() bool {
		s.Send(key)
		return done()
	})
}

// Screen returns the text on the screen, a line for each row.
func (s *Session) Screen() string { return s.emulator.text(false) }

// Picture returns the screen with its colours, to compare one view with another.
func (s *Session) Picture() string { return s.emulator.text(true) }

// Brightness returns that of each cell's background, from 0 to 255, row by row.
func (s *Session) Brightness() []int { return s.emulator.brightness() }

// Output returns all that the program has written.
func (s *Session) Output() string { return s.emulator.written() }

// Modes lists the terminal's modes that are not as they were at the start, such as "1049".
func (s *Session) Modes() []string { return s.emulator.changedModes() }

// Until waits for a condition, and fails the test if it never holds.
func (s *Session) Until(what string, done func() bool) {
	s.t.Helper()
	for start := time.Now(); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Since(start) > patience {
			s.t.Fatalf("waited in vain for %s; modes %v, screen:\n%s", what, s.Modes(), s.Screen())
		}
	}
}

// WaitFor waits until the screen shows text.
func (s *Session) WaitFor(text string) {
	s.t.Helper()
	s.Until(text, func() bool { return strings.Contains(s.Screen(), text) })
}

// Resize changes the window's size.
func (s *Session) Resize(cols, rows int) {
	s.t.Helper()
	s.emulator.resize(cols, rows)
	s.ClaimSize(cols, rows)
}

// ClaimSize tells the program of a size, and leaves the screen as it is.
func (s *Session) ClaimSize(cols, rows int) {
	s.t.Helper()
	s.control(func(fd int) error {
		return unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(cols), Row: uint16(rows)})
	})
}

// Pid returns the program's process id.
func (s *Session) Pid() int { return s.cmd.Process.Pid }

// Signal sends the program a signal.
func (s *Session) Signal(signal os.Signal) {
	s.t.Helper()
	s.must(s.cmd.Process.Signal(signal))
}

// HangUp closes the terminal.
func (s *Session) HangUp() {
	_ = s.master.Close() // a second time does no harm
	s.emulator.stop()
}

// Exited reports whether the program has ended.
func (s *Session) Exited() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

// Wait waits for the program to end, and returns its exit status, or -1 if a signal killed it.
func (s *Session) Wait() int {
	s.t.Helper()
	s.Until("the program's end", s.Exited)
	return s.cmd.ProcessState.ExitCode()
}

// AssertRestored waits until the system's settings and all modes are as they were at the start.
func (s *Session) AssertRestored() {
	s.t.Helper()
	s.Until("the terminal to be as it was", func() bool {
		return reflect.DeepEqual(s.termios(), s.before) && len(s.Modes()) == 0
	})
}

// Leftover returns the input that a shell would read after the program has ended.
func (s *Session) Leftover() string {
	s.t.Helper()
	s.control(func(fd int) error {
		_, err := term.MakeRaw(fd)
		return err
	})
	// The mark follows all that is still on the way.
	const mark = "<end>"
	s.Send(mark)
	var got []byte
	for buf := make([]byte, 4096); !strings.HasSuffix(string(got), mark); {
		n, err := s.slave.Read(buf)
		s.must(err)
		got = append(got, buf[:n]...)
	}
	return strings.TrimSuffix(string(got), mark)
}
