package raycast_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// meter judges frames, sixty a second, as the guidelines for photosensitivity
// do. Unlike the renderer's guard, it follows every pixel.
type meter struct {
	pixels []pixelHistory
	frame  int
	linear [256]float64
	// worst is the largest share of the picture that has flashed over three times in one second.
	worst float64
}

type pixelHistory struct {
	bright  bool
	extreme float64
	rises   []int
}

func (m *meter) see(img *cells.Image) {
	first := m.pixels == nil
	if first {
		m.pixels = make([]pixelHistory, len(img.Pix))
		for i := range m.linear {
			m.linear[i] = math.Pow((float64(i)/255+0.055)/1.055, 2.4)
		}
	}
	m.frame++
	over := 0
	for i, pixel := range img.Pix {
		r, g, b := pixel.RGB()
		p, luminance := &m.pixels[i], 0.2126*m.linear[r]+0.7152*m.linear[g]+0.0722*m.linear[b]
		switch {
		case first, p.bright == (luminance > p.extreme):
			p.extreme = luminance
		case math.Abs(luminance-p.extreme) >= 0.1:
			if p.bright, p.extreme = !p.bright, luminance; p.bright {
				p.rises = append(p.rises, m.frame)
			}
		}
		if n := len(p.rises); n > 3 && m.frame-p.rises[n-4] < 60 {
			over++
		}
	}
	m.worst = max(m.worst, float64(over)/float64(len(img.Pix)))
}

const flashArea = 0.25

