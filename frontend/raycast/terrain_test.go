package raycast_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/world/assets"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// The textures of random terrain.
const (
	wallPaint c.TextureID = iota + 1
	leafPaint
	sidePaint
	upperPaint
	skyPaint
	floorPaint
	otherFloorPaint
	ceilingPaint
	otherCeilingPaint
)

// hues tells them apart, however pale or dark an edge makes them. Each digit is
// a channel, as halves of the strongest. None has much more green than red, as the block sprite does.
var hues = [...]uint32{
	wallPaint: 0x200, leafPaint: 0x210, sidePaint: 0x220, upperPaint: 0x201, skyPaint: 0x002,
	floorPaint: 0x222, otherFloorPaint: 0x202, ceilingPaint: 0x102, otherCeilingPaint: 0x112,
}

func hueOf(pixel cells.Color) uint32 {
	r, g, b := pixel.RGB()
	halves := func(channel uint8) uint32 { return uint32(math.Round(2 * float64(channel) / float64(max(r, g, b, 1)))) }
	return halves(r)<<8 | halves(g)<<4 | halves(b)
}

// glowingLibrary has textures that glow, so that no light changes them.
func glowingLibrary(color func(id, x, y int) uint32) *assets.Library {
	lib := library()
	lib.Textures = make([]assets.Texture, len(hues))
	for id := 1; id < len(hues); id++ {
		files := fstest.MapFS{"texture": paint(64, 64, func(x, y int) uint32 { return 0xfe000000 | color(id, x, y) })}
		lib.Textures[id] = assets.Texture{File: assets.File{FS: files, Path: "texture"}, Frames: 1}
	}
	return lib
}

func hueLibrary() *assets.Library {
	return glowingLibrary(func(id, _, _ int) uint32 { return 56 * (hues[id]>>8<<16 | hues[id]>>4&0xf<<8 | hues[id]&0xf) })
}

const terrainSide = 8

// anyTerrain returns a jumble of steps, pits, windows, movers, doors, cut corners and sky, with the camera somewhere in it.
func anyTerrain(t *rapid.T) *scene.Scene {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "terrain"), 0))
	level := &grid.Level{
		Width: terrainSide, Height: terrainSide, Sky: skyPaint,
		Movers: []grid.Mover{{Floor: num(1)}, {Ceiling: num(-2)}, {Floor: num(-1), Ceiling: num(-1)}},
	}
	s := &scene.Scene{Level: level, Movers: make([]grid.Offset, len(level.Movers))}
	moveMovers(s, random.Float64())
	for i := range terrainSide * terrainSide {
		x, y := i%terrainSide, i/terrainSide
		tile := randomTile(random)
		if !level.Inside(fixed.Centre(x, y)) {
			tile = grid.Tile{Shape: grid.Wall, Wall: wallPaint}
		}
		if tile.Shape == grid.Doorway {
			level.Doors = append(level.Doors, grid.Door{X: x, Y: y, AlongX: random.IntN(2) == 0})
			s.Doors = append(s.Doors, scene.Door{Open: num(0.9 * random.Float64())})
		}
		if !slices.Contains(level.Tiles, tile) {
			level.Tiles = append(level.Tiles, tile)
		}
		level.Cells = append(level.Cells, uint16(slices.Index(level.Tiles, tile)))
	}
	s.Camera.Point = randomPlace(random, s, 0.6)
	s.Camera.Angle, s.Camera.Pitch = degrees(360*random.Float64()), num(random.NormFloat64()).Clamp(-scene.MaxPitch, scene.MaxPitch)
	return s
}

func randomTile(random *rand.Rand) grid.Tile {
	quarters := func(choices ...int) fixed.Num { return fixed.Int(choices[random.IntN(len(choices))]) / 4 }
	tile := grid.Tile{
		Floor: floorPaint + c.TextureID(random.IntN(2)), Ceiling: ceilingPaint + c.TextureID(random.IntN(2)),
		Wall: wallPaint, Side: sidePaint, Upper: upperPaint,
		Elevation: quarters(0, 0, 0, 1, 1, 2, 3, 5, -4), Height: quarters(7, 9, 12, 12, 12),
	}
	switch random.IntN(16) {
	case 0:
		tile = grid.Tile{Shape: grid.Wall, Wall: wallPaint}
	case 1:
		tile.Shape, tile.Wall, tile.Upper, tile.Height = grid.Doorway, leafPaint, wallPaint, tile.Elevation+num(1.5)
	case 2, 3:
		tile.Cut, tile.Upper = grid.CutNW+grid.Cut(random.IntN(4)), wallPaint
	case 4, 5:
		tile.Mover = uint16(1 + random.IntN(3))
	case 6, 7, 8:
		tile.Ceiling, tile.Height = 0, num(3.5)
	case 9:
		tile.Height = tile.Elevation + quarters(0, 2, 3)
	}
	return tile
}

