package record_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"ttyrant/app/record"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/internal/userfile"
)

var twoCells = sync.OnceValue(func() *content.Pack {
	const cell = "map = '''\n####\n#>X#\n####\n'''\n"
	return must.Get(content.LoadText("[campaign.cells]\nlevels = ['one', 'two']\n[level.one]\n" + cell + "[level.two]\n" + cell))
})

func follow(folder record.Folder) (*game.Game, *record.Automatic) {
	g, automatic := must.Get(game.New(twoCells(), game.Options{Campaign: "cells"})), record.NewAutomatic(folder)
	automatic.Follow(g)
	return g, automatic
}

func win(g *game.Game) {
	for g.Outcome() == game.Playing {
		g.Step(c.Intent{Forward: c.Full})
	}
}

func stand(g *game.Game, ticks int) {
	for range ticks {
		g.Step(c.Intent{})
	}
}

func finish(automatic *record.Automatic) error {
	automatic.End()
	<-automatic.Finished()
	return automatic.Problem()
}

func winOnce(t testing.TB, folder record.Folder) record.Entry {
	t.Helper()
	g, automatic := follow(folder)
	win(g)
	must.Do(t, finish(automatic))
	return folder.List()[0]
}

func automaticOf(folder record.Folder) []record.Entry {
	return slices.DeleteFunc(folder.List(), func(e record.Entry) bool { return !e.Automatic })
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestEachLevelGetsAFileThatPlays(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: t.TempDir()}
	g, automatic := follow(folder)
	stand(g, 30)
	must.Do(t, g.Restart())
	win(g)
	won := g.Hash()
	must.Do(t, g.Next())
	stand(g, 400)
	must.Do(t, finish(automatic))
	entries := folder.List()
	if len(entries) != 2 {
		t.Fatalf("there are %+v", entries)
	}
	for i, want := range []struct {
		level   string
		outcome game.Outcome
		hash    uint64
	}{{"Two", game.Playing, g.Hash()}, {"One", game.Won, won}} {
		entry := entries[i]
		player := must.Get(playToEnd(entry.Path, g.Pack()))
		if !entry.Automatic || entry.Level != want.level || entry.Outcome != want.outcome || entry.Ticks != player.Len() || player.Game().Hash() != want.hash {
			t.Errorf("want %v, got %+v, which plays for %d ticks", want, entry, player.Len())
		}
	}
}

func TestAGlanceAtALevelIsNotRecorded(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: filepath.Join(t.TempDir(), "recordings")}
	g, automatic := follow(folder)
	stand(g, 120)
	must.Do(t, finish(automatic))
	if exists(folder.Dir) {
		t.Error("it wrote to the disk")
	}
}

func TestTheCapRemovesOnlyTheOldestThatTheGameWroteAndNobodyNamed(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: t.TempDir()}
	named := must.Get(folder.Name(winOnce(t, folder), "best ever"))
	unchanged := winOnce(t, folder)
	unchanged = must.Get(folder.Name(unchanged, unchanged.Name()))
	friends := must.Get(os.ReadFile(winOnce(t, record.Folder{Dir: t.TempDir()}).Path))
	copied := filepath.Join(folder.Dir, "2001-01-01-000000.rec")
	replaced := winOnce(t, folder)
	open := winOnce(t, folder)
	defer must.Get(userfile.TryLock(open.Path))()
	oldest := winOnce(t, folder)
	oldestBytes := string(must.Get(os.ReadFile(oldest.Path)))
	must.Do(t, os.WriteFile(copied, friends, 0o600))
	must.Do(t, os.WriteFile(replaced.Path, friends, 0o600))

	for range record.MostAutomatic {
		winOnce(t, folder)
	}
	for _, path := range []string{named.Path, unchanged.Path, copied, replaced.Path, open.Path} {
		if !exists(path) {
			t.Errorf("%s is gone", path)
		}
	}
	now, _ := os.ReadFile(oldest.Path) // a later one may have taken its name
	if left := len(automaticOf(folder)); left != record.MostAutomatic || string(now) == oldestBytes {
		t.Errorf("%d are left, or the oldest is", left)
	}
	if err := folder.Delete(open); err == nil || !exists(open.Path) {
		t.Errorf("deleting one that is being written: %v", err)
	}
}

