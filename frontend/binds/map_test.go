package binds_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/components"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
)

func (r *rig) output(text string) string {
	r.t.Helper()
	r.out.Reset()
	r.exec(text)
	return strings.Join(strings.Split(strings.TrimSpace(r.out.String()), "\n"), ", ")
}

func (r *rig) refuses(text, reason string) {
	r.t.Helper()
	if err := r.table.Exec("", text); err == nil || !strings.Contains(err.Error(), reason) {
		r.t.Errorf("%s: got %v, want %s", text, err, reason)
	}
}

func TestMasksAreSetReplacedAndCleared(t *testing.T) {
	r := newRig(t)
	same(t, "set", r.output("mask team red; mask Team blue; mask class-1 _x; bindmasks"), "Team:blue, class-1:_x, mode:play")
	same(t, "cleared", r.output(`mask team ""; mask class-1; bindmasks`), "mode:play")
	r.binds.ClearMasks()
	same(t, "after the game", r.output("bindmasks"), "")
	r.refuses("mask 1st x", "no mask name")
	r.refuses("mask team a+b", "no mask value")
	r.refuses("mask hw x", "hw is no mask name")
	r.refuses("bind -hw:w g use", "hw is no mask name")
}

func TestWhichBindWins(t *testing.T) {
	for _, c := range []struct{ name, setUp, want string }{
		{"every filter must hold", "bind team:red class:x g say a; mask team red", ""},
		{"and then it applies", "bind team:red class:x g say a; mask team red; mask class x", "say a"},
		{"negation, mask unset", "bind -team:red g say a", "say a"},
		{"negation, other value", "bind -team:red g say a; mask team blue", "say a"},
		{"negation, that value", "bind -team:red g say a; mask team red", ""},
		{"more filters", "bind -a:x -b:x g say a; bind -c:x g say b; bind g say c", "say a"},
		{"a name's priority", "bind -a:x -b:x g say a; bind -c:x g say b; maskpriority c 3", "say b"},
		{"a value's priority", "bind a:x g say a; bind b:x g say b; mask a x; mask b x; maskpriority a 0; maskpriority a:x 2", "say a"},
		{"no hierarchy", "bind a:x g say a; bind mode:play g say b; mask a x; maskpriority a 2", "say a"},
		{"hw: over a character", "bind hw:g say a; bind g say b", "say a"},
		{"the same place again", "bind -a:x -b:x g say a; bind -b:x -a:x G say b", "say b"},
		{"unbound", "bind g say a; bind -a:x g say b; unbind -a:x g", "say a"},
		{"several commands", `bind g "say a; say 'b c'"`, "say a; say b c"},
	} {
		r := newRig(t)
		r.exec(c.setUp)
		same(t, c.name, r.click('g'), c.want)
		same(t, c.name+", warnings", r.out.String(), "")
	}
}

func TestTheUsersBindBeatsAShippedOne(t *testing.T) {
	r := newRig(t)
	r.must(r.binds.LoadMod("maze", "maze", 1, "bind hw:g say mod"))
	r.exec("bind m say a; bind mode:play g say b")
	same(t, "over a default", r.click('m'), "say a")
	same(t, "over a mod's", r.click('g'), "say b")
}

func TestATieWarnsOnceAndAlwaysEndsAlike(t *testing.T) {
	r := newRig(t)
	r.exec("bind -a:x g say a; bind -b:x g say b")
	for range 20 {
		same(t, "winner", r.click('g'), "say b")
	}
	same(t, "warnings", strings.Count(r.out.String(), `"bind -b:x g say b" ties with "bind -a:x g say a"`), 1)
}

func TestPhysicalKeysAndCharacters(t *testing.T) {
	r := newRig(t)
	r.exec("bind hw:y say place; bind z say char; bind mouse4 say mouse; bind pad_select3 say pad")
	r.send(input.Event{Kind: input.Press, Key: 'f', Physical: 'y', Tracked: true})
	r.send(input.Event{Kind: input.Press, Key: 'z', Physical: '/', Tracked: true})
	same(t, "ran", fmt.Sprint(r.ran), "[say place say char]")
	same(t, "others", r.click(input.MouseBack)+", "+r.click(input.PadSelect1+2), "say mouse, say pad")
}

func TestAHeldActionIsReleasedByItsKeyAndLastsWhileAnyHoldsIt(t *testing.T) {
	r := newRig(t)
	r.exec("bind weapon:railgun g +attack; mask weapon railgun")
	r.key(input.Press, 'g')
	r.key(input.Press, input.Space)
	r.exec("mask weapon pistol")
	r.key(input.Release, input.Space)
	r.expect("held", r.wait(100*ms), has(components.Attack))
	r.key(input.Release, 'g')
	same(t, "released", r.tick(), components.Intent{})
}

func TestGameplayBindsLeaveTheMenuAlone(t *testing.T) {
	r := newRig(t)
	r.exec("bind weapon:railgun state:alive space +altattack; mask weapon railgun; mask state alive; mask mode menu")
	same(t, "space", r.click(input.Space), "confirm")
	same(t, "r", r.click('r'), "")
	same(t, "intent", r.tick(), components.Intent{})
}

