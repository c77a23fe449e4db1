package grid

import (
	"errors"
	"slices"

	"ttyrant/ecs/fixed"
)

// MaxSide is the most tiles along a side of a map.
const MaxSide = 1024

// Validate checks a level that was read from a file, so that playing it cannot index out of range.
func (l *Level) Validate() error {
	if l.Width < 3 || l.Height < 3 || l.Width > MaxSide || l.Height > MaxSide || len(l.Cells) != l.Width*l.Height ||
		int(slices.Max(l.Cells)) >= len(l.Tiles) || slices.ContainsFunc(l.Tiles, func(t Tile) bool { return t.Shape > Doorway }) {
		return errors.New("its map is damaged")
	}
	for y := range l.Height {
		for x := range l.Width {
			if (x == 0 || y == 0 || x == l.Width-1 || y == l.Height-1) && l.At(x, y).Shape != Wall {
				return errors.New("its map is open at the edge")
			}
		}
	}
	astray := func(t Thing) bool { return !l.Inside(t.At) }
	if slices.ContainsFunc(l.Doors, func(d Door) bool { return !l.Contains(d.X, d.Y) || l.At(d.X, d.Y).Shape != Doorway }) ||
		slices.ContainsFunc(l.Switches, func(s Switch) bool { return !l.Contains(s.X, s.Y) }) ||
		slices.ContainsFunc(l.Things, astray) || !l.Inside(l.Start) ||
		l.Waves != nil && (slices.ContainsFunc(l.Waves.Supplies, astray) || slices.Contains(l.Waves.Monsters, 0) ||
			slices.ContainsFunc(l.Waves.Gates, func(at fixed.Vec) bool { return !l.Inside(at) })) {
		return errors.New("something in it is off the map")
	}
	return nil
}
