package server

import (
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"ttyrant/frontend/tty"
	"ttyrant/internal/plain"
)

const (
	// requestCost is the bytes of input that a request counts as.
	requestCost = 128
	// longestValue bounds TERM and the other variables.
	longestValue = 64
)

// terminalVariables are all that is kept of a client's environment.
var terminalVariables = []string{"COLORTERM", "NO_COLOR", "TERM_PROGRAM", "LANG", "LC_ALL", "LC_CTYPE"}

var (
	errOnlyAGame  = errors.New("this is a game, and runs no command")
	errNoTerminal = errors.New("the game needs a terminal; try ssh -t")
	errFlood      = errors.New("you sent too much input")
)

// terminal is an ssh channel as a [tty.Device]. It stands in for the library's own session, which
// rewrites each frame's newlines, keeps every variable and blocks on a resize that nobody reads.
type terminal struct {
	channel gossh.Channel
	limits  Limits
	input   *rate.Limiter
	// The channel's input passes through this pipe, so that hangUp can end it and leave the output open.
	keys   *io.PipeReader
	hungUp atomic.Bool
	// end asks the session to end.
	end func(why error)
	// stall closes the connection if a write takes too long.
	stall   *time.Timer
	resized chan struct{}
	// env does not change once the game has begun.
	env    map[string]string
	hasPty bool

	mu   sync.Mutex
	size tty.Size
	// parting is a line that is printed as it closes.
	parting string
}

func newTerminal(channel gossh.Channel, conn io.Closer, limits Limits, end func(error)) *terminal {
	t := &terminal{
		channel: channel, limits: limits, end: end, resized: make(chan struct{}, 1),
		input: rate.NewLimiter(rate.Limit(limits.InputRate), limits.InputBurst),
		stall: time.AfterFunc(limits.Silence, func() { conn.Close() }),
		// This marks the terminal as remote, so that it is offered no file or shared memory.
		env: map[string]string{"SSH_TTY": "ssh"},
	}
	t.stall.Stop()
	keys, typed := io.Pipe()
	t.keys = keys
	go func() {
		_, err := io.CopyBuffer(typed, channel, make([]byte, 4<<10))
		typed.CloseWithError(err)
	}()
	return t
}

func (t *terminal) Raw() error                { return nil } // the client has done it
func (t *terminal) Restore() error            { return nil }
func (t *terminal) getenv(name string) string { return t.env[name] }

func (t *terminal) Size() tty.Size {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size
}

func (t *terminal) Read(into []byte) (int, error) {
	n, err := t.keys.Read(into)
	if !t.input.AllowN(time.Now(), n) {
		t.end(errFlood)
		return 0, errFlood
	}
	return n, err
}

// hangUp ends the input as a lost connection does, so that the player's seat is held.
func (t *terminal) hangUp() {
	t.hungUp.Store(true)
	t.keys.Close()
}

func (t *terminal) Write(data []byte) (int, error) {
	t.stall.Reset(t.limits.Silence)
	defer t.stall.Stop()
	return t.channel.Write(data)
}

// awaitShell takes the requests that describe the terminal, up to the one that asks for the game.
func (t *terminal) awaitShell(requests <-chan *gossh.Request) error {
	for request := range requests {
		if !t.input.AllowN(time.Now(), requestCost) {
			return errFlood
		}
		granted := false
		switch request.Type {
		case "pty-req":
			granted = t.takePty(request.Payload)
		case "env":
			granted = t.takeVariable(request.Payload)
		case "window-change":
			granted = t.takeSize(request.Payload)
		case "exec":
			_ = request.Reply(true, nil) // or else the client would not wait for the reason
			return errOnlyAGame
		case "shell":
			_ = request.Reply(true, nil)
			if !t.hasPty {
				return errNoTerminal
			}
			return nil
		}
		_ = request.Reply(granted, nil)
	}
	return io.EOF
}

// followWindow takes the requests that come during the game, until the channel is closed.
func (t *terminal) followWindow(requests <-chan *gossh.Request) {
	for request := range requests {
		if !t.input.AllowN(time.Now(), requestCost) {
			t.end(errFlood)
		}
		resized := request.Type == "window-change" && t.takeSize(request.Payload)
		_ = request.Reply(resized, nil)
		if resized && len(t.resized) == 0 {
			t.resized <- struct{}{}
		}
	}
}

func (t *terminal) takePty(payload []byte) bool {
	var pty struct {
		Term   string
		Window []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &pty) != nil || !t.takeSize(pty.Window) {
		return false
	}
	t.env["TERM"], t.hasPty = short(pty.Term), true
	return true
}

func (t *terminal) takeVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	if gossh.Unmarshal(payload, &variable) != nil || !slices.Contains(terminalVariables, variable.Name) {
		return false
	}
	t.env[variable.Name] = short(variable.Value)
	return true
}

func (t *terminal) takeSize(payload []byte) bool {
	var window struct {
		Cols, Rows, Width, Height uint32
		Modes                     []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	size := tty.Size{Cols: int(window.Cols), Rows: int(window.Rows)}
	if size.Cols > 0 && size.Rows > 0 {
		size.CellWidth, size.CellHeight = int(window.Width/window.Cols), int(window.Height/window.Rows)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.size = size
	return true
}

// short makes a client's word fit to keep, show and log.
func short(text string) string { return plain.Text(text[:min(len(text), longestValue)]) }

// close says why, if there is a reason, and ends the channel with a status to match.
func (t *terminal) close(why string) {
	defer t.keys.Close()
	var exit struct{ Status uint32 }
	if t.parting != "" {
		_, _ = io.WriteString(t.channel, t.parting+"\r\n")
	}
	if why != "" {
		exit.Status = 1
		_, _ = io.WriteString(t.channel.Stderr(), "ttyrant: "+plain.Text(why)+"\r\n")
	}
	_, _ = t.channel.SendRequest("exit-status", false, gossh.Marshal(exit))
	t.channel.Close()
}
