package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/figures"
	"ttyrant/internal/must"
)

// modder runs a command line in the current folder, and returns all that it printed.
func modder(t *testing.T, wantError bool, args ...string) string {
	t.Helper()
	var out strings.Builder
	root := newRootCommand()
	root.SetOut(&out)
	root.SetErr(&out)
	root.SetArgs(args)
	err := root.Execute()
	if (err != nil) != wantError {
		t.Fatalf("%v: %v\n%s", args, err, &out)
	}
	if err != nil {
		out.WriteString(err.Error())
	}
	return out.String()
}

func writeModFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func wantPrinted(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestNewWritesAWorkingModAndOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	wantPrinted(t, modder(t, false, "new", "mine"), "ttyrant try nailgun --mod mine")
	wantPrinted(t, modder(t, false, "check", "mine"), "mine is good: 2 weapons, 1 shot, 1 monster, 1 level, 1 sound, binds")
	wantPrinted(t, modder(t, true, "new", "mine"), "already holds files")
	wantPrinted(t, modder(t, false, "new", "arsenal"), "--mod ."+string(os.PathSeparator)+"arsenal")
}

func TestCheckListsMistakesAndWarnings(t *testing.T) {
	t.Chdir(t.TempDir())
	writeModFile(t, "a.toml", "[weapon.pistol]\nslot = 2")
	writeModFile(t, "b.toml", "[weapon.pistol]\nslot = 3")
	wantPrinted(t, modder(t, false, "check", "a.toml", "b.toml"), "b.toml:2:1: warning: weapon.pistol.slot is set by both a (a.toml:2:1) and b")

	writeModFile(t, "bad.toml", "[weapon.pistol]\nslto = 2\nfound = -1")
	wantPrinted(t, modder(t, true, "check", "bad.toml"), "bad.toml:2:1: ", "bad.toml:3:9: ", "2 mistakes")

	writeModFile(t, "unfair.toml", "[level.l]\nmap = '''\n#######\n#>i..X#\n#######'''")
	wantPrinted(t, modder(t, false, "check", "unfair.toml"), "unfair.toml:4:3: warning: ", "unfair loads: 1 level 1 warning")
	writeModFile(t, "easy.toml", "[level.l]\nlegend.b = { like = 'b', max_tier = 1 }\nmap = '''\n######\n#>bBX#\n######'''")
	wantPrinted(t, modder(t, true, "check", "easy.toml"), "easy.toml:5:4: on normal, this door needs blue_key")

	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	writeModFile(t, "cut.png", picture.String()[:picture.Len()-20])
	writeModFile(t, "cut.toml", "[sprite.s]\nfile = 'cut.png'")
	wantPrinted(t, modder(t, true, "check", "cut.toml"), "cut.toml:2:8: ", "1 mistake")
}

func TestAModsBindsMayOnlyPlay(t *testing.T) {
	t.Chdir(t.TempDir())
	writeModFile(t, "m.toml", "[weapon.pistol]\nslot = 22")
	writeModFile(t, "binds.cfg", "bind g reload\nbind h \"use; save loot\"\nbind j \"screenshot a.png\"\nbind k relaod")
	wantPrinted(t, modder(t, true, "check", "."), "m.toml:2:8: ", "binds.cfg:2:14: ", "binds.cfg:3:9: ", "binds.cfg:4:8: ", `"reload"`, "4 mistakes")
	writeModFile(t, "m.toml", "")
	wantPrinted(t, modder(t, true, "sim", "--mod", ".", "-e", "status"), "binds.cfg:2:14: ")
}

// In each case « marks where the message must point.
func TestABadBindIsBlamedOnItsWord(t *testing.T) {
	t.Chdir(t.TempDir())
	writeModFile(t, "m.toml", "")
	for _, line := range []string{
		"  bind «nokey use", "bind mode:play «nokey use", "bind x «x", "bind é use;\tbind g 'use;  «usse'", " «set sound off",
		`bind g «"use`, "bind g weapon «pistl", `bind g "weapon 2; give «hart"`, "bind g spawn «imq 3",
	} {
		before, after, _ := strings.Cut(line, "«")
		writeModFile(t, "binds.cfg", "bind h weapon Shotgun\n"+before+after)
		place := fmt.Sprintf("binds.cfg:2:%d: ", len([]rune(before))+1)
		wantPrinted(t, modder(t, true, "check", "."), place, "1 mistake")
		wantPrinted(t, modder(t, true, "sim", "--mod", ".", "-e", "status"), place)
	}
}

func TestShowPrintsValuesOriginsAndFigures(t *testing.T) {
	t.Chdir(t.TempDir())
	writeModFile(t, "m.toml", "[weapon.heavy]\nextends = 'pistol'\nname = \"\\u001b[2JHeavy\\nGun\"\ndamage.amount = 3")
	got := modder(t, false, "show", "Heavy", "--mod", "m.toml")
	wantPrinted(t, got, `name = "[2JHeavy Gun" # m.toml:3`, "damage.amount = 3 # m.toml:4", ", from pistol", "damage per second 12")
	if strings.Contains(got, "\x1b") {
		t.Errorf("an escape got through: %q", got)
	}
	wantPrinted(t, modder(t, false, "show", "gazer"), "incinerator resisted", "[weapon.")
	wantPrinted(t, modder(t, false, "show", "heart"), "heal.amount = 2")
	wantPrinted(t, modder(t, false, "show", "sprites"), "imp")
	wantPrinted(t, modder(t, true, "show", "shotgn"), `did you mean "shotgun"`)
}

