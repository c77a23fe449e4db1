package raycast

import (
	c "ttyrant/components"
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
)

// light is an amount of red, green and blue, in three lanes of one word so
// that one addition or multiplication serves all three. In a lane, 256 shows a
// texel as it is; the bits above the low ten are room for products.
type light uint64

const (
	greenLane       = 21
	redLane         = 2 * greenLane
	grey      light = 1 | 1<<greenLane | 1<<redLane
	laneMax         = 1<<10 - 1
	lanes           = laneMax * grey
	// selfLit is the light on what glows. It is over 256 because the grade compresses bright colours.
	selfLit = 288
	// nearLight is the light at the viewer, and nearReach the depth at which half is left.
	nearLight, nearReach = 44, 3.5
)

// rgb is light in a form fit for arithmetic, where 1 shows a texel as it is.
type rgb struct{ r, g, b float32 }

func rgbOf(color c.Color) rgb {
	r, g, b := color.RGB()
	return rgb{float32(r), float32(g), float32(b)}.scale(1.0 / 255)
}

func (v rgb) add(w rgb) rgb       { return rgb{v.r + w.r, v.g + w.g, v.b + w.b} }
func (v rgb) scale(k float32) rgb { return rgb{v.r * k, v.g * k, v.b * k} }

// pack converts v, with no channel above most.
func (v rgb) pack(most int) light {
	r, g, b := min(int(v.r*256), most), min(int(v.g*256), most), min(int(v.b*256), most)
	return light(r)<<redLane | light(g)<<greenLane | light(b)
}

// scale multiplies by k/256.
func (l light) scale(k int) light { return l * light(k) >> 8 & lanes }

// mix blends to m as t goes from 0 to 256.
func (l light) mix(m light, t int) light { return (l*light(256-t) + m*light(t)) >> 8 & lanes }

// atLeast raises each channel to floor.
func (l light) atLeast(floor light) light {
	return max(l>>redLane, floor)<<redLane | max(l>>greenLane&laneMax, floor)<<greenLane | max(l&laneMax, floor)
}

// spread puts the channels of a texel or colour in lanes.
func spread(color uint32) light {
	return light(color>>16&0xff)<<redLane | light(color>>8&0xff)<<greenLane | light(color&0xff)
}

// haze is what depth does to light.
type haze struct {
	// keep is the share of 256 that gets through, and veil the fog's own light, times 256.
	keep int
	veil light
	// near is the light that the viewer carries. It keeps the darkest room
	// readable, and gives depth to one that is evenly lit.
	near light
}

func (st *stage) hazeAt(depth float32) haze {
	keep := int(256 / (1 + depth*depth*st.fogDensity))
	near := int(nearLight / (1 + depth*depth/(nearReach*nearReach)))
	return haze{keep: keep, veil: st.fog * light(256-keep), near: light(near) * grey}
}

// fraction is the bits below the point in a channel's light as it is stepped.
// Times a texel's channel, that just fills 32 bits.
const fraction = 14

// channels holds one number for each of red, green and blue.
type channels struct{ r, g, b uint32 }

func (l light) channels() channels {
	const lane = 1<<greenLane - 1
	return channels{uint32(l >> redLane), uint32(l >> greenLane & lane), uint32(l & lane)}
}

// shade lights and grades texels into pixels of dst that are stride apart. The light
// runs evenly from one value at the first texel to another past the last.
func (g *grade) shade(dst []cells.Color, stride int, texels []art.Texel, from, to light, fog haze) {
	first, last := (from + fog.near).scale(fog.keep).channels(), (to + fog.near).scale(fog.keep).channels()
	perTexel := (1 << (fraction + 6)) / int32(max(len(texels), 1))
	slope := func(first, last uint32) uint32 { return uint32(int32(last-first) * perTexel / (1 << 6)) }
	veil := fog.veil.channels()
	g.step = channels{slope(first.r, last.r), slope(first.g, last.g), slope(first.b, last.b)}
	g.veil = channels{veil.r << fraction, veil.g << fraction, veil.b << fraction}
	g.run(dst, stride, texels, first.r<<fraction, first.g<<fraction, first.b<<fraction)
}

// run is the loop that every pixel passes through. It is apart from shade, and
// reads its constants from g, so that all that changes stays in registers.
func (g *grade) run(dst []cells.Color, stride int, texels []art.Texel, lightR, lightG, lightB uint32) {
	const whole = 8 + fraction
	at := 0
	for _, t := range texels {
		if t < glowing {
			dst[at] = g.blue[(uint32(uint8(t))*lightB+g.veil.b)>>whole] |
				g.green[(uint32(uint8(t>>8))*lightG+g.veil.g)>>whole] |
				g.red[(uint32(uint8(t>>16))*lightR+g.veil.r)>>whole]
		} else {
			dst[at] = g.blue[glow(t, 0, lightB, g.veil.b)>>whole] |
				g.green[glow(t, 8, lightG, g.veil.g)>>whole] |
				g.red[glow(t, 16, lightR, g.veil.r)>>whole]
		}
		lightR, lightG, lightB = lightR+g.step.r, lightG+g.step.g, lightB+g.step.b
		at += stride
	}
}

// glow lights one channel of a texel that is partly or wholly its own light.
func glow(t art.Texel, shift int, lit, veil uint32) uint32 {
	own := uint32(uint8(t >> shift))
	return (own*lit+veil)>>4*(art.Full-t.Glow()) + own*(selfLit<<fraction/art.Full)*t.Glow()
}

// glowing is the least texel that has any glow.
const glowing art.Texel = 1 << 28

// blend lays a shaded texel over a pixel.
func blend(under, over cells.Color, t art.Texel) cells.Color {
	if t.Clear() == 0 {
		return over
	}
	return cells.Mix(over, under, int(t.Clear()*274>>4))
}
