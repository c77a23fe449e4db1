//go:build unix

package server_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"ttyrant/app/host"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/sshtest"
	"ttyrant/world/grid"
)

const measuredMode = "TTYRANT_MEASURED_SERVER"

// usage is what a server's process has used so far.
type usage struct {
	Address string
	CPU     time.Duration
	Heap    uint64
	host.Stats
}

// TestMeasuredServer is the server of the benchmark, in a process of its own. It answers each line with its usage.
func TestMeasuredServer(t *testing.T) {
	mode, measured := os.LookupEnv(measuredMode)
	if !measured {
		t.Skip("BenchmarkServer runs this")
	}
	p := lobby(t)
	// A mod's campaign is the first new game, and in a horde the fight comes to the player.
	p.config.Pack = withMod(t, "[campaign.fight]\nlevels = ['horde']\n")
	p.config.Limits.PerAddress = p.config.Limits.Sessions
	p.config.Options = func(*content.Pack) (game.Options, error) { return game.Options{Difficulty: "normal", God: true}, nil }
	if mode != "" {
		p.playing(game.Options{Mode: mode, FragLimit: 1000})
	}
	p.start()
	// A read that blocks would keep the only processor from the games, until the runtime noticed.
	must.Do(t, syscall.SetNonblock(syscall.Stdin, true))
	for requests := bufio.NewScanner(os.NewFile(uintptr(syscall.Stdin), "requests")); requests.Scan(); {
		now := usage{Address: p.Addr().String(), Stats: p.Stats()}
		var process syscall.Rusage
		must.Do(t, syscall.Getrusage(syscall.RUSAGE_SELF, &process))
		now.CPU = time.Duration(process.Utime.Nano() + process.Stime.Nano())
		if requests.Text() == "memory" {
			runtime.GC() // what a pool holds outlasts one collection
			debug.FreeOSMemory()
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			now.Heap = memory.HeapInuse + memory.StackInuse
		}
		must.Do(t, json.NewEncoder(os.Stdout).Encode(now))
	}
}

func startMeasuredServer(b *testing.B, mode string) (ask func(what string) usage) {
	child := exec.Command(os.Args[0], "-test.run=^TestMeasuredServer$")
	if profile := os.Getenv("TTYRANT_SERVER_PROFILE"); profile != "" {
		child.Args = append(child.Args, "-test.cpuprofile="+profile+".cpu", "-test.memprofile="+profile+".mem")
	}
	child.Env, child.Stderr = append(os.Environ(), "GOMAXPROCS=1", measuredMode+"="+mode), os.Stderr
	requests, answers := must.Get(child.StdinPipe()), must.Get(child.StdoutPipe())
	must.Do(b, child.Start())
	b.Cleanup(func() {
		requests.Close()
		_, _ = io.Copy(io.Discard, answers)
		must.Do(b, child.Wait())
	})
	decoder := json.NewDecoder(answers)
	return func(what string) (now usage) {
		must.Get(fmt.Fprintln(requests, what))
		must.Do(b, decoder.Decode(&now))
		return now
	}
}

