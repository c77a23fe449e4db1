package raycast_test

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/world/scene"
)

var update = flag.Bool("update", false, "rewrite the golden images")

const (
	room   = "######## #......# #......# #@.....# #......# #......# ########"
	gate   = "######## #..#...# #@.+...# #..#...# ########"
	secret = "######## #..#...# #@.$...# #..#...# ########"
	lever  = "##### #.::# #@::/ #.::# #####"
	stairs = "########## #::::::33# #@::12333# #:::12333# #::::::33# ##########"
	forge  = "####### #..~~.# #@.~~.# #..~~.# #######"
)

type shot struct {
	*scene.Scene
	raycast.Options
}

func trio(s *shot) {
	s.Billboards = []scene.Billboard{monster(4, 2.5, 180), monster(4, 3.5, 180), monster(4, 4.5, 180)}
}

func beam(style c.TracerStyle, y float64) scene.Beam {
	return scene.Beam{From: point(2.2, y, 0.3), To: point(7, y, 0.9), Style: style, Color: 0xff40c0ff, Progress: num(0.2)}
}

// features has one picture of each thing that the renderer does.
var features = []struct {
	name, plan string
	arrange    func(*shot)
}{
	{"room", room, func(*shot) {}},
	{"turned", room, func(s *shot) { s.Camera.Angle = degrees(35) }},
	{"pitch", room, func(s *shot) { s.Camera.Pitch = num(0.7) }},
	{"field_of_view", room, func(s *shot) { s.FieldOfView = 115 }},
	{"brightness", room, func(s *shot) { s.Brightness = 1.8 }},
	{"high_contrast", room, func(s *shot) { trio(s); s.HighContrast = true }},
	{"fog", room, func(s *shot) { s.Level.Fog, s.Level.FogRange = 0xff206040, num(4) }},
	{"ceilings", "######### #..:::..# #@.:::..# #..:::..# #########", func(s *shot) {
		s.Camera.Vec, s.Billboards = vec(2.5, 2.5), []scene.Billboard{monster(7, 2.5, 180)}
		s.Billboards[0].Height = num(2.4)
	}},
	{"sky", "########## #._______# #.______.# #@______.# #._______# ##########", func(s *shot) { s.Camera.Vec = vec(2.2, 3.5) }},
	{"stairs_up", stairs, func(s *shot) { s.Camera.Vec = vec(2, 2.2) }},
	{"stairs_down", stairs, func(s *shot) {
		s.Camera.Point, s.Camera.Angle, s.Camera.Pitch = point(6.8, 2.8, 1.35), degrees(185), num(-0.6)
	}},
	{"pit", "######## #::vv::# #@:vv::# #::vv::# ########", func(s *shot) {
		s.Camera.Vec, s.Camera.Pitch, s.Billboards = vec(2.4, 2.5), num(-0.8), []scene.Billboard{monster(4.5, 2.5, 180)}
		s.Billboards[0].Z, s.Billboards[0].Height = num(-1.5), num(1.4)
	}},
	{"window", "######## #..#...# #@.w.*.# #..#...# ########", func(s *shot) {
		s.Level.Ambient, s.Billboards = 0xff505050, []scene.Billboard{monster(5, 2.5, 180)}
	}},
	{"lift_and_crusher", "####### #:::L:# #@::::# #:::C:# #######", func(s *shot) { moveMovers(s.Scene, 0.55) }},
	{"cut_corners", "####### #.....# #@...J# #...J## #######", func(s *shot) { s.Camera.Angle = degrees(15) }},
	{"zenith", "####### #_____# #_@___# #_____# #######", func(s *shot) { s.Camera.Vec, s.Camera.Pitch = vec(3.2, 2.5), scene.MaxPitch }},
	{"lamp_and_shadow", "######### #.......# #.......# #@..#.*.# #.......# #.......# #########", func(s *shot) { s.Level.Ambient = 0xff303030 }},
	{"glowing_floor", forge, func(s *shot) { s.Level.Ambient = 0xff303030 }},
	{"animation", forge, func(s *shot) { s.Level.Ambient, s.Tick = 0xff303030, 9 }},
	{"door_shut", gate, func(*shot) {}},
	{"door_from_behind", gate, func(s *shot) { s.Camera.Vec, s.Camera.Angle = vec(5.5, 2.9), degrees(190) }},
	{"door_ajar", gate, func(s *shot) { s.Doors[0].Open, s.Camera.Vec = num(0.5), vec(1.8, 2.1) }},
	{"door_open", gate, func(s *shot) { s.Doors[0].Open = fixed.One }},
	{"secret_shut", secret, func(*shot) {}},
	{"secret_sinking", secret, func(s *shot) { s.Doors[0].Open = num(0.35) }},
	{"secret_sliding", secret, func(s *shot) { s.Doors[0].Open = num(0.7) }},
	{"switch_off", lever, func(*shot) {}},
	{"switch_on", lever, func(s *shot) { s.Switches[0] = true }},
	{"grate", "######## #...-..# #@..-..# #...-..# ########", func(s *shot) {
		s.Billboards = []scene.Billboard{monster(5.2, 2, 180), monster(3.8, 3, 180)}
	}},
	{"facings", room, func(s *shot) {
		s.Billboards = []scene.Billboard{monster(4.5, 2, 180), monster(4.5, 3, 90), monster(4.5, 4, 270), monster(4.5, 5, 0)}
	}},
	{"depth_order", "######## #..#...# #@.....# #......# ########", func(s *shot) {
		s.Billboards = []scene.Billboard{monster(3, 2.7, 180), monster(5, 1.6, 180), monster(4, 2.6, 180), monster(0.5, 2.5, 0)}
	}},
	{"least_light", room, func(s *shot) {
		trio(s)
		s.Level.Ambient, s.Billboards[0].Role, s.Billboards[2].Role = 0xff101010, scene.Corpse, scene.Pickup
	}},
	{"tint_flash_windup", room, func(s *shot) {
		trio(s)
		s.Billboards[0].Tint, s.Billboards[1].Flash, s.Billboards[2].Pose = 0xff40ff60, fixed.One, scene.Windup
	}},
	{"shimmer_and_shield", room, func(s *shot) { trio(s); s.Billboards[0].Shimmer, s.Billboards[2].Shield = fixed.One, fixed.One }},
	{"missile_and_light", room, func(s *shot) {
		s.Level.Ambient = 0xff404040
		s.Billboards = []scene.Billboard{{Point: point(5, 2, 0.6), Picture: scene.Picture{Sprite: ball}, Role: scene.Missile, Height: num(0.4)}}
		s.Lights = []scene.Light{{Point: point(5, 2, 0.6), Color: 0xffff8020, Strength: fixed.One, Radius: num(3)}}
	}},
	{"particles", room, func(s *shot) {
		s.Particles = []scene.Particle{
			{Point: point(3, 3, 0.6), Size: num(0.15), Color: 0xffc01010},
			{Point: point(3, 3.5, 0.9), Size: num(0.3), Color: 0x90202020},
			{Point: point(3, 4, 0.4), Size: num(0.1), Color: 0xffffe060, Glows: true},
		}
	}},
	{"beams", room, func(s *shot) {
		s.Beams = []scene.Beam{beam(c.BulletTracer, 2.7), beam(c.BeamTracer, 3.6), beam(c.LightningTracer, 4.4)}
	}},
	{"hand", room, func(s *shot) { s.Hand.Sprite = gun }},
	{"hand_bobbing", room, func(s *shot) { s.Hand.Sprite, s.Camera.Pace, s.Camera.Stride = gun, fixed.One, degrees(60) }},
	{"hand_firing", room, func(s *shot) { s.Hand.Sprite, s.Hand.Kick, s.Hand.Muzzle = gun, fixed.One, 0xffffc060 }},
	{"shake", room, func(s *shot) { s.Camera.Shake = fixed.One }},
	{"hurt", room, func(s *shot) { s.Screen = scene.Screen{Hurt: fixed.One, Blood: fixed.One, BloodSide: scene.Left} }},
	{"pickup", room, func(s *shot) { s.Screen.Pickup = fixed.One }},
	{"power", room, func(s *shot) { s.Screen.Tint = 0xff40ff40 }},
	{"low_health", room, func(s *shot) { s.HUD.Health, s.HUD.MaxHealth = 2, 10 }},
	{"death", room, func(s *shot) { s.Screen.Death, s.Camera.Z = fixed.One, num(0.15) }},
}

