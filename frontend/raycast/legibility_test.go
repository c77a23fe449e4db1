package raycast_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	c "ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/world/scene"
)

// at80x24 draws the picture of an 80x24 terminal.
func at80x24(r *raycast.Renderer, s *scene.Scene, mode cells.Mode) *cells.Image {
	img := new(cells.Image)
	img.Fit(mode, 80, 22, cells.CellSize{})
	r.Render(img, s, unlimited())
	return img
}

func peak(pixel cells.Color) int {
	r, g, b := pixel.RGB()
	return int(max(r, g, b))
}

func count(img *cells.Image, matches func(cells.Color) bool) (n int) {
	for _, pixel := range img.Pix {
		if matches(pixel) {
			n++
		}
	}
	return n
}

func TestNoSceneryIsAsBrightAsAMonsterInASmallWindow(t *testing.T) {
	r := raycast.New(library())
	rapid.Check(t, func(t *rapid.T) {
		// It has no steps, whose pale lips are meant to stand out.
		s := stand("####### #.~!__# #*@.-_# #.~~__# #######")
		s.Level.Ambient = c.Color(rapid.Uint32().Draw(t, "ambient"))
		s.Camera.Angle = degrees(between(t, "angle", 0, 360))
		s.Billboards = []scene.Billboard{{Point: point(2.5, 1.2, 0), Picture: scene.Picture{Sprite: ball}, Role: scene.Prop, Height: num(1)}}
		if n := count(at80x24(r, s, cells.Half), func(pixel cells.Color) bool { return pixel.Luma() > 185 }); n > 0 {
			t.Fatalf("%d pixels are bright", n)
		}
	})
}

func TestARealImageKeepsItsBrightScenery(t *testing.T) {
	img := at80x24(raycast.New(library()), stand(forge), cells.Pixels)
	if count(img, func(pixel cells.Color) bool { return pixel.Luma() > 185 }) == 0 {
		t.Error("the lava is dim")
	}
}

func TestSceneryIsBrightOnceTheFightingIsOver(t *testing.T) {
	s := stand(forge)
	s.FullLight = true
	if count(at80x24(raycast.New(library()), s, cells.Half), func(pixel cells.Color) bool { return pixel.Luma() > 185 }) == 0 {
		t.Error("the lava is dim")
	}
}

// The tests' figure is a dull purple, as a mod's may be.
func TestAFarFigureIsVividAndOutlinedByItsRole(t *testing.T) {
	r, s := raycast.New(library()), hall(31)
	vivid := func(pixel cells.Color) bool { return peak(pixel) > 215 }
	black := func(pixel cells.Color) bool { return peak(pixel) < 40 }
	white := func(pixel cells.Color) bool { return pixel.Luma() > 205 }
	for role, want := range map[scene.Role][3]bool{
		scene.Prop:    {false, false, false},
		scene.Monster: {true, true, false},
		scene.Player:  {true, false, true},
		scene.Missile: {true, false, true},
	} {
		s.Billboards = nil
		empty := at80x24(r, s, cells.Half)
		s.Billboards = []scene.Billboard{monster(25.5, 15.5, 0)}
		s.Billboards[0].Role = role
		img := at80x24(r, s, cells.Half)
		adds := func(matches func(cells.Color) bool) bool { return count(img, matches)-count(empty, matches) >= 4 }
		if got := [3]bool{adds(vivid), adds(black), adds(white)}; got != want {
			t.Errorf("role %d: vivid, black and white are %v, not %v", role, got, want)
		}
	}
}

func TestABreakablePropKeepsItsColour(t *testing.T) {
	r, s := raycast.New(library()), hall(31)
	s.Billboards = []scene.Billboard{{Point: point(20.5, 15.5, 0), Picture: scene.Picture{Sprite: ball}, Role: scene.Prop, Height: num(1)}}
	plain := at80x24(r, s, cells.Half).At(40, 23)
	s.Billboards[0].Breakable = true
	if breakable := at80x24(r, s, cells.Half).At(40, 23); peak(breakable) < peak(plain)+40 {
		t.Errorf("it is %06x, and a plain prop %06x", breakable, plain)
	}
}

func TestATintLeavesMarkedPixelsAlone(t *testing.T) {
	r, s := raycast.New(library()), hall(9)
	s.Hand.Sprite = gloved
	for _, mode := range []cells.Mode{cells.Half, cells.Pixels} {
		s.Hand.Tint = 0
		plain := at80x24(r, s, mode)
		s.Hand.Tint = 0xff00ff00
		tinted := at80x24(r, s, mode)
		x, weapon, hand := plain.W/2, plain.H*5/8, plain.H*7/8
		if !green(tinted.At(x, weapon)) || tinted.At(x, hand) != plain.At(x, hand) {
			t.Errorf("in %s the weapon is %06x, and the hand went from %06x to %06x", mode, tinted.At(x, weapon), plain.At(x, hand), tinted.At(x, hand))
		}
	}
}

func TestLowHealthRimsTheViewAndLeavesItsMiddle(t *testing.T) {
	r, s := raycast.New(library()), hall(9)
	s.HUD.Health, s.HUD.MaxHealth = 4, 10
	well := at80x24(r, s, cells.Half)
	s.HUD.Health = 3
	low := at80x24(r, s, cells.Half)
	for _, edge := range [][2]int{{0, 22}, {79, 22}, {40, 0}, {40, 43}} {
		if red, g, _ := low.At(edge[0], edge[1]).RGB(); int(red) < 2*int(g) {
			t.Errorf("the edge at %v is not red", edge)
		}
	}
	if !slices.Equal(low.Column(40)[11:33], well.Column(40)[11:33]) {
		t.Error("the middle changed")
	}
}
