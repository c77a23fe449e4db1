package raycast_test

import (
	"slices"
	"testing"

	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/world/scene"
)

// lightOnFloor returns how much a change to a scene brightens the floor at a place, which must be in view.
func lightOnFloor(t *testing.T, s *scene.Scene, at scene.Point, change func(*scene.Scene)) int {
	t.Helper()
	luma := func() int {
		r, img := raycast.New(library()), cells.NewImage(120, 64)
		r.Render(img, s, unlimited())
		x, y, ok := r.Project(at)
		if !ok {
			t.Fatalf("%v is out of view", at)
		}
		return img.At(int(x*float32(img.W)), int(y*float32(img.H))).Luma()
	}
	s.Level.Ambient = 0xff303030
	before := luma()
	change(s)
	return luma() - before
}

func TestLampsShineOverLedgesAndThroughWindows(t *testing.T) {
	const ledge, window = "########## #::::3:::# #@:::3:*:# #::::3:::# ##########", "########## #....#...# #@...w.*.# #....#...# ##########"
	for _, test := range []struct {
		name, plan string
		lampZ      float64
		lit        bool
	}{
		{"low behind a ledge", ledge, 0.4, false},
		{"high behind a ledge", ledge, 2.8, true},
		{"low behind a window", window, 0.4, false},
		{"high behind a window", window, 1.4, true},
	} {
		s := stand(test.plan)
		for i := range s.Level.Tiles {
			if tile := &s.Level.Tiles[i]; test.plan == ledge {
				tile.Height = num(3)
			}
		}
		s.Level.Lamps[0].Height, s.Level.Lamps[0].Radius, s.Lit[0] = num(test.lampZ), num(12), false
		gain := lightOnFloor(t, s, point(3.2, 2.3, 0), func(s *scene.Scene) { s.Lit[0] = true })
		if test.lit && gain < 10 || !test.lit && gain != 0 {
			t.Errorf("a lamp %s brightens the floor by %d", test.name, gain)
		}
	}
}

func TestMovingLightInAPitLeavesTheRimDark(t *testing.T) {
	gain := func(z float64) int {
		return lightOnFloor(t, stand("####### #:::vv# #@::vv# #:::vv# #######"), point(3.6, 2.3, 0), func(s *scene.Scene) {
			s.Lights = []scene.Light{{Point: point(4.6, 2.5, z), Color: 0xffffffff, Strength: fixed.One, Radius: num(4)}}
		})
	}
	if below, above := gain(-0.8), gain(0.8); below != 0 || above < 20 {
		t.Errorf("it brightens the rim by %d from below, and %d from above", below, above)
	}
}

// Baked light is kept from frame to frame, and must not lag behind lamps and movers.
func TestPictureDoesNotDependOnEarlierFrames(t *testing.T) {
	r, s, img := raycast.New(library()), stand(everything), cells.NewImage(120, 64)
	s.Camera.Point, s.Camera.Angle = point(4.2, 1.2, 1), degrees(50)
	for i, travel := range []float64{0, 0.2, 0.23, 1, 0.6, 0.6, 0} {
		s.Lit[0] = i%3 != 2
		moveMovers(s, travel)
		r.Render(img, s, unlimited())
		if !slices.Equal(img.Pix, draw(s, unlimited()).Pix) {
			t.Errorf("frame %d differs from the same scene drawn afresh", i)
		}
	}
}
