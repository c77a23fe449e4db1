package systems_test

import (
	"fmt"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/world/scene"
)

// onStrip starts at the west end of a corridor. Its floor has one symbol of the elevation layer for each tile.
func onStrip(t *testing.T, tiles, floors, legend string) trial {
	t.Helper()
	wall := strings.Repeat("#", len([]rune(tiles))+2)
	walled := func(row string) string { return fmt.Sprintf("%s\n#%s#\n%[1]s", wall, row) }
	return onMap(t, walled(tiles), fmt.Sprintf("elevation = '''\n%s\n'''\n[level.test.legend]\n%s", walled(floors), legend))
}

func TestABodyWalksUpAStepButNotALedgeAndDropsUnhurt(t *testing.T) {
	g := onStrip(t, ">.......", "01235555", "").do("+forward; wait 120")
	near(g, "stopped by the ledge", g.player().X, 4.75)
	near(g, "on the third step", g.player().Z, 0.75)

	g = onStrip(t, ">.......", "zz000000", "").do("+forward; wait 35")
	within(g, "falling", g.player().Z, 1, 8.7)
	near(g, "landed", g.do("wait 90").player().Z, 0)
	is(g, "health", g.player().Health, 10)
}

func TestABodyNeedsHeadroom(t *testing.T) {
	for height, reaches := range map[float64]float64{0.75: 2.75, 0.85: 5.75} {
		g := onStrip(t, ">.W..", "11111", fmt.Sprintf("W = { like = '.', height = %v }", height))
		near(g, fmt.Sprint("under ", height), g.do("+forward; wait 90").player().X, reaches)
	}
}

func TestALowCeilingStopsNothingInALevelWithoutElevation(t *testing.T) {
	const low = "W = { like = '.', height = 0.4 }"
	g := onStrip(t, ">.W..", "00000", low).do("teleport 3.5 1.5; wait 5")
	within(g, "the eye, under the ceiling that is drawn", g.scene().Camera.Z.Float(), 0.3, 0.39)
	near(g, "the player", g.do("teleport 1.5 1.5; +forward; wait 90").player().X, 5.75)
	g = onStrip(t, ">.W..d", "000000", low)
	is(g, "a shot", g.do("fire").healths(), "99")
	g = onStrip(t, ">..W..T", "0000000", low+"\nT = { monster = 'tall' }\n[monster.tall]\nextends = 'hound'\nbody = { height = 2 }")
	g.until("a tall monster's bite", 600, func() bool { return g.player().Health < 10 })
}

func TestAPadAlsoDoesWhatItsTileDoes(t *testing.T) {
	const legend = `
T = { teleport = "a", send = "go" }
0 = { arrival = "a", facing = "east" }
J = { like = "+", on_signal = "go" }
E = { exit = true, launch = 0.5 }`
	g := onStrip(t, ">.T#0.J..", "000#00000", legend).do("+forward; wait 240")
	near(g, "past the door that the teleporter opens", g.player().X, 9.75)
	g = onStrip(t, ">.T#0.E", "000#000", legend).do("+forward; wait 120")
	is(g, "an exit on a launch pad", g.status().Outcome, "won")
}

func TestAShotCanBeAimedAtAParentThatIsOnlyAFuse(t *testing.T) {
	g := onStrip(t, ">......d", "88880000", `
[weapon.beacon]
trigger = {}
fuse = { after = 5, every = 0.2 }
on_pulse = [{ shot = "mote", from = "owner", aim = "parent" }]
[shot.mote]
projectile = { speed = 10 }
damage = { amount = 1 }`).do("give beacon; fire; teleport 6.5 1.5")
	g.until("a shot from below the ledge", 60, func() bool { return g.status().Projectiles > 0 })
	near(g, "the player", g.do("wait 60").player().Z, 0)
}

// jar returns a weapon that leaves an allied pet, for some seconds, just ahead of the player.
func jar(lasts int) string {
	return fmt.Sprintf(`
[weapon.jar]
trigger = {}
projectile = { speed = 5, life = 0.2 }
summon = { monster = "pet", ally = true, lasts = %d }
`, lasts)
}

