package grid

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Mover moves the floors and ceilings of some tiles together.
type Mover = c.Mover

// Offset is how far a mover's floors and ceilings now are above where the level has them.
type Offset struct{ Floor, Ceiling fixed.Num }

// OffsetOf returns a mover's offset when it has done some share of its travel.
func OffsetOf(m *Mover, done fixed.Num) Offset {
	return Offset{m.Floor.Mul(done), m.Ceiling.Mul(done)}
}

// Service is where a path can count on finding a mover.
type Service uint8

// The services. One that is Running comes to each end in turn, for a body that waits.
const (
	ParkedHome Service = iota
	Running
	ParkedAway
)

// platform is the tiles of one mover.
type platform struct {
	tiles []int
	// first and last are the centres of the corners of the box around them.
	first, last fixed.Vec
	service     Service
}

func (t *Terrain) findPlatforms() {
	t.platforms = make([]platform, len(t.Movers))
	for i := range t.Cells {
		number := t.tile(i).Mover
		if number == 0 {
			continue
		}
		p, centre := &t.platforms[number-1], t.Centre(i)
		if p.tiles == nil {
			p.first, p.last = centre, centre
		}
		p.tiles = append(p.tiles, i)
		p.first.X, p.last = min(p.first.X, centre.X), fixed.Vec{X: max(p.last.X, centre.X), Y: centre.Y}
	}
	for i := range t.Movers {
		if t.Movers[i].OnSignal == 0 {
			t.platforms[i].service = Running
		}
	}
}

// Shift puts a mover's floors and ceilings at an offset.
func (t *Terrain) Shift(mover int, by Offset) {
	for _, i := range t.platforms[mover].tiles {
		t.spans[i] = t.spanOf(t.tile(i), by)
	}
}

// Bounds returns the centres of two opposite corners of the box around a mover's tiles.
func (t *Terrain) Bounds(mover int) (first, last fixed.Vec) {
	return t.platforms[mover].first, t.platforms[mover].last
}

// Service returns where paths count on finding a mover.
func (t *Terrain) Service(mover int) Service { return t.platforms[mover].service }

// SetService changes where paths count on finding a mover.
func (t *Terrain) SetService(mover int, service Service) {
	if p := &t.platforms[mover]; p.service != service {
		p.service = service
		t.version++
	}
}

// reach returns a tile's lowest floor and highest ceiling, and its highest floor, over the travel that paths count on.
func (t *Terrain) reach(tile *Tile) (widest Span, top fixed.Num) {
	var near, far Offset
	if tile.Mover != 0 {
		away := OffsetOf(&t.Movers[tile.Mover-1], fixed.One)
		switch t.Service(int(tile.Mover - 1)) {
		case Running:
			far = away
		case ParkedAway:
			near, far = away, away
		}
	}
	a, b := t.spanOf(tile, near), t.spanOf(tile, far)
	return Span{min(a.Floor, b.Floor), max(a.Ceiling, b.Ceiling)}, max(a.Floor, b.Floor)
}
