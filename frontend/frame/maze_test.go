package frame_test

import (
	"testing"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/game"
	"ttyrant/internal/alloctest"
	"ttyrant/world/scene"
)

func TestAMazeFromAboveSendsLittleAndAllocatesNothing(t *testing.T) {
	pack, err := content.Load("maze")
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(pack, game.Options{Seed: 1, God: true, Bot: true})
	if err != nil {
		t.Fatal(err)
	}
	var (
		s   scene.Scene
		buf cells.Buffer
		out []byte
	)
	r, encoder, largest := frame.New(pack.Rules), paint.NewEncoder(paint.TrueColor), 0
	r.View = frame.Arcade
	play := func() {
		g.Step(components.Intent{})
		g.Render(0, &s)
		r.Draw(&buf, &s, frame.Screen{Cols: 80, Rows: 24})
		out = encoder.Encode(out[:0], &buf, paint.Quality{})
	}
	play()
	// The world allocates for the first entity of each kind.
	alloctest.None(t, 1800, func() {
		play()
		largest = max(largest, len(out))
	}, "ttyrant/systems", "ttyrant/game/pilot")
	if largest == 0 || largest >= 2000 {
		t.Errorf("the largest frame is %d bytes", largest)
	}
}
