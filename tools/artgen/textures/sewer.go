package main

const (
	moss     hex = 0x3c6860
	concrete hex = 0x94a0a4
)

var sewerBrick = masonry{colors: ramp{0x74888c, 0x889ca0, 0x809090}, mortar: 0x4c5c60, joint: 0.7, bevel: 1.5, wear: 0.7}

func sewer() []design {
	return themed("sewer", sewerWall, func(c *canvas) { c.crack(ooze[2:]) }, 0x4a6a5c,
		wall("wall2", sewerMain), wall("wall3", glazedTile), wall("pillar", pier),
		wall("landmark", outfall).animated(6, 10), wall("lit", cagedLamp),
		wall("door", hatch), wall("grate", sewerBars),
		flat("floor", flagstones), flat("floor2", wetBrick), flat("floor3", drain),
		flat("ceiling", brickVault), flat("ceiling2", pipeCeiling),
		sky("sky", sewerSky))
}

// tideMark is the stone foot, green with old floods, that the sewer's walls share.
func tideMark(c *canvas) {
	c.gloss = 0.25
	c.courses(band(72, 96), 32, 24, 0, masonry{colors: ramp{0x38585c, 0x446468}, mortar: 0x243438, joint: 0.7, bevel: 2.5, height: 2, wear: 1})
	c.solid(band(68, 74), concrete, 5, 2)
	c.smudge(band(90, 99).rough(4), 0x203c3c, 0.65, 9)
	c.stain(moss, 0.4, 0.3, 7, 2)
}

func sewerWall(c *canvas) {
	c.courses(everywhere, 64.0/3, 9.6, 0.5, sewerBrick)
	tideMark(c)
}

func sewerMain(c *canvas) {
	c.courses(everywhere, 64, 48, 0, masonry{colors: ramp{0x849094, concrete}, mortar: 0x445054, joint: 0.6, bevel: 1.5, wear: 0.8})
	c.dent(1.5, 5, 6)
	c.stain(0x485c60, 0.5, 0.45, 8, 1)
	c.smudge(taper(4, 1, 32, 44, 33, 68), 0x585450, 0.6, 4)
	c.gloss = 0.7
	c.solid(band(20, 42), 0x407078, 11, 11)
	c.solid(box(26, 17, 31.6, 45).mirror(), 0x606468, 13, 2.5)
	c.solid(band(9, 14), 0x787470, 4, 2.5)
	c.stain(rust, 0.35, 0.15, 4, 5)
	tideMark(c)
}

func glazedTile(c *canvas) {
	c.gloss = 0.8
	c.courses(everywhere, 16, 12, 0, masonry{colors: ramp{0x9cb0b4, 0xb0c0c4}, mortar: 0x687478, joint: 0.5, bevel: 1.3})
	c.courses(band(48, 96), 16, 12, 0, masonry{colors: ramp{0x2c6068, 0x38747c}, mortar: 0x24443a, joint: 0.5, bevel: 1.3})
	c.solid(band(44, 50), 0x24483e, 2, 2)
	c.courses(box(32, 12, 64, 24).or(box(48, 24, 64, 36)).rough(1), 16, 8, 0.5,
		masonry{colors: sewerBrick.colors, mortar: 0x44443a, joint: 0.6, bevel: 1, height: -2})
	c.stain(0x486060, 0.45, 0.35, 7, 2)
	c.smudge(band(90, 99).rough(4), 0x203838, 0.7, 10)
}

func pier(c *canvas) {
	c.solid(everywhere, 0x5c686c, 0, 1)
	c.courses(post(8, 56), 64, 24, 0, masonry{colors: ramp{0x94a0a4, 0xa4b0b0}, mortar: 0x505a5c, joint: 0.6, bevel: 2, height: 4, wear: 0.8})
	c.gloss = 0.7
	c.solid(post(27, 37), 0x687478, 10, 5)
	c.solid(box(23, 20, 41, 26).down(32), iron, 11, 2)
	c.gloss = 0
	c.solid(band(-4, 8).or(band(82, 100)), concrete, 12, 3)
	c.stain(moss, 0.5, 0.35, 6, 2)
}

