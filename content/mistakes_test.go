package content_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"ttyrant/content"
	"ttyrant/internal/plain"
)

// problems returns the messages of a load that must fail.
func problems(t *testing.T, sources ...content.Source) []string {
	t.Helper()
	_, err := content.Compile(append([]content.Source{content.Base()}, sources...)...)
	if list := (content.Problems{}); !errors.As(err, &list) {
		t.Fatalf("got %v, want problems", err)
	}
	return strings.Split(err.Error(), "\n")
}

func TestFiveMistakesGetFiveMessages(t *testing.T) {
	equal(t, "messages", problems(t, content.FromText("m", `[weapon.railgun]
triger = { mode = "pres", cooldown = -1 }
hitscan = { range = 40 }
damage = { amount = 6, type = plasma }
look = { sprite = "chaingnu" }

[weapon.heir]
extends = "railgun"
`)), []string{
		`m.toml:4:31: a word needs quotes: write "plasma"`,
		`m.toml:2:1: unknown key "triger" in weapon; did you mean "trigger"?`,
		`m.toml:2:19: unknown mode "pres"; did you mean "press"?`,
		`m.toml:2:38: cooldown is -1, but must be from 0 to 250`,
		`m.toml:5:19: unknown sprite "chaingnu"; did you mean "chaingun"?`,
	})
}

