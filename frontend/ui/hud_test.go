package ui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/ui"
	"ttyrant/internal/alloctest"
	"ttyrant/world/scene"
)

// frame is all that goes into one drawing of the HUD.
type frame struct {
	scene scene.Scene
	hud   ui.HUD
	sight ui.Sight
}

func quiet() *frame {
	f := &frame{}
	f.scene.HUD = scene.HUD{
		Health: 10, MaxHealth: 10, Stamina: fixed.One, Slots: [10]bool{1: true},
		Weapon: scene.Weapon{Name: "Pistol", Slot: 1, Magazine: 10, Capacity: 10, Reserve: 30},
	}
	f.hud.Key = func(command string) string { return map[string]string{"reload": "R", "use": "F"}[command] }
	// A point's x and y are its place on the screen.
	f.sight.Project = func(p scene.Point) (x, y float32, ok bool) { return float32(p.X.Float()), float32(p.Y.Float()), true }
	return f
}

func (f *frame) draw(cols, rows int) *cells.Buffer {
	buf := &cells.Buffer{}
	buf.Reset(cols, rows, cells.Half)
	f.hud.Draw(buf, &f.scene, f.sight)
	return buf
}

func markedMinimap(buf *cells.Buffer, area cells.Rect, _ *scene.Scene) {
	buf.Fill(area, '%', cells.Style{FG: 0xffffff})
}

// busy turns on every element, each with text that no other has.
func busy(octant uint8, wound fixed.Vec) *frame {
	f := quiet()
	h := &f.scene.HUD
	h.Health, h.Armor, h.Streak, h.Arc, h.Octant, h.CanUse = 14, 7, 12, fixed.One, octant, true
	h.Weapon = scene.Weapon{Name: "Incinerator", Slot: 6, Magazine: 11, Capacity: 40, Reserve: 360, Notice: scene.LowAmmo, Heat: fixed.Half}
	h.Slots = [10]bool{false, true, true, true, true, true, true, true, true, true}
	h.Keys = []scene.Key{{Shape: components.Circle}, {Shape: components.Triangle}, {Shape: components.Square}}
	h.Powers = []scene.Power{{Name: "Berserk", Left: 17 * 60}, {Name: "Warded", Left: 60}}
	h.Boss = scene.Boss{Name: "Tyrant", Health: 20, Max: 50, Shielded: true}
	h.Message, h.Crosshair = "Picked up a key", scene.KillMarker
	h.Goal, h.Tally = scene.Goal{Kind: scene.SwitchGoal, At: fixed.Centre(99, 99)}, components.Tally{Kills: 123, Monsters: 456, AllSecrets: 3}
	h.Wounds = []scene.Wound{{Point: scene.Point{Vec: wound}, Resisted: true}}
	f.hud.Notice, f.hud.Hint = ui.Notice{Text: "Saved"}, ui.Hint{Keys: []string{"Tab"}, Text: "chart"}
	f.hud.Captions = []ui.Caption{{Text: "Growl", Placed: true, Bearing: fixed.QuarterTurn}}
	f.hud.Heading = "Quay"
	f.hud.Readout = []string{"fps-figure", "tick-figure"}
	f.sight.Minimap = markedMinimap
	return f
}

// Whatever is drawn over something else leaves a part of its text, or of the minimap, missing.
func TestNothingOverlaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols, rows := rapid.IntRange(ui.MinCols, 400).Draw(t, "cols"), rapid.IntRange(ui.MinRows, 100).Draw(t, "rows")
		share := func(label string) fixed.Num { return fixed.Num(rapid.Int32Range(0, int32(fixed.One)).Draw(t, label)) }
		f := busy(rapid.Uint8Range(0, 7).Draw(t, "octant"), fixed.Vec{X: share("x"), Y: share("y")})
		text := f.draw(cols, rows).String()

		needed := []string{"✗", "♥", "◆", "INCINERATOR", "↑ SWITCH", "●", "▲", "■", "/ 360", " R  reload", " F  use", "Saved", "Picked up a key"}
		// These give way on a crowded screen, but are never cut.
		optional := [][]string{
			{"TYRANT SHIELDED ━", "TYR", "ELDED"}, {" 17  BERSERK", "BER", "ERK"}, {" 1  WARDED", "WAR", "RDED"}, {"×12  STREAK", "×12", "EAK"},
			{" Tab  chart", "Tab", "art"}, {"Growl →", "Gr", "owl"}, {"immune", "im", "ne"}, {"fps-figure", "fp"}, {"tick-figure", "tic"},
			{"QUAY", "QU", "AY"},
		}
		for _, parts := range optional {
			roomy := cols >= 80 && rows >= 24 && parts[0] != "immune"
			for _, part := range parts[1:] {
				if roomy || strings.Contains(text, part) {
					needed = append(needed, parts[0])
				}
			}
		}
		for _, want := range needed {
			if !strings.Contains(text, want) {
				t.Fatalf("%q is missing or cut:\n%s", want, text)
			}
		}
		alone := quiet()
		alone.sight.Minimap = markedMinimap
		if got, want := strings.Count(text, "%"), strings.Count(alone.draw(cols, rows).String(), "%"); got != want || want == 0 {
			t.Fatalf("the minimap has %d of its %d cells:\n%s", got, want, text)
		}
	})
}