// BenchmarkServer has guests run, turn and fire, in true colour, on a server that has one core:
// in one deathmatch, or each against a horde of their own. An operation is a second.
func BenchmarkServer(b *testing.B) {
	for _, load := range []struct {
		mode               string
		guests, cols, rows int
	}{
		{game.Deathmatch, 1, 80, 24}, {game.Deathmatch, 1, 120, 40}, {game.Deathmatch, 1, 200, 50},
		{game.Deathmatch, 16, 120, 40}, {"", 64, 80, 24},
	} {
		b.Run(fmt.Sprintf("%s/%d/%dx%d", cmp.Or(load.mode, "alone"), load.guests, load.cols, load.rows), func(b *testing.B) {
			ask := startMeasuredServer(b, load.mode)
			empty := ask("memory")
			var guests []*sshtest.Guest
			for range load.guests {
				options := sshtest.Options{Blind: true, Cols: load.cols, Rows: load.rows, Env: map[string]string{"COLORTERM": "truecolor"}}
				options.Key = sshtest.NewKey()
				g := sshtest.Join(b, must.Get(net.Dial("tcp", empty.Address)), options)
				defer g.Close()
				g.Send("\x1b[O") // without the focus the title stands still, while the others log in
				guests = append(guests, g)
			}
			for _, g := range guests {
				g.Send("\r\r\r") // at the title, a new game
			}
			play := func() {
				for i, g := range guests {
					// As the kitty protocol has them: W and Space held, and J or L for the most part.
					turn := []rune("jl")[i%2]
					g.Send(fmt.Sprintf("\x1b[%d;1:3u\x1b[119;1:1u\x1b[32;1:1u\x1b[%[1]d;1:1u", turn))
					time.Sleep(time.Second / time.Duration(len(guests)))
				}
			}
			received := func() (frames, bytes float64) {
				for _, g := range guests {
					frames, bytes = frames+float64(g.Frames.Load()), bytes+float64(g.Bytes.Load())
				}
				return frames, bytes
			}
			for range 10 { // for the pacers and the budget to settle
				play()
			}
			before := ask("")
			framesBefore, bytesBefore := received()
			for b.Loop() {
				play()
			}
			frames, bytes := received()
			after := ask("memory")
			seconds, each := b.Elapsed().Seconds(), float64(len(guests))
			games := 1.0
			if load.mode == "" {
				games = each
			}
			if rate := float64(after.Ticks-before.Ticks) / seconds / games; rate < 0.9*components.TicksPerSecond {
				b.Fatalf("a game ran only %.0f ticks a second", rate)
			}
			b.ReportMetric((frames-framesBefore)/seconds/each, "frames/s")
			b.ReportMetric((bytes-bytesBefore)*8/1e6/seconds/each, "Mbit/s")
			b.ReportMetric((bytes-bytesBefore)/1e3/(frames-framesBefore), "kB/frame")
			b.ReportMetric(100*(after.CPU-before.CPU).Seconds()/seconds, "%CPU")
			b.ReportMetric((after.CPU-before.CPU).Seconds()*1000/(frames-framesBefore), "CPU-ms/frame")
			b.ReportMetric(float64(after.Heap-empty.Heap)/1e6/each, "MB/session")
			b.ReportMetric(float64(after.Ticks-before.Ticks), "ticks")
			b.ReportMetric(float64(after.Late-before.Late), "late")
		})
	}
}

// BenchmarkGuestLatency times a weapon's key, at any moment of a tick, to the frame that names the weapon on
// the screen of a guest in a shared game. That includes ssh on loopback, and the guest's terminal emulator.
func BenchmarkGuestLatency(b *testing.B) {
	var awaited atomic.Pointer[string]
	shown := make(chan time.Time, 1)
	watch := func(screen *vt.Emulator) (keys string) {
		at, name := time.Now(), awaited.Load()
		if name != nil && strings.Contains(screen.String(), *name) {
			awaited.Store(nil)
			shown <- at
		}
		return ""
	}
	p := lobby(b).playing(game.Options{Mode: game.Coop, Level: "1", God: true}).start()
	guest := p.connect(sshtest.Options{OnFrame: watch})
	guest.WaitFor("pistol")
	p.witness().With(func(g *game.Game, _ int) {
		shotgun := must.Get(game.FindWeapon(g.Pack().Rules, "shotgun"))
		for seat := range g.Seats() {
			g.Sim().Console().Give(seat, grid.Kind{Weapon: shotgun})
		}
	})
	guest.WaitFor("shotgun")
	var waits []time.Duration
	for b.Loop() {
		for range 20 {
			for _, weapon := range [][2]string{{"1", "PISTOL"}, {"2", "SHOTGUN"}} {
				time.Sleep(100*time.Millisecond + rand.N(host.TickTime))
				awaited.Store(&weapon[1])
				sent := time.Now()
				guest.Send(weapon[0])
				select {
				case at := <-shown:
					waits = append(waits, at.Sub(sent))
				case <-time.After(time.Minute):
					b.Fatalf("%s never came:\n%s", weapon[1], guest.Screen())
				}
			}
		}
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
}
