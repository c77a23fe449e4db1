package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/must"
	"ttyrant/internal/plain"
)

// piped runs a command line on some input, and returns all that it printed.
func piped(in io.Reader, args ...string) (printed string, status int) {
	var out strings.Builder
	status = run(args, in, &out, &out)
	return out.String(), status
}

func TestSimAnswersEachLineBeforeTheNextIsWritten(t *testing.T) {
	stdin, commands := io.Pipe()
	replies, stdout := io.Pipe()
	ended := make(chan int)
	go func() { ended <- run([]string{"sim", "-"}, stdin, stdout, stdout) }()
	answers := bufio.NewReader(replies)
	for i, lineEnd := range []string{"\n", "\r", "\r\n"} {
		fmt.Fprint(commands, "wait 5; status", lineEnd)
		wantPrinted(t, must.Get(answers.ReadString('\n')), fmt.Sprintf(`"tick":%d,`, 5*(i+1)))
	}
	fmt.Fprintln(commands, "quit")
	if status := <-ended; status != 0 {
		t.Errorf("exit status %d", status)
	}
}

// endless repeats one byte, as /dev/zero does.
type endless byte

func (b endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(b)}, len(p))), nil
}

func TestSimNamesTheLineOfAMistake(t *testing.T) {
	text := strings.NewReader
	longest := "#" + strings.Repeat("x", 256<<10-1)
	for want, script := range map[string]io.Reader{
		"-:2: a line may take 256 KB at most":    io.MultiReader(text("god\n"), endless(0)),
		"-:3: a line may take 256 KB at most":    text("god\r\n" + longest + "\r\n" + longest + "x\n"),
		`-:1000001: unknown command "jumpabout"`: io.MultiReader(io.LimitReader(endless('\n'), 1e6), text("jumpabout\n"), endless('\n')),
		`-:4:6: the quote " is never closed`:     iotest.OneByteReader(text("\ufeffgod\r\n\r\rgive \"all")),
		`-:2: usage: wait TICKS`:                 text("\xff\xfe\r\x00\n\x00w\x00a\x00i\x00t\x00"),
		"-:1: the disk is gone":                  io.MultiReader(text("status"), iotest.ErrReader(errors.New("the disk is gone"))),

		`-:1: spawn needs a number with a decimal point and no comma, not "2,5"`: text("spawn imp 2,5"),
	} {
		if got, status := piped(script, "sim", "-"); got != want+"\n" || status != 1 {
			t.Errorf("got %.200q and status %d, want %q", got, status, want)
		}
	}
}

func TestNoCommandPrintsAControlCharacter(t *testing.T) {
	t.Chdir(t.TempDir())
	const hostile = "a\x1b[2J\u009b2J\u202e\az"
	const escaped = `a\u001b[2J\u009b2J\u202e\u0007z`
	writeModFile(t, "m.toml", `[weapon."`+escaped+`"]`+"\nlike = 'pistol'\n")
	for _, args := range [][]string{
		{"sim", "-e", "bind g save " + hostile + "; binds g"},
		{"sim", "-e", "load " + hostile + ".sav"},
		{"sim", hostile},
		{"sim", "--mod", "m.toml", "-e", "give all; step; status; give " + hostile},
		{"show", "weapons", "--mod", "m.toml"},
		{"check", "m.toml", hostile},
		{"__complete", "show", "--mod", "m.toml", ""},
		{"help", hostile},
	} {
		got, _ := piped(nil, args...)
		if got == "" || got != plain.Lines(got) {
			t.Errorf("%q printed %q", args, got)
		}
	}
}

func TestAScreenshotReplacesOnlyItsOwnKind(t *testing.T) {
	t.Chdir(t.TempDir())
	writeModFile(t, "shot.png", "")
	modder(t, false, "sim", "-e", "screenshot shot.png 50x20; screenshot shot.png 40x12")
	picture := must.Get(png.Decode(bytes.NewReader(must.Get(os.ReadFile("shot.png")))))
	if width := picture.Bounds().Dx(); width != 40*8 {
		t.Errorf("the first screenshot stayed: it is %d wide", width)
	}
	var edited strings.Builder
	must.Do(t, png.Encode(&edited, picture))
	for _, mine := range []string{edited.String(), "notes"} {
		writeModFile(t, "mine.png", mine)
		wantPrinted(t, modder(t, true, "sim", "-e", "screenshot mine.png"), "mine.png is not marked as a ttyrant screenshot")
		if string(must.Get(os.ReadFile("mine.png"))) != mine {
			t.Error("the user's file was changed")
		}
	}
}

func TestAScreenshotShowsEachGraphicsModeAndColorDepth(t *testing.T) {
	t.Chdir(t.TempDir())
	looks := []string{
		"graphics half", "graphics quadrant", "graphics sextant", "graphics ascii", "graphics pixels",
		"graphics blocks", "graphics octant", "graphics sixel", "color 256", "color 16", "color none",
	}
	script := "wait 8\n"
	for _, look := range looks {
		script += fmt.Sprintf("set graphics auto; set color auto; set %s; screenshot '%[1]s.png' 40x12\n", look)
	}
	modder(t, false, "sim", "-e", script)
	seen := map[string]string{}
	for _, look := range looks {
		file := string(must.Get(os.ReadFile(look + ".png")))
		if twin, ok := seen[file]; ok {
			t.Errorf("%s looks like %s", look, twin)
		}
		seen[file] = look
	}

	// A cell's corner shows its paper, or the ink of a block or a shade.
	allowed := map[cells.Color]bool{}
	for ink := range uint8(16) {
		for paper := range uint8(16) {
			for quarters := range 5 {
				allowed[cells.Mix(paint.PaletteColor(paper), paint.PaletteColor(ink), 64*quarters)] = true
			}
		}
	}
	picture := must.Get(png.Decode(bytes.NewReader(must.Get(os.ReadFile("color 16.png")))))
	for i := range 40 * 12 {
		r, g, b, _ := picture.At(i%40*8, i/40*16).RGBA()
		if c := cells.RGB(uint8(r), uint8(g), uint8(b)); !allowed[c] {
			t.Fatalf("cell %d has the colour %06x, which sixteen colours cannot make", i, c)
		}
	}
}

func TestEachPilotPlaysItsOwnWayAlsoAfterALoad(t *testing.T) {
	seen := map[string]string{}
	for _, name := range pilotNames {
		status := modder(t, false, "sim", "--level", "1", "--pilot", name, "-e", "save; load; bot 300; status")
		if other, same := seen[status]; same {
			t.Errorf("%s plays as %s does", name, other)
		}
		seen[status] = name
	}
	wantPrinted(t, modder(t, true, "sim", "--pilot", "novise", "-e", "bot"), "novice")
}
