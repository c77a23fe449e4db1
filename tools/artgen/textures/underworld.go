package main

import (
	"math"
	"slices"
)

var (
	bile     = ramp{0x586808, 0x98b010, 0xd0e028, 0xf8ff90}
	amethyst = ramp{0x6820d0, 0xb060ff, 0xf0d8ff}
	molten   = ramp{0xc04808, 0xffa820, 0xfff0b0}
	azure    = ramp{0x1060e0, 0x40c0ff, 0xe0ffff}
)

// underworld lists the textures of the last three levels, and of the void beside them.
func underworld() []design {
	return []design{
		wall("gullet_wall", gulletWall), wall("gullet_tooth", tooth), wall("gullet_eye", eyeball),
		wall("gullet_heart", heartMuscle).animated(4, 4), flat("gullet_floor", gulletFloor), flat("gullet_scab", scab),
		wall("gullet_ribs", ribCage), wall("gullet_lung", lung), wall("gullet_crust", crust), flat("gullet_spine", vertebrae),
		flat("acid", acid).animated(4, 4),
		wall("acid_fall", func(c *canvas) { c.pour(everywhere, ramp{0x082008, 0x286010, 0xa0e020, 0xf8ff90}) }).animated(4, 7),

		wall("keep_wall", blackGlass), wall("keep_slab", glyphSlab), wall("keep_beacon", lightShaft(molten)),
		flat("keep_floor", chequer(0x746c90, 0x565070)), flat("keep_moat", liquid(ramp{0x501008, 0xc04808, 0xffa820, 0xfff0b0}, true)),
		flat("keep_gilt", chequer(0xc89848, 0x383048)), sky("keep_sky", keepSky),

		wall("core_rack", rack), flat("core_floor", coreFloor), wall("core_beacon", lightShaft(azure)),
		wall("core_smug", monitor(0x063010, 0x70ff50, smirk())), wall("core_angry", monitor(0xc87010, 0x200400, frown())),
		wall("core_afraid", monitor(0x1830c0, 0xffffff, wail())), wall("core_off", monitor(0x0c1014, 0x384048, disc(32, 44, 2))),
		wall("core_glass", scanlines(0x020804, 0x04140a)), wall("core_phosphor", scanlines(0x40e038, 0x90ff70)),
		sky("dawn_sky", dawnSky),

		flat("launch_pad", launchPad).animated(4, 6), flat("swap_floor", chequer(0xd8dce4, 0x30b0b8)),
		wall("swap_side", unfinished), flat("void", void), sky("void_sky", voidSky),
	}
}

// gulletWall is rings of wet muscle.
func gulletWall(c *canvas) {
	c.gloss = 0.8
	c.solid(everywhere, 0x400c18, 0, 1)
	c.solid(band(3, 29).down(32).rough(2.5), 0xb83c48, 9, 10)
	c.stain(0xe89088, 0.5, 0.35, 3, 6)
	c.stud(taper(1.6, 0.6, 14, -2, 20, 22, 12, 50, 22, 78, 14, 98), 0x782858, 1.5)
}

func gulletFloor(c *canvas) {
	c.gloss = 0.4
	c.rubble(2, 2, 0, masonry{colors: ramp{0x484058, 0x585068}, mortar: 0x302438, bevel: 5, wear: 2})
}

func tooth(c *canvas) {
	c.gloss = 0.7
	c.solid(everywhere, 0x806850, 0, 1)
	c.solid(post(2, 62), 0xf4ecd0, 12, 18)
	c.stain(0xc0a060, 0.4, 0.3, 5, 1)
}

func eyeball(c *canvas) {
	gulletWall(c)
	white := oval(32, 48, 29, 24)
	c.solid(white.grow(3), 0x882838, 12, 4)
	c.shine(white, ramp{0xc09080, 0xfff4e0}, 7)
	c.shine(disc(32, 48, 16), bile, 14)
	c.shine(oval(32, 48, 5, 14), ramp{soot, soot}, 1)
}

func heartMuscle(c *canvas) {
	c.gloss = 0.8
	c.rubble(2, 2, 0, masonry{colors: ramp{0xb01020, 0xd82030}, mortar: 0x500810, bevel: 12, wear: 1})
	c.lamp(c.seams(2, 2, 2+2*c.pulse(0)), redLamp, 4, 10)
}