func outfall(c *canvas) {
	sewerWall(c)
	mouth := disc(32, 36, 19)
	c.gloss = 0.4
	c.solid(mouth.grow(8), concrete, 5, 3)
	c.carve(box(19, -0.5, 28, 0.5).around(12, 0).at(32, 36, 1), 1.5)
	c.solid(mouth, 0x0c1810, -6, 2)
	c.solid(post(3, 5.4).across(8).and(mouth).and(band(0, 46)), iron, 0, 1.2)
	stream := polygon(17, 45, 47, 45, 44, 97, 20, 97).rough(1).or(oval(32, 97, 21+2*c.pulse(0), 8).rough(1.5))
	c.pour(stream, ramp{0x103030, 0x1c4c48, 0x347068, 0x589488})
}

// cagedLamp is a strip light, above head height.
func cagedLamp(c *canvas) {
	sewerWall(c)
	tube := line(3.5, 7, 17, 57, 17)
	c.gloss = 0.6
	c.solid(tube.grow(3), iron, 5, 3)
	c.lamp(tube, ramp{0x80b0b0, 0xd0f0f0, 0xf8ffff}, 3, 14)
	c.solid(post(7, 9).across(16).and(tube.grow(1)), 0x2c3438, 8, 1)
}

func hatch(c *canvas) {
	slidingDoor(c, 0x3c5c64)
	leaf := line(23, 32, 30, 32, 66)
	c.solid(leaf, 0x58909c, 3, 3)
	c.stud(disc(13, 6, 1.4).down(12).mirror().and(band(24, 72)), chrome, 1.3)
	c.solid(disc(32, 26, 10), brass, 5, 2)
	c.lamp(disc(32, 26, 7), ramp{0x5890a0, 0xc0e8f0}, 6, 5)
	c.solid(disc(32, 59, 12).rim(2).or(box(0, -1.3, 12, 1.3).around(6, 0).at(32, 59, 1)), 0x88949c, 8, 2)
	c.stud(disc(32, 59, 3.4), brass, 2.5)
	c.hazard(box(4, 87, 60, 93))
	c.stain(rust, 0.5, 0.25, 6, 3)
}

func sewerBars(c *canvas) {
	c.cut(everywhere)
	c.gloss = 0.5
	c.solid(post(6, 10).across(16), 0x8c7460, 2, 2)
	c.solid(band(14, 19).or(band(78, 83)).or(band(92, 99)), 0x70604c, 4, 1.5)
	c.stain(rust, 0.6, 0.4, 4, 4)
	c.solid(taper(2.5, 0.6, 14, 17, 15, 32).or(taper(3, 0.6, 47, 17, 46, 38)).
		or(line(2.4, 10, 15, 20, 16)).or(line(2.4, 42, 15, 53, 16)).rough(1), moss, 5, 2)
}

func flagstones(c *canvas) {
	c.courses(everywhere, 32, 32, 0.5, masonry{colors: ramp{0x5c666e, 0x687278}, mortar: 0x404c50, joint: 0.7, bevel: 1.5, wear: 1})
	c.dent(1, 4, 4)
	c.stain(moss, 0.3, 0.3, 2, 2)
}

func wetBrick(c *canvas) {
	c.gloss = 0.3
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x585c64, 0x64686c}, mortar: 0x3c4448, joint: 0.6, bevel: 1.3, wear: 0.7})
	c.stain(0x38545c, 0.55, 0.35, 2, 2)
}

func drain(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x667076, 0x667076}, mortar: 0x404c50, joint: 0.7, bevel: 1.5, wear: 1})
	c.smudge(disc(32, 32, 20).rough(3), moss, 0.5, 9)
	c.solid(disc(32, 32, 20), 0x585c60, 1.5, 1.5)
	c.solid(post(2.2, 5.8).across(8).and(disc(32, 32, 16)), 0x303c40, 0, 1)
}

func brickVault(c *canvas) {
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x444e58, 0x505a62}, mortar: 0x303840, joint: 0.6, bevel: 1.3, wear: 0.7})
	c.stain(0x30484c, 0.4, 0.4, 2, 2)
}

func pipeCeiling(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x505a62, 0x505a62}, mortar: 0x343c44, joint: 0.8, bevel: 2})
	c.stain(0x30484c, 0.4, 0.4, 2, 2)
	c.gloss = 0.3
	c.solid(band(25, 39), 0x446870, 5, 7)
	c.solid(box(29, 23, 35, 41), 0x585c60, 6, 2)
}
