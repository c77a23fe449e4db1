package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"ttyrant/game"
)

const gun = "[weapon.gun]\ntrigger = {}\n"

func TestASplashSparesWhatItsShotOrItsAncestorsStruck(t *testing.T) {
	const blast = "[shot.blast]\nsplash = { radius = 3, amount = 10 }\n"
	for keys, want := range map[string]string{
		"projectile = {}\non_hit = [{ shot = 'blast' }]":                                    "99 90",
		"projectile = {}\non_end = [{ shot = 'blast' }]":                                    "99 90",
		"projectile = {}\non_end = [{ shot = 'blast', afresh = true }]":                     "89 90",
		"projectile = { stick = true }\nfuse = { after = 1 }\nsplash = { amount = 10 }":     "99 90",
		"projectile = { pierce = true, life = 0.45 }\nsplash = { radius = 3, amount = 10 }": "99 99",
		"hitscan = { pierce = true, range = 4.5 }\nsplash = { radius = 3, amount = 10 }":    "99 99",
	} {
		g := modded(t, gun+"damage = {}\n"+keys+"\n"+blast, "give gun; spawn dummy 3; spawn dummy 4; fire; wait 90")
		is(g, keys, g.healths(), want)
	}
}

func TestAPiercingShotForgetsNoVictim(t *testing.T) {
	g := modded(t, gun+"damage = {}\nprojectile = { pierce = true, speed = 20, bounces = 3, rebound = 1, radius = 1 }\n", "give gun")
	for i := range 50 {
		g.do(fmt.Sprint("spawn dummy ", 2+i/5, " ", float64(i%5-2)/5))
	}
	g.do("fire; wait 40").sameOnceLoaded("wait 600")
	is(g, "their health", g.healths(), strings.TrimSpace(strings.Repeat("99 ", 50)))
	for _, count := range g.runner.Game().Census() {
		if count.Name == "strikes" {
			t.Errorf("%d pages of victims outlast the shot", count.Entities)
		}
	}
}

func TestARushStopsAtABody(t *testing.T) {
	for _, speed := range []int{5, 10, 25, 40, 60} {
		for tenths := 6; tenths < 30; tenths += 3 {
			g := modded(t, fmt.Sprintf("%srush = { speed = %d }\n", gun, speed), "")
			g.do(fmt.Sprint("give gun; spawn dummy ", float64(tenths)/10, strings.Repeat("; fire; wait 70", 5)))
			within(g, fmt.Sprint("the player's x at speed ", speed), g.player().X, middle, g.monster(0).X-0.2)
		}
	}
}

func TestATrapWaitsUnlessItsDataGivesALimit(t *testing.T) {
	const rest = "splash = { radius = 8, amount = 5 }\n[weapon.gun.alt]\nsignal = { send = 'go' }\n"
	for keys, want := range map[string]string{
		"projectile = { speed = 2, gravity = 9 }\nfuse = { on_signal = 'go' }":           "100",
		"fuse = { on_signal = 'go' }":                                                    "100",
		"projectile = { speed = 2, gravity = 9, life = 5 }\nfuse = { on_signal = 'go' }": "95",
	} {
		g := modded(t, gun+keys+"\n"+rest, "give gun; spawn dummy 0 3; fire; wait 2000")
		is(g, keys, g.healths(), want)
		is(g, "after the signal", g.do("+altattack; -altattack; wait 3").healths(), "95")
	}
}

func TestAChainOfSplashesMakesABoundedNumberOfHits(t *testing.T) {
	g := modded(t, gun+"splash = { radius = 8 }\ndamage = { amount = 1 }\non_hit = [{ afresh = true, generations = 3 }]\n"+
		"[monster.rock]\nhealth = { max = 100000 }\n", "give gun")
	for i := range 200 {
		g.do(fmt.Sprint("spawn rock ", 1+float64(i/20)/3, " ", float64(i%20-10)/3))
	}
	var hits int32
	for _, monster := range g.do("fire; wait 10").status().Monsters {
		hits += 100000 - monster.Health
	}
	within(g, "hits in four generations", hits, 200, 4*17000)
}

func TestMessagesWaitTheirTurn(t *testing.T) {
	g := onMap(t, "###\n#>#\n###", "messages = [{ text = 'One' }, { text = 'Two' }]\n")
	is(g, "the first", g.hud().Message, "One")
	is(g, "the second", g.do("wait 240").hud().Message, "Two")
}

func TestALaterMessageCutsAStaleOneShort(t *testing.T) {
	const stale = "A switch is bare, on the north-west tower. Take a pad to reach it."
	g := onMap(t, "#####\n#>.c#\n#####", "legend = { c = { send = 'down' } }\n"+
		"messages = [{ text = '"+stale+"' }, { on_signal = 'down', text = 'Fire!' }]\n")
	is(g, "at first", g.do("wait 10; teleport 3.5 1.5; wait 10").hud().Message, stale)
	is(g, "soon", g.do("wait 80").hud().Message, "Fire!")
}

func TestARisenMonsterAddsNothingToAStreak(t *testing.T) {
	g := modded(t, gun+"raise = {}\n", "spawn post1 3; fire; wait 70; give gun; fire; wait 5")
	is(g, "risen", g.healths(), "1")
	status := g.do("give pistol; fire; wait 5").status()
	is(g, "monsters, kills and streak", fmt.Sprint(len(status.Monsters), status.Kills, status.Streak), "0 1 1")
}

func TestDrawingDoesNotChangeTheAutopilot(t *testing.T) {
	for _, level := range []string{"1", "4", "10"} {
		unseen := begin(t, "", game.Options{Level: level, Bot: true}).do("wait 3000")
		seen := begin(t, "", game.Options{Level: level, Bot: true})
		for range 3000 / 6 {
			seen.do("wait 6").scene()
		}
		is(seen, "the hash of level "+level, seen.status().Hash, unseen.status().Hash)
	}
}

func TestAProjectileDoesNotStrikeAcrossTheCornerOfTwoWalls(t *testing.T) {
	const drawing = `
######
#>.###
#..###
###K.#
######`
	for _, radius := range []string{"0.3", "0.5", "1"} {
		g := onMap(t, drawing, "legend.K = { monster = 'dummy' }\n"+gun+"damage = {}\nprojectile = { radius = "+radius+" }\n")
		g.do("give gun; teleport 2.5 2.5; face 0.785; fire; wait 60")
		is(g, "its health at radius "+radius, g.healths(), "100")
	}
}
