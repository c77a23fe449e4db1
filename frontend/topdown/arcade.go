package topdown

import (
	"math"
	"strconv"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

const (
	eaterColor  cells.Color = 0xffd820
	pelletColor cells.Color = 0xffd8b0
	flameColor  cells.Color = 0xff5f00
	leafColor   cells.Color = 0x40d050
	eyeColor    cells.Color = 0xffffff
	pupilColor  cells.Color = 0x101040
	prizeColor  cells.Color = 0x5fffff

	// A pickup's height says what it is: a pellet, a power pellet, or fruit.
	powerHeight = fixed.One / 4
	fruitHeight = fixed.One / 2
	// smallTile is the most pixels a tile at which figures lose their details.
	smallTile = 4
)

// Arcade draws the whole level as a maze, as large as fits. Each thing takes
// the colour of its tint. The player has a mouth that opens toward its facing.
// A monster looks frightened in the Pain pose, and is only its eyes while it
// shimmers or dies.
func (v *View) Arcade(buf *cells.Buffer, area cells.Rect, s *scene.Scene) {
	c, mode := &v.canvas, v.Mode
	if mode == cells.Quadrant {
		mode = cells.Half // two colours in four pixels would smudge the figures
	}
	c.fit(area, mode, v.Cell)
	if s.Level == nil || c.isEmpty() {
		return
	}
	// The outer walls need only the inner half of their tiles.
	w, h := float32(s.Level.Width), float32(s.Level.Height)
	c.zoomToFit(w-0.5, h-0.5, c.H)
	if c.Mode == cells.ASCII || c.tileH < 2 {
		c.zoom(2) // scroll, rather than shrink the lanes to nothing
	}
	c.follow(at(s.Camera.Vec), point{0.25, 0.25}, point{w - 0.25, h - 0.25})
	if c.Mode == cells.ASCII {
		writeArcade(c, buf, s)
		v.writeBanners(buf, s)
		return
	}
	v.maze.draw(c, s.Level, s.HUD.Arcade.Cleared && blinkOn(s.Tick))
	for _, role := range arcadeLayers {
		for i := range s.Billboards {
			if b := &s.Billboards[i]; b.Role == role {
				drawActor(c, b, s.Tick)
			}
		}
	}
	if v.Dim > 0 {
		c.Dim(256 - v.Dim)
		c.show(buf)
		return
	}
	c.show(buf)
	if c.tileIsCell() {
		writePellets(c, buf, s)
	}
	v.writeBanners(buf, s)
}

// writeBanners puts the round's banner on the bonus's spot, and a prize where it was won.
func (v *View) writeBanners(buf *cells.Buffer, s *scene.Scene) {
	facts := &s.HUD.Arcade
	if facts.Prize > 0 {
		v.text = strconv.AppendInt(v.text[:0], int64(facts.Prize), 10)
		v.canvas.label(buf, at(facts.PrizeAt), v.text, prizeColor)
	}
	if facts.Banner != "" {
		v.text = append(v.text[:0], facts.Banner...)
		spot := point{float32(s.Level.Width) / 2, float32(s.Level.Height) / 2}
		if s.Level.Inside(s.Level.Bonus) {
			spot = at(s.Level.Bonus)
		}
		v.canvas.label(buf, spot, v.text, eaterColor)
	}
}

// writePellets draws pellets as text, where one pixel is as thick as a wall.
func writePellets(c *canvas, buf *cells.Buffer, s *scene.Scene) {
	for i := range s.Billboards {
		b := &s.Billboards[i]
		x, y := c.pixel(at(b.Vec))
		if b.Role != scene.Pickup || b.Height >= powerHeight || uint(x) >= uint(c.W) || uint(y) >= uint(c.H) {
			continue
		}
		if color := tint(b, pelletColor); c.At(x, y) == color && c.At(x, y^1) == 0 {
			c.mark(buf, at(b.Vec), '•', cells.Style{FG: color})
		}
	}
}

// bodyRadius is three quarters of a tile, or all of a narrow lane. It ends just
// short of a pixel's edge, which gives the roundest small disc.
func bodyRadius(c *canvas) float32 {
	threeQuarters, wholeLane := (3*c.tileH-1)/4, min(c.tileH-1, 3)
	return (float32(max(threeQuarters, wholeLane)) + 0.49) / float32(c.tileH)
}

var arcadeLayers = [...]scene.Role{scene.Pickup, scene.Missile, scene.Player, scene.Monster}

func drawActor(c *canvas, b *scene.Billboard, tick components.Ticks) {
	switch p := at(b.Vec); {
	case b.Role == scene.Player:
		drawEater(c, b, tick)
	case b.Role == scene.Monster:
		drawChaser(c, b, tick)
	case b.Role == scene.Missile:
		c.disc(p, 0.25, tint(b, missileColor))
	case b.Height >= fruitHeight:
		drawFruit(c, b)
	case b.Height < powerHeight:
		c.disc(p, 0.12, tint(b, pelletColor))
	case blinkOn(tick):
		leastPixels := float32(min(max(c.tileH-2, 1), 2)) + 0.3
		c.disc(p, max(0.38, leastPixels/float32(c.tileH)), tint(b, pelletColor))
	default:
		c.disc(p, 0.24, tint(b, pelletColor))
	}
}

func tint(b *scene.Billboard, plain cells.Color) cells.Color {
	if b.Tint == 0 {
		return plain
	}
	return colorOf(b.Tint)
}

func blinkOn(tick components.Ticks) bool { return tick/15%2 == 0 }

// mouthOpening is how far the mouth is open: half its angle, in radians.
func mouthOpening(b *scene.Billboard, tick components.Ticks) float64 {
	const widest, period = 0.95, 16
	switch b.Pose {
	case scene.Die:
		return widest + (math.Pi-widest+0.01)*b.Progress.Float()
	case scene.Walk:
		return widest * math.Abs(float64(tick%period)/(period/2)-1)
	default:
		return widest * 0.7
	}
}

// drawEater draws the player as a glowing ball, with a jaw in front, an eye, and a glow that flickers behind.
func drawEater(c *canvas, b *scene.Billboard, tick components.Ticks) {
	color, ahead, open := tint(b, eaterColor), at(b.Facing.Unit()), mouthOpening(b, tick)
	lips, side := float32(math.Cos(open)), point{-abs(ahead.y), -abs(ahead.x)}
	// The jaw hinges behind the centre, so that even three pixels show a mouth.
	hinge, eye := point{}.plus(ahead, -0.2), point{}.plus(side, 0.56).plus(ahead, -0.26)
	flicker := float32(tick/8%2*2 - 1)
	c.figure(at(b.Vec), bodyRadius(c), func(offset point, under cells.Color) cells.Color {
		fromHinge, behind, across := offset.plus(hinge, -1), -offset.dot(ahead), offset.dot(side)
		switch {
		case open > 0.2 && fromHinge.dot(ahead) > lips*fromHinge.length():
			return under
		case offset.dot(offset) > 1:
			return under
		case c.tileH > 2 && behind > 0.55+0.3*across*flicker:
			return flameColor
		case c.tileH > 3 && offset.plus(eye, -1).length() < 0.15:
			return pupilColor
		}
		return color
	})
}

func eyesOnly(b *scene.Billboard) bool { return b.Pose == scene.Die || b.Shimmer > fixed.One/2 }

// drawChaser draws a horned head on two scurrying feet, which looks where it goes.
func drawChaser(c *canvas, b *scene.Billboard, tick components.Ticks) {
	color := cells.Mix(tint(b, monsterColor), eyeColor, int(b.Flash>>8))
	ahead, small, scared := at(b.Facing.Unit()), c.tileH <= smallTile, b.Pose == scene.Pain
	step := float32(tick/8%2*2 - 1)
	if c.tileH <= 2 {
		drawTinyChaser(c, b, color)
		return
	}
	c.figure(at(b.Vec), bodyRadius(c), func(o point, under cells.Color) cells.Color {
		eye := point{abs(o.x) - 0.42, o.y}
		pupil := eye.plus(point{ahead.x * float32(sign(o.x)), ahead.y}, -0.14)
		switch {
		case !small && !scared && pupil.length() < 0.17:
			return pupilColor
		case eye.length() < 0.17 || !scared && eye.length() < 0.31:
			return eyeColor
		case eyesOnly(b):
			return under
		case scared && !small && abs(o.y-0.45) < 0.1 && abs(o.x) < 0.5:
			return eyeColor
		}
		head := point{o.x, (o.y - 0.05) * 1.3}.length() < 1
		horn := o.y < 0 && o.y >= -1 && abs(o.x) < 0.93 && abs(o.x) > -0.8*o.y
		foot := o.y > 0 && o.y <= 0.88+0.12*step*float32(sign(o.x)) && abs(abs(o.x)-0.48) < 0.2
		if head || horn || foot {
			return color
		}
		return under
	})
}

// drawTinyChaser has three pixels each way: horns, a brow with one eye, a chin.
func drawTinyChaser(c *canvas, b *scene.Billboard, color cells.Color) {
	c.figure(at(b.Vec), bodyRadius(c), func(o point, under cells.Color) cells.Color {
		middle := abs(o.x) < 0.4
		switch {
		case middle && o.y == 0 && b.Pose != scene.Pain:
			return eyeColor
		case eyesOnly(b) || abs(o.x) > 1 || abs(o.y) > 1 || middle && o.y < 0:
			return under
		default:
			return color
		}
	})
}

func drawFruit(c *canvas, b *scene.Billboard) {
	p := at(b.Vec)
	c.disc(p, 0.55, tint(b, monsterColor))
	c.disc(p.plus(point{0.2, -0.5}, 1), 0.22, leafColor)
}

// writeArcade draws the maze in characters, two to a tile.
func writeArcade(c *canvas, buf *cells.Buffer, s *scene.Scene) {
	buf.Fill(c.area, ' ', cells.Style{})
	for y := range s.Level.Height {
		for x := range s.Level.Width {
			tile := s.Level.At(x, y)
			r, color := '#', mazeWallColor(tile)
			if tile.Shape == grid.Open || tile.Wrap {
				continue
			} else if tile.Shape != grid.Wall {
				r, color = '-', gateColor
			}
			c.mark(buf, centre(x, y), r, cells.Style{FG: color})
			if r == '-' {
				c.mark(buf, centre(x, y).plus(point{-0.5, 0}, 1), r, cells.Style{FG: color})
			}
			if isWall(s.Level, x+1, y) || r == '-' {
				c.mark(buf, centre(x, y).plus(point{0.5, 0}, 1), r, cells.Style{FG: color})
			}
		}
	}
	for _, role := range arcadeLayers {
		for i := range s.Billboards {
			if b := &s.Billboards[i]; b.Role == role {
				r, color := actorLetter(b, s.Tick)
				c.mark(buf, at(b.Vec), r, overlaid(tint(b, color)))
			}
		}
	}
}

func actorLetter(b *scene.Billboard, tick components.Ticks) (rune, cells.Color) {
	switch {
	case b.Role == scene.Player && mouthOpening(b, tick) < 0.3:
		return 'O', eaterColor
	case b.Role == scene.Player:
		return [4]rune{'<', '^', '>', 'V'}[(b.Facing+fixed.QuarterTurn/2)>>30], eaterColor
	case b.Role == scene.Monster && eyesOnly(b):
		return '"', eyeColor
	case b.Role == scene.Monster && b.Pose == scene.Pain:
		return 'w', monsterColor
	case b.Role == scene.Monster:
		return 'M', monsterColor
	case b.Role == scene.Missile:
		return '*', missileColor
	case b.Height >= fruitHeight:
		return '%', monsterColor
	case b.Height >= powerHeight:
		return 'o', pelletColor
	default:
		return '.', pelletColor
	}
}
