package grid

import (
	"fmt"
	"strings"
	"testing"

	"ttyrant/ecs/fixed"
)

func TestADamagedLevelIsRefused(t *testing.T) {
	for _, test := range []struct {
		want   string
		damage func(*Level)
	}{
		{"<nil>", func(*Level) {}},
		{"map is damaged", func(l *Level) { l.Cells = l.Cells[1:] }},
		{"map is damaged", func(l *Level) { l.Cells[5] = 3 }},
		{"open at the edge", func(l *Level) { l.Cells[7] = 1 }},
		{"off the map", func(l *Level) { l.Start = fixed.Centre(0, 0) }},
		{"off the map", func(l *Level) { l.Waves = &Waves{Gates: []fixed.Vec{{}}} }},
		{"doors are damaged", func(l *Level) { l.Doors = nil }},
		{"doors are damaged", func(l *Level) { l.Switches = []Switch{{X: 2, Y: 1}} }},
	} {
		level := &Level{
			Width: 4, Height: 3, Cells: []uint16{0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0},
			Tiles: []Tile{{Shape: Wall}, {Shape: Open}, {Shape: Doorway}},
			Start: fixed.Centre(1, 1), Doors: []Door{{X: 2, Y: 1}},
		}
		test.damage(level)
		if got := fmt.Sprint(level.Validate()); !strings.Contains(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
