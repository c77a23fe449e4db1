package record_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/app/record"
	"ttyrant/app/stored"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/userfile"
)

// inCell starts to record the smallest of games.
func inCell(t *testing.T, path string) (*game.Game, *record.Recorder) {
	t.Helper()
	pack := must.Get(content.LoadText("[level.cell]\nmap = '''\n####\n#>X#\n####\n'''\n"))
	g, recorder := must.Get(game.New(pack, game.Options{Level: "cell"})), must.Get(record.Create(path))
	recorder.Follow(g)
	return g, recorder
}

func TestASecondGameMayNotRecordToThePath(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.rec")
	g, first := inCell(t, path)
	for range 2 {
		if _, err := record.Create(path); !errors.Is(err, userfile.ErrInUse) {
			t.Errorf("the second game: %v", err)
		}
		g.Step(c.Intent{})
	}
	must.Do(t, first.Close())
	must.Do(t, must.Get(record.Create(path)).Close())
	if got := must.Get(playToEnd(path, g.Pack())).Len(); got != 2 {
		t.Errorf("it holds %d ticks", got)
	}
}

func TestARecordingCutOffByAKillIsKeptAsThePrevious(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.rec")
	_, recorder := inCell(t, path)
	must.Do(t, recorder.Close())
	whole := must.Get(os.ReadFile(path))
	cut := whole[:len(whole)-8]
	for _, old := range [][]byte{cut, nil} { // an empty file does not push it out
		must.Do(t, os.WriteFile(path, old, 0o600))
		_, recorder = inCell(t, path)
		must.Do(t, recorder.Close())
		if !bytes.Equal(must.Get(os.ReadFile(stored.Previous(path))), cut) {
			t.Error("it was not kept")
		}
	}
}

func TestRecordingStopsAt24HoursAndKeepsThem(t *testing.T) {
	t.Parallel()
	const day = 24 * 60 * 60 * c.TicksPerSecond
	path := filepath.Join(t.TempDir(), "a.rec")
	g, recorder := inCell(t, path)
	for range day + 100 {
		recorder.Stepped([]c.Intent{c.Intent{}}) // the world need not move for the file to fill
	}
	if err := recorder.Close(); err == nil || !strings.Contains(err.Error(), "24 hours") {
		t.Errorf("closing it: %v", err)
	}
	if got := must.Get(record.Open(path, always(g.Pack()))).Len(); got != day {
		t.Errorf("it holds %d ticks", got)
	}
}

func TestRecordingStopsBeforeWhatDoesNotFit(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.rec")
	g, recorder := inCell(t, path)
	g.Step(c.Intent{})
	recorder.Ran(0, strings.Repeat(" ", stored.MostBytes))
	g.Step(c.Intent{})
	if err := recorder.Close(); err == nil || !strings.Contains(err.Error(), "128 MB") {
		t.Errorf("closing it: %v", err)
	}
	if got := must.Get(playToEnd(path, g.Pack())).Len(); got != 1 {
		t.Errorf("it holds %d ticks", got)
	}
}
