package save_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ttyrant/app/save"
	"ttyrant/app/stored"
	"ttyrant/internal/must"
)

func TestASaveTooLargeToLoadIsNotWritten(t *testing.T) {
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

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := save.Read(path)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, stored.ErrTooLarge) || used > 16<<20 {
		t.Errorf("after taking %d MB it said %v", used>>20, err)
	}
}
