package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"ttyrant/world/scene"
)

func TestWeaponTable(t *testing.T) {
	for _, row := range []struct {
		id                          string
		slot, damage                int32
		damageType                  string
		cooldown                    float64
		magazine, reloadTicks       int32
		reserve, reserveCap, perBox int32
		held                        bool
	}{
		{"pistol", 1, 1, "ballistic", 0.25, 10, 60, 30, 50, 10, true},
		{"shotgun", 2, 3, "ballistic", 0.45, 4, 72, 8, 24, 4, false},
		{"chaingun", 3, 1, "ballistic", 0.07, 30, 108, 30, 90, 20, true},
		{"chainsaw", 4, 1, "melee", 0.10, 0, 0, 0, 0, 0, true},
		{"bfg", 5, 10, "plasma", 1.2, 1, 150, 2, 20, 2, false},
		{"incinerator", 6, 1, "fire", 0.06, 40, 96, 40, 120, 25, true},
		{"rocket", 7, 4, "ballistic", 0.9, 1, 90, 5, 30, 5, false},
	} {
		t.Run(row.id, func(t *testing.T) {
			give := "give " + row.id + "; spawn dummy 1.2; "
			g := onRange(t, fmt.Sprintf("give all; weapon %d; wait 1", row.slot))
			is(g, "its slot", g.player().Weapon, row.id)
			is(g, "ammo", g.ammo(), fmt.Sprintf("%d/%d", row.magazine, row.reserve))
			is(g, "damage", 100-onRange(t, give+"fire").monster(0).Health, row.damage)
			resists := fmt.Sprintf("[monster.dummy]\nresist = [%q]\n", row.damageType)
			is(g, "type", modded(t, resists, give+"fire").healths(), "100")

			free := fmt.Sprintf("[weapon.%s]\nwithout = ['ammo']\n", row.id)
			shots := float64(modded(t, free, "give "+row.id+"; +attack; wait 600").status().Shots)
			if !row.held {
				is(g, "shots from one long press", shots, 1)
				shots = float64(modded(t, free, "give "+row.id+";"+strings.Repeat("fire;", 600)).status().Shots)
			}
			within(g, "shots in 10 s", shots, 10/row.cooldown, 10/row.cooldown+1)
			if row.magazine == 0 {
				return
			}

			is(g, "a box", onRange(t, give+"give ammo").player().Reserve, row.reserve+row.perBox)
			is(g, "the cap", onRange(t, give+strings.Repeat("give ammo;", 12)).player().Reserve, row.reserveCap)
			g = onRange(t, give+"fire")
			if row.magazine > 1 {
				g.do("reload; step")
			}
			is(g, "reload", int32(g.until("reload", 200, func() bool { return g.player().Magazine == row.magazine })), row.reloadTicks)
			is(g, "reserve after it", g.player().Reserve, row.reserve-1)
		})
	}
}

func TestWhomEachDeliveryHits(t *testing.T) {
	const line = "spawn dummy 3; spawn dummy 5; spawn dummy 7; spawn dummy 9; fire"
	for _, row := range []struct{ what, script, want string }{
		{"the pistol pierces", line, "99 99 99 99"},
		{"the shotgun's shares", "give shotgun;" + line, "97 99 99 100"},
		{"the chaingun's first target", "give chaingun;" + line, "99 100 100 100"},
		{"the shotgun's cone", "give shotgun; spawn dummy 5 1.5; spawn dummy 5 -1.6; fire", "97 100"},
		{"the chainsaw's reach", "give chainsaw; spawn dummy 1.5; fire", "99"},
		{"past the chainsaw's reach", "give chainsaw; spawn dummy 1.55; fire", "100"},
		{"the incinerator's reach", "give incinerator; spawn dummy 4; spawn dummy 3.9; fire", "100 99"},
		{"past the incinerator's reach", "give incinerator; spawn dummy 4.05; fire", "100"},
		{"a hitscan's reach", "spawn dummy 12; spawn dummy 12.05; fire", "99 100"},
		{"a hitscan's width", "spawn dummy 3 0.5; spawn dummy 5 -0.5; spawn dummy 7 0.52; spawn dummy -2; fire", "99 99 100 100"},
		{"ties go by spawn order", "give chaingun; spawn dummy 4 0.3; spawn dummy 4 -0.3; fire", "99 100"},
		{"ties on the other side", "give chaingun; spawn dummy 4 -0.3; spawn dummy 4 0.3; fire", "99 100"},
		{"the rocket's splash", "give rocket; spawn dummy 5; spawn dummy 5 2; spawn dummy 5 -2.05; fire", "96 97 100"},
		{"the BFG's splash", "give bfg; spawn dummy 5; spawn dummy 5 3; spawn dummy 5 -3.05; fire", "90 94 100"},
		{"a miss bursts at the end of its range", "give rocket; spawn dummy 12 1.5; fire", "97"},
		{"a miss bursts at a wall", "teleport 44 24.5; give rocket; spawn dummy 4 1; fire", "97"},
		{"near ones forgive more pitch", "spawn dummy 1.5; spawn dummy 6; face 0 0.5; fire", "99 100"},
		{"below the feet", "spawn dummy 2.5; spawn dummy 4; face 0 -0.5; fire", "99 100"},
		{"large ones forgive more pitch", "freeze; spawn baron 3; spawn dummy 3.5; face 0 0.5; fire", "15 100"},
		{"the cone is gated too", "give shotgun; spawn dummy 6; face 0 0.5; fire", "100"},
		{"splash is not gated", "give rocket; spawn dummy 11; face 0 1; fire", "97"},
	} {
		g := onRange(t, row.script)
		is(g, row.what, g.healths(), row.want)
	}
}

