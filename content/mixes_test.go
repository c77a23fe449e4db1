package content_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/form"
	"ttyrant/content/level"
	"ttyrant/internal/must"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// mixer writes random TOML from the forms, so it takes in a new component by itself.
type mixer struct {
	*rapid.T
	// ids are the names that it may use, by table.
	ids map[string][]string
}

func (m mixer) chance(percent int) bool {
	return rapid.Uint64().Draw(m.T, "chance")*2654435761%100 >= uint64(100-percent)
}

func (m mixer) pick(choices ...string) string {
	return strconv.Quote(rapid.SampledFrom(choices).Draw(m.T, "choice"))
}

func (m mixer) value(f *form.Form, field *form.Field) string {
	switch f.Kind {
	case form.Bool:
		return strconv.FormatBool(m.chance(50))
	case form.Word:
		return m.pick("fire", "go")
	case form.Choice:
		return m.pick(f.Choices...)
	case form.Name:
		return m.pick(m.ids[f.Table]...)
	case form.Color:
		return `"#80c0ff"`
	case form.Text:
		return `"text"`
	case form.Table:
		return m.table(f, nil)
	case form.List:
		items := []string{m.value(f.Item, field)}
		if m.chance(30) {
			items = append(items, m.value(f.Item, field))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	// Trouble lives at the ends of a range, and among the small values that make things happen often.
	number := rapid.SampledFrom([]float64{1, 0.1, 3, 0.5, 0.00002, 8, field.Min, field.Max}).Draw(m.T, field.Key)
	if f.Kind == form.Whole {
		number = math.Ceil(number)
	}
	return strconv.FormatFloat(min(max(number, field.Min), field.Max), 'f', -1, 64)
}

// table gives the keys that are forced, with the values forced on them if any, and some of the others.
func (m mixer) table(f *form.Form, forced map[string]string) string {
	if f.Field("projectile") != nil {
		forced = m.delivery(f, forced)
	}
	switch reflect.New(f.Type).Interface().(type) {
	case *c.When:
		forced = map[string]string{"status": `"go"`, "cause": "-"}
		if m.chance(50) {
			forced = map[string]string{"status": "-", "stacks": "-", "spend": "-", "cause": "-"}
		}
	case *c.Emit:
		forced = map[string]string{"aim": m.pick("forward", "forward", "nearest", "nearest_unhit", "here", "owner", "aim", "victim", "parent")}
		forced["generations"] = strconv.Itoa(rapid.SampledFrom([]int{1, 2, 3, 8, 32}).Draw(m.T, "generations"))
	case *c.Summon:
		forced = map[string]string{"monster": ""}
	case *c.Stage:
		forced = map[string]string{"cost": "2"}
	case *c.Phase:
		forced = map[string]string{"after": "1"}
	}
	var pairs []string
	for _, field := range f.Fields {
		value, isForced := forced[field.Key]
		if value == "-" || !isForced && !field.Required && !m.chance(25) {
			continue
		}
		if value == "" {
			value = m.value(field.Form, field)
		}
		pairs = append(pairs, field.Key+" = "+value)
	}
	text := "{ " + strings.Join(pairs, ", ") + " }"
	if f.Field("stages") != nil && strings.Contains(text, "stages") && forced == nil {
		return m.table(f, map[string]string{"mode": `"release"`, "stages": ""})
	}
	return text
}

// delivery steers a shot toward what passes the checks. "-" forbids a key.
func (m mixer) delivery(f *form.Form, forced map[string]string) map[string]string {
	keys := map[string]string{"hitscan": "-", "cone": "-", "projectile": "-", "homing": "-", "on_pulse": "-", "shot": "-", "damage": ""}
	keys["direct"], keys["carry"], keys["reflect"] = "-", "-", "-"
	if m.chance(20) {
		keys["hits"] = `["enemy", "owner", "shot"]`
		delete(keys, "reflect")
	}
	way := rapid.SampledFrom([]string{"projectile", "hitscan", "cone", "splash", "direct"}).Draw(m.T, "delivery")
	keys[way] = ""
	if way == "projectile" {
		delete(keys, "homing")
		delete(keys, "carry")
	}
	if way == "splash" || way == "direct" {
		keys["on_wall"] = "-"
	}
	if m.chance(25) {
		keys["fuse"], keys["on_pulse"] = m.table(f.Field("fuse").Form, map[string]string{"every": "0.2"}), ""
	}
	maps.Copy(keys, forced)
	return keys
}

const mixArena = `
[level.mix]
no_exit = true
map = '''
#############
#.....#..i..#
#>..M.+..o.M#
#..o.h#.....#
#.~...-..d..#
#############
'''
legend.M = { monster = "mix" }
`

func (m mixer) mod() string {
	entry := func(table, id string, forced map[string]string) string {
		return fmt.Sprintf("%s.%s = %s\n", table, id, m.table(form.Tables().Field(table).Item, forced))
	}
	return entry("weapon", "mix", map[string]string{"slot": "8", "ammo": m.table(form.Tables().Field("weapon").Item.Field("ammo").Form, map[string]string{"magazine": "8", "cost": "1"})}) +
		entry("shot", "a", nil) + entry("shot", "b", nil) +
		entry("monster", "mix", m.gait()) + mixArena
}

// gait gives a monster one of the two ways to move, and what the other keys then need.
func (m mixer) gait() map[string]string {
	if m.chance(25) {
		return map[string]string{"chase": "-", "lane": "", "pen": "", "scatter": ""}
	}
	return map[string]string{"chase": "", "attacks": "", "lane": "-", "wrap": "-", "pursue": "-", "scatter": "-", "flee": "-", "pen": "-"}
}

func TestAnyMixOfComponentsThatLoadsRuns(t *testing.T) {
	// The most shots that the simulation allows, and room for statuses, effects and the level.
	const mostEntities = 16384 + 2048 + 1000
	ids := map[string][]string{"shot": {"a", "b", "barrel_blast"}, "weapon": {"mix"}, "monster": {"mix", "imp"}, "pickup": {"heart"}, "sprite": {"orb"}, "sound": {"beep"}}
	base := content.Base()
	if flag.Lookup("rapid.seed").Value.String() == "0" { // pass -rapid.seed and -rapid.checks to explore
		must.Do(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, func(t *rapid.T) {
		mod := mixer{t, ids}.mod()
		pack, err := content.Compile(base, content.FromText("mix", mod))
		if err != nil {
			t.Skip(err)
		}
		t.Log(mod)
		arena, _ := rules.Find[c.LevelID](pack.Rules, "mix")
		weapon, _ := rules.Find[c.WeaponID](pack.Rules, "mix")
		terrain, err := level.Compile(pack.Rules, arena, 1, 0)
		if err != nil {
			t.Fatal(err)
		}
		sim := systems.New(systems.Standard(), systems.Setup{Rules: pack.Rules, Level: terrain, Difficulty: 2, Seed: 1})
		sim.Console().SetGod(0, true)
		sim.Console().Give(0, grid.Kind{Weapon: weapon})
		moves := rapid.SliceOfN(rapid.Int8(), 8, 8).Draw(t, "moves")
		var picture scene.Scene
		for tick := range 600 {
			fire := []c.Buttons{c.Attack | c.AttackPress, c.Attack, 0, c.AltAttack | c.AltPress}[tick/15%4]
			sim.Step(c.Intent{Forward: max(moves[tick/150], -c.Full), TurnRate: moves[4+tick/150] / 2, Buttons: fire | c.AutoReload})
			if tick%30 != 0 {
				continue
			}
			sim.Render(0, &picture)
			entities := 0
			for _, count := range sim.World().Census(nil) {
				entities += count.Entities
			}
			if entities > mostEntities {
				t.Fatalf("%d entities at tick %d", entities, tick)
			}
		}
	})
}
