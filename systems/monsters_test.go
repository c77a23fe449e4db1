package systems_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"ttyrant/game"
	"ttyrant/world/scene"
)

var bestiary = []struct {
	id          string
	health, hit int32
	resistsFire bool
}{
	{"imp", 2, 1, false}, {"hound", 2, 1, false}, {"spectre", 3, 1, false}, {"charger", 5, 1, false}, {"revenant", 6, 1, false},
	{"gazer", 8, 2, true}, {"warlock", 9, 2, true}, {"glutton", 12, 2, true}, {"baron", 16, 2, true}, {"tyrant", 50, 3, false},
}

const unshielded = "[monster.tyrant]\nwithout = ['shield']\n"

func TestMonsterTable(t *testing.T) {
	for _, row := range bestiary {
		t.Run(row.id, func(t *testing.T) {
			g := modded(t, unshielded, "freeze; give incinerator; spawn "+row.id+" 3")
			is(g, "health", g.monster(0).Health, row.health)
			is(g, "resists fire", g.do("fire").monster(0).Health == row.health, row.resistsFire)
			is(g, "touch", 10-onRange(t, "spawn "+row.id+" 0.6").untilHit().player().Health, row.hit)
			is(g, "attack", 10-onRange(t, "spawn "+row.id+" 6").untilHit().player().Health, row.hit)
		})
	}
}

func TestEveryAttackHasAVisibleAudibleWindup(t *testing.T) {
	for _, row := range bestiary {
		g := onRange(t, "god; spawn "+row.id+" 6")
		g.until(row.id+" attacks", 600, func() bool { return g.monster(0).State == "attacking" })
		is(g, row.id+" is heard", len(g.runner.Game().Cues(0)) > 0, true)
		windup := g.until(row.id+" strikes", 600, func() bool { board, _ := g.billboard(scene.Monster); return board.Pose != scene.Windup })
		within(g, row.id+"'s wind-up", windup, 24, 120)
	}
	g := onRange(t, "")
	// What a boss sets off as a phase begins has no wind-up, and so must do no damage.
	flourishes := map[string]bool{}
	for _, monster := range g.sim().Rules.Monsters {
		if monster.Phases == nil {
			continue
		}
		for _, phase := range monster.Phases {
			weapon := g.sim().Rules.Weapons[phase.Weapon]
			flourishes[weapon.ID] = weapon.Damage == nil
		}
	}
	for _, weapon := range g.sim().Rules.Weapons[1:] {
		// A trap warns by lying harmless, and being heard, until its fuse ends.
		simmers := weapon.Damage == nil && weapon.Fuse != nil && weapon.Fuse.After >= 24 && weapon.Sound.Fire != 0
		if weapon.Slot == 0 && !flourishes[weapon.ID] && !simmers && (weapon.Trigger.Windup < 24 || weapon.Sound.Windup == 0) {
			t.Errorf("%s gives too little warning", weapon.ID)
		}
	}
}

func TestPainBreaksAnAttackOff(t *testing.T) {
	g := modded(t, "[monster.imp]\nhealth = { max = 9 }\npain = { chance = 1 }\n", "give chaingun; spawn imp 6")
	g.until("wind-up", 600, func() bool { return g.monster(0).State == "attacking" })
	is(g, "fireballs", g.do("wait 10; fire; wait 40").status().Projectiles, 0)
}

func (g trial) untilMissile() trial {
	g.Helper()
	g.until("a missile", 600, func() bool { return g.status().Projectiles > 0 })
	return g
}

func TestASidestepBeatsAFireballButNotAHomingMissile(t *testing.T) {
	const sidestep = "freeze; +right; wait 25; -right; wait 150"
	g := onRange(t, "spawn imp 8").untilMissile().do(sidestep)
	is(g, "imp", g.player().Health, 10)
	is(g, "revenant", onRange(t, "spawn revenant 8").untilMissile().do(sidestep).player().Health, 9)

	g = onMap(t, `
#############
#>.........n#
#.###########
#.###########
#############`, "").untilMissile().do("freeze; +right; wait 40; -right; wait 300")
	is(g, "behind cover", g.player().Health, 10)
}

