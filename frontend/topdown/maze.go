package topdown

import (
	"slices"

	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
)

const (
	mazeColor cells.Color = 0x3060ff
	gateColor cells.Color = 0xff90c8
	// wallRadius is how far a drawn wall reaches from its tile's centre. The
	// rest goes to the lanes, so that bodies can be larger than a tile.
	wallRadius = 0.22
)

// maze is the picture of a level's walls, kept until the level or the layout changes.
type maze struct {
	layout mazeLayout
	pixels []cells.Color
}

type mazeLayout struct {
	level                         *grid.Level
	lit                           bool
	w, h, tileW, tileH, left, top int
}

func (m *maze) draw(c *canvas, level *grid.Level, lit bool) {
	layout := mazeLayout{level, lit, c.W, c.H, c.tileW, c.tileH, c.left, c.top}
	if layout != m.layout {
		drawWalls(c, level, lit)
		m.layout, m.pixels = layout, append(slices.Grow(m.pixels[:0], len(c.Pix)), c.Pix...)
	}
	copy(c.Pix, m.pixels)
}

// drawWalls draws walls as glowing outlines with round corners, in the colour
// of their Glow, or paler when they are lit.
func drawWalls(c *canvas, level *grid.Level, lit bool) {
	c.Fill(0)
	for y := range level.Height {
		for x := range level.Width {
			if shape := level.At(x, y).Shape; shape == grid.Doorway || shape == grid.Grate {
				drawGate(c, level, x, y)
			}
		}
	}
	stroke := max(c.tileH/9, 1)
	strokeW := max(round(float32(stroke)/c.Aspect), 1)
	// Walls are laid out between the pixels that hold the tiles' centres.
	inside := func(x, y int) bool {
		return inWall(level, float32(x-c.left-c.tileW/2)/float32(c.tileW), float32(y-c.top-c.tileH/2)/float32(c.tileH))
	}
	for x := range c.W {
		for y := range c.H {
			if !inside(x, y) {
				continue
			}
			color, p := mazeColor, c.world(x, y)
			if tx, ty := floor(p.x), floor(p.y); level.Contains(tx, ty) {
				color = mazeWallColor(level.At(tx, ty))
			}
			if lit {
				color = cells.Mix(color, eyeColor, 190)
			}
			if inside(x-strokeW, y) && inside(x+strokeW, y) && inside(x, y-stroke) && inside(x, y+stroke) {
				color = cells.Mix(0, color, 48)
			}
			c.Set(x, y, color)
		}
	}
}

func drawGate(c *canvas, level *grid.Level, x, y int) {
	along := point{0, 1}
	if isWall(level, x-1, y) || isWall(level, x+1, y) {
		along = point{1, 0}
	}
	c.line(centre(x, y).plus(along, -0.75), centre(x, y).plus(along, 0.75), gateColor)
}

func mazeWallColor(tile *grid.Tile) cells.Color {
	if tile.Glow == 0 {
		return mazeColor
	}
	return colorOf(tile.Glow)
}

// isWall leaves out the mouths of tunnels, which are drawn as gaps.
func isWall(level *grid.Level, x, y int) bool {
	return level.Contains(x, y) && level.At(x, y).Shape == grid.Wall && !level.At(x, y).Wrap
}

// inWall reports whether a place, measured from the centre of tile 0, 0, is near
// the skeleton that joins the centres of neighbouring wall tiles.
func inWall(level *grid.Level, x, y float32) bool {
	tx, ty := round(x), round(y)
	if !isWall(level, tx, ty) {
		return false
	}
	dx, dy := x-float32(tx), y-float32(ty)
	nx, ny := tx+sign(dx), ty+sign(dy)
	joinsX, joinsY := isWall(level, nx, ty), isWall(level, tx, ny)
	return joinsX && joinsY && isWall(level, nx, ny) ||
		joinsX && abs(dy) <= wallRadius ||
		joinsY && abs(dx) <= wallRadius ||
		dx*dx+dy*dy <= wallRadius*wallRadius
}

func sign(f float32) int {
	if f < 0 {
		return -1
	}
	return 1
}
