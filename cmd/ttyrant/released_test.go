package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"ttyrant/app"
	"ttyrant/app/save"
	"ttyrant/content"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
)

const released = "../../testdata/0.1.0"

// scratchHome gives the program empty folders for its config and data.
func scratchHome(t *testing.T) {
	t.Helper()
	t.Cleanup(xdg.Reload)
	home := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_DATA_HOME", home)
	xdg.Reload()
}

// installReleased works in a home that holds 0.1.0's files, and checks at the end that none has changed.
func installReleased(t *testing.T) {
	t.Helper()
	scratchHome(t)
	original := must.Get(filepath.Abs(released))
	must.Do(t, os.CopyFS(dataDir(), os.DirFS(original)))
	t.Chdir(dataDir())
	saves := must.Get(filepath.Glob("saves/*.sav*"))
	t.Cleanup(func() {
		for _, name := range append(saves, "run.rec", "bests.json", "settings.toml", "binds.cfg") {
			if string(must.Get(os.ReadFile(name))) != string(must.Get(os.ReadFile(filepath.Join(original, name)))) {
				t.Errorf("%s has changed", name)
			}
		}
	})
}

// wantStatus checks each field of a stored status but the hash. The printed one may have more.
func wantStatus(t *testing.T, printed, file string) {
	t.Helper()
	got, want := statusFields(t, printed), statusFields(t, string(must.Get(os.ReadFile(file))))
	delete(want, ".hash")
	for path, value := range want {
		if got[path] != value {
			t.Errorf("%s: %s is %s, want %s", file, path, got[path], value)
		}
	}
}

// statusFields flattens a status into its values, and the lengths of its lists, by path.
func statusFields(t *testing.T, status string) map[string]string {
	t.Helper()
	fields := map[string]string{}
	var walk func(path string, value json.RawMessage)
	walk = func(path string, value json.RawMessage) {
		switch value[0] {
		case '{':
			var object map[string]json.RawMessage
			must.Do(t, json.Unmarshal(value, &object))
			for key, member := range object {
				walk(path+"."+key, member)
			}
		case '[':
			var list []json.RawMessage
			must.Do(t, json.Unmarshal(value, &list))
			fields[path+".length"] = fmt.Sprint(len(list))
			for i, item := range list {
				walk(fmt.Sprint(path, ".", i), item)
			}
		default:
			fields[path] = string(value)
		}
	}
	walk("", json.RawMessage(status))
	return fields
}

func TestReleasedSavesLoadAndPlayOn(t *testing.T) {
	installReleased(t)
	for _, name := range []string{"campaign", "boss", "arsenal", "endless", "horde", "maze", "workshop"} {
		script := "load saves/" + name + ".sav; status; +forward; +attack; wait 240; status"
		printed := modder(t, false, "sim", "-e", script)
		loaded, later, _ := strings.Cut(printed, "\n")
		wantStatus(t, loaded, "saves/"+name+".json")
		wantStatus(t, later, "later/"+name+".json")
	}
	wantPrinted(t, modder(t, false, "sim", "--mod", "workshop", "-e", "load saves/workshop.sav.previous; status"), `"outcome":"playing"`)
}

func TestFilesOfTheSecondReleaseLoad(t *testing.T) {
	const folder = "../../testdata/0.2.0/"
	scratchHome(t)
	for _, name := range []string{"campaign", "coop", "deathmatch", "endless"} {
		wantStatus(t, modder(t, false, "sim", "-e", "load "+folder+name+".sav; status"), folder+name+".json")
	}
	wantPrinted(t, modder(t, false, "sim", "-e", "load "+folder+"run.rec; wait 60; status"), `"level":"slag_gate"`)
}

func TestReleasedBossFightCanStillBeWon(t *testing.T) {
	installReleased(t)
	wantPrinted(t, modder(t, false, "sim", "-e", "load saves/boss.sav; god; bot; status"), `"level":"throne","outcome":"won"`)
}

func TestReleasedRecordingNamesItsReleaseAndLoads(t *testing.T) {
	installReleased(t)
	wantPrinted(t, modder(t, true, "replay", "--status", "run.rec"), "ttyrant 0.1.0 plays it")
	level := statusFields(t, string(must.Get(os.ReadFile("run.json"))))[".level"]
	wantPrinted(t, modder(t, false, "sim", "-e", "load run.rec; wait 60; status"), `"level":`+level)

	s := openTitle(t)
	s.console("load run.rec")
	wantPrinted(t, s.screen(), "Loaded")
}

