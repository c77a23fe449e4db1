package grid

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

const (
	// StepHeight is the highest rise that is walked up.
	StepHeight = fixed.One * 3 / 10
	// MostHeadroom is all that any body needs. A taller one stoops, so that it fits a low corridor.
	MostHeadroom = fixed.One * 6 / 5
	// Farthest is beyond any floor and ceiling. The sky is there.
	Farthest = 1024 * fixed.One
	// overhang is how far a disc may reach over a tile without resting on it, which absorbs the rounding of a slide.
	overhang = fixed.One / 128
)

// Point is a place in the world. Z is measured from elevation 0, whatever the floor there.
type Point struct {
	fixed.Vec
	Z fixed.Num
}

// Span is the air between a floor and a ceiling.
type Span struct{ Floor, Ceiling fixed.Num }

// Gap returns its height.
func (s Span) Gap() fixed.Num { return s.Ceiling - s.Floor }

// Hold returns the nearest z that is within it.
func (s Span) Hold(z fixed.Num) fixed.Num { return max(min(z, s.Ceiling), s.Floor) }

func (s Span) within(other Span) Span {
	return Span{max(s.Floor, other.Floor), min(s.Ceiling, other.Ceiling)}
}

// span returns the tile's air, with its mover at some offset. A wall has no floor or ceiling: its flags stop things.
func (t *Tile) span(by Offset) Span {
	switch {
	case t.Shape == Wall:
		return Span{-Farthest, Farthest}
	case t.Ceiling == 0:
		return Span{t.Elevation + by.Floor, Farthest}
	}
	return Span{t.Elevation + by.Floor, t.Height + by.Ceiling}
}

// spanOf returns the air that bodies and shots find in a tile.
func (t *Terrain) spanOf(tile *Tile, by Offset) Span {
	span := tile.span(by)
	if t.roomy {
		span.Ceiling = max(span.Ceiling, MostHeadroom)
	}
	return span
}

// DrawnCeiling returns the ceiling at a point as it is seen, which may be lower than where it stops anything.
func (t *Terrain) DrawnCeiling(at fixed.Vec) fixed.Num {
	if t.roomy {
		return t.tile(t.indexOf(at)).span(Offset{}).Ceiling
	}
	return t.SpanAt(at).Ceiling
}

// Headroom returns the air that a body needs above where it stands.
func Headroom(body *c.Body) fixed.Num { return min(body.Hover+body.Height, MostHeadroom) }

// SpanAt returns the floor and the ceiling, as they are now, at a point on the map.
func (t *Terrain) SpanAt(at fixed.Vec) Span { return t.spans[t.indexOf(at)] }

// Above returns the point at some height above the floor.
func (t *Terrain) Above(at fixed.Vec, height fixed.Num) Point {
	return Point{at, t.SpanAt(at).Floor + height}
}

// Rests reports whether z is the floor at a point, and for half a tile around it. Nothing there can lift or drop a body.
func (t *Terrain) Rests(at fixed.Vec, z fixed.Num) bool {
	return t.plains[t.indexOf(fixed.Vec{X: at.X + fixed.Half, Y: at.Y + fixed.Half})] == z
}

// Room returns the highest floor and the lowest ceiling that a disc reaches.
func (t *Terrain) Room(at fixed.Vec, radius fixed.Num) Span {
	// With a radius under half a tile, only the tiles at the nearest corner can be in reach. In a crowd the
	// processor cannot guess which are, so this has no branches: a tile out of reach is swapped for the disc's own.
	stepX, edgeX := nearestEdge(at.X)
	stepY, edgeY := nearestEdge(at.Y)
	stepY *= t.Width
	reach := int64(max(radius-overhang, 0))
	index := t.indexOf(at)
	besideX := index + stepX&maskIfBelow(edgeX, reach)
	besideY := index + stepY&maskIfBelow(edgeY, reach)
	across := index + (stepX+stepY)&maskIfBelow(edgeX*edgeX+edgeY*edgeY, reach*reach)
	return t.spans[index].within(t.spans[besideX]).within(t.spans[besideY]).within(t.spans[across])
}