func TestGamesThatRecordAtOnceAreAllInTheLedger(t *testing.T) {
	t.Parallel()
	const count = 6
	folder := record.Folder{Dir: t.TempDir()}
	var games sync.WaitGroup
	for range count {
		games.Go(func() {
			g, automatic := follow(folder)
			win(g)
			if err := finish(automatic); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if known := len(automaticOf(folder)); known != count {
		t.Errorf("the ledger has %d", known)
	}
}

func TestTheCapCountsBytes(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: t.TempDir()}
	for range 6 {
		must.Do(t, os.Truncate(winOnce(t, folder).Path, 7<<20))
	}
	if left := len(automaticOf(folder)); left != 4 {
		t.Errorf("%d of 7 MB are left", left)
	}
}

func TestADamagedLedgerLosesNoRecording(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: t.TempDir()}
	winOnce(t, folder)
	must.Do(t, os.WriteFile(filepath.Join(folder.Dir, "automatic.json"), []byte("{oops"), 0o600))
	winOnce(t, folder)
	if all, automatic := len(folder.List()), len(automaticOf(folder)); all != 2 || automatic != 1 {
		t.Errorf("%d of %d are automatic", automatic, all)
	}
}

func TestANameIsCheckedAndReplacesNothing(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: t.TempDir()}
	must.Get(folder.Name(winOnce(t, folder), " Übung 1 "))
	entry := winOnce(t, folder)
	for name, want := range map[string]string{"Übung 1": "another recording", "": "1 to 40", "../x": "1 to 40", "a\x1b": "1 to 40", strings.Repeat("x", 41): "1 to 40"} {
		if _, err := folder.Name(entry, name); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", name, err)
		}
	}
	if left := automaticOf(folder); len(left) != 1 || left[0].Path != entry.Path {
		t.Errorf("the automatic ones are %+v", left)
	}
}

func TestAFolderThatCannotBeWrittenIsReportedAndStopsNoPlay(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: filepath.Join(t.TempDir(), "file")}
	must.Do(t, os.WriteFile(folder.Dir, nil, 0o600))
	g, automatic := follow(folder)
	stand(g, 100*300)
	if err := finish(automatic); !strings.Contains(fmt.Sprint(err), "cannot record") {
		t.Errorf("it said %v", err)
	}
}

func TestTheListNamesTheReleaseForOtherRules(t *testing.T) {
	t.Parallel()
	folder := record.Folder{Dir: t.TempDir()}
	repack(t, filepath.Join(folder.Dir, "old.rec"), []byte("S"+keyframe(`{"Rules":1,"State":{}}`)[1:]))
	must.Do(t, os.WriteFile(filepath.Join(folder.Dir, "notes.rec"), []byte("notes\n"), 0o600))
	want := map[string]string{"old": "ttyrant 0.1.0 plays it", "notes": "not a ttyrant recording"}
	for _, entry := range folder.List() {
		if strings.Contains(fmt.Sprint(entry.Err), want[entry.Name()]) {
			delete(want, entry.Name())
		}
	}
	if len(want) > 0 {
		t.Errorf("the list does not say %v", want)
	}
}

// FuzzLedger checks that whatever the ledger holds, a new recording removes none, and is automatic or else reported.
func FuzzLedger(f *testing.F) {
	folder := record.Folder{Dir: f.TempDir()}
	ledger, first := filepath.Join(folder.Dir, "automatic.json"), winOnce(f, folder)
	f.Add(must.Get(os.ReadFile(ledger)))
	f.Add([]byte(`{"Version": 2}`))
	f.Add([]byte(`{"Recordings": [{"File": "..", "Token": "a"}, {"File": "automatic.json", "Token": "File"}, null]}`))
	receipt := fmt.Sprintf(`{"File": %q, "Token": "ttyrant"},`, filepath.Base(first.Path))
	f.Add([]byte(`{"Recordings": [` + strings.Repeat(receipt, record.MostAutomatic) + `{}]}`))
	recording := must.Get(os.ReadFile(first.Path))
	f.Fuzz(func(t *testing.T, text []byte) {
		must.Do(t, os.WriteFile(ledger, text, 0o600))
		g, automatic := follow(folder)
		win(g)
		err := finish(automatic)
		if now, _ := os.ReadFile(first.Path); !bytes.Equal(now, recording) {
			t.Fatal("the first recording is gone")
		}
		added := slices.DeleteFunc(folder.List(), func(e record.Entry) bool { return e.Path == first.Path })
		if err != nil {
			if len(added) > 0 || !bytes.Equal(must.Get(os.ReadFile(ledger)), text) {
				t.Errorf("it said %v, but changed the folder", err)
			}
			return
		}
		if len(added) != 1 || !added[0].Automatic {
			t.Fatalf("it added %+v", added)
		}
		must.Do(t, folder.Delete(added[0]))
	})
}
