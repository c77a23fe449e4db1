package content_test

import (
	"testing"
	"testing/fstest"

	"ttyrant/content"
	"ttyrant/content/form"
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

// FuzzLoad wants, of any text, a pack that can be described or problems that are safe to print.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		railgun, grenade,
		gun + "alt = { signal = { send = 'go' } }\non_hit = [{ aim = 'nearest_unhit', generations = 3 }]\n[[weapon.gun.on_end]]\nshot = 'barrel_blast'",
		"[level.l]\nextends = 'range'\nwithout = ['legend.x']\nmap = '''\n#####\n#>iX#\n#####\n'''\nlegend.x = { like = 'i', on_signal = 'a' }\n[theme.foundry.legend]\n'.' = { hazard = 1 }",
		"[monster.imp]\nresist = ['fire']\nhealth.max = 1\n[level.g]\ngenerate = { themes = ['foundry'], monsters = [{ monster = 'imp' }] }",
		`level.range = { overlay = "#####\n# H #", waves.monsters = ["imp"], gear.weapons = ["rocket"], legend.H = { min_tier = 3, door = "stone", lock = "key" } }`,
		"format = 1\n[sprite.imp]\nframe = [8, 8]\n[sound.s]\nlayers = [{ wave = 'saw', pitch = [1e2, 0x10] }]\n[campaign.c]\nlevels = [\"range\"]",
	} {
		f.Add(seed)
	}
	base := content.FromFS("base", fstest.MapFS{"base.toml": {Data: []byte(tinyBase)}, "a.png": {Data: []byte(picture(f, 8, 8))}})
	if _, err := content.Compile(base, content.FromText("m", railgun+grenade)); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		catalog, err := content.Inspect(base, content.FromText("m", text))
		if err != nil {
			if message := err.Error(); message == "" || plain.Lines(message) != message {
				t.Fatalf("%q", message)
			}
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