// Each fact of the bar changes only its own cells, however large the others are.
func TestBarFactsKeepToTheirCells(t *testing.T) {
	facts := map[string]func(*scene.HUD){
		"health":  func(h *scene.HUD) { h.Health = 5000 },
		"armour":  func(h *scene.HUD) { h.Armor = 5000 },
		"stamina": func(h *scene.HUD) { h.Winded = true },
		"keys":    func(h *scene.HUD) { h.Keys = make([]scene.Key, 9) },
		"goal":    func(h *scene.HUD) { h.Goal = scene.Goal{Kind: scene.KeyGoal, At: fixed.Centre(1000, 1000)} },
		"wave":    func(h *scene.HUD) { h.Wave, h.Alive = 5000, 100000 },
		"slots":   func(h *scene.HUD) { h.Slots[9] = true },
		"weapon": func(h *scene.HUD) {
			h.Weapon = scene.Weapon{Name: strings.Repeat("砲", 40), Slot: 1, Magazine: 9999, Capacity: 9999, Reserve: 9999, Heat: fixed.Half}
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		cols, rows := rapid.IntRange(ui.MinCols, 400).Draw(t, "cols"), rapid.IntRange(ui.MinRows, 100).Draw(t, "rows")
		all, base := quiet(), quiet().draw(cols, rows)
		for _, set := range facts {
			set(&all.scene.HUD)
		}
		together := all.draw(cols, rows)
		for name, set := range facts {
			one := quiet()
			set(&one.scene.HUD)
			for i, cell := range one.draw(cols, rows).Cells {
				if cell != base.Cells[i] && cell != together.Cells[i] {
					t.Fatalf("%s is covered at column %d:\n%s", name, i%cols, together)
				}
			}
		}
	})
}

func TestCrosshair(t *testing.T) {
	for _, test := range []struct {
		name   string
		style  ui.CrosshairStyle
		state  scene.Crosshair
		muzzle components.Color
		// want is the two rows that meet at the centre.
		want  string
		color cells.Color
	}{
		{"at rest", ui.Cross, scene.Plain, 0, " ▂▂      ▂▂ " + "            ", 0xffffff},
		{"red and longer on a target", ui.Cross, scene.OnTarget, 0, "▂▂▂      ▂▂▂" + "            ", 0xff0000},
		{"not red in a muzzle flash", ui.Cross, scene.OnTarget, 0xffffffff, " ▂▂      ▂▂ " + "            ", 0xffffff},
		{"a hit", ui.Ring, scene.HitMarker, 0, "            " + "      ×     ", 0xffff00},
		{"a kill shows with the crosshair off", ui.NoCrosshair, scene.KillMarker, 0, "            " + "      ✗     ", 0xff0000},
		{"off", ui.NoCrosshair, scene.OnTarget, 0, "            " + "            ", 0},
	} {
		f := quiet()
		f.hud.Crosshair, f.scene.HUD.Crosshair, f.scene.Hand.Muzzle = test.style, test.state, test.muzzle
		buf, got := f.draw(80, 24), ""
		for _, cell := range slices.Concat(buf.Row(10)[34:46], buf.Row(11)[34:46]) {
			got += string(cell.Rune)
			if cell.Rune != ' ' && cell.FG != test.color {
				t.Errorf("%s: %c is in %06x", test.name, cell.Rune, cell.FG)
			}
		}
		if got != test.want {
			t.Errorf("%s: got %q", test.name, got)
		}
	}
}

func TestCrosshairShowsOnAnyGroundAndLeavesItsCentreOpen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols, rows := rapid.IntRange(ui.MinCols, 160).Draw(t, "cols"), rapid.IntRange(ui.MinRows, 50).Draw(t, "rows")
		ground, mode := cells.Color(rapid.Uint32Max(0xffffff).Draw(t, "ground")), rapid.SampledFrom([]cells.Mode{cells.Half, cells.Pixels}).Draw(t, "mode")
		var buf cells.Buffer
		var img cells.Image
		f := quiet()
		buf.Reset(cols, rows, mode)
		view := f.hud.ViewArea(&buf)
		img.Fit(mode, view.W, view.H, cells.CellSize{})
		img.Fill(ground)
		buf.Draw(&img, 0, 0)
		f.hud.Draw(&buf, &f.scene, f.sight)

		strokes := 0
		for _, cell := range buf.Cells[:view.W*view.H] {
			if cell.Kind == cells.Text && cell.FG.Luma()-cell.BG.Luma() >= 100 {
				strokes++
			}
		}
		for y := range img.H - 1 {
			if step := img.At(img.W/2, y).Luma() - img.At(img.W/2, y+1).Luma(); max(step, -step) >= 200 {
				strokes++
			}
		}
		open := buf.At(view.W/2, view.H/2).Kind != cells.Text && img.At(img.W/2, img.H/2) == ground
		if strokes < 4 || !open {
			t.Fatalf("%d strokes stand out, and the centre is open: %v", strokes, open)
		}
	})
}

