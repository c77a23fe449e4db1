package raycast_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing/fstest"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/world/assets"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// The tests have art of their own, so that the game's can change freely.
const (
	bricks c.TextureID = iota + 1
	panel
	flagstone
	plaster
	arrow
	bars
	lava
	dusk
	strobe
)

const (
	// figure has three facings, glowing eyes and a wind-up.
	figure c.SpriteID = iota + 1
	ball
	gun
	// block is solid green to its frame's sides and foot, with clear room above its head.
	block
	// gloved is grey all over, and its lower half is marked as untinted.
	gloved
)

const blockGreen = 0x00ff00

func paint(w, h int, at func(x, y int) uint32) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		v := at(i%w, i/w)
		img.SetNRGBA(i%w, i/w, color.NRGBA{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: uint8(v >> 24)})
	}
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

func either(test bool, yes, no uint32) uint32 {
	if test {
		return yes
	}
	return no
}

func within(x, y, cx, cy, r int) bool { return (x-cx)*(x-cx)+(y-cy)*(y-cy) < r*r }

func figurePixel(x, y int) uint32 {
	frame, x := x/32, x%32
	switch {
	case frame != 2 && (within(x, y, 13+frame%3*7, 14, 2) || within(x, y, 19+frame%3*2, 14, 2)):
		return 0xfeffff40
	case within(x, y, 16, 15, 7), frame == 1 && y > 22 && y < 27 && x > 16:
		return 0xffd09070
	case y > 21 && x > 9 && x < 23 && (y < 32 || x < 14 || x > 18), frame == 3 && y < 24 && (x/4 == 1 || x/4 == 6):
		return 0xff9030a0
	}
	return 0
}

func library() *assets.Library {
	files := fstest.MapFS{}
	file := func(name string, w, h int, at func(x, y int) uint32) assets.File {
		files[name] = paint(w, h, at)
		return assets.File{FS: files, Path: name}
	}
	texture := func(name string, w, h, frames int, at func(x, y int) uint32) assets.Texture {
		return assets.Texture{File: file(name, w*frames, h, at), Frames: int32(frames), Rate: 20}
	}
	return &assets.Library{
		Textures: []assets.Texture{
			bricks: texture("bricks", 32, 48, 1, func(x, y int) uint32 {
				return either(y%12 < 2 || (x+y/12*8)%16 < 2, 0xff504038, 0xffb07858)
			}),
			panel:     texture("panel", 32, 48, 1, func(x, _ int) uint32 { return either(x%16 < 3, 0xff304860, 0xff6090c0) }),
			flagstone: texture("flagstone", 32, 32, 1, func(x, y int) uint32 { return either(x/16 == y/16, 0xff909090, 0xff686868) }),
			plaster:   texture("plaster", 32, 32, 1, func(x, y int) uint32 { return either(x < 4 || y < 4, 0xff606050, 0xff909078) }),
			arrow: texture("arrow", 32, 48, 1, func(x, y int) uint32 {
				return either(x > 6 && max(y-28, 28-y) < (28-x)/2, 0xfe40ff80, 0xff405050)
			}),
			bars: texture("bars", 32, 48, 1, func(x, y int) uint32 { return either(x%11 < 3 || y%24 < 3, 0xffc0c0d0, 0) }),
			lava: texture("lava", 16, 16, 2, func(x, y int) uint32 { return either(x < 16 == (y < 8), 0xfeff6010, 0xfeffc040) }),
			dusk: texture("dusk", 128, 32, 1, func(x, y int) uint32 {
				return either(within(x, y, 8, 12, 4) || y > 18+x%16, 0xfffff0c0, 0xff3050a0+uint32(y*5)<<16)
			}),
			strobe: texture("strobe", 4, 4, 2, func(x, _ int) uint32 { return either(x < 4, 0xfe000000, 0xfeffffff) }),
		},
		Sprites: []assets.Sprite{
			figure: {
				File: file("figure", 128, 40, figurePixel), Frame: [2]int32{32, 40}, Stands: 32,
				Idle: assets.Animation{Frames: 1, Facings: 3, Rate: 8}, Windup: assets.Animation{First: 3, Frames: 1, Facings: 1, Rate: 8},
			},
			ball: {File: file("ball", 16, 16, func(x, y int) uint32 { return either(within(x, y, 8, 8, 7), 0xffffa030, 0) })},
			gun: {File: file("gun", 40, 30, func(x, y int) uint32 {
				return either(y > 15 && max(x-20, 20-x) < y/3-2, either(x < 20, 0xffa0a8c0, 0xff606880), 0)
			})},
			block:  {File: file("block", 32, 80, func(_, y int) uint32 { return either(y >= 16, 0xfe000000|blockGreen, 0) }), Stands: 64},
			gloved: {File: file("gloved", 128, 128, func(_, y int) uint32 { return either(y < 64, 0xff909090, 0xfd909090) })},
		},
	}
}

func num(v float64) fixed.Num    { return fixed.FromFloat(v) }
func vec(x, y float64) fixed.Vec { return fixed.Vec{X: num(x), Y: num(y)} }

