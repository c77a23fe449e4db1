package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ttyrant/app/host"
	"ttyrant/app/record"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/alloctest"
)

func TestSixtyTicksASecondAtAnySpeedAndKeyRate(t *testing.T) {
	p := newHome(t).play("range")
	count := func(during func()) int {
		before := p.ticks()
		during()
		return p.ticks() - before
	}
	near := func(what string, got, want int) {
		if got < want-1 || got > want+1 {
			t.Errorf("%s: %d ticks, want %d", what, got, want)
		}
	}
	near("a second", count(func() { p.pass(time.Second) }), 60)
	near("a second of key presses", count(func() {
		for range 50 {
			p.tap('j')
		}
	}), 60)
	p.enter("set game_speed 50")
	near("a second at half speed", count(func() { p.pass(time.Second) }), 30)
}

func TestAStallIsNotMadeUpFor(t *testing.T) {
	p := newHome(t).play("range")
	before := p.ticks()
	p.Advance(p.now.Add(time.Minute))
	if ran := p.ticks() - before; ran < 2 || ran > 5 {
		t.Errorf("%d ticks ran", ran)
	}
}

func TestWhatPausesLeavesNothingToDo(t *testing.T) {
	for name, pause := range map[string]func(*player){
		"P": func(p *player) { p.tap('p') },
		"losing focus": func(p *player) {
			p.send(input.Event{Kind: input.FocusLost})
			p.send(input.Event{Kind: input.FocusGained})
		},
		"suspending": func(p *player) { p.send(input.Event{Kind: input.Resume}) },
		"a small window": func(p *player) {
			p.Resize(frame.Screen{})
			p.pass(time.Second)
			p.Resize(frame.Screen{Cols: 80, Rows: 24})
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newHome(t).play("range")
			p.send(input.Event{Kind: input.Press, Key: 'w', Tracked: true})
			pause(p)
			before := p.game().Status(0)
			p.pass(time.Minute)
			p.sees("PAUSED")
			if _, wakes := p.Deadline(); wakes || p.window.stale || p.hash() != before.Hash {
				t.Errorf("wakes %v, stale %v, tick %d to %d", wakes, p.window.stale, before.Tick, p.ticks())
			}
			p.tap('p')
			p.pass(time.Second)
			if after := p.game().Status(0); after.Tick == before.Tick || after.Player.X > before.Player.X+0.5 {
				t.Errorf("it went on from %+v to %+v", before, after)
			}
		})
	}
}

func TestTooSmallSaysWhatIsNeeded(t *testing.T) {
	p := newHome(t).play("range")
	p.Resize(frame.Screen{Cols: 39, Rows: 30})
	p.sees("40x12", "39x30")
}

