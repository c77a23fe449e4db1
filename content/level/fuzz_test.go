package level_test

import (
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/must"
	"ttyrant/world/rules"
)

// FuzzLevel wants, of any three layers, a level that can be walked or problems that point into the text.
func FuzzLevel(f *testing.F) {
	walled := func(row string) string {
		wall := strings.Repeat("#", len(row))
		return wall + "\n" + row + "\n" + wall
	}
	f.Add(walled("#>.b.B.i.X#"), "", "")
	f.Add(walled("#>.L.Q.X#"), walled("#.(.....#"), walled("#00088gg#"))
	f.Add(walled("/>GGG@#0KX#"), "", walled("#80008#888#"))
	f.Add(walled("W>.~-$?.W"), "", "")
	f.Add("  ##V###\n\t #\\..\\#\n\n  #>.F.D\n  N.o.X#\n  ######", "", "")
	f.Add("######\n#>.,_#\n#.#+##\n#.h2X#\n######", "######\n# (  #\n# # ##\n# d  #\n######", "000000\n001230\n000400\n0z0500\n000000")

	r := must.Get(content.Load()).Rules
	word, _ := rules.Find[c.Word](r, "switch")
	legend := map[string]rules.Mark{
		"L": {Mover: &c.Mover{Floor: 2 * fixed.One, Speed: fixed.One}},
		"G": {Mover: &c.Mover{Floor: 2 * fixed.One, Speed: fixed.One, OnSignal: word, Stay: true}},
		"F": {Mover: &c.Mover{Floor: -2 * fixed.One, Ceiling: -fixed.One, Speed: fixed.One, Stay: true}},
		"Q": {Launch: 2 * fixed.One, Elevation: fixed.One},
		"@": {Teleport: word},
		"0": {Arrival: word},
		"(": {Send: word},
		"K": {Like: "+", ShutOn: word, OnSignal: word},
		"W": {Like: "#", Wrap: true},
		"V": {Like: "#", Trap: &c.Trap{Weapon: 1, Every: 1}},
		"N": {Like: "!", Log: "a log", Light: 0xffffffff, SwitchedBy: word},
	}
	f.Fuzz(func(t *testing.T, tiles, overlay, elevation string) {
		layers := map[string]string{"map": tiles, "overlay": overlay, "elevation": elevation}
		r, id := withLevel(r, rules.Level{Map: tiles, Overlay: overlay, Elevation: elevation, Legend: legend})
		problems := level.Check(r, id)
		for _, p := range problems {
			if p.Message == "" || p.Line > strings.Count(layers[p.Key[0]], "\n")+1 {
				t.Fatalf("%+v", p)
			}
		}
		if _, err := level.Compile(r, id, 1, 0); err != nil && len(problems) == 0 {
			t.Fatalf("it passes the check, but does not compile: %v", err)
		}
	})
}
