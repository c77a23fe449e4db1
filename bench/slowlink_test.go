//go:build unix

package bench

import (
	"bytes"
	"io"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

// narrowLink is a terminal behind a link with buffers that never fill.
type narrowLink struct {
	bytesPerSecond float64
	oneWay         time.Duration
	free           time.Time
}

// carry returns when bytes that are written now reach the terminal.
func (l *narrowLink) carry(size int, now time.Time) time.Time {
	if l.free.Before(now) {
		l.free = now
	}
	l.free = l.free.Add(time.Duration(float64(size) / l.bytesPerSecond * float64(time.Second)))
	return l.free.Add(l.oneWay)
}

// BenchmarkSlowLink has the autopilot play the real program at 120x40 over
// 2 Mbit/s with a 100 ms round trip. ms-behind is the longest that any byte
// took to reach the screen, from the very first.
func BenchmarkSlowLink(b *testing.B) {
	const span = 10 * time.Second
	program := buildAsReleased(b)
	for _, depth := range []string{"truecolor", "256"} {
		b.Run(depth, func(b *testing.B) {
			var frames, size int
			var behind time.Duration
			for b.Loop() {
				cmd := exec.Command(program, "--level", "3", "--seed", "1", "--bot", "--god", "--mute", "--color", depth)
				cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + b.TempDir()}
				frames, size, behind = playOver(b, &narrowLink{bytesPerSecond: 2e6 / 8, oneWay: 50 * time.Millisecond}, cmd, span)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(frames)/span.Seconds(), "frames/s")
			b.ReportMetric(float64(size)/float64(frames), "bytes/frame")
			b.ReportMetric(float64(behind.Milliseconds()), "ms-behind")
		})
	}
}

// playOver runs the game for a span. It counts frames by their requests for an
// acknowledgement, which it answers as the terminal would.
func playOver(b *testing.B, link *narrowLink, cmd *exec.Cmd, span time.Duration) (frames, size int, behind time.Duration) {
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 120, Rows: 40})
	if err != nil {
		b.Fatal(err)
	}
	defer terminal.Close()
	stop := time.AfterFunc(span, func() { _ = cmd.Process.Signal(syscall.SIGTERM) })
	const (
		ack = "\x1b[0n"
		// A request with no more bytes than this only measures the round trip.
		longestPing = 64
	)
	counted := 0
	answers := map[string]string{"\x1b[5n": ack, "\x1b[c": "\x1b[?62c"}
	chunk, tail := make([]byte, 1<<16), []byte(nil)
	for {
		n, err := terminal.Read(chunk)
		if err != nil {
			break
		}
		now := time.Now()
		arrives := link.carry(n, now)
		size, behind = size+n, max(behind, arrives.Sub(now))
		seen := slices.Concat(tail, chunk[:n])
		for query, answer := range answers {
			// A query may be cut in two, but one that was whole has had its answer.
			for range bytes.Count(seen, []byte(query)) - bytes.Count(tail, []byte(query)) {
				time.AfterFunc(arrives.Sub(now)+link.oneWay, func() { _, _ = io.WriteString(terminal, answer) })
				if answer == ack && size-counted > longestPing {
					frames, counted = frames+1, size
				}
			}
		}
		tail = seen[max(len(seen)-3, 0):]
	}
	if err := cmd.Wait(); stop.Stop() {
		b.Fatalf("the game ended early: %v", err)
	}
	return frames, size, behind
}
