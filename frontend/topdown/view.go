// Package topdown draws a scene from above, with north up: as the map of what
// the player has seen, as a debug view of bodies, paths and rays, and as the
// playfield of an arcade maze.
package topdown

import (
	"math"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
)

// View draws scenes from above. Its zero value is ready, and draws in half
// blocks. It keeps its memory from frame to frame.
type View struct {
	// Mode and Cell are the terminal's. The minimap and the radar ignore them: they
	// always use half blocks, or ASCII.
	Mode cells.Mode
	Cell cells.CellSize
	// Dim darkens a maze, from 0 to 256, for a menu over it.
	Dim int

	canvas, inset canvas
	maze          maze
	text          []byte
}

// fitInset returns the canvas of a small chart over the picture.
func (v *View) fitInset(buf *cells.Buffer, area cells.Rect) *canvas {
	mode := cells.Half
	if buf.ASCIIOnly {
		mode = cells.ASCII
	}
	v.inset.fit(area, mode, cells.CellSize{})
	return &v.inset
}

// colorOf converts a colour from content, which has an alpha that a pixel must not.
func colorOf(c components.Color) cells.Color { return cells.RGB(c.RGB()) }

// point is a place in the world, in tiles.
type point struct{ x, y float32 }

func at(v fixed.Vec) point { return point{float(v.X), float(v.Y)} }

func centre(x, y int) point { return point{float32(x) + 0.5, float32(y) + 0.5} }

func (p point) plus(q point, times float32) point { return point{p.x + q.x*times, p.y + q.y*times} }

func (p point) dot(q point) float32 { return p.x*q.x + p.y*q.y }

func (p point) length() float32 { return float32(math.Sqrt(float64(p.dot(p)))) }

func float(n fixed.Num) float32 { return float32(n.Float()) }

func floor(f float32) int { return int(math.Floor(float64(f))) }

func round(f float32) int { return floor(f + 0.5) }

func abs(f float32) float32 { return max(f, -f) }

// octant numbers the eight directions clockwise, from 0 for east.
func octant(a fixed.Angle) int { return int((a + fixed.QuarterTurn/4) >> 29) }
