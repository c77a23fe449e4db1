package session

import (
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ttyrant/app/host"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/game"
)

func TestACampaignFromTitleToVictoryOnEachDevice(t *testing.T) {
	for name, device := range map[string]struct {
		choose func(*player, ...string)
		walk   input.Key
	}{
		"keyboard": {(*player).choose, 'w'},
		"letters":  {func(p *player, labels ...string) { p.chooseWith('s', input.Space, labels...) }, 'w'},
		"mouse":    {(*player).click, 'w'},
		"pad":      {func(p *player, labels ...string) { p.chooseWith(input.PadDown, input.PadA, labels...) }, input.PadLeftStickUp},
	} {
		t.Run(name, func(t *testing.T) {
			p := newHome(t).title()
			p.doesNotSee("CONTINUE")
			device.choose(p, "NEW GAME", "Short walk", "Hard")
			p.hold(device.walk, 3*time.Second)
			p.sees("FIRST STEPS CLEARED", "Kills", "Secrets", "Accuracy", "no shot fired", "Time", "personal best")
			device.choose(p, "Next level")
			p.hold(device.walk, 3*time.Second)
			device.choose(p, "Go on")
			p.pass(time.Second)
			p.sees("That was all.")
			device.choose(p, "Go on")
			p.pass(time.Second)
			device.choose(p, "Title screen", "TROPHIES", "Personal bests")
			p.sees("First steps", "Second wind")
			device.choose(p, "Back", "Back", "QUIT")
			if p.Done() {
				t.Fatal("it quit without asking")
			}
			device.choose(p, "Quit")
			if !p.Done() {
				t.Error("it did not quit")
			}
		})
	}
}

func TestFiringNeitherQuitsNorSkipsTheDeathScreen(t *testing.T) {
	p := newHome(t).play("range")
	p.tap('q', input.Space, input.Space, input.Escape)
	if p.Done() {
		t.Fatal("a slip from W to Q quit the game")
	}
	p.enter("hurt 99")
	for range 150 {
		p.tap(input.Space)
	}
	p.tap(input.Escape, 'p')
	p.sees("Try again")
	p.pass(time.Second)
	p.choose("Try again")
	if p.game().Outcome() != game.Playing {
		t.Error("the level did not restart")
	}
}

func TestASettingExplainsItselfAppliesAtOnceAndIsKept(t *testing.T) {
	h := newHome(t)
	p := h.play("range")
	p.tap('h')
	p.choose("Settings", "Video")
	p.tap(input.Down, input.Down, input.Down)
	before := p.Draw().At(1, 18)
	p.tap(input.Right)
	p.sees("105%", "picture's light")
	if p.Draw().At(1, 18) == before {
		t.Error("the picture did not change")
	}
	p.terminate()
	if got, want := h.read("settings.toml"), "version = 1\nbrightness = 105\n"; got != want {
		t.Errorf("the file reads %q, want %q", got, want)
	}
}

func TestBrokenFilesAreShownAndLeftAlone(t *testing.T) {
	h := newHome(t)
	h.write("settings.toml", "bob = = 1\n")
	h.write("binds.cfg", "bind w +forwad\n")
	p := h.title()
	if text := strings.Join(strings.Fields(p.text()), ""); !strings.Contains(text, "settings.toml:1") || !strings.Contains(text, "binds.cfg:1") {
		t.Errorf("the screen reads:\n%s", p.text())
	}
	p.pass(failureTime)
	p.tap('m')
	p.sees("settings not saved")
	if h.read("settings.toml") != "bob = = 1\n" {
		t.Error("the file was changed")
	}
}

func TestRebindingShowsTheConflictFirst(t *testing.T) {
	h := newHome(t)
	p := h.play("range")
	p.tap('h')
	p.choose("Settings", "Keys", "Reload")
	p.tap('e')
	p.sees("E is already used for")
	p.choose("Leave it")
	if _, err := os.Stat(h.path("binds.cfg")); err == nil {
		t.Fatal("the key was taken without leave")
	}
	p.choose("Reload")
	p.tap('e')
	p.choose("Use it for", "Reload")
	p.tap('r')
	p.terminate()

	p = h.play("range")
	if keys := p.keys.describe("reload"); keys != "E" {
		t.Errorf("reload is on %s", keys)
	}
	p.tap('h')
	p.choose("Settings", "Keys", "Restore the defaults", "Restore the defaults")
	if keys := p.keys.describe("reload"); keys != "R" {
		t.Errorf("after restoring, reload is on %s", keys)
	}
}

func TestModsMenu(t *testing.T) {
	h := newHome(t)
	p := h.title()
	weapons := len(p.host.Pack().Rules.Weapons)
	p.choose("MODS", "arsenal")
	p.terminate()
	if got := len(h.play("range").host.Pack().Rules.Weapons); got < weapons+20 {
		t.Errorf("%d weapons with the arsenal, and %d without", got, weapons)
	}

	h.write("settings.toml", "mods = ['gone-for-good']\n")
	p = h.title()
	p.sees("gone-for-good", "NEW GAME")
	p.choose("MODS", "gone-for-good")
	p.terminate()
	if strings.Contains(h.read("settings.toml"), "gone") {
		t.Error("a missing mod could not be switched off")
	}
}

func TestNoInputOrSizeLeavesTheGameStuck(t *testing.T) {
	h := newHome(t)
	p := h.title()
	keys := []input.Key{
		input.Enter, input.Enter, input.Escape, input.Down, input.Down, input.Up, input.Left, input.Right, input.Tab, input.MouseLeft,
		'w', 'p', 'q', '`', input.Space, input.F1 + 2, input.F1 + 4, input.F1 + 8, input.PadStart, input.WheelDown,
	}
	rapid.Check(t, func(t *rapid.T) {
		for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 1, 12).Draw(t, "keys") {
			x, y := rapid.Float32Range(-2, 60).Draw(t, "x"), rapid.Float32Range(-2, 20).Draw(t, "y")
			p.send(input.Event{Kind: input.Press, Key: key, Tracked: true, X: x, Y: y})
			p.send(input.Event{Kind: input.Pointer, X: y, Y: x})
			p.send(input.Event{Kind: input.Release, Key: key, Tracked: true})
			p.window.closed, p.prefs.Sound = false, false
		}
		p.Resize(frame.Screen{Cols: rapid.IntRange(36, 60).Draw(t, "cols"), Rows: rapid.IntRange(11, 20).Draw(t, "rows")})
		p.pass(host.TickTime)
		if !p.mode.running() && p.menus.top() == nil && !p.window.typing && !p.window.tooSmall() {
			t.Fatalf("the world stands still, with nothing open:\n%s", p.text())
		}
	})
}
