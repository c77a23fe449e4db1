package tty

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"ttyrant/frontend/input"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/plain"
)

// fakeDevice is a terminal whose every answer the test writes.
type fakeDevice struct {
	*io.PipeReader
	t        *testing.T
	keyboard *io.PipeWriter
	term     *Terminal
	events   []input.Event

	mu     sync.Mutex
	output bytes.Buffer
}

func (*fakeDevice) Size() Size     { return Size{Cols: 80, Rows: 24} }
func (*fakeDevice) Raw() error     { return nil }
func (*fakeDevice) Restore() error { return nil }

func (d *fakeDevice) Write(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.output.Write(p)
}

func (d *fakeDevice) written() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.output.String()
}

func environment(pairs string) func(string) string {
	return func(name string) string {
		_, rest, _ := strings.Cut(" "+pairs, " "+name+"=")
		value, _, _ := strings.Cut(rest, " ")
		return value
	}
}

func takeFake(t *testing.T, env string, mouse bool) *fakeDevice {
	d := &fakeDevice{t: t}
	d.PipeReader, d.keyboard = io.Pipe()
	var err error
	if d.term, err = New(d, Options{Mouse: mouse, Getenv: environment(env)}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = d.keyboard.Close()
		_ = d.term.Close()
	})
	return d
}

func (d *fakeDevice) send(text string) { _, _ = io.WriteString(d.keyboard, text) }

func (d *fakeDevice) until(what string, done func() bool) {
	d.t.Helper()
	for start := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			d.t.Fatalf("waited in vain for %q; events %s; output %q", what, describe(d.events), d.written())
		}
	}
}

func (d *fakeDevice) awaitOutput(text string, times int) {
	d.t.Helper()
	d.until(text, func() bool { return strings.Count(d.written(), text) >= times })
}

// awaitEvents waits until the events since the last call are the given ones.
func (d *fakeDevice) awaitEvents(want string) {
	d.t.Helper()
	d.until(want, func() bool {
		d.events = d.term.Drain(d.events)
		return describe(d.events) == want
	})
	d.events = nil
}

const attributes = "\x1b[?62;c"

func TestTheEnvironmentGivesAFirstGuess(t *testing.T) {
	for env, want := range map[string]Caps{
		"TERM=xterm LANG=de_DE.utf8":                   {Name: "xterm", Color: paint.Colors256, UTF8: true},
		"TERM=xterm COLORTERM=24bit LC_ALL=C":          {Name: "xterm", Color: paint.TrueColor},
		"TERM=xterm-kitty SSH_TTY=x":                   {Name: "xterm-kitty", Color: paint.TrueColor, UTF8: true, Remote: true},
		"TERM=xterm-kitty NO_COLOR=1":                  {Name: "xterm-kitty", Color: paint.NoColor, UTF8: true},
		"TERM=linux LANG=en_US.ISO-8859-1":             {Name: "linux", Color: paint.Colors16},
		"TERM=screen STY=1 COLORTERM=truecolor":        {Name: "screen", Multiplexer: "screen", Color: paint.Colors256, UTF8: true},
		"TERM=screen TMUX=/socket COLORTERM=truecolor": {Name: "screen", Multiplexer: "tmux", Color: paint.TrueColor, UTF8: true},
	} {
		if got := GuessCaps(environment(env)); got != want {
			t.Errorf("%s: got %+v, want %+v", env, got, want)
		}
	}
}

func TestProbing(t *testing.T) {
	for name, c := range map[string]struct {
		answers string
		want    Caps
	}{
		"only DA1":         {"", Caps{Name: "xterm", Color: paint.Colors256, UTF8: true}},
		"VTE":              {"\x1b[?2026;4$y\x1b[?1016;0$y\x1bP0$r\x1b\\\x1b[1;2R", Caps{Name: "xterm", Color: paint.Colors256, UTF8: true}},
		"Latin-1":          {"\x1b[1;4R", Caps{Name: "xterm", Color: paint.Colors256}},
		"some kitty flags": {"\x1b[?3u", Caps{Name: "xterm", Color: paint.Colors256, UTF8: true}},
		"Windows Terminal": {"\x1b[?9001;2$y", Caps{Name: "xterm", Color: paint.Colors256, UTF8: true, KeyRelease: true}},
		"no cell size":     {"\x1b[?1016;2$y", Caps{Name: "xterm", Color: paint.Colors256, UTF8: true}},
		"kitty": {
			"\x1b[?15u\x1bP>|kitty(1)\x1b\\\x1b[?2026;2$y\x1b[?1016;2$y\x1b[6;18;9t\x1bP1$r48:2:1:2:3m\x1b\\",
			Caps{Name: "kitty(1)", Color: paint.TrueColor, UTF8: true, Octants: true, Sync: true, KeyRelease: true, PixelMouse: true},
		},
	} {
		d := takeFake(t, "TERM=xterm", false)
		d.send("w" + c.answers + attributes)
		d.awaitEvents("press w!, probed")
		if c.want.Answered = true; d.term.Caps() != c.want {
			t.Errorf("%s: got %+v, want %+v", name, d.term.Caps(), c.want)
		}
		if name == "Windows Terminal" {
			d.awaitOutput(win32On, 1)
		}
	}
}

