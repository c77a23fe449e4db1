package topdown

import (
	"slices"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

const (
	unseenColor   cells.Color = 0x080a10
	floorColor    cells.Color = 0x262c3a
	outdoorColor  cells.Color = 0x263c40
	wallColor     cells.Color = 0x8590a8
	grateColor    cells.Color = 0x4d566b
	doorColor     cells.Color = 0xc89858
	hazardColor   cells.Color = 0xa03818
	exitColor     cells.Color = 0x40e070
	switchColor   cells.Color = 0x50d8e8
	pickupColor   cells.Color = 0x78c890
	teleportColor cells.Color = 0xd070ff
	padColor      cells.Color = 0xffd040
	liftColor     cells.Color = 0x5090ff
	viewerColor   cells.Color = 0xffffff
)

// KeySymbol is the character that marks a key and its doors.
func KeySymbol(shape components.KeyShape) rune {
	switch shape {
	case components.Triangle:
		return '▲'
	case components.Square:
		return '■'
	default:
		return '●'
	}
}

// Minimap draws what has been seen near the player, who stays in the middle.
func (v *View) Minimap(buf *cells.Buffer, area cells.Rect, s *scene.Scene) {
	c := v.fitInset(buf, area)
	if s.Level == nil || c.isEmpty() {
		return
	}
	const tilesAcross = 18
	c.zoom(c.W / tilesAcross)
	c.centreOn(centre(s.Camera.X.Floor(), s.Camera.Y.Floor()))
	drawSeen(c, buf, s)
}

// Map draws all that has been seen, as large as fits. If it cannot fit, the
// map follows the player.
func (v *View) Map(buf *cells.Buffer, area cells.Rect, s *scene.Scene) {
	c := &v.canvas
	c.fit(area, v.Mode, v.Cell)
	if s.Level == nil || c.isEmpty() {
		return
	}
	const leastTilesHigh = 20
	first, last := seenBounds(s)
	size := last.plus(first, -1)
	c.zoomToFit(size.x, size.y, max(c.H/leastTilesHigh, 2))
	c.follow(at(s.Camera.Vec), first, last)
	drawSeen(c, buf, s)
}

// seenBounds returns the corners of the box round the viewer and the seen tiles.
func seenBounds(s *scene.Scene) (first, last point) {
	x0, y0 := s.Camera.X.Floor(), s.Camera.Y.Floor()
	x1, y1 := x0, y0
	for y := range len(s.Seen) / s.Level.Width {
		row := s.Seen[y*s.Level.Width:][:s.Level.Width]
		left, right := slices.Index(row, true), len(row)-1
		if left < 0 {
			continue
		}
		for !row[right] {
			right--
		}
		x0, y0, x1, y1 = min(x0, left), min(y0, y), max(x1, right), max(y1, y)
	}
	return point{float32(x0), float32(y0)}, point{float32(x1 + 1), float32(y1 + 1)}
}

func seen(s *scene.Scene, x, y int) bool {
	i := s.Level.Index(x, y)
	return s.Level.Contains(x, y) && i < len(s.Seen) && s.Seen[i]
}

// isInnerRock reports whether a tile is a wall with only walls around it, which the map leaves dark.
func isInnerRock(level *grid.Level, x, y int) bool {
	for ny := y - 1; ny <= y+1; ny++ {
		for nx := x - 1; nx <= x+1; nx++ {
			if level.Contains(nx, ny) && level.At(nx, ny).Shape != grid.Wall {
				return false
			}
		}
	}
	return true
}

func drawSeen(c *canvas, buf *cells.Buffer, s *scene.Scene) {
	c.Fill(unseenColor)
	x0, y0, x1, y1 := c.tiles(s.Level.Width, s.Level.Height)
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			if seen(s, x, y) && !isInnerRock(s.Level, x, y) {
				drawTile(c, s, x, y, 0)
			}
		}
	}
	for i, door := range s.Level.Doors {
		if seen(s, door.X, door.Y) {
			drawDoor(c, door, doorState(s, i))
		}
	}
	for i := range s.Billboards {
		if b := &s.Billboards[i]; b.Role == scene.Pickup && b.Key.Color == 0 && seen(s, b.X.Floor(), b.Y.Floor()) {
			c.disc(at(b.Vec), 0.2, pickupColor)
		}
	}
	if c.Mode == cells.ASCII {
		writeMap(c, buf, s)
	} else {
		c.show(buf)
	}
	markSeen(c, buf, s)
}

