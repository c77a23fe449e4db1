package raycast_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/internal/alloctest"
	"ttyrant/world/assets"
	"ttyrant/world/scene"
)

// everything is a map with one of each kind of tile.
const everything = `
	############
	#..#:::___J#
	#@.+:*:_12_/
	#..#:LC_3#_#
	#-##~~#_w__#
	#..$.v#____#
	#F.#..-..!.#
	############`

func between(t *rapid.T, label string, lo, hi float64) float64 {
	return rapid.Float64Range(lo, hi).Draw(t, label)
}

func anyImage(t *rapid.T, leastCols, leastRows int) *cells.Image {
	img := new(cells.Image)
	mode := rapid.SampledFrom([]cells.Mode{cells.Half, cells.Quadrant, cells.Sextant}).Draw(t, "mode")
	img.Fit(mode, rapid.IntRange(leastCols, 200).Draw(t, "cols"), rapid.IntRange(leastRows, 60).Draw(t, "rows"), cells.CellSize{})
	return img
}

func anyPitch(t *rapid.T) fixed.Num { return num(between(t, "pitch", -1, 1)).Mul(scene.MaxPitch) }

func unlimited() raycast.Options {
	o := raycast.DefaultOptions()
	o.NoFlashLimit = true
	return o
}

// The simulation lets a shot connect when feet <= eye + pitch*PitchSlope*depth <= head.
// The picture must agree to a pixel, at every height, size and field of view. A small
// figure is drawn a little larger, but never by more than half a cell at either end.
func TestCrosshairAgreesWithTheAimRule(t *testing.T) {
	r, s := raycast.New(library()), hall(31)
	s.Level.Tiles[1].Height = num(20)
	rapid.Check(t, func(t *rapid.T) {
		img, o := anyImage(t, 40, 12), unlimited()
		o.FieldOfView = rapid.SampledFrom([]float32{0, 60, 90, 110}).Draw(t, "fov")
		depth, feet, height := between(t, "depth", 1, 14), between(t, "feet", 0, 9), between(t, "height", 0.6, 2.2)
		s.Camera.Z, s.Camera.Angle = num(between(t, "ground", 0, 9))+scene.EyeHeight, degrees(between(t, "angle", 0, 360))
		// Aim near the monster, as far as the pitch allows.
		slope := (feet + height*between(t, "aim", -0.5, 1.5) - s.Camera.Z.Float()) / depth
		s.Camera.Pitch = num(slope/scene.PitchSlope.Float()).Clamp(-scene.MaxPitch, scene.MaxPitch)
		at := scene.Point{Vec: s.Camera.Add(s.Camera.Angle.Unit().Scale(num(depth))), Z: num(feet)}
		s.Billboards = []scene.Billboard{{Point: at, Picture: scene.Picture{Sprite: block}, Role: scene.Monster, Height: num(height)}}
		r.Render(img, s, o)

		top, bottom := img.H, 0
		for y := range img.H {
			if green(img.At(img.W/2, y)) || green(img.At((img.W-1)/2, y)) {
				top, bottom = min(top, y), y+1
			}
		}
		aim := s.Camera.Z.Float() + s.Camera.Pitch.Float()*scene.PitchSlope.Float()*depth
		pixelsPerTile := float64(img.Aspect) / math.Tan(r.PixelAngle()) / depth
		rowOf := func(z float64) float64 { return min(max(float64(img.H)/2-(z-aim)*pixelsPerTile, 0), float64(img.H)) }
		head, foot := rowOf(feet+height), rowOf(feet)
		if foot-head < 2 {
			return
		}
		halfCell := float64(img.H) / float64(2*img.Rows)
		if float64(top) > head+1 || float64(bottom) < foot-1 || float64(top) < head-halfCell || float64(bottom) > foot+halfCell {
			t.Fatalf("drawn from row %d to %d, but the aim rule has it from %.2f to %.2f", top, bottom, head, foot)
		}
		at.Z = num(aim)
		if x, y, ok := r.Project(at); !ok || math.Abs(float64(x)-0.5) > 0.002 || math.Abs(float64(y)-0.5) > 0.002 {
			t.Fatalf("the aim point projects to %v, %v, %v", x, y, ok)
		}
	})
}

// green reports whether the block shows in a pixel.
func green(pixel cells.Color) bool {
	r, g, _ := pixel.RGB()
	return int(g)-int(r) > 30
}

// Shots connect within half a tile of a body's middle. A far one is widened, but by no more than a cell beyond that.
func TestAWidenedMonsterStaysWhereShotsConnect(t *testing.T) {
	r, s := raycast.New(library()), hall(61)
	rapid.Check(t, func(t *rapid.T) {
		img, depth := anyImage(t, 40, 12), between(t, "depth", 2, 28)
		s.Billboards = []scene.Billboard{{Point: point(30.5+depth, 30.5, 0), Picture: scene.Picture{Sprite: block}, Role: scene.Monster, Height: fixed.One}}
		r.Render(img, s, unlimited())
		reach := 0.5/depth/math.Tan(r.PixelAngle()) + float64(img.W/img.Cols)/2
		for i, pixel := range img.Pix {
			if aside := math.Abs(float64(i/img.H) + 0.5 - float64(img.W)/2); green(pixel) && aside > reach {
				t.Fatalf("it shows %.1f pixels from the crosshair, and shots reach %.1f", aside, reach)
			}
		}
	})
}