func TestAutomaticWeaponsKeepTheFlashLimit(t *testing.T) {
	pack, err := content.Load("arsenal")
	if err != nil {
		t.Fatal(err)
	}
	r, tried := pack.Rules, 0
	id, _ := rules.Find[c.LevelID](r, "range")
	dummy, _ := rules.Find[c.MonsterID](r, "dummy")
	normal, _ := rules.Find[c.DifficultyID](r, "normal")
	hall, err := level.Compile(r, id, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	renderer, img := raycast.New(&r.Library), cells.NewImage(80, 44)
	for weapon := 1; weapon < len(r.Weapons); weapon++ {
		if r.Weapons[weapon].Slot == 0 {
			continue
		}
		sim, s := systems.New(systems.Standard(), systems.Setup{Rules: r, Level: hall, Difficulty: normal, Seed: 1}), new(scene.Scene)
		sim.Console().SetGod(0, true)
		sim.Console().Give(0, grid.Kind{Weapon: c.WeaponID(weapon)})
		if sim.Render(0, s); !s.HUD.Weapon.Automatic {
			continue
		}
		// A target at arm's length is the worst case: it fills the view and whitens at each hit.
		if err := sim.Console().Place(grid.Thing{Kind: grid.Kind{Monster: dummy}, At: hall.Start.Add(vec(1.1, 0))}); err != nil {
			t.Fatal(err)
		}
		var m meter
		for tick := 1; tick <= 10*c.TicksPerSecond; tick++ {
			buttons := c.Attack | c.AutoReload
			if tick%200 == 0 {
				buttons = 0 // some fire on release
			}
			sim.Step(c.Intent{Buttons: buttons})
			sim.Render(0, s)
			renderer.Render(img, s, raycast.DefaultOptions())
			m.see(img)
		}
		name := r.Weapons[weapon].ID
		t.Logf("%s: %.0f%% of the view", name, 100*m.worst)
		if s.HUD.Tally.Shots == 0 {
			t.Errorf("%s never fired", name)
		}
		if tried++; m.worst >= flashArea {
			t.Errorf("%s flashes %.0f%% of the view more than three times a second", name, 100*m.worst)
		}
	}
	if tried < 4 {
		t.Errorf("only %d automatic weapons were found", tried)
	}
}

// strobes are ways in which a mod might flash the whole view.
var strobes = map[string]func(s *scene.Scene, on bool){
	"texture": func(s *scene.Scene, _ bool) { s.Camera.Vec = vec(3.6, 2.5) },
	"light": func(s *scene.Scene, on bool) {
		if s.Lights = nil; on {
			s.Lights = []scene.Light{{Point: s.Camera.Point, Color: 0xffffffff, Strength: fixed.One, Radius: num(16)}}
		}
	},
	"sprite": func(s *scene.Scene, on bool) {
		if s.Billboards = nil; on {
			s.Billboards = []scene.Billboard{{Point: point(2.5, 2.5, 0.6), Picture: scene.Picture{Sprite: ball}, Role: scene.Effect, Height: num(2)}}
		}
	},
}

func TestModsCannotBreakTheFlashLimit(t *testing.T) {
	for name, strobe := range strobes {
		for _, play := range []struct {
			speed float32
			spin  fixed.Angle
		}{{1, 0}, {1.5, 0}, {1, degrees(5)}} {
			if play.spin != 0 && name != "light" {
				continue
			}
			speed := play.speed
			t.Run(fmt.Sprintf("%s/%+v", name, play), func(t *testing.T) {
				worst := func(o raycast.Options) float64 {
					r, s, img := raycast.New(library()), stand("##### #...# #@..! #...# #####"), cells.NewImage(64, 36)
					img.Mode = cells.Pixels // text dims the scenery, which hides some of these flashes
					if play.spin != 0 {
						// The meter would take any pattern that sweeps past for flashes.
						s.Level.Sky, s.Level.Tiles = 0, slices.Repeat([]grid.Tile{{Height: num(1.5)}}, len(s.Level.Tiles))
					}
					var m meter
					o.GameSpeed = speed
					for frame := range 240 {
						s.Tick = c.Ticks(float32(frame) * speed)
						s.Camera.Angle += play.spin
						strobe(s, frame%15 < 7)
						r.Render(img, s, o)
						m.see(img)
					}
					return m.worst
				}
				if limited, free := worst(raycast.DefaultOptions()), worst(unlimited()); limited >= flashArea || free < flashArea {
					t.Errorf("%.0f%% of the view flashes too often with the limit, and %.0f%% without", 100*limited, 100*free)
				}
			})
		}
	}
}

func TestTurningIsNotTakenForFlashing(t *testing.T) {
	s := stand("######### #.#.#.#.# #.......# ##.....## #...@...# ##.....## #.......# #.#.#.#.# #########")
	s.Level.Ambient, s.Level.Tiles[0].Wall = 0xffffffff, arrow
	guarded, free := raycast.New(library()), raycast.New(library())
	got, want := cells.NewImage(120, 64), cells.NewImage(120, 64)
	for s.Tick = range c.Ticks(180) {
		s.Camera.Angle += degrees(6)
		guarded.Render(got, s, raycast.DefaultOptions())
		if free.Render(want, s, unlimited()); !slices.Equal(got.Pix, want.Pix) {
			t.Fatalf("frame %d was dimmed", s.Tick)
		}
	}
}

func TestBrightnessReturnsAfterAStrobe(t *testing.T) {
	r, s, img := raycast.New(library()), stand(room), cells.NewImage(120, 64)
	for s.Tick = range c.Ticks(420) {
		strobes["light"](s, s.Tick < 120 && s.Tick%8 < 4)
		r.Render(img, s, raycast.DefaultOptions())
	}
	if n := differing(img, draw(s, unlimited()).RGBA()); n > 0 {
		t.Errorf("%d pixels are still dim after five seconds", n)
	}
}

func TestRapidFireHoldsASteadyGlow(t *testing.T) {
	for period := c.Ticks(4); period <= 20; period += 4 {
		r, s, img := raycast.New(library()), stand(room), cells.NewImage(40, 24)
		r.Render(img, s, unlimited())
		dark, lit := img.At(20, 23), cells.Color(0)
		for s.Tick = 100; s.Tick < 220; s.Tick++ {
			if s.Hand.Muzzle = 0; s.Tick%period < 2 {
				s.Hand.Muzzle = 0xffffffff
			}
			r.Render(img, s, unlimited())
			if s.Tick <= 150 {
				lit = img.At(20, 23)
			} else if now := img.At(20, 23); now != lit || lit == dark {
				t.Fatalf("a shot every %d ticks: the floor went from %06x to %06x, and is %06x unlit", period, lit, now, dark)
			}
		}
	}
}
