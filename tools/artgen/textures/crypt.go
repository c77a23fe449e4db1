package main

const (
	limestone hex = 0xa4a8b4
	timber    hex = 0x7c5634
)

var ashlar = masonry{colors: ramp{0x7c8292, 0x949aa6, 0xa09e9e}, mortar: 0x464a5a, joint: 0.6, bevel: 2, wear: 1.1}

func crypt() []design {
	return themed("crypt", cryptWall, func(c *canvas) { c.crack(ramp{0x4080ff, 0xc0e0ff}) }, 0x5c5468,
		wall("wall2", ossuary), wall("wall3", ivyWall), wall("pillar", column),
		wall("landmark", stainedGlass), wall("lit", candles).animated(3, 6),
		wall("door", oakDoor), wall("grate", railings),
		flat("floor", slabs), flat("floor2", marble), flat("floor3", turf),
		flat("ceiling", ribVault), flat("ceiling2", rafters),
		sky("sky", cryptSky))
}

func cryptWall(c *canvas) {
	c.courses(everywhere, 32, 16, 0.5, ashlar)
	c.dent(1.6, 6, 8)
	c.solid(band(82, 100), 0x6c7282, 3.5, 2)
	c.solid(band(79, 84), limestone, 5, 2.5)
	c.stain(0x48546c, 0.35, 0.4, 6, 2)
}

func ossuary(c *canvas) {
	cryptWall(c)
	for _, y := range []float64{8, 44} {
		niche := arch(5, y, 27, y+28).mirror()
		c.solid(niche.grow(3), limestone, 3, 1.5)
		c.solid(niche, 0x22222e, -6, 1.5)
		c.solid(line(1.6, 8, y+26, 24, y+25).mirror(), 0xb8a880, -1, 1.6)
		c.skull(16, y+15, 7, 2, nil)
		c.skull(48, y+15, 7, 2, nil)
	}
}

func ivyWall(c *canvas) {
	c.rubble(3, 6, 0.08, masonry{colors: ramp{0x6c7280, 0x8c8e94, 0x948c84}, mortar: 0x3c404c, joint: 0.7, bevel: 3, wear: 1})
	c.solid(line(0.8, 14, 96, 18, 70, 12, 48, 20, 24, 14, 0).or(line(0.8, 46, 96, 42, 76, 50, 56, 44, 40)), 0x4c3c2c, 3, 1)
	for i := range 64 {
		x, y := 15+(chance(i, 0, 1)-0.5)*20, 3+chance(i, 1, 1)*90
		if i%3 == 0 {
			x, y = x+31, 40+y*0.55
		}
		c.solid(polygon(-4, -1, 0, -3.5, 4, -1, 0, 4.5).at(x, y, 1), []hex{0x3c7444, 0x529050, 0x2e5c40, 0x448050}[i%4], 4+2*chance(i, 2, 1), 2)
	}
}

func column(c *canvas) {
	c.solid(everywhere, 0x545a6a, -2, 1)
	c.solid(post(8, 56), 0xb0b4be, 12, 24)
	c.carve(line(1.1, 4, 20, 4, 74).across(8).and(post(10, 54)), 1.2)
	c.solid(line(3, 8, 12, 56, 12).or(line(3.5, 8, 82, 56, 82)), 0xbcbec4, 15, 3)
	c.solid(band(-4, 9).or(band(86, 100)), limestone, 16, 2)
	c.stain(0x48546c, 0.3, 0.35, 6, 2)
}

func stainedGlass(c *canvas) {
	cryptWall(c)
	window := lancet(13, 8, 51, 74)
	c.solid(window.grow(5), 0xb4b6c0, 4, 2.5)
	c.inside(window, func(x, y, _ float64, s *spot) {
		depth, _, _, luck := c.stone(min(x, side-x), y, 7, 9)
		s.color, s.glows, s.height = ramp{0x2040c0, 0x3078f0, 0x58b8ff, 0x7050e0}.at(luck).scale(0.45+0.55*ease(0.2, 0.9, depth)), true, -2
	})
	sun := disc(32, 33, 11)
	c.shine(sun, ramp{0xc01830, 0xff5048}, 5)
	sword := polygon(29, 34, 35, 34, 35, 63, 32, 70, 29, 63).or(box(21, 31, 43, 36)).or(box(30, 20, 34, 34))
	c.solid(sun.rim(0.8).or(sword.grow(1.2)).or(window.rim(1)), 0x1c1c2c, 0, 1)
	c.shine(sword, ramp{0xffb830, 0xfff4c0}, 2.5)
	c.halo(window, 0x203c80, 12)
}

