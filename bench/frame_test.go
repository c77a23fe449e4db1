package bench

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"ttyrant/app/script"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/scene"
)

// footage is a stretch of play that a frame benchmark goes through again and again.
type footage struct {
	options game.Options
	setup   string
	intent  components.Intent
	ticks   int
	view    frame.View
}

// firstFights is the autopilot's way through the fights in the first level's yard, shed and slag heap.
var firstFights = footage{options: game.Options{Level: "1", Seed: 1, God: true, Bot: true}, setup: "give chaingun; teleport 16.5 25.5", ticks: 900}

// thousandInView has 1,000 monsters of five kinds advancing on a player who fires at them.
func thousandInView() footage {
	var setup strings.Builder
	setup.WriteString("give chaingun; teleport 3.5 24.5\n")
	kinds := []string{"imp", "hound", "revenant", "charger", "glutton"}
	for n, ahead := 0, 5.0; n < 1000; ahead += 0.85 {
		for side := min(0.75*ahead, 20); side > -min(0.75*ahead, 20) && n < 1000; side, n = side-0.85, n+1 {
			fmt.Fprintf(&setup, "spawn %s %.2f %.2f\n", kinds[n%len(kinds)], ahead, side)
		}
	}
	return footage{
		options: game.Options{Level: "range", Seed: 1, God: true}, setup: setup.String(),
		intent: components.Intent{Buttons: components.Attack | components.AutoReload}, ticks: 120,
	}
}

func (f footage) start(b *testing.B, pack *content.Pack) *game.Game {
	b.Helper()
	runner, err := script.New(pack, f.options, io.Discard)
	if err == nil {
		err = runner.Run("setup", f.setup)
	}
	if err != nil {
		b.Fatal(err)
	}
	return runner.Game()
}

// BenchmarkFrame is a whole frame of a fight: the tick, the scene, the picture,
// the HUD and the bytes for a truecolor terminal. Pixels go by shared memory,
// and are 640x400 at 128x42.
func BenchmarkFrame(b *testing.B) {
	pack, err := content.Load()
	if err != nil {
		b.Fatal(err)
	}
	run := func(name string, f footage, screen frame.Screen) {
		b.Run(fmt.Sprintf("%dx%d/%s%s", screen.Cols, screen.Rows, screen.Mode, name), func(b *testing.B) { playFrames(b, pack, f, screen) })
	}
	for _, size := range [][2]int{{80, 24}, {200, 50}, {400, 100}} {
		for mode := cells.Half; mode <= cells.Pixels; mode++ {
			run("", firstFights, frame.Screen{Cols: size[0], Rows: size[1], Mode: mode})
		}
	}
	for _, size := range [][2]int{{100, 30}, {120, 40}, {160, 45}} {
		run("", firstFights, frame.Screen{Cols: size[0], Rows: size[1], Mode: cells.Blocks})
	}
	pixels := frame.Screen{Cols: 128, Rows: 42, Mode: cells.Pixels}
	run("", firstFights, pixels)
	run(",monsters=1000", thousandInView(), pixels)
	run(",monsters=1000", thousandInView(), frame.Screen{Cols: 200, Rows: 50})
}

func playFrames(b *testing.B, pack *content.Pack, f footage, screen frame.Screen) {
	b.Helper()
	var (
		s    scene.Scene
		buf  cells.Buffer
		g    *game.Game
		sent int
	)
	renderer, send := frame.New(pack.Rules), frameSender(b, screen.Mode)
	renderer.View = f.view
	play := func() int {
		g.Step(f.intent)
		g.Render(0, &s)
		renderer.Draw(&buf, &s, screen)
		return send(&buf)
	}
	// The median holds steady on a busy machine, where the mean does not.
	took := make([]time.Duration, 1800)
	b.ReportAllocs()
	for tick := 0; b.Loop(); tick++ {
		if tick%f.ticks == 0 {
			b.StopTimer()
			g = f.start(b, pack)
			play()
			renderer.Wait()
			runtime.GC() // or the setup's garbage would be collected on the frames' time
			b.StartTimer()
		}
		start := time.Now()
		sent += play()
		took[tick%len(took)] = time.Since(start)
	}
	took = took[:min(b.N, len(took))]
	slices.Sort(took)
	b.ReportMetric(float64(took[len(took)/2]), "median-ns")
	b.ReportMetric(float64(sent)/float64(b.N), "bytes/frame")
}