func TestHoundsAreFastAndFlank(t *testing.T) {
	g, widest := onRange(t, "god; spawn hound 10"), 0.0
	ticks := g.until("arrival", 600, func() bool {
		widest = max(widest, math.Abs(g.monster(0).Y-middle))
		return g.distance() < 1.5
	})
	within(g, "its swing to the side", widest, 1.5, 6)
	within(g, "its time", ticks, 100, 200)
}

func TestSpectresShimmerUntilCloseOrHurt(t *testing.T) {
	for script, want := range map[string]bool{"spawn spectre 6": true, "spawn spectre 2": false, "spawn spectre 6; fire": false} {
		g := onRange(t, "freeze;"+script)
		board, _ := g.billboard(scene.Monster)
		is(g, script, board.Shimmer > 0, want)
	}
}

func TestChargersRushInALineAndAWallStunsThem(t *testing.T) {
	g := onRange(t, "teleport 3 24.5; spawn charger 7")
	g.until("pawing", 600, func() bool { return g.monster(0).State == "attacking" })
	g.do("+right; wait 40; -right")
	g.until("the crash", 120, func() bool { return g.monster(0).State == "pain" })
	near(g, "its line", g.monster(0).Y, middle)
	within(g, "at the wall", g.monster(0).X, westWall, westWall+0.5)
	is(g, "the stun", g.until("recovery", 300, func() bool { return g.monster(0).State != "pain" }), 120)
	is(g, "health", g.player().Health, 10)
}

func TestGazersFloatKeepTheirDistanceAndStrafe(t *testing.T) {
	g, widest := onRange(t, "god; spawn gazer 2; wait 300"), 0.0
	from := g.monster(0).Y
	for range 30 {
		within(g, "distance", g.do("wait 10").distance(), 4.5, 7.5)
		widest = max(widest, math.Abs(g.monster(0).Y-from))
	}
	within(g, "sideways", widest, 1, 10)
	board, _ := g.billboard(scene.Monster)
	near(g, "height", board.Z.Float(), 0.3)
}

func TestWarlocksRaiseCorpses(t *testing.T) {
	g := onRange(t, "god; give shotgun; spawn imp 4; fire; spawn warlock 6 2")
	g.until("the imp rises", 900, func() bool { return len(g.status().Monsters) == 2 })
	is(g, "who", g.monster(1).Kind, "imp")
	is(g, "it counts as one kill", g.do("freeze; give shotgun; fire").status().Kills, 1)
}

func TestASearchForCorpsesHidesNobodyFromShots(t *testing.T) {
	const mod = `
[weapon.drill]
trigger = { mode = "hold", cooldown = 0 }
hitscan = {}
damage = {}
[monster.mourner]
extends = "warlock"
attacks = [{ weapon = "warlock_raise", range = 30 }]
`
	g := modded(t, mod, "give drill; spawn post 3; spawn mourner 6 4; wait 200; +attack; wait 60")
	is(g, "after a shot in each tick", g.monster(0).Health, 40)
}

func TestTheWarlocksStrikeIsMarkedAndNeedsSight(t *testing.T) {
	const corridor = "#########\n#>.....w#\n#.#######\n#.#######\n#########"
	for script, want := range map[string]int32{"wait 120": 8, "+right; wait 120": 10} {
		g := onMap(t, corridor, "")
		g.until("wind-up", 600, func() bool { return g.monster(0).State == "attacking" })
		_, marked := g.billboard(scene.Effect)
		is(g, "the mark", marked, true)
		is(g, script, g.do(script).player().Health, want)
	}
}

func TestGluttonsDenyTheFloor(t *testing.T) {
	g := onRange(t, "spawn glutton 6").untilMissile()
	is(g, "the fan", g.status().Projectiles, 5)
	is(g, "away from it", g.do("freeze; teleport 10 10; wait 100").player().Health, 10)
	is(g, "back where it landed", g.do("teleport 24.5 24.5; wait 20").player().Health, 8)
}

