package main

// works lists the textures of the first four levels, which are the foundry's gate, smelter, depot and dam.
func works() []design {
	return []design{
		wall("gate_wall", gateBrick), wall("gate_tower", gateTower), wall("gate_slag", slag), wall("gate_bars", thinBars),
		wall("gate_stone", gateStone), wall("gate_teeth", gateTeeth), wall("gate_eye_left", gateEye(side)), wall("gate_eye_right", gateEye(0)),
		wall("gate_cage", cageBars), wall("gate_barrier", barrier), flat("gate_floor", gateCobbles), flat("gate_deck", deck),
		wall("smelter_wall", firebrick), wall("smelter_crucible", crucible), wall("smelter_furnace", furnaceMouth), wall("smelter_ingots", ingots),
		wall("smelter_rollers", rollers), wall("smelter_melt", melt).animated(4, 9),
		flat("smelter_floor", sootyPlates), flat("smelter_sand", castingSand), flat("smelter_roof", girders),
		wall("depot_green", container(0x2c7048)), wall("depot_red", container(0x983434)), wall("depot_black", container(0x3c3a3c)),
		wall("depot_crane", craneLattice), wall("depot_press", press), wall("depot_wagon", wagon),
		flat("depot_floor", frost), flat("depot_plate", pressPlate), flat("depot_track", sleepers),
		wall("dam_wall", damConcrete), wall("dam_tiles", drainTiles), wall("dam_pipes", rustyPipes), wall("dam_lamp", workLight),
		wall("dam_tower", intakeTower), wall("dam_spillway", spillway).animated(4, 10),
		flat("dam_floor", wetPaving), flat("dam_south", chevron(32, 56)), flat("dam_north", chevron(32, 8)), flat("dam_west", chevron(8, 32)),
		sky("dusk_sky", duskSky),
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

// cageBars are thick enough to show at 80x24, and pale, to stand out from a dark wall.
func cageBars(c *canvas) {
	c.cut(everywhere)
	c.gloss = 0.6
	bars := post(-2.5, 2.5).or(post(18.8, 23.8)).mirror()
	c.solid(bars.or(band(-5, 5)).or(band(90, 101)), 0x6888a0, 2, 2)
}

// barrier has its stripes in the top 24 rows, which are all that a low riser shows.
func barrier(c *canvas) {
	c.gloss = 0.4
	c.solid(everywhere, 0x282430, 0, 1)
	board := band(2, 21)
	c.solid(board, soot, 2, 1)
	c.shine(board.and(stripes(64)), ramp{0xe08808, 0xffc818}, 2)
	c.solid(band(-3, 2).or(band(21, 25)), iron, 4, 1.5)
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

// firebrick is cold and dark, so that the melt and the monsters glow against it.
func firebrick(c *canvas) {
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0x343c44, 0x3c464c, 0x465054}, mortar: 0x1c2024, joint: 0.8, bevel: 1.6, wear: 0.8})
	c.solid(band(84, 100), 0x687478, 4, 2)
	c.stud(disc(8, 90, 1.8).across(16), brass, 1.5)
}

func furnaceMouth(c *canvas) {
	firebrick(c)
	mouth := arch(10, 34, 54, 84)
	c.solid(mouth.grow(5), soot, 4, 2)
	c.lamp(mouth, fire[1:4], 20, 8)
	c.solid(post(6, 10).across(16).and(mouth).and(band(60, 90)), soot, 3, 1)
}

func ingots(c *canvas) {
	c.gloss = 0.6
	c.courses(everywhere, 64, 32, 0.5, masonry{colors: ramp{0xb8c0c0, 0xe0e4e0}, mortar: soot, joint: 5, bevel: 6})
}

// rollers are a stand of the mill, with red-hot steel between them.
func rollers(c *canvas) {
	c.gloss = 0.7
	c.solid(everywhere, soot, 0, 1)
	c.solid(band(4, 40).or(band(60, 94)), 0x586878, 12, 18)
	c.lamp(band(42, 58), fire[1:3], 4, 6)
	c.solid(post(-5, 5).mirror(), 0x20242c, 14, 2)
}

// melt keeps to reds, because a terminal's dimming turns yellow to mustard.
func melt(c *canvas) {
	c.pour(everywhere, ramp{0x801000, 0xf02800, 0xff4c00})
	c.streak(0xffa020)
}

func castingSand(c *canvas) {
	c.solid(everywhere, 0x887858, 0, 1)
	c.dent(2, 4, 4)
	c.stain(0x584c3c, 0.5, 0.4, 2, 2)
}

func girders(c *canvas) {
	c.solid(everywhere, 0x14161c, 0, 1)
	c.solid(post(24, 40), 0x282c34, 4, 2)
}

// crucible is black iron, with the melt showing between its hoops.
func crucible(c *canvas) {
	c.gloss = 0.4
	c.solid(everywhere, 0x101420, 0, 1)
	c.solid(band(-4, 14).or(band(44, 58)), 0x242c40, 5, 3)
	c.stud(disc(8, 7, 2.6).or(disc(8, 51, 2.6)).across(16), steel, 2)
	c.lamp(band(22, 36), fire[1:3], 5, 6)
}

