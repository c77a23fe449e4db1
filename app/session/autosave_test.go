package session

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
)

func TestOnlyARunInWhichSomethingHappenedHasAnAutosave(t *testing.T) {
	h := newHome(t)
	for _, run := range []struct {
		name      string
		play      func(*player)
		autosaves int
	}{
		{"waiting", func(p *player) { p.pass(time.Second) }, 0},
		{"a restart", func(p *player) { p.enter("restart") }, 0},
		{"a step", func(p *player) { p.tap('w') }, 1},
		{"a cheat", func(p *player) { p.enter("give shotgun") }, 2},
		{"a spell of the autopilot", func(p *player) { p.enter("bot 600") }, 3},
		{"waiting again", func(*player) {}, 3},
	} {
		p := h.play("range")
		run.play(p)
		p.terminate()
		if got := len(p.host.Saves().List()); got != run.autosaves {
			t.Errorf("after %s there are %d autosaves, not %d", run.name, got, run.autosaves)
		}
	}
}

func TestQuitPromisesOnlyAPlaceThatWillBeKept(t *testing.T) {
	const promise = "Your place is kept"
	h := newHome(t)
	p := h.play("range")
	p.tap('q')
	p.doesNotSee(promise)
	p.choose("Stay")
	p.tap('w', 'q')
	p.sees(promise)
	p.choose("Stay")
	p.enter("save " + h.path("a.sav"))

	// After a load no autosave has been tried yet.
	p = h.start(launch{DataDir: filepath.Join(h.write("file", ""), "data")}, game.Options{})
	must.Do(t, p.load(h.path("a.sav")))
	p.tap('q')
	p.sees("Your place cannot be saved")
}

func TestALoadSaysWhenTheRunThatItEndsWasNotKept(t *testing.T) {
	h := newHome(t)
	h.play("range").enter("save " + h.path("a.sav"))
	p := h.play("range")
	p.tap('w')
	must.Do(t, os.Chmod(p.host.Saves().List()[0].Path, 0o444))
	must.Do(t, p.load(h.path("a.sav")))
	p.sees("autosave failed")
}

func TestASaveMadeUnderTheAutopilotLoadsWithoutIt(t *testing.T) {
	p := newHome(t).play("1")
	p.enter("bot 30; save")
	p.pass(time.Second)
	p.tap(quickLoad)
	loaded := p.game().Status(0).Player
	p.pass(time.Second)
	if now := p.game().Status(0).Player; now.X != loaded.X || now.Y != loaded.Y {
		t.Errorf("it walked by itself from %+v to %+v", loaded, now)
	}
	p.terminate()
	if latest, _ := p.host.Saves().Latest(); !latest.Auto {
		t.Errorf("it left no autosave: the latest is %s", latest.Path)
	}
}

func TestQuittingAtTheTitleLeavesARecordingAlone(t *testing.T) {
	h := newHome(t)
	p := h.start(launch{Play: true, Record: h.path("run.rec")}, game.Options{Level: "range"})
	p.pass(time.Second)
	p.terminate()
	good := h.read("run.rec")

	p = h.start(launch{Record: h.path("run.rec")}, game.Options{})
	p.pass(time.Second)
	p.terminate()
	if h.read("run.rec") != good {
		t.Error("the recording changed")
	}
}

func TestARecordingThatStopsIsToldOfAtOnce(t *testing.T) {
	h := newHome(t)
	p := h.start(launch{Record: h.path("run.rec")}, game.Options{})
	h.write("run.rec", "my notes\n")
	p.choose("NEW GAME")
	p.tap(input.Enter, input.Enter)
	p.choose("Begin")
	p.pass(time.Second)
	p.sees("cannot record")
	if got := h.read("run.rec"); got != "my notes\n" {
		t.Errorf("the file holds %q", got)
	}
}