func point(x, y, z float64) scene.Point { return scene.Point{Vec: vec(x, y), Z: num(z)} }

func degrees(d float64) fixed.Angle { return fixed.Angle(int64(math.Round(d / 360 * (1 << 32)))) }

// stand builds a scene on a map, with the camera at its @ facing east. The digits are steps,
// v is a pit, w a window, L a lift, C a crusher, and F and J have a corner cut. One circuit has every lamp.
func stand(plan string) *scene.Scene {
	const symbols = "#.@*:_~-+$/!123vwLCFJ"
	low := grid.Tile{Floor: flagstone, Ceiling: plaster, Upper: panel, Side: bricks, Height: num(1.5)}
	like := func(change func(*grid.Tile)) grid.Tile {
		t := low
		change(&t)
		return t
	}
	step := func(elevation float64) grid.Tile {
		return like(func(t *grid.Tile) { t.Elevation, t.Height = num(elevation), num(3) })
	}
	rows := strings.Fields(plan)
	level := &grid.Level{
		Width: len(rows[0]), Height: len(rows), Ambient: 0xffa0a0a0, Sky: dusk, Daylight: 0xff908070,
		Tiles: []grid.Tile{
			{Shape: grid.Wall, Wall: bricks}, low, low, low,
			like(func(t *grid.Tile) { t.Height = num(3) }),
			like(func(t *grid.Tile) { t.Height, t.Ceiling = num(2.25), 0 }),
			like(func(t *grid.Tile) { t.Floor, t.Glow = lava, 0xffff6010 }),
			like(func(t *grid.Tile) { t.Shape, t.Wall = grid.Grate, bars }),
			like(func(t *grid.Tile) { t.Shape, t.Wall = grid.Doorway, arrow }),
			like(func(t *grid.Tile) { t.Shape, t.Wall, t.Upper = grid.Doorway, bricks, bricks }),
			{Shape: grid.Wall, Wall: panel, Upper: bricks},
			{Shape: grid.Wall, Wall: strobe},
			step(0.25), step(0.5), step(0.75), step(-1.5),
			like(func(t *grid.Tile) { t.Elevation, t.Height = num(0.45), num(1.1) }),
			like(func(t *grid.Tile) { t.Height, t.Side, t.Mover = num(3), panel, 1 }),
			like(func(t *grid.Tile) { t.Mover = 2 }),
			like(func(t *grid.Tile) { t.Wall, t.Upper, t.Cut = bricks, bricks, grid.CutNW }),
			like(func(t *grid.Tile) { t.Wall, t.Upper, t.Cut = bricks, bricks, grid.CutSE }),
		},
		Movers:   []grid.Mover{{Floor: num(1.5)}, {Ceiling: num(-1.5)}},
		Circuits: []grid.Circuit{{Lit: true}},
	}
	s := &scene.Scene{Level: level, Tick: 6, Movers: make([]grid.Offset, 2), Lit: []bool{true}}
	for y, row := range rows {
		for x, symbol := range row {
			level.Cells = append(level.Cells, uint16(strings.IndexRune(symbols, symbol)))
			switch symbol {
			case '@':
				s.Camera.Point = scene.Point{Vec: fixed.Centre(x, y), Z: scene.EyeHeight}
			case '*':
				level.Lamps = append(level.Lamps, grid.Lamp{At: fixed.Centre(x, y), Height: num(1.2), Color: 0xff80d0ff, Radius: num(7), Circuit: 1})
			case '+', '$':
				level.Doors = append(level.Doors, grid.Door{X: x, Y: y, AlongX: row[x-1] == '#', Secret: symbol == '$'})
				s.Doors = append(s.Doors, scene.Door{})
			case '/':
				level.Switches = append(level.Switches, grid.Switch{X: x, Y: y, Pressed: arrow})
				s.Switches = append(s.Switches, false)
			}
		}
	}
	return s
}

// moveMovers puts every mover a share of the way along its travel.
func moveMovers(s *scene.Scene, share float64) {
	for i, travel := range s.Level.Movers {
		s.Movers[i] = grid.Offset{Floor: travel.Floor.Mul(num(share)), Ceiling: travel.Ceiling.Mul(num(share))}
	}
}

// hall is an empty square room with the camera in its middle.
func hall(side int) *scene.Scene {
	wall, row := strings.Repeat("#", side)+" ", "#"+strings.Repeat(".", side-2)+"# "
	s := stand(wall + strings.Repeat(row, side-2) + wall)
	s.Camera.Point = scene.Point{Vec: fixed.Centre(side/2, side/2), Z: scene.EyeHeight}
	return s
}

func monster(x, y, facing float64) scene.Billboard {
	return scene.Billboard{Point: point(x, y, 0), Picture: scene.Picture{Sprite: figure}, Role: scene.Monster, Height: fixed.One, Facing: degrees(facing)}
}

func draw(s *scene.Scene, o raycast.Options) *cells.Image {
	img := cells.NewImage(120, 64)
	raycast.New(library()).Render(img, s, o)
	return img
}
