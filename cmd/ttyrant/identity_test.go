package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/content"
	"ttyrant/internal/must"
)

// magazineMod writes a mod that can be told by the rounds in the pistol.
func magazineMod(t *testing.T, path string, rounds int) {
	t.Helper()
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
	writeModFile(t, path, fmt.Sprintf("[weapon.pistol]\nammo = { magazine = %d }\n", rounds))
}

func installed(name string) string { return filepath.Join(content.ModsDir(), name) }

func wantMagazine(t *testing.T, rounds int, args ...string) {
	t.Helper()
	wantPrinted(t, modder(t, false, args...), fmt.Sprintf(`"magazine":%d,`, rounds))
}

func workInScratch(t *testing.T) {
	t.Helper()
	scratchHome(t)
	t.Chdir(t.TempDir())
}

// unpacked returns a save's or a recording's first line, and what follows it.
func unpacked(path string) (header, contents []byte) {
	header, packed, _ := bytes.Cut(must.Get(os.ReadFile(path)), []byte("\n"))
	return header, must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(packed)))))
}

func TestANameFindsItsOwnModAndNoOther(t *testing.T) {
	workInScratch(t)
	files := []string{"武器.toml", "怪物.toml", "a b.toml", "a+b.toml", "Cafe\u0301.toml", "twin.toml", "twin.TOML.toml", "maze/mod.toml", "my gun.toml"}
	for i, name := range files {
		magazineMod(t, installed(name), 20+i)
	}
	for name, file := range map[string]int{"武器": 0, "怪物": 1, "怪物.toml": 1, "a b": 2, "A+B": 3, "café": 4, "twin": 5, "maze/": 7, "my_gun": 8} {
		wantMagazine(t, 20+file, "sim", "--mod", name, "-e", "status")
	}
	for _, name := range []string{"地图", "a!b", "twin.zip", "my+gun"} {
		wantPrinted(t, modder(t, true, "sim", "--mod", name, "-e", "status"), "no such mod")
	}
	wantPrinted(t, modder(t, true, "sim", "--mod", "__", "-e", "status"), "武器.toml", "怪物.toml")
	for _, listing := range content.Available() {
		if source := must.Get(content.Locate(listing.Name)); source != listing.Source {
			t.Errorf("the menu's %q is %s, but finds %s", listing.Name, listing.Source, source)
		}
	}
}

func TestTheModMaskHasTheNameAndTheFormerName(t *testing.T) {
	workInScratch(t)
	magazineMod(t, "武器 2.toml", 20)
	printed := modder(t, false, "sim", "--mod", "武器 2.toml", "-e", "bind mod:武器_2 g reload; bindmasks")
	wantPrinted(t, printed, "mod:武器_2", "mod:___2")
}

func TestTheMenuKeepsModsApart(t *testing.T) {
	workInScratch(t)
	magazineMod(t, installed("武器.toml"), 21)
	magazineMod(t, installed("怪物.toml"), 22)
	magazineMod(t, installed("my gun.toml"), 23)
	magazineMod(t, "my_gun/mod.toml", 24)
	settings := filepath.Join(configDir(), "settings.toml")
	writeModFile(t, settings, `mods = ["my_gun"]`)

	s := openTitle(t)
	s.click("MODS")
	wantPrinted(t, strings.NewReplacer("‹", "").Replace(s.screen()), "my gun on", "怪物 off", "武器 off")
	s.click("武器")
	s.click("my gun")
	s.close()
	wantPrinted(t, string(must.Get(os.ReadFile(settings))), `mods = ['武器']`)
}

func TestASaveFindsItsModWithoutHoldingItsPath(t *testing.T) {
	move := func(from, to string) {
		must.Do(t, os.MkdirAll(filepath.Dir(to), 0o700))
		must.Do(t, os.Rename(from, to))
	}
	const mine = "private/gun.toml"
	for name, test := range map[string]struct {
		change func()
		mods   []string
		rounds int
	}{
		"left alone":           {func() {}, nil, 20},
		"edited":               {func() { magazineMod(t, mine, 25) }, nil, 25},
		"edited, and a backup": {func() { move(mine, installed("backup.toml")); magazineMod(t, mine, 25) }, nil, 25},
		"moved":                {func() { move(mine, installed("gun.toml")) }, nil, 20},
		"moved and renamed":    {func() { move(mine, installed("x/y.toml")); magazineMod(t, installed("gun.toml"), 25) }, nil, 20},
		"moved and edited":     {func() { must.Do(t, os.Remove(mine)); magazineMod(t, installed("gun.toml"), 25) }, nil, 25},
		"moved anywhere":       {func() { move(mine, "b/gun.toml") }, []string{"--mod", "b/gun.toml"}, 20},
		"a namesake installed": {func() { magazineMod(t, installed("gun.toml"), 25) }, nil, 20},
		"a namesake given":     {func() { magazineMod(t, "b/gun.toml", 25) }, []string{"--mod", "b/gun.toml"}, 25},
	} {
		t.Run(name, func(t *testing.T) {
			workInScratch(t)
			magazineMod(t, mine, 20)
			modder(t, false, "sim", "--mod", mine, "--record", "a.rec", "-e", "wait 5; save a.sav")
			test.change()
			for _, file := range []string{"a.sav", "a.rec"} {
				if _, contents := unpacked(file); bytes.Contains(contents, []byte("private")) {
					t.Errorf("%s holds the mod's path", file)
				}
				wantMagazine(t, test.rounds, append([]string{"sim", "-e", "load " + file + "; restart; status"}, test.mods...)...)
			}
			if test.rounds == 20 || test.mods != nil { // a recording plays only with its own
				wantMagazine(t, 20, append([]string{"replay", "--status", "a.rec"}, test.mods...)...)
			}
		})
	}
}

