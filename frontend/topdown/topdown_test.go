package topdown_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/topdown"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/alloctest"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

type drawer func(*topdown.View, *cells.Buffer, cells.Rect, *scene.Scene)

var (
	minimap drawer = (*topdown.View).Minimap
	fullMap drawer = (*topdown.View).Map
	debug   drawer = (*topdown.View).Debug
	arcade  drawer = (*topdown.View).Arcade
)

func (d drawer) frame(s *scene.Scene, cols, rows int, mode cells.Mode) *cells.Buffer {
	var buf cells.Buffer
	buf.Reset(cols, rows, mode)
	d(&topdown.View{Mode: mode}, &buf, cells.Rect{W: cols, H: rows}, s)
	return &buf
}

// pixelsOf returns the half-block pixels that have one colour.
func pixelsOf(buf *cells.Buffer, color cells.Color) (found [][2]int) {
	for i, c := range buf.Cells {
		for half, has := range []cells.Color{c.FG, c.BG} {
			if c.Kind == cells.Picture && has == color {
				found = append(found, [2]int{i % buf.Cols, i/buf.Cols*2 + half})
			}
		}
	}
	return found
}

func TestMapInASCII(t *testing.T) {
	const want = `############      ######################
##........##########........~~~~~~..+*##
##...>....++......+^........~~~~~~....##
##.....^..##########..................##
############      ######################
##........##
############
`
	if got := fullMap.frame(parse(dungeonMap), 40, 7, cells.ASCII).String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestMapInASCIIShowsHeightAndCuts(t *testing.T) {
	const want = `####################
##//....::::;;;;\\##
##.>..,,,,..::;;;;##
####################
`
	s := parse(hillMap)
	s.Movers = []grid.Offset{{Floor: fixed.One}}
	if got := fullMap.frame(s, 20, 4, cells.ASCII).String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestMapsShowHeightAndCuts(t *testing.T) {
	s := parse(hillMap)
	s.Camera.Vec = fixed.Centre(5, 2)
	for name, draw := range map[string]drawer{"minimap": minimap, "map": fullMap, "debug map": debug} {
		buf := draw.frame(s, 160, 80, cells.Half)
		// The tiles' size and place are found from the box of all that is not the background.
		luma := func(x, y int) int {
			cell := buf.Cells[y/2*buf.Cols+x]
			return [2]cells.Color{cell.FG, cell.BG}[y%2].Luma()
		}
		var box image.Rectangle
		for i := range 160 * 160 {
			if x, y := i%160, i/160; luma(x, y) != luma(0, 0) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		tile := float64(box.Dy()) / 4
		at := func(x, y float64) int { return luma(box.Max.X-int(math.Round((10-x)*tile)), box.Min.Y+int(y*tile)) }
		if name == "debug map" {
			// It is centred on the viewer, so its last tiles are out of view.
			at = func(x, y float64) int { return luma(80+int(math.Floor((x-5.5)*tile)), box.Min.Y+int(y*tile)) }
		}
		// These are all on the same colour of the debug map's chequer.
		if rising := []int{at(3.5, 2.5), at(2.5, 1.5), at(4.5, 1.5), at(6.5, 1.5)}; !slices.IsSorted(rising) || len(slices.Compact(rising)) != 4 {
			t.Errorf("%s: ever higher floors are not ever paler: %v", name, rising)
		}
		if solid, open := at(1.2, 1.2), at(1.8, 1.8); solid != at(0.9, 0.5) || open >= solid {
			t.Errorf("%s: the halves of a cut tile have lumas %d and %d", name, solid, open)
		}
		if ledge, step := at(6.01, 1.5)-at(6.5, 1.5), at(4.01, 1.5)-at(4.5, 1.5); ledge < 10 || step != 0 {
			t.Errorf("%s: the rim of a ledge is %d paler, and that of a step %d", name, ledge, step)
		}
	}
}

func TestMapsHideWhatIsUnseen(t *testing.T) {
	for _, draw := range []drawer{minimap, fullMap} {
		s := parse(dungeonMap)
		if text := draw.frame(s, 80, 20, cells.Half).String(); strings.Count(text, "▲") != 2 {
			t.Errorf("the key and its door are not both marked:\n%s", text)
		}
		clear(s.Seen)
		if text := draw.frame(s, 80, 20, cells.Half).String(); strings.TrimSpace(text) != "→" {
			t.Errorf("more than the player shows:\n%s", text)
		}
	}
}

func TestSecretDoorPassesForWallUntilItOpens(t *testing.T) {
	s, walled := parse(dungeonMap), parse(strings.Replace(dungeonMap, "S", "#", 1))
	same := func() bool {
		return slices.Equal(fullMap.frame(s, 80, 22, cells.Half).Cells, fullMap.frame(walled, 80, 22, cells.Half).Cells)
	}
	if !same() {
		t.Error("a shut secret door shows")
	}
	s.Doors[len(s.Doors)-1].Open = fixed.One
	if same() {
		t.Error("an open secret door does not show")
	}
}

func TestDebugViewShowsRadiusAndRays(t *testing.T) {
	const monster, ray = 0xff5848, 0xe8d848
	width := func(radius fixed.Num) int {
		s := parse(dungeonMap)
		s.Bodies = []scene.Disc{{Centre: fixed.Centre(4, 1), Radius: radius, Role: scene.Monster}}
		ring := pixelsOf(debug.frame(s, 200, 100, cells.Half), monster)
		return slices.MaxFunc(ring, byX)[0] - slices.MinFunc(ring, byX)[0]
	}
	if small, large := width(fixed.One/4), width(fixed.One/2); small != 10 || large != 20 {
		t.Errorf("at 20 pixels a tile, bodies of radius 0.25 and 0.5 are %d and %d wide", small, large)
	}
	s := parse(dungeonMap)
	s.Rays = []scene.Segment{{From: fixed.Centre(1, 1), To: fixed.Centre(4, 1)}}
	if got := len(pixelsOf(debug.frame(s, 200, 100, cells.Half), ray)); got != 61 {
		t.Errorf("a ray of three tiles has %d pixels", got)
	}
}

func byX(a, b [2]int) int { return a[0] - b[0] }

func TestWholeMazeFits80x24AndGrows(t *testing.T) {
	const wall = 0x3060ff
	for _, c := range []struct{ cols, rows, tile int }{{80, 22, 2}, {120, 38, 3}, {200, 48, 4}} {
		walls := pixelsOf(arcade.frame(parse(mazeMap), c.cols, c.rows, cells.Half), wall)
		byY := func(a, b [2]int) int { return a[1] - b[1] }
		w := slices.MaxFunc(walls, byX)[0] - slices.MinFunc(walls, byX)[0]
		h := slices.MaxFunc(walls, byY)[1] - slices.MinFunc(walls, byY)[1]
		if w != 28*c.tile || h != 21*c.tile {
			t.Errorf("%dx%d: the outer walls are %dx%d pixels apart, want 28x21 tiles of %d", c.cols, c.rows, w, h, c.tile)
		}
	}
}

func TestMouthOpensTowardTheHeadingAndCloses(t *testing.T) {
	const yellow = 0xffd820
	for _, rows := range []int{22, 38, 90} {
		for turn, ahead := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			s := parse(mazeMap)
			player(s).Pose, player(s).Facing = scene.Walk, fixed.QuarterTurn*fixed.Angle(turn)
			open := pixelsOf(arcade.frame(s, 4*rows, rows, cells.Half), yellow)
			s.Tick = 8
			shut := pixelsOf(arcade.frame(s, 4*rows, rows, cells.Half), yellow)
			mean := func(pixels [][2]int) (sum float64) {
				for _, p := range pixels {
					sum += float64(p[0]*ahead[0] + p[1]*ahead[1])
				}
				return sum / float64(len(pixels))
			}
			if len(open) >= len(shut) || mean(open) >= mean(shut) {
				t.Errorf("%d rows, heading %v: open %v, shut %v", rows, ahead, open, shut)
			}
		}
	}
}

func TestArcadeFrameIsSmallAndAllocatesNothing(t *testing.T) {
	s, encoder := parse(mazeMap), paint.NewEncoder(paint.TrueColor)
	player(s).Pose = scene.Walk
	var view topdown.View
	var buf cells.Buffer
	var out []byte
	frame := func() {
		s.Tick++
		for i := range s.Billboards {
			if b := &s.Billboards[i]; b.Role != scene.Pickup {
				b.X = fixed.Int(2) + (b.X+fixed.One/6)%fixed.Int(22)
			}
		}
		buf.Reset(80, 24, cells.Half)
		view.Arcade(&buf, cells.Rect{Y: 1, W: 80, H: 22}, s)
		out = encoder.Encode(out[:0], &buf, paint.Quality{})
	}
	frame()
	largest := 0
	alloctest.None(t, 200, func() {
		frame()
		largest = max(largest, len(out))
	})
	if largest == 0 || largest > 2000 {
		t.Errorf("the largest frame is %d bytes", largest)
	}
}

func TestViewsStayInTheirArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := func(name string, most int) int { return rapid.IntRange(0, most).Draw(t, name) }
		s := parse(rapid.SampledFrom([]string{mazeMap, dungeonMap, hillMap}).Draw(t, "map"))
		s.Camera.Vec, s.Tick = fixed.Centre(size("x", 40), size("y", 30)), components.Ticks(size("tick", 99))
		area := cells.Rect{X: size("left", 20), Y: size("top", 10), W: size("w", 90), H: size("h", 30)}
		view := topdown.View{Mode: cells.Mode(size("mode", int(cells.Pixels)))}
		var buf cells.Buffer
		buf.Reset(100, 36, view.Mode)
		[]drawer{minimap, fullMap, debug, arcade}[size("view", 3)](&view, &buf, area, s)
		for i, c := range buf.Cells {
			x, y := i%buf.Cols-area.X, i/buf.Cols-area.Y
			if (x < 0 || y < 0 || x >= area.W || y >= area.H) && c != (cells.Cell{Rune: ' '}) {
				t.Fatalf("cell %d, %d of the area is %+v", x, y, c)
			}
		}
	})
}

func TestMapsMarkWhatCarriesAPlayerButNoTrap(t *testing.T) {
	for name, test := range map[string]struct {
		tile  grid.Tile
		mover grid.Mover
		want  string
	}{
		"teleporter":    {tile: grid.Tile{Teleport: 1}, want: "○"},
		"pad":           {tile: grid.Tile{Launch: fixed.One}, want: "^"},
		"lift":          {grid.Tile{Mover: 1}, grid.Mover{Floor: fixed.One}, "↕"},
		"falling floor": {grid.Tile{Mover: 1}, grid.Mover{Floor: -fixed.One, Stay: true}, ""},
	} {
		s := parse(hillMap)
		s.Level.Tiles[s.Level.Cells[s.Level.Index(6, 2)]], s.Level.Movers = test.tile, []grid.Mover{test.mover}
		for _, view := range []drawer{minimap, fullMap} {
			text := view.frame(s, 20, 8, cells.Half).String()
			for _, mark := range []string{"○", "^", "↕"} {
				if strings.Contains(text, mark) != (mark == test.want) {
					t.Errorf("%s: want %q in\n%s", name, test.want, text)
				}
			}
		}
	}
}
