// Command capture films the autopilot for the README: the busiest few seconds of
// four levels, as a terminal shows them, in one animated PNG.
package main

//go:generate go run . ../../docs/images/play.png

import (
	"fmt"
	"image"
	"log"
	"os"

	"ttyrant/app/export"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/frame"
	"ttyrant/game"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

const (
	ticksAFrame = 4
	clipTicks   = 35 * ticksAFrame
	cols, rows  = 100, 28
	mostBytes   = 3_000_000
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: capture FILE.png")
	}
	if err := capture(os.Args[1], "1", "3", "7", "10"); err != nil {
		log.Fatal("capture: ", err)
	}
}

func capture(path string, levels ...string) error {
	pack, err := content.Load()
	if err != nil {
		return err
	}
	var frames []*image.RGBA
	for _, level := range levels {
		options := game.Options{Level: level, Seed: 1, Bot: true}
		scout, err := game.New(pack, options)
		if err != nil {
			return err
		}
		actor, err := game.New(pack, options)
		if err != nil {
			return err
		}
		frames = append(frames, film(actor, busiest(scout))...)
	}
	file, err := animate(frames, ticksAFrame, c.TicksPerSecond)
	if err != nil {
		return err
	}
	if len(file) > mostBytes {
		return fmt.Errorf("the film takes %d bytes, and a README should load faster", len(file))
	}
	return os.WriteFile(path, file, 0o644)
}

// busiest plays a level, and returns the tick at which its best clip begins.
func busiest(g *game.Game) (start int) {
	const longest = 5 * 60 * c.TicksPerSecond
	var view scene.Scene
	totals := []int{0}
	for tick := 0; g.Outcome() == game.Playing && tick < longest; tick++ {
		g.Step(c.Intent{})
		g.Render(0, &view)
		totals = append(totals, totals[tick]+interest(&view, game.Bind[struct{ *grid.Terrain }](g).Terrain))
		if from := tick + 1 - clipTicks; from > 0 && totals[from+clipTicks]-totals[from] > totals[start+clipTicks]-totals[start] {
			start = from
		}
	}
	return start
}

// interest scores a view by the monsters and missiles that are well in sight, less for whatever blocks it.
func interest(view *scene.Scene, terrain *grid.Terrain) (score int) {
	const far, halfView = 8, fixed.QuarterTurn / 3
	const blocked, tooNear = 25, fixed.One * 5 / 2
	camera := view.Camera
	eye := camera.Point
	for _, angle := range [...]fixed.Angle{camera.Angle - halfView, camera.Angle, camera.Angle + halfView} {
		if !terrain.Sees(eye, grid.Point{Vec: eye.Add(angle.Unit().Scale(tooNear)), Z: eye.Z}) {
			score -= blocked / 3
		}
	}
	if view.Hand.Pose == scene.Attack {
		score += far
	}
	for _, board := range view.Billboards {
		offset := board.Sub(view.Camera.Vec)
		if board.Role <= scene.Pickup && offset.Len() < tooNear/2 && offset.Angle().Off(camera.Angle) < 2*halfView {
			score -= blocked
		}
		if (board.Role == scene.Monster || board.Role == scene.Missile) && offset.Angle().Off(view.Camera.Angle) < halfView &&
			offset.Len().Floor() < far && terrain.Inside(board.Vec) && terrain.Sees(eye, grid.Point{Vec: board.Vec, Z: board.Z + board.Height/4}) {
			score += int(board.Height.Scale(int32(far - max(offset.Len().Floor(), 3))))
		}
	}
	return score
}

func film(g *game.Game, start int) (frames []*image.RGBA) {
	camera := export.NewCamera(g.Pack().Rules, frame.Screen{Cols: cols, Rows: rows})
	camera.Minimap = false
	for tick := range start + clipTicks {
		g.Step(c.Intent{})
		if tick >= start && tick%ticksAFrame == 0 {
			frames = append(frames, camera.Shoot(g, 0).Render())
		}
	}
	return frames
}
