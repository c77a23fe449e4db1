//go:build linux && integration

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"ttyrant/app/record"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/internal/must"
)

// display is an X server of the test's own.
type display struct {
	t      *testing.T
	name   string
	server *exec.Cmd
}

func start(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	must.Do(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Process.Signal(syscall.SIGCONT)
		_ = cmd.Wait()
	})
}

func newDisplay(t *testing.T) display {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset")
	out := must.Get(server.StdoutPipe())
	start(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	must.Do(t, err)
	return display{t, ":" + strings.TrimSpace(number), server}
}

func (d display) command(words ...string) *exec.Cmd {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = []string{
		"DISPLAY=" + d.name, "PATH=" + os.Getenv("PATH"), "HOME=" + d.t.TempDir(), "LC_ALL=C.UTF-8",
		"NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	return cmd
}

func (d display) run(line string) {
	d.t.Helper()
	out, err := d.command(strings.Fields(line)...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s: %v: %s", line, err, out)
	}
}

func (d display) do(steps string) { d.run("xdotool " + steps) }

// tap holds a key for as long as a finger does.
func tap(key string) string { return fmt.Sprintf(" keydown %s sleep 0.12 keyup %[1]s sleep 0.1 ", key) }

func awaitFile(t *testing.T, path string) {
	t.Helper()
	for range 600 {
		if _, err := os.Stat(path); err == nil {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatalf("%s never came", path)
}

var terminals = map[string]string{
	"xterm": "xterm -geometry 80x24+0+0 -e",
	"VTE":   "xfce4-terminal --disable-server --geometry 80x24+0+0 -x",
	"tmux":  "xterm -geometry 80x24+0+0 -e tmux -S SOCKET -f /dev/null new",
}

// playOn plays on the range in a terminal on a display, while the game is told of another, or the same. It returns each tick's Intent.
func playOn(d display, program, terminal string, told display, play func()) []c.Intent {
	t, dir := d.t, d.t.TempDir()
	recording, ended := filepath.Join(dir, "run.rec"), filepath.Join(dir, "ended")
	script := fmt.Sprintf("DISPLAY=%s %s --mute --level range --record %s; : >%s", told.name, program, recording, ended)
	words := strings.Fields(strings.ReplaceAll(terminals[terminal], "SOCKET", filepath.Join(dir, "s")))
	start(t, d.command(append(words, "/bin/sh", "-c", script)...))
	awaitFile(t, recording)
	// With no window manager, keys go to the window under the pointer.
	d.do("sleep 1 mousemove 240 160 sleep 0.3 mousemove 245 160 sleep 1")
	play()
	// For a letter that the layout lacks, xdotool remaps a key for a moment, which a busy terminal misses.
	d.run("setxkbmap us")
	d.do("sleep 0.3 key ctrl+c")
	awaitFile(t, ended)
	return recordedIntents(t, recording)
}

type intentLog struct{ intents []c.Intent }

func (l *intentLog) Stepped(intents []c.Intent) { l.intents = append(l.intents, intents[0]) }
func (*intentLog) Ran(int, string)              {}
func (*intentLog) Replaced()                    {}

func recordedIntents(t *testing.T, path string) []c.Intent {
	player, err := record.Open(path, func([]content.Mod) (*content.Pack, error) { return content.Load() })
	must.Do(t, err)
	var log intentLog
	for more := true; more; {
		player.Game().SetJournal(&log)
		more, err = player.Step()
		must.Do(t, err)
	}
	return log.intents
}

// span returns the first tick in which something holds, and the first after that in which it does not.
func span(t *testing.T, what string, ticks []c.Intent, holds func(c.Intent) bool) (from, to int) {
	t.Helper()
	from = slices.IndexFunc(ticks, holds)
	if from < 0 {
		t.Fatalf("%s: in none of %d ticks", what, len(ticks))
	}
	length := slices.IndexFunc(ticks[from:], func(in c.Intent) bool { return !holds(in) })
	if length < 0 {
		t.Fatalf("%s: it never ends", what)
	}
	return from, from + length
}

func TestTheDesktopGivesReleases(t *testing.T) {
	program := builtProgram()
	// Keys are given by keycode, that is by place: W, R, L and the space bar.
	const w, r, l, space = "25", "27", "46", "65"
	for _, setup := range []string{"xterm us", "VTE us", "tmux us", "xterm us -variant dvorak", "VTE fr", "xterm gr"} {
		t.Run(setup, func(t *testing.T) {
			terminal, layout, _ := strings.Cut(setup, " ")
			d := newDisplay(t)
			d.do("key shift") // the first fake key brings a keyboard, with a layout of its own
			d.run("setxkbmap " + layout)
			// The pointer moves as each key goes up, and so marks that moment among the ticks.
			release := func(key string) string { return " keyup " + key + " mousemove_relative 20 0 sleep 0.6 " }
			ticks := playOn(d, program, terminal, d, func() {
				d.do(tap(r) + tap(r) + tap(r) + "keydown " + w + " sleep 0.9 keydown " + space + " sleep 0.15" + release(space) +
					"keydown " + l + " sleep 0.4" + release(l) + "sleep 0.4" + release(w))
			})
			began, stopped := span(t, "walking", ticks, func(in c.Intent) bool { return in.Forward == c.Full })
			_, fired := span(t, "firing", ticks, func(in c.Intent) bool { return in.Buttons.Has(c.Attack) })
			_, turned := span(t, "turning", ticks, func(in c.Intent) bool { return in.TurnRate == c.Full })
			mark := began
			for i, end := range []int{fired, turned, stopped} {
				from, to := span(t, "the pointer", ticks[mark:], func(in c.Intent) bool { return in.Turn != 0 })
				t.Logf("release %d landed %+d ticks from its mark", i, end-(mark+from))
				// The mark comes through the terminal, so it can be late.
				if end > mark+from+2 || end < mark+from-20 {
					t.Errorf("release %d is in tick %d, and its mark in %d", i, end, mark+from)
				}
				mark += to
			}
			t.Logf("the stride lasted %d ticks", stopped-began)
		})
	}
}

func TestPlayFallsBackFromABadDisplay(t *testing.T) {
	program := builtProgram()
	for name, fail := range map[string]func(display){
		"it keeps W down": func(display) {},
		"it loses W":      func(d display) { d.do("keyup w") },
		"it hangs":        func(d display) { must.Do(d.t, d.server.Process.Signal(syscall.SIGSTOP)) },
		"it goes away":    func(d display) { must.Do(d.t, d.server.Process.Signal(syscall.SIGTERM)) },
	} {
		t.Run(name, func(t *testing.T) {
			d, told := newDisplay(t), newDisplay(t)
			ticks := playOn(d, program, "xterm", told, func() {
				told.do("keydown w")
				d.do("keydown w sleep 1.2")
				fail(told)
				d.do("sleep 0.6 keyup w sleep 2 keydown s sleep 1.2 keyup s sleep 1")
			})
			trusted := func(in c.Intent) bool { return in.Forward > 0 && !in.Buttons.Has(c.KeyAssist) }
			_, distrusted := span(t, "walking by the desktop", ticks, func(in c.Intent) bool { return trusted(in) && in.Forward == c.Full })
			backing, stopped := span(t, "backing", ticks, func(in c.Intent) bool { return in.Forward < 0 })
			if backing <= distrusted || ticks[backing-1].Forward != 0 || stopped-backing < 30 || ticks[len(ticks)-1].Forward != 0 {
				t.Errorf("W ended in tick %d, S lasted from %d to %d, and the last tick has %+v", distrusted, backing, stopped, ticks[len(ticks)-1])
			}
		})
	}
}
