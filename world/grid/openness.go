package grid

import (
	"math/bits"

	"ttyrant/ecs/fixed"
)

// block sums up a square of tiles: all their flags, and the air that they have in common.
type block struct {
	air   Span
	flags Flags
}

var emptyBlock = block{air: Span{-Farthest, Farthest}}

func (b block) with(other block) block { return block{b.air.within(other.air), b.flags | other.flags} }

// layer covers the map with blocks of one size. The blocks of layer n are 2<<n tiles a side.
type layer struct {
	width  int
	blocks []block
}

func (l *layer) at(x, y int) *block { return &l.blocks[y*l.width+x] }

// stackLayers builds the quadtree that lets a ray cross open ground in a few steps.
func (t *Terrain) stackLayers() {
	for width, height := t.Width, t.Height; width > 1 || height > 1; {
		width, height = (width+1)/2, (height+1)/2
		t.layers = append(t.layers, layer{width, make([]block, width*height)})
		for y := range height {
			for x := range width {
				t.sumUp(len(t.layers)-1, x, y)
			}
		}
	}
}

// restack brings the blocks over one tile up to date.
func (t *Terrain) restack(x, y int) {
	for n := range t.layers {
		t.sumUp(n, x>>(n+1), y>>(n+1))
	}
}

// sumUp works out a block from its four quarters. The outer wall is left out, since no line between two points inside it meets it.
func (t *Terrain) sumUp(n, blockX, blockY int) {
	sum := emptyBlock
	for y := 2 * blockY; y < 2*blockY+2 && y<<n < t.Height; y++ {
		for x := 2 * blockX; x < 2*blockX+2 && x<<n < t.Width; x++ {
			if n > 0 {
				sum = sum.with(*t.layers[n-1].at(x, y))
			} else if t.Inside(fixed.Centre(x, y)) {
				sum = sum.with(block{t.spans[t.Index(x, y)], t.flags[t.Index(x, y)]})
			}
		}
	}
	*t.layers[n].at(blockX, blockY) = sum
}

// isOpen reports whether the blocks alone show that a line meets no floor, ceiling or tile with any of the flags.
// Where the box round the line is not open, it tries each half. A mover's heights are not kept up, so the flags must include Ledge.
func (t *Terrain) isOpen(from, to Point, flags Flags) bool {
	// The margin covers the rounding of the halves. A line under shortest is quicker to follow than to halve.
	const margin, shortest = fixed.One / 1024, 8
	left, right := (min(from.X, to.X) - margin).Floor(), (max(from.X, to.X) + margin).Floor()
	top, bottom := (min(from.Y, to.Y) - margin).Floor(), (max(from.Y, to.Y) + margin).Floor()
	extent := max(right-left, bottom-top)
	// In this layer, the box lies on two blocks each way at most.
	n := min(bits.Len(uint(max(extent-1, 0)/2)), len(t.layers)-1)
	l, shift := &t.layers[n], n+1
	left, right, top, bottom = left>>shift, right>>shift, top>>shift, bottom>>shift
	box := l.at(left, top).with(*l.at(right, top)).with(*l.at(left, bottom)).with(*l.at(right, bottom))
	if box.flags&flags == 0 && box.air.Floor+margin < min(from.Z, to.Z) && box.air.Ceiling-margin > max(from.Z, to.Z) {
		return true
	}
	middle := Point{fixed.Vec{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, (from.Z + to.Z) / 2}
	return extent >= shortest && t.isOpen(from, middle, flags) && t.isOpen(middle, to, flags)
}
