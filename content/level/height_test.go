package level_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content/level"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/must"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

func TestCheckKnowsOfHeight(t *testing.T) {
	r := load(t, "")
	word, _ := rules.Find[c.Word](r, "switch")
	legend := map[string]rules.Mark{
		"L": {Mover: &c.Mover{Floor: 2 * fixed.One, Speed: fixed.One}},
		"G": {Mover: &c.Mover{Floor: 2 * fixed.One, Speed: fixed.One, OnSignal: word, Stay: true}},
		"F": {Mover: &c.Mover{Floor: -2 * fixed.One, Speed: fixed.One, Stay: true}},
		"Q": {Launch: 2 * fixed.One},
		"W": {Like: ".", Height: fixed.Half},
		"@": {Teleport: word},
		"(": {Send: word},
		"J": {Like: "+", ShutOn: word},
		"K": {Like: "+", ShutOn: word, OnSignal: word},
		"0": {Arrival: word},
	}
	for name, test := range map[string]struct {
		tiles, floors string
		severity      level.Severity
		want          string
	}{
		"stairs":                 {tiles: "#>...X#", floors: "#01234#"},
		"a drop":                 {tiles: "#>...X#", floors: "#88000#"},
		"a lift":                 {tiles: "#>.L.X#", floors: "#00088#"},
		"a pad":                  {tiles: "#>.Q.X#", floors: "#00088#"},
		"a teleporter":           {tiles: "#>@#0X#", floors: "#00#88#"},
		"a bridge":               {tiles: "/>GGGX#", floors: "#80008#"},
		"a pit of lava":          {tiles: "#X>~~#", floors: "#8800#"},
		"a low, flat level":      {tiles: "#>.W.X#", floors: "#00000#"},
		"a door that reopens":    {tiles: "#>(.K.X#", floors: "#000000#"},
		"a door that stays shut": {"#>(.J.X#", "#000000#", level.Unfair, "never opens again"},
		"a cliff":                {"#>...X#", "#00022#", level.Unwinnable, "column 4: the exit cannot be reached from the start: the way ends here, at a step too high"},
		"a low ceiling":          {"#>.W.X#", "#11111#", level.Unwinnable, "the way ends here, at a gap too low"},
		"a leap":                 {"#>.~.X#", "#88088#", level.Doubtful, "it seems that the exit cannot be reached"},
		"a pit":                  {"#X>...#", "#88000#", level.Doubtful, "column 4: this is a pit with no way out"},
		"a floor that falls":     {"#X>FF#", "#8888#", level.Doubtful, "once this floor has moved it is a pit"},
		"a key left above":       {"#b>..BX#", "#880000#", level.Doubtful, "column 4: it seems that a player can get here too soon"},
		"no switch":              {"#>GGGGGX#", "#8000008#", level.Unwinnable, "the exit cannot be reached"},
		"no arrival":             {"#>@X#", "#000#", level.Fatal, "this teleporter leads nowhere"},
		"an open wall":           {"#>...X.", "#00000#", level.Fatal, "map, row 2, column 7: the outer wall is open"},
		"a shifted layer":        {"#>...X#", "##0000#", level.Fatal, "elevation, row 2, column 2: the elevation is out of line"},
		"a letter left behind":   {"#X>...a#", "#00000a#", level.Unfair, "was it left from the copy?"},
		"a loose corner":         {"#>\\X#", "#000#", level.Fatal, "a cut corner needs walls"},
	} {
		l := corridor(test.tiles)
		l.Elevation, l.Legend = corridor(test.floors).Map, legend
		problems := level.Check(withLevel(r, l))
		if test.want == "" && len(problems) == 0 {
			continue
		}
		if test.want == "" || len(problems) == 0 || problems[0].Severity != test.severity || !strings.Contains(problems.Error(), test.want) {
			t.Errorf("%s: got %#v, want %q of severity %d", name, problems, test.want, test.severity)
		}
	}
}

func TestTheLayerOverridesASymbolAndARoomHasOneCeiling(t *testing.T) {
	l := corridor("#>.PaP.X#")
	l.Elevation = corridor("#.1..32.#").Map
	l.Legend = map[string]rules.Mark{"P": {Elevation: fixed.Half}}
	r, id := withLevel(load(t, ""), l)
	compiled := must.Get(level.Compile(r, id, 1, 0))
	var floors, ceilings []float64
	for x := 1; x <= 7; x++ {
		floors, ceilings = append(floors, compiled.At(x, 1).Elevation.Float()), append(ceilings, compiled.At(x, 1).Height.Float())
	}
	if got, want := fmt.Sprint(floors, slices.Compact(ceilings)), "[0 0.25 0.5 0.5 0.75 0.5 0] [2.25]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEndlessAndTheGantryUseAllOfHeight(t *testing.T) {
	r := load(t, "")
	for name, seeds := range map[string]uint64{"endless": 20, "gantry": 1} {
		id, _ := rules.Find[c.LevelID](r, name)
		used := map[string]bool{}
		note := func(what string, has bool) { used[what] = used[what] || has }
		for seed := range seeds {
			l := must.Get(level.Compile(r, id, seed, 0))
			for _, tile := range l.Tiles {
				note("cut corners", tile.Cut != grid.NoCut)
				note("pads", tile.Launch > 0)
				note("teleporters", tile.Teleport != 0)
				note("rising lava", tile.Mover != 0 && tile.Hazard > 0)
			}
			for _, mover := range l.Movers {
				note("lifts", mover.OnStep() && !mover.Stay)
				note("crushers", mover.Crush > 0)
				note("bridges", mover.Stay && mover.Floor > 0)
				note("floors that fall", mover.Stay && mover.Floor < 0)
			}
			note("traps", len(l.Traps) > 0)
			note("switched lamps", len(l.Circuits) > 0)
			note("doors that shut", slices.ContainsFunc(l.Doors, func(d grid.Door) bool { return d.ShutOn != 0 }))
		}
		for what, has := range used {
			if !has {
				t.Errorf("%s has no %s", name, what)
			}
		}
	}
}