// In each case « marks where the one message must point.
func TestEachMistakeGetsOneMessageAtItsPlace(t *testing.T) {
	const level = "[level.l]\nmap = '''\n#######\n"
	for _, test := range [][2]string{
		{"[«wepon.gun]\ntrigger = {}\nhitscan = {}\ndamage = {}", `did you mean "weapon"`},
		{"«slot = 3", "after a header"},
		{"[«weapon]\nslot = 3", "header with an id"},
		{"[[«weapon]]\nslot = 3", "single brackets"},
		{"[weapon.«'my gun']", "letters, digits"},
		{"format = «2\n[future.thing]", "reads format 1"},
		{gun + "«cooldown = 1", "belongs in trigger"},
		{"[monster.m]\nhealth = {}\n«slot = 0\ntrigger = {}\nhitscan = {}", "need a header above them, such as [weapon.my_weapon]"},
		{gun + "«zzzzzz = 1", "choose from name,"},
		{gun + "«damage = {}", "already set on line 4"},
		{gun + "«Damage = {}", "already set at m.toml:4:1"},
		{gun + "[weapon.«gun]", "already set on line 1"},
		{gun + "ammo = { magazine = 3«\nslot = 1", `a closing "}"`},
		{gun + "ammo = { reload = «.5 }", "digit before"},
		{gun + "name = «“Gun”", "straight quotes"},
		{gun + "hitscan.pierce = «True", "lower case"},
		{gun + "look.tint = «#66ccff", "colour needs quotes"},
		{gun + "name = 'é界' «slot = 1", "newline"},
		{gun + "slot =«\u00a03", "invisible character (U+00A0)"},
		{"«```toml\n" + gun, "Markdown fence"},
		{gun + "«```", "Markdown fence"},
		{gun + "trigger.cooldown = 0«,5", "write 0.5"},
		{gun + "ammo = { reload = 0,5 «}", "write 0.5"},
		{gun + "trigger.cooldown = -0«,25", "no comma: write -0.25 instead"},
		{gun + "damage.amount = 1«,000", "write 1.000, or 1000 if it is whole"},
		{gun + "ammo = { reload = 1,25«, cost = 1 }", "write 1.25"},
		{"[sprite.s]\nfile = \"art«\\a.png\"", "backslash"},
		{"[sprite.s]\nfile = \"art\\u«zi_big.png\"", "backslash"},
		{"[sprite.s]\nfile = «\"art\\new.png\"", "backslash"},
		{"[sprite.s]\nfile = «\"art\\tile.png\"", "backslash"},
		{gun + "name = «„Gun“", "straight quotes"},
		{gun + "name = \"Gun”«\n", "straight quotes"},
		{gun + "resist = ['a', «‘b’]", "straight quotes"},
		{gun + "«\u00a0\u00a0slot = 3", "invisible character (U+00A0)"},
		{gun + "slot = 3«\u200b", "invisible character (U+200B)"},
		{gun + "knockback.force = «−2", "minus sign"},
		{gun + "slot «＝ 3", "full-width"},
		{gun + "slot«: 3", `not ":"`},
		{gun + "slot = 3 «// third", `begins with "#"`},
		{gun + "slot = 3«;", "neither ends a line"},
		{gun + "slot = 3«,", "without a comma"},
		{gun + "trigger.cooldown = 0.5«s", "no unit"},
		{gun + "ammo = { reload = 2 «sec }", "no unit"},
		{gun + "damage.leech = 50«%", "as a fraction"},
		{gun + "trigger.cooldown = 1«/2", "its result"},
		{gun + "name = «&quot;Gun&quot;", "web page"},
		{"«<!DOCTYPE html>\n<html>", "web page"},
		{"«{\\rtf1\\ansi", "rich text"},
		{gun + "«<<<<<<< HEAD", "merge conflict"},
		{"[weapon.«épée]", "needs quotes"},
		{"[theme.hell.legend]\n«@ = { monster = 'imp' }", "needs quotes"},
		{gun + "ammo = «30", "ammo = { magazine = 30 }"},
		{gun + "on_end = «{ shot = 'barrel_blast' }", "on_end = [{ ... }]"},
		{"[monster.m]\nattacks = [«'pistol']", `attacks = [{ weapon = "pistol" }]`},
		{gun + "trigger.cooldown = «'0.8s'", "did you mean cooldown = 0.8?"},
		{gun + "emit.spread = «45", "45 degrees is 0.79"},
		{gun + "«description = 'Bang'", `did you mean "about"`},
		{gun + "trigger.mode = «'auto'", `did you mean "hold"`},
		{gun + "look.sprite = «'art/gun.png'", `[sprite.gun] with file = "art/gun.png", and write "gun" here`},
		{gun + "«summon = { count = 2 }", "a monster or a pickup"},
		{gun + "on_end = [{ shot = 'b' }]\n[weapon.b]\ntrigger = {}\nemit = «{ shot = 'gun' }", "without end: gun -> b -> gun"},
		{level + "#>.+.X#\n#######\n'''\noverlay = '''\n#######\n«#  #  #\n'''", "copy of the whole map"},
		{gun + "slot = «'one'", "needs a whole number"},
		{gun + "slot = «1.5", "needs a whole number"},
		{gun + "slot = «1979-05-27", "needs a whole number"},
		{gun + "slot = «10", "from 0 to 9"},
		{gun + "hitscan.range = «nan", "must be from"},
		{gun + "hitscan.range = «-nan", "must be from"},
		{gun + "trigger.cooldown = «inf", "must be from"},
		{gun + "trigger.windup = «1e300", "must be from"},
		{gun + "emit.count = «99999999999999999999999", "from 1 to 64"},
		{gun + "emit.count = «0xffffffffffffffffff", "from 1 to 64"},
		{gun + "look.tint = «'blue'", "a colour such as"},
		{gun + "damage.type = «'two words'", "one word"},
		{gun + "trigger.stages = [«{ after = 1 }]\ntrigger.mode = 'release'", "needs the key shot"},
		{gun + "trigger.«stages = [{ after = 1, shot = 'barrel_blast' }]", `mode = "release"`},
		{gun + "«ammo = { magazine = 1, cost = 2 }", "holds only 1"},
		{gun + "«alt = { shot = 'barrel_blast', damage = {} }", "one or the other"},
		{gun + "«alt = { damage = {} }", "the alt of weapon \"gun\" needs a delivery"},
		{gun + "«projectile = {}", `without = ["hitscan"]`},
		{gun + "«homing = {}", "needs a projectile"},
		{gun + "«on_pulse = [{ shot = 'barrel_blast' }]", "a fuse with every"},
		{gun + "on_pulse = [{ shot = 'barrel_blast' }]\nfuse = { «evry = 1 }", `"every"`},
		{gun + "on_hit = [«{}]", "without end: gun -> gun"},
		{gun + "on_hit = [{ generations = «99 }]", "from 0 to 32"},
		{"[shot.a]\nsplash = {}\non_end = [{ shot = 'b' }]\n[shot.b]\nemit = «{ shot = 'a' }", "without end: a -> b -> a"},
		{"[weapon.«gun]\ntrigger = {}\nhitscan = {}\non_end = [{ count = 64, generations = 32 }]", "more than 10000 shots"},
		{gun + "on_end = [{ shot = 'a' }]\n[shot.«a]\nfuse = { after = 600, every = 0.01 }\non_pulse = [{ shot = 'b', count = 64 }]\n[shot.b]\nprojectile = {}", "more than 10000 shots at once"},
		{"[weapon.«gun]\nhitscan = {}\ndamage = {}", "needs the key trigger"},
		{"[weapon.«gun]\ntrigger = {}\ndamage = {}", "needs a delivery"},
		{"[weapon.«gun]\ntrigger = {}\nhitscan = {}", "needs an effect"},
		{"[weapon.«shotgn]\ndamage.amount = 9", `patch "shotgun"`},
		{"[weapon.a]\nextends = «'rokcet'\n[weapon.b]\nextends = 'a'", `did you mean "rocket"`},
		{"[weapon.a]\nextends = «'sentry'", "the mod arsenal has one"},
		{"[weapon.a]\nextends = 'b'\n[weapon.b]\nextends = «'a'", "a -> b -> a"},
		{"[weapon.a]\nextends = 'rocket'\nwithout = [«'hitscn']\nprojectile = {}", `did you mean "hitscan"`},
		{"[monster.m]\nresist = ['a', 'b', 'c', 'd', «'e']", "at most 4"},
		{"[monster.m]\nattacks = [{ weapon = «'none' }]", "unknown weapon"},
		{"[sound.«s]\nvolume = 1", "a file or layers"},
		{"[sprite.s]\nfile = «'../../etc/passwd'", "leaves the mod"},
		{"[sprite.s]\nfile = «'/etc/passwd'", "leaves the mod"},
		{"[sprite.s]\nfile = «'C:\\x.png'", "leaves the mod"},
		{"[sprite.s]\nfile = «'" + strings.Repeat("a/", 1<<20) + "a.png'", "folders deep"},
		{"[sprite.imp]\n«die = { first = 60000 }", "the picture's last is"},
		{gun + "«zzzzzz = 1", " more"},
		{level + "#>.Q.X#\n#######'''\nlegend.Q = «'blob'\n[monster.blob]", `Q = { monster = "blob" }`},
		{level + "#>.Q.X#\n#######'''\nlegend.Q = «'shotgun'", `Q = { weapon = "shotgun" }`},
		{level + "#>.L.X#\n#######'''\nlegend.L = { «lift = { floor = 1 } }", `did you mean "mover"`},
		{level + "#>.QLX#\n#######'''\n«Q = { monster = 'imp' }\nL = { sky = true }", "symbols go under [level.l.legend]"},
		{"[level.tower]\nmap = '''\n#####\n#>QX#\n#####'''\n[level.«towr.legend]\nQ = { sky = true }", "did you mean level.tower?"},
		{"[level.l]\nmap = «'''\n####\nelevation = '''\n####\n'''", "the ''' on line 2 may not be closed"},
		{"[level.l]\nmap = «'''\n####\n", "the ''' on line 2 may not be closed"},
		{"[level.l]\nmap = \"\"\"\n#«\\.#\n\"\"\"", "use ''' for maps"},
		{level + "#>.«§.X#\n#######\n'''", "§"},
		{"[level.l]\nmap = \"\"\"\n#######\n#>é«§.X#\n#######\"\"\"\nlegend.'é' = { like = '.' }", "§"},
		{level + "#>.§.X#\n#######\n'''\nlegend.'§' = { monster = «'imq' }", `did you mean "imp"`},
	} {
		before, after, _ := strings.Cut(test[0], "«")
		lines := strings.Split(before, "\n")
		place := fmt.Sprintf("m.toml:%d:%d: ", len(lines), len([]rune(lines[len(lines)-1]))+1)
		got := problems(t, content.FromText("m", before+after))
		if len(got) != 1 || !strings.HasPrefix(got[0], place) || !strings.Contains(got[0], test[1]) {
			t.Errorf("%s\n got %q\nwant %s...%s", test[0], got, place, test[1])
		}
	}
}

