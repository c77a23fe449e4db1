package systems_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/world/scene"
)

// biter wakes, stands still and hurts by touch alone.
const biter = "[monster.biter]\nhealth = { max = 100 }\nchase = { speed = 0 }\ntouch = { amount = 2 }\n"

func (g trial) untilHit() trial {
	g.Helper()
	blows := g.status().Blows
	g.until("a hit", 600, func() bool { return g.status().Blows > blows })
	return g
}

func TestTouch(t *testing.T) {
	g := modded(t, biter, "spawn biter 0.69").untilHit()
	is(g, "health", g.player().Health, 8)
	near(g, "shoved back", g.player().X, middle-0.9)
	is(g, "out of reach", modded(t, biter, "spawn biter 0.72; wait 60").player().Health, 10)
	is(g, "while it sleeps", modded(t, biter+"[monster.blind]\nextends = 'biter'\nchase = { sight = 0 }\n", "spawn blind 0.6; wait 60").player().Health, 10)
	near(g, "no room to be shoved", modded(t, biter, "teleport 1.8 24.5; spawn biter 0.6").untilHit().player().X, westWall+0.8)
}

func TestAHitGivesASecondOfImmunity(t *testing.T) {
	g := onRange(t, "hurt 1; wait 59; hurt 1")
	is(g, "within it", g.player().Health, 9)
	is(g, "after it", g.do("wait 1; hurt 1").player().Health, 8)
}

func TestArmourCancelsAWholeHit(t *testing.T) {
	g := onRange(t, "give armor; hurt 5")
	is(g, "health and armour", [2]int32{g.player().Health, g.player().Armor}, [2]int32{10, 0})
	is(g, "it gives immunity too", g.do("hurt 5").player().Health, 10)
}

func TestAHitFlashesAndShakes(t *testing.T) {
	g := onRange(t, "hurt 1")
	is(g, "flash", g.until("flash", 60, func() bool { return g.scene().Screen.Hurt == 0 }), 2)
	is(g, "shake", 2+g.until("shake", 60, func() bool { return g.scene().Camera.Shake == 0 }), 15)
}

func TestAHitShowsItsDirection(t *testing.T) {
	for _, row := range []struct {
		degrees float64
		side    scene.Side
		octant  uint8
	}{
		{0, scene.Front, 0}, {28, scene.Front, 1}, {32, scene.Right, 1}, {90, scene.Right, 2}, {148, scene.Right, 3},
		{152, scene.Back, 3}, {180, scene.Back, 4}, {-90, scene.Left, 6}, {-32, scene.Left, 7}, {-20, scene.Front, 0},
	} {
		sin, cos := math.Sincos(row.degrees * math.Pi / 180)
		g := modded(t, biter, fmt.Sprintf("spawn biter %f %f", 0.65*cos, 0.65*sin)).untilHit()
		is(g, fmt.Sprint("side at ", row.degrees), g.scene().Screen.BloodSide, row.side)
		is(g, fmt.Sprint("octant at ", row.degrees), g.hud().Octant, row.octant)
		is(g, "blood and arc show", g.scene().Screen.Blood > 0 && g.hud().Arc > 0, true)
	}
}

func TestLavaBurnsWithoutAShove(t *testing.T) {
	g := onMap(t, "#######\n#>.~..#\n#######", "").do("teleport 3.5 1.5; wait 61")
	is(g, "twice in just over a second", g.player().Health, 8)
	near(g, "place", g.player().X, 3.5)
}

func TestBurnsLandAsHits(t *testing.T) {
	g := modded(t, "[pickup.acid]\nstatus = { duration = 2.1, burn = 1, every = 0.25 }\n", "give armor; give acid; wait 200")
	is(g, "one on the armour and one more after the immunity", g.player().Health, 9)
	near(g, "place", g.player().X, middle)
}

func TestGodAndInvulnerabilityStopAllOfAHit(t *testing.T) {
	for _, protection := range []string{"god", "give invulnerability"} {
		g := modded(t, biter, "give armor;"+protection+"; spawn biter 0.6; wait 599")
		is(g, protection, fmt.Sprint(g.player().Health, g.player().Armor, g.player().X, g.scene().Screen.Blood), "10 1 24.5 0")
	}
	g := onRange(t, "give invulnerability; wait 600; hurt 1")
	is(g, "after 10 s", g.player().Health, 9)
}

