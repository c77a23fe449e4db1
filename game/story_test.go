package game_test

import (
	"slices"
	"testing"

	c "ttyrant/components"
	"ttyrant/game"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

func (g telling) view(seat int) *scene.Scene {
	var seen scene.Scene
	g.Render(seat, &seen)
	return &seen
}

func TestBroadcastsWaitTheirTurnThroughASaveAndACrash(t *testing.T) {
	g := tell(t, game.Options{Level: "office"})
	g.do(0, "", 30)
	g = g.savedAndLoaded()
	if music := rules.Name(g.Pack().Rules, g.view(0).Music); music != "boss" {
		t.Errorf("the music is %q", music)
	}
	g.do(0, "teleport 7.5 1.5", 1)
	var aired []string
	shownFor := map[string]int{}
	for range 20 * c.TicksPerSecond {
		story := g.view(0).HUD.Story
		text := story.Broadcast.Text
		if story.Crash.On() {
			text = "crash"
		}
		aired = append(aired, text)
		shownFor[text]++
		g.Step()
	}
	if want := []string{"crash", "One.", "Two.", "Far too long to read in one second.", ""}; !slices.Equal(slices.Compact(aired), want) {
		t.Errorf("got %q", slices.Compact(aired))
	}
	if shownFor["crash"] != c.TicksPerSecond || shownFor["One."] < 2*c.TicksPerSecond {
		t.Errorf("got %v", shownFor)
	}
}

func TestALogIsOnePlayersToReadAndEasyToLeave(t *testing.T) {
	press := func(buttons c.Buttons) func(telling) {
		return func(g telling) { g.Step(c.Intent{Buttons: buttons}) }
	}
	run := func(commands string) func(telling) { return func(g telling) { g.do(0, commands, 1) } }
	for text, approach := range map[string]string{"On the wall.": "face -1.57", "On a prop.": "teleport 4.4 1.5; face 0"} {
		for name, leave := range map[string]func(telling){
			"use": press(c.Use), "fire": press(c.AttackPress), "turn": run("face 2.5"), "walk": run("teleport 7.5 1.5"),
		} {
			g := tell(t, game.Options{Level: "office", Players: 2})
			if g.view(0).HUD.Story.CanRead {
				t.Fatal("a log that is not faced can be read")
			}
			g.do(0, approach, 1)
			hinted := g.view(0).HUD.Story.CanRead
			for range 10 { // as a held key repeats
				press(c.Use)(g)
			}
			g.do(0, "", 600)
			if got := g.view(0).HUD.Story.Log.Text; !hinted || got != text || g.view(1).HUD.Story.Log.On() {
				t.Fatalf("%s: the hint is %v, and the log %q", text, hinted, got)
			}
			leave(g)
			if g.view(0).HUD.Story.Log.On() {
				t.Errorf("%s: %s does not close it", text, name)
			}
		}
	}
}
