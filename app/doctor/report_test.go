package doctor

import (
	"fmt"
	"strings"
	"testing"

	"ttyrant/frontend/tty"
	"ttyrant/frontend/tty/paint"
)

func TestAdviceFitsTheTerminal(t *testing.T) {
	roomy := tty.Size{Cols: 160, Rows: 50}
	for want, caps := range map[string]tty.Caps{
		"enable_kitty_keyboard":   {Name: "WezTerm 2024", Answered: true},
		"tmux passes no releases": {Multiplexer: "tmux"},
		"scrambles truecolor":     {Multiplexer: "screen", Color: paint.Colors256},
		"LC_ALL=C.UTF-8":          {Color: paint.TrueColor},
		"two cells wide":          {UTF8: true, WideBlocks: true},
		"answered no query":       {},
		"--graphics pixels":       {Color: paint.TrueColor, UTF8: true, Kitty: paint.Kitty{FreesImages: true, Direct: true}},
	} {
		if got := fmt.Sprint(Findings(caps, roomy)); !strings.Contains(got, want) {
			t.Errorf("%+v: no %q in %s", caps, want, got)
		}
	}
	best := tty.Caps{
		Answered: true, Color: paint.TrueColor, UTF8: true, Sync: true, KeyRelease: true, PixelMouse: true,
		Kitty: paint.Kitty{FreesImages: true, Direct: true, SharedMemory: true},
	}
	for _, f := range Findings(best, roomy) {
		if f.Advice != "" {
			t.Errorf("advice where nothing is lacking: %+v", f)
		}
	}
}

func TestADevicesNameCannotReachTheTerminal(t *testing.T) {
	var out strings.Builder
	if err := Report(&out, Finding{Topic: "Controllers", Found: "pad\x1b[2J", Advice: "\x1b]0;title\a"}); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(out.String(), "Controllers  pad") || strings.ContainsAny(out.String(), "\x1b\a") {
		t.Errorf("%q", &out)
	}
}
