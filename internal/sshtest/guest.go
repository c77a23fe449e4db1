// Package sshtest is an ssh client with a terminal emulator, for tests.
package sshtest

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"ttyrant/internal/must"
)

// patience is how long anything is waited for. It is long, as the machine may be busy.
const patience = time.Minute

// Options describe a client. The zero value has no key, and an 80x24 terminal without colour, which is quick to emulate.
type Options struct {
	User string
	Key  ssh.Signer
	// Env replaces NO_COLOR.
	Term       string
	Env        map[string]string
	Cols, Rows int
	// Blind terminals answer queries and keep no screen, which costs far less.
	Blind bool
	// Mute terminals acknowledge no frame.
	Mute bool
	// OnFrame, if set, follows each frame. It returns the keys that are pressed at the sight of it.
	OnFrame func(screen *vt.Emulator) string
}

// NewKey returns a new private key.
func NewKey() ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil) // it cannot fail
	return must.Get(ssh.NewSignerFromKey(key))
}

// LogIn authenticates on a connection. Its error includes what the server had to say.
func LogIn(conn net.Conn, options Options) (*ssh.Client, error) {
	banner := ""
	config := &ssh.ClientConfig{User: options.User, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	config.BannerCallback = func(text string) error {
		banner = text
		return nil
	}
	if options.Key != nil {
		config.Auth = append(config.Auth, ssh.PublicKeys(options.Key))
	}
	config.Auth = append(config.Auth, ssh.KeyboardInteractive(func(_, instruction string, _ []string, _ []bool) ([]string, error) {
		banner += instruction
		return nil, nil
	}))
	client, channels, requests, err := ssh.NewClientConn(conn, "", config)
	if err != nil {
		return nil, fmt.Errorf("%s%w", banner, err)
	}
	return ssh.NewClient(client, channels, requests), nil
}

// Guest is a client that has asked for a game.
type Guest struct {
	Client  *ssh.Client
	Session *ssh.Session
	// Frames and Bytes count what has come.
	Frames, Bytes atomic.Int64
	// Stall, while it is locked, keeps the terminal from reading.
	Stall sync.Mutex

	t       testing.TB
	options Options
	ended   chan struct{}
	// farewell is standard error, and may be read once ended is closed.
	farewell bytes.Buffer

	typing   sync.Mutex
	keyboard io.Writer

	mu     sync.Mutex
	screen *vt.Emulator
	output strings.Builder
}

// Join logs in on a connection, and asks for a terminal and a game. Close the Guest afterwards.
func Join(t testing.TB, conn net.Conn, options Options) *Guest {
	t.Helper()
	client, err := LogIn(conn, options)
	must.Do(t, err)
	g := &Guest{Client: client, Session: must.Get(client.NewSession()), t: t, options: options, ended: make(chan struct{})}
	if options.Env == nil {
		options.Env = map[string]string{"NO_COLOR": "1"}
	}
	for name, value := range options.Env {
		_ = g.Session.Setenv(name, value) // the server may refuse any
	}
	cols, rows := cmp.Or(options.Cols, 80), cmp.Or(options.Rows, 24)
	must.Do(t, g.Session.RequestPty(cmp.Or(options.Term, "xterm-256color"), rows, cols, nil))
	g.keyboard, g.Session.Stderr = must.Get(g.Session.StdinPipe()), &g.farewell
	output := must.Get(g.Session.StdoutPipe())
	must.Do(t, g.Session.Shell())
	if !options.Blind {
		g.screen = vt.NewEmulator(min(cols, 400), min(rows, 120))
		go func() { _, _ = io.Copy(io.Discard, g.screen) }() // it blocks until its own answers are read
	}
	go g.read(output)
	return g
}

const askStatus, askAttributes = "\x1b[5n", "\x1b[c"

func (g *Guest) read(output io.Reader) {
	defer close(g.ended)
	buf, tail := make([]byte, 64<<10), 0
	for {
		n, err := output.Read(buf[tail:])
		g.Stall.Lock()
		g.Bytes.Add(int64(n))
		g.Stall.Unlock()
		data := buf[:tail+n]
		// A query may be cut in two.
		whole := len(data)
		if at := bytes.LastIndexByte(data, '\x1b'); at >= 0 && len(data)-at < len(askStatus) && !bytes.HasSuffix(data, []byte(askAttributes)) {
			whole = at
		}
		for piece := range bytes.SplitAfterSeq(data[:whole], []byte(askStatus)) {
			g.Send(g.show(piece))
		}
		tail = copy(buf, data[whole:])
		if err != nil {
			break
		}
	}
	if g.screen != nil {
		g.screen.InputPipe().(io.Closer).Close()
	}
	_ = g.Session.Wait() // for standard error
}

// show takes output up to the end of a frame at most, and returns the answer.
func (g *Guest) show(piece []byte) (answer string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.screen != nil {
		g.output.Write(piece)
		_, _ = g.screen.Write(piece)
	}
	answer = strings.Repeat("\x1b[?62c", bytes.Count(piece, []byte(askAttributes)))
	if bytes.HasSuffix(piece, []byte(askStatus)) {
		g.Frames.Add(1)
		if !g.options.Mute {
			answer += "\x1b[0n"
		}
	}
	if g.options.OnFrame != nil && len(piece) > 0 {
		answer += g.options.OnFrame(g.screen)
	}
	return answer
}

// Send types some keys.
func (g *Guest) Send(keys string) {
	g.typing.Lock()
	defer g.typing.Unlock()
	if keys != "" {
		_, _ = io.WriteString(g.keyboard, keys) // the server may have hung up
	}
}

// Screen returns the text on the screen.
func (g *Guest) Screen() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.screen == nil {
		return ""
	}
	return g.screen.String()
}

