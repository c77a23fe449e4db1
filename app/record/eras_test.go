package record_test

import (
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	"ttyrant/app/record"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// zoo has a weapon that emits a shot, a monster that leaves another, and some things that its level lacks.
const zoo = `
#first
[weapon.spare]
found = 0
trigger = { cooldown = 0.7 }
hitscan = {}
damage = { amount = 7, type = "odd" }
[weapon.zapper]
found = 0
trigger = { cooldown = 0.3 }
emit = { shot = "zap" }
[shot.zap]
projectile = { speed = 9 }
damage = { amount = 3, type = "zap" }
[monster.unseen]
extends = "imp"
[monster.egg]
health = { max = 2 }
summon = { monster = "chick" }
[monster.chick]
extends = "imp"
health = { max = 11 }
[level.zoo]
par = 30
fog_range = 12
messages = [{ text = "Hello" }]
gear = { weapons = ["zapper"] }
legend = { e = { monster = "egg", group = "hatched" } }
map = '''
##########
#>...e...#
#.......X#
##########
'''
`

func TestOnlyAnEditToWhatARecordingUsesRefusesIt(t *testing.T) {
	const fight = "weapon pistol; wait 30; weapon zapper; +attack; wait 200; -attack"
	const newcomers = `[weapon.new]
trigger = {}
hitscan = {}
damage = { amount = 1, type = "novel" }
[monster.new]
extends = "imp"
signal = { send = "fresh" }
`
	spare, original := zoo[strings.Index(zoo, "[weapon.spare]"):strings.Index(zoo, "[weapon.zapper]")], must.Get(content.LoadText(zoo))
	for _, test := range []struct{ name, commands, from, to, refusal string }{
		{"fog", "", "fog_range = 12", "fog_range = 5", ""},
		{"par", "", "par = 30", "par = 40", ""},
		{"a message", "", `"Hello" }`, `"Bye" }, { text = "now" }`, ""},
		{"the map", "", "#>...e...#", "#>.e.....#", ""},
		{"a signal's name", "", `"hatched"`, `"broken"`, ""},
		{"how long signs last", "", "#first", "[tuning.standard]\nfeedback = { marker = 2 }", ""},
		{"an unused weapon", "", "amount = 7", "amount = 8", ""},
		{"an unused weapon removed", "", spare, "", ""},
		{"an unused monster removed", "", "[monster.unseen]\nextends = \"imp\"", "", ""},
		{"new entries, which shift the ids", "give spare; spawn unseen 3 1", "#first", newcomers, ""},

		{"a given weapon", "give SPARE", "amount = 7", "amount = 8", "spare"},
		{"a weapon among all", "give all", "amount = 7", "amount = 8", "spare"},
		{"one more among all", "give all", "#first", newcomers, "weapon:new"},
		{"one fewer among all", "give all", spare, "", "weapon:spare"},
		{"a spawned monster", "spawn unseen 2", "[monster.unseen]", "[monster.unseen]\nhealth = { max = 9 }", "monster:unseen"},
		{"a monster that takes a prop's name", "spawn barrel 2 1", "#first", "[monster.barrel]", "monster:barrel"},
		{"an emitted shot", "", "speed = 9", "speed = 8", "shot:zap"},
		{"a summoned monster", "", "max = 11", "max = 12", "monster:chick"},
		{"a summoned monster's parent", "", "#first", "[monster.imp]\nbody = { radius = 0.11 }", "monster:chick"},
		{"loot", "", "#first", "[pickup.heart]\nheal = { amount = 9 }", "pickup:heart"},
		{"the difficulty", "", "#first", "[difficulty.normal]\nspeed = 2", "difficulty:normal"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			path, want := recorded(t, original, "zoo", commands(test.commands+"\n"+fight+"; restart; "+fight))
			player, err := playToEnd(path, must.Get(content.LoadText(strings.Replace(zoo, test.from, test.to, 1))))
			if test.refusal != "" {
				if err == nil || !strings.Contains(err.Error(), "other rules") || !strings.Contains(err.Error(), test.refusal) {
					t.Errorf("got %v, want a refusal that names %s", err, test.refusal)
				}
				return
			}
			must.Do(t, err)
			if got := player.Game().Status(0); got.Hash != want.Hash || got.Player.Weapon != "zapper" || got.Kills == 0 || player.Notice() != "" {
				t.Errorf("played to %+v, want %+v", got, want)
			}
		})
	}
}

func TestTheArmoryUsesEveryWeapon(t *testing.T) {
	t.Parallel()
	runner := gametest.Play(t, must.Get(content.LoadText(zoo)), game.Options{Level: "zoo", Armory: true}, "")
	path := filepath.Join(t.TempDir(), "a.rec")
	recorder := must.Get(record.Create(path))
	runner.Record(recorder)
	runner.Game().Step(c.Intent{})
	must.Do(t, recorder.Close())
	edited := must.Get(content.LoadText(strings.Replace(zoo, "amount = 7", "amount = 8", 1)))
	if _, err := playToEnd(path, edited); err == nil || !strings.Contains(err.Error(), "spare") {
		t.Errorf("got %v", err)
	}
}

// The built-in mods bring many ids of each kind, so loading them in another order shifts most.
func TestARecordingPlaysWhateverTheNumbering(t *testing.T) {
	t.Parallel()
	const fight = "god; give sentry; give railgun; spawn baron 6 1; bot 600"
	path, want := recorded(t, must.Get(content.LoadText(zoo, "arsenal")), "zoo", commands(fight))
	shifted := must.Get(content.Compile(content.Base(), content.Open("maze"), content.FromText("mod", zoo), content.Open("arsenal")))
	if got := must.Get(playToEnd(path, shifted)).Game().Status(0); got.Hash != want.Hash {
		t.Errorf("played to %+v, want %+v", got, want)
	}
}
