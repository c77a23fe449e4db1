//go:build unix

package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"ttyrant/internal/ptytest"
)

// onRange starts a game in the empty hall, and waits for its first frame.
func onRange(t *testing.T, program string, options ptytest.Options, args ...string) *ptytest.Session {
	t.Helper()
	s := ptytest.Start(t, options, program, append([]string{"--mute", "--level", "range"}, args...)...)
	s.WaitFor("10 / 30")
	return s
}

func everyWayOutRestoresTheTerminal(t *testing.T, program string) {
	signal := func(s syscall.Signal) func(*ptytest.Session) { return func(on *ptytest.Session) { on.Signal(s) } }
	keys := func(text string) func(*ptytest.Session) { return func(on *ptytest.Session) { on.Send(text) } }
	for name, end := range map[string]func(*ptytest.Session){
		"quit": keys("q\r"), "Ctrl-C": keys("\x03"), "kitty's Ctrl-C": keys("\x1b[99;5u"),
		"SIGINT": signal(syscall.SIGINT), "SIGTERM": signal(syscall.SIGTERM), "SIGHUP": signal(syscall.SIGHUP), "SIGQUIT": signal(syscall.SIGQUIT),
	} {
		t.Run(name, func(t *testing.T) {
			s := onRange(t, program, ptytest.Options{Kitty: true})
			if modes := s.Modes(); !slices.Contains(modes, "1003") || !slices.Contains(modes, "keyboard") {
				t.Errorf("the modes in play are %v", modes)
			}
			end(s)
			if status := s.Wait(); status != 0 {
				t.Errorf("exit status %d", status)
			}
			s.AssertRestored()
		})
	}
}

func ctrlZStopsAndComesBackPaused(t *testing.T, program string) {
	for _, ctrlZ := range []string{"\x1a", "\x1b[122;5u"} {
		s := onRange(t, program, ptytest.Options{Kitty: true})
		inPlay := s.Modes()
		s.Send(ctrlZ)
		s.Until("the process to stop", func() bool {
			state, err := exec.Command("ps", "-o", "stat=", "-p", strconv.Itoa(s.Pid())).Output()
			return err != nil || strings.Contains(string(state), "T") // without ps, the terminal's state must do
		})
		s.WaitFor("is stopped")
		s.AssertRestored()
		s.Signal(syscall.SIGCONT)
		s.WaitFor("PAUSED")
		if modes := s.Modes(); !slices.Equal(modes, inPlay) {
			t.Errorf("the modes are %v, and were %v", modes, inPlay)
		}
		s.Send("\x03")
		s.Wait()
		s.AssertRestored()
	}
}

func ctrlZIsRefusedToAHost(t *testing.T, program string) {
	s := ptytest.Start(t, ptytest.Options{}, program, "host", "--mute", "--listen", "127.0.0.1:0", "--level", "range")
	s.WaitFor("SHA256:")
	s.Send("\r")
	s.WaitFor("10 / 30")
	s.Send("\x1a")
	s.WaitFor("would freeze your guests")
	s.Send(" ")
	s.WaitFor("9 / 30")
}

func aSlowLinkLeavesNothingForTheShell(t *testing.T, program string) {
	s := onRange(t, program, ptytest.Options{Kitty: true, Delay: 200 * time.Millisecond})
	s.Send("\x03")
	for col := 0; !s.Exited() || len(s.Modes()) > 0; col++ {
		s.MoveMouse(30+col%20, 12)
		time.Sleep(5 * time.Millisecond)
		if col > 5000 {
			t.Fatalf("it never ended; modes %v", s.Modes())
		}
	}
	s.AssertRestored()
	if left := s.Leftover(); left != "" {
		t.Errorf("the shell would read %q", left)
	}
}

func aQuietTerminalStillPlays(t *testing.T, program string) {
	for _, answers := range []ptytest.Answers{ptytest.AnswersNothing, ptytest.AnswersOnlyAttributes} {
		s := onRange(t, program, ptytest.Options{Answers: answers}, "--no-mouse")
		s.Send(" ")
		s.WaitFor("9 / 30")
		s.Send("\x03")
		s.Wait()
		s.AssertRestored()
		if strings.Contains(s.Output(), "?1003h") {
			t.Error("the mouse was turned on")
		}
	}
}

