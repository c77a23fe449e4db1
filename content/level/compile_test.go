package level_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

func load(t *testing.T, mod string) *rules.Rules {
	t.Helper()
	pack, err := content.LoadText(mod)
	if err != nil {
		t.Fatal(err)
	}
	return pack.Rules
}

func compile(t *testing.T, r *rules.Rules, name string) *grid.Level {
	t.Helper()
	id, _ := rules.Find[c.LevelID](r, name)
	l, err := level.Compile(r, id, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// withLevel returns r with one more level, which the loader has not checked.
func withLevel(r *rules.Rules, l rules.Level) (*rules.Rules, c.LevelID) {
	more := *r
	more.Levels = append(slices.Clip(r.Levels), l)
	return &more, c.LevelID(len(r.Levels))
}

func TestThingsStandOnTheirSurroundings(t *testing.T) {
	r := load(t, `[level.x]
map = '''
##########
#...___;;#
#>.._a_;e#
#X.._~_;;#
##########
'''`)
	l := compile(t, r, "x")
	if box, yard := l.At(5, 2), l.At(5, 1); *box != *yard || box.Ceiling != 0 {
		t.Errorf("the box is on %+v, in a yard of %+v", box, yard)
	}
	if heart, paving := l.At(8, 2), l.At(8, 1); *heart != *paving || heart.Floor == l.At(5, 1).Floor {
		t.Errorf("the heart is on %+v, among %+v", heart, paving)
	}
	if lava := l.At(5, 3); lava.Hazard != 1 || lava.Ceiling != 0 {
		t.Errorf("the yard's lava is %+v", lava)
	}
}

func TestFixturesAreListed(t *testing.T) {
	r := load(t, `[level.x]
map = '''
#######/####
#t>b.B...DX#
##$#####$###
#???# #???#
##### #####
'''`)
	l := compile(t, r, "x")
	blue, _ := rules.Find[c.PickupID](r, "blue_key")
	signal, _ := rules.Find[c.Word](r, "switch")
	want := []grid.Door{{X: 5, Y: 1, Lock: blue}, {X: 9, Y: 1, OnSignal: signal},
		{X: 2, Y: 2, AlongX: true, Secret: true}, {X: 8, Y: 2, AlongX: true, Secret: true}}
	if !slices.Equal(l.Doors, want) {
		t.Errorf("doors %+v", l.Doors)
	}
	if len(l.Switches) != 1 || l.Switches[0].X != 7 || l.Switches[0].Send != signal {
		t.Errorf("switches %+v", l.Switches)
	}
	if l.Secrets != 2 || l.At(1, 3).Secret != 1 || l.At(9, 3).Secret != 2 {
		t.Errorf("%d secrets", l.Secrets)
	}
	if !slices.ContainsFunc(l.Lamps, func(lamp grid.Lamp) bool { return lamp.At == fixed.Centre(1, 1) }) {
		t.Errorf("the prop gives no light: %+v", l.Lamps)
	}
}

func TestAnOverlayMayDrawItsWallsOverDoors(t *testing.T) {
	const drawn = "[level.x]\nmap = \"#######\\n#>.+.X#\\n#######\"\n"
	plain, overlaid := compile(t, load(t, drawn), "x"), compile(t, load(t, drawn+`overlay = "#######\n#  #  #\n#######"`), "x")
	if len(plain.Doors) != 1 || len(overlaid.Doors) != 1 || overlaid.Doors[0] != plain.Doors[0] {
		t.Errorf("doors %v, want %v", overlaid.Doors, plain.Doors)
	}
}

func TestOverlayAddsKeysToWhatIsBelow(t *testing.T) {
	r := load(t, `[level.x]
map = '''
##########
#>....iiX#
##########
'''
overlay = '''
##########
#  (  )H #
##########
'''
legend = { "(" = { send = "trap" }, ")" = { on_signal = "trap" } }`)
	l := compile(t, r, "x")
	trap, _ := rules.Find[c.Word](r, "trap")
	if l.At(3, 1).Send != trap || l.Things[0].OnSignal != trap || l.Things[1].MinTier != 3 {
		t.Errorf("trigger %+v, things %+v", l.At(3, 1), l.Things)
	}
	if l.Things[0].Facing.Off(fixed.HalfTurn) > fixed.QuarterTurn/8 {
		t.Error("the imp does not face the way that the player comes")
	}
}

func TestUntidyTextGivesTheSameLevel(t *testing.T) {
	r := load(t, "")
	var levels []*grid.Level
	for _, text := range []string{
		"#####\n#>.X#\n#####",
		"\r\n  #####  \r\n\r\n  #>.X#\t\r\n  #####\r\n  ",
		"\t#####\n\t#>.X#\n\t#####\n",
	} {
		r, id := withLevel(r, rules.Level{Map: text})
		l, err := level.Compile(r, id, 1, 0)
		if levels = append(levels, l); err != nil || !reflect.DeepEqual(l, levels[0]) {
			t.Errorf("%q gives another level: %v", text, err)
		}
	}
}

func TestFoundWeaponsJoinTheCampaign(t *testing.T) {
	r := load(t, `[weapon.zapper]
found = 2
trigger = { cooldown = 1 }
hitscan = { range = 9 }
damage = { amount = 1 }`)
	zapper, _ := rules.Find[c.WeaponID](r, "zapper")
	for n, id := range r.Campaigns[1].Levels {
		l := compile(t, r, r.Levels[id].ID)
		laid := slices.ContainsFunc(l.Things, func(t grid.Thing) bool {
			return t.Weapon == zapper && t.At.Within(l.Start, 3*fixed.One) && l.At(t.At.Tile()).Shape == grid.Open
		})
		if given := slices.Contains(l.Gear, grid.Kind{Weapon: zapper}); laid != (n == 1) || given != (n > 1) {
			t.Errorf("level %d: laid %v, given %v", n+1, laid, given)
		}
	}
}

func TestAnyTextCompilesToAClosedMapOrSaysWhy(t *testing.T) {
	r := load(t, "")
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.SliceOfN(rapid.StringMatching(`#[#..._~+$/Bbi -]{4}[##.]`), 1, 3).Draw(t, "rows")
		r, id := withLevel(r, rules.Level{Map: "######\n#>..X#\n" + strings.Join(rows, "\n") + "\n######"})
		l, err := level.Compile(r, id, 1, 0)
		if problems := level.Check(r, id); err != nil {
			if len(problems) == 0 || problems[0].Line == 0 {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		for y := range l.Height {
			if l.At(0, y).Shape != grid.Wall || l.At(l.Width-1, y).Shape != grid.Wall {
				t.Fatalf("row %d is open", y)
			}
		}
	})
}
