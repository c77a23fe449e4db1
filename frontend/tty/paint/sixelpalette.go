package paint

import (
	"slices"

	"ttyrant/frontend/cells"
)

const (
	// SixelRegisters is how many colour registers a terminal needs.
	SixelRegisters = 256
	// noRegister marks a hole in an image, and a colour that has no register yet.
	noRegister = 0

	// leastRadius is the finest that the palette gets, in levels of 255.
	leastRadius = 4.0
	radiusStep  = 1.12
	// A frame with more colours than crowded widens the radius when the palette
	// next fills. So many frames in a row with fewer than sparse narrow it.
	crowded, sparse = 230, 170
	sparseFrames    = 8
)

// sixelPalette fits the colour registers to the pictures as they come. A colour
// takes the nearest register if that is within a radius, or else a new one. So
// a small fireball gets its own colours, a wall keeps the same ones from frame
// to frame, and nearly every pixel costs one look-up.
type sixelPalette struct {
	colors [SixelRegisters]cells.Color
	points [SixelRegisters]colorPoint
	// last is the highest register that has a colour.
	last uint8
	// used marks the registers of the last frame.
	used [SixelRegisters]bool
	// registers holds the answer for each slot of colours.
	registers *[slotCount]uint8
	// radius is for black. It grows with brightness, as the eye tells less apart there.
	radius    float64
	sparseFor int
}

// quantize returns the register of each pixel, in the memory of out.
func (p *sixelPalette) quantize(out []uint8, pixels []cells.Color) []uint8 {
	if p.registers == nil {
		p.registers, p.radius = new([slotCount]uint8), leastRadius
	}
	p.narrowIfSparse()
	out = slices.Grow(out[:0], len(pixels))[:len(pixels)]
	for attempt := 0; !p.tryQuantize(out, pixels); attempt++ {
		if attempt > 1 || attempt == 0 && p.usedCount() > crowded {
			p.radius *= radiusStep
		}
		if attempt > 0 {
			clear(p.used[:]) // the picture has changed too much to keep the last one's colours
		}
		p.dropUnused()
	}
	return out
}

func (p *sixelPalette) narrowIfSparse() {
	p.sparseFor++
	if p.usedCount() >= sparse || p.radius <= leastRadius {
		p.sparseFor = 0
	}
	if p.sparseFor == sparseFrames {
		p.sparseFor = 0
		p.radius = max(p.radius/radiusStep, leastRadius)
		p.dropUnused()
	}
}

// tryQuantize reports false if the registers run out.
func (p *sixelPalette) tryQuantize(out []uint8, pixels []cells.Color) bool {
	var used [SixelRegisters]bool
	registers := p.registers
	for i, c := range pixels {
		register := registers[slot(c)]
		if register == noRegister {
			register = p.assign(slotColor(c))
			if register == noRegister {
				return false
			}
			registers[slot(c)] = register
		}
		out[i], used[register] = register, true
	}
	p.used = used
	return true
}

// assign finds or makes the register for a colour. It returns noRegister if none is left.
func (p *sixelPalette) assign(c cells.Color) uint8 {
	want, nearest := pointOf(c), unusable<<8 // a squared distance, above a register
	for i, has := range p.points[1 : int(p.last)+1] {
		nearest = min(nearest, want.to(has)<<8|(i+1))
	}
	radius := p.radius * (1 + float64(c.Luma())/48)
	if float64(nearest>>8) <= radius*radius {
		return uint8(nearest)
	}
	if p.last == SixelRegisters-1 {
		return noRegister
	}
	r, g, b := c.RGB()
	p.last++
	p.colors[p.last] = cells.RGB(fromPercent(toPercent(r)), fromPercent(toPercent(g)), fromPercent(toPercent(b)))
	p.points[p.last] = pointOf(p.colors[p.last])
	return p.last
}

// dropUnused starts afresh from the colours of the last frame.
func (p *sixelPalette) dropUnused() {
	old, used := p.colors, p.used
	clear(p.registers[:])
	clear(p.used[:])
	p.last = noRegister
	for register, color := range &old {
		if used[register] {
			p.used[p.assign(color)] = true
		}
	}
}

func (p *sixelPalette) usedCount() int {
	count := 0
	for _, used := range &p.used {
		if used {
			count++
		}
	}
	return count
}

// Sixel gives each channel as a percentage.
func toPercent(level uint8) int     { return (int(level)*100 + 127) / 255 }
func fromPercent(percent int) uint8 { return uint8((percent*255 + 50) / 100) }