func TestAnswersDecideHowThePictureIsDrawn(t *testing.T) {
	const (
		cellSize = "\x1b[6;18;9t"
		sixel    = cellSize + "\x1b[?63;1;2;6;9;15;16;22;28;4c"
	)
	named := func(name string) string { return "\x1bP>|" + name + "\x1b\\" }
	for _, c := range []struct{ env, answers, want string }{
		{"TERM=xterm", cellSize + "\x1b[1;2R\x1b[2;2R" + attributes, "blocks"},
		{"TERM=xterm", "\x1b[1;2R\x1b[2;3R" + attributes, "ascii"},
		{"TERM=linux", "\x1b[?6c", "half"},
		{"TERM=xterm", sixel, "sixel"},
		{"TERM=xterm", "\x1b[?1;0;256S\x1b[?2;0;1000;1000S" + sixel, "sixel"},
		{"TERM=xterm", "\x1b[?1;3;1S" + sixel, "sixel"},
		{"TERM=xterm", "\x1b[?1;0;16S" + sixel, "blocks"},
		{"TERM=xterm", named("tmux 3.4") + sixel, "blocks"},
		{"TERM=screen", sixel, "blocks"},
		{"TERM=xterm", named("VTE(7006)") + attributes, "blocks"},
		{"TERM=xterm", named("VTE(7801)") + attributes, "octant"},
		{"TERM=xterm", named("foot(1.19.9)") + attributes, "blocks"},
		{"TERM=xterm", named("kitty(0.40.0)") + attributes, "octant"},
		{"TERM=xterm", named("ghostty 2.0.1") + attributes, "octant"},
	} {
		d := takeFake(t, c.env, false)
		d.send(c.answers)
		d.awaitEvents("probed")
		if _, mode := paint.Choose(d.term.Caps().ForPaint(d.term.Size()), "auto", "auto"); mode.String() != c.want {
			t.Errorf("%s, %q: got %v, want %s", c.env, c.answers, mode, c.want)
		}
	}
}

