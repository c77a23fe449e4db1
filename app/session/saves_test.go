package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ttyrant/app/save"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
)

const quickSave, quickLoad = input.F1 + 4, input.F1 + 8

func TestContinueAfterASignal(t *testing.T) {
	h := newHome(t)
	p := h.play("1")
	p.hold('w', time.Second)
	p.terminate()
	left := p.game().Status(0)

	p = h.title()
	p.click("CONTINUE")
	if got := p.game().Status(0); got.Player != left.Player && got.Tick != left.Tick+1 || got.Level != left.Level {
		t.Errorf("left at %+v, continued at %+v", left, got)
	}
}

func TestAutosavesKeepEachRunAlive(t *testing.T) {
	h := newHome(t)
	p := h.play("range")
	p.tap('w')
	path := p.host.Saves().List()[0].Path
	honest := must.Get(os.ReadFile(path))
	p.enter("god; teleport 3 3")
	p.terminate()
	h.play("range").terminate()
	if now, _ := os.ReadFile(path); string(now) != string(honest) {
		t.Error("cheats or another run replaced the autosave")
	}

	p = h.play("range")
	p.enter("hurt 99")
	p.tap(quickSave)
	p.sees("cannot save")
	p.terminate()
	for _, entry := range p.host.Saves().List() {
		if entry.Err != nil || entry.Health <= 0 {
			t.Errorf("saved %+v", entry)
		}
	}
}

func TestLoadingAnOldSaveKeepsTheLaterAutosave(t *testing.T) {
	h := newHome(t)
	p := h.title()
	p.choose("NEW GAME", "Short walk", "Normal")
	p.tap(quickSave)
	p.hold('w', 3*time.Second)
	p.choose("Next level")
	p.tap(quickLoad)
	p.terminate()

	p = h.title()
	p.sees("First steps")
	p.choose("LOAD")
	p.sees("Second wind")
}

func TestSlotsAndQuickSave(t *testing.T) {
	p := newHome(t).play("range")
	p.tap(quickSave)
	p.sees("Saved")
	p.hold('w', time.Second)
	walked := p.game().Status(0).Player.X
	p.tap('h')
	p.choose("Save", "Slot 2")
	p.enter("set shake 0")
	p.tap(quickLoad)
	if p.game().Status(0).Player.X != 24.5 || p.prefs.Shake != 0 {
		t.Errorf("a quick load gave x %v and shake %d", p.game().Status(0).Player.X, p.prefs.Shake)
	}
	p.tap('h')
	p.choose("Save", "Slot 2")
	p.sees("Replace this save?")
	p.choose("Keep it", "Back", "Load", "Slot 2")
	if x := p.game().Status(0).Player.X; x < walked {
		t.Errorf("slot 2 gave x %v, want %v", x, walked)
	}
}

func TestABadSaveHarmsNothing(t *testing.T) {
	h := newHome(t)
	modded := h.title()
	modded.choose("NEW GAME", "Short walk", "Normal")
	modded.enter("save " + h.path("modded.sav"))
	whole := h.read("modded.sav")
	h.write("cut.sav", whole[:len(whole)/2])
	must.Do(t, os.Remove(h.path("short.toml")))

	p := h.play("range")
	running := p.game()
	for file, want := range map[string]string{"modded.sav": `the mod "short" is not here`, "cut.sav": "cut.sav", "none.sav": "none.sav"} {
		if err := p.table.Exec("", "load "+h.path(file)); err == nil || !strings.Contains(err.Error(), want) || p.game() != running {
			t.Errorf("loading %s gave %v", file, err)
		}
	}
}

func TestAFailedWriteIsShownBeforeQuitting(t *testing.T) {
	h := newHome(t)
	p := h.start(launch{Play: true, DataDir: filepath.Join(h.write("file", ""), "data")}, game.Options{Level: "range"})
	p.tap('w')
	p.sees("autosave failed")
	// The automatic recording fails too, on a goroutine of its own.
	p.pass(6 * time.Second)
	p.waitFor("cannot record")
	p.pass(failureTime)
	p.tap(quickSave)
	p.sees("not saved")
	p.tap('q')
	p.sees("Your place cannot be saved")
	p.choose("Quit")
	p.sees("Quit anyway?")
	if p.Done() {
		t.Error("it quit")
	}
}

func TestARecordingIsCompleteAfterASignalAndCanBeWatched(t *testing.T) {
	h := newHome(t)
	p := h.start(launch{Play: true, Record: h.path("run.rec")}, game.Options{Level: "range"})
	p.enter("spawn imp 6")
	p.hold(input.Space, 3*time.Second)
	p.tap(quickSave)
	p.hold('a', 5*time.Second)
	p.tap(quickLoad)
	p.hold('l', 4*time.Second)
	p.terminate()

	v := h.start(launch{Replay: h.path("run.rec")}, game.Options{})
	v.pass(time.Second)
	v.tap(input.Space)
	v.pass(time.Minute)
	v.sees("0:01 / 0:12", "play")
	v.tap(input.Right)
	v.sees("0:06 / 0:12")
	v.tap(input.Left, input.Up, input.Space)
	v.pass(time.Second)
	v.sees("×2", "0:03 / 0:12")
	v.pass(time.Minute)
	if v.hash() != p.hash() {
		t.Errorf("the replay ended at %s, and the game at %s", v.hash(), p.hash())
	}
	v.click("━")
	if v.mode.(*replay).player.Tick() > 30 {
		t.Errorf("a click at the track's start went to tick %d", v.mode.(*replay).player.Tick())
	}
}

func TestTryCountsDamageAndReloads(t *testing.T) {
	const gun = "[weapon.zap]\ntrigger = { mode = 'press', cooldown = 0.5 }\nhitscan = {}\ndamage = { amount = 7 }\n"
	h := newHome(t)
	p := h.start(launch{Try: "zap", Mods: []string{h.write("zap.toml", gun)}}, game.Options{Level: "range"})
	saveFile := func(text string) {
		h.write("zap.toml", text)
		select {
		case reload := <-p.host.Reloads():
			p.reload(reload)
		case <-time.After(time.Minute):
			t.Fatal("no reload came")
		}
	}
	fire := func() { p.tap(input.Space); p.pass(980 * time.Millisecond) }
	fire()
	fire()
	p.sees("ZAP", "last hit      7", "burst        14", "a second    7.")

	saveFile(strings.Replace(gun, "amount", "amuont", 1))
	fire()
	p.pass(time.Minute)
	p.sees("amuont", "burst        21")
	p.send(input.Event{Kind: input.FocusLost})
	saveFile(strings.Replace(gun, "7", "9", 1))
	p.sees("PAUSED", "Reloaded")
	p.send(input.Event{Kind: input.FocusGained})
	fire()
	p.sees("last hit      9")
	p.doesNotSee("amuont")
	p.doesNotSee("Reloaded, but")

	saveFile(gun + "status = { burn = 2, every = 0.1, duration = 0.15, type = 'balistic' }")
	p.sees("Reloaded, but:", "balistic")
	fire()
	p.sees("burst         9", "a second      -")

	p.tap(quickSave)
	p.terminate()
	if entries := (save.Store{Dir: p.host.Saves().Dir}).List(); len(entries) > 0 {
		t.Errorf("the range wrote %+v", entries)
	}
}
