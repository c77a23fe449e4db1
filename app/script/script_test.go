package script_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/app/script"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// run runs a script on the range, and returns the game and what was printed.
func run(t *testing.T, commands string, mods ...string) (*game.Game, string, error) {
	t.Helper()
	pack, err := content.Load(mods...)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	runner, err := script.New(pack, game.Options{}, &out)
	if err != nil {
		t.Fatal(err)
	}
	err = runner.Run("s", commands)
	return runner.Game(), out.String(), err
}

func TestWhatRunsTicks(t *testing.T) {
	t.Parallel()
	for commands, want := range map[string]int{
		"give all; spawn imp 5; +forward; status": 0,
		"wait 7; step; bot 2":                     10,
		"pause; wait 7; bot 2; step":              1,
		"pause; pause; wait 7":                    7,
		"wait 3; quit; wait 3":                    3,
		"wait 3; save; wait 3; load":              3,
	} {
		if g, _, err := run(t, commands); err != nil || int(g.Status(0).Tick) != want {
			t.Errorf("%s: got tick %d and %v, want tick %d", commands, g.Status(0).Tick, err, want)
		}
	}
}

func TestTogglesAndSettingsReachAScreenshot(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "frame.png")
	shot := func(commands string) []byte {
		if _, _, err := run(t, fmt.Sprintf("wait 8; %s; screenshot \"%s\" 100x30", commands, filepath.ToSlash(path))); err != nil {
			t.Fatal(err)
		}
		png, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return png
	}
	usual := shot("")
	for commands, changes := range map[string]bool{
		"map": true, "debugmap": true, "minimap": true, "debug": true, "set brightness 200": true, "set crosshair off": true,
		"map; map; minimap; minimap; debug; debug": false,
	} {
		if bytes.Equal(shot(commands), usual) == changes {
			t.Errorf("%s: want a change in the picture to be %v", commands, changes)
		}
	}
}

func TestSettingsAreShownAndNamedInErrors(t *testing.T) {
	t.Parallel()
	if _, out, err := run(t, "mute; set sound"); err != nil || strings.Fields(out)[1] != "off" {
		t.Errorf("got %q and %v", out, err)
	}
	if _, _, err := run(t, "set fov 5"); err == nil || !strings.Contains(err.Error(), "fov can be") {
		t.Errorf("got %v", err)
	}
}

func TestAnyBindLoadsThoughSomeCommandsNeedATerminal(t *testing.T) {
	t.Parallel()
	mod := t.TempDir()
	for name, text := range map[string]string{"mod.toml": "", "binds.cfg": "bind o pause\nbind u map\n"} {
		if err := os.WriteFile(filepath.Join(mod, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if _, _, err := run(t, "bind o console\nmenu", mod); err == nil || err.Error() != "s:2: menu needs a terminal" {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptEndsTheWaitForALine(t *testing.T) {
	t.Parallel()
	runner := must.Get(script.New(must.Get(content.Load()), game.Options{}, io.Discard))
	interrupt := make(chan struct{})
	runner.Interrupt = interrupt
	in, out := io.Pipe()
	defer out.Close()
	go func() {
		fmt.Fprint(out, "wait 1")
		close(interrupt)
	}()
	if err := runner.Stream("s", in); err == nil || err.Error() != "s:1: interrupted" || runner.Game().Status(0).Tick != 0 {
		t.Errorf("got %v at tick %d", err, runner.Game().Status(0).Tick)
	}
}
