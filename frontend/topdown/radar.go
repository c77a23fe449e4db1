package topdown

import (
	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Radar draws a maze as a small chart of walls, pellets and bodies, which follows the player if it does not fit.
func (v *View) Radar(buf *cells.Buffer, area cells.Rect, s *scene.Scene) {
	c := v.fitInset(buf, area)
	if s.Level == nil || c.isEmpty() {
		return
	}
	w, h := float32(s.Level.Width), float32(s.Level.Height)
	c.zoomToFit(w, h, c.H)
	c.follow(at(s.Camera.Vec), point{}, point{w, h})
	if c.Mode == cells.ASCII {
		writeArcade(c, buf, s)
		return
	}
	c.Fill(0)
	x0, y0, x1, y1 := c.tiles(s.Level.Width, s.Level.Height)
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			if tile := s.Level.At(x, y); isWall(s.Level, x, y) {
				c.fillTile(x, y, cells.Mix(0, mazeWallColor(tile), 150))
			} else if tile.Shape == grid.Grate {
				c.fillTile(x, y, cells.Mix(0, gateColor, 150))
			}
		}
	}
	for _, role := range arcadeLayers {
		for i := range s.Billboards {
			if b := &s.Billboards[i]; b.Role == role {
				drawBlip(c, b, s)
			}
		}
	}
	c.show(buf)
}

func drawBlip(c *canvas, b *scene.Billboard, s *scene.Scene) {
	x, y := b.Tile()
	_, plain := actorLetter(b, s.Tick)
	switch color := tint(b, plain); {
	case b.Role == scene.Pickup && b.Height < powerHeight:
		c.dot(centre(x, y), cells.Mix(0, color, 20+60*min(c.tileH, 3)))
	case b.Role == scene.Monster && eyesOnly(b):
		c.dot(centre(x, y), eyeColor)
	default:
		c.fillTile(x, y, color)
	}
}