// randomPlace returns a point at a height above some floor, with a tile of headroom, and clear of walls and doors.
func randomPlace(random *rand.Rand, s *scene.Scene, height float64) scene.Point {
	for {
		at := vec(1+(terrainSide-2)*random.Float64(), 1+(terrainSide-2)*random.Float64())
		x, y := at.Tile()
		tile := s.Level.At(x, y)
		floor, ceiling := gapOf(s, tile)
		inTheMiddle := at.Within(fixed.Centre(x, y), num(0.47))
		if tile.Shape == grid.Open && ceiling-floor >= 1 && inTheMiddle && (tile.Cut == grid.NoCut || tile.Cut.Depth(x, y, at) < num(-0.05)) {
			return scene.Point{Vec: at, Z: num(floor + height)}
		}
	}
}

// renderBoth draws a scene, and returns the reference for the same picture.
func renderBoth(t *rapid.T, r *raycast.Renderer, s *scene.Scene) *reference {
	img := new(cells.Image)
	// It is wider than one batch of rows.
	img.Fit(rapid.SampledFrom([]cells.Mode{cells.Half, cells.Sextant}).Draw(t, "mode"), 70, 20, cells.CellSize{})
	r.Render(img, s, unlimited())
	return newReference(s, img, r.PixelAngle())
}

// somePixels yields a lattice of one pixel in five, which crosses every row and column.
func somePixels(img *cells.Image) func(yield func(x, y int) bool) {
	return func(yield func(x, y int) bool) {
		for x := range img.W {
			for y := 2 * x % 5; y < img.H; y += 5 {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}

// around holds a pixel's centre, and the places near it to which rounding could move it.
var around = [...][2]float64{{0.5, 0.5}, {0.48, 0.48}, {0.48, 0.52}, {0.52, 0.48}, {0.52, 0.52}}

func TestTerrainShowsWhatTheReferenceDoes(t *testing.T) {
	r, seen := raycast.New(hueLibrary()), map[uint32]bool{}
	rapid.Check(t, func(t *rapid.T) {
		ref := renderBoth(t, r, anyTerrain(t))
		for x, y := range somePixels(ref.img) {
			got := hueOf(ref.img.At(x, y))
			want := func(at [2]float64) uint32 { return hues[ref.texture(ref.cast(float64(x)+at[0], float64(y)+at[1]))] }
			if !slices.ContainsFunc(around[:], func(at [2]float64) bool { return want(at) == got }) {
				t.Fatalf("pixel %d, %d has hue %03x, not %03x", x, y, got, want(around[0]))
			}
			seen[got] = true
		}
	})
	if len(seen) != len(hues)-1 {
		t.Errorf("only %d of the textures were seen", len(seen))
	}
}

// Textures are fixed to what they cover, so a lift's side moves with it and the shaft's walls stay put.
func TestTexturesLieWhereTheReferenceHasThem(t *testing.T) {
	// Red runs across each picture and green down it. Blue is their full value.
	r := raycast.New(glowingLibrary(func(_, x, y int) uint32 { return uint32((2*x+1)<<16 | (2*y+1)<<8 | 128) }))
	compared := 0
	rapid.Check(t, func(t *rapid.T) {
		ref := renderBoth(t, r, anyTerrain(t))
		for x, y := range somePixels(ref.img) {
			h := ref.cast(float64(x)+0.5, float64(y)+0.5)
			if h.part == leafPart || ref.texture(h) == skyPaint {
				continue
			}
			// Leave out where a picture is small or wraps, since a mip-map blurs it there.
			across, down := ref.texel(h)
			sharp := math.Abs(across-0.5) < 0.4 && math.Abs(down-0.5) < 0.4
			for _, step := range [...]float64{-0.5, 0.5} {
				beside := ref.cast(float64(x)+0.5+step, float64(y)+0.5+step)
				u, v := ref.texel(beside)
				sharp = sharp && beside.solid == h.solid && beside.normal == h.normal && beside.depth < 3 && math.Hypot(u-across, v-down) < 0.03
			}
			red, green, blue := ref.img.At(x, y).RGB()
			if onLip := blue > 150; !sharp || onLip {
				continue
			}
			compared++
			if u, v := float64(red)/float64(blue), float64(green)/float64(blue); math.Hypot(u-across, v-down) > 0.07 {
				t.Fatalf("pixel %d, %d shows %.2f, %.2f of its texture, not %.2f, %.2f", x, y, u, v, across, down)
			}
		}
	})
	if compared < 10000 {
		t.Errorf("only %d pixels were compared", compared)
	}
}

// A monster shows exactly where no ledge, wall or ceiling is nearer.
func TestTerrainHidesMonstersAsTheReferenceDoes(t *testing.T) {
	const height, halfWidth = 0.95, 0.95 / 4
	r, counts := raycast.New(hueLibrary()), map[bool]int{}
	rapid.Check(t, func(t *rapid.T) {
		s := anyTerrain(t)
		feet := randomPlace(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "place"), 0)), s, 0)
		depth := feet.Sub(s.Camera.Vec).Len().Float()
		if depth < 0.5 {
			return
		}
		s.Camera.Angle = feet.Sub(s.Camera.Vec).Angle()
		s.Camera.Pitch = num((feet.Z-s.Camera.Z).Float()/depth/scene.PitchSlope.Float()).Clamp(-scene.MaxPitch, scene.MaxPitch)
		s.Billboards = []scene.Billboard{{Point: feet, Picture: scene.Picture{Sprite: block}, Role: scene.Monster, Height: num(height)}}
		ref := renderBoth(t, r, s)

		// The monster's own outline is left out, and so are the columns in which its head is in a low ceiling.
		margin := 1.5 * depth / ref.focal * max(1, 1/float64(ref.img.Aspect))
		for x := range ref.img.W {
			for y := range ref.img.H {
				at := xyzOf(s.Camera.Point).plus(ref.ray(float64(x)+0.5, float64(y)+0.5), depth)
				off := at.plus(xyzOf(feet), -1)
				if math.Hypot(off.x, off.y) > halfWidth-margin || off.z < margin || off.z > height-margin {
					continue
				}
				if _, ceiling := gapOf(s, s.Level.At(int(at.x), int(at.y))); ceiling < at.z {
					continue
				}
				got := green(ref.img.At(x, y))
				agrees := func(in [2]float64) bool { return got == (ref.cast(float64(x)+in[0], float64(y)+in[1]).depth > depth) }
				if !slices.ContainsFunc(around[:], agrees) {
					t.Fatalf("the monster shows in pixel %d, %d: %v", x, y, got)
				}
				counts[got]++
			}
		}
	})
	if counts[true] < 500 || counts[false] < 200 {
		t.Errorf("only %d pixels showed it, and %d hid it", counts[true], counts[false])
	}
}

