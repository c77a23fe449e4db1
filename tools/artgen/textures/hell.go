package main

import "math"

var (
	brimstone = masonry{colors: ramp{0x5c4850, 0x745c60, 0x68545c}, mortar: 0x3c181c, joint: 0.5, bevel: 3.5, wear: 1.4}
	glass     = masonry{colors: ramp{0x3a3250, 0x54486c}, mortar: 0x1c1628, joint: 0.3, bevel: 1.5}
	meat      = masonry{colors: ramp{0x70404c, 0x885860, 0x7c4858}, mortar: 0x401824, joint: 0.2, bevel: 8, wear: 2}
)

func hell() []design {
	return themed("hell", hellWall, func(c *canvas) { c.crack(flame) }, 0x3a3250,
		wall("wall2", fleshWall), wall("wall3", obsidianWall), wall("pillar", spine),
		wall("landmark", runeStone), wall("lit", lavaCracks).animated(4, 5),
		wall("door", maw), wall("grate", boneBars),
		flat("floor", basalt), flat("floor2", fleshFloor), flat("floor3", runeFloor),
		flat("ceiling", cavern), flat("ceiling2", ribs),
		sky("sky", hellSky))
}

func hellWall(c *canvas) {
	c.rubble(3, 3, 0.22, brimstone)
	c.dent(3, 4, 9)
	c.stain(0x402428, 0.4, 0.4, 4, 2)
}

func fleshWall(c *canvas) {
	c.gloss = 0.7
	c.rubble(3, 3, 0, meat)
	c.stain(0x6c2444, 0.45, 0.35, 4, 4)
	c.solid(line(1.5, 8, -2, 12, 18, 5, 38, 11, 62, 6, 80, 8, 98).or(taper(1.4, 0.5, 11, 62, 24, 72, 29, 86)), 0x5c3068, 7, 1.5)
}

func obsidianWall(c *canvas) {
	c.gloss = 0.6
	c.rubble(3, 2, 0.45, glass)
	vein := c.seams(3, 2, 0.75).and(disc(30, 56, 24).rough(5))
	c.lamp(vein, ramp{0x581820, 0x903030}, 0.8, 4)
	c.solid(band(86, 100), 0x302840, 6, 2)
	c.solid(band(84, 87), 0x8c6438, 7, 1.5)
}

func spine(c *canvas) {
	c.gloss = 0.5
	c.rubble(3, 3, 0, meat)
	c.paint(everywhere, 0x50202a, 0.6)
	c.solid(taper(4.6, 2.6, 26, 15, 14, 11, 5, 16, 0, 27).down(32).mirror(), 0x807068, 9, 4)
	c.solid(post(26, 38), 0x6c5858, 9, 4)
	c.solid(box(25, 7, 39, 24).grow(2.5).or(line(3.5, 22, 6, 42, 6)).or(line(3.5, 23, 26, 41, 26)).down(32), 0x948878, 14, 6)
	c.stud(oval(32, 16, 2.5, 7).down(32), 0xa09480, 3)
	c.stain(0x701c1c, 0.4, 0.2, 5, 3)
}

// runeStone is a slab of black glass with a ring and a triangle cut in it.
func runeStone(c *canvas) {
	c.gloss = 0.4
	c.rubble(3, 2, 0.3, glass)
	c.solid(box(5, 8, 59, 88), 0x484058, 5, 3)
	sign := disc(32, 44, 22).rim(1).or(polygon(32, 65, 14, 33, 50, 33).rim(0.9))
	c.lamp(sign, ramp{0x801820, 0xc04038}, 1, 5)
	c.solid(band(12, 15).or(band(78, 81)).and(post(9, 55)), 0x8c7458, 6, 1.5)
}

func lavaCracks(c *canvas) {
	c.rubble(3, 3, 0.22, brimstone)
	c.dent(3, 4, 9)
	c.paint(everywhere, 0x281418, 0.5)
	cracks := c.seams(3, 3, 1.2).rough(1)
	c.inside(cracks, func(_, y, depth float64, s *spot) {
		s.color, s.glows = fire.at(0.12+depth*0.15+0.15*c.pulse(-y/wallHeight)), true
	})
	c.halo(cracks, 0x601408, 5)
}

func maw(c *canvas) {
	c.gloss = 0.6
	c.rubble(3, 3, 0, meat)
	throat := oval(32, 56, 22, 33)
	c.solid(throat.grow(5), 0x6c3040, 8, 4)
	c.shine(throat, ramp{0x200408, 0x500c10, 0x802018}, 22)
	for i := range 5 {
		y := 33 + float64(i)*11.5
		x := 32 - 22*math.Sqrt(1-(y-56)*(y-56)/(33*33))
		c.solid(taper(4.4, 0.6, x, y, 29.5, y+(56-y)*0.12).mirror(), bone, 10, 4)
	}
	c.solid(post(-3, 3.5).mirror(), 0xc8b48c, 10, 3)
}

func boneBars(c *canvas) {
	c.cut(everywhere)
	c.gloss = 0.3
	c.solid(line(1.8, 8, -2, 7, 24, 8, 50).or(disc(6.3, 3, 2.5)).or(disc(9.7, 3, 2.5)).
		or(disc(6.3, 45, 2.5)).or(disc(9.7, 45, 2.5)).down(48).across(16), bone, 2, 2)
	c.solid(band(-3, 2.5).or(band(92, 99)).rough(1), 0x6c3040, 4, 2)
	c.stain(0x701c1c, 0.5, 0.25, 4, 4)
}

func basalt(c *canvas) {
	c.rubble(2, 2, 0.04, masonry{colors: ramp{0x5c545a, 0x686064}, mortar: 0x44282c, joint: 0.6, bevel: 2, wear: 1})
	c.dent(1.2, 4, 4)
}

func fleshFloor(c *canvas) {
	c.gloss = 0.3
	c.rubble(2, 2, 0, masonry{colors: ramp{0x64404c, 0x704c54}, mortar: 0x482430, bevel: 4, wear: 2})
	c.stain(0x502c44, 0.4, 0.4, 3, 3)
}

func runeFloor(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x564c68, 0x564c68}, mortar: 0x302840, joint: 0.8, bevel: 2})
	c.stain(0x403850, 0.5, 0.4, 2, 2)
	mark := polygon(32, 19, 45, 32, 32, 45, 19, 32).rim(1).or(disc(32, 32, 2.5))
	c.halo(mark, 0x481008, 6)
	c.shine(mark, ramp{0x882018, 0xb83820}, 1)
}

func cavern(c *canvas) {
	c.rubble(2, 2, 0.12, masonry{colors: ramp{0x44303a, 0x503a42}, mortar: 0x381e20, joint: 0.4, bevel: 3, wear: 1.5})
	c.dent(2.5, 4, 4)
}

func ribs(c *canvas) {
	c.solid(everywhere, 0x482834, 0, 1)
	c.dent(3, 2, 6)
	c.solid(post(27, 37).rough(1), 0x786860, 4, 5)
	c.stain(0x401420, 0.4, 0.35, 2, 3)
}
