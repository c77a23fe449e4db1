package grid

import (
	"iter"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Member is one body in a Crowd.
type Member struct {
	At     fixed.Vec
	Radius fixed.Num
	// next is the member before it on the same tile, from 1.
	next   int32
	Entity c.Entity
}

// Crowd finds the bodies near a place. It is refilled each tick, at a cost that
// depends on the number of bodies and not on the size of the map.
type Crowd struct {
	width, height int
	// last holds the last member added to each tile, from 1.
	last    []int32
	members []Member
}

// NewCrowd returns an empty crowd for a level.
func NewCrowd(level *Level) *Crowd {
	return &Crowd{width: level.Width, height: level.Height, last: make([]int32, len(level.Cells))}
}

// Clear removes every member.
func (cr *Crowd) Clear() {
	// Wiping a tile costs about a sixteenth of finding a member's.
	if len(cr.members)*16 > len(cr.last) {
		clear(cr.last)
	} else {
		for i := range cr.members {
			cr.last[cr.tile(cr.members[i].At)] = 0
		}
	}
	cr.members = cr.members[:0]
}

// Add adds bodies, which must be on the map.
func (cr *Crowd) Add(entities []c.Entity, positions []c.Position, bodies []c.Body) {
	first := len(cr.members)
	cr.members = slices.Grow(cr.members, len(entities))[:first+len(entities)]
	added := cr.members[first:]
	for i, position := range positions {
		member, last := &added[i], &cr.last[cr.tile(position.Vec)]
		member.At, member.Radius, member.Entity = position.Vec, bodies[i].Radius, entities[i]
		member.next, *last = *last, int32(first+i+1)
	}
}

func (cr *Crowd) tile(at fixed.Vec) int {
	return int(at.Y>>fixed.Shift)*cr.width + int(at.X>>fixed.Shift)
}

// Near yields at least every member whose centre is within reach of a point.
func (cr *Crowd) Near(at fixed.Vec, reach fixed.Num) iter.Seq[*Member] {
	return cr.Along(at, at, reach)
}

// Along yields at least every member whose centre is within reach of a line.
func (cr *Crowd) Along(from, to fixed.Vec, reach fixed.Num) iter.Seq[*Member] {
	return func(yield func(*Member) bool) {
		left, right := max((min(from.X, to.X)-reach).Floor(), 0), min((max(from.X, to.X)+reach).Floor(), cr.width-1)
		top, bottom := max((min(from.Y, to.Y)-reach).Floor(), 0), min((max(from.Y, to.Y)+reach).Floor(), cr.height-1)
		for y := top; y <= bottom; y++ {
			for x := left; x <= right; x++ {
				for i := cr.last[y*cr.width+x]; i != 0; i = cr.members[i-1].next {
					if !yield(&cr.members[i-1]) {
						return
					}
				}
			}
		}
	}
}