const wallBetween = `
#######
#>..d.#
#.###.#
#...d.#
#######`

func TestWallsStopShotsAndSplash(t *testing.T) {
	g := onMap(t, wallBetween, "").do("give bfg; fire")
	is(g, "splash", g.healths(), "90 100")
	g = onMap(t, wallBetween, "").do("face 0.588; fire; give shotgun; fire")
	is(g, "hitscan and cone", g.healths(), "100 100")
	is(g, "the shooter is spared", onRange(t, "give bfg; spawn dummy 1; fire").player().Health, 10)
}

func TestReloading(t *testing.T) {
	g := onRange(t, "reload; wait 1")
	is(g, "with a full magazine", g.hud().Weapon.Notice, scene.NoNotice)
	is(g, "no shot during a reload", g.do("fire; wait 20; reload; step; fire; wait 30; reload; wait 28").ammo(), "9/30")
	is(g, "a second request does not restart it", g.do("step").ammo(), "10/29")

	g = onRange(t, "give shotgun; fire; reload; step; weapon 1; wait 10")
	is(g, "a switch waits", g.player().Weapon, "shotgun")
	is(g, "and then happens", g.do("wait 70").player().Weapon, "pistol")
	is(g, "each keeps its own", g.do("wait 70; weapon 1; step").ammo()+" "+g.do("weapon 2; step").ammo(), "10/30 4/7")

	const scarce = "[weapon.pistol]\nammo = { magazine = 4, reserve = 1 }\n"
	g = modded(t, scarce, "+attack; wait 31; -attack; reload; wait 70")
	is(g, "as much as there is", g.ammo(), "2/0")
	is(g, "with no reserve", g.do("wait 30; reload; step").hud().Weapon.Notice, scene.NoNotice)

	const empty = "+attack; wait 140; -attack; wait 100;"
	is(g, "an empty gun", onRange(t, empty).ammo(), "10/20")
	is(g, "without auto_reload", onRange(t, "set auto_reload false;"+empty+"fire; wait 100").ammo(), "0/30")
	is(g, "one round, without it", onRange(t, "set auto_reload false; give rocket; fire; wait 90").ammo(), "1/4")
}

func TestASwitchWaitsForTheReload(t *testing.T) {
	const reloading = "give shotgun; give rocket; fire; wait 5;"
	g := onRange(t, reloading+"weapon 1; step; weapon 2; step")
	is(g, "meanwhile", g.player().Weapon, "rocket")
	is(g, "the last one asked for", g.do("wait 90").player().Weapon, "shotgun")
	is(g, "cycling counts each press", onRange(t, reloading+"prevweapon; step; prevweapon; wait 90").player().Weapon, "pistol")
	is(g, "asking for the one in hand", onRange(t, reloading+"weapon 1; step; weapon 7; wait 90").player().Weapon, "rocket")
	g = onRange(t, reloading+"spawn chaingun 0; wait 3")
	is(g, "a pickup waits too", g.player().Weapon, "rocket")
	is(g, "and is then taken up", g.do("wait 90").player().Weapon, "chaingun")
	is(g, "with the trigger down", onRange(t, reloading+"+attack; weapon 1; wait 90; weapon 7; -attack; step").ammo(), "1/4")
}

func TestADryPistolRegainsOneMagazine(t *testing.T) {
	g := modded(t, "[weapon.pistol]\nammo = { reserve = 0 }\n", "+attack; wait 140; -attack; wait 120")
	is(g, "slowly", g.ammo(), "0/0")
	is(g, "one, and no more", g.do("wait 2000").ammo(), "10/0")
}