func TestAutomaticFieldOfView(t *testing.T) {
	r, s := raycast.New(library()), hall(9)
	across := func(mode cells.Mode, cols, rows int) float64 {
		var img cells.Image
		img.Fit(mode, cols, rows, cells.CellSize{})
		r.Render(&img, s, unlimited())
		return 2 * math.Atan(float64(img.W)/2*math.Tan(r.PixelAngle())) * 180 / math.Pi
	}
	standard, wide, widest := across(cells.Half, 80, 22), across(cells.Half, 110, 22), across(cells.Half, 400, 22)
	if standard < 74 || standard > 78 || wide < standard+10 || math.Abs(widest-100) > 0.1 {
		t.Errorf("80, 110 and 400 columns show %.1f°, %.1f° and %.1f°", standard, wide, widest)
	}
	if sextant := across(cells.Sextant, 80, 22); math.Abs(sextant-standard) > 0.1 {
		t.Errorf("sextants show %.1f°, and half blocks %.1f°", sextant, standard)
	}
}

// busy fills a scene with one of everything that moves, about a place.
func busy(s *scene.Scene, at scene.Point, size fixed.Num) {
	s.Billboards, s.Beams = s.Billboards[:0], s.Beams[:0]
	for role := scene.Prop; role <= scene.Effect; role++ {
		s.Billboards = append(s.Billboards, scene.Billboard{
			Point: at, Picture: scene.Picture{Sprite: c.SpriteID(role), Pose: scene.Pose(role), Tint: 0x80ff0000, Age: s.Tick},
			Role: role, Height: size, Shimmer: fixed.Int(int(role % 2)), Shield: fixed.Int(int(role % 3)), Flash: fixed.Half,
		})
	}
	for style := c.NoTracer; style <= c.MissileTracer; style++ {
		s.Beams = append(s.Beams, scene.Beam{From: s.Camera.Point, To: at, Style: style})
	}
	s.Particles = append(s.Particles[:0], scene.Particle{Point: at, Size: size, Color: 0xffffffff})
	s.Lights = s.Lights[:0]
	for range 9 {
		s.Lights = append(s.Lights, scene.Light{Point: at, Color: 0xffffffff, Strength: fixed.One, Radius: 4 * size})
	}
	s.Hand.Sprite, s.Hand.Muzzle = gun, 0xffffffff
	s.Screen = scene.Screen{Hurt: size, Blood: size, BloodSide: scene.Side(s.Tick % 4), Tint: 0xff00ffff}
}

func TestAnySceneFillsEveryPixel(t *testing.T) {
	const unpainted = 0xff000000
	r, s := raycast.New(library()), stand(everything)
	// Whole and half tiles and right angles are where rays run along grid lines.
	place := func(t *rapid.T, label string) fixed.Num {
		return num(rapid.OneOf(rapid.Float64Range(-2, 14), rapid.Map(rapid.IntRange(0, 24), func(n int) float64 { return float64(n) / 2 })).Draw(t, label))
	}
	rapid.Check(t, func(t *rapid.T) {
		img := anyImage(t, 0, 0)
		s.Tick = c.Ticks(rapid.Int32Min(0).Draw(t, "tick"))
		s.Camera = scene.Camera{
			Point: scene.Point{Vec: fixed.Vec{X: place(t, "x"), Y: place(t, "y")}, Z: num(between(t, "z", -2, 5))},
			Angle: degrees(float64(rapid.IntRange(0, 24).Draw(t, "angle") * 15)), Pitch: anyPitch(t),
		}
		moveMovers(s, between(t, "travel", 0, 1))
		for i := range s.Doors {
			s.Doors[i].Open = num(between(t, "open", 0, 1))
		}
		busy(s, scene.Point{Vec: fixed.Vec{X: place(t, "thing x"), Y: place(t, "thing y")}}, num(between(t, "size", 0, 16)))
		img.Fill(unpainted)
		r.Render(img, s, unlimited())
		if i := slices.Index(img.Pix, unpainted); i >= 0 {
			t.Fatalf("pixel %d, %d was left as it was", i/img.H, i%img.H)
		}
	})
}

