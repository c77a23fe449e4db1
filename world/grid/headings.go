package grid

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Headings lists the four directions.
var Headings = [4]c.Heading{c.East, c.South, c.West, c.North}

// Step returns the move of one tile along a heading.
func Step(h c.Heading) (dx, dy int) {
	switch h {
	case c.East:
		return 1, 0
	case c.South:
		return 0, 1
	case c.West:
		return -1, 0
	case c.North:
		return 0, -1
	default:
		return 0, 0
	}
}

// Unit returns a heading as a vector of length 1.
func Unit(h c.Heading) fixed.Vec {
	dx, dy := Step(h)
	return fixed.Vec{X: fixed.Int(dx), Y: fixed.Int(dy)}
}

// Angle returns a heading as an angle.
func Angle(h c.Heading) fixed.Angle { return fixed.Angle(h-c.East) * fixed.QuarterTurn }

// HeadingOf returns the heading nearest to an angle.
func HeadingOf(a fixed.Angle) c.Heading {
	return c.East + c.Heading((a+fixed.QuarterTurn/2)/fixed.QuarterTurn)
}

// Reverse returns the opposite heading.
func Reverse(h c.Heading) c.Heading { return HeadingOf(Angle(h) + fixed.HalfTurn) }

// Next returns the tile one step on from (x, y), which must be inside the outer
// wall. A wall with Wrap leads to the tile beside the farthest such wall behind.
func (l *Level) Next(x, y int, h c.Heading) (int, int) {
	dx, dy := Step(h)
	nextX, nextY := x+dx, y+dy
	if l.At(nextX, nextY).Wrap && (dx != 0 || dy != 0) {
		for x, y = x-dx, y-dy; l.Contains(x, y); x, y = x-dx, y-dy {
			if l.At(x, y).Wrap {
				nextX, nextY = x+dx, y+dy
			}
		}
	}
	return nextX, nextY
}

// BonusAt returns where a bonus appears: on its own spot, or else at the start.
func (l *Level) BonusAt() fixed.Vec {
	if l.Inside(l.Bonus) {
		return l.Bonus
	}
	return l.Start
}