// frameSender returns what turns a frame into bytes, and counts them.
func frameSender(b *testing.B, mode cells.Mode) func(*cells.Buffer) int {
	b.Helper()
	if !mode.IsImage() {
		encoder, out := paint.NewEncoder(paint.TrueColor), []byte(nil)
		return func(buf *cells.Buffer) int {
			out = encoder.Encode(out[:0], buf, paint.Best(buf))
			return len(out)
		}
	}
	written := make(imageTaker, 1)
	painter, now := paint.New(written), time.Now()
	painter.Configure(paint.Terminal{
		Blocks: true, Cell: cells.CellSize{W: 8, H: 16},
		Kitty: paint.Kitty{Direct: true, SharedMemory: true, TempFile: true}, Sixel: paint.Sixel{Supported: true},
	}, "truecolor", mode.String())
	b.Cleanup(painter.Close)
	return func(buf *cells.Buffer) int {
		now = now.Add(time.Second / components.TicksPerSecond)
		if err := painter.Paint(buf, now); err != nil || painter.Mode() != mode {
			b.Fatalf("painting in %s: %v", painter.Mode(), err)
		}
		if painter.Stats().Bytes > 0 {
			<-written
		}
		for painter.Ack(now); !painter.Ready(now); painter.Ack(now) {
			time.Sleep(time.Microsecond)
		}
		return painter.Stats().Bytes
	}
}

// imageTaker does a terminal's part in sending pixels: it removes each frame's
// file. It signals each write.
type imageTaker chan struct{}

func (written imageTaker) Write(p []byte) (int, error) {
	defer func() {
		select {
		case written <- struct{}{}:
		default:
		}
	}()
	_, command, isImage := bytes.Cut(p, []byte("\x1b_Ga=T"))
	if !isImage {
		return len(p), nil
	}
	command, _, _ = bytes.Cut(command, []byte("\x1b"))
	keys, payload, _ := bytes.Cut(command, []byte(";"))
	var path []byte
	if bytes.Contains(keys, []byte("t=s")) {
		path = []byte("/dev/shm")
	}
	path, err := base64.StdEncoding.AppendDecode(path, payload)
	if err != nil {
		return 0, err
	}
	return len(p), os.Remove(string(path))
}

// BenchmarkLoadLevel goes from a level's text to the bytes of its first frame,
// at 200x50. It starts from nothing decoded, as the first level of a session does.
func BenchmarkLoadLevel(b *testing.B) {
	pack, err := content.Load()
	must.Do(b, err)
	for _, level := range []string{"1", "4", "6", "8", "endless"} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				var (
					s   scene.Scene
					buf cells.Buffer
				)
				g, err := game.New(pack, game.Options{Level: level, Seed: 1})
				must.Do(b, err)
				g.Render(0, &s)
				renderer := frame.New(pack.Rules)
				renderer.Draw(&buf, &s, frame.Screen{Cols: 200, Rows: 50})
				frameSender(b, cells.Half)(&buf)
				b.StopTimer()
				renderer.Wait()
				runtime.GC()
				b.StartTimer()
			}
		})
	}
}

// BenchmarkHour has the autopilot play generated levels for an hour of game
// time, with four frames a second drawn and encoded. It reports the live heap of the
// hour's first and last quarters, each as the mean of a sample a minute.
func BenchmarkHour(b *testing.B) {
	const minute, minutes, quarter = 60 * components.TicksPerSecond, 60, 15
	const ticksAFrame = components.TicksPerSecond / 4
	pack, err := content.Load()
	must.Do(b, err)
	for b.Loop() {
		var (
			s         scene.Scene
			buf       cells.Buffer
			megabytes [minutes / quarter]float64
		)
		g, err := game.New(pack, game.Options{Level: "endless", Seed: 1, God: true, Bot: true})
		must.Do(b, err)
		renderer, send := frame.New(pack.Rules), frameSender(b, cells.Half)
		for tick := range minutes * minute {
			g.Step(components.Intent{})
			if g.Outcome() == game.Won {
				must.Do(b, g.Next())
			}
			if tick%ticksAFrame == 0 {
				g.Render(0, &s)
				renderer.Draw(&buf, &s, frame.Screen{Cols: 80, Rows: 24})
				send(&buf)
			}
			if tick%minute == minute-1 {
				megabytes[tick/minute/quarter] += liveMegabytes() / quarter
			}
		}
		b.ReportMetric(float64(g.Stage()), "levels")
		b.ReportMetric(megabytes[0], "first-MB")
		b.ReportMetric(megabytes[len(megabytes)-1], "last-MB")
	}
}

func liveMegabytes() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc) / 1e6
}