func TestOnlyKnownTerminalsAreSentAStreamOfKittyImages(t *testing.T) {
	for name, want := range map[string]bool{"kitty(0.26.5)": true, "ghostty 1.1.3": true, "iTerm2 3.6.1": false, "WezTerm 20240203": false} {
		d := takeFake(t, "TERM=xterm SSH_TTY=x", false)
		d.send(fmt.Sprintf("\x1bP>|%s\x1b\\\x1b_Gi=%d;OK\x1b\\\x1b_Gi=%d;OK\x1b\\", name, directProbe, transientProbe) + attributes)
		d.awaitEvents("probed")
		if got := d.term.Caps().Kitty; got != (paint.Kitty{Direct: true, Transient: true, FreesImages: want}) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestALightBackgroundIsBlackWhileThereMayBeKittyImages(t *testing.T) {
	d := takeFake(t, "TERM=xterm SSH_TTY=x", false)
	d.send(fmt.Sprintf("\x1b_Gi=%d;OK\x1b\\\x1b]11;rgb:fdfd/f6/e\a", directProbe) + attributes)
	d.awaitOutput("\x1b]11;rgb:0000/0000/0000", 1)
	go d.term.Close()
	d.awaitOutput("\x1b]11;rgb:fdfd/f6f6/eeee", 1)
}

func TestASizeOfZeroIsTakenForTheUsualOne(t *testing.T) {
	if got := (Size{}).withinLimits(200, 100); got != (Size{Cols: 80, Rows: 24, Assumed: true}) {
		t.Errorf("got %+v", got)
	}
}

func TestEachGraphicsMediumIsTriedAndLeavesNoFile(t *testing.T) {
	d := takeFake(t, "TERM=xterm", false)
	d.send(fmt.Sprintf("\x1b_Gi=%d;OK\x1b\\", directProbe) + attributes)
	d.awaitOutput(askAttributes, 2)
	path, _ := base64.StdEncoding.DecodeString(regexp.MustCompile(`t=t;([^\x1b]*)`).FindStringSubmatch(d.written())[1])
	if pixel, err := os.ReadFile(string(path)); err != nil || len(pixel) != 3 {
		t.Errorf("the file on offer: %v, %v", pixel, err)
	}
	d.send(fmt.Sprintf("\x1b_Gi=%d;EBADF\x1b\\\x1b_Gi=%d;OK\x1b\\", sharedMemoryProbe, tempFileProbe) + attributes + "\x1b_Gi=5;ENOMEM\x1b\\")
	d.awaitEvents("graphics image 5 ok=false, probed")
	if _, err := os.Stat(string(path)); err == nil || d.term.Caps().Kitty != (paint.Kitty{Direct: true, TempFile: true}) {
		t.Errorf("%+v, and the file: %v", d.term.Caps().Kitty, err)
	}
}

func TestTmuxIsNotAskedAboutGraphics(t *testing.T) {
	if out := takeFake(t, "TERM=tmux-256color", false).written(); strings.Contains(out, "\x1b_G") {
		t.Errorf("%q", out)
	}
}

func TestTheMouseIsLeftAloneUntilItIsWanted(t *testing.T) {
	d := takeFake(t, "TERM=xterm", false)
	d.send("\x1b[?1016;2$y\x1b[6;20;10t" + attributes + "\x1b[I")
	d.awaitOutput(hideCaret, 2)
	if regexp.MustCompile(`\?10(03|06|16)h|>3p`).MatchString(d.written()) {
		t.Errorf("%q", d.written())
	}
	d.term.SetMouse(true)
	d.awaitOutput(pixelMouseOn+askPixelMouse, 1)
	d.send("\x1b[<35;5;5M\x1b[?1016;1$y\x1b[<35;45;90M")
	d.awaitEvents("focus gained, probed, pointer at 4.5,4.5 x2")
	d.term.SetMouse(false)
	d.awaitOutput(mouseOff, 1)
}

func TestModesAreSentAgain(t *testing.T) {
	d := takeFake(t, "TERM=xterm", true)
	for i, cause := range []func(){d.term.Resized, func() { d.send("\x1b[I") }, func() { d.term.Refresh(time.Now().Add(refreshEvery)) }} {
		cause()
		d.awaitOutput(hideCaret+mouseOn, i+1)
	}
}

func TestTypingAsksKittyForText(t *testing.T) {
	d := takeFake(t, "TERM=xterm", false)
	d.send("\x1b[?15u" + attributes)
	d.term.SetTyping(true)
	d.awaitOutput("\x1b[=31;1u", 1)
	d.term.SetTyping(false)
	d.awaitOutput("\x1b[=15;1u", 1)
}

func TestALoneEscapeIsTheEscKey(t *testing.T) {
	d := takeFake(t, "TERM=xterm", false)
	d.send("\x1b")
	d.awaitEvents("press esc!")
}

func TestAHugePasteIsCutAndKeysStillArrive(t *testing.T) {
	d := takeFake(t, "TERM=xterm", false)
	d.send("\x1b[200~" + strings.Repeat("q", 1<<20) + "\x1b[201~w")
	d.send("\x1b[1094::99;5u")
	d.awaitEvents(fmt.Sprintf("paste 'q' x%d, press w!, quit", maxBulkEvents))
}

func TestCleanUpRunsOnTheGamesScreenAndLaterFramesAreDropped(t *testing.T) {
	d := takeFake(t, "TERM=xterm", true)
	d.term.OnLeave(func(w io.Writer) { _, _ = io.WriteString(w, "<clean-up>") })
	go func() {
		for !strings.HasSuffix(d.written(), undoModes+askAttributes) {
			time.Sleep(time.Millisecond)
		}
		d.send(attributes + "late" + attributes)
	}()
	if err := d.term.Close(); err != nil {
		t.Fatal(err)
	}
	_, _ = io.WriteString(d.term, "frame")
	if out := d.written(); !strings.HasSuffix(out, endFrame+"<clean-up>"+undoModes+askAttributes) {
		t.Errorf("%q", out)
	}
	d.awaitEvents("")
}

// Whatever a terminal answers, its name is safe to show and its size safe to draw for.
func FuzzProbeAnswers(f *testing.F) {
	f.Add("\x1b[?15u\x1bP>|kitty(0.40.1)\x1b\\\x1b[?2026;2$y\x1b[?1016;2$y\x1b[6;20;10t\x1bP1$r0;48:2:1:2:3m\x1b\\" +
		"\x1b_Gi=1953790209;OK\x1b\\\x1b]11;rgb:ffff/ee/d\a\x1b[1;2R\x1b[2;2R")
	f.Add("\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;1024S\x1b[?2;0;1000;1000S\x1b[6;13;6t\x1b[1;4R\x1b[2;3R\x1b[?63;1;2;4c")
	f.Add("\x1b[?9001;2$y" + wrapped("\x1bP>|tmux 3.4\x1b\\\x1b[6;99999;-5t"))
	f.Fuzz(func(t *testing.T, answers string) {
		// Over ssh no files are offered. The terminal is not started, so nothing runs beside the test.
		term := newTerminal(&fakeDevice{}, Options{Getenv: environment("TERM=xterm SSH_TTY=x")})
		defer term.escape.Stop()
		term.probe.endsAt, term.decoder.CursorQueries = 1, 2
		term.receive([]byte(answers+attributes), time.Now(), nil)
		caps, size := term.Caps(), term.Size()
		if caps.Name != plain.Text(caps.Name) {
			t.Errorf("the name is %q", caps.Name)
		}
		if min(size.CellWidth, size.CellHeight) < 0 || max(size.Cols*size.CellWidth, size.Rows*size.CellHeight) > maxWindowPixels {
			t.Errorf("the size is %+v", size)
		}
	})
}
