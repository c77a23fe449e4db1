package content_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"ttyrant/content"
	"ttyrant/content/form"
	"ttyrant/internal/must"
	"ttyrant/internal/plain"
)

// tinyBase has one of everything, and loads far faster than the real one.
const tinyBase = `
sprite.imp.file = "a.png"
sprite.chaingun.file = "a.png"
texture.stone.file = "a.png"
sound.bang.layers = [{}]
weapon.rocket = { trigger = {}, ammo = {}, hitscan = {}, splash = {}, damage = {} }
shot.barrel_blast = { splash = {} }
monster.imp = { chase = {}, attacks = [{ weapon = "rocket" }] }
pickup.key.key = {}
player.marine.weapons = ["rocket"]
tuning.standard = {}
difficulty.normal = {}
level.range = { no_exit = true, map = "#####\n#>..#\n#####" }
[theme.foundry.legend]
"#" = { wall = "stone" }
"." = { floor = "stone", ceiling = "stone", height = 1.5 }
">" = { start = true }
X = { exit = true }
i = { monster = "imp" }
`

func tinySource(f *testing.F) content.Source {
	f.Helper()
	return content.FromFS("base", fstest.MapFS{"base.toml": {Data: []byte(tinyBase)}, "a.png": {Data: []byte(picture(f, 8, 8))}})
}

func wantPrintable(t *testing.T, err error) {
	t.Helper()
	if message := err.Error(); message == "" || plain.Lines(message) != message {
		t.Fatalf("%q", message)
	}
}

// FuzzZip wants, of any file that is called a zip, a pack or problems that are safe to print.
func FuzzZip(f *testing.F) {
	for _, mod := range []files{
		{"gun.toml": railgun},
		{"top/a.toml": "\ufeff[sprite.s]\r\nfile = 'Art\\B.png'", "top/art/b.png": picture(f, 2, 2), "top/binds.cfg": "bind g reload"},
		{"../a.toml": "", "caf\x82.toml": "\xff\xfe#\x00", "__MACOSX/._a": ""},
	} {
		f.Add(must.Get(os.ReadFile(writeZip(f, mod))))
	}
	base, path := tinySource(f), filepath.Join(f.TempDir(), "mod.zip")
	f.Fuzz(func(t *testing.T, data []byte) {
		must.Do(t, os.WriteFile(path, data, 0o600))
		if _, err := content.Compile(base, content.Open(path)); err != nil {
			wantPrintable(t, err)
		}
	})
}

// FuzzLoad wants, of any text, a pack that can be described or problems that are safe to print.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		railgun, grenade,
		gun + "alt = { signal = { send = 'go' } }\non_hit = [{ aim = 'nearest_unhit', generations = 3 }]\n[[weapon.gun.on_end]]\nshot = 'barrel_blast'",
		"[level.l]\nextends = 'range'\nwithout = ['legend.x']\nmap = '''\n#####\n#>iX#\n#####\n'''\nlegend.x = { like = 'i', on_signal = 'a' }\n[theme.foundry.legend]\n'.' = { hazard = 1 }",
		"[monster.imp]\nresist = ['fire']\nhealth.max = 1\n[level.g]\ngenerate = { themes = ['foundry'], monsters = [{ monster = 'imp' }] }",
		`level.range = { overlay = "#####\n# H #", waves.monsters = ["imp"], gear.weapons = ["rocket"], legend.H = { min_tier = 3, door = "stone", lock = "key" } }`,
		`level.range = { elevation = "#####\n#014#\n#####", checkpoints = ["b"], timers = [{ after = 1, send = "a" }, { on_signal = "a", send = "b" }] }`,
		`level.range.messages = [{ on_signal = "a", text = "t", speaker = "s" }, { effect = "crash", seconds = 2 }]`,
		`level.range = { map = "#####\n#>LT#\n##0X#\n#####", legend = { L.mover.floor = 1, T.teleport = "a", 0.arrival = "a", X.exit_to = "range" } }`,
		"[monster.imp]\nshield.on_signal = 'a'\nphases = [{ below = 0.5, holds = true, send = 'a', attacks = [{ weapon = 'rocket' }] }]",
		gun + "on_hit = [{ shot = 'rocket', from = 'aim', when = { status = 'a', stacks = 2 } }]\n[pickup.u]\nupgrade.on_kill = [{ shot = 'gun' }]",
		"format = 1\n[sprite.imp]\nframe = [8, 8]\n[sound.s]\nlayers = [{ wave = 'saw', pitch = [1e2, 0x10] }]\n[campaign.c]\nlevels = [\"range\"]",
	} {
		f.Add(seed)
	}
	base := tinySource(f)
	if _, err := content.Compile(base, content.FromText("m", railgun+grenade)); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		catalog, err := content.Inspect(base, content.FromText("m", text))
		if err != nil {
			wantPrintable(t, err)
			return
		}
		for _, table := range form.Tables().Keys() {
			for _, id := range catalog.Defines(0, table) {
				if _, err := catalog.Describe(table + "." + id); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}
