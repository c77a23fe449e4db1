package grid

import "ttyrant/ecs/fixed"

// Flags say what a tile is in the way of.
type Flags uint16

const (
	// Solid stops bodies.
	Solid Flags = 1 << iota
	// Opaque stops sight, shots and noise.
	Opaque
	// Barred stops monsters' paths. A shut door that anyone can open is not barred.
	Barred
	// Cluttered has a solid prop on it.
	Cluttered
	// NearWall is on or next to a wall or a grate.
	NearWall
	// NearDoor is on or next to a doorway.
	NearDoor
	// NearClutter is on or next to a cluttered tile.
	NearClutter
	// Angled has a cut corner.
	Angled
	// NearCut is on or next to such a tile.
	NearCut
	// Ledge may not be plain to walk across: it moves, launches or teleports, or is beside more than a step or a low ceiling.
	Ledge
	// NearLedge is on or next to a Ledge, a cut corner, or a change in the ceiling.
	NearLedge
	// Uneven is on or next to any change in the floor or the ceiling, or a cut corner.
	Uneven
	// Landing is where a teleporter leads.
	Landing

	// Obstacle may be in the way of a body that walks in a line.
	Obstacle = Barred | Cluttered | Ledge | Angled
	// Tight is near anything that a body could bump into.
	Tight = NearWall | NearDoor | NearClutter | NearLedge
)

// Terrain is a level's tiles as they stand now, with doors open or shut and movers where they have got to.
type Terrain struct {
	*Level
	flags []Flags
	spans []Span
	// plains holds the floor at each tile's north-west corner, where the four tiles that meet there are level and stay so.
	plains    []fixed.Num
	layers    []layer
	platforms []platform
	// teleporters lists the tiles that lead to each Landing.
	teleporters map[int][]int
	flat        bool
	// roomy is set in a level with no elevation and no movers. There a low ceiling is only a look, and all bodies fit.
	roomy bool
	// leastGap is the lowest opening between two tiles, up to MostHeadroom.
	leastGap fixed.Num
	// version changes with any flag, so that fields know when they are stale.
	version int
}

// NewTerrain returns the level with every door shut and every mover at home.
func NewTerrain(level *Level) *Terrain {
	t := &Terrain{Level: level, flags: make([]Flags, len(level.Cells))}
	on := [...]Flags{Wall: Solid | Opaque | Barred, Grate: Solid | Barred, Doorway: Solid | Opaque | Barred}
	near := [...]Flags{Wall: NearWall, Grate: NearWall, Doorway: NearDoor}
	for y := range level.Height {
		for x := range level.Width {
			if shape := level.At(x, y).Shape; shape != Open {
				t.flags[t.Index(x, y)] |= on[shape]
				t.flagAround(x, y, near[shape])
			}
		}
	}
	t.survey()
	t.findPlatforms()
	t.findTeleporters()
	t.stackLayers()
	return t
}

// Set turns some of a tile's flags on or off.
func (t *Terrain) Set(x, y int, flags Flags, on bool) {
	tile := &t.flags[t.Index(x, y)]
	was := *tile
	*tile &^= flags
	if on {
		*tile |= flags
	}
	if *tile != was {
		t.version++
		t.restack(x, y)
	}
	if (*tile^was)&Cluttered != 0 {
		t.around(x, y, t.lookForClutter)
	}
}

// SetCluttered marks or clears the tile of a solid prop, so that paths go round it.
func (t *Terrain) SetCluttered(at fixed.Vec, on bool) {
	x, y := at.Tile()
	t.Set(x, y, Cluttered, on)
}

func (t *Terrain) lookForClutter(x, y int) {
	tile := &t.flags[t.Index(x, y)]
	*tile &^= NearClutter
	t.around(x, y, func(x, y int) {
		if t.Is(x, y, Cluttered) {
			*tile |= NearClutter
		}
	})
}

func (t *Terrain) around(x, y int, visit func(x, y int)) {
	for row := max(y-1, 0); row <= min(y+1, t.Height-1); row++ {
		for column := max(x-1, 0); column <= min(x+1, t.Width-1); column++ {
			visit(column, row)
		}
	}
}

// Is reports whether tile (x, y), which must be on the map, has any of the flags.
func (t *Terrain) Is(x, y int, flags Flags) bool { return t.flags[y*t.Width+x]&flags != 0 }

// Under reports whether the tile under a point on the map has any of the flags.
func (t *Terrain) Under(at fixed.Vec, flags Flags) bool { return t.flags[t.indexOf(at)]&flags != 0 }

// Inside reports whether a point is within the outer wall.
func (l *Level) Inside(at fixed.Vec) bool {
	x, y := at.Tile()
	return x > 0 && y > 0 && x < l.Width-1 && y < l.Height-1
}
