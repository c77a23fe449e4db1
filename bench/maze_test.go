package bench

import (
	"fmt"
	"testing"

	"ttyrant/content"
	"ttyrant/frontend/frame"
	"ttyrant/game"
)

// BenchmarkMaze is a whole frame of the maze, as BenchmarkFrame measures one, in each view of the same play.
func BenchmarkMaze(b *testing.B) {
	pack, err := content.Load("maze")
	if err != nil {
		b.Fatal(err)
	}
	for _, screen := range []frame.Screen{{Cols: 80, Rows: 24}, {Cols: 200, Rows: 50}} {
		run := func(name string, view frame.View) {
			play := footage{options: game.Options{Seed: 1, God: true, Bot: true}, setup: "wait 120", ticks: 1800, view: view}
			b.Run(fmt.Sprintf("%dx%d/%s", screen.Cols, screen.Rows, name), func(b *testing.B) { playFrames(b, pack, play, screen) })
		}
		run("topdown", frame.Arcade)
		run("firstperson", frame.FirstPerson)
	}
}
