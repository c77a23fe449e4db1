package server_test

import (
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"runtime"
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
)

var soak = flag.Duration("soak", 0, "have guests come and go for this long, instead of briefly")

func liveHeap() uint64 {
	runtime.GC()
	runtime.GC() // which empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// crowd is the guests of two servers: one with a deathmatch, and one with the title.
type crowd struct {
	t             *testing.T
	random        *rand.Rand
	arena, titles *place
	keys          []ssh.Signer
	present       []*sshtest.Guest
	visits        int
}

func (c *crowd) arrive() {
	// At the title, these keys start a game, or open or join one.
	at, first := c.arena, ""
	if c.random.IntN(2) == 0 {
		at, first = c.titles, []string{"\r\r\r\r", "\r\r\r\r`invite\r\r", "s\r\r", "ss\r\r"}[c.random.IntN(4)]
	}
	options := sshtest.Options{User: "guest", Key: c.keys[c.random.IntN(len(c.keys))], Blind: true, Cols: 50, Rows: 16}
	g := sshtest.Join(c.t, must.Get(net.Dial("tcp", at.Addr().String())), options)
	g.Until("a frame", func() bool { return g.Frames.Load() > 0 })
	g.Send(first)
	c.present = append(c.present, g)
	c.visits++
}

func (c *crowd) depart() {
	g := c.present[0]
	c.present = c.present[1:]
	if c.random.IntN(2) == 0 {
		g.Send("\x03")
		if farewell := g.Farewell(); farewell != "" {
			c.t.Errorf("a guest was told: %s", farewell)
		}
	}
	g.Close()
}

func (c *crowd) fidget() {
	g := c.present[c.random.IntN(len(c.present))]
	keys := []string{"w", "w", " ", " ", "j", "l", "a", "\t", "thello\r", "`save\r`", "`load\r`", "`spectate\r`", fmt.Sprintf("`name n%d\r`", c.visits)}
	if pick := c.random.IntN(len(keys) + 1); pick < len(keys) {
		g.Send(keys[pick])
	} else {
		g.Resize(30+c.random.IntN(50), 10+c.random.IntN(14))
	}
}

// mill has guests come and go, three at a time, and then sends all home.
func (c *crowd) mill(visits int, duration, stay time.Duration) {
	const fidgets = 8
	for start, last := time.Now(), c.visits+visits; c.visits < last || time.Since(start) < duration; {
		c.arrive()
		for range fidgets {
			c.fidget()
			time.Sleep(stay / fidgets)
		}
		if len(c.present) == 3 {
			c.depart()
		}
	}
	for len(c.present) > 0 {
		c.depart()
	}
}

func (c *crowd) waitForGoroutines(most int) {
	for start := time.Now(); runtime.NumGoroutine() > most; time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			var stacks strings.Builder
			_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1)
			c.t.Fatalf("%d goroutines became %d:\n%s", most, runtime.NumGoroutine(), stacks.String())
		}
	}
}

func TestSoak(t *testing.T) {
	c := &crowd{t: t, random: rand.New(rand.NewPCG(1, 2)), keys: []ssh.Signer{nil}}
	for range 7 {
		c.keys = append(c.keys, sshtest.NewKey())
	}
	c.arena, c.titles = lobby(t), lobby(t)
	for _, p := range []*place{c.arena, c.titles} {
		p.config.Log = slog.New(slog.NewTextHandler(&p.log, &slog.HandlerOptions{Level: slog.LevelError}))
	}
	c.arena.playing(game.Options{Mode: game.Deathmatch, Bots: 2}).start()
	c.titles.start()
	goroutines := runtime.NumGoroutine()

	// The first guests fill what is made once: decoded art, and tables.
	c.mill(6, *soak/40, 50*time.Millisecond)
	c.waitForGoroutines(goroutines)
	heap := liveHeap()

	c.mill(12, *soak, min(50*time.Millisecond+*soak/100, 2*time.Second))
	c.waitForGoroutines(goroutines)
	after := liveHeap()
	t.Logf("%d visits; goroutines %d, then %d; live heap %d kB, then %d kB", c.visits, goroutines, runtime.NumGoroutine(), heap>>10, after>>10)
	// This is less than one session holds, and allows for another level in the arena.
	if after > heap+1<<20 {
		t.Error("memory was kept")
	}
	if faults := c.arena.log.String() + c.titles.log.String(); faults != "" {
		t.Errorf("the servers logged:\n%s", faults)
	}
}
