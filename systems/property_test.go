package systems_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/internal/alloctest"
	"ttyrant/internal/must"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// flail returns an Intent of a player who does anything at all.
func flail(dice *fixed.Rand) c.Intent {
	axis := func() int8 { return int8(dice.Below(3)-1) * c.Full }
	return c.Intent{
		Forward: max(axis(), axis()), Strafe: axis(), TurnRate: axis(), LookRate: axis(),
		Buttons: c.Buttons(dice.Uint32()), Slot: uint8(dice.Below(8)),
	}
}

// romp plays some ticks of a level with random input, and calls check after each.
func romp(g trial, seed uint64, ticks int, check func()) {
	dice := fixed.Rand(seed)
	var intent c.Intent
	for tick := range ticks {
		intent.Buttons &^= c.AboutFace
		if tick%20 == 0 {
			intent = flail(&dice)
		}
		g.runner.Game().Step(intent)
		check()
	}
}

// scatter drops the player and some monsters at random on open floor.
func scatter(g trial, seed uint64, monsters int) {
	sim, dice := g.sim(), fixed.Rand(seed)
	anywhere := func() fixed.Vec {
		return fixed.Vec{X: dice.Fraction() * fixed.Num(sim.Terrain.Width), Y: dice.Fraction() * fixed.Num(sim.Terrain.Height)}
	}
	for monsters > 0 {
		kind, _ := rules.Find[c.MonsterID](sim.Rules, bestiary[dice.Below(len(bestiary))].id)
		if sim.Console().Place(grid.Thing{Kind: grid.Kind{Monster: kind}, At: anywhere()}) == nil {
			monsters--
		}
	}
	for at := anywhere(); sim.Console().Teleport(0, at) != nil; {
		at = anywhere()
	}
}

func TestNoBodyEndsATickInsideAWall(t *testing.T) {
	const reckless = "[player.marine]\nwalk = { speed = 30, strafe = 30 }\n[difficulty.normal]\nspeed = 4\n[weapon.pistol]\nknockback = { force = 16, constant = true }\n"
	for seed := range uint64(20) {
		g := begin(t, []string{"", reckless}[seed/10], game.Options{Level: fmt.Sprint(1 + seed%10), Seed: seed, God: true, Armory: true})
		scatter(g, seed, 40)
		sim := g.sim()
		check := func(e ecs.Entity) {
			at, radius := sim.Position.Of(e).Vec, sim.Body.Of(e).Radius
			for step := range 8 {
				if rim := at.Add((fixed.QuarterTurn / 2 * fixed.Angle(step)).Unit().Scale(radius - fixed.One/100)); sim.Terrain.Under(rim, grid.Solid) {
					t.Fatalf("seed %d, tick %d: a body at %.3f, %.3f reaches into a wall", seed, sim.Clock().Tick, at.X.Float(), at.Y.Float())
				}
			}
		}
		romp(g, seed, 400, func() {
			check(sim.Player(0))
			for q := sim.Monsters.Query(); q.Next(); {
				check(q.Entity())
			}
		})
	}
}

func TestOnlyPickupsAddAmmo(t *testing.T) {
	for seed := range uint64(10) {
		g := begin(t, "", game.Options{Level: fmt.Sprint(1 + seed), Seed: seed, God: true, Armory: true})
		scatter(g, seed, 20)
		sim, rounds := g.sim(), map[c.WeaponID]int32{}
		romp(g, seed, 1500, func() {
			pickedUp := sim.Feedback.Of(sim.Player(0)).Pickup > sim.Clock().Now
			for _, arm := range sim.Loadout(0).Weapons {
				was, known := rounds[arm.Weapon]
				rounds[arm.Weapon] = arm.Magazine + arm.Reserve
				dryRefill := was == 0 && sim.Rules.Weapons[arm.Weapon].Ammo != nil && sim.Rules.Weapons[arm.Weapon].Ammo.DryRefill > 0
				if known && rounds[arm.Weapon] > was && !pickedUp && !dryRefill || arm.Magazine < 0 || arm.Reserve < 0 {
					t.Fatalf("seed %d, tick %d: %d rounds became %+v", seed, sim.Clock().Tick, was, arm)
				}
			}
		})
	}
}

func TestTheCrosshairIsRedExactlyWhenAShotConnects(t *testing.T) {
	const noSplash = "[weapon.rocket]\nwithout = ['splash']\n[weapon.bfg]\nwithout = ['splash']\n"
	g := modded(t, noSplash, "freeze; teleport 42 42; save")
	red := 0
	rapid.Check(t, func(t *rapid.T) {
		g.do("load; give " + rapid.SampledFrom([]string{"pistol", "shotgun", "chaingun", "chainsaw", "bfg", "incinerator", "rocket"}).Draw(t, "weapon"))
		for range rapid.IntRange(1, 4).Draw(t, "monsters") {
			g.do(fmt.Sprintf("spawn %s %f %f", rapid.SampledFrom(bestiary).Draw(t, "kind").id, rapid.Float64Range(-1, 6).Draw(t, "ahead"), rapid.Float64Range(-2, 2).Draw(t, "right")))
		}
		g.do(fmt.Sprintf("face %f %f", rapid.Float64Range(-0.5, 0.5).Draw(t, "angle"), rapid.Float64Range(-1, 1).Draw(t, "pitch")))
		onTarget := g.hud().Crosshair == scene.OnTarget
		if connected := g.do("fire").status().Hits == 1; connected != onTarget {
			t.Fatalf("on target: %v, but connected: %v", onTarget, connected)
		}
		if onTarget {
			red++
		}
	})
	within(g, "cases on target", red, 5, 95)
}

