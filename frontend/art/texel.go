package art

import (
	"image/color"
	"math"
	"sync"

	"ttyrant/frontend/cells"
	"ttyrant/world/assets"
)

// Texel is a pixel of a texture or sprite: four bits of glow, four of
// clearness, then red, green and blue. An ordinary pixel's top byte is zero.
type Texel uint32

// Full is the most that a texel's Glow or Clear can be.
const Full = 15

const (
	colorBits  = 0xffffff
	clearShift = 24
	glowShift  = 28
	// Invisible is the texel that covers nothing.
	Invisible Texel = Full << clearShift
	// untinted marks a texel that a tint leaves alone. It is the least glow, which is too faint to see.
	untinted Texel = 1 << glowShift
)

// Glow is how far the texel ignores light and fog.
func (t Texel) Glow() uint32 { return uint32(t >> glowShift) }

// Clear is how much of the background shows through.
func (t Texel) Clear() uint32 { return uint32(t>>clearShift) & Full }

// Untinted reports whether a tint leaves the texel alone.
func (t Texel) Untinted() bool { return t.Glow() == untinted.Glow() }

// Color is the texel's red, green and blue.
func (t Texel) Color() cells.Color { return cells.Color(t & colorBits) }

// WithColor returns the texel in another colour.
func (t Texel) WithColor(c cells.Color) Texel { return t&^colorBits | Texel(c) }

// withCover returns the texel with another opacity, up to Full.
func (t Texel) withCover(cover uint32) Texel {
	if cover == 0 {
		return Invisible
	}
	return t&^Invisible | Texel(Full-cover)<<clearShift
}

func texelOf(c color.NRGBA, bright bool) Texel {
	cover := (Texel(c.A)*Full + 127) / 255
	if cover == 0 {
		return Invisible
	}
	t := (Full-cover)<<clearShift | Texel(c.R)<<16 | Texel(c.G)<<8 | Texel(c.B)
	if bright || c.A == assets.GlowAlpha {
		t |= Full << glowShift
	} else if c.A == assets.UntintedAlpha {
		t |= untinted
	}
	return t
}

// Gamma converts between sRGB bytes and linear light, from 0 to 1.
type Gamma struct {
	Linear  [256]float32
	encoded [4096]uint8
}

// SRGB returns the conversion tables, which are built on first use.
var SRGB = sync.OnceValue(func() *Gamma {
	g := new(Gamma)
	for i := range g.Linear {
		v := float64(i) / 255
		if v <= 0.04045 {
			g.Linear[i] = float32(v / 12.92)
		} else {
			g.Linear[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	nearest := 0
	for i := range g.encoded {
		light := float32(i) / float32(len(g.encoded)-1)
		for nearest < 255 && light > (g.Linear[nearest]+g.Linear[nearest+1])/2 {
			nearest++
		}
		g.encoded[i] = uint8(nearest)
	}
	return g
})

// Encode returns the sRGB byte of a linear amount of light.
func (g *Gamma) Encode(light float32) uint8 {
	const last = len(g.encoded) - 1
	return g.encoded[min(max(int(light*float32(last)+0.5), 0), last)]
}
