package server_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"math"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"ttyrant/app/host"
	"ttyrant/app/server"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
)

// statusBar is on the screen in any game: it begins the list of weapons.
const statusBar = "| 1 "

var basePack = sync.OnceValue(func() *content.Pack { return must.Get(content.Load()) })

func withMod(t testing.TB, text string) *content.Pack {
	path := filepath.Join(t.TempDir(), "mod.toml")
	must.Do(t, os.WriteFile(path, []byte(text), 0o600))
	return must.Get(content.Load(path))
}

// logbook is a log that can be read while it is written.
type logbook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logbook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logbook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// place is a server on the loopback address.
type place struct {
	*server.Server
	t      testing.TB
	config server.Config
	log    logbook
}

// lobby prepares a server whose visitors get the title.
func lobby(t testing.TB) *place {
	p := &place{t: t}
	p.config = server.Config{
		Address: "127.0.0.1:0", Admission: server.Anybody(), Limits: server.DefaultLimits(),
		Dir: t.TempDir(), Pack: basePack(), Log: slog.New(slog.NewTextHandler(&p.log, nil)),
		Options: func(*content.Pack) (game.Options, error) { return game.Options{Difficulty: "normal", Seed: 1}, nil },
	}
	p.config.Limits.WrongCode = 0
	p.config.Limits.SeatsPerSite = math.MaxInt // every guest comes from the one address
	return p
}

// playing has all visitors land in one game.
func (p *place) playing(options game.Options) *place {
	p.config.Game = host.New(host.Config{Pack: p.config.Pack, Shared: true, OnChat: server.LogChat(p.config.Log)})
	must.Do(p.t, p.config.Game.Begin(must.Get(game.New(p.config.Pack, options)), false))
	p.t.Cleanup(func() { must.Do(p.t, p.config.Game.Close()) })
	return p
}

func onTheRange(t *testing.T) *place {
	t.Parallel()
	return lobby(t).playing(game.Options{Mode: game.Coop, Level: "range"})
}

func (p *place) start() *place {
	p.Server = must.Get(server.Listen(p.config))
	started := p.Server
	p.t.Cleanup(func() { started.Shutdown(server.ErrStopped) })
	return p
}

func (p *place) dial() net.Conn {
	conn := must.Get(net.Dial("tcp", p.Addr().String()))
	p.t.Cleanup(func() { conn.Close() })
	return conn
}

func (p *place) code() string {
	code, _, _ := strings.Cut(strings.Fields(p.Invitation().Line)[3], "@")
	return code
}

func (p *place) folderOf(key ssh.Signer) string {
	digest := sha256.Sum256(key.PublicKey().Marshal())
	return filepath.Join(p.config.Dir, "visitors", hex.EncodeToString(digest[:]))
}

func (p *place) connect(options sshtest.Options) *sshtest.Guest {
	p.t.Helper()
	return sshtest.Join(p.t, p.dial(), options)
}

// play joins the one game, with a new key.
func (p *place) play(name string) *sshtest.Guest {
	p.t.Helper()
	g := p.connect(sshtest.Options{User: name, Key: sshtest.NewKey()})
	g.WaitFor(statusBar)
	return g
}

// witness sits in the one game, to look into it.
func (p *place) witness() *host.Seat {
	seat := host.New(host.Config{}).Owner()
	seat.SetName("Witness")
	must.Do(p.t, seat.Visit(p.config.Game, "witness"))
	p.t.Cleanup(seat.Leave)
	return seat
}

func (p *place) waitForLog(text string) {
	p.t.Helper()
	for start := time.Now(); !strings.Contains(p.log.String(), text); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			p.t.Fatalf("the log lacks %q:\n%s", text, p.log.String())
		}
	}
}

// assertPlays checks that a guest's keys still reach the game, and its frames the guest.
func assertPlays(g *sshtest.Guest) {
	g.Until("a shot", func() bool {
		g.Send(" ")
		time.Sleep(50 * time.Millisecond)
		return strings.Contains(g.Screen(), "PISTOL") && !strings.Contains(g.Screen(), "10 / ")
	})
}
