package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"ttyrant/world/scene"
)

func corridor(things string) string {
	wall := strings.Repeat("#", len(things)+2)
	return wall + "\n#" + things + "#\n" + wall
}

func TestDoorsOpenWhenWalkedIntoAndCloseWhenClear(t *testing.T) {
	g := onMap(t, corridor(">..+......"), "").do("+forward; wait 80; -forward")
	within(g, "not slowed", g.player().X, 7.49, 7.51)
	is(g, "open behind", g.scene().Doors[0].Open.Float(), 1)
	is(g, "held by a body", g.do("teleport 4.5 1.5; wait 600").scene().Doors[0].Open.Float(), 1)
	is(g, "shut once clear", g.do("teleport 8.5 1.5; wait 300").scene().Doors[0].Open.Float(), 0)
}

func TestALockedDoorNeedsItsKey(t *testing.T) {
	g := onMap(t, corridor("b.>.B..X"), "").do("give red_key; +forward; wait 90")
	near(g, "stopped", g.player().X, 4.75)
	is(g, "told why", strings.Contains(strings.ToLower(g.hud().Message), "blue key"), true)
	is(g, "the compass", g.hud().Goal.Kind, scene.KeyGoal)
	is(g, "with the key", g.do("aboutface; wait 70").hud().Goal.Kind, scene.ExitGoal)
	is(g, "outcome", g.do("aboutface; wait 150").status().Outcome, "won")
}

func TestSecretWallsNeedUse(t *testing.T) {
	g := onMap(t, corridor(">.$.?"), "").do("+forward; wait 90")
	near(g, "stopped", g.player().X, 2.75)
	is(g, "secrets", g.do("use; wait 200").status().Secrets, 1)
}

func TestSwitchesOpenDoors(t *testing.T) {
	g := onMap(t, "########\n/<..D.X#\n########", "")
	is(g, "in reach", g.hud().CanUse, true)
	is(g, "the compass", g.hud().Goal.Kind, scene.SwitchGoal)
	g.do("use; wait 60")
	is(g, "thrown", fmt.Sprint(g.scene().Switches[0], g.scene().Doors[0].Open.Float(), g.hud().CanUse), "true 1 false")
}

func TestAnAmbushAppearsOnceAndItsLastDeathSendsASignal(t *testing.T) {
	g := onMap(t, corridor(">.t....zzD."), `
messages = [{ on_signal = "trap", text = "Boo" }]
[level.test.legend]
t = { like = ".", prop = "none", send = "trap" }
z = { monster = "post1", on_signal = "trap", group = "switch" }
`)
	is(g, "before", len(g.status().Monsters), 0)
	is(g, "after", len(g.do("+forward; wait 40; -forward").status().Monsters), 2)
	is(g, "the message", g.hud().Message, "Boo")
	is(g, "one left", g.do("give chaingun; fire; wait 60").scene().Doors[0].Open.Float(), 0)
	is(g, "none left", g.do("fire; wait 60").scene().Doors[0].Open.Float(), 1)
	is(g, "only once", len(g.do("+back; wait 40").status().Monsters), 0)
}

func TestSignalsThatComeInOneTickAreEachHeard(t *testing.T) {
	g := onMap(t, corridor(">.aabc.A.B.C.lmz"), `
timers = [{ after = 1, send = "twice" }, { after = 1, send = "twice" }, { after = 1, send = "once" }]
[level.test.legend]
a = { monster = "post1", group = "a" }
b = { monster = "post1", group = "b" }
c = { monster = "post2", group = "c" }
A = { like = "+", on_signal = "a" }
B = { like = "+", on_signal = "b" }
C = { like = "+", on_signal = "c" }
l = { light = "#ffffff", switched_by = "twice" }
m = { light = "#ffffff", switched_by = "once" }
z = { monster = "post9", on_signal = "twice" }
[weapon.skewer]
trigger = {}
hitscan = { pierce = true }
damage = {}
`).do("give skewer; wait 90")
	is(g, "one ambush", g.healths(), "1 1 1 2 9")
	is(g, "lamps switched twice and once", fmt.Sprint(g.scene().Lit), "[true false]")
	doors := g.do("fire; wait 60").scene().Doors
	is(g, "doors of two dead groups and a live one", fmt.Sprint(doors[0].Open.Float(), doors[1].Open.Float(), doors[2].Open.Float()), "1 1 0")
}