func anySizeIsSurvived(t *testing.T, program string) {
	s := onRange(t, program, ptytest.Options{})
	for _, size := range [][2]int{{1, 1}, {0, 0}, {300, 2}, {2, 100}, {40, 12}} {
		written := len(s.Output())
		s.Resize(size[0], size[1])
		s.Until("a frame", func() bool { return len(s.Output()) > written })
	}
	for i := range 200 {
		s.Resize(i*7%90, i*5%30)
	}
	s.Resize(39, 11)
	s.WaitFor("40x12")
	s.Resize(100, 30)
	s.WaitFor("PAUSED")
	s.Send("p ")
	s.WaitFor("9 / 30")
}

func losingFocusPauses(t *testing.T, program string) {
	s := onRange(t, program, ptytest.Options{})
	s.Send("\x1b[O")
	s.WaitFor("PAUSED")
}

func nothingStrayActs(t *testing.T, program string) {
	type pose struct{ X, Y, Angle, Pitch float64 }
	// play sends keys and then fires once, and returns where the player ends up.
	play := func(kitty bool, keys string) pose {
		recording := filepath.Join(t.TempDir(), "run.rec")
		s := onRange(t, program, ptytest.Options{Kitty: kitty}, "--record", recording)
		s.Send(keys + " ")
		s.WaitFor("9 / 30")
		s.Send("\x03")
		s.Wait()
		out, err := exec.Command(program, "replay", "--status", recording).Output()
		var status struct{ Player pose }
		if err != nil || json.Unmarshal(out, &status) != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return status.Player
	}
	start := pose{X: 24.5, Y: 24.5}
	const paste, capsLock, numLock = "\x1b[200~wasd e\nq\n\x1b[201~", "\x1b[57358u\x1b[57358;65:3u", "\x1b[57360;65u\x1b[57360;193:3u"
	if got := play(true, paste+capsLock+numLock+"\x1b[13;1:3u\x1bw"); got != start {
		t.Errorf("the player is at %+v", got)
	}
	for kitty, russianW := range map[bool]string{false: "ц", true: "\x1b[1094::119;193u"} {
		if got := play(kitty, russianW); got.X <= start.X || got != (pose{X: got.X, Y: start.Y}) {
			t.Errorf("after %q the player is at %+v", russianW, got)
		}
	}
}

func theDoctorLooksAndListens(t *testing.T, program string) {
	s := ptytest.Start(t, ptytest.Options{Rows: 50, Kitty: true}, program, "doctor")
	s.WaitFor("Key release  yes")
	s.Wait()
	s.AssertRestored()

	s = ptytest.Start(t, ptytest.Options{}, program, "doctor", "--keys")
	s.WaitFor("Ctrl-C ends")
	s.Send("\x1bOR")
	s.WaitFor("press f3")
	s.Send("q")
	s.Wait()
	s.AssertRestored()
}

func aFightFromStartToQuit(t *testing.T, program string) {
	s := onRange(t, program, ptytest.Options{}, "--god")
	s.Send("`freeze; spawn imp 6\r`")
	s.WaitFor("kills 0/1")
	s.Hold(" ", "the imp to die", func() bool { return strings.Contains(s.Screen(), "kills 1/1") })

	s.Send("`wait 90\r") // for the last shot's flash
	s.WaitFor("wait 90")
	s.Send("`")
	before := s.Brightness()
	meanChange := func() int {
		sum := 0
		for i, now := range s.Brightness() {
			sum += max(now-before[i], before[i]-now)
		}
		return sum / len(before)
	}
	s.Until("a still picture", func() bool {
		still := meanChange() == 0
		before = s.Brightness()
		return still && !strings.Contains(s.Screen(), "wait 90")
	})
	// Lights flicker and hints come and go, so a turn must change far more than standing does.
	s.Hold("l", "the view to turn", func() bool { return meanChange() >= 4 })
	s.Send("q")
	s.WaitFor("Leave the game?")
	s.Send("\r")
	if status := s.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	s.AssertRestored()
}

func theDailyRunsLineOutlastsTheGame(t *testing.T, program string) {
	s := ptytest.Start(t, ptytest.Options{}, program, "--mute", "--daily")
	s.WaitFor("SHOTGUN")
	s.Send("`hurt 50\r`")
	s.WaitFor("Try again")
	s.Send("\x03")
	s.Wait()
	s.Until("the line", func() bool { return strings.HasSuffix(strings.TrimSpace(s.Output()), ", cheated") })
}
