package session

import (
	"slices"
	"strings"
	"testing"

	"ttyrant/app/host"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// everyCommand returns a line for each command, with arguments that suit it.
func everyCommand(p *player, h home) (lines []string) {
	arguments := map[string]string{
		"weapon": "shotgun", "give": "all", "spawn": "imp 3", "face": "1", "teleport": "5 5", "hurt": "5", "wait": "2", "steer": "north",
		"bind": "g use", "unbind": "w", "mask": "team red", "maskpriority": "team 2", "set": "fov 90", "screenshot": "'" + h.path("a.png") + "' 40x12",
	}
	for _, name := range p.table.Names() {
		lines = append(lines, name+" "+arguments[name])
	}
	return lines
}

func TestEveryCommandOnALineOfBindsRunsOrIsReported(t *testing.T) {
	h := newHome(t)
	first := h.title()
	first.terminate()
	starters := strings.Fields("bind unbind binds bindmasks mask maskpriority set mute minimap debug console help")
	h.write("binds.cfg", strings.Join(everyCommand(first, h), "\n"))
	p := h.start(launch{Play: true}, game.Options{Level: "range"})
	if p.Done() || p.prefs.FieldOfView != 90 || !strings.Contains(p.notices.current.Text, "binds.cfg:1: +altattack cannot run before the game starts") {
		t.Errorf("done is %v, fov %d, and the notice %q", p.Done(), p.prefs.FieldOfView, p.notices.current.Text)
	}
	for _, line := range everyCommand(first, h) {
		err := p.keys.binds.LoadUser(h.write("binds.cfg", line))
		if runs := slices.Contains(starters, strings.Fields(line)[0]); runs != (err == nil) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestEveryCommandLeavesTheTitleStanding(t *testing.T) {
	h := newHome(t)
	p := h.title()
	for _, line := range everyCommand(p, h) {
		if strings.HasPrefix(line, "quit") {
			continue
		}
		p.window.typing = false
		p.toTitle()
		_ = p.notices.console.Run(line) // many need a game, and say so
		p.text()
		if p.Done() || !p.atTitle() {
			t.Fatalf("%s left the title", line)
		}
	}
}

// runUnseen lets ticks pass as on a terminal that is too busy to take a frame.
func (p *player) runUnseen(ticks int) {
	for range ticks {
		p.now = p.now.Add(host.TickTime)
		p.Advance(p.now)
	}
}

func TestWeaponBindsFollowTheWorldWhenFramesAreSkipped(t *testing.T) {
	h := newHome(t)
	h.write("binds.cfg", "bind weapon:shotgun g teleport 5 5")
	p := h.play("range")
	p.run("give shotgun")
	p.Handle(input.Event{Kind: input.Press, Key: 'g', Text: 'g', Tracked: true, At: p.now})
	if x := p.game().Status(0).Player.X; x != 5 {
		t.Errorf("the bind did not run: x is %v", x)
	}
}

func TestAHitClosesTheMapWhenFramesAreSkipped(t *testing.T) {
	p := newHome(t).play("range")
	p.run("spawn imp 2; map")
	full := p.game().Status(0).Player.Health
	for i := 0; i < 600 && p.game().Status(0).Player.Health == full; i++ {
		p.runUnseen(1)
	}
	if health := p.game().Status(0).Player.Health; health == full || p.view.shown() != frame.FirstPerson {
		t.Errorf("with health %d the view is %v", health, p.view.shown())
	}
}

func TestAScreenshotFollowsASettingOnItsOwnLine(t *testing.T) {
	h := newHome(t)
	p := h.play("range")
	seen := map[string]bool{}
	for _, setting := range []string{"color auto", "graphics quadrant", "color 256"} {
		must.Do(t, p.notices.console.Run("set "+setting+"; screenshot '"+h.path("a.png")+"' 40x12"))
		if seen[h.read("a.png")] {
			t.Errorf("%s changed nothing", setting)
		}
		seen[h.read("a.png")] = true
	}
}

func TestTheConsoleSaysOnceThatAPasteIsTooLong(t *testing.T) {
	p := newHome(t).play("range")
	p.tap('`')
	for range 3000 {
		p.Handle(input.Event{Kind: input.Paste, Text: 'x', At: p.now})
	}
	if strings.Count(p.text(), "a line holds 2000 characters at most") != 1 {
		t.Error(p.text())
	}
}
