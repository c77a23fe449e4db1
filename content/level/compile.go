package level

import (
	"cmp"
	"math"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// mostSecrets is the number of secret areas that a run can keep count of.
const mostSecrets = 64

// Compile builds a level for play. The seed and the round, which counts from 0
// in a campaign that repeats, shape a generated level. The error is [Problems].
func Compile(r *rules.Rules, id c.LevelID, seed uint64, round int) (*grid.Level, error) {
	b := NewSurvey(r).compile(id, seed, round)
	if len(b.problems) > 0 {
		return nil, b.problems
	}
	return b.level, nil
}

// build is one level on its way from text to grid.
type build struct {
	*plan
	rules    *rules.Rules
	survey   *Survey
	source   rules.Level
	level    *grid.Level
	problems Problems
	start    int
	// pitless is set if the map is known to have no pit without a way out.
	pitless bool
}

func (s *Survey) compile(id c.LevelID, seed uint64, round int) *build {
	r := s.rules
	b := &build{rules: r, survey: s, source: r.Levels[id]}
	if b.source.Generate != nil {
		b.generate(seed, round)
		if len(b.problems) > 0 {
			return b
		}
	}
	theme := themeOf(r, &b.source)
	l := readLegend(theme.Legend, b.source.Legend, &b.problems)
	b.plan = readPlan(&b.source, l, &b.problems)
	if len(b.problems) > 0 {
		return b
	}
	b.findStart()
	if len(b.problems) > 0 {
		return b
	}
	b.describe(overwrite(theme.Atmosphere, b.source.Atmosphere))
	b.layTiles()
	if len(b.problems) > 0 {
		return b
	}
	b.limitMovers()
	b.layFixtures()
	b.layTraps()
	b.layThings()
	b.layFoundWeapons(id, round)
	b.planWaves()
	b.layTunnels()
	return b
}

func (b *build) findStart() {
	starts := b.find(func(m *rules.Mark) bool { return m.Start })
	if len(starts) == 0 {
		b.problems.add(keyProblem("the map has no start: draw one of > v < ^", "map"))
		return
	}
	b.start = starts[0]
	for _, i := range starts[1:] {
		b.problems.add(b.problem(i, "the map already has a start"))
	}
}

func (b *build) describe(air rules.Atmosphere) {
	s := &b.source
	b.level = &grid.Level{
		ID: s.ID, Name: cmp.Or(s.Name, s.ID), Width: b.width, Height: b.height,
		Start: b.centre(b.start), Facing: angle(cmp.Or(b.mark(b.start).Facing, b.longestView(b.start))),
		Player: s.Player, Tuning: s.Tuning, Respawn: s.Respawn, ExitOn: s.ExitOn, Par: s.Par,
		Ambient: air.Ambient, Sky: air.Sky, Daylight: air.Daylight, Fog: air.Fog, FogRange: air.FogRange, Music: air.Music,
	}
	b.layStory()
	for _, pickup := range s.Gear.Pickups {
		b.level.Gear = append(b.level.Gear, grid.Kind{Pickup: pickup})
	}
	for _, weapon := range s.Gear.Weapons {
		b.level.Gear = append(b.level.Gear, grid.Kind{Weapon: weapon})
	}
}

func (b *build) centre(i int) fixed.Vec { return fixed.Centre(b.place(i)) }

// recipe is all that decides a tile: its own mark, and those around it that it borrows from.
type recipe struct {
	own, room, paving, frame int32
	secret                   uint8
	relief
}

func (b *build) layTiles() {
	rooms, paving := b.nearest(isRoom), b.nearest(isPaving)
	secrets := b.numberSecrets(rooms)
	reliefs := b.shapeGround(rooms)
	known := map[recipe]uint16{}
	b.level.Cells = make([]uint16, len(b.cells))
	for i, mark := range b.cells {
		r := recipe{own: mark, room: rooms[i], paving: paving[i], secret: secrets[i], relief: reliefs[i]}
		if slides(b.mark(i)) || r.cut != grid.NoCut {
			r.frame = b.frameOf(i)
		}
		index, ok := known[r]
		if !ok {
			if len(known) > math.MaxUint16 {
				b.problems.add(b.problem(i, "a map may have at most %d different tiles", len(known)))
				return
			}
			index = uint16(len(known))
			known[r] = index
			b.level.Tiles = append(b.level.Tiles, b.tile(r))
		}
		b.level.Cells[i] = index
	}
}

// frameOf returns the mark of the wall that the door or the cut corner at i is set in.
func (b *build) frameOf(i int) int32 {
	for _, step := range b.steps() {
		if solid(b.mark(i + step)) {
			return b.cells[i+step]
		}
	}
	return voidMark
}

func (b *build) tile(r recipe) grid.Tile {
	own, frame := &b.marks[r.own], &b.marks[r.frame]
	room := standingOn(b.legend[plainGround], b.marks[r.room])
	room.Floor = cmp.Or(b.marks[r.paving].Floor, room.Floor)
	m := standingOn(room, *own)
	t := grid.Tile{
		Wall: cmp.Or(m.Wall, m.Grate, m.Door), Upper: cmp.Or(m.Upper, b.legend[plainWall].Wall),
		Floor: m.Floor, Ceiling: m.Ceiling, Side: cmp.Or(m.Side, b.legend[plainWall].Wall), Glow: m.Glow, Secret: r.secret,
		Elevation: r.floor, Height: r.base + m.Height, Cut: r.cut, Mover: r.mover, Teleport: r.arrival, Ambience: own.Ambience,
	}
	switch {
	case solid(own):
		t.Shape, t.Upper, t.Wrap = grid.Wall, cmp.Or(own.Upper, own.Wall), own.Wrap
		return t
	case slides(own):
		t.Shape, t.Upper = grid.Doorway, cmp.Or(own.Upper, frame.Upper, frame.Wall)
	case own.Grate != 0:
		t.Shape = grid.Grate
	case r.cut != grid.NoCut:
		t.Wall = frame.Wall
	}
	if own.Floor == 0 { // what stands in a pool stands in its sound too
		t.Ambience = cmp.Or(own.Ambience, b.marks[r.paving].Ambience)
	}
	if m.Sky {
		t.Ceiling = 0
	}
	t.Hazard, t.Send, t.Exit, t.ExitTo, t.Launch = m.Hazard, m.Send, m.Exit, m.ExitTo, m.Launch
	return t
}

// standingOn returns a mark with the ground's surfaces in place of those that it leaves out.
func standingOn(ground, m rules.Mark) rules.Mark {
	m.Sky = m.Sky || ground.Sky && m.Ceiling == 0
	m.Floor = cmp.Or(m.Floor, ground.Floor)
	m.Ceiling = cmp.Or(m.Ceiling, ground.Ceiling)
	m.Height = cmp.Or(m.Height, ground.Height)
	m.Upper = cmp.Or(m.Upper, ground.Upper)
	m.Side = cmp.Or(m.Side, ground.Side)
	return m
}

// surfaces keeps the keys that a room hands on to what stands in it.
func surfaces(room rules.Mark) rules.Mark { return standingOn(room, rules.Mark{}) }

// numberSecrets gives each tile the number of the secret area that it is part of, or 0.
func (b *build) numberSecrets(rooms []int32) []uint8 {
	hidden := func(i int) bool { return !built(b.mark(i)) && (b.mark(i).Secret || b.marks[rooms[i]].Secret) }
	numbers := make([]uint8, len(b.cells))
	taken := make([]bool, len(b.cells))
	for first := range numbers {
		if taken[first] || !hidden(first) {
			continue
		}
		if b.level.Secrets == mostSecrets {
			b.problems.add(b.problem(first, "a map may have at most %d secrets", mostSecrets))
			break
		}
		b.level.Secrets++
		for _, i := range b.patch(first, taken, hidden) {
			numbers[i] = uint8(b.level.Secrets)
		}
	}
	return numbers
}

// layFixtures lists the doors, switches and lamps.
func (b *build) layFixtures() {
	for i := range b.cells {
		m := b.mark(i)
		x, y := b.place(i)
		switch {
		case slides(m):
			b.level.Doors = append(b.level.Doors, grid.Door{
				X: x, Y: y, AlongX: b.framed(i, 1), Lock: m.Lock, OnSignal: m.OnSignal, ShutOn: m.ShutOn, Secret: m.Wall != 0 || m.Secret,
			})
		case solid(m) && m.Send != 0:
			b.level.Switches = append(b.level.Switches, grid.Switch{
				X: x, Y: y, Send: m.Send, Pressed: cmp.Or(m.Pressed, m.Wall), Reset: m.Reset,
			})
		}
		b.layLamps(x, y, m)
	}
}

// A lamp's reach when its mark gives none.
const (
	lampRadius = 6 * fixed.One
	propRadius = 5 * fixed.One
)

func (b *build) layLamps(x, y int, m *rules.Mark) {
	lamp := grid.Lamp{At: fixed.Centre(x, y), Height: fixed.One, Color: m.Light, Radius: cmp.Or(m.Radius, lampRadius)}
	if m.Prop != 0 && m.Light == 0 {
		lamp.Color, lamp.Radius = b.rules.Props[m.Prop].Look.Light, cmp.Or(m.Radius, propRadius)
	}
	if lamp.Color == 0 {
		return
	}
	lamp.Circuit = b.circuitOf(m)
	if tile := b.level.At(x, y); !built(m) {
		if m.Ceiling != 0 {
			lamp.Height = min(tile.Height-tile.Elevation-fixed.One/4, 2*fixed.One)
		}
		lamp.Height += tile.Elevation
		b.level.Lamps = append(b.level.Lamps, lamp)
		return
	}
	for _, side := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		if x, y := x+side[0], y+side[1]; b.level.Contains(x, y) && !built(b.mark(b.level.Index(x, y))) {
			lamp.At, lamp.Height = fixed.Centre(x, y), b.level.At(x, y).Elevation+fixed.One
			b.level.Lamps = append(b.level.Lamps, lamp)
		}
	}
}

// circuitOf returns the number of the circuit that switches a mark's lamp, or 0.
func (b *build) circuitOf(m *rules.Mark) uint16 {
	if m.SwitchedBy == 0 {
		return 0
	}
	circuit := grid.Circuit{OnSignal: m.SwitchedBy, Lit: !m.Dark}
	if !slices.Contains(b.level.Circuits, circuit) {
		b.level.Circuits = append(b.level.Circuits, circuit)
	}
	return uint16(slices.Index(b.level.Circuits, circuit) + 1)
}
