package bench

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/ptytest"
)

const playCols, playRows = 150, 50

// process is the real program on a pty whose far end reads at once, and
// acknowledges each frame as a terminal with synchronized output does.
type process struct {
	*ptytest.Session
	b     *testing.B
	began time.Time

	mu            sync.Mutex
	unread        string
	frames, bytes int
	// awaited is text to look for, and shown gets the time at which a frame with it is complete.
	awaited string
	shown   chan time.Time
}

// launch starts the program, awaiting its first frame that holds some text.
func launch(b *testing.B, program, awaited string, args ...string) *process {
	b.Helper()
	p := &process{b: b, awaited: awaited, shown: make(chan time.Time, 1)}
	options := ptytest.Options{Cols: playCols, Rows: playRows, Home: b.TempDir(), Drain: p.drain}
	p.began = time.Now()
	p.Session = ptytest.Start(b, options, program, append(args, "--mute", "--seed", "1")...)
	return p
}

func (p *process) drain(output string) (reply string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bytes += len(output)
	p.unread += output
	for {
		// Each frame ends by asking for its acknowledgement.
		frame, rest, complete := strings.Cut(p.unread, "\x1b[5n")
		if !complete {
			break
		}
		p.unread, reply = rest, reply+answers(frame)+"\x1b[0n"
		if len(frame) > len("\x1b[?2026h") { // else it only measures the round trip
			p.frames++
		}
		if p.awaited != "" && strings.Contains(frame, p.awaited) {
			p.awaited = ""
			p.shown <- time.Now()
		}
	}
	if asked, rest, found := strings.Cut(p.unread, "\x1b[c"); found {
		p.unread, reply = rest, reply+answers(asked+"\x1b[c")
	}
	return reply
}

func answers(queries string) (reply string) {
	if strings.Contains(queries, "\x1b[?2026$p") {
		reply += "\x1b[?2026;2$y"
	}
	if strings.Contains(queries, "\x1b[c") {
		reply += "\x1b[?62c"
	}
	return reply
}

func (p *process) wait() time.Time {
	p.b.Helper()
	select {
	case at := <-p.shown:
		return at
	case <-time.After(30 * time.Second):
		p.b.Fatal("the awaited text never came")
		return time.Time{}
	}
}

// press sends a key, and returns how long it takes until a whole frame shows some text.
func (p *process) press(key, text string) time.Duration {
	p.mu.Lock()
	p.awaited = text
	p.mu.Unlock()
	sent := time.Now()
	p.Send(key)
	return p.wait().Sub(sent)
}

func (p *process) quit() {
	p.Send("\x03")
	p.Wait()
}

func (p *process) proc(file string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.Pid(), file))
	if err != nil {
		p.b.Fatal(err)
	}
	return string(data)
}

// usage is what the process has done so far, or in some time.
type usage struct{ frames, bytes, cpuMilliseconds float64 }

func (p *process) usage() usage {
	const millisecondsPerJiffy = 10
	_, stat, _ := strings.Cut(p.proc("stat"), ") ")
	fields := strings.Fields(stat)
	user, _ := strconv.ParseFloat(fields[11], 64)
	system, _ := strconv.ParseFloat(fields[12], 64)
	p.mu.Lock()
	defer p.mu.Unlock()
	return usage{float64(p.frames), float64(p.bytes), (user + system) * millisecondsPerJiffy}
}

// watch runs the benchmark's loop, five seconds at a time.
func (p *process) watch() usage {
	before := p.usage()
	for p.b.Loop() {
		time.Sleep(5 * time.Second)
	}
	after := p.usage()
	p.b.ReportMetric(0, "ns/op")
	return usage{after.frames - before.frames, after.bytes - before.bytes, after.cpuMilliseconds - before.cpuMilliseconds}
}

func (p *process) megabytes(field string) float64 {
	_, status, _ := strings.Cut(p.proc("status"), field+":")
	kilobytes, _ := strconv.ParseFloat(strings.Fields(status)[0], 64)
	return kilobytes / 1000
}

func reportMedian(b *testing.B, times []time.Duration) {
	b.Helper()
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}

// BenchmarkPlay measures the whole process, without sound, while the autopilot fights in the first level's yard.
// What is resident but not private is the program's own file, in the system's cache.
func BenchmarkPlay(b *testing.B) {
	program, recording := buildAsReleased(b), filepath.Join(b.TempDir(), "fight.rec")
	p := launch(b, program, "PISTOL", "--level", "1", "--bot", "--god", "--graphics", "half", "--record", recording)
	p.wait()
	time.Sleep(3 * time.Second) // for what the start leaves to the background
	p.Send("`" + firstFights.setup + "\r`")
	used := p.watch()
	b.ReportMetric(used.frames/b.Elapsed().Seconds(), "frames/s")
	b.ReportMetric(used.cpuMilliseconds/used.frames, "cpu-ms/frame")
	b.ReportMetric(used.bytes/used.frames/(playCols*playRows), "bytes/cell")
	b.ReportMetric(p.megabytes("VmRSS"), "resident-MB")
	b.ReportMetric(p.megabytes("RssAnon"), "private-MB")
	p.quit()
	var end game.Status
	must.Do(b, json.Unmarshal(must.Get(exec.Command(program, "replay", "--status", recording).Output()), &end))
	if end.Kills < 3 {
		b.Fatalf("with %d kills, that was no fight", end.Kills)
	}
}

// BenchmarkLatency times a weapon's key, at any moment of a tick, to the last byte of the frame that names the weapon.
func BenchmarkLatency(b *testing.B) {
	p := launch(b, buildAsReleased(b), "PISTOL", "--level", "1", "--armory", "--god")
	p.wait()
	var times []time.Duration
	for b.Loop() {
		for range 20 {
			for _, weapon := range [][2]string{{"2", "SHO"}, {"1", "PIS"}} {
				time.Sleep(100*time.Millisecond + rand.N(time.Second/60))
				times = append(times, p.press(weapon[0], weapon[1]))
			}
		}
	}
	reportMedian(b, times)
}

// BenchmarkStart times the start of the process to the last byte of its logo, and of its menu.
func BenchmarkStart(b *testing.B) {
	program := buildAsReleased(b)
	for _, stage := range [][2]string{{"logo", "▀"}, {"menu", "NEW GAME"}} {
		b.Run(stage[0], func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				p := launch(b, program, stage[1])
				times = append(times, p.wait().Sub(p.began))
				p.quit()
			}
			reportMedian(b, times)
		})
	}
}

// BenchmarkPaused measures what a paused game costs.
func BenchmarkPaused(b *testing.B) {
	p := launch(b, buildAsReleased(b), "PISTOL", "--level", "1")
	p.wait()
	p.press("p", "PAUSED")
	// The picture is first refined until it is exact.
	for sent, tries := 0.0, 0; sent != p.usage().bytes && tries < 5; tries++ {
		sent = p.usage().bytes
		time.Sleep(time.Second)
	}
	used := p.watch()
	b.ReportMetric(used.bytes, "bytes")
	b.ReportMetric(used.cpuMilliseconds/10/b.Elapsed().Seconds(), "cpu-%")
}
