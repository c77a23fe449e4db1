package server_test

import (
	"flag"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"ttyrant/app/host"
	"ttyrant/app/server"
	c "ttyrant/components"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
)

var realShots = flag.Int("shots", 0, "also fire this many shots through a relay on the real network and clock")

const roundTrip = 150 * time.Millisecond

const gallery = `
[player.tough]
extends = "gladiator"
health = { max = 1000 }
[level.gallery]
player = "tough"
tuning = "deathmatch"
no_exit = true
legend = { S = { prop = "spawn_point" } }
map = """
############
#.........S#
#..........#
#..........#
#..........#
#>.........#
#..........#
#..........#
#..........#
#S.........#
############
"""
`

// carry copies one way, with a delay.
func carry(to, from net.Conn, delay time.Duration) {
	type parcel struct {
		data []byte
		due  time.Time
	}
	parcels := make(chan parcel, 4096)
	go func() {
		defer to.Close()
		for p := range parcels {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // after a failure the rest is dropped
		}
	}()
	defer close(parcels)
	buf := make([]byte, 32<<10)
	for {
		n, err := from.Read(buf)
		parcels <- parcel{append([]byte(nil), buf[:n]...), time.Now().Add(delay)}
		if err != nil {
			return
		}
	}
}

// relayed returns the far end of a relay to a connection.
func relayed(conn net.Conn) net.Conn {
	near, far := net.Pipe()
	go carry(near, conn, roundTrip/2)
	go carry(conn, near, roundTrip/2)
	return far
}

// pipes is a listener without a network, which a test's own clock can pass over.
type pipes struct {
	conns   chan net.Conn
	closing sync.Once
}

type pipeEnd struct{ net.Conn }

func (pipeEnd) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }
func (*pipes) Addr() net.Addr        { return pipeEnd{}.RemoteAddr() }

func (p *pipes) Close() error {
	p.closing.Do(func() { close(p.conns) })
	return nil
}

func (p *pipes) Accept() (net.Conn, error) {
	if conn, open := <-p.conns; open {
		return pipeEnd{conn}, nil
	}
	return nil, net.ErrClosed
}

func shootingGallery(t *testing.T) *place {
	p := lobby(t)
	p.config.Pack = withMod(t, gallery)
	// A visitor's host watches no mod's file, which a test's own clock could not wait for.
	p.config.Game = host.New(host.Config{Pack: p.config.Pack, Shared: true, Visitor: true})
	must.Do(t, p.config.Game.Begin(must.Get(game.New(p.config.Pack, game.Options{Mode: game.Deathmatch, Level: "gallery", TimeLimit: 1 << 20})), false))
	return p
}

// duel has a player strafe across the view of a guest, who fires at one of the frames with a red
// crosshair, early or late. A guest whose terminal acknowledges no frame gets no rewinding.
func (p *place) duel(conn net.Conn, passes int, rewinding bool) (tally c.Tally) {
	var redFramesLeft atomic.Int32
	fireOnRed := func(screen *vt.Emulator) string {
		for row := range screen.Height() {
			if cell := screen.CellAt(38, row); cell != nil && cell.Content == "›" && redFramesLeft.Add(-1) == 0 {
				return "\x1b[32;1:1u\x1b[32;1:3u"
			}
		}
		return ""
	}
	target := p.witness()
	defer target.Leave()
	shooter := sshtest.Join(p.t, relayed(conn), sshtest.Options{Env: map[string]string{}, Mute: !rewinding, OnFrame: fireOnRed})
	defer shooter.Close()
	shooter.WaitFor("PISTOL")
	shooter.Enter("set graphics half; set key_assist off; set crosshair ring", "crosshair ring")
	run := func(seat int, line string) {
		target.With(func(g *game.Game, _ int) {
			commands := command.NewTable(io.Discard)
			game.AddCommands(commands, func() (*game.Game, int) { return g, seat })
			must.Do(p.t, commands.Exec("", line))
		})
	}
	time.Sleep(2 * time.Second)
	// cross has the target pass once, three to eight tiles away and from either side. It returns the number of red frames.
	cross := func(pass, fireAt int) int {
		side := 1 - pass%2*2
		run(1, "give pistol; teleport 1.5 5.5; face 0 0")
		run(0, fmt.Sprintf("teleport %d.5 %.2f; face 3.1416", 4+pass%6, 5.5+float64(side)*(1.2+float64(pass%7)/50)))
		time.Sleep(roundTrip * 2)
		redFramesLeft.Store(int32(fireAt))
		for range c.TicksPerSecond {
			target.Play(c.Intent{Strafe: c.Full * int8(side)})
			time.Sleep(host.TickTime)
		}
		target.Play(c.Intent{})
		return fireAt - int(redFramesLeft.Swap(0))
	}
	red := cross(0, 0)
	p.t.Logf("the crosshair is red for %d frames of a pass", red)
	for pass := range passes {
		cross(pass, 1+(red-1)*pass/passes)
	}
	time.Sleep(roundTrip * 2)
	target.With(func(g *game.Game, _ int) { tally = g.Result(1).Tally })
	return tally
}

func assertAim(t *testing.T, passes int, with, without c.Tally) {
	t.Logf("with rewinding %d of %d hit, and without it %d of %d", with.Hits, with.Shots, without.Hits, without.Shots)
	if int(with.Shots)*10 < passes*9 || with.Hits*10 < with.Shots*9 || without.Hits*10 >= without.Shots*9 {
		t.Error("what was seen is not what was hit")
	}
}

func TestADistantGuestHitsWhatTheCrosshairWasRedOn(t *testing.T) {
	t.Parallel()
	const passes = 9
	duel := func(rewinding bool) (tally c.Tally) {
		synctest.Test(t, func(t *testing.T) {
			p, listener := shootingGallery(t), &pipes{conns: make(chan net.Conn)}
			p.Server = must.Get(server.Start(listener, p.config))
			near, far := net.Pipe()
			listener.conns <- near
			tally = p.duel(far, passes, rewinding)
			p.Shutdown(server.ErrStopped)
			time.Sleep(time.Minute)
		})
		return tally
	}
	assertAim(t, passes, duel(true), duel(false))
}

func TestAimThroughARealRelay(t *testing.T) {
	if *realShots == 0 {
		t.Skip("give -shots N")
	}
	var with, without c.Tally
	t.Run("duel", func(t *testing.T) {
		for rewinding, tally := range map[bool]*c.Tally{true: &with, false: &without} {
			t.Run(fmt.Sprint("rewinding=", rewinding), func(t *testing.T) {
				t.Parallel()
				p := shootingGallery(t).start()
				*tally = p.duel(p.dial(), *realShots, rewinding)
			})
		}
	})
	assertAim(t, *realShots, with, without)
}