func TestAnEarlyPressFiresIfItIsHeld(t *testing.T) {
	g := onRange(t, "give shotgun; fire; wait 10; +attack; wait 100")
	is(g, "held", g.status().Shots, 2)
	is(g, "let go", onRange(t, "give shotgun; fire; wait 10; fire; wait 100").status().Shots, 1)
}

func TestSwitching(t *testing.T) {
	g := onRange(t, "give rocket; give chaingun")
	for _, row := range [][2]string{
		{"nextweapon", "rocket"}, {"nextweapon", "pistol"}, {"prevweapon", "rocket"},
		{"weapon 5", "rocket"}, {"nextweapon; weapon 3", "chaingun"}, {"weapon pistol", "pistol"},
	} {
		is(g, row[0], g.do(row[0]+"; step").player().Weapon, row[1])
	}
	g = modded(t, "[weapon.other]\nextends = 'pistol'\nslot = 1\n", "give other; weapon 1; step")
	is(g, "a digit cycles its slot", g.player().Weapon+" "+g.do("weapon 1; step").player().Weapon, "pistol other")
}

func TestHeatJams(t *testing.T) {
	g := modded(t, "[weapon.chainsaw]\nheat = { per_shot = 0.3, cooling = 0.1, jam = 1 }\n", "give chainsaw; +attack; wait 70")
	is(g, "shots before the jam", g.status().Shots, 4)
	is(g, "notice", g.hud().Weapon.Notice, scene.Jammed)
	is(g, "after it", g.do("wait 10").status().Shots, 5)
	near(g, "cooling", g.player().Heat-g.do("-attack; wait 60").player().Heat, 0.1)
}

func TestTheChainsawHalvesMovement(t *testing.T) {
	g := onRange(t, "give chainsaw; +attack; step; +forward; wait 60")
	near(g, "distance", g.player().X-middle, 2.25)
}

func TestBlastsShakeAndLeaveATracer(t *testing.T) {
	for _, row := range []struct {
		script string
		ticks  int
	}{{"give rocket; spawn dummy 5", 10}, {"give rocket", 5}, {"give bfg; spawn dummy 5", 15}} {
		g := onRange(t, row.script+"; fire")
		is(g, row.script, g.until("calm", 60, func() bool { return g.scene().Camera.Shake == 0 }), row.ticks)
	}
	g := onRange(t, "give rocket; spawn dummy 10; fire; wait 10")
	tracer, _ := g.billboard(scene.Missile)
	within(g, "the tracer, half way", tracer.X.Float()-middle, 4.5, 5.5)
	is(g, "its flight", 10+g.until("arrival", 60, func() bool { _, flying := g.billboard(scene.Missile); return !flying }), 20)
}

func TestNoiseFloodsOpenFloor(t *testing.T) {
	g := onMap(t, `
#########
#<...+.i#
####.####
#i...#.i#
#########`, "").do("wait 30")
	states := func() string { return g.monster(0).State + " " + g.monster(1).State + " " + g.monster(2).State }
	is(g, "before", states(), "dormant dormant dormant")
	g.do("fire")
	is(g, "behind a door, round a corner, walled in", states(), "dormant hunting dormant")

	g = modded(t, "[tuning.standard]\nnoise = 0\n", "freeze; spawn baron 8; spawn baron 8 4; fire")
	is(g, "a wound wakes", g.monster(0).State+" "+g.monster(1).State, "hunting dormant")
}

func TestAShotCountsOnceTowardAccuracy(t *testing.T) {
	g := onRange(t, "spawn dummy 3; spawn dummy 5; fire; give rocket; fire; aboutface; give shotgun; fire")
	is(g, "hits of shots", [2]int32{g.status().Hits, g.status().Shots}, [2]int32{2, 3})
}

func TestKnockback(t *testing.T) {
	moved := func(script string) float64 {
		g := onRange(t, "freeze;"+script)
		from := g.monster(0).X
		return g.do("fire").monster(0).X - from
	}
	g := onRange(t, "")
	for _, weapon := range []string{"pistol", "shotgun", "chaingun", "incinerator"} {
		near(g, weapon, moved("give "+weapon+"; spawn post 3"), 1)
	}
	for _, weapon := range []string{"chainsaw", "rocket", "bfg"} {
		near(g, weapon, moved("give "+weapon+"; spawn post 1"), 0)
	}
	near(g, "a wall 0.7 behind", moved("teleport 45 24.5; spawn post 3"), 0.5)
	near(g, "a wall 0.3 behind", moved("teleport 45 24.5; spawn post 3.4"), 0.25)
	near(g, "against a wall", moved("teleport 45 24.5; spawn post 3.7"), 0)
	near(g, "a heavy one", moved("spawn glutton 3"), 0.2)
	near(g, "a resisted hit", moved("give incinerator; spawn gazer 3"), 0)

	g = onRange(t, "freeze; give chaingun; spawn post 3; +attack; wait 1")
	drawn, _ := g.billboard(scene.Monster)
	near(g, "the picture starts where it stood", drawn.X.Float(), middle+3)
	near(g, "not twice in half a second", g.do("wait 29").distance(), 4)
	drawn, _ = g.billboard(scene.Monster)
	near(g, "and has caught up", drawn.X.Float(), middle+4)
	near(g, "but again after it", g.do("wait 6").distance(), 5)

	corpse, _ := onRange(t, "spawn post1 3; fire").billboard(scene.Corpse)
	near(g, "a killing hit", corpse.X.Float(), middle+3)
}