func TestMaxColsCentresTheGameAndItsMenus(t *testing.T) {
	p := newHome(t).play("range")
	p.enter("set max_cols 40; set max_rows 20")
	p.tap('p')
	p.click("Settings", "Comfort")
	p.sees("Head bob")
	if line := p.Draw().Line(20); !strings.HasPrefix(line, strings.Repeat(" ", 20)+"♥") {
		t.Errorf("the bar begins %q", line)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	p := home{t: t, dir: t.TempDir()}.play("range")
	p.send(input.Event{Kind: input.Press, Key: 'j', Tracked: true})
	p.pass(6 * time.Second)
	p.view.renderer().Wait()
	// The automatic recording is part of a steady frame, and its start is not.
	for !slices.ContainsFunc(p.host.Recordings().List(), func(e record.Entry) bool { return e.Ticks > 0 }) {
		time.Sleep(time.Millisecond)
	}
	alloctest.None(t, 600, func() { p.pass(host.TickTime) })
}

func TestInAFightOnlyTheWorldAndThePilotAllocate(t *testing.T) {
	p := home{t: t, dir: t.TempDir()}.start(launch{Play: true}, game.Options{Seed: 1, Bot: true, God: true})
	p.view.renderer().Wait()
	// Those two allocate for the first entity of each kind, and for a longer route than any before.
	alloctest.None(t, 1800, func() { p.pass(host.TickTime) }, "ttyrant/systems", "ttyrant/game/pilot")
	if p.game().Status(0).Kills == 0 {
		t.Error("there was no fight")
	}
}

func TestStepRunsOneTickInTheDebugMap(t *testing.T) {
	p := newHome(t).play("range")
	p.enter("debugmap; step")
	before := p.ticks()
	p.enter("step; step")
	p.pass(time.Second)
	p.sees("go on")
	if p.ticks() != before+2 {
		t.Errorf("two steps ran %d ticks", p.ticks()-before)
	}
	p.tap('p')
	p.pass(time.Second)
	if p.ticks() < before+60 {
		t.Error("pause did not let the world go on")
	}
}

func TestDebugOverlay(t *testing.T) {
	p := newHome(t).play("range")
	p.tap(input.F1 + 2)
	p.pass(time.Second)
	p.sees("fps", "24.50, 24.50", " us ", " × ")
}

func TestMasksFollowTheGame(t *testing.T) {
	p := newHome(t).play("range")
	p.enter("bind weapon:shotgun g aboutface")
	p.tap('g')
	if p.game().Status(0).Player.Angle != 0 {
		t.Fatal("the bind applied to the pistol")
	}
	p.enter("give shotgun; mask team red")
	p.tap('g')
	p.pass(time.Second)
	if p.game().Status(0).Player.Angle == 0 {
		t.Error("the bind did not apply to the shotgun")
	}
	p.tap('p')
	p.choose("Title screen")
	if screen := p.enter("bindmasks"); strings.Contains(screen[strings.LastIndex(screen, "> bindmasks"):], "red") {
		t.Errorf("a mask outlived its game:\n%s", screen)
	}
}

func TestHintsUseTheLiveBindsAndEndOnceObeyed(t *testing.T) {
	h := newHome(t)
	p := h.play("range")
	p.sees(" W   A   S   D  move")
	p.enter("unbind space; unbind mouse1; bind z +attack")
	p.tap('w', 'j')
	p.pass(time.Second)
	p.sees(" Z  fire")
	p.tap('z', 'x', input.Tab, input.Tab, 'h', 'h')
	p.pass(2 * time.Second)
	p.terminate()
	h.play("range").doesNotSee("move")
}

func TestTheFirstHintWaitsForASlowReader(t *testing.T) {
	p := newHome(t).play("range")
	p.pass(15 * time.Second)
	p.sees(" W   A   S   D  move")
}

func TestCaptionsPointAtTheSound(t *testing.T) {
	p := newHome(t).start(launch{Play: true}, game.Options{Level: "range", God: true})
	p.enter("set captions on; spawn imp 1 6")
	p.tap(input.Space)
	for range 20 {
		p.pass(100 * time.Millisecond)
		if strings.Contains(p.window.buf.Line(21), "→") {
			return
		}
	}
	t.Errorf("no caption points right:\n%s", p.text())
}

func TestWorldCommandsNeedAGame(t *testing.T) {
	p := newHome(t).title()
	for _, line := range []string{"god", "next", "wait 5", "step", "status", "save", "screenshot a.png"} {
		if screen := p.enter(line); !strings.Contains(screen[strings.LastIndex(screen, "> "+line):], host.ErrNoGame.Error()) {
			t.Errorf("%s:\n%s", line, screen)
		}
	}
}

func TestWithTheCrosshairOffAMousePlayerKeepsADot(t *testing.T) {
	p := newHome(t).play("range")
	p.enter("set crosshair off")
	dots := func() int { return strings.Count(p.text(), "·") }
	p.pass(time.Second)
	without := dots()
	p.send(input.Event{Kind: input.Pointer, X: 40, Y: 12})
	p.pass(time.Second / 10)
	if dots() != without+1 {
		t.Errorf("the screen had %d dots, and has %d once the mouse has moved", without, dots())
	}
}