func TestBaronsSwingUpCloseAndRarelyFlinch(t *testing.T) {
	g := onRange(t, "spawn baron 1.2; god")
	g.until("a swing", 600, func() bool { return g.monster(0).State == "attacking" })
	is(g, "no bolt", g.do("god").untilHit().status().Projectiles, 0)

	flinches := 0
	for seed := range uint64(60) {
		if begin(t, "", game.Options{Seed: seed + 1}).do("give chaingun; spawn baron 4; fire").monster(0).State == "pain" {
			flinches++
		}
	}
	within(g, "flinches in 60", flinches, 1, 8)
}

const bossArena = `
################
/<.........T.D.#
#..i.........###
################`

func TestTheBossIsShieldedUntilASwitchAndOpensTheLastDoor(t *testing.T) {
	g := onMap(t, bossArena, `respawn = true
[level.test.legend]
"/" = { like = "/", send = "shield", reset = 10 }
D = { like = "D", on_signal = "tyrant_dead" }
`).do("god; freeze; give bfg; aboutface; fire")
	is(g, "shielded", g.monster(0).Health, 50)
	is(g, "after the switch", g.do("aboutface; use; step; give bfg; aboutface; fire").monster(0).Health, 40)
	is(g, "when the spell is over", g.do("wait 300; give bfg; fire").monster(0).Health, 40)
	is(g, "the switch is not ready", g.do("aboutface; use; step; give bfg; aboutface; fire").monster(0).Health, 40)
	is(g, "the door", g.scene().Doors[0].Open, 0)

	g.do("wait 300; aboutface; use; step; aboutface; give berserk; give bfg; fire; give bfg; fire; wait 60")
	is(g, "the door after its death", g.scene().Doors[0].Open.Float(), 1)
	is(g, "nothing respawns after it", len(g.do("give bfg; face 0.46; fire; freeze; teleport 14.5 1.5; face 0; wait 900").status().Monsters), 0)
}

func TestTheBossHasPhases(t *testing.T) {
	mostMissiles := func(script string) (most int) {
		g := modded(t, unshielded, "god; freeze; spawn tyrant 8;"+script+"; freeze")
		for range 60 {
			most = max(most, g.do("wait 20").status().Projectiles)
		}
		return most
	}
	g := onRange(t, "")
	within(g, "volleys at first", mostMissiles(""), 1, 6)
	within(g, "rings when hurt", mostMissiles("give bfg; fire; give bfg; fire"), 15, 64)
	board, _ := g.do("spawn tyrant 8").billboard(scene.Monster)
	near(g, "its size", board.Height.Float(), 2)
}

const detour = `
###########
#>..#...h.#
#...#.....#
#...###.###
#.........#
###########`

func TestMonstersFindTheirWayRoundWallsAndThroughDoors(t *testing.T) {
	g := onMap(t, detour, "[tuning.standard]\nnoise = 30\n").do("god; fire")
	g.until("round the wall", 400, func() bool { return g.distance() < 1.5 })

	for door, reaches := range map[string]bool{"+": true, "B": false, "$": false} {
		g := onMap(t, "#########\n#>.b"+door+"..h#\n#########", "").do("god; teleport 5.5 1.5; wait 12; teleport 1.5 1.5; wait 300")
		is(g, "through "+door, g.monster(0).X < 4, reaches)
	}
}

func TestMonstersHuntTheLastKnownPlaceAndThenWander(t *testing.T) {
	g := onMap(t, `
#################
#...>.........s.#
#.###############
#.#.............#
#...#############
#################`, "")
	var states []string
	watch := func(ticks int) {
		for range ticks {
			if state := g.monster(0).State; !slices.Contains(states, state) {
				states = append(states, state)
			}
			g.do("step")
		}
	}
	watch(12)
	g.do("teleport 15.5 3.5")
	watch(300)
	within(g, "where it went", g.monster(0).X, 3, 6)
	watch(500)
	is(g, "its states", fmt.Sprint(states), "[dormant aware hunting wandering]")
}

