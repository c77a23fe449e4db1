package bench

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/game"
	"ttyrant/internal/must"
)

//go:embed testdata/terraces.toml
var terraces string

// flattened returns a level's text without its elevation, its movers and its cut corners.
func flattened(level string) string {
	height := regexp.MustCompile(`(?s)elevation = '''.*?'''|, mover = \{.*?\}`)
	return strings.ReplaceAll(height.ReplaceAllString(level, ""), `\`, "#")
}

// BenchmarkFrameWithHeight is BenchmarkFrame for a player who turns and fires
// among stairs, a pit and a moving lift, and then in the same hall made flat.
func BenchmarkFrameWithHeight(b *testing.B) {
	turning := footage{
		options: game.Options{Level: "terraces", Seed: 1, God: true}, setup: "give chaingun", ticks: 380,
		intent: components.Intent{TurnRate: components.Full, Buttons: components.Attack | components.AutoReload},
	}
	for _, screen := range []frame.Screen{{Cols: 80, Rows: 24}, {Cols: 80, Rows: 24, Mode: cells.Blocks}, {Cols: 200, Rows: 50}, {Cols: 128, Rows: 42, Mode: cells.Pixels}} {
		for _, ground := range []struct{ name, level string }{{"terraces", terraces}, {"flat", flattened(terraces)}} {
			pack, err := content.LoadText(ground.level)
			must.Do(b, err)
			name := fmt.Sprintf("%dx%d/%s/%s", screen.Cols, screen.Rows, screen.Mode, ground.name)
			b.Run(name, func(b *testing.B) { playFrames(b, pack, turning, screen) })
		}
	}
}
