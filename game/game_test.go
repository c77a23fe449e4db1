package game_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/world/scene"
)

func load(t *testing.T, mod string, mods ...string) *content.Pack {
	t.Helper()
	pack, err := content.LoadText(mod, mods...)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// throughJSON resumes a game from its state as a file would hold it.
func throughJSON(t *testing.T, g *game.Game, pack *content.Pack) (*game.Game, error) {
	t.Helper()
	var state game.State
	text, err := json.Marshal(g.Snapshot())
	if err == nil {
		err = json.Unmarshal(text, &state)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game.Resume(pack, &state)
}

func TestSavingAtAnyTickChangesNothing(t *testing.T) {
	pack, dice := load(t, "", "arsenal"), fixed.Rand(1)
	var view scene.Scene
	for seed, level := range []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "endless", "horde"} {
		difficulty := pack.Rules.Difficulties[1+seed%4].ID
		saved := gametest.Play(t, pack, game.Options{Level: level, Seed: uint64(seed), Difficulty: difficulty, Armory: seed%2 == 0, God: true, Bot: true}, "").Game()
		for range 3 {
			saved.SetJournal(nil)
			for range dice.Below(900) {
				saved.Step(c.Intent{})
			}
			loaded, err := throughJSON(t, saved, pack)
			if err != nil {
				t.Fatal(err)
			}
			loaded.SetBot(false)
			saved.SetJournal(gametest.Mirror(loaded))
			for tick := range 300 {
				// Only one of the two is ever drawn, which must not matter either.
				saved.Step(c.Intent{})
				if tick%30 == 0 {
					loaded.Render(0, &view)
					if saved.Hash() != loaded.Hash() {
						t.Fatalf("level %s: the loaded game differs at tick %d", level, saved.Status(0).Tick)
					}
				}
			}
		}
	}
}

const (
	zapper  = "[weapon.zapper]\ntrigger = {}\nhitscan = {}\ndamage = { amount = %d }\n"
	another = "[weapon.another]\nextends = 'pistol'\n[monster.another]\nextends = 'imp'\n"
)

func TestASaveHoldsNamesAndTakesChangedNumbers(t *testing.T) {
	saved := gametest.Play(t, load(t, fmt.Sprintf(zapper, 1)), game.Options{}, "give zapper; spawn dummy 3").Game()
	loaded, err := throughJSON(t, saved, load(t, another+fmt.Sprintf(zapper, 7)+"[monster.dummy]\nhealth = { max = 50 }\n"))
	if err != nil {
		t.Fatal(err)
	}
	loaded.Step(c.Intent{Buttons: c.AttackPress})
	if status := loaded.Status(0); status.Player.Weapon != "zapper" || status.Monsters[0].Health != 43 {
		t.Errorf("got %+v", status)
	}

	if _, err := throughJSON(t, saved, load(t, another)); err == nil || !strings.Contains(err.Error(), "weapon:zapper") {
		t.Errorf("without the weapon: %v", err)
	}
	base, _ := content.Load()
	if _, err := throughJSON(t, saved, base); err == nil || !strings.Contains(err.Error(), `the mod "mod"`) {
		t.Errorf("without the mod: %v", err)
	}
}

func yard(row string) string {
	return "[level.yard]\nno_exit = true\nmap = '''\n########\n#" + row + "#\n########\n'''\n"
}

func TestASaveOutlivesAnEditOfItsLevel(t *testing.T) {
	const trap = "[level.yard.legend]\nT = { like = '.', send = 'trap' }\nz = { monster = 'dummy', on_signal = 'trap' }\n"
	saved := gametest.Play(t, load(t, yard(">.T..z")+trap), game.Options{Level: "yard"}, "").Game()
	edited := load(t, yard("#..>.."))
	for range 2 {
		var err error
		if saved, err = throughJSON(t, saved, edited); err != nil {
			t.Fatal(err)
		}
	}
	for range 40 {
		saved.Step(c.Intent{Forward: c.Full})
	}
	if len(saved.Status(0).Monsters) != 1 {
		t.Error("the saved level's trap did not spring")
	}
	if err := saved.Restart(); err != nil || saved.Status(0).Player.X != 4.5 {
		t.Errorf("a restart gave %v and %+v", err, saved.Status(0).Player)
	}
}

func TestReloadReachesWhatIsAlreadyInTheWorld(t *testing.T) {
	const slow = "[weapon.slow]\ntrigger = {}\nprojectile = { speed = 2 }\ndamage = { amount = %d }\n"
	runner := gametest.Play(t, load(t, fmt.Sprintf(slow, 1)), game.Options{}, "give slow; spawn dummy 3; +attack; wait 30")
	g := runner.Game()
	if err := g.Reload(load(t, another+fmt.Sprintf(slow, 9))); err != nil {
		t.Fatal(err)
	}
	if err := runner.Run("", "wait 90"); err != nil || g.Status(0).Monsters[0].Health != 91 {
		t.Errorf("the shot in flight gave %v and %+v", err, g.Status(0).Monsters)
	}
	if err := g.Reload(load(t, another)); err == nil || !strings.Contains(err.Error(), "weapon:slow") || g.Status(0).Player.Weapon != "slow" {
		t.Errorf("with the weapon deleted: %v and %+v", err, g.Status(0).Player)
	}
}

func TestReloadingAnEditedLevelKeepsThePlayer(t *testing.T) {
	g := gametest.Play(t, load(t, yard(">.....")), game.Options{Level: "yard"}, "give rocket; teleport 3.5 1.5").Game()
	if err := g.Reload(load(t, yard(">....d"))); err != nil {
		t.Fatal(err)
	}
	if status := g.Status(0); len(status.Monsters) != 1 || status.Player.X != 3.5 || status.Player.Weapon != "rocket" {
		t.Errorf("got %+v", status)
	}
	before := g.Hash()
	if err := g.Reload(load(t, another)); err == nil || g.Hash() != before {
		t.Errorf("deleting the level in play gave %v", err)
	}
}

func TestCheatingStartsARunOfItsOwn(t *testing.T) {
	runner := gametest.Play(t, load(t, ""), game.Options{Level: "1"}, "wait 5; restart")
	g := runner.Game()
	honest := g.RunID()
	if g.Cheated() {
		t.Error("a restart counts as cheating")
	}
	if err := runner.Run("", "give heart"); err != nil || !g.Cheated() || g.RunID() == honest {
		t.Errorf("after a cheat: %v, cheated %v, run %s", err, g.Cheated(), g.RunID())
	}
}

func TestBadOptionsAndCommandsSayWhatIsWrong(t *testing.T) {
	pack := load(t, "")
	for options, want := range map[game.Options]string{
		{Level: "11"}: "levels 1 to 10", {Level: "rnage"}: `"range"`, {Difficulty: "herd"}: `"hard"`,
	} {
		if _, err := game.New(pack, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", options, err)
		}
	}
	for commands, want := range map[string]string{
		"wait 1\ngive shotgnu": `s:2: `, "give shotgnu": `"shotgun"`, "spawn imp 90": "off the map", "teleport 0.5 3": "inside a wall",
		"face 0 3": "-2.5 to 2.5", "wait -1": "0 to", "next": "no level follows", "load": "saved nothing", "give imp_fireball": "unknown",
	} {
		if err := gametest.Play(t, pack, game.Options{}, "").Run("s", commands); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", commands, err)
		}
	}
}
