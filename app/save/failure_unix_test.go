//go:build unix

package save_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"ttyrant/app/save"
	"ttyrant/internal/must"
)

// TestMain lets the tests run this program as a second game, which saves until it fails or is killed.
func TestMain(m *testing.M) {
	path := os.Getenv("SAVE_TEST_PATH")
	if path == "" {
		os.Exit(m.Run())
	}
	state := played("1", 2).Snapshot()
	var err error
	switch os.Getenv("SAVE_TEST_FAULT") {
	case "full disk":
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: 1000})
	case "read-only folder":
		// Root may write anywhere.
		if os.Geteuid() == 0 {
			err = syscall.Setuid(65534)
		}
	}
	fmt.Println("ready", err)
	for err == nil {
		err = save.Write(path, state)
	}
	fmt.Println(err)
}

func secondGame(path, fault string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), "SAVE_TEST_PATH="+path, "SAVE_TEST_FAULT="+fault)
	return cmd
}

func TestAFailedWriteIsReportedAndLosesNothing(t *testing.T) {
	for fault, want := range map[string]string{"full disk": "file too large", "read-only folder": "permission denied"} {
		dir := t.TempDir()
		path := filepath.Join(dir, "a.sav")
		must.Do(t, save.Write(path, played("1", 1).Snapshot()))
		if fault == "read-only folder" {
			must.Do(t, os.Chmod(dir, 0o555))
			t.Cleanup(func() { must.Do(t, os.Chmod(dir, 0o700)) })
		}
		if said := string(must.Get(secondGame(path, fault).Output())); !strings.Contains(said, want) || !strings.Contains(said, path) {
			t.Errorf("%s: it said %q", fault, said)
		}
		if tickIn(t, path) != 1 || len(must.Get(os.ReadDir(dir))) != 1 {
			t.Errorf("%s: the folder changed", fault)
		}
	}
}

func TestBeingKilledMidSaveLosesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.sav")
	must.Do(t, save.Write(path, played("1", 2).Snapshot()))
	for round := range 8 {
		cmd := secondGame(path, "")
		said := bufio.NewReader(must.Get(cmd.StdoutPipe()))
		must.Do(t, cmd.Start())
		must.Get(said.ReadString('\n'))
		time.Sleep(time.Duration(round) * 3 * time.Millisecond)
		must.Do(t, cmd.Process.Kill())
		if cmd.Wait() == nil || tickIn(t, path) != 2 {
			t.Fatal("the save is not as it was written")
		}
	}
}

func TestTheNextSaveSweepsWhatAKilledOneLeft(t *testing.T) {
	dir := t.TempDir()
	path, state := filepath.Join(dir, "a.sav"), played("1", 2).Snapshot()
	must.Do(t, save.Write(path, state))
	must.Do(t, save.Write(path, state))
	must.Do(t, os.WriteFile(filepath.Join(dir, ".mine.tmp"), nil, 0o600))
	littered := func() bool { return len(must.Get(os.ReadDir(dir))) > 3 }
	for !littered() {
		cmd := secondGame(path, "")
		must.Do(t, cmd.Start())
		for !littered() {
			time.Sleep(100 * time.Microsecond)
		}
		must.Do(t, cmd.Process.Kill())
		_ = cmd.Wait() // it was killed
	}
	must.Do(t, save.Write(path, state))
	if files := must.Get(os.ReadDir(dir)); len(files) != 3 || files[0].Name() != ".mine.tmp" {
		t.Errorf("the folder holds %v", files)
	}
}

func TestLinkedBestsStayLinkedAndAPipeIsRefused(t *testing.T) {
	t.Parallel()
	linked, kept, piped := t.TempDir(), t.TempDir(), t.TempDir()
	must.Do(t, os.Symlink(filepath.Join(kept, "bests.json"), filepath.Join(linked, "bests.json")))
	must.Get(must.Get(save.LoadBests(linked)).Submit(wonCorridor("north")))
	if all := must.Get(save.LoadBests(kept)).All(); len(all) != 1 {
		t.Errorf("the link's target holds %+v", all)
	}
	must.Do(t, syscall.Mkfifo(filepath.Join(piped, "bests.json"), 0o600))
	if _, err := save.LoadBests(piped); err == nil || !strings.Contains(err.Error(), "a pipe") {
		t.Errorf("a pipe gave %v", err)
	}
}