func TestABrokenHeaderIsTheOnlyMistake(t *testing.T) {
	user := content.FromText("a", "[monster.m]\nchase = {}\nattacks = [{ weapon = 'harpoon' }]\n[weapon.heir]\nextends = 'harpoon'")
	for header, want := range map[string]string{
		"":                      "must come after a header",
		"[weapon]":              "header with an id",
		"[[weapon.harpoon]]":    "single brackets",
		"[weapon.my harpoon]":   "no spaces",
		"[weapon.'my harpoon']": "letters, digits",
		"[harpoon]":             `unknown table "harpoon"`,
	} {
		got := problems(t, user, content.FromText("b", header+"\ntrigger = {}\nslot = 9\nhitscan = {}\ndamage.amount = 2\nsound = { fire = 'pistol' }"))
		if len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s: got %q, want %q", header, got, want)
		}
	}
}

func TestAMisspeltDamageTypeIsAWarningAndANewOneIsNot(t *testing.T) {
	equal(t, "slip", load(t, gun+"damage.type = 'balistic'").Warnings.Error(),
		`mod.toml:5:15: nothing resists or boosts damage of type "balistic"; did you mean "ballistic"?`)
	for _, keys := range []string{"damage.type = 'ballistic'", "damage.type = 'ice'", "damage.type = 'fir'\n[monster.m]\nresist = ['fir']"} {
		equal(t, keys, len(load(t, gun+keys).Warnings), 0)
	}
}