// baseIDs lists the ids of the weapons, shots, monsters, pickups, props and levels.
func baseIDs(t *testing.T) (ids []string) {
	for path, file := range baseData(t) {
		if filepath.Ext(path) != ".toml" {
			continue
		}
		for _, match := range regexp.MustCompile(`(?m)^\[(?:weapon|shot|monster|pickup|prop|level)\.(\w+)\]`).FindAllSubmatch(file.Data, -1) {
			ids = append(ids, string(match[1]))
		}
	}
	if len(ids) < 50 {
		t.Fatalf("found only the ids %v", ids)
	}
	return ids
}

// baseData returns the base game's files.
func baseData(t *testing.T) fstest.MapFS {
	files, base := fstest.MapFS{}, os.DirFS("../content/base")
	err := fs.WalkDir(base, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = &fstest.MapFile{}
			files[path].Data, err = fs.ReadFile(base, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestRenamingEveryIDChangesNoOutcome(t *testing.T) {
	// Every name, of whatever table, is spelled backwards wherever it is defined or referred to.
	names, files := map[string]string{}, baseData(t)
	for _, id := range baseIDs(t) {
		for _, letter := range id {
			names[id] = string(letter) + names[id]
		}
		names[id] = "x" + names[id]
	}
	use := regexp.MustCompile(`"\w+"|(?m)^\[+\w+\.\w+`)
	for path, file := range files {
		if filepath.Ext(path) == ".toml" {
			file.Data = use.ReplaceAllFunc(file.Data, func(text []byte) []byte {
				id := strings.Trim(string(text[strings.IndexAny(string(text), `."`)+1:]), `"`)
				if renamed, ok := names[id]; ok {
					return []byte(strings.NewReplacer("."+id, "."+renamed, `"`+id, `"`+renamed).Replace(string(text)))
				}
				return text
			})
		}
	}
	original, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	renamed, err := content.Compile(content.FromFS("base", files))
	if err != nil {
		t.Fatal(err)
	}

	for _, level := range []string{"7", "10"} {
		first, err := game.New(original, game.Options{Level: level, Seed: 3, Bot: true})
		if err != nil {
			t.Fatal(err)
		}
		second, err := game.New(renamed, game.Options{Level: level, Seed: 3})
		if err != nil {
			t.Fatal(err)
		}
		first.SetJournal(gametest.Mirror(second))
		for range 4000 {
			first.Step(c.Intent{})
		}
		if a, b := first.Status(0), second.Status(0); a.Hash != b.Hash || a.Kills < 5 || a.Player.Weapon == b.Player.Weapon {
			t.Errorf("level %s ended as\n%+v\nand, renamed, as\n%+v", level, a, b)
		}
	}
}

func TestNoIDAppearsInTheSystems(t *testing.T) {
	sources := append(must.Get(filepath.Glob("*.go")), must.Get(filepath.Glob("*/*.go"))...)
	quoted := regexp.MustCompile(`"(` + strings.Join(baseIDs(t), "|") + `)"`)
	// A key may be spelled as an entry is.
	keyName := regexp.MustCompile(`plugin\.Key\[.*`)
	for _, source := range sources {
		text, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		if id := quoted.Find(keyName.ReplaceAll(text, nil)); id != nil && !strings.HasSuffix(source, "_test.go") {
			t.Errorf("%s names %s", source, id)
		}
	}
}

func TestASteadyFightAllocatesOnlyToGrow(t *testing.T) {
	// Nobody dies, since the first corpse or drop of each kind builds its prefab.
	steady := "[weapon.chaingun]\nwithout = ['ammo']\n"
	for _, monster := range bestiary {
		steady += "[monster." + monster.id + "]\nhealth = { max = 1000000 }\n"
	}
	g := modded(t, steady, "god; give chaingun")
	scatter(g, 1, 200)
	var view scene.Scene
	second := func(sim *gametest.Probe) {
		for range 60 {
			sim.Step(c.Intent{Forward: c.Full, TurnRate: c.Full, Buttons: c.Attack})
			sim.Render(0, &view)
		}
	}
	sim := g.sim()
	for range 60 {
		second(sim)
	}
	// With half of the monsters gone, no table of shots or drawn weapons outgrows the warm-up's.
	for q, n := sim.Monsters.Query(), 0; q.Next(); n++ {
		if n%2 == 0 {
			sim.Commands.Despawn(q.Entity())
		}
	}
	sim.Commands.Flush()
	sim.Console().Hurt(0, 0) // lets the index catch up
	// In these 3,600 ticks, a queue or a list still grows when one is busier than any before.
	alloctest.AtMost(t, 8, 60, func() { second(sim) })
}
