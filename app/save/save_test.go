package save_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ttyrant/app/save"
	"ttyrant/app/stored"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/scene"
)

var base = sync.OnceValue(func() *content.Pack { return must.Get(content.Load()) })

// played returns a game some ticks into a level.
func played(level string, ticks int) *game.Game {
	g := must.Get(game.New(base(), game.Options{Level: level, Bot: true}))
	for range ticks {
		g.Step(c.Intent{})
	}
	return g
}

func tickIn(t testing.TB, path string) c.Ticks {
	t.Helper()
	state, err := save.Read(path)
	must.Do(t, err)
	return must.Get(game.Resume(base(), state)).Status(0).Tick
}

func TestThePreviousGoodSaveIsKept(t *testing.T) {
	t.Parallel()
	store := save.Store{Dir: filepath.Join(t.TempDir(), "new", "folder")}
	path := store.Slot("One")
	must.Do(t, save.WriteSlot(path, played("1", 1).Snapshot()))
	must.Do(t, save.Write(path, played("1", 2).Snapshot()))
	if entries := store.List(); len(entries) != 1 || entries[0].Slot != "one" || entries[0].Health != 10 || tickIn(t, path) != 2 {
		t.Fatalf("listed %+v", entries)
	}

	must.Do(t, os.Truncate(path, 100))
	if _, err := save.Read(path); err == nil || !strings.Contains(err.Error(), path+".previous") {
		t.Errorf("a damaged save gave %v", err)
	}
	if entries := store.List(); len(entries) != 2 || entries[1].Err == nil || tickIn(t, entries[0].Path) != 1 {
		t.Errorf("listed %+v", entries)
	}
	must.Do(t, save.Write(path, played("1", 3).Snapshot()))
	if tickIn(t, path+".previous") != 1 {
		t.Error("a damaged save replaced the good one before it")
	}
}

func TestABadSaveSaysWhyAndIsLeftAlone(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.sav")
	must.Do(t, save.Write(path, played("1", 1).Snapshot()))
	good := must.Get(os.ReadFile(path))
	altered := bytes.Clone(good)
	altered[len(altered)-6] ^= 1 // in the checksum, since another stream can unpack to the same text
	for _, row := range []struct {
		file        []byte
		want        string
		replaceable bool
	}{
		{good[:len(good)-1], "cut short", true},
		{good[:5], "cut short", true},
		{altered, "altered", true},
		{bytes.Replace(good, []byte("save 2"), []byte("save 9"), 1), "newer ttyrant", false},
		{[]byte("my notes\n"), "not a ttyrant save", false},
	} {
		must.Do(t, os.WriteFile(path, row.file, 0o600))
		if _, err := save.Read(path); err == nil || !strings.Contains(err.Error(), row.want) || !strings.Contains(err.Error(), path) {
			t.Errorf("want %q, got %v", row.want, err)
		}
		if err := save.Write(path, played("1", 1).Snapshot()); (err == nil) != row.replaceable || err != nil && !bytes.Equal(must.Get(os.ReadFile(path)), row.file) {
			t.Errorf("writing over a file that is %s gave %v", row.want, err)
		}
	}
}

func TestTwoGamesSavingAtOnceAlwaysLeaveAGoodFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.sav")
	must.Do(t, save.Write(path, played("range", 1).Snapshot()))
	var games sync.WaitGroup
	for ticks := range 2 {
		state := played("range", ticks).Snapshot()
		games.Go(func() {
			for range 10 {
				if err := save.Write(path, state); err != nil {
					t.Error(err)
				}
				if _, err := save.Read(path); err != nil {
					t.Error(err)
				}
			}
		})
	}
	games.Wait()
}

func TestBests(t *testing.T) {
	t.Parallel()
	const dash = "[level.dash]\nmap = '''\n######\n#>..X#\n######\n'''\n"
	dir, pack := t.TempDir(), must.Get(content.LoadText(dash))
	submit := func(options game.Options, dawdle int) bool {
		options.Level = "dash"
		g := must.Get(game.New(pack, options))
		for tick := 0; g.Outcome() == game.Playing; tick++ {
			g.Step(c.Intent{Forward: int8(min(tick/dawdle, 1) * c.Full)})
		}
		return must.Get(must.Get(save.LoadBests(dir)).Submit(g))
	}
	got := fmt.Sprint(submit(game.Options{}, 20), submit(game.Options{}, 30), submit(game.Options{God: true}, 1), submit(game.Options{}, 10))
	if all := must.Get(save.LoadBests(dir)).All(); got != "true false false true" || len(all) != 1 || all[0].Time != 44 || all[0].Rank != "S" {
		t.Errorf("improved: %s; kept %+v", got, all)
	}
	must.Do(t, os.WriteFile(filepath.Join(dir, "bests.json"), []byte("{"), 0o600))
	if _, err := save.LoadBests(dir); err == nil || !strings.Contains(err.Error(), "bests.json") {
		t.Errorf("a broken file gave %v", err)
	}
}