func sootyPlates(c *canvas) {
	c.gloss = 0.15
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x505458, 0x505458}, mortar: 0x202428, joint: 1.6, bevel: 1.5})
	c.stud(disc(6, 6, 2).mirror().flip(), steel, 1)
	c.stain(0x383438, 0.4, 0.4, 2, 2)
}

// container is the ribbed side of one, a storey high, with a label, and snow along its top.
func container(paint hex) func(*canvas) {
	return func(c *canvas) {
		c.gloss = 0.25
		c.solid(everywhere, paint, 0, 1)
		c.solid(post(3, 13).across(16), paint, 3, 2.5)
		c.solid(band(88, 100), 0x202024, 4, 1.5)
		c.stain(0x201c1c, 0.3, 0.3, 5, 2)
		c.paint(box(20, 26, 44, 36), 0xe8e0c8, 0.5)
		c.solid(band(-8, 8).rough(2), 0xe0ecf8, 5, 3)
	}
}

func craneLattice(c *canvas) {
	c.solid(everywhere, 0x282420, -2, 1)
	frame := line(5, 0, 0, 64, 48, 0, 96).or(post(-8, 8).mirror()).or(band(-6, 6)).or(band(90, 102))
	c.shine(frame, ramp{0x987010, 0xe8b820}, 3)
}

func press(c *canvas) {
	c.shine(everywhere, ramp{0xf0b810, 0xf0b810}, 1)
	c.solid(band(6, 10).down(16), 0x805008, 2, 1)
	c.solid(disc(8, 8, 3.5).across(16).down(16), soot, 4, 2)
	c.solid(band(66, 100).and(stripes(64)), soot, 3, 1)
}

func wagon(c *canvas) {
	c.solid(everywhere, soot, 0, 1)
	c.solid(band(6, 70), 0xb02820, 4, 2)
	c.lamp(box(14, 20, 50, 44), flame, 8, 4)
	c.solid(band(56, 62), bone, 5, 1)
	c.solid(disc(32, 80, 14).rim(3), chrome, 6, 2)
	c.solid(band(-8, 8).rough(2), 0xe0ecf8, 5, 3)
}

func sleepers(c *canvas) {
	c.solid(everywhere, 0x282828, 0, 1)
	c.solid(post(6, 24).across(32), 0x604830, 2, 1.5)
	c.solid(band(27, 37), chrome, 5, 2)
}

func pressPlate(c *canvas) {
	c.solid(everywhere, soot, 0, 1)
	c.shine(stripes(64), ramp{0xe02810, 0xff3818}, 2)
}

func frost(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0xc0c4c8, 0xc0c4c8}, mortar: 0xa0a4ac, joint: 0.8, bevel: 1.5, wear: 1})
	c.stain(0xf0f0f0, 0.8, 0.6, 2, 2)
}

func damConcrete(c *canvas) {
	c.courses(everywhere, 64, 48, 0, masonry{colors: ramp{0xd8d4c8, 0xe8e4d8}, mortar: 0x605850, joint: 1, bevel: 2, wear: 0.6})
	c.stud(disc(12, 12, 1.6).mirror().down(24), 0x605850, -1)
	c.stain(0x905830, 0.4, 0.25, 8, 1)
}

// drainTiles are pale above a tarred foot, which parts the wall from the floor.
func drainTiles(c *canvas) {
	c.gloss = 0.3
	c.courses(everywhere, 32, 16, 0.5, masonry{colors: ramp{0xc8c0a8, 0xe0d8c0}, mortar: 0x787060, joint: 0.7, bevel: 1.5, wear: 0.5})
	c.stain(0x905830, 0.45, 0.25, 6, 1)
	c.solid(band(78, 96), 0x201c1c, 2, 1)
}

func rustyPipes(c *canvas) {
	c.solid(everywhere, soot, 0, 1)
	c.solid(post(4, 28).across(32), 0x884828, 10, 12)
	c.solid(band(8, 20).and(post(1, 31).across(32)), 0xa87048, 13, 4)
	c.stain(0x381c14, 0.5, 0.4, 4, 2)
}

func workLight(c *canvas) {
	drainTiles(c)
	glass := box(14, 18, 50, 44)
	c.solid(glass.grow(7), soot, 4, 2)
	c.lamp(glass, ramp{0xff9010, 0xffc040, 0xffe890}, 10, 6)
}

func intakeTower(c *canvas) {
	damConcrete(c)
	c.solid(band(0, 48), 0xa03020, 2, 1)
	c.lamp(arch(22, 10, 42, 40), flame, 8, 5)
}

func wetPaving(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x685444, 0x685444}, mortar: 0x30241c, joint: 1.4, bevel: 1.5, wear: 0.6})
	c.stain(0x403430, 0.5, 0.4, 2, 2)
}

// chevron is an arrow painted on the floor, with its tip at x, y.
func chevron(x, y float64) func(*canvas) {
	return func(c *canvas) {
		c.solid(everywhere, soot, 0, 1)
		dx, dy := x-32, y-32
		c.shine(line(8, 32-dx/2-dy, 32-dy/2-dx, x, y, 32-dx/2+dy, 32-dy/2+dx), ramp{0xffb020, 0xffd860}, 3)
	}
}

func spillway(c *canvas) {
	c.pour(everywhere, ramp{0x04400c, 0x18a018, 0x50f028})
	c.streak(0xc0ff70)
}
