package level_test

import (
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content/level"
	"ttyrant/world/rules"
)

// corridor is a map of one row between walls.
func corridor(row string) rules.Level {
	wall := strings.Repeat("#", len(row))
	return rules.Level{Map: wall + "\n" + row + "\n" + wall}
}

func TestCheckNamesEachFaultAndItsPlace(t *testing.T) {
	r := load(t, "")
	signal, _ := rules.Find[c.Word](r, "switch")
	with := func(l rules.Level, symbol string, m rules.Mark) rules.Level {
		l.Legend = map[string]rules.Mark{symbol: m}
		return l
	}
	overlaid := corridor("#>.X#")
	overlaid.Overlay = "#####\n#  #\n#####"

	for name, test := range map[string]struct {
		level rules.Level
		want  string
	}{
		"sound":             {corridor("#>.b.B.X#"), ""},
		"switch":            {corridor("/>.D.X#"), ""},
		"barrel in the way": {corridor("#>.o.X#"), ""},
		"fight opens door":  {with(corridor("#>....iD.X#"), "i", rules.Mark{Like: "i", Group: signal}), ""},
		"fight over grate":  {with(corridor("#i...-.>.D.X#"), "i", rules.Mark{Like: "i", Group: signal}), ""},
		"monster shut in":   {corridor("#>+iX#"), ""},

		"no map":          {rules.Level{}, "map: a level needs a `map`"},
		"unknown symbol":  {corridor("#>.@X#"), `row 2, column 4: "@" is not in the legend`},
		"open wall":       {corridor("#>.X."), "row 2, column 5: the outer wall is open"},
		"no start":        {corridor("#..X#"), "the map has no start"},
		"two starts":      {corridor("#>.<X#"), "column 4: the map already has a start"},
		"loose door":      {rules.Level{Map: "#####\n#>..#\n#.+.#\n#..X#\n#####"}, "row 3, column 3: a door needs walls"},
		"too wide":        {corridor("#>X" + strings.Repeat("#", level.MaxSide)), "column 1025: a map may have at most 1024 columns"},
		"too long":        {rules.Level{Map: strings.Repeat("#\n", level.MaxSide+1)}, "row 1025, column 1: a map may have at most 1024 rows"},
		"overlay adrift":  {overlaid, "overlay, row 2, column 4: the overlay is out of line"},
		"long symbol":     {with(corridor("#>X#"), "ab", rules.Mark{}), "legend.ab: a symbol is one character"},
		"like nothing":    {with(corridor("#>X#"), "@", rules.Mark{Like: "`"}), "legend.@: it is like"},
		"like itself":     {with(corridor("#>X#"), "@", rules.Mark{Like: "@"}), "legend.@: `like` leads round"},
		"wall with thing": {with(corridor("#>X#"), "@", rules.Mark{Like: "#", Monster: 1}), "cannot hold a thing"},

		"no exit":          {corridor("#>..#"), "the map has no exit"},
		"walled exit":      {corridor("#>.#X#"), "column 5: the exit cannot be reached from the start: it is walled off"},
		"pillar in way":    {corridor("#>.pX#"), "column 3: it seems that the exit cannot be reached from the start: the way ends here, at a prop"},
		"key behind lock":  {corridor("#>.B.bX#"), "column 4: this door needs blue_key"},
		"key over grate":   {corridor("#b-.>.B.X#"), "column 7: this door needs blue_key"},
		"switch behind":    {corridor("#>.D.X/"), `column 4: this door waits for the signal "switch"`},
		"key only on easy": {with(corridor("#>b.B.X#"), "b", rules.Mark{Like: "b", MaxTier: 1}), "on normal, this door needs blue_key"},
		"shield never off": {with(corridor("#>....TD.X#"), "T", rules.Mark{Like: "T", Group: signal}), "column 8: this door waits"},
		"ambush unsprung":  {with(corridor("#>.iX#"), "i", rules.Mark{Like: "i", OnSignal: signal}), "column 4: this waits for the signal"},
		"unsafe start":     {corridor("#>.iX#"), "column 4: this imp is too near the start"},
		"start in lava":    {with(corridor("#>.X#"), ">", rules.Mark{Like: ">", Hazard: 1}), "column 2: the start is on a hazard"},
		"short of ammo":    {corridor("#>....mmmX#"), "the monsters have 48 health, and every round together does 40"},
		"short on hard":    {corridor("#>a...mmmX#"), "on hard, there is too little ammo"},
	} {
		got := level.Check(withLevel(r, test.level)).Error()
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
