package main

import "math"

// A sky goes twice round the horizon, which is its lower edge. Walls hide its
// lowest third from most places, so the interest is in the middle.
const skyWidth, skyHeight = 768, 160

// sunX is where the renderer's daylight comes from.
const sunX = skyWidth * 0.705

// air paints a gradient from the horizon up, brighter toward the sun.
func (c *canvas) air(colors ramp) {
	c.each(func(x, y float64, s *spot) {
		sunward := math.Cos((x - sunX) / skyWidth * 2 * math.Pi)
		s.color, s.glows = colors.at(1.25*(1-y/skyHeight)-0.1*sunward), true
	})
}

// orb is a sun or a moon in a halo.
func (c *canvas) orb(y0, r, mottle float64, face, halo hex) {
	c.each(func(x, y float64, s *spot) {
		d := math.Hypot(wrap(x-sunX+skyWidth/2, skyWidth)-skyWidth/2, y-y0)
		s.color = s.color.mix(halo.rgb(), 0.85*math.Exp(-max(d-r, 0)/(r*1.4)))
		s.color = s.color.mix(face.rgb().scale(1-mottle*ease(0.5, 0.7, c.cloud(x, y, 96, 16, 3))), ease(r+0.6, r-0.6, d))
	})
}

// clouds cover about a share of the sky. They are lit from below, and flatten toward the horizon.
func (c *canvas) clouds(share float64, colors ramp, seed int) {
	density := func(x, y float64) float64 {
		return billows(x/skyWidth, math.Pow(max(y, 0)/skyHeight, 1.6), 7, 8, 4, seed)
	}
	c.each(func(x, y float64, s *spot) {
		d, edge := density(x, y), 0.72-share*0.42
		lit := 0.2 + (d-density(x, y+3))*4.5 + 0.45*y/skyHeight - (d-edge)*1.1
		s.color = s.color.mix(colors.at(lit), 0.92*ease(edge-0.04, edge+0.08, d)*ease(0, 30, y))
	})
}

// ridge is a range of n peaks, up to some height, that fades into mist at its foot.
func (c *canvas) ridge(n int, height float64, color, mist hex) {
	c.each(func(x, y float64, s *spot) {
		peak := 1 - math.Abs(billows(x/skyWidth, 0, n, 1, 3, n)-0.5)*3.4
		if up := skyHeight - y; up < height*(0.45+0.55*peak) {
			s.color = mist.rgb().mix(color.rgb(), ease(0, height*0.8, up))
		}
	})
}

// skyline repeats a silhouette n times, at differing sizes. It stands on its origin.
func (c *canvas) skyline(n int, color hex, outline, windows shape, light hex) {
	for i := range n {
		x, size := (float64(i)+0.3+0.4*chance(i, n, 1))*skyWidth/float64(n), 0.95+0.5*chance(i, n, 2)
		near := func(s shape) shape {
			placed := s.at(x, skyHeight, size)
			return func(px, py float64) float64 {
				if math.Abs(px-x) > 48 {
					return 1
				}
				return placed(px, py)
			}
		}
		c.paint(near(outline), color, 1)
		c.paint(near(windows), light, 1)
	}
}

func foundrySky(c *canvas) {
	c.air(ramp{0xa88c84, 0x74748c, 0x485878, 0x2c3c5c, 0x1c2440})
	c.orb(78, 13, 0, 0xd8d0c8, 0x988c94)
	c.clouds(0.5, ramp{0x242c44, 0x404860, 0x787488, 0xb09890}, 1)
	c.ridge(6, 60, 0x343c54, 0x646478)
	works := box(-26, -30, 22, 1).or(polygon(-18, -72, -13, -72, -11, 0, -20, 0)).or(polygon(-5, -58, -1, -58, 1, 0, -7, 0)).
		or(box(-19, -69, -12, -66)).or(line(8, 14, -36, 14, 0))
	c.skyline(6, 0x1c2030, works, box(1, -26, 3, -22).across(6).and(post(-24, 20)).or(disc(-15.5, -73, 1.2)), 0xb08858)
}

func sewerSky(c *canvas) {
	c.air(ramp{0x98b4b0, 0x6c9098, 0x446470, 0x284048})
	c.orb(70, 11, 0, 0xd8e8e8, 0x98b8b8)
	c.clouds(0.62, ramp{0x243840, 0x405860, 0x708c90, 0xa8c0bc}, 2)
	towers := box(-24, -44, -8, 1).or(box(-6, -62, 8, 1)).or(box(10, -36, 28, 1)).or(polygon(1, -76, 6, -62, -4, -62))
	c.skyline(8, 0x283c44, towers, box(2, 1, 4, 4).across(6).down(12).and(towers.grow(-2)), 0x88a8a0)
}

func cryptSky(c *canvas) {
	c.air(ramp{0x5878b8, 0x30488c, 0x1a2458, 0x0e1234})
	c.each(func(x, y float64, s *spot) {
		if luck := chance(int(x), int(y), 9); luck > 0.994 {
			s.color = s.color.mix(hex(0xe8f0ff).rgb(), (luck-0.993)/0.007*ease(140, 70, y)*ease(1, 3, y))
		}
	})
	c.orb(70, 19, 0.25, 0xf0f4ff, 0x7898e0)
	c.clouds(0.28, ramp{0x161e44, 0x30407c, 0x7890cc, 0xb8c8f0}, 3)
	c.ridge(6, 60, 0x1c2650, 0x405898)
	chapel := box(-22, -32, 10, 1).or(box(4, -54, 15, 1)).or(polygon(9.5, -80, 17, -53, 2, -53)).or(polygon(-18, -42, 4, -42, 4, -31, -25, -31))
	c.skyline(3, 0x101630, chapel, arch(8, -50, 11, -43), 0xffc860)
}

func hellSky(c *canvas) {
	c.air(ramp{0xa04030, 0x782430, 0x481428, 0x240c1c})
	c.orb(72, 23, 0, 0xe0a878, 0xa04838)
	c.paint(disc(sunX, 72, 21.5), 0x180408, 1)
	c.clouds(0.5, ramp{0x1c0814, 0x401020, 0x782830, 0xa85040}, 4)
	c.ridge(8, 72, 0x301020, 0x702830)
	spires := taper(9, 0.4, 0, 0, 2, -44, -3, -80).or(taper(7, 0.4, -14, 0, -15, -30, -22, -54)).or(taper(7, 0.4, 14, 0, 16, -34, 23, -60))
	c.skyline(6, 0x180810, spires, taper(1, 0.4, 1, -6, 3, -26, 1, -48), 0xa04020)
}