func TestPickups(t *testing.T) {
	give := func(times int, pickup string) string { return strings.Repeat("give "+pickup+";", times) }
	for _, row := range []struct {
		script        string
		health, armor int32
	}{
		{"hurt 5; give heart", 7, 0},
		{"hurt 1; give heart", 10, 0},
		{give(7, "armor"), 10, 5},
		{give(12, "shard"), 10, 10},
		{give(7, "shard") + "give armor", 10, 7},
		{"hurt 8; give soulsphere", 12, 0},
		{"give soulsphere; give heart; wait 299", 14, 0},
		{"give soulsphere; wait 300", 13, 0},
		{"give soulsphere; wait 3000", 10, 0},
		{"hurt 7; give berserk", 10, 0},
		{"give soulsphere; give berserk", 14, 0},
	} {
		g := onRange(t, row.script)
		is(g, row.script, [2]int32{g.player().Health, g.player().Armor}, [2]int32{row.health, row.armor})
	}
	g := onRange(t, give(1, "backpack")+give(20, "ammo"))
	is(g, "one backpack", g.player().Reserve, 100)
	is(g, "many", g.do(give(5, "backpack")+give(20, "ammo")).player().Reserve, 150)
}

func TestBerserk(t *testing.T) {
	const target = "spawn dummy 1.2; spawn dummy 1.2 1; give berserk;"
	for script, want := range map[string]string{
		"give chainsaw; fire": "94 100", "fire": "98 100", "give rocket; fire": "92 94", "give berserk; fire": "98 100",
		"wait 1079; fire": "98 100", "wait 1080; fire": "99 100",
		"wait 600; give berserk; wait 1079; fire": "98 100", "wait 600; give berserk; wait 1080; fire": "99 100",
	} {
		g := onRange(t, target+script)
		is(g, script, g.healths(), want)
	}
}

func TestAPickupThatWouldDoNothingStays(t *testing.T) {
	for _, row := range [][2]string{
		{"heart", ""}, {"armor", strings.Repeat("give armor;", 5)}, {"soulsphere", "give soulsphere"},
		{"ammo", "give ammo; give ammo"}, {"pistol", "give ammo; give ammo"}, {"chainsaw", "give chainsaw"},
		{"backpack", "give backpack; give backpack"}, {"blue_key", "give blue_key"},
	} {
		g := onRange(t, row[1]+"; spawn "+row[0]+" 0.3; wait 2")
		is(g, row[0]+" when useless", len(g.status().Pickups), 1)
		is(g, row[0]+" when useful", len(onRange(t, "hurt 1; spawn "+row[0]+" 0.3; wait 2").status().Pickups), 0)
	}
}

func TestABoxFeedsTheWeaponInHandOrThePistol(t *testing.T) {
	g := onRange(t, "give shotgun; spawn ammo 0; step")
	is(g, "in hand", g.ammo(), "4/12")
	is(g, "the pistol", g.do("give chainsaw; spawn ammo 0; step; weapon 1; step").ammo(), "10/40")
	is(g, "a new weapon is taken up", g.do("spawn rocket 0; step").player().Weapon, "rocket")
}

func TestDeathStopsTheWorldAndRestartsWithWhatWasCarriedIn(t *testing.T) {
	g := onRange(t, "hurt 10")
	is(g, "outcome", g.status().Outcome, "dead")
	is(g, "the world stands still", g.status().Hash, g.do("+forward; wait 50; -forward").status().Hash)
	is(g, "but the view falls", g.scene().Camera.Z < scene.EyeHeight/2, true)

	g = begin(t, "", gameAt("1")).do("give rocket; give armor; give armor; hurt 1; wait 60; give blue_key; next")
	entered := g.player()
	is(g, "carried", fmt.Sprint(entered.Weapon, entered.Armor, len(g.hud().Keys)), "rocket1 0")
	is(g, "after a restart", g.do("give bfg; hurt 1; wait 60; hurt 10; restart").player(), entered)
}