func candles(c *canvas) {
	cryptWall(c)
	niche := lancet(15, 20, 49, 68)
	c.solid(niche.grow(4), limestone, 3.5, 2)
	c.solid(niche, 0x5a4434, -4, 2)
	for i, candle := range [][2]float64{{23, 55}, {32, 47}, {41, 57}} {
		x, top, flicker := candle[0], candle[1], c.pulse(float64(i)*0.37)
		c.solid(box(x-2.6, top, x+2.6, 68), 0xf0e0b8, 1, 2.6)
		wick := taper(2.7, 0.6, x, top-3.5, x+2*flicker-1, top-9-2*flicker)
		c.shine(wick, flame, 2)
		c.halo(wick, 0x884c18, 17+2*flicker)
	}
	c.solid(box(9, 67, 55, 72), limestone, 6, 2)
}

func oakDoor(c *canvas) {
	cryptWall(c)
	leaf := arch(5, 5, 59, 99)
	c.solid(leaf.grow(5), limestone, 5, 2)
	c.courses(leaf, 64.0/6, 960, 0, masonry{colors: ramp{timber, 0xa0703e}, mortar: 0x30200f, joint: 0.5, bevel: 1.2})
	c.inside(leaf, func(x, y, _ float64, s *spot) { s.color = s.color.scale(0.8 + 0.4*c.cloud(x, y, 20, 2, 1)) })
	c.gloss = 0.6
	straps := band(30, 37).or(band(76, 83)).and(leaf)
	c.solid(straps, 0x484c58, 3, 1.3)
	c.stud(disc(5.3, 33.5, 1.6).or(disc(5.3, 79.5, 1.6)).across(64.0/6).and(straps), chrome, 1.4)
	c.solid(disc(32, 59, 8).rim(1.8), 0xe0b450, 4, 1.8)
	c.solid(disc(32, 50, 4.5), 0xe0b450, 6, 4)
}

func railings(c *canvas) {
	c.cut(everywhere)
	c.gloss = 0.7
	c.solid(box(6.4, 14, 9.6, 99).or(polygon(8, 1, 12.5, 13, 8, 18, 3.5, 13)).or(disc(8, 33, 6).rim(1)).across(16), 0x6c7488, 2, 1.6)
	c.solid(band(23, 27).or(band(39, 42)).or(band(84, 89)), 0x5c6478, 3, 1.5)
}

func slabs(c *canvas) {
	c.courses(everywhere, 32, 32, 0, masonry{colors: ramp{0x787c8a, 0x8a8c96}, mortar: 0x505464, joint: 0.6, bevel: 1.5, wear: 1})
	c.dent(1, 4, 4)
	c.stain(0x566078, 0.3, 0.4, 2, 2)
}

func marble(c *canvas) {
	c.solid(everywhere, 0x4c5470, 0, 1)
	diamond := polygon(32, 0, 64, 32, 32, 64, 0, 32)
	c.paint(diamond, 0x9a9eac, 1)
	c.carve(diamond.rim(0.4), 0.4)
	c.stain(0x6c748c, 0.35, 0.4, 3, 4)
}

func turf(c *canvas) {
	c.solid(everywhere, 0x52744e, 0, 1)
	c.dent(2.2, 6, 6)
	c.stain(0x6c8c58, 0.55, 0.4, 3, 3)
	c.stain(0x56584a, 0.5, 0.25, 2, 2)
}

func ribVault(c *canvas) {
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x585e70, 0x62687a}, mortar: 0x464a5a, joint: 0.5, bevel: 1})
	c.solid(line(3, -8, -8, 40, 40).mirror().flip(), 0x787e8e, 3, 3)
	c.solid(disc(32, 32, 6), 0x868a98, 5, 4)
}

func rafters(c *canvas) {
	c.courses(everywhere, 64, 16, 0, masonry{colors: ramp{0x4e3e34, 0x5c4838}, mortar: 0x302620, joint: 0.5, bevel: 1})
	c.solid(post(24, 40), 0x70543a, 4, 2)
	c.stain(0x302c34, 0.3, 0.4, 2, 3)
}
