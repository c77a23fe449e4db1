//go:build integration

package audio_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"ttyrant/internal/ptytest"
)

// game is the real program on the firing range, without music, and the server that it is told to play on.
type game struct {
	*ptytest.Session
	*server
}

func startGame(t *testing.T, program string, s *server, binds string, args ...string) game {
	home := t.TempDir()
	config := filepath.Join(home, "config", "ttyrant")
	if err := os.MkdirAll(config, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"settings.toml": "music_volume = 0\neffects_volume = 100\n", "binds.cfg": binds} {
		if err := os.WriteFile(filepath.Join(config, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	options := ptytest.Options{Home: home, Env: []string{"PULSE_SERVER=unix:" + s.socket(), "PULSE_COOKIE=" + os.Getenv("PULSE_COOKIE")}}
	g := game{ptytest.Start(t, options, program, append(args, "--level", "range", "--god")...), s}
	g.WaitFor("PISTOL")
	return g
}

func (g game) press(key string) func() { return func() { g.Send(key) } }

// choir is a mod of monsters that each wake with a loud tone of their own, and the commands that spawn them all.
// The tones are short, so that the game can keep 32 of them ready.
func choir(voices int) (mod, spawn string) {
	for i := range voices {
		mod += fmt.Sprintf("[sound.tone%d]\nvolume = 2\nlayers = [{ wave = 'sine', hold = 0.8, decay = 0.01, pitch = [%d] }]\n", i, 300+50*i)
		mod += fmt.Sprintf("[monster.singer%d]\nextends = 'imp'\nwithout = ['attacks', 'touch']\nsound = { wake = 'tone%[1]d' }\n", i)
		spawn += fmt.Sprintf("spawn singer%d %d %d;", i, 2+i%6, i/6-3)
	}
	return mod, spawn
}

// mostVoices is the largest number of the choir's tones in one short stretch. A tone counts if it stands out from the pitch beside it.
func (c clip) mostVoices(voices int) (most int) {
	for stretch := range slices.Chunk(c, rate.N(40*time.Millisecond)) {
		heard := 0
		for i := range voices {
			hertz := float64(300 + 50*i)
			if stretch.at(hertz) > max(0.005, 3*stretch.at(hertz+25)) {
				heard++
			}
		}
		most = max(most, heard)
	}
	return most
}

func TestTheRealGame(t *testing.T) {
	program := ptytest.Build(t, "ttyrant/cmd/ttyrant")
	served := func(t *testing.T, binds string, args ...string) game {
		s := newServer(t)
		s.start()
		g := startGame(t, program, s, binds, args...)
		s.await("the game's stream", func() bool { return s.streams() == 1 })
		s.awaitSilence()
		return g
	}

	for side, offset := range []int{-4, 4} {
		t.Run("a monster on the "+[]string{"left", "right"}[side], func(t *testing.T) {
			g := served(t, fmt.Sprintf(`bind g "spawn imp 0 %d"`, offset))
			c, _ := g.hear(400*time.Millisecond, g.press("g"))
			if c.rms(side) < 2*c.rms(1-side) {
				t.Errorf("RMS: left %.3f, right %.3f", c.rms(0), c.rms(1))
			}
		})
	}

	t.Run("32 voices do not clip", func(t *testing.T) {
		mod, spawn := choir(32)
		path := filepath.Join(t.TempDir(), "choir.toml")
		if err := os.WriteFile(path, []byte(mod), 0o644); err != nil {
			t.Fatal(err)
		}
		g := served(t, `bind g "restart;`+spawn+`"`, "--mod", path)
		// A sound is made when it is first wanted, and left out if that takes half a second, as it may
		// on a busy machine. It is ready the next time, so the choir has several tries.
		for range 10 {
			c, _ := g.hear(600*time.Millisecond, g.press("g"))
			voices := c.mostVoices(32)
			t.Logf("%d voices at once, and a peak of %.2f", voices, c.peak())
			if c.peak() > 0.85 {
				t.Fatal("the peak is over the ceiling")
			}
			if voices == 32 && c.peak() > 0.7 {
				return
			}
			g.awaitSilence()
		}
		t.Error("the whole choir never sang together at full volume")
	})

	t.Run("a shot is heard", func(t *testing.T) {
		g := served(t, "")
		var delays []time.Duration
		for range 7 {
			_, delay := g.hear(time.Millisecond, g.press(" "))
			delays = append(delays, delay.Round(time.Millisecond))
			g.awaitSilence()
		}
		t.Logf("from the key to the recorder: %v, median %v", delays, slices.Sorted(slices.Values(delays))[len(delays)/2])
	})

	t.Run("play goes on without a server", func(t *testing.T) { startGame(t, program, newServer(t), "").playOn(t) })

	t.Run("play goes on when the server is killed", func(t *testing.T) {
		g := served(t, "")
		g.hear(time.Millisecond, g.press(" "))
		kill(g.process)
		g.playOn(t)
	})
}

// playOn plays past the first attempt to reconnect, quits, and looks for any word about sound.
func (g game) playOn(t *testing.T) {
	for range 4 {
		before := g.Picture()
		g.Send(" ")
		g.Hold("l", "the view to turn", func() bool { return g.Picture() != before })
		time.Sleep(400 * time.Millisecond)
	}
	g.Send("\x03")
	if status := g.Wait(); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
	g.AssertRestored()
	// Frames hold no line feed, and any message would.
	if found := regexp.MustCompile(`(?i)\n|pulse|aplay|socket|refused|broken pipe|EOF`).FindString(g.Output()); found != "" || strings.TrimSpace(g.Screen()) != "" {
		t.Errorf("the game wrote %q, and left on the screen:\n%s", found, g.Screen())
	}
}