func TestTwoPlayersHaveTheirOwnIntents(t *testing.T) {
	g := onRange(t, "")
	sim := newSim(g, "range", 2)
	began := sim.Position.Of(sim.Player(1)).Y.Float()
	for range 60 {
		sim.Step(c.Intent{Forward: c.Full}, c.Intent{Strafe: c.Full, Buttons: c.Attack})
	}
	first, second := sim.Position.Of(sim.Player(0)), sim.Position.Of(sim.Player(1))
	near(g, "the first walks", first.X.Float(), middle+4.5)
	near(g, "the second strafes", second.Y.Float(), began+3)
	is(g, "magazines", [2]int32{sim.Loadout(0).Weapons[0].Magazine, sim.Loadout(1).Weapons[0].Magazine}, [2]int32{10, 6})

	var view scene.Scene
	sim.Render(1, &view)
	is(g, "the second's camera", view.Camera.Vec, second.Vec)
	sim.Console().Hurt(0, 10)
	is(g, "one death", sim.Clock().Outcome, c.Playing)
	sim.Console().Hurt(1, 10)
	is(g, "both", sim.Clock().Outcome, c.Dead)
}

func TestAimAssistPullsOnlyWhenAskedFor(t *testing.T) {
	angle := func(buttons c.Buttons) float64 {
		g := onRange(t, "spawn dummy 8 0.8")
		for range 30 {
			g.runner.Game().Step(c.Intent{Buttons: buttons})
		}
		return g.player().Angle
	}
	g := onRange(t, "")
	near(g, "on", angle(c.Attack|c.AimAssist), 0.1)
	near(g, "off", angle(c.Attack), 0)
	near(g, "idle", angle(c.AimAssist), 0)
}

func TestNothingUndoesAWinOrADeath(t *testing.T) {
	g := onRange(t, "hurt 10; give heart; give soulsphere")
	is(g, "the dead are not healed", g.player().Health, 0)

	g = onMap(t, corridor(">.X"), "").do("+forward; wait 60; hurt 10")
	is(g, "outcome", g.status().Outcome, "won")
	is(g, "a winner is not hurt", g.player().Health, 10)
}

func TestSwingsAndProjectilesLandAsATouchDoes(t *testing.T) {
	const rooted = "[monster.hound]\nchase = { speed = 0 }\n[monster.imp]\nchase = { speed = 0 }\n"
	for _, monster := range []string{"imp 6", "hound 1.3"} {
		g := modded(t, rooted, "give armor; spawn "+monster).untilHit()
		is(g, monster+": health and armour", [2]int32{g.player().Health, g.player().Armor}, [2]int32{10, 0})
		near(g, monster+": shoved back", g.player().X, middle-0.9)
		is(g, monster+": side", g.scene().Screen.BloodSide, scene.Front)
		is(g, monster+": immune", g.do("hurt 1").player().Health, 10)
	}
}

func TestOnlyAnAwareOrAttackingMonsterHurtsByTouch(t *testing.T) {
	const slowBiter = biter + "attacks = [{ weapon = 'stare' }]\npain = { chance = 1, duration = 2 }\n" +
		"[weapon.stare]\nslot = 0\ntrigger = { windup = 5 }\nhitscan = {}\ndamage = {}\n"
	g := modded(t, slowBiter, "spawn biter 1.2; wait 90")
	is(g, "its state", g.monster(0).State, "attacking")
	is(g, "while it attacks", g.do("teleport 25.05 24.5; step").player().Health, 8)
	g = modded(t, slowBiter, "give chainsaw; spawn biter 1.2; fire; teleport 25.05 24.5; wait 100")
	is(g, "while it is in pain", g.player().Health, 10)
}

func TestArmourAndProtectionStopLava(t *testing.T) {
	for _, protection := range []string{"god", "give invulnerability", "give armor"} {
		g := onMap(t, corridor(">.~.."), "").do(protection + "; teleport 3.5 1.5; wait 30")
		is(g, protection, g.player().Health, 10)
	}
}
