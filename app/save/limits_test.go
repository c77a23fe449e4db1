package save_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"ttyrant/app/save"
	"ttyrant/app/stored"
	"ttyrant/internal/must"
	"ttyrant/world/grid"
)

func TestASaveTooLargeToLoadIsNotWritten(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.sav")
	state := played("range", 1).Snapshot()
	must.Do(t, save.Write(path, state))
	state.World.Values = make([]byte, stored.MostBytes/4*3) // JSON takes four bytes for three
	if err := save.Write(path, state); err == nil || !strings.Contains(err.Error(), "128 MB") {
		t.Errorf("it said %v", err)
	}
	if tickIn(t, path) != 1 {
		t.Error("the old save changed")
	}
}

func TestASaveOverTheLimitIsRefusedWithoutBeingHeld(t *testing.T) {
	var megabyte bytes.Buffer
	packed := gzip.NewWriter(&megabyte)
	must.Get(packed.Write(make([]byte, 1<<20)))
	must.Do(t, packed.Close())
	path := filepath.Join(t.TempDir(), "a.sav")
	must.Do(t, os.WriteFile(path, []byte("ttyrant save 1\n"+strings.Repeat(megabyte.String(), 1000)), 0o600))

	wantCheapRefusal(t, stored.ErrTooLarge.Error(), func() error {
		_, err := save.Read(path)
		return err
	})
}

func wantCheapRefusal(t *testing.T, want string, try func() error) {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := try()
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || used > 32<<20 {
		t.Errorf("after taking %d MB it said %v", used>>20, err)
	}
}

func TestALevelTooFullToSaveIsRefusedWithoutBeingEncoded(t *testing.T) {
	state := played("range", 1).Snapshot()
	full := *state.Level
	full.Things = make([]grid.Thing, grid.MaxSide*grid.MaxSide)
	state.Level = &full
	wantCheapRefusal(t, "128 MB", func() error { return save.Write(filepath.Join(t.TempDir(), "a.sav"), state) })
}

func TestASaveWithTooManyValuesToLoadIsNotWritten(t *testing.T) {
	t.Parallel()
	state := played("range", 1).Snapshot()
	state.World.Entities = make([]int32, 4_000_000)
	if err := save.Write(filepath.Join(t.TempDir(), "a.sav"), state); err == nil || !strings.Contains(err.Error(), "4000000 values") {
		t.Errorf("it said %v", err)
	}
}

func TestMillionsOfEmptyValuesAreRefusedWithoutBeingDecoded(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.sav")
	for _, state := range []string{
		`{"Mods":[` + strings.Repeat("{},", 4_000_000) + "{}]}",
		`{"Seen":"\"","Mods":[` + strings.Repeat("0,", 4_000_000) + "0]}",
		`{"Names":{` + strings.Repeat(`"":0,`, 4_000_000) + `"":0}}`,
	} {
		file := bytes.NewBufferString("ttyrant save 2\n")
		packed := must.Get(gzip.NewWriterLevel(file, gzip.BestSpeed))
		must.Get(packed.Write([]byte("{}\n" + state)))
		must.Do(t, packed.Close())
		must.Do(t, os.WriteFile(path, file.Bytes(), 0o600))
		wantCheapRefusal(t, "4000000 values", func() error {
			_, err := save.Read(path)
			return err
		})
	}

	must.Do(t, os.WriteFile(filepath.Join(dir, "bests.json"), []byte(`{"Levels":[`+strings.Repeat("{},", 1_000_000)+"{}]}"), 0o600))
	wantCheapRefusal(t, "100000 values", func() error {
		_, err := save.LoadBests(dir)
		return err
	})
}

func TestProgressWithTooManyValuesToLoadIsNotWritten(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var much save.Progress
	for i := range 100_000 {
		much.Levels = append(much.Levels, strconv.Itoa(i))
	}
	if err := save.AddProgress(dir, much); err == nil || !strings.Contains(err.Error(), "100000 values") {
		t.Errorf("it said %v", err)
	}
	must.Get(save.LoadProgress(dir))
}
