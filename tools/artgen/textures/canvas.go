package main

import "math"

const (
	// side is a tile's width in pixels, and wallHeight a wall's height.
	side, middle, wallHeight = 64, side / 2, 96
	// fine is the samples along each edge of a pixel.
	fine = 2
)

// hex is a colour as 0xRRGGBB.
type hex uint32

// rgb is an sRGB colour with channels from 0 to 1.
type rgb [3]float64

func (h hex) rgb() rgb {
	return rgb{float64(h>>16&0xff) / 255, float64(h>>8&0xff) / 255, float64(h&0xff) / 255}
}

func (c rgb) mix(d rgb, t float64) rgb {
	return rgb{lerp(c[0], d[0], t), lerp(c[1], d[1], t), lerp(c[2], d[2], t)}
}

func (c rgb) scale(k float64) rgb { return rgb{}.mix(c, k) }
func (c rgb) add(d rgb) rgb       { return rgb{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }

// ramp is a gradient through evenly spaced colours.
type ramp []hex

func (r ramp) at(t float64) rgb {
	t = unit(t) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].rgb().mix(r[i+1].rgb(), t-float64(i))
}

// spot is one sample of a surface.
type spot struct {
	color rgb
	// height is in pixels toward the viewer, and gloss the strength of highlights.
	height, gloss float64
	// spill is light that falls here from something glowing nearby.
	spill       rgb
	glows, hole bool
}

// canvas is a height map with colour, which tiles in both directions.
type canvas struct {
	w, h  int
	spots []spot
	// phase runs from 0 to 1 across an animation's frames.
	phase float64
	// gloss is given to whatever is added next.
	gloss float64
}

func newCanvas(w, h int, phase float64) *canvas {
	return &canvas{w: w, h: h, spots: make([]spot, w*h*fine*fine), phase: phase}
}

func (c *canvas) each(visit func(x, y float64, s *spot)) {
	for i := range c.spots {
		visit((float64(i%(c.w*fine))+0.5)/fine, (float64(i/(c.w*fine))+0.5)/fine, &c.spots[i])
	}
}

// inside visits the spots within a shape, with their depth inside it.
func (c *canvas) inside(area shape, visit func(x, y, depth float64, s *spot)) {
	c.each(func(x, y float64, s *spot) {
		if d := area(x, y); d < 0 {
			visit(x, y, -d, s)
		}
	})
}

// cloud is noise that tiles with the canvas, with nx by ny features.
func (c *canvas) cloud(x, y float64, nx, ny, seed int) float64 {
	return billows(x/float64(c.w), y/float64(c.h), nx, ny, 3, seed)
}

// rounded is the profile of an edge: from 0 at the outline to 1 a bevel inside it.
func rounded(depth, bevel float64) float64 {
	t := 1 - unit(depth/bevel)
	return math.Sqrt(1-t*t)*0.7 + (1-t)*0.3
}

// solid sets a piece at a height, above or below what is there, with rounded edges.
func (c *canvas) solid(area shape, color hex, height, bevel float64) {
	c.inside(area, func(_, _, depth float64, s *spot) {
		from := min(max(s.height, height-bevel*1.2), height+bevel*1.2)
		*s = spot{color: color.rgb(), height: lerp(from, height, rounded(depth, bevel)), gloss: c.gloss}
	})
}

// stud adds a piece on top of whatever is there.
func (c *canvas) stud(area shape, color hex, rise float64) {
	c.inside(area, func(_, _, depth float64, s *spot) {
		*s = spot{color: color.rgb(), height: s.height + rise*rounded(depth, math.Abs(rise)), gloss: c.gloss}
	})
}

// carve cuts a dark groove.
func (c *canvas) carve(area shape, deep float64) {
	c.inside(area, func(_, _, depth float64, s *spot) {
		s.height -= deep * rounded(depth, 1)
		s.color = s.color.scale(0.62)
	})
}

// paint colours an area, and leaves its relief alone.
func (c *canvas) paint(area shape, color hex, opacity float64) {
	c.inside(area, func(_, _, _ float64, s *spot) { s.color = s.color.mix(color.rgb(), opacity) })
}

// smudge is paint that fades out over some pixels beyond the outline.
func (c *canvas) smudge(area shape, color hex, opacity, reach float64) {
	c.each(func(x, y float64, s *spot) {
		if !s.glows {
			s.color = s.color.mix(color.rgb(), opacity*ease(reach, 0, area(x, y)))
		}
	})
}

// stain lays soft patches, nx by ny to the canvas, over about a share of it.
func (c *canvas) stain(color hex, opacity, share float64, nx, ny int) {
	c.each(func(x, y float64, s *spot) {
		if edge := 0.75 - share/2; !s.glows {
			s.color = s.color.mix(color.rgb(), opacity*ease(edge-0.1, edge+0.14, c.cloud(x, y, nx, ny, int(color))))
		}
	})
}

// dent makes the surface uneven.
func (c *canvas) dent(deep float64, nx, ny int) {
	c.each(func(x, y float64, s *spot) { s.height += deep * (c.cloud(x, y, nx, ny, 5) - 0.5) })
}

// shine makes an area glow, along a ramp from its outline to a depth inside.
func (c *canvas) shine(area shape, colors ramp, core float64) {
	c.inside(area, func(_, _, depth float64, s *spot) { s.color, s.glows, s.hole = colors.at(depth/core), true, false })
}

// halo lights the surface near an area.
func (c *canvas) halo(area shape, color hex, reach float64) {
	c.each(func(x, y float64, s *spot) {
		near := unit(1 - area(x, y)/reach)
		s.spill = s.spill.add(color.rgb().scale(near * near))
	})
}

// lamp is an area that glows and lights its surroundings.
func (c *canvas) lamp(area shape, colors ramp, core, reach float64) {
	c.shine(area, colors, core)
	c.halo(area, colors[0], reach)
}

func (c *canvas) cut(area shape) {
	c.inside(area, func(_, _, _ float64, s *spot) { *s = spot{hole: true} })
}

// pulse swings from 0 to 1 and back across an animation, from an offset in its cycle.
func (c *canvas) pulse(offset float64) float64 {
	return 0.5 - 0.5*math.Cos(2*math.Pi*(c.phase+offset))
}
