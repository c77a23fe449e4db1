package frame_test

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/alloctest"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

func firingRange(t *testing.T) (*frame.Renderer, *scene.Scene) {
	t.Helper()
	pack, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	id, _ := rules.Find[components.LevelID](pack.Rules, "range")
	compiled, err := level.Compile(pack.Rules, id, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	s := &scene.Scene{Level: compiled, Seen: make([]bool, len(compiled.Cells))}
	s.Camera.Point = scene.Point{Vec: compiled.Start, Z: scene.EyeHeight}
	s.HUD = scene.HUD{Health: 10, MaxHealth: 10, Weapon: scene.Weapon{Name: "Pistol"}}
	r := frame.New(pack.Rules)
	t.Cleanup(r.Wait) // or its decoding would count among a later test's allocations
	return r, s
}

func TestEveryViewAndModeHasItsHUDAndAllocatesNothing(t *testing.T) {
	r, s := firingRange(t)
	var buf cells.Buffer
	for r.View = frame.FirstPerson; r.View <= frame.DebugMap; r.View++ {
		for mode := cells.Half; mode <= cells.Pixels; mode++ {
			t.Run(fmt.Sprintf("view %d in %s", r.View, mode), func(t *testing.T) {
				draw := func() { r.Draw(&buf, s, frame.Screen{Cols: 80, Rows: 24, Mode: mode}) }
				draw()
				r.Wait()
				alloctest.None(t, 100, draw)
				if !strings.Contains(buf.Line(22), "PISTOL") {
					t.Errorf("no HUD in\n%s", &buf)
				}
			})
		}
	}
}

func TestScreenshot(t *testing.T) {
	r, s := firingRange(t)
	path, screen := filepath.Join(t.TempDir(), "shot.png"), frame.Screen{Cols: 80, Rows: 24}
	for _, args := range [][]string{{path + ".toml"}, {path, "big"}, {path, "10x10"}, {path, "9000x50"}} {
		if r.Screenshot(s, screen, paint.TrueColor, args) == nil {
			t.Errorf("%q was accepted", args)
		}
	}
	if err := r.Screenshot(s, screen, paint.TrueColor, []string{path, "50X20"}); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if size, err := png.DecodeConfig(file); err != nil || size.Width != 50*8 || size.Height != 20*16 {
		t.Errorf("got %+v, %v", size, err)
	}
}
