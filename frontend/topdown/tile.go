package topdown

import (
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

const (
	// A floor tends to highColor as it rises, and to lowColor as it sinks below 0.
	highColor  cells.Color = 0x6c7858
	lowColor   cells.Color = 0x0c1020
	ledgeColor cells.Color = 0xc8d0a8

	// ledgeDrop is the least drop whose rim is marked: more than a step.
	ledgeDrop = fixed.One * 3 / 10
	// leastRimmed is the fewest pixels to a tile's side that leave room for a rim.
	leastRimmed = 2
)

// floorHeight returns the z of a tile's floor, where a mover has it now.
func floorHeight(s *scene.Scene, tile *grid.Tile) fixed.Num {
	if tile.Mover != 0 && int(tile.Mover) <= len(s.Movers) {
		return tile.Elevation + s.Movers[tile.Mover-1].Floor
	}
	return tile.Elevation
}

// drawTile draws a tile, with its ledges and its cut corner, darkened by a share of 256.
func drawTile(c *canvas, s *scene.Scene, x, y, dim int) {
	tile := s.Level.At(x, y)
	color := tileColor(s, tile)
	c.fillTile(x, y, cells.Mix(color, 0, dim))
	if tile.Shape != grid.Open || c.Mode == cells.ASCII {
		return
	}
	if c.tileH >= leastRimmed {
		// A rim that takes up much of its tile is fainter, or it would pass for a wall.
		rim := cells.Mix(color, ledgeColor, min(64*(c.tileH-1), 256))
		drawLedges(c, s, x, y, cells.Mix(rim, 0, dim))
	}
	if tile.Cut != grid.NoCut {
		drawCut(c, x, y, tile.Cut, cells.Mix(wallColor, 0, dim))
	}
}

func tileColor(s *scene.Scene, tile *grid.Tile) cells.Color {
	symbol, marked := tileSymbol(s.Level, tile)
	switch {
	case tile.Shape == grid.Wall:
		return wallColor
	case tile.Shape == grid.Grate:
		return grateColor
	case symbol != 0:
		return cells.Mix(floorColor, marked, 100)
	case tile.Hazard > 0:
		return hazardColor
	case tile.Ceiling == 0:
		return atHeight(outdoorColor, floorHeight(s, tile))
	default:
		return atHeight(floorColor, floorHeight(s, tile))
	}
}

// tileSymbol returns the mark of a tile that takes a player somewhere, or 0.
func tileSymbol(level *grid.Level, tile *grid.Tile) (rune, cells.Color) {
	switch {
	case tile.Exit:
		return '★', exitColor
	case tile.Teleport != 0:
		return '○', teleportColor
	case tile.Launch > 0:
		return '^', padColor
	case tile.Mover != 0 && int(tile.Mover) <= len(level.Movers) && tile.Hazard == 0 && isLift(&level.Movers[tile.Mover-1]):
		return '↕', liftColor
	}
	return 0, 0
}

// isLift leaves out crushers, and floors that move only once: to mark those would give a trap away.
func isLift(mover *grid.Mover) bool { return mover.Floor != 0 && mover.Crush == 0 && !mover.Stay }

// atHeight shades the colour of a floor. The first few steps change it most, since most floors are near 0.
func atHeight(color cells.Color, z fixed.Num) cells.Color {
	const halfway = 1.25
	toward := highColor
	if z < 0 {
		toward = lowColor
	}
	height := abs(float(z))
	return cells.Mix(color, toward, int(256*height/(height+halfway)))
}

// drawLedges draws a rim along each side of a tile where the floor drops.
func drawLedges(c *canvas, s *scene.Scene, x, y int, color cells.Color) {
	left, top, height := c.left+x*c.tileW, c.top+y*c.tileH, floorHeight(s, s.Level.At(x, y))
	dropsTo := func(x, y int) bool {
		return s.Level.Contains(x, y) && s.Level.At(x, y).Shape == grid.Open && height-floorHeight(s, s.Level.At(x, y)) > ledgeDrop
	}
	if dropsTo(x-1, y) {
		c.fillRect(left, top, 1, c.tileH, color)
	}
	if dropsTo(x+1, y) {
		c.fillRect(left+c.tileW-1, top, 1, c.tileH, color)
	}
	if dropsTo(x, y-1) {
		c.fillRect(left, top, c.tileW, 1, color)
	}
	if dropsTo(x, y+1) {
		c.fillRect(left, top+c.tileH-1, c.tileW, 1, color)
	}
}

// drawCut fills the solid half of a tile. A pixel on the diagonal is half filled.
func drawCut(c *canvas, x, y int, cut grid.Cut, color cells.Color) {
	dx, dy := cut.Corner()
	left, top := c.left+x*c.tileW, c.top+y*c.tileH
	for px := max(left, 0); px < min(left+c.tileW, c.W); px++ {
		for py := max(top, 0); py < min(top+c.tileH, c.H); py++ {
			offset := c.world(px, py).plus(centre(x, y), -1)
			pixelsIn := offset.dot(point{float32(dx), float32(dy)}) * float32(c.tileH)
			cover := min(max(round(128+256*pixelsIn), 0), 256)
			c.Set(px, py, cells.Mix(c.At(px, py), color, cover))
		}
	}
}

// tileLetter returns the character and the colour of a tile that is neither a wall nor a door.
func tileLetter(s *scene.Scene, tile *grid.Tile) (rune, cells.Color) {
	switch {
	case tile.Shape == grid.Grate:
		return '=', grateColor
	case tile.Cut == grid.CutNW || tile.Cut == grid.CutSE:
		return '/', wallColor
	case tile.Cut != grid.NoCut:
		return '\\', wallColor
	case tile.Exit:
		return '+', tileColor(s, tile)
	case tile.Hazard > 0:
		return '~', hazardColor
	}
	z := floorHeight(s, tile)
	switch {
	case z < 0:
		return ',', grateColor
	case z < fixed.Half:
		return '.', grateColor
	case z < fixed.One+fixed.Half:
		return ':', grateColor
	default:
		return ';', highColor
	}
}
