package main

const (
	moss     hex = 0x4f7a30
	concrete hex = 0x929888
)

var sewerBrick = masonry{colors: ramp{0x7a5440, 0x9a6c4c, 0x8c7850}, mortar: 0x44443a, joint: 0.7, bevel: 1.5, wear: 0.7}

func sewer() []design {
	return themed("sewer", sewerWall, func(c *canvas) { c.crack(ooze[2:]) }, 0x4a6a5c,
		wall("wall2", sewerMain), wall("wall3", glazedTile), wall("pillar", pier),
		wall("landmark", outfall).animated(6, 10), wall("lit", cagedLamp),
		wall("door", hatch), wall("grate", sewerBars),
		flat("floor", flagstones), flat("floor2", wetBrick), flat("floor3", drain),
		flat("ceiling", brickVault), flat("ceiling2", pipeCeiling),
		sky(sewerSky))
}

// tideMark is the stone foot, green with old floods, that the sewer's walls share.
func tideMark(c *canvas) {
	c.gloss = 0.25
	c.courses(band(72, 96), 32, 24, 0, masonry{colors: ramp{0x687466, 0x7c8474}, mortar: 0x343c34, joint: 0.7, bevel: 2.5, height: 2, wear: 1})
	c.solid(band(68, 74), concrete, 5, 2)
	c.smudge(band(90, 99).rough(4), 0x3c6428, 0.65, 9)
	c.stain(moss, 0.4, 0.3, 7, 2)
}

func sewerWall(c *canvas) {
	c.courses(everywhere, 64.0/3, 9.6, 0.5, sewerBrick)
	tideMark(c)
}

func sewerMain(c *canvas) {
	c.courses(everywhere, 64, 48, 0, masonry{colors: ramp{0x858c7c, concrete}, mortar: 0x484e44, joint: 0.6, bevel: 1.5, wear: 0.8})
	c.dent(1.5, 5, 6)
	c.stain(0x4c5848, 0.5, 0.45, 8, 1)
	c.smudge(taper(4, 1, 32, 44, 33, 68), 0x7a4a24, 0.6, 4)
	c.gloss = 0.7
	c.solid(band(20, 42), 0x3f8070, 11, 11)
	c.solid(box(26, 17, 31.6, 45).mirror(), 0x8a5a34, 13, 2.5)
	c.solid(band(9, 14), 0x9a6a40, 4, 2.5)
	c.stain(rust, 0.35, 0.15, 4, 5)
	tideMark(c)
}

func glazedTile(c *canvas) {
	c.gloss = 0.8
	c.courses(everywhere, 16, 12, 0, masonry{colors: ramp{0xa8b49c, 0xc0c8ac}, mortar: 0x687060, joint: 0.5, bevel: 1.3})
	c.courses(band(48, 96), 16, 12, 0, masonry{colors: ramp{0x2a7460, 0x3c9074}, mortar: 0x24443a, joint: 0.5, bevel: 1.3})
	c.solid(band(44, 50), 0x24483e, 2, 2)
	c.courses(box(32, 12, 64, 24).or(box(48, 24, 64, 36)).rough(1), 16, 8, 0.5,
		masonry{colors: sewerBrick.colors, mortar: 0x44443a, joint: 0.6, bevel: 1, height: -2})
	c.stain(0x586030, 0.45, 0.35, 7, 2)
	c.smudge(band(90, 99).rough(4), 0x2c4420, 0.7, 10)
}

func pier(c *canvas) {
	c.solid(everywhere, 0x646c60, 0, 1)
	c.courses(post(8, 56), 64, 24, 0, masonry{colors: ramp{0x989e8c, 0xa8ac98}, mortar: 0x545a50, joint: 0.6, bevel: 2, height: 4, wear: 0.8})
	c.gloss = 0.7
	c.solid(post(27, 37), 0xa86838, 10, 5)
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
	c.pour(stream, ooze)
	c.halo(stream, 0x40901c, 14)
}

func cagedLamp(c *canvas) {
	sewerWall(c)
	glass := line(9, 32, 28, 32, 44)
	c.gloss = 0.6
	c.solid(post(30, 34).and(band(-1, 20)), iron, 3, 2)
	c.solid(glass.grow(4), iron, 5, 3)
	c.lamp(glass, ramp{0x90c060, 0xe0ffb0, 0xfffff0}, 7, 22)
	c.solid(band(29, 31).or(band(41, 43)).or(post(31.2, 32.8)).and(glass.grow(1)), 0x30382c, 8, 1)
}

func hatch(c *canvas) {
	slidingDoor(c, 0x3c6458)
	leaf := line(23, 32, 30, 32, 66)
	c.solid(leaf, 0x58a088, 3, 3)
	c.stud(disc(13, 6, 1.4).down(12).mirror().and(band(24, 72)), chrome, 1.3)
	c.solid(disc(32, 26, 10), brass, 5, 2)
	c.lamp(disc(32, 26, 7), ramp{0x78b040, 0xe0ffa0}, 6, 5)
	c.solid(disc(32, 59, 12).rim(2).or(box(0, -1.3, 12, 1.3).around(6, 0).at(32, 59, 1)), 0xd0482c, 8, 2)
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
	c.courses(everywhere, 32, 32, 0.5, masonry{colors: ramp{0x727a6c, 0x848a78}, mortar: 0x465438, joint: 0.7, bevel: 1.5, wear: 1})
	c.dent(1, 4, 4)
	c.stain(moss, 0.3, 0.3, 2, 2)
}

func wetBrick(c *canvas) {
	c.gloss = 0.3
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x70584a, 0x806850}, mortar: 0x484436, joint: 0.6, bevel: 1.3, wear: 0.7})
	c.stain(0x3c5c4c, 0.55, 0.35, 2, 2)
}

func drain(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x7c8274, 0x7c8274}, mortar: 0x465438, joint: 0.7, bevel: 1.5, wear: 1})
	c.smudge(disc(32, 32, 20).rough(3), moss, 0.5, 9)
	c.solid(disc(32, 32, 20), 0x6a5c4c, 1.5, 1.5)
	c.solid(post(2.2, 5.8).across(8).and(disc(32, 32, 16)), 0x38482c, 0, 1)
}

func brickVault(c *canvas) {
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x64503e, 0x745c46}, mortar: 0x403c32, joint: 0.6, bevel: 1.3, wear: 0.7})
	c.stain(0x3c5030, 0.4, 0.4, 2, 2)
}

func pipeCeiling(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x626a5e, 0x626a5e}, mortar: 0x40463e, joint: 0.8, bevel: 2})
	c.stain(0x3c5030, 0.4, 0.4, 2, 2)
	c.gloss = 0.3
	c.solid(band(25, 39), 0x48786a, 5, 7)
	c.solid(box(29, 23, 35, 41), 0x70543a, 6, 2)
}
