package main

// works lists the textures of the first four levels, which are the foundry's gate, smelter, depot and dam.
func works() []design {
	dusk := sky(duskSky)
	dusk.name = "dusk_sky"
	return []design{
		wall("gate_wall", gateBrick), wall("gate_tower", gateTower), wall("gate_slag", slag), wall("gate_bars", thinBars),
		wall("gate_stone", gateStone), wall("gate_teeth", gateTeeth), wall("gate_eye_left", gateEye(side)), wall("gate_eye_right", gateEye(0)),
		flat("gate_floor", gateCobbles), flat("gate_deck", deck),
		wall("smelter_wall", firebrick), wall("smelter_crucible", crucible), flat("smelter_floor", sootyPlates),
		wall("depot_blue", container(0x3c78c0)), wall("depot_red", container(0xa84850)), wall("depot_teal", container(0x48a8b0)),
		wall("depot_crane", craneLattice), wall("depot_press", press), flat("depot_floor", frost), flat("depot_plate", pressPlate),
		wall("dam_wall", damConcrete), wall("dam_tiles", drainTiles), wall("dam_spillway", spillway).animated(4, 10),
		dusk,
	}
}

func duskSky(c *canvas) {
	c.air(ramp{0xfff0b0, 0xffd080, 0xffa878, 0xd87890, 0x785898})
	c.orb(104, 20, 0, 0xfff4c8, 0xffd080)
	c.clouds(0.3, ramp{0x583870, 0x985078, 0xf08870, 0xffd098}, 6)
	c.ridge(6, 34, 0x785078, 0xc87878)
	stacks := box(-22, -22, 18, 1).or(polygon(-16, -58, -12, -58, -10, 0, -18, 0)).or(polygon(-3, -46, 0, -46, 2, 0, -5, 0))
	c.skyline(5, 0x503860, stacks, box(1, -18, 3, -15).across(6).and(post(-20, 16)), 0xffc070)
}

func gateBrick(c *canvas) {
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x585070, 0x686080, 0x706884}, mortar: 0x383048, joint: 0.7, bevel: 1.6, wear: 0.7})
	c.stain(0x302840, 0.35, 0.4, 3, 2)
	c.solid(band(-4, 9), 0x9890a0, 4, 2)
}

func gateStone(c *canvas) {
	c.courses(everywhere, 32, 24, 0.5, masonry{colors: ramp{0x383048, 0x443c54}, mortar: 0x242030, joint: 0.8, bevel: 2, wear: 0.8})
}

func gateTeeth(c *canvas) {
	c.shine(everywhere, ramp{0x300808, 0x300808}, 1)
	c.shine(polygon(2, -8, 62, -8, 56, 40, 32, 94, 8, 40), ramp{0xc09870, 0xfff0d0}, 8)
}

func gateTower(c *canvas) {
	gateStone(c)
	slit := arch(26, 30, 38, 62)
	c.solid(slit.grow(3), 0x787088, 3, 2)
	c.lamp(slit, flame, 9, 8)
}

// gateEye is half of a screen two tiles wide, with the pupil at x.
func gateEye(x float64) func(*canvas) {
	return func(c *canvas) {
		c.solid(everywhere, soot, 0, 1)
		c.lamp(oval(x, 48, 61, 42), ramp{0xff2010, 0xff6030, 0xffd080}, 36, 6)
		c.paint(band(0, 1.5).down(6), 0x400808, 0.15)
		c.shine(oval(x, 48, 11, 34), ramp{0x400808, 0x100408}, 3)
	}
}

func slag(c *canvas) {
	c.rubble(3, 4, 0.25, masonry{colors: ramp{0x484050, 0x686070}, mortar: 0x281c24, joint: 0.9, bevel: 3, wear: 1})
	c.shine(c.seams(3, 4, 0.9).and(disc(30, 56, 24)), fire[1:3], 1)
}

// thinBars hide little of what stands behind them.
func thinBars(c *canvas) {
	c.cut(everywhere)
	c.gloss = 0.6
	c.solid(post(-2, 2).mirror().or(post(31, 33)).or(band(-3, 3)).or(band(91, 99)), steel, 2, 1.5)
}

func gateCobbles(c *canvas) {
	c.courses(everywhere, 32, 32, 0.5, masonry{colors: ramp{0x908478, 0x9c9080}, mortar: 0x70645c, joint: 0.7, bevel: 1.5, wear: 1})
	c.stain(0x786864, 0.4, 0.4, 2, 2)
}