func TestNoDefenceOutlastsASummonsTime(t *testing.T) {
	const pet = "[monster.pet]\nhealth = { max = 5 }\nchase = {}\nshield = { on_signal = 'x' }"
	g := modded(t, jar(1)+pet, "give jar; fire; wait 40")
	is(g, "in its time", g.healths(), "5")
	is(g, "after it", g.do("wait 60").healths(), "")
}

func TestAnAllyDropsToAnEnemyButNotIntoAPit(t *testing.T) {
	const pet = "P = { monster = 'post' }\n[monster.pet]\nextends = 'hound'"
	for floors, want := range map[string]float64{"4440000": 0, "4440044": 1} {
		g := onStrip(t, ">.....P", floors, pet+jar(60)).do("give jar; fire; wait 240")
		is(g, "monsters", len(g.status().Monsters), 2)
		for _, monster := range g.status().Monsters {
			near(g, monster.Kind+" on "+floors, monster.Z, want)
		}
	}
}

func TestACutCornerIsAWallAt45Degrees(t *testing.T) {
	g := onMap(t, "#####\n#>.\\#\n#...#\n#...#\n#####", "").do("+forward; wait 60")
	within(g, "turned aside", g.player().Y, 2.05, 2.2)
}

func TestCoverHidesAndALedgeShelters(t *testing.T) {
	for floors, want := range map[string]string{"0020000": "99", "0030000": "100"} {
		g := onStrip(t, ">....d.", floors, "")
		is(g, "a shot over "+floors, g.do("fire").healths(), want)
	}
	g := onStrip(t, ">..h", "8800", "").do("wait 300")
	is(g, "bites from below", g.player().Health, 10)
	g = onStrip(t, ">....d.", "00000cc", "").do("give rocket; fire")
	is(g, "a blast at the foot of a cliff", g.healths(), "100")
	g = onStrip(t, ">2", "c0", "").do("teleport 2.2 1.5; wait 1")
	is(g, "the weapon in hand, at the foot", g.player().Weapon, "shotgun")
	g = onStrip(t, ">2.", "c00", "").do("+forward; wait 8; -forward; wait 30")
	is(g, "the weapon in hand, on the brink", g.player().Weapon, "pistol")
}

func TestMonstersShootUpAndDown(t *testing.T) {
	for _, floors := range []string{"00000088", "88000000"} {
		g := onStrip(t, ".>....S.", floors, "S = { monster = 'sniper' }\n[monster.sniper]\nextends = 'imp'\nchase = { speed = 0 }")
		g.until("a hit across "+floors, 400, func() bool { return g.player().Health < 10 })
	}
}

func TestMonstersFindTheirWay(t *testing.T) {
	const legend = "L = { mover = { floor = 2 } }\nQ = { launch = 2.5 }\n'@' = { teleport = 'up' }\n0 = { arrival = 'up' }\n" +
		"F = { monster = 'bat' }\n[monster.bat]\nextends = 'hound'\nbody = { hover = 0.3 }"
	for what, strip := range map[string][2]string{
		"stairs":       {">........h", "8876543210"},
		"a drop":       {">....h", "000888"},
		"a lift":       {">..L..h", "8880000"},
		"a pad":        {">..Q..h", "8880000"},
		"a teleporter": {">.0.@..h", "88800000"},
		"the air":      {">.....F", "8880000"},
	} {
		g := onStrip(t, strip[0], strip[1], legend).do("face 3.14; fire")
		g.until("a bite by way of "+what, 600, func() bool { return g.player().Health < 10 })
	}
}

