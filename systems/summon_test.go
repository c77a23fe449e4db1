package systems_test

import (
	"math"
	"testing"

	"ttyrant/game"
)

const summoners = `
[monster.blob]
health.max = 1
summon = { monster = "blob", pickup = "shard", count = 2, most = 3 }
[monster.egg]
health.max = 1
[weapon.layer]
trigger.cooldown = 0.1
hitscan.range = 60
summon.monster = "egg"
[weapon.sweep]
trigger.cooldown = 0.1
splash = { radius = 32, amount = 1 }
[weapon.hook]
trigger = {}
hitscan = {}
knockback.force = -8
`

func TestADeathSummonsUpToTheLimit(t *testing.T) {
	g := modded(t, summoners, "give sweep; spawn blob 6; fire; wait 30")
	is(g, "after one death", [2]int{len(g.status().Monsters), len(g.status().Pickups)}, [2]int{2, 2})
	g.do("fire; wait 30")
	is(g, "after two more", [2]int{len(g.status().Monsters), len(g.status().Pickups)}, [2]int{3, 3})
}

func TestAShotSummonsWhereItEnds(t *testing.T) {
	g := begin(t, summoners, game.Options{Difficulty: "nightmare"}).do("give layer; fire; wait 30")
	is(g, "by the far wall", g.monster(0).X > 45, true)
	pack := g.runner.Game().Pack()
	is(g, "a reload's error", g.runner.Game().Reload(pack), nil)
	g.do("give sweep; fire; wait 30; fire; face 3.14; wait 7200")
	is(g, "neither it nor its corpse is back", len(g.status().Monsters)+g.sim().Corpses.Count(), 0)
}

func TestAPullStopsInFrontOfTheOwner(t *testing.T) {
	g := modded(t, summoners, "give hook; spawn egg 4; fire")
	is(g, "tiles ahead", math.Round(10*(g.monster(0).X-g.player().X)), 10)
}
