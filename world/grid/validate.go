package grid

import (
	"cmp"
	"errors"
	"slices"

	"ttyrant/ecs/fixed"
)

// MaxSide is the most tiles along a side of a map.
const MaxSide = 1024

// Validate checks a level that was read from a file, so that playing it cannot index out of range.
func (l *Level) Validate() error {
	switch {
	case !l.mapIsWhole():
		return errors.New("its map is damaged")
	case !l.isWalledIn():
		return errors.New("its map is open at the edge")
	case l.hasStrays():
		return errors.New("something in it is off the map")
	case !l.doorwaysHaveDoors():
		return errors.New("its doors are damaged")
	}
	return nil
}

func (l *Level) mapIsWhole() bool {
	if min(l.Width, l.Height) < 3 || max(l.Width, l.Height) > MaxSide || len(l.Cells) != l.Width*l.Height {
		return false
	}
	return int(slices.Max(l.Cells)) < len(l.Tiles) &&
		!slices.ContainsFunc(l.Tiles, l.damaged) &&
		!slices.ContainsFunc(l.Movers, damagedMover) &&
		!slices.ContainsFunc(l.Lamps, func(lamp Lamp) bool { return int(lamp.Circuit) > len(l.Circuits) })
}

func (l *Level) isWalledIn() bool {
	for i := range l.Cells {
		if l.tile(i).Shape != Wall && !l.Inside(l.Centre(i)) {
			return false
		}
	}
	return true
}

func (l *Level) hasStrays() bool {
	outside := func(at fixed.Vec) bool { return !l.Inside(at) }
	astray := func(t Thing) bool { return outside(t.At) }
	waves := cmp.Or(l.Waves, &Waves{})
	return outside(l.Start) ||
		slices.ContainsFunc(l.Doors, func(d Door) bool { return !l.Contains(d.X, d.Y) || l.At(d.X, d.Y).Shape != Doorway }) ||
		slices.ContainsFunc(l.Switches, func(s Switch) bool { return !l.Contains(s.X, s.Y) }) ||
		slices.ContainsFunc(l.Logs, func(log Log) bool { return !l.Contains(log.X, log.Y) }) ||
		slices.ContainsFunc(l.Things, astray) ||
		slices.ContainsFunc(l.Arrivals, func(a Arrival) bool { return !l.onFloor(a.At) }) ||
		slices.ContainsFunc(l.Traps, func(t Trap) bool { return !l.onFloor(t.At) }) ||
		slices.ContainsFunc(waves.Supplies, astray) ||
		slices.ContainsFunc(waves.Gates, outside) ||
		slices.Contains(waves.Monsters, 0)
}

// doorwaysHaveDoors reports whether a body that walks into any doorway finds a door there, and no switch.
func (l *Level) doorwaysHaveDoors() bool {
	hasDoor := map[int]bool{}
	for _, door := range l.Doors {
		hasDoor[l.Index(door.X, door.Y)] = true
	}
	for _, lever := range l.Switches {
		delete(hasDoor, l.Index(lever.X, lever.Y))
	}
	for i := range l.Cells {
		if l.tile(i).Shape == Doorway && !hasDoor[i] {
			return false
		}
	}
	return true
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
