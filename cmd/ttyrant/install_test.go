package main

import (
	"os"
	"path/filepath"
	"testing"

	"ttyrant/content"
	"ttyrant/internal/must"
)

func TestAPackedModInstallsAndIsSwitchedOn(t *testing.T) {
	scratchHome(t)
	t.Chdir(t.TempDir())
	modder(t, false, "new", "mymod")
	writeModFile(t, "mymod/.notes.toml", "not = = toml")
	wantPrinted(t, modder(t, false, "pack", "mymod"), "mymod is good", "ttyrant install mymod.zip")
	first := string(must.Get(os.ReadFile("mymod.zip")))
	wantPrinted(t, modder(t, false, "install", "mymod.zip"), "switched it on")

	writeModFile(t, "mymod/more.toml", "[weapon.pistol]\ndamage.amount = 9")
	wantPrinted(t, modder(t, false, "pack", "mymod"), "mymod.zip.1")
	wantPrinted(t, modder(t, false, "install", "mymod.zip"), "mymod.zip.1")
	for _, kept := range []string{"mymod.zip.1", filepath.Join(content.ModsDir(), "mymod.zip.1")} {
		if string(must.Get(os.ReadFile(kept))) != first {
			t.Errorf("%s is not the older zip", kept)
		}
	}
	wantPrinted(t, string(must.Get(os.ReadFile(displayFlags{}.config().SettingsPath()))), "mods = ['mymod']")

	t.Chdir(t.TempDir())
	wantPrinted(t, modder(t, false, "show", "pistol", "--mod", "mymod"), "more.toml")
}

func TestPackAndInstallRefuseWhatWouldNotLoad(t *testing.T) {
	scratchHome(t)
	t.Chdir(t.TempDir())
	must.Do(t, os.MkdirAll(filepath.Join(content.ModsDir(), "taken"), 0o700))
	must.Do(t, os.Mkdir("broken", 0o700))
	writeModFile(t, "broken/gun.toml", "[weapon.gun]\ntriger = {}")
	writeModFile(t, "taken.toml", "")
	writeModFile(t, "arsenal.toml", "")
	writeModFile(t, "drawn.toml", "[sprite.mine2]\nfile = 'mine2.png'")
	writeModFile(t, "mine2.png", string(must.Get(os.ReadFile(filepath.Join(sourceFolder, "../../docs/images/template-monster.png")))))

	wantPrinted(t, modder(t, true, "pack", "broken"), `did you mean "trigger"`)
	for file, want := range map[string]string{
		"broken/gun.toml": `did you mean "trigger"`, "broken": "is a folder", "missing.zip": "missing.zip",
		"taken.toml": "already", "arsenal.toml": "built-in", "drawn.toml": "needs the files beside it",
	} {
		wantPrinted(t, modder(t, true, "install", file), want)
	}
	if _, err := os.Stat("broken.zip"); err == nil || len(content.Installed()) != 1 {
		t.Errorf("something was written: %v", content.Installed())
	}
}

// sourceFolder is where the tests start, before any changes folder.
var sourceFolder = must.Get(os.Getwd())

func TestHintsNameTheUsersOwnMod(t *testing.T) {
	workInScratch(t)
	writeModFile(t, "railgun.toml", "[weapon.railgun]\nextends = 'pistol'")
	wantPrinted(t, modder(t, true, "check", "railgun"), `did you mean "railgun.toml"?`)
	wantPrinted(t, modder(t, true, "show", "railgun"), "add --mod arsenal")
	modder(t, false, "install", "railgun.toml")
	wantPrinted(t, modder(t, true, "show", "railgun"), "add --mod railgun")
}
