package save_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	"ttyrant/app/save"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
)

const corridor = "map = '''\n#####\n#>.X#\n#####\n'''\n"

const shortcut = "[level.slag_gate]\nwithout = ['overlay', 'messages', 'legend']\n" + corridor

func TestWhichModsChangeAChallenge(t *testing.T) {
	const looks = `[theme.foundry]
fog_range = 3
legend."#" = { wall = "sewer_wall" }
[level.smelter]
name = "Oven"
par = 5
messages = []
[monster.imp]
look = { tint = "#ff0000" }
`
	const lateWeapon = "[weapon.late]\nfound = 5\ntrigger = {}\nhitscan = {}\ndamage = { amount = 99 }"
	base := base()
	for _, test := range []struct {
		name, level, mod string
		changes          bool
	}{
		{"looks", "smelter", looks, false},
		{"looks, where maps are generated", "endless", looks, false},
		{"a new level", "smelter", "[level.other]\n" + corridor, false},
		{"an earlier level", "smelter", shortcut, false},
		{"a monster of later levels", "smelter", "[monster.tyrant]\nhealth = { max = 1 }", false},
		{"a weapon of later levels", "smelter", lateWeapon, false},
		{"another difficulty", "smelter", "[difficulty.hard]\nspeed = 3", false},
		{"the map", "slag_gate", shortcut, true},
		{"a monster", "smelter", "[monster.imp]\nhealth = { max = 77 }", true},
		{"the player", "smelter", "[player.marine]\nhealth = { max = 77 }", true},
		{"the pistol", "smelter", "[weapon.pistol]\ndamage = { amount = 77 }", true},
		{"a weapon of a later round", "endless", lateWeapon, true},
		{"a weapon carried in", "smelter", "[level.slag_gate]\ngear = { weapons = ['late'] }\n" + lateWeapon, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			plain := must.Get(game.New(base, game.Options{Level: test.level, Seed: 1}))
			modded := must.Get(game.New(must.Get(content.LoadText(test.mod)), game.Options{Level: test.level, Seed: 2}))
			if changed := plain.Challenge() != modded.Challenge(); changed != test.changes {
				t.Errorf("changed: %v", changed)
			}
		})
	}
}

func TestARepeatingCampaignIsOneChallenge(t *testing.T) {
	t.Parallel()
	pack := must.Get(content.Load("maze"))
	for _, campaign := range []string{"endless", "ember_run"} {
		first := must.Get(game.New(pack, game.Options{Campaign: campaign}))
		fifth := must.Get(game.New(pack, game.Options{Campaign: campaign, Level: "5"}))
		if first.Challenge() != fifth.Challenge() {
			t.Errorf("%s: round 5 has a record of its own", campaign)
		}
	}
}

// win walks to the exit of a corridor after a wait, and submits the result.
func win(t *testing.T, dir, level, wait string, pack *content.Pack) bool {
	g := gametest.Play(t, pack, game.Options{Level: level}, "wait "+wait+"; +forward; wait 200").Game()
	return must.Get(must.Get(save.LoadBests(dir)).Submit(g))
}

func TestAModsShortcutLeavesTheLevelsOwnBest(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must.Do(t, os.CopyFS(dir, os.DirFS("testdata")))
	if !win(t, dir, "slag_gate", "0", must.Get(content.LoadText(shortcut))) {
		t.Error("the mod's level got no best")
	}
	all := must.Get(save.LoadBests(dir)).All()
	if len(all) != 3 || all[0].Time != 4411 || all[1].Wave != 7 || all[2].Mods != "mod" {
		t.Errorf("got %+v", all)
	}
}

func TestABestFromVersion1IsTheOneToBeat(t *testing.T) {
	t.Parallel()
	dir, pack := t.TempDir(), must.Get(content.LoadText("[level.dash]\n"+corridor))
	const old = "\uFEFF" + `{"Version": 1, "Levels": [{"ID": "dash", "Level": "Dash", "Difficulty": "normal", "Time": 100, "Rank": "S"}]}`
	must.Do(t, os.WriteFile(filepath.Join(dir, "bests.json"), []byte(old), 0o600))
	slower, faster := win(t, dir, "dash", "200", pack), win(t, dir, "dash", "0", pack)
	all := must.Get(save.LoadBests(dir)).All()
	if slower || !faster || len(all) != 1 || all[0].Time >= 100 || all[0].Rank != "S" || all[0].Challenge == "" {
		t.Errorf("slower %v, faster %v, kept %+v", slower, faster, all)
	}
}

func TestABestOnARebuiltLevelIsKeptApart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must.Do(t, os.CopyFS(dir, os.DirFS("testdata")))
	g := must.Get(game.New(base(), game.Options{Level: "slag_gate"}))
	game.Bind[struct{ Clock *c.Clock }](g).Clock.Outcome = game.Won
	if !must.Get(must.Get(save.LoadBests(dir)).Submit(g)) {
		t.Error("the new map got no best")
	}
	all := must.Get(save.LoadBests(dir)).All()
	if len(all) != 3 || !all[0].Earlier || all[0].Time != 4411 || all[0].Rank != "B" || all[1].Earlier || all[2].Earlier {
		t.Errorf("got %+v", all)
	}
}

func TestAWinInASavesOldMapIsMarkedAsEarlier(t *testing.T) {
	t.Parallel()
	old := must.Get(content.LoadText("[level.dash]\n" + corridor))
	rebuilt := must.Get(content.LoadText("[level.dash]\n" + strings.ReplaceAll(corridor, ">.X", ".>X")))
	state := gametest.Play(t, old, game.Options{Level: "dash"}, "+forward; wait 200").Game().Snapshot()
	for pack, want := range map[*content.Pack]bool{old: false, rebuilt: true} {
		bests := must.Get(save.LoadBests(t.TempDir()))
		must.Get(bests.Submit(must.Get(game.Resume(pack, state))))
		if got := bests.All()[0].Earlier; got != want {
			t.Errorf("earlier: %v, want %v", got, want)
		}
	}
}