func TestWhatCanNeverHappenIsAWarning(t *testing.T) {
	pack := load(t, gun+`fuse = { on_signal = "detonat" }
alt = { signal = { send = "detonate" } }
[monster.m]
resist = ["fire", "fier", "boredom"]
attacks = [{ weapon = "gun" }]
[shot.s]
emit = { shot = "barrel_blast" }
damage = {}`)
	equal(t, "warnings", strings.Split(pack.Warnings.Error(), "\n"), []string{
		`mod.toml:5:22: nothing sends the signal "detonat"; did you mean "detonate"?`,
		`mod.toml:7:10: monster "m" has attacks but no chase, so it never wakes; for one that stands still, add chase = { speed = 0 }`,
		`mod.toml:8:19: nothing does damage of type "fier"; did you mean "fire"?`,
		`mod.toml:10:7: shot "s" has no delivery, so its effects on a victim never land; put them in the shot that it emits`,
	})
}

func TestEscapeSequencesNeverGetThrough(t *testing.T) {
	const attack = `\u001b]0;owned\u0007\u009b2J`
	for _, message := range problems(t, content.FromText("\x1b[2J", fmt.Sprintf(gun+`"%s" = 1
look = { sprite = "%[1]s", tint = "%[1]s" }
sound = "%[1]s"
[weapon."%[1]s"]
[level.l]
legend."%[1]s" = { height = -1 }`, attack))) {
		if strings.ContainsFunc(message, plain.Control) {
			t.Errorf("%q", message)
		}
	}
	equal(t, "name", weapon(t, load(t, gun+`name = "`+attack+`"`), "gun").Name, "]0;owned2J")
}

func TestInheritanceCannotMultiplyDataWithoutLimit(t *testing.T) {
	var mod strings.Builder
	fmt.Fprintf(&mod, "[campaign.long]\nlevels = ['range']\nending = '%s'\n", strings.Repeat("x", 1<<20))
	for i := range 10000 {
		fmt.Fprintf(&mod, "[campaign.c%d]\nextends = 'long'\n", i)
	}
	if got := problems(t, content.FromText("m", mod.String())); len(got) != 1 || !strings.Contains(got[0], "too much data") {
		t.Errorf("%.200q", got)
	}
}