func TestShowMeasuresMonstersAndPickups(t *testing.T) {
	t.Parallel()
	mod := filepath.Join(t.TempDir(), "m.toml")
	writeModFile(t, mod, `[monster.m]
health.max = 12
body.weight = 0.75
chase.speed = 2.25
attacks = [{ weapon = "ring", rest = 2 }]
[monster.warded]
shield = { on_signal = "shield", opens = 3.0 }
[weapon.ring]
trigger.windup = 0.5
emit = { count = 8, pattern = "ring" }
projectile = {}
damage.amount = 3
[weapon.venom]
trigger = {}
hitscan = {}
status.burn = 2
[weapon.brand]
extends = "pistol"
status.burn = 2
[level.den]
no_exit = true
legend.M = { monster = "m" }
map = "###########\n#>e....MM.#\n###########"`)
	for name, wants := range map[string][]string{
		"m": {
			"speed 50% of", "moves it 25%", "ring about every 2.5 s, with 0.5 s of warning, for up to 3 damage",
			"pistol kills in 12 shots, 3.5 s", "venom burns it to death in 3 s", "placed in den 2",
			"brand kills in 12 shots, 3.5 s, not counting its burn",
		},
		"heart":   {"heals 2, up to 10", "dropped by 5%", "den 1"},
		"warded":  {"shield opens for 3 s"},
		"ammo":    {"shotgun 4 more rounds, worth 12 damage"},
		"berserk": {"chainsaw 6 damage a shot, from 1", "pistol 2 damage a shot"},
	} {
		wantPrinted(t, modder(t, false, "show", name, "--mod", mod), wants...)
	}
}

func TestTryTakesAModInPlaceOfAWeapon(t *testing.T) {
	t.Chdir(t.TempDir())
	modder(t, false, "new", "mine")
	modder(t, false, "new", "pistol")
	for name, want := range map[string]string{"mine": "nailgun", "./pistol": "nailgun", "pistol": "pistol", "shotgun": "shotgun"} {
		if got, err := new(gameFlags).weaponToTry(name); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	writeModFile(t, "none.toml", "[monster.m]")
	wantPrinted(t, modder(t, true, "try", "none.toml"), "has no weapon")
}

func TestAFileInASubfolderIsSuggested(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("art", 0o755); err != nil {
		t.Fatal(err)
	}
	writeModFile(t, "art/jelly.png", "")
	writeModFile(t, "m.toml", "[sprite.s]\nfile = 'jelly.png'")
	wantPrinted(t, modder(t, true, "check", "m.toml"), `did you mean "art/jelly.png"?`)
}

func TestShowGivesTheDamageThatPlayDeals(t *testing.T) {
	t.Parallel()
	mod := filepath.Join(t.TempDir(), "m.toml")
	for keys, damage := range map[string]int{
		"hitscan = {}\nemit = { count = 11, spread = 1, pattern = 'fan' }":                               4,
		"hitscan = {}\non_wall = [{ generations = 10 }]":                                                 4,
		"projectile = { bounces = 10, pierce = true }\non_wall = [{ shot = 'pistol' }]":                  4,
		"hitscan = {}\non_hit = [{ shot = 'pistol', count = 8, pattern = 'ring' }]":                      4,
		"hitscan = {}\nemit = { count = 3, spread = 0.01 }":                                              12,
		"projectile = {}\non_end = [{ shot = 'blast', afresh = true }]\n[shot.blast]\nsplash.amount = 3": 7,
	} {
		writeModFile(t, mod, "[weapon.gun]\ntrigger = {}\ndamage.amount = 4\n"+keys)
		// This is show's first figure. Its others take seven times as long.
		loaded := must.Get(content.Load(mod)).Rules
		gun := loaded.Weapons[must.Get(game.FindWeapon(loaded, "gun"))]
		if got := figures.NewMeter(loaded).Shot(gun.Shot); got != (figures.Reading{Damage: float64(damage), Distance: 4}) {
			t.Errorf("%s: it measures %#v, want %d", keys, got, damage)
		}
		played := modder(t, false, "sim", "--mod", mod, "-e", "give gun; spawn dummy 4; +attack; -attack; wait 600; status")
		wantPrinted(t, strings.ReplaceAll(played, " ", ""), fmt.Sprintf(`"health":%d`, 100-damage))
	}
	wantPrinted(t, modder(t, false, "show", "railgun", "--mod", "arsenal"), "to one target at distance 4", "shots a second 0.83, or 0.68 with reloads # damage per second 5 # with reloads 4.09")
	wantPrinted(t, modder(t, false, "show", "double_shotgun", "--mod", "arsenal"), "by distance 20 at 0.5")
	// After one of its balls, the player is immune to the rest.
	wantPrinted(t, modder(t, false, "show", "glutton"), "for up to 2 damage")
}