// TestGolden compares each feature with testdata. Run it with -update after a deliberate change, and look at the files.
func TestGolden(t *testing.T) {
	drawn := map[string]*cells.Image{}
	for _, f := range features {
		t.Run(f.name, func(t *testing.T) {
			s := shot{stand(f.plan), raycast.DefaultOptions()}
			f.arrange(&s)
			got, path := draw(s.Scene, s.Options), filepath.Join("testdata", f.name+".png")
			for name, other := range drawn {
				if differing(got, other.RGBA()) <= slack {
					t.Errorf("it looks just like %s, so its golden image proves nothing", name)
				}
			}
			drawn[f.name] = got
			if *update {
				writePNG(t, path, got)
			}
			if n := differing(got, readPNG(t, path)); n > slack {
				t.Errorf("%d pixels differ from %s", n, path)
			}
		})
	}
}

// slack is how many pixels may differ: processors that fuse multiply and add round a few edges the other way.
const slack = 24

func differing(got *cells.Image, want image.Image) (n int) {
	if want.Bounds() != image.Rect(0, 0, got.W, got.H) {
		return len(got.Pix)
	}
	off := func(a uint8, b uint32) bool { return max(int(a)-int(b>>8), int(b>>8)-int(a)) > 3 }
	for x := range got.W {
		for y, pixel := range got.Column(x) {
			r, g, b := pixel.RGB()
			if wr, wg, wb, _ := want.At(x, y).RGBA(); off(r, wr) || off(g, wg) || off(b, wb) {
				n++
			}
		}
	}
	return n
}

func writePNG(t *testing.T, path string, img *cells.Image) {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, img.RGBA()); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}
