package export_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/charmbracelet/x/vt"

	"ttyrant/app/export"
	"ttyrant/app/record"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/game"
	"ttyrant/internal/must"
)

var base = sync.OnceValue(func() *content.Pack { return must.Get(content.Load()) })

// recorded returns a second and a half of walking, and the path of its file.
func recorded(t *testing.T) (*record.Player, string) {
	path := filepath.Join(t.TempDir(), "a.rec")
	g, recorder := must.Get(game.New(base(), game.Options{Level: "range"})), must.Get(record.Create(path))
	recorder.Follow(g)
	for range 90 {
		g.Step(c.Intent{Forward: c.Full})
	}
	must.Do(t, recorder.Close())
	return open(path), path
}

func open(path string) *record.Player {
	return must.Get(record.Open(path, func([]content.Mod) (*content.Pack, error) { return base(), nil }))
}

func lastFrame(player *record.Player) *cells.Buffer {
	return export.NewCamera(base().Rules, frame.Screen{Cols: 60, Rows: 20, Mode: cells.Blocks}).Shoot(player.Game(), 0)
}

// difference is the mean error of a channel, of 255.
func difference(a, b *image.RGBA) (mean float64) {
	for i := range a.Pix {
		mean += float64(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return mean / float64(len(a.Pix))
}

func TestAGIFShowsTheRangeInRealTime(t *testing.T) {
	player, _ := recorded(t)
	path := filepath.Join(t.TempDir(), "a.GIF")
	must.Do(t, export.Write(t.Context(), player, path, export.Options{Size: "60x20", From: 15, To: 75}))
	file := must.Get(os.Open(path))
	defer file.Close()
	film := must.Get(gif.DecodeAll(file))
	shown, lasts := image.NewRGBA(image.Rect(0, 0, 60*8, 20*16)), 0
	for i, picture := range film.Image {
		draw.Draw(shown, shown.Rect, picture, image.Point{}, draw.Over)
		lasts += film.Delay[i]
	}
	if off := difference(shown, lastFrame(player).Render()); player.Tick() != 75 || len(film.Image) != 15 || lasts != 100 || off > 3 {
		t.Errorf("%d frames last %d hundredths, and the one at tick %d is off by %.1f", len(film.Image), lasts, player.Tick(), off)
	}
}

func TestAnAsciicastPlaysInATerminal(t *testing.T) {
	player, _ := recorded(t)
	path := filepath.Join(t.TempDir(), "a.cast")
	must.Do(t, export.Write(t.Context(), player, path, export.Options{Size: "60x20"}))
	lines := strings.Split(strings.TrimSuffix(string(must.Get(os.ReadFile(path))), "\n"), "\n")
	var header struct{ Version, Width, Height int }
	must.Do(t, json.Unmarshal([]byte(lines[0]), &header))
	terminal, now := vt.NewEmulator(header.Width, header.Height), 0.0
	for _, line := range lines[1:] {
		var at float64
		var code, output string
		must.Do(t, json.Unmarshal([]byte(line), &[]any{&at, &code, &output}))
		if at < now || code != "o" {
			t.Fatalf("after %v comes %.40s", now, line)
		}
		now = at
		must.Get(io.WriteString(terminal, output))
	}
	if header.Version != 2 || now != 1.5 {
		t.Errorf("version %d lasts %v", header.Version, now)
	}
	want, letters := lastFrame(player), 0
	for i, cell := range want.Cells {
		shown := terminal.CellAt(i%want.Cols, i/want.Cols)
		if shown.Style.Bg == nil && shown.Style.Fg == nil {
			t.Fatalf("cell %d was never painted", i)
		}
		if cell.Rune > ' ' && cell.Rune <= '~' {
			letters++
			if shown.Content != string(cell.Rune) {
				t.Errorf("cell %d has %q for %q", i, shown.Content, cell.Rune)
			}
		}
	}
	if letters == 0 {
		t.Error("the frame has no text to compare")
	}
}

func TestAKilledGamesRecordingIsExportedAsFarAsItGoes(t *testing.T) {
	_, recording := recorded(t)
	must.Do(t, os.Truncate(recording, must.Get(os.Stat(recording)).Size()-8))
	must.Do(t, export.Write(t.Context(), open(recording), recording+".cast", export.Options{From: 80}))
}

func TestAnExportLeavesOutWhatWasPlayedBeforeAModWasEdited(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.rec")
	before := must.Get(content.LoadText("[weapon.pistol]\ndamage.amount = 8"))
	after := must.Get(content.LoadText("[weapon.pistol]\ndamage.amount = 9"))
	g, recorder := must.Get(game.New(before, game.Options{Level: "range"})), must.Get(record.Create(path))
	recorder.Follow(g)
	for tick := range 90 {
		if tick == 60 {
			must.Do(t, g.Reload(after))
		}
		g.Step(c.Intent{Forward: c.Full})
	}
	must.Do(t, recorder.Close())
	player := must.Get(record.Open(path, func([]content.Mod) (*content.Pack, error) { return after, nil }))

	err := export.Write(t.Context(), player, path+".cast", export.Options{To: 30})
	if !strings.Contains(fmt.Sprint(err), "goes on at 1.0 seconds") {
		t.Errorf("the part that is left out gave %v", err)
	}
	must.Do(t, export.Write(t.Context(), player, path+".cast", export.Options{Size: "40x12", To: 6000}))
	cast := string(must.Get(os.ReadFile(path + ".cast")))
	if end := cast[strings.LastIndex(cast, "\n["):]; !strings.HasPrefix(end, "\n[0.500,") {
		t.Errorf("it ends with %s", end)
	}
}

func TestARefusedOrCancelledExportLeavesTheFolderAsItWas(t *testing.T) {
	player, _ := recorded(t)
	folder := t.TempDir()
	mine := filepath.Join(folder, "mine.gif")
	must.Do(t, os.WriteFile(mine, []byte("mine"), 0o600))
	for _, row := range []struct {
		name, want string
		options    export.Options
	}{
		{"mine.gif", "exists already", export.Options{}},
		{"a.mp4", "must end in .gif or .cast", export.Options{}},
		{"no/a.gif", "folder does not exist", export.Options{}},
		{"a.gif", "size runs from", export.Options{Size: "999x24"}},
		{"a.gif", "the recording lasts 1.5 seconds, so an export cannot begin at 10.0", export.Options{From: 600}},
		{"a.gif", "the recording lasts 1.5 seconds, so an export cannot begin at 10.0", export.Options{From: 600, To: 900}},
		{"a.gif", "begins at 1.0 seconds cannot end at 0.5", export.Options{From: 60, To: 30}},
		{"a.gif", "no seat 3", export.Options{From: 88, Seat: 3}},
		{"a.cast", "only text", export.Options{Graphics: "sixel"}},
	} {
		if err := export.Write(t.Context(), player, filepath.Join(folder, row.name), row.options); !strings.Contains(fmt.Sprint(err), row.want) {
			t.Errorf("want %q, got %v", row.want, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	err := export.Write(ctx, player, filepath.Join(folder, "a.gif"), export.Options{Progress: func(int) { cancel() }})
	if left := must.Get(os.ReadDir(folder)); !errors.Is(err, context.Canceled) || len(left) != 1 || string(must.Get(os.ReadFile(mine))) != "mine" {
		t.Errorf("it said %v, and left %v", err, left)
	}
}