// writeMap gives each kind of tile a character, so that it reads without colour.
func writeMap(c *canvas, buf *cells.Buffer, s *scene.Scene) {
	for col := range c.Cols {
		for row := range c.Rows {
			p, color := c.world(col, 2*row+1), c.At(col, 2*row+1)
			x, y := floor(p.x), floor(p.y)
			r := '+'
			switch {
			case color == unseenColor:
				r = ' '
			case color == pickupColor:
				r = '$'
			case color == wallColor:
				r = '#'
			case s.Level.Contains(x, y) && s.Level.At(x, y).Shape != grid.Doorway:
				r, color = tileLetter(s, s.Level.At(x, y))
			}
			buf.Put(c.area.X+col, c.area.Y+row, r, cells.Style{FG: color})
		}
	}
}

func doorState(s *scene.Scene, i int) scene.Door {
	if i < len(s.Doors) {
		return s.Doors[i]
	}
	return scene.Door{}
}

// drawDoor draws as much of the leaf as is shut. A secret door passes for wall
// until it moves.
func drawDoor(c *canvas, door grid.Door, state scene.Door) {
	if door.Secret {
		if state.Open == 0 {
			c.fillTile(door.X, door.Y, wallColor)
		}
		return
	}
	color := doorColor
	if state.Key.Color != 0 {
		color = colorOf(state.Key.Color)
	}
	c.fillTile(door.X, door.Y, cells.Mix(floorColor, color, 64))
	x, y, shut := c.left+door.X*c.tileW, c.top+door.Y*c.tileH, float(fixed.One-state.Open)
	if door.AlongX {
		c.fillRect(x, y+c.tileH/3, round(shut*float32(c.tileW)), c.tileH-c.tileH/3*2, color)
	} else {
		c.fillRect(x+c.tileW/3, y, c.tileW-c.tileW/3*2, round(shut*float32(c.tileH)), color)
	}
}

// markSeen adds what must read without colour, the most important last.
func markSeen(c *canvas, buf *cells.Buffer, s *scene.Scene) {
	x0, y0, x1, y1 := c.tiles(s.Level.Width, s.Level.Height)
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			if !seen(s, x, y) {
				continue
			}
			if symbol, color := tileSymbol(s.Level, s.Level.At(x, y)); symbol != 0 {
				c.mark(buf, centre(x, y), symbol, overlaid(color))
			}
		}
	}
	for i, button := range s.Level.Switches {
		if seen(s, button.X, button.Y) && (i >= len(s.Switches) || !s.Switches[i]) {
			c.mark(buf, centre(button.X, button.Y), '!', cells.Style{FG: unseenColor, BG: switchColor, Bold: true})
		}
	}
	for i, door := range s.Level.Doors {
		if key := doorState(s, i).Key; key.Color != 0 && !door.Secret && seen(s, door.X, door.Y) {
			c.mark(buf, centre(door.X, door.Y), KeySymbol(key.Shape), cells.Style{FG: unseenColor, BG: colorOf(key.Color)})
		}
	}
	for i := range s.Billboards {
		if b := &s.Billboards[i]; b.Key.Color != 0 && seen(s, b.X.Floor(), b.Y.Floor()) {
			c.mark(buf, at(b.Vec), KeySymbol(b.Key.Shape), overlaid(colorOf(b.Key.Color)))
		}
	}
	arrows := [8]rune{'→', '↘', '↓', '↙', '←', '↖', '↑', '↗'}
	c.mark(buf, at(s.Camera.Vec), arrows[octant(s.Camera.Angle)], cells.Style{FG: unseenColor, BG: viewerColor})
}
