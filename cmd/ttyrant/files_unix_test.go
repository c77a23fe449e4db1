//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"ttyrant/internal/must"
)

func TestSavesAndRecordingsGoThroughLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.Symlink("real.sav", "link.sav"))
	must.Do(t, os.Symlink("real.rec", "link.rec"))
	modder(t, false, "sim", "--record", "link.rec", "-e", "save link.sav; wait 9; save link.sav")
	wantPrinted(t, modder(t, false, "sim", "-e", "load real.sav; status"), `"tick":9,`)
	wantPrinted(t, modder(t, false, "replay", "--status", "real.rec"), `"tick":9,`)
}

func TestAPipeOrADeviceIsNoSaveAndNoRecording(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, syscall.Mkfifo("a.pipe", 0o600))
	for _, args := range [][]string{
		{"sim", "-e", "load a.pipe"},
		{"sim", "-e", "load /dev/zero"},
		{"sim", "-e", "save a.pipe"},
		{"sim", "--record", "a.pipe", "-e", "step"},
		{"replay", "--status", "a.pipe"},
	} {
		wantPrinted(t, modder(t, true, args...), "it is a pipe or a device")
	}
}

func TestNewLeavesNoHalfModOnAFullDisk(t *testing.T) {
	t.Parallel()
	program, dir := builtProgram(), filepath.Join(t.TempDir(), "mymod")
	said, _ := exec.Command("sh", "-c", `ulimit -f 16 && exec "$0" new "$1"`, program, dir).CombinedOutput()
	wantPrinted(t, string(said), "mod.schema.json: file too large")
	modder(t, false, "new", dir)
}

func TestPackNamesAFileThatAZipCannotHold(t *testing.T) {
	t.Chdir(t.TempDir())
	modder(t, false, "new", "mymod")
	must.Do(t, syscall.Mkfifo("mymod/pipe", 0o600))
	wantPrinted(t, modder(t, true, "pack", "mymod"), "mymod/pipe: this is not an ordinary file")
	must.Do(t, os.Remove("mymod/pipe"))
	writeModFile(t, `mymod/a\b.txt`, "")
	wantPrinted(t, modder(t, true, "pack", "mymod"), `mymod/a\b.txt: a zip takes a backslash`)
}