func TestASaveKeepsTwoModsOfOneNameInOrder(t *testing.T) {
	workInScratch(t)
	magazineMod(t, "a/gun.toml", 21)
	magazineMod(t, "b/gun.toml", 22)
	modder(t, false, "sim", "--mod", "b/gun.toml", "--mod", "a/gun.toml", "-e", "save a.sav")
	wantMagazine(t, 21, "sim", "--mod", "b/gun.toml", "-e", "load a.sav; restart; status")
	must.Do(t, os.RemoveAll("a"))
	wantPrinted(t, modder(t, true, "sim", "-e", "load a.sav"), `the mod "gun" is not here`)
}

func TestTheCommandLineWinsOverASave(t *testing.T) {
	workInScratch(t)
	for path, rounds := range map[string]int{"v1/gun.toml": 21, "v2/gun.toml": 22, "extra.toml": 23} {
		magazineMod(t, path, rounds)
	}
	writeModFile(t, "other.toml", "[weapon.other]\nextends = 'shotgun'")
	modder(t, false, "sim", "--mod", "v1/gun.toml", "--mod", "other.toml", "-e", "save a.sav")
	for mods, rounds := range map[string]int{
		"v2/gun.toml":            22,
		"extra.toml":             23,
		"v2/gun.toml extra.toml": 23,
		"extra.toml v2/gun.toml": 22,
	} {
		args := []string{"sim", "-e", "load a.sav; restart; status; give other"}
		for mod := range strings.FieldsSeq(mods) {
			args = append(args, "--mod", mod)
		}
		wantMagazine(t, rounds, args...)

		s := openTitle(t, strings.Fields(mods)...)
		s.console("load a.sav; restart; save played.sav")
		s.close()
		wantMagazine(t, rounds, "sim", "-e", "load played.sav; status; give other")
	}
}

func TestSimSaysThatASavesModHasChanged(t *testing.T) {
	workInScratch(t)
	magazineMod(t, "gun.toml", 21)
	modder(t, false, "sim", "--mod", "gun.toml", "-e", "save a.sav")
	for _, want := range []string{"", "Loaded, with the mod gun as it is now\n"} {
		var stdout, stderr strings.Builder
		status := run([]string{"sim", "--mod", "arsenal", "--mod", "gun.toml", "-e", "load a.sav"}, nil, &stdout, &stderr)
		if status != 0 || stdout.Len() > 0 || stderr.String() != want {
			t.Errorf("exit status %d, with %q on stdout and %q on stderr", status, &stdout, &stderr)
		}
		magazineMod(t, "gun.toml", 22)
	}
}

func TestContinueFindsAModThatWasGivenByPath(t *testing.T) {
	workInScratch(t)
	magazineMod(t, "gun.toml", 21)
	s := openTitle(t, "gun.toml")
	s.click("NEW GAME")
	for range 2 {
		s.confirm()
	}
	s.console("give shotgun; save")
	s.close()

	magazineMod(t, "gun.toml", 22)
	t.Chdir(t.TempDir())
	s = openTitle(t)
	s.click("CONTINUE")
	wantPrinted(t, s.screen(), "Loaded, with the mod gun as it is now")
}

func TestStatusOfARecordingThatWasCutOff(t *testing.T) {
	workInScratch(t)
	modder(t, false, "sim", "--record", "a.rec", "-e", "wait 400")
	file, flush := must.Get(os.ReadFile("a.rec")), []byte{0, 0, 255, 255}
	writeModFile(t, "a.rec", string(file[:bytes.LastIndex(file[:len(file)-16], flush)+len(flush)]))
	wantPrinted(t, modder(t, true, "replay", "--status", "a.rec"), `{"tick":300,`, "cut short, after tick 300")
}

func TestBestsOfOneLevelAreToldApart(t *testing.T) {
	workInScratch(t)
	must.Do(t, os.MkdirAll(dataDir(), 0o700))
	const level = `"ID": "a", "Level": "Hall", "Difficulty": "easy", "Rank": "S"`
	writeModFile(t, filepath.Join(dataDir(), "bests.json"), `{"Version": 2, "Levels": [
		{`+level+`, "Challenge": "1", "Time": 600},
		{`+level+`, "Challenge": "2", "Time": 60, "Mods": "short"},
		{`+level+`, "Challenge": "3", "Time": 1200}]}`)
	s := openTitle(t)
	s.click("TROPHIES")
	s.click("Personal bests")
	wantPrinted(t, strings.ReplaceAll(s.screen(), "·", ""), "Hall, easy, older data 0:10", "Hall, easy (short) 0:01", "Hall, easy 0:20")
}

func TestASaveLoadsWithoutAStatusThatItsModHasLost(t *testing.T) {
	workInScratch(t)
	const icer = "[weapon.icer]\ntrigger = {}\nhitscan = {}\ndamage = { amount = 1 }\n"
	writeModFile(t, "ice.toml", icer+"status = { duration = 100, stun = true }\n")
	const freezeABaron = "god; give icer; spawn baron 8; +attack; -attack; wait 30; save a.sav; status"
	wantPrinted(t, modder(t, false, "sim", "--mod", "ice.toml", "-e", freezeABaron), `"state":"pain"`)
	writeModFile(t, "ice.toml", icer)
	if thawed := modder(t, false, "sim", "--mod", "ice.toml", "-e", "load a.sav; wait 60; status"); strings.Contains(thawed, `"state":"pain"`) {
		t.Errorf("it is still stunned: %s", thawed)
	}
}
