package game_test

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/form"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

var chaosRuns = flag.Int("chaos", 3, "the number of seeds that TestChaos plays")

// chaos makes up commands and edits from the names in some content.
type chaos struct {
	fixed.Rand
	content *rules.Rules
}

func (k *chaos) pick(words ...string) string { return words[k.Below(len(words))] }

func anyName[ID ~uint16](k *chaos) string {
	return k.pick(k.content.Names(reflect.TypeFor[ID]())[1:]...)
}

func (k *chaos) command() string {
	thing := k.pick(anyName[c.MonsterID](k), anyName[c.MonsterID](k), anyName[c.PropID](k), anyName[c.PickupID](k))
	spawn := fmt.Sprintf("spawn %s %.1f %.1f", thing, k.Fraction().Float()*6, k.Spread(2*fixed.One).Float())
	return k.pick(
		spawn, spawn, spawn, "give "+k.pick(game.WeaponNames(k.content)...), "give "+anyName[c.PickupID](k),
		"+attack", "+attack", "-attack", "+altattack", "-altattack", "+forward", "-forward", "reload", "use", "nextweapon",
		fmt.Sprint("face ", k.Below(7)), "steer "+k.pick("north", "south", "east", "west"), k.pick("hurt 3", "freeze", "god"),
	)
}

// edit returns a mod that takes one optional table from every entry of some kind that has it.
func (k *chaos) edit() string {
	table := k.pick("weapon", "shot", "monster", "pickup", "prop", "player")
	entries := reflect.ValueOf(k.content).Elem().FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, table+"s") })
	var optional []string
	for _, field := range reflect.VisibleFields(entries.Type().Elem()) {
		if field.Type.Kind() == reflect.Pointer {
			optional = append(optional, field.Name)
		}
	}
	component := k.pick(optional...)
	var mod strings.Builder
	for i := 1; i < entries.Len(); i++ {
		if id := entries.Index(i).FieldByName("ID").String(); !entries.Index(i).FieldByName(component).IsNil() {
			fmt.Fprintf(&mod, "[%s.%s]\nwithout = [%q]\n", table, id, form.Key(component))
		}
	}
	return mod.String()
}

// TestChaos mixes commands, deaths and live reloads. Nothing may panic, and at
// any moment a save must load and then play on as the game itself does.
func TestChaos(t *testing.T) {
	mods := []string{"arsenal", "maze"}
	pack := load(t, "", mods...)
	var view scene.Scene
	edits := 0
	for seed := range uint64(*chaosRuns) {
		k := chaos{fixed.Rand(seed), pack.Rules}
		runner := gametest.Play(t, pack, game.Options{Level: k.pick("range", "horde", anyName[c.LevelID](&k)), Seed: seed}, "")
		g := runner.Game()
		for turn := range 12 {
			for range 12 {
				_ = runner.Run("", fmt.Sprint("wait ", k.Below(12), ";", k.command())) // a spawn may find no room
			}
			// An edit that breaks the content is refused, and the game goes on.
			edit := k.pick("", k.edit(), k.edit())
			if edited, err := content.LoadText(edit, mods...); err == nil && g.Reload(edited) == nil && edit != "" {
				edits++
			}
			loaded, err := throughJSON(t, g, g.Pack())
			if err != nil {
				t.Fatalf("seed %d, turn %d: %v", seed, turn, err)
			}
			// What a pilot has in mind is not saved, so the loaded game is given their Intents too.
			loaded.Ground()
			g.SetJournal(gametest.Mirror(loaded))
			for range 40 {
				g.Step(c.Intent{Forward: c.Full, Buttons: c.Buttons(k.Uint32())})
				g.Render(0, &view)
			}
			g.SetJournal(nil)
			if g.Hash() != loaded.Hash() {
				t.Fatalf("seed %d, turn %d: the loaded game went another way", seed, turn)
			}
			if g.Outcome() != game.Playing {
				must.Do(t, g.Restart())
			}
		}
	}
	if edits < *chaosRuns {
		t.Errorf("only %d edits were taken", edits)
	}
}