func TestMonstersKeepApart(t *testing.T) {
	g := onRange(t, "god")
	for range 8 {
		g.do("spawn imp 8")
	}
	monsters := g.do("wait 600").status().Monsters
	for i, a := range monsters {
		for _, b := range monsters[:i] {
			within(g, "gap", math.Hypot(a.X-b.X, a.Y-b.Y), 0.4, 10)
		}
	}
}

func TestMonstersFightBackAgainstOtherKindsOnly(t *testing.T) {
	const rooted = "[monster.imp]\nchase = { speed = 0 }\n[monster.sleeper]\nextends = 'spectre'\nhealth = { max = 20 }\nchase = { sight = 3.5 }\n"
	g := modded(t, rooted, "god; spawn imp 8; spawn sleeper 5")
	g.until("the imp is killed", 900, func() bool { return len(g.status().Monsters) == 1 })
	is(g, "the survivor", g.monster(0).Kind, "sleeper")
	is(g, "its own kind", modded(t, rooted, "god; spawn imp 8; spawn imp 5; wait 900").healths(), "2 2")
}

func TestBarrelsExplodeAndChain(t *testing.T) {
	g := onRange(t, "spawn barrel 4; spawn barrel 4 1.8; spawn barrel 4 3.6; spawn dummy 4 5.4; spawn dummy 4 -2.5; fire; wait 60")
	is(g, "at the chain's end, and out of reach", g.healths(), "96 100")
	is(g, "they are no kills", g.status().Kills, 0)
	is(g, "they spare nobody", onRange(t, "spawn barrel 1.5; fire; wait 20").player().Health, 6)
}

func TestAScatteredFuseVariesWithinItsBounds(t *testing.T) {
	const bomb = "[weapon.bomb]\ntrigger = {}\nfuse = { after = 0.5, scatter = 0.5 }\nsplash = {}\ndamage = {}\n"
	g, lasted := modded(t, bomb, "give bomb; spawn dummy 1"), map[int]bool{}
	for range 10 {
		before := g.monster(0).Health
		ticks := 1 + g.do("wait 60; fire").until("the blast", 100, func() bool { return g.monster(0).Health < before })
		within(g, "its fuse", ticks, 30, 60)
		lasted[ticks] = true
	}
	within(g, "different lengths", len(lasted), 4, 10)
}

func TestRespawning(t *testing.T) {
	const killAndTurn = "god; give bfg; spawn post1 8; fire; aboutface"
	nightmare := game.Options{Difficulty: "nightmare"}
	for seed := range uint64(8) {
		nightmare.Seed = seed
		g := begin(t, "", nightmare).do(killAndTurn)
		within(g, "ticks", g.until("return", 600, func() bool { return len(g.status().Monsters) == 1 }), 180, 360)
	}
	g := begin(t, "", nightmare).do("god; give bfg; spawn post1 8; fire; wait 900")
	is(g, "while watched", len(g.status().Monsters), 0)
	is(g, "on normal", len(onRange(t, killAndTurn+"; wait 900").status().Monsters), 0)
	is(g, "where the level asks", len(modded(t, "[level.range]\nrespawn = true\n", killAndTurn+"; wait 400").status().Monsters), 1)
}

