package main

import "math"

// depths lists the textures of the cistern, the graveyard, the cathedral and the lost property office.
func depths() []design {
	return []design{
		wall("cistern_column", paleShaft), wall("cistern_brick", cisternBrick), wall("cistern_eye", kennelEye),
		wall("cistern_weir", weir).animated(4, 8), wall("cistern_rail", handrail),
		flat("cistern_water", liquid(ramp{0x080e1c, 0x101c34, 0x1c3050, 0x6888b0}, false)).animated(4, 4),
		flat("cistern_way", glowingWay), flat("cistern_step", glowingStep),
		wall("acre_hedge", hedge), wall("acre_tomb", tombFront), wall("acre_bank", earthBank),
		wall("acre_obelisk", moonstone), sky("acre_sky", fullMoon),
		wall("cathedral_stone", sandstone), wall("cathedral_organ", organPipes),
		wall("cathedral_glass", greatWindow(ramp{0x1038e0, 0x2070ff}, ramp{0x30c0ff, 0xd0f8ff})),
		wall("cathedral_ruby", greatWindow(ramp{0xc00820, 0xff2830}, ramp{0xff8020, 0xffe090})),
		wall("cathedral_amber", greatWindow(ramp{0xe08800, 0xffc010}, ramp{0x20c040, 0xb0ff90})),
		wall("cathedral_candles", votiveRack), flat("cathedral_carpet", carpet), flat("cathedral_tiles", warmTiles),
		wall("lost_shelves", parcelShelves), wall("lost_paper", stripedPaper), flat("lost_clouds", paintedSky),
		flat("lost_lino", lino), flat("lost_trampoline", trampoline),
	}
}

// paleShaft has no base or capital, so that a column of any height is one piece.
func paleShaft(c *canvas) {
	c.solid(everywhere, 0x8890a0, -2, 1)
	c.solid(post(2, 62), 0xf0ece0, 12, 28)
	c.carve(post(5, 7).across(12).and(post(8, 56)), 1.2)
	c.carve(band(47, 48), 0.8)
	c.stain(0x98a8b0, 0.3, 0.3, 6, 2)
}

func cisternBrick(c *canvas) {
	c.courses(everywhere, 32, 12, 0.5, masonry{colors: ramp{0x445068, 0x505c78, 0x5c6680}, mortar: 0x2c3448, joint: 0.6, bevel: 1.5, wear: 1})
	c.stain(0x98a4b0, 0.3, 0.25, 8, 1)
}

// kennelEye is a searchlight in an armoured plate.
func kennelEye(c *canvas) {
	c.gloss = 0.5
	c.solid(everywhere, iron, 0, 1)
	c.hazard(band(0, 12).or(band(84, 96)))
	c.solid(disc(32, 48, 28), steel, 5, 3)
	c.lamp(disc(32, 48, 22), ramp{0xe06008, 0xffb020, 0xfff8d0}, 18, 12)
}

func weir(c *canvas) {
	c.pour(everywhere, ramp{0x101c30, 0x203858, 0x406890, 0x90b8d0})
}

// handrail is low and thin, to hide little of the view beyond it.
func handrail(c *canvas) {
	c.cut(everywhere)
	c.gloss = 0.6
	c.solid(band(71, 74).or(box(30, 72, 34, 99)), brass, 2, 1.5)
}

func glowingWay(c *canvas) {
	c.solid(everywhere, 0x687484, 0, 1)
	c.carve(box(0, 0, 64, 64).rim(1), 1)
	c.lamp(box(18, 18, 46, 46).grow(2), ramp{0x10a088, 0x50f0c8}, 10, 10)
}

func hedge(c *canvas) {
	c.rubble(8, 12, 0.3, masonry{colors: ramp{0x1c4838, 0x2c6848, 0x408058}, mortar: 0x10281c, joint: 0.3, bevel: 3, wear: 1.5})
	c.stain(0x0c2420, 0.5, 0.35, 3, 3)
}

func tombFront(c *canvas) {
	const white = 0xe4e8f0
	c.solid(everywhere, 0xc0c8d8, 0, 1)
	c.solid(post(0, 8).mirror(), white, 4, 3)
	c.solid(band(-4, 10).or(band(88, 100)), white, 6, 2)
	c.solid(arch(16, 20, 48, 80), 0x4c5878, -3, 2)
	c.solid(box(29, 30, 35, 70).or(box(21, 40, 43, 46)), white, 1, 1.5)
	c.stain(0x587868, 0.35, 0.3, 6, 2)
}

// earthBank hangs from a lip of turf.
func earthBank(c *canvas) {
	c.rubble(4, 8, 0.1, masonry{colors: ramp{0x585460, 0x706c74, 0x80787c}, mortar: 0x342c30, joint: 0.9, bevel: 3, wear: 1.4})
	c.solid(band(-6, 7).rough(3), 0x52744e, 4, 2)
}

// moonstone shines, to be seen from all over the graveyard.
func moonstone(c *canvas) {
	c.shine(everywhere, ramp{0x8098d0, 0x8098d0}, 1)
	c.shine(post(4, 60), ramp{0xa8c0f0, 0xe0ecff}, 20)
}