// ribCage is bone, with dark flesh between.
func ribCage(c *canvas) {
	c.gloss = 0.5
	c.solid(everywhere, 0x480c18, 0, 1)
	c.stain(0x881c28, 0.7, 0.4, 3, 4)
	c.solid(post(19, 45).or(oval(32, 48, 18, 10)).rough(1.5), 0xf4ecd0, 12, 10)
	c.carve(band(47, 49), 2)
}

// lung is pale blue sacs.
func lung(c *canvas) {
	c.gloss = 0.8
	c.rubble(2, 2, 0, masonry{colors: ramp{0x6888c0, 0xa0b8e0}, mortar: 0x401838, joint: 1.5, bevel: 12, wear: 1})
}

// vertebrae is a path of bones.
func vertebrae(c *canvas) {
	c.solid(everywhere, 0x581820, 0, 1)
	c.solid(box(12, 12, 52, 52).grow(9), 0xe0d4b0, 6, 8)
}

// scab is a crust with acid showing through its cracks: the floor that falls.
func scab(c *canvas) {
	c.rubble(2, 2, 0.05, masonry{colors: ramp{0xc8b898, 0xe0d4b0}, mortar: 0x201808, joint: 3, bevel: 3, wear: 1})
	c.shine(c.seams(2, 2, 1.8), ramp{0x60c010, 0xc0ff30}, 1)
}

// crust is the scab from the side: stalks of bone, eaten thin.
func crust(c *canvas) {
	c.solid(everywhere, 0x140c0c, 0, 1)
	stalk := post(14, 50).minus(oval(6, 48, 20, 44).mirror())
	c.solid(stalk.rough(2), 0xd8c8a0, 8, 6)
	c.lamp(taper(2.5, 1, 32, 0, 28, 16, 35, 30, 31, 52), ramp{0x60c010, 0xc0ff30}, 1, 5)
}

// acid is dark, with bright froth that is broad enough to be seen from afar.
func acid(c *canvas) {
	liquid(ramp{0x041808, 0x0c3810, 0x40a018, 0xc0ff30}, true)(c)
	c.shine(disc(32, 32, 6+14*c.phase).rim(3), ramp{0x80e020, 0xf0ff80}, 2)
}

func blackGlass(c *canvas) {
	c.gloss = 1
	c.rubble(2, 2, 0.5, masonry{colors: ramp{0x302c48, 0x484068}, mortar: 0x14101c, joint: 0.3, bevel: 1.5})
	c.lamp(band(2, 4.5), amethyst[:2], 2, 7)
}

// glyphSlab marks the walls that move.
func glyphSlab(c *canvas) {
	c.gloss = 0.8
	c.solid(everywhere, 0x14101c, 0, 1)
	c.solid(box(2, 2, 62, 94), 0x282040, 4, 3)
	arrows := line(3, 16, 38, 32, 18, 48, 38).or(line(3, 16, 58, 32, 78, 48, 58))
	c.lamp(arrows, molten, 4, 10)
}

// lightShaft is a shaft of light, to be seen from afar.
func lightShaft(colors ramp) func(*canvas) {
	return func(c *canvas) { c.shine(post(-1, 65), colors, 36) }
}

func chequer(pale, dark hex) func(*canvas) {
	return func(c *canvas) {
		c.solid(everywhere, pale, 0, 1)
		c.paint(box(0, 0, 32, 32).or(box(32, 32, 64, 64)), dark, 1)
	}
}

func keepSky(c *canvas) {
	c.air(ramp{0xe090f0, 0x9848d8, 0x502098, 0x241050})
	c.orb(60, 17, 0, 0xffffff, 0xe0b0ff)
	c.paint(disc(sunX, 60, 15), 0x100420, 1)
	c.clouds(0.3, ramp{0x281058, 0x582898, 0xa860e0}, 5)
	shards := polygon(0, -56, 9, 0, -7, 0).or(polygon(-15, -34, -5, 0, -18, 0)).or(polygon(19, -26, 18, 0, 7, 0))
	c.skyline(9, 0x28124c, shards, line(0.5, 0, -50, 1, -8), 0xc080ff)
}