func TestTheViewEasesToATargetUnlessAMouseHoldsIt(t *testing.T) {
	g := onStrip(t, ">....d", "000006", "")
	is(g, "at first", g.hud().Crosshair == scene.OnTarget, false)
	is(g, "a moment later", g.do("wait 30; fire").healths(), "99")
	near(g, "looking away", g.do("face 3.14; wait 90").player().Pitch, 0)

	g.runner.Game().Step(c.Intent{Look: 1})
	near(g, "with a mouse", g.do("face 0; wait 200").player().Pitch, 0)

	g = onStrip(t, ">......", "0123456", "").do("wait 60")
	near(g, "up the stairs", g.player().Pitch, 0.625)
}

func TestALiftCarriesAllThatIsOnItAndSavesOnItsWay(t *testing.T) {
	g := onStrip(t, ">LL.", "0008", "L = { mover = { floor = 2 } }").do("spawn heart 2; +forward; wait 15; -forward; wait 40")
	within(g, "halfway", g.player().Z, 0.5, 1.5)
	is(g, "the heart", g.status().Pickups[0].Z, g.player().Z)
	loaded := resumed(g)
	for range 100 {
		loaded.Step(c.Intent{})
		g.runner.Game().Step(c.Intent{})
	}
	is(g, "the saved game", loaded.Hash(), g.runner.Game().Hash())
	near(g, "at the top", g.player().Z, 2)
}

func TestALiftThatIsUpComesDownToABodyAtItsFoot(t *testing.T) {
	g := onStrip(t, ">L..", "0888", "L = { mover = { floor = -2 } }").do("+forward; wait 300")
	near(g, "beyond it", g.player().X, 4.75)
}

func TestACrusherHurtsAndAnyOtherCeilingGivesWay(t *testing.T) {
	for crush, health := range map[int]int32{0: 10, 3: 7} {
		g := onStrip(t, "C..", "000", fmt.Sprintf("C = { like = '>', mover = { ceiling = -9, loop = true, crush = %d } }", crush))
		is(g, "health", g.do("wait 90").player().Health, health)
	}
}

func TestOneSignalWorksADoorATrapALampAndAFloor(t *testing.T) {
	g := onStrip(t, ">J.(.F.lT", "000000000", `
J = { like = "+", shut_on = "go" }
"(" = { send = "go" }
F = { mover = { floor = -0.25, on_signal = "go", stay = true } }
l = { light = "#ffffff", switched_by = "go" }
T = { facing = "west", trap = { weapon = "pistol", on_signal = "go", volley = 2, every = 1.2 } }`).do("wait 60")
	is(g, "the door", g.scene().Doors[0].Open.Float(), 1)
	is(g, "the lamp", g.scene().Lit[0], true)
	g.do("+forward; wait 40; -forward; wait 300")
	is(g, "the door, after", g.scene().Doors[0].Open, 0)
	is(g, "the lamp, after", g.scene().Lit[0], false)
	is(g, "the floor", g.scene().Movers[0].Floor.Float(), -0.25)
	is(g, "health", g.player().Health, 8)
}

func TestTheCompassPointsToTheStairsAndNotAtTheCliff(t *testing.T) {
	g := onMap(t, "######\n#>X..#\n#.##.#\n#....#\n######", "elevation = '''\n######\n#0666#\n#0##5#\n#1234#\n######\n'''")
	near(g, "bearing", g.hud().Goal.Bearing.Float(), 1.571)
}

func TestTheCompassPointsAtACagedMonsterInSight(t *testing.T) {
	g := onMap(t, "#########\n#XD>..-M#\n#########", `legend = { M = { monster = "dummy", group = "won" }, D = { like = "+", on_signal = "won" } }`)
	goal := g.do("teleport 3.8 1.5").hud().Goal
	near(g, "bearing", goal.Bearing.Float(), 0)
	near(g, "the goal's x", goal.At.X.Float(), 7.5)
}

func TestAPadBelowALedgeThrowsFromItsOwnFloor(t *testing.T) {
	g := onStrip(t, ">LLLLLL", "8000000", "L = { launch = 1 }").do("+forward")
	var highest float64
	for range 90 {
		highest = max(highest, g.do("step").player().Z)
	}
	near(g, "the greatest height, which is the ledge's", highest, 2)
}
