package ui_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/ui"
	"ttyrant/internal/alloctest"
	"ttyrant/internal/plain"
	"ttyrant/world/scene"
)

const taunt = "Your visit has been logged, and\x1b[2J will be brief. Kindly keep both hands away from every machine, " +
	"since they belong to somebody important who never sleeps, nor forgets."

func TestEveryWordIsShownAndABroadcastSparesTheCrosshair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols, rows := rapid.IntRange(ui.MinCols, 130).Draw(t, "cols"), rapid.IntRange(ui.MinRows, 40).Draw(t, "rows")
		kind := rapid.SampledFrom([]string{"broadcast", "log", "crash"}).Draw(t, "kind")
		f := busy(0, fixed.Vec{})
		story := &f.scene.HUD.Story
		speech := map[string]*scene.Speech{"broadcast": &story.Broadcast, "log": &story.Log, "crash": &story.Crash}[kind]
		*speech = scene.Speech{Speaker: "Ty\x07rant", Text: taunt, Lasts: 720}
		var shown string
		for ; speech.Age < speech.Lasts; speech.Age += 40 {
			text := f.draw(cols, rows).String()
			if plain.Lines(text) != text || kind == "broadcast" && !strings.Contains(text, "✗") {
				t.Fatalf("it has an escape, or hides the crosshair:\n%s", text)
			}
			shown += text
		}
		for word := range strings.FieldsSeq(plain.Text(taunt)) {
			if !strings.Contains(shown, word) {
				t.Fatalf("%q is never shown:\n%s", word, f.draw(cols, rows))
			}
		}
	})
}

func TestEffectsSpareHealthAndDoNotFlash(t *testing.T) {
	for _, size := range [][2]int{{ui.MinCols, ui.MinRows}, {80, 24}, {200, 50}} {
		for name, story := range map[string]scene.Story{"corrupt": {Corrupt: true}, "crash": {Crash: scene.Speech{Lasts: 180}}} {
			f, hurt := quiet(), quiet()
			hurt.scene.HUD.Health = 3
			clean, other := f.draw(size[0], size[1]), hurt.draw(size[0], size[1])
			f.scene.HUD.Story = story
			last := f.draw(size[0], size[1])
			if slices.Equal(last.Cells, clean.Cells) {
				t.Fatalf("%s does nothing", name)
			}
			for tick := range components.Ticks(180) {
				f.scene.Tick, f.scene.HUD.Story.Crash.Age = tick, tick
				buf, changed := f.draw(size[0], size[1]), 0
				for i, cell := range buf.Cells {
					if showsHealth := clean.Cells[i] != other.Cells[i]; showsHealth && cell != clean.Cells[i] {
						t.Fatalf("%s hides the health:\n%s", name, buf)
					}
					if cell != last.Cells[i] {
						changed++
					}
				}
				if 4*changed >= len(buf.Cells) {
					t.Fatalf("%s changes %d of %d cells at once", name, changed, len(buf.Cells))
				}
				last = buf
			}
		}
	}
}

func TestASteadyHUDIsCorruptedButStill(t *testing.T) {
	f := quiet()
	f.scene.HUD.Story.Corrupt = true
	for _, f.hud.Steady = range []bool{false, true} {
		before := f.draw(80, 24)
		f.scene.Tick += 100
		if still := slices.Equal(before.Cells, f.draw(80, 24).Cells); still != f.hud.Steady {
			t.Errorf("steady is %v, and still %v", f.hud.Steady, still)
		}
	}
}

func TestTheStoryAllocatesNothing(t *testing.T) {
	speech := scene.Speech{Text: taunt, Age: 100, Lasts: 720}
	for _, story := range []scene.Story{{Broadcast: speech, Log: speech, Corrupt: true, Checkpoint: true}, {Crash: speech}} {
		f := quiet()
		f.scene.HUD.Story = story
		buf := f.draw(80, 24)
		alloctest.None(t, 10, func() {
			buf.Reset(80, 24, cells.Half)
			f.hud.Draw(buf, &f.scene, f.sight)
		})
	}
}

func TestAFightOnAShortScreenMakesABroadcastASubtitle(t *testing.T) {
	const order, portrait = "The shield is down.", "▲ ▲ ▲"
	f := quiet()
	facts := &f.scene.HUD
	facts.Message, facts.Story.Broadcast = order, scene.Speech{Text: "Stand still.", Age: 100, Lasts: 720}
	check := func(when string, rows int, wantPanel bool) {
		t.Helper()
		text := f.draw(80, rows).String()
		above, _, spoken := strings.Cut(text, facts.Story.Broadcast.Text)
		if !spoken || !strings.Contains(above, order) || strings.Contains(text, portrait) != wantPanel {
			t.Errorf("%s, want the order above the speech, and a panel %v:\n%s", when, wantPanel, text)
		}
	}
	check("in calm", 24, true)
	facts.Danger = fixed.Half
	check("in a fight on a tall screen", 45, true)
	check("in a fight", 24, false)
	facts.Danger = 0
	check("in a lull", 24, false)
	facts.Story.Broadcast.Text = "Never mind."
	check("at the next broadcast", 24, true)

	grinning := f.draw(80, 24).String()
	facts.Story.Broadcast.Shaken = true
	if f.draw(80, 24).String() == grinning {
		t.Error("a shaken speaker still grins")
	}
}

func TestOnlyTheTyrantHasHisFace(t *testing.T) {
	const crown, teeth = "▲ ▲ ▲", "▀▀█▀█▀█▀▀"
	for speaker, want := range map[string]bool{"Tyrant": true, "TYRANT": true, "Night shift": false} {
		f := quiet()
		f.scene.HUD.Story.Broadcast = scene.Speech{Speaker: speaker, Text: "Hello.", Age: 100, Lasts: 720}
		text := f.draw(80, 24).String()
		if strings.Contains(text, crown) != want || strings.Contains(text, teeth) != want || !strings.Contains(text, "Hello.") {
			t.Errorf("%s, want the face %v:\n%s", speaker, want, text)
		}
	}
}