func TestDifficulties(t *testing.T) {
	const tiers = "[monster.runner]\nchase = { speed = 2 }\n[level.tiers]\nno_exit = true\nmap = '''\n########\n#>#iiii#\n########\n'''\noverlay = '''\n########\n#.#E.NH#\n########\n'''\n"
	for _, row := range []struct {
		id, healths string
		speed       float64
		placed      int
	}{{"easy", "2 10 100", 0.7, 2}, {"normal", "2 10 100", 1, 2}, {"hard", "3 13 100", 1.3, 3}, {"nightmare", "3 15 100", 1.8, 3}} {
		g := begin(t, tiers, game.Options{Difficulty: row.id}).do("spawn imp 3; spawn post10 4; spawn dummy 5")
		is(g, row.id+" health", g.healths(), row.healths)
		g = begin(t, tiers, game.Options{Difficulty: row.id}).do("spawn runner 12; wait 12")
		near(g, row.id+" speed", g.distance()-g.do("wait 60").distance(), 2*row.speed)
		is(g, row.id+" placed", len(begin(t, tiers, game.Options{Difficulty: row.id, Level: "tiers"}).status().Monsters), row.placed)
	}
}

func TestFrozenMonstersTakeHitsButDoNothing(t *testing.T) {
	g := onRange(t, "spawn revenant 8; wait 20; freeze")
	from := g.distance()
	near(g, "shoved only", g.do("fire; wait 600").distance(), from+1)
	is(g, "healths", fmt.Sprint(g.healths(), " ", g.player().Health), "5 10")
}

func TestABarrelThatKillsTheBossOpensTheLastDoorToo(t *testing.T) {
	g := onMap(t, bossArena, "[level.test.legend]\nD = { like = 'D', on_signal = 'tyrant_dead' }\n"+unshielded+"health = { max = 3 }\n")
	g.do("god; freeze; face 0; give chaingun; spawn barrel 8.5; fire; wait 90")
	is(g, "the door", g.scene().Doors[0].Open.Float(), 1)
}

func TestFireballsAndGluttonsAreSlow(t *testing.T) {
	g := onRange(t, "spawn imp 8").untilMissile().do("freeze")
	within(g, "a fireball's ticks in the air", g.until("the hit", 300, func() bool { return g.status().Blows > 0 }), 60, 120)
	g = modded(t, "[monster.glutton]\nwithout = ['attacks']\n", "spawn glutton 14; wait 12")
	within(g, "a glutton's pace", g.distance()-g.do("wait 60").distance(), 0.5, 1.5)
}

func TestDifficultyChangesTheSupplies(t *testing.T) {
	const tiers = "[level.tiers]\nno_exit = true\nmap = '''\n######\n#>#bb#\n######\n'''\noverlay = '''\n######\n#.#E.#\n######\n'''\n"
	for difficulty, want := range map[string]int{"easy": 2, "normal": 1} {
		g := begin(t, tiers, game.Options{Difficulty: difficulty, Level: "tiers"})
		is(g, difficulty, len(g.status().Pickups), want)
	}
}

func TestAPhaseThatHoldsOutlastsAnyBlowAndClosesTheShield(t *testing.T) {
	const openAndFire = "aboutface; use; step; aboutface; give bfg; fire; wait 2"
	g := onMap(t, bossArena, `[level.test.legend]
"/" = { like = "/", send = "shield", reset = 0.01 }
[monster.tyrant]
phases = [{ below = 0.9, holds = true, opens = 10 }, { below = 0.8, holds = true }]
`).do("god; freeze; aboutface; give berserk; step")
	is(g, "after a blow of 20", g.do(openAndFire).monster(0).Health, 45)
	is(g, "with the shield closed again", g.do("give bfg; fire").monster(0).Health, 45)
	is(g, "late in the phase's longer spell", g.do("aboutface; use; step; aboutface; wait 400; give bfg; fire; wait 2").monster(0).Health, 40)
	is(g, "past the last hold", g.do(openAndFire).monster(0).Health, 20)
}

func TestAWeakMonsterLivesToEnterAPhaseThatHolds(t *testing.T) {
	// A tenth of its health is less than one point.
	g := modded(t, "[monster.frail]\nhealth = { max = 3 }\nchase = { speed = 0 }\nphases = [{ below = 0.1, holds = true }]\n", "spawn frail 3")
	is(g, "after a blow of more than all", g.do("give bfg; fire; wait 2").healths(), "1")
	is(g, "after another", g.do("give bfg; fire; wait 2").healths(), "")
}