func TestLedgesHideParticlesAndBeams(t *testing.T) {
	changes := func(z float64) int {
		s := stand("######## #::3:::# #@:3:::# #::3:::# ########")
		empty := draw(s, unlimited())
		s.Particles = []scene.Particle{{Point: point(5, 2, z), Size: num(0.2), Color: 0xffffffff, Glows: true}}
		s.Beams = []scene.Beam{{From: point(5, 1.2, z), To: point(6, 3.8, z), Style: c.BeamTracer}}
		return differing(draw(s, unlimited()), empty.RGBA())
	}
	if behind, above := changes(0.5), changes(1.3); behind > 0 || above < 30 {
		t.Errorf("they show in %d pixels from behind the ledge, and %d from above it", behind, above)
	}
}

// At 80x24 each step has a pale line across it, even with no textures, and from above where no riser shows.
func TestStepsReadFromAboveAndBelow(t *testing.T) {
	s := stand("######## #::1233# #@:1233# #::1233# ########")
	for i := range s.Level.Tiles {
		s.Level.Tiles[i].Height = num(3)
	}
	for name, camera := range map[string]scene.Camera{
		"below": {Point: point(1.2, 2.5, 0.6)},
		"above": {Point: point(5.8, 2.5, 1.35), Angle: degrees(180), Pitch: num(-1.4)},
	} {
		var img cells.Image
		img.Fit(cells.Half, 80, 22, cells.CellSize{})
		s.Camera = camera
		raycast.New(&assets.Library{}).Render(&img, s, unlimited())
		lines, column := 0, img.Column(img.W/2)
		for y := 1; y < img.H-2; y++ {
			if column[y].Luma() > max(column[y-1].Luma(), column[y+2].Luma())+40 {
				lines++
			}
		}
		if lines != 3 {
			t.Errorf("from %s, three steps have %d lines: %06x", name, lines, column)
		}
	}
}