// A crowd is clipped against itself to save time, which must not show.
func TestCrowdLooksLikeItsMembersLaidBackToFront(t *testing.T) {
	r, s := raycast.New(library()), hall(31)
	rapid.Check(t, func(t *rapid.T) {
		var crowd []scene.Billboard
		for i := range rapid.IntRange(2, 8).Draw(t, "monsters") {
			b := monster(24-float64(i)*0.9, 15.5+between(t, "aside", -0.8, 0.8), between(t, "facing", 0, 360))
			b.Role, b.Tint = scene.Prop, c.Color(0xff000000|i*0x3b1d57)
			crowd = append(crowd, b)
		}
		render := func(billboards ...scene.Billboard) []cells.Color {
			img := cells.NewImage(24, 40)
			o := unlimited()
			s.Billboards, o.FieldOfView = billboards, 20
			r.Render(img, s, o)
			return img.Pix
		}
		empty, together := render(), render(crowd...)
		touched := make([]int, len(empty))
		want := slices.Clone(empty)
		for _, b := range crowd {
			for i, pixel := range render(b) {
				if pixel != empty[i] {
					touched[i]++
					want[i] = pixel
				}
			}
		}
		for i := range want {
			// Where figures overlap, soft edges blend; but the background must never show through.
			if touched[i] <= 1 && together[i] != want[i] || touched[i] > 1 && together[i] == empty[i] {
				t.Fatalf("pixel %d is %06x, not %06x", i, together[i], want[i])
			}
		}
	})
}

func TestShutSecretLooksLikeWall(t *testing.T) {
	const plain = "######## #.*#...# #@.#...# #..#...# ########"
	hidden := "######## #.*#...# #@.$...# #..#...# ########"
	if n := differing(draw(stand(hidden), unlimited()), draw(stand(plain), unlimited()).RGBA()); n > 0 {
		t.Errorf("%d pixels give the secret away", n)
	}
}

func TestLightStaysInItsRoom(t *testing.T) {
	dark, lit := stand("######### #...#...# #@..#...# #...#...# #########"), stand("######### #...#...# #@..#*~.# #...#...# #########")
	lit.Lights = []scene.Light{{Point: point(5.5, 2.5, 0.5), Color: 0xffffffff, Strength: fixed.One, Radius: num(6)}}
	if n := differing(draw(lit, unlimited()), draw(dark, unlimited()).RGBA()); n > 0 {
		t.Errorf("light came through the wall to %d pixels", n)
	}
}

func TestShakeAndBobGoDownToZero(t *testing.T) {
	s, o := stand(room), unlimited()
	s.Hand.Sprite, o.Shake, o.Bob = gun, 0, 0
	still := draw(s, o)
	s.Camera.Shake, s.Camera.Pace, s.Camera.Stride = fixed.One, fixed.One, degrees(50)
	if !slices.Equal(draw(s, o).Pix, still.Pix) {
		t.Error("the picture moved")
	}
}

func TestFarMissileShows(t *testing.T) {
	s := hall(61)
	empty := draw(s, unlimited())
	s.Billboards = []scene.Billboard{{Point: point(58, 30.4, 0.6), Picture: scene.Picture{Sprite: ball}, Role: scene.Missile, Height: num(0.1)}}
	if n := differing(draw(s, unlimited()), empty.RGBA()); n < 4 {
		t.Errorf("it covers %d pixels", n)
	}
}

// On a large map the lightmap fills and is emptied; that must not change the picture.
func TestLargestMapLooksTheSameAfterATour(t *testing.T) {
	r, s, img := raycast.New(library()), hall(1024), cells.NewImage(120, 64)
	home := s.Camera.Vec
	r.Render(img, s, unlimited())
	first := slices.Clone(img.Pix)
	for i := range 40 {
		s.Camera.Vec = fixed.Centre(20+24*i, 1000-24*i)
		r.Render(img, s, unlimited())
	}
	s.Camera.Vec = home
	if r.Render(img, s, unlimited()); !slices.Equal(img.Pix, first) {
		t.Error("the picture changed")
	}
}

func TestSetLibraryChangesTheArt(t *testing.T) {
	r, s, img := raycast.New(&assets.Library{}), stand(room), cells.NewImage(120, 64)
	r.Render(img, s, unlimited())
	r.SetLibrary(library())
	if r.Render(img, s, unlimited()); !slices.Equal(img.Pix, draw(s, unlimited()).Pix) {
		t.Error("the old art still shows")
	}
}

func TestFramesAllocateNothing(t *testing.T) {
	r, s, img := raycast.New(library()), stand(everything), cells.NewImage(200, 94)
	frame := func() {
		s.Tick++
		s.Camera.Vec, s.Camera.Angle = vec(4.5+float64(s.Tick%100)/20, 2.5), s.Camera.Angle+degrees(7)
		moveMovers(s, float64(s.Tick%50)/50)
		s.Lit[0] = s.Tick%40 < 20
		busy(s, point(8.5, 3.5, 0), num(0.2+float64(s.Tick%30)/20))
		r.Render(img, s, raycast.DefaultOptions())
	}
	frame()
	r.Wait()
	alloctest.None(t, 500, frame)
}
