package main

import (
	"os"
	"testing"

	"ttyrant/internal/must"
)

func TestAMistypedScriptCostsNoRecording(t *testing.T) {
	t.Chdir(t.TempDir())
	modder(t, false, "sim", "--record", "run.rec", "-e", "wait 100")
	for _, typo := range []string{"wiat 100", "give shotgun; wiat 100", `wait "100`, "bot 30; stauts", "bot 30; wait", "give nothing; wait 5"} {
		modder(t, true, "sim", "--record", "run.rec", "-e", typo)
		wantPrinted(t, modder(t, false, "replay", "--status", "run.rec"), `"tick":100,`)
	}
	if files := must.Get(os.ReadDir(".")); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}

	for range 2 {
		modder(t, true, "sim", "--record", "run.rec", "-e", "wait 7; give nothing")
		wantPrinted(t, modder(t, false, "replay", "--status", "run.rec"), `"tick":7,`)
		wantPrinted(t, modder(t, false, "replay", "--status", "run.rec.previous"), `"tick":100,`)
	}

	modder(t, false, "sim", "--record", "run.rec", "-e", "give shotgun")
	wantPrinted(t, modder(t, false, "replay", "--status", "run.rec"), `"tick":0,`, `"weapon":"shotgun"`)
}

func TestAReadOnlySaveOrRecordingStays(t *testing.T) {
	t.Chdir(t.TempDir())
	for file, args := range map[string][]string{
		"a.sav": {"sim", "-e", "save a.sav"},
		"a.rec": {"sim", "--record", "a.rec", "-e", "step"},
	} {
		modder(t, false, args...)
		must.Do(t, os.Chmod(file, 0o444))
		wantPrinted(t, modder(t, true, args...), file+": it is read-only")
	}
	if files := must.Get(os.ReadDir(".")); len(files) != 2 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestAMistypedPathMakesNoFolder(t *testing.T) {
	workInScratch(t)
	for _, args := range [][]string{
		{"sim", "-e", "screenshot typo/deep/a.png"},
		{"sim", "-e", "save typo/a.sav"},
		{"sim", "--record", "typo/deep/a.rec", "-e", "step"},
	} {
		wantPrinted(t, modder(t, true, args...), "cannot write typo/", "its folder does not exist")
	}
	if files := must.Get(os.ReadDir(".")); len(files) != 0 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestReplayExportsARange(t *testing.T) {
	t.Chdir(t.TempDir())
	modder(t, false, "sim", "--record", "run.rec", "-e", "wait 100")
	modder(t, false, "replay", "run.rec", "--export", "run.cast", "--size", "50x15", "--from", "0:01", "--to", "1.5")
	wantPrinted(t, string(must.Get(os.ReadFile("run.cast"))), `"width": 50, "height": 15`, `[0.500, "o"`)
	wantPrinted(t, modder(t, true, "replay", "run.rec", "--export", "run.cast"), "exists already")
	wantPrinted(t, modder(t, true, "replay", "run.rec", "--export", "a.gif", "--to", "soon"), "such as 75 or 1:15")
	wantPrinted(t, modder(t, true, "replay", "run.rec", "--from", "1"), "needs --export")
}