// fullMoon hangs low in the north, beside the obelisk.
func fullMoon(c *canvas) {
	c.air(ramp{0x5070b0, 0x283c80, 0x141c4c, 0x0a0e2c})
	moon := disc(skyWidth*0.58, 78, 30)
	c.each(func(x, y float64, s *spot) {
		if chance(int(x), int(y), 9) > 0.995 && y > 3 && y < 110 {
			s.color = hex(0xc8d8ff).rgb()
		}
		s.color = s.color.mix(hex(0x7898e0).rgb(), 0.7*math.Exp(-max(moon(x, y), 0)/24))
	})
	c.inside(moon, func(x, y, _ float64, s *spot) {
		s.color = ramp{0xfffce8, 0xc0c8d8}.at(ease(0.5, 0.7, c.cloud(x, y, 40, 8, 3)))
	})
	c.ridge(6, 44, 0x141c40, 0x385090)
}

func sandstone(c *canvas) {
	c.courses(everywhere, 32, 24, 0.5, masonry{colors: ramp{0xa08464, 0xb49874, 0xbca080}, mortar: 0x64503c, joint: 0.5, bevel: 1.6, wear: 0.8})
	c.stain(0x584038, 0.3, 0.35, 6, 2)
}

// greatWindow joins above and below into one tall light. It keeps to one hue, which survives distance.
func greatWindow(panes, jewel ramp) func(*canvas) {
	return func(c *canvas) {
		c.solid(everywhere, 0x201820, 0, 1)
		c.inside(post(5, 59), func(x, y, _ float64, s *spot) {
			depth, _, _, luck := c.stone(min(x, side-x), y, 5, 6)
			s.color, s.glows = panes.at(luck).scale(0.4+0.6*ease(0.2, 1.2, depth)), true
		})
		lozenge := polygon(32, 22, 48, 48, 32, 74, 16, 48)
		c.solid(lozenge.grow(2.5).or(band(-2, 2)).or(band(94, 98)), 0x201820, 0, 1)
		c.shine(lozenge, jewel, 10)
	}
}

func organPipes(c *canvas) {
	c.solid(everywhere, 0x301c14, -4, 1)
	c.gloss = 0.9
	c.solid(post(5, 27).across(32), 0xe8bc58, 8, 11)
	c.solid(arch(10, 54, 22, 72).across(32), soot, 1, 1)
}

func votiveRack(c *canvas) {
	c.solid(everywhere, 0x100810, -3, 1)
	for i, top := range []float64{44, 58} {
		x := 16 + 32*float64(i)
		c.shine(box(x-7, top, x+7, 90), ramp{0xd0b890, 0xfff0d8}, 5)
		c.lamp(taper(8, 1.5, x, top-11, x, top-30), ramp{0xff4808, 0xffa020}, 6, 6)
	}
	c.solid(band(88, 96), 0x403020, 4, 1.5)
}

func carpet(c *canvas) {
	c.solid(everywhere, 0x901c28, 0, 1)
	c.paint(polygon(32, 14, 50, 32, 32, 50, 14, 32).rim(1.5), 0xc08838, 0.7)
	c.stain(0x601420, 0.4, 0.4, 3, 3)
}

func warmTiles(c *canvas) {
	c.solid(everywhere, 0x584438, 0, 1)
	c.paint(polygon(32, 0, 64, 32, 32, 64, 0, 32), 0x988064, 1)
	c.stain(0x706050, 0.35, 0.4, 3, 4)
}

func parcelShelves(c *canvas) {
	papers := []hex{0xf05870, 0x48b8e8, 0xf8d048, 0x68d078, 0xb880f0, 0xf89848}
	c.solid(everywhere, 0x483c50, -4, 1)
	for i := range 4 {
		x, shelf := 17+30*float64(i%2), 44+48*float64(i/2)
		top := shelf - 24 - 14*chance(i, 0, 6)
		c.solid(box(x-13, top, x+13, shelf), papers[(i*5+1)%len(papers)], 2, 1.5)
		c.paint(box(x-2, top, x+2, shelf), 0xfff8e8, 0.9)
		c.solid(box(x+4, shelf-12, x+11, shelf-4), 0xfff8e8, 3, 0.6)
	}
	c.solid(band(44, 48).or(band(92, 96)).or(post(0, 2).mirror()), 0xe8e4dc, 5, 1.5)
}

func stripedPaper(c *canvas) {
	c.solid(everywhere, 0xffd8a0, 0, 1)
	c.paint(post(16, 48), 0xff5c98, 1)
	c.stain(0xc8b098, 0.2, 0.3, 4, 2)
}

func lino(c *canvas) {
	c.solid(everywhere, 0xd8e4d8, 0, 1)
	c.paint(box(0, 0, 32, 32).or(box(32, 32, 64, 64)), 0x28c8b0, 1)
	c.stain(0x98a090, 0.2, 0.3, 2, 2)
}

func trampoline(c *canvas) {
	c.solid(everywhere, 0x3050c0, 0, 1)
	c.inside(disc(32, 32, 30), func(_, _, depth float64, s *spot) {
		s.color, s.glows = ramp{0xff3060, 0xfff4e8}.at(math.Mod(math.Floor(depth/10), 2)), true
	})
}

// paintedSky is a nursery's ceiling.
func paintedSky(c *canvas) {
	c.shine(everywhere, ramp{0x70b8f0, 0x70b8f0}, 1)
	c.shine(oval(32, 32, 15, 9).or(disc(28, 25, 8)), ramp{0x98d0f8, 0xf0f8ff}, 4)
}

// glowingStep is green all over, since a small picture shows little more of a step than its side.
func glowingStep(c *canvas) {
	c.shine(everywhere, ramp{0x089830, 0x089830}, 1)
	c.shine(box(3, 3, 29, 29).across(32).down(32), ramp{0x10c840, 0x30f060}, 5)
}