func TestOnlySingleTargetWeaponsRollPainAndLoot(t *testing.T) {
	const sure = "[tuning.standard]\nloot = [{ below = 1, pickup = 'shard' }]\n"
	for weapon, want := range map[string]bool{
		"pistol": false, "shotgun": false, "chaingun": true, "chainsaw": true, "bfg": false, "incinerator": true, "rocket": false,
	} {
		g := onRange(t, "give "+weapon+"; spawn post 1.2; fire")
		is(g, weapon+": pain", g.monster(0).State == "pain", want)
		is(g, weapon+": loot", len(modded(t, sure, "give "+weapon+"; spawn post1 1.2; fire").status().Pickups) == 1, want)
	}
	g := onRange(t, "give chaingun; spawn post 3; fire")
	is(g, "pain lasts", g.until("recovery", 60, func() bool { return g.monster(0).State != "pain" }), 18)
	g = modded(t, "[monster.stoic]\nextends = 'post'\npain = { chance = 0 }\n", "give chaingun; spawn stoic 3; fire")
	is(g, "by a chance per kind", g.monster(0).State == "pain", false)
}

// frozenFor walks on, and counts the ticks in which the player does not move.
func (g trial) frozenFor() int {
	from := g.player().Y
	defer g.do("-right")
	return g.do("+right").until("thaw", 60, func() bool { return g.player().Y != from }) - 1
}

func TestHitStop(t *testing.T) {
	for script, want := range map[string]int{
		"spawn post2 3": 0, "spawn post3 3": 5, "spawn post9 3": 5, "spawn post10 3": 10,
		"spawn dummy 3; spawn post1 3 1": 5, "spawn post10 3; spawn post1 3 1": 10, "spawn dummy 3": 0,
	} {
		g := onRange(t, "give bfg;"+script+"; fire")
		is(g, script, g.frozenFor(), want)
	}
	g := onRange(t, "give shotgun; spawn post3 3; fire; wait 27; give shotgun; spawn post3 3; fire")
	is(g, "a second kill within half a second", g.frozenFor(), 0)
	is(g, "and one after", g.do("wait 10; give shotgun; spawn post3 3; fire").frozenFor(), 5)

	g = onRange(t, "give shotgun; spawn post3 3; fire; weapon 1; step; fire; wait 10")
	is(g, "input during it", fmt.Sprint(g.player().Weapon, " ", g.status().Shots, " ", g.status().Tick), "pistol 2 13")
}

func TestStreaks(t *testing.T) {
	const kill = "spawn post1 3; fire;"
	g := onRange(t, kill+"wait 418;"+kill)
	is(g, "within 7 s", g.status().Streak, 2)
	is(g, "after it", g.do("wait 421;"+kill).status().Streak, 1)
	is(g, "the best", g.runner.Game().Result(0).Tally.BestStreak, 2)
}

func TestAWideProjectileStrikesNothingBehindAWall(t *testing.T) {
	const wide = "[weapon.wide]\ntrigger = {}\nprojectile = { radius = 2, pierce = true }\ndamage = {}\n"
	g := onMap(t, "#######\n#>..d.#\n#######\n#...d.#\n#######", wide).do("give wide; fire; wait 60")
	is(g, "in the open, and behind the wall", g.healths(), "99 100")
}

func TestAPitchOfOneIsASlopeOfTwoFifths(t *testing.T) {
	// A post's head is 0.4 above the eye, and its feet 0.6 below.
	g := onRange(t, "spawn post10 0.98; spawn post10 1.02; face 0 1; fire")
	is(g, "looking up", g.healths(), "9 10")
	is(g, "looking down", onRange(t, "spawn post10 1.48; spawn post10 1.52; face 0 -1; fire").healths(), "9 10")
}

func TestLootLiesWhereItsMonsterStood(t *testing.T) {
	g := modded(t, "[tuning.standard]\nloot = [{ below = 1, pickup = 'shard' }]\n", "give chaingun; spawn post1 3; fire")
	near(g, "its place", g.status().Pickups[0].X, middle+3)
}