func TestAFloodOfMistakesIsCutShort(t *testing.T) {
	var mod strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&mod, "[weapon.w%d]\nextends = 'v%[1]d'\n", i)
	}
	got := problems(t, content.FromText("m", mod.String()))
	equal(t, "count", len(got), 1001)
	equal(t, "last", got[1000], "m.toml: there may be more; the list stops here")
}

func TestShotsThatAreNeverAliveTogetherAreNotAddedUp(t *testing.T) {
	const spark = "\n[shot.spark]\nsplash = {}\ndamage = {}"
	for _, keys := range []string{
		"projectile.stick = true\nfuse = { after = 600, every = 0.05 }\non_pulse = [{ shot = 'spark' }]",
		"projectile.bounces = 100\nemit.count = 4\non_wall = [{ shot = 'spark', count = 64 }]",
		"projectile = {}\non_end = [{ count = 2, generations = 13 }]",
	} {
		load(t, "[weapon.mine]\ntrigger = {}\n"+keys+spark)
	}
}

func TestAnAttackThatCannotLandIsAWarning(t *testing.T) {
	for _, test := range [][3]string{
		{"range = 10", "cone.range = 1.5", `from up to 10 tiles, but weapon "bite" reaches only 1.5`},
		{"rest = 1", "hitscan.range = 3", "reaches only 3"},
		{"range = 10", "splash.radius = 2", "reaches only 2"},
		{"range = 10", "projectile = { speed = 2, life = 1 }", "reaches only 2.65"},
		{"range = 10", "projectile = { speed = 4, drag = 2 }", "reaches only 2.65"},
		{"range = 10", "rush = { speed = 4, duration = 1 }\nsplash.radius = 1", "reaches only 6"},
		{"range = 10", "hitscan.range = 2\non_end = [{ shot = 'hound_bite' }]", "reaches only"},
		{"min_range = 12", "hitscan = {}", "never made"},
		{"range = 1.5", "cone.range = 1.5", ""},
		{"range = 10", "hitscan.range = 2\non_end = [{ shot = 'rocket' }]", ""},
		{"range = 10", "hitscan.range = 8\nsplash.radius = 2", ""},
	} {
		got := load(t, "[monster.m]\nchase = {}\nattacks = [{ weapon = 'bite', "+test[0]+" }]\n[weapon.bite]\ntrigger = {}\ndamage = {}\n"+test[1]).Warnings.Error()
		if !strings.Contains(got, test[2]) || strings.HasPrefix(got, "mod.toml:3:12: ") == (test[2] == "") {
			t.Errorf("%s with %s: got %q, want %q", test[0], test[1], got, test[2])
		}
	}
	equal(t, "of the base game", len(load(t, "[monster.m]\nextends = 'tyrant'").Warnings), 0)
	equal(t, "of a patched weapon", len(load(t, "[weapon.imp_fireball]\nprojectile.life = 0.1").Warnings), 1)
}

func TestTooManyValuesAreRefusedBeforeTheyAreParsed(t *testing.T) {
	for _, text := range []string{"a = [" + strings.Repeat("1,", 600_000) + "]", "a" + strings.Repeat(".a", 600_000) + " = 1"} {
		equal(t, "message", problems(t, content.FromText("m", text)), []string{"m.toml: a mod may spell out at most 500000 keys and values"})
	}
	dots := strings.Repeat(".", 600_000)
	load(t, "# "+dots+"\n"+gun+"about = \"\\\""+dots+"\"\nname = '''\n'"+dots+"'''")
}

func TestTooManyEntriesGetOneMessage(t *testing.T) {
	for table, most := range map[string]int{"level": 2000, "shot": 65535} {
		var mod strings.Builder
		for i := range most + 1 {
			fmt.Fprintf(&mod, "[%s.e%d]\n", table, i)
		}
		got := problems(t, content.FromText("m", mod.String()))
		if len(got) != 1 || !strings.HasSuffix(got[0], fmt.Sprintf("at most %d [%s.*] tables", most, table)) {
			t.Errorf("%.200q", got)
		}
	}
}