func deck(c *canvas) {
	c.gloss = 0.2
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x88a0ac, 0x88a0ac}, mortar: 0x485460, joint: 1.2, bevel: 2})
	c.solid(post(5, 11).across(16).and(band(8, 56)), 0x7890a0, 1, 1.5)
	c.stain(rust, 0.2, 0.3, 2, 2)
}

func firebrick(c *canvas) {
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x986038, 0xa87040, 0xb88050}, mortar: 0x583420, joint: 0.8, bevel: 1.6, wear: 0.8})
	c.stain(0x402418, 0.45, 0.4, 3, 2)
	c.solid(band(84, 100), 0x403430, 4, 2)
	c.stud(disc(8, 90, 1.8).across(16), brass, 1.5)
}

// crucible is black iron, with the melt showing between its hoops.
func crucible(c *canvas) {
	c.gloss = 0.4
	c.solid(everywhere, 0x101420, 0, 1)
	c.solid(band(-4, 14).or(band(44, 58)), 0x242c40, 5, 3)
	c.stud(disc(8, 7, 2.6).or(disc(8, 51, 2.6)).across(16), steel, 2)
	c.lamp(band(22, 36), fire[2:], 8, 6)
}

func sootyPlates(c *canvas) {
	c.gloss = 0.15
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x585c68, 0x585c68}, mortar: 0x30303c, joint: 1, bevel: 1.5})
	c.stud(disc(6, 6, 2).mirror().flip(), steel, 1)
	c.stain(0x383438, 0.4, 0.4, 2, 2)
}

// container is the ribbed side of one, a storey high, with snow along its top.
func container(paint hex) func(*canvas) {
	return func(c *canvas) {
		c.gloss = 0.25
		c.solid(everywhere, paint, 0, 1)
		c.solid(post(3, 13).across(16), paint, 3, 2.5)
		c.solid(band(88, 100), 0x242838, 4, 1.5)
		c.stain(0x283048, 0.3, 0.3, 5, 2)
		c.solid(band(-8, 8).rough(2), 0xe0ecf8, 5, 3)
	}
}

func craneLattice(c *canvas) {
	c.solid(everywhere, 0x282420, -2, 1)
	frame := line(5, 0, 0, 64, 48, 0, 96).or(post(-8, 8).mirror()).or(band(-6, 6)).or(band(90, 102))
	c.shine(frame, ramp{0x987010, 0xe8b820}, 3)
}

func press(c *canvas) {
	c.gloss = 0.5
	c.solid(everywhere, 0x606878, 0, 1)
	c.solid(post(20, 44), chrome, 8, 10)
	c.solid(band(52, 100), 0x26222a, 10, 2)
	c.shine(band(56, 92).and(stripes(32)), ramp{0xb08818, 0xe8c030}, 2)
}

func pressPlate(c *canvas) {
	c.solid(everywhere, 0x26222a, 0, 1)
	c.shine(stripes(32), ramp{0xb08818, 0xe8c030}, 2)
}

func frost(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x98a8c0, 0x98a8c0}, mortar: 0x8090ac, joint: 0.8, bevel: 1.5, wear: 1})
	c.stain(0xd8e4f4, 0.8, 0.6, 2, 2)
}

func damConcrete(c *canvas) {
	c.courses(everywhere, 64, 48, 0, masonry{colors: ramp{0xb8b8b0, 0xc8c8bc}, mortar: 0x606c5c, joint: 0.8, bevel: 2, wear: 0.6})
	c.stud(disc(12, 12, 1.6).mirror().down(24), 0x606c5c, -1)
	c.stain(0x487040, 0.5, 0.4, 8, 1)
}

func drainTiles(c *canvas) {
	c.gloss = 0.4
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x407050, 0x508860}, mortar: 0x243c2c, joint: 0.7, bevel: 1.5, wear: 0.5})
	c.courses(band(32, 48), 16, 16, 0, masonry{colors: ramp{0xa8c098, 0xb8cca8}, mortar: 0x243c2c, joint: 0.7, bevel: 1.5})
	c.stain(0x203820, 0.45, 0.35, 6, 2)
}

func spillway(c *canvas) {
	c.pour(everywhere, ramp{0x083820, 0x188044, 0x48c868})
	// Foam, in streaks large enough to be seen falling from afar.
	c.each(func(x, y float64, s *spot) {
		s.color = s.color.mix(hex(0xa0ff70).rgb(), 0.8*ease(0.4, 0.95, noise(x/8, y/48-2*c.phase, 8, 2, 12)))
	})
}
