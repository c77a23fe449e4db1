package main

const rust hex = 0x9c5226

func foundry() []design {
	return themed("foundry", foundryWall, func(c *canvas) { c.crack(flame) }, 0x5a6270,
		wall("wall2", foundryPipes), wall("wall3", furnaceBrick), wall("pillar", girder),
		wall("landmark", fan).animated(4, 12), wall("lit", furnace).animated(4, 7),
		wall("door", foundryDoor), wall("grate", foundryGrate),
		flat("floor", foundryPlates), flat("floor2", foundryGrating), flat("floor3", foundryYard),
		flat("ceiling", foundryPanels), flat("ceiling2", foundryBeams),
		sky("sky", foundrySky))
}

// skirting is the dark foot and head that the foundry's walls share.
func skirting(c *canvas) {
	c.gloss = 0.35
	c.solid(band(84, 100), iron, 4, 2)
	c.solid(band(-4, 6), iron, 4, 2)
	c.stud(disc(8, 90.5, 1.7).across(16), steel, 1.5)
}

func foundryWall(c *canvas) {
	c.gloss = 0.35
	c.solid(everywhere, 0x343842, -1, 1)
	c.solid(box(1, 7, 31, 59).across(32), 0x939ba8, 1.5, 2)
	c.solid(box(6, 13, 26, 53).across(32), 0x848d9c, 0.3, 1.5)
	c.solid(box(1, 69, 63, 84), 0x68707e, 1.5, 1.5)
	c.carve(line(1.1, 4, 73.5, 4, 79.5).across(8).and(post(16, 48)), 2)
	c.solid(band(60, 68), 0x48788c, 2.5, 1.5)
	c.stud(disc(3.7, 10, 1.2).or(disc(28.3, 10, 1.2)).or(disc(3.7, 56, 1.2)).or(disc(28.3, 56, 1.2)).across(32), chrome, 1.2)
	skirting(c)
	c.stain(0x4a4440, 0.3, 0.4, 6, 2)
	c.stain(rust, 0.25, 0.2, 5, 3)
}

func foundryPipes(c *canvas) {
	c.courses(everywhere, 32, 32, 0.5, masonry{colors: ramp{0x505058, 0x626068}, mortar: 0x2c2a30, joint: 0.6, bevel: 1.5})
	c.stain(rust, 0.25, 0.4, 4, 3)
	c.gloss = 0.8
	for _, pipe := range []struct {
		y, r  float64
		color hex
	}{{22, 7, 0x8c7c70}, {37, 4, steel}, {66, 5, 0x6a8890}} {
		c.solid(band(pipe.y-pipe.r, pipe.y+pipe.r), pipe.color, pipe.r+2, pipe.r)
		c.solid(box(5, pipe.y-pipe.r-1.5, 11, pipe.y+pipe.r+1.5), iron, pipe.r+3.5, 2)
	}
	c.solid(disc(40, 64, 8).rim(1.7).or(box(0, -1, 8, 1).around(4, 0.5).at(40, 64, 1)), 0x8c4438, 11, 1.7)
	c.stud(disc(40, 64, 2.4), chrome, 2)
	skirting(c)
}

func furnaceBrick(c *canvas) {
	c.courses(everywhere, 64.0/3, 12, 0.5, masonry{colors: ramp{0x686068, 0x787078, 0x847c7c}, mortar: 0x48444c, joint: 0.7, bevel: 1.6, wear: 0.7})
	c.stain(0x28242c, 0.45, 0.4, 3, 2)
	skirting(c)
}

func girder(c *canvas) {
	c.gloss = 0.4
	c.solid(everywhere, 0x30343e, -2, 1)
	c.solid(line(3, 12, 0, 52, 32).or(line(3, 52, 0, 12, 32)).down(32), 0x6c7484, 2, 2)
	c.solid(post(-4, 13).mirror(), steel, 5, 2)
	c.stud(disc(6, 8, 2).down(16).mirror(), chrome, 1.8)
	c.solid(band(64, 86), iron, 7, 1.5)
	c.hazard(band(66, 84))
	c.solid(band(86, 100), iron, 8, 2)
	c.stain(rust, 0.35, 0.25, 5, 3)
}

func fan(c *canvas) {
	c.solid(everywhere, 0x6a7280, 0, 1)
	skirting(c)
	c.hazard(band(76, 84))
	well := disc(32, 42, 26)
	c.solid(well, soot, -6, 1)
	blades := polygon(3, -3, 24, -11, 27, 5, 3, 3).around(5, c.phase).at(32, 42, 1).and(well.grow(-1.5))
	c.shine(well.minus(blades), ramp{0x203848, 0x386078, 0x6090a8}, 26)
	c.gloss = 0.7
	c.solid(blades, 0x3c3c46, -1, 3)
	c.solid(well.grow(2).rim(3), steel, 5, 3)
	c.solid(disc(32, 42, 6), chrome, 4, 5)
	c.stud(disc(6, 13, 2).or(disc(6, 70, 2)).mirror(), chrome, 1.8)
	c.halo(well, 0x183040, 9)
}

