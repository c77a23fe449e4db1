package save_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ttyrant/app/save"
	"ttyrant/internal/must"
)

// FuzzBests checks that a new best keeps the records of any file that can be read, and leaves any other as it is.
func FuzzBests(f *testing.F) {
	dir, won := f.TempDir(), wonCorridor("north")
	path := filepath.Join(dir, "bests.json")
	must.Get(must.Get(save.LoadBests(dir)).Submit(won))
	f.Add(must.Get(os.ReadFile(path)))
	f.Add(must.Get(os.ReadFile("testdata/bests.json")))
	f.Add([]byte(`{"Version": 3, "Levels": {}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		must.Do(t, os.RemoveAll(path))
		bests := must.Get(save.LoadBests(dir))
		must.Do(t, os.WriteFile(path, text, 0o600)) // as another game might, meanwhile
		before, readErr := save.LoadBests(dir)
		_, err := bests.Submit(won)
		if readErr != nil {
			wantRefusedAndKept(t, err, path, text)
			return
		}
		must.Do(t, err)
		after := must.Get(save.LoadBests(dir)).All()
		for i, best := range before.All() {
			if best.ID != "north" && fmt.Sprint(best) != fmt.Sprint(after[i]) {
				t.Errorf("%+v became %+v", best, after[i])
			}
		}
		if !slices.ContainsFunc(after, func(best save.Best) bool { return best.ID == "north" && best.Time != 0 }) {
			t.Errorf("the win is not among %+v", after)
		}
	})
}

// FuzzProgress checks the same of new progress.
func FuzzProgress(f *testing.F) {
	dir, more := f.TempDir(), save.Progress{Levels: []string{"north"}, Monsters: []string{"ogre"}}
	path := filepath.Join(dir, "progress.json")
	f.Add([]byte("\ufeff{\"Version\": 1,\r\n\"Levels\": [\"smelter\"], \"Monsters\": [\"imp\", null]}"))
	f.Add([]byte(`{"Version": 2}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		must.Do(t, os.WriteFile(path, text, 0o600))
		before, readErr := save.LoadProgress(dir)
		err := save.AddProgress(dir, more)
		if readErr != nil {
			wantRefusedAndKept(t, err, path, text)
			return
		}
		must.Do(t, err)
		after, want := must.Get(save.LoadProgress(dir)), before.With(more)
		if !slices.Equal(after.Levels, want.Levels) || !slices.Equal(after.Monsters, want.Monsters) {
			t.Errorf("%+v became %+v", before, after)
		}
	})
}

func wantRefusedAndKept(t *testing.T, err error, path string, text []byte) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(err), path) || !bytes.Equal(must.Get(os.ReadFile(path)), text) {
		t.Errorf("a file that cannot be read was changed, or not named: %v", err)
	}
}