func TestBadBindsAreExplained(t *testing.T) {
	r := newRig(t)
	r.refuses("bind spcae use", `unknown key "spcae"; did you mean "space"?`)
	r.refuses("bind g relaod", `did you mean "reload"?`)
	r.refuses("bind g steer up", "unknown direction")
	r.refuses("bind a:b c:d", "the key is missing")
	r.refuses("bind a:b g", "the command for g is missing")
	r.refuses("unbind g", "nothing is bound to g")
	r.refuses("unbind w s", "takes one key")
}

func TestAModsBindsLiveUnderItsMask(t *testing.T) {
	r, path := userRig(t, "")
	r.must(r.binds.LoadMod("maze", "maze/binds.cfg", 1, "bind -mode:menu up \"steer north\"\nmask team red"))
	r.must(r.binds.LoadMod("other", "", 1, ""))
	r.exec("bind mod:other mod:maze team:red g say both")
	same(t, "listed", r.output("binds up"), "bind up +lookup, bind mode:menu up menuup, bind mod:maze -mode:menu up steer north")
	same(t, "any loaded mod matches", r.click('g'), "say both")
	r.click(input.Up)
	same(t, "with the mod", r.tick(), components.Intent{Steer: components.North})
	r.binds.ClearMods()
	r.click(input.Up)
	same(t, "without it", r.tick(), components.Intent{LookRate: components.Full})
	same(t, "in the user's file", strings.Contains(read(t, path), "steer"), false)
}

func TestAModMayBindOnlyGameplay(t *testing.T) {
	bad := []string{"bind g save", `bind g "use; bind h use"`, "bind g unbind w", "unbind w", "save", "mask mode menu", "bind g mask mod x", "bind g maskpriority a 1"}
	r := newRig(t)
	err := r.binds.LoadMod("evil", "mod.toml", 11, strings.Join(bad, "\n")+"\nbind y say fine")
	for i, line := range bad {
		if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("mod.toml:%d:", 11+i)) {
			t.Errorf("%s was accepted: %v", line, err)
		}
	}
	same(t, "ran", r.click('g')+r.click('y'), "say fine")
}

func TestTheMenusQuery(t *testing.T) {
	r := newRig(t)
	r.exec("bind team:red g reload; bind team:red class:x y reload; bind -team:blue u reload; mask team red; mask class x")
	same(t, "no masks", fmt.Sprint(r.binds.Keys("reload")), "[hw:r pad_x pad_button3]")
	same(t, "one mask", fmt.Sprint(r.binds.Keys("reload", "team:red")[:3]), "[g u hw:r]")

	y, key := binds.Trigger{Key: 'y'}, binds.Trigger{Key: 'r', Physical: true}
	same(t, "conflicts under other masks", len(r.binds.Conflicts(y, "use")), 0)
	r.must(r.binds.Set(y, "use"))
	same(t, "left alone", r.output("binds y"), "bind class:x team:red y reload, bind y use")

	same(t, "conflicts", fmt.Sprint(r.binds.Conflicts(key, "use", "team:red")), "[reload]")
	r.must(r.binds.Set(key, "use", "team:red"))
	same(t, "the less specific bind is gone", r.output("binds r"), "bind team:red hw:r use")

	r.must(r.binds.Unset(binds.Trigger{Key: 'w', Physical: true}, "mode:menu"))
	same(t, "unset in menus only", r.output("binds w"), "bind hw:w +forward")
	r.must(r.binds.RestoreDefaults())
	same(t, "restored", r.output("binds r; binds y"), "bind hw:r reload, bind team:red hw:r use, bind class:x team:red y reload")
}

func TestEveryMenuRowHasADefaultKey(t *testing.T) {
	r := newRig(t)
	for _, row := range binds.Rebindable() {
		if len(r.binds.Keys(row.Command)) == 0 {
			t.Errorf("%s has no key", row.Command)
		}
	}
	path := filepath.Join(t.TempDir(), "binds.cfg")
	r.must(os.WriteFile(path, []byte(binds.Defaults), 0o600))
	r.must(r.binds.LoadUser(path))
}

func TestLevelsAndTheUsersFileSetMasks(t *testing.T) {
	r, _ := userRig(t, "mask team green")
	r.binds.ClearMasks()
	r.binds.SetLevelMasks(map[string]string{"team": "red", "class": "scout"})
	same(t, "in the level", r.output("bindmasks"), "class:scout, team:red")
	r.exec("mask class medic")
	r.binds.SetLevelMasks(map[string]string{"team": "red", "class": "scout"})
	same(t, "a frame after a change", r.output("bindmasks"), "class:medic, team:red")
	r.binds.SetLevelMasks(nil)
	same(t, "in the next level", r.output("bindmasks"), "team:green")
}

func TestAModIsHeldToTheLimitOnMasks(t *testing.T) {
	var text strings.Builder
	for i := range 300 {
		fmt.Fprintf(&text, "mask name%d on\n", i)
	}
	r := newRig(t)
	err := r.binds.LoadMod("many", "mod.toml", 1, text.String())
	if err == nil || !strings.Contains(err.Error(), "at most 256 masks") {
		t.Errorf("got %v", err)
	}
	r.exec("mask NAME0 off") // not a new one
}
