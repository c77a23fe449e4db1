package main

import "math"

// Colours that the themes share.
const (
	soot    hex = 0x15131a
	iron    hex = 0x454a56
	steel   hex = 0x8791a0
	chrome  hex = 0xb8c0cc
	brass   hex = 0xc49a48
	caution hex = 0xa89858
	bone    hex = 0xe0d0aa
)

var (
	fire      = ramp{0x5a0c04, 0xc82a06, 0xff7410, 0xffc038, 0xfff4b8}
	flame     = ramp{0xff8a20, 0xffd860, 0xfffbe0}
	ooze      = ramp{0x14500e, 0x2c8c14, 0x58cc20, 0xa8f444, 0xe8ffa8}
	redLamp   = ramp{0xe01810, 0xff5030, 0xffc0a0}
	greenLamp = ramp{0x18c848, 0x58ff80, 0xe0ffe0}
)

// masonry is how stones are coloured and set.
type masonry struct {
	colors ramp
	mortar hex
	// joint is half the gap between stones, and bevel the width of their rounded edge.
	joint, bevel float64
	// height is that of the faces, and wear how far their edges wander.
	height, wear float64
}

// set makes a spot part of a stone, at a depth inside its outline. Each stone has its own luck.
func (m masonry) set(c *canvas, x, y, depth, luck float64, s *spot) {
	depth += m.wear*(c.cloud(x, y, 8, 12, 3)-0.55)*2 - m.joint
	*s = spot{color: m.mortar.rgb(), height: m.height - min(m.bevel, 3)*0.7}
	if depth > 0 {
		s.color, s.gloss = m.colors.at(luck), c.gloss
		s.height += m.bevel * 0.7 * rounded(depth, m.bevel)
	}
}

// courses fills an area with rows of w by h blocks, each row shifted by a share of a block.
func (c *canvas) courses(area shape, w, h, shift float64, m masonry) {
	c.inside(area, func(x, y, _ float64, s *spot) {
		row := math.Floor(y / h)
		along := wrap(x+row*shift*w, float64(c.w))
		u, v := wrap(along, w), wrap(y, h)
		m.set(c, x, y, min(u, w-u, v, h-v), chance(int(along/w), int(row), int(m.mortar)), s)
	})
}

// stone is the nearest of nx by ny irregular stones: how deep inside it a point
// is, the point's offset from its centre, and a number from 0 to 1 of its own.
func (c *canvas) stone(x, y float64, nx, ny int) (depth, dx, dy, luck float64) {
	w, h := float64(c.w)/float64(nx), float64(c.h)/float64(ny)
	var offsets [25][2]float64
	best := math.Inf(1)
	for k := range offsets {
		i, j := int(math.Floor(x/w))+k%5-2, int(math.Floor(y/h))+k/5-2
		wi, wj := (i+4*nx)%nx, (j+4*ny)%ny
		ox, oy := x-(float64(i)+0.1+0.8*chance(wi, wj, nx))*w, y-(float64(j)+0.1+0.8*chance(wi, wj, ny+40))*h
		offsets[k] = [2]float64{ox, oy}
		if d := ox*ox + oy*oy; d < best {
			best, dx, dy, luck = d, ox, oy, chance(wi, wj, 7)
		}
	}
	depth = math.Inf(1)
	for _, o := range offsets {
		if apart := math.Hypot(o[0]-dx, o[1]-dy); apart > 0 {
			depth = min(depth, (o[0]*o[0]+o[1]*o[1]-best)/(2*apart))
		}
	}
	return depth, dx, dy, luck
}

// rubble fills the canvas with irregular stones, whose faces tilt by up to a slope.
func (c *canvas) rubble(nx, ny int, tilt float64, m masonry) {
	c.each(func(x, y float64, s *spot) {
		depth, dx, dy, luck := c.stone(x, y, nx, ny)
		m.set(c, x, y, depth, luck, s)
		sin, cos := math.Sincos(luck * 40)
		s.height += tilt * (dx*cos + dy*sin) * unit(depth/3)
	})
}

