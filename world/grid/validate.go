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
		int(slices.Max(l.Cells)) >= len(l.Tiles) || slices.ContainsFunc(l.Tiles, l.damaged) ||
		slices.ContainsFunc(l.Movers, damagedMover) ||
		slices.ContainsFunc(l.Lamps, func(lamp Lamp) bool { return int(lamp.Circuit) > len(l.Circuits) }) {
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
		slices.ContainsFunc(l.Logs, func(log Log) bool { return !l.Contains(log.X, log.Y) }) ||
		slices.ContainsFunc(l.Things, astray) || !l.Inside(l.Start) ||
		slices.ContainsFunc(l.Arrivals, func(a Arrival) bool { return !l.onFloor(a.At) }) ||
		slices.ContainsFunc(l.Traps, func(t Trap) bool { return !l.onFloor(t.At) }) ||
		l.Waves != nil && (slices.ContainsFunc(l.Waves.Supplies, astray) || slices.Contains(l.Waves.Monsters, 0) ||
			slices.ContainsFunc(l.Waves.Gates, func(at fixed.Vec) bool { return !l.Inside(at) })) {
		return errors.New("something in it is off the map")
	}
	return nil
}

func (l *Level) onFloor(at fixed.Vec) bool { return l.Inside(at) && l.At(at.Tile()).Shape != Wall }

func (l *Level) damaged(t Tile) bool {
	return t.Shape > Doorway || t.Cut > CutSE || int(t.Mover) > len(l.Movers) || int(t.Teleport) > len(l.Arrivals) ||
		t.Shape == Wall && (t.Mover != 0 || t.Cut != NoCut) || outOfRange(t.Elevation, t.Height, t.Launch)
}

func damagedMover(m Mover) bool { return m.Speed <= 0 || outOfRange(m.Floor, m.Ceiling, m.Speed) }

func outOfRange(heights ...fixed.Num) bool {
	const most = 128 * fixed.One
	return slices.Min(heights) < -most || slices.Max(heights) > most
}