func TestAnAmbusherHearsTheOtherSignalsOfItsTick(t *testing.T) {
	for opener, want := range map[string]string{"open": "49", "come": "50"} {
		g := onMap(t, corridor(">...z"), fmt.Sprintf(`
timers = [{ after = 1, send = "come" }, { after = 1, send = "open" }]
[level.test.legend]
z = { monster = "warded", on_signal = "come" }
[monster.warded]
health = { max = 50 }
shield = { on_signal = %q, opens = 10 }
`, opener))
		is(g, "behind a shield that waits for "+opener, g.do("wait 90; fire; wait 5").healths(), want)
	}
}

func TestAHintStaysUntilItsSignal(t *testing.T) {
	const legend = `
[level.test.legend]
t = { like = ".", prop = "none", send = "step" }
z = { monster = "post1", group = "shot" }
`
	g := onMap(t, corridor(">.z"), `messages = [{ text = "Shoot", until = "shot" }, { text = "Welcome" }]`+legend)
	is(g, "another line", g.do("wait 5").hud().Message, "Welcome")
	is(g, "after it", g.do("wait 3600").hud().Message, "Shoot")
	is(g, "after a load", g.do("save; load; wait 1").hud().Message, "Shoot")
	is(g, "after the kill", g.do("fire; wait 5").hud().Message, "")

	g = onMap(t, corridor(">.t..z"), `messages = [{ text = "Shoot", until = "shot" }, { text = "Walk", until = "step" }]`+legend)
	is(g, "the last of two", g.do("wait 5").hud().Message, "Walk")
	is(g, "the other, after it", g.do("+forward; wait 60").hud().Message, "Shoot")

	g = onMap(t, corridor(">.t..z"), `messages = [{ on_signal = "step", text = "Shoot", until = "shot" }]`+legend)
	is(g, "cued after its end", g.do("fire; wait 5; save; load; +forward; wait 60").hud().Message, "")
	is(g, "cued before it", g.do("-forward; restart; +forward; wait 60").hud().Message, "Shoot")
}

func TestAMessageBringsFullLightForGood(t *testing.T) {
	g := onMap(t, corridor(">.."), `timers = [{ after = 1, send = "dawn" }]
messages = [{ on_signal = "dawn", full_light = true }]`)
	is(g, "before", g.do("wait 30").scene().FullLight, false)
	is(g, "after, and a load", g.do("wait 60; save; load").scene().FullLight, true)
}

func TestTheBossBarSaysWhenToFire(t *testing.T) {
	g := onMap(t, corridor(">....z"), `timers = [{ after = 1, send = "shield" }]
[level.test.legend]
z = { monster = "tyrant" }`).do("god; fire")
	bar := func() string { return fmt.Sprint(g.hud().Boss.Shielded, g.hud().Boss.ShieldDown) }
	g.do("wait 40")
	is(g, "shielded", bar(), "true false")
	g.do("wait 40")
	is(g, "exposed", bar(), "false true")
	g.do("wait 200")
	is(g, "shielded again", bar(), "true false")
}

func TestTheMapHoldsOnlyWhatWasSeen(t *testing.T) {
	g := onMap(t, corridor(">..+.."), "").do("wait 8")
	view := g.scene()
	is(g, "the door, and behind it", [2]bool{view.Seen[view.Level.Index(4, 1)], view.Seen[view.Level.Index(5, 1)]}, [2]bool{true, false})
}

func TestEachKeyOpensItsOwnDoorAlone(t *testing.T) {
	for lock, door := range map[string]string{"blue": "B", "red": "R", "yellow": "Y"} {
		for _, key := range []string{"blue", "red", "yellow"} {
			g := onMap(t, corridor("bry>."+door+".."), "").do("give " + key + "_key; +forward; wait 60")
			is(g, key+" key at the "+lock+" door", g.player().X > 7, key == lock)
		}
	}
}