// rack is a cabinet of the machine, with rows of small lamps.
func rack(c *canvas) {
	c.solid(everywhere, 0x1c242c, 0, 1)
	c.solid(box(5, 2, 59, 22).down(24), 0x586878, 4, 2)
	c.carve(box(34, 2, 55, 4).down(6), 1.5)
	for row := range 4 {
		for i := range 3 {
			if x, y := 9+8*float64(i), 9+24*float64(row); chance(i, row, 4) > 0.25 {
				c.lamp(box(x, y, x+5, y+6), greenLamp, 4, 4)
			}
		}
	}
}

func coreFloor(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x586068, 0x586068}, mortar: 0x283038, joint: 1, bevel: 2})
	c.shine(box(1, 1, 63, 63).rim(0.7), ramp{0x187868, 0x187868}, 1)
}

// monitor is a screen that fills the wall, and shows a face.
func monitor(screen, ink hex, face shape) func(*canvas) {
	return func(c *canvas) {
		c.solid(everywhere, 0x30343c, 0, 1)
		c.solid(box(1, 2, 63, 94), 0x686c74, 4, 2)
		c.shine(box(10, 15, 54, 73).grow(5), ramp{soot, screen}, 3)
		c.shine(face, ramp{ink, ink}, 1)
		c.stud(disc(52, 86, 2.5), chrome, 1.5)
	}
}

func smirk() shape { return box(13, 30, 27, 37).or(line(3, 13, 53, 21, 62, 32, 64)).mirror() }
func frown() shape { return line(4, 13, 26, 26, 37).or(line(3.5, 15, 66, 22, 56, 32, 54)).mirror() }
func wail() shape  { return disc(19, 31, 7).rim(2.5).mirror().or(oval(32, 60, 8, 11)) }

func scanlines(dim, bright hex) func(*canvas) {
	return func(c *canvas) {
		c.shine(everywhere, ramp{dim, dim}, 1)
		c.shine(band(0, 8).down(12), ramp{bright, bright}, 1)
	}
}

// dawnSky is the foundry on the morning after, with no smoke and no lit window.
func dawnSky(c *canvas) {
	c.air(ramp{0xff8818, 0xd84858, 0x3858c0, 0x1038a0})
	c.orb(112, 16, 0, 0xfffff0, 0xff9820)
	c.clouds(0.2, ramp{0x483888, 0xe06078, 0xffc060}, 6)
	c.ridge(6, 24, 0x382858, 0x904858)
	works := box(-22, -16, 20, 1).or(polygon(-16, -52, -12, -52, -10, 0, -18, 0)).or(polygon(-4, -40, -1, -40, 1, 0, -6, 0))
	c.skyline(4, 0x201830, works, line(0.5, -12, -51, -10.5, -17), 0xffd8a0)
	// The last level ends facing north, so the whole sky is turned to put the sun there.
	const turn = 160 * fine
	for row := range slices.Chunk(c.spots, skyWidth*fine) {
		copy(row, slices.Concat(row[turn:], row[:turn]))
	}
}

func launchPad(c *canvas) {
	c.inside(box(-1, -1, 65, 65), func(_, _, depth float64, s *spot) {
		s.color, s.glows = ramp{0xa04008, 0xffa020, 0xfff0b0}.at(c.pulse(-depth/32)), true
	})
}

// unfinished is the outline of a wall that was never filled in.
func unfinished(c *canvas) {
	c.solid(everywhere, 0x203058, 0, 1)
	c.shine(box(0, 0, 64, 48).down(48).rim(1.5), ramp{0x30c0d0, 0xa0ffff}, 2)
}

func void(c *canvas) {
	c.shine(everywhere, ramp{0x04040c, 0x04040c}, 1)
	c.shine(disc(20, 24, 1.2), ramp{0x6070b0, 0x6070b0}, 1)
}

// voidSky is stars, and rows of blocks that drift off to be forgotten.
func voidSky(c *canvas) {
	c.each(func(x, y float64, s *spot) {
		s.color, s.glows = ramp{0x04040c, 0x101c48, 0x04040c}.at(y/skyHeight+0.12*math.Sin(x/skyWidth*4*math.Pi)*(1-y/skyHeight)), true
		if luck := chance(int(x/6), int(y/6), 7); luck > 0.975 && wrap(x, 6) < 4 && wrap(y, 6) < 4 && y > 6 {
			s.color = ramp{0x203878, 0x30b0b8, 0xffffff}.at((luck - 0.975) / 0.025)
		}
	})
}