func TestReleasedModAndLevelOpen(t *testing.T) {
	installReleased(t)
	wantPrinted(t, modder(t, false, "check", "mods/workshop"), "workshop is good: 2 weapons, 1 shot, 1 monster, 1 level, 1 sound, binds")
	wantPrinted(t, modder(t, false, "check", "mods/cellar.toml"), "cellar is good: 1 level")
	wantPrinted(t, modder(t, false, "sim", "--level", "mods/cellar.toml", "--god", "-e", "bot; status"), `"level":"cellar","outcome":"won"`)
}

func TestReleasedBestsSettingsAndBindsOpen(t *testing.T) {
	installReleased(t)
	s := openTitle(t)
	for setting, value := range map[string]string{"sensitivity": "65", "captions": "on", "crosshair": "ring", "fov": "80", "layout": "qwerty"} {
		wantPrinted(t, s.console("set "+setting), setting+" "+value)
	}
	binds := s.console("binds")
	wantPrinted(t, binds, "weapon 7; +attack", "weapon:shotgun mouse2 reload", "-mode:menu t aboutface")
	if strings.Contains(binds, "hw:e ") {
		t.Errorf("hw:e is bound again:\n%s", binds)
	}
	s.click("TROPHIES")
	s.click("Personal bests")
	wantPrinted(t, s.screen(), "A Stroll, normal", "0:02 rank D", "The Pit, hard", "wave 1", "Ember Run, normal", "40 points")
}

// visit is the game as a player meets it, on a tall screen and without a terminal.
type visit struct {
	*app.Local
	t     *testing.T
	now   time.Time
	close func()
}

func openTitle(t *testing.T, mods ...string) *visit {
	t.Helper()
	config := displayFlags{"sound": "off"}.config()
	config.Mods = mods
	config.Options = func(*content.Pack) (game.Options, error) { return game.Options{}, nil }
	s := &visit{Local: must.Get(app.New(config)), t: t, now: time.Unix(1e9, 0)}
	s.Resize(frame.Screen{Cols: 120, Rows: 300})
	must.Do(t, s.Load())
	must.Do(t, s.Start(s.now))
	s.close = sync.OnceFunc(func() { must.Do(t, s.Close()) })
	t.Cleanup(s.close)
	return s
}

func (s *visit) confirm() { s.tap(input.Event{Key: input.Enter}) }

func (s *visit) screen() string {
	s.Advance(s.now)
	return s.Draw().String()
}

func (s *visit) tap(e input.Event) {
	e.At, e.Tracked = s.now, true
	for _, e.Kind = range []input.Kind{input.Press, input.Release} {
		s.Handle(e)
	}
}

// console types a line into the console, and returns the screen that it leaves.
func (s *visit) console(line string) string {
	for _, r := range "`" + line {
		s.tap(input.Event{Key: input.Key(r), Text: r})
	}
	s.tap(input.Event{Key: input.Enter})
	screen := s.screen()
	s.tap(input.Event{Key: input.Escape})
	return screen
}

func (s *visit) click(label string) {
	s.t.Helper()
	for y, line := range strings.Split(s.screen(), "\n") {
		if before, _, found := strings.Cut(line, label); found {
			s.tap(input.Event{Key: input.MouseLeft, X: float32(len([]rune(before))) + 0.5, Y: float32(y) + 0.5})
			return
		}
	}
	s.t.Fatalf("%q is not on the screen:\n%s", label, s.screen())
}

func TestAReleasedSaveGoesOnIntoTodaysCampaign(t *testing.T) {
	installReleased(t)
	pack := must.Get(content.Load())
	state := must.Get(save.Read("saves/campaign.sav"))
	g := must.Get(game.Resume(pack, state))
	if !slices.Equal(g.Level().Cells, state.Level.Cells) {
		t.Error("it is not in its old map")
	}
	first := g.Stage()
	for !g.Last() {
		must.Do(t, g.Next())
		fresh := must.Get(game.New(pack, game.Options{Level: fmt.Sprint(g.Stage() + 1), Seed: g.Options().Seed}))
		if !reflect.DeepEqual(g.Level(), fresh.Level()) {
			t.Errorf("level %d is not today's", g.Stage()+1)
		}
	}
	if g.Level().ID != "throne" || g.Totals().Levels != 10-first {
		t.Errorf("it ends in %s, with %+v", g.Level().ID, g.Totals())
	}
}