// seams is the gaps between the stones of rubble.
func (c *canvas) seams(nx, ny int, radius float64) shape {
	return func(x, y float64) float64 {
		depth, _, _, _ := c.stone(x, y, nx, ny)
		return depth - radius
	}
}

// pour fills an area with glowing liquid that falls as the animation plays.
func (c *canvas) pour(area shape, colors ramp) {
	c.inside(area, func(x, y, depth float64, s *spot) {
		// Streaks repeat twice in the height, so that a few frames move them smoothly.
		streaks := noise(x/4, y/24-2*c.phase+2*noise(x/8, 0, 8, 1, 4), 16, 2, 8)*0.65 + noise(x/16, 0, 4, 1, 2)*0.35
		*s = spot{color: colors.at(0.08 + streaks*0.85*ease(-3, 4, depth)), glows: true, height: s.height}
	})
}

// streak adds foam to what pours, large enough to be seen falling from afar.
func (c *canvas) streak(foam hex) {
	c.each(func(x, y float64, s *spot) {
		s.color = s.color.mix(foam.rgb(), 0.8*ease(0.4, 0.95, noise(x/8, y/48-2*c.phase, 8, 2, 12)))
	})
}

// hazard paints warning stripes.
func (c *canvas) hazard(area shape) {
	c.paint(area, 0x26222a, 1)
	c.paint(area.and(stripes(16)), caution, 1)
}

// skull is about 2 by 2.6 times its size. Its sockets glow if eyes is set.
func (c *canvas) skull(x, y, size, height float64, eyes ramp) {
	k := size / 10
	place := func(s shape) shape {
		return shape(func(x, y float64) float64 { return s(math.Abs(x), y) }).at(x, y, k)
	}
	c.solid(place(box(-4, 5, 4, 11).grow(1.8)), 0xc8b890, height-size*0.15, size*0.3)
	c.solid(place(oval(0, -2, 10, 9.5).or(line(3.4, 0, 5.5, 5.5, 3.5))), bone, height, size*0.6)
	sockets := place(taper(2.1, 3.1, 2.9, 1, 5.2, -0.4))
	c.solid(sockets.or(place(polygon(0, 3, 1.7, 7, -1.7, 7))), 0x1c1210, height-size*0.3, 1)
	c.carve(place(line(0.4, 1.3, 9, 1.3, 12).or(line(0.4, 3.7, 8.6, 3.7, 11.5)).or(line(0.45, 0, 10.2, 5.5, 9.6))), 1)
	if eyes != nil {
		c.lamp(sockets.grow(-size*0.07), eyes, size*0.2, size*0.35)
	}
}

// crack is the cue on a secret wall: a split with a little light behind it.
func (c *canvas) crack(light ramp) {
	split := taper(1.5, 0.6, 33, 50, 29, 40, 35, 31, 30, 21, 33, 12).or(taper(1.5, 0.7, 33, 50, 39, 59, 34, 69, 39, 82)).
		or(taper(1.1, 0.4, 33, 50, 24, 55, 19, 64)).or(taper(1, 0.4, 35, 31, 44, 29, 48, 23))
	c.smudge(split, soot, 0.45, 5)
	c.solid(split.grow(0.5), soot, -4, 1)
	c.shine(split.grow(-0.45), light, 1)
}

// lever is a switch at eye height, on a plate of some colour.
func (c *canvas) lever(plate hex, on bool) {
	c.gloss = 0.5
	c.solid(box(17, 37, 47, 77).grow(2), plate, 6, 2)
	c.stud(disc(19, 39, 1.4).or(disc(19, 75, 1.4)).mirror(), chrome, 1.2)
	c.solid(box(29, 52, 35, 75), soot, 2, 1)
	grip, colors := 55.0, redLamp
	if on {
		grip, colors = 72, greenLamp
	}
	c.solid(line(1.8, 32, 63, 32, grip), chrome, 9, 1.8)
	c.solid(line(2.8, 24, grip, 40, grip), 0xd8d0c0, 12, 2.8)
	bulb := box(24, 41, 40, 46).grow(1.5)
	c.solid(bulb.grow(1.3), soot, 5, 1)
	c.lamp(bulb, colors, 4, 12)
}
