package systems_test

import (
	"testing"
)

// edit reloads the game with another mod in place of the one that it began with.
func (g trial) edit(mod string) trial {
	g.Helper()
	pack, err := loadOnce(testMod + mod)
	if err == nil {
		err = g.runner.Game().Reload(pack)
	}
	if err != nil {
		g.Fatal(err)
	}
	return g
}

func TestAStatusThatIsEditedAwayLetsGo(t *testing.T) {
	const icer = "[weapon.icer]\ntrigger = {}\nhitscan = {}\ndamage = { amount = 1 }\n"
	g := modded(t, icer+"status = { duration = 100, stun = true }\n", "god; give icer; spawn baron 8; fire; wait 30")
	is(g, "stunned", g.monster(0).State, "pain")
	within(g, "its distance afterwards", g.edit(icer).do("wait 300").distance(), 0, 7)

	g = modded(t, "[pickup.tar]\nstatus = { duration = 100, speed = 0 }\n", "give tar; give berserk; spawn dummy 8").edit("")
	near(g, "the player walks", g.do("+forward; wait 60").player().X-middle, 4.5)
	is(g, "and keeps the other status", g.do("fire").healths(), "98")
}

func TestAMonsterWhoseChaseIsEditedAwayStops(t *testing.T) {
	g := modded(t, "[monster.runner]\nchase = {}\n", "spawn runner 12; wait 30").edit("[monster.runner]\n")
	near(g, "its distance", g.distance(), g.do("wait 60").distance())
	is(g, "its state", g.monster(0).State, "dormant")
}

func TestAShotWhoseFlightIsEditedAwayEnds(t *testing.T) {
	const slow = "[weapon.slow]\ntrigger = {}\ndamage = {}\n"
	g := modded(t, slow+"projectile = { speed = 1 }\n", "give slow; fire; wait 10").edit(slow + "hitscan = {}\n")
	is(g, "shots left", g.do("step").sim().Shots.Count(), 0)
}

func TestAnEditDuringAWindupOverdrawsNoMagazine(t *testing.T) {
	const slow = "[weapon.pistol]\ntrigger = { windup = 1 }\n"
	g := modded(t, slow, "fire").edit(slow + "ammo = { magazine = 20, cost = 15 }\n")
	is(g, "ammo", g.do("set auto_reload false; wait 90").ammo(), "10/30")
}

// sameOnceLoaded checks that a script ends in the same world whether or not a save and a load come first.
func (g trial) sameOnceLoaded(script string) {
	g.Helper()
	is(g, "the hash", g.do("save;"+script).status().Hash, g.do("load;"+script).status().Hash)
}

func TestASaveAfterACommandMissesNothing(t *testing.T) {
	// The prop that is left on a tile is still in the way.
	onRange(t, "god; spawn pillar 4 0.4; spawn barrel 4; give chaingun; face -0.05; fire; wait 30; face 0.1").
		sameOnceLoaded("+forward; wait 90; -forward")

	// A shot that has just been emitted acts in its own tick, and not at a command.
	const echo = `
[weapon.pistol]
on_end = [{ shot = "haste" }]
[shot.haste]
status = { on = "owner", speed = 2 }
`
	modded(t, echo, "fire; spawn dummy 5 5").sameOnceLoaded("+forward; wait 9; -forward")
}

func TestABodyThatGrowsLeavesTheWall(t *testing.T) {
	g := modded(t, "[player.marine]\nbody = { radius = 0.05 }\n", "+forward; wait 400").edit("")
	near(g, "after the edit", g.player().X, eastWall-0.25)
	near(g, "after walking on", g.do("wait 30; save; load").player().X, eastWall-0.25)
}
