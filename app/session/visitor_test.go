package session

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ttyrant/app/host"
	"ttyrant/content"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// visitorAtTitle lets a stranger in, with their files in a folder of the home. Errors that are kept from them go to hidden.
func (h home) visitorAtTitle(pack *content.Pack, hidden *[]error) *player {
	dir := h.path("visitor")
	own := host.New(host.Config{Pack: pack, DataDir: dir, Visitor: true})
	s := must.Get(New(own.Owner(), Config{
		ConfigDir: dir, Visitor: &Visitor{OnHidden: func(err error) { *hidden = append(*hidden, err) }},
		Options: func(*content.Pack) (game.Options, error) { return game.Options{Difficulty: "normal"}, nil },
	}))
	return h.open(s, own, frame.Screen{Cols: 200, Rows: 40})
}

// visitor starts a stranger's own game.
func (h home) visitor(hidden *[]error, mods ...string) *player {
	p := h.visitorAtTitle(must.Get(content.Load(mods...)), hidden)
	p.tap(input.Enter, input.Enter, input.Enter)
	p.choose("Begin")
	p.sees("PISTOL")
	return p
}

func TestAVisitorCannotCheatOrNameAFileByAnyRoute(t *testing.T) {
	h := newHome(t)
	outside, saved := h.path("outside"), h.path("mine.sav")
	h.play("2").run("save " + saved)
	must.Do(t, os.Mkdir(h.path("visitor"), 0o700))
	h.write("visitor/binds.cfg", "bind o god\n")
	must.Do(t, os.Mkdir(h.path("mod"), 0o700))
	h.write("mod/binds.cfg", "bind u give all\n")
	h.write("mod/mod.toml", "[weapon.pistol]\nabout = 'The same.'\n")
	p := h.visitor(new([]error), h.path("mod"))
	level := p.game().Level()

	for line, refusal := range map[string]string{
		"give all": "not for guests", "spawn imp 2": "not for guests", "god": "not for guests", "freeze": "not for guests",
		"face 1": "not for guests", "teleport 3 3": "not for guests", "hurt 1": "not for guests", "bot": "not for guests",
		"wait 100": "not for guests", "step": "not for guests", "status": "not for guests", "debug": "not for guests",
		"debugmap": "not for guests", "screenshot " + outside + ".png": "not for guests", "next": "win this level first",
		"save " + outside: "slots here", "save ../../outside": "slots here", "save outside.sav": "slots here", "load " + saved: "slots here",
	} {
		for route, run := range map[string]func(){
			"typed": func() { p.run("mask x y; " + line) },
			"bound": func() {
				p.run("bind g " + line)
				p.tap('g')
			},
		} {
			p.notices.report(nil, "")
			run()
			if text := p.notices.current.Text; !strings.Contains(text, refusal) {
				t.Errorf("%s, %s: %q", line, route, text)
			}
		}
	}
	for _, key := range []input.Key{'o', 'u'} {
		p.notices.report(nil, "")
		p.tap(key)
		p.sees("not for guests")
	}
	if g := p.game(); g.Cheated() || g.Level() != level || len(must.Get(filepath.Glob(outside+"*"))) > 0 {
		t.Error("the game or the disk has been changed")
	}
}

// A new command is withheld from visitors, unless it comes from frontend/binds. This makes that a choice.
func TestTheCommandsThatAVisitorHasBesideThoseOfPlay(t *testing.T) {
	p := newHome(t).visitor(new([]error))
	var beyondTheList []string
	for _, name := range p.table.Names() {
		if c := p.table.Find(name); c.Help != "" && !c.Gameplay && !slices.Contains(visitorCommands, name) {
			beyondTheList = append(beyondTheList, name)
		}
	}
	if want := []string{"bind", "bindmasks", "binds", "help", "maskpriority", "unbind"}; !slices.Equal(beyondTheList, want) {
		t.Errorf("they are %q", beyondTheList)
	}
	if p.sound.speakers != nil || p.pads.hub != nil || p.keys.desktop != nil || !p.prefs.Captions {
		t.Error("the visitor has speakers, controllers or a desktop, or no captions")
	}
}

func TestAVisitorsSettingsLeaveOutWhatNeedsThisMachine(t *testing.T) {
	p := newHome(t).visitorAtTitle(must.Get(content.Load()), new([]error))
	p.choose("SETTINGS")
	p.sees("Keys")
	p.doesNotSee("Controller")
	p.doesNotSee("Buttons")
	p.choose("Sound")
	p.sees("Captions")
	p.doesNotSee("Music")
	for _, name := range localSettings {
		must.Get(p.prefs.Find(name))
	}
}

func TestNoMessageShowsAVisitorAPath(t *testing.T) {
	h := newHome(t)
	must.Do(t, os.MkdirAll(h.path("visitor/saves/2.sav"), 0o700))
	h.write("visitor/settings.toml", "fov = wide\n")
	h.write("visitor/binds.cfg", "bind g nonsense\n")
	var hidden []error
	p := h.visitor(&hidden)
	h.write("visitor/saves/1.sav", "ttyrant save 2\nnot a save")
	seen := ""
	for _, line := range []string{"load 1", "load 3", "save 2", "set fov 70"} {
		seen += p.enter(line)
	}
	p.pages.saves.openLoad()
	seen += p.text()
	p.notices.fail(fmt.Errorf("cannot read %s", h.path("mods/secret.toml")))
	seen += p.text()
	for _, want := range []string{"settings.toml:1", "binds.cfg:1", "no save at 3.sav", "cannot load 1.sav", "that failed on the server"} {
		if !strings.Contains(seen, want) {
			t.Errorf("%q was not shown", want)
		}
	}
	if strings.Contains(seen, filepath.Base(filepath.Dir(h.dir))) || strings.Contains(seen, "secret") || len(hidden) != 1 {
		t.Errorf("the hidden errors are %q, and the visitor saw:\n%s", hidden, seen)
	}
}