// Output returns all that the terminal has been sent.
func (g *Guest) Output() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.output.String()
}

// Resize changes the window's size.
func (g *Guest) Resize(cols, rows int) {
	g.mu.Lock()
	if g.screen != nil {
		g.screen.Resize(cols, rows)
	}
	g.mu.Unlock()
	_ = g.Session.WindowChange(rows, cols) // the server may have hung up
}

// Until waits for something.
func (g *Guest) Until(what string, done func() bool) {
	g.t.Helper()
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > patience {
			g.t.Fatalf("%s never came:\n%s", what, g.Screen())
		}
	}
}

// WaitFor waits until some text is on the screen, in any letter case.
func (g *Guest) WaitFor(text string) {
	g.t.Helper()
	g.Until(fmt.Sprintf("%q", text), func() bool { return strings.Contains(strings.ToLower(g.Screen()), strings.ToLower(text)) })
}

// Enter runs a line in the console, waits for some text there, and closes it.
func (g *Guest) Enter(line, expected string) {
	g.t.Helper()
	g.Send("`" + line + "\r")
	g.WaitFor(expected)
	g.Send("`")
}

// Choose steps down a menu to each item in turn, and confirms it.
func (g *Guest) Choose(labels ...string) {
	g.t.Helper()
	chosen := func() string {
		for line := range strings.Lines(g.Screen()) {
			if _, item, found := strings.Cut(line, "| > "); found {
				return strings.ToLower(item[:min(len(item), 16)])
			}
		}
		return ""
	}
	for _, label := range labels {
		g.WaitFor(label)
		g.Until("the menu", func() bool { return chosen() != "" })
		for before := chosen(); !strings.HasPrefix(before, strings.ToLower(label)); before = chosen() {
			g.Send("\x1b[B")
			g.Until("the next item", func() bool { return chosen() != before && chosen() != "" })
		}
		g.Send("\r")
	}
}

// Farewell waits for the session to end, and returns the server's last words.
func (g *Guest) Farewell() string {
	g.t.Helper()
	select {
	case <-g.ended:
	case <-time.After(patience):
		g.t.Fatalf("the session never ended:\n%s", g.Screen())
	}
	return g.farewell.String()
}

// AssertSentAway waits for the session to end for a reason, with the terminal given back.
func (g *Guest) AssertSentAway(reason string) {
	g.t.Helper()
	if farewell := g.Farewell(); !strings.Contains(farewell, reason) {
		g.t.Errorf("the farewell is %q, and lacks %q", farewell, reason)
	}
	output := g.Output()
	for _, mode := range []string{"1049", "1003", "1004", "2004"} {
		if strings.LastIndex(output, "\x1b[?"+mode+"h") > strings.LastIndex(output, "\x1b[?"+mode+"l") {
			g.t.Errorf("the terminal is left in mode %s", mode)
		}
	}
}

// Close drops the connection.
func (g *Guest) Close() {
	if err := g.Client.Close(); err != nil && !errors.Is(err, net.ErrClosed) {
		g.t.Log(err)
	}
	<-g.ended
}