func TestTheHUDGrowsWithTheWindow(t *testing.T) {
	for _, test := range []struct{ cols, rows, barRows, minimapCells int }{{80, 24, 2, 11 * 5}, {120, 40, 4, 19 * 9}} {
		f := quiet()
		f.sight.Minimap = markedMinimap
		buf := f.draw(test.cols, test.rows)
		if bar, minimap := test.rows-f.hud.ViewArea(buf).H, strings.Count(buf.String(), "%"); bar != test.barRows || minimap != test.minimapCells {
			t.Errorf("at %dx%d the bar has %d rows, and the minimap %d cells", test.cols, test.rows, bar, minimap)
		}
	}
}

func TestErrorsThatDoNotFitAreCounted(t *testing.T) {
	for _, errors := range []int{2, 30} {
		f := quiet()
		f.hud.Notice = ui.Notice{Text: strings.TrimSpace(strings.Repeat("oops"+strings.Repeat(" word", 20)+"\n", errors)), Failure: true}
		bare := &cells.Buffer{}
		bare.Reset(80, 24, cells.Half)
		f.hud.Notice.Draw(bare)
		for _, text := range []string{f.draw(80, 24).String(), bare.String()} {
			hidden := errors - strings.Count(text, "oops")
			if strings.Contains(text, fmt.Sprintf("and %d more", hidden)) != (hidden > 0) {
				t.Errorf("%d are hidden:\n%s", hidden, text)
			}
		}
	}
}

func TestWeaponNotices(t *testing.T) {
	for notice, want := range map[scene.Notice]string{
		scene.LowAmmo: " R  reload", scene.Click: "*click*  R  reload", scene.OutOfAmmo: "out of ammo",
		scene.Reloading: "reloading", scene.Reloaded: "ready", scene.Jammed: "JAMMED",
	} {
		f := quiet()
		f.scene.HUD.Weapon.Notice = notice
		if text := f.draw(80, 24).String(); !strings.Contains(text, want) {
			t.Errorf("%q is missing:\n%s", want, text)
		}
	}
}

func TestArcPointsToTheHit(t *testing.T) {
	for octant, want := range map[uint8]string{0: "40,6 ↑", 2: "50,11 →", 4: "40,16 ↓", 6: "30,11 ←"} {
		f := quiet()
		f.scene.HUD.Arc, f.scene.HUD.Octant = fixed.One, octant
		got := ""
		for i, cell := range f.draw(80, 24).Cells {
			if strings.ContainsRune("↑→↓←", cell.Rune) {
				got += fmt.Sprintf("%d,%d %c", i%80, i/80, cell.Rune)
			}
		}
		if got != want {
			t.Errorf("octant %d: got %q, want %q", octant, got, want)
		}
	}
}

func TestModTextCannotEscape(t *testing.T) {
	f := quiet()
	f.scene.HUD.Weapon.Name, f.scene.HUD.Message = "\x1b[2Jgun", "\x1b]0;title\a\u009b"
	if text := f.draw(80, 24).String(); strings.ContainsAny(text, "\x1b\a\u009b") || !strings.Contains(text, "GUN") {
		t.Errorf("got %q", text)
	}
}

func TestHUDAllocatesNothing(t *testing.T) {
	for _, size := range [][2]int{{40, 12}, {80, 24}, {200, 50}} {
		f := busy(3, fixed.Vec{X: fixed.Half, Y: fixed.Half})
		buf := f.draw(size[0], size[1])
		alloctest.None(t, 100, func() { f.hud.Draw(buf, &f.scene, f.sight) })
	}
}

func TestAnEmptyHandHasNoAmmo(t *testing.T) {
	f := quiet()
	f.scene.HUD.Weapon.Name, f.scene.HUD.Weapon.Capacity = "", 0
	if text := f.draw(80, 24).String(); strings.Contains(text, "∞") {
		t.Error(text)
	}
}

func TestTheBossBarCallsForFireWhileItsShieldIsDown(t *testing.T) {
	f := quiet()
	f.scene.HUD.Boss = scene.Boss{Name: "Tyrant", Health: 9, Max: 50, ShieldDown: true}
	if text := f.draw(80, 24).String(); !strings.Contains(text, "TYRANT  FIRE! ") {
		t.Errorf("it shows:\n%s", text)
	}
}