// The files in testdata were written by released versions. They must always load, and are never written again.
func TestReleasedFilesStillLoad(t *testing.T) {
	t.Parallel()
	g := must.Get(game.Resume(base(), must.Get(save.Read("testdata/version1.sav"))))
	status := g.Status(0)
	got := fmt.Sprint(status.Level, " ", status.Tick, status.Kills, len(status.Monsters), status.Player.Health, status.Player.X, " ", status.Player.Weapon)
	if want := "slag_gate 3000 28 7 10 29.7308 pistol"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if all := must.Get(save.LoadBests("testdata")).All(); len(all) != 2 || all[0].Time != 4411 || all[1].Wave != 7 {
		t.Errorf("got %+v", all)
	}
}

// FuzzRead wraps its input in a good checksum, so that the damage gets past the wrapper.
func FuzzRead(f *testing.F) {
	const yard = "[level.yard]\nmap = '''\n#######\n#>oi+X#\n###/###\n'''\n"
	pack, path := must.Get(content.LoadText(yard)), filepath.Join(f.TempDir(), "a.sav")
	format := stored.Format{Name: "save", Version: 2}
	g := must.Get(game.New(pack, game.Options{Level: "yard"}))
	g.Step(c.Intent{Buttons: c.Attack})
	must.Do(f, save.Write(path, g.Snapshot()))
	f.Add(must.Get(format.Read(bytes.NewReader(must.Get(os.ReadFile(path))))))

	f.Fuzz(func(t *testing.T, contents []byte) {
		file := bytes.NewBufferString("ttyrant save 1\n")
		packed := must.Get(gzip.NewWriterLevel(file, gzip.NoCompression))
		must.Get(io.Copy(packed, bytes.NewReader(contents)))
		must.Do(t, packed.Close())
		must.Do(t, os.WriteFile(path, file.Bytes(), 0o600))
		state, err := save.Read(path)
		if err != nil {
			return
		}
		if g, err := game.Resume(pack, state); err == nil {
			var view scene.Scene
			for range 30 {
				g.Step(c.Intent{Forward: c.Full, Buttons: c.Attack | c.Use})
			}
			g.Render(0, &view)
			if _, err := game.Resume(pack, g.Snapshot()); err != nil {
				t.Errorf("a game that was loaded cannot be saved and loaded again: %v", err)
			}
		}
	})
}

func TestLatestIsTheFirstGoodSaveOfTheList(t *testing.T) {
	t.Parallel()
	store := save.Store{Dir: t.TempDir()}
	if latest, anySaves := store.Latest(); latest != nil || anySaves {
		t.Fatalf("an empty folder gave %+v, %v", latest, anySaves)
	}
	for tick, slot := range []string{"c", "b", "a", "b"} {
		must.Do(t, save.Write(store.Slot(slot), played("1", tick+1).Snapshot()))
	}
	// The first cut leaves the summary whole, and the second does not.
	for _, step := range []struct {
		slot string
		size int64
		want string
	}{{"c", 1000, store.Slot("b")}, {"b", 1000, store.Slot("a")}, {"a", 30, store.Slot("b") + ".previous"}} {
		must.Do(t, os.Truncate(store.Slot(step.slot), step.size))
		if latest, _ := store.Latest(); latest == nil || latest.Path != step.want {
			t.Errorf("with %s damaged the latest is %+v, want %s", step.slot, latest, step.want)
		}
	}
}

func TestTheLatestSharedGameComesBeforeANewerLoneOne(t *testing.T) {
	t.Parallel()
	store, lone := save.Store{Dir: t.TempDir()}, played("1", 1).Snapshot()
	must.Do(t, save.Write(store.Slot("a"), lone))
	if got := store.LatestShared(); got == nil || got.Slot != "a" {
		t.Errorf("with no shared game: %+v", got)
	}
	together := played("1", 1)
	must.Do(t, together.Share(""))
	must.Do(t, save.Write(store.Slot("b"), together.Snapshot()))
	must.Do(t, save.Write(store.Slot("c"), lone))
	againstPilots := must.Get(game.New(together.Pack(), game.Options{Mode: game.Deathmatch, Bots: 1}))
	must.Do(t, save.Write(store.Slot("d"), againstPilots.Snapshot()))
	if got := store.LatestShared(); got == nil || got.Slot != "b" || got.Mode != game.Coop {
		t.Errorf("with one: %+v", got)
	}
}