// furnace has its fire in a slot from edge to edge, above head height, where it cannot pass for a monster.
func furnace(c *canvas) {
	furnaceBrick(c)
	slot := band(13, 24)
	c.solid(band(9, 28), iron, 4, 2)
	c.inside(slot, func(x, y, _ float64, s *spot) {
		tongues := noise(x/5, y/14+3*c.phase, 13, 3, 1)
		s.color, s.glows, s.height = fire.at((y-12)/32+0.35*tongues-0.05), true, -3
	})
	c.solid(post(2.5, 5.5).across(8).and(slot.grow(1)), 0x2a2024, 3, 1.2)
	c.solid(box(14, 46, 50, 78).grow(2), iron, 4, 2)
	c.solid(band(2, 5).down(8).and(box(18, 48, 46, 78)), 0x30343e, 2, 1)
	c.halo(slot, 0x602810, 8)
}

// slidingDoor is a steel leaf with a frame, ready for a marking.
func slidingDoor(c *canvas, face hex) {
	c.gloss = 0.45
	c.solid(everywhere, iron, 2, 1)
	c.solid(box(4, 4, 60, 92), face, 0, 1.5)
}

func foundryDoor(c *canvas) {
	slidingDoor(c, 0xa8aeb4)
	c.solid(box(9, 10, 55, 14).or(box(9, 17, 55, 21)), steel, 2, 1.5)
	window := box(17, 31, 47, 40).grow(3)
	c.solid(window.grow(2.5), iron, 2.5, 2)
	c.lamp(window, ramp{0x5890a8, 0xa0d0e0, 0xe0f4ff}, 8, 6)
	for _, x := range []float64{13, 27, 41} {
		c.solid(line(2.4, x+9, 53, x, 61, x+9, 69), 0x386880, 1.5, 1.2)
	}
	c.solid(box(4, 77, 60, 92), iron, 2, 1)
	c.hazard(box(4, 78, 60, 91))
	c.stain(0x4a4440, 0.3, 0.3, 6, 2)
}

func foundryGrate(c *canvas) {
	c.cut(everywhere)
	c.gloss = 0.6
	c.solid(line(1.2, 0, 0, 64.0/3, 24).or(line(1.2, 64.0/3, 0, 0, 24)).across(64.0/3).down(24), steel, 1, 1.2)
	c.solid(post(-3, 3).mirror().or(band(-3, 4)).or(band(86, 99)), 0x6c7484, 3, 2)
	c.hazard(band(88, 95))
}

func foundryPlates(c *canvas) {
	c.gloss = 0.15
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x787a80, 0x787a80}, mortar: 0x40424a, joint: 0.9, bevel: 1.5})
	c.solid(box(12, 12, 52, 52).grow(2), 0x6c6f78, 0, 1)
	c.stud(line(0.9, 2.5, 2.5, 5.5, 5.5).across(8).down(8).and(box(16, 16, 48, 48)), 0x7a7d86, 0.5)
	c.stud(disc(5.5, 5.5, 1.7).mirror().flip(), 0x92959c, 1)
	c.stain(0x584c44, 0.3, 0.4, 2, 2)
}

func foundryGrating(c *canvas) {
	c.gloss = 0.2
	c.solid(everywhere, 0x42464c, 0, 1)
	c.solid(box(1, 1, 63, 63), 0x626870, 1, 1.2)
	c.solid(box(8, 8, 56, 56), 0x4c4e56, 0, 1.2)
	c.solid(band(2, 6).down(8).and(box(10, 8, 54, 56)), 0x565860, 0.5, 1.5)
	c.stain(rust, 0.25, 0.4, 2, 2)
}

func foundryYard(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x6c6e7a, 0x6c6e7a}, mortar: 0x464650, joint: 0.8, bevel: 1.5, wear: 0.8})
	c.dent(1.2, 4, 4)
	c.stain(0x565258, 0.45, 0.45, 2, 2)
	c.carve(taper(0.6, 0.2, 0, 22, 10, 25, 15, 34, 24, 37), 0.5)
}

func foundryPanels(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x666a76, 0x666a76}, mortar: 0x383a44, joint: 1.5, bevel: 2})
	c.solid(box(11, 11, 53, 53), 0x585c68, -0.8, 1.5)
	c.stain(0x3a3634, 0.25, 0.4, 2, 2)
}

func foundryBeams(c *canvas) {
	c.solid(everywhere, 0x4a4c58, 0, 1)
	c.solid(band(4, 12).down(16), 0x545764, 1, 2)
	c.solid(post(23, 41), 0x686c78, 5, 2)
	c.solid(post(28, 36), 0x545864, 3.8, 1)
	c.stain(0x302c2c, 0.3, 0.4, 2, 2)
}
