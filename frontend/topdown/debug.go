package topdown

import (
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

const (
	pathColor    cells.Color = 0x3888d8
	rayColor     cells.Color = 0xe8d848
	monsterColor cells.Color = 0xff5848
	missileColor cells.Color = 0xffa030
	propColor    cells.Color = 0xa898c0
)

// Debug draws the simulation's geometry round the player, zoomed in below tile
// size: each body's centre and radius, paths in blue and rays in yellow. The
// scene must have been filled with Debug set.
func (v *View) Debug(buf *cells.Buffer, area cells.Rect, s *scene.Scene) {
	c := &v.canvas
	c.fit(area, v.Mode, v.Cell)
	if s.Level == nil || c.isEmpty() {
		return
	}
	const tilesHigh, leastPixels = 10, 8
	viewer := at(s.Camera.Vec)
	c.zoom(max(c.H/tilesHigh, leastPixels))
	c.centreOn(viewer)
	c.Fill(unseenColor)
	x0, y0, x1, y1 := c.tiles(s.Level.Width, s.Level.Height)
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			const chequer = 36 // shows where the tiles' edges lie
			drawTile(c, s, x, y, 64+(x+y)%2*chequer)
		}
	}
	for i, door := range s.Level.Doors {
		drawDoor(c, door, doorState(s, i))
	}
	for _, step := range s.Paths {
		c.line(at(step.From), at(step.To), pathColor)
	}
	for _, ray := range s.Rays {
		c.line(at(ray.From), at(ray.To), rayColor)
	}
	for _, body := range s.Bodies {
		drawBody(c, body)
	}
	c.line(viewer, viewer.plus(at(s.Camera.Angle.Unit()), 0.6), viewerColor)
	c.show(buf)
}

func drawBody(c *canvas, body scene.Disc) {
	color, radius := roleColor(body.Role), max(float(body.Radius), 0.01)
	inner := 1 - 1/(radius*float32(c.tileH))
	c.figure(at(body.Centre), radius, func(offset point, under cells.Color) cells.Color {
		switch reach := offset.length(); {
		case reach > 1:
			return under
		case reach > inner:
			return color
		default:
			return cells.Mix(under, color, 48)
		}
	})
	c.dot(at(body.Centre), viewerColor)
}

func roleColor(role scene.Role) cells.Color {
	switch role {
	case scene.Player:
		return exitColor
	case scene.Monster:
		return monsterColor
	case scene.Missile, scene.Effect:
		return missileColor
	case scene.Pickup:
		return switchColor
	default:
		return propColor
	}
}