// nearestEdge returns the way, −1 or 1, and the distance from a coordinate to the nearest edge of its tile.
func nearestEdge(at fixed.Num) (step int, distance int64) {
	within := int64(at & (fixed.One - 1))
	return maskIfBelow(within, int64(fixed.Half)) | 1, min(within, int64(fixed.One)-within)
}

// maskIfBelow returns every bit if a is below b, or else none.
func maskIfBelow(a, b int64) int { return int((a - b) >> 63) }

// Flat reports whether every floor is at one height, and stays there.
func (t *Terrain) Flat() bool { return t.flat }

// survey works out the spans, and the flags that follow from them.
func (t *Terrain) survey() {
	t.spans = make([]Span, len(t.Cells))
	t.roomy = !slices.ContainsFunc(t.Tiles, func(tile Tile) bool { return tile.Elevation != 0 || tile.Mover != 0 })
	for i := range t.Cells {
		t.spans[i] = t.spanOf(t.tile(i), Offset{})
	}
	t.flat, t.leastGap = true, MostHeadroom
	for y := 1; y < t.Height-1; y++ {
		for x := 1; x < t.Width-1; x++ {
			if t.At(x, y).Shape != Wall {
				t.surveyTile(x, y)
			}
		}
	}
	t.findPlains()
}

func (t *Terrain) findPlains() {
	t.plains = make([]fixed.Num, len(t.Cells))
	for y := 1; y < t.Height; y++ {
		for x := 1; x < t.Width; x++ {
			index := t.Index(x, y)
			t.plains[index] = t.commonFloor(index, index-1, index-t.Width, index-t.Width-1)
		}
	}
}

// commonFloor returns the floor that some tiles share, walls aside. It is out of any body's reach if they differ, or are near a ledge.
func (t *Terrain) commonFloor(tiles ...int) fixed.Num {
	const none = -Farthest
	common := none
	for _, tile := range tiles {
		floor := t.spans[tile].Floor
		if floor == none {
			continue
		}
		if t.flags[tile]&NearLedge != 0 || common != none && floor != common {
			return none
		}
		common = floor
	}
	return common
}

func (t *Terrain) surveyTile(x, y int) {
	index := t.Index(x, y)
	tile := t.tile(index)
	if tile.Cut != NoCut {
		t.flags[index] |= Angled
		t.flagAround(x, y, NearCut|NearLedge|Uneven)
	}
	if tile.Mover != 0 || tile.Teleport != 0 || tile.Launch > 0 {
		t.flags[index] |= Ledge
		t.flagAround(x, y, NearLedge|Uneven)
		t.flat = t.flat && tile.Mover == 0 && tile.Launch == 0
	}
	// Each pair of neighbours is compared once, from its western or northern tile.
	for _, next := range [...][2]int{{x + 1, y}, {x, y + 1}, {x + 1, y + 1}, {x - 1, y + 1}} {
		other := t.Index(next[0], next[1])
		here, there := t.spans[index], t.spans[other]
		if t.tile(other).Shape == Wall || here == there && here.Gap() >= MostHeadroom {
			continue
		}
		gap, rise := here.within(there).Gap(), (here.Floor - there.Floor).Abs()
		t.flat = t.flat && rise == 0
		found := Uneven
		if here.Ceiling != there.Ceiling || gap < MostHeadroom {
			found |= NearLedge
		}
		if beside := next[0] == x || next[1] == y; beside && (rise > StepHeight || gap < MostHeadroom) {
			t.leastGap = min(t.leastGap, gap)
			found |= Ledge
			t.flagAround(x, y, NearLedge)
			t.flagAround(next[0], next[1], NearLedge)
		}
		t.flags[index] |= found
		t.flags[other] |= found
	}
}

func (t *Terrain) flagAround(x, y int, flags Flags) {
	t.around(x, y, func(x, y int) { t.flags[t.Index(x, y)] |= flags })
}
