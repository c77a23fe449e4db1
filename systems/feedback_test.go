package systems_test

import (
	"fmt"
	"testing"

	"ttyrant/game"
	"ttyrant/world/scene"
)

func TestMarkers(t *testing.T) {
	for script, want := range map[string]scene.Crosshair{
		"spawn dummy 3": scene.HitMarker,
		"spawn post1 3": scene.KillMarker,
		"freeze; give incinerator; spawn gazer 3": scene.ResistMarker,
		"give rocket; spawn dummy 12 1":           scene.Plain,
		"give rocket; spawn post1 12 1":           scene.KillMarker,
	} {
		g := onRange(t, script+"; fire")
		is(g, script, g.hud().Crosshair, want)
	}
	g := onRange(t, "spawn dummy 3; fire")
	is(g, "its time", g.until("the marker", 60, func() bool { return g.hud().Crosshair == scene.OnTarget }), 8)
}

func TestTheCrosshairIsRedOnTarget(t *testing.T) {
	for script, want := range map[string]scene.Crosshair{
		"spawn dummy 5":                             scene.OnTarget,
		"spawn dummy 5 1":                           scene.Plain,
		"give shotgun; spawn dummy 5 1":             scene.OnTarget,
		"give chainsaw; spawn dummy 5":              scene.Plain,
		"give rocket; fire; wait 20; spawn dummy 5": scene.OnTarget,
		"fire; spawn dummy 5":                       scene.Plain,
	} {
		g := onRange(t, script)
		is(g, script, g.hud().Crosshair, want)
	}
}

func TestAWoundedMonstersHealthFloatsBriefly(t *testing.T) {
	g := onRange(t, "give shotgun; spawn dummy 3; fire")
	wound := g.hud().Wounds[0]
	is(g, "health", [3]int32{wound.Health, wound.Max, wound.Taken}, [3]int32{97, 100, 3})
	is(g, "later", len(g.do("wait 120").hud().Wounds), 0)
	is(g, "a resisted hit", onRange(t, "give incinerator; spawn gazer 3; fire").hud().Wounds[0].Resisted, true)
}

func TestOfSeveralHitTheNearestBleeds(t *testing.T) {
	g := onRange(t, "spawn dummy 3; spawn dummy 8; fire")
	within(g, "specks", len(g.scene().Particles), 1, 20)
	for _, speck := range g.scene().Particles {
		within(g, "a speck's place", speck.X.Float()-middle, 2, 4)
	}
	hits := 0
	for _, cue := range g.runner.Game().Cues(0) {
		if cue.Sound == g.sim().Tuning().Cues.HitFlesh {
			hits++
		}
	}
	is(g, "sounds of a hit", hits, 1)
}

func TestWeaponNotices(t *testing.T) {
	g := onRange(t, "set auto_reload false; +attack; wait 90")
	notice := func() scene.Notice { return g.hud().Weapon.Notice }
	is(g, "at 4 of 10", notice(), scene.NoNotice)
	g.do("wait 1")
	is(g, "at 3 of 10", notice(), scene.LowAmmo)
	g.do("wait 50; -attack; wait 20; fire")
	is(g, "an empty pull", notice(), scene.Click)
	is(g, "its time", g.until("the click", 100, func() bool { return notice() == scene.LowAmmo }), 48)
	g.do("reload; wait 60")
	is(g, "during a reload", notice(), scene.Reloading)
	g.do("step")
	is(g, "after it", notice(), scene.Reloaded)
	is(g, "its time", g.until("the notice", 100, func() bool { return notice() == scene.NoNotice }), 18)

	g = modded(t, "[weapon.pistol]\nammo = { reserve = 0 }\n", "+attack; wait 140; -attack; wait 20")
	is(g, "low with no reserve", notice(), scene.NoNotice)
	g.do("fire")
	is(g, "out", notice(), scene.OutOfAmmo)
}

func TestAMissIsQuieterTheFartherTheWall(t *testing.T) {
	volume := func(script string) float64 {
		g := onRange(t, script+"; fire")
		cue, _ := g.heard(g.sim().Tuning().Cues.HitWall)
		return cue.Volume.Float()
	}
	if near, far := volume("teleport 47 24.5"), volume("teleport 39 24.5"); far <= 0 || far >= near {
		t.Errorf("a miss at 2 tiles has volume %v, and one at 10 has %v", near, far)
	}
}

func TestTheKillerIsNamed(t *testing.T) {
	for script, want := range map[string]string{
		"hurt 9; wait 70; spawn hound 2; wait 120":       "Hound",
		"hurt 9; wait 70; spawn barrel 1; fire; wait 30": "An explosion",
		"hurt 9; wait 70; spawn dummy 2":                 "",
		"hurt 10":                                        "",
	} {
		g := onRange(t, script)
		is(g, script, g.hud().Killer, want)
	}
	g := onRange(t, "hurt 9; wait 70; give shotgun; spawn imp 5")
	g.until("a fireball", 600, func() bool { return g.status().Projectiles > 0 })
	g.do("fire; wait 1")
	is(g, "imps left", len(g.status().Monsters), 0)
	is(g, "by a dead monster's missile", g.do("wait 120").hud().Killer, "Imp")

	g = onMap(t, "#####\n#>~.#\n#####", "").do("teleport 2.5 1.5; wait 900")
	is(g, "by the floor", g.hud().Killer, "The lava")
}

func TestTheFeedNamesAMonsterThatDiedBeforeItsMissileLanded(t *testing.T) {
	g := begin(t, "", game.Options{Mode: game.Coop, Players: 1}).do("hurt 9; wait 70; give shotgun; spawn imp 5")
	g.until("a fireball", 600, func() bool { return g.status().Projectiles > 0 })
	is(g, "imps left", len(g.do("fire; wait 1").status().Monsters), 0)
	feed := g.do("wait 120").hud().Match.Feed
	is(g, "the feed", fmt.Sprint(feed), fmt.Sprint([]scene.Frag{{Killer: scene.NoSeat, Monster: "Imp"}}))
}

func TestASignalForItsOwnerAloneShowsNoMessage(t *testing.T) {
	for to, want := range map[string]string{"all": "Heard.", "owner": ""} {
		g := onMap(t, corridor(">...."), "messages = [{ on_signal = 'ping', text = 'Heard.' }]\n"+
			"[weapon.pistol]\nsignal = { send = 'ping', to = '"+to+"' }\n")
		is(g, to, g.do("fire; wait 2").hud().Message, want)
	}
}
